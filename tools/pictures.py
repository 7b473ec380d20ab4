"""Draws the pictures in docs/images from the program's real output.

Run it with `./dev pictures [NAME...]`. A name is a picture, such as marks or gallery/token, the folder gallery, or
studio. The variable DECKLE names a program other than build/deckle.
"""

import functools
import io
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import yaml
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "cli"))

import recipes  # noqa: E402
from browser import chromium, serving  # noqa: E402

ROOT = Path(__file__).resolve().parents[1]
DECKLE = Path(os.environ.get("DECKLE", ROOT / "build" / "deckle"))
IMAGES = ROOT / "docs" / "images"
WIDTH = 1400
MOST_BYTES = 300_000
FIGURE_WIDTH = 1000
FIGURE_BYTES = 150_000
RECIPE_SIZE = (900, 480)
RECIPE_BYTES = 120_000
TABLE = "#24595a"


def run(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def bundled(game: str) -> Path:
    return ROOT / "decks" / f"{game}.yaml"


def deckle(command: str, game: str, *arguments: str) -> str:
    """Runs a command on a bundled game, with all its sets."""
    return run(DECKLE, command, bundled(game), "--sets", "all", *arguments)


def card_ids(game: str) -> list[str]:
    return [card["id"] for card in json.loads(deckle("cards", game, "--json"))["cards"]]


def face(game: str, card_id: str, dpi: int, *options: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "face.png"
        deckle("preview", game, card_id, "--dpi", str(dpi), *options, "-o", str(path))
        return Image.open(path).convert("RGBA")


def rounded(card: Image.Image) -> Image.Image:
    """The card with its corners cut, and an edge that sets it off from those beneath."""
    outline, radius = (0, 0, card.width - 1, card.height - 1), card.width // 16
    mask = Image.new("L", card.size)
    ImageDraw.Draw(mask).rounded_rectangle(outline, radius, fill=255)
    ImageDraw.Draw(card).rounded_rectangle(outline, radius, outline="#43281c", width=card.width // 200)
    card.putalpha(mask)
    return card


def meadowmight() -> Image.Image:
    """A board of randomly turned tiles."""
    columns, rows, side = 7, 4, 400
    chance = random.Random(52)  # This seed keeps the players in separate meadows.
    board = Image.new("RGBA", (columns * side, rows * side))
    for place, card_id in enumerate(chance.sample(card_ids("meadowmight"), columns * rows)):
        tile = face("meadowmight", card_id, 254).resize((side, side), Image.Resampling.LANCZOS)
        ImageDraw.Draw(tile).rectangle((0, 0, side - 1, side - 1), outline="#7fa548", width=1)
        board.paste(tile.rotate(90 * chance.randrange(4)), (place % columns * side, place // columns * side))
    return board


def pyrrameds() -> Image.Image:
    """A fan with every type of card."""
    hand = [
        "base/medicine/red-1",
        "base/patient/4",
        "operations/special/peek-1",
        "base/patient/15",
        "intensive-care/medicine/purple-1",
    ]
    table = Image.new("RGBA", (2800, 1080), TABLE)
    for place, card_id in enumerate(hand):
        off = place - (len(hand) - 1) / 2
        card = rounded(face("pyrrameds", card_id, 230)).rotate(-5 * off, Image.Resampling.BICUBIC, expand=True)
        x, y = table.width / 2 + 505 * off, 480 + 24 * off * off
        table.alpha_composite(card, (round(x - card.width / 2), round(y - card.height / 2)))
    return table


def skirmish() -> Image.Image:
    """Upright cards of both factions, and two spells turned as they are played."""
    table = Image.new("RGBA", (2800, 1040), TABLE)
    for place, card_id in enumerate(["unit/Pyre-Wolf-1", "unit/Shellback-1", "equipment/Crown-of-Coals-1"]):
        card = rounded(face("skirmish", f"base/{card_id}", 250))
        table.alpha_composite(card, (60 + 665 * place, (table.height - card.height) // 2))
    for place, card_id in enumerate(["Falling-Star-1", "Rogue-Wave-1"]):
        card = rounded(face("skirmish", f"base/spell/{card_id}", 192)).rotate(-90, expand=True)
        table.alpha_composite(card, (2065, 28 + 504 * place))
    return table


def sheepslide() -> Image.Image:
    """Three puzzles, the back of the last, and counters."""
    table = Image.new("RGBA", (2800, 1130), TABLE)
    shown = [["Muddy-Boots"], ["Woolly-Jumpers"], ["Rambling"], ["Rambling", "--back"]]
    for place, (name, *options) in enumerate(shown):
        card = rounded(face("sheepslide", f"base/puzzle/{name}-1", 184, *options))
        table.alpha_composite(card, (52 + 684 * place, 45))
    for place, name in enumerate(["White", "White", "White", "Black"]):
        counter = face("sheepslide", f"base/counter/{name}-1", 184)
        mask = Image.new("L", counter.size)
        ImageDraw.Draw(mask).ellipse((0, 0, counter.width - 1, counter.height - 1), fill=255)
        table.paste(counter, (1158 + 130 * place, 1000), mask)
    return table


def pages(numbers: list[int], *arguments: str | Path, dpi: int = 150, suffix: str = "") -> list[Image.Image]:
    """Some pages of the PDF that the program writes for these arguments, or of the one with `suffix` beside it."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run(DECKLE, *arguments, "-o", folder / "sheets.pdf")
        images = []
        for number in map(str, numbers):
            run(
                "pdftoppm",
                "-r",
                str(dpi),
                "-f",
                number,
                "-l",
                number,
                "-singlefile",
                folder / f"sheets{suffix}.pdf",
                folder / "page",
            )
            images.append(Image.open(folder / "page.ppm").convert("RGB"))
        return images


def side_by_side(images: list[Image.Image], captions: list[str]) -> Image.Image:
    """Images on a table, each above its caption."""
    gap = sum(image.width for image in images) // 36
    height = max(image.height for image in images)
    table = Image.new("RGB", (sum(image.width + gap for image in images) + gap, height + 3 * gap), TABLE)
    font = ImageFont.truetype(run("fc-match", "--format=%{file}", "Lato"), gap * 3 // 4)
    left = gap
    for image, caption in zip(images, captions, strict=True):
        table.paste(image, (left, gap + (height - image.height) // 2))
        ImageDraw.Draw(table).text((left + image.width / 2, height + 2 * gap), caption, "white", font, anchor="mm")
        left += image.width + gap
    return table


def sheets() -> Image.Image:
    """What `./dev decks` writes."""
    images = pages([3], "build", bundled("meadowmight")) + pages([3], "build", bundled("pyrrameds"))
    images += pages([1], "build", bundled("pyrrameds"), suffix="-rules")
    return side_by_side(images, ["meadowmight.pdf", "pyrrameds.pdf", "pyrrameds-rules.pdf"])


def rulebook() -> Image.Image:
    return side_by_side(pages([1, 2], "build", bundled("sheepslide"), suffix="-rules"), ["page 1", "page 2"])


def release() -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        run(DECKLE, "release", "pyrrameds", "-o", f"{folder}/release.zip")
        shutil.unpack_archive(f"{folder}/release.zip", folder)
        run("pdftoppm", "-png", "-r", "120", "-singlefile", f"{folder}/0-read-me-first.pdf", f"{folder}/page")
        page, picture = (Image.open(f"{folder}/{name}.png").convert("RGB") for name in ("page", "pyrrameds"))
    return side_by_side([page, ImageOps.contain(picture, page.size)], ["0-read-me-first.pdf", "pyrrameds.png"])


def changes() -> Image.Image:
    """The top of a change sheet."""
    with tempfile.TemporaryDirectory() as name:
        run(DECKLE, "new", name, "--like", "skirmish")
        deck = Path(name) / "decks" / "skirmish.yaml"
        written = deck.read_text()
        deck.write_text(f'version: "0.1"\n{written}')
        run(DECKLE, "lock", deck)
        edits = "{Ember-Knight-1: {name: Ash Knight}, Ashwood-Archer-1: {attack_bonus: +1}}"
        deck.write_text(f'version: "0.2"\nedits: {edits}\n{written}')
        [page] = pages([1], "diff", deck, "--sheet")
        return page.crop((0, 0, page.width, page.height * 43 // 100))


def layout_fronts() -> Image.Image:
    images = [pages([3], "build", bundled("pyrrameds"), "--bleed", bleed)[0] for bleed in ("0", "3")]
    return side_by_side(images, ["shared cuts", "--bleed 3"])


def layout_duplex() -> Image.Image:
    """A part-filled sheet, which shows where each back goes."""
    five = ("build", bundled("pyrrameds"), "--layout", "duplex", "--only", "base/medicine/red-*")
    images = pages([1, 2], *five) + pages([2], *five, "--flip", "short")
    return side_by_side(images, ["page 1", "page 2, --flip long", "page 2, --flip short"])


def layout_fold() -> Image.Image:
    images = [pages([6], "build", bundled(game), "--layout", "fold")[0] for game in ("pyrrameds", "meadowmight")]
    return side_by_side(images, ["poker cards", "square tiles"])


def layout_single() -> Image.Image:
    images = pages([1, 2, 47, 48], "build", bundled("pyrrameds"), "--layout", "single")
    return side_by_side(images, ["page 1", "page 2", "page 47", "page 48"])


def marks() -> Image.Image:
    """The top left corner of a small sheet in each style."""
    styles = ["crop", "cross", "lines", "none"]
    images = [
        pages([1], "build", bundled("meadowmight"), "--paper", "122x122mm", "--bleed", "2", "--marks", style, dpi=254)[
            0
        ].crop((20, 20, 740, 740))
        for style in styles
    ]
    return side_by_side(images, styles)


def shapes() -> Image.Image:
    kinds: dict[str, dict[str, object]] = {"shape: round": {"size": "26x26mm", "shape": "round"}}
    for hexes in "strips", "honeycomb", "grid":
        kinds[f"hexes: {hexes}"] = {"size": "30x25.98mm", "shape": "hex", "print": {"hexes": hexes}}
    layers = [
        {"rect": "bleed", "fill": "#f5c96b"},
        {"text": "${deckle.index}", "size": "32pt", "font": "Lato Bold", "align": "center", "valign": "middle"},
    ]
    images = []
    with tempfile.TemporaryDirectory() as name:
        deck = Path(name) / "tokens.yaml"
        # JSON is YAML too.
        deck.with_name("token.yaml").write_text(json.dumps({"layers": layers}))
        for keys in kinds.values():
            deck.write_text(json.dumps({"front": "token.yaml", "groups": {"token": {"count": 30}}} | keys))
            images += pages([1], "build", deck, "--paper", "120x128mm", "--marks", "lines", dpi=254)
    return side_by_side(images, list(kinds))


def calibration() -> Image.Image:
    """The middle of the sheet against the light, from a printer whose backs land 2 mm left and 1 mm low."""
    front, back = pages([1, 2], "calibrate", dpi=254)
    seen = ImageOps.mirror(front).point(lambda level: 140 + level * 115 // 255)
    back = ImageChops.multiply(ImageChops.offset(back, -20, 10), seen)
    return side_by_side([back.crop((450, 1130, 1750, 1800))], ["X reads 2, and Y reads -1"])


def tutorial_table() -> str:
    """The tutorial's first, with tabs between its cells."""
    table = "|" + (ROOT / "docs" / "tutorial.md").read_text().split("\n\n|")[1].split("\n\n")[0]
    lines = [line for line in table.replace("`", "").splitlines() if "---" not in line]
    return "\n".join("\t".join(cell.strip() for cell in line.split("|")[1:-1]) for line in lines)


def tutorial() -> Image.Image:
    with tempfile.TemporaryDirectory() as name:
        sheet, folder = Path(name) / "cards.tsv", Path(name) / "potions"
        sheet.write_text(tutorial_table())
        run(DECKLE, "new", folder, "--from", sheet)
        return side_by_side(pages([1, 2], "build", folder / "potions.yaml"), ["page 1", "page 2"])


def generating() -> Image.Image:
    """Some of the cards of the second tutorial, before its tweak."""
    page = (ROOT / "docs" / "generating.md").read_text()
    faces = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in re.findall(r"Save this as `(\S+)`.*?```yaml\n(.*?)```", page, re.DOTALL):
            (folder / file).write_text(text)
        for card in ("Ring-2", "Brooch-1", "Brooch-6", "Crown-3"):
            run(DECKLE, "preview", folder / "jewels.yaml", f"base/order/{card}", "-o", folder / "face.png")
            faces.append(cut_out(Image.open(folder / "face.png").convert("RGB"), "rect"))
    return in_a_row(faces)


def in_a_row(faces: list[Image.Image]) -> Image.Image:
    gap = faces[0].height // 20
    table = Image.new("RGBA", (sum(face.width + gap for face in faces) + gap, faces[0].height + 2 * gap), TABLE)
    for place, face in enumerate(faces):
        table.alpha_composite(face, (gap + sum(earlier.width + gap for earlier in faces[:place]), gap))
    return table


def cut_out(face: Image.Image, shape: str) -> Image.Image:
    width, height = face.size
    mask = Image.new("L", face.size)
    draw = ImageDraw.Draw(mask)
    if shape == "round":
        draw.ellipse((0, 0, width, height), 255)
    elif shape == "hex":
        corners = [(0, 2), (1, 0), (3, 0), (4, 2), (3, 4), (1, 4)]
        draw.polygon([(x * width / 4, y * height / 4) for x, y in corners], 255)
    else:
        draw.rounded_rectangle((0, 0, width, height), 40, 255)
    face.putalpha(mask)
    return face


def recipe(name: str) -> Image.Image:
    """The cards of one of the gallery's recipes, cut from its PDF."""
    shape = yaml.safe_load(recipes.files(name)["deck.yaml"].split("groups:")[0]).get("shape", "rect")
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        deck, pdf = recipes.write(name, folder), folder / "cards.pdf"
        run(DECKLE, "build", deck, "--strict", "--layout", "single", "--bleed", "0", "--marks", "none", "-o", pdf)
        run("pdftoppm", "-r", "400", pdf, folder / "page")
        # The last row and column of pixels are only partly on the page.
        faces = [cut_out(ImageOps.crop(Image.open(page), 1), shape) for page in sorted(folder.glob("page-*"))]
    return in_a_row(faces)


def tile_game(name: str) -> Image.Image:
    """The first sheet of that recipe, and what is printed of its rules."""
    with tempfile.TemporaryDirectory() as temporary:
        deck = recipes.write(name, Path(temporary))
        [sheet] = pages([1], "build", deck, "--strict")
        [rules] = pages([1], "build", deck, dpi=400, suffix="-rules")
    rules = ImageOps.expand(rules.crop(ImageOps.invert(rules).getbbox()), 120, "white")
    rules = ImageOps.contain(rules, (2 * sheet.height, sheet.height), Image.Resampling.LANCZOS)
    return in_a_row([sheet.convert("RGBA"), rules.convert("RGBA")])


def whole_game() -> Image.Image:
    """The sheets of that recipe, and its box."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        deck = recipes.write("whole-game", folder)
        for name, command in ("a", ["build"]), ("b", ["box", "--only", "base/card/*"]):
            run(DECKLE, *command, deck, "--strict", "-o", folder / "sheets.pdf")
            run("pdftoppm", "-r", "100", folder / "sheets.pdf", folder / f"page-{name}")
        pages = [Image.open(page).convert("RGB") for page in sorted(folder.glob("page-*"))]
    gap, columns = 40, 5
    width, height = pages[0].width + gap, pages[0].height + gap
    table = Image.new("RGBA", (columns * width + gap, -(-len(pages) // columns) * height + gap), TABLE)
    for place, page in enumerate(pages):
        table.paste(page, (gap + place % columns * width, gap + place // columns * height))
    return table


def boxes() -> Image.Image:
    nets = []
    with tempfile.TemporaryDirectory() as name:
        for game in ("meadowmight", "pyrrameds", "skirmish", "sheepslide"):
            deckle("box", game, "--paper", "297x210mm", "-o", f"{name}/box.pdf")
            run("pdftoppm", "-r", "120", "-singlefile", f"{name}/box.pdf", f"{name}/box")
            # Without the footer.
            page = ImageOps.crop(Image.open(f"{name}/box.ppm"), 45)
            nets.append(page.crop(ImageOps.invert(page).getbbox()))
    width, height = (max(net.size[axis] for net in nets) + 40 for axis in (0, 1))
    table = Image.new("RGB", (2 * width, 2 * height), "white")
    for place, net in enumerate(nets):
        table.paste(
            net, (place % 2 * width + (width - net.width) // 2, place // 2 * height + (height - net.height) // 2)
        )
    return table


def screenshot(game: str, tweak: tuple[str, str], place: str) -> Image.Image:
    """The browser page for a locked game, after a tweak to its deck file."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for part in ("decks", "templates", "art"):
            shutil.copytree(ROOT / part, folder / part)
        deck = folder / "decks" / f"{game}.yaml"
        run(DECKLE, "lock", deck)
        deck.write_text(deck.read_text().replace(*tweak))
        with serving(DECKLE, folder, f"decks/{game}.yaml", "--port", "0", "--edit") as server, chromium() as driver:
            driver.get(server.url + place)
            time.sleep(3)
            return Image.open(io.BytesIO(driver.get_screenshot_as_png()))


def serve() -> Image.Image:
    return screenshot("pyrrameds", ("patients: 18", "patients: 19"), "#group=patient&q=needs:red")


@functools.cache
def studio_tour() -> dict[str, Image.Image]:
    """The tutorial's first part, on its first table."""
    shots = {}
    with tempfile.TemporaryDirectory() as name, chromium() as driver:
        os.environ["XDG_CONFIG_HOME"] = name
        (Path(name) / "potions.tsv").write_text(tutorial_table())

        def step(picture: str, *scripts: str) -> None:
            for script in scripts:
                driver.execute_script(f"const find = (selector) => document.querySelector(selector); {script}")
                time.sleep(3)
            # It would show where this was drawn.
            paths = "#folder, #draft-choices > small, #command"
            driver.execute_script(f"for (const path of document.querySelectorAll('{paths}')) path.textContent = ''")
            shots[picture] = Image.open(io.BytesIO(driver.get_screenshot_as_png()))

        with serving(DECKLE, Path(name), "games", "--no-open", "--port", "0", command="studio") as server:
            driver.get(server.url)
            driver.find_element("id", "choose-files").send_keys(f"{name}/potions.tsv")
            step("start", "")
            step("table", "find('#create').click()", "find('[data-view=table]').click()")
            step("design", "find('#design').click()", "find('#layer-list button:nth-of-type(4)').click()")
            step(
                "draws",
                "find('#close').click()",
                "find('[data-view=draws]').click(); find('#add-generated').click()",
                "find('.question [name=name]').value = 'goods'; find('.question .primary').click()",
                "find('[name=weight-1]').value = 3; find('[name=weight-1]').dispatchEvent(new Event('change'))",
            )
    return shots


def starter() -> Image.Image:
    """A front and a back in each look of `new`."""
    looks, pairs = ["classic", "full-art", "text", "tile", "counter"], []
    with tempfile.TemporaryDirectory() as name:
        for look in looks:
            folder, path = Path(name) / look / "Hedgerow", Path(name) / "face.png"
            run(DECKLE, "new", folder, "--look", look)
            faces = []
            for side in (), ("--back",):
                run(DECKLE, "preview", folder, "1", *side, "--dpi", "500" if look == "counter" else "300", "-o", path)
                faces.append(Image.open(path).convert("RGB"))
            pairs.append(Image.new("RGB", (faces[0].width, 2 * faces[0].height + 60), TABLE))
            for place, each in enumerate(faces):
                pairs[-1].paste(each, (0, place * (each.height + 60)))
    return side_by_side(pairs, looks)


# Each is saved under its function's name.
PICTURES: list[Callable[[], Image.Image]] = [serve, meadowmight, pyrrameds, skirmish, sheepslide]
FIGURES: list[Callable[[], Image.Image]] = [
    sheets,
    rulebook,
    changes,
    release,
    boxes,
    layout_fronts,
    layout_duplex,
    layout_fold,
    layout_single,
    marks,
    shapes,
    calibration,
    tutorial,
    starter,
]


def save(picture: Image.Image, path: Path, width: int, most_bytes: int, smooth: bool = False) -> None:
    """Scales to the width, and keeps as many colours as the size limit allows. `smooth` dithers gradients."""
    size = (width, round(picture.height * width / picture.width))
    picture = picture.convert("RGB").resize(size, Image.Resampling.LANCZOS)
    for colors in (256, 192, 128, 96, 64):
        if smooth:
            indexed = picture.quantize(palette=picture.quantize(colors, Image.MAXCOVERAGE, kmeans=2))
        else:
            indexed = picture.quantize(colors, Image.FASTOCTREE)
        indexed.save(path, optimize=True)
        if path.stat().st_size < most_bytes:
            print(f"Wrote {path.relative_to(ROOT)}: {size[0]}x{size[1]} pixels, {path.stat().st_size // 1000} KB")
            return
    raise SystemExit(f"{path} is over {most_bytes // 1000} KB even in 64 colours")


def main(names: list[str]) -> None:
    def wanted(name: str) -> bool:
        return not names or name in names or name.partition("/")[0] in names

    (IMAGES / "gallery").mkdir(parents=True, exist_ok=True)
    for pictures, width, most_bytes in ((PICTURES, WIDTH, MOST_BYTES), (FIGURES, FIGURE_WIDTH, FIGURE_BYTES)):
        for picture in pictures:
            if wanted(name := picture.__name__.replace("_", "-")):
                save(picture(), IMAGES / f"{name}.png", width, most_bytes)
    for view in "start", "table", "design", "draws":
        if wanted(f"studio-{view}") or wanted("studio"):
            save(studio_tour()[view], IMAGES / f"studio-{view}.png", WIDTH, MOST_BYTES)
    if wanted("generating"):
        save(generating(), IMAGES / "generating.png", RECIPE_SIZE[0], RECIPE_BYTES, smooth=True)
    for name in recipes.sections():
        if wanted(f"gallery/{name}"):
            has_example = "example.yaml" in recipes.files(name)
            table = whole_game() if name == "whole-game" else tile_game(name) if has_example else recipe(name)
            # At most 8 pixels to the millimetre, so that small pieces stay small.
            width = min(RECIPE_SIZE[0], RECIPE_SIZE[1] * table.width // table.height, table.width // 2)
            save(table, IMAGES / "gallery" / f"{name}.png", width, RECIPE_BYTES, smooth=True)


if __name__ == "__main__":
    main(sys.argv[1:])
