"""Let `print` show cards down a stream that has no suit symbols, such as a Windows pipe."""

from __future__ import annotations

import codecs
from contextlib import suppress
from io import TextIOWrapper

_HANDLER = "kcwidget-spell"
_SPELLINGS = dict(zip("♠♥♦♣♤♡♢♧“”‘’–—·✓✗", "SHDCSHDC\"\"''---+x", strict=True)) | {
    "…": "...",
    "→": "->",
    "\N{NO-BREAK SPACE}": " ",
}


def spell_missing_symbols(stream: object) -> None:
    """Only what would have raised UnicodeEncodeError changes. No string does, nor any file."""
    if not isinstance(stream, TextIOWrapper) or stream.errors not in ("strict", "surrogateescape"):
        return
    if not codecs.lookup(stream.encoding).name.startswith("utf"):
        codecs.register_error(_HANDLER, _spell)
        with suppress(OSError, ValueError):  # it is closed
            stream.reconfigure(errors=_HANDLER)


def _spell(error: UnicodeError) -> tuple[str | bytes, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    char = error.object[error.start]
    if "\udc80" <= char <= "\udcff":  # a byte of a file's name, as surrogateescape has it
        return char.encode("ascii", "surrogateescape"), error.start + 1
    return _SPELLINGS.get(char) or ascii(char)[1:-1], error.start + 1
