"""Every lock is kept, and whoever holds one can be brought up to date."""

import json
import random
import shutil
import zipfile
from collections import Counter
from datetime import datetime, timedelta, timezone

import pytest
import yaml

from harness import BLUE, GREEN, RED, near, with_links
from served import edition, in_both_browsers

CARDS = "Name,Cost,Paint,Secret\nArcher,2,#ff0000,a\nKnight,4,#00ff00,b\nOtter,1,white,c\n"
FACE = """
- {rect: bleed, fill: $paint}
- {text: "$name $cost v${deckle.version}", box: safe, allow: low-contrast}
"""


@pytest.fixture
def game(shop, serve):
    """It comes after `serve`, which writes a deck of its own."""
    shop.deck(FACE, "{unit: {from: cards.csv, copies: 2}}", 'name: Duel\nversion: "0.1"')
    shop.write("cards.csv", CARDS)
    shop.run("lock", "deck.yaml", "--note", 'The "first" <print>')
    return shop


@pytest.mark.parametrize("hours", [-12, 12])
def test_a_version_has_the_date_of_the_users_time_zone(shop, hours):
    zone = timezone(timedelta(hours=hours))
    shop.deck("- {rect: bleed, fill: red}")
    before = datetime.now(zone)
    shop.run("lock", "deck.yaml", env={"TZ": f"XYZ{-hours}"})
    [version] = shop.json("versions", "deck.yaml")["versions"]
    assert version["date"] in [time.date().isoformat() for time in (before, datetime.now(zone))]


def release(shop, version, old, new, *flags):
    shop.write("deck.yaml", (shop / "deck.yaml").read_text().split("version:")[0] + f'version: "{version}"')
    shop.edit("cards.csv", old, new)
    shop.run("lock", "deck.yaml", *flags)


def listed(shop):
    return [
        (each["number"], each["version"], each["note"], each["cards"])
        for each in shop.json("versions", "deck.yaml")["versions"]
    ]


def test_each_lock_that_differs_is_kept_with_pictures_of_its_new_faces(game):
    game.run("lock", "deck.yaml")
    release(game, "0.10", "Archer,2", "Archer,3")
    game.run("lock", "deck.yaml", "--note", "Dearer")
    assert listed(game) == [(1, "0.1", 'The "first" <print>', 6), (2, "0.10", "Dearer", 6)]
    assert [len(zipfile.ZipFile(game / f"deck.versions/{number}.zip").namelist()) for number in (1, 2)] == [3, 1]
    assert (game / "deck.versions/2.lock").read_bytes() == (game / "deck.lock").read_bytes()


def test_a_lock_from_before_the_folder_is_kept_and_can_be_restored(game):
    first = (game / "deck.lock").read_bytes()
    shutil.rmtree(game / "deck.versions")
    game.edit("cards.csv", "Otter,1", "Otter,5")
    assert (
        "It replaces 2 printed cards; to go back: deckle versions deck.yaml --restore 1"
        in game.run("lock", "deck.yaml").stdout
    )
    game.run("versions", "deck.yaml", "--restore", 1)
    assert (game / "deck.lock").read_bytes() == first and len(listed(game)) == 2
    assert "words stand in" in game.run("diff", "deck.yaml", "--sheet").stdout


def test_a_version_is_found_by_name_or_number_and_never_guessed(game):
    release(game, "1", "Archer,2", "Archer,3")
    assert "both a version" in game.fails("diff", "deck.yaml", "--since", "1")
    assert [len(game.json("diff", "deck.yaml", "--since", since)["print"]) for since in ("v1", "#1", "0.1", "2")] == [
        0,
        2,
        2,
        0,
    ]
    assert "there is no version '7'" in game.fails("versions", "deck.yaml", "--restore", "7")


def test_a_card_shows_the_version_in_which_it_last_changed(game):
    release(game, "0.2", "Archer,2", "Archer,3")
    game.edit("deck.yaml", '"0.2"', '"0.3"')
    assert "Nothing has changed" in game.run("diff", "deck.yaml").stdout
    game.edit("cards.csv", "Otter,1", "Otter,5")
    game.edit("deck.yaml", "copies: 2", "copies: 3")
    game.write("rules.md", "Rules of ${deckle.version}")
    game.edit("deck.yaml", "name:", "rules: rules.md\nname:")
    game.run("build", "deck.yaml")
    text = game.text("out/deck.pdf")
    assert [text.count(words) for words in ("Archer 3 v0.2", "Knight 4 v0.1", "Otter 5 v0.3")] == [3, 3, 3]
    assert "Rules of 0.3" in game.text("out/deck-rules.pdf")


def test_a_card_that_is_changed_back_costs_an_old_table_nothing(game):
    release(game, "0.2", "Archer,2", "Archer,3")
    release(game, "0.3", "Archer,3", "Archer,2")
    assert "Nothing has changed since version 0.1" in game.run("diff", "deck.yaml", "--since", "0.1").stdout


def test_the_change_sheet_shows_before_and_after_and_no_secret(game):
    release(game, "0.2", "Archer,2,#ff0000,a", "Archer,+3,#0000ff,traitor", "--note", "Archers cost more")
    release(game, "0.3", "Knight,4,#00ff00,b\nOtter,1,white,c", "Otter,1,white,c\nLantern,7,yellow,d\nRope,6,yellow,e")
    assert "6 cards" in game.run("build", "deck.yaml", "--changed", "--since", "0.1").stdout
    game.run("diff", "deck.yaml", "--since", "0.1", "--sheet")
    text = " ".join(game.text("out/deck-changes.pdf").split())
    for words in (
        "from version 0.1 to 0.3",
        "0.2 Archers cost more",
        "2 × Archer",
        "Cost: +2 → +3",
        "2 × Knight",
        "2 × Rope",
    ):
        assert words in text
    assert "traitor" not in text and "ecret" not in text and "Otter" not in text
    pages = game.pages("out/deck-changes.pdf", 50)
    assert all(sum(near(page, color, 12).sum() for page in pages) > 5000 for color in (RED, GREEN, BLUE))


def test_a_damaged_version_is_refused_and_nothing_is_lost(game):
    before = (game / "deck.lock").read_bytes()
    game.edit("cards.csv", "Otter,1", "Otter,5")
    game.write("deck.versions/1.json", "<<<<<<< HEAD")
    assert "deck.versions/1.json:1" in game.fails("lock", "deck.yaml")
    assert (game / "deck.lock").read_bytes() == before


@with_links
def test_versions_that_are_a_link_are_refused_and_nothing_is_lost(game):
    before = (game / "deck.lock").read_bytes()
    game.edit("cards.csv", "Otter,1", "Otter,5")
    (game / "deck.versions").rename(game / "elsewhere")
    (game / "deck.versions").symlink_to("elsewhere")
    assert "this is a link" in game.fails("lock", "deck.yaml") and (game / "deck.lock").read_bytes() == before


class RandomGame:
    """A deck that is edited at random. Its faces are the text that look() gives."""

    SETS = ["base", "winter", "night"]

    def __init__(self, shop, rng):
        self.shop, self.rng = shop, rng
        self.rows = [[f"Unit {number}", rng.randint(1, 3), rng.randint(1, 2)] for number in range(5)]
        self.counts = {name: rng.randint(5, 8) for name in self.SETS}
        self.options, self.edits, self.word, self.version = ["log", "ore", "fish"], {}, "a", 0
        shop.write("front.yaml", 'layers: [{text: "$word $name $cost ${deckle.version}", box: safe}]')
        self.save()

    def look(self, card):
        return self.word, card["fields"]["name"], card["fields"]["cost"]

    def save(self):
        sets = {
            name: {
                "optional": name != "base",
                "groups": {
                    "order": {"count": count, "fields": {"name": {"pick": self.options}, "cost": {"deal": "1..3"}}}
                },
            }
            for name, count in self.counts.items()
        }
        sets["base"]["groups"]["unit"] = {"from": "cards.csv", "copies": "$qty"}
        deck = {
            "front": "front.yaml",
            "version": f"0.{self.version}",
            "params": {"word": self.word},
            "sets": sets,
            "edits": self.edits,
        }
        self.shop.write("deck.yaml", yaml.safe_dump(json.loads(json.dumps(deck)), sort_keys=False))
        self.shop.write(
            "cards.csv", "Name,Cost,Qty\n" + "".join(f"{name},{cost},{qty}\n" for name, cost, qty in self.rows)
        )

    def edit(self):
        rng = self.rng
        kind = rng.randrange(8)
        if kind == 0:
            self.counts[rng.choice(self.SETS)] = rng.randint(4, 9)
        elif kind == 1:
            self.options = rng.sample(["log", "ore", "fish", "wool"], rng.randint(2, 4))
        elif kind == 2:
            rng.choice(self.rows)[rng.randint(1, 2)] = rng.randint(1, 3)
        elif kind == 3:
            self.rows = rng.sample(self.rows + [[f"Unit {rng.randrange(10**6)}", 1, 2]], len(self.rows))
        elif kind == 4:
            self.word = rng.choice("ab")
        elif kind == 5:
            self.version += 1
        else:
            id = f"{rng.choice(self.SETS)}/order/{rng.randint(1, 4)}"
            if self.edits.pop(id, None) is None:
                self.edits[id] = rng.choice(["drop", {"cost": 9}])
        self.save()

    def cards(self):
        """The look of each card, by set and id."""
        found = {name: {} for name in self.SETS}
        for card in self.shop.cards("deck.yaml", "--sets", "all"):
            found[card["set"]][card["id"]] = self.look(card)
        return found


@pytest.mark.parametrize("seed", range(4))
def test_from_any_version_the_listed_changes_give_exactly_the_present_cards(shop, serve, seed):
    rng = random.Random(seed)
    game = RandomGame(shop, rng)
    server = serve()
    table, kept = {}, {}
    for step in range(20):
        action = rng.choice(["edit", "edit", "edit", "lock", "lock", "restore"]) if step else "lock"
        if action == "edit":
            game.edit()
            game.edit()
        elif action == "lock":
            sets, replaces = rng.sample(game.SETS, rng.randint(1, 3)) if step else ["base"], rng.random() < 0.2
            present = game.cards()
            shop.run("lock", "deck.yaml", "--sets", ",".join(sets), *["--replace"] * replaces)
            table = {**({} if replaces else table), **{name: present[name] for name in sets}}
            kept[shop.json("versions", "deck.yaml")["versions"][-1]["number"]] = table
        else:
            number = rng.choice(list(kept))
            shop.run("versions", "deck.yaml", "--restore", number)
            table = kept[number]
        present = game.cards()
        for since, held in [(None, table), *kept.items()]:
            chosen = rng.sample(game.SETS, 2) if rng.random() < 0.3 else None
            controls = {"since": since, "sets": chosen and ",".join(chosen)}
            controls = {name: value for name, value in controls.items() if value}
            changes = shop.json("diff", "deck.yaml", *(f"--{name}={value}" for name, value in controls.items()))
            old = {id: look for name in chosen or held for id, look in held.get(name, {}).items()}
            new = {id: look for name in chosen or held for id, look in present[name].items()}
            removed, printed = Counter(old[id] for id in changes["remove"]), Counter(new[id] for id in changes["print"])
            assert Counter(old.values()) - removed + printed == Counter(new.values()), (step, controls)
            assert not removed & printed, "a card was printed that is on the table"
            shown = edition(server, **controls)["deck"]["changes"]
            assert [[card[0] for card in shown[key]] for key in ("print", "remove")] == [
                changes["print"],
                changes["remove"],
            ]


def test_the_page_opens_on_the_printed_sets_and_looking_changes_nothing(shop, serve, page):
    shop.copy_games()
    deck = "decks/pyrrameds.yaml"
    shop.run("lock", deck, "--sets", "all", "--ink", "low")
    everything = len(shop.cards(deck, "--sets", "all"))
    shop.edit("art/pyrrameds/dog.svg", "</svg>", '<circle cx="9" cy="9" r="3"/></svg>')
    changed = shop.json("diff", deck)["print"]
    page.open(serve("--edit", deck=deck), "#show=print")
    page.until(lambda: page.text("#found") == f"{len(changed)} of {everything} cards")
    command = page.all("#command")
    assert "--ink low" in command[0] and "--sets base," in command[0]
    page.click("#change-summary")
    page.click("#to-print li:last-child a")
    page.until(lambda: page.find("#closeup").is_displayed())
    page.driver.back()
    assert page.all("#command") == command and page.all("#to-print a") == changed
    page.click("#record-lock")
    page.until(lambda: page.text("#change-summary") == "Nothing has changed since the lock")
    assert shop.json("versions", deck)["versions"][-1]["cards"] == everything


@in_both_browsers
def test_the_page_lists_compares_and_restores_versions(game, serve, page):
    first = (game / "deck.lock").read_bytes()
    game.edit("deck.yaml", '"0.1"', '"0.2"')
    game.edit("cards.csv", "Archer,2", "Archer,3")
    page.open(serve("--edit"), "#view=versions")
    page.type("#lock-note", "Dearer <b>")
    page.click("#record-lock")
    page.until(lambda: page.all("#version-list p") == ["Dearer <b>", 'The "first" <print>'])
    page.click("[data-number='1'] button:nth-child(2)")
    page.until(lambda: page.all("#command") == ["deckle diff deck.yaml --since '#1' --sheet"])
    game.run("diff", "deck.yaml", "--since", "0.1", "--sheet")
    assert page.download("#print-pdf", "deck-changes.pdf") == (game / "out/deck-changes.pdf").read_bytes()
    assert "version 0.1" in page.text("#comparing") and not page.find("#record-lock").is_enabled()
    page.click("#stop-comparing")
    page.click("[data-view=versions]")
    page.until(lambda: page.all("#change-summary") == ["Nothing has changed since the lock"])
    page.click("[data-number='1'] button.edits")
    page.until(lambda: (game / "deck.lock").read_bytes() == first)


def test_the_print_view_shows_the_whole_command_and_warns_of_backs(shop, serve, page):
    shop.deck("- {text: $n, box: safe}", "{a: {each: {n: [none, one]}}}", "back: back.yaml")
    shop.write("back.yaml", "layers: [{text: Back, box: safe}]")
    shop.run("lock", "deck.yaml")
    shop.edit("back.yaml", "Back", "Rear")
    page.open(serve(), "#q=n:one")
    page.until(lambda: page.tiles() == ["base/a/one-1"])
    page.click("#select-all")
    page.click("[data-view=print]")
    page.choose("#what", "changed")
    page.until(lambda: page.all("#command") == ["deckle build deck.yaml --changed"])
    assert "On 2 cards only the back has changed" in page.text("#sheets-warning")
    page.choose("#what", "selection")
    page.until(lambda: page.all("#command") == ["deckle build deck.yaml --only base/a/one-1"])
    page.choose("#what", "box")
    page.click("#sleeved")
    page.reload()
    page.until(lambda: page.all("#command") == ["deckle box deck.yaml --sleeved"])
    shop.run("box", "deck.yaml", "--sleeved")
    assert page.download("#print-pdf", "deck-box-sleeved.pdf") == (shop / "out/deck-box.pdf").read_bytes()
