"""Paints blocks: what covers each face, its doors and windows, and the squares on its top."""

from collections.abc import Sequence
from random import Random

from printgen.art.context import RenderContext
from printgen.art.random_shapes import shade
from printgen.art.scenery import get_scenery
from printgen.art.scenery.buildings import (
    TIMBER,
    draw_coping,
    draw_cottage_window,
    draw_doorway,
    draw_roof_tiles,
    draw_timber_frame,
)
from printgen.art.scenery.item import fill_outlined
from printgen.art.scenery.walls import draw_base_and_top, draw_course, draw_shadows
from printgen.art.textures import TextureName
from printgen.kinds.arena.blocks.shapes import BlockShaper
from printgen.kinds.arena.blocks.stacking import COMPASS_STEPS, StackedBlock
from printgen.kinds.arena.props.placer import PropPlacer
from printgen.kinds.arena.props.surfaces import PropWall
from printgen.kinds.arena.spec import ArenaSpec
from printgen.kinds.common.skins import Skin, make_skin, make_surface_skin
from printgen.kinds.common.solid_pieces import PaintedSolid, dress_solid
from printgen.kinds.common.surface import Surface
from printgen.model.color import Color
from printgen.model.drawing import Drawing, group
from printgen.model.geometry import Affine, Box, list_edges
from printgen.model.outline import rect
from printgen.nets.solid import SolidFace

WITH_WALLS = ("box", "wall", "tower", "house")
_BUILT: tuple[TextureName, ...] = ("stone", "brick", "planks", "metal")
_PLASTER = Color.from_hex("#efe3c6")
_TILES = Color.from_hex("#b5654e")
_STONE = Color.from_hex("#b3ab9d")
_SOOT = Color.from_hex("#3a3238")
_ANYWHERE = Box(-1e4, -1e4, 2e4, 2e4)


class BlockPainter:
    """Paints one block. `top_props` and the squares of `grid` show on its top, and are drawn from above."""

    def __init__(
        self,
        block: StackedBlock,
        arena: ArenaSpec,
        shaper: BlockShaper,
        props: PropPlacer,
        top_props: Drawing,
        grid: Drawing,
        render: RenderContext,
    ) -> None:
        self._block, self._shaper, self._props, self._render = block, shaper, props, render
        self._top_props, self._grid, self._square = top_props, grid, arena.square
        spec, self._seed = block.spec, f"{arena.seed} {block.spec.label}"
        usual = Surface.from_texture("stone").override_with(arena.inside.walls if arena.inside else None)
        if spec.shape == "house":
            usual = Surface.model_construct(color=_PLASTER)
        self.sides = usual.override_with(spec if spec.texture or spec.image or spec.color else None)

    def paint_solids(self) -> list[PaintedSolid]:
        """Return the block's solid, open underneath, and its chimney if it has one."""
        block = self._block

        def choose_skin(face: SolidFace) -> str | None:
            if face.frame.normal[2] > 0.999 and face.frame.origin[2] > -block.base - 1e-6:
                return None
            return "top" if face.frame.normal[2] < -0.01 else "sides"

        skins = {"sides": make_surface_skin(self.sides, self._seed, self._render), "top": self._make_top_skin()}
        solid = dress_solid(self._shaper.build_solid(block), choose_skin)
        solids = [PaintedSolid(solid, skins, self._draw_details, self._draw_squares)]
        if block.spec.shape == "house" and (chimney := self._shaper.build_chimney(block)):
            stack = {"": make_skin("brick", None, self._seed)}
            solids.append(PaintedSolid(chimney, stack, _draw_chimney_details))
        return solids

    def _make_top_skin(self) -> Skin:
        spec, sides = self._block.spec, self.sides
        if spec.shape == "house" and not (spec.top and (spec.top.texture or spec.top.image)):
            tone = (spec.top and spec.top.color) or _TILES
            return Skin(lambda box: draw_roof_tiles(box, tone, Random(self._seed)), tone)
        if spec.shape == "wall":
            usual = Surface.model_construct(color=shade(sides.tone, -0.4))
        elif sides.texture in ("stone", "brick", None):
            usual = Surface.from_texture("flagstones")
        else:
            usual = sides.drop_image()
        top = usual.override_with(spec.top)
        if self._render.ink_saver and self._is_walkable:
            top = top.drop_texture()
        return make_surface_skin(top, self._seed, self._render, upright=not self._is_walkable)

    @property
    def _is_walkable(self) -> bool:
        return self._block.spec.shape not in ("wall", "house")

    def _draw_squares(self, face: SolidFace) -> Drawing:
        return _draw_from_above(self._grid, face) if face.skin == "top" and self._is_walkable else ()

    def _draw_details(self, face: SolidFace) -> Drawing:
        shape, box, tone, material = self._block.spec.shape, face.box, self.sides.tone, self.sides.material
        x, y, z = face.frame.normal
        side = next((name for name, step in COMPASS_STEPS.items() if (round(x, 6), round(y, 6)) == step), None)
        rng = Random(f"{self._seed} {side}")
        if face.skin == "top" and shape == "wall" and not self._block.spec.top:
            turn = Affine() if box.w > box.h else Affine(0, 1, 1, 0)
            return (group(draw_course(turn.map_box(box), material, shade(tone, -0.4), rng), turn),)
        if face.skin == "top":
            rim = draw_shadows(list_edges(face.outlines[0]), 2, 0.05) if material != "blank" else ()
            return rim + _draw_from_above(self._top_props, face) if self._is_walkable else ()
        if side is None:
            return draw_shadows([(box.corners[0], box.corners[2])], box.w + box.h, 0.1) * (
                z > 0 and material != "blank"
            )
        drawing: Drawing = ()
        is_built = material in _BUILT and not self.sides.image
        if shape == "house" and not self.sides.image:
            drawing = self._draw_house_wall(face, side, rng)
        elif is_built and shape in WITH_WALLS:
            drawing = draw_base_and_top(box, material, tone, rng)
            drawing += self._draw_tower_openings(box, side, rng) if shape == "tower" else ()
        elif is_built:
            drawing = self._draw_edging(face)
        if shape in WITH_WALLS:
            name = f"{self._block.spec.label} {side}"
            drawing += self._props.draw_on_wall("inside", name, PropWall(f"the {name} wall", box, _ANYWHERE), tone)
        return drawing

    def _draw_edging(self, face: SolidFace) -> Drawing:
        """Edge the side of a ramp, stairs or a bridge, wherever it does not stand on the ground."""
        foot, tone = face.box.bottom - 1e-6, self.sides.tone
        color = TIMBER.mix(tone, 0.3) if self.sides.material == "planks" else shade(tone, -0.38)
        edges = [(a, b) for a, b in list_edges(face.outlines[0]) if min(a[1], b[1]) < foot and abs(a[0] - b[0]) > 1e-6]
        layers = [draw_coping(edge, color, min(4.4, face.box.h / 2)) for edge in edges]
        return tuple(item for layer in zip(*layers, strict=True) for item in layer)

    def _list_bays(self, box: Box) -> Sequence[float]:
        """Return the middle of each square along a wall."""
        count = max(1, round(box.w / self._square))
        return [box.x + box.w * (n + 0.5) / count for n in range(count)]

    def _draw_house_wall(self, face: SolidFace, side: str, rng: Random) -> Drawing:
        box = face.box
        bays = self._list_bays(face.box)
        tall = self._shaper.measure_eaves(self._block)
        if self.sides.material == "blank" and not self.sides.color:
            return ()
        drawing = () if self.sides.texture else draw_timber_frame(face.outlines[0], box.bottom - tall, len(bays))
        footing = min(3.2, tall / 6)
        drawing += draw_course(Box(box.x, box.bottom - footing, box.w, footing), "stone", _STONE, rng)
        door = bays[len(bays) // 2] if side == (self._block.spec.front or "south") else None
        high, wide = min(24, tall * 0.72), min(self._square, tall)
        for x in bays:
            if x == door:
                drawing += draw_doorway(
                    Box(x - wide * 0.25, box.bottom - high, wide * 0.5, high), "planks", TIMBER.lighten(0.2), rng
                )
            for floor in range(x == door, max(1, int(tall / 20))):
                y = box.bottom - (floor + 0.5) * tall / max(1, int(tall / 20))
                drawing += draw_cottage_window(Box.centered((x, y), wide * 0.3, wide * 0.32))
        return drawing

    def _draw_tower_openings(self, box: Box, side: str, rng: Random) -> Drawing:
        """Draw a door in the front, and on each wall loopholes under the battlements."""
        loophole = get_scenery("loophole")
        door = Box(
            box.center[0] - min(7, box.w / 4), box.bottom - min(22, box.h / 2), min(14, box.w / 2), min(22, box.h / 2)
        )
        is_front = side == (self._block.spec.front or "south")
        items: Drawing = draw_doorway(door, self.sides.material, _STONE, rng) * is_front
        for row in range(int((box.h - 8) / 22)):
            for x in self._list_bays(box) if row % 2 == 0 else [box.center[0]]:
                spot = Box.centered((x, box.y + 17 + 22 * row), 9, 14)
                if not (is_front and spot.inset(-2).overlaps(door)):
                    items += loophole.draw(spot, loophole.color, rng)
        return items


def _draw_from_above(drawing: Drawing, face: SolidFace) -> Drawing:
    """Return a drawing of the floor's plan as it falls on a face, in that face's coordinates."""
    origin, x, y = face.frame
    return (group(drawing, Affine(*x[:2], *y[:2], *origin[:2]).inverse()),) if drawing else ()


def _draw_chimney_details(face: SolidFace) -> Drawing:
    pale = Color.from_hex("#d2cabb")
    if face.frame.normal[2] < -0.99:
        return fill_outlined(rect(face.box.inset(-1)), pale), fill_outlined(rect(face.box.inset(2)), _SOOT)
    return (fill_outlined(rect(Box(-1, -1, face.box.w + 2, 2.8)), pale),) * (abs(face.frame.normal[2]) < 0.01)
