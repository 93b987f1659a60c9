import pickle
from random import Random

import pytest
from support.playing import RULE_MIXES, playout

import kcwidget as kc


def test_what_a_view_offers():
    position = kc.position(south="", hands=["9H 4S", "QD"], stock="5C 6D 2H")
    view = position.view(0)
    assert (view.hand, view.hand_sizes, view.stock_size) == (("9H", "4S"), (2, 1), 3)
    assert view.piles == position.piles and view.legal_moves() == position.legal_moves()
    assert view.after("9H on S") == position.after("9H on S").view(0)
    assert position.view(1).hand == ("QD",) and position.view(1).legal_moves() == []


@pytest.mark.parametrize("rules", RULE_MIXES[::7], ids=str)
def test_samples_are_sound_and_reshuffling_hidden_cards_changes_nothing(rules):
    rng = Random(1)
    for position in playout(kc.Game(3, seed=5, rules=rules).position, 5):
        seat = rng.randrange(3)
        view = position.view(seat)
        sample = view.sample(rng)
        assert kc.Position.parse(str(sample)) == sample
        other = sample.view(seat)
        assert (other, hash(other), repr(other)) == (view, hash(view), repr(view))
        assert other.sample(Random(2)) == view.sample(Random(2))


def test_a_view_holds_no_hidden_card_anywhere():
    view = kc.position(hands=["9H", "QD"], stock="5C", rules="classic").view(0)
    for seen in (view, view.after("end")):
        whole = pickle.dumps(seen, protocol=0)
        assert b"V9H" in whole and b"VQD" not in whole and b"V5C" not in whole
        assert pickle.loads(whole) == seen


def test_the_card_that_end_takes_is_counted_but_not_shown():
    view = kc.position(hand="9H", rules="classic").view().after("end")
    assert (view.hand, view.hand_sizes[0]) == (("9H",), 2)
    assert len(view.sample(Random(0)).hands[0]) == 2


def test_nothing_looks_past_a_draw_or_the_turn():
    with pytest.raises(kc.IllegalMove) as error:
        kc.position(phase="draw").view().after("draw")
    assert error.value.code == "draw_first"
    with pytest.raises(ValueError, match="isn't this seat's turn"):
        kc.position(hand="9H").view().after("end, draw")
