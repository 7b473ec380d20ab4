"""A folder of finished pictures as a deck's source, and WebP."""

import io

import pytest
from PIL import Image, ImageCms, ImageOps

from harness import BLUE, GREEN, RED, WHITE, near, pixels

YELLOW = (255, 255, 0)


def picture(shop, name, size=(750, 1050), color=RED, bleed=0, **options):
    """Its bleed, in pixels, is yellow."""
    (shop / name).parent.mkdir(parents=True, exist_ok=True)
    inner = Image.new("RGB", (size[0] - 2 * bleed, size[1] - 2 * bleed), color)
    ImageOps.expand(inner, bleed, YELLOW).save(shop / name, **options)


def fields(shop, deck, name):
    return [card["fields"][name] for card in shop.cards(deck)]


def test_pictures_come_in_natural_order_with_their_backs_and_without_strays(shop):
    for name in "10.png 2.JPG Ace-front.webp ace_Back.png b#1$x.png back.png 007.png 2-back.png .hidden.png".split():
        picture(shop, f"art/{name}", (75, 105))
    for name in "Thumbs.db", ".DS_Store", "._2.JPG", "desktop.ini", "notes.txt", "10.psd":
        shop.write(f"art/{name}", b"\0junk")
    shop.deck("- {image: $picture, allow: [low-resolution, no-bleed]}", "{a: {from: art}}")
    assert fields(shop, "deck.yaml", "name") == ["2", "007", "10", "Ace", "b#1$x"]
    assert fields(shop, "deck.yaml", "picture")[0] == "art/2.JPG"
    backs = ["2-back.png", "back.png", "back.png", "ace_Back.png", "back.png"]
    assert fields(shop, "deck.yaml", "back_picture") == [f"art/{name}" for name in backs]
    assert shop.run("build", "deck.yaml").stderr == ""

    picture(shop, "art/fall back.png")
    picture(shop, "art/old.gif")
    notes = shop.run("cards", "deck.yaml").stderr
    assert "so they are cards: 'fall back.png'" in notes and "these make no card: 'old.gif'" in notes
    picture(shop, "art/back.jpg")
    assert "'back.jpg' and 'back.png' are both the back of all cards" in shop.fails("cards", "deck.yaml")


def test_a_folder_outside_the_deck_tells_no_names_until_it_is_trusted(shop):
    picture(shop, "../private/a.png")
    shop.write("../private/secret.gif", b"")
    shop.deck("- {rect: bleed}", "{a: {from: ../private}}")
    error = shop.fails("cards", "deck.yaml")
    assert "deckle trust" in error and "secret" not in error and "a.png" not in error
    shop.run("trust", "deck.yaml")
    assert fields(shop, "deck.yaml", "name") == ["a"]


@pytest.mark.parametrize(
    "size, dpi, bleed, flags, taken",
    [
        ((750, 1050), 300, 0, [], "at 300 dpi for cards of 63.5x88.9 mm (poker), with no bleed"),
        ((825, 1125), 300, 37, [], "63.5x88.9 mm (poker), with 3.18 mm of bleed"),
        ((822, 1122), None, 36, [], "no resolution, for cards of 63.5x88.9 mm (poker), with 3.05 mm of bleed"),
        ((1650, 2250), 72, 75, [], "(poker), with 3.18 mm of bleed"),
        ((744, 1039), 300, 0, [], "63x88 mm (standard), with no bleed"),
        ((900, 1500), 300, 37, [], "(tarot), with 3.18 mm of bleed"),
        ((1125, 825), 300, 37, [], "88.9x63.5 mm, with 3.18 mm of bleed"),
        ((600, 600), 300, 0, [], "50.8x50.8 mm, with no bleed"),
        ((672, 936), 96, 0, [], "(poker), with no bleed"),
        ((825, 825), 300, 37, ["--size", "2.5x2.5in"], "63.5x63.5 mm, with 3.18 mm of bleed"),
        ((825, 1125), 300, 37, ["--size", "standard"], "63x88 mm (standard), with 3.15 mm of bleed"),
        ((1500, 2100), 300, 0, ["--size", "poker"], "(poker), with no bleed"),
    ],
)
def test_new_works_out_the_size_and_the_bleed(shop, size, dpi, bleed, flags, taken):
    picture(shop, "art/a.png", size, bleed=bleed, **({"dpi": (dpi, dpi)} if dpi else {}))
    assert taken in shop.run("new", "g", "--from", "art", *flags).stdout
    assert near(shop.preview("g/g.yaml", 1), RED)[2:-2, 2:-2].all()
    # Its own bleed, or else its edge, goes on outside the cut.
    shop.run("export", "g/g.yaml", "--to", "png", "--bleed", 3, "-o", "e")
    assert near(pixels(shop / "e/base-card-a-1.png"), YELLOW if bleed else RED)[:8].all()


def test_new_takes_backs_other_sizes_and_inner_folders_and_builds_without_a_word(shop):
    for name in "a.jpg", "b.webp", "c.png":
        picture(shop, f"art/{name}")
    picture(shop, "art/scan.png", (753, 1046), dpi=(300, 300))
    picture(shop, "art/it's wide $1.png", (1050, 750))
    picture(shop, "art/back.png", (825, 1125), BLUE, 37)
    picture(shop, "art/tokens/coin.jpg", (300, 300), GREEN, dpi=(300, 300))
    shop.write(
        "art/tokens/gem.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" width="1in" height="1in" viewBox="0 0 9 9">'
        '<path d="M0 0H9V9H0Z" fill="lime"/></svg>',
    )
    said = shop.run("new", "g", "--from", "art").stdout
    assert "Took 4 pictures of 750x1050 pixels" in said and "each has a back" in said and "25.4x25.4 mm" in said
    assert [card["group"] for card in shop.cards("g/g.yaml")] == ["card"] * 4 + ["card-2"] + ["tokens"] * 2
    result = shop.run("build", "g/g.yaml", "--strict")
    assert "7 cards on 3 sheets, to print on both sides" in result.stdout and result.stderr == ""
    assert near(shop.preview("g/g.yaml", 5, "--back"), BLUE)[2:-2, 2:-2].all()
    picture(shop, "art/later.png")
    assert len(shop.cards("g/g.yaml")) == 8
    assert "a white border is left" in shop.run("new", "g", "--from", "art", "--size", "square").stdout
    assert near(shop.preview("g/g.yaml", 1), WHITE)[:, 0].all()


def test_new_refuses_a_folder_that_it_cannot_use(shop):
    shop.write("art/cards.csv", "name\nAce")
    assert "has no pictures of cards" in shop.fails("new", "g", "--from", "art", status=2)
    shop.write("art/a.png", b"\x89PNG\r\n")
    assert "art/a.png: error:" in shop.fails("new", "g", "--from", "art")
    assert "finished pictures" in shop.fails("new", "g", "--from", "art", "--look", "text", status=2)
    assert not (shop / "g").exists()


def halves():
    image = Image.new("RGBA", (800, 1120), (*RED, 255))
    image.paste((*BLUE, 0), (0, 560, 800, 1120))
    return image


@pytest.mark.parametrize("lossless", [False, True])
def test_a_webp_draws_as_a_png_does_in_a_layer_an_icon_and_an_svg(shop, lossless):
    exif = Image.Exif()
    exif[0x0112] = 3
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    drawn = []
    for ending in "png", "webp":
        halves().save(shop / f"a.{ending}", lossless=lossless, icc_profile=profile, exif=exif)
        halves().save(shop / f"b.{ending}", lossless=lossless)
        inner = f'<image href="b.{ending}" width="9" height="9"/>'
        shop.write("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{inner}</svg>')
        layers = f"- {{image: a.{ending}}}\n- {{image: a.svg, box: [5, 5, 20, 20]}}\n"
        layers += "- {text: '{b}', box: [30, 5, 25, 25], size: 40pt}"
        shop.deck(layers, more=f"icons: {{b: b.{ending}}}")
        drawn.append([shop.preview("deck.yaml", 1, "--dpi", 100), shop.page(shop.trimmed_pdf())])
    for as_png, as_webp in zip(*drawn):
        assert abs(as_png - as_webp).mean() < 1
        assert near(as_webp, RED)[-50:-2, 2:-2].all() and near(as_webp, RED)[:150].mean() > 0.05


def test_a_webp_that_is_cut_short_or_moves_is_an_error(shop):
    file = io.BytesIO()
    halves().save(file, "WEBP")
    shop.write("a.webp", file.getvalue()[:-40])
    shop.deck("- {image: a.webp}")
    assert "the file is cut short" in shop.fails("check", "deck.yaml")
    halves().save(shop / "a.webp", save_all=True, append_images=[halves().rotate(180)])
    assert "it is an animation" in shop.fails("check", "deck.yaml")


@pytest.mark.parametrize("kind", ["png", "jpg", "webp"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_each_picture_is_one_image_in_the_pdf_whatever_is_cached_and_on_any_threads(shop, kind, bleed):
    noise = Image.effect_noise((75, 105), 60).resize((750, 1050), Image.BICUBIC)
    (shop / "art").mkdir()
    for number in range(7):
        Image.merge("RGB", [noise, noise.rotate(number), noise.rotate(180)]).save(shop / f"art/{number}.{kind}")
    shop.run("new", "g", "--from", "art")
    written = set()
    for env in {}, {}, {"DECKLE_THREADS": "1", "XDG_CACHE_HOME": str(shop / "other")}:
        shop.run("build", "g", "--bleed", bleed, "-o", "a.pdf", env=env)
        written.add((shop / "a.pdf").read_bytes())
    assert len(written) == 1
    images = [line.split() for line in shop.tool("pdfimages", "-list", "a.pdf").decode().splitlines()[2:]]
    # Into a bleed, each side and corner is drawn out from a thin strip.
    whole = [image for image in images if min(int(image[3]), int(image[4])) > 16]
    assert len({image[10] for image in whole}) == 7 and len(images) - len(whole) == (7 * 8 if bleed else 0)
    assert {(image[3], image[4], image[8]) for image in whole} == {("750", "1050", "jpeg")}


@pytest.mark.parametrize("options", [{}, {"progressive": True}])
def test_a_whole_jpeg_loses_all_but_its_picture(shop, options):
    file = io.BytesIO()
    Image.effect_noise((750, 1050), 60).convert("RGB").save(file, "JPEG", **options)
    notes = b"\xff\xfe\x00\x08SECRET\xff\xed\x00\x08SECRET"
    shop.write("a.jpg", file.getvalue()[:2] + notes + file.getvalue()[2:-2] + notes + b"\xff\xd9SECRET\xff\xd9")
    shop.deck("- {image: a.jpg, allow: no-bleed}")
    shop.tool("pdfimages", "-j", shop.trimmed_pdf(), "found")
    assert b"SECRET" not in (shop / "deck.pdf").read_bytes()
    assert (pixels(shop / "found-000.jpg") == pixels(shop / "a.jpg")).all()
