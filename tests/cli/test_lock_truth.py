"""What a lock knows besides the cards: documents, fonts, translations, draws, sets, params and the last build."""

import json
import subprocess
from pathlib import Path

import pytest

import made_fonts

NOTHING = {"print": [], "remove": [], "documents": []}
PICK = "{pick: [log, grain, fish, ore, pearl], take: 3, margin: 2}"
SETS = """
front: front.yaml
params: {size: 3, unread: 1, word: a}
sets:
  base: {groups: {c: {count: $size, fields: {n: {deal: 1..9}}}}}
  winter: {optional: true, groups: {c: {count: 2, fields: {n: {deal: 1..9}}}}}
"""


@pytest.fixture
def game(shop):
    shop.write("front.yaml", 'layers: [{text: "$word $n", box: safe}]')
    shop.write("deck.yaml", SETS)
    return shop


def as_an_earlier_release_wrote_it(shop):
    lock = json.loads((shop / "deck.lock").read_text())
    shop.write(
        "deck.lock", json.dumps({key: lock[key] for key in "format seed deck_seed sets ink inputs cards".split()})
    )


def with_documents(shop):
    shop.deck("- {text: Hi, box: safe}", more="rules: rules.md\nbox: {front: box.yaml}\nlanguages: {de: }")
    shop.write("rules.md", "Draw three cards.")
    shop.write("box.yaml", "layers: [{text: three, box: safe}]")
    shop.run("lock", "deck.yaml")


@pytest.mark.parametrize("name, file", [("rules", "rules.md"), ("box", "box.yaml")])
def test_a_changed_document_is_named_and_written(shop, name, file):
    with_documents(shop)
    assert shop.json("diff", "deck.yaml", "--paper", "letter") == NOTHING
    shop.edit(file, "three", "five")
    assert shop.json("diff", "deck.yaml") == {**NOTHING, "documents": [name]}
    assert f"The {name} must be printed again" in shop.run("diff", "deck.yaml").stdout
    shop.run("build", "deck.yaml", "--changed", "--lock", "--paper", "letter")
    assert [path.name for path in (shop / "out").iterdir()] == [f"deck-changed-{name}.pdf"]
    assert "five" in shop.text(f"out/deck-changed-{name}.pdf") and shop.json("diff", "deck.yaml") == NOTHING


def test_a_whole_build_locks_the_rules_but_not_a_box_that_it_did_not_write(shop):
    with_documents(shop)
    for file in "rules.md", "box.yaml":
        shop.edit(file, "three", "five")
    shop.run("build", "deck.yaml", "--lock")
    assert shop.json("diff", "deck.yaml")["documents"] == ["box"]


def test_an_earlier_lock_knows_no_documents(shop):
    with_documents(shop)
    as_an_earlier_release_wrote_it(shop)
    shop.edit("rules.md", "three", "five")
    assert shop.json("diff", "deck.yaml") == NOTHING


def test_broken_rules_stop_only_the_build_that_needs_them(shop):
    with_documents(shop)
    shop.write("rules.md", "![](card:nobody)")
    assert shop.json("diff", "deck.yaml")["documents"] == ["rules"]
    assert "there is no card 'nobody'" in shop.fails("build", "deck.yaml", "--changed")


def test_a_translation_is_behind_until_it_is_touched(shop):
    with_documents(shop)
    shop.write("rules.de.md", "Ziehe drei Karten.")
    shop.run("lock", "deck.yaml")
    behind = "rules.de.md is behind rules.md"
    assert behind not in shop.run("diff", "deck.yaml").stderr
    shop.edit("rules.md", "three", "five")
    for command in ["diff"], ["lock"], ["diff"], ["check"], ["build", "--lang", "de"]:
        assert (behind in shop.run(command[0], "deck.yaml", *command[1:]).stderr) == (command != ["lock"])
    shop.run("build", "deck.yaml", "--strict")
    shop.edit("rules.de.md", "drei", "fünf")
    assert behind not in shop.run("check", "deck.yaml").stderr


def test_a_redrawn_letter_of_a_shipped_font_changes_the_cards_that_show_it(shop):
    lato = Path(subprocess.check_output(["fc-match", "-f", "%{file}", "Lato:regular"], text=True)).read_bytes()
    shop.write("type.ttf", lato)
    shop.deck("- {text: $name, box: safe}", "{a: {cards: [{name: AAA}, {name: BBB}]}}")
    shop.run("lock", "deck.yaml")
    shop.edit("deck.yaml", "groups:", "fonts: [type.ttf]\ngroups:")
    # A lock without the letters' shapes, as every earlier release wrote, shows no change.
    assert shop.json("diff", "deck.yaml") == NOTHING
    shop.run("lock", "deck.yaml")
    shop.write("type.ttf", made_fonts.with_letter_moved(lato, "A"))
    changed = ["base/a/AAA-1"]
    assert shop.json("diff", "deck.yaml") == {
        "print": changed,
        "remove": changed,
        "documents": [],
        "fonts": ["type.ttf"],
    }
    assert "font type.ttf changed" in shop.run("diff", "deck.yaml").stdout


@pytest.mark.parametrize(
    "fields, shown, needs_signatures",
    [
        (f"drawn: {PICK}, cost: $drawn", "cost", False),
        (f"cost: 3, needs: {PICK}", "needs", True),
        (f"cost: {{deal: [1, 2]}}, needs: {PICK}", "needs", True),
        (f"cost: {PICK.replace('take: 3', 'take: 3, distinct: true')}, needs: {PICK}", "needs", True),
    ],
)
def test_a_renamed_draw_is_kept_when_another_field_takes_its_name(shop, fields, shown, needs_signatures):
    shop.deck("- {text: $cost, box: safe}", f"{{a: {{count: 40, fields: {{cost: {PICK}}}}}}}")
    shop.run("lock", "deck.yaml")
    if not needs_signatures:
        as_an_earlier_release_wrote_it(shop)
    shop.deck(f"- {{text: ${shown}, box: safe}}", f"{{a: {{count: 40, fields: {{{fields}}}}}}}")
    result = shop.run("diff", "deck.yaml")
    assert (result.stdout, result.stderr) == ("Nothing has changed since the lock\n", "")


@pytest.mark.parametrize(
    "old, new, words",
    [
        (
            "[log, grain, fish, ore, pearl]",
            "[a, b, c]",
            "the lock's draw 'cost' could not be kept on 40 of 40 printed cards",
        ),
        (PICK, "3", "the deck no longer draws 'cost'"),
        ("groups:", "seed: 2\ngroups:", "the seed is now 2, so none of the lock's draws is kept"),
    ],
)
def test_a_lost_draw_is_told_once(shop, old, new, words):
    shop.deck("- {text: $cost, box: safe}", f"{{a: {{count: 40, fields: {{cost: {PICK}}}}}}}")
    shop.run("lock", "deck.yaml")
    shop.edit("deck.yaml", old, new)
    for command in ["diff"], ["build", "--strict"], ["build", "--changed"]:
        assert shop.run(command[0], "deck.yaml", *command[1:]).stderr.count(words) == 1


def test_locking_one_set_keeps_what_is_printed_of_the_others(game):
    game.run("lock", "deck.yaml")
    game.edit("deck.yaml", "word: a", "word: b")
    assert "still counts base" in game.run("lock", "deck.yaml", "--sets", "winter").stdout
    base = ["base/c/1", "base/c/2", "base/c/3"]
    assert game.json("diff", "deck.yaml") == {"print": base, "remove": base, "documents": []}
    assert "one ink" in game.fails("lock", "deck.yaml", "--sets", "winter", "--ink", "low")
    assert "no longer counts base" in game.run("lock", "deck.yaml", "--sets", "winter", "--replace").stdout
    assert game.json("diff", "deck.yaml", "--sets", "all") == {**NOTHING, "print": base}


def test_a_build_that_leaves_out_a_renamed_set_keeps_it_in_the_lock(game):
    game.run("lock", "deck.yaml", "--sets", "all")
    game.edit("deck.yaml", "winter:", "frost:")
    game.run("build", "deck.yaml", "--lock")
    assert game.json("diff", "deck.yaml", "--sets", "all") == NOTHING == game.json("diff", "deck.yaml")
    game.edit("deck.yaml", "word: a", "word: b")
    assert len(game.json("diff", "deck.yaml")["print"]) == 5


def test_a_set_locked_in_one_language_keeps_the_draws_of_another(game):
    game.write("deck.yaml", SETS + "languages: {de: }\nallow: untranslated")
    game.run("lock", "deck.yaml", "--lang", "de")
    game.edit("deck.yaml", "count: $size, fields: {n: {deal: 1..9}}", "count: 9, fields: {n: {deal: 11..19}}")
    game.run("lock", "deck.yaml")
    game.run("lock", "deck.yaml", "--lang", "de", "--sets", "winter")
    assert game.json("diff", "deck.yaml") == NOTHING
    german = game.json("diff", "deck.yaml", "--lang", "de")
    assert (len(german["print"]), len(german["remove"])) == (9, 3)


@pytest.mark.parametrize("word", ["+1", "'a $$b, #c'", "#c00", "[x, 1..3]"])
def test_a_locked_param_holds_until_the_deck_changes_its_own(game, word):
    game.run("lock", "deck.yaml", "--param", "size=5", "--param", f"word={word}")
    result = game.run("diff", "deck.yaml")
    assert "Nothing has changed" in result.stdout and "size=5 comes from the lock" in result.stderr
    game.run("lock", "deck.yaml")
    assert [len(game.cards("deck.yaml", *flags)) for flags in ([], ["--fresh"], ["--param", "size=4"])] == [5, 3, 4]
    game.edit("deck.yaml", "size: 3", "size: 6")
    assert game.json("diff", "deck.yaml") == {**NOTHING, "print": ["base/c/6"]}


def test_a_first_lock_needs_a_card(game):
    assert "there are no cards" in game.fails("lock", "deck.yaml", "--param", "size=0")
    assert sorted(path.name for path in game.folder.iterdir() if path.name.startswith("deck")) == ["deck.yaml"]


@pytest.mark.parametrize("flags", ["--seed 7", "--param size=4", "--ink low", "--sets winter"])
def test_a_lock_that_is_not_of_the_last_build_gives_the_command_for_that(game, flags):
    game.run("build", "deck.yaml", *flags.split())
    assert "last build" not in game.run("lock", "deck.yaml", *flags.split()).stderr
    (game / "deck.lock").unlink()
    game.run("build", "deck.yaml", *flags.split())
    said = game.run("lock", "deck.yaml").stderr
    assert f"the last build had {flags}" in said and f"run: deckle lock deck.yaml {flags}" in said


def test_build_locks_just_what_it_built(game):
    game.run("build", "deck.yaml", "--lock", "--seed", "7", "--param", "size=4", "--ink", "low", "--note", "First")
    assert game.json("diff", "deck.yaml") == NOTHING and len(game.cards("deck.yaml")) == 4
    said = game.run("build", "deck.yaml", "--lock", "--changed", "--param", "size=3").stdout
    assert "Take 1 card out of the box:" in said and "- base/c/" in said and len(game.cards("deck.yaml")) == 3
    before = (game / "deck.lock").read_bytes()
    game.fails("build", "deck.yaml", "--lock", "--param", "size=5", "--paper", "20x20mm")
    game.fails("build", "deck.yaml", "--lock", "--only", "c/1", status=2)
    assert (game / "deck.lock").read_bytes() == before


def test_only_the_params_that_a_card_reads_are_blamed(game):
    game.run("lock", "deck.yaml")
    said = game.run("diff", "deck.yaml", "--param", "word=b", "--param", "unread=2", "--param", "size=4").stdout
    assert said.count("  param word changed") == 3 and "unread" not in said and "param size" not in said


def test_the_contact_sheet_of_changes_has_the_cards_to_print(game):
    game.run("lock", "deck.yaml")
    assert "none to show" in game.run("preview", "deck.yaml", "--changed").stdout
    assert "deck-changed.png: 2 cards" in game.run("preview", "deck.yaml", "--changed", "--param", "size=5").stdout
