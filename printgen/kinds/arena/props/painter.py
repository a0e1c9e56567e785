"""Draws one prop in its box."""

from random import Random

from printgen.art.context import RenderContext
from printgen.art.random_shapes import shade
from printgen.art.scenery import get_scenery
from printgen.art.scenery.floor_decals import draw_straight_trail
from printgen.art.scenery.item import fill_outlined, fill_translucent
from printgen.art.scenery.props import (
    draw_flat_icon,
    draw_foot_shadow,
    draw_inscription,
    draw_plaque,
    draw_standing_icon,
)
from printgen.art.scenery.walls import SHADOW
from printgen.art.textures import draw_texture
from printgen.assets.icons import draw_icon
from printgen.kinds.arena.spec import PropSpec
from printgen.model.color import PARCHMENT, Color, luminance
from printgen.model.drawing import Drawing, Image, group, iter_leaves
from printgen.model.geometry import Box, rotate, translate
from printgen.model.outline import rect

_PEWTER = Color.from_hex("#bdb4a4")


def draw_prop(prop: PropSpec, box: Box, ground: Color, standing: bool, render: RenderContext, rng: Random) -> Drawing:
    """Draw a prop in `box`. `ground` is the colour behind it. A prop that is `standing` on a floor casts a shadow."""
    body = (
        _draw_scenery_prop(prop, prop.draw, box, render, rng)
        if prop.draw
        else _draw_plain_prop(prop, box, ground, render, rng)
    )
    framed = None if prop.draw or prop.flat else _find_opaque_picture(body)
    if framed:
        edge = rect(framed)
        body = (
            fill_translucent(edge.transform(translate(0.7, 0.9)), SHADOW, 0.3),
            fill_outlined(edge, _PEWTER, 0.7),
            *body,
        )
    shadow = (draw_foot_shadow(box),) if standing and not framed and not prop.text else ()
    return *shadow, group(body, rotate(prop.rotate, box.center))


def _draw_scenery_prop(prop: PropSpec, name: str, box: Box, render: RenderContext, rng: Random) -> Drawing:
    """Draw a piece of scenery, with the prop's icon, picture or text as its emblem."""
    if prop.texture:
        return draw_straight_trail(box, prop.color, rng, prop.texture)
    item = get_scenery(name)
    color = prop.color or item.color
    x, y, w, h = item.emblem
    spot = Box(box.x + x * box.w, box.y + y * box.h, w * box.w, h * box.h)
    drawing, behind = item.draw(box, color, rng), item.behind or color
    if prop.icon and item.see_through:
        return *drawing, draw_flat_icon(prop.icon, spot, color)
    if prop.icon:
        return *drawing, draw_icon(prop.icon, spot, shade(behind, -0.75 if luminance(behind) < 0.25 else 0.6))
    if prop.image:
        return *drawing, *render.images.place(prop.image, spot, prop.fit)
    if prop.text and (item.see_through or item.size is None):
        return *drawing, *draw_plaque(
            prop.text, Box.centered(spot.center, spot.w, min(spot.h, 9)), PARCHMENT, render.typesetter
        )
    return (*drawing, *draw_inscription(prop.text, spot, behind, render.typesetter)) if prop.text else drawing


def _draw_plain_prop(prop: PropSpec, box: Box, ground: Color, render: RenderContext, rng: Random) -> Drawing:
    """Draw a prop that is only an icon, a picture, a plaque or a texture."""
    if prop.icon and prop.flat:
        return (draw_flat_icon(prop.icon, box, prop.color or shade(ground, 0.3 if luminance(ground) > 0.2 else -0.35)),)
    if prop.icon:
        return draw_standing_icon(prop.icon, box, prop.color or _PEWTER)
    if prop.image:
        return render.images.place(prop.image, box, prop.fit)
    if prop.text:
        return draw_plaque(prop.text, box, prop.color or PARCHMENT, render.typesetter)
    return draw_texture(prop.texture or "blank", box, rng.randrange(1000), prop.color)


def _find_opaque_picture(drawing: Drawing) -> Box | None:
    """Return the box of `drawing` if it is one picture with no transparency, which needs a frame."""
    match list(iter_leaves(drawing)):
        case [(Image(picture, box), transform)] if not picture.alpha:
            return transform.map_box(box)
    return None
