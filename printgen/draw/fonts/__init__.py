"""Finds the font families that a kit can use: its own, then the bundled ones."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, partial

from printgen.draw.glyphs import make_face
from printgen.model.diagnostic import Located, Problem, position_of, quoted, suggest
from printgen.model.drawing import Face
from printgen.source.bundled import FONTS
from printgen.source.files import Files
from printgen.source.kit import FontSpec
from printgen.source.tree import read_bundled

Family = dict[str, Callable[[], Face]]
_ROLES = {"title": "cinzel", "text": "sans"}
_FALLBACKS = ("sans", "symbols", "symbols-2")
_ENDINGS = (".ttf", ".otf", ".woff", ".woff2", ".ttc", ".otc")
_NEAREST = {
    (False, False): ("regular",),
    (True, False): ("bold", "regular"),
    (False, True): ("italic", "regular"),
    (True, True): ("bold_italic", "bold", "italic", "regular"),
}


@cache
def _bundled_face(file: str) -> Face:
    path = FONTS / file
    return make_face(path.stem, path.read_bytes())


@cache
def bundled_families() -> dict[str, Family]:
    """Return the bundled font families by name. A face is read only when it is first used."""
    return {
        str(name): {str(style): partial(_bundled_face, str(file)) for style, file in styles.items()}
        for name, styles in read_bundled(FONTS / "families.yaml").items()
    }


class Fonts:
    """The fonts of one kit, by family name or by role (`title`, `text`)."""

    def __init__(self, own: Mapping[Located, FontSpec], files: Files) -> None:
        self._files = files
        bundled = bundled_families()
        self._families = bundled | {role: bundled[name] for role, name in _ROLES.items()}
        self._own: dict[str, Located] = {}
        self._fallbacks = list(_FALLBACKS)
        for name, spec in own.items():
            styles = {style: file for style, file in spec if file}
            if family := bundled.get(_plain(spec.regular)):
                self._families[_plain(name)] = dict(family) | self._read(styles.keys() - {"regular"}, styles)
            else:
                self._add(_plain(name), styles)
                self._fallbacks.append(_plain(name))

    def faces(self, name: str, bold: bool, italic: bool) -> Iterator[Face]:
        """Yield the face asked for, then the fallbacks for letters that it lacks. `name` may also be a file name."""
        if name not in self._families and _plain(name) in self._families:
            name = _plain(name)
        elif name not in self._families:
            if not (isinstance(name, Located) and _plain(name).endswith(_ENDINGS)):
                raise _unknown(name, self._families)
            self._add(name, {"regular": name})
        style = _NEAREST[bold, italic][0]
        if name in self._own and style in ("bold", "italic") and style not in self._families[name]:
            file = self._own[name]
            message = f"{file} has no {style} letters, so its regular ones are printed"
            self._files.report.note(
                "font-style", message, file.at, f"under fonts, write {{regular: ..., {style}: ...}}"
            )
        for family in (self._families[each] for each in (name, *self._fallbacks)):
            yield next(family[style] for style in _NEAREST[bold, italic] if style in family)()

    def _add(self, name: str, styles: dict[str, Located]) -> None:
        family = self._read(styles.keys(), styles)
        # If the file is bad, fall back to a bundled font so that the text is still checked.
        self._families[name] = family if "regular" in family else bundled_families()["sans"]
        if "regular" in family:
            self._own[name] = styles["regular"]

    def _read(self, wanted: Collection[str], styles: dict[str, Located]) -> Family:
        """Read the `wanted` styles. A variable font or collection given as the regular style also supplies others."""
        family: Family = {}
        for style, name in styles.items():
            if style not in wanted:
                continue
            with self._files.report.catching():
                if "." not in name:
                    raise _unknown(name, bundled_families())
                from printgen.draw.fonts.own import FontFile

                file = FontFile(name, self._files)
                if style == "regular":
                    family |= {other: partial(file.face, other) for other in file.styles}
                file.face(style)
                family[style] = partial(file.face, style)
        return family


def _plain(name: str) -> str:
    return name.strip().lower()


def _unknown(name: str, known: Collection[str]) -> Problem:
    hint = f"{suggest(name, known)} (or copy a font's file beside the kit, and give its name: MyFont.ttf)"
    return Problem("unknown-font", f"there is no font {quoted(name)}", position_of(name), hint)
