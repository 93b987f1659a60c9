import unicodedata

import pytest
from support import DATA

import kcwidget as kc
from kcwidget.engine.cards import DECK
from kcwidget.engine.notation.cards import read_cards

ROWS = [
    line.split("\t") for line in (DATA / "card-spellings.tsv").read_text("utf-8").splitlines()[1:]
]
CAUSES = {
    "1H": "`1H`: did you mean AH or 10H?",
    "11H": "did you mean JH?",
    "AKs": "A has no suit",
    "6с": "Cyrillic Small Letter Es",
    "🂼": "knight",
    "🃏": "no jokers",
    "7H 7h": "the same card twice",
    "red 9": "9H or 9D",
}
RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
SUITS = {"S": "♠ ♤ spades", "H": "♥ ♡ hearts", "D": "♦ ♢ diamonds", "C": "♣ ♧ clubs"}


@pytest.mark.parametrize(("typed", "means"), ROWS)
def test_sample_spellings(typed, means):
    if means.startswith("refuse"):
        with pytest.raises(kc.NotationError) as error:
            read_cards(typed)
        assert CAUSES[typed] in str(error.value)
    else:
        assert read_cards(typed) == tuple(means.split())


def spellings(card):
    rank, word = card[:-1], RANK_WORDS.split()[card.rank - 1]
    solid, hollow, suit = SUITS[card.suit].split()
    for r in (rank, rank.replace("10", "T")):
        for s in (card.suit, solid, hollow, solid + "\ufe0f"):
            yield from (r + s, s + r, f"{r} {s}", f"{r} of {s}")
    yield from (f"{word} of {suit}", f"the {word} of {suit}", f"{rank}_of_{suit}", f"{rank} {suit}")
    yield from (f"“{card}”", f"`{card}`", f"['{card}']", f"\u200b{card}\u00a0")
    yield unicodedata.lookup(f"playing card {word} of {suit}")
    yield "".join(chr(ord(char) + 0xFEE0) for char in card)  # full width


def test_every_kind_of_spelling_for_every_card():
    for card in DECK:
        for text in spellings(card):
            for cased in (text, text.lower(), text.upper(), text.title()):
                assert read_cards(cased) == (card,), cased


@pytest.mark.parametrize(
    "gap", ["", " ", ",", ", ", "-", "\t", "\n", "; ", " and ", "\u3000", "，"]
)
def test_every_separator(gap):
    assert read_cards(gap.join(DECK)) == DECK
    assert read_cards(gap.join(reversed(DECK)).lower()) == DECK[::-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12s", "did you mean QS?"),
        ("0D", "did you mean 10D?"),
        ("25H", "the ranks are"),
        ("5D 4", "4 has no suit"),
        ("5D hearts", "hearts has no rank"),
        ("5D 4X", "`4X` is not a card"),
        ("kings", "`kings` is not a card"),
        ("deuces", "`deuces` is not a card"),
        ("ΚH", "Greek Capital Letter Kappa"),
        ("9☺", "White Smiling Face; write a rank and a suit"),
        ("Joker", "no jokers"),
        (",", "not a card"),
    ],
)
def test_the_cause_is_named(text, cause):
    with pytest.raises(kc.NotationError) as error:
        read_cards(text)
    assert cause in str(error.value)


def test_a_list_keeps_its_order_and_a_set_is_sorted():
    assert read_cards(["4c", kc.Card("5D"), "3h 2s"]) == ("4C", "5D", "3H", "2S")
    assert read_cards({"4c", "5D", "3h", "2s"}) == ("5D", "4C", "3H", "2S")
