import copy
import pickle

import pytest

import kcwidget as kc
from kcwidget.engine.cards import DECK


def test_a_card_equals_its_text():
    card = kc.Card("ten of hearts")
    assert card == "10H" and "10H" in {card} and repr(card) == "Card('10H')"
    assert (card.rank, card.suit, card.color, card.label) == (10, "H", "red", "10♥")


def test_fitting_is_one_rank_lower_and_the_other_color():
    for lower in DECK:
        for higher in DECK:
            expected = lower.rank + 1 == higher.rank and lower.color != higher.color
            assert lower.fits(higher) == expected


def test_cards_sort_by_rank_with_aces_low():
    assert sorted(map(kc.Card, ["KS", "10H", "AD", "2C"])) == ["AD", "2C", "10H", "KS"]


@pytest.mark.parametrize("token", [kc.Card("QC"), kc.Move("S to N")])
def test_cards_and_moves_exist_once_and_never_change(token):
    assert pickle.loads(pickle.dumps(token)) is token is copy.deepcopy(token)
    with pytest.raises(AttributeError):
        token.rank = 1


@pytest.mark.parametrize("kind", [kc.Card, kc.Move])
@pytest.mark.parametrize("value", [5, None, [], b"AS"])
def test_only_text_makes_one(kind, value):
    with pytest.raises(TypeError, match="written as text"):
        kind(value)


@pytest.mark.parametrize(("kind", "text"), [(kc.Card, "AS KH"), (kc.Move, "draw, end")])
def test_two_are_not_one(kind, text):
    with pytest.raises(kc.NotationError, match="one"):
        kind(text)
