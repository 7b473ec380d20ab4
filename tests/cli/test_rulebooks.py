"""Markdown rulebooks."""

import json
import random
import re
from collections import Counter

import pytest
from PIL import Image

from art import svg
from harness import MM_PER_INCH, bounds, near

PDF = "deck-rules.pdf"


def rulebook(shop, markdown, keys="size: a5, columns: 2", more="", layers="- {rect: bleed, fill: red}"):
    shop.write("rules.md", markdown)
    shop.deck(layers, more=f"rules: {{from: rules.md, {keys}}}\n{more}")


def build(shop, *arguments):
    return shop.run("build", "deck.yaml", "--strict", "-o", "deck.pdf", *arguments)


def fails(shop):
    error = shop.fails("build", "deck.yaml", "-o", "deck.pdf")
    assert not (shop / "deck.pdf").exists()
    return error


def words(shop):
    return [each for page in range(shop.page_count(PDF)) for each in shop.words(PDF, page + 1)]


def word(shop, text):
    [found] = [each for each in words(shop) if each.text == text]
    return found


def reading(shop):
    # Lato kerns two slashes so tightly that Poppler takes them for two words.
    return " ".join(shop.tool("pdftotext", "-raw", PDF, "-").decode().split()).replace("/ /", "//")


def random_book(rng):
    """Markdown in which no word occurs twice. Those of headings start with H."""
    count = iter(range(10**6))

    def some(most, first="w"):
        names = [f"{first}{next(count)}{'x' * rng.randrange(5)}" for _ in range(rng.randint(1, most))]
        return " ".join(rng.choice(["{}", "{}", "{}", "**{}**", "*{}*", "`{}`"]).format(name) for name in names)

    def table():
        columns = rng.randint(1, 6)
        rows = ["|".join(some(4) for _ in range(columns)) for _ in range(rng.choice([2, 4, 30]))]
        return "\n".join(f"|{row}|" for row in [rows[0], "|".join(["---"] * columns), *rows[1:]])

    kinds = [
        lambda: some(30),
        lambda: some(300),
        lambda: f"{'#' * rng.randint(1, 4)} {some(5, 'H')}\n\n{rng.choice(kinds)()}",
        lambda: f"## {some(3, 'H')}\n\n### {some(3, 'H')}\n\n{some(40)}",
        lambda: "\n".join(f"- {some(20)}\n  - {some(9)}" for _ in range(rng.randint(1, 6))),
        lambda: f"> {some(60)}",
        lambda: " ".join(f"![{some(3)}](card:base/a/1)" for _ in range(rng.randint(1, 5))),
        table,
    ]
    return "\n\n".join(rng.choice(kinds)() for _ in range(rng.randint(10, 50)))


@pytest.mark.parametrize("seed", range(12))
def test_every_word_appears_once_within_the_margins_and_no_column_ends_in_a_heading(shop, seed):
    rng = random.Random(seed)
    width, height, columns = rng.choice([(148, 210, 1), (148, 210, 2), (210, 297, 3), (200, 130, 2)])
    markdown = random_book(rng)
    rulebook(shop, markdown, f"size: {width}x{height}, columns: {columns}, margin: [10, 8, 15]")
    build(shop)
    found = [each for each in words(shop) if re.fullmatch(r"[wH]\d+x*", each.text)]
    # A table's headings come again in each column that it reaches, all of them alike.
    counts = Counter(each.text for each in found)
    expected = Counter(re.findall(r"[wH]\d+x*", markdown))
    for headings in re.findall(r"^(.*)\n\|---", markdown, re.M):
        names = re.findall(r"w\d+x*", headings)
        expected.update(names * (counts[names[0]] - 1))
    assert counts == expected
    for each in found:
        assert 7.9 < each.left and each.right < width - 7.9 and each.bottom < height - 14.9, each
        # A word's box has room for accents, which its first fifth holds.
        assert each.top + (each.bottom - each.top) / 5 > 10, each

    ordered = sorted(found, key=lambda each: int(each.text[1:].rstrip("x")))
    for this, following in zip(ordered, ordered[1:]):
        if this.text[0] == "H":
            assert following.page == this.page and following.top > this.top - 1, (this, following)
    for page in {each.page for each in found}:
        boxes = sorted((each for each in found if each.page == page), key=lambda each: each.top)
        for index, a in enumerate(boxes):
            for b in boxes[index + 1 : index + 40]:
                assert min(a.right, b.right) - max(a.left, b.left) < 0.1 or a.bottom - b.top < 1, (a, b)


def test_pages_have_their_size_and_numbers_and_headings_are_nested_bookmarks(shop):
    rulebook(shop, "# Spiel & Spaß\n\na\n\n## One {coin}\n\nb\n\n<!-- page -->\n\n### Deep\n\nc\n\n## Two $n\n\nd")
    shop.write("coin.svg", svg('<circle cx="5" cy="5" r="5"/>'))
    shop.edit("deck.yaml", "rules:", "params: {n: 2}\nicons: {coin: coin.svg}\nrules:")
    assert "the rules, on 2 pages" in build(shop).stdout
    shop.tool("qpdf", "--check", PDF)
    assert "419.528 x 595.276" in shop.tool("pdfinfo", PDF).decode()
    assert [(each.text, each.page) for each in words(shop) if each.top > 195] == [("1", 1), ("2", 2)]

    def tree(entries):
        return [(entry["title"], entry["destpageposfrom1"], tree(entry["kids"])) for entry in entries]

    outlines = json.loads(shop.tool("qpdf", "--json", "--json-key=outlines", PDF))["outlines"]
    assert tree(outlines) == [("Spiel & Spaß", 1, [("One", 1, [("Deep", 2, [])]), ("Two 2", 2, [])])]


def test_a_bare_file_name_takes_the_paper_and_one_page_has_no_number(shop):
    shop.write("rules.md", "Just this.")
    shop.deck("- {rect: bleed}", more="rules: rules.md")
    build(shop, "--paper", "letter")
    assert "612 x 792" in shop.tool("pdfinfo", PDF).decode() and reading(shop) == "Just this."


def test_the_page_template_lies_under_each_page(shop):
    rulebook(shop, "one\n\n<!-- page -->\n\ntwo", "size: a6, page: page.yaml")
    layers = '[{rect: bleed, fill: yellow}, {text: "${deckle.page}/${deckle.pages}", box: [9, 135, 20, 6]}]'
    shop.write("page.yaml", f"layers: {layers}")
    build(shop)
    assert reading(shop) == "1/2 one 2/2 two"
    assert near(shop.page(PDF, 2), (255, 255, 0)).mean() > 0.99


@pytest.mark.parametrize(
    "markdown, printed",
    [
        ("$n and ${n * n | 8} and _${n}_ and _$n_", "3 and 9 and 3 and 3"),
        (r"$$5, \$n, \{coin\}, `$n {coin}`", "$5, $n, {coin}, $n {coin}"),
        (r"$**5** and **{a b} }** and \*stars\* and C:\new", r"$5 and {a b} } and *stars* and C:\new"),
        ("A */* or 2/* ooze deals X*2 or (Y)*3, *not* **4**.", "A */* or 2/* ooze deals X*2 or (Y)*3, not 4."),
        ("$markup", "<b> & # [x](y)"),
        ("Play <number> cards<!-- hidden -->, <b>now</b>", "Play <number> cards, now"),
        ("[site](https://a.org/x), <https://b.org>, [below](#end)", "site (https://a.org/x), https://b.org, below"),
        ("---\ntitle: Hidden\n---\n9. nine\n1. ten", "9. nine 10. ten"),
        ("```\n${ *a*\n```", "${ *a*"),
        ("\ufeffa\r\nb\r\n\r\n- c\r\n", "a b • c"),
        ("|a|b|\n|-|-|\n|${n | 4}|x \\| y|", "a b 7 x | y"),
    ],
)
def test_text_stays_text(shop, markdown, printed):
    rulebook(shop, markdown, "size: a4, columns: 1", "params: {n: 3, markup: '<b> & # [x](y)'}")
    build(shop)
    assert reading(shop) == printed


def test_cards_are_drawn_by_their_templates_side_by_side(shop):
    rulebook(shop, "![Front](card:extra/b/1) ![Back](card:extra/b/1#back)", "size: a5")
    shop.write("back.yaml", "layers: [{rect: bleed, fill: blue}]")
    sets = "sets: {base: {groups: {a: {count: 1}}}, extra: {optional: true, groups: {b: {count: 1, back: back.yaml}}}}"
    shop.edit("deck.yaml", "groups: {a: {count: 1}}", sets)
    build(shop)
    page = shop.page(PDF, dpi=200)
    front, back = (bounds(near(page, color), 200) for color in [(255, 0, 0), (0, 0, 255)])
    for box, caption in (front, "Front"), (back, "Back"):
        assert box[2:] - box[:2] == pytest.approx([38.1, 53.3], abs=0.5)
        below = word(shop, caption)
        assert (below.left + below.right) / 2 == pytest.approx((box[0] + box[2]) / 2, abs=0.3) and below.top > box[3]
    assert front[2] < back[0] and front[1] == back[1]


@pytest.mark.parametrize(
    "markdown, width",
    [
        ('![](my%20map.svg "30mm")', 30),
        ('![](<my map.svg> "50%")', 50),
        ("![](my%20map.svg)", 0.45 * 190),
        ("![](small.png)", 25.4),
        ("Gain ![coin](my%20map.svg) now.", 0.85 * 9 * MM_PER_INCH / 72),
    ],
)
def test_the_width_of_a_picture(shop, markdown, width):
    rulebook(shop, markdown, "size: a5, margin: [10, 24]")
    shop.write(
        "my map.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="lime" d="M0 0H9V9H0"/></svg>',
    )
    Image.new("RGB", (200, 100), "lime").save(shop / "small.png")
    build(shop)
    left, _, right, _ = bounds(near(shop.page(PDF, dpi=200), (0, 255, 0), 100), 200)
    assert right - left == pytest.approx(width, abs=0.4)


def test_the_decks_styles_restyle_it_key_by_key(shop):
    styles = "styles: {body: {size: 12pt}, h2: {color: red}, keyword: {color: blue, match: Guard}}"
    rulebook(shop, "## Head\n\nGuard body", "size: a5", styles)
    build(shop)
    head, guard, body = (word(shop, text) for text in ("Head", "Guard", "body"))
    assert (head.bottom - head.top) / (body.bottom - body.top) == pytest.approx(1.4, abs=0.01)
    assert body.bottom - body.top == pytest.approx(1.2 * 12 * MM_PER_INCH / 72, abs=0.1)
    page = shop.page(PDF, dpi=200)
    for each, color in (head, (255, 0, 0)), (guard, (0, 0, 255)):
        assert bounds(near(page, color), 200)[[0, 2]] == pytest.approx([each.left, each.right], abs=0.7)


def test_the_last_columns_are_level_and_a_column_break_holds(shop):
    rulebook(shop, "\n\n".join(f"p{n}" for n in range(10)))
    build(shop)
    assert word(shop, "p5").top == pytest.approx(word(shop, "p0").top, abs=0.001) and word(shop, "p5").left > 74
    shop.edit("rules.md", "p8", "<!-- column -->\n\np8")
    build(shop)
    assert word(shop, "p8").top == pytest.approx(word(shop, "p0").top, abs=0.001) and word(shop, "p7").left < 74


def test_a_table_is_aligned_and_goes_across_the_page_if_it_must(shop):
    wide = "|" + "|".join(f"Heading{n}" for n in range(6)) + "|\n" + "|-" * 6 + "|"
    rulebook(shop, f"|Left|Right|\n|-|-:|\n|a|b|\n\n## Over\n\n{wide}")
    build(shop)
    assert word(shop, "a").left == word(shop, "Left").left
    assert word(shop, "b").right == pytest.approx(word(shop, "Right").right, abs=0.01) and word(shop, "b").right < 74
    assert word(shop, "Heading5").left > 110 and word(shop, "Over").left < 20


@pytest.mark.parametrize(
    "markdown, line, message",
    [
        ("a\n\nb\nc $palyers", 4, "unknown name 'palyers'"),
        ("a\n\n![x](card:base/a/2)", 3, "did you mean 'base/a/1'"),
        ("![x](card:base/a/1#back)", 1, "has no back"),
        ("\n\na ![x](gone.png)", 1, "no such file"),
        ("![x](https://example.org/a.png)", 1, "this picture is not a file"),
        ('![x](card:base/a/1 "99mm")', 1, "of its column"),
        ("a\n\n<table><tr><td>b</td></tr></table>", 3, "this is HTML"),
        ("|a|b|\n|-|-|\n|1|2|3|", 3, "this row has 3 cells, and its table has 2 headings"),
        ("|a|\n|-|\n|" + "word " * 3000 + "|", 3, "this does not fit a page"),
        ("|" + "Heading|" * 20 + "\n" + "|-" * 20 + "|", 1, "this table does not fit the page"),
        ("a\n\n" + "w" * 99, 3, "mm too wide"),
        ("a {coin}", 1, "unknown icon {coin}"),
        (">" * 99 + " a", 1, "limit of 64 levels"),
        ("word " * 4001, 1, "limit of 20,000 bytes"),
        ("a\n\n<!-- page -->\n\n" * 1001, 4001, "limit of 1,000 pages"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_with_its_line(shop, markdown, line, message):
    rulebook(shop, markdown)
    error = fails(shop)
    assert error.startswith(f"rules.md:{line}:") and message in error and "hint:" in error


@pytest.mark.parametrize(
    "keys, message",
    [
        ("colums: 2", "did you mean 'columns'"),
        ("size: a6, columns: 9", "too small for text"),
        ("size: b9", "'size' must"),
    ],
)
def test_a_faulty_key_is_named(shop, keys, message):
    rulebook(shop, "a", keys)
    error = fails(shop)
    assert error.startswith("deck.yaml:3:") and message in error


def test_a_long_list_is_stopped_at_the_item_that_passes_the_limit_of_pages(shop):
    # Ten lines fill a page. The fault in the last item is never reached.
    rulebook(shop, ("- " + "a<br>" * 99 + "a\n") * 150 + "- $unknown", "size: 50x43mm, margin: 5")
    assert re.match(r"rules.md:10\d:.* limit of 1,000 pages", fails(shop))


def test_empty_rules_are_an_error_and_preflight_sees_the_pages(shop):
    rulebook(shop, "<!-- to do -->")
    assert "nothing to print" in fails(shop)
    rulebook(shop, "a\n\n{tiny:b}", more="styles: {tiny: {size: 4pt}}")
    assert re.match(r"rules.md:3:.*\[small-text\]", shop.fails("check", "deck.yaml", "--strict"))
