"""Reading a PO file. The standard library reads only compiled ones, and Babel isn't installed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

CONTEXT_END = "\x04"
"""What gettext puts between a context and its message, to make one key."""

_LINE = re.compile(r'(msgctxt|msgid_plural|msgid|msgstr)?(?:\[\d+\])?\s*"(.*)"')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r"}
_CHARSET = re.compile(rb"charset=([\w-]+)")


@dataclass
class Entry:
    context: str = ""
    english: list[str] = field(default_factory=list)
    """The message, and its plural if it has one."""
    forms: list[str] = field(default_factory=list)
    is_fuzzy: bool = False

    @property
    def key(self) -> str:
        return f"{self.context}{CONTEXT_END}{self.english[0]}" if self.context else self.english[0]


def read_po(data: bytes) -> list[Entry]:
    """Raises ValueError, naming the line."""
    entries = [Entry()]
    for number, keyword, text in _statements(_decoded(data)):
        entry = entries[-1]
        if entry.forms and keyword != "msgstr":
            entries.append(entry := Entry())
        if keyword == "#,":
            entry.is_fuzzy |= "fuzzy" in text
        elif keyword == "#~":  # a message that has gone takes its flags with it
            entry.is_fuzzy = False
        elif keyword == "msgctxt":
            entry.context = text
        elif keyword != "msgstr":
            entry.english.append(text)
        elif entry.english:
            entry.forms.append(text)
        else:
            raise ValueError(f"line {number} is a translation with no msgid before it")
    return [entry for entry in entries if entry.forms]


def _decoded(data: bytes) -> str:
    declared = _CHARSET.search(data)
    charsets = ["utf-8-sig", *([declared[1].decode()] if declared else [])]
    for charset in ["utf-16"] if data[:2] in (b"\xff\xfe", b"\xfe\xff") else charsets:
        try:
            return data.decode(charset)
        except (UnicodeError, LookupError):
            continue
    raise ValueError("it isn't in UTF-8, nor in a charset that its header names")


def _statements(text: str) -> Iterator[tuple[int, str, str]]:
    """Each keyword with the number of its line, and its strings joined."""
    start, keyword, pieces = 0, "", list[str]()
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = line.strip()
        if line.startswith(("#,", "#~")):
            word, piece = line[:2], line
        elif not line or line[0] == "#":
            continue
        elif (match := _LINE.fullmatch(line)) and (match[1] or keyword.startswith("msg")):
            word, piece = match[1], match[2]
        else:
            raise ValueError(f"line {number} isn't a keyword and a string in quotes: {line[:60]}")
        if word:
            if keyword:
                yield start, keyword, "".join(pieces)
            start, keyword, pieces = number, word, []
        pieces.append(_ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), piece))
    if keyword:
        yield start, keyword, "".join(pieces)
