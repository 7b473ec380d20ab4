"""Draws the cases in tests/pictures, and compares them with their stored pictures. The README there has the format."""

import io
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from PIL import Image, ImageChops, ImageDraw, ImageOps

ROOT = Path(__file__).resolve().parents[2]
DECKLE = Path(os.environ.get("DECKLE", ROOT / "build" / "deckle")).resolve()
FOLDER = ROOT / "tests" / "pictures"
FAILURES = DECKLE.parent / "picture-failures"

# Drawn at 30 pixels to the millimetre and stored at 5, so that a renderer's snapping to whole pixels counts for little.
DPI = 762
SHRINK = 6
# By the side of a square of pixels, how far its mean may be off in any channel, out of 255. The small square finds
# what has moved or gone, and the large one a slightly wrong colour.
TOLERANCES = {3: 48, 15: 12}

DECK = {"name": "Case", "size": "40x24mm", "front": "front.yaml", "groups": {"a": {"count": 1}}}
Case = dict[str, Any]


def names(suffix: str = ".yaml") -> list[str]:
    """Such as text/wrap."""
    paths = (path.relative_to(FOLDER) for path in FOLDER.rglob(f"*{suffix}"))
    return sorted(str(path.with_suffix("")) for path in paths if path.parts[0] != "art")


def load(name: str) -> Case:
    return dict(yaml.safe_load((FOLDER / f"{name}.yaml").read_text(encoding="utf-8")))


def stored(name: str) -> Image.Image:
    return Image.open(FOLDER / f"{name}.png").convert("RGB")


def run(folder: Path, *command: object) -> bytes:
    result = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, timeout=300)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def shrunk(image: Image.Image) -> Image.Image:
    if image.mode != "RGB":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    # Renderers round a last part of a pixel differently, so it is left out.
    return image.reduce(SHRINK, (0, 0, image.width // SHRINK * SHRINK, image.height // SHRINK * SHRINK))


def side_by_side(images: list[Image.Image], gap: int = 6) -> Image.Image:
    size = sum(image.width + gap for image in images) - gap, max(image.height for image in images)
    whole, left = Image.new("RGB", size, "gray"), 0
    for image in images:
        whole.paste(image, (left, 0))
        left += image.width + gap
    return whole


def png(folder: Path, *arguments: object) -> Image.Image:
    run(folder, DECKLE, *arguments, "--dpi", DPI, "-o", "out.png")
    return shrunk(Image.open(folder / "out.png"))


def pdf(folder: Path, *arguments: object, page: int | None = None) -> Image.Image:
    run(folder, DECKLE, *arguments, "-o", "out.pdf")
    pages = [page] if page else range(1, int(run(folder, "qpdf", "--show-npages", "out.pdf")) + 1)
    rasters = (run(folder, "pdftoppm", "-r", DPI, "-f", number, "-l", number, "out.pdf") for number in pages)
    return side_by_side([shrunk(Image.open(io.BytesIO(raster))) for raster in rasters])


def rules_page(folder: Path, *arguments: object) -> Image.Image:
    """At half the scale of other cases, which keeps a whole page quick to draw and small to store."""
    run(folder, DECKLE, *arguments, "-o", "out.pdf")
    return shrunk(Image.open(io.BytesIO(run(folder, "pdftoppm", "-r", DPI // 2, "out-rules.pdf"))))


def write_deck(folder: Path, deck: str | Case, template: Case) -> Path:
    if isinstance(deck, str):
        return ROOT / deck
    shutil.copytree(FOLDER / "art", folder / "art")
    for name, content in ("deck.yaml", DECK | deck), ("front.yaml", template):
        (folder / name).write_text(yaml.safe_dump(content, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return folder / "deck.yaml"


def draw(case: Case, formats: tuple[str, ...] = ("png", "pdf")) -> dict[str, Image.Image]:
    """The case in each of these formats that the program has for it. The first is the one to store."""
    # What is left after the runner's keys goes to the program, which reports any that is misspelt.
    template = dict(case)
    deck, show, card = template.pop("deck", {}), template.pop("show", "front"), template.pop("card", "base/a/1")
    flags = shlex.split(template.pop("flags", ""))
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        deck = write_deck(folder, deck, template)
        preview, build = ["preview", deck, *flags], ["build", deck, *flags]
        face = [*build, "--only", card, "--layout", "single", "--bleed", 0, "--marks", "none"]
        ways = {
            "front": {"png": lambda: png(folder, *preview, card), "pdf": lambda: pdf(folder, *face, page=1)},
            "back": {"png": lambda: png(folder, *preview, card, "--back"), "pdf": lambda: pdf(folder, *face, page=2)},
            "sheets": {"pdf": lambda: pdf(folder, *build)},
            "rules": {"pdf": lambda: rules_page(folder, *build)},
            "preview": {"png": lambda: png(folder, *preview)},
        }
        return {kind: way() for kind, way in ways[show].items() if kind in formats}


def difference(expected: Image.Image, actual: Image.Image) -> float:
    """The worst local difference, as a share of what is tolerated: above 1, the pictures do not match."""
    if expected.size != actual.size:
        return float("inf")
    # The sign is kept, so that ink which anti-aliasing gave to the next pixel cancels out.
    delta = np.asarray(expected, dtype=np.int32) - np.asarray(actual, dtype=np.int32)
    sums = np.pad(delta, ((1, 0), (1, 0), (0, 0))).cumsum(axis=0).cumsum(axis=1)
    return max(
        float(np.abs(sums[n:, n:] - sums[n:, :-n] - sums[:-n, n:] + sums[:-n, :-n]).max()) / n**2 / tolerance
        for n, tolerance in TOLERANCES.items()
    )


def strip(expected: Image.Image, actual: Image.Image) -> Image.Image:
    size = max(expected.width, actual.width), max(expected.height, actual.height)
    changes = ImageChops.difference(expected.crop((0, 0, *size)), actual.crop((0, 0, *size)))
    panels = []
    for label, image in ("expected", expected), ("difference", ImageOps.invert(changes)), ("actual", actual):
        panels.append(ImageOps.expand(ImageOps.scale(image, 2, Image.NEAREST), (0, 16, 0, 0), "gray"))
        ImageDraw.Draw(panels[-1]).text((2, 2), label, "white")
    return side_by_side(panels)


def mismatches(name: str, drawn: dict[str, Image.Image]) -> list[str]:
    """A line for each format that differs from the stored picture. It names a strip that shows where."""
    if not (FOLDER / f"{name}.png").exists():
        return [f"{name} has no stored picture"]
    expected, lines = stored(name), []
    for kind, actual in drawn.items():
        path = FAILURES / f"{name}-{kind}.png"
        path.unlink(missing_ok=True)
        if (share := difference(expected, actual)) > 1:
            path.parent.mkdir(parents=True, exist_ok=True)
            strip(expected, actual).save(path)
            lines.append(f"{name}: the {kind.upper()} is off by {share:.2f} times the tolerance; see {path}")
    return lines
