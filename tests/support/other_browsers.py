"""Firefox by WebDriver BiDi and WebKitGTK by WebDriver: Playwright only drives its own builds."""

import base64
import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

import psutil
from websocket import create_connection

from support.browsing import NoBrowser
from support.servers import free_port, is_listening


class Browser:
    """Each kind gives `goto`, `evaluate`, `perform` and `screenshot`."""

    def wait_for(self, expression):
        deadline = time.monotonic() + 60
        while True:
            with suppress(RuntimeError):  # between two pages
                if value := self.evaluate(expression):
                    return value
            assert time.monotonic() < deadline, expression
            time.sleep(0.05)

    def find(self, selector):
        """The middle of an element, once it is there."""
        return self.wait_for(
            f"""(box => box && [box.x + box.width / 2, box.y + box.height / 2])(
                document.querySelector({json.dumps(selector)})?.getBoundingClientRect())"""
        )

    def settle(self):
        """Wait until the page is laid out and no card is gliding."""
        self.evaluate(
            """(window.drawn = false,
                requestAnimationFrame(() => requestAnimationFrame(() => (drawn = true))))"""
        )
        self.wait_for("drawn && document.getAnimations().every((each) => each.animationName)")

    def click(self, selector):
        self.find(selector)
        self.settle()
        x, y = map(round, self.find(selector))
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.perform([{"type": "key", "id": "keys", "actions": steps}])


class Firefox(Browser):
    def __init__(self, line):
        self._line = line
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}

    def goto(self, url):
        self._ask("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, expression):
        source = f"JSON.stringify(({expression}) ?? null)"
        answer = self._ask(
            "script.evaluate", expression=source, target=self._tab, awaitPromise=False
        )
        if answer["type"] != "success":
            raise RuntimeError(answer)
        return json.loads(answer["result"]["value"])

    def perform(self, actions):
        self._ask("input.performActions", actions=actions, **self._tab)

    def screenshot(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", **self._tab)["data"])

    def _ask(self, method, **params):
        self._line.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._line.recv())  # no events are asked for, so none come
        if answer["type"] != "success":
            raise RuntimeError(answer)
        return answer["result"]


class WebKit(Browser):
    def __init__(self, port):
        self._port, self._path = port, "/session"
        self._path += "/" + self._ask("", capabilities={})["sessionId"]

    def goto(self, url):
        self._ask("/url", url=url)

    def evaluate(self, expression):
        return self._ask("/execute/sync", script=f"return ({expression})", args=[])

    def perform(self, actions):
        self._ask("/actions", actions=actions)

    def screenshot(self):
        return base64.b64decode(self._ask("/screenshot"))

    def _ask(self, path, **body):
        line = HTTPConnection("127.0.0.1", self._port, timeout=60)
        line.request(
            "POST" if body else "GET", self._path + path, json.dumps(body) if body else None
        )
        with line.getresponse() as response:
            value = json.load(response)["value"]
        line.close()
        if response.status != 200:
            raise RuntimeError(value)
        return value


@contextmanager
def firefox(home):
    program, port = _find("firefox-esr", "firefox-esr"), free_port()
    (home / "user.js").write_text('user_pref("network.dns.disabled", true);')  # loopback only
    options = ["--headless", "--no-remote", "--profile", home, f"--remote-debugging-port={port}"]
    with _running([program, *options], port, home):
        line = create_connection(
            f"ws://127.0.0.1:{port}/session", 60, suppress_origin=True, http_no_proxy=["127.0.0.1"]
        )
        try:
            yield Firefox(line)
        finally:
            line.shutdown()


@contextmanager
def webkit(home):
    driver, port = _find("WebKitWebDriver", "webkit2gtk-driver"), free_port()
    screen = [_find("xvfb-run", "xvfb and xauth"), "-a", "-s", "-screen 0 1280x900x24"]
    with _running([*screen, driver, f"--port={port}"], port, home):
        yield WebKit(port)


def _find(program, package):
    if path := shutil.which(program):
        return path
    raise NoBrowser(f"no {program}: on Debian, install {package}")


@contextmanager
def _running(command, port, home):
    log = home / "browser.log"
    with log.open("w") as output:
        process = psutil.Popen(
            command, env={**os.environ, "HOME": str(home)}, stdout=output, stderr=subprocess.STDOUT
        )
    try:
        deadline = time.monotonic() + 90
        while not is_listening(port):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield
    finally:
        with suppress(psutil.NoSuchProcess):
            for each in [*process.children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    each.terminate()
        process.wait(20)
