"""Draws a group's shadow. PDF has no blur, so a soft shadow is a small see-through picture, in every format."""

import math
from dataclasses import replace
from functools import lru_cache

from printgen.model.color import BLACK
from printgen.model.drawing import Drawing, Group, Image, ImageData, Shadow
from printgen.model.geometry import scale, translate
from printgen.model.layers import measure_drawing
from printgen.model.sheet import Page
from printgen.model.silhouette import make_silhouette

# A blur hides anything finer than a share of itself, so its picture needs few pixels.
_PIXELS_PER_BLUR = 6
_MAX_SIDE = 1500


@lru_cache(maxsize=1024)
def draw_shadow(drawing: Drawing, shadow: Shadow) -> Drawing:
    """Return the shadow alone, to be painted under `drawing`."""
    import PIL.Image
    from PIL import ImageFilter

    from printgen.formats.pdf import encode_plain_pdf
    from printgen.formats.png import encode_png, rasterise_pdf

    if (extent := measure_drawing(drawing)) is None:
        return ()
    fall = translate(shadow.dx, shadow.dy)
    if not shadow.blur:
        from printgen.formats.text_paths import convert_text_to_paths

        # As paths, so that the words are not found twice in the PDF.
        return (Group(convert_text_to_paths(make_silhouette(drawing, shadow.color)), fall, opacity=shadow.opacity),)
    area = extent.inset(-shadow.reach)
    density = min(_PIXELS_PER_BLUR / max(shadow.blur, 0.25), _MAX_SIDE / max(area.w, area.h))
    size = math.ceil(area.w * density), math.ceil(area.h * density)
    area = area._replace(w=size[0] / density, h=size[1] / density)
    place = scale(density) @ translate(-area.x, -area.y)
    page = Page(size, (Group(make_silhouette(drawing, BLACK), place),))
    (pixels,) = rasterise_pdf(encode_plain_pdf([page]), [size])
    blurred = pixels.getchannel("G").filter(ImageFilter.GaussianBlur(shadow.blur / 2 * density))
    image = PIL.Image.new("RGB", size, tuple(shadow.color))
    image.putalpha(blurred.point([round((255 - level) * shadow.opacity) for level in range(256)]))
    return (Image(ImageData("png", encode_png(image), *size, alpha=True), fall.map_box(area)),)


def expand_shadow(group: Group) -> Group:
    """Return a group that paints the same, with its shadow as its first items."""
    if group.shadow is None:
        return group
    return replace(group, items=draw_shadow(group.items, group.shadow) + group.items, shadow=None)
