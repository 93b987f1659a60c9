"""The rules, one at a time."""

import pickle

import pytest

import kcwidget as kc

BOARD = {"north": "5D 4C 3H", "east": "JS", "south": "2C AH", "west": "8C 7H 6C"}


def sketch(**changes):
    return kc.position(**BOARD | changes)


@pytest.mark.parametrize("card", ["3D", "3H"])
def test_a_red_three_goes_on_the_four_of_clubs(card):
    position = kc.position(north="4C", hand="3D 3H 3S")
    assert position.after(f"{card} on N").piles["N"] == ("4C", card)
    assert position.why_not("3S on N").code == "same_color"


def test_a_whole_pile_moves_and_opens_a_vacancy():
    position = sketch().after("S to N")
    assert position.piles["N"] == ("5D", "4C", "3H", "2C", "AH")
    assert position.vacancies == ("S",)


def test_the_twist_ascends_while_the_vacancy_is_open():
    position = sketch(hand="9H 10S 4S QD")
    assert position.why_not("9H under W").code == "no_vacancy"
    position = position.after("S to N, 9H under W, 10S under W")
    assert position.piles["W"] == ("10S", "9H", "8C", "7H", "6C")


def test_the_last_fill_leaves_only_its_run_and_end():
    position = sketch(south="", hand="9H 8S 5H 10D").after("9H on S")
    assert (position.phase, position.closing_slot) == ("closing", "S")
    assert position.legal_moves() == ["8S on S", "end"]
    position = position.after("end")
    assert (position.seat, position.phase, position.closing_slot) == (1, "draw", None)


def test_the_twist_lasts_until_the_last_vacancy_is_filled():
    position = sketch(south="", east="", hand="9H 4S QD").after("QD on E")
    assert position.phase == "play" and "9H under W" in position.legal_moves()


def test_a_side_pile_under_a_king_moves_to_a_corner():
    position = sketch(east="KS QH").after("E to NW")
    assert position.piles["NW"] == ("KS", "QH") and position.vacancies == ("E",)


def test_going_out_wins_at_once_even_with_a_vacancy():
    position = sketch(hand="9H", seat=1).after("S to N, 9H under W")
    assert (position.is_over, position.winner, position.legal_moves()) == (True, 1, [])


@pytest.mark.parametrize(("hands", "winner"), [(["9H 9D", "9S"], 1), (["9H", "9S"], None)])
def test_a_round_of_passes_blocks_the_game(hands, winner):
    position = sketch(hands=hands, stock="").after("end")
    assert (position.phase, position.winner) == ("play", None)
    assert (position.after("end").is_over, position.after("end").winner) == (True, winner)


def test_a_play_restarts_the_count_of_passes():
    position = sketch(hands=["9H", "5H 9S"], stock="").after("end, 5H on W, end, end")
    assert not position.is_over and position.after("end").is_over


@pytest.mark.parametrize(
    ("rules", "phase", "moves"),
    [("twist", "draw", "draw, end, end"), ("draw=end", "play", "end, end, end")],
)
def test_a_pass_counts_if_the_stock_is_empty_when_it_is_said(rules, phase, moves):
    start = sketch(hands=["9H", "9S"], stock="9D", rules=rules, phase=phase)
    assert start.after(moves).is_over


@pytest.mark.parametrize(
    ("draw", "moves", "hand"),
    [
        ("start", "end", "5H 9H"),
        ("end", "end", "5H 9H QD"),
        ("end", "5H on W, end", "9H QD"),
        ("stuck", "end", "5H 9H QD"),
        ("stuck", "5H on W, end", "9H"),
    ],
)
def test_when_a_card_is_taken(draw, moves, hand):
    position = sketch(hand="5H 9H", stock="QD ...", rules=kc.Rules(draw=draw))
    assert position.after(moves).hands[0] == tuple(hand.split())


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        ("vacancy=must_fill", "9H on S, 5H on W, end"),
        ("vacancy=may_fill", "end"),
    ],
)
def test_house_rules_for_vacancies(rules, moves):
    assert sketch(south="", hand="9H 5H 9S", rules=rules).why_not(moves) is None
    assert sketch(south="", hand="9H 5H 9S").why_not(moves) is not None


@pytest.mark.parametrize("moves", ["KH on S", "KH under E", "9S on S, end"])
def test_free_kings(moves):
    cards = {"south": "", "east": "QS", "hand": "KH 9S"}
    assert sketch(**cards, rules="kings=free").why_not(moves) is None
    assert sketch(**cards).why_not(moves) is not None


def test_a_position_is_a_value():
    one, other = sketch(hand="9H 4S"), sketch(hand="4S 9H")
    assert (
        one == other == pickle.loads(pickle.dumps(one)) == eval(repr(one), {"Position": type(one)})
    )
    assert hash(one) == hash(other) and one.legal_moves() == other.legal_moves()
    assert one != sketch(hand="9H 4S", rules="classic")


def test_a_position_cannot_be_changed():
    position = sketch(hand="9H 4S")
    position.legal_moves().clear()
    position.after("S to N")
    assert position == sketch(hand="9H 4S") and "end" in position.legal_moves()
    with pytest.raises(AttributeError):
        position.seat = 1
    with pytest.raises(TypeError):
        position.piles["N"] = ()


def test_piles_answer_to_a_slot_s_name(twist):
    assert twist.piles["North"] == twist.piles["N"] == ("5D", "4C", "3H")
    with pytest.raises(KeyError, match="not a slot"):
        twist.piles["middle"]
