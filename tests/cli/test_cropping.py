"""A PDF holds no part of a picture that is cropped off. In these tests, that part is red."""

import base64
import io
import re

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageDraw

from art import encoded, stored_images, svg
from harness import RED, near

SIDE = 400
CARD = "size: 40x40mm"
# The picture's top 235 rows. Their edge is within a block of a JPEG.
TOP = "box: [5, 5, 30, 17.6], fit: cover, valign: top"
BELOW = (0, 235, SIDE, SIDE)
FRAME = [(0, 0, SIDE, 27), (0, 0, 27, SIDE), (372, 0, SIDE, SIDE), (0, 372, SIDE, SIDE)]


def painting(*secrets, size=(SIDE, SIDE)):
    """Greens and blues, and red in some boxes."""
    coarse = np.random.default_rng(1).integers(80, 256, (size[1] // 10, size[0] // 10, 3), np.uint8)
    coarse[..., 0] = 0
    image = Image.fromarray(coarse).resize(size, Image.BICUBIC)
    for box in secrets:
        ImageDraw.Draw(image).rectangle(box, RED)
    return image


def disc(diameter):
    """Red outside a circle."""
    inside = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(inside).ellipse([(SIDE - diameter) / 2] * 2 + [(SIDE + diameter) / 2] * 2, 255)
    return Image.composite(painting(), Image.new("RGB", inside.size, RED), inside)


def jpeg(image, **options):
    return encoded(image, "JPEG", **{"quality": 92, **options})


def holding(data, body):
    return svg(body.format(f'href="data:image/jpeg;base64,{base64.b64encode(data).decode()}"'), 'viewBox="0 0 40 40"')


def all_images(pdf):
    """Whether or not a page uses them. A JPEG is as large as its blocks, which may reach past its edge."""
    images = []
    with pikepdf.open(pdf) as file:
        for stream in file.objects:
            if not isinstance(stream, pikepdf.Stream) or "/ColorSpace" not in stream or "/Width" not in stream:
                continue
            width, height = int(stream.Width), int(stream.Height)
            if stream.Filter == "/DCTDecode":
                data = bytearray(stream.read_raw_bytes())
                at = data.index(b"\xff\xc0\x00") + 5
                data[at : at + 4] = b"".join((side + -side % 8).to_bytes(2, "big") for side in (height, width))
                images.append(Image.open(io.BytesIO(data)))
            elif isinstance(stream.ColorSpace, pikepdf.Array):
                palette = np.frombuffer(bytes(stream.ColorSpace[3]), np.uint32)
                inks = palette[np.frombuffer(stream.read_bytes(), np.uint8)]
                images.append(Image.frombytes("CMYK", (width, height), inks.tobytes()))
            else:
                mode = {"/DeviceGray": "L", "/DeviceRGB": "RGB", "/DeviceCMYK": "CMYK"}[str(stream.ColorSpace)]
                images.append(Image.frombytes(mode, (width, height), stream.read_bytes()))
    return [np.asarray(image.convert("RGB")).astype(np.int16) for image in images]


def assert_no_red(pdf):
    images = all_images(pdf)
    assert any(image.size > 10_000 and image[..., 1].std() > 10 for image in images), "the picture is there"
    assert not any(near(image, RED, 60).any() for image in images)


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return jpeg(painting(BELOW).rotate(90), exif=exif)


def translucent(image):
    image.putalpha(240)
    return encoded(image, "PNG")


WHOLE = '<image width="40" height="40" {}/>'
# The file, its layers, and the deck's settings.
CROPS = {
    "cover": (lambda: jpeg(painting(BELOW)), f"{{image: a, {TOP}}}", CARD),
    "progressive": (lambda: jpeg(painting(BELOW), progressive=True, subsampling=0), f"{{image: a, {TOP}}}", CARD),
    "PNG": (lambda: encoded(painting(BELOW), "PNG"), f"{{image: a, {TOP}}}", CARD),
    "translucent": (lambda: translucent(disc(410)), "{image: a, box: [5, 5, 30, 30], clip: ellipse}", CARD),
    "EXIF": (turned, f"{{image: a, {TOP}}}", CARD),
    "zoom": (lambda: jpeg(painting(*FRAME)), "{image: a, box: [5, 5, 30, 30], zoom: 1.18, focus: [50%, 50%]}", CARD),
    "turned": (lambda: jpeg(painting(BELOW)), f"{{image: a, {TOP}, rotate: 35}}", CARD),
    "ellipse": (lambda: jpeg(disc(406)), "{image: a, box: [5, 5, 30, 30], clip: ellipse}", CARD),
    "resampled": (lambda: encoded(disc(406), "PNG"), "{image: a, box: [5, 5, 9, 9], clip: ellipse}", CARD),
    "past the bleed": (lambda: jpeg(painting(*FRAME)), "{image: a, box: [-4, -4, 48, 48]}", CARD),
    "faded past the bleed": (lambda: jpeg(painting(*FRAME)), "{image: a, box: [-4, -4, 48, 48], opacity: 0.95}", CARD),
    "round card": (lambda: jpeg(disc(406)), "{image: a, box: card}", CARD + "\nshape: round"),
    "between two crops": (
        lambda: jpeg(painting((0, 190, SIDE, 209))),
        "{image: a, box: [5, 5, 30, $h], fit: cover, valign: $v, for: {h: [6, 10, 14], v: [top, bottom]}}",
        CARD,
    ),
    "SVG, by its layer": (
        lambda: holding(jpeg(painting((0, 363, SIDE, SIDE))), WHOLE),
        "{image: a, box: [5, 5, 30, 27], fit: cover, valign: top}",
        CARD,
    ),
    "SVG, by its viewBox": (
        lambda: holding(jpeg(painting(BELOW)), '<image y="16.6" width="40" height="40" {}/>'),
        "{image: a, box: [5, 5, 30, 30]}",
        CARD,
    ),
    "SVG, by its own clip": (
        lambda: holding(
            jpeg(disc(406)),
            f'<clipPath id="c"><circle cx="20" cy="20" r="20"/></clipPath><g clip-path="url(#c)">{WHOLE}</g>',
        ),
        "{image: a, box: [5, 5, 30, 30]}",
        CARD,
    ),
    "SVG with an effect": (
        lambda: holding(jpeg(disc(406)), f'<g style="filter: blur(0.01px)">{WHOLE}</g>'),
        "{image: a, box: [5, 5, 15, 15], clip: ellipse}",
        CARD,
    ),
}


@pytest.mark.parametrize("flags", [[], ["--lossless"], ["--color", "cmyk"]], ids=["rgb", "lossless", "cmyk"])
@pytest.mark.parametrize("kind", CROPS)
def test_what_is_cropped_off_is_not_stored(shop, kind, flags):
    make, layer, settings = CROPS[kind]
    shop.write("a", make())
    shop.deck(f"- {layer}", more=settings)
    shop.run("build", "deck.yaml", "--bleed", 0, *flags)
    assert_no_red(shop / "out/deck.pdf")


@pytest.mark.parametrize("command", ["build", "box", "export --to drivethrucards"])
def test_nor_in_the_rules_the_box_or_a_shops_file(shop, command):
    shop.write("a.jpg", jpeg(painting(BELOW)))
    shop.write("rules.md", "Rules\n")
    more = "size: 2.5x3.5in\nbox: {front: front.yaml}\nrules: {from: rules.md, size: a6, page: front.yaml}"
    shop.deck(f"- {{image: a.jpg, {TOP}}}", more=more)
    name, *flags = command.split()
    shop.run(name, "deck.yaml", *flags)
    pdfs = list((shop / "out").rglob("*.pdf"))
    assert len(pdfs) == (2 if name == "build" else 1)
    for pdf in pdfs:
        assert_no_red(pdf)


def test_the_cache_tells_two_clips_of_one_size_apart(shop):
    shop.write("a.jpg", jpeg(disc(406).resize((800, 800))))
    for clip in "false", "ellipse":
        shop.deck(f"- {{image: a.jpg, box: [2, 2, 36, 36], clip: {clip}}}", more=CARD)
        shop.run("build", "deck.yaml")
    assert_no_red(shop / "out/deck.pdf")


@pytest.mark.parametrize("clips", [("false", "ellipse"), ("ellipse", "false")])
def test_what_one_card_crops_off_is_kept_for_another_that_shows_it(shop, clips):
    data = jpeg(disc(406))
    shop.write("a.jpg", data)
    shop.deck("- {image: a.jpg, box: [5, 5, 30, 30], clip: $c}", "{a: {each: {c: [%s, %s]}}}" % clips, CARD)
    [stored] = stored_images(shop, shop.trimmed_pdf())
    assert np.array_equal(stored, Image.open(io.BytesIO(data)))


@pytest.mark.parametrize("mode, subsampling", [("RGB", 0), ("RGB", 1), ("RGB", 2), ("L", 0)])
def test_a_cropped_jpeg_keeps_its_very_pixels_away_from_the_edge(shop, mode, subsampling):
    data = jpeg(painting(size=(403, 397)).convert(mode), subsampling=subsampling, quality=80)
    shop.write("a.jpg", data)
    # Ten pixels to a millimetre, from 45, 27 to 345, 277.
    shop.deck("- {group: [{image: a.jpg, box: [-4.5, -2.7, 40.3, 39.7]}], box: [5, 5, 30, 25], clip: true}", more=CARD)
    [stored] = stored_images(shop, shop.trimmed_pdf())
    assert stored.format == "JPEG" and stored.size == (320, 264) and len(stored.fp.getvalue()) < len(data) * 0.7
    shown = np.asarray(stored, int)[11:261, 13:313]
    errors = abs(shown - np.asarray(Image.open(io.BytesIO(data)))[27:277, 45:345])
    assert errors[16:-16, 16:-16].max() == 0
    assert max(edge.mean() for edge in (errors[0], errors[-1], errors[:, 0], errors[:, -1])) < 6


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_round_crop_has_no_fringe(shop, kind):
    shop.write("a", encoded(Image.new("RGB", (SIDE, SIDE), "navy"), kind))
    shop.deck("- {rect: bleed, fill: navy}\n- {image: a, box: [5, 5, 30, 30], clip: ellipse}", more=CARD)
    assert near(shop.page(shop.trimmed_pdf(), dpi=40)[:-1, :-1], (0, 0, 128), 4).all()


def test_a_stretched_edge_shows_though_it_is_a_sliver_of_a_pixel(shop):
    shop.write("a.png", encoded(Image.new("RGB", (80, 80), RED), "PNG"))
    shop.deck("- {image: a.png, box: card, extend: stretch}", more="size: 200x200mm")
    shop.run("build", "deck.yaml", "--layout", "single", "--bleed", 3, "--marks", "none")
    assert near(shop.page("out/deck.pdf", dpi=25)[:-1, :-1], RED).all()


SHAPES = '<rect width="40" height="9" fill="blue"/><text y="{}" font-size="5" fill="red">Secret</text>'


@pytest.mark.parametrize("group", ["", 'opacity="0.5"'], ids=["plain", "faded"])
@pytest.mark.parametrize("y, keys", [(50, "box: [5, 5, 30, 30]"), (35, TOP)], ids=["off its page", "cropped off"])
def test_shapes_and_text_of_an_svg_that_do_not_show_are_not_stored(shop, group, y, keys):
    shop.write("a.svg", svg(f"<g {group}>{SHAPES.format(y)}</g>", 'viewBox="0 0 40 40"'))
    shop.deck(f"- {{image: a.svg, {keys}}}", more=CARD)
    colors = re.findall(rb"(\S+ \S+ \S+) rg", shop.tool("qpdf", "--qdf", shop.trimmed_pdf(), "-"))
    assert b"0 0 1" in colors and b"1 0 0" not in colors
