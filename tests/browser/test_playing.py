"""Playing at the table in JupyterLab."""

import pytest
from playwright.sync_api import expect
from support.table_page import TWIST, play_to_the_end


@pytest.mark.slow_hosts
def test_a_whole_game_against_the_computer(show, lab):
    table = show(
        'table = kc.Table(kc.Game(["You", "Ben"], seed=7), bots={"Ben": kc.bots.beginner})'
    )
    expect(table.root.locator(".kc-cut [role=img]")).to_have_count(2)
    play_to_the_end(table, lab)
    winner = lab.value("table.game.position.winner")
    expect(table.root.locator(".kc-result")).to_contain_text(["You win!", "Ben wins!"][winner])
    for slot, pile in lab.value("table.board").items():
        table.expect_pile(slot, " ".join(pile))


def test_the_twist_by_clicks(show, lab):
    table = show(f"table = kc.Table({TWIST})")
    expect(table.root.locator(".kc-under")).to_have_count(0)
    table.card("AH").click()
    assert table.offered() == ["S to N", "end"]
    table.target("S to N").click()
    expect(table.slot("S")).to_contain_text("Vacancy")
    expect(table.root.locator(".kc-under")).to_have_count(3)
    expect(table.line).to_contain_text("9♥ fits under 8♣")
    table.card("9H").click()
    assert table.offered() == ["9H on S", "9H under W"]
    table.card("9H").click()
    table.play("9H under W, 10S under W, 4S on S")
    table.expect_pile("W", "10S 9H 8C 7H 6C")
    expect(table.root.locator(".kc-under")).to_have_count(0)
    assert lab.value("[table.hand, table.step]") == [["QD"], 4]


def test_dragging_cards_and_piles(show):
    table = show(f"table = kc.Table({TWIST})")
    table.drag(table.card("AH"), table.slot("N"))
    table.expect_pile("N", "5D 4C 3H 2C AH")
    table.drag(table.card("9H"), table.slot("W").locator(".kc-under"))
    table.expect_pile("W", "9H 8C 7H 6C")


def test_a_wrong_try_puts_the_card_back_and_says_why(show, lab):
    table = show(f"table = kc.Table({TWIST})")
    table.settle()
    home = table.center(table.card("4S"))
    table.drag(table.card("4S"), table.card("6C"))
    expect(table.line).to_contain_text("4♠ can't go on 6♣")
    expect(table.card("6C")).to_have_attribute("data-mark", "wrong")
    table.settle()
    assert table.center(table.card("4S")) == home
    assert lab.value("table.step") == 0


def test_cells_and_clicks_drive_one_game(show, lab):
    table = show(f"game = kc.Game(start={TWIST}); table = kc.Table(game)")
    lab.run(1, 'game.play("S to N");')
    table.expect_pile("S", "")
    table.play("9H under W")
    assert lab.value("game.moves") == ["S to N", "9H under W"]
    table.button("Undo").click()
    table.expect_hand("QD 10S 9H 4S")
    assert lab.value("game.moves") == ["S to N"]


def test_names_stay_text_and_a_bot_s_error_shows(show):
    table = show(
        "name = '<img src=x> $a$'\n"
        f"game = kc.Game(['Ada', name], start={TWIST})\n"
        "table = kc.Table(game, bots={name: lambda view, rng: 1 / 0})"
    )
    table.play("end")
    expect(table.line).to_contain_text("<img src=x> $a$ stopped with ZeroDivisionError")
    expect(table.root.locator("img")).to_have_count(0)
