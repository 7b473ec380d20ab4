"""What a PDF stores only once must look and read as if it had been drawn in place."""

import re

import numpy as np
import pytest

SHAPES = {
    "frame": "rect: safe, radius: 3, fill: ivory, stroke: navy, stroke_width: 1",
    "long mitres": "path: M0 0 L30 4 L0 8 L30 12 L0 16 L30 20, box: [15, 20, 30, 20], stroke_width: 2.5",
    "dashes": "ellipse: safe, stroke_width: 3, stroke_dasharray: [4, 5], stroke_linecap: square",
    "gradient": "ellipse: [5, 20, 50, 30], fill: {linear: [red, '#00f8'], angle: 70}, rotate: 30, flip: vertical",
    "translucent": "ellipse: safe, fill: '#f008', stroke: '#00f8', stroke_width: 5",
    "faded and clipped": "ellipse: [30, 30, 60, 60], fill: teal, opacity: 0.5, clip: card",
    "into the bleed": "rect: bleed, radius: 20, fill: teal, stroke_width: 2",
}


def spelled_out(shop, pdf):
    return shop.tool("qpdf", "--qdf", "--object-streams=disable", pdf, "-")


@pytest.mark.parametrize("name", SHAPES)
def test_a_shape_that_recurs_is_stored_once_and_looks_the_same(shop, name):
    shop.deck(f"- {{rect: bleed, fill: silver}}\n- {{{SHAPES[name]}}}", "{a: {count: $n}}", "params: {n: 1}")
    for count in (6, 120):
        shop.run("build", "deck.yaml", "--param", f"n={count}", "--bleed", 5, "--margin", 8, "-o", f"{count}.pdf")
    segments = [len(re.findall(rb"\d\s+[cl]\s", spelled_out(shop, f"{count}.pdf"))) for count in (6, 120)]
    assert segments[1] < segments[0]
    in_place, stored = (shop.page(pdf, dpi=150)[:-90] for pdf in ("6.pdf", "120.pdf"))
    assert len(np.unique(in_place.reshape(-1, 3), axis=0)) > 3
    height, width = (side // 6 * 6 for side in stored.shape[:2])
    blocks = (stored - in_place)[:height, :width].reshape(height // 6, 6, width // 6, 6, 3)
    assert np.abs(blocks.mean(axis=(1, 3))).max() < 12


def test_shapes_that_differ_a_little_are_kept_apart(shop):
    shop.deck(
        """
        - {ellipse: [10, 10, 20, 20], fill: '${n % 2 == 0 and "red" or "none"}', stroke: '${n % 2 == 1 and "red"}'}
        - {ellipse: [10, 40, 20, 20], stroke_width: 2, stroke_dasharray: '${n % 2 == 0 and {3, 3} or {}}'}
        """,
        "{a: {each: {n: 1..40}}}",
    )
    shop.run("build", "deck.yaml", "--layout", "single")
    odd, even = (shop.page("out/deck.pdf", page) for page in (1, 2))
    assert (odd[91, 91].tolist(), even[91, 91].tolist()) == ([255, 255, 255], [255, 0, 0])
    assert (even[150:] < 128).sum() < 0.6 * (odd[150:] < 128).sum()


def test_a_long_deck_embeds_each_font_once_on_any_number_of_threads(shop):
    # Some letters, a ligature and a whole font come only in the last run of pages, and one letter only in the first.
    words = '${n == 1 and "Ærø" or n == 1080 and "office **Żubr** Ωμέγα" or "card " .. n}'
    shop.deck(f"- {{text: '{words}', box: safe, opacity: '${{n % 2 == 0 and 0.7 or 1}}'}}", "{a: {each: {n: 1..1080}}}")
    shop.run("build", "deck.yaml")
    shop.tool("qpdf", "--check", "out/deck.pdf")
    assert shop.page_count("out/deck.pdf") == 120
    fonts = [line.split() for line in shop.tool("pdffonts", "out/deck.pdf").decode().splitlines()[2:]]
    kinds = [(font[0].split("+")[1], font[-6]) for font in fonts]
    assert len(kinds) == len(set(kinds)) == 4
    text = shop.text("out/deck.pdf")
    assert text.count("Ærø") == 1 and text.count("office Żubr Ωμέγα") == 1
    assert sorted(map(int, re.findall(r"card (\d+)", text))) == list(range(2, 1080))
    shop.run("build", "deck.yaml", "--only", ",".join(f"*/{n}-1" for n in range(1072, 1081)), "-o", "last.pdf")
    assert np.array_equal(shop.page("out/deck.pdf", 120)[:-60], shop.page("last.pdf")[:-60])
    for threads in ("1", "3"):
        shop.run("build", "deck.yaml", "-o", "again.pdf", env={"DECKLE_THREADS": threads})
        assert (shop / "again.pdf").read_bytes() == (shop / "out/deck.pdf").read_bytes()
