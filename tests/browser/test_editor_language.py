"""The position editor in another language."""

import pytest
from playwright.sync_api import expect
from support.pseudo import PSEUDO, clipped, english_on, pseudo

pytestmark = pytest.mark.slow_hosts


@pytest.fixture
def editor(show, pseudo_kernel):
    return show(
        "import ipywidgets\n"
        f"editor = kc.Editor(language={PSEUDO!r})\n"
        "table = ipywidgets.VBox([editor], layout={'width': '360px'})",
        ".kc-editor",
    )


def test_it_shows_no_english_and_clips_nothing(editor):
    def check():
        assert english_on(editor.root) == []
        assert clipped(editor.root) == []

    def press(label):
        editor.press(pseudo(label))

    check()
    for place, cards in {"W": "8C 7S", "NE": "4D", "stock": "2C 3C", "hand 1": "9H"}.items():
        editor.press(editor.slot(place))
        for card in cards.split():
            editor.press(editor.root.locator(f'[data-chip="{card}"]'))
            expect(editor.card(card)).to_be_visible()
        check()
    editor.answered(lambda: press("Clear"))
    editor.press(editor.slot("S"))
    editor.answered(lambda: press("Vacancy"))
    check()
    press("House rules")
    check()
    press("Done")
    editor.answered(lambda: press("Play from here"))
    check()
    press("Make a step")
    expect(editor.root.get_by_placeholder(pseudo("Write the instruction"))).to_be_visible()
    check()
