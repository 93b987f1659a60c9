"""The wheel in JupyterLite, by the recipe in docs/jupyterlite.md."""

import re

import nbformat
import pytest
from playwright.sync_api import expect
from support import ROOT
from support.browsing import Notebook
from support.lite import build_lite
from support.player_page import take_lesson
from support.servers import free_port, serve
from support.table_page import TablePage

import kcwidget as kc


class LiteNotebook(Notebook):
    def __init__(self, page, url):
        self.page = page
        page.goto(f"{url}/lab/index.html?path=01-start.ipynb")
        self.wait_until_ready()


def open_start(page, url):
    notebook = LiteNotebook(page, url)
    notebook.run(0)
    notebook.run(2)
    return notebook, TablePage(notebook.cell(2).locator(".kc-player"))


@pytest.mark.slow_hosts
def test_the_start_notebook(open_page, tmp_path):
    recipe = (ROOT / "docs" / "jupyterlite.md").read_text("utf-8")
    start = nbformat.read(ROOT / "notebooks" / "01-start.ipynb", 4)
    start.cells.insert(0, nbformat.v4.new_code_cell("\n".join(re.findall("(?m)^%pip .*", recipe))))
    (tmp_path / "notebooks").mkdir()
    nbformat.write(start, tmp_path / "notebooks" / "01-start.ipynb")
    page = open_page(height=2400, reduced_motion="reduce")
    page.set_default_timeout(90_000)
    site, port = build_lite(tmp_path, "notebooks"), free_port()
    with serve(["http.server", "--bind=127.0.0.1", str(port)], port, site) as server:
        notebook, player = open_start(page, server.url)
        page.screenshot(path="/tmp/lms-lite.png")
        take_lesson(player, kc.course()[0])
        player.answered(lambda: player.press("Next lesson"))

        notebook.run(4)
        table = TablePage(notebook.cell(4).locator(".kc-table"))
        table.play("draw")
        assert notebook.value("len(table.game.position.hands[0])") == 8
        notebook.run(4, "game = kc.Game(seed=1)\ntable = kc.Table(game, bots={1: 'expert'})\ntable")
        table.play("draw, end")
        page.screenshot(path="/tmp/lms-lite2.png")
        assert notebook.value("[turn.seat for turn in game.turns]")[:2] == [0, 1]
        twice = "[game.save('my-game.txt') for _ in 'ab'] and kc.Game.load('my-game.txt').position"
        assert notebook.value(f"({twice}) == game.position")
        expect(page.locator(".jp-RenderedText[data-mime-type$=stderr]")).to_have_count(0)

        notebook.save()
        _, player = open_start(page, server.url)  # with a new kernel
        expect(player.root).to_contain_text(kc.course()[1].title)
