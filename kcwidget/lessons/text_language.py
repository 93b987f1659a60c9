"""Which language a step's text is shown in, so that the right voice reads it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from kcwidget.locale.catalog import ENGLISH, catalog_of, closest
from kcwidget.locale.speaking import spoken

from .builtin import is_in_course
from .lesson import Lesson
from .steps.step import Step


def language_of(step: Step, lesson: Lesson) -> str:
    if step._glossary().find(step.text):
        return spoken()
    if lesson.language:
        return ENGLISH if is_in_course(step) else lesson.language
    # The author doesn't say, so it is English unless more of its words are the reader's.
    english, own = _vocabularies(spoken())
    words = _words([step.text])
    return spoken() if len(words & own) > len(words & english) else ENGLISH


@cache
def card_names(language: str) -> dict[str, list[str]]:
    """The messages of js/src/shared/names.ts that put a card into words, if we have them."""
    messages = catalog_of(closest([language]) or ENGLISH).messages
    return {
        key: forms for key, forms in messages.items() if "{suit}" in key or "card's name" in key
    }


@cache
def _vocabularies(language: str) -> tuple[set[str], set[str]]:
    """The words of a catalogue's English, and of its translations."""
    messages = catalog_of(language).messages
    return _words(messages), _words(form for forms in messages.values() for form in forms)


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"(?<![{\w])[^\W\d]{2,}", " ".join(texts).lower()))
