"""Removes transparency, which PDF/X-1a forbids.

Whatever is translucent becomes an opaque patch: a picture of itself over all that lies beneath it. The rest of the
page stays vector, and so does text beneath a patch if nothing covers it.
"""

from dataclasses import replace
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby

import PIL.Image

from printgen.formats.pdf import encode_plain_pdf
from printgen.formats.png import encode_png, rasterise_pdf
from printgen.formats.shadows import expand_shadow
from printgen.model.drawing import Drawing, Group, Image, ImageData, Item, Text, contains_item, group
from printgen.model.geometry import INCH, Affine, Box, translate
from printgen.model.layers import Layer, intersect_boxes, iter_layers
from printgen.model.paint import is_opaque
from printgen.model.sheet import Page

_DPI = 300
# For patches that hold the edges of letters or of translucent shapes.
_FINE_DPI = 600


class Flattener:
    """Removes transparency from pages. It caches its patches, since the cards of a deck often share them."""

    def __init__(self) -> None:
        self._patch = cache(_render_patch)

    def flatten_page(self, page: Page) -> Page:
        """Return the page with everything translucent replaced by opaque patches."""
        if not any(map(_is_translucent, page.drawing)):
            return page
        paper = Box(0, 0, *page.size)
        visible = [
            (layer, box)
            for layer in iter_layers(_expand_shadows(page.drawing), _must_open)
            if (box := _find_ink_box(layer)) and (box := intersect_boxes(box, paper))
        ]
        # A patch is painted from the original layers, never from earlier patches, so nothing is resampled twice.
        painted: list[tuple[Layer, Box]] = []
        result: list[Layer] = []
        for translucent, each in groupby(visible, lambda entry: _is_translucent(entry[0].item)):
            run = list(each)
            if not translucent:
                painted += run
                result += [layer for layer, _ in run]
                continue
            for cluster, area in _cluster_layers(run):
                painted += cluster
                beneath = [(layer, box) for layer, box in painted if box.overlaps(area)]
                lifted = _find_uncovered_text(painted, area)
                patch = self._patch(tuple([layer for layer, _ in beneath if layer not in lifted]), area)
                # Hidden text is kept, so that it can still be searched for.
                hidden = {layer for layer, box in beneath if area.contains(box) and not isinstance(layer.item, Text)}
                hidden.update(lifted)
                result = [*(layer for layer in result if layer not in hidden), Layer(patch), *lifted]
        return Page(page.size, tuple([layer.to_item() for layer in result]))


@lru_cache(maxsize=1024)
def _expand_shadows(drawing: Drawing) -> Drawing:
    """Return the drawing with its shadows as items of their own, so that what casts them can stay vector."""
    return tuple(
        replace(expand_shadow(item), items=_expand_shadows(expand_shadow(item).items))
        if isinstance(item, Group)
        and contains_item((item,), lambda each: isinstance(each, Group) and bool(each.shadow))
        else item
        for item in drawing
    )


def _must_open(group: Group) -> bool:
    return not group.has_effects and (_is_translucent(group) or _has_text(group))


@lru_cache(maxsize=4096)
def _is_translucent(item: Item) -> bool:
    if isinstance(item, Group):
        return item.has_effects or any(map(_is_translucent, item.items))
    if isinstance(item, Image):
        return item.picture.alpha
    if isinstance(item, Text):
        return not (is_opaque(item.color) and is_opaque(item.stroke))
    return item.opacity < 1 or not (is_opaque(item.fill) and is_opaque(item.stroke))


@lru_cache(maxsize=4096)
def _has_text(item: Item) -> bool:
    return any(map(_has_text, item.items)) if isinstance(item, Group) else isinstance(item, Text)


def _find_ink_box(layer: Layer) -> Box | None:
    """Return a layer's box, without an image's transparent margins."""
    image, box = layer.item, layer.box
    if not box or not isinstance(image, Image) or not image.picture.alpha:
        return box
    if (found := _load_alpha(image.picture).getbbox()) is None:
        return None
    left, top, right, bottom = found
    return intersect_boxes(
        _get_pixel_transform(image, layer).map_box(Box(left, top, right - left, bottom - top).inset(-1)), box
    )


def _get_pixel_transform(image: Image, layer: Layer) -> Affine:
    """Return the transform from an image's pixels to the page."""
    x, y, w, h = image.box
    return layer.transform @ Affine(w / image.picture.width, 0, 0, h / image.picture.height, x, y)


def _cluster_layers(run: list[tuple[Layer, Box]]) -> list[tuple[list[tuple[Layer, Box]], Box]]:
    """Group consecutive layers to share a patch, unless it would be larger than their separate patches."""
    clusters: list[tuple[list[tuple[Layer, Box]], Box]] = []
    for layer, box in run:
        last = clusters[-1][1] if clusters else box
        both = Box.around(last.corners + box.corners)
        if clusters and both.w * both.h <= last.w * last.h + box.w * box.h:
            clusters[-1] = [*clusters[-1][0], (layer, box)], both
        else:
            clusters.append(([(layer, box)], box))
    return clusters


def _find_uncovered_text(painted: list[tuple[Layer, Box]], area: Box) -> list[Layer]:
    """Return the text in `area` that no later layer touches, which can stay vector on top of the patch."""
    lifted: list[Layer] = []
    above: list[tuple[Layer, Box]] = []
    for layer, box in reversed(painted):
        text = isinstance(layer.item, Text) and box.overlaps(area) and not _is_translucent(layer.item)
        if text and not any(_paints_over(other, box) for other, place in above if place.overlaps(box)):
            lifted.append(layer)
        else:
            above.append((layer, box))
    return lifted[::-1]


def _paints_over(layer: Layer, box: Box) -> bool:
    """Return whether a layer whose box overlaps `box` paints there. An image's transparent pixels do not."""
    image = layer.item
    if not isinstance(image, Image) or not image.picture.alpha:
        return True
    under = _get_pixel_transform(image, layer).inverse().map_box(box).inset(-1)
    return _load_alpha(image.picture).crop((under.x, under.y, under.right, under.bottom)).getbbox() is not None


@lru_cache(maxsize=8)
def _load_alpha(picture: ImageData) -> PIL.Image.Image:
    return PIL.Image.open(BytesIO(picture.data)).convert("RGBA").getchannel("A")


def _render_patch(stack: tuple[Layer, ...], area: Box) -> Image:
    """Rasterise `area` of a stack of layers as one opaque image."""
    fine = any(
        isinstance(each.item, Text) or (not isinstance(each.item, Image) and _is_translucent(each.item))
        for each in stack
    )
    width, height = (max(1, round(length / INCH * (_FINE_DPI if fine else _DPI))) for length in (area.w, area.h))
    drawing = group([layer.to_item() for layer in stack], translate(-area.x, -area.y))
    (pixels,) = rasterise_pdf(encode_plain_pdf([Page((area.w, area.h), (drawing,))]), [(width, height)])
    return Image(ImageData("png", encode_png(pixels), width, height), area)
