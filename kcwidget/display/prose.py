"""An author's Markdown, as plain data or as HTML. Its own HTML, links and images stay text."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from .svg import safe

Prose = list[Any]
"""Strings, and [tag, Prose] pairs. js/src/shared/Prose.tsx draws them."""

_PARSER = MarkdownIt("zero").enable(
    ["emphasis", "backticks", "list", "heading", "blockquote", "newline", "escape", "fence"]
)
_TAGS = {
    "paragraph": "p",
    "heading": "strong",
    "strong": "strong",
    "em": "em",
    "bullet_list": "ul",
    "ordered_list": "ol",
    "list_item": "li",
    "blockquote": "blockquote",
}


@lru_cache(maxsize=512)
def prose(markdown: str) -> Prose:
    return _children(SyntaxTreeNode(_PARSER.parse(markdown)))


def prose_html(markdown: str) -> str:
    return _html(prose(markdown))


def plain(markdown: str) -> str:
    """Just the words, on one line."""
    return " ".join(_words(prose(markdown)).split())


def _children(node: SyntaxTreeNode) -> Prose:
    return [part for child in node.children for part in _parts(child)]


def _parts(node: SyntaxTreeNode) -> Prose:
    if node.type == "inline":
        return _children(node)
    if node.type in _TAGS:
        element = [_TAGS[node.type], _children(node)]
        return [["p", [element]]] if node.type == "heading" else [element]
    if node.type in ("code_inline", "fence"):
        return [["code", [node.content]]]
    return [" " if node.type.endswith("break") else node.content]


def _html(parts: Prose) -> str:
    return "".join(
        safe(part) if isinstance(part, str) else f"<{part[0]}>{_html(part[1])}</{part[0]}>"
        for part in parts
    )


def _words(parts: Prose) -> str:
    return "".join(
        part if isinstance(part, str) else _words(part[1]) + " " * (part[0] in ("p", "li"))
        for part in parts
    )
