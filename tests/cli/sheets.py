"""Makes awkward spreadsheets from a seed."""

import csv
import random

from workbooks import book

HEADINGS = [
    *"Name Title Card Text Rules Flavor Cost Qty Type Suit Color Id Art Level Attack HP Notes Set Group".split(),
    *"True nil end goto typed keys string math random contains tostring Words Accent Colors cards".split(),
    *["2nd Effect", "#", "%", "Cost (gold)", "a: b", "it's", '"quoted"', "$price", "{x}", "**b**", "@home", "name_fr"],
    *[
        "Șansă",
        "ΚΟΣΤΟΣ",
        "Название",
        "效果",
        "שם",
        "اسم",
        "🔥",
        "A very long heading that goes on and on and on",
        "W" * 45,
    ],
]
SCRIPTS = [
    "draw a card and discard two unless your rival pays Wm".split(),
    "Mały żuk Černý kůň Straße œuvre İstanbul Ảnh".split(),
    "Медведь берёт карту κάρτα Λύκος".split(),
    ["青竹劍", "快攻、", "抽一張牌。", "カード", "「完」"],
    ["שלום", "קלף", "بطاقة", "اسحب"],
    ["🔥", "❤️", "♞", "→", "½", "\ue000", "\U00013000", "ก"],
]
ODDITIES = [
    *["**bold**", "*slant*", "***both***", "**快攻**", "*/*", "X*2", "<b>tag</b>", "<i>ok</i>", "<br>", "<b>", "&amp;"],
    *[
        "{coin}",
        "{W/U}",
        "{a:b}",
        "{",
        "}",
        "\\",
        "$x",
        "${1+1}",
        "%s",
        "#1",
        "a: b",
        "'",
        '"',
        "\n",
        "\n- ",
        "\t",
        "@",
    ],
    *["https://example.com/" + "long" * 20, "rat.png"],
]


def words(rng, count):
    script = rng.choice(SCRIPTS) if rng.random() < 0.3 else SCRIPTS[0]
    return "x" + " ".join(rng.choice(ODDITIES if rng.random() < 0.08 else script) for _ in range(count))


def cell_maker(rng):
    longest = rng.choice([1, 1, 2, 3, 8, 30, 120])
    return rng.choice(
        [
            lambda: str(rng.randrange(4)),
            lambda: rng.choice(["+1", "-2", "007", "X", "WWWWW", "W" * 23, "1d6", "50%", "TRUE", "123456789012"]),
            lambda: words(rng, rng.randint(1, longest)),
            lambda: words(rng, rng.randint(1, longest) if rng.random() < 0.95 else rng.choice([400, 5000])),
        ]
    )


def random_rows(seed):
    """A header of 1 to 40 columns, and up to 6 rows. The first column is full, so that no row looks like a note."""
    rng = random.Random(seed)
    header = rng.sample(HEADINGS, seed % 40 + 1)
    columns = [(cell_maker(rng), rng.choice([0, 0, 0.3, 1]) if place else 0) for place in range(len(header))]
    cards = [["" if rng.random() < gaps else make() for make, gaps in columns] for _ in range(rng.randint(1, 6))]
    return [header, *cards]


def save_csv(path, rows):
    with open(path, "w", encoding="utf-8", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(rows)


def save_workbook(path, **sheets):
    book(
        **{name: [[None if cell == "" else cell for cell in row] for row in rows] for name, rows in sheets.items()}
    ).save(path)
