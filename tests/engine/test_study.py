import copy
import pickle

import pytest

import kcwidget as kc
from kcwidget.engine.game import game_with, history_of

START = "N: 4C | E: JS | S: 9D | W: 8C | hand 1: 3H 5S 7D | hand 2: QD 6C | stock: 2S AH"


def story():
    game = kc.Game(["Ada", "Ben"], start=START, seed=1)
    game.annotate("Look north.", arrows="3H on N", highlights="4C")
    game.play("3H on N", comment="One down.")
    game.branch("7D on W", comment="Another.").branch("end", comment="Enough.")
    game.play("end, draw", comment="Ben draws.")
    return game


def outline(game):
    return [
        (parent, record.leaves_at, record.moves, record.step, record.undone, record.annotations)
        for parent, record in history_of(game).to_records()
    ]


def test_a_branch_leaves_the_game_where_it_was():
    game = story()
    game.seek(1)
    [what_if] = game.branches
    assert (game.comment, what_if.comment) == ("One down.", "Another.")
    assert what_if.moves == ["3H on N", "7D on W"]
    assert what_if.branches[0].comment == "Enough."
    assert game.branches[0] is what_if
    assert game_with(history_of(what_if).parent) is game
    what_if.seek(0)
    assert what_if.comment == "Look north."


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_copies_keep_everything_and_share_nothing(twin):
    game = story()
    other = twin(game)
    assert outline(other) == outline(game)
    other.seek(1)
    other.branches[0].annotate("Changed.")
    assert outline(game) == outline(story())
