"""One kernel for each person, up to a limit, with a few started ahead so that joining is quick."""

from __future__ import annotations

import ast
import asyncio
import sys
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

from .settings import Settings

TEACHER = ""
"""No pupil has a blank name."""
_SPARE = 4
_START_SECONDS = 180
_CONNECT_SECONDS = 60


class ClassFull(Exception):
    pass


class OurKernelSpec(KernelSpecManager):
    """This very Python, whatever kernels the user has installed."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        module = [sys.executable, "-P", "-m", "kcwidget.server.kernel"]
        options = ["-f", "{connection_file}", "--HistoryManager.enabled=False", "--log-level=ERROR"]
        return KernelSpec(argv=module + options, display_name="kcwidget", language="python")


@dataclass
class _Seat:
    kernel_id: str | None = None
    """None while it is starting."""
    widget: str = ""
    since: float = field(default_factory=time.monotonic)


class Kernels:
    def __init__(self, manager: Any, settings: Settings) -> None:
        self._manager, self._settings = manager, settings
        self._seats: dict[str, _Seat] = {}
        self._spare: deque[asyncio.Task[str]] = deque()
        self._opening: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def owner(self, kernel_id: str) -> str | None:
        return next((who for who, seat in self._seats.items() if seat.kernel_id == kernel_id), None)

    def is_here(self, person: str) -> bool:
        return person in self._seats

    def has_room_for(self, person: str) -> bool:
        pupils = self._seats.keys() - {TEACHER}
        return person == TEACHER or person in pupils or len(pupils) < self._settings.max_pupils

    async def open(self, person: str, function: str, *arguments: str | None) -> tuple[str, str]:
        """A new kernel in place of the person's last, and the widget that `function` made in it."""
        async with self._opening[person]:
            if not self.has_room_for(person):
                raise ClassFull
            last, seat = self._seats.get(person), _Seat()
            if person == TEACHER and last and last.kernel_id and last.kernel_id in self._manager:
                return last.kernel_id, last.widget  # so that a reload keeps names hidden
            self._seats[person] = seat  # before any waiting, so that a rush can't pass the limit
            kernel_id = None
            try:
                await self._stop(last.kernel_id if last else None)
                kernel_id = await self._take_spare()
                widget = await self._call(kernel_id, function, *arguments)
            except BaseException:
                del self._seats[person]
                await self._stop(kernel_id)
                raise
            seat.kernel_id, seat.since = kernel_id, time.monotonic()
            seat.widget = ast.literal_eval(widget)
            return kernel_id, seat.widget

    async def close(self, kernel_id: str) -> None:
        if (person := self.owner(kernel_id)) is not None:
            del self._seats[person]
            await self._stop(kernel_id)

    async def sweep(self) -> None:
        """End the kernels of people who are idle, or whose page has gone without a goodbye."""
        for seat in list(self._seats.values()):
            if seat.kernel_id and self._is_abandoned(seat.kernel_id, seat):
                await self.close(seat.kernel_id)
        self.top_up()

    def top_up(self) -> None:
        free = self._settings.max_pupils - len(self._seats.keys() - {TEACHER})
        while len(self._spare) < min(_SPARE, free):
            self._spare.append(asyncio.ensure_future(self._start()))

    def _is_abandoned(self, kernel_id: str, seat: _Seat) -> bool:
        if kernel_id not in self._manager:
            return True
        model = self._manager.kernel_model(kernel_id)
        quiet = time.time() - self._manager.get_kernel(kernel_id).last_activity.timestamp()
        quiet = min(quiet, time.monotonic() - seat.since)
        limit = self._settings.idle_minutes * 60
        return bool(quiet > (limit if model["connections"] else min(limit, _CONNECT_SECONDS)))

    async def _take_spare(self) -> str:
        starting = self._spare.popleft() if self._spare else asyncio.ensure_future(self._start())
        try:
            return await starting
        finally:
            # In a rush, those who are waiting get the processor before any more spares do.
            if sum(seat.kernel_id is None for seat in self._seats.values()) <= 1:
                self.top_up()

    async def _start(self) -> str:
        kernel_id: str = await self._manager.start_kernel(kernel_name="kcwidget")
        try:
            await self._call(kernel_id, "warm_up", self._settings.lesson)
        except BaseException:
            await self._stop(kernel_id)
            raise
        return kernel_id

    async def _stop(self, kernel_id: str | None) -> None:
        if kernel_id and kernel_id in self._manager:
            with suppress(KeyError):  # two requests may both be stopping it
                await self._manager.shutdown_kernel(kernel_id, now=True)

    async def _call(self, kernel_id: str, function: str, *arguments: str | None) -> str:
        """The repr of what a function of `kernel.py` returns. Arguments travel as literals."""
        call = f"__import__('kcwidget.server.kernel').server.kernel.{function}(*{arguments!a})"
        client = self._manager.get_kernel(kernel_id).client()
        try:
            reply = await client.execute(
                "",
                silent=True,
                user_expressions={"result": call},
                reply=True,
                timeout=_START_SECONDS,
            )
        finally:
            client.shell_channel.stop()
        result = reply["content"]["user_expressions"]["result"]
        if result["status"] != "ok":
            raise RuntimeError(f"{result['ename']}: {result['evalue']}")
        return str(result["data"]["text/plain"])
