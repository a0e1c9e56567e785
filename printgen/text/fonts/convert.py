"""Converts any outline font to a plain static one, which lists only the letters that it can draw."""

from io import BytesIO
from typing import Any

import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

OUTLINE_TABLES = ("glyf", "CFF ", "CFF2")
_KEPT_TABLES = {"head", "hhea", "hmtx", "maxp", "glyf", "loca", "GSUB", "GPOS", "GDEF", "kern"}
_VARIATION_TABLES = {"fvar", "avar", "gvar", "HVAR", "MVAR"}
# Fonts of symbols keep their signs in this private block, and are typed with ordinary letters.
_SYMBOL_BLOCK = 0xF000


def convert_to_static(face: Any, axes: dict[str, float]) -> bytes | None:
    """Return `face` as a static font, with a variable font fixed at `axes`, or None if it has no outlines."""
    font = hb.Font(face)
    axes = {axis.tag: axes.get(axis.tag, axis.default_value) for axis in face.axis_infos}
    font.set_variations(axes)
    outlines = next((tag for tag in OUTLINE_TABLES if tag in face.table_tags), None)
    letters = _map_letters(font) if outlines else {}
    if all(chr(code).isspace() for code in letters):
        return None
    data, glyphs = _subset_font(face, set(letters.values()), axes)
    # A CFF font keeps its outlines: converting those of a Chinese one takes many seconds, and few are ever used.
    is_cff = outlines == "CFF "
    result = TTFont(BytesIO(data), recalcBBoxes=outlines == "CFF2", recalcTimestamp=False)
    for tag in set(result.reader.keys()) - _KEPT_TABLES - ({"CFF "} if is_cff else set()):
        del result[tag]
    names = [".notdef", *(f"g{index}" for index in range(1, result["maxp"].numGlyphs))]
    result.sfntVersion = "OTTO" if is_cff else "\0\1\0\0"
    result["head"].glyphDataFormat = result["hhea"].metricDataFormat = 0
    builder = FontBuilder(font=result)
    builder.isTTF = not is_cff
    builder.setupGlyphOrder(names)
    if outlines == "CFF2":
        _convert_cubic_glyphs(builder, font, names, glyphs)
    elif outlines == "glyf":
        _check_components(result, names)
    builder.setupCharacterMap({code: names[glyph] for code, glyph in letters.items()}, allowFallback=True)
    builder.setupNameTable({"familyName": "Own", "styleName": "Regular", "psName": "Own"}, mac=False)
    rise, fall = result["hhea"].ascent, result["hhea"].descent
    builder.setupOS2(fsType=0, sTypoAscender=rise, sTypoDescender=fall, xAvgCharWidth=face.upem // 2)
    builder.setupPost(keepGlyphNames=False)
    result.save(saved := BytesIO())
    return saved.getvalue()


def _map_letters(font: Any) -> dict[int, int]:
    """Map each code point to its glyph, dropping the blank accented letters that many display fonts list."""
    codes = set(font.face.unicodes)
    codes |= {code - _SYMBOL_BLOCK for code in codes if _SYMBOL_BLOCK + 0x20 <= code <= _SYMBOL_BLOCK + 0xFF}
    letters = {}
    for code in sorted(codes):
        if 0x20 <= code <= 0x10FFFF and 0 < (glyph := font.get_nominal_glyph(code) or 0) < font.face.glyph_count:
            extents = font.get_glyph_extents(glyph)
            if chr(code).isspace() or (extents and (extents.width or extents.height)):
                letters[code] = glyph
    return letters


def _subset_font(face: Any, glyphs: set[int], axes: dict[str, float]) -> tuple[bytes, set[int]]:
    """Return the font with only `glyphs` and those that shaping can turn them into, and the set of all these."""
    plan = hb.SubsetInput()
    plan.glyph_set.update(glyphs)
    plan.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.SET_OVERLAPS_FLAG
    plan.drop_table_tag_set.update(
        _encode_tag(tag) for tag in face.table_tags if tag not in {*_KEPT_TABLES, *OUTLINE_TABLES, *_VARIATION_TABLES}
    )
    # Glyphs keep their numbers, so the old kind of kerning table can be copied as it is.
    plan.drop_table_tag_set.discard(_encode_tag("kern"))
    plan.no_subset_table_tag_set.add(_encode_tag("kern"))
    for tag, value in axes.items():
        plan.pin_axis_location(face, tag, value)
    subset = hb.SubsetPlan(face, plan)
    return subset.execute().blob.data, set(subset.old_to_new_glyph_mapping.keys()) - {0}


def _encode_tag(tag: str) -> int:
    return int.from_bytes(tag.encode("latin-1"))


def _convert_cubic_glyphs(builder: Any, font: Any, names: list[str], glyphs: set[int]) -> None:
    drawn = {}
    for index, name in enumerate(names):
        pen = TTGlyphPen(None)
        if index in glyphs:
            font.draw_glyph_with_pen(index, Cu2QuPen(pen, font.face.upem / 1000, reverse_direction=True))
        drawn[name] = pen.glyph()
    builder.setupGlyf(drawn)
    builder.setupHorizontalMetrics(
        {name: (max(0, font.get_glyph_h_advance(n)), getattr(drawn[name], "xMin", 0)) for n, name in enumerate(names)}
    )
    builder.setupMaxp()


def _check_components(font: Any, names: list[str]) -> None:
    """Raise if a composite glyph refers to glyphs that do not exist."""
    table = font["glyf"]
    for name in names:
        table.glyphs[name].getComponentNames(table)
