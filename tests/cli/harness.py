"""Runs the real program in an empty folder, and reads what it writes."""

import html
import io
import json
import os
import pty
import re
import shutil
import signal
import subprocess
import textwrap
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
DECKLE = Path(os.environ.get("DECKLE", ROOT / "build" / "deckle"))
# `./dev windows test` sets this, and makes DECKLE a script that starts the Windows program.
UNDER_WINE = "DECKLE_WINDOWS_FOLDER" in os.environ
# The folder that has the program's own games, which any deck may read.
BUNDLED = Path(os.environ.get("DECKLE_WINDOWS_FOLDER", ROOT))
# The last byte of Windows' STATUS_CONTROL_C_EXIT, or else death by the signal.
AFTER_CTRL_C = 0x3A if UNDER_WINE else -signal.SIGINT
MM_PER_INCH = 25.4
RED, GREEN, BLUE, BLACK, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)


def not_under_wine(reason):
    return pytest.mark.skipif(UNDER_WINE, reason=reason)


with_links = not_under_wine("Wine shows a POSIX link as the file that it leads to, and cannot make a Windows one")
installs = not_under_wine("it is about the install on a POSIX system")


class Word(NamedTuple):
    """In millimetres from the page's top left corner."""

    text: str
    page: int
    left: float
    top: float
    right: float
    bottom: float


class Workshop:
    def __init__(self, folder):
        self.folder = folder

    def __truediv__(self, name):
        return self.folder / name

    def write(self, name, content):
        path = self / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    def edit(self, name, old, new):
        text = (self / name).read_text()
        assert old in text
        (self / name).write_text(text.replace(old, new))

    def deck(self, layers, groups="{a: {count: 1}}", more=""):
        """Writes deck.yaml, whose cards all use front.yaml. The layers start on its line 2."""
        self.write("front.yaml", "layers:\n" + textwrap.indent(textwrap.dedent(layers).lstrip("\n"), "  "))
        self.write("deck.yaml", f"front: front.yaml\ngroups: {groups}\n{textwrap.dedent(more)}")

    def copy_games(self):
        """Gives the test its own decks/, templates/ and art/ to edit."""
        for part in ("decks", "templates", "art"):
            shutil.copytree(ROOT / part, self / part)

    def run(self, *arguments, status=0, env=None, **options):
        result = subprocess.run(
            [DECKLE, *map(str, arguments)],
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=300,
            env={**os.environ, **(env or {})},
            **options,
        )
        assert result.returncode == status, f"exit code {result.returncode}\n{result.stdout}{result.stderr}"
        if UNDER_WINE:
            # This machine's disk is drive Z there.
            result.stdout, result.stderr = (text.replace("Z:/", "/") for text in (result.stdout, result.stderr))
        return result

    def on_terminal(self, *arguments, env=None):
        """The first that a run writes to a terminal. It is stopped then."""
        reader, terminal = pty.openpty()
        env = {**os.environ, "TERM": "xterm", **(env or {})}
        command = [DECKLE, *map(str, arguments)]
        with subprocess.Popen(command, cwd=self.folder, stdout=terminal, stderr=terminal, env=env) as process:
            os.close(terminal)
            shown = os.read(reader, 4000)
            process.kill()
        os.close(reader)
        return shown

    def fails(self, *arguments, status=1):
        """Standard error of a run that must fail."""
        return self.run(*arguments, status=status).stderr

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json").stdout)

    def changes(self, *arguments):
        """The cards that `diff` lists, without the documents."""
        changes = self.json("diff", *arguments)
        return {key: changes[key] for key in ("print", "remove")}

    def cards(self, *arguments):
        return self.json("cards", *arguments)["cards"]

    def tool(self, *arguments):
        return subprocess.run(list(map(str, arguments)), cwd=self.folder, capture_output=True, check=True).stdout

    def page(self, pdf, number=1, dpi=100):
        """One page as rows of RGB pixels."""
        return pixels(io.BytesIO(self.tool("pdftoppm", "-r", dpi, "-f", number, "-l", number, pdf)))

    def pages(self, pdf, dpi=100):
        return [self.page(pdf, number + 1, dpi) for number in range(self.page_count(pdf))]

    def page_count(self, pdf):
        return int(self.tool("qpdf", "--show-npages", pdf))

    def text(self, pdf):
        return self.tool("pdftotext", "-layout", pdf, "-").decode()

    def fonts(self, pdf):
        return {row.split()[0].partition("+")[2] for row in self.tool("pdffonts", pdf).decode().splitlines()[2:]}

    def words(self, pdf, page=1):
        listing = self.tool("pdftotext", "-bbox", "-f", page, "-l", page, pdf, "-").decode()
        found = re.findall(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>', listing)
        return [
            Word(html.unescape(text), page, *(float(side) * MM_PER_INCH / 72 for side in box)) for *box, text in found
        ]

    def trimmed_pdf(self):
        """Builds deck.yaml with a page for each face, and nothing around it."""
        self.run("build", "deck.yaml", "--layout", "single", "--bleed", 0, "--marks", "none", "-o", "deck.pdf")
        return "deck.pdf"

    def preview(self, *arguments):
        self.run("preview", *arguments, "-o", "preview.png")
        return pixels(self / "preview.png")


def outputs(usual_dpi):
    """Two ways to draw the first card of deck.yaml, and a mark that runs a test with each as its `output`."""

    def png(shop, dpi=usual_dpi):
        return shop.preview("deck.yaml", 1, "--dpi", dpi)

    def pdf(shop, dpi=usual_dpi):
        return shop.page(shop.trimmed_pdf(), dpi=dpi)

    return png, pdf, pytest.mark.parametrize("output", [png, pdf])


def pixels(file):
    return np.asarray(Image.open(file).convert("RGB")).astype(np.int16)


def near(image, color, tolerance=40):
    """Which pixels are about this colour."""
    return (np.abs(image - np.array(color, dtype=np.int16)) <= tolerance).all(axis=2)


def bounds(mask, dpi):
    """Left, top, right and bottom of the true pixels, in millimetres."""
    columns, rows = np.flatnonzero(mask.any(axis=0)), np.flatnonzero(mask.any(axis=1))
    return np.array([columns[0], rows[0], columns[-1] + 1, rows[-1] + 1]) * MM_PER_INCH / dpi
