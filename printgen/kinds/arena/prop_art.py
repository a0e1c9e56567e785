"""Draws one prop in its box."""

from random import Random

from printgen.draw.freehand import shade
from printgen.draw.icons import icon
from printgen.draw.scenery import scenery
from printgen.draw.scenery.item import inked, veil
from printgen.draw.scenery.litter import straight_path
from printgen.draw.scenery.props import flat_icon, foot_shadow, inscription, plaque, standing_icon
from printgen.draw.scenery.walls import SHADOW
from printgen.draw.studio import Studio
from printgen.draw.textures import texture
from printgen.kinds.arena.spec import PropSpec
from printgen.model.color import PARCHMENT, Color, luminance
from printgen.model.drawing import Drawing, Image, group, leaves
from printgen.model.geometry import Box, move, turn
from printgen.model.outline import rect

_PEWTER = Color.of("#bdb4a4")


def draw_prop(prop: PropSpec, box: Box, ground: Color, standing: bool, studio: Studio, rng: Random) -> Drawing:
    """Draw a prop in `box`. `ground` is the colour behind it. A prop that is `standing` on a floor casts a shadow."""
    body = _scenery(prop, prop.draw, box, studio, rng) if prop.draw else _thing(prop, box, ground, studio, rng)
    framed = None if prop.draw or prop.flat else _opaque(body)
    if framed:
        edge = rect(framed)
        body = veil(edge.transformed(move(0.7, 0.9)), SHADOW, 0.3), inked(edge, _PEWTER, 0.7), *body
    shadow = (foot_shadow(box),) if standing and not framed and not prop.text else ()
    return *shadow, group(body, turn(prop.rotate, box.center))


def _scenery(prop: PropSpec, name: str, box: Box, studio: Studio, rng: Random) -> Drawing:
    """Draw a piece of scenery, with the prop's icon, picture or text as its emblem."""
    if prop.texture:
        return straight_path(box, prop.color, rng, prop.texture)
    item = scenery(name)
    color = prop.color or item.color
    x, y, w, h = item.emblem
    spot = Box(box.x + x * box.w, box.y + y * box.h, w * box.w, h * box.h)
    drawing, behind = item.draw(box, color, rng), item.behind or color
    if prop.icon and item.open:
        return *drawing, flat_icon(prop.icon, spot, color)
    if prop.icon:
        return *drawing, icon(prop.icon, spot, shade(behind, -0.75 if luminance(behind) < 0.25 else 0.6))
    if prop.image:
        return *drawing, *studio.pictures.place(prop.image, spot, prop.fit)
    if prop.text and (item.open or item.size is None):
        return *drawing, *plaque(prop.text, Box.centered(spot.center, spot.w, min(spot.h, 9)), PARCHMENT, studio.type)
    return (*drawing, *inscription(prop.text, spot, behind, studio.type)) if prop.text else drawing


def _thing(prop: PropSpec, box: Box, ground: Color, studio: Studio, rng: Random) -> Drawing:
    """Draw a prop that is only an icon, a picture, a plaque or a texture."""
    if prop.icon and prop.flat:
        return (flat_icon(prop.icon, box, prop.color or shade(ground, 0.3 if luminance(ground) > 0.2 else -0.35)),)
    if prop.icon:
        return standing_icon(prop.icon, box, prop.color or _PEWTER)
    if prop.image:
        return studio.pictures.place(prop.image, box, prop.fit)
    if prop.text:
        return plaque(prop.text, box, prop.color or PARCHMENT, studio.type)
    return texture(prop.texture or "blank", box, rng.randrange(1000), prop.color)


def _opaque(drawing: Drawing) -> Box | None:
    """Return the box of `drawing` if it is one picture with no transparency, which needs a frame."""
    match list(leaves(drawing)):
        case [(Image(picture, box), transform)] if not picture.alpha:
            return transform.box(box)
    return None
