"""The door, where a pupil gives the class's code and a name."""

from __future__ import annotations

import logging

from kcwidget.lessons.learner import identity
from kcwidget.progress.store import InFile

from .access import Throttle, matches
from .pages import FULL, Page

MAX_NAME = 60
GUESSES_A_MINUTE = 20
NEW_NAMES_A_MINUTE = 10

_FAILED = "The lesson couldn't be opened. Tell your teacher, who can see why."
_WAIT = "Too many tries. Wait a minute."
_log = logging.getLogger("kcwidget")


class Door(Page):
    def initialize(self, guesses: Throttle, new_names: Throttle) -> None:
        self._guesses, self._new_names = guesses, new_names

    def get(self) -> None:
        if self._admitted():
            name = None if self.get_argument("new", "") else self.pupil
            self._ask("welcome" if name else "name", name=name)

    def post(self) -> None:
        if not self.is_from_our_page:
            return self.send_error(403)
        if not self._admitted():
            return
        name = " ".join(self.get_argument("name", "").split())
        if len(name) > MAX_NAME or not identity(name):
            message = f"Type your name, in {MAX_NAME} letters or fewer."
            return self._ask("name", 400, message=message)
        try:
            self._let_in(name, InFile(self.room.settings.folder, name))
        except OSError as error:
            _log.error("Couldn't make a progress file for %s: %s", name, error)
            self.say(_FAILED, 500)

    def _let_in(self, name: str, log: InFile) -> None:
        is_new, is_known = not log.path.exists(), identity(self.pupil or "") == identity(name)
        if not (is_new or is_known or self.get_argument("same", "")):
            return self._ask("same", name=name, busy=self.room.is_here(name))
        if not self.room.make_room_for(name, self.browser):
            return self._ask("name", 503, message=FULL, name=name)
        if is_new and self.pupil:
            if self._new_names.too_many(self.browser):
                return self._ask("name", 429, message=_WAIT, name=name)
            self._new_names.count(self.browser)
        if is_new:
            log.append([])  # makes the file, which claims the name
        self.remember_pupil(name)
        self.redirect("/lesson", status=303)

    def _admitted(self) -> bool:
        code = "".join(self.get_argument("code", "").lower().split())
        address = str(self.request.remote_ip)
        if self.pupil:
            return True
        if self._guesses.too_many(address):
            self.show("door.html", 429, ask="code", message=_WAIT)
        elif matches(code, self.room.settings.keys.join_code):
            return True
        elif code:
            self._guesses.count(address)
            self.show("door.html", 403, ask="code", message="That isn't this class's code.")
        else:
            self.show("door.html", 403, ask="code")
        return False

    def _ask(self, ask: str, status: int = 200, **values: object) -> None:
        code = self.room.settings.keys.join_code
        self.show("door.html", status, ask=ask, code=code, longest=MAX_NAME, **values)
