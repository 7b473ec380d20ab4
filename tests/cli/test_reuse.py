"""Work that is done once, or remembered between runs, must not show in any result."""

import os
import re
import shutil

import numpy as np
import pytest
from PIL import Image

from harness import DECKLE, not_under_wine, outputs

png, _, in_both = outputs(254)

ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="#e70"/></svg>'


def backs_of(shop, text, groups):
    shop.write("back.yaml", f"layers:\n  - text: {text}\n    box: safe\n    size: 6pt\n")
    shop.deck("- {rect: bleed, fill: pink}", groups, "back: back.yaml\nparams: {kind: param}")
    shop.run("build", "deck.yaml", "--layout", "single", "-o", "all.pdf", env={"DECKLE_THREADS": "1"})
    return [" ".join(page.split()) for page in shop.text("all.pdf").split("\f")[1::2]]


@pytest.mark.parametrize(
    "text, expected",
    [
        ("same", "same same same"),
        ("$n", "1 2 1"),
        ("${card.n}", "1 2 1"),
        ("${card.late or 'no'}", "no no yes"),
        ("${deckle.index}", "1 2 3"),
        ("${deckle['de' .. 'sign']}", "1 2 3"),
        ("${deckle.id:sub(-3, -3)}", "x y z"),
        ("${(function() for k, v in pairs(deckle) do if k == 'index' then return v end end end)()}", "1 2 3"),
    ],
)
def test_a_back_is_shared_only_with_cards_that_it_cannot_tell_apart(shop, text, expected):
    groups = "{a: {cards: [{name: x, n: 1}, {name: y, n: 2}, {name: z, n: 1, late: 'yes'}]}}"
    assert backs_of(shop, text, groups) == expected.split()


def test_groups_and_copies_have_their_own_backs(shop):
    groups = "{a: {count: 1, copies: 2}, b: {count: 2}}"
    assert backs_of(shop, "${deckle.group}", groups) == ["a", "a", "b", "b"]
    assert backs_of(shop, "${deckle.copy}", groups) == ["1", "2", "1", "1"]


def test_a_warning_about_a_shared_back_names_every_card(shop):
    shop.write("back.yaml", "layers: [{text: tiny, box: safe, size: 3pt}]")
    shop.deck("- {rect: bleed, fill: pink}", "{a: {count: 3}}", "back: back.yaml")
    assert re.search(r"base/a/1.*base/a/2.*base/a/3", shop.run("check", "deck.yaml").stderr, re.DOTALL)


def busy_back(shop):
    shop.write("dot.svg", ART)
    dots = "".join(f"  - {{ellipse: [{n}, {n * 1.4}, 3, 3], fill: navy, opacity: 0.5}}\n" for n in range(55))
    shop.write(
        "back.yaml",
        "layers:\n  - {rect: bleed, fill: '#bdf'}\n"
        f"{dots}  - {{image: dot.svg, box: [5, 50, 20, 20]}}\n  - {{text: Back, box: [30, 8, 25, 10], size: 20pt}}\n",
    )
    shop.deck("- {text: $n, box: safe}", "{a: {each: {n: 1..$cards}}}", "back: back.yaml\nparams: {cards: 9}")


@pytest.mark.parametrize("flags", [[], ["--bleed", "2", "--grid", "2x2"], ["--bleed", "5", "--grid", "2x2"]])
def test_a_stored_back_looks_like_one_drawn_in_place(shop, flags):
    busy_back(shop)
    for name, cards in ("few", 4 if flags else 9), ("many", 72):
        shop.run("build", "deck.yaml", "--layout", "duplex", *flags, "--param", f"cards={cards}", "-o", f"{name}.pdf")
    few, many = (shop.page(f"{name}.pdf", 2)[:-60].astype(int) for name in ("few", "many"))
    assert np.abs(few - many).mean() < 0.3
    assert shop.text("many.pdf").count("Back") >= 72


def test_a_shape_that_recurs_keeps_each_of_its_opacities(shop):
    layers = "- {polygon: 12, box: [10, 10, 40, 40], fill: black, opacity: '${n % 3 / 2}'}"
    shop.deck(layers, "{a: {each: {n: 1..90}}}")
    shop.run("build", "deck.yaml", "--layout", "single", "--bleed", "0", "-o", "x.pdf")
    assert [shop.page("x.pdf", n, dpi=25.4)[30, 30, 0] for n in (1, 2, 3)] == pytest.approx([128, 0, 255], abs=2)


def test_a_common_back_is_stored_once_on_any_number_of_threads(shop):
    busy_back(shop)

    def pdf(layout, threads):
        env = {"DECKLE_THREADS": threads}
        shop.run("build", "deck.yaml", "--layout", layout, "--param", "cards=540", "-o", "x.pdf", env=env)
        return (shop / "x.pdf").read_bytes()

    assert pdf("duplex", "1") == pdf("duplex", "5")
    assert len(pdf("duplex", "1")) - len(pdf("fronts", "1")) < 540 * 120


@in_both
def test_a_round_clip_cuts_what_crosses_it_and_keeps_the_order(shop, output):
    shop.deck(
        """
        - box: [10, 10, 40, 60]
          clip: 10
          group:
            - {rect: [-5, 20, 50, 10], fill: red}
            - {rect: [-5, -5, 20, 28], fill: blue}
            - {rect: [12, 12, 6, 12], fill: lime}
            - {rect: [33, 53, 4, 4], fill: black, stroke: black, stroke_width: 6}
        """
    )
    card = output(shop)
    seen = {(x, y): tuple(card[10 * y, 10 * x]) for x, y in [(7, 35), (52, 35), (11, 11), (49, 69), (20, 7)]}
    assert set(seen.values()) == {(255, 255, 255)}
    seen = [tuple(card[10 * y, 10 * x]) for x, y in [(11, 35), (49, 35), (12, 31), (23, 31), (14, 14), (44, 64)]]
    assert seen == [(255, 0, 0), (255, 0, 0), (0, 0, 255), (0, 255, 0), (0, 0, 255), (0, 0, 0)]


@pytest.mark.parametrize("turns", [0, 1, 2])
def test_a_large_picture_shrinks_to_its_place_between_pixels(shop, turns):
    coarse = np.random.default_rng(1).integers(0, 256, (12, 12, 3), np.uint8)
    picture = Image.fromarray(coarse).resize((1200, 1200), Image.BICUBIC)
    picture.save(shop / "art.png")
    shop.deck(f"- {{image: art.png, box: [10.05, 20.05, 30, 30], rotate: {90 * turns}}}")
    # At ten times the size, the picture's edges fall on whole pixels.
    fine = Image.new("RGB", (3200, 3200), "white")
    fine.paste(picture.resize((3000, 3000), Image.BICUBIC).rotate(-90 * turns), (105, 105))
    expected = np.asarray(fine.reduce(10), int)
    assert np.abs(png(shop)[190:510, 90:410] - expected).max() <= 4


def test_press_patches_are_shared_unless_what_is_under_them_differs(shop):
    shop.deck(
        """
        - {rect: bleed, fill: white}
        - {rect: [0, 0, 63.5, 40], fill: yellow}
        - {ellipse: [$x, $y, 4, 4], fill: black}
        - {rect: [10, 10, 40, 60], stroke: "#0000ff80", stroke_width: 4}
        """,
        "{a: {cards: [{x: 20, y: 20}, {x: 30, y: 50}, {x: 12.2, y: 50}, {x: 8, y: 50}]}}",
    )
    shop.run("build", "deck.yaml", "--color", "cmyk", "--layout", "single", "--bleed", "0", "-o", "x.pdf")
    images = [line.split() for line in shop.tool("pdfimages", "-list", "x.pdf").decode().splitlines()[2:]]
    objects = [image[10] for image in images if image[2] == "image"]
    assert len(objects) == 4 and len(set(objects[:3])) == 1 and objects[3] != objects[0]
    assert shop.page("x.pdf", 4, dpi=25.4)[52, 10].sum() < shop.page("x.pdf", 1, dpi=25.4)[52, 10].sum() - 100
    assert shop.page("x.pdf", 2, dpi=25.4)[52, 32].max() < 70


def test_an_export_is_the_same_on_any_number_of_threads(shop):
    for number in range(3):
        Image.effect_mandelbrot((700, 900), (-2, -1, number, 1), 40).save(shop / f"{number}.jpg")
    shop.write("dot.svg", ART)
    layers = "- {image: '${n % 3}.jpg', fit: cover}\n- {image: dot.svg, box: ['${n / 3}', 5, 20, 20]}"
    shop.deck(layers, "{a: {each: {n: 1..11}}}")

    def images(threads):
        shop.run("export", "deck.yaml", "--to", "png", "--dpi", 100, "-o", threads, env={"DECKLE_THREADS": threads})
        return {file.name: file.read_bytes() for file in (shop / threads).glob("*.png")}

    assert len(set(images("1").values())) == 11 and images("1") == images("4")


def same_without_a_cache(shop, number, result):
    """What `result` gives with the test's cache, which must be what it gives with an empty one."""
    cached = result({})
    assert cached == result({"XDG_CACHE_HOME": str(shop / f"empty-{number}")})
    return cached


def test_each_kind_of_change_gets_past_the_cache_of_press_patches(shop, own_cache):
    shop.write("dot.svg", ART)
    # Its own 127 dpi are under either max_dpi, so that only the patch over it changes with that.
    Image.new("RGB", (50, 50), "gold").save(shop / "a.png")
    shop.deck(
        """
        - {rect: bleed, fill: "#bdf"}
        - {image: dot.svg, box: [5, 5, 30, 30]}
        - {image: a.png, box: [35, 30, 10, 10]}
        - {ellipse: [10, 10, 40, 40], fill: "#285", opacity: 0.5}
        """,
        more="print: {color: cmyk, layout: single, max_dpi: 300}",
    )

    def pdf(env):
        # The PDF takes this date, which must not be what tells two apart.
        os.utime(shop / "deck.yaml", (1e9, 1e9))
        shop.run("build", "deck.yaml", "-o", "x.pdf", env=env)
        return (shop / "x.pdf").read_bytes()

    seen = [pdf({})]
    assert any(own_cache.iterdir()) and pdf({}) == seen[0]
    for number, change in enumerate(
        [
            ("front.yaml", "0.5", "0.6"),
            ("front.yaml", "#285", "#286"),
            ("front.yaml", "#bdf", "#fdb"),
            ("front.yaml", "[5, 5,", "[6, 5,"),
            ("dot.svg", "#e70", "#70e"),
            ("deck.yaml", "300", "150"),
        ]
    ):
        shop.edit(*change)
        seen.append(same_without_a_cache(shop, number, pdf))
    assert len(set(seen)) == len(seen)


def test_art_that_grows_to_lie_under_a_shared_patch_gets_past_the_cache(shop, own_cache):
    shop.write("dot.svg", ART)
    layers = """
        - {image: dot.svg, box: [9.5, $y, 10, 10]}
        - {rect: [8, 8, 40, 60], stroke: "#0000ff80", stroke_width: 4}
        """
    shop.deck(layers, "{a: {cards: [{y: 20}, {y: 45}]}}", "print: {color: cmyk, layout: single, bleed: 0}")

    def patches(env):
        shop.run("build", "deck.yaml", "-o", "x.pdf", env=env)
        images = [line.split() for line in shop.tool("pdfimages", "-list", "x.pdf").decode().splitlines()[2:]]
        return len({image[10] for image in images if image[2] == "image"})

    assert patches({}) == patches({}) == 1
    shop.edit("dot.svg", 'cx="5"', 'cx="4"')
    assert same_without_a_cache(shop, 0, patches) == 2


@not_under_wine("there the libraries come with the program, and it is started by a script")
def test_another_program_or_library_gets_past_the_cache(shop, own_cache):
    Image.new("RGB", (1000, 1000), "teal").save(shop / "a.jpg")
    shop.deck("- {image: a.jpg, box: safe}")

    def results_after(*command):
        shop.tool(*command, "check", "deck.yaml")
        return sum(file.is_file() for file in own_cache.rglob("*"))

    assert results_after(DECKLE) == results_after(DECKLE) == 1
    library = re.search(r"/\S*libjpeg\S*", shop.tool("ldd", DECKLE).decode())[0]
    assert results_after("env", f"LD_PRELOAD={shutil.copy(library, shop.folder)}", DECKLE) == 2
    assert results_after(shutil.copy(DECKLE, shop.folder)) == 3


def test_each_kind_of_change_gets_past_the_cache_of_games(shop, own_cache):
    shop.run("new", "game", "--playtest")
    with open(shop / "game/game.yaml", "a") as deck:
        deck.write("\nseed: 1\nchecks: [{star: 1, expect: '${sim.wins_by_seat[1] > 2}'}]\n")
    shop.edit("game/game.yaml", "players: 2", "players: 2\n  games: 2000\n  bot: random")
    flags = []

    def figure(env):
        return re.search(r"First to fail.*", shop.run("check", "game/game.yaml", *flags, env=env).stdout)[0]

    last = figure({})
    assert any(own_cache.iterdir()) and figure({}) == last
    for number, change in enumerate(
        [
            ("game/game.yaml", "hand: 3", "hand: 4"),
            ("game/game.yaml", "players: 2", "players: 3"),
            ("game/game.yaml", "games: 2000", "games: 1777"),
            ("game/game.yaml", "bot: random", "bot: greedy"),
            ("game/game.yaml", "seed: 1", "seed: 2"),
            ("game/cards.csv", "Knight,3,", "Knight,5,"),
            ("game/cards.csv", "Creature,2,2,3", "Creature,9,9,3"),
            ("game/playtest.lua", "rules.tricks", "rules.tricks - 1"),
            None,
        ]
    ):
        shop.edit(*change) if change else flags.extend(["--seed", "7"])
        now = same_without_a_cache(shop, number, figure)
        assert now != last, change
        last = now
