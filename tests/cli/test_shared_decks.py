"""A deck, and what is made of it, must work on whichever system it is sent to."""

import pytest

from art import svg
from harness import UNDER_WINE

SQUARE = svg('<rect width="9" height="9"/>')


@pytest.mark.parametrize("typed", ["art/Orc.svg", "Art/orc.svg", "ART\\ORC.SVG", "art/../art/ORC.svg"])
def test_a_name_in_the_wrong_capitals_is_an_error_that_gives_the_right_ones(shop, typed):
    shop.write("art/orc.svg", SQUARE)
    shop.deck(f"- {{image: '{typed}'}}")
    errors = shop.fails("build", "deck.yaml")
    assert "front.yaml:2:" in errors and "its name is spelt 'art/orc.svg'" in errors
    assert not (shop / "out").exists()


@pytest.mark.parametrize(
    "file, old, new",
    [
        ("deck.yaml", "front.yaml", "Front.yaml"),
        ("deck.yaml", "карты.csv", "Карты.csv"),
        ("deck.yaml", "helpers.lua", "helpers.LUA"),
        ("art/outer.svg", "inner.svg", "Inner.svg"),
    ],
)
def test_capitals_matter_in_every_kind_of_file(shop, file, old, new):
    shop.write("карты.csv", "name\nOrc\n")
    shop.write("helpers.lua", "")
    shop.write("art/inner.svg", SQUARE)
    shop.write("art/outer.svg", svg('<image href="inner.svg" width="9" height="9"/>'))
    shop.deck("- {image: art/outer.svg}", "{a: {from: карты.csv}}", "script: helpers.lua")
    shop.run("check", "deck.yaml")
    shop.edit(file, old, new)
    assert f"{old}'" in shop.fails("check", "deck.yaml").partition("its name is spelt")[2]


def test_new_says_which_pictures_a_sheet_names_in_the_wrong_capitals(shop):
    shop.write("art/Orc.svg", SQUARE)
    shop.write("cards.csv", "Name,Picture\nOrc,orc.svg\n")
    assert "the picture 'orc.svg' is spelt 'Orc.svg'" in shop.run("new", ".", "--from", "cards.csv").stderr
    shop.edit("cards.csv", "orc.svg", "Orc.svg")
    assert shop.run("new", ".", "--from", "cards.csv").stderr == ""


@pytest.mark.parametrize(
    "command", ["build -o con.pdf", "build -o AUX/a.pdf", "preview -o Lpt1.png", "export --to png -o nul"]
)
def test_no_output_may_be_given_the_name_of_a_device(shop, command):
    shop.deck("- {rect: bleed}")
    verb, *flags = command.split()
    assert "Windows forbids the name" in shop.fails(verb, "deck.yaml", *flags)
    assert sorted(path.name for path in shop.folder.iterdir()) == ["deck.yaml", "front.yaml"]


def test_new_gives_no_file_the_name_of_a_device(shop):
    assert "choose another, such as 'prn_'" in shop.fails("new", "prn")
    shop.write("cards.json", '{"aux": [{"name": "Orc", "cost": 1}], "con": [{"title": "Elf", "text": "Run."}]}')
    shop.run("new", "con!", "--from", "cards.json", "--at", "aux", "--at", "con")
    names = {path.name for path in (shop / "con!").rglob("*.yaml")}
    assert {"aux_.yaml", "con_.yaml"} <= names and not names & {"aux.yaml", "con.yaml"}
    shop.run("build", "con!")


@pytest.mark.skipif(UNDER_WINE, reason="only a POSIX system can give a deck such a name")
@pytest.mark.parametrize(
    "deck, written", [("con", "con_"), ("Aux.old", "Aux_.old"), ('a:b?"', "a_b__"), ("so.", "so._")]
)
def test_output_is_not_named_after_a_deck_whose_name_windows_forbids(shop, deck, written):
    shop.deck("- {rect: bleed}")
    (shop / "deck.yaml").rename(shop / f"{deck}.yaml")
    shop.run("build", f"{deck}.yaml")
    shop.run("export", f"{deck}.yaml", "--to", "png")
    assert sorted(path.name for path in (shop / "out").iterdir()) == [f"{written}-png", f"{written}.pdf"]
