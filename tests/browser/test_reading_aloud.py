"""What a lesson and a table pass to the browser's speech, and when."""

import json

import pytest
from playwright.sync_api import expect
from support.access import small_targets, violations
from support.servers import class_in_process
from support.speech import FAKE, VOICES, Speech
from support.table_page import TWIST, TablePage

import kcwidget as kc

INSTRUCTION = ["Play 9 of hearts under a pile.", "Take your time."]
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("refused", "SecurityError") }})"""


@pytest.fixture
def pupil(open_page, tmp_path, twist):
    """Opens a served lesson, and returns it with its page's speech."""
    steps = [
        kc.Task("Play 9♥ **under** a pile. Take your time.", twist, "ascend", hints=["Look up."]),
        kc.Quiz("Which is red?", choices=["4♠", "Q♦"], answer="Q♦"),
    ]
    with class_in_process(tmp_path, kc.Lesson("Up", steps)) as server:

        def pupil(voices=VOICES, script="", **options):
            page = open_page(**options)
            page.add_init_script(f"({FAKE})({json.dumps(voices)}); {script}")
            page.request.post(server.link, form={"name": "Ada"}, max_redirects=0)
            page.goto(f"{server.url}/lesson")
            return TablePage(page.locator(".kc-player")), Speech(page)

        yield pupil


def switch(widget):
    return widget.root.get_by_role("switch", name="Always read aloud")


def be_refused(widget):
    widget.press(widget.card("4S"))
    widget.press(widget.slot("W"))


def test_nothing_is_read_until_the_button_is_pressed_and_it_stops_too(pupil):
    player, speech = pupil(locale="en-GB")
    expect(switch(player)).not_to_be_checked()
    player.answered(lambda: player.press("Hint"))
    assert speech.said() == []
    layout = player.root.locator(".kc-hand").bounding_box()
    player.press("Read aloud")
    assert speech.hear("Look up.") == [*INSTRUCTION, "Hint:", "Look up."]
    assert set(speech.queued("voice.name")) == {"British"}
    expect(player.button("Read aloud")).to_have_attribute("aria-pressed", "true")
    assert player.root.locator(".kc-hand").bounding_box() == layout
    player.press("Read aloud")
    speech.expect_silence()

    player.answered(lambda: player.press("Skip step"))
    player.press("Read aloud")
    choices = ["4 of spades", "Queen of diamonds"]
    assert speech.hear("red") == ["Which is red?", *choices, "Choose an answer."]
    speech.finish()


@pytest.mark.slow_hosts
def test_the_setting_reads_what_appears_and_is_remembered(pupil):
    player, speech = pupil()
    switch(player).click()
    assert speech.hear("9 of hearts")[:2] == INSTRUCTION
    be_refused(player)
    refusal = speech.hear("goes on")
    assert INSTRUCTION[0] not in refusal
    speech.finish()
    be_refused(player)
    assert speech.hear("goes on") == refusal

    player.page.reload()
    assert speech.hear("9 of hearts")[:2] == INSTRUCTION
    player.press("Start this lesson over")
    assert speech.hear("over?")[-1] == "Choose: Start over, or Keep my stars."
    player.press("Keep my stars")
    speech.expect_silence()
    player.press("Hint")
    assert speech.hear("Look up.") == ["Hint:", "Look up."]
    switch(player).click()
    speech.expect_silence()


@pytest.mark.slow_hosts
def test_on_a_phone_the_setting_is_with_the_lessons_and_needs_no_storage(pupil):
    player, speech = pupil(script=REFUSE_STORAGE, width=360, height=640)
    expect(player.button("Read aloud")).to_be_in_viewport(ratio=1)
    player.press("Lessons")
    switch(player).click()
    assert violations(player.root) == small_targets(player.root) == []
    player.press("Lessons")
    assert speech.hear("9 of hearts")[:2] == INSTRUCTION


def test_voices_that_load_late_are_waited_for(pupil):
    player, speech = pupil(voices=[])
    player.page.clock.install()
    player.page.clock.pause_at("2100-01-01")
    player.press("Read aloud")
    player.page.evaluate(
        """(voices) => {
            speechSynthesis.voices = voices;
            speechSynthesis.dispatchEvent(new Event("voiceschanged"));
        }""",
        VOICES,
    )
    player.page.clock.run_for(5000)
    assert speech.said().count(INSTRUCTION[0]) == 1


@pytest.mark.parametrize(
    ("device", "reason"),
    [
        ({"voices": [{"name": "Mónica", "lang": "es-ES"}]}, "no voice for your language"),
        ({"script": "delete window.speechSynthesis"}, "can't read aloud"),
    ],
)
@pytest.mark.slow_hosts
def test_a_device_that_cannot_read_says_so(pupil, device, reason):
    player, _ = pupil(**device)
    player.press("Read aloud")
    expect(player.root.get_by_role("alert")).to_contain_text(reason)
    assert not player.page.evaluate("window.speechSynthesis?.said.length")
    assert violations(player.root) == player.page.errors == []
    player.press("Close")
    expect(player.root.get_by_role("alert")).to_have_count(0)


@pytest.mark.slow_hosts
def test_a_voice_that_fails_says_so(pupil):
    player, speech = pupil()
    player.press("Read aloud")
    speech.finish("error", "network")
    expect(player.root.get_by_role("alert")).to_contain_text("didn't work")


@pytest.mark.slow_hosts
def test_a_step_left_in_english_is_marked_and_read_as_english(open_page, tmp_path, monkeypatch):
    (tmp_path / "nl.po").write_text('msgid "Press **Next** to go on."\nmsgstr "Ga verder."\n')
    monkeypatch.setenv("KCWIDGET_LANGUAGES", str(tmp_path))
    page = open_page(locale="nl")
    voices = [*VOICES, {"name": "Xander", "lang": "nl-NL"}]
    page.add_init_script(f"({FAKE})({json.dumps(voices)})")
    with class_in_process(tmp_path, kc.course()[0]) as server:
        page.request.post(server.link, form={"name": "Ada"}, max_redirects=0)
        page.goto(f"{server.url}/lesson")
        expect(page.locator(".kc-instruction div.kc-prose")).to_have_attribute("lang", "en")
        page.get_by_role("button", name="Read aloud").click()
        speech = Speech(page)
        speech.hear("Ga verder.")
        *instruction, status = speech.queued("voice.name")
        assert (set(instruction), status) == ({"American"}, "Xander")


@pytest.fixture
def speech(lab):
    lab.page.evaluate(FAKE, VOICES)
    yield Speech(lab.page)
    lab.page.evaluate("localStorage.removeItem('kcwidget:read-aloud')")


@pytest.mark.slow_hosts
def test_in_a_notebook_only_the_widget_in_use_reads(speech, show, lab):
    table = show(f"table = kc.Table({TWIST})")
    table.press("Options")
    switch(table).click()
    assert violations(table.root) == []
    table.press("Done")
    speech.finish()
    for _ in range(2):
        be_refused(table)
        assert speech.hear("goes on")[0].startswith("4 of spades")
        speech.finish()

    said = speech.said()
    lab.run(1, "kc.Lesson('Up', [kc.Show('Look here.')])")
    player = TablePage(lab.cell(1).locator(".kc-player"))
    expect(switch(player)).to_be_checked()
    lab.value("table.game.play('S to N') and None")
    table.expect_pile("S", "")
    table.skip()
    assert speech.said() == said

    table.press("Read aloud")
    expect(table.button("Read aloud")).to_have_attribute("aria-pressed", "true")
    player.press("Read aloud")
    assert speech.hear("Look here.") == ["Look here.", "Press Next to go on."]
    expect(table.button("Read aloud")).to_have_attribute("aria-pressed", "false")
    lab.run(1, "pass")
    speech.expect_silence()
