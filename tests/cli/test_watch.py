"""`--watch`."""

import subprocess
import time
from contextlib import contextmanager

import pytest

from art import svg
from harness import DECKLE
from workbooks import book


@contextmanager
def watching(shop, command):
    """Gives a function that waits for words in the output."""
    with open(shop / "log", "w") as log:
        watcher = subprocess.Popen([DECKLE, command, "deck.yaml", "--watch"], cwd=shop.folder, stdout=log, stderr=log)

    def wait_for(words, times=1):
        for _ in range(3000):
            if (shop / "log").read_text().count(words) >= times:
                return
            time.sleep(0.01)
        pytest.fail((shop / "log").read_text())

    try:
        wait_for("Watching")
        yield wait_for
    finally:
        watcher.kill()
        watcher.wait()


@pytest.mark.parametrize("command", ["build", "preview"])
def test_watch_follows_saves_and_survives_a_broken_file(shop, command):
    shop.deck("- {rect: bleed}")
    with watching(shop, command) as wait_for:
        shop.write("saved.tmp", (shop / "deck.yaml").read_text().replace("count: 1", "count: 2")).replace(
            shop / "deck.yaml"
        )
        wait_for("2 cards")
        shop.write("front.yaml", "layers: [{image: new.svg}]")
        wait_for("no such file")
        shop.write("new.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
        wait_for("2 cards", 2)
        shop.write("new.svg", svg('<image href="linked.svg"/>'))
        wait_for("links to 'linked.svg'")
        for times, color in enumerate(["red", "blue"], 3):
            shop.write("linked.svg", svg(f'<rect width="9" height="9" fill="{color}"/>'))
            wait_for("2 cards", times)


def test_watch_follows_the_workbooks_of_groups_and_lookups(shop):
    book(Cards=[["Name"], ["Orc"]]).save(shop / "cards.xlsx")
    book(Counts=[["Name", "Qty"], ["Orc", 1], ["Elf", 1]]).save(shop / "counts.xlsx")
    groups = "{a: {from: cards.xlsx, copies: '${counts[name].qty}'}}"
    shop.deck("- {rect: bleed}", groups, "lookups: {counts: {from: counts.xlsx}}")
    with watching(shop, "build") as wait_for:
        shop.write("cards.xlsx", (shop / "cards.xlsx").read_bytes()[:1000])
        wait_for("cut short")
        book(Cards=[["Name"], ["Orc"], ["Elf"]]).save(shop / "saved.tmp")
        (shop / "saved.tmp").replace(shop / "cards.xlsx")
        wait_for("2 cards")
        book(Counts=[["Name", "Qty"], ["Orc", 4], ["Elf", 1]]).save(shop / "counts.xlsx")
        wait_for("5 cards")
