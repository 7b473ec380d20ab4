"""Layers, boxes and layout, judged by what the program draws."""

import numpy as np
import pytest

from harness import BLACK, BLUE, RED, WHITE, bounds, near, outputs

DPI = 127  # five pixels to a millimetre
png, pdf, both_outputs = outputs(DPI)
SMALL = "size: 40x30mm\n"


def draw(shop, layers, output=png, more=SMALL, **options):
    shop.deck(layers, more=more, **options)
    return output(shop)


def extent(image, color=BLACK):
    return list(bounds(near(image, color, 100), DPI))


def about(*millimetres):
    return pytest.approx(list(millimetres), abs=0.3)


def at(image, x, y):
    return list(image[int(y * 5), int(x * 5)])


def shade(*color):
    return pytest.approx(list(color), abs=10)


def area(image, color=BLACK):
    return near(image, color, 127).sum() / 25


@pytest.mark.parametrize(
    "box, expected",
    [
        ("[5, 4, 20, 10]", (5, 4, 25, 14)),
        ("[25%, 50%, 50%, 20%]", (10, 15, 30, 21)),
        ("[1cm, 0.5in, 36pt, 5mm]", (10, 12.7, 22.7, 17.7)),
        ("[-5, -5, 10, 10]", (0, 0, 5, 5)),
        ("['${deckle.width - 8}', '${deckle.height - 6}', 4, 4]", (32, 24, 36, 28)),
        ("card", (0, 0, 40, 30)),
        ("safe", (3, 3, 37, 27)),
    ],
)
def test_a_box_places_a_rect(shop, box, expected):
    assert extent(draw(shop, f"- rect: {box}")) == about(*expected)


def test_the_bleed_box_reaches_past_the_trim(shop):
    image = draw(shop, "- {rect: bleed, scale: 0.5}")
    assert extent(image) == about(8.41, 5.91, 31.59, 24.09)


def test_boxes_are_measured_from_their_parent_but_named_boxes_from_the_card(shop):
    image = draw(
        shop,
        """
        - box: [10, 10, 20, 10]
          group:
            - {rect: safe, fill: blue}
            - {rect: [2, 50%, 50%, 2], fill: red}
        """,
    )
    assert extent(image, RED) == about(12, 15, 22, 17)
    assert extent(image, BLUE) == about(3, 3, 37, 27)


def test_later_layers_cover_earlier_ones_and_a_layer_without_a_box_fills_its_parent(shop):
    image = draw(shop, "- {rect: card, fill: blue}\n- {box: [5, 5, 10, 10], group: [{rect: , fill: red}]}")
    assert extent(image, RED) == about(5, 5, 15, 15)


@pytest.mark.parametrize(
    "layer, box, square_mm",
    [
        ("{rect: [5, 5, 30, 20], radius: 8}", (5, 5, 35, 25), 600 - (4 - np.pi) * 64),
        ("{ellipse: [5, 5, 30, 20]}", (5, 5, 35, 25), np.pi * 150),
        ("{path: M0 0 h20 l-20 10 z, box: [5, 5, 1, 1]}", (5, 5, 25, 15), 100),
        ("{path: M1 1 H2 V2 H1 Z, view_box: [0, 0, 2, 2], box: [10, 10, 20, 10]}", (20, 15, 30, 20), 50),
        ("{path: M10 15 A10 10 0 0 1 30 15 Z}", (10, 5, 30, 15), np.pi * 50),
        ("{path: M10 15 a10 10 0 0 0 20 0 Z}", (10, 15, 30, 25), np.pi * 50),
        ("{path: M10 15 A10 10 0 1 1 20 25 L20 15 Z}", (10, 5, 30, 25), np.pi * 75),
        ("{path: M10 15 A1 1 0 0 1 30 15 Z}", (10, 5, 30, 15), np.pi * 50),
        ("{path: M5 25 Q20 -5 35 25 Z}", (5, 10, 35, 25), 300),
    ],
)
def test_shapes_have_their_outline_and_area(shop, layer, box, square_mm):
    image = draw(shop, f"- {layer}")
    assert extent(image) == pytest.approx(list(box), abs=0.45)
    assert area(image) == pytest.approx(square_mm, rel=0.02)


@both_outputs
def test_a_stroke_straddles_the_edge_and_leaves_the_inside_empty(shop, output):
    image = draw(shop, "- {rect: [10, 10, 20, 10], stroke: red, stroke_width: 2}", output)
    assert extent(image, RED) == about(9, 9, 31, 21)
    assert at(image, 20, 11.5) == shade(*WHITE)


def test_dashes(shop):
    image = draw(shop, "- {path: M0 15 H40, stroke_width: 2, stroke_dasharray: [6, 4]}")
    assert [at(image, x, 15)[0] for x in (3, 8, 13, 18)] == [0, 255, 0, 255]


@pytest.mark.parametrize(
    "keys, left, corner",
    [
        ("stroke_linecap: butt", 10, BLACK),
        ("stroke_linecap: square", 7, BLACK),
        ("stroke_linejoin: bevel", 10, WHITE),
    ],
)
def test_caps_and_joins(shop, keys, left, corner):
    image = draw(shop, f"- {{path: M10 10 H30 V20, stroke_width: 6, {keys}}}")
    assert extent(image)[:1] == about(left)
    assert at(image, 32.5, 7.5) == shade(*corner)


@both_outputs
@pytest.mark.parametrize("angle, start, end", [("", (20, 0), (20, 29.8)), (", angle: 90", (0, 15), (39.8, 15))])
def test_a_linear_gradient_runs_from_side_to_side(shop, output, angle, start, end):
    image = draw(shop, f"- {{rect: card, fill: {{linear: [red, white, blue]{angle}}}}}", output)
    assert [at(image, *point) for point in (start, (20, 15), end)] == [shade(*RED), shade(*WHITE), shade(*BLUE)]


@both_outputs
def test_a_radial_gradient_ends_at_the_corners(shop, output):
    image = draw(shop, "- {rect: card, fill: {radial: [red, blue]}}", output)
    assert [at(image, 20, 15), at(image, 32.5, 15), at(image, 0, 0)] == [shade(*RED), shade(127, 0, 127), shade(*BLUE)]


@pytest.mark.parametrize("value, drawn", [("false", False), ("''", False), ("'${card.absent}'", False), ("0", True)])
def test_when(shop, value, drawn):
    assert near(draw(shop, f"- {{rect: card, when: {value}}}"), BLACK).any() == drawn


def test_for_runs_every_combination_and_when_sees_its_variables(shop):
    image = draw(
        shop,
        """
        - for: {x: [5, 20], y: 1..2}
          when: ${x_index == y}
          rect: [$x, "${y * 10}", 5, 5]
        """,
    )
    assert [at(image, x, y)[0] for x in (7, 22) for y in (12, 22)] == [0, 255, 255, 0]


def test_let_runs_in_order_and_hides_a_field(shop):
    image = draw(
        shop,
        """
        - let: {x: "${x * 2}", y: "${x + 1}"}
          group: [{rect: [$x, $y, 2, 2], fill: red}]
        - {rect: [$x, 0, 2, 2], fill: blue}
        """,
        groups="{a: {cards: [{x: 5}]}}",
    )
    assert extent(image, RED) == about(10, 11, 12, 13)
    assert extent(image, BLUE) == about(5, 0, 7, 2)


@pytest.mark.parametrize(
    "keys, expected",
    [
        ("rotate: 90", (28, 5, 30, 9)),
        ("scale: 50%", (15, 10, 17, 11)),
        ("scale: [1.5, 0.5]", (5, 10, 11, 11)),
        ("flip: horizontal", (26, 5, 30, 7)),
        ("flip: vertical", (10, 23, 14, 25)),
        ("flip: both", (26, 23, 30, 25)),
        ("rotate: 90, flip: horizontal", (28, 21, 30, 25)),
    ],
)
def test_transforms_work_about_the_centre_of_the_box(shop, keys, expected):
    image = draw(shop, f"- {{box: [10, 5, 20, 20], group: [{{rect: [0, 0, 4, 2]}}], {keys}}}")
    assert extent(image) == about(*expected)


@both_outputs
def test_opacity_fades_a_group_as_one_picture(shop, output):
    image = draw(shop, "- {opacity: 50%, group: [{rect: [0, 0, 20, 30]}, {rect: [10, 0, 20, 30]}]}", output)
    assert [at(image, 5, 15), at(image, 15, 15)] == [shade(127, 127, 127)] * 2


@both_outputs
def test_a_translucent_colour_mixes_with_what_is_below(shop, output):
    image = draw(shop, "- {rect: card, fill: red}\n- {rect: card, fill: '#0000ff80'}", output)
    assert at(image, 20, 15) == shade(127, 0, 128)


@pytest.mark.parametrize(
    "clip, square_mm",
    [
        ("true", 400),
        ("ellipse", np.pi * 100),
        ("5", 400 - (4 - np.pi) * 25),
        ("false", 1200),
    ],
)
def test_clip(shop, clip, square_mm):
    image = draw(shop, f"- {{box: [10, 5, 20, 20], clip: {clip}, group: [{{rect: bleed}}]}}")
    assert area(image) == pytest.approx(square_mm, rel=0.01)


def test_clip_card_follows_the_cut(shop):
    image = draw(shop, "- {clip: card, scale: 0.5, group: [{rect: bleed, fill: red}]}", more=SMALL + "shape: hex")
    assert area(image, RED) == pytest.approx(20 * 15 * 0.75, rel=0.02)


@both_outputs
def test_a_clip_turns_with_its_layer(shop, output):
    image = draw(shop, "- {box: [10, 12, 20, 6], clip: true, rotate: 90, group: [{rect: bleed}]}", output)
    assert extent(image) == about(17, 5, 23, 25)


@pytest.mark.parametrize(
    "kind, keys, first, last",
    [
        ("row", "gap: 2", (0, 0, 12, 30), (28, 0, 40, 30)),
        ("column", "gap: 3", (0, 0, 40, 8), (0, 22, 40, 30)),
        ("grid", "gap: 0", (0, 0, 20, 15), (0, 15, 20, 30)),
        ("row", "item: [6, 4], gap: 1", (10, 13, 16, 17), (24, 13, 30, 17)),
        ("row", "item: 6, align: right, valign: top", (22, 0, 28, 6), (34, 0, 40, 6)),
        ("row", "item: [16, 6]", (4, 9, 20, 15), (12, 15, 28, 21)),
        ("row", "item: 6, per_line: 2, gap: [2, 4]", (13, 7, 19, 13), (17, 17, 23, 23)),
        ("grid", "item: 6, per_line: 2, gap: [2, 4]", (13, 7, 19, 13), (13, 17, 19, 23)),
        ("column", "item: 6, per_line: 2, align: left, valign: bottom", (0, 18, 6, 24), (6, 24, 12, 30)),
        ("row", "item: 10, gap: -4", (9, 10, 15, 20), (21, 10, 31, 20)),
    ],
)
def test_rows_columns_and_grids_place_three_items(shop, kind, keys, first, last):
    image = draw(shop, f"- {{{kind}: [{{rect: , fill: $c, for: {{c: [red, lime, blue]}}}}], {keys}}}")
    assert extent(image, RED) == about(*first)
    assert extent(image, BLUE) == about(*last)


def test_a_skipped_item_leaves_no_hole_in_a_row(shop):
    image = draw(shop, "- {row: [{rect: , when: false}, {rect: }], item: 10, align: left}")
    assert extent(image) == about(0, 10, 10, 20)


def test_scattered_items_stay_apart_inside_their_box_and_out_of_avoided_ones(shop):
    image = draw(
        shop,
        """
        - scatter: [{rect: , for: {n: 1..12}}]
          box: [5, 5, 30, 20]
          item: 3
          separation: 0.5
          avoid: [10, 0, 10, 20]
        """,
    )
    assert area(image) == pytest.approx(12 * 9, rel=0.04)
    assert area(image[25:125, 25:75]) + area(image[25:125, 125:175]) == pytest.approx(area(image))


@pytest.mark.parametrize("seed, side, same", [("", [], False), (", seed: 7", [], True), ("", ["--back"], True)])
def test_a_scatter_differs_between_fronts_but_not_between_backs(shop, seed, side, same):
    shop.deck(
        f"- {{scatter: [{{rect: , for: {{n: 1..5}}}}], item: 3{seed}}}", "{a: {count: 2}}", SMALL + "back: front.yaml"
    )
    first, second = (shop.preview("deck.yaml", card, *side, "--dpi", DPI) for card in (1, 2))
    assert area(first) > 40
    assert np.array_equal(first, second) == same


def test_use_draws_in_the_layers_box_with_its_arguments(shop):
    shop.write("parts/dot.yaml", "let: {half: 50%}\nlayers: [{rect: [0, 0, $half, $tall], fill: $ink}]")
    image = draw(
        shop,
        "- {use: parts/dot.yaml, box: [10, 10, 20, 10], with: {ink: red}}",
        groups="{a: {cards: [{ink: blue, tall: 4}]}}",
    )
    assert extent(image, RED) == about(10, 10, 20, 14)


@both_outputs
def test_use_with_size_draws_a_clipped_miniature(shop, output):
    shop.write(
        "big.yaml",
        """
        layers:
          - {rect: bleed, fill: blue}
          - {rect: [0, 0, "${deckle.width / 2}", 20], fill: red}
        """,
    )
    image = draw(shop, "- {use: big.yaml, size: 50x100mm, box: [0, 5, 40, 20]}", output)
    assert extent(image, BLUE) == about(15, 5, 25, 25)
    assert extent(image, RED) == about(15, 5, 20, 9)


def test_a_template_may_use_itself_if_it_stops(shop):
    image = draw(
        shop,
        """
        - {rect: , when: "${n == 0}"}
        - {use: front.yaml, box: [0, 0, 50%, 50%], with: {n: "${n - 1}"}, when: "${n > 0}"}
        """,
        groups="{a: {cards: [{n: 2}]}}",
    )
    assert extent(image) == about(0, 0, 10, 7.5)


def test_templates_read_the_ink(shop):
    shop.deck("- {rect: card, when: '${deckle.ink == \"full\"}'}", more=SMALL)
    assert [area(png(shop)), area(shop.preview("deck.yaml", 1, "--ink", "low", "--dpi", DPI))] == [1200, 0]


def test_the_rules_page_is_written_beside_the_deck(shop):
    shop.write("rules.yaml", "layers: [{text: '${deckle.total} cards, ${deckle.width} by ${deckle.height}'}]")
    shop.deck("- rect: card", "{a: {count: 3}}", "rules: rules.yaml")
    shop.run("build", "deck.yaml", "-o", "game.pdf")
    assert shop.text("game-rules.pdf").strip() == "3 cards, 210 by 279.4"


@pytest.mark.parametrize(
    "layers, place, message, hint",
    [
        ("- rect: card\n  fil: red", "3:5", "unknown key 'fil' in a 'rect' layer", "did you mean 'fill'?"),
        ("- elipse: card", "2:5", "unknown key 'elipse' in a layer", "did you mean 'ellipse'?"),
        ("- rect: card\n  text: Hi", "3:5", "a layer is 'rect' or 'text', not both", "start each layer with '- '"),
        ("- rect: card\n  box: safe", "2:5", "this layer has two boxes", "remove 'box'"),
        ("- rect: blead", "2:11", "'rect' must be [x, y, w, h], card, bleed or safe", "did you mean 'bleed'?"),
        ("- rect: [0, 0, -1, 5]", "2:11", "'rect' must be a length of zero or more", "remove the minus sign"),
        ("- rect: card\n  fill: #ff0000", "3:11", "YAML reads '#ff0000' as a comment", 'put it in quotes: "#ff0000"'),
        ("- rect: card\n  fill: {linear: [red]}", "3:11", "a gradient needs 'linear' or 'radial'", "[white, navy]"),
        ("- rect: card\n  fill: $absent", "3:11", "unknown name 'absent'", "write ${card.absent}"),
        ("- {row: [{rect: }], item: 50}", "2:6", "this layer's items do not fit its box", "enlarge the box"),
        ("- {scatter: [{rect: }], item: 50}", "2:6", "this scatter cannot fit 1 item", "use fewer or smaller items"),
        ("- scatter: [{rect: }]", "2:5", "a 'scatter' layer needs 'item'", "item: [4, 4]"),
        ("- use: font.yaml", "2:10", "cannot read the template 'font.yaml'", "did you mean 'front.yaml'?"),
        ("- use: front.yaml\n- use: front.yaml", "2:5", "'use' is nested deeper than the limit of 64", "use itself?"),
        ("- {rect: , for: {n: 1..100001}}", "2:6", "this face is over the limit of 100,000 items", "ranges in 'for'"),
    ],
)
def test_a_mistake_is_reported_at_its_place(shop, layers, place, message, hint):
    shop.deck(layers, more=SMALL)
    errors = shop.fails("build", "deck.yaml", "-o", "deck.pdf")
    assert errors.startswith(f"front.yaml:{place}: error: {message}")
    assert hint in errors.partition("hint:")[2]
    assert not (shop / "deck.pdf").exists()
