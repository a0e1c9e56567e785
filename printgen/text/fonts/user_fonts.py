"""Reads a user's font file: which styles it holds, and whether it can be embedded."""

import logging
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

import uharfbuzz as hb
from fontTools.ttLib import TTFont
from fontTools.ttLib.sfnt import calcChecksum

from printgen.model.diagnostic import KitError, LocatedStr
from printgen.model.text import FontFace
from printgen.source import limits
from printgen.source.file_access import Files
from printgen.text.fonts.convert import OUTLINE_TABLES, convert_to_static
from printgen.text.shaping import make_face

# Each style's weight and slant.
_STYLES = {"regular": (400, 0), "bold": (700, 0), "italic": (400, 1), "bold_italic": (700, 1)}
_WOFF_SIGNATURES = (b"wOFF", b"wOF2")
_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf", *_WOFF_SIGNATURES)
_MIN_BOLD_WEIGHT = 600
_MAX_MEMBERS = 100
# The bits of fsType, which holds a font's embedding permissions.
_USAGE_MASK, _RESTRICTED, _WHOLE_OR_BITMAPS = 0x000E, 0x0002, 0x0300

# fontTools' warnings about untidy fonts would reach the terminal, and mean nothing to a user.
logging.getLogger("fontTools").setLevel(logging.CRITICAL)


class FontFile:
    """A TTF, OTF, WOFF, WOFF2 or collection file. `styles` lists those that it has besides the regular one."""

    def __init__(self, name: LocatedStr, files: Files) -> None:
        path = files.find(name)
        self._name, self._stem, self._report = name, path.stem, files.report
        self._data = files.read(path, name.at, limits.FONT_BYTES)
        self._faces: dict[str, FontFace] = {}
        self._damaged: set[str] = set()
        if self._data[:4] not in _SIGNATURES:
            hint = "unzip it, and name a font in it" if self._data[:2] == b"PK" else "use a TTF, OTF or WOFF file"
            raise KitError("bad-font", f"{name} is not a font file", name.at, hint)
        with self._translate_errors():
            if self._data[:4] in _WOFF_SIGNATURES:
                self._data = self._decompress_woff()
            count = min(hb.Face(self._data).count, _MAX_MEMBERS)
            fonts = [TTFont(BytesIO(self._data), fontNumber=index, lazy=True) for index in range(count)]
            # A collection may hold several families, and only the first is used.
            families = [font["name"].getBestFamilyName() if count > 1 else "" for font in fonts]
            self._members = {index: font for index, font in enumerate(fonts) if families[index] == families[0]}
            regular = self._choose_member("regular")[1]
            self.styles = [
                style
                for style, (weight, slant) in _STYLES.items()
                if (found := self._choose_member(style)[1]) != regular
                and (found[0] >= _MIN_BOLD_WEIGHT, found[1]) == (weight >= _MIN_BOLD_WEIGHT, slant)
            ]

    def load_face(self, style: str) -> FontFace:
        """Return the file's nearest face to `style`, as a static font."""
        if style not in self._faces:
            with self._translate_errors():
                index, (weight, slant) = self._choose_member(style)
                self._check_member(member := self._members[index])
                if not _has_sound_outlines(member):
                    self._damaged.add(style)
                data = convert_to_static(hb.Face(self._data, index), {"wght": weight, "ital": slant})
                if data is None:
                    hint = "colour and bitmap fonts cannot be used: choose one whose letters are outlines"
                    raise KitError("bad-font", f"{self._name} has no letter that can be printed", self._name.at, hint)
                self._faces[style] = make_face(self._stem + f"-{style}" * (style in self.styles), data)
        if style in self._damaged:
            message = f"{self._name} seems to be damaged, and some letters may be misshapen"
            self._report.warning("bad-font", message, self._name.at, "get a fresh copy of it")
        return self._faces[style]

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except KitError:
            raise
        except Exception as error:
            # fontTools has no one exception for bad input: it may raise anything.
            raise self._make_damage_error() from error

    def _make_damage_error(self) -> KitError:
        return KitError("bad-font", f"{self._name} is damaged or incomplete", self._name.at, "get a fresh copy of it")

    def _decompress_woff(self) -> bytes:
        (size,) = struct.unpack_from(">I", self._data, 16)
        limits.enforce(size, limits.FONT_BYTES, f"{self._name}, once unpacked,", "bytes", self._name.at)
        font = TTFont(BytesIO(self._data), lazy=True, recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(unpacked := BytesIO(), reorderTables=None)
        return unpacked.getvalue()

    def _choose_member(self, style: str) -> tuple[int, tuple[float, float]]:
        """Return the index of the member that is nearest to `style`, and the weight and slant that it can give."""
        weight, slant = _STYLES[style]
        reached = {index: _find_nearest_style(font, weight, slant) for index, font in self._members.items()}
        return min(reached.items(), key=lambda each: (abs(each[1][1] - slant), abs(each[1][0] - weight)))

    def _check_member(self, font: Any) -> None:
        tables = font.reader.tables
        if any(entry.offset + entry.length > len(self._data) for tag, entry in tables.items() if tag != "DSIG"):
            raise self._make_damage_error()
        rights = struct.unpack_from(">H", font.reader["OS/2"], 8)[0] if "OS/2" in tables else 0
        if rights & _USAGE_MASK == _RESTRICTED or rights & _WHOLE_OR_BITMAPS:
            message = f"the licence of {self._name} does not allow it to be embedded in a PDF"
            raise KitError("bad-font", message, self._name.at, "use another font, or ask its maker for one that does")


def _has_sound_outlines(font: Any) -> bool:
    tables = font.reader.tables
    return all(calcChecksum(font.reader[tag]) == tables[tag].checkSum for tag in OUTLINE_TABLES if tag in tables)


def _find_nearest_style(font: Any, weight: float, slant: float) -> tuple[float, float]:
    """Return the weight and slant nearest to those asked for that `font` can give."""
    # The weight is usWeightClass, in OS/2. The flags are macStyle, in head: 1 for bold and 2 for italic.
    metrics = font.reader["OS/2"] if "OS/2" in font.reader.tables else b""
    (flags,) = struct.unpack_from(">H", font.reader["head"], 44)
    own = {
        "wght": struct.unpack_from(">H", metrics, 4)[0] if metrics else 400 + 300 * (flags & 1),
        "ital": flags >> 1 & 1,
    }
    asked = {"wght": weight, "ital": slant}
    for axis in font["fvar"].axes if "fvar" in font else ():
        if axis.axisTag in asked:
            own[axis.axisTag] = max(axis.minValue, min(asked[axis.axisTag], axis.maxValue))
    return own["wght"], own["ital"]
