"""Measures the page: from saving a file of Pyrrameds to its new cards, a search, a changed cell, a drag,
and opening each look and game."""

import argparse
import itertools
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.webdriver import WebDriver

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests" / "cli"))

from browser import chromium, serving  # noqa: E402
from decks import DECKS, write_deck  # noqa: E402
from workload import write_cards, write_workload  # noqa: E402

DECKLE = Path(os.environ.get("DECKLE", ROOT / "build" / "deckle")).resolve()
# Longer than any gap between two pictures of one update.
QUIET_SECONDS = 1.0

# A file, some text in it, and what goes in its place. The colour is new each time, so no cache can help.
NEW_GROUND = ("\nlayers:\n", '\nlayers:\n  - {{rect: bleed, fill: "#ffff{:02x}"}}\n')
EDITS = {
    "a colour in the deck": ("decks/pyrrameds.yaml", "#ee8266", "#ee82{:02x}"),
    "one icon": ("art/pyrrameds/capsule.svg", "</svg>", '<circle r="9" fill="#0000{:02x}"/></svg>'),
    "the medicine template": ("templates/pyrrameds/medicine.yaml", *NEW_GROUND),
}

# Notes each card that gets a new picture, and the time at which the frame with the last of them is done.
WATCH = """
window.redrawn = {count: 0, at: 0};
new MutationObserver((changes) => {
  redrawn.count += changes.length;
  requestAnimationFrame(() => setTimeout(() => redrawn.at = Date.now()));
}).observe(document, {subtree: true, attributeFilter: ["src"]});
"""

# From the key to the end of the frame that has the tiles. Their pictures follow.
SEARCH = """
const [query, done] = arguments, box = document.getElementById("search"), start = performance.now();
box.value = query;
box.dispatchEvent(new Event("input"));
requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
"""

# From Enter in a cell to the end of the frame that has the card's new picture.
TYPE = """
const [text, done] = arguments, cell = document.querySelector("#table-rows textarea[name=title]");
cell.focus();
cell.value = text;
const start = performance.now();
new MutationObserver((_, observer) => {
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
}).observe(document.getElementById("table-front"), {attributeFilter: ["src"]});
cell.dispatchEvent(new Event("change"));
"""

# While the button is down, moves the pointer in every frame for two seconds, and counts those in which the part moved.
DRAG = """
const [x, y, done] = arguments, overlay = document.getElementById("front-overlay"), start = performance.now();
let frames = 0, last = "";
requestAnimationFrame(function frame(now) {
  const turn = (now - start) / 200;
  overlay.dispatchEvent(new PointerEvent("pointermove",
    {buttons: 1, altKey: true, clientX: x + 60 * Math.sin(turn), clientY: y + 60 * Math.cos(turn)}));
  const place = overlay.querySelector(".chosen").getAttribute("points");
  [frames, last] = [frames + (place !== last), place];
  if (now - start < 2000) requestAnimationFrame(frame);
  else done(1000 * frames / (now - start));
});
"""


def until_redrawn(driver: WebDriver, since: float) -> tuple[float, int]:
    """The milliseconds until the last new picture showed, and how many there were."""
    while True:
        time.sleep(QUIET_SECONDS / 2)
        redrawn = driver.execute_script("return redrawn")
        if redrawn["at"] and time.time() - redrawn["at"] / 1000 > QUIET_SECONDS / 2:
            return redrawn["at"] - since * 1000, redrawn["count"]
        assert time.time() - since < 30, "no card in view was drawn"


def time_saves(driver: WebDriver, file: Path, old: str, new: str, saves: int) -> tuple[list[float], int]:
    original = file.read_text()
    assert old in original, f"{file} no longer holds {old!r}"
    times = []
    for save in range(saves):
        driver.execute_script("window.redrawn = {count: 0, at: 0}")
        saved_at = time.time()
        file.write_text(original.replace(old, new.format(save)))
        milliseconds, count = until_redrawn(driver, saved_at)
        times.append(milliseconds)
    return times, count


def measure(folder: Path, saves: int) -> None:
    with serving(DECKLE, folder, "decks/pyrrameds.yaml", "--port", "0") as server, chromium() as driver:
        driver.get(server.url)
        time.sleep(3 * QUIET_SECONDS)
        driver.execute_script(WATCH)
        for name, (file, old, new) in EDITS.items():
            times, count = time_saves(driver, folder / file, old, new, saves)
            print(
                f"{name}: {count} cards redrawn, median {statistics.median(times):.0f} ms, "
                f"fastest {min(times):.0f} ms, slowest {max(times):.0f} ms"
            )


def measure_decks(folder: Path) -> None:
    """From starting the server to the cards in view, and from saving their template to the same."""
    with chromium() as driver:
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCH})
        for name, times in itertools.product(DECKS, (1, 10)):
            deck = write_deck(folder / f"{name}-{times}", name, times)
            subprocess.run([DECKLE, "lock", deck], check=True, capture_output=True)
            shutil.rmtree(os.environ["XDG_CACHE_HOME"], ignore_errors=True)
            started_at = time.time()
            with serving(DECKLE, folder, str(deck), "--port", "0") as server:
                driver.get(server.url)
                opening, _ = until_redrawn(driver, started_at)
                front = re.findall(r"front: (\S+)", deck.read_text())[0]
                saving, count = time_saves(driver, deck.parent / front, *NEW_GROUND, 3)
            median = statistics.median(saving)
            print(f"{name} x{times}: opens in {opening:.0f} ms, {count} cards redrawn in {median:.0f} ms")


def measure_search(folder: Path) -> None:
    write_workload(folder, [10_000])
    with serving(DECKLE, folder, "deck-10000.yaml", "--port", "0") as server, chromium() as driver:
        driver.get(server.url)
        while not driver.execute_script("return document.querySelector('.tile img[src]')"):
            time.sleep(QUIET_SECONDS)
        words = (folder / "cards-10000.csv").read_text().splitlines()[5000].split(",")[-1].lower().split()
        times = []
        # Letter by letter, as it is typed.
        for query in ("cost:3 " + " ".join(words[:2]), "title:77"):
            for length in range(len(query) + 1):
                time.sleep(QUIET_SECONDS / 4)
                times.append(driver.execute_async_script(SEARCH, query[:length]))
        print(f"a search among 10,000 cards: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


def measure_studio(folder: Path, saves: int) -> None:
    write_cards(folder / "thousand.csv", 1000)
    subprocess.run([DECKLE, "new", "games/g", "--from", "thousand.csv"], cwd=folder, check=True, capture_output=True)
    with serving(DECKLE, folder, "games", "--no-open", "--port", "0", command="studio") as server, chromium() as driver:
        driver.get(server.url + "&game=g/g.yaml#view=table")
        while not driver.execute_script("return document.querySelector('.editing #table-front[src]')"):
            time.sleep(QUIET_SECONDS)
        for manner, pause in ("at rest", 3 * QUIET_SECONDS), ("a second after the last", QUIET_SECONDS):
            times = []
            for save in range(saves):
                time.sleep(pause)
                times.append(driver.execute_async_script(TYPE, f"Title {save} {pause}"))
            median = statistics.median(times)
            print(f"a cell among 1,000 cards, {manner}: median {median:.0f} ms, slowest {max(times):.0f} ms")
        driver.execute_script("document.getElementById('design').click()")
        time.sleep(4 * QUIET_SECONDS)
        overlay = driver.find_element("id", "front-overlay")
        ActionChains(driver).click_and_hold(overlay).perform()
        x, y = (overlay.rect[start] + overlay.rect[size] / 2 for start, size in (("x", "width"), ("y", "height")))
        print(f"a drag: {driver.execute_async_script(DRAG, x, y):.0f} frames a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--saves", type=int, default=15, help="for each kind of edit, up to 100")
    saves = parser.parse_args().saves
    with tempfile.TemporaryDirectory() as folder:
        for part in ("decks", "templates", "art"):
            shutil.copytree(ROOT / part, Path(folder) / part)
        os.environ["XDG_CONFIG_HOME"] = folder
        os.environ["XDG_CACHE_HOME"] = os.path.join(folder, "cache")
        print(f"Load average before: {os.getloadavg()[0]:.1f}")
        measure(Path(folder), saves)
        measure_search(Path(folder))
        measure_studio(Path(folder), saves)
        measure_decks(Path(folder))


if __name__ == "__main__":
    main()
