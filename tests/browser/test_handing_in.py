"""The teacher adds handed-in files, in a notebook and on the served page."""

import pytest
from playwright.sync_api import expect
from support.access import small_targets, violations
from support.made_up_class import write_pupil
from support.servers import class_in_process

import kcwidget as kc

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def inbox(tmp_path):
    """As an LMS gives it: a folder for each pupil."""
    for number, name in enumerate(["Ada", "Ben", MARKUP]):
        (folder := tmp_path / "inbox" / str(number)).mkdir(parents=True)
        write_pupil(folder, name, [kc.course()[7]])
    (tmp_path / "inbox" / "<b>film.mp4").write_bytes(bytes(7_000_000))
    return tmp_path / "inbox"


def drop(root, path):
    box, browser = root.bounding_box(), root.page.context.new_cdp_session(root.page)
    carried = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    at = {"x": box["x"] + 150, "y": box["y"] + 150, "data": carried}
    for kind in ("dragEnter", "dragOver"):
        browser.send("Input.dispatchDragEvent", {"type": kind, **at})
    expect(root).to_have_attribute("data-dropping", "Drop handed-in files to mark them")
    browser.send("Input.dispatchDragEvent", {"type": "drop", **at})


def add_twice(root, inbox):
    drop(root, inbox)
    receipts = root.get_by_role("dialog", name="Handed-in files")
    expect(receipts).to_contain_text("Taken: 3. Nothing new: 0. Not counted: 1.")
    expect(receipts.get_by_role("listitem").first).to_contain_text("too large.<b>film.mp4")
    assert violations(root) == small_targets(root) == []
    receipts.get_by_role("button", name="Close").click()
    expect(root.get_by_role("rowheader")).to_contain_text([MARKUP, "Ada", "Ben"])

    root.get_by_role("button", name="Hide names").click()
    expect(root).not_to_contain_text("Ada")
    with root.page.expect_file_chooser() as chooser:
        root.get_by_role("button", name="Add files").click()
    chooser.value.set_files(list(inbox.rglob("*.jsonl")))
    expect(receipts).to_contain_text("Taken: 0. Nothing new: 3. Not counted: 0.")
    assert "ada" not in receipts.inner_text().lower()


@pytest.mark.slow_hosts
def test_in_a_notebook(show, inbox, tmp_path):
    report = f"kc.ClassReport(8, {str(tmp_path / 'results')!r})"
    add_twice(show(f"table = {report}._display_()", ".kc-class").root, inbox)


def test_on_the_teacher_s_page(open_page, inbox, tmp_path):
    with class_in_process(tmp_path, "8") as server:
        page = open_page()
        page.goto(server.teacher_link)
        add_twice(page.locator(".kc-class"), inbox)
        assert page.errors == []
