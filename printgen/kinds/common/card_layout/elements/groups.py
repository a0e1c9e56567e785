"""The elements that lay others over one another, or choose among them."""

from typing import Any

from printgen.kinds.common.card_layout.canvas import CardCanvas, GroupFit
from printgen.kinds.common.card_layout.elements.base import ElementPainter
from printgen.kinds.common.card_layout.scope import CardScope
from printgen.kinds.common.card_layout.specs.areas import ElementArea, RelativeBox
from printgen.kinds.common.card_layout.specs.base_element import BaseElement, Element
from printgen.model.drawing import Drawing, make_shared_group
from printgen.model.geometry import Box, Size
from printgen.source.field_types import Choice, Dimensions
from printgen.source.validation import REQUIRED, key

# An ornament of this many shapes is stored once in a file, however many cards show it.
_WORTH_SHARING = 2


class GroupElement(BaseElement):
    """Elements laid over one another, which share a place, a condition or an effect."""

    group: list[Element] = key(REQUIRED, "The elements.")
    box: ElementArea | None = key(
        None, "Where the group goes. Its elements are then measured from this box's top left."
    )
    size: Dimensions | None = key(None, "The box that the elements were designed for. They are stretched to `box`.")
    fit: Choice[GroupFit] = key(
        "stretch", "`contain` keeps their proportions instead. So does `expand`, but shares then refer to all of `box`."
    )


class FirstFitElement(BaseElement):
    """A choice that depends on how much text a card has, such as a large picture or a small one."""

    first_fit: list[Element] = key(REQUIRED, "Elements, of which the first whose text fits is drawn.", min_length=1)


class GroupPainter(ElementPainter[GroupElement]):
    def is_empty(self, scope: CardScope) -> bool:
        return bool(self._children) and not any(node.list_visible(scope) for node in self._children)

    def _measure(self, scope: CardScope, canvas: CardCanvas, offered: float, given: tuple[Any, Any]) -> Size:
        """Return the size that the group was designed for, or else that of the largest element in it."""
        if size := self.element.size:
            factor = given[0] / size[0] if given[0] else given[1] / size[1] if given[1] else canvas.zoom
            return size[0] * factor, size[1] * factor
        width = height = 0.0
        for node in self._children:
            for painter, inner in node.list_visible(scope):
                area = painter.element.area
                if isinstance(area, Box):
                    w, h = area.right * canvas.place.a, area.bottom * canvas.place.d
                elif area == "parent" or (isinstance(area, RelativeBox) and not _has_shares_or_place(area)):
                    item = painter.make_stack_item(inner, canvas)
                    w, h = item.find_width(offered), item.find_height(item.width or offered)
                else:
                    continue
                width, height = max(width, w), max(height, h)
        return width, height

    def _locate(self, scope: CardScope, canvas: CardCanvas, slot: Box | None) -> Box:
        if slot is None and self.element.size and not self.element.box:
            return canvas.inset_box(canvas.card, self.element.margin)
        return super()._locate(scope, canvas, slot)

    def _enter(self, canvas: CardCanvas, box: Box) -> CardCanvas:
        element = self.element
        return canvas if box is canvas.parent and not element.size else canvas.enter_box(box, element.size, element.fit)

    def _fits(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> bool:
        inner = self._enter(canvas, box)
        return all(node.fits(scope, inner) for node in self._children)

    def _paint(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> Drawing:
        if self.element.size and min(box.w, box.h) <= 0:
            return ()
        inner = self._enter(canvas, box)
        items = tuple([item for node in self._children for item in node.draw(scope, inner)])
        return items if self.holds_text or len(items) < _WORTH_SHARING else (make_shared_group(items),)


def _has_shares_or_place(area: RelativeBox) -> bool:
    return area.x is not None or any(side and side.share for side in (area.w, area.h))


class FirstFitPainter(ElementPainter[FirstFitElement]):
    """Draws the first child whose text fits, or else the last. In a row or a column, it has the size of the first."""

    def is_empty(self, scope: CardScope) -> bool:
        return not self._children[0].list_visible(scope)

    def _measure(self, scope: CardScope, canvas: CardCanvas, offered: float, given: tuple[Any, Any]) -> Size:
        items = [painter.make_stack_item(inner, canvas) for painter, inner in self._children[0].list_visible(scope)]
        widths = [item.find_width(offered) for item in items]
        return max(widths, default=0), max((item.find_height(item.width or offered) for item in items), default=0)

    def _fits(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> bool:
        inner = canvas if box is canvas.parent else canvas.enter_box(box)
        return any(node.fits(scope, inner) for node in self._children)

    def _paint(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> Drawing:
        *others, last = self._children
        inner = canvas if box is canvas.parent else canvas.enter_box(box)
        return next((node for node in others if node.fits(scope, inner)), last).draw(scope, inner)


ELEMENTS = {"group": (GroupElement, GroupPainter), "first_fit": (FirstFitElement, FirstFitPainter)}
