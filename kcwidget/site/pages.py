"""A site's files, by their paths in its folder."""

from __future__ import annotations

import hashlib
import json
from pathlib import PurePosixPath
from typing import Any

from jinja2 import Environment, PackageLoader

from kcwidget.static import bundled

from .folder import ASSETS, INDEX, MARK, OFFLINE
from .inside.host import Host
from .python import python_files, zipped
from .runtime import VERSION, Files
from .subject import Subject

TEMPLATES = Environment(loader=PackageLoader(__package__), autoescape=True)
_NOTICE = f"""This site runs on Pyodide {VERSION}, under the Mozilla Public License 2.0.
Its source and license are at https://github.com/pyodide/pyodide
Pyodide contains Python, whose license is at https://docs.python.org/3/license.html
The licenses of markdown-it-py and mdurl are beside their code, in python.*.zip
"""


def site_files(subject: Subject, runtime: Files, *, scorm: bool = False) -> Files:
    content = subject.content
    views = ["player"] * bool(content["lessons"])
    views += ["table"] * bool(content["table"] or content["free_play"])
    bundles = [f"{name}.{kind}" for name in (*views, "site") for kind in ("js", "css")]
    assets = {name: bundled(name).encode() for name in (*bundles, "site-worker.js")}
    assets |= {**runtime, "python.zip": zipped(python_files())}
    paths = {name: _path(name, data) for name, data in assets.items()}
    version = _digest(json.dumps([paths, subject, bundled("site-offline.js")]).encode())
    settings = {
        "version": version,
        "views": views,
        "files": {name: [paths[name], len(data)] for name, data in assets.items()},
        "offline": OFFLINE,
        "scorm": scorm,
        "content": content,
        "needs_name": subject.needs_name,
        "opening": _opening(subject),
    }
    index = TEMPLATES.get_template("index.html").render(
        title=subject.title, mark=MARK, paths=paths, views=views, settings=json.dumps(settings)
    )
    kept = json.dumps({"version": version, "files": list(paths.values())})
    return {
        **{paths[name]: data for name, data in assets.items()},
        f"{ASSETS}/licenses.txt": _NOTICE.encode(),
        INDEX: index.encode(),
        OFFLINE: f"// {MARK}\nconst SITE = {kept};\n{bundled('site-offline.js')}".encode(),
    }


def _opening(subject: Subject) -> Any:
    """The parts that a newcomer's Python will send, to be drawn while it loads."""
    host = Host(subject.content)
    news = host.sign_in(None, "", []) if subject.content["lessons"] else host.open_table()
    return news["parts"] if subject.opens_alike else None


def _path(name: str, data: bytes) -> str:
    """Named by its bytes, so that no cache can mix two versions. Some hosts don't know `.mjs`."""
    file = PurePosixPath(name)
    return f"{ASSETS}/{file.stem}.{_digest(data)}{file.suffix.replace('.mjs', '.js')}"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
