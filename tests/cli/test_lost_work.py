"""No command destroys what a designer made, or has printed."""

import csv
import io
import json
import shutil
import subprocess

import pytest

import every_file
from harness import DECKLE, with_links

PLAIN = "- {text: $name, box: safe}"
CARDS = "{a: {cards: [{name: Bow}, {name: Pike}]}}"

WRITERS = [
    "build game.yaml -o",
    "build game.yaml --only base/a/One-1 -o",
    "box game.yaml -o",
    "preview game.yaml 1 --dpi 10 -o",
    "preview game.yaml --back --dpi 10 -o",
    "simulate game.yaml --show",
    "strings game.yaml --lang it -o",
    "export game.yaml --to png --dpi 10 -o",
    "export game.yaml --to vtt --dpi 10 -o",
    "calibrate -o",
    "new",
]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("command", WRITERS)
def test_no_command_replaces_a_file_of_any_kind_that_the_deck_reads(shop, command):
    names = [*every_file.write(shop), "game.yaml", "front.yaml", "game.lock"]
    shop.run("lock", "game.yaml")
    before = contents(shop.folder)
    for name in names:
        result = subprocess.run([DECKLE, *command.split(), name], cwd=shop.folder, capture_output=True, text=True)
        assert result.returncode in (1, 2) and name in result.stderr, result.stdout + result.stderr
        assert contents(shop.folder) == before


@with_links
def test_an_input_is_known_under_any_name(shop):
    every_file.write(shop)
    (shop / "alias.png").symlink_to("second.png")
    (shop / "here").symlink_to(".")
    (shop / "art").mkdir()
    for name in "alias.png", "here/second.png", "art/../second.png", shop / "second.png":
        assert "second.png: error: the deck reads this file" in shop.fails("preview", "game.yaml", 1, "-o", name)
    assert "the deck reads this file" in shop.fails("strings", "game.yaml", "--lang", "de", "-o", "cards.csv")


@pytest.mark.parametrize(
    "name, command",
    [
        ("out/game.png", "preview game.yaml --only base/a/One-1"),
        ("out/game-png/back.png", "export game.yaml --to png --only base/a/One-1"),
        ("out/game-tts/game.png", "export game.yaml --to tts --only base/a/One-1"),
        ("out/game-thegamecrafter/back.png", "export game.yaml --to thegamecrafter --only base/a/One-1"),
        ("out/game-makeplayingcards/back.png", "export game.yaml --to makeplayingcards --only base/a/One-1"),
    ],
)
def test_nor_does_a_name_that_deckle_chose_replace_an_input(shop, name, command):
    every_file.write(shop)
    shop.write(name, (shop / "second.png").read_bytes())
    shop.edit("cards.csv", "second", name.removesuffix(".png"))
    before = contents(shop.folder)
    assert f"{name}: error: the deck reads this file" in shop.fails(*command.split())
    assert contents(shop.folder) == before


def test_a_picture_that_deckle_drew_is_drawn_again_until_the_deck_uses_it_or_it_is_edited(shop):
    every_file.write(shop)
    for _ in range(2):
        shop.run("preview", "game.yaml", 1, "-o", "card.png")
    shutil.copy(shop / "card.png", shop / "second.png")
    shop.fails("preview", "game.yaml", 1, "-o", "second.png")
    shop.edit("cards.csv", "first", "card")
    shop.fails("preview", "game.yaml", 1, "-o", "card.png")
    shop.write("cards.csv", "name,art\nOne,first\nTwo,card\n")
    shop.write("card.png", (shop / "first.png").read_bytes())
    shop.fails("preview", "game.yaml", 1, "-o", "card.png")


def test_some_cards_do_not_replace_the_whole_deck(shop):
    shop.deck(PLAIN, CARDS)
    shop.run("build", "deck.yaml")
    shop.run("lock", "deck.yaml")
    whole = (shop / "out/deck.pdf").read_bytes()
    shop.edit("deck.yaml", "Pike", "Sling")
    assert "Wrote out/deck-changed.pdf: 1 card" in shop.run("build", "deck.yaml", "--changed").stdout
    assert "Wrote out/deck-only.pdf: 1 card" in shop.run("build", "deck.yaml", "--only", "*Bow*").stdout
    assert (shop / "out/deck.pdf").read_bytes() == whole
    assert "Sling" in shop.text("out/deck-changed.pdf") and "Bow" in shop.text("out/deck-only.pdf")
    for only in [], ["--only", "*Bow*"]:
        shop.run("export", "deck.yaml", "--to", "vtt", "--dpi", 10, *only)
    assert names_in(shop / "out/deck-vtt") == ["deck-only.vtt", "deck.vtt"]


def test_two_games_called_deck_take_the_names_of_their_folders(shop):
    shop.deck(PLAIN, CARDS)
    for game in "orchard", "sea battle":
        for file in "deck.yaml", "front.yaml":
            shop.write(f"{game}/{file}", (shop / file).read_bytes())
        shop.run("build", game)
        shop.run("preview", f"{game}/deck.yaml")
        shop.run("lock", game)
        assert names_in(shop / game) == ["deck.lock", "deck.versions", "deck.yaml", "front.yaml"]
    assert names_in(shop / "out") == ["orchard.pdf", "orchard.png", "sea battle.pdf", "sea battle.png"]


@pytest.mark.parametrize(
    "link, command",
    [
        ("out/deck.pdf", "build deck.yaml"),
        ("out/deck-rules.pdf", "build deck.yaml"),
        ("sheets-rules.pdf", "build deck.yaml -o sheets.pdf"),
        ("prints/deck.pdf", "build deck.yaml -o prints"),
        ("out/deck-box.pdf", "box deck.yaml"),
        ("out/deck.png", "preview deck.yaml"),
        ("out/calibration.pdf", "calibrate"),
        ("out/deck-png/manifest.json", "export deck.yaml --to png"),
        ("out/deck-png/base-a-Bow-1.png", "export deck.yaml --to png"),
        ("out/deck-vtt/deck.vtt", "export deck.yaml --to vtt"),
    ],
)
def test_a_link_under_a_default_name_is_replaced(shop, link, command):
    shop.deck(PLAIN, CARDS, "rules: rules.md")
    shop.write("rules.md", "Play.")
    thesis = shop.write("../thesis", "years of work")
    (shop / link).parent.mkdir(parents=True, exist_ok=True)
    for target in thesis, shop / "../new":
        (shop / link).unlink(missing_ok=True)
        (shop / link).symlink_to(target)
        shop.run(*command.split())
        assert (shop / link).is_file() and not (shop / link).is_symlink()
    assert thesis.read_text() == "years of work" and not (shop / "../new").exists()


@with_links
def test_nothing_is_written_into_a_folder_that_a_link_leads_to_unless_it_is_named(shop):
    shop.deck(PLAIN, CARDS)
    papers = shop.write("../papers/deck.pdf", "mine").parent
    (shop / "out").symlink_to(papers)
    for command in "build deck.yaml", "preview deck.yaml", "export deck.yaml --to png", "calibrate":
        assert "out: error: this is a link to" in shop.fails(*command.split())
    (shop / "out").unlink()
    (shop / "out").mkdir()
    for target in "png", "vtt":
        (shop / f"out/deck-{target}").symlink_to(papers)
        shop.run("export", "deck.yaml", "--to", target, "--dpi", 10)
        assert not (shop / f"out/deck-{target}").is_symlink()
    assert contents(papers) == {papers / "deck.pdf": b"mine"}
    (shop / "papers").symlink_to(papers)
    shop.run("preview", "deck.yaml", "-o", "papers")
    assert names_in(papers) == ["deck.pdf", "deck.png"]


@pytest.mark.parametrize(
    "flags", ["png --dpi 10", "thegamecrafter", "makeplayingcards", "tts --dpi 10", "tts --url-base https://a.example/"]
)
def test_an_export_removes_just_the_files_that_its_last_one_listed_and_that_are_no_longer_wanted(shop, flags):
    shop.deck(PLAIN, CARDS[:-1] + ", b: {cards: [{name: Map}], size: standard}}")
    export = ["export", "deck.yaml", "--to", *flags.split(), "-o"]
    shop.run(*export, "shop 100%")
    first = names_in(shop / "shop 100%")
    shop.write("shop 100%/cover.png", "mine")
    shop.deck(PLAIN, "{a: {cards: [{name: Bow}]}}")
    said = shop.run(*export, "shop 100%").stdout
    shop.run(*export, "fresh")
    assert len(names_in(shop / "fresh")) < len(first)
    assert names_in(shop / "shop 100%") == sorted([*names_in(shop / "fresh"), "cover.png"])
    assert "Removed" in said and "such as cover.png" in said


def test_a_manifest_cannot_have_other_files_removed(shop):
    every_file.write(shop)
    shop.write("../outside.png", "mine")
    shop.write("sub/inner.png", "mine")
    shop.write("notes.txt", "mine")
    listed = ["../outside.png", str(shop / "../outside.png"), "sub/inner.png", "notes.txt", "optional.png", "sub", 7]
    before = contents(shop.folder.parent)
    for manifest in json.dumps({"cards": [{"front": name, "back": name} for name in listed]}), "{", "[]":
        shop.write("manifest.json", manifest)
        shop.run("export", "game.yaml", "--to", "png", "--dpi", 10, "-o", ".")
        assert before.items() <= contents(shop.folder.parent).items()


def rows_of(path, delimiter=","):
    return list(csv.reader(io.StringIO(path.read_bytes().decode("utf-8-sig")), delimiter=delimiter))


@pytest.mark.parametrize("languages", ["", "languages: {de: de.csv}"])
@pytest.mark.parametrize("delimiter, encoding", [(",", "utf-8"), (";", "cp1252"), ("\t", "utf-16")])
def test_a_translator_keeps_every_row_and_column(shop, languages, delimiter, encoding):
    shop.deck(PLAIN, "{a: {cards: [{name: Bow}, {name: '+1; Pike'}, {name: '-2 life'}]}}", languages)
    header = ["Done?", "Text", "Source", "My note"]
    gone = ["", "Weg", "Gone", ""]
    remark = ["", "", "", "Weapons"]
    bow = ["TRUE", "Bögen", "Bow", 'Ask, "or;\nnot"']
    life = ["007", "", "'-2 life", "=A1"]
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([header, gone, life, ["", "", "Dropped", ""], remark, bow])
    path = shop.write("de.csv", file.getvalue().encode(encoding))
    shop.run("strings", "deck.yaml", "--lang", "de", "-o", "de.csv")
    rows = rows_of(path, delimiter)
    assert rows[:5] == [header, remark, bow, ["", "", "'+1; Pike", ""], life] and rows[-1] == gone
    assert all(row[2] != "Dropped" for row in rows)
    shop.run("strings", "deck.yaml", "--lang", "de", "-o", "de.csv")
    assert rows_of(path, delimiter) == rows


@pytest.mark.parametrize("content", ["name,phone\nA,1\n", 'source,text\n"Bow,Bogen\n', b"PK\x03\x04\x00"])
def test_strings_leaves_a_file_that_it_cannot_add_to(shop, content):
    shop.deck(PLAIN, CARDS)
    before = shop.write("de.csv", content).read_bytes()
    assert "de.csv" in shop.fails("strings", "deck.yaml", "--lang", "de", "-o", "de.csv")
    assert (shop / "de.csv").read_bytes() == before
