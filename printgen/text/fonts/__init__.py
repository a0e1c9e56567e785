"""Finds the font families that a kit can use: its own, then the bundled ones."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, partial

from printgen.model.diagnostic import KitError, LocatedStr, get_position, quote_text, suggest_name
from printgen.model.text import FontFace
from printgen.source.bundled import FONTS
from printgen.source.file_access import Files
from printgen.source.kit import FontSpec
from printgen.source.yaml.loader import read_bundled
from printgen.text.shaping import make_face

# Each style, such as bold, and the function that loads its face.
FontFamily = dict[str, Callable[[], FontFace]]
_ROLES = {"title": "cinzel", "text": "sans"}
_FALLBACKS = ("sans", "symbols", "symbols-2")
# These come after the kit's own fonts, which may be for the same scripts.
_SCRIPT_FALLBACKS = ("arabic", "hebrew", "devanagari", "thai")
_FONT_EXTENSIONS = (".ttf", ".otf", ".woff", ".woff2", ".ttc", ".otc")
_STYLE_FALLBACKS = {
    (False, False): ("regular",),
    (True, False): ("bold", "regular"),
    (False, True): ("italic", "regular"),
    (True, True): ("bold_italic", "bold", "italic", "regular"),
}


@cache
def _load_bundled_face(file: str) -> FontFace:
    path = FONTS / file
    return make_face(path.stem, path.read_bytes())


@cache
def load_bundled_families() -> dict[str, FontFamily]:
    """Return the bundled font families by name. A face is read only when it is first used."""
    return {
        str(name): {str(style): partial(_load_bundled_face, str(file)) for style, file in styles.items()}
        for name, styles in read_bundled(FONTS / "families.yaml").items()
    }


class FontLibrary:
    """The fonts of one kit, by family name or by role (`title`, `text`)."""

    def __init__(self, own: Mapping[LocatedStr, FontSpec], files: Files) -> None:
        self._files = files
        bundled = load_bundled_families()
        self._families = bundled | {role: bundled[name] for role, name in _ROLES.items()}
        # The regular file of each of the kit's own families.
        self._own: dict[str, LocatedStr] = {}
        self._fallbacks = list(_FALLBACKS)
        for typed, spec in own.items():
            name, styles = _normalize_name(typed), {style: file for style, file in spec if file}
            if family := bundled.get(_normalize_name(spec.regular)):
                del styles["regular"]
                self._families[name] = family | self._read_family(styles)
            else:
                self._add_family(name, styles)
                self._fallbacks.append(name)
        self._declared = set(self._families)

    def forget_named_files(self) -> None:
        """Forget the fonts that are not under the kit's `fonts`, but were named by their file in some part."""
        for name in self._families.keys() - self._declared:
            del self._families[name]
            self._own.pop(name, None)

    def find_faces(self, name: str, bold: bool, italic: bool) -> Iterator[FontFace]:
        """Yield the face asked for, then the fallbacks for letters that it lacks. `name` may also be a file name."""
        if name not in self._families and _normalize_name(name) in self._families:
            name = _normalize_name(name)
        elif name not in self._families:
            if not (isinstance(name, LocatedStr) and _normalize_name(name).endswith(_FONT_EXTENSIONS)):
                raise _make_unknown_font_error(name, self._families)
            self._add_family(name, {"regular": name})
        self._note_missing_style(name, bold, italic)
        for each in (name, *self._fallbacks):
            yield self._load_face(each, bold, italic)
        # Most title fonts are heavy, and regular letters would look weak in their place.
        for each in _SCRIPT_FALLBACKS:
            yield self._load_face(each, bold or name == "title", italic)

    def note_fallback(self, face: FontFace, bold: bool, italic: bool) -> None:
        """Say so if `face`, which stands in for letters missing from another font, lacks the style asked for."""
        for name in self._own if bold or italic else ():
            if self._load_face(name, bold, italic) is face:
                self._note_missing_style(name, bold, italic)

    def _note_missing_style(self, name: str, bold: bool, italic: bool) -> None:
        style = _STYLE_FALLBACKS[bold, italic][0]
        if name in self._own and style in ("bold", "italic") and style not in self._families[name]:
            file = self._own[name]
            message = f"{file} has no {style} letters, so its regular ones are printed"
            hint = f"under fonts, write {{regular: ..., {style}: ...}}"
            self._files.report.note("font-style", message, file.at, hint)

    def _load_face(self, name: str, bold: bool, italic: bool) -> FontFace:
        family = self._families[name]
        return next(family[style] for style in _STYLE_FALLBACKS[bold, italic] if style in family)()

    def _add_family(self, name: str, styles: dict[str, LocatedStr]) -> None:
        family = self._read_family(styles)
        # If the file is bad, fall back to a bundled font so that the text is still checked.
        self._families[name] = family if "regular" in family else load_bundled_families()["sans"]
        if "regular" in family:
            self._own[name] = styles["regular"]

    def _read_family(self, styles: dict[str, LocatedStr]) -> FontFamily:
        """Read each style's file. A variable font or collection given as the regular style also supplies others."""
        family: FontFamily = {}
        for style, name in styles.items():
            with self._files.report.capture():
                if "." not in name:
                    raise _make_unknown_font_error(name, load_bundled_families())
                from printgen.text.fonts.user_fonts import FontFile

                file = FontFile(name, self._files)
                if style == "regular":
                    family |= {other: partial(file.load_face, other) for other in file.styles}
                # Loaded now, so that a damaged file is reported here.
                file.load_face(style)
                family[style] = partial(file.load_face, style)
        return family


def _normalize_name(name: str) -> str:
    return name.strip().lower()


def _make_unknown_font_error(name: str, known: Collection[str]) -> KitError:
    hint = f"{suggest_name(name, known)} (or copy a font's file beside the kit, and give its name: MyFont.ttf)"
    return KitError("unknown-font", f"there is no font {quote_text(name)}", get_position(name), hint)
