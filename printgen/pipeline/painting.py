"""Lays a user's painting of a part's template back on its pieces."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import shapely

from printgen.art.context import RenderContext
from printgen.imposition.composer import make_sheets
from printgen.model.diagnostic import KitError, LocatedStr
from printgen.model.drawing import Drawing, group, make_shared_group
from printgen.model.geometry import INCH, Affine, Box, format_mm, translate
from printgen.model.net import PanelSide
from printgen.model.outline import Outline
from printgen.model.piece import Part, Piece
from printgen.model.shapes import shape_to_outline
from printgen.model.sheet import PrintSettings, Sheet
from printgen.source.paintable_spec import PaintingSpec

GUIDES_LAYER = "guides"
_DPI, _MOST_PIXELS = 300, 40_000_000
# A picture may be this much too wide or too tall, in millimetres, as rounding to whole pixels makes it.
_SLACK = 0.5
_BLEED = 0.8


@dataclass(frozen=True)
class TemplateLayout:
    """A part's sheets side by side, as its template shows them. `boxes` are their places."""

    sheets: Sequence[Sheet]
    boxes: Sequence[Box]

    @property
    def box(self) -> Box:
        return Box.enclosing(self.boxes)

    @property
    def dpi(self) -> int:
        return min(_DPI, int(INCH * math.sqrt(_MOST_PIXELS / (self.box.w * self.box.h))))

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self.box.w / INCH * self.dpi), round(self.box.h / INCH * self.dpi)

    def iter_places(self, side: PanelSide) -> Iterator[tuple[Piece, Affine]]:
        """Yield each copy of each piece, with the transform from that side of it to the template."""
        for sheet, box in zip(self.sheets, self.boxes, strict=True):
            for piece, place in ((each.piece, each.transform) for each in sheet.placements):
                yield piece, translate(box.x, box.y) @ (place if side == "front" else sheet.flip @ place @ piece.flip)


def lay_out_template(part: Part, title: str, settings: PrintSettings, render: RenderContext) -> TemplateLayout:
    """Return a part's template. It depends on the paper alone, so that a painting suits every other option."""
    plain = PrintSettings(settings.paper)
    sheets = [replace(each, flip=plain.get_flip(each.size)) for each in make_sheets(part, title, plain, render)]
    across, boxes = math.ceil(math.sqrt(2 * len(sheets))), list[Box]()
    for first in range(0, len(sheets), across):
        x, y = 0.0, max((box.bottom for box in boxes), default=0)
        for sheet in sheets[first : first + across]:
            boxes.append(Box(x, y, *sheet.size))
            x += sheet.size[0]
    return TemplateLayout(sheets, boxes)


def apply_painting(part: Part, spec: PaintingSpec, title: str, settings: PrintSettings, render: RenderContext) -> Part:
    """Return the part with its paintings over its artwork, but under its squares and clear of its glue tabs.

    Each copy of a piece has its own place on the template, and so becomes a piece of its own.
    """
    singles = [[replace(piece, copies=1) for _ in range(piece.copies)] for piece in part.pieces]
    layout = lay_out_template(replace(part, pieces=tuple(p for same in singles for p in same)), title, settings, render)
    painted = {piece: piece for same in singles for piece in same}
    files: dict[PanelSide, LocatedStr | None] = {"front": spec.front, "back": spec.back}
    for side, name in files.items():
        picture = _load_painting(name, layout, settings, render) if name else ()
        for piece, place in layout.iter_places(side) if name else ():
            layers = (
                group([group(picture, place.inverse())], clip=_outline_paintable(piece, side)),
                *piece.overlays[side == "back"],
            )
            face = (make_shared_group((*((piece.front if side == "front" else piece.back) or ()), *layers)),)
            painted[piece] = (
                replace(painted[piece], front=face) if side == "front" else replace(painted[piece], back=face)
            )
    pieces = tuple(painted[piece] for same in singles for piece in same)
    return replace(part, pieces=pieces, assembly=part.assembly and part.assembly.spread_copies(list(map(len, singles))))


def _load_painting(name: LocatedStr, layout: TemplateLayout, settings: PrintSettings, render: RenderContext) -> Drawing:
    box, aspect = layout.box, render.images.get_aspect(name)
    if max(aspect * box.h - box.w, box.w / aspect - box.h) > _SLACK:
        message = (
            f"{name} is not the shape of its template, which on {settings.paper.name} paper is"
            f" {format_mm(box.w)} × {format_mm(box.h)} mm, or {layout.pixels[0]} × {layout.pixels[1]} pixels"
        )
        hint = "paint over the file from printgen template, and neither crop it, turn it nor change the paper"
        raise KitError("paint-size", message, name.at, hint)
    if name.strip().lower().endswith(".svg"):
        files = render.validation.files
        layer = re.search(rb'<g\s[^>]*\bid="%b"[^>]*>' % GUIDES_LAYER.encode(), files.read(files.find(name), name.at))
        if layer and not re.search(rb'display\s*(:|=")\s*none', layer[0]):
            message = f"the layer {GUIDES_LAYER} of {name} is visible, so its names and arrows will be printed"
            render.report.warning("paint-guides", message, name.at, "hide or delete that layer")
    return render.images.place(name, box)


def _outline_paintable(piece: Piece, side: PanelSide) -> Outline:
    """Return the area that a painting covers: the piece and a little bleed, less the glued side of its tabs."""
    if piece.net is None:
        rings, tabs = piece.silhouette.flatten()[:1], []
    else:
        rings = tuple(panel.outline for panel in piece.net.panels if panel.tab_number is None or side == "back")
        tabs = [panel.outline for panel in piece.net.panels if panel.tab_number is not None and side == "front"]
    area = shapely.union_all([shapely.Polygon(ring).buffer(_BLEED, join_style="bevel") for ring in rings])
    area -= shapely.union_all([shapely.Polygon(ring).buffer(-0.4) for ring in tabs])
    outline = shape_to_outline(area)
    return outline.transform(piece.flip) if side == "back" else outline
