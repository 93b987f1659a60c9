"""Check what a class needs, start its server, and tell the teacher where it is."""

from __future__ import annotations

import shlex
import sys
import webbrowser
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from kcwidget.classroom.roster import read_roster
from kcwidget.lessons.choose import as_lessons, lesson_files

from .app import serve
from .links import join_links, qr_text, teacher_link
from .settings import Keys, Settings


def launch(settings: Settings, say: Callable[[str], None], *, browser: bool) -> None:
    """Problems with the lesson, the roster or the folder are raised now, not shown to pupils."""
    lessons = as_lessons(settings.lesson)
    if settings.max_pupils:
        for lesson in lessons:
            for problem in lesson.check():
                say(f"Warning: {lesson.title}, {problem}")
        settings.folder.mkdir(parents=True, exist_ok=True)
        settings = replace(settings, keys=Keys.kept_in(settings.folder))
    account = read_roster(settings.roster).account() if settings.roster else []
    settings = replace(settings, title=lessons[0].title if len(lessons) == 1 else settings.title)

    def announce(port: int) -> None:
        if settings.max_pupils:
            _invite(settings, port, say)
            for line in account:  # after the QR code, which would scroll it out of sight
                say(line)
        say(f"Your live view, on this computer only: {teacher_link(settings, port)}")
        say("Press Ctrl+C to stop.")
        if browser:
            webbrowser.open(teacher_link(settings, port))

    serve(settings, lessons[0], announce)


def _invite(settings: Settings, port: int, say: Callable[[str], None]) -> None:
    link, *others = join_links(settings, port)
    if (sys.stdout.encoding or "").lower().startswith("utf"):
        for line in qr_text(link).splitlines():
            say(line)
    say(f"Pupils open: {link}")
    for other in others:
        say(f"   or else: {other}")
    if link.startswith(("http://127.", "http://localhost", "http://[::1]")):
        say("That link only works on this computer. To open it to the room, add --host 0.0.0.0")
    say(f"Results are saved in {settings.folder}")
    say(f"For marks: {marks_command(settings)}")


def marks_command(settings: Settings) -> str:
    """It works from any folder."""
    words = ["kcwidget", "report"]
    if settings.lesson:
        file = Path(settings.lesson).expanduser()
        is_path = file.is_file() or lesson_files(file)
        words.append(str(file.resolve()) if is_path else settings.lesson)
    words += ["--folder", str(settings.folder)]
    if settings.roster:
        words += ["--roster", str(settings.roster.expanduser().resolve())]
    return " ".join(map(_quoted, [*words, "--csv", "marks.csv"]))


def _quoted(word: str) -> str:
    quoted = shlex.quote(word)
    # Windows' command prompt knows only double quotes, which none of its paths can hold.
    return f'"{word}"' if sys.platform == "win32" and quoted != word else quoted
