"""The pages: the door where a pupil gives a name, their lesson, and the teacher's view."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from typing import Any

from jinja2 import Environment, PackageLoader
from tornado.web import HTTPError, RequestHandler

from kcwidget.lessons.learner import identity
from kcwidget.progress.store import Progress

from . import access
from .kernels import TEACHER, ClassFull, Kernels
from .links import join_links, qr_image
from .settings import Settings

MAX_NAME = 60
_TEMPLATES = Environment(loader=PackageLoader(__package__), autoescape=True)
_FULL = "This class is full just now. Tell your teacher, and try again when somebody has left."
_FAILED = "The lesson couldn't be opened. Tell your teacher, who can see why."
_log = logging.getLogger("kcwidget")


class Page(RequestHandler):
    @property
    def served(self) -> Settings:
        settings: Settings = self.settings["class"]
        return settings

    @property
    def kernels(self) -> Kernels:
        kernels: Kernels = self.settings["kernels"]
        return kernels

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Frame-Options", "DENY")
        self.set_header("Referrer-Policy", "same-origin")

    def show(self, template: str, status: int = 200, **values: object) -> None:
        self.set_status(status)
        self.finish(_TEMPLATES.get_template(template).render(title=self.served.title, **values))

    def say(self, message: str, status: int, *, again: str | None = None) -> None:
        self.show("door.html", status, ask=None, message=message, again=again)

    def write_error(self, status_code: int, **details: Any) -> None:
        self.say("There is nothing here. Use the link that your teacher gave you.", status_code)

    async def show_widget(
        self, person: str, function: str, arguments: Sequence[str | None], **values: object
    ) -> None:
        try:
            kernel_id, model_id = await self.kernels.open(person, function, *arguments)
        except ClassFull:
            return self.say(_FULL, 503, again=self.request.path)
        except (RuntimeError, TimeoutError, OSError) as error:
            _log.error("Couldn't open the page for %s: %s", person or "the teacher", error)
            return self.say(
                str(error) if person == TEACHER else _FAILED, 500, again=self.request.path
            )
        config = {**self.settings["page_config"], "kernelId": kernel_id}
        self.show("widget.html", 200, page_config=config, model_id=model_id, **values)


class Nothing(Page):
    def prepare(self) -> None:
        raise HTTPError(404)


class Door(Page):
    """No kernel is started until somebody is let in."""

    def get(self) -> None:
        if self._admitted():
            name = None if self.get_argument("new", "") else access.pupil_of(self)
            self._ask("welcome" if name else "name", name=name)

    def post(self) -> None:
        if not self._admitted():
            return
        name = " ".join(self.get_argument("name", "").split())
        if len(name) > MAX_NAME or not identity(name):
            message = f"Type your name, in {MAX_NAME} letters or fewer."
            return self._ask("name", 400, message=message)
        progress, known = Progress(self.served.folder, name), access.pupil_of(self)
        taken = progress.path.exists()
        if taken and not self.get_argument("same", "") and identity(known or "") != identity(name):
            return self._ask("same", name=name, busy=self.kernels.is_here(identity(name)))
        if not self.kernels.has_room_for(identity(name)):
            return self._ask("name", 503, message=_FULL, name=name)
        if not taken:
            try:
                progress.reset(
                    self.settings["first_lesson"]
                )  # makes the file, which claims the name
            except OSError as error:
                _log.error("Couldn't make a progress file for %s: %s", name, error)
                return self.say(_FAILED, 500)
        access.remember_pupil(self, name)
        self.redirect("/lesson", status=303)

    def _admitted(self) -> bool:
        guesses: access.Guesses = self.settings["guesses"]
        code, address = (
            "".join(self.get_argument("code", "").lower().split()),
            str(self.request.remote_ip),
        )
        if access.pupil_of(self):
            return True
        if guesses.too_many(address):
            self.show("door.html", 429, ask="code", message="Too many tries. Wait a minute.")
        elif access.matches(code, self.served.keys.join_code):
            return True
        elif code:
            guesses.count(address)
            self.show("door.html", 403, ask="code", message="That isn't this class's code.")
        else:
            self.show("door.html", 403, ask="code")
        return False

    def _ask(self, ask: str, status: int = 200, **values: object) -> None:
        self.show(
            "door.html",
            status,
            ask=ask,
            code=self.served.keys.join_code,
            longest=MAX_NAME,
            **values,
        )


class LessonPage(Page):
    async def get(self) -> None:
        name = access.pupil_of(self)
        if name is None:
            return self.redirect("/")
        arguments = self.served.lesson, str(self.served.folder), name
        await self.show_widget(identity(name), "open_player", arguments, pupil=name)


class TeacherPage(Page):
    async def get(self) -> None:
        served, key = self.served, self.get_argument("key", "")
        if access.is_local(self) and access.matches(key, served.keys.teacher_key):
            access.remember_teacher(self)
            return self.redirect("/teacher")  # so that the key isn't on the projector
        if not access.is_teacher(self):
            return self.say("This page is the teacher's, and only opens on their computer.", 403)
        roster = str(served.roster) if served.roster else None
        link = join_links(served, self.settings["port"])[0] if served.max_pupils else None
        arguments = served.lesson, str(served.folder), roster
        await self.show_widget(
            TEACHER, "open_report", arguments, link=link, qr=link and qr_image(link)
        )


class Goodbye(Page):
    """Voilà's front end posts here when its page closes."""

    async def post(self, kernel_id: str) -> None:
        if not access.owns_kernel(self, kernel_id):
            self.set_status(403)
            return
        if self.kernels.owner(kernel_id) != TEACHER:  # theirs is kept a while, for a reload
            await self.kernels.close(kernel_id)
        self.set_status(204)
