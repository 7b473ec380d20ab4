"""Holds the README and docs/ to the program."""

import re
from urllib.parse import unquote

import pytest

from harness import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
FLAG = r"(?<![\w-])--[a-z][a-z-]*"
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def prose(page):
    return FENCE.sub("", page.read_text())


def anchors(page):
    """The names that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def manual():
    """The sections of docs/commands.md, by heading."""
    parts = re.split(r"^## (.*)\n", prose(ROOT / "docs/commands.md"), flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2]))


def documented_flags(section):
    """The flags in the first column of a section's tables, and the deck flags if it links to those."""
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    flags = set(re.findall(FLAG, " ".join(cells)))
    return flags | documented_flags(manual()["Deck flags"]) if "(#deck-flags)" in section else flags


@pytest.fixture
def helps(shop):
    """The help of each command, by name."""
    listing = shop.run("--help").stdout.lower().split("subcommands:\n")[1].split("\n\n")[0]
    names = re.findall(r"^  (\w+)", listing, re.MULTILINE)
    assert "build" in names
    return {name: shop.run(name, "--help").stdout for name in names}


def test_the_manual_has_a_section_for_each_command(helps):
    assert {heading for heading in manual() if heading.startswith("deckle ")} == {f"deckle {name}" for name in helps}


def test_the_documented_flags_are_the_accepted_ones(helps):
    accepted = {
        name: set(re.findall(rf"^ {{2,10}}(?:-\w, *)?({FLAG})", text, re.MULTILINE)) - {"--help"}
        for name, text in helps.items()
    }
    assert {name: documented_flags(manual().get(f"deckle {name}", "")) for name in helps} == accepted


def test_each_help_shows_an_example(helps):
    for name, text in helps.items():
        assert f"Examples:\n  deckle {name}" in text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_images_resolve(page):
    for link in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        if re.match(r"\w+:", link):
            continue
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_example_builds(shop):
    """Each YAML block names its file in its first line."""
    blocks = FENCE.findall((ROOT / "README.md").read_text())
    for language, text in blocks:
        if language == "yaml":
            shop.write(text.splitlines()[0].removeprefix("# "), text)
    assert "18 cards on 2 sheets" in shop.run("build", "potions.yaml", "--strict").stdout
    shop.tool("qpdf", "--check", "out/potions.pdf")
