import pytest

import kcwidget as kc


def test_pinned_sketch():
    position = kc.position(north="5D 4C 3H", south="2C AH", west="8C 7H 6C", hand="9H 10S 4S QD")
    assert str(position) == (
        "N: 5D 4C 3H | E: AC | S: 2C AH | W: 8C 7H 6C | hand 1: 9H 10S 4S QD"
        " | hand 2: 10H 2S 2D 5H 9C KS 4D | stock: 5S 3S JS 8S JD AS QC 2H 3D 8D KH 10C AD QS 7D"
        " 6D QH JH 7C 9D 9S 8H 3C KC KD 6S 4H 5C 7S 6H 10D JC | turn: 1 | phase: play"
    )


def test_sides_left_out_stay_out_of_the_way():
    for seed in range(50):
        position = kc.position(north="5D 4C", hand="9H 10S QD", seed=seed)
        assert position.legal_moves() == ["end"]
        assert position.after("end").view().stock_size == 52 - 5 - 3 - 7


def test_hand_is_the_movers_and_others_are_dealt():
    position = kc.position(hand="9H", players=3, seat=1)
    assert position.seat == 1 and [len(hand) for hand in position.hands] == [7, 1, 7]
    assert [len(hand) for hand in kc.position(hands=["9H", None, "2S 3S"]).hands] == [1, 7, 2]


@pytest.mark.parametrize(("stock", "size"), [("5C", 1), ("5C ...", 34), ("5C…", 34), (["5C"], 1)])
def test_the_stock_or_its_top(stock, size):
    position = kc.position(stock=stock, phase="draw")
    assert len(position.stock) == size and "5C" in position.after("draw").hands[0]


def test_empty_text_means_no_cards():
    position = kc.position(south="", stock="")
    assert (position.vacancies, position.stock, position.phase) == (("S",), (), "play")


def test_a_closing_player_is_dealt_no_king():
    for seed in range(20):
        assert all(card.rank < 13 for card in kc.position(phase="closing S", seed=seed).hands[0])


@pytest.mark.parametrize(
    ("arguments", "kind", "cause"),
    [
        ({"west": "8C 7H", "hand": "7H"}, kc.ImpossiblePosition, "both in the west and in hand 1"),
        ({"hand": ""}, kc.ImpossiblePosition, "hand 1 is empty"),
        ({"phase": "draw", "stock": ""}, kc.ImpossiblePosition, "no draw is due"),
        ({"north": "1H"}, kc.NotationError, "north: `1H`"),
        ({"hand": "9H", "hands": ["9H", "2S"]}, ValueError, "not both"),
        ({"hands": ["9H", "2S"], "players": 3}, ValueError, "2 for 3 players"),
        ({"seat": 2}, ValueError, "from 0 to 1"),
        ({"players": 7}, ValueError, "from 2 to 6"),
        ({"hands": "9H 2S"}, TypeError, "did you mean hand="),
        ({"north": 5}, TypeError, "north: cards are written as text"),
    ],
)
def test_bad_sketches(arguments, kind, cause):
    with pytest.raises(kind, match=cause):
        kc.position(**arguments)
