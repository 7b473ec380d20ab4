"""Sheepslide, the bundled deck whose puzzles are found and proved in Lua."""

import json
import random
from collections import Counter

import numpy as np
import pytest

from harness import ROOT, near
from sheepslide import Puzzle, views

SHEEPSLIDE = ROOT / "decks" / "sheepslide.yaml"
COPY = "decks/sheepslide.yaml"


def fields(cards, group):
    return [card["fields"] for card in cards if card["group"] == group]


def random_rows(chance):
    side = chance.choice([4, 5])
    black = chance.choice([0, 1, 1, 1, 2]) if side == 4 else chance.randrange(2)
    signs = "a" * chance.choice([2, 2, 3]) + "b" * black + "#" * chance.randrange(1, 5) + "o" * chance.randrange(3)
    inside = chance.sample(signs.ljust(side * side, "."), side * side)
    fence = chance.sample(("AB" if black else "A").ljust(4 * side, "#"), 4 * side)
    rows = [[fence.pop(), *inside[y * side : (y + 1) * side], fence.pop()] for y in range(side)]
    return ["".join(row) for row in (["#", *fence[:side], "#"], *rows, ["#", *fence[side:], "#"])]


def solve_in_lua(shop, boards, **expressions):
    shop.copy_games()
    shop.write("boards.json", json.dumps([{"rows": rows} for rows in boards]))
    group = {"from": "boards.json", "fields": {name: "${" + code + "}" for name, code in expressions.items()}}
    shop.write("deck.yaml", json.dumps({"script": "decks/sheepslide/solver.lua", "groups": {"board": group}}))
    return fields(shop.cards("deck.yaml"), "board")


def runs(flags):
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return [slice(start, stop) for start, stop in edges.reshape(-1, 2)]


def printed_arrows(back):
    """Each frame has a white arrow in the lower half of a blue tab. An arrow's bluntest side is its tail."""
    blue, white = near(back, (0x1F, 0x5F, 0x94), 6), near(back, (255, 255, 255), 90)
    blue[: len(back) // 6] = False
    moves = ""
    for rows in runs(blue.any(axis=1)):
        height = rows.stop - rows.start
        for columns in runs(blue[rows].mean(axis=0) > 0.5):
            if columns.stop - columns.start > height / 10:
                arrow = white[rows, columns][height * 47 // 100 : height * 70 // 100]
                arrow = arrow[arrow.any(axis=1)][:, arrow.any(axis=0)]
                tails = {"U": arrow[-2], "D": arrow[1], "L": arrow[:, -2], "R": arrow[:, 1]}
                moves += max(tails, key=lambda way: tails[way].sum())
    return moves


@pytest.mark.parametrize("options", [[], ["--seed", 100], ["--seed", 101]], ids=str)
def test_every_puzzle_is_what_its_card_says(shop, options):
    cards = shop.cards(SHEEPSLIDE, *options)
    puzzles, counters = fields(cards, "puzzle"), Counter(counter["flock"] for counter in fields(cards, "counter"))
    assert [card["number"] for card in puzzles] == list(range(1, 25))
    for card in puzzles:
        rows, puzzle = card["rows"], Puzzle(card["rows"])
        assert puzzle.perfect_solutions() == [card["solution"]]
        assert puzzle.stars() == card["stars"] == 4 + card["black"]
        assert len(card["solution"]) == card["moves"]

        side, signs = card["side"], Counter("".join(rows))
        assert side in (4, 5) and {len(rows), *map(len, rows)} == {side + 2}
        inside = Counter("".join(row[1:-1] for row in rows[1:-1]))
        assert [inside[sign] for sign in "ab#o"] == [card[name] for name in ("white", "black", "rocks", "mud")]
        assert signs - inside == Counter({"A": 1, "B": card["black"], "#": 4 * side + 3 - card["black"]})
        assert signs["a"] <= counters["a"] and signs["b"] <= counters["b"]

    assert [card["moves"] for card in puzzles] == sorted(card["moves"] for card in puzzles)
    assert len({min(views(card["rows"])) for card in puzzles}) == 24


def test_the_arrows_on_each_printed_back_solve_its_puzzle(shop):
    plain = ["--layout", "single", "--bleed", 0, "--marks", "none"]
    shop.run("build", SHEEPSLIDE, "--only", "base/puzzle/*", *plain, "-o", "cards.pdf")
    assert shop.page_count("cards.pdf") == 48
    for card in fields(shop.cards(SHEEPSLIDE), "puzzle"):
        moves = printed_arrows(shop.page("cards.pdf", 2 * card["number"], dpi=150))
        assert moves == card["solution"]
        assert Puzzle(card["rows"]).play(moves)[-1] == (frozenset(), False)
        front = shop.tool("pdftotext", "-f", 2 * card["number"] - 1, "-l", 2 * card["number"] - 1, "cards.pdf", "-")
        assert f"Perfect in {len(moves)} moves" in " ".join(front.decode().split())


def test_both_solvers_agree_on_random_boards_of_every_rating(shop):
    chance = random.Random(1)
    solved = solve_in_lua(
        shop, [random_rows(chance) for _ in range(1500)], stars="rating(rows)", all="perfect_solutions(rows)"
    )
    # Most boards earn no star, and Python is slow.
    sample = [board for stars in range(6) for board in [board for board in solved if board["stars"] == stars][:40]]
    assert {board["stars"] for board in sample} == set(range(6))
    for board in sample:
        puzzle = Puzzle(board["rows"])
        assert (board["stars"], sorted(board["all"])) == (puzzle.stars(), puzzle.perfect_solutions()), board["rows"]


def test_the_frames_of_a_solution_show_where_the_sheep_are(shop):
    chance = random.Random(2)
    boards = [random_rows(chance) for _ in range(40)]
    for board in solve_in_lua(shop, boards, story="story_of(rows, 'ULDRRDLU')"):
        puzzle = Puzzle(board["rows"])
        states = puzzle.play("ULDRRDLU")
        for frame, (before, _), (after, _) in zip(board["story"], states, states[1:]):
            gone = Counter(one[0] for one in before) - Counter(one[0] for one in after)
            in_gates = {(sign.lower(), *at) for at, sign in puzzle.signs.items() if sign in "AB" and gone[sign.lower()]}
            assert {(one["sign"], one["x"], one["y"]) for one in frame["sheep"]} == after | in_gates


def test_only_turns_and_mirror_images_have_one_pattern(shop):
    chance = random.Random(3)
    boards = [view for _ in range(5) for view in views(random_rows(chance))]
    patterns = [board["pattern"] for board in solve_in_lua(shop, boards, pattern="pattern_of(rows)")]
    assert patterns == [pattern for pattern in patterns[::8] for _ in range(8)] and len(set(patterns)) == 5


def test_a_lock_keeps_every_puzzle_but_one_whose_recipe_changed(shop):
    shop.copy_games()
    shop.run("lock", COPY)
    before = fields(shop.cards(COPY), "puzzle")
    shop.edit("decks/sheepslide/solver.lua", "n = 2, 80", "n = 2, 50")
    shop.edit("decks/sheepslide/puzzles.csv", "First Frost,4,2,0,2,0,3", "First Frost,4,2,0,2,0,4")
    shop.edit("decks/sheepslide/puzzles.csv", "Rock Steady,4,2,0,3", "Rock Steady,4,2,0,2")
    after = fields(shop.cards(COPY), "puzzle")
    assert after[2:] == before[2:]
    assert len(after[0]["solution"]) == 4
    assert "".join(row[1:-1] for row in after[1]["rows"][1:-1]).count("#") == 2


@pytest.mark.parametrize(
    "recipe, words", [("6,2,0,2", "4 or 5 squares"), ("4,1,0,2", "two white sheep"), ("4,2,0,15", "leave no ice")]
)
def test_an_impossible_recipe_is_refused_with_its_row(shop, recipe, words):
    shop.copy_games()
    shop.edit("decks/sheepslide/puzzles.csv", "First Frost,4,2,0,2", f"First Frost,{recipe}")
    message = shop.fails("cards", COPY)
    assert words in message and "puzzles.csv row 2" in message


@pytest.mark.parametrize("ink", ["full", "low"])
def test_it_builds_strictly_on_both_sides_with_its_rules(shop, ink):
    result = shop.run("build", SHEEPSLIDE, "--strict", "--layout", "duplex", "--ink", ink, "-o", "game.pdf")
    assert result.stderr == "" and "32 cards on 7 sheets" in result.stdout
    assert all((page == page[..., :1]).all() for page in shop.pages("game.pdf", dpi=30)) == (ink == "low")
    assert shop.page_count("game-rules.pdf") == 2
    assert "splits the flock" in " ".join(shop.tool("pdftotext", "game-rules.pdf", "-").decode().split())
