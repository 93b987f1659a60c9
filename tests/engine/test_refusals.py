import pickle

import pytest

import kcwidget as kc

BOARD = {"north": "5D 4C", "east": "QS", "south": "3H 2C", "west": "8C 7H", "northeast": "KD"}
HAND = "9H 9S 3S 6S AH"
VACANT, KING = {"south": ""}, {"hand": "KH 9H"}
CLOSING = {"phase": "closing S"}

# In order of priority. Where it can, each move also breaks rules further down.
CASES = [
    ("game_over", {"hands": ["", "9H"], "hand": None, "phase": "over"}, "draw", "game is over"),
    ("draw_first", {"phase": "draw"}, "2D on N", "Draw a card first"),
    ("no_draw", CLOSING, "draw", "already drawn"),
    ("no_draw", {"stock": ""}, "draw", "The stock is empty"),
    ("no_draw", {"rules": "draw=end"}, "draw", "when your turn ends"),
    ("no_draw", {"rules": "draw=stuck"}, "draw", "only when you pass"),
    ("not_in_hand", CLOSING, "2D under SE", "2♦ isn't in your hand"),
    ("turn_closing", CLOSING, "NE to N", "only put a red Ace on 2♣, or end the turn"),
    ("turn_closing", CLOSING | {"south": "AD"}, "6S on W", "Nothing goes on A♦, so end the turn"),
    ("corner_stays", VACANT, "SE to S", "Nothing can leave the southeast"),
    ("empty_pile", VACANT, "S to S", "no pile in the south to move"),
    ("empty_pile", KING, "KH under SE", "no pile in the southeast for K♥"),
    ("pile_into_vacancy", VACANT, "N to S", "The 5♦ pile can't move into the south"),
    ("corner_needs_king", KING, "9H on SE", "9♥ can't start the southeast corner"),
    ("corner_needs_king", {}, "N to SE", "Only a King"),
    ("king_goes_to_corner", KING | VACANT, "KH on S", "K♥ is a King"),
    ("king_goes_to_corner", KING | {"rules": "ascending=no"}, "KH under E", "empty corner"),
    ("ascending_off", {"rules": "classic"}, "3S under W", "cards only go on piles"),
    ("no_vacancy", {}, "3S under W", "while a side is empty"),
    ("wrong_rank", {}, "9S on N", "9♠ can't go on 4♣. Only a red 3 goes on 4♣"),
    ("wrong_rank", {}, "9H on W", "could go under 8♣, but only while a side is empty"),
    ("wrong_rank", VACANT, "9H on W", "But 9♥ does fit under 8♣"),
    ("wrong_rank", {"south": "AD"}, "9H on S", "Nothing is lower than an Ace"),
    ("wrong_rank", VACANT, "3S under W", "Only a red 9 goes under 8♣"),
    ("wrong_rank", VACANT, "9H under E", "Kings go in the corners"),
    ("wrong_rank", VACANT | {"rules": "kings=free"}, "9H under E", "Only a red King"),
    ("wrong_rank", VACANT, "9H under NE", "Nothing is higher than a King"),
    ("wrong_rank", {}, "W to N", "A pile moves whole"),
    ("wrong_rank", {}, "N to N", "already in the north"),
    ("wrong_rank", {"east": "KS"}, "E to N", "can only move into an empty corner"),
    ("same_color", {}, "3S on N", "3♠ can't go on 4♣: both are black"),
    ("same_color", VACANT, "9S under W", "9♠ can't go under 8♣: both are black"),
    ("king_in_hand", KING | VACANT, "end", "Put K♥ in a corner before you end your turn"),
    ("king_in_hand", KING | VACANT, "9H on S", "before you fill the last vacancy"),
    ("vacancy_open", VACANT | {"east": ""}, "end", "Fill the east and the south"),
]


def sketch(**changes):
    return kc.position(**BOARD | {"hand": HAND} | changes)


@pytest.mark.parametrize(("code", "changes", "move", "words"), CASES)
def test_code_and_words(code, changes, move, words):
    position = sketch(**changes)
    refusal = position.why_not(move)
    assert (refusal.code, refusal.move) == (code, move)
    assert words in str(refusal)
    with pytest.raises(kc.IllegalMove) as error:
        position.after(move)
    assert (error.value.code, str(error.value)) == (code, str(refusal))


def test_all_sixteen_codes_are_covered():
    assert len({code for code, *_ in CASES}) == 16


def test_a_refusal_points_at_cards_and_slots():
    refusal = sketch().why_not("6S on W, 3S on N")
    assert (refusal.cards, refusal.slots) == (("3S", "4C"), ("N",))


def test_a_closing_turn_gets_no_tip_about_the_twist():
    assert "under" not in str(sketch(south="8S", **CLOSING).why_not("9H on S"))


def test_unreadable_text_is_an_error_rather_than_a_refusal():
    with pytest.raises(kc.NotationError):
        sketch().why_not("3S on N, nonsense")


def test_an_illegal_move_survives_pickling():
    error = pickle.loads(pickle.dumps(kc.IllegalMove(sketch().why_not("3S on N"))))
    assert error.code == "same_color" and "both are black" in str(error)


def test_ipython_shows_the_learners_line_and_none_of_ours():
    with pytest.raises(kc.IllegalMove) as error:
        sketch().after("3S on N")
    own_line, message = error.value._render_traceback_()
    assert own_line.endswith('sketch().after("3S on N")') and "both are black" in message
