"""Further documents, and a whole game as one file."""

import io
import json
import shutil
import zipfile

import pytest
from PIL import Image

from harness import BLUE, RED, Workshop, near

FIRST = "0-read-me-first.pdf"


@pytest.fixture
def game(shop):
    shop.write("cards.csv", "name,cost,secret\nGoblin,1,Butler\nTroll,4,Butler\nImp,2,Butler\n")
    shop.write("back.yaml", "layers: [{rect: bleed, fill: blue}]")
    shop.write("rules.md", "# Rules\n\nPlay well.")
    shop.write("aid.md", "# Aid\n\nAll ${#cards} cost ${sum(cards, 'cost')}, from ${cards[1].deckle.id}.")
    shop.deck(
        """
        - {rect: bleed, fill: '${deckle.ink == "low" and "white" or "red"}'}
        - {text: $name $cost, box: safe}
        """,
        "{unit: {from: cards.csv}}",
        """
        name: Orcs & *Imps*
        version: "1.0"
        back: back.yaml
        rules: rules.md
        documents:
          aid: {from: aid.md, size: a6}
        """,
    )
    return shop


def unpacked(shop, *flags):
    shop.run("release", "deck.yaml", "-o", "a.zip", *flags)
    shutil.rmtree(shop / "a", ignore_errors=True)
    with zipfile.ZipFile(shop / "a.zip") as archive:
        archive.extractall(shop / "a")
        return archive.namelist()


def words(shop, pdf):
    return " ".join(shop.text(pdf).split())


def test_each_document_has_its_pdf_and_is_printed_again_when_it_changes(game):
    assert "Wrote out/deck-aid.pdf: the aid, on 1 page" in game.run("build", "deck.yaml", "--lock").stdout
    assert "All 3 cost 7, from base/unit/Goblin-1." in words(game, "out/deck-aid.pdf")
    game.edit("cards.csv", "Imp,2", "Imp,3")
    assert game.json("diff", "deck.yaml")["documents"] == ["aid"]
    game.run("build", "deck.yaml", "--changed")
    assert sorted(path.name for path in game.folder.glob("out/*changed*")) == [
        "deck-changed-aid.pdf",
        "deck-changed.pdf",
    ]
    game.run("export", "deck.yaml", "--to", "vtt", "-o", "a.vtt")
    assert {"rules", "document-aid"} < json.loads(zipfile.ZipFile(game / "a.vtt").read("0.json")).keys()


def test_a_document_is_translated_and_falls_behind_as_the_rules_do(game):
    game.edit("deck.yaml", "rules: ", "languages: {de: }\nrules: ")
    game.write("aid.de.md", "# Hilfe")
    game.run("build", "deck.yaml", "--lang", "de", "--lock")
    assert "Hilfe" in words(game, "out/deck-de-aid.pdf")
    game.edit("aid.md", "Aid", "Help")
    assert "aid.de.md is behind aid.md" in game.run("build", "deck.yaml", "--lang", "de").stderr


def test_a_name_of_the_decks_own_goes_before_cards(game):
    game.edit("deck.yaml", "rules: ", "params: {cards: 52}\nrules: ")
    game.write("aid.md", "Deal $cards.")
    game.run("build", "deck.yaml")
    assert "Deal 52." in words(game, "out/deck-aid.pdf")


@pytest.mark.parametrize("name", ["box", "Rules", "../up", "a b"])
def test_a_document_cannot_take_another_files_name(game, name):
    game.edit("deck.yaml", "aid: ", f"{name}: ")
    assert "deck.yaml:9:3: error: a document cannot be called" in game.fails("build", "deck.yaml")


def test_a_pattern_shows_all_its_cards_over_as_many_pages_as_they_need(game):
    game.write("cards.csv", "name,cost\n" + "".join(f"N{number},1\n" for number in range(30)))
    game.write("aid.md", "![The units](card:base/unit/*)\n\n![](card:N1?-1#back)")
    game.run("build", "deck.yaml")
    text = words(game, "out/deck-aid.pdf").split()
    assert [word for word in text if word[0] == "N"] == [f"N{number}" for number in range(30)]
    assert text.count("units") == 1
    blue = sum(near(page, BLUE).sum() for page in game.pages("out/deck-aid.pdf", 50)) * (25.4 / 50) ** 2
    assert blue == pytest.approx(10 * 63.5 * 88.9 * 0.36, rel=0.08)
    game.write("aid.md", "![](card:base/spell/*)")
    assert "aid.md:1:" in game.fails("build", "deck.yaml")


def test_a_release_has_what_a_stranger_needs_and_nothing_of_the_decks_own(game):
    game.edit("deck.yaml", "rules: ", "print: {back_offset: [3, 3], marks: silhouette, color: cmyk}\nrules: ")
    names = unpacked(game)
    cards = [f"deck-cards-{paper}{ink}.pdf" for paper in ("a4", "letter") for ink in ("", "-low-ink")]
    others = [f"deck-{what}-{paper}.pdf" for what in ("rules", "box") for paper in ("a4", "letter")]
    assert names[0] == FIRST and sorted(names[1:]) == sorted([*cards, *others, "deck-aid.pdf", "deck.vtt", "deck.png"])
    page = words(game, "a/" + FIRST)
    assert game.page_count("a/" + FIRST) == 1 and all(name in page for name in names[1:])
    for part in "Orcs & *Imps*, version 1.0", "3 cards of 63.5x88.9 mm", "actual size", "long edge", "craft knife":
        assert part in page
    flags = ["--paper", "letter", "--ink", "low", "--layout", "duplex", "--marks", "crop", "--color", "rgb"]
    game.run("build", "deck.yaml", *flags, "--back-offset", "0,0")
    assert (game / "a/deck-cards-letter-low-ink.pdf").read_bytes() == (game / "out/deck.pdf").read_bytes()
    picture = Image.open(game / "a/deck.png").convert("RGB")
    assert {RED, BLUE} <= {color for count, color in picture.getcolors(1 << 20) if count > 50_000}
    for name in names:
        inner = (game / "a" / name).read_bytes()
        inner = game.tool("qpdf", "--qdf", "a/" + name, "-") if name.endswith(".pdf") else inner
        assert not [
            word for word in (game.folder.parent.name, "Butler", "cards.csv", ".yaml") if word.encode() in inner
        ]


def test_the_same_files_give_the_same_bytes_anywhere(game):
    game.run("lock", "deck.yaml")
    game.edit("deck.yaml", '"1.0"', '"1.1"')
    assert "Wrote out/deck-1.1.zip" in game.run("release", "deck.yaml").stdout
    other = Workshop(shutil.copytree(game.folder, game / "../other/deck", copy_function=shutil.copy))
    other.run("release", "deck.yaml", env={"DECKLE_THREADS": "1", "TZ": "Pacific/Auckland"})
    assert (other / "out/deck-1.1.zip").read_bytes() == (game / "out/deck-1.1.zip").read_bytes()


def test_low_ink_is_left_out_if_it_changes_nothing(game):
    game.edit("front.yaml", '"white"', '"red"')
    assert not [name for name in unpacked(game) if "low" in name]
    assert "less ink" not in words(game, "a/" + FIRST)


def test_a_release_tells_what_has_changed_since_the_version_before(game):
    game.run("lock", "deck.yaml")
    assert not [name for name in unpacked(game) if "change" in name]
    game.edit("deck.yaml", '"1.0"', '"1.1"')
    game.edit("cards.csv", "Imp,2", "Imp,3")
    game.run("lock", "deck.yaml", "--note", "Dearer imps")
    names = unpacked(game)
    changes = words(game, "a/deck-changes.pdf")
    assert "from version 1.0 to 1.1" in changes and "Dearer imps" in changes and "2 → 3" in changes
    assert "Imp 3" in words(game, "a/deck-changed-a4.pdf") and "Troll" not in words(game, "a/deck-changed-a4.pdf")
    page = words(game, "a/" + FIRST).replace("- ", "-")
    assert "If you have printed version 1.0" in page and all(name in page for name in names[1:])
    assert game.page_count("a/" + FIRST) == 1


def test_the_list_under_release_replaces_the_four_pdfs(game):
    editions = "[{layout: fold}, {layout: fronts}, {paper: letter, marks: silhouette}, {layout: single, color: cmyk}]"
    game.edit("deck.yaml", "rules: ", f"release: {editions}\nrules: ")
    assert [name[11:] for name in unpacked(game) if "cards" in name] == [
        "a4-fold.pdf",
        "a4-fronts.pdf",
        "letter-silhouette.pdf",
        "letter-silhouette-cut.dxf",
        "print-shop-cmyk.pdf",
    ]
    page = words(game, "a/" + FIRST)
    assert "fold it there" in page and "inset 10 mm" in page and "Print shop" in page
    game.edit("deck.yaml", "layout: fold", "layuot: fold")
    assert "did you mean 'layout'" in game.fails("check", "deck.yaml")


def test_a_failure_writes_nothing_and_a_box_that_cannot_be_is_only_left_out(game):
    assert "a .zip file" in game.fails("release", "deck.yaml", "-o", "cards.csv", status=2)
    game.edit("deck.yaml", "rules: ", "size: 190x250mm\nrules: ")
    assert "the release leaves out the box for a4" in game.run("release", "deck.yaml").stderr
    before = (game / "out/deck-1.0.zip").read_bytes()
    game.edit("deck.yaml", "190x250mm", "190x280mm")
    assert "does not fit the paper, which is 215.9x279.4 mm" in game.fails("release", "deck.yaml")
    assert (game / "out/deck-1.0.zip").read_bytes() == before


def test_names_in_any_script_stay_text(shop):
    shop.write("front.yaml", "layers: [{rect: bleed, fill: red}]")
    shop.write(
        "青竹.yaml",
        'name: "青竹 <b>{x} $$y | z"\nversion: "1/2"\nfront: front.yaml\ngroups: {"a|*b": {count: 1}, c: {count: 1}}',
    )
    shop.run("release", "青竹.yaml")
    archive = zipfile.ZipFile(io.BytesIO((shop / "out/青竹-1_2.zip").read_bytes()))
    assert "青竹-cards-a4.pdf" in archive.namelist()
    page = words(shop, archive.extract(FIRST, shop.folder))
    assert "<b>{x} $y | z, version 1/2" in page and "A|*b (1)" in page
