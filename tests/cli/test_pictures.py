"""The reference pictures in tests/pictures: that they match, that they cover everything, and that they can fail."""

import itertools
import json

import numpy as np
import pytest
from PIL import Image

import picture_cases
from picture_cases import DPI, FOLDER, SHRINK, difference, draw, load, mismatches, names, stored

PIXELS_PER_MM = DPI / SHRINK / 25.4


@pytest.mark.parametrize("name", names())
def test_case_matches_its_picture(name):
    problems = mismatches(name, draw(load(name)))
    assert not problems, "\n".join([*problems, f"If the change is meant, run: ./dev references {name}"])


def test_every_picture_has_its_case():
    assert set(names(".png")) - set(names()) == set()


def test_every_case_says_what_it_shows():
    assert [name for name in names() if not (FOLDER / f"{name}.yaml").read_bytes().startswith(b"# ")] == []


def maps(value):
    """Every map in a piece of YAML, at any depth."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from maps(item)


def choices(schema):
    return [choice for part in maps(schema) for choice in part.get("enum", [])]


def test_every_key_and_choice_of_a_template_has_a_case(shop):
    schema = json.loads(shop.run("schema", "template").stdout)
    cases = [load(name) for name in names()]
    written = list(maps([case.get("layers") for case in cases]))
    missing = {key for key in schema["properties"] if not any(key in case for case in cases)}
    tables = schema["definitions"]
    # One piece of code reads these for every kind of layer, so a case of any kind will do.
    shared = {"name", "offset", "width", "height", "max_width", "grow", "padding", "background", "shadow", "style"}
    shared.add("edge")
    assert all(shared <= set(table["properties"]) for table in tables.values() if "required" in table)
    for title, table in tables.items():
        # A layer's required key is its kind.
        uses = [each for each in written if all(key in each for key in table.get("required", []))]
        for key, value in table["properties"].items():
            if not any(key in each for each in (written if key in shared else uses)):
                missing.add(f"{key} in {title}")
            missing |= {f"{key}: {word}" for word in choices(value) if all(each.get(key) != word for each in written)}
    assert missing == set()


def test_every_layout_mark_and_shape_has_a_sheet(shop):
    schema = json.loads(shop.run("schema", "deck").stdout)
    keys = schema["definitions"]["print"]["properties"] | {"shape": schema["properties"]["shape"]}
    written = list(maps([case["deck"] for case in map(load, names()) if case.get("show") == "sheets"]))
    wanted = [(key, word) for key, value in keys.items() for word in choices(value)]
    assert {"layout", "marks"} <= {key for key, _ in wanted}
    assert [(key, word) for key, word in wanted if all(each.get(key) != word for each in written)] == []


def with_text_moved(case, right, down):
    def moved(layer):
        return {"group": [layer], "box": [right, down, "100%", "100%"]} if "text" in layer else layer

    return case | {"layers": [moved(layer) for layer in case["layers"]]}


@pytest.mark.parametrize("name", [name for name in names() if name.startswith("text/")])
@pytest.mark.parametrize("right, down", [(0.3, 0), (0, 0.3)])
def test_text_that_moves_a_third_of_a_millimetre_fails(name, right, down):
    for actual in draw(with_text_moved(load(name), right, down)).values():
        assert difference(stored(name), actual) > 1


def test_text_that_moves_by_nothing_passes():
    for actual in draw(with_text_moved(load("text/default"), 0, 0)).values():
        assert difference(stored("text/default"), actual) <= 1


def test_swapping_two_channels_fails_every_coloured_picture():
    for name in names(".png"):
        expected = stored(name)
        if np.ptp(np.asarray(expected), axis=2).max() < 16:
            continue
        for first, second in itertools.combinations(range(3), 2):
            channels = list(expected.split())
            channels[first], channels[second] = channels[second], channels[first]
            assert difference(expected, Image.merge("RGB", channels)) > 1, (name, first, second)


def test_a_slightly_wrong_colour_fails():
    expected = stored("shapes/rect")
    assert difference(expected, expected.point(lambda level: level + 16)) > 1


def test_one_missing_crop_mark_fails():
    expected = stored("sheets/marks-crop")
    actual = np.array(expected)
    # Above the cards, which are the only colour on the sheet, the middle of the page has one mark and nothing else.
    top = np.flatnonzero((np.ptp(actual, axis=2) > 16).any(axis=1))[0]
    middle, reach = expected.width // 2, round(PIXELS_PER_MM)
    actual[: top - 1, middle - reach : middle + reach] = 255
    assert difference(expected, Image.fromarray(actual)) > 1


@pytest.mark.parametrize("other", ["shapes/ellipse", "cards/round"], ids=["same size", "another size"])
def test_a_failure_writes_a_strip_and_names_it(other, tmp_path, monkeypatch):
    monkeypatch.setattr(picture_cases, "FAILURES", tmp_path)
    path = tmp_path / "shapes" / "rect-pdf.png"
    [line] = mismatches("shapes/rect", {"png": stored("shapes/rect"), "pdf": stored(other)})
    assert str(path) in line
    assert Image.open(path).width > 2 * stored("shapes/rect").width
    assert mismatches("shapes/rect", {"pdf": stored("shapes/rect")}) == []
    assert not path.exists()
