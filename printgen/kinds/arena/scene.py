"""The painting surface that all three sorts of arena share: a proved net, its paper and its two sides."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from zlib import crc32

from printgen.draw.freehand import strokes
from printgen.draw.scenery.dimensions import dimension
from printgen.draw.scenery.grid import Grid
from printgen.draw.scenery.item import PENCIL
from printgen.draw.scenery.walls import band, base_and_top, shadows
from printgen.draw.textures import texture
from printgen.kinds import Context
from printgen.kinds.arena.faces import Face, Folding
from printgen.kinds.arena.props import Painted
from printgen.kinds.arena.sites import common
from printgen.kinds.arena.spec import ArenaSpec
from printgen.kinds.surface import Surface
from printgen.model.color import WHITE
from printgen.model.diagnostic import Reported
from printgen.model.drawing import Drawing, Item, Path, group, shared
from printgen.model.geometry import IDENTITY, Box, Edge, edges, mm
from printgen.model.lines import merged, segments
from printgen.model.net import Net, Side
from printgen.model.outline import Outline, joined, rect
from printgen.model.piece import Piece
from printgen.nets.piece import net_piece, panel_shape
from printgen.nets.proof import prove
from printgen.preflight.margins import BLANK
from printgen.sheets.arrange import pages
from printgen.source.labels import localised

_BLEED = 1.5
# How far the artwork is paled on each side of a cut or a fold.
_CLEARING = 0.28
_UNTRIMMED = ("blank", "stars", "water", "grass", "sand", "dirt", "alien-rock")


class Scene:
    """Collects the artwork for both sides of an arena's net.

    Creating one raises if the net does not fold or fit. `hints` replace the proof's hints, by message code. With a
    `caption` box, the net may fill the paper to its edges.
    """

    def __init__(
        self, spec: ArenaSpec, context: Context, net: Net, caption: Box | None = None, hints: Mapping[str, str] = {}
    ) -> None:
        self.spec, self.studio, self.net = spec, context.studio, net
        faults = prove(net)
        for fault in faults:
            self.studio.report.add(replace(fault, at=fault.at or spec.at(), hint=hints.get(fault.code, fault.hint)))
        if faults:
            raise Reported
        room = zip(sorted(net.bounds[2:]), context.press.area, strict=True)
        self.caption = caption if any(side > most for side, most in room) else None
        self._bare = net_piece(context.name, net, (), caption=self.caption, at=spec.at())
        ((size, (placement,)),) = pages([self._bare], context.press)
        self._paper = placement.transform.inverse().box(Box(0, 0, *size))
        self._check_lines()
        self.folding = Folding(net)
        self._sides: dict[Side, list[Item]] = {"front": [], "back": []}
        self._outlines: list[Outline] = []
        self._bleeds: dict[Side, list[Item]] = {"front": [], "back": []}

    def _check_lines(self) -> None:
        """Warn of a cut or a fold that lies in the margin that printers leave blank."""
        boxes = (Box.around(edge) for layer in self._bare.lines.layers().values() for edge in segments(layer))
        if any(self._paper.inset(0.02).overlaps(box) and not self._paper.inset(BLANK).overlaps(box) for box in boxes):
            message = f"a cut or a fold is within {BLANK} mm of the paper's edge, which printers leave blank"
            hint = "make the pattern fill the sheet or stay clear of its edge, or use larger paper"
            self.studio.report.warning("printer-margin", message, self.spec.at(), hint)

    def printable(self, *faces: Face) -> Box:
        """Return the box that a printer reaches on all of `faces`, in their common coordinates."""
        return common(*(face.to_net.inverse().box(self._paper.inset(BLANK)) for face in faces))

    def seed(self, name: str) -> int:
        return crc32(f"{self.spec.seed} {name}".encode())

    def random(self, name: str) -> Random:
        return Random(self.seed(name))

    def paint(self, face: Face, drawing: Drawing, within: Box | None = None) -> None:
        """Add `drawing`, given in the face's coordinates, clipped to `within` or else to the face's panel."""
        flip = self.net.flip if face.side == "back" else IDENTITY
        clip = rect(within) if within else panel_shape(self.net[face.panel]).transformed(face.to_net.inverse())
        if drawing:
            # Shared and clipped, so that a 3D view can draw for each panel only what reaches it.
            self._sides[face.side].append(group([shared(drawing)], flip @ face.to_net, clip))

    def mark(self, side: Side, drawing: Drawing) -> None:
        """Add `drawing`, given in the coordinates of a whole side of the sheet."""
        self._sides[side] += drawing

    def bleed(self, panel: str, side: Side, surface: Surface) -> None:
        """Extend a panel's colour past its edge, so that a crooked cut shows no white.

        A blank back has no cut lines to show its shape, so it is outlined instead.
        """
        shape = panel_shape(self.net[panel]).transformed(self.net.flip if side == "back" else IDENTITY)
        if surface.texture not in (None, "blank") or surface.color:
            self._bleeds[side].append(Path(shape, None, surface.tone, 2 * _BLEED, "decor", round=True))
        elif side == "back" and not surface.image:
            self._outlines.append(shape)

    def cover(self, surface: Surface, box: Box, name: str) -> Drawing:
        """Draw a surface's texture and picture in `box`. The same `name` gives the same random pattern."""
        drawing = texture(surface.material, box, self.seed(name), surface.color)
        if surface.image:
            with self.studio.report.catching():
                drawing += self.studio.pictures.place(surface.image, box, surface.fit)
        return drawing

    def ground(self, surface: Surface, box: Box, name: str) -> Drawing:
        """Draw the surface of a floor.

        Line art leaves out the texture, whose joints would be mistaken for grid lines.
        """
        return self.cover(
            surface.model_copy(update={"texture": None, "color": None}) if self.studio.ink_saver else surface, box, name
        )

    def wall(self, surface: Surface, box: Box, name: str) -> Drawing:
        """Draw the surface of a wall, with a base and a top if it is a building material."""
        if surface.image or surface.material in _UNTRIMMED:
            return self.cover(surface, box, name)
        return *self.cover(surface, box, name), *base_and_top(box, surface.material, surface.tone, self.random(name))

    def floor(self, ground: Drawing, grid: Grid, props: Sequence[Painted], feet: list[Edge]) -> Drawing:
        """Stack a floor's surface, props, shadows and grid. `feet` are the edges at which walls stand."""
        flat, upright = ([item for prop in props if prop.flat == way for item in prop.drawing] for way in (True, False))
        return *ground, *flat, *shadows(feet, 4.5), *grid.draw(), *upright

    def mark_dimensions(self, panels: Iterable[str]) -> None:
        """Print each width and height once, on the first panel that has it, if the spec asks for dimensions."""
        seen: set[tuple[bool, str, str]] = set()
        for name in panels if self.spec.dimensions else ():
            box = Box.around(self.net[name].outline)
            x, y = box.x + min(9, box.w * 0.3), box.y + min(9, box.h * 0.36)
            for upright, start, length, edge in (
                (False, box.x, box.w, ((box.x, y), (box.right, y))),
                (True, box.y, box.h, ((x, box.bottom), (x, box.y))),
            ):
                if (key := (upright, mm(start), mm(length))) not in seen:
                    seen.add(key)
                    self.mark("front", dimension(edge, f"{self.number(length)} mm", self.studio.type))

    def number(self, length: float) -> str:
        return localised(mm(length), self.studio.language)

    def piece(self) -> Piece:
        """Return the finished piece, with everything painted so far."""
        # Pale the artwork under cut and fold lines, which would be lost on a dark wall or along a drawn line.
        lines = self._bare.lines
        guides = merged(segments(lines.cut), edges(self._paper.corners)) + lines.valley + lines.mountain
        clearing = joined(band(edge, _CLEARING) for edge in segments(guides))
        self.mark("front", (Path(clearing, WHITE, opacity=1 if self.studio.ink_saver else 0.7),))
        self.mark("back", strokes(self._outlines, PENCIL, 0.2, "area"))
        front, back = ((*self._bleeds[side], *self._sides[side]) for side in ("front", "back"))
        bleed = _BLEED if self._paper.contains(self.net.bounds.inset(-_BLEED)) else 0
        name, at = self._bare.name, self._bare.at
        return net_piece(name, self.net, front, back or None, bleed=bleed, caption=self.caption, at=at)
