"""Gives any drawing a shadow, an opacity, a mask or a gradient."""

from dataclasses import replace

from printgen.model.color import WHITE, Color
from printgen.model.drawing import Drawing, Group, Item, PathItem, Shadow, Text
from printgen.model.paint import Paint, transform_paint
from printgen.model.silhouette import make_silhouette


def add_shadow(drawing: Drawing, shadow: Shadow | None) -> Drawing:
    """Return `drawing` over a shadow of its own shape."""
    return (Group(drawing, shadow=shadow),) if drawing and shadow else drawing


def apply_opacity(drawing: Drawing, opacity: float) -> Drawing:
    """Return `drawing` made see-through as a whole: its parts do not show through one another."""
    if opacity <= 0 or not drawing:
        return ()
    return drawing if opacity >= 1 else (Group(drawing, opacity=opacity),)


def apply_mask(drawing: Drawing, mask: Drawing) -> Drawing:
    """Return `drawing`, shown only where `mask` paints and as strongly as it does. The mask's colours do not count."""
    if not drawing or not mask:
        return ()
    if len(mask) == 1 and isinstance(only := mask[0], PathItem) and _is_plain_shape(only):
        # A mask that is one plain shape becomes a clip, which needs no transparency and so stays vector on a press.
        return (Group(drawing, clip=only.outline),)
    return (Group(drawing, mask=make_silhouette(mask, WHITE)),)


def _is_plain_shape(path: PathItem) -> bool:
    solid = isinstance(path.fill, Color) and path.opacity == 1 and not path.stroke
    return solid and (path.even_odd or path.outline.verbs in ("MLLLZ", "MCCCCZ", "MLCLCLCLCZ"))


def replace_color(drawing: Drawing, color: Color, paint: Paint) -> Drawing:
    """Return `drawing` with `paint` in place of `color`, in its letters and fills.

    A gradient is given in the drawing's coordinates, and runs across all of it: every line of a text, say.
    """
    return drawing if paint == color else tuple(_repaint_item(item, color, paint) for item in drawing)


def _repaint_item(item: Item, color: Color, paint: Paint) -> Item:
    if isinstance(item, Group) and item.transform.determinant:
        items = replace_color(item.items, color, transform_paint(paint, item.transform.inverse()))
        return item if items == item.items else replace(item, items=items, shared=False)
    if isinstance(item, Text) and item.color == color:
        return replace(item, color=paint)
    return replace(item, fill=paint) if isinstance(item, PathItem) and item.fill == color else item
