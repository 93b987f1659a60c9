"""The translations that we ship."""

import re
from collections import Counter

import pytest
from support.pseudo import LOCALE, babel_catalog

from kcwidget.locale.catalog import GAP, catalog_of
from kcwidget.locale.sentences import phrase

TEMPLATE = [message for message in babel_catalog("messages.pot") if message.id]
CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")
# Spanish "este" is also "this", and French "est" is also "is".
COMPASS = {
    "en": "north east south west northeast southeast southwest northwest",
    "es": r"norte (?:el|del|al|lado|pila)\seste sur oeste noreste sureste suroeste noroeste",
    "fr": r"nord (?:l'est|(?<=\w\s)(?-i:Est)) sud ouest nord-est sud-est sud-ouest nord-ouest",
}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def places_in(text, language):
    return {
        slot
        for slot, word in zip(
            ["N", "E", "S", "W", "NE", "SE", "SW", "NW"], COMPASS[language].split(), strict=True
        )
        if re.search(rf"(?<![\w-]){word}(?![\w-])", text.replace("*", ""), re.IGNORECASE)
    }


@pytest.fixture(scope="module", params=sorted(path.stem for path in LOCALE.glob("*.po")))
def language(request):
    return request.param


@pytest.fixture(scope="module")
def translated(language):
    """Each message of the template, with its forms as the product reads them."""
    messages = catalog_of(language).messages
    return [
        (each, messages.get(phrase(forms(each.id)[0], each.context or ""), [])) for each in TEMPLATE
    ]


@pytest.fixture(scope="module")
def course(translated):
    pairs = [(each.id, *texts) for each, texts in translated if each.context == "course"]
    assert len(pairs) > 200
    return pairs


def test_it_is_complete_and_holds_nothing_else(language, translated):
    catalog = babel_catalog(f"{language}.po")
    due = {False: 1, True: catalog.num_plurals}
    assert [each.id for each, texts in translated if len(texts) != due[each.pluralizable]] == []
    assert len(catalog) == len(TEMPLATE)


def test_gaps_match(translated):
    def gaps(text, message):
        return set(GAP.findall(text)) - ({"count"} if message.pluralizable else set())

    assert [
        text
        for each, texts in translated
        for english, text in zip(forms(each.id), texts, strict=False)
        if gaps(english, each) != gaps(text, each) or text.count("{") != len(GAP.findall(text))
    ] == []


def test_a_plural_keeps_its_number(translated):
    counted = [(each.id[1], texts[-1]) for each, texts in translated if each.pluralizable]
    assert [
        text for english, text in counted if "{count}" in english and "{count}" not in text
    ] == []


def test_the_course_names_the_same_cards(course):
    assert sum(len(CARD.findall(english)) for english, _ in course) > 100
    assert [
        text for english, text in course if set(CARD.findall(english)) != set(CARD.findall(text))
    ] == []


def test_the_course_names_the_same_places(course, language):
    if language not in COMPASS:
        pytest.skip("COMPASS doesn't have this language's words")
    assert sum(len(places_in(english, "en")) for english, _ in course) > 20
    assert [
        text for english, text in course if places_in(english, "en") != places_in(text, language)
    ] == []


def test_the_course_keeps_its_bold_words_and_paragraphs(course):
    def shape(text):
        return Counter(re.findall(r"\*\*|\n\n", text))

    assert [text for english, text in course if shape(english) != shape(text)] == []


def test_the_course_calls_buttons_by_their_labels(course, translated):
    labels = {}
    for each, texts in translated:
        if each.id in ("Watch", "Check", "End turn"):
            labels.setdefault(f"**{each.id}**", []).append(f"**{texts[0]}**")
    assert len(labels) == 3
    assert [
        text
        for english, text in course
        for button, names in labels.items()
        if button in english and not any(name in text for name in names)
    ] == []
