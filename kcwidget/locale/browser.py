"""What a front end is sent of its language. js/src/shared/words.ts is the far end."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import TypedDict

from .catalog import ENGLISH, catalog_of


class Wording(TypedDict):
    language: str
    messages: dict[str, list[str]]
    forms: str
    """The plural form for each count up to 199. Rules repeat by the hundred after that."""


@cache
def wording(language: str, *bundles: str) -> Wording:
    """Only the messages that those bundles use. Callers share it, so none may change it."""
    catalog = catalog_of(language)
    users = {} if language == ENGLISH else _bundles_by_message()
    return {
        "language": language,
        "messages": {
            key: forms
            for key, forms in catalog.messages.items()
            if not set(bundles).isdisjoint(users.get(key, "").split())
        },
        "forms": "".join(str(catalog.form_for(count)) for count in range(200)),
    }


@cache
def _bundles_by_message() -> dict[str, str]:
    return dict(json.loads(Path(__file__).with_name("bundles.json").read_text("utf-8")))
