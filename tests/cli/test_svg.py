"""SVG art as editors write it: what it holds is drawn or reported, and only its effects become pixels."""

import base64
import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms

from art import embedding, encoded, stored_images, svg
from harness import BLUE, GREEN, RED, bounds, near, outputs

DPI = 127  # five pixels to a millimetre
png, pdf, both_outputs = outputs(DPI)
SQUARE = 'viewBox="0 0 20 20" xmlns:xlink="http://www.w3.org/1999/xlink"'
DOT = '<rect width="1" height="1" fill="#888"/>'
BLUR = '<filter id="f" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="0.5"/></filter>'


def place(shop, body, image="a.svg", keys="", more=""):
    """One of the art's units is a millimetre, and its corner is at 5, 5."""
    shop.write(image.split("#")[0], body if isinstance(body, bytes) else svg(body, SQUARE))
    shop.deck(f"- {{image: '{image}', box: [5, 5, 20, 20], {keys}}}", more="size: 30x30mm\n" + more)


def extent(image, color):
    """In the art's units."""
    return list(bounds(near(image, color, 100), DPI) - 5)


def about(*millimetres):
    return pytest.approx(list(millimetres), abs=0.45)


def warnings(shop):
    return shop.run("check", "deck.yaml").stderr


def flat(color, size=(200, 200), kind="PNG", **options):
    return encoded(Image.new("RGB", size, color), kind, **options)


def painting(size):
    coarse = np.random.default_rng(1).integers(0, 256, (size[1] // 8, size[0] // 8, 3), np.uint8)
    return Image.fromarray(coarse).resize(size, Image.BICUBIC)


def address(data, kind="png"):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


both_outputs = pytest.mark.parametrize("output", [png, pdf])
BOX = 'x="2" y="4" width="6" height="8"'

# Each draws that box in red, and nothing else red.
DRAWN = {
    "icc-color": f'<rect {BOX} style="fill:#f00 icc-color(press, 0, 1, 1, 0)"/>',
    "fallback": f'<rect {BOX} style="fill:#f00;fill:color(display-p3 1 0 0)"/>',
    "var": f'<style>:root {{ --a: red; --b: var(--a) }} .c {{ fill: var(--b) }}</style><rect class="c" {BOX}/>',
    "var default": f'<rect {BOX} fill="var(--none, rgb(255, 0, 0))"/>',
    "origin": '<rect x="12" y="8" width="6" height="8" fill="red" transform="rotate(180)" transform-origin="center"/>',
    "origin in CSS": "<style>rect { transform: scale(2); transform-origin: 2px 20% }</style>"
    '<rect x="2" y="4" width="3" height="4" fill="red"/>',
    "fill-box": '<g transform="translate(1)"><rect y="5" width="8" height="6" fill="red" transform="rotate(90)" '
    'style="transform-box: fill-box; transform-origin: center"/></g>',
    "symbol's size": '<symbol id="s" viewBox="0 0 3 4" width="6" height="8"><rect width="3" height="4" fill="red"/>'
    '</symbol><use href="#s" x="2" y="4"/>',
    "shadow from beside the page": '<filter id="o" width="4"><feOffset dx="10"/></filter>'
    '<rect x="-8" y="4" width="6" height="8" fill="red" filter="url(#o)"/>',
    "locale": f'<rect {BOX} fill="red" xml:lang="en_GB"/>',
    "shared id": '<linearGradient id="a"><stop stop-color="red"/></linearGradient>'
    f'<rect id="a" {BOX} fill="url(#a)" stroke="RebeccaPurple" stroke-width="0"/>',
    "specificity": f'<style>#i {{fill:red}} .c, rect.c {{fill:blue}}</style><rect id="i" class="b c" {BOX}/>',
    "important": f'<style>/* }} */ rect {{fill:red !important}}</style><rect {BOX} style="fill:blue"/>',
    "siblings": f'{BLUR}<style>circle + g > [x="2"]:nth-child(2n):not(.b) {{fill:red}}</style>'
    f'<circle cx="15" cy="15" r="1" filter="url(#f)"/><g>{DOT}<rect {BOX}/><rect class="b" x="2" y="15" width="2" '
    'height="2"/></g>',
    "escapes": f'<style><![CDATA[.\\31 a\\:b {{fill:red}}]]></style><rect class="1a:b" {BOX}/>',
    "hidden original": f'<g display="none" fill="blue"><rect id="r" {BOX}/></g><use xlink:href="#r" fill="red"/>',
    "inherited pattern": '<g fill="red"><pattern id="p" width="1" height="1"><rect width="20" height="20"/></pattern>'
    f'</g><g fill="url(#p)"><rect {BOX}/></g>',
    "switch": '<switch><foreignObject requiredExtensions="http://example.org/x"/>' f'<rect {BOX} fill="red"/></switch>',
    "editor's notes": f'<x:view xmlns:x="urn:x"/><flowRoot><flowPara/></flowRoot><rect {BOX} data-name="a" style="'
    'fill:red;font-variant-ligatures:no-contextual;vector-effect:none;-inkscape-stroke:hairline;solid-color:#000"/>',
    "entities": b'<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY s "fill:red">]><!-- a & b -->'
    + f'<svg xmlns="&ns;" {SQUARE}><rect {BOX} style="&s;"/></svg>'.encode(),
    "junk around it": b'\njunk<?xml version="1.0"?>' + svg(f'<rect {BOX} fill="red"/>', SQUARE) + b"junk",
    "unescaped marks": f'<!-- a -- b --><desc id="a<b">]]></desc><rect {BOX} fill="red"/>',
    "more in the DOCTYPE": b'<!DOCTYPE svg SYSTEM "a.dtd" [<!ENTITY w "50%"><!ATTLIST rect opacity CDATA "0">]>'
    + svg(f'<rect {BOX} fill="red"/>', SQUARE),
    "prefixes": f'<s:svg xmlns:s="http://www.w3.org/2000/svg" {SQUARE}><s:rect {BOX} fill="red"/></s:svg>'.encode(),
    "latin-1": b'<?xml version="1.0" encoding="ISO-8859-1"?>'
    + svg(f'<title>é</title><rect {BOX} fill="red"/>', SQUARE).decode().encode("latin-1"),
    "utf-16": svg(f'<rect {BOX} fill="red"/>', SQUARE).decode().encode("utf-16"),
}


@both_outputs
@pytest.mark.parametrize("body", DRAWN.values(), ids=DRAWN)
def test_what_can_be_drawn_is_drawn_without_a_warning(shop, output, body):
    place(shop, body)
    assert extent(output(shop), RED) == about(2, 4, 8, 12)
    assert warnings(shop) == ""


TEXT = 'y="9" font-size="4"'
UNDRAWN = {
    "a <textPath>": '<path id="p" d="M0 9H20"/><text><textPath href="#p">Saltmarch</textPath></text>',
    "a <flowRoot>": f"<flowRoot><flowRegion><rect {BOX}/></flowRegion><flowPara>Rules</flowPara></flowRoot>",
    "a <foreignObject>": '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>',
    "a <meshgradient>": f'<defs><meshgradient id="m"/></defs><rect {BOX} fill="url(#m)"/>',
    "a <feDropShadow>": f'<filter id="s"><feDropShadow/></filter><rect {BOX} filter="url(#s)"/>',
    "a <include>": '<include xmlns="http://www.w3.org/2001/XInclude" href="b.svg"/>',
    "a clip on a clip in a <clipPath>": f'<clipPath id="a"><rect {BOX}/></clipPath>'
    f'<clipPath id="b" clip-path="url(#a)"><rect {BOX}/></clipPath><rect {BOX} clip-path="url(#b)"/>',
    "a position in a <symbol>": f'<symbol id="s" x="3">{DOT}</symbol><use href="#s"/>',
    "a variable for the copy in a <use>": f'<defs><rect id="r" {BOX} fill="var(--c, blue)"/></defs>'
    '<g style="--c: red"><use href="#r"/></g>',
    "a faulty 'd' in a <path>": '<path d="M0 0H5V5L NaN 3"/>',
    "a faulty 'points' in a <polygon>": '<polygon points="0 0 5 0 5 5 0"/>',
    "a faulty 'transform' in a <g>": f'<g transform="rotate(5deg)">{DOT}</g>',
    "'fill: gren' in a <rect>": f'<rect {BOX} fill="gren"/>',
    "'fill: #12345' in a <rect>": f'<rect {BOX} fill="#12345"/>',
    "'r: undefined' in a <circle>": '<circle r="undefined"/>',
    "'transform: translate(50%)' in a <g>": f'<g style="transform: translate(50%)">{DOT}</g>',
    "'mode: plus-darker' in a <feBlend>": '<filter id="s"><feBlend mode="plus-darker"/></filter>'
    f'<rect {BOX} filter="url(#s)"/>',
    "'inline-size: 9' in a <text>": f'<text {TEXT} style="inline-size: 9">a b c d e f</text>',
    "the missing font 'Not Here' in a <text>": '<text y="9" style="font: 700 4px/1 Not Here">ab</text>',
    "a character that no font has in a <text>": f"<text {TEXT}>a&#x10FF00;</text>",
    "a colour emoji in a <tspan>": f'<text {TEXT} font-family="Lato">é<tspan>✅</tspan></text>',
    "a <set>": f'<rect {BOX}><set attributeName="fill" to="red"/></rect>',
    "'fill: var(--ink)' in a <rect>": f'<rect {BOX} fill="var(--ink)"/>',
    "'fill: var(--a)' in a <rect>": f'<rect {BOX} style="--a: var(--a) var(--a); fill: var(--a)"/>',
    "'fill: oklch(0.6 0.2 30)' in a <rect>": f'<rect {BOX} style="fill: oklch(0.6 0.2 30)"/>',
    "'clip-path: circle(40%)' in a <rect>": f'<style>.c {{clip-path: circle(40%)}}</style><rect class="c" {BOX}/>',
    "'r: 1rem' in a <circle>": '<circle r="1rem"/>',
    "'vector-effect: non-scaling-stroke' in a <path>": '<path d="M0 9H20" vector-effect="non-scaling-stroke"/>',
    "'backdrop-filter: blur(2px)' in a <g>": f'<g style="backdrop-filter: blur(2px)">{DOT}</g>',
    "'dominant-baseline: middle' in a <text>": f'<text {TEXT} dominant-baseline="middle">a</text>',
    "a list of x positions in a <text>": f'<text {TEXT} x="1 5">a<tspan>b</tspan></text>',
    "the missing font 'No Such' in a <text>": f"<g font-family=\"'No Such'\"><text {TEXT}>ab</text></g>",
    "a reference to '#gone' in a <use>": '<use href="#gone"/>',
    "a reference to 'b.svg#p' in a <rect>": f'<rect {BOX} fill="url(b.svg#p)"/>',
    "the CSS rule '@media print'": "<style>@media print { rect { fill: red } }</style>",
    "the CSS rule 'g:has(rect)'": "<style>g:has(rect) { fill: red }</style>",
}


@pytest.mark.parametrize("what", UNDRAWN)
def test_what_is_not_drawn_is_reported_with_its_line(shop, what):
    place(shop, f"\n{DOT}\n{UNDRAWN[what]}")
    message = shop.run("build", "deck.yaml").stderr
    assert f"the image 'a.svg' has {what} on line 3, which is not drawn [svg-undrawn]" in message
    assert message.count("warning:") == 1
    shop.fails("build", "deck.yaml", "--strict")
    if "CSS" not in what:
        place(shop, f'{DOT}<g style="display:none">{UNDRAWN[what]}</g>')
        assert warnings(shop) == ""


def test_inkscapes_flowed_text_is_drawn_from_its_placed_lines(shop):
    lines = '<tspan x="2" y="6">HH </tspan><tspan x="2" y="12">HH</tspan>'
    style = "font-size:5px;font-family:Lato;white-space:pre;shape-inside:url(#r);fill:red"
    place(shop, f'<defs><rect id="r" {BOX}/></defs><text style="{style}">{lines}</text>')
    assert extent(png(shop), RED)[1::2] == about(2.4, 12) and warnings(shop) == ""


@pytest.mark.parametrize(
    "listed, single",
    [
        ('<tspan x="2px 9px " y="6px 12px ">HéH</tspan>', '<tspan x="2" y="6">H</tspan><tspan x="9" y="12">éH</tspan>'),
        ('<tspan dx="1 0 0 4" dy="2">HH HH</tspan>', '<tspan dx="1" dy="2">HH</tspan> <tspan dx="4">HH</tspan>'),
    ],
)
def test_characters_go_to_their_listed_places(shop, listed, single):
    images = []
    for spans in listed, single:
        place(shop, f'<text {TEXT} font-family="Lato">{spans}</text>')
        images.append(png(shop))
        assert warnings(shop) == ""
    assert near(images[0], (0, 0, 0), 100).any() and np.abs(images[0] - images[1]).max() < 70


@both_outputs
def test_text_is_set_in_the_decks_own_fonts(shop, output, monkeypatch):
    text = '<text x="2" y="12" font-size="8" font-family="DejaVu Serif" fill="red">Wig</text>'
    place(shop, text)
    installed = extent(output(shop), RED)
    shop.write("serif.ttf", Path(shop.tool("fc-match", "-f", "%{file}", "DejaVu Serif").decode()).read_bytes())
    monkeypatch.setenv("FONTCONFIG_FILE", str(shop.write("fonts.conf", "<fontconfig/>")))
    assert "the missing font 'DejaVu Serif'" in warnings(shop)
    place(shop, text, more="fonts: [serif.ttf]")
    assert warnings(shop) == "" and extent(output(shop), RED) == installed


@pytest.mark.parametrize(
    "body, words",
    [
        ('\n<rect x="1" x="2"/>', "'x' is given twice on line 2"),
        ("\n<g>", "on line 2"),
        ("\n&a;", "line 2"),
        ('<g\nid="&a;"/>', "unknown entity '&a;' on line 2"),
        ("\n\n\v", "line 3"),
    ],
)
def test_faulty_xml_is_an_error_with_its_line(shop, body, words):
    place(shop, body)
    assert words in shop.fails("check", "deck.yaml")


def test_one_warning_lists_all_the_lines(shop):
    place(shop, DOT + "\n<flowRoot>a</flowRoot>" * 3)
    assert "a <flowRoot> on lines 2, 3 and 4" in warnings(shop) and "convert the text to paths" in warnings(shop)


SPRITES = (
    '<defs><g id="moon"><rect x="90" y="7" width="4" height="2" fill="red"/></g><linearGradient id="fade"/></defs>'
    '<symbol id="star" viewBox="0 0 10 10"><rect x="1" y="2" width="3" height="4" fill="red"/></symbol>'
    '<g style="display:none" fill="red" transform="rotate(90)"><rect id="bar" width="4" height="2"/></g>'
    '<clipPath id="c"><rect width="2" height="4"/></clipPath>'
    '<defs><g id="cut" clip-path="url(#c)"><rect width="30" height="30" fill="red"/></g></defs><g id="void"/>'
)


@pytest.mark.parametrize("body", [SPRITES, f'<rect {BOX} fill="none"/>', '<rect x="30" width="5" height="5"/>', ""])
def test_an_svg_that_draws_nothing_is_warned_of(shop, body):
    place(shop, body)
    assert "the image 'a.svg' draws nothing [svg-empty]" in shop.run("build", "deck.yaml").stderr
    assert ("a.svg#moon" in warnings(shop)) == (body == SPRITES)


@pytest.mark.parametrize("body", [DOT, SPRITES])
def test_a_stylesheet_may_hide_all_that_there_is(shop, body):
    shop.write("a.css", "rect {display: none}")
    place(shop, body, keys="stylesheet: a.css")
    assert ("[svg-empty]" in warnings(shop)) == (body == SPRITES)


def test_what_is_not_drawn_may_be_allowed(shop):
    place(shop, DOT + UNDRAWN["a <flowRoot>"], keys="allow: [svg-undrawn]")
    assert warnings(shop) == ""


def test_a_speck_is_not_nothing(shop):
    place(shop, '<circle cx="9" cy="9" r="0.02"/>')
    assert warnings(shop) == ""


@both_outputs
@pytest.mark.parametrize("root", [SQUARE, 'style="display:none"', 'width="0" height="0"'])
@pytest.mark.parametrize(
    "name, red", [("moon", (0, 5, 20, 15)), ("star", (2, 4, 8, 12)), ("bar", (5, 0, 15, 20)), ("cut", (5, 0, 15, 20))]
)
def test_one_element_is_drawn_at_its_own_bounds(shop, output, root, name, red):
    place(
        shop, svg('<rect width="99" height="99" fill="blue"/><flowRoot>a</flowRoot>' + SPRITES, root), f"a.svg#{name}"
    )
    image = output(shop)
    assert extent(image, RED) == about(*red) and not near(image, BLUE).any()
    assert warnings(shop) == ""


@both_outputs
def test_two_elements_of_one_size_are_told_apart(shop, output):
    shop.write("a.svg", svg(f'<rect id="a" {BOX} fill="red"/><rect id="b" {BOX} fill="blue"/>'))
    shop.deck("- row: [{image: a.svg#a}, {image: a.svg#b}]", more="size: 30x20mm")
    image = output(shop)
    assert near(image[50, 30:31][None], RED).all() and near(image[50, 120:121][None], BLUE).all()


@pytest.mark.parametrize(
    "name, words",
    [("mon", "did you mean 'moon'?"), ("zzzzzz", "star"), ("fade", "a <linearGradient>"), ("void", "has no size")],
)
def test_a_bad_id_is_an_error(shop, name, words):
    place(shop, SPRITES, f"a.svg#{name}")
    message = shop.fails("check", "deck.yaml")
    assert f"cannot use the image 'a.svg#{name}'" in message and words in message


@both_outputs
@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "svg"])
def test_a_linked_picture_is_drawn(shop, output, kind):
    red = svg('<rect width="3" height="4" fill="red"/>', 'viewBox="0 0 3 4"')
    shop.write(f"art/my pics/b.{kind}", red if kind == "svg" else flat(RED, (300, 400), kind))
    place(shop, f'<image x="2" y="4" width="6" xlink:href="my%20pics/b.{kind}"/>', "art/a.svg")
    assert extent(output(shop), RED) == about(2, 4, 8, 12)
    assert warnings(shop) == ""


def test_a_changed_link_changes_the_card(shop):
    shop.write("b.png", flat(RED))
    place(shop, f'<image {BOX} href="b.png"/>')
    shop.run("lock", "deck.yaml")
    assert shop.changes("deck.yaml")["print"] == []
    shop.write("b.png", flat(BLUE))
    assert shop.changes("deck.yaml")["print"] == ["base/a/1"]
    assert near(pdf(shop), BLUE).any()


@pytest.mark.parametrize(
    "link, words",
    [("gone.png", "links to 'gone.png': cannot read the image"), ("a.svg", "limit of 3 levels")],
)
def test_a_bad_link_is_an_error_with_its_line(shop, link, words):
    place(shop, f'\n<image {BOX} href="{link}"/>')
    message = shop.fails("check", "deck.yaml")
    assert words in message and "(line 2)" in message


@pytest.mark.parametrize("hidden", ['style="display:none"', 'class="guide"', 'visibility="hidden"', 'opacity="0"'])
def test_a_link_on_a_hidden_layer_is_ignored(shop, hidden):
    place(shop, f'<style>.guide {{display:none}}</style>{DOT}<g {hidden}><image {BOX} href="gone.png"/></g>')
    shop.run("build", "deck.yaml", "--strict")
    assert stored_images(shop, "out/deck.pdf") == []


def test_a_link_on_a_hidden_layer_counts_where_it_is_copied(shop):
    shop.write("b.png", flat(RED, (300, 400)))
    place(shop, f'<g visibility="hidden"><image id="i" {BOX} href="b.png"/></g><use href="#i"/>')
    assert extent(png(shop), RED) == about(2, 4, 8, 12)


def test_a_picture_over_ten_megabytes_may_be_embedded(shop):
    data = flat(RED, (1900, 1900), compress_level=0)
    assert len(data) > 10_000_000
    place(shop, f'<image {BOX} preserveAspectRatio="none" href="{address(data)}"/>')
    assert extent(pdf(shop), RED) == about(2, 4, 8, 12)


# Each fills the art with a square picture.
WAYS = {
    "alone": '<image width="20" height="20" href="{}"/>',
    "turned": '<image width="20" height="20" transform="rotate(90 10 10)" href="{}"/>',
    "clipped": '<clipPath id="c"><circle cx="10" cy="10" r="10"/></clipPath>'
    '<g clip-path="url(#c)" transform="scale(2)"><image width="10" height="10" href="{}"/></g>',
    "symbol": '<symbol id="s" viewBox="0 0 1 1"><image width="1" height="1" href="{}"/></symbol><use href="#s"/>',
    "pattern": '<rect width="20" height="20" fill="url(#p)"/><defs><image id="i" width="50" height="50" href="{}"/>'
    '<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">'
    '<use href="#i" transform="scale(0.02)"/></pattern></defs>',
}
every_way = pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)


@every_way
def test_a_coarse_picture_in_an_svg_is_warned_of(shop, way):
    place(shop, way.format(address(flat(RED, (100, 100)))))
    assert "a picture in the image 'a.svg' prints at 127 dpi" in warnings(shop)


@every_way
@both_outputs
def test_a_picture_in_an_svg_gets_its_colours_converted(shop, output, way):
    data = encoded(Image.new("CMYK", (200, 200), (0, 255, 255, 0)), "JPEG")
    place(shop, way.format(address(data, "jpeg")))
    assert output(shop)[75, 75] == pytest.approx((237, 28, 36), abs=16)


@every_way
def test_a_photo_in_an_svg_is_resampled_and_stored_as_jpeg(shop, way):
    place(shop, way.format(address(encoded(painting((1200, 1200)), "PNG"))), more="print: {max_dpi: 400}")
    [stored] = stored_images(shop, shop.trimmed_pdf())
    assert stored.format == "JPEG" and stored.size == (315, 315)


def test_a_jpeg_in_an_svg_keeps_its_pixels_and_loses_its_metadata(shop):
    exif = Image.Exif()
    exif[0x010E] = "a secret place"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = encoded(painting((400, 200)), "JPEG", exif=exif, icc_profile=profile)
    place(shop, embedding("image/jpeg", data))
    [stored] = stored_images(shop, shop.trimmed_pdf())
    assert np.array_equal(stored, Image.open(io.BytesIO(data)))
    assert b"secret" in data and b"secret" not in (shop / "deck.pdf").read_bytes()


def test_a_damaged_picture_in_an_svg_is_warned_of(shop):
    place(shop, "\n" + WAYS["alone"].format(address(flat(RED, icc_profile=b"no profile" * 20))))
    assert "holds a picture, on line 2, that has a colour profile" in warnings(shop)
    assert "[damaged-image]" in warnings(shop)


@pytest.mark.parametrize("effect", ['filter="url(#f)"', 'class="soft"', 'mask="url(#m)"'])
@pytest.mark.parametrize("millimetres", [5, 20])
def test_an_effect_becomes_pixels_at_its_printed_size_and_only_where_it_is(shop, effect, millimetres):
    place(
        shop,
        f'<style>.soft {{filter: blur(0.3px)}}</style>{BLUR}<mask id="m"><rect width="20" height="20" fill="#fff"/>'
        '</mask><g><rect width="20" height="20" fill="blue"/>'
        f'<rect x="4" y="4" width="4" height="4" fill="red" {effect}/>'
        '<rect x="7" width="2" height="20" fill="lime"/></g>',
    )
    shop.edit("front.yaml", "20, 20", f"{millimetres}, {millimetres}")
    [stored] = stored_images(shop, shop.trimmed_pdf())
    assert 4 <= stored.width / (600 / 25.4 * millimetres / 20) < 8
    if millimetres == 20:
        image = pdf(shop)
        assert extent(image, GREEN) == about(7, 0, 9, 20) and extent(image, RED) == about(4, 4, 7, 8)


SHADOW = (
    '<filter id="f"><feFlood flood-opacity="0" result="BackgroundImageFix"/>'
    '<feBlend in="SourceGraphic" in2="BackgroundImageFix"/></filter>'
)
AS_EDITORS_WRAP_IT = {
    "Figma": f'<clipPath id="c"><rect width="20" height="20"/></clipPath>{SHADOW}<g clip-path="url(#c)">%s</g>',
    "Illustrator": f'{SHADOW}<switch><foreignObject requiredExtensions="urn:private"/><g>%s</g></switch>',
}


@pytest.mark.parametrize("frame", AS_EDITORS_WRAP_IT.values(), ids=AS_EDITORS_WRAP_IT)
def test_the_shapes_under_an_effect_stay_vectors(shop, frame):
    place(shop, frame % '<rect width="20" height="20"/><rect x="4" y="4" width="4" height="4" filter="url(#f)"/>')
    [stored] = stored_images(shop, shop.trimmed_pdf())
    assert stored.width / (600 / 25.4) < 6 and warnings(shop) == ""


@both_outputs
@pytest.mark.parametrize("keys, box", [("rotate: 180", (12, 8, 18, 16)), ("flip: horizontal", (12, 4, 18, 12))])
def test_a_faded_group_may_be_turned(shop, output, keys, box):
    place(shop, f'<g opacity="0.9"><rect {BOX} fill="red"/>{DOT}</g>', keys=keys)
    assert extent(output(shop), RED) == about(*box)


def test_words_and_unused_effects_make_no_pixels(shop):
    place(shop, f'<title>A mask, a filter and an &lt;image</title>{BLUR}<rect id="mask" {BOX} filter="none"/>')
    assert stored_images(shop, shop.trimmed_pdf()) == []


@both_outputs
@pytest.mark.parametrize(
    "group, last, color",
    [('opacity="0.5"', "", (128, 255, 255)), ("", 'style="mix-blend-mode: multiply"', (0, 255, 0))],
)
def test_what_is_mixed_with_an_effect_is_drawn_with_it(shop, output, group, last, color):
    place(shop, f'{BLUR}<g {group}><rect {BOX} fill="#ff0" filter="url(#f)"/><rect {BOX} fill="#0ff" {last}/></g>')
    assert output(shop)[65, 50] == pytest.approx(color, abs=8)


@pytest.mark.parametrize("keys", ["rotate: 45", "rotate: 180", "flip: horizontal", "zoom: 3", "tint: red"])
def test_effects_look_alike_in_png_and_pdf(shop, keys):
    shop.write("b.png", encoded(painting((64, 64)), "PNG"))
    place(
        shop,
        f'{BLUR}<rect {BOX} fill="red" filter="url(#f)"/><g opacity="0.5"><circle cx="12" cy="9" r="5"/></g>'
        '<image x="9" y="11" width="8" height="8" href="b.png"/>',
        keys=keys,
    )
    # Poppler rounds the edges of clips and images out to whole pixels, so these are small.
    image = shop.preview("deck.yaml", 1, "--dpi", 4 * DPI)
    printed = shop.page(shop.trimmed_pdf(), dpi=4 * DPI)[:600, :600]
    assert near(image, RED).any() and np.abs(image - printed)[40:-40, 40:-40].mean() < 1.5


def test_a_gradient_spans_its_shape_in_a_turned_picture(shop):
    shop.write(
        "a.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><linearGradient id="a"><stop stop-color="red"/>'
        '<stop offset="1" stop-color="blue"/></linearGradient><rect width="9" height="9" fill="url(#a)"/></svg>',
    )
    shop.deck("- {image: a.svg, box: [12, 20, 40, 40], rotate: 30}")
    card = shop.preview("deck.yaml", 1)
    assert near(card, (255, 0, 0), 20).sum() > 8000 and near(card, (0, 0, 255), 20).sum() > 8000
