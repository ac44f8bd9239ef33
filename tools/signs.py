"""Make Earth's `signs.woff2` from its `sprite.svg`: a colour font with a letter for each symbol.

Run `python -m tools.signs` after changing the sprite. It needs the `fonts` extra. The symbols take
the private code points from U+E000 on, in the sprite's order.
"""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib.tables._g_l_y_f import Glyph
from fontTools.ttLib.woff2 import WOFF2FlavorData
from picosvg.svg import SVG

FOLDER = Path(__file__).parents[1] / "templates/earth"
FIRST = 0xE000
EM, SIDE, MIDDLE = 1536, 1920, 538
"""A sign is as large as a `.symbol`, 1.25 em, and centred 0.35 em up, as digits are."""
BOX = 24
PLACING = (SIDE / BOX, 0, 0, -SIDE / BOX, 0, MIDDLE + SIDE / 2)
TEXT_COLOUR = 0xFFFF
FAINT = "#4a5a50"
"""A font cannot thin the text's own colour, so this stands in for it."""

Colour = tuple[float, float, float, float]


def layers(symbols: dict[str, str], name: str) -> Iterator[tuple[str, Colour | None]]:
    """Yield the filled outlines of a symbol, from the bottom up. `None` is the text's colour."""
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg">{_written_out(symbols, name)}</svg>'
    svg = SVG.fromstring(drawing.replace("<svg ", f'<svg viewBox="0 0 {BOX} {BOX}" '))
    for shape in svg.topicosvg().shapes():
        outline, fill = shape.as_path().remove_overlaps().d, shape.fill
        if fill == "currentColor" and shape.opacity == 1:
            yield outline, None
        else:
            yield outline, (*_channels(FAINT if fill == "currentColor" else fill), shape.opacity)


def _written_out(symbols: dict[str, str], name: str) -> str:
    def used(tag: re.Match[str]) -> str:
        it = dict(re.findall(r'(\w+)="#?(.+?)"', tag[0]))
        shapes = _written_out(symbols, it["href"])
        if "color" in it:
            shapes = shapes.replace("currentColor", f"#{it['color']}")
        scale = float(it.get("width", BOX)) / BOX
        moved = f"translate({it.get('x', 0)} {it.get('y', 0)}) scale({scale})"
        return f'<g transform="{moved}">{shapes}</g>'

    return re.sub("<use .+?/>", used, symbols[name])


def _channels(colour: str) -> list[float]:
    digits = "000" if colour == "black" else colour.removeprefix("#")
    digits = digits if len(digits) == 6 else "".join(2 * it for it in digits)
    return [it / 255 for it in bytes.fromhex(digits)]


def glyph(outline: str) -> Glyph:
    pen = TTGlyphPen(None)
    parse_path(outline, TransformPen(Cu2QuPen(pen, max_err=2), PLACING))
    return pen.glyph()


def main() -> None:
    sprite = (FOLDER / "sprite.svg").read_text("utf-8")
    symbols = dict(re.findall(r'<symbol id="(.+?)".*?>(.+?)</symbol>', sprite, re.DOTALL))
    glyphs, palette, coloured = {".notdef": glyph("")}, {}, {}
    for name in symbols:
        # Some systems cut a coloured letter off at the bounds of its plain one.
        glyphs[name], coloured[name] = glyph(f"M0 0h.1v.1zM{BOX} {BOX}h-.1v-.1z"), []
        for number, (outline, colour) in enumerate(layers(symbols, name)):
            glyphs[f"{name}.{number}"] = glyph(outline)
            index = palette.setdefault(colour, len(palette)) if colour else TEXT_COLOUR
            coloured[name].append((f"{name}.{number}", index))

    font = FontBuilder(EM, isTTF=True)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(dict(enumerate(symbols, FIRST)))
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (SIDE, it.xMin) for name, it in glyphs.items()})
    up, down = MIDDLE + SIDE // 2, SIDE // 2 - MIDDLE
    font.setupHorizontalHeader(ascent=up, descent=-down)
    font.setupOS2(sTypoAscender=up, sTypoDescender=-down, usWinAscent=up, usWinDescent=down)
    font.setupNameTable({"familyName": "Earth Signs", "styleName": "Regular"})
    font.setupPost(keepGlyphNames=False)
    font.setupCOLR(coloured, version=0)
    font.setupCPAL([list(palette)])
    font.font.flavor = "woff2"
    font.font.flavorData = stamp(sprite)
    font.save(FOLDER / "signs.woff2")


def stamp(sprite: str) -> WOFF2FlavorData:
    """Return an ending that names the drawing, by which a test finds a font out of date."""
    ending = WOFF2FlavorData()
    ending.privData = b"sprite.svg " + hashlib.sha256(sprite.encode()).hexdigest().encode()
    return ending


if __name__ == "__main__":
    main()
