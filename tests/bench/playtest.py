"""Times the simulator, and prints the tables of docs/playtesting.md. `./dev bench` runs it."""

import json
import math
import os
import resource
import statistics
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DECKLE = os.environ.get("DECKLE", str(ROOT / "build" / "deckle"))
RUNS = 5
SEEDS = range(1, 21)
KINDS = ["red", "blue", "green", "orange", "purple", "turquoise"]
# With the decimals to print.
FIGURES = {"moves_per_turn": 1, "no_move_rate": 2, "turns": 1, "stuck_rate": 3, "medicine_hand_advantage": 2}
FINAL_RULES = ["--rule", "swap=free"]
FIRST_RULES = [
    *FINAL_RULES,
    "--rule",
    "lone_support=higher",
    "--rule",
    "patient_numbers=false",
    "--rule",
    "fair_deal=false",
]

Figures = dict[str, float]


def simulate(*arguments: str) -> bytes:
    return subprocess.check_output([DECKLE, "simulate", *arguments, "--json"])


def time_games(work: str, target: float, *arguments: str) -> None:
    """CPU time is shown as well, since it holds still when the machine has other work."""
    seconds = []
    cpu_before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    for _ in range(RUNS):
        start = time.perf_counter()
        simulate(*arguments)
        seconds.append(time.perf_counter() - start)
    cpu = (resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - cpu_before) / RUNS
    median = statistics.median(seconds)
    print(f"| {work} | {median:.2f} s | {cpu:.2f} s | {target:g} s | {'met' if median < target else 'MISSED'} |")


def over_seeds(*arguments: str) -> Figures:
    """The mean of each figure over 20 decks, of 2,500 games each: decks differ far more than runs do."""
    runs = [json.loads(simulate("pyrrameds", "--seed", str(seed), "--games", "2500", *arguments)) for seed in SEEDS]
    # Where hardly any game finishes, some figures have no value.
    return {name: statistics.mean(math.nan if run[name] is None else run[name] for run in runs) for name in FIGURES}


def heading(first: str) -> None:
    print(f"\n| {first} | " + " | ".join(f"`{name}`" for name in FIGURES) + " |\n|---|" + "--:|" * len(FIGURES))


def row(label: str, figures: Figures) -> None:
    print(f"| {label} | " + " | ".join(f"{figures[name]:.{FIGURES[name]}f}" for name in FIGURES) + " |", flush=True)


def compare(label: str, rules: list[str], values: list[float]) -> None:
    reference = dict(zip(FIGURES, values))
    leeway = {name: 0.15 * value for name, value in reference.items()}
    leeway |= {"stuck_rate": 0.015, "medicine_hand_advantage": 0.4}
    ours = over_seeds(*rules)
    missed = [name for name in FIGURES if not abs(ours[name] - reference[name]) <= leeway[name]]
    row(f"{label}: reference", reference)
    row(f"{label}: Deckle, {'MISSED ' + ', '.join(missed) if missed else 'met'}", ours)


def measure() -> None:
    heading("Rules")
    compare("First", FIRST_RULES, [9.9, 0.29, 38.1, 0.011, 2.3])
    compare("Final, `swap=free`", FINAL_RULES, [10.3, 0.38, 42.7, 0.029, 1.8])
    row("As printed", over_seeds())
    row("As printed, with Intensive Care", over_seeds("--sets", "base,intensive-care"))

    heading("Kinds × copies")
    for kinds, copies in [(3, 7), (4, 5), (5, 4), (6, 3), (3, 5), (5, 5), (6, 5)]:
        row(
            f"{kinds} × {copies}",
            over_seeds("--param", f"kinds=[{', '.join(KINDS[:kinds])}]", "--param", f"copies={copies}"),
        )

    print("\n| Work | Time | CPU time | Target | |\n|---|--:|--:|--:|---|")
    time_games("10,000 games of Pyrrameds", 1, "pyrrameds", "--games", "10000")
    time_games("1,000 greedy games of Meadowmight", 10, "meadowmight", "--games", "1000", "--bot", "greedy")


if __name__ == "__main__":
    measure()
