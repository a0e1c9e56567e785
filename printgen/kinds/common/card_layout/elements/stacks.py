"""Rows and columns. The placing itself is done by the layout engine."""

import math
from bisect import bisect_left
from typing import Any, ClassVar, Literal, NamedTuple

from printgen.kinds.common.card_layout.canvas import CardCanvas
from printgen.kinds.common.card_layout.elements.base import ElementPainter
from printgen.kinds.common.card_layout.elements.text import FULL_SQUEEZE, OverflowReporter
from printgen.kinds.common.card_layout.scope import CardScope
from printgen.kinds.common.card_layout.specs.areas import AUTO, NO_INSETS, ElementArea, InsetLengths
from printgen.kinds.common.card_layout.specs.base_element import AREA_HELP, BaseElement, Element
from printgen.layout.stack import Stack, StackAlign, StackItem, StackJustify, StackResult
from printgen.model.diagnostic import quote_text
from printgen.model.drawing import Drawing, Item, PathItem
from printgen.model.geometry import TOLERANCE, Box, Size, format_mm
from printgen.model.outline import rect
from printgen.source.field_types import Choice, Flag, Gap, Length
from printgen.source.paint import PaintValue
from printgen.source.validation import REQUIRED, key

_SIDES = {"left": "start", "top": "start", "middle": "center", "right": "end", "bottom": "end"}
_Shown = list[tuple[ElementPainter[Any], CardScope]]


class StackElement(BaseElement):
    box: ElementArea = key(AUTO, AREA_HELP)
    gap: Gap = key(0, "The room between its elements.")
    padding: InsetLengths = key(NO_INSETS, "The room inside its edge, written like `margin`.")
    align: Choice[StackAlign | Literal["left", "right", "top", "middle", "bottom"]] = key(
        "stretch", "Where elements sit across it."
    )
    justify: Choice[StackJustify | Literal["left", "right", "top", "middle", "bottom"]] = key(
        "start", "Where elements sit along it."
    )
    wrap: Flag = key(False, "Starts another line when one is full.")
    fill: PaintValue | None = key(None, "The colour or the gradient behind it.")
    stroke: PaintValue | None = key(None, "The colour of its outline.")
    width: Length = key(0.3, "The thickness of the outline.")
    radius: Gap = key(0, "Rounds the corners.")


class RowElement(StackElement):
    """Elements side by side. One that is not drawn takes no room."""

    row: list[Element] = key(REQUIRED, "The elements, from the left.")


class ColumnElement(StackElement):
    """Elements one below another. One that is not drawn takes no room."""

    column: list[Element] = key(REQUIRED, "The elements, from the top.")
    side_by_side: Flag = key(False, 'Gives each element an equal share of the width instead. Try "{deck_landscape}".')


class _Arranged(NamedTuple):
    """The elements that one card shows, and their boxes."""

    shown: _Shown
    result: StackResult


class StackPainter(ElementPainter[RowElement | ColumnElement]):
    CAN_OVERFLOW: ClassVar[bool] = True

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._overflows = OverflowReporter(self._render.report, self.element.at("box"))
        self._is_row = isinstance(self.element, RowElement) or self.element.side_by_side

    def is_empty(self, scope: CardScope) -> bool:
        return bool(self._children) and not any(node.list_visible(scope) for node in self._children)

    def _arrange(self, scope: CardScope, canvas: CardCanvas, width: float, height: float) -> _Arranged:
        stack, shown, items = self._make_stack(scope, canvas)
        return _Arranged(shown, stack.arrange(items, width, height))

    def _make_stack(self, scope: CardScope, canvas: CardCanvas) -> tuple[Stack, _Shown, list[StackItem]]:
        element = self.element
        align: Any = _SIDES.get(element.align, element.align)
        justify: Any = _SIDES.get(element.justify, element.justify)
        stack = Stack(self._is_row, element.gap * canvas.zoom, align, justify, element.wrap)
        shown = [each for node in self._children for each in node.list_visible(scope)]
        items = [painter.make_stack_item(inner, canvas) for painter, inner in shown]
        if self._is_row and isinstance(element, ColumnElement):
            items = list(map(_share_width, items))
        return stack, shown, items

    def _arrange_in_box(self, scope: CardScope, canvas: CardCanvas, room: Box) -> _Arranged:
        """Arrange the elements, with their texts shrunk as little as makes them fit."""

        def arrange(squeeze: int) -> _Arranged:
            return self._arrange(scope._replace(squeeze=squeeze), canvas, room.w, room.h)

        if (first := self._arrange(scope, canvas, room.w, room.h)).result.fits(room.w, room.h):
            return first
        levels = range(min(scope.squeeze + 1, FULL_SQUEEZE), FULL_SQUEEZE)
        index = bisect_left(levels, True, key=lambda squeeze: arrange(squeeze).result.fits(room.w, room.h))
        return arrange(levels.start + index)

    def _measure(self, scope: CardScope, canvas: CardCanvas, offered: float, given: tuple[Any, Any]) -> Size:
        across, down = canvas.measure_insets(self.element.padding)
        width = max(0, min(offered, 1e6) - across)
        # Shares of the width refer to the room on offer. The height is not known yet.
        inner = canvas.with_parent(canvas.parent._replace(w=width)) if width else canvas
        height = given[1] - down if given[1] and self.element.wrap else math.inf
        stack, _, items = self._make_stack(scope, inner)
        needed = stack.measure(items, width, height)
        return needed[0] + across, needed[1] + down

    def _fits(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> bool:
        room = canvas.inset_box(box, self.element.padding)
        shown, result = self._arrange_in_box(scope, inner := canvas.with_parent(room), room)
        return result.fits(room.w, room.h) and all(
            painter.fits(each, inner, _move_box(slot, room))
            for (painter, each), slot in zip(shown, result.boxes, strict=True)
        )

    def _paint(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> Drawing:
        element, room = self.element, canvas.inset_box(box, self.element.padding)
        shown, result = self._arrange_in_box(scope, inner := canvas.with_parent(room), room)
        if self._children and not shown:
            return ()
        if not result.fits(room.w, room.h):
            self._report_overflow(scope, result.needed, room)
            return ()
        fill, stroke = (self._values.get_paint(key, scope, box) for key in ("fill", "stroke"))
        items: list[Item] = []
        if fill or stroke:
            items.append(PathItem(rect(box, element.radius * canvas.zoom), fill, stroke, element.width * canvas.zoom))
        for (painter, each), slot in zip(shown, result.boxes, strict=True):
            items += painter.draw(each, inner, _move_box(slot, room))
        return tuple(items)

    def _report_overflow(self, scope: CardScope, needed: Size, room: Box) -> None:
        """Report that the elements do not fit, at the cell that takes the most room."""
        _, name, cell = max(self.list_causes(scope), default=(0, "layout", None))
        is_wide = needed[0] > room.w + TOLERANCE
        needs, has = (format_mm(round(each, 1)) for each in ((needed[0], room.w) if is_wide else (needed[1], room.h)))
        is_row = isinstance(self.element, RowElement)
        message = (
            f"the {name} of {quote_text(scope.card.name)} does not fit: its {'row' if is_row else 'column'}"
            f" needs {needs} mm {'across' if is_wide else 'down'}, and has {has} mm"
        )
        at = self.element.at()
        hint = (
            f"shorten it, or add wrap: true to the row ({at})" if is_row and is_wide and not self.element.wrap else ""
        )
        if not hint and (cell is None or name in self.file_fields):
            hint = f"enlarge the box ({at}), or give its pictures a size or grow: 1"
        self._overflows.report(cell or "", message, cell.at if cell else at, hint)


def _share_width(item: StackItem) -> StackItem:
    """Return an item of a column as one of a row of equal widths. Its height becomes the least that it needs."""
    return StackItem(lambda width: (0, item.find_height(width)), 0, None, 1)


def _move_box(slot: Box, room: Box) -> Box:
    return Box(room.x + slot.x, room.y + slot.y, slot.w, slot.h)


ELEMENTS = {"row": (RowElement, StackPainter), "column": (ColumnElement, StackPainter)}
