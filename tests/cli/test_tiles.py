"""Edges, boards and strips of hexagons, judged on what is drawn."""

import itertools
import json

import numpy as np
import pytest

from harness import BLACK, BLUE, GREEN, MM_PER_INCH, RED, WHITE, bounds, near, outputs, pixels

DPI = 254
png, pdf, in_both_outputs = outputs(DPI)
SHAPES = {
    "square": ("rect", 40, 40),
    "flat": ("hex", 46.188, 40),
    "pointy": ("hex", 40, 46.188),
}
TERRAIN = """
    - {rect: bleed, fill: blue}
    - {sector: [$first, 1], bend: 0.5, fill: red}
    - {track: [$first, "${(first + 1) % deckle.edges + 1}"], stroke: lime, stroke_width: 4}
"""


def of_shape(name):
    shape, width, height = SHAPES[name]
    return f"shape: {shape}\nsize: {width}x{height}mm\n"


def color_at(image, point):
    x, y = (np.array(point) * DPI / MM_PER_INCH).astype(int)
    return tuple(image[y, x])


def direction(degrees):
    """Clockwise from straight up."""
    return np.array([np.sin(np.radians(degrees)), -np.cos(np.radians(degrees))])


def edge_angles(name):
    return {"square": range(0, 360, 90), "flat": range(0, 360, 60), "pointy": range(30, 360, 60)}[name]


@in_both_outputs
@pytest.mark.parametrize("name", SHAPES)
def test_edges_count_clockwise_from_the_top(shop, output, name):
    layers = "- {for: {n: '1..${deckle.edges}'}, edge: $n, ellipse: [50%, 2, 4, 4], offset: [-2, 0], fill: FILL}"
    shop.deck(layers.replace("FILL", """'#${("%02x"):format(n * 30)}0000'"""), more=of_shape(name))
    image = output(shop)
    for number, angle in enumerate(edge_angles(name), 1):
        assert color_at(image, np.array(SHAPES[name][1:]) / 2 + 16 * direction(angle)) == (30 * number, 0, 0)


@pytest.mark.parametrize("name", SHAPES)
def test_a_matching_edge_is_continuous_across_two_tiles_under_every_turn(shop, name):
    """Each tile is turned so that its road faces the other."""
    _, width, height = SHAPES[name]
    edges = len(edge_angles(name))
    shop.deck(
        TERRAIN,
        f"{{tile: {{each: {{first: 1..{edges}}}, {of_shape(name).replace(chr(10), ', ')}}}, "
        f"pair: {{each: {{a: 1..{edges}}}, front: pair.yaml, size: SIZE}}}}",
    )
    out = direction(edge_angles(name)[1 if name != "flat" else 2])
    shop.edit("deck.yaml", "SIZE", "{:.3f}x{:.3f}mm".format(*(np.array([width, height]) + 40 * out)))
    facing = 2 if name != "flat" else 3
    shop.write(
        "pair.yaml",
        f"""
        let: {{b: "${{a * 2 % {edges} + 1}}"}}
        layers:
          - board:
              - {{card: tile/$a-1, at: [0, 0], turns: "${{{facing} - a}}"}}
              - {{card: tile/$b-1, at: [1, 0], turns: "${{{facing + edges // 2} - b}}"}}
        """,
    )
    shop.run("build", "deck.yaml", "--only", "pair/*", "--layout", "single", "--bleed", 0, "-o", "pairs.pdf")
    middle, along = np.array([width, height]) / 2 + 20 * out, np.array([-out[1], out[0]])
    # Without smoothing, as a printer draws it, every pixel has the colour of one layer.
    shop.tool("pdftoppm", "-r", DPI, "-aaVector", "no", "pairs.pdf", "pair")
    pages = [pixels(file) for file in shop.folder.glob("pair-*.ppm")]
    assert len(pages) == edges
    for page, across in itertools.product(pages, np.arange(-0.8, 0.81, 0.1)):
        for aside, color in (0, GREEN), (1.7, GREEN), (2.3, RED), (10.5, RED):
            for side in -1, 1:
                assert color_at(page, middle + across * out + side * aside * along) == color, (across, side * aside)


@pytest.mark.parametrize("name", SHAPES)
def test_terrain_and_roads_run_on_into_the_bleed(shop, name):
    shop.deck(TERRAIN, "{a: {count: 1, fields: {first: 2}}}", of_shape(name))
    shop.run("build", "deck.yaml", "--strict", "--layout", "single", "--bleed", 3)
    page = shop.page("out/deck.pdf", dpi=DPI)
    out = direction(edge_angles(name)[1])
    beyond = np.array(page.shape[1::-1]) / 20 + 22.7 * out
    assert [color_at(page, beyond + aside * np.array([-out[1], out[0]])) for aside in (-11, 0, 11)] == [RED, GREEN, RED]


def test_a_sector_clips_a_layer(shop):
    shop.deck("- {rect: bleed, fill: red, clip: {sector: [4, 2]}}", more="size: 40x40mm")
    image = png(shop)
    assert [color_at(image, at) for at in ((20, 3), (37, 20), (20, 37), (3, 20))] == [RED, WHITE, WHITE, RED]


@pytest.mark.parametrize(
    "layer, more, message",
    [
        ("{rect: , edge: 5}", "", "an edge from 1 to 4"),
        ("{track: [1, 7]}", "shape: hex", "an edge from 1 to 6"),
        ("{track: [2, 2]}", "", "one edge, or two different ones"),
        ("{sector: [1, 2]}", "shape: round", "'sector' needs edges, and this card is round"),
        ("{card: a/1}", "", "the card 'base/a/1' would show itself"),
        ("{card: 'a/1#back'}", "", "the card 'base/a/1' has no back"),
        ("{card: a/9}", "", "'a/9'"),
        ("{board: [{card: a/1}]}", "", "a list of pieces with 'card' and 'at'"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_a_hint(shop, layer, more, message):
    shop.deck(f"- {layer}", more=more)
    errors = shop.fails("build", "deck.yaml")
    assert message in errors and "front.yaml:2:" in errors and "hint:" in errors


def test_cards_within_cards_have_a_limit(shop):
    shop.deck("- {card: 'a/${deckle.index - 1}', when: '${deckle.index > 1}', box: safe}", "{a: {count: 9}}")
    shop.run("check", "deck.yaml")
    shop.edit("deck.yaml", "count: 9", "count: 10")
    assert "cards within one another" in shop.fails("check", "deck.yaml")


@in_both_outputs
@pytest.mark.parametrize("layer", ["card: tile/1", "use: tile.yaml, size: 46.188x40mm"])
def test_a_hexagon_in_a_template_is_a_hexagon(shop, output, layer):
    groups = "{aid: {count: 1, size: 60x60mm}, tile: {count: 1, size: 46.188x40mm, shape: hex, front: tile.yaml}}"
    shop.deck(f"- {{{layer}, box: [5, 5, 23.094, 40]}}", groups)
    shop.write("tile.yaml", "layers: [{rect: bleed, fill: red}]")
    red = near(output(shop), RED, 128)
    assert np.allclose(bounds(red, DPI), [5, 15, 28.094, 35], atol=0.15)
    assert red.sum() / 100 == pytest.approx(0.75 * 23.094 * 20, rel=0.02)


def test_a_template_is_a_figure_and_a_lock_keeps_the_tile_that_it_names(shop):
    draw = "{edges: {pick: [red, blue, lime], take: 4, ring: true, unique: true, margin: 2}}"
    layers = "- {for: {side: $edges}, sector: [$side_index, 1], fill: $side}"
    shop.deck(layers, f"{{a: {{count: 12, fields: {draw}}}}}", "size: 40x40mm\nrules: rules.md")
    shop.write("rules.md", '![Two tiles](example.yaml "80mm")')
    shop.write("example.yaml", "layers: [{board: [{card: a/1, at: [0, 0]}, {card: a/2, at: [1, 0]}]}]")
    assert "has no 'size', which a figure needs" in shop.fails("build", "deck.yaml")
    shop.edit("example.yaml", "layers", "size: 40x20mm\nlayers")
    shop.run("build", "deck.yaml", "--lock")
    page = shop.page("out/deck-rules.pdf", dpi=DPI)
    left, top, right, bottom = bounds(near(page, RED) | near(page, BLUE) | near(page, GREEN), DPI)
    assert np.allclose([right - left, bottom - top], [80, 40], atol=0.8)
    before = [card["fields"] for card in shop.cards("deck.yaml")]
    shop.edit("deck.yaml", "count: 12", "count: 14")
    assert [card["fields"] for card in shop.cards("deck.yaml")][:12] == before
    shop.edit("deck.yaml", "margin: 2", "margin: 2, penalty: {red: 9}")
    after = [card["fields"] for card in shop.cards("deck.yaml")]
    assert after[:2] == before[:2]
    turned = {min(tuple(np.roll(fields["edges"], turn)) for turn in range(4)) for fields in after}
    assert len(turned) == 14


def test_stats_counts_the_edges_of_rings(shop):
    shop.deck("- {rect: card}", "{a: {count: 5, fields: {edges: {pick: [sea, wood], take: 6, ring: true}}}}")
    rows = [line.split()[:2] for line in shop.run("stats", "deck.yaml").stdout.splitlines()]
    assert ["sea", "15"] in rows and ["wood", "15"] in rows


def hexagons_on(page):
    """The pixels of each tile, whose trim has a red of its own."""
    found = []
    for red in range(8, 250, 8):
        rows, columns = np.nonzero((page[..., 0] == red) & (page[..., 1] == 0) & (page[..., 2] == 0))
        if len(rows) > 1000:
            found.append(np.stack([columns, rows], axis=1) + 0.5)
    return found


@pytest.mark.parametrize("size", ["60x51.96mm", "40x46.19mm"])
@pytest.mark.parametrize("bleed", [0, 2])
@pytest.mark.parametrize("paper", ["a5", "210x148mm"])
def test_no_straight_cut_of_a_sheet_of_strips_passes_through_a_tile(shop, size, bleed, paper):
    dpi = 127
    layers = """
        - {rect: bleed, fill: blue}
        - {outline: 0, fill: '#${("%02x"):format(8 * deckle.index)}0000'}
    """
    shop.deck(layers, "{a: {count: 16}}", f"shape: hex\nsize: {size}")
    shop.run("build", "deck.yaml", "--paper", paper, "--bleed", bleed, "--marks", "none")
    tiles = hexagons_on(shop.page("out/deck.pdf", dpi=dpi))
    assert len(tiles) >= 5
    width, height = np.ptp(tiles[0], axis=0)
    for angle in edge_angles("flat" if width > height else "pointy")[:3]:
        # Seen along one way of cutting, each tile is a span, and each end of a span is a cut.
        spans = np.array([[extreme(tile @ direction(angle)) for extreme in (np.min, np.max)] for tile in tiles])
        cuts = spans.reshape(-1, 1)
        depth = np.minimum(cuts - spans[:, 0], spans[:, 1] - cuts)
        assert depth.max() * MM_PER_INCH / dpi < 0.3, angle


def test_a_group_has_its_own_bleed_and_the_flag_wins(shop):
    shop.deck("- {rect: bleed}", "{a: {count: 1, bleed: 3}, b: {count: 1}}", "size: 40x40mm\nprint: {bleed: 1}")
    for flags, widths in ((), [46, 42]), (("--bleed", 2), [88]):
        shop.run("build", "deck.yaml", "--marks", "none", *flags)
        blocks = [bounds(near(page[:2800], BLACK), DPI) for page in shop.pages("out/deck.pdf", DPI)]
        assert np.allclose([right - left for left, _, right, _ in blocks], widths, atol=0.25)


def test_a_switch_is_switched_off_by_its_opposite_and_the_later_counts(shop):
    shop.deck("- {rect: bleed}", "{a: {count: 1}, b: {count: 1, size: 30x30mm}}", "print: {pack: true}")
    for flags, sheets in ((), 1), (["--no-pack"], 2), (["--no-pack", "--pack"], 1), (["--pack", "--no-pack"], 2):
        shop.run("build", "deck.yaml", *flags)
        assert shop.page_count("out/deck.pdf") == sheets
    assert json.loads(shop.run("cards", "deck.yaml", "--no-json", "--json").stdout)["cards"]
    assert shop.run("cards", "deck.yaml", "--json", "--no-json").stdout.startswith("id")


@pytest.mark.parametrize(
    "edges, size", [("water, field, water, town", "48x48"), ("water, field, town, a, b, c", "60x51.96")]
)
@pytest.mark.parametrize("names", [("Name,", "Ford,"), ("", "")])
def test_new_makes_tiles_of_a_column_of_edges(shop, edges, size, names):
    shop.write("land.csv", f'{names[0]}Edges\n{names[1]}"{edges}"\n')
    assert f"tile, at {size} mm" in shop.run("new", "land", "--from", "land.csv").stdout
    shop.run("build", "land", "--strict", "--layout", "single", "--bleed", 0)
    assert shop.text("out/land.pdf").count(",") == (0 if names[0] else edges.count(","))
    page = shop.page("out/land.pdf", dpi=DPI)
    assert color_at(page, (page.shape[1] / 20, 1.5)) == (0x6D, 0xB3, 0xD6)
