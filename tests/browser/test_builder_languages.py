"""The lesson builder in other languages, and translating a lesson in it."""

import pytest
from playwright.sync_api import expect
from support import DATA
from support.access import violations
from support.pseudo import PSEUDO, clipped, english_on, pseudo

import kcwidget as kc
from kcwidget.locale.catalog import language_name, languages

pytestmark = pytest.mark.slow_hosts

SAMPLE = DATA / "lesson-v3.toml"


def test_a_lesson_is_translated_tried_and_saved(show, tmp_path):
    builder = show(f"table = kc.Editor(kc.Lesson.load({str(SAMPLE)!r}))", ".kc-builder")
    root, press = builder.root, builder.press
    root.get_by_label("Translate into").select_option("es")
    root.get_by_role("button", name="Play 7♥.").click()
    hint = root.get_by_label("Hint 2", exact=True)
    hint.press_sequentially("Mira al este.")
    press("Undo")
    expect(hint).to_have_value("")
    hint.press_sequentially("Mira al oeste.")
    assert violations(root) == []
    press("Try it")
    expect(root.locator(".kc-player [lang=es]").first).to_contain_text("Juega")
    press("Back to editing")
    with builder.page.expect_download() as saving:
        press("Save")
    saving.value.save_as(tmp_path / "a.toml")
    task = kc.Lesson.load(tmp_path / "a.toml").steps[1]
    assert task.translations["es"]["hints"] == ["Busca un 8.", "Mira al oeste."]


def test_the_builder_shows_no_english_and_clips_nothing(show, pseudo_kernel):
    cards = "kc.position(west='8C', hand='7H 6S')"
    steps = f"""[
        kc.Show("1", {cards}, "7H on W"),
        kc.Task("2", {cards}, "shed 2", hints="1", solution="7H 6S on W", reminder="1", paper="1"),
        kc.Quiz("3", choices=["1", "2"], answer="1", feedback={{"2": "1"}}),
        kc.Quiz("4", {cards}, fits="on W", feedback={{"6S": "1"}}),
        kc.CoachedGame("5"),
        kc.Puzzle("runs"),
    ]"""
    builder = show(
        f"table = kc.Editor(kc.Lesson('1', {steps}), language='{PSEUDO}')", ".kc-builder"
    )
    root = builder.root
    root.evaluate("e => { e.parentElement.style.width = '360px' }")
    allowed = [*map(language_name, languages()), "7H on N, S to W", "7H, west, stock", "on W"]

    def check():
        builder.settle()
        root.locator("details").evaluate_all("all => all.forEach((e) => { e.open = true })")
        assert english_on(root, allowed) == []
        assert root.locator(".kc-root").evaluate("e => e.scrollWidth <= e.clientWidth")
        labels = root.locator("bdi").all_inner_texts()  # which end in an ellipsis
        assert [text for text in clipped(root) if text not in labels] == []

    for into in ("", "es"):
        root.get_by_label(pseudo("Translate into")).select_option(into)
        for row in root.locator(".kc-step-list li button").all():
            row.click()
            expect(row).to_have_attribute("aria-current", "true")
            check()
    builder.press(pseudo("Add a task"))
    expect(root).to_contain_text(pseudo("Write the words that the learner reads."))
    check()
