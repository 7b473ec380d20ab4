"""Writes the decks that people really get, at a usual size and at ten times that: each look of `new`, and the games."""

import csv
import random
import subprocess
from pathlib import Path

import yaml

from paintings import SIZES, painting
from timing import DECKLE, GAMES
from workload import WORDS, write_sheet

LOOKS = ["classic", "full-art", "text", "tile", "counter"]
DECKS = LOOKS + GAMES
USUAL_CARDS = 60
SHARED_PAINTINGS = 30


def write_rows(sheet: Path, look: str, count: int) -> None:
    chance = random.Random(count)
    if look == "tile":
        terrains = ["Water", "Forest", "Field", "Town"]
        rows = [["Name", "North", "East", "South", "West"]]
        rows += [[f"{chance.choice(WORDS).title()} {n}", *chance.choices(terrains, k=4)] for n in range(count)]
    elif look == "counter":
        rows = [["Name", "Type", "Value"]]
        rows += [[f"Unit {n}", chance.choice(["Foot", "Horse"]), str(chance.randrange(10))] for n in range(count)]
    else:
        write_sheet(sheet, count)
        with sheet.open(newline="") as file:
            rows = list(csv.reader(file))
    if look == "full-art":
        for number in range(SHARED_PAINTINGS):
            painting(number, SIZES["png"]).save(sheet.parent / f"{number}.jpg", quality=90)
        rows = [rows[0] + ["Art"]] + [row + [f"{n % SHARED_PAINTINGS}.jpg"] for n, row in enumerate(rows[1:])]
    with sheet.open("w", newline="") as file:
        csv.writer(file).writerows(rows)


def repeat_sets(deck: Path, times: int) -> None:
    """Its checks would no longer hold, nor its box fit the paper. Playtests have a benchmark of their own."""
    game = yaml.safe_load(deck.read_text())
    for key in "checks", "playtest", "languages", "box":
        game.pop(key, None)
    sets = game.pop("sets", None) or {"base": {"groups": game.pop("groups")}}
    game["sets"] = sets | {f"{name}-{n}": each for n in range(2, times + 1) for name, each in sets.items()}
    yaml.SafeDumper.ignore_aliases = lambda self, data: True
    deck.write_text(yaml.safe_dump(game, sort_keys=False, allow_unicode=True, width=1000))


def new_command(folder: Path, name: str, times: int) -> list[str]:
    """Writes what the command needs. The deck goes in FOLDER/NAME."""
    folder.mkdir(parents=True, exist_ok=True)
    if name in GAMES:
        return [DECKLE, "new", str(folder / name), "--like", name]
    write_rows(folder / "rows.csv", name, USUAL_CARDS * times)
    return [DECKLE, "new", str(folder / name), "--from", str(folder / "rows.csv"), "--look", name]


def finish_deck(folder: Path, name: str, times: int) -> Path:
    """After `new`. Returns the deck file."""
    if name in LOOKS:
        return folder / name / f"{name}.yaml"
    deck = folder / name / "decks" / f"{name}.yaml"
    repeat_sets(deck, times)
    return deck


def write_deck(folder: Path, name: str, times: int) -> Path:
    subprocess.run(new_command(folder, name, times), check=True, capture_output=True)
    return finish_deck(folder, name, times)
