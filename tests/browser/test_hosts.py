"""The same use of every widget in each host."""

import textwrap

import pytest
from playwright.sync_api import expect
from support.browsing import Notebook, write_notebook
from support.servers import free_port, serve
from support.table_page import TWIST, TablePage

pytestmark = pytest.mark.slow_hosts


def cells(folder):
    """A table, an editor, a lesson, and a class board that follows the lesson."""
    results = repr(str(folder / "results"))
    return [
        f"import kcwidget as kc\np = {TWIST}\nkc.Table(p)",
        "kc.Editor()",
        f"lesson = kc.Lesson('Up', [kc.Task('Ascend.', p, 'ascend')])\n"
        f"kc.learn(lesson, learner='Ada', folder={results})",
        f"kc.ClassReport(lesson, {results})",
    ]


def expect_to_start_at_the_top(page):
    expect(page.locator(".kc-host")).to_have_count(4, timeout=60_000)
    table = TablePage(page.locator(".kc-table"))
    table.settle()
    expect(table.root).to_be_in_viewport(ratio=1)


def play_a_turn(page):
    table = TablePage(page.locator(".kc-table").first)
    table.drag(table.card("AH"), table.slot("N"))
    table.expect_pile("N", "5D 4C 3H 2C AH")
    table.play("9H under W")
    table.card("10S").press("Enter")
    page.keyboard.press("Enter")
    table.expect_pile("W", "10S 9H 8C 7H 6C")
    assert table.card("10S").locator("use").first.evaluate("use => use.getBBox().width") > 50
    expect(page.locator(".kc-still:visible")).to_have_count(0)
    return table


def use_the_others(page):
    editor = TablePage(page.locator(".kc-editor"))
    editor.press(editor.slot("W"))
    editor.press(editor.root.locator('[data-chip="8C"]'))
    expect(editor.root.get_by_role("textbox")).to_have_value('kc.position(west="8C")')
    TablePage(page.locator(".kc-player")).play("S to N, 9H under W")
    board = TablePage(page.locator(".kc-class"))
    board.root.scroll_into_view_if_needed()  # it looks for news only while it is on screen
    board.press("Ada, step 1: solved")
    expect(board.root.locator('.kc-attempts [data-card="9H"]')).to_be_visible()


@pytest.mark.parametrize("app", ["lab", "notebook"])
def test_jupyter_which_keeps_its_shortcuts_out(open_page, server, tmp_path, app):
    notebook = Notebook(open_page(), server, cells(tmp_path), app=app)
    notebook.run(0)
    table = play_a_turn(notebook.page)
    notebook.page.keyboard.type("xddab")
    # The focused card leaves the page when it is dragged to a pile.
    table.drag(table.card("4S"), table.slot("S"))
    table.expect_pile("S", "4S")
    notebook.page.keyboard.type("xddab")
    expect(notebook.page.locator(".kc-table:focus-within")).to_have_count(1)
    for index in (1, 2, 3):
        notebook.run(index)
    use_the_others(notebook.page)
    notebook.page.keyboard.type("xddab")
    assert notebook.cell_count() == 4
    notebook.shut_down()


def test_voila(open_page, tmp_path):
    write_notebook(tmp_path / "all.ipynb", cells(tmp_path))
    port = free_port()
    arguments = ["voila", "all.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    with serve(arguments, port, tmp_path) as server:
        page = open_page()
        lost = page.get_by_text("model not found")
        for _ in range(4):  # in a busy browser, ipywidgets now and then gives up on a widget
            page.goto(server.url)
            expect(page.locator(".kc-host").or_(lost)).to_have_count(4, timeout=60_000)
            if not lost.count():
                break
        expect_to_start_at_the_top(page)
        play_a_turn(page)
        use_the_others(page)
        page.outside[:] = [url for url in page.outside if "fontawesome" not in url]  # Voilà's own


def test_marimo(open_page, tmp_path, monkeypatch):
    monkeypatch.setenv("MARIMO_SERVER_SKIP_UPDATE_CHECK", "1")
    _, *others = cells(tmp_path)
    first = (
        f"import kcwidget as kc, marimo as mo\np = {TWIST}\ntable = mo.ui.anywidget(kc.Table(p))"
    )
    follower = "mo.md(f'Step {table.step}, holding {table.selected}.')"
    app = "import marimo\napp = marimo.App()\n" + "".join(
        f"@app.cell\ndef _():\n{textwrap.indent(cell, '    ')}\n    return\n"
        for cell in (first, "table", *others, follower)
    )
    (tmp_path / "all.py").write_text(app)
    port = free_port()
    arguments = ["marimo", "run", "all.py", "--headless", "--host=127.0.0.1", f"--port={port}"]
    with serve(arguments, port, tmp_path) as server:
        page = open_page()
        page.goto(server.url)
        expect_to_start_at_the_top(page)
        table = play_a_turn(page)
        expect(page.get_by_text("Step 3, holding None.")).to_be_attached()
        table.press(table.card("4S"))
        expect(page.get_by_text("Step 3, holding 4S.")).to_be_attached()
        use_the_others(page)


def test_each_cell_that_is_run_brings_its_table_into_view(lab):
    for index in (0, 1):
        lab.run(index, "pass")
    for index in (0, 1):
        lab.cell(index).locator(".cm-content").click()
        lab.run(index, "kc.Table()")
        expect(lab.cell(index).locator(".kc-table")).to_be_in_viewport(ratio=0.99)
