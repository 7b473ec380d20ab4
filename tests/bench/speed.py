"""Times Deckle against Typst, as whole processes and in turn. Run it with `./dev bench`."""

import io
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from workload import write_workload

ROOT = Path(__file__).resolve().parents[2]
DECKLE = os.environ.get("DECKLE", str(ROOT / "build" / "deckle"))
TYPST = ["typst", "compile", "--ignore-system-fonts", "--ignore-embedded-fonts", "--font-path", "fonts"]
FEWEST_ROUNDS = 11
# Short commands get more rounds, since a busy moment of the machine would cover most of eleven.
FEWEST_SECONDS = 15


@dataclass
class Cost:
    seconds: float
    megabytes: float


def run_once(command: list[str]) -> Cost:
    # GNU time measures the memory, because a child's own figure would count the Python that it was forked from.
    start = time.perf_counter()
    result = subprocess.run(["/usr/bin/time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    seconds = time.perf_counter() - start
    if result.returncode != 0 or not result.stderr.strip().isdigit():
        sys.exit(f"{' '.join(command)}\n{result.stderr.decode()}")
    return Cost(seconds, int(result.stderr) / 1024)


def race(*commands: list[str]) -> list[Cost]:
    """The median cost of each command, after a run of each to warm the caches."""
    for command in commands:
        run_once(command)
    rounds: list[list[Cost]] = []
    end = time.perf_counter() + FEWEST_SECONDS
    while len(rounds) < FEWEST_ROUNDS or time.perf_counter() < end:
        rounds.append([run_once(command) for command in commands])
    return [
        Cost(statistics.median(cost.seconds for cost in costs), statistics.median(cost.megabytes for cost in costs))
        for costs in zip(*rounds)
    ]


def require_alike(what: str, ours: Image.Image, theirs: Image.Image) -> None:
    """Blurring forgives a pixel's shift; a missing word or another line break still shows."""
    blurred = [image.convert("RGB").filter(ImageFilter.GaussianBlur(3)) for image in (ours, theirs)]
    worst = ImageChops.difference(*blurred).convert("L").getextrema()[1]
    if ours.size != theirs.size or worst > 48:
        sys.exit(f"{what} do not look alike: {ours.size} against {theirs.size}, differing by up to {worst} of 255")


def cards_on_page(pdf: str, page: int) -> Image.Image:
    """Without the margins, where only Deckle has marks and a footer."""
    area = ["-x", "100", "-y", "155", "-W", "1900", "-H", "2660"]
    return Image.open(
        io.BytesIO(subprocess.check_output(["pdftoppm", "-r", "254", *area, "-f", str(page), "-l", str(page), pdf]))
    )


def row(work: str, ours: float, theirs: float | None, unit: str, target: float) -> None:
    """With `theirs`, the target is for the ratio."""
    figure = ours / theirs if theirs else ours
    against = f"{theirs:,.0f} {unit} | {figure:.2f} | {target:g}" if theirs else f"| | {target:,g} {unit}"
    print(f"| {work} | {ours:,.0f} {unit} | {against} | {'met' if figure <= target else 'MISSED'} |", flush=True)


def build(count: int) -> list[str]:
    return [DECKLE, "build", f"deck-{count}.yaml", "--strict", "-o", "deckle.pdf"]


def race_pdfs(count: int) -> list[Cost]:
    costs = race(build(count), [*TYPST, "--no-pdf-tags", f"sheets-{count}.typ", "typst.pdf"])
    for page in (1, count // 9):
        require_alike(
            f"Page {page} of {count} cards", cards_on_page("deckle.pdf", page), cards_on_page("typst.pdf", page)
        )
    return costs


def measure() -> None:
    print(subprocess.check_output(["typst", "--version"], text=True))
    print("| Work | Deckle | Against | Ratio | Target | |\n|---|--:|--:|--:|--:|---|")
    ours, theirs = race_pdfs(1080)
    row("PDF, 1,080 cards: time", 1000 * ours.seconds, 1000 * theirs.seconds, "ms", 0.5)
    row("PDF, 1,080 cards: memory", ours.megabytes, theirs.megabytes, "MB", 0.5)
    row("PDF, 1,080 cards: file", os.path.getsize("deckle.pdf") / 1024, os.path.getsize("typst.pdf") / 1024, "KB", 0.1)

    ours, theirs = race_pdfs(108)
    row("PDF, 108 cards", 1000 * ours.seconds, 1000 * theirs.seconds, "ms", 1)

    ours, theirs = race(
        [DECKLE, "export", "deck-108.yaml", "--to", "png", "-o", "images"],
        [*TYPST, "--ppi", "300", "pages-108.typ", "typst-{p}.png"],
    )
    require_alike("The last PNGs", Image.open("images/base-card-108-1.png"), Image.open("typst-108.png"))
    row("108 PNGs at 300 dpi", 1000 * ours.seconds, 1000 * theirs.seconds, "ms", 0.4)

    ours, theirs = race(
        [DECKLE, "preview", "deck-1080.yaml", "1", "-o", "deckle.png"],
        [*TYPST, "--ppi", "300", "pages-1.typ", "typst.png"],
    )
    require_alike("The previews", Image.open("deckle.png"), Image.open("typst.png"))
    row("One PNG of 1,080 cards, against Typst's one card", 1000 * ours.seconds, 1000 * theirs.seconds, "ms", 1)

    large, small = race(build(10800), build(1080))
    row("PDF, 10,800 cards, against Deckle's 1,080", 1000 * large.seconds, 1000 * small.seconds, "ms", 11)
    row("PDF, 10,800 cards: memory", large.megabytes, None, "MB", 300)

    [ours] = race([DECKLE, "cards", "stage-one.yaml", "--json"])
    row("Stage 1, 100,000 cards, as JSON", 1000 * ours.seconds, None, "ms", 2000)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        write_workload(Path(folder), [1, 108, 1080, 10800])
        os.chdir(folder)
        measure()
