"""The painting surface that gatehouses, trays and patterns share: a proved net, its paper and its two sides."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from zlib import crc32

from printgen.art.random_shapes import stroke_lines
from printgen.art.scenery.dimensions import draw_dimension
from printgen.art.scenery.grid import FloorGrid
from printgen.art.scenery.item import PENCIL
from printgen.art.scenery.walls import draw_base_and_top, draw_shadows, make_edge_strip
from printgen.art.textures import draw_texture
from printgen.imposition.arrangement import arrange_one_per_sheet
from printgen.kinds import PartContext
from printgen.kinds.arena.faces import FoldedNet, PanelFace
from printgen.kinds.arena.props.placer import PaintedProp, split_by_flatness
from printgen.kinds.arena.props.surfaces import find_inner_edges
from printgen.kinds.arena.spec import ArenaSpec
from printgen.kinds.common.surface import Surface
from printgen.model.assembly import AssembledFloor, AssembledObject, Assembly, PiecePlacement
from printgen.model.color import WHITE
from printgen.model.diagnostic import AlreadyReported
from printgen.model.drawing import Drawing, Item, PathItem, group, make_shared_group
from printgen.model.geometry import IDENTITY, Box, Edge, fits_either_way, format_mm, list_edges, translate
from printgen.model.geometry3d import RigidTransform
from printgen.model.lines import iter_segments, merge_segments
from printgen.model.net import Net, PanelSide
from printgen.model.outline import Outline, join_outlines, rect
from printgen.model.piece import Piece
from printgen.nets.piece import make_net_piece, make_panel_outline
from printgen.nets.proof import prove_net
from printgen.preflight.margins import UNPRINTABLE_MARGIN
from printgen.source.labels import localize_number

_BLEED = 1.5
# How far the artwork is paled on each side of a cut or a fold.
_CLEARING = 0.28
_UNTRIMMED = ("blank", "stars", "water", "grass", "sand", "dirt", "alien-rock")


class ArenaScene:
    """Collects the artwork for both sides of an arena's net.

    Creating one raises if the net does not fold or fit. `hints` replace the proof's hints, by message code. With a
    `caption` box, the net may fill the paper to its edges.
    """

    def __init__(
        self, spec: ArenaSpec, context: PartContext, net: Net, caption: Box | None = None, hints: Mapping[str, str] = {}
    ) -> None:
        self.spec, self.render, self.net = spec, context.render, net
        faults = prove_net(net)
        for fault in faults:
            self.render.report.add(replace(fault, at=fault.at or spec.at(), hint=hints.get(fault.code, fault.hint)))
        if faults:
            raise AlreadyReported
        self.caption = None if fits_either_way(net.bounds.size, context.settings.printable_size) else caption
        self._bare = make_net_piece(context.name, net, (), caption=self.caption, at=spec.at())
        ((size, (placement,)),) = arrange_one_per_sheet([self._bare], context.settings)
        self._paper = placement.transform.inverse().map_box(Box(0, 0, *size))
        self._check_lines()
        self.folded_net = FoldedNet(net)
        self._sides: dict[PanelSide, list[Item]] = {"front": [], "back": []}
        self._overlays: dict[PanelSide, list[Item]] = {"front": [], "back": []}
        self.floors: list[AssembledFloor] = []
        self._outlines: list[Outline] = []
        self._bleeds: dict[PanelSide, list[Item]] = {"front": [], "back": []}

    def _check_lines(self) -> None:
        """Warn of a cut or a fold that lies in the margin that printers leave blank."""
        boxes = (
            Box.around(edge) for layer in self._bare.lines.group_by_role().values() for edge in iter_segments(layer)
        )
        if any(
            self._paper.inset(0.02).overlaps(box) and not self._paper.inset(UNPRINTABLE_MARGIN).overlaps(box)
            for box in boxes
        ):
            message = (
                f"a cut or a fold is within {UNPRINTABLE_MARGIN} mm of the paper's edge, which printers leave blank"
            )
            hint = "make the pattern fill the sheet or stay clear of its edge, or use larger paper"
            self.render.report.warning("printer-margin", message, self.spec.at(), hint)

    def find_printable_box(self, *faces: PanelFace) -> Box:
        """Return the box that a printer reaches on all of `faces`, in their common coordinates."""
        return find_inner_edges(
            *(face.to_net.inverse().map_box(self._paper.inset(UNPRINTABLE_MARGIN)) for face in faces)
        )

    def make_seed(self, name: str) -> int:
        return crc32(f"{self.spec.seed} {name}".encode())

    def make_rng(self, name: str) -> Random:
        return Random(self.make_seed(name))

    def paint(self, face: PanelFace, drawing: Drawing, within: Box | None = None) -> None:
        """Add `drawing`, given in the face's coordinates, clipped to `within` or else to the face's panel."""
        if drawing:
            # Shared and clipped, so that a 3D view can draw for each panel only what reaches it.
            self._sides[face.side].append(self._place_on_face(face, (make_shared_group(drawing),), within))

    def _place_on_face(self, face: PanelFace, drawing: Drawing, within: Box | None = None) -> Item:
        flip = self.net.flip if face.side == "back" else IDENTITY
        clip = rect(within) if within else make_panel_outline(self.net[face.panel]).transform(face.to_net.inverse())
        return group(drawing, flip @ face.to_net, clip)

    def add_marks(self, side: PanelSide, drawing: Drawing) -> None:
        """Add `drawing`, given in the coordinates of a whole side of the sheet. It shows over a painting too."""
        self._sides[side] += drawing
        self._overlays[side] += drawing

    def keep_grid(self, face: PanelFace, grid: FloorGrid) -> None:
        """Have the grid that is painted on `face` show over the user's painting too."""
        self._overlays[face.side].append(self._place_on_face(face, grid.draw(self.spec.grid)))

    def add_bleed(self, panel: str, side: PanelSide, surface: Surface) -> None:
        """Extend a panel's colour past its edge, so that a crooked cut shows no white.

        A blank back has no cut lines to show its shape, so it is outlined instead.
        """
        shape = make_panel_outline(self.net[panel]).transform(self.net.flip if side == "back" else IDENTITY)
        if surface.texture not in (None, "blank") or surface.color:
            self._bleeds[side].append(PathItem(shape, None, surface.tone, 2 * _BLEED, "decor", round=True))
        elif side == "back" and not surface.image:
            self._outlines.append(shape)

    def draw_surface(self, surface: Surface, box: Box, name: str) -> Drawing:
        """Draw a surface's texture and picture in `box`. The same `name` gives the same random pattern."""
        drawing = draw_texture(surface.material, box, self.make_seed(name), surface.color)
        if surface.image:
            with self.render.report.capture():
                drawing += self.render.images.place(surface.image, box, surface.fit)
        return drawing

    def draw_floor_surface(self, surface: Surface, box: Box, name: str) -> Drawing:
        return self.draw_surface(surface.drop_texture() if self.render.ink_saver else surface, box, name)

    def draw_wall_surface(self, surface: Surface, box: Box, name: str) -> Drawing:
        """Draw the surface of a wall, with a base and a top if it is a building material."""
        if surface.image or surface.material in _UNTRIMMED:
            return self.draw_surface(surface, box, name)
        return *self.draw_surface(surface, box, name), *draw_base_and_top(
            box, surface.material, surface.tone, self.make_rng(name)
        )

    def compose_floor(
        self, ground: Drawing, grid: FloorGrid, props: Sequence[PaintedProp], feet: list[Edge]
    ) -> Drawing:
        """Stack a floor's surface, props, shadows and grid. `feet` are the edges at which walls stand."""
        flat, upright = split_by_flatness(props)
        return *ground, *flat, *draw_shadows(feet, 4.5), *grid.draw(self.spec.grid), *upright

    def record_floor(self, name: str, face: PanelFace, grid: FloorGrid) -> None:
        """Note where the squares of a floor lie once the arena is folded."""
        self.keep_grid(face, grid)
        to_net = face.to_net @ translate(grid.box.x, grid.box.y)
        place = self.folded_net.frames[face.panel] @ RigidTransform.from_affine(to_net)
        self.floors.append(AssembledFloor(str(name), grid.columns, grid.rows, grid.side, place))

    def make_assembly(self) -> Assembly:
        """Return the assembly of an arena that is this one piece."""
        return Assembly((AssembledObject(self._bare.name, (PiecePlacement(0),)),), tuple(self.floors), self.net.view)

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
                if (key := (upright, format_mm(start), format_mm(length))) not in seen:
                    seen.add(key)
                    self.add_marks(
                        "front", draw_dimension(edge, f"{self.format_length(length)} mm", self.render.typesetter)
                    )

    def format_length(self, length: float) -> str:
        return localize_number(format_mm(length), self.render.language)

    def make_piece(self) -> Piece:
        """Return the finished piece, with everything painted so far."""
        # Pale the artwork under cut and fold lines, which would be lost on a dark wall or along a drawn line.
        lines = self._bare.lines
        guides = (
            merge_segments(iter_segments(lines.cut), list_edges(self._paper.corners)) + lines.valley + lines.mountain
        )
        clearing = join_outlines(make_edge_strip(edge, _CLEARING) for edge in iter_segments(guides))
        self.add_marks("front", (PathItem(clearing, WHITE, opacity=1 if self.render.ink_saver else 0.7),))
        self._sides["back"] += stroke_lines(self._outlines, PENCIL, 0.2, "area")
        front, back = ((*self._bleeds[side], *self._sides[side]) for side in ("front", "back"))
        bleed = _BLEED if self._paper.contains(self.net.bounds.inset(-_BLEED)) else 0
        name, at = self._bare.name, self._bare.at
        return make_net_piece(
            name,
            self.net,
            front,
            back or None,
            bleed=bleed,
            caption=self.caption,
            at=at,
            overlays=(tuple(self._overlays["front"]), tuple(self._overlays["back"])),
        )
