"""The keys beside `from`, `lookups`, and what is said of a data file that is wrong."""

import json

import pytest

from harness import with_links

from workbooks import book

SUITS = """
    suits:
      - name: Tides
        cards:
          - {rank: 2, text: Draw a card.}
          - {rank: 3, text: Skip a turn.}
      - name: Reeds
        cards: [{rank: 4, text: Pass.}]
    """
POLISH = "Name,Text\r\nMały żuk,Dobierz kartę i zakończ turę\r\nČerný kůň,Vezmi dvě karty\r\n"


def deck(shop, group, more=""):
    shop.deck("- rect: bleed", f"{{card: {{{group}}}}}", more)
    return "deck.yaml"


def fields(shop, group, more=""):
    return [card["fields"] for card in shop.cards(deck(shop, group, more))]


def test_a_map_of_cards_gives_each_its_key(shop):
    cards = {"Mud Crab": {"cost": 1, "text": "Block one hit."}, "Reed Boat": {"cost": 2, "text": "Move two spaces."}}
    expected = [{"key": key, **card} for key, card in cards.items()]
    for content in cards, {"cards": cards}:
        shop.write("cards.json", json.dumps(content))
        assert fields(shop, "from: cards.json") == expected
    assert [card["id"] for card in shop.cards("deck.yaml")] == ["base/card/Mud-Crab-1", "base/card/Reed-Boat-1"]
    shop.run("new", "game", "--from", "cards.json")
    shop.run("build", "game/game.yaml", "--strict")
    assert "Mud Crab" in shop.text("out/game.pdf")
    shop.write("one.yaml", "Mud Crab: {cost: 1}")
    assert fields(shop, "from: one.yaml") == [{"key": "Mud Crab", "cost": 1}]


def test_a_column_called_key_names_no_card(shop):
    shop.write("cards.csv", "key,cost\nbrass,1\n")
    assert shop.cards(deck(shop, "from: cards.csv"))[0]["id"] == "base/card/1-1"


def test_at_finds_nested_cards_and_keeps_what_their_parents_say(shop):
    shop.write("cards.yaml", "\n    meta: {language: en}" + SUITS)
    assert "at: suits or at: suits.*.cards" in shop.fails("cards", deck(shop, "from: cards.yaml"))
    assert fields(shop, "from: cards.yaml, at: suits.*.cards") == [
        {"rank": 2, "text": "Draw a card.", "suits_name": "Tides"},
        {"rank": 3, "text": "Skip a turn.", "suits_name": "Tides"},
        {"rank": 4, "text": "Pass.", "suits_name": "Reeds"},
    ]
    error = shop.fails("cards", deck(shop, "from: cards.yaml, at: suits.*.card"))
    assert "'at' finds no 'card' in a map at cards.yaml:3:5" in error and "did you mean 'cards'?" in error
    shop.write("cards.json", '{"red": [{"rank": 1}], "blue": [{"rank": 2}]}')
    assert fields(shop, 'from: cards.json, at: "*"') == [
        {"rank": 1, "parent_key": "red"},
        {"rank": 2, "parent_key": "blue"},
    ]


def test_a_field_that_looks_like_cards_gets_a_note(shop):
    shop.write("cards.yaml", SUITS)
    note = shop.run("build", deck(shop, "from: cards.yaml"), "--strict").stderr
    assert "note: the field 'cards' looks like cards of its own" in note and '"suits.*.cards"' in note
    assert shop.run("build", deck(shop, "from: cards.yaml, at: suits")).stderr == ""


def test_windows_1252_is_assumed_aloud(shop):
    shop.write("cards.csv", POLISH.encode("cp1250"))
    deck(shop, "from: cards.csv")
    for command in ["build", "deck.yaml"], ["cards", "deck.yaml"], ["new", "game", "--from", "cards.csv"]:
        said = shop.run(*command).stderr
        assert said.startswith("cards.csv:2:1: ") and "'Ma³y'" in said and "encoding: windows-1252" in said
    assert shop.run("cards", deck(shop, "from: cards.csv, encoding: windows-1252")).stderr == ""


@pytest.mark.parametrize(
    "encoding, name",
    [
        ("windows-1250", "Mały żuk"),
        ("ISO-8859-2", "Černý kůň"),
        ("windows-1251", "Медведь"),
        ("shift_jis", "表の山"),
        ("windows-1258", "Ha"),
    ],
)
def test_encoding_names_the_encoding_unless_the_file_is_unicode(shop, encoding, name):
    for saved_as in encoding, "utf-8", "utf-8-sig", "utf-16":
        shop.write("cards.csv", f"Name\r\n{name}".encode(saved_as))
        assert fields(shop, f"from: cards.csv, encoding: {encoding}") == [{"name": name}]


@pytest.mark.parametrize(
    "group, message",
    [
        ("from: cards.csv, encoding: klingon", "there is no encoding 'klingon'"),
        ("from: cards.csv, encoding: ascii//IGNORE", "there is no encoding"),
        ("from: cards.csv, encoding: utf-8", "cards.csv:2:1: error: this is not valid utf-8"),
        ("from: cards.csv", "name its encoding beside 'from'"),
        ("from: cards.csv, sheet: Units", "'sheet' is only for workbooks"),
        ("from: cards.csv, at: cards", "'at' is only for YAML and JSON files"),
        ("count: 1, sheet: Units", "'sheet' needs 'from'"),
    ],
)
def test_a_key_that_does_not_suit_the_file_is_refused(shop, group, message):
    shop.write("cards.csv", "Name\nМедведь\n".encode("cp1251"))
    assert message in shop.fails("cards", deck(shop, group))


def test_lookups_are_tables_from_files(shop):
    book(
        Cards=[["Name", "Keyword", "Level"], ["Orc", "Guard", "02"]],
        Keywords=[["Cost", "Key Word", "Reminder"], [1, "Guard", "Hit me first."], [2, "Haste", "Act now."]],
    ).save(shop / "game.xlsx")
    shop.write("levels.csv", "Level,Title\n01,Cub\n02,Chief\n")
    shop.write("colors.yaml", "Guard: {ink: blue}\nHaste: {ink: red}")
    lookups = """
        tables: {known: "${#keywords}"}
        lookups:
          keywords: {from: game.xlsx, sheet: Keywords, key: Key Word}
          levels: {from: levels.csv}
          colors: {from: colors.yaml}
        fields:
          all: ${keywords[keyword].reminder} ${levels[level].title} ${colors[keyword].ink} $known
        """
    assert fields(shop, "from: game.xlsx", lookups)[0]["all"] == "Hit me first. Chief blue 2"


@pytest.mark.parametrize(
    "more, message",
    [
        ("lookups: {k: {from: k.csv}}", "k.csv row 2 and k.csv row 3 both have the key 'Guard'"),
        ("lookups: {k: {from: k.csv, key: text}}", "k.csv row 3 has nothing under 'text'"),
        ("lookups: {k: {from: k.csv, key: nme}}", "did you mean 'name'?"),
        ("lookups: {k: {key: name}}", "the lookup 'k' names no file"),
        ("lookups: {k: {from: k.csv}}\ntables: {k: 1}", "'k' is both a table and a lookup"),
        ("lookups: {k: {from: k.csv}}\nparams: {k: 1}", "'k' is both a param and a lookup"),
    ],
)
def test_a_lookup_that_cannot_work_is_refused(shop, more, message):
    shop.write("k.csv", "Name,Text\nGuard,a\nGuard,\n")
    assert message in shop.fails("cards", deck(shop, "count: 1", more))


def test_a_heading_answers_in_lower_case_in_every_script_and_by_its_stored_name(shop):
    row = {"ȘANSĂ": 1, "Άμυνα": 2, "İsim": 3, "Ảnh": 4, "ΚΟΣΤΟΣ": 5}
    shop.write("cards.csv", ",".join(row) + "\n1,2,3,4,5\n")
    shop.write("cards.json", json.dumps([row]))
    for file in "cards.csv", "cards.json":
        for text in (
            '$șansă ${card["άμυνα"]} ${typed["isim"]} $ảnh $κοστος',
            '$Șansă ${card["Άμυνα"]} ${typed["İsim"]} $Ảnh $κοστοσ',
        ):
            [card] = fields(shop, f"from: {file}", f"fields: {{all: '{text}'}}")
            assert card == {"Șansă": 1, "Άμυνα": 2, "İsim": 3, "Ảnh": 4, "κοστοσ": 5, "all": "1 2 3 4 5"}
    shop.write("cards.csv", "Șansă,șansă\n1,2\n")
    assert fields(shop, "from: cards.csv", "fields: {b: $șansă}") == [{"Șansă": 1, "șansă": 2, "b": 2}]


def test_slashes_are_no_comment_in_yaml(shop):
    shop.write("cards.yaml", "// my first deck\n// second draft\ncards:\n  - {name: Mud Crab}\n")
    error = shop.fails("new", "game", "--from", "cards.yaml")
    assert "cards.yaml:1:1: error: YAML does not read '//' as a comment" in error and "with #" in error


@pytest.mark.parametrize(
    "text, column, message",
    [
        ('[{"a": 1},]', 10, "nothing follows this comma"),
        ('[{"a": 1,}]', 9, "nothing follows this comma"),
        ('[{"a": 1} {"a": 2}]', 11, "a comma is missing before this"),
        ('[{"a": "say "hi""}]', 14, "a comma is missing before this"),
        ("[{'a': 1}]", 3, "these are the wrong quotes"),
        ("[{“a”: 1}]", 3, "these are the wrong quotes"),
        ("[{a: 1}]", 3, "a key in double quotes belongs here"),
        ('[{"a" 1}]', 3, "this key has no colon after it"),
        ('[{"a": }]', 6, "no value follows this colon"),
        ('[{"a": True}]', 8, "'True' is not a value"),
        ('[{"a": +1}]', 8, "'+1' is not a value"),
        ('[{"a": 007}]', 8, "'007' is not a value"),
        ('[{"a": 1e999}]', 8, "'1e999' is not a value"),
        ('[{"a": "x\ny"}]', 8, "this quote is not closed on its line"),
        ('[{"a": "x\ty"}]', 10, "this text holds a tab"),
        ('[{"a": "art\\orc"}]', 13, "this backslash starts no escape"),
        ("[ // cards\n]", 3, "it cannot have comments"),
        ('[{"a": 1}', 1, "this [ is never closed"),
        ('[{"a": 1]', 9, "this ] does not close the { before it"),
        ('{"a": 1} {"a": 2}', 10, "there is more here after its end"),
        (" ", 1, "the file is empty"),
    ],
)
def test_a_slip_in_json_is_named(shop, text, column, message):
    shop.write("cards.json", text.encode())
    error = shop.fails("cards", deck(shop, "from: cards.json"))
    assert f"cards.json:1:{column}: error: this is not valid JSON: {message}" in error and "hint: " in error


@with_links
def test_a_dangling_link_is_called_one(shop):
    (shop / "cards.csv").symlink_to("moved.csv")
    assert "it is a dangling link to 'moved.csv'" in shop.fails("cards", deck(shop, "from: cards.csv"))
    (shop / "data").symlink_to("unplugged")
    assert "'data' is a dangling link to 'unplugged'" in shop.fails("cards", deck(shop, "from: data/cards.csv"))
