"""Times every command that works on a deck, on each look and game. Run it with `./dev bench commands [DECK...]`."""

import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from decks import DECKS, finish_deck, new_command
from timing import DECKLE, run_once

# The words after the deck. These follow a lock, as they do once a game has been printed.
COMMANDS: dict[str, list[str]] = {
    "cards": ["--csv"],
    "stats": [],
    "odds": ["--draw", "5", "--where", "true"],
    "strings": ["--lang", "fr"],
    "versions": [],
    "check": [],
    "diff": [],
    "preview one": ["1"],
    "preview all": [],
    "build": [],
    "build duplex": ["--layout", "duplex"],
    "build cmyk": ["--color", "cmyk"],
    "box": ["--paper", "900x900mm"],
    "export png": ["--to", "png"],
    "export tts": ["--to", "tts"],
    "export vtt": ["--to", "vtt"],
    "release": [],
}


def cold_seconds(command: list[str], rounds: int) -> float:
    """With an empty cache. The median of so many runs, or of as many as start within a second."""
    times: list[float] = []
    while len(times) < rounds and sum(times) < 1:
        for folder in os.environ["XDG_CACHE_HOME"], "out":
            shutil.rmtree(folder, ignore_errors=True)
        times.append(run_once(command, may_warn=True).seconds)
    return statistics.median(times)


def measure(name: str, times: int) -> dict[str, float]:
    folder = Path(f"{name}-{times}")
    seconds = {"new": cold_seconds(new_command(folder, name, times), 1)}
    deck = str(finish_deck(folder, name, times))
    seconds["lock"] = cold_seconds([DECKLE, "lock", deck], 1)
    for title, words in COMMANDS.items():
        seconds[title] = cold_seconds([DECKLE, title.split()[0], deck, *words], 3)
    return seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["XDG_CACHE_HOME"] = os.path.join(scratch, "cache")
        decks = sys.argv[1:] or DECKS
        measured = [(measure(name, 1), measure(name, 10)) for name in decks]
    print("Milliseconds at the usual size, and at ten times that.\n")
    print(f"| Command | {' | '.join(decks)} |\n|---|{'--:|' * len(decks)}")
    for title in "new", "lock", *COMMANDS:
        cells = [" / ".join(f"{1000 * size[title]:,.0f}" for size in sizes) for sizes in measured]
        print(f"| {title} | {' | '.join(cells)} |")
