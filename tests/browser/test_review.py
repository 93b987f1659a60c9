import pytest
from playwright.sync_api import expect
from support.access import small_targets, violations

pytestmark = pytest.mark.slow_hosts


LOST = """p = kc.position(north="5D 4C 3H", east="AS", south="2C AH", west="8C 7H",
                hands=["9H 5C", "6S"], stock="")
table = kc.Table(kc.Game(["You", "Ben"], start=p), bots={"Ben": kc.bots.expert})"""


def test_review_after_a_game_and_try_a_turn_again(show):
    table = show(LOST)
    table.play("end")
    table.skip()
    table.press("Review")
    expect(table.line).to_contain_text("You could have gone out")
    expect(table.root.locator(".kc-graph circle")).to_have_count(1)
    assert violations(table.root) == small_targets(table.root) == []
    table.answered(lambda: table.press("Try this turn again"))
    table.play("S to N")
    for button, key in (("Undo", "U"), ("End turn", "E")):
        expect(table.button(button)).to_have_attribute("aria-keyshortcuts", key)
    table.answered(lambda: table.page.keyboard.press("u"))
    table.play("S to N, 9H under W, 5C on S")
    expect(table.line).to_contain_text("Well done!")
    table.press("Back to the game")
    expect(table.root.locator(".kc-result")).to_contain_text("Ben wins!")


def test_the_projector_stays_on_and_a_clicker_goes_through_the_turns(show, lab):
    table = show(
        "game = kc.Game(seed=11)\n"
        "while not game.position.is_over: game.play_turn(kc.bots.beginner)\n"
        "table = kc.Table(game)"
    )
    table.press("Projector")
    lab.page.wait_for_function("document.fullscreenElement")
    table.press("Review")
    expect(table.line).to_contain_text("Turn 31")
    assert table.root.evaluate("root => root.matches(':fullscreen')")
    lab.page.keyboard.press("PageUp")
    expect(table.line).to_contain_text("Turn 29")
    table.press("Back to the game")
    expect(table.root.locator(".kc-result")).to_be_visible()
    lab.page.evaluate("document.exitFullscreen()")
    expect(table.button("Projector")).to_have_attribute("aria-pressed", "false")
