"""Use a widget by keyboard alone."""

import pytest
from playwright.sync_api import expect


def press_by_keyboard(table):
    """From now on, reach each control with Tab and press it with Enter."""

    def press(locator):
        locator = table.button(locator) if isinstance(locator, str) else locator
        expect(locator).to_be_visible()
        way = """(goal) => {
            const now = document.activeElement;
            if (!goal.closest(".kc-root").contains(now)) return "lost";
            if (now === goal) return "Enter";
            const ahead = now.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
            return ahead ? "Tab" : "Shift+Tab";
        }"""
        for _ in range(40):
            key = locator.evaluate(way)
            assert key != "lost"
            table.page.keyboard.press(key)
            if key == "Enter":
                return
        pytest.fail("Tab never got there")

    table.press = press
    table.skip = lambda: table.page.keyboard.press("Escape")
