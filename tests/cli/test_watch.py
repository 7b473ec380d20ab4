"""`--watch`."""

import subprocess
import time

import pytest

from art import svg
from harness import DECKLE


@pytest.mark.parametrize("command", ["build", "preview"])
def test_watch_follows_saves_and_survives_a_broken_file(shop, command):
    shop.deck("- {rect: bleed}")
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
    finally:
        watcher.kill()
        watcher.wait()
