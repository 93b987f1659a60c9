import copy
import pickle

import pytest

import kcwidget as kc

START = kc.position(
    north="5D 4C 3H", south="2C AH", west="8C 7H 6C", hands=["9H 10S 4S QD", "2D"], stock="5C ..."
)
TURN = ["S to N", "9H under W", "4S on S", "end"]


@pytest.fixture
def game():
    game = kc.Game(["Ada", "Ben"], start=START)
    game.play([*TURN, "draw"])
    return game


def test_moves_and_turns(game):
    assert game.moves == [*TURN, "draw"] and game.position == START.after(game.moves)
    ada, ben = game.turns
    assert (ada.player, ada.moves, ada.before, ada.after) == ("Ada", TURN, START, ben.before)
    assert (ben.player, ben.moves, ben.after) == ("Ben", ["draw"], game.position)


def test_undo_redo_and_seek(game):
    last = game.position
    game.undo()
    assert (game.moves, game.position, len(game.turns)) == (TURN, START.after(TURN), 1)
    game.seek(0)
    assert (game.moves, game.turns, game.position, game.last_step) == ([], [], START, 5)
    game.redo(5)
    assert game.position == last


def test_playing_after_an_undo_drops_what_could_be_redone(game):
    game.undo(3)
    game.play("QD on S")
    assert game.moves == [*TURN[:2], "QD on S"] and game.last_step == 3


@pytest.mark.parametrize(
    ("step", "act", "cause"),
    [
        (0, lambda game: game.undo(), "no move to undo"),
        (5, lambda game: game.redo(), "no move to redo"),
        (2, lambda game: game.undo(3), "from 1 to 2"),
        (2, lambda game: game.seek(6), "from 0 to 5"),
        (2, lambda game: game.seek(-1), "from 0 to 5"),
        (2, lambda game: game.play("10S under W, end"), "Fill the south"),
        (2, lambda game: game.play("10S under W, nonsense"), "not a move"),
        (2, lambda game: game.play_turn(lambda view, rng: "10S under W"), "isn't in your hand"),
        (2, lambda game: game.play_turn(lambda view, rng: None), "must return a move"),
        (2, lambda game: game.play_turn(lambda view, rng: "4S on S, end, draw"), "after `end`"),
    ],
)
def test_a_refusal_changes_nothing(game, step, act, cause):
    game.seek(step)
    before = game.position
    with pytest.raises(ValueError, match=cause):
        act(game)
    assert (game.step, game.last_step, game.position) == (step, 5, before)


def test_the_draw_is_made_for_a_bot(game):
    game.undo()
    turn = game.play_turn(lambda view, rng: ["end"] if "5C" in view.hand else None)
    assert (turn.player, turn.moves) == ("Ben", ["draw", "end"])


def test_a_bot_may_say_end_after_going_out_but_gets_no_further_turn():
    game = kc.Game(start=kc.position(north="4C", hand="3H"))
    assert game.play_turn(lambda view, rng: "3H on N, end").moves == ["3H on N"]
    with pytest.raises(kc.IllegalMove, match="game is over"):
        game.play_turn(kc.bots.random)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_copies_are_whole_and_independent(game, clone):
    game.undo()
    other = clone(game)
    assert (other.players, other.seed, other.step, other.last_step) == (
        game.players,
        game.seed,
        4,
        5,
    )
    other.seek(1)
    other.play("QD on S")
    game.redo()
    assert game.moves == [*TURN, "draw"]


def test_an_unseeded_game_can_be_dealt_again():
    game = kc.Game(3)
    assert game.players == ("Player 1", "Player 2", "Player 3")
    assert kc.Game(3, seed=game.seed).position == game.position


@pytest.mark.parametrize(
    ("arguments", "kind", "cause"),
    [
        ({"players": 3, "start": START}, ValueError, "start has 2 hands"),
        ({"rules": "classic", "start": START}, ValueError, "start has the rules `twist`"),
        ({"first": 1, "start": START}, ValueError, "Player 1's turn"),
        ({"players": ["Ada", "Ben"], "first": "Adda"}, ValueError, "did you mean `Ada`"),
        ({"players": 1}, ValueError, "from 2 to 6"),
        ({"players": ["Ada", "Ada"]}, ValueError, "two players are named"),
        ({"players": ["Ada", " "]}, ValueError, "blank"),
        ({"players": ["Ada", "B" * 1001]}, ValueError, "longer than 1,000"),
        ({"seed": -1}, ValueError, "seed must be from 0"),
        ({"seed": 1.5}, TypeError, "whole number"),
        ({"players": "Ada"}, TypeError, "list of names"),
        ({"players": {"Ada", "Ben"}}, TypeError, "use a list"),
        ({"players": START}, TypeError, "start=position"),
    ],
)
def test_bad_or_contradicting_arguments(arguments, kind, cause):
    with pytest.raises(kind, match=cause):
        kc.Game(**arguments)
