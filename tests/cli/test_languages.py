"""--lang, `languages`, `tr` and `deckle strings`."""

import csv
import io
import json

import pytest

from art import svg
from harness import near
from workbooks import book

SEASONS = "{a: {cards: [{name: Rose, season: spring, n: 1}, {name: Bow, season: winter, n: 2}]}}"
WORDS = {"Rose": "Rose", "Bow": "Bogen", "spring": "Frühling", "winter": "Winter"}


def translate(shop, entries, name="de.csv"):
    text = io.StringIO()
    csv.writer(text).writerows([("source", "text"), *entries.items()])
    shop.write(name, text.getvalue().encode())


def german(shop, text, entries, more="", groups=SEASONS):
    """`text` is the YAML of a text layer's own keys."""
    shop.deck(f"- {{{text}, box: safe}}", groups, "languages: {de: de.csv}\n" + more)
    translate(shop, {**WORDS, **entries})


def faces(shop, *arguments, language="de"):
    shop.run("build", "deck.yaml", "--lang", language, "--layout", "single", "-o", "deck.pdf", *arguments)
    return [" ".join(page.split()) for page in shop.text("deck.pdf").split("\f")[:-1]]


def strings(shop, *arguments):
    rows = list(csv.reader(io.StringIO(shop.run("strings", *arguments).stdout)))
    assert rows[0] == ["source", "text"]
    return dict(rows[1:])


@pytest.mark.parametrize(
    "text, entries, printed",
    [
        ("text: Best in $season", {"Best in $season": "Im $season am besten"}, "Im Winter am besten"),
        ("text: $name", {}, "Bogen"),
        ("text: '**$name** ($n)'", {}, "Bogen (2)"),
        ("text: [$name, $season]", {}, "Bogen, Winter"),
        ("text: $words, let: {words: Draw $n in $season}", {"Draw $n in $season": "$season: $n"}, "Winter: 2"),
        ("text: $n cards", {"$n cards": '$n ${n == 1 and "Karte" or "Karten"}'}, "2 Karten"),
        ("text: $n cards", {"$n cards": "$n Karten", "2 cards": "Ein Paar"}, "Ein Paar"),
        ("text: '${tr(name):upper() .. \"!\"}'", {}, "BOGEN!"),
        ("text: '${table.concat(tr({name, season}), \"/\")}'", {"Bogen/Winter": "twice"}, "Bogen/Winter"),
        ('text: \'${n > 1 and "Bow" or "Rose"}\'', {}, "Bogen"),
        ("text: $name", {"Bow": "Für $n, ${1 + 1} <&>"}, "Für $n, ${1 + 1} <&>"),
        ("text: Pay $$$n", {"Pay $$$n": "Zahle $n $$"}, "Zahle 2 $"),
        ('text: "Two\\nlines\\n"', {"Two\nlines": "Zwei\r\nZeilen"}, "Zwei Zeilen"),
        ("text: '${deckle.language}', allow: untranslated", {}, "de"),
    ],
)
def test_a_text_is_looked_up_as_written_and_then_its_values(shop, text, entries, printed):
    german(shop, text, entries)
    assert faces(shop, "--strict")[1] == printed


def test_conditions_paths_and_icon_names_see_the_original_values(shop):
    layers = """
        - {image: $season.svg, box: [9, 9, 9, 9], when: '${season == "winter"}'}
        - {text: "{$season} $season", box: [9, 30, 40, 20], size: 20pt}
    """
    shop.deck(layers, SEASONS, "languages: {de: de.csv}\nicons: {spring: winter.svg, winter: winter.svg}")
    shop.write("winter.svg", svg('<rect width="100%" height="100%" fill="blue"/>'))
    translate(shop, WORDS)
    assert faces(shop, "--strict") == ["Frühling", "Winter"]
    assert [near(page[:90], (0, 0, 255)).any() for page in shop.pages("deck.pdf", 50)] == [True, True]
    assert [near(page[:55], (0, 0, 255)).any() for page in shop.pages("deck.pdf", 50)] == [False, True]


def test_columns_need_no_file_and_a_cards_own_comes_first(shop):
    shop.write("cards.csv", "Name,Name DE,Kind\nBow,Bogen,weapon\nBow,Verbeugung,deed\n")
    shop.write("kinds.csv", "id,label,label_de\nweapon,Weapon,Waffe\ndeed,Deed,Tat\n")
    more = "languages: {de: }\nlookups: {kinds: {from: kinds.csv}}"
    shop.deck("- {text: '$name: ${kinds[kind].label}', box: safe}", "{a: {from: cards.csv}}", more)
    assert faces(shop, "--strict") == ["Bogen: Waffe", "Verbeugung: Tat"]
    assert faces(shop, "--strict", language="en") == ["Bow: Weapon", "Bow: Deed"]
    assert strings(shop, "deck.yaml", "--lang", "de")["Weapon"] == "Waffe"


def test_untranslated_text_prints_as_it_is_with_a_warning(shop):
    german(shop, "text: Best in $season", {"winter": ""})
    assert faces(shop) == ["Best in Frühling", "Best in winter"]
    error = shop.fails("build", "deck.yaml", "--lang", "de", "--strict")
    assert "front.yaml:2:12: error: 'Best in $season' has no translation [untranslated]" in error
    assert "'winter' has no translation" in error and "'spring'" not in error


def test_a_translation_that_drops_or_misspells_a_reference_is_reported(shop):
    german(shop, "text: Draw $n", {"Draw $n": "Ziehe"})
    assert "leaves out 'n'" in shop.fails("check", "deck.yaml", "--strict")
    translate(shop, {"Draw $n": "Ziehe $anzahl"})
    assert "'Draw $n' (de.csv row 2): unknown name 'anzahl'" in shop.fails("build", "deck.yaml", "--lang", "de")


def test_check_runs_preflight_for_each_language(shop):
    german(shop, "text: $name, wrap: false", {"Bow": "Bogen " * 30})
    assert "in de, the text 'Bogen" in shop.fails("check", "deck.yaml")
    shop.run("check", "deck.yaml", "--lang", "en", "--strict")
    shop.run("build", "deck.yaml", "--strict")


def test_strings_lists_all_sets_and_keeps_what_is_translated(shop):
    layers = "- {text: '+1 in $season', box: safe}\n- {text: '${tr(\"a, \\\"b\\\"\")} $n {die}', box: [9, 20, 40, 9]}"
    shop.deck(layers, more="languages: {de: de.csv}\nicons: {die: die.svg}\nname: Game\nparams: {n: 1}")
    shop.write("die.svg", svg('<rect width="9" height="9"/>'))
    one, other = (f"groups: {{a: {{each: {{season: [{season}]}}}}}}" for season in ("spring", "winter"))
    shop.edit("deck.yaml", "groups: {a: {count: 1}}", f"sets: {{base: {{{one}}}, more: {{optional: true, {other}}}}}")
    sources = ["+1 in $season", "spring", 'a, "b"', "winter", "Game"]
    listed = strings(shop, "deck.yaml", "--lang", "de")
    assert list(listed)[:5] == ["'+1 in $season", *sources[1:]] and set(listed.values()) == {""}

    translate(shop, {"Gone": "Weg", **{source: f"{source}!" for source in listed}})
    shop.run("strings", "deck.yaml", "--lang", "de", "-o", "de.csv")
    assert list(strings(shop, "deck.yaml", "--lang", "de").items())[-1] == ("Gone", "Weg")
    assert faces(shop, "--strict", "--sets", "all")[1] == '+1 in winter!! a, "b"! 1'


def test_output_is_named_for_the_language_and_footers_are_translated(shop):
    footer = {"$name · seed $seed · sheet $sheet of $sheets": "$name, Bogen $sheet von $sheets", "Game": "Spiel"}
    german(shop, "text: $name", footer, "name: Game")
    shop.run("build", "deck.yaml", "--lang", "DE", "--strict")
    shop.run("preview", "deck.yaml", "--lang", "de")
    shop.run("export", "deck.yaml", "--lang", "de", "--to", "png")
    assert sorted(path.name for path in (shop / "out").iterdir()) == ["deck-de-png", "deck-de.pdf", "deck-de.png"]
    assert "Spiel, Bogen 1 von 1" in shop.text("out/deck-de.pdf")


def test_styles_match_translated_words_and_hyphens_follow_the_language(shop):
    entries = {"Use a Bow": "Bogen Drachenfeuerbeschwörungsmeister"}
    german(shop, "text: Use a Bow, size: 16pt, hyphenate: true", entries, "styles: {k: {color: red, match: Bow}}")
    assert faces(shop, "--strict")[0].replace("- ", "") == entries["Use a Bow"]
    assert near(shop.page("deck.pdf"), (255, 0, 0)).sum() > 100


def test_a_rulebook_is_translated_by_paragraph_or_by_a_file_of_its_own(shop):
    german(shop, "text: $name", {}, "rules: {from: rules.md, columns: 1}\nparams: {best: winter}")
    shop.write("rules.md", "# Rules\n\n1. Play **one\ncard** in $best, \\*now\\*.\n\n![A bow](card:base/a/Bow-1)")
    sources = ["Rules", r"Play **one card** in $best, \*now\*.", "winter", "A bow"]
    assert [source for source in strings(shop, "deck.yaml", "--lang", "de") if source in sources] == sources
    translate(shop, {**WORDS, **dict(zip(sources, ["1. Regeln", "Spiele im $best *eine* Karte.", "Winter", "Da"]))})
    faces(shop, "--strict")
    assert shop.text("deck-rules.pdf").split() == "1. Regeln 1. Spiele im Winter eine Karte. Bogen Da".split()
    shop.write("rules.de.md", "Ganz anders im $best")
    faces(shop, "--strict")
    assert shop.text("deck-rules.pdf").split() == "Ganz anders im Winter".split()


def test_languages_share_the_draws_and_each_remembers_what_was_printed(shop):
    def to_print(*arguments):
        return shop.changes("deck.yaml", *arguments)["print"]

    groups = "{a: {cards: [{name: Rose}, {name: Bow}], fields: {n: {deal: 1..2}}}}"
    german(shop, "text: $name $n", {}, groups=groups)
    shop.run("lock", "deck.yaml", "--seed", 5)
    assert "language" not in (shop / "deck.lock").read_text()
    assert to_print() == [] and to_print("--lang", "de") == ["base/a/Rose-1", "base/a/Bow-1"]
    shop.run("lock", "deck.yaml", "--lang", "de")
    assert json.loads((shop / "deck.lock").read_text())["seed"] == 5
    assert to_print() == to_print("--lang", "de") == []

    shop.edit("de.csv", "Bogen", "Langbogen")
    assert to_print() == [] and to_print("--lang", "de") == ["base/a/Bow-1"]
    shop.edit("front.yaml", "$name $n", "$name/$n")
    shop.run("lock", "deck.yaml", "--lang", "de")
    assert len(to_print()) == 2 and to_print("--lang", "de") == []
    shop.run("lock", "deck.yaml")
    assert to_print() == to_print("--lang", "de") == []


def test_a_workbook_serves_as_the_file(shop):
    shop.deck("- {text: $name, box: safe}", SEASONS, "languages: {pt-BR: pt.xlsx}")
    book(Texts=[["Source", "Text", "Note"], ["Rose", "Rosa", "flower"], ["Bow", "Arco"]]).save(shop / "pt.xlsx")
    assert faces(shop, "--strict", language="pt_br") == ["Rosa", "Arco"]


def test_a_param_called_tr_is_still_a_param_in_the_script(shop):
    shop.write("helpers.lua", "function twice() return 2 * tr end")
    shop.deck("- {rect: bleed}", "{a: {count: 1, fields: {x: '${twice()}'}}}", "script: helpers.lua\nparams: {tr: 4}")
    assert shop.cards("deck.yaml")[0]["fields"]["x"] == 8


@pytest.mark.parametrize(
    "content, language, message",
    [
        ("source,text\nBow,Bogen\n", "fr", "the deck has no language 'fr', only en and de"),
        ("english,german\nBow,Bogen\n", "de", "this translation has no column 'source'"),
        ("source,text\nBow,Bogen\nBow,Bug\n", "de", "de.csv row 2 and de.csv row 3 translate 'Bow' differently"),
    ],
)
def test_faults(shop, content, language, message):
    german(shop, "text: $name", {})
    shop.write("de.csv", content)
    assert message in shop.fails("build", "deck.yaml", "--lang", language)


def test_a_tag_must_be_one(shop):
    german(shop, "text: $name", {})
    assert "a language's tag" in shop.fails("strings", "deck.yaml", "--lang", "../de", status=2)
    assert "the deck's own language" in shop.fails("strings", "deck.yaml", "--lang", "en")


def test_pyrrameds_is_wholly_translated(shop):
    assert [source for source, text in strings(shop, "pyrrameds", "--lang", "de").items() if not text] == []
    for sets in "base", "all":
        shop.run("build", "pyrrameds", "--sets", sets, "--lang", "de", "--strict")
    assert "Notfall" in shop.text("out/pyrrameds-de.pdf") and "Pyramide" in shop.text("out/pyrrameds-de-rules.pdf")
    shop.run("export", "pyrrameds", "--to", "png", "--dpi", 20)
    shop.run("export", "pyrrameds", "--to", "png", "--dpi", 20, "--lang", "de")
    english, translated = (sorted(p.name for p in (shop / f"out/pyrrameds{tag}-png").iterdir()) for tag in ("", "-de"))
    assert english == translated
