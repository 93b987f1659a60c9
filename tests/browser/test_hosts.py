"""The same turn in each host."""

import textwrap

import pytest
from playwright.sync_api import expect
from support.browsing import Notebook, write_notebook
from support.servers import free_port, serve
from support.table_page import TWIST, TablePage

SOURCE = f"import kcwidget as kc\nkc.Table({TWIST})"


def play_a_turn(page):
    table = TablePage(page.locator(".kc-table"))
    table.drag(table.card("AH"), table.slot("N"))
    table.expect_pile("N", "5D 4C 3H 2C AH")
    table.play("9H under W")
    table.card("10S").press("Enter")
    page.keyboard.press("Enter")
    table.expect_pile("W", "10S 9H 8C 7H 6C")
    assert table.card("10S").locator("use").first.evaluate("use => use.getBBox().width") > 50
    expect(page.locator(".kc-still")).to_be_hidden()
    return table


@pytest.mark.parametrize("app", ["lab", "notebook"])
def test_jupyter_keeps_its_shortcuts_out_of_the_table(open_page, server, app):
    notebook = Notebook(open_page(), server, [SOURCE, "pass"], app=app)
    notebook.run(0)
    table = play_a_turn(notebook.page)
    notebook.page.keyboard.type("xddab")
    # The focused card leaves the page when it is dragged to a pile.
    table.drag(table.card("4S"), table.slot("S"))
    table.expect_pile("S", "4S")
    notebook.page.keyboard.type("xddab")
    assert notebook.cell_count() == 2
    expect(notebook.page.locator(".kc-table:focus-within")).to_have_count(1)
    notebook.shut_down()


def test_voila(open_page, tmp_path):
    write_notebook(tmp_path / "table.ipynb", [SOURCE])
    port = free_port()
    arguments = ["voila", "table.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    with serve(arguments, port, tmp_path) as server:
        page = open_page()
        page.goto(server.url)
        play_a_turn(page)
        page.outside[:] = [url for url in page.outside if "fontawesome" not in url]  # Voilà's own


def test_marimo(open_page, tmp_path, monkeypatch):
    monkeypatch.setenv("MARIMO_SKIP_UPDATE_CHECK", "1")
    cell = textwrap.indent(SOURCE, "    ")
    app = f"import marimo\napp = marimo.App()\n@app.cell\ndef _():\n{cell}\n    return\n"
    (tmp_path / "table.py").write_text(app)
    port = free_port()
    arguments = ["marimo", "run", "table.py", "--headless", "--host=127.0.0.1", f"--port={port}"]
    with serve(arguments, port, tmp_path) as server:
        page = open_page()
        page.goto(server.url)
        play_a_turn(page)
