"""One language's translations, and finding the languages that there are."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from .po import CONTEXT_END, Entry, read_po

ENGLISH = "en"
GAP = re.compile(r"\{(\w+)\}")
OWN_NAME = f"the name of this language, as its speakers write it{CONTEXT_END}English"

_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*")
_PLURAL_RULE = re.compile(r"^Plural-Forms:.*\bplural\s*=([^;\n]+)", re.MULTILINE | re.IGNORECASE)


class Catalog(NamedTuple):
    messages: dict[str, list[str]]
    """By key, each plural form. Only those that are fit to show."""
    form_for: Callable[[int], int] = lambda count: int(count != 1)
    rule: str = "n != 1"
    """`form_for`, as a PO file writes it."""


def languages() -> list[str]:
    """The codes of the languages that can be chosen, English first."""
    return [ENGLISH, *sorted(_files().keys() - {ENGLISH})]


def language_name(language: str) -> str:
    """As its speakers write it."""
    if language == ENGLISH:
        return "English"
    return catalog_of(language).messages.get(OWN_NAME, [language])[0]


def spelled(tag: str) -> str:
    """`pt-br`, from `pt_BR.UTF-8`."""
    return tag.strip().partition(".")[0].replace("_", "-").lower()


def is_code(tag: str) -> bool:
    return _CODE.fullmatch(tag) is not None


def closest(wishes: Iterable[str], among: Collection[str] = ()) -> str | None:
    """The first of somebody's languages that we have. `es-MX` is served by `es`."""
    known = among or languages()
    for wish in map(spelled, wishes):
        family = wish.partition("-")[0]
        for code in (wish, family, *(each for each in known if each.startswith(f"{family}-"))):
            if code in known:
                return code
    return None


def language_from(choice: object) -> str:
    """The code for what somebody typed: `es`, `ES`, `es-MX` or `Español`."""
    if not isinstance(choice, str):
        raise TypeError(f'a language is a code such as "es", not {choice!r}')
    if code := closest([choice]):
        catalog_of(code)  # so that a broken file is reported to whoever chose it
        return code
    names = {code: language_name(code) for code in languages()}
    for code, name in names.items():
        if name.casefold() == choice.strip().casefold():
            return code
    offer = ", ".join(f"{code} ({name})" for code, name in names.items())
    raise ValueError(f"there is no language {choice!r}: choose from {offer}")


@cache
def catalog_of(language: str) -> Catalog:
    """Whatever can't be used is left to English, with a warning."""
    if language == ENGLISH:
        return Catalog({})
    path = _files()[language]
    try:
        return _catalog(read_po(path.read_bytes()), path)
    except (OSError, ValueError) as error:
        warnings.warn(f"{path} can't be read, so English stands in: {error}", stacklevel=2)
        return Catalog({})


def _catalog(entries: list[Entry], path: Path) -> Catalog:
    header = next((entry.forms[0] for entry in entries if not entry.key), "")
    done = [entry for entry in entries if entry.key and all(entry.forms) and not entry.is_fuzzy]
    if unfit := [entry.key for entry in done if not _has_its_gaps(entry)]:
        first = unfit[0].rpartition(CONTEXT_END)[2]
        warnings.warn(
            f"{path} has other gaps than the English in {len(unfit)} of its messages, "
            f"which stay in English. The first is: {first}",
            stacklevel=3,
        )
    messages = {entry.key: entry.forms for entry in done if entry.key not in unfit}
    rule = _PLURAL_RULE.search(header)
    return (
        Catalog(messages, _tried(rule[1].strip()), rule[1].strip()) if rule else Catalog(messages)
    )


def _tried(rule: str) -> Callable[[int], int]:
    from gettext import c2py  # English does without it

    form_for = c2py(rule)
    with suppress(ArithmeticError):
        if all(0 <= form_for(count) <= 9 for count in range(200)):
            return form_for
    raise ValueError(f"its rule for plural forms, {rule}, doesn't give a form for every number")


def _has_its_gaps(entry: Entry) -> bool:
    """A plural form may spell its number out, or show one that the English doesn't."""
    free = {"count"} if len(entry.english) > 1 else set()
    each = [set(GAP.findall(english)) for english in entry.english]
    needed, offered = set.intersection(*each) - free, free.union(*each)
    return all(needed <= set(GAP.findall(form)) <= offered for form in entry.forms)


def _files() -> dict[str, Path]:
    """Ours, and those in the user's own folder, which come first."""
    folders = [Path(__file__).parent, *map(Path, filter(None, [os.getenv("KCWIDGET_LANGUAGES")]))]
    found = {
        spelled(path.name): path for folder in folders for path in folder.expanduser().glob("*.po")
    }
    return {code: path for code, path in found.items() if is_code(code)}
