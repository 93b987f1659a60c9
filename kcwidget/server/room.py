"""A running class: its lessons, a place for each pupil, and the teacher's windows."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass
from typing import Any

from kcwidget.classroom.report.pupils import Register
from kcwidget.classroom.roster import Roster
from kcwidget.lessons.learner import identity
from kcwidget.lessons.lesson import Lesson
from kcwidget.progress.store import InFile
from kcwidget.screens.board.screen import BoardScreen
from kcwidget.screens.player.screen import PlayerScreen
from kcwidget.screens.protocol import Notice

from .channel import Channel, Ending
from .settings import Settings
from .workers import Workers

_PLACES_A_BROWSER = 2
_MAX_WINDOWS = 8


@dataclass
class _Place:
    channel: Channel[PlayerScreen]
    browser: str


class Room:
    """It belongs to the event loop."""

    def __init__(self, settings: Settings, lessons: list[Lesson], roster: Roster) -> None:
        self.settings, self.lessons, self.roster = settings, lessons, roster
        self.register = Register.of(lessons, settings.folder, roster)
        self.workers = Workers()
        self._places: dict[str, _Place] = {}
        self._windows: dict[str, Channel[BoardScreen]] = {}
        self._news: Notice | None = None

    @property
    def title(self) -> str:
        return "Kings in the Corner" if self.lessons[1:] else self.lessons[0].title

    # Pupils

    def is_here(self, name: str) -> bool:
        place = self._places.get(identity(name))
        return bool(place and place.channel.viewers)

    def make_room_for(self, name: str, browser: str) -> bool:
        """Places are only taken from the idle when somebody needs one."""
        if identity(name) in self._places:
            return True
        by_age = sorted(self._places.items(), key=lambda pair: pair[1].channel.last_used)
        own = [key for key, place in by_age if place.browser == browser]
        if len(own) >= _PLACES_A_BROWSER:
            self._free(own[0])
        if len(self._places) >= self.settings.max_pupils:
            spare = (key for key, place in by_age if self._can_spare(place.channel))
            if (key := next(spare, None)) is None:
                return False
            self._free(key)
        return True

    def place_of(self, name: str, browser: str) -> Channel[PlayerScreen] | None:
        """None if the class is full."""
        if not self.make_room_for(name, browser):
            return None
        if (key := identity(name)) not in self._places:
            channel = Channel(lambda: self._player(name), self.workers, name)
            self._places[key] = _Place(channel, browser)
        return self._places[key].channel

    def _player(self, name: str) -> PlayerScreen:
        player = PlayerScreen(self.lessons, InFile(self.settings.folder, name))
        player.sign_in()
        return player

    def _can_spare(self, channel: Channel[PlayerScreen]) -> bool:
        if channel.is_busy or (channel.screen and channel.screen.has_unsaved_work):
            return False
        idle_seconds = time.monotonic() - channel.last_used
        return channel.is_deserted or idle_seconds > self.settings.idle_minutes * 60

    def _free(self, key: str) -> None:
        self._places.pop(key).channel.close(Ending.RESTING)

    def save_held_work(self) -> None:
        """A pupil who has gone home can't try again once the disk has room."""
        for place in self._places.values():
            if place.channel.screen and place.channel.screen.has_unsaved_work:
                place.channel.run(PlayerScreen.save_again)

    # The teacher

    def window(self, name: str, bookmark: object) -> Channel[BoardScreen]:
        """Each has its own screen, so that the projector's doesn't follow the laptop's."""

        def make() -> BoardScreen:
            board = BoardScreen(self.register, bookmark=bookmark)
            board.news = self._news
            return board

        if name not in self._windows:
            if len(self._windows) >= _MAX_WINDOWS:
                use = {key: (bool(w.viewers), w.last_used) for key, w in self._windows.items()}
                self._windows.pop(min(use, key=use.__getitem__)).close(Ending.RESTING)
            self._windows[name] = Channel(make, self.workers, "the teacher")
        return self._windows[name]

    def announce(self, news: Notice) -> None:
        self._news = news
        for window in self._windows.values():
            window.run(lambda board: setattr(board, "news", news))

    def change_lessons(self, lessons: list[Lesson]) -> None:
        self.lessons = lessons
        self.register = register = Register.of(lessons, self.settings.folder, self.roster)
        for place in self._places.values():
            place.channel.run(lambda player: player.change_lessons(lessons))
        for window in self._windows.values():
            window.run(lambda board: board.follow(register))

    async def close(self) -> None:
        """Moves that have arrived are saved first."""
        self.save_held_work()
        channels: list[Channel[Any]] = [place.channel for place in self._places.values()]
        channels += self._windows.values()
        for channel in channels:
            channel.close(Ending.STOPPING)
        await asyncio.gather(*(channel.finished() for channel in channels))
        self.workers.close()
