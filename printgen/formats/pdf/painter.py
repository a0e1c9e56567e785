"""Turns a drawing into PDF operators."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Protocol

from printgen.formats.pdf.color_space import GREYS, ColorSpace
from printgen.formats.pdf.fonts import EmbeddedFonts
from printgen.formats.pdf.shading import format_shading, split_gradient
from printgen.formats.shadows import expand_shadow
from printgen.formats.text_paths import convert_text_to_paths, expand_text_strokes
from printgen.model.color import Color
from printgen.model.drawing import Drawing, Group, Image, ImageData, Item, PathItem, Text
from printgen.model.geometry import IDENTITY, PT, Box
from printgen.model.layers import measure_drawing
from printgen.model.outline import Outline, rect
from printgen.model.paint import Gradient, Paint, Translucent, is_opaque

_OPERATORS = {ord("M"): "%.3f %.3f m ", ord("L"): "%.3f %.3f l ", ord("C"): "%.3f " * 6 + "c ", ord("Z"): "h "}
# Text is set in points and upright, on a page that counts millimetres downwards.
_TEXT_MATRIX = f"{PT:.7f} 0 0 {-PT:.7f}"
_FINE_LINE = 0.5
_MATRIX = "%.7f %.7f %.7f %.7f %.4f %.4f"


@dataclass(eq=False, repr=False)
class ContentStream:
    """A page's or a form's operators, and the resources that they name, by category.

    `painted` says where among the operators each group and each path in a gradient first is, to be copied from there.
    """

    operators: list[str] = field(default_factory=list)
    resources: dict[str, dict[Any, str]] = field(default_factory=dict)
    has_text: bool = False
    painted: dict[Item, slice] = field(default_factory=dict)

    @property
    def data(self) -> bytes:
        return "\n".join(self.operators).encode("ascii")

    def name_resource(self, category: str, value: Any) -> str:
        """Return the name by which operators refer to `value`."""
        named = self.resources.setdefault(category, {})
        name = f"{category[0]}{len(named)}"
        return "/" + named.setdefault(value, name)


class PdfStore(Protocol):
    """The file that a painter keeps objects in. Each method returns a reference."""

    def add_form(self, stream: ContentStream, box: Box | None = None, group: str = "") -> Any: ...

    def add_image(self, picture: ImageData, inks: ColorSpace) -> Any: ...

    def add_mask(self, form: Any) -> Any: ...

    def add_object(self, source: str) -> Any: ...


class PdfPainter:
    """Paints drawings into content streams. Each shared group, picture and gradient is stored once."""

    def __init__(self, fonts: EmbeddedFonts, inks: ColorSpace, store: PdfStore) -> None:
        self._fonts, self._inks, self._store = fonts, inks, store
        self._fill = lru_cache(maxsize=4096)(inks.format_fill)
        self._forms: dict[tuple[Drawing, bool], Any] = {}
        self._masks: dict[Drawing, Any] = {}
        self._path = lru_cache(maxsize=4096)(self._format_path)
        self._shading = lru_cache(maxsize=1024)(self._format_shading)

    @cached_property
    def _mask_painter(self) -> "PdfPainter":
        return PdfPainter(self._fonts, GREYS, self._store)

    def paint(self, drawing: Drawing, preamble: str = "") -> ContentStream:
        stream = ContentStream([preamble])
        self._paint_items(drawing, stream)
        return stream

    def _paint_items(self, drawing: Drawing, stream: ContentStream) -> None:
        ops, painted, write = stream.operators, stream.painted, stream.operators.append
        # The colour of the last text, which the next nearly always shares.
        ink, fill = None, ""
        for item in expand_text_strokes(drawing):
            if isinstance(item, Text):
                stream.has_text = True
                if item.color is ink:
                    write(self._format_text(item, fill))
                elif isinstance(item.color, Color):
                    write(self._format_text(item, fill := self._fill(ink := item.color, True)))
                else:
                    self._paint_shape(item, item.color, 1, stream)
            elif item in painted:
                ops += ops[painted[item]]
            elif isinstance(item, Group):
                start = len(ops)
                self._paint_group(expand_shadow(item), stream)
                painted[item] = slice(start, len(ops))
            elif isinstance(item, Image):
                x, y, w, h = item.box
                name = stream.name_resource("XObject", self._store.add_image(item.picture, self._inks))
                write(f"q {w:.4f} 0 0 {-h:.4f} {x:.4f} {y + h:.4f} cm {name} Do Q")
            elif (operators := self._path(item)) is None:
                start = len(ops)
                if item.fill:
                    self._paint_shape(replace(item, stroke=None), item.fill, item.opacity, stream)
                if item.stroke:
                    self._paint_shape(replace(item, fill=None), item.stroke, item.opacity, stream)
                painted[item] = slice(start, len(ops))
            elif item.opacity < 1:
                write(f"q {_set_opacity(item.opacity, stream)} {operators} Q")
            else:
                write(operators)

    def _paint_group(self, group: Group, stream: ContentStream) -> None:
        write = stream.operators.append
        write("q" if group.transform == IDENTITY else f"q {_MATRIX % group.transform} cm")
        if group.clip:
            write(_format_outline(group.clip) + "W* n")
        if group.mask is not None:
            write(self._set_mask(group.mask, stream))
        if group.opacity < 1:
            write(_set_opacity(group.opacity, stream))
        if group.shared or group.has_effects:
            if (key := (group.items, group.has_effects)) not in self._forms:
                whole = (_measure_form(group.items), "/I true") if group.has_effects else ()
                self._forms[key] = self._store.add_form(self.paint(group.items), *whole)
            write(stream.name_resource("XObject", self._forms[key]) + " Do")
        else:
            self._paint_items(group.items, stream)
        write("Q")

    def _set_mask(self, mask: Drawing, stream: ContentStream) -> str:
        if mask not in self._masks:
            painted = self._mask_painter.paint(convert_text_to_paths(mask))
            form = self._store.add_form(painted, _measure_form(mask), f"/CS {GREYS.space}")
            self._masks[mask] = self._store.add_mask(form)
        return stream.name_resource("ExtGState", self._masks[mask]) + " gs"

    def _paint_shape(self, item: PathItem | Text, paint: Paint, opacity: float, stream: ContentStream) -> None:
        """Paint a text, or a path that has either a fill or a stroke, in any paint."""
        write = stream.operators.append
        if isinstance(paint, Gradient) and not is_opaque(paint):
            paint, greys = split_gradient(paint)
            mask = (PathItem(rect(_measure_form((item,))), greys),)
            self._paint_group(Group((_repaint(item, paint),), opacity=opacity, mask=mask), stream)
            return
        if isinstance(paint, Translucent):
            opacity, paint = opacity * paint.opacity, paint.color
        write("q " + _set_opacity(opacity, stream) if opacity < 1 else "q")
        if isinstance(paint, Color):
            self._paint_items((_repaint(item, paint),), stream)
        elif isinstance(item, PathItem) and item.stroke:
            # A stroke cannot clip. A pattern can paint it, and is placed by the form that it is used in.
            inner = ContentStream()
            pattern = f"<< /PatternType 2 /Shading {self._shading(paint)} /Matrix [{_MATRIX % paint.transform}] >>"
            name = inner.name_resource("Pattern", self._store.add_object(pattern))
            inner.operators.append(f"/Pattern CS {name} SCN {_format_pen(item)}{_format_outline(item.outline)}S")
            write(stream.name_resource("XObject", self._store.add_form(inner)) + " Do")
        else:
            if isinstance(item, Text):
                write(self._format_text(item, "7 Tr"))
            else:
                write(_format_outline(item.outline) + ("W* n" if item.even_odd else "W n"))
            name = stream.name_resource("Shading", self._store.add_object(self._shading(paint)))
            write(f"{_MATRIX % paint.transform} cm {name} sh")
        write("Q")

    def _format_shading(self, gradient: Gradient) -> str:
        return format_shading(gradient, self._inks, lambda color: self._fill(color, False).rpartition(" ")[0])

    def _format_path(self, path: PathItem) -> str | None:
        """Return the operators for a path in plain colours, or None if it has another paint."""
        fill, stroke = path.fill, path.stroke
        if not path.outline or not (fill or stroke):
            return ""
        if isinstance(fill, Gradient | Translucent) or isinstance(stroke, Gradient | Translucent):
            return None
        state = self._fill(fill, path.role == "mark") + " " if fill else ""
        if stroke:
            # In every colour space, the operator for strokes is the one for fills in capitals.
            state += (
                f"{self._fill(stroke, path.role == 'mark' or path.width <= _FINE_LINE).upper()} {_format_pen(path)}"
            )
        operator = "S" if not fill else ("B" if stroke else "f") + "*" * path.even_odd
        operators = state + _format_outline(path.outline) + operator
        # No other path sets the mitre limit, so it must be put back.
        return f"q {operators} Q" if path.ends else operators

    def _format_text(self, text: Text, state: str) -> str:
        codes = "".join(map(self._fonts.__getitem__, text.words))
        font = self._fonts.get_name(text.words[0].face)
        shown = f"<{codes}>".removesuffix("<>")
        return f"BT {state} {_format_text_place(text.x, text.y, text.size, font)} [{shown}] TJ ET"


@lru_cache(maxsize=1024)
def _format_text_place(x: float, y: float, size: float, font: str) -> str:
    """Return the operators that start a line of text. Cached: a deck's cards have lines in the same places."""
    return f"{_TEXT_MATRIX} {x + 0.0:.3f} {y + 0.0:.3f} Tm /{font} {size:g} Tf"


def _repaint(item: PathItem | Text, paint: Paint) -> PathItem | Text:
    if isinstance(item, Text):
        return replace(item, color=paint)
    return replace(item, fill=item.fill and paint, stroke=item.stroke and paint, opacity=1)


def _measure_form(drawing: Drawing) -> Box:
    """Return a box round a drawing, with room for mitred corners and swashes."""
    box = measure_drawing(drawing) or Box(0, 0, 1, 1)
    return box.inset(-min(box.w, box.h) / 2)


def _set_opacity(opacity: float, stream: ContentStream) -> str:
    return stream.name_resource("ExtGState", f"<< /ca {opacity:.3f} /CA {opacity:.3f} >>") + " gs"


def _format_pen(path: PathItem) -> str:
    dash = " ".join(f"{length:.3f}" for length in path.dash)
    cap, join = path.ends[:2] if path.ends else (path.round, path.round)
    limit = f"{path.ends.miter_limit:g} M " if path.ends else ""
    return f"{path.width:.3f} w {cap:d} J {join:d} j {limit}[{dash}] 0 d "


@lru_cache(maxsize=16384)
def _format_outline(outline: Outline) -> str:
    """Return an outline's path operators. Cached: the same artwork is in a part's PDF, its preview and print.pdf."""
    # 0 and -0 are one key here, so they must be written alike.
    return (outline.verbs.translate(_OPERATORS) % outline.coords).replace("-0.000", "0.000")
