"""Times whole processes."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import astuple, dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DECKLE = os.environ.get("DECKLE", str(ROOT / "build" / "deckle"))
GAMES = sorted(deck.stem for deck in (ROOT / "decks").glob("*.yaml"))
FEWEST_ROUNDS = 11
FEWEST_COLD_ROUNDS = 3
# Short commands get more rounds, since a busy moment of the machine would cover most of eleven.
FEWEST_SECONDS = 15


@dataclass
class Cost:
    seconds: float
    megabytes: float
    cpu_seconds: float


def run_once(command: list[str], may_warn: bool = False) -> Cost:
    # GNU time measures the memory, because a child's own figure would count the Python that it was forked from.
    start = time.perf_counter()
    result = subprocess.run(
        ["/usr/bin/time", "-f", "%M %U %S", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    seconds = time.perf_counter() - start
    *warnings, figures = result.stderr.splitlines()
    # The workload's random colours are beyond a press, and finding that out is part of the job.
    if result.returncode != 0 or (warnings and not may_warn and "cmyk" not in command):
        sys.exit(f"{' '.join(command)}\n{result.stderr.decode()}")
    kilobytes, user, system = map(float, figures.split())
    return Cost(seconds, kilobytes / 1024, user + system)


def race(*commands: list[str], cold: bool = False) -> list[Cost]:
    """The median cost of each command, after a run of each to warm the caches. `cold` empties Deckle's own."""

    def run(command: list[str]) -> Cost:
        if cold:
            shutil.rmtree(os.environ["XDG_CACHE_HOME"], ignore_errors=True)
        return run_once(command)

    for command in commands:
        run(command)
    rounds: list[list[Cost]] = []
    end = time.perf_counter() + FEWEST_SECONDS
    while len(rounds) < (FEWEST_COLD_ROUNDS if cold else FEWEST_ROUNDS) or time.perf_counter() < end:
        rounds.append([run(command) for command in commands])
    return [Cost(*(statistics.median(column) for column in zip(*map(astuple, costs)))) for costs in zip(*rounds)]
