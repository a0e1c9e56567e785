"""Gives any drawing a shadow, an opacity or a mask."""

from printgen.model.color import WHITE, Color
from printgen.model.drawing import Drawing, Group, PathItem, Shadow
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
    # These verbs are a rectangle's, an ellipse's and a rounded rectangle's, which fill the same by either rule.
    return solid and (path.even_odd or path.outline.verbs in ("MLLLZ", "MCCCCZ", "MLCLCLCLCZ"))
