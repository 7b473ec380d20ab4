"""Small fonts for tests. Each has a space, and an H that is a box from the baseline up."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.otTables import PaintFormat
from fontTools.ttLib.tables.TupleVariation import TupleVariation

RED, BLUE = (1, 0, 0, 1), (0, 0, 1, 1)
TEXT_COLOR = 0xFFFF


def box(left, right, height):
    pen = TTGlyphPen(None)
    if height:
        pen.moveTo((left, 0))
        for corner in (left, height), (right, height), (right, 0):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def builder(family, height=500, version=1):
    """An em is 1,000 units, and the H 900 wide. Three glyphs without characters are its thirds."""
    spans = {".notdef": (0, 0, 0), "space": (0, 0, 0), "H": (0, 900, height)}
    spans |= {f"third{n}": (300 * n, 300 * n + 300, 500) for n in range(3)}
    font = FontBuilder(1000)
    font.updateHead(fontRevision=version)
    font.setupGlyphOrder(list(spans))
    font.setupCharacterMap({ord(" "): "space", ord("H"): "H"})
    font.setupGlyf({name: box(*span) for name, span in spans.items()})
    font.setupHorizontalMetrics({name: (1000, span[0]) for name, span in spans.items()})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")})
    font.setupOS2()
    font.setupPost()
    return font


def saved(font, flavor=None):
    font.font.flavor = flavor
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def plain(family, flavor=None, **options):
    return saved(builder(family, **options), flavor)


def variable(family, flavor=None):
    """Its axis TALL is the height of the H."""
    font = builder(family)
    font.setupFvar([("TALL", 500, 500, 800, "Height")], [])
    font.setupGvar({"H": [TupleVariation({"TALL": (0, 1, 1)}, [(0, 0), (0, 300), (0, 300)] + [(0, 0)] * 5)]})
    return saved(font, flavor)


def layered(family):
    """COLRv0. The thirds of its H are red, blue, and the colour of the text."""
    font = builder(family, height=0)
    font.setupCOLR({"H": [("third0", 0), ("third1", 1), ("third2", TEXT_COLOR)]})
    font.setupCPAL([[RED, BLUE]])
    return saved(font)


def painted(family):
    """COLRv1, with no outline to fall back on."""
    font = builder(family, height=0)
    solid = {"Format": PaintFormat.PaintSolid, "PaletteIndex": 0, "Alpha": 1}
    font.setupCOLR({"H": {"Format": PaintFormat.PaintGlyph, "Glyph": "third0", "Paint": solid}}, version=1)
    font.setupCPAL([[RED]])
    return saved(font)


def of_svgs(family):
    """OpenType SVG, likewise."""
    font = builder(family, height=0)
    drawing = '<svg xmlns="http://www.w3.org/2000/svg"><rect id="glyph2" y="-500" width="900" height="500"/></svg>'
    font.font["SVG "] = newTable("SVG ")
    font.font["SVG "].docList = [(drawing, 2, 2)]
    return saved(font)


def with_letter_moved(font_bytes, letter):
    """Its name and spacing stay as they are."""
    font = TTFont(io.BytesIO(font_bytes))
    font["glyf"][font.getBestCmap()[ord(letter)]].coordinates.translate((0, 100))
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
