"""The language switch of a served or published page."""

from playwright.sync_api import expect

from .pseudo import clipped, english_on

# Notes the page's text at each change, from before its first script.
WATCH_TEXT = """window.seen = new Set();
    new MutationObserver(() => {
        for (const part of document.querySelectorAll("header, #notices, main"))
            seen.add(part.innerText);
    }).observe(document, {subtree: true, childList: true, characterData: true})"""


def expect_language(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator(".language select").last).to_have_value(language)


def switch(page, language):
    """With the dialog's switch, if one is open."""
    page.locator(".language select").last.select_option(language)
    expect_language(page, language)


def expect_translated(locator, *allowed):
    english, cut = english_on(locator, allowed), clipped(locator)
    assert not english and not cut, (english, cut)


def expect_easy_to_press(locator):
    box = locator.bounding_box()
    assert min(box["width"], box["height"]) >= 44
    for part in (0.05, 0.5, 0.95):
        locator.click(trial=True, position={"x": box["width"] / 2, "y": box["height"] * part})
