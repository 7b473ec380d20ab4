"""Image layers: PNG, JPEG and SVG art, as drawn and as stored in the PDF."""

import io

import numpy as np
import pytest
from PIL import Image, ImageOps

from art import embedding, encoded, stored_images, svg
from harness import BLACK, BLUE, GREEN, RED, WHITE, bounds, near, outputs, pixels

DPI = 127  # five pixels to a millimetre
png, pdf, both_outputs = outputs(DPI)
HALVES = '<rect width="20" height="20" fill="#f00"/><rect class="b" x="20" width="20" height="20" fill="#00f"/>'


def quarters():
    return Image.fromarray(np.array([[RED, GREEN], [BLUE, BLACK]], np.uint8)).resize((64, 32), Image.NEAREST)


def noise():
    return Image.fromarray(np.random.default_rng(1).integers(0, 256, (64, 64, 3), np.uint8))


def place(shop, name, content, keys="", below="white", count=1):
    shop.write(name, content)
    shop.deck(
        f"- {{rect: card, fill: {below}}}\n- {{image: {name}, box: [5, 5, 20, 20], {keys}}}",
        f"{{a: {{count: {count}}}}}",
        "size: 30x30mm",
    )


def extent(image, color):
    return list(bounds(near(image, color, 100), DPI))


def about(*millimetres):
    return pytest.approx(list(millimetres), abs=0.45)


def colors(image, *points):
    return np.array([image[y * 5, x * 5] for x, y in points])


def shades(*expected):
    return pytest.approx(np.array(expected), abs=12)


@pytest.mark.parametrize(
    "keys, red, blue",
    [
        ("", (5, 10, 15, 20), (15, 10, 25, 20)),
        ("valign: bottom", (5, 15, 15, 25), (15, 15, 25, 25)),
        ("fit: stretch", (5, 5, 15, 25), (15, 5, 25, 25)),
        ("flip: horizontal", (15, 10, 25, 20), (5, 10, 15, 20)),
    ],
)
def test_fit(shop, keys, red, blue):
    place(shop, "a.svg", svg(HALVES), keys)
    image = png(shop)
    assert [extent(image, RED), extent(image, BLUE)] == [about(*red), about(*blue)]


@both_outputs
def test_cover_crops_to_the_box(shop, output):
    place(shop, "a.svg", svg(HALVES), "fit: cover, align: right")
    image = output(shop)
    assert extent(image, BLUE) == about(5, 5, 25, 25)
    assert not near(image, RED).any()


@both_outputs
def test_png_alpha_shows_what_is_below(shop, output):
    row = np.array([[(255, 0, 0, 255), (255, 0, 0, 128), (255, 0, 0, 0)]], np.uint8)
    place(shop, "a.png", encoded(Image.fromarray(row).resize((60, 60), Image.NEAREST), "PNG"), below="blue")
    assert colors(output(shop), (8, 15), (15, 15), (22, 15)) == shades(RED, (128, 0, 127), BLUE)


@both_outputs
def test_a_16_bit_png_keeps_its_tone(shop, output):
    data = encoded(Image.new("I;16", (8, 8), 0x40F0), "PNG")
    assert data[24] == 16
    place(shop, "a.png", data)
    assert colors(output(shop), (15, 15)) == shades((64, 64, 64))


@both_outputs
def test_a_palette_png_keeps_its_transparent_entry(shop, output):
    image = Image.new("P", (40, 40), 0)
    image.putpalette([*RED, *GREEN])
    image.paste(1, (20, 0, 40, 40))
    place(shop, "a.png", encoded(image, "PNG", transparency=1), below="blue")
    assert colors(output(shop), (10, 15), (20, 15)) == shades(RED, BLUE)


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_goes_into_the_pdf_once_and_with_the_same_pixels(shop, progressive):
    data = encoded(noise(), "JPEG", progressive=progressive)
    place(shop, "a.jpg", data, count=60)
    shop.run("build", "deck.yaml", "-o", "deck.pdf")
    assert shop.page_count("deck.pdf") > 1
    [stored] = stored_images(shop, "deck.pdf")
    assert stored.format == "JPEG" and np.array_equal(stored, Image.open(io.BytesIO(data)))


@both_outputs
def test_a_cmyk_jpeg_is_not_inverted(shop, output):
    place(shop, "a.jpg", encoded(Image.new("CMYK", (16, 16), (0, 255, 255, 0)), "JPEG"))
    # Magenta and yellow ink make a duller red than a screen's: this is SWOP's, as picture editors show it.
    assert colors(output(shop), (15, 15)) == pytest.approx(np.array([(237, 28, 36)]), abs=16)


@both_outputs
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_turns_a_jpeg_upright(shop, output, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = encoded(quarters(), "JPEG", exif=exif, quality=95, subsampling=0)
    place(shop, "a.jpg", data)
    upright = np.asarray(ImageOps.exif_transpose(Image.open(io.BytesIO(data)))).astype(int)
    image = output(shop)
    assert colors(image, (12, 12), (18, 12), (12, 18), (18, 18)) == shades(*upright[[4, 4, -4, -4], [4, -4, 4, -4]])
    painted = list(bounds(~near(image, WHITE, 100), DPI))
    assert painted == (about(5, 10, 25, 20) if orientation < 5 else about(10, 5, 20, 25))


@both_outputs
@pytest.mark.parametrize(
    "attributes",
    [
        'width="40" height="20"',
        'width="8cm" height="4cm" viewBox="0 0 40 20"',
        'width="100%" height="100%" viewBox="0 0 40 20"',
        "",
    ],
)
def test_an_svg_fits_however_it_states_its_size(shop, output, attributes):
    place(shop, "a.svg", svg(HALVES, attributes))
    image = output(shop)
    assert [extent(image, RED), extent(image, BLUE)] == [about(5, 10, 15, 20), about(15, 10, 25, 20)]


@both_outputs
def test_an_svg_with_no_size_is_measured_by_its_drawing(shop, output):
    place(shop, "a.svg", svg('<rect x="300" y="-50" width="400" height="200" fill="#f00"/>', ""))
    assert extent(output(shop), RED) == about(5, 10, 25, 20)


@both_outputs
@pytest.mark.parametrize("kind", ["svg", "png"])
def test_tint_paints_the_shape_and_keeps_its_holes(shop, output, kind):
    image = Image.new("RGBA", (40, 40))
    image.paste(RED + (255,), (0, 0, 20, 40))
    art = svg('<rect width="1" height="2" fill="#f00"/>', 'viewBox="0 0 2 2"')
    place(shop, f"a.{kind}", art if kind == "svg" else encoded(image, "PNG"), "tint: lime", below="blue")
    assert colors(output(shop), (10, 15), (20, 15)) == shades(GREEN, BLUE)


@both_outputs
def test_one_file_can_appear_plain_tinted_and_restyled(shop, output):
    shop.write("a.svg", svg(HALVES))
    shop.write("a.css", ".b { fill: #000 !important; }")
    shop.deck(
        "- column: [{image: a.svg}, {image: a.svg, tint: lime}, {image: a.svg, stylesheet: a.css}]",
        more="size: 20x30mm",
    )
    assert colors(output(shop), (15, 5), (15, 15), (15, 25), (5, 25)) == shades(BLUE, GREEN, BLACK, RED)


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_art_is_stored_once_however_many_cards_show_it(shop, kind):
    points = " ".join(map(str, np.random.default_rng(1).uniform(0, 20, 4000).round(2)))
    art = svg(f'<polygon points="{points}"/>') if kind == "svg" else encoded(noise(), "PNG")
    sizes = []
    for count in (1, 12):
        place(shop, f"a.{kind}", art, "rotate: '${deckle.index}'", count=count)
        shop.run("build", "deck.yaml", "-o", "deck.pdf")
        sizes.append((shop / "deck.pdf").stat().st_size)
    assert 10_000 < sizes[0] and sizes[1] < 1.3 * sizes[0]


STRIPES = "".join(
    f'<rect x="{10 * n}" width="10" height="20" fill="{fill}"/>'
    for n, fill in enumerate(["red", "lime", "blue", "#000"])
)


@both_outputs
@pytest.mark.parametrize(
    "keys, left, right",
    [
        ("focus: [25%, 50%]", RED, GREEN),
        ("focus: [0, 0]", RED, GREEN),
        ("focus: [50%, 0]", GREEN, BLUE),
        ("focus: [90%, 90%]", BLUE, BLACK),
        ("fit: cover, zoom: 2, focus: [62.5%, 50%]", BLUE, BLUE),
        ("fit: cover, zoom: 200%, align: left", RED, RED),
        ("zoom: 2", GREEN, BLUE),
    ],
)
def test_focus_and_zoom_choose_what_shows_and_leave_no_gap(shop, output, keys, left, right):
    place(shop, "a.svg", svg(STRIPES), keys)
    image = output(shop)
    assert colors(image, (6, 6), (24, 24)) == shades(left, right)
    assert list(bounds(~near(image, WHITE, 100), DPI)) == about(5, 5, 25, 25)


@pytest.mark.parametrize("kind", ["svg", "png"])
@pytest.mark.parametrize("extend, far", [("mirror", BLUE), ("stretch", RED)])
def test_extend_continues_art_of_trim_size_into_the_bleed(shop, kind, extend, far):
    """The art is blue, with a red border 1.5 mm wide."""
    bitmap = ImageOps.expand(Image.new("RGB", (270, 270), BLUE), 15, RED)
    vector = svg('<rect width="30" height="30" fill="blue" stroke="red" stroke-width="3"/>', 'viewBox="0 0 30 30"')
    shop.write(f"a.{kind}", vector if kind == "svg" else encoded(bitmap, "PNG"))
    shop.deck(f"- {{image: a.{kind}, fit: cover}}", more="size: 30x30mm")
    assert "[no-bleed]" in shop.fails("check", "deck.yaml", "--strict")
    trimmed = pdf(shop)
    shop.edit("front.yaml", "cover", f"cover, extend: {extend}")
    assert np.abs(pdf(shop) - trimmed)[1:-1, 1:-1].mean() < 1
    shop.run("build", "deck.yaml", "--layout", "single", "--bleed", 3, "--strict", "-o", "bleed.pdf")
    shop.run("export", "deck.yaml", "--to", "png", "--bleed", 3, "--dpi", DPI, "-o", "png")
    for image in shop.page("bleed.pdf", dpi=DPI), pixels(shop / "png/base-a-1.png"):
        assert colors(image, (1, 18), (18, 35), (35, 1), (2, 18), (18, 34)) == shades(far, far, far, RED, RED)
        assert image[:179, :179, 1].max() < 12, "no white shows, in the bleed or at a seam"


def test_extend_shows_what_cover_cropped_before_it_mirrors(shop):
    shop.write("a.svg", svg(STRIPES))
    shop.deck("- {image: a.svg, fit: cover, extend: mirror}", more="size: 30x30mm")
    shop.run("build", "deck.yaml", "--layout", "single", "--bleed", 3, "--strict")
    assert colors(shop.page("out/deck.pdf", dpi=DPI), (1, 18), (35, 18), (10, 1)) == shades(RED, BLACK, GREEN)


@both_outputs
@pytest.mark.parametrize("kind", ["svg", "png"])
@pytest.mark.parametrize("ground, ink, by", [("black", "white", "lightness"), ("white", "black", "darkness")])
def test_an_opaque_icon_is_tinted_by_lightness_and_the_warning_says_so(shop, output, kind, ground, ink, by):
    bitmap = ImageOps.expand(Image.new("RGB", (100, 100), ink), 50, ground)
    body = f'<rect width="4" height="4" fill="{ground}"/><rect x="1" y="1" width="2" height="2" fill="{ink}"/>'
    art = svg(body, 'viewBox="0 0 4 4"') if kind == "svg" else encoded(bitmap, "PNG")
    place(shop, f"a.{kind}", art, "tint: lime", below="blue")
    message = shop.run("check", "deck.yaml").stderr
    assert "[solid-tint]" in message and f"tint_by: {by}" in message
    shop.edit("front.yaml", "lime", f"lime, tint_by: {by}")
    assert "solid-tint" not in shop.run("check", "deck.yaml").stderr
    assert colors(output(shop), (15, 15), (7, 7)) == shades(GREEN, BLUE)


def flipped_bit(data):
    return data[:100] + bytes([data[100] ^ 1]) + data[101:]


@pytest.mark.parametrize(
    "label, kind", [("image/png", "PNG"), ("", "PNG"), ("IMAGE/JPEG", "JPEG"), ("image/gif", "GIF")]
)
def test_a_picture_embedded_in_an_svg_is_drawn(shop, label, kind):
    place(shop, "a.svg", embedding(label, encoded(Image.new("RGB", (90, 90), BLUE), kind)))
    assert near(shop.preview("deck.yaml", "1"), BLUE).sum() > 10_000


EMBEDS = "it embeds a bad picture: "
BAD_FILES = {
    "short-png.svg": (embedding("image/png", encoded(noise(), "PNG")[:5000]), EMBEDS + "the file is cut short"),
    "short-jpeg.svg": (embedding("image/jpeg", encoded(noise(), "JPEG")[:2000]), EMBEDS + "the file is cut short"),
    "mislabelled.svg": (embedding("img/png", encoded(noise(), "PNG")), EMBEDS + "it is image/png, but is labelled"),
    "no-picture.svg": (embedding("image/png", b"hello"), EMBEDS + "it cannot be read as 'image/png'"),
    "empty-picture.svg": (embedding("image/gif", b""), EMBEDS + "it cannot be read as 'image/gif'"),
    "wide-png.svg": (embedding("image/png", encoded(Image.new("1", (32_768, 1)), "PNG")), EMBEDS + "at 32768x1"),
    "wide-gif.svg": (embedding("image/gif", encoded(Image.new("1", (32_768, 1)), "GIF")), EMBEDS + "at 32768x1"),
    "short.png": (encoded(noise(), "PNG")[:5000], "the file is cut short"),
    "flipped.png": (flipped_bit(encoded(noise(), "PNG")), "the file is damaged: a checksum is wrong"),
    "short.jpg": (encoded(noise(), "JPEG")[:2000], "the file is cut short"),
    "header.jpg": (encoded(noise(), "JPEG")[:100], "the file is damaged or cut short"),
    "empty.png": (b"", "the file is empty"),
    "other.gif": (encoded(quarters(), "GIF"), "it is not an SVG, PNG, JPEG or WebP file"),
    "wide.png": (encoded(Image.new("1", (32_768, 1)), "PNG"), "at 32768x1 pixels it is over the limit"),
    "short.svg": (svg(HALVES)[:-20], "it is not valid SVG"),
    "blank.svg": (svg("", ""), "it has no size"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_named_with_the_layer_that_asked_for_it(shop, name):
    content, reason = BAD_FILES[name]
    place(shop, name, content)
    errors = shop.fails("build", "deck.yaml", "-o", "deck.pdf")
    assert errors.startswith(f"front.yaml:3:13: error: cannot use the image '{name}': {reason}")
    assert not (shop / "deck.pdf").exists()


def test_a_missing_file_gets_a_suggestion(shop):
    place(shop, "wolf.svg", svg(HALVES))
    shop.edit("front.yaml", "wolf", "wolff")
    errors = shop.fails("build", "deck.yaml")
    assert errors.startswith("front.yaml:3:13: error: cannot read the image 'wolff.svg': no such file")
    assert "hint: did you mean 'wolf.svg'?" in errors
