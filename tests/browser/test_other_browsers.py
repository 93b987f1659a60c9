"""A served lesson in the two engines that aren't Chromium's."""

import os
from contextlib import ExitStack

import pytest
from support.browsing import NoBrowser
from support.other_browsers import firefox, webkit
from support.servers import class_server

import kcwidget as kc

pytestmark = pytest.mark.slow_hosts


@pytest.fixture(params=[firefox, webkit])
def other(request, tmp_path, tmp_path_factory):
    with ExitStack() as stack:
        try:
            browser = stack.enter_context(request.param(tmp_path_factory.mktemp("home")))
        except NoBrowser as reason:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(reason))
        yield browser
        (tmp_path / "last.png").write_bytes(browser.screenshot())  # to look at after a failure


def play(browser, source, move):
    browser.click(source)
    browser.click(f'[data-move="{move}"]')


def test_a_pupil_joins_and_solves_a_step_across_a_restart(other, tmp_path, twist):
    lesson = kc.Lesson("Upward", [kc.Task("Get rid of two.", twist, "shed 2")])
    lesson.save(tmp_path / "up.toml")
    with class_server(tmp_path, "up.toml") as server:
        other.goto(server.link)
        other.click("#name")
        other.type("ada")
        other.click("form button")
        play(other, '[data-slot="S"]', "S to N")
        other.find(".kc-vacancy")
        server.process.kill()
        other.find('#connection[data-connection="lost"]')
        play(other, '[data-card="9H"]', "9H under W")

    with class_server(tmp_path, "up.toml", port=server.port):
        other.find('[data-slot="W"] [data-card="9H"]')
        play(other, '[data-card="4S"]', "4S on S")
        other.find('.kc-status[data-tone="good"]')
        other.settle()
        bottom = 'document.querySelector(".kc-root").getBoundingClientRect().bottom'
        assert other.evaluate(bottom) == pytest.approx(other.evaluate("innerHeight"), abs=1)
    assert kc.Progress(tmp_path / "results", "ada").states(lesson) == ["solved"]
