"""Draws one side of a board: its frame, heading, ground and note."""

from printgen.art.context import RenderContext
from printgen.art.patterns import draw_pattern
from printgen.art.textures import draw_texture
from printgen.assets.icons import draw_icon
from printgen.kinds.track.layout import BORDER, HEADING, NARROW, BoardLayout
from printgen.model.color import INK, PARCHMENT, choose_text_color
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import Box, Size
from printgen.model.outline import rect
from printgen.text.lettering import make_lettering_style

BLEED = 2.0


def draw_board_side(layout: BoardLayout, size: Size, render: RenderContext) -> Drawing:
    """Draw one side of a board, with its tracks."""
    face, color = layout.face, layout.color
    board, field = Box(0, 0, *size), layout.find_track_area(size)
    panel = field._replace(h=board.h - BORDER - field.y)
    window = rect(panel, 2)
    items: list[Item] = [PathItem(rect(board.inset(-BLEED)), color, role="decor")]
    ground = list(_draw_background(layout, panel, render))
    if face.text:
        foot = Box(panel.x, field.bottom, panel.w, panel.bottom - field.bottom)
        ground.append(PathItem(rect(foot._replace(h=foot.h + 1).inset(-1, 0)), PARCHMENT.lighten(0.5), INK, 0.2))
        ground += render.typesetter.draw_fitted(face.text, foot.inset(3.5, 1), layout.wrap_note(board.w).style)
    items += group(ground, clip=window), PathItem(window, None, INK, 0.4)
    return *items, *_draw_heading(layout, board, render), *layout.draw_tracks(size)


def _draw_background(layout: BoardLayout, panel: Box, render: RenderContext) -> Drawing:
    face = layout.face
    picture = render.images.place(face.image, panel, face.fit) if face.image else ()
    if face.texture:
        return *draw_texture(face.texture, panel, face.seed), *picture
    tint = PARCHMENT.mix(layout.color, 0.12)
    return PathItem(rect(panel), tint, role="decor"), *(
        picture or draw_pattern("lattice", rect(panel), tint.darken(0.06), 7)
    )


def _draw_heading(layout: BoardLayout, board: Box, render: RenderContext) -> Drawing:
    face, ink = layout.face, choose_text_color(layout.color)
    band = Box(BORDER + 1, 2.4, board.w - 2 * BORDER - 2, HEADING - 3.6)
    items: list[Item] = []
    if face.icon:
        sides = [band.x, band.right - band.h][: 1 + (board.w > NARROW)] if face.title else [band.center[0] - band.h / 2]
        items += [draw_icon(face.icon, Box(x, band.y, band.h, band.h), ink) for x in sides]
        band = band._replace(x=band.x + band.h + 1, w=band.w - (band.h + 1) * len(sides))
    if face.title:
        style = make_lettering_style(18, ink, "title")
        items += render.typesetter.draw_fitted(
            face.title, band, style, hint="shorten it, or give the board a wider size"
        )
    return tuple(items)
