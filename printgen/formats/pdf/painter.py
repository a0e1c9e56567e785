"""Turns a drawing into PDF operators."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, groupby
from operator import itemgetter
from typing import Any

from printgen.formats.pdf.color_space import ColorSpace
from printgen.formats.pdf.fonts import EmbeddedFonts
from printgen.model.drawing import Drawing, Group, Image, ImageData, PathItem, Text
from printgen.model.geometry import IDENTITY, PT
from printgen.model.outline import Outline

_OPERATORS = {ord("M"): "%.3f %.3f m ", ord("L"): "%.3f %.3f l ", ord("C"): "%.3f " * 6 + "c ", ord("Z"): "h "}
# Text is set in points and upright, on a page that counts millimetres downwards.
_TEXT_MATRIX = f"{PT:.7f} 0 0 {-PT:.7f}"
_SUBSET = itemgetter(0)
_FINE_LINE = 0.5


@dataclass
class ContentStream:
    """A page's or a form's operators, and the resources that they name."""

    operators: list[str] = field(default_factory=list)
    objects: dict[str, Any] = field(default_factory=dict)
    opacities: dict[str, float] = field(default_factory=dict)
    has_text: bool = False

    @property
    def data(self) -> bytes:
        return "\n".join(self.operators).encode("ascii")


class PdfPainter:
    """Paints drawings into content streams.

    `form` and `image` store an object in the file. Each shared group and each picture is stored once.
    """

    def __init__(
        self,
        fonts: EmbeddedFonts,
        inks: ColorSpace,
        form: Callable[[ContentStream], Any],
        image: Callable[[ImageData], Any],
    ) -> None:
        self._fonts, self._form, self._image = fonts, form, image
        self._fill = lru_cache(maxsize=4096)(inks.format_fill)
        self._stored: dict[Group | ImageData, tuple[str, Any]] = {}
        self._path = lru_cache(maxsize=4096)(self._format_path)

    def paint(self, drawing: Drawing, preamble: str = "") -> ContentStream:
        stream = ContentStream([preamble])
        self._paint_items(drawing, stream)
        return stream

    def _paint_items(self, drawing: Drawing, stream: ContentStream) -> None:
        write = stream.operators.append
        for item in drawing:
            if isinstance(item, Text):
                stream.has_text = True
                write(self._format_text(item))
            elif isinstance(item, Group):
                self._paint_group(item, stream)
            elif isinstance(item, Image):
                x, y, w, h = item.box
                write(f"q {w:.4f} 0 0 {-h:.4f} {x:.4f} {y + h:.4f} cm {self._use_xobject(item.picture, stream)} Q")
            elif item.opacity < 1:
                name = f"A{round(item.opacity * 100)}"
                stream.opacities[name] = item.opacity
                write(f"q /{name} gs {self._path(item)} Q")
            else:
                write(self._path(item))

    def _paint_group(self, group: Group, stream: ContentStream) -> None:
        write = stream.operators.append
        write("q" if group.transform == IDENTITY else "q %.7f %.7f %.7f %.7f %.4f %.4f cm" % group.transform)  # noqa: UP031
        if group.clip:
            write(_format_outline(group.clip) + "W* n")
        if group.shared:
            write(self._use_xobject(group, stream))
        else:
            self._paint_items(group.items, stream)
        write("Q")

    def _use_xobject(self, thing: Group | ImageData, stream: ContentStream) -> str:
        """Return the operator that paints a shared group or an image, storing it on first use."""
        if thing not in self._stored:
            stored = self._form(self.paint(thing.items)) if isinstance(thing, Group) else self._image(thing)
            self._stored[thing] = f"X{len(self._stored)}", stored
        name, stream.objects[name] = self._stored[thing]
        return f"/{name} Do"

    def _format_path(self, path: PathItem) -> str:
        if not path.outline or not (path.fill or path.stroke):
            return ""
        state = self._fill(path.fill, path.role == "mark") + " " if path.fill else ""
        if path.stroke:
            dash = " ".join(f"{length:.3f}" for length in path.dash)
            # In every colour space, the operator for strokes is the one for fills in capitals.
            state += self._fill(path.stroke, path.role == "mark" or path.width <= _FINE_LINE).upper()
            state += f" {path.width:.3f} w {path.round:d} J {path.round:d} j [{dash}] 0 d "
        operator = "S" if not path.fill else ("B" if path.stroke else "f") + "*" * path.even_odd
        return state + _format_outline(path.outline) + operator

    def _format_text(self, text: Text) -> str:
        shown = [f"BT {self._fill(text.color, True)} {_TEXT_MATRIX} {text.x:.3f} {text.y:.3f} Tm"]
        for subset, runs in groupby(chain.from_iterable(map(self._fonts.__getitem__, text.words)), _SUBSET):
            codes = "".join([codes for _, codes in runs]).replace("><", "")
            shown.append(f"{subset} {text.size:g} Tf [{codes}] TJ")
        return " ".join(shown) + " ET"


@lru_cache(maxsize=16384)
def _format_outline(outline: Outline) -> str:
    """Return an outline's path operators. Cached: the same artwork is in a part's PDF, its preview and print.pdf."""
    return outline.verbs.translate(_OPERATORS) % outline.coords
