"""The bundled games: what they contain, and what they cost to print."""

import itertools
import re
from collections import Counter

import numpy as np
import pytest
import yaml

from harness import MM_PER_INCH, ROOT, bounds, near, pixels

MEADOWMIGHT = ROOT / "decks" / "meadowmight.yaml"
PYRRAMEDS = ROOT / "decks" / "pyrrameds.yaml"
PROSE_KEYS = {"title", "body", "text", "words", "caption", "wolf", "pond", "tree", "house"}
EXPANSIONS = {MEADOWMIGHT: ["wool-wolves"], PYRRAMEDS: ["intensive-care", "operations"]}
OPEN_SHAPES = ["none", "one", "corner", "opposite", "three"]
BASE_KINDS = ["red", "blue", "green", "orange"]
NEW_KINDS = ["purple", "turquoise", "wildcard"]


def named(value):
    return getattr(value, "stem", None)


def selections(deck):
    """The base set with each choice of expansions."""
    more = EXPANSIONS[deck]
    return [["base", *chosen] for size in range(len(more) + 1) for chosen in itertools.combinations(more, size)]


def fields(cards, card_set, group=None):
    return [card["fields"] for card in cards if card["set"] == card_set and group in (None, card["group"])]


def tally(cards, name):
    return Counter(card[name] for card in cards)


def rasterise(shop, pdf, dpi, *options):
    shop.tool("pdftoppm", "-r", dpi, *options, pdf, pdf)
    return [pixels(page) for page in sorted(shop.folder.glob(f"{pdf}-*.ppm"))]


def ink(pages):
    """How far each channel of each pixel falls short of white, added up."""
    return sum(page.size - page.sum() / 255 for page in pages)


@pytest.mark.parametrize("options, players, total", [([], 5, 77), (["--param", "players=6"], 6, 82)])
def test_meadowmight_base_tiles(shop, options, players, total):
    tiles = [card["fields"] for card in shop.cards(MEADOWMIGHT, *options)]
    expected = Counter({("four", "none", None): 4})
    for shape in OPEN_SHAPES:
        for figure in ("none", "sheep"):
            expected[shape, figure, None] = 6 if shape in ("none", "corner") else 4
        expected.update((shape, "sheeple", player + 1) for player in range(players))
    assert len(tiles) == total
    assert Counter((tile["fences"], tile["figure"], tile.get("player")) for tile in tiles) == expected


def test_wool_wolves_tiles(shop):
    cards = shop.cards(MEADOWMIGHT, "--sets", "all")
    tiles = fields(cards, "wool-wolves")
    assert len(cards) == 89
    assert tally(tiles, "fences") == dict.fromkeys([*OPEN_SHAPES, "four"], 2)
    assert tally(tiles, "figure") == dict.fromkeys(["wolf", "tree", "pond", "house"], 3)


def test_pyrrameds_base_cards(shop):
    cards = shop.cards(PYRRAMEDS)
    medicine, patients = fields(cards, "base", "medicine"), fields(cards, "base", "patient")
    assert len(cards) == 38
    assert tally(medicine, "kind") == dict.fromkeys(BASE_KINDS, 5)
    assert Counter(len(patient["needs"]) for patient in patients) == {2: 5, 3: 6, 4: 5, 5: 2}
    assert len({tuple(sorted(patient["needs"])) for patient in patients}) == 18
    assert set(tally(patients, "animal")) == {"dog", "cat", "rabbit", "sheep", "bird"}
    needs = Counter(need for patient in patients for need in patient["needs"])
    assert set(needs) == set(BASE_KINDS)
    assert max(needs.values()) - min(needs.values()) <= 3


def test_intensive_care_cards(shop):
    cards = shop.cards(PYRRAMEDS, "--sets", "intensive-care")
    medicine, patients = fields(cards, "intensive-care", "medicine"), fields(cards, "intensive-care", "patient")
    assert len(cards) == 24
    assert tally(medicine, "kind") == dict.fromkeys(NEW_KINDS, 4)
    sizes = Counter(len(patient["needs"]) for patient in patients)
    assert sizes.total() == 12
    for size, weight in {2: 5, 3: 6, 4: 5, 5: 2}.items():
        assert abs(sizes[size] - 12 * weight / 18) < 1
    assert {need for patient in patients for need in patient["needs"]} == {*BASE_KINDS, *NEW_KINDS}
    assert set(tally(patients, "animal")) == {"guinea-pig", "mouse"}


def test_operations_cards(shop):
    specials = fields(shop.cards(PYRRAMEDS, "--sets", "operations"), "operations", "special")
    once = ["remove", "force", "extend", "trade", "peek", "exchange", "waive"]
    lasting = ["jump", "jump", "jump", "reverse", "wrong", "neighbours", "secret", "match"]
    assert sorted(card["special"] for card in specials if not card["lasting"]) == sorted(once)
    assert sorted(card["special"] for card in specials if card["lasting"]) == sorted(lasting)


def test_pyrrameds_numbers(shop):
    cards = shop.cards(PYRRAMEDS, "--sets", "all")
    assert len(cards) == 77
    numbers = Counter(card["fields"]["num"] for card in cards)
    assert set(numbers) == set(range(1, 11))
    assert set(numbers.values()) == {7, 8}
    medicine = [(card["fields"]["kind"], card["fields"]["num"]) for card in cards if card["group"] == "medicine"]
    assert len(set(medicine)) == 32
    wild = Counter((card["set"], card["group"]) for card in cards if card["fields"]["num_wildcard"])
    assert wild == {("intensive-care", "medicine"): 2, ("intensive-care", "patient"): 2}


@pytest.mark.parametrize("deck", EXPANSIONS, ids=named)
def test_a_set_is_the_same_whichever_others_are_selected(shop, deck):
    everything = shop.cards(deck, "--sets", "all")
    for sets in selections(deck) + [more[1:] for more in selections(deck)[1:]]:
        assert shop.cards(deck, "--sets", ",".join(sets)) == [card for card in everything if card["set"] in sets]


def test_intensive_care_asks_for_a_base_kind_half_as_often(shop):
    needs = Counter()
    for seed in range(1, 201):
        cards = shop.cards(PYRRAMEDS, "--sets", "intensive-care", "--seed", seed)
        needs.update(need for patient in fields(cards, "intensive-care", "patient") for need in patient["needs"])
    ratio = np.mean([needs[kind] for kind in BASE_KINDS]) / np.mean([needs[kind] for kind in NEW_KINDS])
    assert 0.4 < ratio < 0.6


@pytest.mark.parametrize("deck, most", [(MEADOWMIGHT, 0.25), (PYRRAMEDS, 0.5)], ids=named)
def test_low_ink_saves_ink_and_needs_no_colour(shop, deck, most):
    pages = {}
    for look in ("full", "low"):
        shop.run("build", deck, "--sets", "all", "--ink", look, "-o", f"{look}.pdf")
        pages[look] = rasterise(shop, f"{look}.pdf", 75)
    assert 0 < ink(pages["low"]) <= most * ink(pages["full"])
    assert all((page == page[..., :1]).all() for page in pages["low"] + [shop.page("low-rules.pdf")])


@pytest.mark.parametrize("deck", EXPANSIONS, ids=named)
@pytest.mark.parametrize("sets, most_bytes", [("base", 500_000), ("all", 1_000_000)])
def test_pdfs_are_small_and_all_vector(shop, deck, sets, most_bytes):
    shop.run("build", deck, "--sets", sets, "--layout", "duplex", "--bleed", 3, "-o", "game.pdf")
    for pdf in ("game.pdf", "game-rules.pdf"):
        assert (shop / pdf).stat().st_size < most_bytes
        _heading, _rule, *images = shop.tool("pdfimages", "-list", pdf).splitlines()
        assert images == []


@pytest.mark.parametrize(
    "deck, sets", [(deck, ",".join(sets)) for deck in EXPANSIONS for sets in selections(deck)], ids=named
)
def test_rules_are_one_page_on_the_selected_sets(shop, deck, sets):
    shop.run("build", deck, "--sets", sets, "--paper", "letter", "-o", "game.pdf")
    assert shop.page_count("game-rules.pdf") == 1
    text = shop.text("game-rules.pdf")
    assert "Pandaqi" in text
    for expansion in EXPANSIONS[deck]:
        assert (expansion.replace("-", " ").title() in text) == (expansion in sets)
    if deck == PYRRAMEDS:
        assert re.findall(r"row of (\d)", text) == ["8" if "intensive-care" in sets else "6"]

    # Letter is the shorter paper and A4 the narrower: 8 mm must stay clear on both.
    dpi = 50
    page = shop.page("game-rules.pdf", dpi=dpi)
    left, top, right, bottom = bounds(~near(page, (255, 255, 255), 5), dpi)
    height, width = np.array(page.shape[:2]) * MM_PER_INCH / dpi
    assert min(top, height - bottom) >= 8
    assert min(left, width - right) >= 8 + (width - 210) / 2


@pytest.mark.parametrize("players", [2, 6])
def test_meadowmight_rules_follow_the_player_count(shop, players):
    shop.run("build", MEADOWMIGHT, "--param", f"players={players}", "-o", "game.pdf")
    assert f"{players} players" in shop.text("game-rules.pdf")


def lengthened(value, is_prose=False):
    """A piece of a template, with every word of its prose longer, as in German."""
    if isinstance(value, dict):
        return {key: lengthened(item, key in PROSE_KEYS) for key, item in value.items()}
    if isinstance(value, list):
        return [lengthened(item) for item in value]
    if not is_prose or value in ("Meadowmight", "Pyrrameds"):
        return value
    # An expression is matched only to be passed over.
    return re.sub(r"\$\{.*?\}|\$\w+|(\w+)", lambda m: m[0] + m[0][: (len(m[1] or "") + 1) // 2].lower(), value)


@pytest.mark.parametrize("sets", ["base", "all"])
@pytest.mark.parametrize("game", ["meadowmight", "pyrrameds"])
def test_rules_have_room_for_a_third_more_text(shop, game, sets):
    def characters():
        shop.run("build", f"decks/{game}.yaml", "--sets", sets, "--strict", "-o", "game.pdf")
        return len(" ".join(shop.text("game-rules.pdf").split()))

    shop.copy_games()
    before = characters()
    for path in (shop / f"templates/{game}/rules").iterdir():
        template = lengthened(yaml.safe_load(path.read_text(encoding="utf-8")))
        path.write_text(yaml.safe_dump(template, sort_keys=False), encoding="utf-8")
    assert characters() >= before * 4 / 3


def test_no_two_tiles_look_alike(shop):
    shop.run("build", MEADOWMIGHT, "--sets", "all", "--layout", "single", "-o", "tiles.pdf")
    fronts = rasterise(shop, "tiles.pdf", 40, "-o")  # the odd pages
    assert len({front.tobytes() for front in fronts}) == len(fronts) == 89


@pytest.mark.parametrize("look", ["full", "low"])
@pytest.mark.parametrize(
    "deck, ids, box",
    [
        (MEADOWMIGHT, [f"base/sheeple/{player}-none-1" for player in range(1, 7)], (18, 19, 30, 31)),
        (
            PYRRAMEDS,
            [f"base/medicine/{kind}-1" for kind in BASE_KINDS]
            + [f"intensive-care/medicine/{kind}-1" for kind in NEW_KINDS],
            (20, 58, 44, 81),
        ),
    ],
    ids=["sheeple", "medicine"],
)
def test_symbols_differ_in_shape_without_colour(shop, deck, ids, box, look):
    """Each symbol is cut at its own mean grey, so that a mere change of shade counts for nothing."""
    left, top, right, bottom = (5 * edge for edge in box)
    options = ["--sets", "all", "--ink", look, "--dpi", 127] + ["--param", "players=6"] * (deck == MEADOWMIGHT)
    greys = [shop.preview(deck, card, *options)[top:bottom, left:right] @ [0.299, 0.587, 0.114] for card in ids]
    for one, other in itertools.combinations([grey < grey.mean() for grey in greys], 2):
        assert (one ^ other).sum() / (one | other).sum() > 0.3
