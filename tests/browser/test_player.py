"""The player's access, and lessons written in a cell."""

import pytest
from playwright.sync_api import expect
from support.access import small_targets, violations
from support.keyboard import press_by_keyboard
from support.player_page import take_lesson
from support.table_page import TWIST

import kcwidget as kc

pytestmark = pytest.mark.slow_hosts


LESSON = f"""p = {TWIST}
table = kc.Lesson("<i>Up</i>", [
    kc.Show("A **vacancy** <script>", p, "S to N"),
    kc.Task("Play 9♥ under a pile.", p, "ascend"),
    kc.Quiz("Which fit?", p.after("S to N"), fits="under W"),
    kc.Quiz("Is it fun?", choices=["Yes", "No"], answer="Yes"),
])"""


def lesson():
    names = {"kc": kc}
    exec(LESSON, names)
    return names["table"]


@pytest.mark.parametrize("way", ["keyboard", "tap"])
def test_a_lesson_by_keyboard_or_touch_alone(show, way):
    player = show(LESSON, ".kc-player", act="tap")
    expect(player.root.locator(".kc-instruction .kc-prose")).to_have_text("A vacancy <script>")
    if way == "keyboard":
        player.root.focus()
        press_by_keyboard(player)
    take_lesson(player, lesson())
    expect(player.root.get_by_role("status")).to_contain_text("3 of 3 solved without help")


@pytest.mark.parametrize("width", [340, 848])
def test_every_screen_passes_axe_and_is_easy_to_touch(show, width):
    player = show(f"{LESSON}._display_()\ntable.layout.width = '{width}px'", ".kc-player")
    for button in ["Skip step"] * 4 + ["Lessons", "Vacancy", "Hint"]:
        assert violations(player.root) == small_targets(player.root) == []
        assert width < 700 or player.root.bounding_box()["height"] <= 680
        player.answered(lambda button=button: player.press(button))


def test_a_clicker_s_start_key_reloads_nothing_on_the_projector(show, lab):
    player = show(LESSON, ".kc-player")
    reloads = """root => root.dispatchEvent(
        new KeyboardEvent("keydown", {key: "F5", bubbles: true, cancelable: true}))"""
    assert player.root.evaluate(reloads)
    player.press("Projector")
    lab.page.wait_for_function("document.fullscreenElement")
    player.settle()
    assert not player.root.evaluate(reloads)
    player.press("Projector")
    lab.page.wait_for_function("!document.fullscreenElement")
