"""The Markdown that a lesson may use, and what `check` says of the rest."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.token import Token

from kcwidget.engine.errors import quote

_RULES = ["emphasis", "backticks", "list", "heading", "blockquote", "newline", "escape", "fence"]
_PARSER = MarkdownIt("zero", {"maxNesting": 100}).enable(_RULES)
_WIDER_PARSER = MarkdownIt("zero", {"html": True}).enable(
    [*_RULES, "image", "link", "html_inline", "table"]
)
_DEEPEST = 20
# Others, such as <name>, are more likely meant to be read.
_HTML_TAG = re.compile(
    r"</?(a|b|i|u|p|br|em|strong|img|span|div|font|sub|sup|ul|ol|li|table|h[1-6])[\s/>]", re.I
)


def parse(markdown: str) -> list[Token] | None:
    """None if it nests too deeply to draw."""
    tokens = _PARSER.parse(markdown)
    depths = accumulate(token.nesting for token in _flat(tokens))
    return tokens if max(depths, default=0) <= _DEEPEST else None


def markup_problems(markdown: str) -> Iterator[str]:
    start = quote(markdown, 30)
    if parse(markdown) is None:
        yield f"{start} has emphasis, lists or quotations nested more than {_DEEPEST} deep"
        return
    for token in _flat(_WIDER_PARSER.parse(markdown)):
        if token.type == "image":
            yield f"{start} has a picture, which a lesson can't show: it would appear as typed"
        elif token.type == "link_open":
            yield f"{start} has a link, which would appear as typed: write just the address"
        elif token.type == "table_open":
            yield f"{start} has a table, which would appear as typed: write a list"
        elif token.type == "html_inline" and _HTML_TAG.match(token.content):
            yield f"{start} has HTML, which would appear as typed: write **bold** or *italic*"


def _flat(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or ()
