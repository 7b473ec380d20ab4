"""Reads the recipes in docs/gallery.md, for their tests and their pictures."""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs" / "gallery.md"


def sections() -> dict[str, str]:
    """By anchor, such as hex-tile."""
    parts = re.split(r"^## (.*)\n", PAGE.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return {heading.lower().replace(" ", "-"): text for heading, text in zip(parts[1::2], parts[2::2])}


def files(name: str) -> dict[str, str]:
    """Each block names its file in its first line, which is a comment."""
    return dict(
        re.findall(r"^```\w+\n(?:#|<!--) (\S+)(?: -->)?\n(.*?)^```$", sections()[name], re.MULTILINE | re.DOTALL)
    )


def write(name: str, folder: Path) -> Path:
    """Returns the deck file."""
    shutil.copytree(ROOT / "art", folder / "art")
    for file, text in files(name).items():
        (folder / file).write_text(text, encoding="utf-8")
    return folder / "deck.yaml"
