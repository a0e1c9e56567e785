"""Draws one side of a board: its frame, heading, ground and note."""

from printgen.draw.icons import icon
from printgen.draw.lettering import lettering
from printgen.draw.patterns import pattern
from printgen.draw.piping import piping
from printgen.draw.studio import Studio
from printgen.draw.textures import texture
from printgen.kinds.track.layout import BORDER, HEADING, NARROW, Layout
from printgen.model.color import INK, PARCHMENT, legible_on
from printgen.model.drawing import Drawing, Item, Path, group
from printgen.model.geometry import Box, Size
from printgen.model.outline import rect
from printgen.model.piece import cut_around

BLEED = 2.0


def mat(layout: Layout, size: Size, studio: Studio) -> Drawing:
    """Draw one side of a board, with its tracks."""
    face, color = layout.face, layout.color
    board, field = Box(0, 0, *size), layout.field(size)
    panel = field._replace(h=board.h - BORDER - field.y)
    window = rect(panel, 2)
    items: list[Item] = [Path(rect(board.inset(-BLEED)), color, role="decor")]
    items += piping(cut_around(board), color)
    ground = list(_ground(layout, panel, studio))
    if face.text:
        foot = Box(panel.x, field.bottom, panel.w, panel.bottom - field.bottom)
        ground.append(Path(rect(foot._replace(h=foot.h + 1).inset(-1, 0)), PARCHMENT.lighter(0.5), INK, 0.2))
        ground += studio.type.fit(face.text, foot.inset(3.5, 1), layout.note(board.w).style)
    items += group(ground, clip=window), Path(window, None, INK, 0.4)
    return *items, *_heading(layout, board, studio), *layout.tracks(size)


def _ground(layout: Layout, panel: Box, studio: Studio) -> Drawing:
    face = layout.face
    picture = studio.pictures.place(face.image, panel, face.fit) if face.image else ()
    if face.texture:
        return *texture(face.texture, panel, face.seed), *picture
    tint = PARCHMENT.mix(layout.color, 0.12)
    return Path(rect(panel), tint, role="decor"), *(picture or pattern("lattice", rect(panel), tint.darker(0.06), 7))


def _heading(layout: Layout, board: Box, studio: Studio) -> Drawing:
    face, ink = layout.face, legible_on(layout.color)
    band = Box(BORDER + 1, 2.4, board.w - 2 * BORDER - 2, HEADING - 3.6)
    items: list[Item] = []
    if face.icon:
        sides = [band.x, band.right - band.h][: 1 + (board.w > NARROW)] if face.title else [band.center[0] - band.h / 2]
        items += [icon(face.icon, Box(x, band.y, band.h, band.h), ink) for x in sides]
        band = band._replace(x=band.x + band.h + 1, w=band.w - (band.h + 1) * len(sides))
    if face.title:
        style = lettering(18, ink, "title")
        items += studio.type.fit(face.title, band, style, hint="shorten it, or give the board a wider size")
    return tuple(items)
