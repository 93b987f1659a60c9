import pytest

import kcwidget as kc
from kcwidget.engine.moves import BY_TEXT
from kcwidget.engine.notation.moves import read_moves


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("9h to south", "9H on S"),
        ("S on N", "S to N"),
        ("s->n", "S to N"),
        ("Move the south pile onto the north.", "S to N"),
        ("K♠ in the North-East corner", "KS on NE"),
        ("play the nine of hearts underneath west", "9H under W"),
        ("9H 8S 7D on S", "9H on S, 8S on S, 7D on S"),
        ("9H, 8S on S", "9H on S, 8S on S"),
        ("9H and 10S under W", "9H under W, 10S under W"),
        ("DRAW; 3h on n\r\nEnd turn", "draw, 3H on N, end"),
        ("draw a card then pass", "draw, end"),
        ("“9H” on `S`, 'end',", "9H on S, end"),
        (["draw", "3H on N, end"], "draw, 3H on N, end"),
    ],
)
def test_moves_as_typed(typed, means):
    assert read_moves(typed) == means.split(", ")


def test_every_move_is_read_in_lower_case():
    for text, move in BY_TEXT.items():
        assert kc.Move(text.lower()) is move


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("draw", ("draw", None, None, None)),
        ("3H on N", ("on", "3H", None, "N")),
        ("9H under W", ("under", "9H", None, "W")),
        ("S to N", ("pile", None, "S", "N")),
        ("end", ("end", None, None, None)),
    ],
)
def test_the_parts_of_a_move(text, parts):
    move = kc.Move(text)
    assert (move.kind, move.card, move.source, move.target) == parts


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "there is no move"),
        ("dance", "`dance` is not a move"),
        ("9H", "say where it goes"),
        ("9H, end", "say where it goes"),
        ("9H under", "say where it goes"),
        ("on N", "which card or pile"),
        ("9H on nroth", "did you mean `north`?"),
        ("S under N", "`S to N`"),
        ("S to N 9H under W", "put a comma"),
        ("S to N end", "put a comma"),
        ("draw 3H on N", "put a comma"),
        ("1H on N", "AH or 10H"),
        ("6с, 5H on N", "Cyrillic"),
        ("🃏, 5H on N", "no jokers"),
        ("9H 9H on S", "twice"),
    ],
)
def test_the_cause_is_named(typed, cause):
    with pytest.raises(kc.NotationError) as error:
        read_moves(typed)
    assert cause in str(error.value)


@pytest.mark.parametrize("value", [None, 3, b"end", ["end", 3], {"draw", "end"}])
def test_moves_are_text_in_order(value):
    with pytest.raises(TypeError):
        read_moves(value)


@pytest.mark.parametrize("typed", ["red 9 on S", "play a red nine on south"])
def test_a_color_is_enough_when_the_hand_settles_it(typed):
    assert kc.position(south="", hand="9D 9S").after(typed).piles["S"] == ("9D",)


@pytest.mark.parametrize(("hand", "cause"), [("9H 9D", "say which"), ("9S", "no red 9")])
def test_a_color_is_never_guessed(hand, cause):
    with pytest.raises(kc.NotationError, match=cause):
        kc.position(south="", hand=hand).after("red 9 on S")
