"""The wheel in JupyterLite, by the recipe in docs/teacher/jupyterlite.md."""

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

SAVE_AND_REVIEW = """
for _ in range(2):
    table.game.save("my-game.txt")
is_saved = kc.Game.load("my-game.txt").position == table.game.position
game = kc.Game(seed=1)
game.play("draw")
game.play(kc.bots.expert(game.position.view(), None))
chances = kc.review(game, game.turns[0].seat).chances
print("Checked", len(table.game.position.hands[0]), is_saved, 0 < chances[0] < 1)
"""
STORED_PROGRESS = """async () => {
    const { contents } = jupyterapp.serviceManager;
    const [file] = (await contents.get("kcwidget-progress", { content: true })).content;
    return (await contents.get(file.path, { content: true, format: "text" })).content;
}"""


class LiteNotebook(Notebook):
    def __init__(self, page, url):
        self.page = page
        page.goto(f"{url}/lab/index.html?path=01-start.ipynb")
        self.wait_until_ready()


@pytest.mark.slow_hosts
def test_the_start_notebook(open_page, tmp_path):
    recipe = (ROOT / "docs" / "teacher" / "jupyterlite.md").read_text("utf-8")
    start = nbformat.read(ROOT / "notebooks" / "01-start.ipynb", 4)
    start.cells.insert(0, nbformat.v4.new_code_cell("\n".join(re.findall("(?m)^%pip .*", recipe))))
    (tmp_path / "notebooks").mkdir()
    nbformat.write(start, tmp_path / "notebooks" / "01-start.ipynb")
    page = open_page(height=2400, reduced_motion="reduce")
    site, port = build_lite(tmp_path, "notebooks"), free_port()
    with serve(["http.server", "--bind=127.0.0.1", str(port)], port, site) as server:
        notebook = LiteNotebook(page, server.url)
        notebook.run(0)
        notebook.run(2)
        take_lesson(TablePage(notebook.cell(2).locator(".kc-player")), kc.course()[0])

        notebook.run(4)
        table = TablePage(notebook.cell(4).locator(".kc-table"))
        table.play("draw")
        expect(table.root.locator(".kc-hand [data-card]")).to_have_count(8)
        notebook.run(4, SAVE_AND_REVIEW)
        expect(notebook.cell(4).locator(".jp-OutputArea")).to_contain_text("Checked 8 True True")

        # What the file browser has is in the browser's storage, so it outlasts the kernel.
        assert '"page": "finish"' in page.evaluate(STORED_PROGRESS)
