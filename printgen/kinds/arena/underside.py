"""Paints the hidden side of a gatehouse's yard: the sheet's caption, and a reminder of its two poses."""

from dataclasses import replace

from printgen.draw.icons import icon
from printgen.draw.scenery.grid import Grid
from printgen.draw.text import SMALLEST, Style, fits
from printgen.kinds.arena.faces import Face
from printgen.kinds.arena.scene import Scene
from printgen.model.color import GREY, WHITE, deepened
from printgen.model.drawing import Drawing, Group, Item, Path, group
from printgen.model.geometry import IDENTITY, Box, fit
from printgen.model.outline import Outline, joined, line
from printgen.nets.piece import net_piece, panel_shape
from printgen.nets.view import Standing, view

_CAPTION = 12.5


def caption_box(yard: Box) -> Box:
    """Return the box for the sheet's caption, on the underside of the yard."""
    return Box(yard.x + 14, yard.bottom - 8 - _CAPTION, yard.w - 22, _CAPTION)


def underside(scene: Scene, yard: Box) -> None:
    """Paint the game's name and the gatehouse's two poses, if there is room. None of it is needed to play."""
    studio, area = scene.studio, Box(yard.x + 14, yard.y + 8, yard.w - 28, yard.h - 20 - _CAPTION)
    if area.w < 60 or area.h < 60:
        return
    color, items = deepened(studio.color, WHITE), list[Item]()
    if studio.icon:
        items.append(icon(studio.icon, Box.centered((area.center[0], area.y + 6), 12, 12), color))
    name = Style(20, "title", color, align="center", valign="middle", leading=1, min_size=SMALLEST)
    small = Style(8, color=GREY, align="center", valign="middle", min_size=SMALLEST)
    words = studio.label("arena.underside", square=scene.number(scene.spec.square))
    for text, box, style in (
        (studio.title, Box(area.x, area.y + 13, area.w, 12), name),
        (words, Box(area.x, area.y + 25, area.w, 6), small),
    ):
        if fits(paragraph := studio.type.shrink(text, box, style), box):
            items += paragraph.draw(box)
    items += _shapes(
        scene, Box(area.x, area.y + 34, area.w, area.h - 35), replace(name, size=10, font="text", bold=True)
    )
    scene.paint(Face("yard", "front", yard, IDENTITY), tuple(items))


def _shapes(scene: Scene, box: Box, style: Style) -> Drawing:
    net, tint = scene.net, style.color.lighter(0.8)
    floors = [panel for panel in net.panels if panel.name.endswith(("flap", "yard"))]
    ground = joined(map(panel_shape, floors))
    art = (
        Path(ground, tint),
        Path(joined(_ruling(Box.around(p.outline), scene.spec.square) for p in floors), None, WHITE, 1.4, "decor"),
    )
    piece = net_piece("", net, art, art)
    items: list[Item] = []
    for index, pose in enumerate(net.poses):
        figure = view([Standing(piece, pose=index)], (152, 44))
        cell = Box(box.x + index * box.w * 0.46, box.y, box.w * (0.42 + 0.12 * index), box.h - 6)
        # Lines keep their weight, however far the picture is reduced.
        place = fit(figure.box, cell)
        items.append(group((_heavier(item, 0.8 / place.a) for item in figure.drawing), place))
        items += scene.studio.type.label(pose.name, (cell.center[0], box.bottom - 2.5), style)
    return tuple(items)


def _ruling(floor: Box, side: float) -> Outline:
    grid = Grid.centered(floor, side)
    xs = (grid.box.x + side * column for column in range(1, grid.columns))
    ys = (grid.box.y + side * row for row in range(1, grid.rows))
    return joined(
        [*(line((x, floor.y), (x, floor.bottom)) for x in xs), *(line((floor.x, y), (floor.right, y)) for y in ys)]
    )


def _heavier(item: Item, times: float) -> Item:
    if isinstance(item, Group):
        return replace(
            item,
            items=tuple(
                replace(each, width=each.width * times) if isinstance(each, Path) else each for each in item.items
            ),
        )
    return item
