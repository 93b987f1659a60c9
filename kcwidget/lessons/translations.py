"""An author's own translations: from the `translations` argument, and back to it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NoReturn

from kcwidget.engine.errors import NotationError, quote, suggest
from kcwidget.engine.text.typed import tidy
from kcwidget.locale.catalog import is_code, spelled

from .glossary import Spot, Translated
from .words import as_words

Texts = Mapping[str, str | list[str] | dict[str, str]]
"""By keyword, all that an author wrote for learners."""
Translations = Mapping[str, Mapping[str, Any]]
"""By language, some of those keywords again: `{"es": {"text": "…", "hints": ["…"]}}`."""
KeyReader = Callable[[str], list[str]]
"""From a key of `feedback` or `mistakes` as typed, the keys as the step spells them."""


def as_language(code: object) -> str:
    """Any language, since a lesson may travel to a kcwidget that has more of them."""
    if not isinstance(code, str):
        raise TypeError(f'a language is a code such as "es", not {code!r}')
    if not is_code(language := spelled(tidy(code))):
        raise ValueError(f"{quote(code)} is not a language code: write one such as es, fr or pt-BR")
    return language


def spots_in(texts: Texts) -> dict[Spot, str]:
    spots: dict[Spot, str] = {}
    for part, written in texts.items():
        if isinstance(written, list):
            spots |= {(part, words): words for words in written}
        elif isinstance(written, dict):
            spots |= {(part, key): words for key, words in written.items()}
        elif written:
            spots[part, ""] = written
    return spots


def read_translations(
    given: Translations | None, texts: Texts, read_key: KeyReader = lambda key: [key]
) -> Translated:
    if not isinstance(given, Mapping | None):
        raise TypeError(f"translations go by language, as in {_example(texts)}")
    read: dict[str, dict[Spot, str]] = {}
    for code, parts in (given or {}).items():
        if code in texts:
            raise ValueError(f"translations go by language, as in {_example(texts)}")
        if (language := as_language(code)) in read:
            raise ValueError(f"the translation into {language} is given twice: keep to one")
        if not isinstance(parts, Mapping):
            raise TypeError(f"a translation names each text, as in {_example(texts)}")
        try:
            read[language] = {
                spot: words
                for part, value in parts.items()
                for spot, typed in _spotted(str(part).strip().lower(), value, texts, read_key)
                if (words := as_words(typed, f"`{part}`", optional=True))
            }
        except (TypeError, ValueError) as error:
            kind = TypeError if isinstance(error, TypeError) else NotationError
            raise kind(f"in the translation into {code}, {error}") from None
    return read


def _example(texts: Texts) -> str:
    return f'{{"es": {{"{next(iter(texts))}": "…"}}}}'


def _spotted(
    part: str, value: object, texts: Texts, read_key: KeyReader
) -> Iterator[tuple[Spot, object]]:
    if part not in texts:
        raise ValueError(f"{quote(part)} is not a text to translate: {suggest(part, texts)}")
    written = texts[part]
    if value and not written:
        raise ValueError(f"`{part}` is given, but the original has none")
    if isinstance(written, str):
        yield (part, ""), value
    elif isinstance(written, list):
        items = [value] if isinstance(value, str) else value
        if not isinstance(items, Sequence):
            raise TypeError(f"`{part}` is a list, in the same order as the original")
        if items and len(items) != len(written):
            raise ValueError(
                f"`{part}` has {len(items)}, and the original has {len(written)}: "
                'give one for each, in the same order, with "" for any that stays as it is'
            )
        yield from (((part, words), item) for words, item in zip(written, items, strict=False))
    elif not isinstance(value, Mapping):
        raise TypeError(f"`{part}` is a table, with the same keys as the original")
    else:
        for typed, words in value.items():
            for key in _keys(part, typed, written, read_key):
                yield (part, key), words


def _keys(part: str, typed: str, written: dict[str, str], read_key: KeyReader) -> list[str]:
    try:
        keys = read_key(typed)
    except (TypeError, ValueError):
        keys = []
    if not (keys and written.keys() >= set(keys)):
        known = ", ".join(map(quote, written))
        raise ValueError(
            f"`{part}` has {quote(str(typed))}, which the original lacks: its keys are {known}"
        )
    return keys


def as_argument(translated: Translated, texts: Texts) -> dict[str, dict[str, Any]]:
    """Leaving out the translations of texts that have gone."""
    argument: dict[str, dict[str, Any]] = {}
    for language, known in translated.items():
        for part, written in texts.items():
            value: object
            if isinstance(written, list):
                items = [known.get((part, words), "") for words in written]
                value = any(items) and items
            elif isinstance(written, dict):
                value = {key: known[part, key] for key in written if (part, key) in known}
            else:
                value = written and known.get((part, ""))
            if value:
                argument.setdefault(language, {})[part] = value
    return argument


class _ReadOnly(dict[str, Any]):
    """A real dict, for json's sake. Its copies are ordinary ones."""

    def _refuse(self, *args: object, **more: object) -> NoReturn:
        raise TypeError("translations can't be changed in place: assign them anew")

    __setitem__ = __delitem__ = __ior__ = _refuse
    update = setdefault = pop = popitem = clear = _refuse

    def __reduce__(self) -> tuple[type, tuple[dict[str, Any]]]:
        return dict, (dict(self),)


def read_only(value: Any) -> Any:
    """So that editing a copy in place is refused, where it would otherwise do nothing."""
    if isinstance(value, dict):
        return _ReadOnly({key: read_only(each) for key, each in value.items()})
    return value


def new_wordings(before: Sequence[str], after: Sequence[str]) -> dict[str, str]:
    """What each item has become. New words in the place of one that has gone are it, reworded."""
    spellings = {words.casefold(): words for words in after}
    now = {old: spellings[old.casefold()] for old in before if old.casefold() in spellings}
    if len(before) == len(after):
        for old, new in zip(before, after, strict=True):
            if old not in now and new not in now.values():
                now[old] = new
    return now


def carried(translated: Translated, before: Texts, after: Texts) -> Translated:
    """A hint or a choice that is reworded keeps its translation, as any other text does."""
    moved: dict[Spot, Spot] = {}
    for part, old in before.items():
        if isinstance(old, list):
            for was, new in new_wordings(old, list(after[part])).items():
                moved[part, was] = part, new
                if part == "choices":
                    moved["feedback", was] = "feedback", new
    standing = spots_in(after)
    return {
        language: {
            now: words
            for spot, words in known.items()
            if (now := moved.get(spot, spot)) in standing
        }
        for language, known in translated.items()
    }
