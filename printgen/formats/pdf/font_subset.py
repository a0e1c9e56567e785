"""Makes the TrueType file that a PDF embeds: one glyph for each shape that its text uses."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

import uharfbuzz as hb

from printgen.model.text import FontFace
from printgen.text.shaping import load_font

# Glyphs that are drawn as one: each glyph's number and position, then the advance of them all, in font units.
GlyphShape = tuple[tuple[tuple[int, int, int], ...], int]
# The start of 1970 in a font's own reckoning: a fixed date, so that the same kit gives the same file.
_EPOCH = 2082844800
_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "BASE", "JSTF", "MATH", "STAT", "SVG ", "COLR", "CPAL")


def subset_font(face: FontFace, shapes: Sequence[GlyphShape]) -> tuple[bytes, list[int]]:
    """Return a font that draws `shapes`, and the number in it of each one's glyph."""
    font = load_font(face)
    if "glyf" not in font.face.table_tags:
        return _convert_outlines(font, shapes), list(range(1, len(shapes) + 1))
    wanted = hb.SubsetInput()
    wanted.glyph_set.update({glyph for parts, _ in shapes for glyph, _, _ in parts})
    wanted.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in _UNUSED_TABLES})
    plan = hb.SubsetPlan(font.face, wanted)
    numbers, data = dict(plan.old_to_new_glyph_mapping.items()), plan.execute().blob.data
    plain: dict[GlyphShape, int] = {
        (((glyph, 0, 0),), font.get_glyph_h_advance(glyph)): number for glyph, number in numbers.items()
    }
    composed = [shape for shape in dict.fromkeys(shapes) if shape not in plain]
    if composed:
        data, first = _add_composites(data, composed, numbers)
        added = {shape: first + index for index, shape in enumerate(composed)}
        return data, [added[shape] if shape in added else plain[shape] for shape in shapes]
    return data, [plain[shape] for shape in shapes]


def _convert_outlines(font: Any, shapes: Sequence[GlyphShape]) -> bytes:
    """Return a TrueType font of `shapes` in order, after the missing-glyph sign, from a font of cubic curves."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    em, glyphs, advances = font.scale[0], {".notdef": TTGlyphPen(None).glyph()}, [0]
    for index, (parts, advance) in enumerate(shapes):
        pen = TTGlyphPen(None)
        for glyph, x, y in parts:
            curves = Cu2QuPen(pen, em / 1000, reverse_direction=True)
            font.draw_glyph_with_pen(glyph, TransformPen(curves, (1, 0, 0, 1, x, y)))
        glyphs[f"g{index}"] = pen.glyph()
        advances.append(max(0, advance))
    builder = FontBuilder(em)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=_EPOCH, modified=_EPOCH)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (advance, getattr(glyphs[name], "xMin", 0)) for name, advance in zip(glyphs, advances, strict=True)}
    )
    builder.setupHorizontalHeader(ascent=em, descent=-em // 4)
    builder.save(saved := BytesIO())
    return saved.getvalue()


def _add_composites(data: bytes, shapes: list[GlyphShape], numbers: dict[int, int]) -> tuple[bytes, int]:
    """Add a composite glyph for each shape. Return the font and the number of the first."""
    from fontTools.ttLib import TTFont
    from fontTools.ttLib.tables._g_l_y_f import Glyph, GlyphComponent

    font = TTFont(BytesIO(data), recalcTimestamp=False)
    names = [f"g{index}" for index in range(font["maxp"].numGlyphs)]
    font.setGlyphOrder(list(names))
    outlines, metrics = font["glyf"], font["hmtx"]

    def make_component(glyph: int, x: int, y: int) -> Any:
        component = GlyphComponent()
        component.glyphName, component.x, component.y, component.flags = names[numbers[glyph]], x, y, 0
        return component

    for index, (parts, advance) in enumerate(shapes):
        glyph = Glyph()
        if inked := [make_component(*part) for part in parts if outlines[names[numbers[part[0]]]].numberOfContours]:
            glyph.numberOfContours, glyph.components = -1, inked
        glyph.recalcBounds(outlines)
        outlines[f"c{index}"] = glyph
        metrics[f"c{index}"] = advance, glyph.xMin
    font.setGlyphOrder(outlines.glyphOrder)
    for tag in ("vmtx", "vhea", "hdmx", "LTSH"):
        if tag in font:
            del font[tag]
    font.save(saved := BytesIO())
    return saved.getvalue(), len(names)
