"""The studio's ways in and out: a folder of pictures, an online sheet, a cutter and a release."""

import io
import zipfile

from PIL import Image

from harness import BLUE, RED, near
from online import SIGN_IN, with_curl


def card(color, form):
    file = io.BytesIO()
    Image.new("RGB", (825, 1125), color).save(file, form)
    return file.getvalue()


def created(page, cards):
    page.until(lambda: page.find("#create").is_enabled())
    page.click("#create")
    page.until(lambda: page.text("#status") == "Live" and len(page.tiles()) == cards)


def test_dropped_pictures_become_a_game(shop, studio, page):
    page.driver.get(studio().url)
    files = {"a.png": card(RED, "PNG"), "b.webp": card(RED, "WEBP"), "back.jpg": card(BLUE, "JPEG"), "Thumbs.db": b"x"}
    page.drop("#drop-zone", files)
    page.until(lambda: "(poker), with 3.18 mm of bleed; each has a back" in page.text("#draft-choices"))
    page.until(lambda: page.all("#looks img") and near(page.picture("#looks img"), RED).mean() > 0.5)
    assert len(page.all("#looks .cover")) == 1 and not (shop / "games").exists()
    created(page, 2)
    assert sorted(path.name for path in (shop / "games/My game/pictures").iterdir()) == ["a.png", "b.webp", "back.jpg"]
    page.click("[data-view=table]")
    page.until(lambda: "pictures is changed only in its own program" in page.text("#table-tools"))


def test_a_folder_of_pictures_that_is_dropped_on_the_program_starts_a_game(shop, studio, page, monkeypatch):
    monkeypatch.setenv("HOME", str(shop / "home"))
    shop.write("art/a.png", card(RED, "PNG"))
    page.driver.get(studio("art").url)
    page.until(lambda: "Took 1 picture of 825x1125 pixels" in page.text("#draft-choices"))


@with_curl
def test_a_pasted_address_becomes_a_game_that_can_be_pulled_and_the_pull_undone(shop, host, studio, page):
    host.answers["/cards.csv"] = SIGN_IN
    page.driver.get(studio().url)
    page.type("#address", host.url + "/cards.csv")
    page.until(lambda: "gave a web page" in page.text("#start-failure"))
    host.answers["/cards.csv"] = b"Name,Cost\nGoblin,1\n"
    page.click("#online button")
    page.until(lambda: page.all("#create"))
    created(page, 1)
    assert len(host.asked) == 2
    page.until(lambda: page.find("#pull").is_displayed())
    page.click("#pull")
    page.until(lambda: page.text("#edit-note") == "The online sheet has not changed.")
    shop.edit("games/My game/cards.csv", "1", "7")
    host.answers["/cards.csv"] += b"Troll,4\n"
    page.click("#pull")
    page.until(lambda: len(page.tiles()) == 2 and "keep your own edits as cards-edited.csv" in page.text("#edit-note"))
    page.click("#undo")
    page.until(lambda: (shop / "games/My game/cards.csv").read_text() == "Name,Cost\nGoblin,7\n")


def test_each_cutter_shows_its_sheets_and_gives_what_the_command_writes(shop, serve, page):
    page.open(serve(), "#view=print")
    page.until(lambda: page.text("#sheets-summary") == "3 cards on 1 sheet")
    assert not page.find("#cut-files").is_displayed()
    for cutter, flags, ending in ("silhouette", "--marks silhouette --cut-file dxf", "dxf"), (
        "other",
        "--marks crop --cut-file svg",
        "svg",
    ):
        page.choose("#cutter", cutter)
        page.until(lambda: page.all("#command") == [f"deckle build deck.yaml {flags}"] and not page.all(".waiting"))
        shop.run("build", "deck.yaml", *flags.split())
        for button, name in ("#print-pdf", "deck.pdf"), ("#cut-files", f"deck-cut.{ending}"):
            assert page.download(button, name) == (shop / "out" / name).read_bytes()
    page.choose("#cutter", "cricut")
    page.until(lambda: page.all("#command") == ["deckle export deck.yaml --to cricut"] and len(page.all(".sheet")) == 2)
    shop.run("export", "deck.yaml", "--to", "cricut")
    archive = zipfile.ZipFile(io.BytesIO(page.download("#print-pdf", "deck-cricut.zip")))
    assert {name: archive.read(name) for name in archive.namelist()} == {
        path.name: path.read_bytes() for path in (shop / "out/deck-cricut").iterdir()
    }
    shop.run("release", "deck.yaml")
    assert page.download("#release", "deck.zip") == (shop / "out/deck.zip").read_bytes()


def test_the_settings_of_a_sheet_are_kept_in_the_deck(shop, serve, page):
    page.open(serve("--edit"), "#view=print")
    page.until(lambda: page.all("#gap"))
    for box, text in ("#gap", "2,4"), ("#grid", "2x1"), ("#margin", "5,5,12"):
        page.type(box, text)
    page.until(lambda: page.text("#sheets-summary") == "3 cards on 2 sheets" and "--margin" in page.text("#command"))
    page.click("#save-print")
    page.until(lambda: "grid" in (shop / "deck.yaml").read_text())
    shop.run("build", "deck.yaml")
    shop.run("build", "deck.yaml", "--gap", "2,4", "--grid", "2x1", "--margin", "5,5,12", "-o", "a.pdf")
    assert (shop / "a.pdf").read_bytes() == (shop / "out/deck.pdf").read_bytes()
