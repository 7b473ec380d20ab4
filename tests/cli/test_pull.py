"""`pull`, and `new` from an address."""

import io
from contextlib import suppress

import pytest

from harness import with_links
from online import SIGN_IN, with_curl
from workbooks import book

pytestmark = with_curl
CARDS = b"name,cost\nGoblin,1\nTroll,4\n"


def workbook(*rows):
    file = io.BytesIO()
    book(Cards=[["Name", "Cost"], *rows]).save(file)
    return file.getvalue()


def deck(shop, address, file="cards.csv"):
    shop.deck("- {text: $name, box: safe}", f"{{a: {{from: {file}}}}}", f"remote:\n  {file}: {address}")


def test_pull_follows_redirects_says_what_changed_and_keeps_local_edits(shop, host):
    host.answers.update({"/a[1]$x": "/b", "/b": CARDS})
    deck(shop, host.url + "/a[1]$x")
    assert "2 cards changed" in shop.run("pull", "deck.yaml").stdout
    assert shop.run("pull", "deck.yaml").stdout == "cards.csv is up to date\nNo card has changed\n"
    host.answers["/b"] = b"name,cost\nGoblin,2\nImp,1\n"
    assert [" ".join(line.split()) for line in shop.run("pull", "deck.yaml").stdout.splitlines()] == [
        "Pulled cards.csv",
        "3 cards changed:",
        "~ base/a/Goblin-1 cost from 1 to 2",
        "+ base/a/Imp-1 new",
        "- base/a/Troll-1 gone",
    ]
    assert not list(shop.folder.glob("*edited*"))
    for copy, name in ("cards-edited.csv", "Mine"), ("cards-edited-2.csv", "Own"):
        shop.edit("cards.csv", "Imp", name)
        assert f"kept as {copy}" in shop.run("pull", "deck.yaml").stdout
        assert name in (shop / copy).read_text() and (shop / "cards.csv").read_bytes() == host.answers["/b"]
    host.asked.clear()
    for command in "build", "check", "release", "trust":
        shop.run(command, "deck.yaml")
    assert host.asked == []


@pytest.mark.parametrize(
    "copied, file, asked",
    [
        ("d/ID/edit?usp=sharing", "cards.xlsx", "d/ID/export?format=xlsx"),
        ("u/1/d/ID/edit?gid=5#gid=5", "cards.xlsx", "d/ID/export?format=xlsx"),
        ("d/ID/edit?gid=5#gid=77", "cards.csv", "d/ID/export?format=csv&gid=77"),
        ("d/ID", "cards.csv", "d/ID/export?format=csv"),
        ("d/e/KEY/pubhtml?gid=3&single=true", "cards.csv", "d/e/KEY/pub?output=csv&gid=3"),
        ("d/e/KEY/pub?gid=3&single=true&output=csv", "cards.csv", "d/e/KEY/pub?gid=3&single=true&output=csv"),
    ],
)
def test_a_google_address_is_taken_as_a_browser_shows_it(shop, host, copied, file, asked):
    host.answers["/spreadsheets/" + asked] = CARDS if file == "cards.csv" else workbook(["Goblin", 1], ["Troll", 4])
    deck(shop, f"{host.url}/spreadsheets/{copied}", file)
    shop.run("pull", "deck.yaml")
    assert [card["name"] for card in (each["fields"] for each in shop.cards("deck.yaml"))] == ["Goblin", "Troll"]


def test_a_sheet_in_an_encoding_that_the_deck_names_is_pulled(shop, host):
    host.answers["/"] = "name,cost\n青竹、,1\n".encode("cp932")
    deck(shop, host.url)
    shop.edit("deck.yaml", "from: cards.csv", "from: cards.csv, encoding: cp932")
    assert "+ base/a/青竹-1" in shop.run("pull", "deck.yaml").stdout


def endless(request):
    request.send_response(200)
    request.end_headers()
    with suppress(OSError):
        while True:
            request.wfile.write(b"a,b\n" * 100_000)


def cut_short(request):
    request.send_response(200)
    request.send_header("Content-Length", "999")
    request.end_headers()
    request.wfile.write(CARDS)


@pytest.mark.parametrize(
    "file, answer, words",
    [
        ("cards.csv", "/sign-in", "choose Share in Google Sheets"),
        ("cards.xlsx", SIGN_IN, "gave a web page"),
        ("cards.csv", 401, "let anyone with the link view it"),
        ("cards.csv", 404, "nothing there"),
        ("cards.csv", 400, "no such tab"),
        ("cards.csv", 500, "status 500"),
        ("cards.csv", b"", "no rows of cards"),
        ("cards.csv", b'{"error": 1,\n"code": 2}', "no rows of cards"),
        ("cards.csv", workbook(["Imp", 1]), "does not read as a .csv file"),
        ("cards.xlsx", CARDS, "does not read as a .xlsx file"),
        ("cards.xlsx", workbook(["Imp", 1])[:-200], "does not read as a .xlsx file"),
        ("cards.csv", "/loop", "10 redirects"),
        ("cards.csv", "own file", "something other than a web address"),
        ("cards.csv", cut_short, "cut short"),
        ("cards.csv", endless, "limit of 64 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_table_replaces_nothing(shop, host, file, answer, words):
    if answer == "own file":
        answer = shop.write("other.csv", CARDS).as_uri()
    form = "csv&gid=1" if file == "cards.csv" else "xlsx"
    host.answers.update({f"/spreadsheets/d/ID/export?format={form}": answer, "/sign-in": SIGN_IN, "/loop": "/loop"})
    deck(shop, host.url + "/spreadsheets/d/ID/edit#gid=1", file)
    shop.write(file, b"mine")
    before = sorted(shop.folder.iterdir())
    error = shop.fails("pull", "deck.yaml")
    assert words in error and error.startswith("deck.yaml:4:"), error
    assert (shop / file).read_bytes() == b"mine" and sorted(shop.folder.iterdir()) == before


def test_one_sheet_that_fails_holds_back_all(shop, host):
    host.answers["/a"] = CARDS
    deck(shop, f"{host.url}/a\n  more.csv: {host.url}/b")
    shop.fails("pull", "deck.yaml")
    assert not (shop / "cards.csv").exists()


@pytest.mark.parametrize("file", ["../cards.csv", "helpers.lua", "deck.yaml", ".vscode/tasks.json", "deck.lock"])
def test_a_deck_has_only_its_own_data_files_pulled(shop, host, file):
    deck(shop, host.url, file)
    assert "cannot be pulled" in shop.fails("pull", "deck.yaml")
    assert host.asked == []


@with_links
def test_pull_does_not_write_through_a_link(shop, host):
    (shop / "cards.csv").symlink_to(shop.write("../mine.csv", b"mine"))
    deck(shop, host.url)
    assert "outside the deck's folder" in shop.fails("pull", "deck.yaml")


def test_an_address_is_a_web_address_and_needs_curl(shop, host):
    for address in "cards.csv", "--version", "${name}", (shop / "a.csv").as_uri():
        deck(shop, f"'{address}'")
        assert "this is no web address" in shop.fails("pull", "deck.yaml")
    deck(shop, host.url)
    shop.write("curl", "#!/bin/sh\ntouch ran").chmod(0o755)
    assert "curl is not installed" in shop.run("pull", "deck.yaml", status=1, env={"PATH": ":."}).stderr
    assert not (shop / "ran").exists()
    assert "no online sheet" in shop.fails("pull", "pyrrameds")


def test_new_from_an_address_sets_pulling_up(shop, host):
    address, export = host.url + "/spreadsheets/d/ID/edit#gid=0", "/spreadsheets/d/ID/export?format=xlsx"
    host.answers[export] = SIGN_IN
    assert "choose Share" in shop.fails("new", "g", "--from", address, status=2) and not (shop / "g").exists()
    host.answers[export] = workbook(["Goblin", 1])
    assert "deckle pull g/g.yaml" in shop.run("new", "g", "--from", address).stdout
    host.answers[export] = workbook(["Goblin", 2])
    shop.run("new", "g", "--from", address, "--look", "text")
    host.answers[export] = workbook(["Goblin", 3])
    said = shop.run("pull", "g/g.yaml").stdout
    assert "cost from 2 to 3" in said and "kept" not in said
    assert shop.run("build", "g/g.yaml").stderr == ""
    host.answers["/download?id=4"] = CARDS
    shop.run("new", "h", "--from", host.url + "/download?id=4")
    assert (shop / "h/cards.csv").read_bytes() == CARDS
