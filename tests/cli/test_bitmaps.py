"""Photos and paintings as designers bring them: their colours, their metadata, their size in a PDF, and the cache."""

import io
import os
import struct

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageDraw, ImageFilter, PngImagePlugin

from art import encoded, stored_images
from harness import ROOT, pixels

# From linear light to XYZ under D50, as ICC profiles have them: a column for each of red, green and blue.
SRGB = [[0.4361, 0.3851, 0.1431], [0.2225, 0.7169, 0.0606], [0.0139, 0.0971, 0.7141]]
DISPLAY_P3 = [[0.5151, 0.2920, 0.1571], [0.2412, 0.6922, 0.0666], [-0.0011, 0.0419, 0.7841]]
ADOBE_RGB = [[0.6097, 0.2053, 0.1492], [0.3111, 0.6257, 0.0632], [0.0195, 0.0609, 0.7446]]
RUST = (180, 90, 50)


def icc_profile(gamma, primaries=None):
    """Without primaries, a profile for gray."""

    def xyz(values):
        return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(value * 65536) for value in values))

    curve = b"curv\0\0\0\0" + struct.pack(">IHH", 1, round(gamma * 256), 0)
    tags = {b"wtpt": xyz([0.9642, 1, 0.8249])} | ({} if primaries else {b"kTRC": curve})
    for channel, column in zip((b"r", b"g", b"b"), zip(*primaries or [])):
        tags |= {channel + b"XYZ": xyz(column), channel + b"TRC": curve}
    table, data = struct.pack(">I", len(tags)), b""
    for name, content in tags.items():
        table += name + struct.pack(">II", 132 + 12 * len(tags) + len(data), len(content))
        data += content
    kind = b"\2\x10\0\0mntr" + (b"RGB " if primaries else b"GRAY") + b"XYZ "
    header = struct.pack(">II", 128 + len(table) + len(data), 0) + kind + bytes(12) + b"acsp"
    return (header.ljust(68, b"\0") + xyz([0.9642, 1, 0.8249])[8:]).ljust(128, b"\0") + table + data


def in_srgb(color, gamma, primaries=SRGB):
    linear = np.clip(np.linalg.solve(SRGB, np.array(primaries) @ (np.array(color) / 255) ** gamma), 0, 1)
    return 255 * np.where(linear < 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)


def png_chunks(**chunks):
    info = PngImagePlugin.PngInfo()
    for name, numbers in chunks.items():
        info.add(name.encode(), b"".join(struct.pack(">I", round(number * 100_000)) for number in numbers) or b"\0")
    return info


def adobe_exif():
    """Cameras mark Adobe RGB by the index R03, in a directory two levels down."""
    directories = [(0x8769, 4, 1, struct.pack(">I", 26)), (0xA005, 4, 1, struct.pack(">I", 44)), (1, 2, 4, b"R03\0")]
    return b"Exif\0\0MM\0*\0\0\0\x08" + b"".join(struct.pack(">HHHI4sI", 1, *entry, 0) for entry in directories)


def flat(kind, mode="RGB", color=RUST, **options):
    return encoded(Image.new(mode, (300, 300), color), kind, quality=98, **options)


def painting(size, seed=1):
    """Smooth noise, with fine dark lines over it."""
    coarse = np.random.default_rng(seed).integers(0, 256, (size[1] // 30, size[0] // 30, 3), np.uint8)
    image = Image.fromarray(coarse).resize(size, Image.BICUBIC)
    for x in range(0, size[0], 90):
        ImageDraw.Draw(image).line((x, 0, x + 200, size[1]), "black", 6)
    return image


def show(shop, name, content, keys="", count=1):
    """On a card of one inch each way, which it covers."""
    shop.write(name, content)
    layer = f"- {{image: {name}, fit: cover, allow: no-bleed, {keys}}}"
    shop.deck(layer, f"{{a: {{count: {count}}}}}", "size: 1x1in")


def built(shop, *flags):
    shop.run("build", "deck.yaml", "--layout", "single", "--bleed", 0, "-o", "deck.pdf", *flags)
    return stored_images(shop, "deck.pdf")


def centres(shop):
    built(shop, "--strict")
    return np.array([shop.page("deck.pdf")[50, 50], shop.preview("deck.yaml", 1, "--dpi", 100)[50, 50]])


P3_POINTS = [0.3127, 0.329, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06]
COLOURED = {
    "Display P3 JPEG": (flat("JPEG", icc_profile=icc_profile(2.2, DISPLAY_P3)), in_srgb(RUST, 2.2, DISPLAY_P3)),
    "Adobe RGB PNG": (flat("PNG", icc_profile=icc_profile(2.2, ADOBE_RGB)), in_srgb(RUST, 2.2, ADOBE_RGB)),
    "Adobe RGB from a camera": (flat("JPEG", exif=adobe_exif()), in_srgb(RUST, 2.2, ADOBE_RGB)),
    "translucent P3": (
        flat("PNG", "RGBA", (*RUST, 204), icc_profile=icc_profile(2.2, DISPLAY_P3)),
        0.8 * in_srgb(RUST, 2.2, DISPLAY_P3) + 51,
    ),
    "linear PNG": (flat("PNG", pnginfo=png_chunks(gAMA=[1])), in_srgb(RUST, 1)),
    "chromaticities": (flat("PNG", pnginfo=png_chunks(gAMA=[1 / 2.2], cHRM=P3_POINTS)), in_srgb(RUST, 2.2, DISPLAY_P3)),
    "sRGB beats gamma": (flat("PNG", pnginfo=png_chunks(gAMA=[1], sRGB=[])), RUST),
    "gamma 2.2 is sRGB": (flat("PNG", color=(20, 9, 200), pnginfo=png_chunks(gAMA=[0.45455])), (20, 9, 200)),
    "gray with a profile": (flat("JPEG", "L", 100, icc_profile=icc_profile(1.8)), in_srgb([100] * 3, 1.8)),
    "gray with a gamma": (flat("PNG", "L", 100, pnginfo=png_chunks(gAMA=[1])), in_srgb([100] * 3, 1)),
}


@pytest.mark.parametrize("name", COLOURED)
def test_colours_are_converted_to_srgb(shop, name):
    content, expected = COLOURED[name]
    show(shop, "a.img", content)
    assert centres(shop) == pytest.approx(np.array([expected] * 2), abs=2.5)


@pytest.mark.parametrize("embedded", [True, False])
def test_cmyk_goes_through_its_profile_or_the_built_in_one(shop, embedded):
    profile = ROOT / "generator/picture/bitmap/press.icc"
    inks = Image.new("CMYK", (300, 300), (230, 40, 20, 30))
    show(shop, "a.jpg", encoded(inks, "JPEG", quality=98, icc_profile=profile.read_bytes() if embedded else None))
    expected = ImageCms.profileToProfile(inks, str(profile), ImageCms.createProfile("sRGB"), 1, "RGB", flags=0x2000)
    assert centres(shop) == pytest.approx(np.array([expected.getpixel((0, 0))] * 2), abs=3)
    assert np.abs(centres(shop) - inks.convert("RGB").getpixel((0, 0))).max() > 20, "it is no mere subtraction"


@pytest.mark.parametrize("profile", [b"not a profile", icc_profile(2.2)], ids=["damaged", "for gray"])
def test_a_profile_that_cannot_be_used_is_a_warning(shop, profile):
    show(shop, "a.jpg", flat("JPEG", icc_profile=profile))
    assert "colour profile that cannot be used" in shop.run("check", "deck.yaml").stderr
    assert shop.preview("deck.yaml", 1)[50, 50] == pytest.approx(RUST, abs=2)


def test_our_pngs_say_that_they_are_srgb(shop):
    show(shop, "a.png", flat("PNG"))
    shop.preview("deck.yaml", 1)
    assert Image.open(shop / "preview.png").info["srgb"] == 0


def test_padding_between_segments_is_accepted_and_corrupt_data_is_a_warning(shop):
    data = encoded(painting((300, 300)), "JPEG")
    show(shop, "a.jpg", data.replace(b"\xff\xdb", b"\0\0\0\xff\xdb", 1))
    [image] = built(shop, "--strict")
    assert np.array_equal(image, Image.open(io.BytesIO(data)))
    show(shop, "a.jpg", data[:5000] + data[-3000:])
    assert "has corrupt data" in shop.run("check", "deck.yaml").stderr


@pytest.mark.parametrize("side", [300, 1200], ids=["kept", "resampled"])
@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_no_metadata_reaches_the_pdf(shop, kind, side):
    exif = Image.Exif()
    exif[0x010F], exif[0x8825] = "SECRET camera", {1: "N", 27: b"SECRET place"}
    data = encoded(painting((side, side)), kind, exif=exif)
    if kind == "JPEG":
        comment, xmp = (marker + struct.pack(">H", 13) + b"SECRET note" for marker in (b"\xff\xfe", b"\xff\xe1"))
        data = data[:2] + xmp + data[2:-2] + comment + data[-2:] + b"SECRET second picture"
    assert b"SECRET place" in data
    show(shop, "a.img", data)
    assert len(built(shop)) == 1
    assert b"SECRET" not in shop.tool("qpdf", "--qdf", "deck.pdf", "-")


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("flags, side", [([], 600), (["--max-dpi", 300], 300), (["--max-dpi", "none"], 1500)])
def test_a_fine_bitmap_is_cropped_and_resampled(shop, kind, flags, side):
    show(shop, "a.img", encoded(painting((7500, 1500)), kind, compress_level=0))
    [image] = built(shop, *flags)
    assert image.format == "JPEG" and image.height == side and side <= image.width <= 1.02 * side


def test_the_deck_can_set_both_and_a_flag_wins(shop):
    show(shop, "a.png", encoded(painting((900, 900)), "PNG"))
    shop.edit("deck.yaml", "size:", "print: {max_dpi: 450, lossless: true}\nsize:")
    assert [(image.size, image.format) for image in built(shop)] == [((450, 450), None)]
    [whole] = built(shop, "--max-dpi", "none")
    assert np.array_equal(whole, painting((900, 900)))
    assert "'--max-dpi' must be a number, or none" in shop.fails("build", "deck.yaml", "--max-dpi", "all", status=2)


def test_flat_art_and_coarse_art_lose_nothing(shop):
    poster = Image.new("RGB", (1800, 1800), "ivory")
    for n in range(90):
        ImageDraw.Draw(poster).ellipse((19 * n, 200, 19 * n + 90, 1600), (2 * n, 90, 250 - n))
    for art in poster.reduce(3), painting((150, 150)):
        show(shop, "a.png", encoded(art, "PNG"))
        [image] = built(shop)
        assert image.format is None and np.array_equal(image, art)
    show(shop, "a.png", encoded(painting((600, 600)), "PNG"))
    assert [image.format for image in built(shop) + built(shop, "--lossless")] == ["JPEG", None]


def distance(a, b):
    return np.abs(np.asarray(a, float) - np.asarray(b, float)).mean()


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_resampling_agrees_with_lanczos_and_jpeg_loses_about_a_hundredth(shop, kind):
    data = encoded(painting((1500, 1500)), kind, quality=95, compress_level=1)
    show(shop, "a.img", data)
    [exact], [lossy] = built(shop, "--lossless"), built(shop)
    assert distance(exact, Image.open(io.BytesIO(data)).resize((600, 600), Image.LANCZOS)) < 1.5
    assert distance(exact.reduce(2), lossy.reduce(2)) < 255 / 100


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("keys", ["", "zoom: 1.3, focus: [20%, 90%]", "rotate: 30, flip: horizontal"])
def test_a_resampled_painting_lies_where_the_original_does(shop, kind, keys):
    """It is nearer to the original than that is to itself, moved by one dot of 300 dpi."""
    show(shop, "a.img", encoded(painting((2000, 1500)), kind, quality=95, compress_level=1), keys)
    seen = []
    for flags in [], ["--max-dpi", "none", "--lossless"]:
        built(shop, *flags)
        seen.append(Image.fromarray(shop.page("deck.pdf", dpi=1800).astype(np.uint8)).reduce(6))
    seen.append(Image.fromarray(shop.preview("deck.yaml", 1).astype(np.uint8)))
    resampled, original, png = (np.asarray(image.filter(ImageFilter.BoxBlur(1)))[3:297, 3:297] for image in seen)
    one_dot = distance(original[1:], original[:-1])
    assert distance(resampled, original) < one_dot / 2 and distance(png, original) < one_dot / 2


def test_a_painting_with_alpha_keeps_its_edge_and_gets_no_dark_fringe(shop):
    art = Image.blend(painting((1200, 1200)), Image.new("RGB", (1200, 1200), "white"), 0.8)
    mask = Image.new("L", art.size)
    ImageDraw.Draw(mask).ellipse((200, 200, 1000, 1000), 255)
    show(shop, "a.png", encoded(Image.composite(art.convert("RGBA"), Image.new("RGBA", art.size), mask), "PNG"))
    assert [image.format for image in built(shop)] == ["JPEG"]
    page = shop.page("deck.pdf", dpi=900)
    radius = np.hypot(*np.ogrid[-450 : len(page) - 450, -450 : page.shape[1] - 450])
    assert page[abs(radius - 300) < 2].mean() > page[radius < 290].mean()
    assert (page[radius > 305] == 255).all()


def test_each_cell_of_a_sheet_of_art_is_stored_by_itself(shop):
    shop.write("a.png", encoded(painting((2400, 600)), "PNG"))
    shop.deck("- {image: a.png, focus: [$x, 0]}", "{a: {each: {x: [0, 1]}, copies: 2}}", "size: 1x1in")
    assert [image.width < 620 for image in built(shop)] == [True, True]


def test_the_cache_never_changes_the_output(shop, own_cache):
    def pdf(**options):
        shop.run("build", "deck.yaml", **options)
        return (shop / "out/deck.pdf").read_bytes()

    show(shop, "a.png", encoded(painting((900, 900)), "PNG"))
    first = pdf()
    files = sorted(own_cache.iterdir())
    inodes = [file.stat().st_ino for file in files]
    assert len(files) == 2 and pdf() == first
    assert [file.stat().st_ino for file in files] == inodes, "what was found is not made again"
    contents = [file.read_bytes() for file in files]
    for damage in (lambda data: data[:50], lambda data: b"", lambda data: data[:99] + b"damage" + data[105:]):
        for file, content in zip(files, contents):
            file.write_bytes(damage(content))
        assert pdf() == first
    for file, content in zip(files, reversed(contents)):
        file.write_bytes(content)
    assert pdf() == first
    assert pdf(env={"XDG_CACHE_HOME": str(shop / "deck.yaml")}) == first

    stamp = (shop / "a.png").stat()
    shop.write("a.png", encoded(painting((900, 900), 2), "PNG"))
    os.utime(shop / "a.png", ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    assert first != pdf() == pdf(env={"XDG_CACHE_HOME": str(shop / "other")})


def test_the_cache_drops_its_oldest_files_to_stay_within_a_gigabyte(shop, own_cache):
    own_cache.mkdir()
    for age in (1, 2):
        with (own_cache / str(age)).open("wb") as sparse:
            sparse.truncate(600 * 2**20)
        os.utime(sparse.name, (1e9 - age, 1e9 - age))
    show(shop, "a.png", encoded(painting((900, 900)), "PNG"))
    built(shop)
    assert (own_cache / "1").exists() and not (own_cache / "2").exists()


def test_bitmaps_that_are_not_kept_in_memory_are_read_again(shop):
    for n in range(1, 5):
        shop.write(f"{n}.png", encoded(Image.new("RGB", (2000, 2000), (50 * n, 0, 0)), "PNG", compress_level=0))
    shop.deck("- {image: $n.png, box: bleed}", "{a: {each: {n: 1..4}}}", "size: 1x1in")
    assert [image.getpixel((9, 9)) for image in built(shop)] == [(50 * n, 0, 0) for n in range(1, 5)]
    shop.run("export", "deck.yaml", "--to", "png", "-o", "png")
    assert tuple(pixels(shop / "png/base-a-4-1.png")[9, 9]) == (200, 0, 0)


def test_a_page_is_painted_to_its_very_edge(shop):
    """Cairo 1.16 clips a page to whole points."""
    shop.deck("- {rect: bleed, fill: black}", more="size: 40.2x24.3mm")
    assert shop.page(shop.trimmed_pdf(), dpi=600)[:-1, :-1].max() == 0
