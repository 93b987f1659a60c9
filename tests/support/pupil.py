"""A pupil's browser without the drawing: the same requests and socket messages."""

import asyncio
import json
import re
from urllib.parse import urlencode
from uuid import uuid4

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect


class Pupil:
    def __init__(self, server):
        self.server, self.cookie, self.session = server, "", uuid4().hex

    async def fetch(self, path, **options):
        response = await AsyncHTTPClient().fetch(
            path if path.startswith("http") else self.server.url + path,
            headers={"Cookie": self.cookie},
            follow_redirects=False,
            raise_error=False,
            request_timeout=120,
            **options,
        )
        if cookies := response.headers.get_list("Set-Cookie"):
            self.cookie = "; ".join([self.cookie, *(each.split(";")[0] for each in cookies)])
        return response

    async def give_name(self, name):
        return await self.fetch(self.server.link, method="POST", body=urlencode({"name": name}))

    async def open_lesson(self):
        page = (await self.fetch("/lesson")).body.decode()
        self.kernel = re.search(r'"kernelId": "([^"]+)"', page)[1]
        self.model = re.search(r'"model_id": "([^"]+)"', page)[1]

    async def connect(self, kernel=None):
        url = f"ws{self.server.url[4:]}/api/kernels/{kernel or self.kernel}/channels"
        request = HTTPRequest(f"{url}?session_id={self.session}", headers={"Cookie": self.cookie})
        self.socket = await websocket_connect(request)
        await self.post("comm_msg", {"comm_id": self.model, "data": {"method": "request_state"}})
        await self._next_state()

    async def join(self, name):
        assert (await self.give_name(name)).code == 303
        await self.open_lesson()
        await self.connect()
        return self

    async def post(self, kind, content):
        header = {
            "msg_id": uuid4().hex,
            "msg_type": kind,
            "session": self.session,
            "version": "5.3",
        }
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        await self.socket.write_message(json.dumps({**message, "channel": "shell"}))

    async def send(self, kind, **details):
        intent = {
            "type": kind,
            "id": uuid4().hex[:8],
            "revision": self.state["revision"],
            **details,
        }
        await self.post(
            "comm_msg", {"comm_id": self.model, "data": {"method": "custom", "content": intent}}
        )
        while intent["id"] not in self.state["answered"]:
            await self._next_state()
        return self.state

    async def _next_state(self):
        while True:
            message = json.loads(await asyncio.wait_for(self.socket.read_message(), 60))
            if state := message["content"].get("data", {}).get("state", {}).get("_state"):
                self.state = state
                return
