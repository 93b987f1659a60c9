import pytest

import kcwidget as kc

TEXT = (
    "N: 5D 4C 3H | E: JS | S: - | W: 8C 7H 6C | NE: KD | hand 1: 9H 4S | hand 2: QD 7S"
    " | stock: 5C 6D | turn: 1 | phase: play"
)
FIELDS = dict(field.split(": ") for field in TEXT.split(" | "))
CLOSING = {"S": "2D", "phase": "closing S"}


def parse(changes):
    fields = (FIELDS | changes).items()
    return kc.Position.parse("|".join(f"{k}: {v}" for k, v in fields if v is not None))


@pytest.mark.parametrize("more", ["", " | moved: yes", " | rules: classic, draw=start"])
def test_text_is_written_as_it_is_read(more):
    assert str(kc.Position.parse(TEXT + more)) == TEXT + more


@pytest.mark.parametrize(
    "typed",
    [
        TEXT.upper(),
        TEXT.lower(),
        "\r\n\r\n".join(reversed(TEXT.split("|"))),
        TEXT.replace("NE:", "North-East :").replace("hand 1", "Hand1").replace("S: -", "south:"),
        TEXT.removesuffix("turn: 1 | phase: play"),
    ],
)
def test_other_ways_to_type_it(typed):
    assert kc.Position.parse(typed) == kc.Position.parse(TEXT)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"S": None}, "no south"),
        ({"hand 2": None}, "no hand 2"),
        ({"hand 4": "2S"}, "no hand 3"),
        ({"hand 0": "2S"}, "numbered from 1"),
        ({"north": "2S"}, "`north` twice"),
        ({"stok": "2S"}, "did you mean `stock`?"),
        ({"E": "1H"}, "east: `1H`: did you mean AH or 10H?"),
        ({"turn": "first"}, "whole number"),
        ({"phase": "closing"}, "say which side"),
        ({"phase": "plya"}, "did you mean `play`?"),
        ({"moved": "maybe"}, "yes or no"),
    ],
)
def test_unreadable(changes, cause):
    with pytest.raises(kc.NotationError) as error:
        parse(changes)
    assert cause in str(error.value) and type(error.value) is kc.NotationError


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand 1": "7H"}, "7H is both in the west and in hand 1"),
        ({"stock": "5C 5C"}, "5C is twice in the stock"),
        ({"W": "8C 7C"}, "west: 7C can't follow 8C, both are black"),
        ({"W": "7H 8C"}, "highest first"),
        ({"W": "8C 6H"}, "one rank lower"),
        ({"NE": "QH"}, "a corner starts with a King"),
        ({"hand 2": "-"}, "hand 2 is empty"),
        ({f"hand {n}": f"{n + 1}H" for n in (3, 4, 5, 7)} | {"hand 6": "AS"}, "2 to 6 hands"),
        ({"turn": "3"}, "turn 3"),
        ({"turn": "0"}, "turn 0"),
        ({"phase": "draw", "stock": "-"}, "no draw is due"),
        ({"phase": "draw", "rules": "classic"}, "no draw is due"),
        ({"phase": "draw", "moved": "yes"}, "no draw is due"),
        ({"phase": "closing N"}, "south is still vacant"),
        (CLOSING | {"phase": "closing NE"}, "only a side"),
        (CLOSING | {"rules": "vacancy=must_fill"}, "a fill doesn't end the turn"),
        (CLOSING | {"hand 1": "KS"}, "while KS is in the hand"),
        (CLOSING | {"S": "KS"}, "a King can't fill"),
        (CLOSING | {"moved": "no"}, "a fill is a move"),
        ({"phase": "over"}, "can't be over"),
        ({"phase": "over", "hand 1": "-", "hand 2": "-"}, "only one hand"),
        ({"passes": "1"}, "once the stock is empty"),
        ({"passes": "2", "stock": "-"}, "would be over"),
    ],
)
def test_impossible(changes, cause):
    with pytest.raises(kc.ImpossiblePosition) as error:
        parse(changes)
    assert cause in str(error.value)


def test_rules_given_twice_must_agree():
    assert kc.Position.parse(TEXT + "| rules: classic", "classic").rules.draw == "end"
    with pytest.raises(kc.NotationError, match="`twist` was asked for"):
        kc.Position.parse(TEXT + "| rules: classic", "twist")
