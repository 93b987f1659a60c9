"""The first step in reading anything typed: a size check, and one spelling for each character."""

from __future__ import annotations

import re
import unicodedata

from kcwidget.engine.errors import NotationError

MAX_TEXT = 100_000
"""Characters. A position takes about 300, and the moves of a long game about 3,000."""
QUOTES = "'\"`‘’“”"
"""Quotation marks come along when text is pasted, and mean nothing around cards or moves."""

# Variation selectors (as in the emoji ♥️), zero-width and direction marks, and the BOM.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff\u00ad]")


def tidy(text: str) -> str:
    """`text` without invisible marks, and with full-width letters and odd spaces made plain."""
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {type(text).__name__}")
    if len(text) > MAX_TEXT:
        raise NotationError(f"the text has {len(text):,} characters; the limit is {MAX_TEXT:,}")
    if text.isascii():
        return text
    # One character at a time: on a long run of accents, normalizing the whole is quadratic.
    return "".join([unicodedata.normalize("NFKC", char) for char in _INVISIBLE.sub("", text)])


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them; `str.splitlines` also splits at characters in names."""
    return re.split(r"\r\n|\r|\n", text)
