"""The font families that a kit can use: its own, then the bundled ones."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial

from printgen.draw.glyphs import make_face
from printgen.model.diagnostic import Located, Problem, position_of, suggest
from printgen.model.drawing import Face
from printgen.source.bundled import FONTS
from printgen.source.files import Files
from printgen.source.kit import FontSpec
from printgen.source.tree import read_bundled

Family = Mapping[str, Callable[[], Face]]
_ROLES = {"title": "cinzel", "text": "sans"}
_FALLBACKS = ("sans", "symbols", "symbols-2")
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
    return {
        str(name): {str(style): partial(_bundled_face, str(file)) for style, file in styles.items()}
        for name, styles in read_bundled(FONTS / "families.yaml").items()
    }


class Fonts:
    def __init__(self, own: Mapping[Located, FontSpec], files: Files) -> None:
        bundled = bundled_families()
        self._families = bundled | {role: bundled[name] for role, name in _ROLES.items()}
        self._fallbacks = list(_FALLBACKS)
        for name, spec in own.items():
            # Should the file be bad, text is still checked, in a font that works.
            self._families[name] = bundled.get(spec.regular, bundled["sans"])
            if spec.regular not in bundled:
                with files.report.catching():
                    self._families[name] = _own_family(spec, files)
                self._fallbacks.append(name)

    def faces(self, name: str, bold: bool, italic: bool) -> Iterator[Face]:
        """The face asked for, then each that may supply a letter it lacks."""
        if name not in self._families:
            hint = f"{suggest(name, self._families)} Font files are listed under fonts: at the top of the kit."
            raise Problem("unknown-font", f'there is no font "{name}"', position_of(name), hint)
        for family in (self._families[each] for each in (name, *self._fallbacks)):
            yield next(family[style] for style in _NEAREST[bold, italic] if style in family)()


def _own_family(spec: FontSpec, files: Files) -> Family:
    def loaded(name: Located) -> Callable[[], Face]:
        path = files.find(name)
        data = files.read(path, name.at)
        if data[:4] not in (b"\0\1\0\0", b"true"):
            raise Problem("bad-font", f"{name} is not a TrueType font", name.at, "use a .ttf file")
        face = make_face(path.stem, data)
        return lambda: face

    return {style: loaded(name) for style, name in spec if name}
