"""The pages that hold a screen: a pupil's lesson, and the teacher's view."""

from __future__ import annotations

from typing import Any

from jinja2 import Environment, PackageLoader
from tornado.web import HTTPError

from .access import Caller, matches
from .assets import asset, build_id
from .links import join_links, qr_image

FULL = "This class is full just now. Tell your teacher, and try again when somebody has left."

_TEMPLATES = Environment(loader=PackageLoader(__package__), autoescape=True, auto_reload=False)


class Page(Caller):
    def set_default_headers(self) -> None:
        self.set_header("Connection", "close")  # or a browser holds up to six, each an open file
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Frame-Options", "DENY")
        self.set_header("Referrer-Policy", "same-origin")

    def show(self, template: str, status: int = 200, **values: object) -> None:
        self.set_status(status)
        page = _TEMPLATES.get_template(template)
        self.finish(page.render(title=self.room.title, build=build_id(), asset=asset, **values))

    def say(self, message: str, status: int, *, again: str | None = None) -> None:
        self.show("door.html", status, ask=None, message=message, again=again)

    def write_error(self, status_code: int, **details: Any) -> None:
        self.say("There is nothing here. Use the link that your teacher gave you.", status_code)


class Nothing(Page):
    def prepare(self) -> None:
        raise HTTPError(404)


class LessonPage(Page):
    def get(self) -> None:
        if (name := self.learner) is None:
            self.redirect("/")
        elif not self.room.make_room_for(name, self.browser):
            self.say(FULL, 503, again="/lesson")
        else:
            self.room.session.names.look()
            shown = self.room.session.names.name_of(name)
            self.show("screen.html", bundle="desk", socket="/lesson/socket", pupil=name, name=shown)


class TeacherPage(Page):
    def get(self) -> None:
        served = self.room.settings
        if self.is_local and matches(self.get_argument("key", ""), served.keys.teacher_key):
            self.remember_teacher()
            return self.redirect("/teacher")  # so that the key isn't on the projector
        if not self.is_teacher:
            return self.say("This page is the teacher's, and only opens on their computer.", 403)
        link = join_links(served, self.settings["port"])[0] if served.max_pupils else None
        qr = link and qr_image(link)
        self.show("screen.html", bundle="teacher", socket="/teacher/socket", link=link, qr=qr)
