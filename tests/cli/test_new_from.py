"""deckle new --from: the deck builds without a warning, shows the data, and says what it chose and left off."""

import json
import os
import re

import pytest
from PIL import Image

from harness import near
from sheets import HEADINGS, ODDITIES, random_rows, save_csv, save_workbook

SEEDS = range(int(os.environ["DECKLE_SEEDS"])) if "DECKLE_SEEDS" in os.environ else [0, 1, 4, 9, 17, 26, 33, 39]


def start(shop, content=None, *flags, file="cards.csv"):
    """All that `new` says. The deck is built, in out/d.pdf."""
    if content is not None:
        shop.write(file, content)
    result = shop.run("new", "d", "--from", file, *flags)
    shop.run("build", "d", "--strict")
    return result.stderr + result.stdout


def taken(said):
    return dict(re.findall(r"^  (\w+|left off) {2,}(.*)", said, re.MULTILINE))


def printed(shop):
    shop.run("build", "d", "--strict", "--layout", "single", "-o", "faces.pdf")
    return " ".join(shop.tool("pdftotext", "-raw", "faces.pdf", "-").decode().split())


def styled(shop, tag):
    """The words that are in a bold ("b") or italic ("i") font."""
    xml = shop.tool("pdftohtml", "-xml", "-stdout", "-i", "out/d.pdf").decode()
    return [words.strip() for words in re.findall(rf"<{tag}>(?:<.>)?(.*?)</", xml)]


def paint(shop, name, color, size=(900, 900)):
    (shop / name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, color).save(shop / name)


def share_of(shop, card, color):
    return near(shop.preview("d", card), color).mean()


@pytest.mark.parametrize("seed", SEEDS)
def test_any_sheet_gives_a_deck_that_builds(shop, seed):
    rows = random_rows(seed)
    file = "cards.xlsx" if seed % 3 == 0 else "cards.csv"
    save_workbook(shop / file, Cards=rows) if seed % 3 == 0 else save_csv(shop / file, rows)
    parts = taken(start(shop, file=file))
    shop.run("check", "d", "--strict", "--ink", "low")
    named = [name for names in parts.values() if names != "(none)" for name in names.split(", ")]
    assert len(named) == len(set(named)) == len(rows[0])


@pytest.mark.parametrize("first", range(0, len(HEADINGS), 6))
def test_no_heading_or_odd_cell_is_lost_where_there_is_room(shop, first):
    header = HEADINGS[first : first + 6]
    odd = [[f"x {ODDITIES[(first + place) % len(ODDITIES)]} y" for place in range(len(header))]]
    plain = [f"Word{place}s" for place in range(len(header))]
    save_csv(shop / "cards.csv", [header, plain, *odd])
    said = start(shop)
    assert "left off" not in said and "cut short" not in said
    text = printed(shop)
    assert [word for word in plain if word not in text] == []


def test_a_reserved_heading_is_refused_before_anything_is_written(shop):
    shop.write("cards.csv", "Name,Deckle\nAce,1\n")
    assert shop.fails("new", "d", "--from", "cards.csv").startswith("cards.csv: error: ")
    assert not (shop / "d").exists()


def test_it_says_which_columns_it_took_and_where_to_change_them(shop):
    said = start(shop, "Duplication,Title,Text,Motto\n4,Mud Crab,Block one hit.,Sideways\n6,Reed Boat,Move.,Afloat\n")
    assert taken(said) == {
        "title": "title",
        "text": "text",
        "copies": "duplication",
        "cost": "(none)",
        "art": "(none)",
        "details": "motto",
    }
    assert "d/templates/front.yaml" in said and len(shop.cards("d")) == 10
    shop.edit("d/templates/front.yaml", "Title: $title", "Title: $text")
    shop.edit("d/templates/front.yaml", "Text: $text", "Text: $title")
    shop.run("build", "d", "--strict")
    assert "Move." in styled(shop, "b") and "Reed Boat" not in styled(shop, "b")


@pytest.mark.parametrize("headings", ["Question,True,False", "Card,typed,nil", "keys,string,goto"])
def test_headings_may_be_words_of_lua(shop, headings):
    start(shop, f"{headings}\nIs it wet?,Draw a card,Lose a turn\nIs it dry?,Go on,Go back\n")
    text = printed(shop)
    assert all(words in text for words in ["Is it wet?", "Draw a card", "Lose a turn", "Go back"])


def test_columns_that_do_not_fit_are_left_off_by_name(shop):
    stats = [f"stat_{letter}" for letter in "abcdefghijklmnopqrstuv"]
    row = ["beast_0", "Renard", "beast", 1, "Draw a card.", *range(100, 122)]
    save_csv(shop / "cards.csv", [["id", "name_fr", "type", "cost", "text", *stats], row])
    parts = taken(start(shop))
    assert (parts["title"], parts["footer"]) == ("name_fr", "id")
    text = printed(shop)
    absent = [stat for number, stat in enumerate(stats, 100) if str(number) not in text]
    assert 0 < len(absent) < 12 and parts["left off"] == ", ".join(absent)
    assert f"# Left off: {parts['left off']}\n" in (shop / "d/templates/front.yaml").read_text()


def test_one_endless_cell_is_cut_visibly_and_spoils_no_other_card(shop):
    long = "Take a card. " * 40 + "Done."
    rows = [["Saga", "And then. " * 400, "Zzz"], ["Ode", long, "Short and sweet"], ["Pun", "Groan.", "Ha"]]
    save_csv(shop / "cards.csv", [["Name", "Text", "Flavor"], *rows])
    assert "'text' does not fit in cards.csv row 2, so it is cut short" in start(shop)
    text = printed(shop)
    assert text.count("[…]") == 1 and long in text and "Zzz" in text and "Short and sweet" in text


def test_a_text_that_grows_later_takes_room_from_the_picture(shop):
    start(shop, "Name,Text\nImp,Fly.\n")
    long = "Take a card. " * 60 + "Done."
    shop.edit("d/cards.csv", "Fly.", long)
    assert long in printed(shop)


@pytest.mark.parametrize(
    "cell, file", [("rat.jpg", "rat.jpg"), ("rat.png", "my $art/cards/rat.png"), ("rat", "images/rat.png")]
)
def test_the_pictures_that_a_column_names_are_shown(shop, cell, file):
    paint(shop, file, "magenta")
    assert taken(start(shop, f"Id,Name,Art,Rules\nc01,Rat,{cell},Flying\nc02,Owl,,Guard\n"))["art"] == "art"
    assert share_of(shop, 1, (255, 0, 255)) > 0.25 and share_of(shop, 2, (255, 0, 255)) == 0
    assert "rat" not in printed(shop) and "c01" not in styled(shop, "b")
    paint(shop, file, "cyan")
    assert share_of(shop, 1, (0, 255, 255)) > 0.25


def test_missing_damaged_and_coarse_pictures_are_told_of(shop):
    paint(shop, "tiny.png", "magenta", (20, 20))
    shop.write("broken.png", "no picture")
    said = start(shop, "Name,Image\nA,tiny.png\nB,broken.png\nC,gone.png\n")
    assert "get an emblem: broken.png and gone.png" in said and "allows low-resolution" in said
    assert share_of(shop, 1, (255, 0, 255)) > 0.25


def test_pictures_that_are_nowhere_are_not_printed_as_text(shop):
    said = start(shop, "Name,Art\nRat,rat.png\n")
    assert "found none of the pictures" in said and taken(said)["left off"] == "art"
    assert "rat.png" not in printed(shop)


def test_html_tags_become_markup_now_and_after_edits(shop):
    sheet = "Name,Text\nLamp,<b>At dusk: </b>light one.<br><i>It never sleeps.</i>\nWick,Burn if 1 < 2.\n"
    assert "<b>, <i> and <br>" in start(shop, sheet)
    assert (shop / "d/cards.csv").read_text() == sheet
    assert "At dusk:" in styled(shop, "b") and styled(shop, "i") == ["It never sleeps."]
    assert "light one.\n" in shop.tool("pdftotext", "out/d.pdf", "-").decode()
    shop.edit("d/cards.csv", "Burn", "<B>Flare</B> &amp; <em>fade</em>")
    assert "Flare & fade if 1 < 2." in printed(shop) and "<b" not in printed(shop)


def test_stars_and_braces_that_are_no_markup_print(shop):
    texts = ["Create a */* ooze.", "Costs 3*. Worth 4*.", "Deal X*2 or Y*3 damage.", "Pay {title: one} or $x."]
    start(shop, "Name,Text\n" + "".join(f"Card,{text}\n" for text in texts))
    text = printed(shop)
    assert [words for words in texts if words not in text] == [] and styled(shop, "i") == []


def test_the_fewest_fonts_are_named(shop):
    start(shop, "Name,Text\n青竹劍,快攻、抽一張牌。「完」\n")
    assert re.search(r'font: "Lato, [^,"]+"', (shop / "d/d.yaml").read_text())


def test_bold_chinese_builds(shop):
    start(shop, "Name,Text\n青竹劍,**快攻**，造成2點傷害。\n")
    assert "快攻，造成2點傷害。" in printed(shop).replace(" ", "")


def test_a_character_that_no_font_has_is_told_of(shop):
    assert "U+10FFF0" in start(shop, "Name,Text\nImp,Pay \U0010fff0 now.\n")
    assert "Pay ? now." in printed(shop)


def test_types_differ_in_colour_and_cards_in_emblem(shop):
    start(shop, "Name,Qty,Colour\nAsh,2,Red\nElm,1,Red\nOak,1,Green\n")
    ash, twin, elm = (shop.preview("d", card)[300:900] for card in (1, 2, 3))
    assert (ash == twin).all() and (ash != elm).any(axis=2).mean() > 0.1
    red = (0xB9, 0x2D, 0x2B)
    assert share_of(shop, 1, red) > 0.1 > 0.001 > share_of(shop, 4, red)


def test_titles_of_one_length_get_as_many_emblems_as_chance_would_give(shop):
    shop.run("new", "d")
    choices = " .. ".join(
        f'Choose("{part}" .. n, {{1, 2, 3, 4, 5, 6}})' for part in ("count", "color", "petal", "behind")
    )
    fields = f"{{emblem: '${{{choices}}}'}}"
    shop.write("d/many.yaml", f"script: helpers.lua\ngroups: {{a: {{each: {{n: 100..199}}, fields: {fields}}}}}")
    # Of 100 draws from 1,296, about 96 differ.
    assert len({card["fields"]["emblem"] for card in shop.cards("d/many.yaml")}) >= 90


def test_a_sheet_without_a_header_is_asked_for_one(shop):
    shop.write("cards.csv", "1,Mud Crab,Block one hit.\n2,Reed Boat,Move two spaces.\n")
    error = shop.fails("new", "d", "--from", "cards.csv")
    assert "hint: add a first row" in error and "columns:" not in error and not (shop / "d").exists()


def test_an_encoding_can_be_named(shop):
    shop.write("cards.csv", "Name,Text\nMały żuk,Zakończ turę\n".encode("cp1250"))
    assert "--encoding windows-1250" in shop.run("new", "other", "--from", "cards.csv").stderr
    assert "note" not in start(shop, None, "--encoding", "windows-1250")
    assert "Mały żuk" in printed(shop)
    shop.write("cards.csv", "Name\nМедведь\n".encode("cp1251"))
    assert "--encoding" in shop.fails("new", "third", "--from", "cards.csv")
    assert "--from" in shop.fails("new", "third", "--encoding", "windows-1251", status=2)


SUITS = [{"name": "Tides", "cards": [{"rank": 2, "text": "Draw a card."}, {"rank": 3, "text": "Skip a turn."}]}]
UNIT = {"name": "Orc", "stats": {"might": 77}, "moves": [{"name": "Bash"}]}


@pytest.mark.parametrize(
    "data, cards, words",
    [
        ({"suits": SUITS}, 2, ["Tides", "Skip a turn."]),
        ({"meta": {"language": "en"}, "suits": SUITS}, 2, ["Tides", "Skip a turn."]),
        ({"version": 2, "units": [UNIT], "spells": [{"name": "Zap"}]}, 2, ["Orc", "77", "Zap", "Spells"]),
        ({"data": {"units": [UNIT]}, "about": {"by": "me"}}, 1, ["Orc"]),
        ([{"name": "Odd", "": "blank", "}": "brace", "$": "dollar"}], 1, ["blank", "brace", "dollar"]),
        ([UNIT], 1, ["Orc", "77 Might"]),
        ({"Mud Crab": UNIT, "Reed Boat": {"cost": 2}}, 2, ["Reed Boat"]),
    ],
)
def test_nested_cards_are_found(shop, data, cards, words):
    start(shop, json.dumps(data), file="cards.json")
    text = printed(shop)
    assert len(shop.cards("d")) == cards and [word for word in words if word not in text] == [] and "{" not in text


def test_another_list_can_be_chosen(shop):
    shop.write("cards.yaml", json.dumps({"suits": SUITS}))
    assert "run new again with --at suits" in shop.run("new", "other", "--from", "cards.yaml").stderr
    assert "'cards' holds maps, so it is left off" in start(shop, None, "--at", "suits", file="cards.yaml")
    assert [card["id"] for card in shop.cards("d")] == ["base/card/Tides-1"]


def workbook(shop, orc="Orc"):
    save_workbook(
        shop / "game.xlsx",
        Intro=[["How to use this file"], ["Fill in the other sheets."]],
        Units=[["Name", "Qty", "Attack", "Trait"], [orc, 2, 3, "Guard"], ["Bat", 1, 1, "Flying"]],
        Spells=[["Name", "Cost", "Effect"], ["Zap", 1, "Deal 2."]],
        Traits=[["Name", "Text"], ["Guard", "Blocks."], ["Flying", "Soars."]],
        Notes=[["Name", "Text"], ["Monday", "Orcs are too strong."]],
        Blank=[],
    )


def test_each_sheet_of_cards_is_a_group_and_the_deck_follows_the_workbook(shop):
    workbook(shop)
    said = start(shop, file="game.xlsx")
    assert sorted(re.findall(r"left out the sheet '(\w+)'", said)) == ["Blank", "Intro", "Notes", "Traits"]
    assert [card["id"] for card in shop.cards("d")] == [
        *(f"base/units/{key}" for key in ("Orc-1", "Orc-2", "Bat-1")),
        "base/spells/Zap-1",
    ]
    workbook(shop, orc="Ogre")
    assert "Ogre" in printed(shop) and "Deal 2." in printed(shop)


def test_sheets_can_be_named(shop):
    workbook(shop)
    assert "did you mean 'Traits'" in shop.fails("new", "d", "--from", "game.xlsx", "--sheet", "Trats", status=2)
    assert "left out" not in start(shop, None, "--sheet", "Traits", "--sheet", "Spells", file="game.xlsx")
    assert [card["group"] for card in shop.cards("d")] == ["traits", "traits", "spells"]


def test_a_file_in_the_decks_own_folder_is_not_copied(shop):
    start(shop, "Name\nAce\n", file="d/data/list.csv")
    shop.edit("d/data/list.csv", "Ace", "King")
    assert "King" in printed(shop) and not (shop / "d/cards.csv").exists()
