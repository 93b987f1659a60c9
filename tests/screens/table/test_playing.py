from random import Random

import pytest
from support.playing import RULE_MIXES
from support.tables import table_of
from support.wire import click, parts, send, state_of, synced

import kcwidget as kc


def against_ben(position, bot=kc.bots.beginner):
    return table_of(kc.Game(["Ada", "Ben"], start=position, seed=1), bots={"Ben": bot})


def test_bots_answer_clicks_and_cells_but_not_an_undo(twist):
    table = against_ben(twist)
    click(table, "end")
    assert [turn.player for turn in table.game.turns] == ["Ada", "Ben"]
    assert len(parts(table)["_reel"]["frames"]) == len(table.game.turns[1].moves) + 1
    table.game.undo()
    assert table.game.position.seat == 1
    send(table, "undo")
    assert table.game.position == twist
    table.game.play("end")
    assert table.game.position.seat == 0


def test_a_table_left_behind_does_not_play_its_bots(twist):
    old = against_ben(twist)
    click(table_of(old.game), "end")
    assert old.game.position.seat == 1


@pytest.mark.parametrize("rules", RULE_MIXES[::5], ids=str)
def test_a_whole_game_by_intents_always_says_what_to_do(rules):
    table = table_of(kc.Game(3, seed=2, rules=rules), bots={1: kc.bots.beginner, 2: kc.bots.random})
    state, rng = state_of(table), Random(0)
    while not state["result"]:
        assert all(state["line"])
        state = click(table, rng.choice(state["legal"]))
        assert state["notice"] is None
    assert table.game.position.is_over


@pytest.mark.parametrize("seed", range(5))
def test_reshuffling_hidden_cards_changes_nothing_that_is_sent(twist, seed):
    def sent(position):
        table = against_ben(position)
        click(table, "S to N, QC under E, 9H under W")
        return synced(table), table.still()

    assert sent(twist.view(0).sample(Random(seed))) == sent(twist)


def test_a_bot_s_turn_shows_none_of_the_cards_it_keeps(twist):
    table = against_ben(twist)
    click(table, "end")
    position = table.game.position
    for card in position.hands[1] + position.stock:
        assert f'"{card}"' not in synced(table)
        assert card.label not in synced(table)


def test_a_wrong_try_is_explained_and_changes_nothing(twist):
    table = table_of(twist)
    notice = click(table, "4S on W")["notice"]
    assert " ".join(notice["line"]) == str(twist.why_not("4S on W"))
    assert notice["places"] == ["4S", "6C", "W"]
    assert table.game.moves == []


@pytest.mark.parametrize(
    "message",
    [
        None, [], "end", {}, {"type": ["move"]}, {"type": "move", "move": "end"},
        {"type": "move", "id": "a", "revision": 0, "move": "end"},
        {"type": "move", "id": "a", "revision": 1, "move": ["end"]},
        {"type": "move", "id": "a", "revision": 1, "move": "end, draw"},
        {"type": "seek", "id": "a", "revision": 1, "step": -1},
        {"type": "close", "id": "a", "revision": 1},
    ],
)  # fmt: skip
def test_stale_and_malformed_messages_change_nothing(twist, message):
    table = table_of(twist)
    assert state_of(table)["revision"] == 1
    before = synced(table)
    table.receive(message)
    assert synced(table) == before


def test_a_bot_s_error_is_shown(twist):
    state = click(against_ben(twist, lambda view, rng: "KS under N"), "end")
    assert "The bot for Ben stopped with IllegalMove" in state["notice"]["line"][1]
