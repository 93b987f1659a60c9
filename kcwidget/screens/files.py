"""Files that go between a screen and the person's own computer, which may not be Python's.

js/src/shared/files.tsx is the far end.
"""

from __future__ import annotations

import base64
import re
import secrets
from typing import TypedDict

from kcwidget.engine.text.files import decode_text

from .intents import Malformed

_LONGEST_STEM = 60


class Download(TypedDict):
    """Put it in the state that answers an intent. Only the view that asked saves it, once."""

    id: str
    name: str
    text: str


class ChosenFile(TypedDict):
    name: str
    data: str
    """In base 64. Of a file that is too large, only enough to tell."""


def download(title: str, extension: str, text: str) -> Download:
    """The file is named after `title`, which may be anybody's words. `extension` has no dot."""
    stem = re.sub(r'[\s<>:"/\\|?*.\x00-\x1f\ud800-\udfff]+', " ", title)[:_LONGEST_STEM].strip()
    return {"id": secrets.token_hex(4), "name": f"{stem or 'untitled'}.{extension}", "text": text}


def text_of(file: ChosenFile, *, ansi: bool = False) -> str:
    """Decoded and limited as a file on disk is, with the same errors."""
    try:
        data = base64.b64decode(file["data"], validate=True)
    except ValueError:
        raise Malformed("file") from None
    return decode_text(data, file["name"], ansi=ansi)
