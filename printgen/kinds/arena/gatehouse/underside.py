"""Paints the hidden side of a gatehouse's yard: the sheet's caption, and a reminder of its two poses."""

from dataclasses import replace

from printgen.art.scenery.grid import FloorGrid
from printgen.assets.icons import draw_icon
from printgen.kinds.arena.faces import PanelFace
from printgen.kinds.arena.scene import ArenaScene
from printgen.model.color import GREY, WHITE, darken_until_legible
from printgen.model.drawing import Drawing, Group, Item, PathItem, group
from printgen.model.geometry import IDENTITY, Box, scale_to_fit
from printgen.model.outline import Outline, grid_lines, join_outlines
from printgen.model.paint import average_paint
from printgen.nets.piece import make_net_piece, make_panel_outline
from printgen.nets.projection import PosedPiece, draw_folded
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle, fits_in_box

_CAPTION = 12.5


def place_caption(yard: Box) -> Box:
    """Return the box for the sheet's caption, on the underside of the yard."""
    return Box(yard.x + 14, yard.bottom - 8 - _CAPTION, yard.w - 22, _CAPTION)


def paint_underside(scene: ArenaScene, yard: Box) -> None:
    """Paint the game's name and the gatehouse's two poses, if there is room. None of it is needed to play."""
    render, area = scene.render, Box(yard.x + 14, yard.y + 8, yard.w - 28, yard.h - 20 - _CAPTION)
    if area.w < 60 or area.h < 60:
        return
    color, items = darken_until_legible(render.color, WHITE), list[Item]()
    if render.icon:
        items.append(draw_icon(render.icon, Box.centered((area.center[0], area.y + 6), 12, 12), color))
    name = TextStyle(20, "title", color, align="center", valign="middle", leading=1, min_size=MIN_FONT_SIZE)
    small = TextStyle(8, color=GREY, align="center", valign="middle", min_size=MIN_FONT_SIZE)
    words = render.get_label("arena.underside", square=scene.format_length(scene.spec.square))
    for text, box, style in (
        (render.title, Box(area.x, area.y + 13, area.w, 12), name),
        (words, Box(area.x, area.y + 25, area.w, 6), small),
    ):
        if fits_in_box(paragraph := render.typesetter.shrink(text, box, style), box):
            items += paragraph.draw(box)
    items += _draw_poses(
        scene, Box(area.x, area.y + 34, area.w, area.h - 35), replace(name, size=10, font="text", bold=True)
    )
    scene.paint(PanelFace("yard", "front", yard, IDENTITY), tuple(items))


def _draw_poses(scene: ArenaScene, box: Box, style: TextStyle) -> Drawing:
    net, tint = scene.net, average_paint(style.color).lighten(0.8)
    floors = [panel for panel in net.panels if panel.name.endswith(("flap", "yard"))]
    ground = join_outlines(map(make_panel_outline, floors))
    art = (
        PathItem(ground, tint),
        PathItem(
            join_outlines(_outline_grid(Box.around(p.outline), scene.spec.square) for p in floors),
            None,
            WHITE,
            1.4,
            "decor",
        ),
    )
    piece = make_net_piece("", net, art, art)
    items: list[Item] = []
    for index, pose in enumerate(net.poses):
        figure = draw_folded([PosedPiece(piece, pose=index)], (152, 44))
        cell = Box(box.x + index * box.w * 0.46, box.y, box.w * (0.42 + 0.12 * index), box.h - 6)
        # Lines keep their weight, however far the picture is reduced.
        place = scale_to_fit(figure.box, cell)
        items.append(group((_thicken_strokes(item, 0.8 / place.a) for item in figure.drawing), place))
        items += scene.render.typesetter.draw_label(pose.name, (cell.center[0], box.bottom - 2.5), style)
    return tuple(items)


def _outline_grid(floor: Box, side: float) -> Outline:
    grid = FloorGrid.centered(floor, side)
    xs = (grid.box.x + side * column for column in range(1, grid.columns))
    ys = (grid.box.y + side * row for row in range(1, grid.rows))
    return grid_lines(floor, xs, ys)


def _thicken_strokes(item: Item, times: float) -> Item:
    if isinstance(item, Group):
        return replace(
            item,
            items=tuple(
                replace(each, width=each.width * times) if isinstance(each, PathItem) else each for each in item.items
            ),
        )
    return item
