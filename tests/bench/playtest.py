"""Times the simulator, and scripted games against plain Lua. `./dev bench` runs it."""

import json
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import yaml

ROOT = Path(__file__).resolve().parents[2]
DECKLE = os.environ.get("DECKLE", str(ROOT / "build" / "deckle"))
RUNS = 5
RACES = 11


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    output: str


def run(*command: str | Path) -> Run:
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    output = subprocess.check_output(command, text=True)
    seconds, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return Run(seconds, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output)


def time_games(work: str, target: float | None, *arguments: str) -> None:
    seconds = statistics.median(run(DECKLE, "simulate", *arguments, "--json").seconds for _ in range(RUNS))
    verdict = " | |" if target is None else f"{target:g} s | {'met' if seconds < target else 'MISSED'} |"
    print(f"| {work} | {seconds:.2f} s | | | {verdict}", flush=True)


def time_once(work: str, target: float, *arguments: str) -> str:
    seconds, _, output = run(DECKLE, *arguments)
    print(f"| {work} | {seconds:.0f} s | | | {target:g} s | {'met' if seconds < target else 'MISSED'} |", flush=True)
    return output


def time_smart() -> None:
    flags = ["--bot", "smart,greedy", "--games", "1000", "--no-worth", "--json"]
    sim = json.loads(time_once("`smart` learns Skirmish", 60, "simulate", "skirmish", *flags))
    if sim["intervals"]["wins_by_bot"]["smart"][0] < 0.55:
        raise SystemExit(f"smart wins only {sim['wins_by_bot']['smart']:.0%} of its duels against greedy")


def time_worth(work: str, deck: str) -> None:
    rounds = [(run(DECKLE, "simulate", deck), run(DECKLE, "simulate", deck, "--no-worth")) for _ in range(RUNS)]
    seconds = statistics.median(pair[0].seconds for pair in rounds)
    without = statistics.median(pair[1].seconds for pair in rounds)
    verdict = "met" if seconds <= 3 * without else "MISSED"
    print(
        f"| {work}, with worth over without | {seconds:.2f} s | | {seconds / without:.2f} | 3 | {verdict} |", flush=True
    )


def to_lua(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"[{to_lua(key)}] = {to_lua(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "{" + ", ".join(map(to_lua, value)) + "}"
    return json.dumps(value, ensure_ascii=False)


def race_plain_lua(work: str, deck: Path, games: int, bot: str) -> None:
    playtest = yaml.safe_load(deck.read_text())["playtest"]
    files = playtest["script"] if isinstance(playtest["script"], list) else [playtest["script"]]
    cards = [
        card["fields"] | {"deckle": {"id": card["id"], "set": card["set"]}}
        for card in json.loads(run(DECKLE, "cards", deck, "--json").output)["cards"]
    ]
    setup = playtest | {
        "files": [str(deck.parent / file) for file in files],
        "games": games,
        "is_greedy": bot == "greedy",
    }
    Path("setup.lua").write_text(
        f"local setup = {to_lua(setup)}\nfunction setup.cards() return {to_lua(cards)} end\nreturn setup"
    )
    ours, theirs = [], []
    for _ in range(RACES):
        ours.append(run(DECKLE, "simulate", deck, "--games", str(games), "--bot", bot, "--no-worth", "--json"))
        theirs.append(run("lua5.4", ROOT / "tests/bench/plain.lua", "setup.lua"))
    if abs(json.loads(ours[0].output)["wins_by_seat"][0] - float(theirs[0].output)) > 3 / games**0.5:
        raise SystemExit(f"{work}: Deckle and plain Lua do not play the same game")
    mine, plain = (statistics.median(one.cpu_seconds for one in runs) for runs in (ours, theirs))
    verdict = "met" if mine <= 1.5 * plain else "MISSED"
    print(
        f"| {work}: processor time | {mine:.2f} s | {plain:.2f} s | {mine / plain:.2f} | 1.5 | {verdict} |", flush=True
    )


def measure() -> None:
    print("\n| Work | Deckle | Plain Lua | Ratio | Target | |\n|---|--:|--:|--:|--:|---|")
    time_games("10,000 games of Pyrrameds", 1, "pyrrameds", "--games", "10000")
    time_games("10,000 greedy games of Pyrrameds", None, "pyrrameds", "--games", "10000", "--bot", "greedy")
    time_games("1,000 greedy games of Meadowmight", 10, "meadowmight", "--games", "1000", "--bot", "greedy")
    time_games("10,000 Skirmish duels", 10, "skirmish", "--games", "10000", "--no-worth")
    time_worth("10,000 Skirmish duels", "skirmish")
    time_smart()
    time_once("`tune skirmish`", 600, "tune", "skirmish")
    race_plain_lua("1,000 Skirmish duels", ROOT / "decks/skirmish.yaml", 1000, "greedy")

    shutil.copytree(ROOT / "decks", "decks")
    pyrrameds = Path("decks/pyrrameds.yaml")
    pyrrameds.write_text(pyrrameds.read_text().replace("game: pyrrameds", "script: pyrrameds/game.lua"))
    race_plain_lua("200 games of Pyrrameds' script", pyrrameds, 200, "random")
    run(DECKLE, "new", "starter", "--playtest")
    race_plain_lua("30,000 games of `new --playtest`", Path("starter/starter.yaml"), 30_000, "greedy")
    time_worth("10,000 games of `new --playtest`", "starter")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        measure()
