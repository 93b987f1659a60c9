"""The `pycon` blocks of each page run in order as one doctest, and its links lead somewhere."""

import doctest
import re
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from support import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]

every_page = pytest.mark.parametrize(
    "page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix()
)


def examples_only(text):
    """Blank all else, fences included, so that failures still give the page's line numbers."""
    lines, inside = [], False
    for line in text.splitlines():
        is_fence = line.lstrip().startswith("```")
        if is_fence:
            inside = line.strip() == "```pycon"
        lines.append(line if inside and not is_fence else "")
    return "\n".join(lines)


@every_page
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8")
    test = doctest.DocTestParser().get_doctest(examples_only(text), {}, page.name, str(page), 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    report = []
    results = runner.run(test, out=report.append)
    assert not results.failed, "".join(report)
    assert results.attempted == len(re.findall(r"(?m)^ *>>> ", text)), "a block isn't `pycon`"


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """The ids that GitHub gives the headings."""
    headings = (text for start, text in pairwise(tokens(page)) if start.type == "heading_open")
    return [re.sub(r"[^\w -]", "", text.content.lower()).replace(" ", "-") for text in headings]


def links(page):
    """The file and anchor of each relative link and picture."""
    for block in tokens(page):
        for token in block.children or ():
            if address := token.attrs.get("href") or token.attrs.get("src"):
                url = urlsplit(unquote(address))
                if not url.scheme:
                    yield (page.parent / url.path).resolve() if url.path else page, url.fragment


@every_page
def test_links(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_leads_to_the_index_and_that_to_every_page():
    readme, index = ROOT / "README.md", DOCS / "README.md"
    assert index in dict(links(readme))
    assert set(PAGES) - {index} - set(dict(links(index))) == set()


def test_every_picture_is_shown():
    shown = {target for page in PAGES for target, _ in links(page)}
    assert set((DOCS / "images").iterdir()) - shown == set()
