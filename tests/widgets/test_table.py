import asyncio
import gc
import weakref
from random import Random

import ipywidgets
import pytest
import traitlets
from support.playing import RULE_MIXES
from support.wire import click, send, synced

import kcwidget as kc


def against_ben(position, bot=kc.bots.beginner):
    return kc.Table(kc.Game(["Ada", "Ben"], start=position, seed=1), bots={"Ben": bot})


def test_traits_follow_cells_and_clicks(twist):
    table, seen = kc.Table(twist), []
    table.observe(lambda change: seen.append((table.step, table.board["W"][0])), "hand")
    table.game.play("S to N, 9H under W")
    click(table, "10S under W")
    assert seen == [(2, "9H"), (3, "10S")]
    assert table.hand == ["4S", "QC"]
    assert table.game.moves[-1] == "10S under W"


def test_step_links_to_a_slider(twist):
    table = kc.Table(twist)
    table.game.play("S to N, 9H under W")
    slider = ipywidgets.IntSlider()
    ipywidgets.dlink((table, "last_step"), (slider, "max"))
    ipywidgets.link((table, "step"), (slider, "value"))
    slider.value = 0
    assert table.game.position == twist
    table.game.redo()
    assert slider.value == 1
    with pytest.raises(traitlets.TraitError, match="from 0 to 2"):
        table.step = 3


def test_bots_answer_clicks_and_cells_but_not_an_undo(twist):
    table = against_ben(twist)
    click(table, "end")
    assert [turn.player for turn in table.game.turns] == ["Ada", "Ben"]
    assert len(table._reel["frames"]) == len(table.game.turns[1].moves) + 1
    table.game.undo()
    assert table.game.position.seat == 1
    send(table, "undo")
    assert table.game.position == twist
    table.game.play("end")
    assert table.game.position.seat == 0


def test_a_table_left_behind_does_not_play_its_bots(twist):
    old = against_ben(twist)
    click(kc.Table(old.game), "end")
    assert old.game.position.seat == 1


@pytest.mark.parametrize("rules", RULE_MIXES[::5], ids=str)
def test_a_whole_game_by_intents_always_says_what_to_do(rules):
    table = kc.Table(kc.Game(3, seed=2, rules=rules), bots={1: kc.bots.beginner, 2: kc.bots.random})
    state, rng = table._state, Random(0)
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
        return synced(table), table._still()

    assert sent(twist.view(0).sample(Random(seed))) == sent(twist)


def test_a_bot_s_turn_shows_none_of_the_cards_it_keeps(twist):
    table = against_ben(twist)
    click(table, "end")
    position = table.game.position
    for card in position.hands[1] + position.stock:
        assert f'"{card}"' not in synced(table)
        assert card.label not in synced(table)


def test_a_wrong_try_is_explained_and_changes_nothing(twist):
    table = kc.Table(twist)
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
    table = kc.Table(twist)
    assert table._state["revision"] == 1
    before = synced(table)
    table._handle_custom_msg(message, [])
    table.set_state({"hand": ["KS"], "_state": {}})
    assert synced(table) == before


def test_errors_from_bots_and_observers_show_in_the_widget(twist):
    state = click(against_ben(twist, lambda view, rng: "KS under N"), "end")
    assert "The bot for Ben stopped with IllegalMove" in state["notice"]["line"][1]
    table = kc.Table(twist)
    table.observe(lambda change: 1 / 0, "board")
    assert "ZeroDivisionError" in click(table, "S to N")["notice"]["line"][1]


def test_a_loop_of_moves_sends_few_messages_and_the_last_is_right(twist):
    async def loop():
        table, messages = kc.Table(twist), []
        table._send = lambda message, buffers=None: messages.append(message["state"])
        for _ in range(500):
            table.game.play("S to N")
            table.game.undo()
        table.game.play("S to N, 9H under W")
        await asyncio.sleep(0.2)
        return messages

    messages = asyncio.run(loop())
    assert len(messages) < 500
    assert messages[-1]["_state"]["scene"]["piles"]["W"][0] == "9H"


def test_a_closed_table_is_freed_while_its_game_lives_on(twist):
    game = kc.Game(start=twist)
    table = kc.Table(game)
    freed = weakref.ref(table)
    table.close()
    del table
    gc.collect()
    assert freed() is None
    assert game.play("end").after.seat == 1


def test_bad_arguments():
    with pytest.raises(ValueError, match="did you mean `Ben`"):
        kc.Table(kc.Game(["Ada", "Ben"]), bots={"Benn": kc.bots.beginner})
    with pytest.raises(TypeError, match=r"Table\(Game\(seed="):
        kc.Table(seed=3)
    with pytest.raises(TypeError, match="a Game or a Position"):
        kc.Table("N: 5D")
