"""The icons and the pictures of a layout."""

from collections.abc import Iterator
from typing import Any, ClassVar

from printgen.assets.icons import draw_icon, get_icon_aspect, is_icon_name
from printgen.assets.picture_names import is_picture_name
from printgen.kinds.common.card_layout.canvas import CardCanvas
from printgen.kinds.common.card_layout.elements.base import ElementPainter
from printgen.kinds.common.card_layout.elements.values import MAX_LISTED_ERRORS
from printgen.kinds.common.card_layout.scope import CardScope
from printgen.kinds.common.card_layout.specs.areas import AUTO, ElementArea
from printgen.kinds.common.card_layout.specs.base_element import AREA_HELP, IMAGE_BLEED_HELP, BaseElement, PictureFit
from printgen.model.color import INK
from printgen.model.diagnostic import KitError, LocatedStr, quote_text
from printgen.model.drawing import Drawing, group
from printgen.model.geometry import Box, Size
from printgen.model.outline import rect
from printgen.source.field_types import Gap, Length, Name, Words
from printgen.source.paint import PaintValue
from printgen.source.validation import REQUIRED, key

# The height of an icon that has no size of its own, and the least that a picture which grows is left with.
_SMALL_PICTURE = 5


class IconElement(BaseElement):
    """An icon."""

    NEEDS_BOX: ClassVar[bool] = True
    icon: Name = key(REQUIRED, "Its name, from `printgen list icons` or the kit's `symbols`, or a picture file.")
    box: ElementArea = key(AUTO, AREA_HELP)
    color: PaintValue | None = key(None, "Its colour or its gradient. Ink if left out.")
    stroke: Name | None = key(None, "The colour of an outline round it.")
    width: Length = key(0.4, "The thickness of that outline.")


class ImageElement(BaseElement):
    """A picture from a file."""

    NEEDS_BOX: ClassVar[bool] = True
    image: Words = key(REQUIRED, "The file, relative to the one that names it.")
    box: ElementArea = key(AUTO, AREA_HELP + " Over a whole card, it is given a bleed if it has none.")
    fit: PictureFit | None = key(None, "Crop it to fill the box (the default), show all of it, or distort it.")
    radius: Gap = key(0, "Rounds the corners.")
    image_bleed: Gap | None = key(None, IMAGE_BLEED_HELP, le=20)


def _keep_proportions(aspect: float, given: tuple[Any, Any], height: float) -> Size:
    """Return the size of a picture of which one side may be given. With neither, it has this `height`."""
    height = given[1] or (given[0] / aspect if given[0] else height)
    return height * aspect, height


class IconPainter(ElementPainter[IconElement]):
    TURNS_IN_BOX: ClassVar[bool] = False

    def is_empty(self, scope: CardScope) -> bool:
        return "icon" not in self._values.templates or self._values.templates["icon"].is_blank(scope.fields)

    def _get_name(self, scope: CardScope) -> LocatedStr | None:
        name = self._values.get_text("icon", scope.fields)
        if name and is_picture_name(name):
            return self._values.templates["icon"].fill_path(scope.fields)
        if name and len(self._values.faults) >= MAX_LISTED_ERRORS and not is_icon_name(name):
            # Further errors are only counted, so skip the slow search for similar names.
            raise KitError("unknown-icon", f"there is no icon {quote_text(name)}", name.at)
        return name

    def _measure(self, scope: CardScope, canvas: CardCanvas, offered: float, given: tuple[Any, Any]) -> Size:
        name = self._get_name(scope)
        return _keep_proportions(get_icon_aspect(name) if name else 1, given, _SMALL_PICTURE * canvas.zoom)

    def _paint(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> Drawing:
        if (name := self._get_name(scope)) is None:
            return ()
        if min(box.w, box.h) <= 0:
            # An icon that could not be measured has no room, and this raises the reason.
            get_icon_aspect(name)
            return ()
        if is_picture_name(name):
            return self._render.images.place(name, box, "contain")
        square = Box.centered(box.center, *[min(box.w, box.h)] * 2)
        color, stroke = (self._values.get_paint(key, scope, square) for key in ("color", "stroke"))
        return (draw_icon(name, box, color or INK, stroke, self.element.width * canvas.zoom),)


class ImagePainter(ElementPainter[ImageElement]):
    def is_empty(self, scope: CardScope) -> bool:
        return "image" not in self._values.templates or self._values.templates["image"].is_blank(scope.fields)

    def list_causes(self, scope: CardScope) -> Iterator[tuple[int, str, LocatedStr]]:
        return ((1, name, cell) for name in self.file_fields if (cell := scope.fields.get(name)))

    def _measure(self, scope: CardScope, canvas: CardCanvas, offered: float, given: tuple[Any, Any]) -> Size:
        if self.is_empty(scope):
            return 0, 0
        aspect = self._render.images.get_aspect(self._values.templates["image"].fill_path(scope.fields))
        least = _SMALL_PICTURE * canvas.zoom
        height = least if self.element.grow else max(least, min(offered, canvas.parent.w) / aspect)
        return _keep_proportions(aspect, given, height)

    def _paint(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> Drawing:
        element, images = self.element, self._render.images
        if self._values.get_text("image", scope.fields) is None:
            return ()
        name, whole = self._values.templates["image"].fill_path(scope.fields), self._unturn_box(canvas.card)
        if min(box.w, box.h) <= 0:
            # A picture that could not be measured has no room, and this raises the reason.
            images.get_aspect(name)
            return ()
        if not (element.area == "bleed" or (whole.contains(box) and box.contains(whole) and not element.radius)):
            drawing = images.place(name, box, element.fit or "cover")
        else:
            box, own_bleed = whole, self._setup.image_bleed if element.image_bleed is None else element.image_bleed
            fit: Any = element.fit or self._setup.fit or "cover"
            drawing = images.place(name, box, fit, canvas.card.x - canvas.bleed.x, own_bleed)
            if abs(box.w / box.h - 1) > 0.1 and abs(images.get_aspect(name) * box.w / box.h - 1) < 0.035:
                message = (
                    f"{name} has the shape of the card turned on its side, and will not fill it as it was meant to"
                )
                hint = "turn the picture, or the deck with landscape"
                self._render.report.warning("turned-image", message, name.at, hint, cause=self)
        return (group(drawing, clip=rect(box, element.radius * canvas.zoom)),) if element.radius else drawing


ELEMENTS = {"icon": (IconElement, IconPainter), "image": (ImageElement, ImagePainter)}
