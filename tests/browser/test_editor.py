"""Setting up a position in JupyterLab."""

import re

import pytest
from playwright.sync_api import expect
from support.access import small_targets, violations
from support.table_page import TWIST

pytestmark = pytest.mark.slow_hosts


@pytest.fixture
def edit(show):
    return lambda start="", **options: show(f"table = kc.Editor({start})", ".kc-editor", **options)


def chip(editor, card):
    return editor.root.locator(f'[data-chip="{card}"]')


def fill(editor, place, cards):
    editor.press(editor.slot(place))
    for card in cards.split():
        editor.press(chip(editor, card))


def expect_code(editor, arguments):
    expect(editor.root.get_by_role("textbox")).to_have_value(f"kc.position({arguments})")


@pytest.mark.parametrize("act", ["click", "tap"])
def test_set_up_play_and_come_back(edit, lab, act):
    editor = edit(act=act)
    fill(editor, "W", "7H 8C")
    fill(editor, "hand 1", "9H 4S")
    editor.press(editor.slot("S"))
    editor.press("Vacancy")
    expect_code(editor, 'south="", west="8C 7H", hand="9H 4S"')
    editor.press("Play from here")
    expect(editor.root.locator(".kc-table")).to_be_visible()
    editor.play("9H under W")
    editor.expect_pile("W", "9H 8C 7H")
    editor.press("Back to the editor")
    editor.expect_pile("W", "8C 7H")
    assert lab.value("table.position.piles['W']") == ["8C", "7H"]


def test_a_mistake_is_marked_until_the_card_is_taken_back(edit):
    editor = edit()
    fill(editor, "W", "8C 7S")
    expect(editor.line).to_contain_text("7♠ can't follow 8♣, both are black")
    expect(editor.slot("W")).to_have_attribute("data-mark", "wrong")
    expect(editor.button("Play from here")).to_be_disabled()
    assert violations(editor.root) == []
    editor.card("7S").click()
    expect_code(editor, 'west="8C"')
    chip(editor, "7H").dblclick()
    expect_code(editor, 'west="8C 7H"')


def test_dragging_in_across_and_out(edit):
    editor = edit()
    editor.drag(chip(editor, "KD"), editor.slot("SE"))
    expect_code(editor, 'southeast="KD"')
    editor.drag(editor.card("KD"), editor.slot("hand 1"))
    expect_code(editor, 'hand="KD"')
    editor.drag(editor.card("KD"), chip(editor, "5S"))
    expect_code(editor, "")
    editor.drag(chip(editor, "KD"), editor.line)
    expect(editor.root.locator("[data-dragged]")).to_have_count(0)


def test_a_finger_drags_without_scrolling_the_page(edit):
    editor = edit()
    editor.root.scroll_into_view_if_needed()
    before = editor.root.bounding_box()
    (x, y), (to_x, to_y) = editor.center(chip(editor, "AS")), editor.center(editor.slot("E"))
    path = [{"x": x + (to_x - x) * i / 5, "y": y + (to_y - y) * i / 5} for i in range(6)]
    touches = [("touchStart", path[:1]), *(("touchMove", [p]) for p in path[1:]), ("touchEnd", [])]
    browser = editor.page.context.new_cdp_session(editor.page)
    for kind, points in touches:
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_code(editor, 'east="AS"')
    assert editor.root.bounding_box() == before


def test_by_keyboard_alone(edit, lab):
    editor = edit()

    def keys(names):
        for name in names.split():
            editor.page.keyboard.press(name)

    editor.slot("N").focus()
    keys("ArrowLeft Enter Enter ArrowDown ArrowRight Space x d d")
    expect_code(editor, 'northwest="KS QH"')
    expect(chip(editor, "QH")).to_be_focused()
    keys("Escape Delete")
    expect_code(editor, "")
    keys("Control+z")
    expect_code(editor, 'northwest="KS QH"')
    keys("Enter Tab Tab Tab Enter")
    expect(editor.root.locator(".kc-table")).to_be_focused()
    keys("x d d")
    assert lab.cell_count() == 3


def test_settings_and_house_rules(edit):
    editor = edit()
    editor.root.get_by_label("Number of players").select_option("3 players")
    editor.root.get_by_label("Whose turn").select_option("Player 3's turn")
    editor.root.get_by_label("Stage of the turn").select_option("Yet to draw")
    editor.press("House rules")
    editor.root.get_by_text("The twist").click()
    editor.press("Done")
    expect_code(editor, 'players=3, seat=2, phase="draw", rules="ascending=no"')


def test_copying_and_selecting_when_the_clipboard_is_refused(edit):
    editor = edit()
    editor.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    editor.press("Copy code")
    expect(editor.root).to_contain_text("Copied.")
    assert editor.page.evaluate("navigator.clipboard.readText()") == "kc.position()"
    editor.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    editor.press("Copy code")
    box = editor.root.get_by_role("textbox")
    expect(box).to_be_focused()
    assert box.evaluate("e => e.selectionEnd - e.selectionStart") == len("kc.position()")


@pytest.mark.parametrize("start", [TWIST, "kc.Game(6, seed=1).position"], ids=["two", "six"])
def test_it_fits_and_is_accessible_at_every_width(edit, start):
    editor = edit(start)
    for width in (850, 620, 360):
        editor.root.evaluate(
            "(e, width) => { e.closest('.kc-host').style.width = width + 'px' }", width
        )
        editor.settle()
        assert editor.root.evaluate("e => e.scrollWidth <= e.clientWidth")
        assert width < 850 or editor.root.bounding_box()["height"] <= 680
        assert small_targets(editor.root) == violations(editor.root) == []


def test_a_played_line_becomes_a_step(edit):
    editor = edit('kc.position(west="8C 7H", south="", hand="9H 4S QD")')
    editor.press("Play from here")
    editor.play("9H under W")
    editor.press("Make a step")
    dialog = editor.root.get_by_role("dialog", name="Make a step")
    step = dialog.get_by_role("textbox", name="Paste this")
    expect(editor.button("Copy step")).to_be_disabled()
    dialog.get_by_label("Instruction").press_sequentially("Dig under.")
    expect(step).to_have_value(re.compile('"Dig under."\n.*goal = "shed 1 and ascend"', re.S))
    assert violations(editor.root) == []
    dialog.get_by_label("Goal").fill("go out")
    expect(step).to_have_attribute("placeholder", re.compile("don't reach the goal"))
    dialog.get_by_label("Kind").select_option("show")
    expect(step).to_have_value(re.compile('type = "show".*moves = "9H under W"', re.S))
    step.press("Escape")
    expect(editor.button("Make a step")).to_be_focused()


def test_a_step_can_be_made_on_the_projector(edit, lab):
    editor = edit(TWIST)
    editor.press("Play from here")
    editor.press("Projector")
    lab.page.wait_for_function("document.fullscreenElement")
    editor.press("Make a step")
    expect(editor.root.locator(":fullscreen").get_by_role("dialog")).to_be_focused()
    lab.page.keyboard.press("Escape")
    editor.press("Projector")
    lab.page.wait_for_function("!document.fullscreenElement")
