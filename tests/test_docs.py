"""The manual: its links lead somewhere, the README lists its pages, and its Python examples run."""

import re
from pathlib import Path

import pytest

import clew
from tests import needs
from tests.examples import code_blocks, run_examples

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = {page: page.read_text(encoding="utf-8") for page in (README, ROOT / "CONTRIBUTING.md", *MANUAL)}
#: The protocol's example needs a server, and is run with the server's tests.
PYTHON_PAGES = [
    page
    for page in MANUAL
    if page.name != "protocol.md" and {"python", "pycon"} & dict(code_blocks(PAGES[page])).keys()
]


def prose(page):
    return re.sub(r"^```.*?^```", "", PAGES[page], flags=re.DOTALL | re.MULTILINE)


def links(page):
    """The file and the anchor of each relative link."""
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """Each heading, as GitHub spells it in a link."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading_that_exist():
    broken = [
        (page.name, file.name, anchor)
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert set(MANUAL) - {file for file, _ in links(README)} == set()


@pytest.mark.parametrize("page", PYTHON_PAGES, ids=lambda page: page.name)
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    if page.name == "environments.md":
        needs.pettingzoo()
    monkeypatch.chdir(tmp_path)
    run_examples(PAGES[page])


@pytest.mark.parametrize("module", [clew, clew.lab, clew.riddles])
def test_every_public_name_is_there_and_is_documented(module):
    spans = " ".join(span for page in PYTHON_PAGES for span in re.findall(r"`[^`\n]+`", prose(page)))
    for name in module.__all__:
        assert getattr(module, name).__doc__
        assert re.search(rf"\b{name}\b", spans), name
