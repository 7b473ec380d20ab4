"""A deck reads only under its root, until `deckle trust` allows more."""

import os
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image

import every_file
from art import encoded, svg
from harness import BUNDLED, ROOT, UNDER_WINE, Workshop, not_under_wine
from served import edition
from workbooks import book

OUTSIDE = "outside the deck's folder"


def advice(error):
    """The arguments of the command that an error gives."""
    return shlex.split(re.search(r"run: deckle (trust .*)", error)[1])


def reading(shop, deck, path):
    shop.write(deck, f"groups: {{a: {{from: '{path}'}}}}")
    return deck


@pytest.fixture
def private(shop):
    return shop.write("private/cards.csv", "name\nSecret\n")


def test_every_kind_of_file_is_refused_outside_the_root_and_listed_by_trust(shop):
    names = every_file.write(shop, "parts", "game")
    (shop / "elsewhere").mkdir()
    runs = [
        ["check", "game/game.yaml", "--sets", "all", "--ink", "low", "--color", "cmyk"],
        ["check", "game/game.yaml", "--sets", "all"],
    ]
    shop.edit("game/front.yaml", "text: H,", "text: 'H{coin}',")
    for name in names:
        inside = shop / "game/parts" / name
        inside.symlink_to(inside.rename(shop / "elsewhere" / name))
        error = shop.fails(*runs[0])
        assert f"elsewhere/{name}, {OUTSIDE}" in error and advice(error)[:2] == ["trust", "game/game.yaml"]
        (shop / "elsewhere" / name).replace(inside)

    (shop / "game/parts").rename(shop / "elsewhere")
    every_file.write(shop, "../elsewhere", "game")
    before = set(shop.folder.rglob("*"))
    listed = shop.run("trust", "game/game.yaml").stdout
    assert sorted(re.findall(r"^  .*/elsewhere/(.*)", listed, re.MULTILINE)) == sorted(names)
    for run in runs:
        shop.run(*run)
    assert set(shop.folder.rglob("*")) == before
    assert "may no longer read" in shop.run("trust", "game/game.yaml", "--revoke").stdout
    assert OUTSIDE in shop.fails("cards", "game/game.yaml")


@pytest.mark.parametrize(
    "path", ["../private/cards.csv", "..\\private\\cards.csv", "WHOLE", "link.csv", "to/cards.csv"]
)
def test_however_a_path_leaves_the_root_the_advised_command_allows_it(shop, private, path):
    deck = reading(shop, "it's new/-game.yaml", path.replace("WHOLE", str(private)))
    (shop / "it's new/link.csv").symlink_to(private)
    (shop / "it's new/to").symlink_to(private.parent)
    error = shop.fails("cards", deck)
    assert "-game.yaml:1:20: error: cannot read the data file" in error and "Secret" not in error
    shop.run(*advice(error))
    assert shop.cards(deck)[0]["fields"] == {"name": "Secret"}


def test_the_advice_has_the_flags_that_led_outside(shop, private):
    shop.write("game/cards.csv", "name\nOpen\n")
    shop.write("game/g.yaml", "params: {folder: .}\ngroups: {a: {from: $folder/cards.csv}}")
    assert "needs no trust" in shop.run("trust", "game/g.yaml").stdout
    run = ["cards", "game/g.yaml", "--param", "folder=../private", "--seed=-3", "--fresh", "--sets", "base"]
    shop.run(*advice(shop.fails(*run)))
    assert "Secret" in shop.run(*run).stdout


def test_a_picture_in_an_svg_is_kept_to_the_root(shop):
    photo = shop.write("photo.png", encoded(Image.new("RGB", (40, 40)), "PNG"))
    shop.write("game/front.yaml", "layers: [{image: art.svg, box: [9, 9, 2, 2]}]")
    shop.write("game/g.yaml", "front: front.yaml\ngroups: {a: {count: 1}}")
    shop.write("game/inner.svg", svg('<image href="../photo.png"/>'))
    for link in "../photo.png", "%2E%2E/photo.png", photo, photo.as_uri(), "inner.svg":
        shop.write("game/art.svg", svg(f'<image width="9" height="9" href="{link}"/>'))
        assert advice(shop.fails("build", "game/g.yaml")) == ["trust", "game/g.yaml"]


def test_a_lock_that_is_a_link_to_elsewhere_is_neither_read_nor_written(shop, private):
    shop.deck("- {rect: bleed}")
    outside = shop.write("../diary", "mine")
    (shop / "deck.lock").symlink_to(outside)
    assert OUTSIDE in shop.fails("lock", "deck.yaml") and outside.read_text() == "mine"


def test_the_root_of_a_deck_in_decks_is_one_folder_up_unless_that_is_home(shop, private):
    shop.cards(reading(shop, "decks/g.yaml", "../private/cards.csv"))
    assert OUTSIDE in shop.fails("cards", reading(shop, "game/decks/g.yaml", "../../private/cards.csv"))
    assert OUTSIDE in shop.fails("cards", reading(shop, "priv/g.yaml", "../private/cards.csv"))
    # Wine sets the home folder itself.
    home = Workshop(Path(os.environ["WINEPREFIX"], "drive_c/users", os.environ["USER"])) if UNDER_WINE else shop
    home.write("private/cards.csv", private.read_bytes())
    deck = reading(home, "decks/g.yaml", "../private/cards.csv")
    assert OUTSIDE in home.run("cards", deck, status=1, env={"HOME": str(home.folder)}).stderr

    (shop / "shortcut").symlink_to("private")
    shop.cards(reading(shop, "shortcut/g.yaml", private))


def test_trust_is_for_one_deck_and_its_folders(shop, private):
    for name in "private/deeper/more.csv", "other/more.csv", "top.csv", "beside.csv":
        shop.write(name, "name\nMore\n")
    shop.run("trust", reading(shop, "game/g.yaml", private))
    shop.cards(reading(shop, "game/g.yaml", "../private/deeper/more.csv"))
    assert OUTSIDE in shop.fails("cards", reading(shop, "game/second.yaml", private))
    # The folder above a deck comes without the folders in it.
    shop.run("trust", reading(shop, "game/g.yaml", "../top.csv"))
    for path in private, "../beside.csv":
        shop.cards(reading(shop, "game/g.yaml", path))
    assert OUTSIDE in shop.fails("cards", reading(shop, "game/g.yaml", "../other/more.csv"))


@not_under_wine("Windows forbids a line break in a name")
def test_a_folder_with_an_odd_name_is_trusted_as_it_is(shop, private):
    odd = shop.write(f"100%41\n{private.parent}/cards.csv", "name\nOdd\n")
    (shop / "game").mkdir()
    (shop / "game/cards.csv").symlink_to(odd)
    shop.run("trust", reading(shop, "game/g.yaml", "cards.csv"))
    shop.cards("game/g.yaml")
    assert OUTSIDE in shop.fails("cards", reading(shop, "game/g.yaml", private))


def test_installed_fonts_the_bundled_art_and_typed_paths_need_no_trust(shop, private):
    font = shop.tool("fc-match", "--format", "%{file}", "Lato").decode()
    art = next((BUNDLED / "art/pyrrameds").glob("*.svg"))
    profile = shop.write("press.icc", (ROOT / "generator/picture/bitmap/press.icc").read_bytes())
    shop.write("game/front.yaml", f"layers: [{{image: '{art}', box: safe}}, {{text: $name, box: safe}}]")
    shop.write("game/g.yaml", f"front: front.yaml\nfonts: '{font}'\nparams: {{data: }}\ngroups: {{a: {{from: $data}}}}")
    shop.run("build", "game/g.yaml", "--profile", profile, "--param", f"data={private}")


def test_new_trusts_what_it_wires_up_and_no_more(shop, private):
    shop.write("work/art/dog.png", encoded(Image.new("RGB", (900, 900), "teal"), "PNG"))
    book(Cards=[["Name", "Art"], ["Dog", "dog.png"]]).save(shop / "work/cards.xlsx")
    said = shop.run("new", "game", "--from", "work/cards.xlsx").stdout
    assert "trusted to read work/art and work/cards.xlsx" in said
    shop.run("build", "game", "--strict")
    assert len(shop.tool("pdfimages", "-list", "out/game.pdf").splitlines()) == 3
    shop.write("work/other.csv", "name\nOther\n")
    assert OUTSIDE in shop.fails("cards", reading(shop, "game/game.yaml", "../work/other.csv"))


def test_the_page_is_kept_to_the_root_too(shop, serve, private):
    shop.write("game/front.yaml", "layers: [{text: $name}]")
    shop.write("game/g.yaml", "front: front.yaml\ngroups: {a: {from: ../private/cards.csv}}")
    server = serve(deck="game/g.yaml")
    refused = edition(server)
    assert OUTSIDE in str(refused) and "Secret" not in str(refused)
    shop.run("trust", "game/g.yaml")
    assert "Secret" in str(edition(server, known=refused["version"]))
