"""The main job: from a deck to sheets and previews."""

import os
import re
import resource
import shutil
import subprocess

import numpy as np
import pytest

from harness import BLUE, DECKLE, RED, ROOT, Workshop, bounds, installs, near, not_under_wine, pixels


@pytest.mark.parametrize(
    "game, summary, pages", [("meadowmight", "77 cards on 4 sheets", 4), ("pyrrameds", "38 cards on 5 sheets", 5)]
)
def test_a_bundled_game_gives_a_sound_pdf_and_the_same_bytes_on_any_number_of_threads(shop, game, summary, pages):
    assert f"Wrote out/{game}.pdf: {summary}\n" in shop.run("build", game).stdout
    pdf = f"out/{game}.pdf"
    shop.tool("qpdf", "--check", pdf)
    assert shop.page_count(pdf) == pages
    assert b"/PrintScaling /None" in shop.tool("qpdf", "--qdf", "--object-streams=disable", pdf, "-")
    fonts = shop.tool("pdffonts", pdf).decode().splitlines()[2:]
    assert fonts and all(font.split()[-5] == "yes" for font in fonts)
    for threads in ("1", "3"):
        shop.run("build", game, "-o", "again.pdf", env={"DECKLE_THREADS": threads})
        assert (shop / "again.pdf").read_bytes() == (shop / pdf).read_bytes()


@pytest.mark.parametrize("paper, page", [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_cards_print_at_their_exact_size(shop, paper, page):
    shop.deck('- {rect: bleed, fill: \'${deckle.index == 5 and "red" or "blue"}\'}', "{a: {count: 9}}")
    shop.run("build", "deck.yaml", "--paper", paper)
    image = shop.page("out/deck.pdf", dpi=400)
    assert np.allclose(np.array(image.shape[1::-1]) * 25.4 / 400, page, atol=0.1)
    centre = np.array(page * 2) / 2
    half = np.array([-63.5, -88.9, 63.5, 88.9]) / 2
    assert np.allclose(bounds(near(image, RED, 127), 400), centre + half, atol=0.1)
    assert np.allclose(bounds(near(image, BLUE, 127), 400), centre + 3 * half, atol=0.1)


def test_the_footer_names_the_sheet_and_its_ruler_is_true(shop):
    shop.deck("- {rect: bleed, fill: white}", "{a: {count: 10}}", "name: <Ré & Co>\nseed: 42")
    shop.run("build", "deck.yaml")
    assert "<Ré & Co> · seed 42 · sheet 2 of 2" in shop.text("out/deck.pdf")
    footer = near(shop.page("out/deck.pdf", dpi=300)[-110:], (0, 0, 0), 160)
    baseline = footer[[np.convolve(row, np.ones(200), "valid").max() == 200 for row in footer]]
    left, _, right, _ = bounds(baseline[:1, -int(55.6 / 25.4 * 300) :], 300)
    assert right - left == pytest.approx(50.15, abs=0.15)


def test_a_preview_matches_its_card_in_the_pdf(shop):
    assert "750x1050" in shop.run("preview", "pyrrameds", "base/patient/1").stdout
    preview = pixels(shop / "out/pyrrameds-base-patient-1.png")
    assert preview.shape == (1050, 750, 3)
    # This paper puts the cards on whole pixels. The first patient is third on sheet 3.
    shop.run("build", "pyrrameds", "--paper", "8.5x11.5in")
    sheet = shop.page("out/pyrrameds.pdf", 3, dpi=300)

    def difference(left, top):
        blocks = (sheet[top : top + 1050, left : left + 750] - preview).reshape(105, 10, 75, 10, 3)
        return np.abs(blocks.mean(axis=(1, 3))).max()

    assert difference(150 + 2 * 750, 150) < 40
    assert difference(150, 150 + 1050) > 100
    assert np.array_equal(shop.preview("pyrrameds", "21"), preview)


def test_a_preview_is_the_same_picture_at_any_dpi(shop):
    small = shop.preview("pyrrameds", "base/patient/1", "--dpi", 100)
    large = shop.preview("pyrrameds", "base/patient/1", "--dpi", 400)
    assert np.abs(large.reshape(350, 4, 250, 4, 3).mean(axis=(1, 3)) - small).mean() < 1.5


def test_a_contact_sheet_shows_every_card(shop):
    shop.deck("- {rect: bleed, fill: '#${string.format(\"%02x\", 30 * deckle.index)}00ff'}", "{a: {count: 7}}")
    sheet = shop.preview("deck.yaml", "--dpi", 25.4)
    assert [near(sheet, (30 * n, 0, 255), 2).sum() for n in range(1, 8)] == [pytest.approx(63.5 * 88.9, rel=0.05)] * 7


def test_a_tweak_changes_the_pdf(shop):
    shop.copy_games()
    assert "82 cards on 5 sheets" in shop.run("build", "meadowmight", "--param", "players=6").stdout
    shop.edit("decks/pyrrameds.yaml", "copies: 5", "copies: 7")
    assert "46 cards on 6 sheets" in shop.run("build", "decks/pyrrameds.yaml").stdout


def test_only_prints_the_matching_cards_and_leaves_their_numbers(shop):
    shop.deck(
        "- {text: '${deckle.id} is ${deckle.index} of ${deckle.total}', box: safe}", "{a: {count: 2}, b: {count: 2}}"
    )
    shop.run("build", "deck.yaml", "--only", "*/b/*")
    assert re.findall(r"base/\S+ is . of .", shop.text("out/deck-only.pdf")) == [
        "base/b/1 is 3 of 4",
        "base/b/2 is 4 of 4",
    ]
    assert "no card's id matches 'base/c/*'" in shop.fails("build", "deck.yaml", "--only", "base/c/*")


BAD_INPUT = {
    "unknown key": (
        "deck.yaml",
        "count",
        "cuont",
        "deck.yaml:4:5: error: unknown key 'cuont'",
        "did you mean 'count'?",
    ),
    "unknown name": ("front.yaml", "$title", "$titel", "front.yaml:2:11: error: unknown name", "did you mean 'title'?"),
    "wrong type": ("deck.yaml", "count: 2", "count: two", "deck.yaml:4:12: error: 'count' must be a", "write a number"),
    "duplicate key": ("deck.yaml", "size:", "front:", "deck.yaml:7:1: error: duplicate key 'front'", "line 1"),
    "missing art": ("front.yaml", "dot.svg", "dog.svg", "front.yaml:5:12: error: cannot read the image", "'dot.svg'?"),
    "missing font": ("front.yaml", "Lato", "Latto", "front.yaml:4:11: error: the font 'Latto' is not", "'Lato'?"),
    "text too long": (
        "deck.yaml",
        "Hi",
        "Hi " * 80,
        "front.yaml:2:11: error: the text",
        "2 cards: base/a/1 and base/a/2",
    ),
    "card too large": ("deck.yaml", "poker", "300x300mm", "deck.yaml:7:7: error: a card of 300x300 mm", "--paper"),
    "impossible draw": (
        "deck.yaml",
        "Hi",
        "{pick: [a], unique: true}",
        "deck.yaml:6:7: error: the draw 'title' is imp",
        "drop 'unique'",
    ),
}


@pytest.mark.parametrize("file, old, new, error, hint", BAD_INPUT.values(), ids=BAD_INPUT)
def test_bad_input_is_explained_and_leaves_the_previous_pdf(shop, file, old, new, error, hint):
    shop.write("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="1"/></svg>')
    shop.write("front.yaml", "layers:\n  - text: $title\n    box: [5, 5, 50, 8]\n    font: Lato\n  - image: dot.svg\n")
    shop.write(
        "deck.yaml", "front: front.yaml\ngroups:\n  a:\n    count: 2\n    fields:\n      title: Hi\nsize: poker\n"
    )
    shop.run("build", "deck.yaml")
    before = (shop / "out/deck.pdf").read_bytes()
    shop.edit(file, old, new)
    message = shop.fails("build", "deck.yaml")
    assert message.startswith(error) and hint in message and "^" in message
    assert os.listdir(shop / "out") == ["deck.pdf"] and (shop / "out/deck.pdf").read_bytes() == before


def test_an_unwritable_output_is_named(shop):
    shop.write("file", "in the way")
    assert shop.fails("build", "pyrrameds", "-o", "file/x.pdf").startswith("file/x.pdf: error: cannot write this file")


def test_output_never_replaces_a_deck(shop):
    shop.deck("- {rect: bleed}")
    assert "must be a .pdf file" in shop.fails("build", "deck.yaml", "-o", "deck.yaml", status=2)


@pytest.mark.parametrize(
    "arguments, words",
    [
        ([], "no command given"),
        (["biuld", "pyrrameds"], "did you mean 'build'?"),
        (["build"], "DECK is required"),
        (["build", "pyrrameds", "--papr", "a4"], "did you mean '--paper'?"),
        (["build", "pyrrameds", "--paper", "leter"], "did you mean 'letter'?"),
        (["build", "pyrrameds", "--bleed", "-1"], "zero or more"),
        (["cards", "pyrrameds", "--sets", "operation"], "did you mean 'operations'?"),
        (["cards", "pyrrameds", "--param", "copys=2"], "did you mean 'copies'?"),
        (["cards", "pyrrameds", "--seed", "1.5"], "a whole number"),
    ],
)
def test_a_fault_in_the_command_line_exits_with_2(shop, arguments, words):
    assert words in shop.fails(*arguments, status=2)


def test_a_missing_deck_or_card_gets_a_suggestion(shop):
    assert "did you mean 'pyrrameds'?" in shop.fails("build", "pyramids")
    assert "add --sets operations" in shop.fails("preview", "pyrrameds", "operations/special/jump-1")
    assert "the deck has 38 cards" in shop.fails("preview", "pyrrameds", "39")


def test_version(shop):
    assert re.fullmatch(r"deckle \d+\.\d+\.\d+\n", shop.run("--version").stdout)


def test_long_work_shows_progress_only_on_a_terminal(shop):
    shop.deck("- {rect: bleed, when: '${(function() for _ = 1, 1e6 do end return true end)()}'}", "{a: {count: 300}}")
    shown = shop.on_terminal("build", "deck.yaml", env={"DECKLE_THREADS": "1"})
    # Wine's console draws the line anew, and hides the cursor meanwhile.
    assert re.search(rb"(\r|\x1b\[\?25l)\[[# ]+\] laying out cards \d+/300", shown)
    assert shop.run("build", "deck.yaml").stderr == ""


@installs
def test_an_installed_copy_finds_its_decks_from_any_folder(tmp_path):
    shop = Workshop(tmp_path)
    shop.tool("cmake", "--install", DECKLE.parent, "--prefix", shop / "first place")
    (shop / "first place").rename(shop / "moved")
    assert b"38 cards on 5 sheets" in shop.tool(shop / "moved/bin/deckle", "build", "pyrrameds")
    shop.edit("moved/share/deckle/decks/pyrrameds.yaml", "copies: 5", "copies: 1")
    assert b"22 cards" in shop.tool(shop / "moved/bin/deckle", "cards", "pyrrameds")
    assert "copies: 5" in (ROOT / "decks/pyrrameds.yaml").read_text()


@installs
def test_an_installed_game_that_cannot_be_locked_is_to_be_copied(shop):
    shop.tool("cmake", "--install", DECKLE.parent, "--prefix", shop / "usr")
    shop.run("new", "mine", "--like", "pyrrameds")

    def hint(deck):
        result = subprocess.run(
            [shop / "usr/bin/deckle", "lock", deck],
            cwd=shop.folder,
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
        )
        assert result.returncode == 1 and "error: cannot write" in result.stderr
        return result.stderr.partition("hint: ")[2].strip()

    assert hint("pyrrameds").endswith("deckle new DIR --like pyrrameds")
    assert hint("mine") == "is the disk full?"


@not_under_wine("it copies the program, which is a script here; test_windows.py has its like")
def test_without_its_pdf_module_the_program_says_so_and_still_draws(shop):
    shop.deck("- {text: a, box: safe}")
    program = shutil.copy(DECKLE, shop / "deckle")
    shop.tool(program, "preview", "deck.yaml", "1")
    result = subprocess.run([program, "build", "deck.yaml"], cwd=shop.folder, capture_output=True, text=True)
    assert result.returncode == 1 and "cannot load the PDF writer" in result.stderr
    assert "deckle-qpdf.so" in result.stderr and not (shop / "out/deck.pdf").exists()
    shop.write("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>')
    shop.deck("- {image: dot.svg}")
    result = subprocess.run([program, "check", "deck.yaml"], cwd=shop.folder, capture_output=True, text=True)
    assert result.returncode == 1 and "cannot load the SVG renderer" in result.stderr
