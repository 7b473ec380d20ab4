"""Times Deckle against Typst, as whole processes and in turn. Run it with `./dev bench [PART...]`."""

import io
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from decks import write_deck
from paintings import write_blurs, write_finished, write_paintings
from stacks import write_stacks
from timing import DECKLE, FEWEST_ROUNDS, GAMES, Cost, race, run_once
from workload import write_sheet, write_workbooks, write_workload

TYPST = ["typst", "compile", "--ignore-system-fonts", "--ignore-embedded-fonts", "--font-path", "fonts"]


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


def measure_paintings() -> None:
    write_paintings(Path(), 60, 600)
    write_blurs(Path(), 60)
    sixty = {}
    for kind, name, time_target, size_target in ("png", "PNG paintings", 0.5, 0.1), ("jpg", "phone JPEGs", 0.5, 0.5):
        ours = [DECKLE, "build", f"{kind}.yaml", "--strict", "-o", "deckle.pdf"]
        theirs, sixty[kind] = race([*TYPST, "--no-pdf-tags", f"{kind}.typ", "typst.pdf"], ours, cold=True)
        require_alike(name, cards_on_page("deckle.pdf", 6), cards_on_page("typst.pdf", 6))
        row(f"60 {name}, empty cache: time", 1000 * sixty[kind].seconds, 1000 * theirs.seconds, "ms", time_target)
        sizes = [os.path.getsize(f"{maker}.pdf") / 2**20 for maker in ("deckle", "typst")]
        row(f"60 {name}: file", sizes[0], sizes[1], "MB", size_target)
        run_once([DECKLE, "lock", f"{kind}.yaml"])
        edited = [*ours, "--param", "title=Edited"]
        again, check, diff = race(edited, [DECKLE, "check", f"{kind}.yaml"], [DECKLE, "diff", f"{kind}.yaml"])
        row(f"60 {name}, after an edit to text", 1000 * again.seconds, 1000 * theirs.seconds, "ms", 0.2)
        row(f"60 {name}: the slower of check and diff", 1000 * max(check.seconds, diff.seconds), None, "ms", 500)

    shutil.rmtree(os.environ["XDG_CACHE_HOME"])
    many = run_once([DECKLE, "build", "png.yaml", "--param", "cards=600", "-o", "deckle.pdf"])
    row("600 PNG paintings, against Deckle's 60", 1000 * many.seconds, 1000 * sixty["png"].seconds, "ms", 11)
    row("600 PNG paintings: memory", many.megabytes, None, "MB", 500)
    blurs = run_once([DECKLE, "build", "blurs.yaml", "--strict", "-o", "deckle.pdf"])
    row(f"60 SVGs with 12 blurs each, in {blurs.seconds:.1f} s: memory", blurs.megabytes, None, "MB", 500)


def measure_twelve() -> None:
    write_paintings(Path(), 12, 12)
    for kind, name, target in ("png", "PNG paintings", 0.35), ("jpg", "phone JPEGs", 0.5):
        ours = [DECKLE, "build", f"{kind}.yaml", "--strict", "-o", "deckle.pdf"]
        theirs, own = race([*TYPST, "--no-pdf-tags", f"{kind}.typ", "typst.pdf"], ours, cold=True)
        require_alike(name, cards_on_page("deckle.pdf", 1), cards_on_page("typst.pdf", 1))
        row(f"12 {name}, empty cache", 1000 * own.seconds, 1000 * theirs.seconds, "ms", target)


def measure_exports() -> None:
    usual, large = (str(write_deck(Path(f"painted-{times}"), "full-art", times)) for times in (1, 10))
    for kind in "png", "tts":
        few, many = race(*([DECKLE, "export", deck, "--to", kind, "-o", f"{deck}-{kind}"] for deck in (usual, large)))
        row(f"600 cards of 30 paintings to {kind}, against 60", 1000 * many.seconds, 1000 * few.seconds, "ms", 11)
        crowded = run_once(["env", "DECKLE_THREADS=16", DECKLE, "export", large, "--to", kind, "-o", f"{large}-{kind}"])
        row("The same on 16 threads: memory", crowded.megabytes, None, "MB", 750)


def measure_finished() -> None:
    for kind in "png", "jpg", "webp":
        write_finished(Path(), 300, kind)
        run_once([DECKLE, "new", f"from-{kind}", "--from", kind])
        ours = [DECKLE, "build", f"from-{kind}/from-{kind}.yaml", "--strict", "-o", "deckle.pdf"]
        theirs, own = race([*TYPST, "--no-pdf-tags", f"finished-{kind}.typ", "typst.pdf"], ours, cold=True)
        require_alike(kind, cards_on_page("deckle.pdf", 33), cards_on_page("typst.pdf", 33))
        row(f"300 finished pictures, .{kind}, empty cache", 1000 * own.seconds, 1000 * theirs.seconds, "ms", 0.5)


def measure_releases() -> None:
    for game in GAMES:
        (cost,) = race([DECKLE, "release", game, "-o", "release.zip"], cold=True)
        row(f"The release of {game}, empty cache", 1000 * cost.seconds, None, "ms", 5000)


def measure_looks() -> None:
    for count in 1080, 10000:
        write_sheet(Path(f"sheet-{count}.csv"), count)
        run_once([DECKLE, "new", f"classic-{count}", "--from", f"sheet-{count}.csv", "--look", "classic"])
    fronts = [DECKLE, "build", "classic-1080/classic-1080.yaml", "-o", "deckle.pdf"]
    plain, one, both = race(build(1080), fronts, [*fronts, "--layout", "duplex"], cold=True)
    row("1,080 classic cards: processor time", 1000 * one.cpu_seconds, 1000 * plain.cpu_seconds, "ms", 4)
    row("The same in duplex, against fronts alone", 1000 * both.seconds, 1000 * one.seconds, "ms", 1.2)
    row("The same in duplex: memory", both.megabytes, None, "MB", 150)
    many = run_once([DECKLE, "build", "classic-10000/classic-10000.yaml", "--layout", "duplex", "-o", "deckle.pdf"])
    row("10,000 classic cards in duplex: memory", many.megabytes, None, "MB", 500)


def measure_again() -> None:
    rgb = [DECKLE, "build", "meadowmight", "--sets", "all", "--layout", "single", "-o", "deckle.pdf"]
    cmyk = [*rgb, "--color", "cmyk"]
    for state, cold, target in ("empty cache", True, 4), ("again", False, 1.5):
        plain, press = race(rgb, cmyk, cold=cold)
        row(f"Meadowmight in CMYK, {state}, against RGB", 1000 * press.seconds, 1000 * plain.seconds, "ms", target)
    row("Meadowmight in CMYK: file", os.path.getsize("deckle.pdf") / 1000, None, "KB", 3800)
    first, again = (run_once([DECKLE, "check", "skirmish"]) for _ in range(2))
    row("`check skirmish` again, against the first", 1000 * again.seconds, 1000 * first.seconds, "ms", 0.25)


def measure_vectors() -> None:
    ours, theirs = race_pdfs(1080)
    row("PDF, 1,080 cards: time", 1000 * ours.seconds, 1000 * theirs.seconds, "ms", 0.2)
    row("PDF, 1,080 cards: memory", ours.megabytes, theirs.megabytes, "MB", 0.5)
    row("PDF, 1,080 cards: file", os.path.getsize("deckle.pdf") / 1024, os.path.getsize("typst.pdf") / 1024, "KB", 0.1)

    cmyk, rgb = race([DECKLE, "build", "deck-1080.yaml", "--color", "cmyk", "-o", "deckle.pdf"], build(1080))
    row("PDF, 1,080 cards in CMYK, against Deckle's RGB", 1000 * cmyk.seconds, 1000 * rgb.seconds, "ms", 3)

    ours, theirs = race_pdfs(108)
    row("PDF, 108 cards", 1000 * ours.seconds, 1000 * theirs.seconds, "ms", 0.5)

    ours, theirs = race(
        [DECKLE, "export", "deck-108.yaml", "--to", "png", "-o", "images"],
        [*TYPST, "--ppi", "300", "pages-108.typ", "typst-{p}.png"],
    )
    require_alike("The last PNGs", Image.open("images/base-card-108-1.png"), Image.open("typst-108.png"))
    row("108 PNGs at 300 dpi", 1000 * ours.seconds, 1000 * theirs.seconds, "ms", 0.2)

    ours, theirs = race(
        [DECKLE, "preview", "deck-1080.yaml", "1", "-o", "deckle.png"],
        [*TYPST, "--ppi", "300", "pages-1.typ", "typst.png"],
    )
    require_alike("The previews", Image.open("deckle.png"), Image.open("typst.png"))
    row("One PNG of 1,080 cards, against Typst's one card", 1000 * ours.seconds, 1000 * theirs.seconds, "ms", 0.7)

    large, small = race(build(10800), build(1080))
    row("PDF, 10,800 cards, against Deckle's 1,080", 1000 * large.seconds, 1000 * small.seconds, "ms", 11)
    row("PDF, 10,800 cards: memory", large.megabytes, None, "MB", 300)

    [ours] = race([DECKLE, "cards", "stage-one.yaml", "--json"])
    row("Stage 1, 100,000 cards, as JSON", 1000 * ours.seconds, None, "ms", 2000)


def measure_workbooks() -> None:
    write_workbooks(Path(), 10_000)
    commands = {}
    for kind in "csv", "xlsx", "ods":
        Path(f"{kind}.yaml").write_text(f"groups: {{card: {{from: rows.{kind}}}}}")
        commands[kind] = [DECKLE, "cards", f"{kind}.yaml", "--csv"]
    if len({subprocess.check_output(command) for command in commands.values()}) != 1:
        sys.exit("The workbooks do not give the cards of the CSV file")
    for kind, cost in zip(("xlsx", "ods"), race(commands["xlsx"], commands["ods"])):
        row(f"A workbook of 10,000 rows, .{kind}, read and listed", 1000 * cost.seconds, None, "ms", 1000)


def measure_stacks() -> None:
    write_stacks(Path(), 1080)
    ours, theirs = race(
        [DECKLE, "build", "stacks.yaml", "--strict", "-o", "deckle.pdf"],
        [*TYPST, "--no-pdf-tags", "stacks.typ", "typst.pdf"],
    )
    for page in (1, 120):
        require_alike(f"Page {page} of stacks", cards_on_page("deckle.pdf", page), cards_on_page("typst.pdf", page))
    row("PDF, 1,080 cards of stacked, shrinking text", 1000 * ours.seconds, 1000 * theirs.seconds, "ms", 0.6)


def measure_rules() -> None:
    Path("rules.yaml").write_text(
        """
groups:
  contract:
    count: 10000
    fields:
      costs: {pick: 1..20, take: 3}
      reward: {pick: 1..20}
      points: {deal: 1..6}
    require: ['${not contains(costs, reward)}', '${sum(costs) >= points * 4}']
    unique: [costs, reward]
"""
    )
    (cost,) = race([DECKLE, "cards", "rules.yaml", "--csv"])
    row("10,000 cards under two requirements and `unique`, drawn and listed", 1000 * cost.seconds, None, "ms", 2000)


def measure_rings() -> None:
    Path("ring.yaml").write_text(
        """
let: {ground: {sea: steelblue, wood: seagreen, hill: tan, field: khaki, moor: plum, town: salmon}}
layers:
  - {for: {run: '${runs(edges)}'}, sector: ['${run.first}', '${run.length}'], bend: 0.6, fill: '${ground[run.value]}'}
  - {track: [1, 4], stroke: ivory, stroke_width: 2}
  - {for: {side: $edges}, edge: $side_index, text: $side, box: [30%, 4, 40%, 5], align: center}
"""
    )
    Path("rings.yaml").write_text(
        """
front: ring.yaml
size: 60x51.96mm
shape: hex
groups:
  tile:
    count: 1000
    fields:
      edges: {pick: [sea, wood, hill, field, moor, town], take: 6, ring: true, unique: true}
    require: ['${#runs(edges) <= 4}']
"""
    )
    drawn, built, cards = race(
        [DECKLE, "cards", "rings.yaml", "--csv"], [DECKLE, "build", "rings.yaml", "-o", "deckle.pdf"], build(1080)
    )
    row("1,000 different rings under a requirement, drawn and listed", 1000 * drawn.seconds, None, "ms", 1000)
    row("Their PDF, against that of the 1,080 cards", 1000 * built.seconds, 1000 * cards.seconds, "ms", 2)


def measure_puzzles() -> None:
    deck = "puzzles/decks/sheepslide.yaml"
    run_once([DECKLE, "new", "puzzles", "--like", "sheepslide"])
    run_once([DECKLE, "lock", deck])
    locked = [DECKLE, "build", deck, "--strict", "--layout", "duplex", "-o", "deckle.pdf"]
    fresh, kept = race([*locked, "--fresh"], locked)
    row("Sheepslide, with its 24 puzzles to find", 1000 * fresh.seconds, None, "ms", 3000)
    row("Sheepslide, with a lock", 1000 * kept.seconds, None, "ms", 500)


def measure_versions() -> None:
    """A lock that is as the last version keeps nothing, so it is what the others are set against."""
    lock = [DECKLE, "lock", "deck-1080.yaml"]
    folder, deck = Path("deck-1080.versions"), Path("deck-1080.yaml")
    written = deck.read_text()
    first, plain, changed, grown = [], [], [], []
    for turn in range(FEWEST_ROUNDS):
        shutil.rmtree(folder, ignore_errors=True)
        deck.with_suffix(".lock").unlink(missing_ok=True)
        deck.write_text(written)
        first.append(run_once(lock).seconds)
        plain.append(run_once(lock).seconds)
        deck.write_text(f"{written}\nedits: {{base/card/1-1: {{title: Edit {turn}}}}}")
        changed.append(run_once(lock).seconds)
        grown.append(sum(file.stat().st_size for file in folder.glob("2.*")) - deck.with_suffix(".lock").stat().st_size)
    if len(zipfile.ZipFile(folder / "2.zip").namelist()) != 1:
        sys.exit("The edit did not change just one face")
    deck.write_text(written)
    deck.with_suffix(".lock").unlink()
    usual = statistics.median(plain)
    print(f"| A lock of 1,080 cards that keeps nothing new | {1000 * usual:,.0f} ms | | | | |")
    row("Keeping the first version adds", 1000 * (statistics.median(first) - usual), None, "ms", 2000)
    row("Keeping a change to one card adds", 1000 * (statistics.median(changed) - usual), None, "ms", 100)
    row("That version, beyond its lock", max(grown) / 1000, None, "KB", 100)


PARTS = {
    "vectors": measure_vectors,
    "stacks": measure_stacks,
    "paintings": measure_paintings,
    "twelve": measure_twelve,
    "exports": measure_exports,
    "finished": measure_finished,
    "releases": measure_releases,
    "looks": measure_looks,
    "again": measure_again,
    "workbooks": measure_workbooks,
    "rules": measure_rules,
    "rings": measure_rings,
    "puzzles": measure_puzzles,
    "versions": measure_versions,
}

if __name__ == "__main__":
    print(subprocess.check_output(["typst", "--version"], text=True))
    print("| Work | Deckle | Against | Ratio | Target | |\n|---|--:|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        write_workload(Path(folder), [1, 108, 1080, 10800])
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = os.path.join(folder, "cache")
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
