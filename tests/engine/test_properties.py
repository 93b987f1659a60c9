"""What holds in every position of random games, under every mix of rules."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from support.playing import RULE_MIXES, playout, reference_rows

import kcwidget as kc
from kcwidget.engine.cards import DECK
from kcwidget.engine.moves import BY_TEXT
from kcwidget.engine.refusals import find_refusal


def check_sound(position):
    places = (*position.piles.values(), *position.hands, position.stock)
    assert tuple(sorted(card for cards in places for card in cards)) == DECK
    for slot, pile in position.piles.items():
        assert all(a.rank == b.rank + 1 and a.color != b.color for a, b in pairwise(pile))
        assert len(slot) == 1 or not pile or pile[0].rank == 13
    assert bool(position.legal_moves()) != position.is_over
    assert kc.Position.parse(str(position)) == position


def check_refusals(position):
    allowed = [move for move in BY_TEXT.values() if find_refusal(position, move) is None]
    assert sorted(allowed) == sorted(position.legal_moves()), position


@pytest.mark.parametrize("rules", RULE_MIXES, ids=str)
def test_random_games(rules):
    rng = Random(str(rules))
    for players in range(2, 7):
        size = rng.choice([7, 7, 1, 48 // players])
        start = kc.Game(players, seed=rng.getrandbits(32), rules=replace(rules, hand_size=size))
        positions = []
        for position in playout(start.position, rng.random()):
            check_sound(position)
            positions.append(position)
            assert len(positions) < 1000, "the game doesn't end"
        check_refusals(rng.choice(positions))
        check_refusals(rng.choice([p for p in positions if p.vacancies] or positions))


def test_refusals_agree_with_the_reference_positions():
    for _, position in reference_rows():
        check_refusals(position)
