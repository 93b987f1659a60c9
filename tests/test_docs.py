"""The `pycon` blocks of each page run in order as one doctest, and its links lead somewhere."""

import doctest
import re

import pytest
from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples_only(text):
    """Blank all else, fences included, so that failures still give the page's line numbers."""
    lines, inside = [], False
    for line in text.splitlines():
        is_fence = line.lstrip().startswith("```")
        if is_fence:
            inside = line.strip() == "```pycon"
        lines.append(line if inside and not is_fence else "")
    return "\n".join(lines)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8")
    test = doctest.DocTestParser().get_doctest(examples_only(text), {}, page.name, str(page), 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    report = []
    results = runner.run(test, out=report.append)
    assert not results.failed, "".join(report)
    assert results.attempted == len(re.findall(r"(?m)^ *>>> ", text)), "a block isn't `pycon`"


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, anchor in re.findall(r"\]\(([^):#\s]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
