"""The base class of element painters. It finds an element's box, applies its effects and caches its drawings."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from printgen.art.effects import add_shadow, apply_mask, apply_opacity
from printgen.kinds.common.card_layout.canvas import CardCanvas
from printgen.kinds.common.card_layout.elements.values import ElementValues
from printgen.kinds.common.card_layout.scope import CardScope, LayoutSetup
from printgen.kinds.common.card_layout.specs.areas import AUTO, NO_INSETS, RelativeBox
from printgen.kinds.common.card_layout.specs.base_element import BaseElement
from printgen.layout.stack import StackItem
from printgen.model.diagnostic import Diagnostic, KitError, LocatedStr
from printgen.model.drawing import Drawing, group
from printgen.model.geometry import Affine, Box, Size, mirror_x, mirror_y, rotate
from printgen.model.origin import DrawnElement

if TYPE_CHECKING:
    from printgen.kinds.common.card_layout.nodes import LayoutNode

E = TypeVar("E", bound=BaseElement)
# A width and a height, each None for auto, and the margins across and down.
_TypedSize = tuple[float | None, float | None, float, float]


class ElementPainter(Generic[E]):
    """Measures and draws one element for any card. It reads `fields`, of which those `required` must exist.

    A `slot` is the box that a row or a column gives it. With none, the element's own `box` says where it goes.
    """

    # Whether a quarter turn leaves the element filling the box that it was given.
    TURNS_IN_BOX: ClassVar[bool] = True
    # Whether its own content may be too much for its box.
    CAN_OVERFLOW: ClassVar[bool] = False

    def __init__(self, element: E, setup: LayoutSetup, children: list["LayoutNode"], mask: "LayoutNode | None") -> None:
        self.element, self._setup, self._render, self._children, self._mask = (
            element,
            setup,
            setup.render,
            children,
            mask,
        )
        self._values = ElementValues(element, setup)
        self.fields, self.required = dict(self._values.fields), dict(self._values.fields)
        self.file_fields = set(self._values.file_fields)
        for node in (*children, *[mask] * bool(mask)):
            assert node
            self.fields |= node.fields
            self.required |= node.required
            self.file_fields |= node.file_fields
        self.holds_text = self.CAN_OVERFLOW or any(n.holds_text for n in children)
        self._area, self._at = element.area, element.at()
        self._turned = self.TURNS_IN_BOX and element.rotate % 180 == 90
        self._has_effects = bool(element.rotate or element.symmetry or element.shadow or mask or element.opacity < 1)
        self._drawn: dict[tuple[Any, ...], tuple[Drawing, int]] = {}
        self._fitted: dict[tuple[Any, ...], bool] = {}
        self._typed_sizes: dict[CardCanvas, _TypedSize] = {}
        self._measured: dict[tuple[Any, ...], Size] = {}

    def is_empty(self, scope: CardScope) -> bool:
        """Return whether there is nothing to draw for this card, so that the element takes no room."""
        return False

    def list_causes(self, scope: CardScope) -> Iterator[tuple[int, str, LocatedStr]]:
        """Yield the weight, the name and the cell of each field that makes this element take room."""
        for node in self._children:
            yield from node.list_causes(scope)

    def report_error(self, fault: Diagnostic, scope: CardScope) -> None:
        self._values.report_error(fault, scope)

    def draw(self, scope: CardScope, canvas: CardCanvas, slot: Box | None = None) -> Drawing:
        """Draw the element, and report whatever is wrong with it."""
        key, setup = self._make_key(scope, canvas, slot), self._setup
        if (known := self._drawn.get(key)) is not None and scope.trace is None:
            setup.steps += known[1]
            return known[0]
        steps = setup.steps
        drawing: Drawing = ()
        setup.spend_steps(1, self._at)
        try:
            drawing = self._draw_in_place(scope, canvas, slot)
        except KitError as problem:
            self._values.report_error(problem.diagnostic, scope)
        self._drawn[key] = drawing, setup.steps - steps
        return drawing

    def fits(self, scope: CardScope, canvas: CardCanvas, slot: Box | None = None) -> bool:
        """Return whether the element's content fits, without drawing any picture or reporting an overflow."""
        key = self._make_key(scope, canvas, slot)
        if (fits := self._fitted.get(key)) is None:
            self._setup.spend_steps(1, self._at)
            try:
                fits = self._fits(scope, canvas, self._unturn_box(self._locate(scope, canvas, slot)), slot is not None)
            except KitError:
                # The error is raised again, and reported, when the element is drawn.
                fits = True
            self._fitted[key] = fits
        return fits

    def make_stack_item(self, scope: CardScope, canvas: CardCanvas) -> StackItem:
        """Return the element as a row or a column sees it, margins included."""
        if (known := self._typed_sizes.get(canvas)) is None:
            known = self._typed_sizes[canvas] = self._resolve_typed_size(canvas)
        w, h, across, down = known
        sizes: dict[float, Size] = {}

        def measure(offered: float) -> Size:
            if offered not in sizes:
                width, height = self._measure_cached(scope, canvas, max(0, offered - across), (w, h))
                sizes[offered] = width + across, height + down
            return sizes[offered]

        return StackItem(measure, None if w is None else w + across, None if h is None else h + down, self.element.grow)

    def _resolve_typed_size(self, canvas: CardCanvas) -> _TypedSize:
        area = self._area
        w, h = canvas.resolve_size(area) if isinstance(area, RelativeBox) else canvas.resolve_box(area)[2:]
        across, down = canvas.measure_insets(self.element.margin)
        return (None, None, across, down) if area == "parent" else (w, h, across, down)

    def _measure(self, scope: CardScope, canvas: CardCanvas, offered: float, given: tuple[Any, Any]) -> Size:
        """Return the size that the content needs at the width `offered`. `given` is the size typed, None for auto."""
        return 0, 0

    def _fits(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> bool:
        return True

    def _paint(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> Drawing:
        """Draw the content in `box`, before it is turned. It is `slotted` if a row or a column placed it."""
        raise NotImplementedError

    def _make_key(self, scope: CardScope, canvas: CardCanvas, place: object) -> tuple[Any, ...]:
        fields = scope.fields
        key = (canvas, place, scope.squeeze, *map(fields.get, self.fields))
        if not self.file_fields:
            return key
        # The same name is another file when it was typed in another folder.
        return (*key, *[fields[name].at.source for name in self.file_fields if name in fields])

    def _measure_cached(self, scope: CardScope, canvas: CardCanvas, offered: float, given: tuple[Any, Any]) -> Size:
        key = self._make_key(scope, canvas, offered)
        if (size := self._measured.get(key)) is None:
            self._setup.spend_steps(1, self._at)
            try:
                if self._turned:
                    size = self._measure(scope, canvas, given[1] or math.inf, given[::-1])[::-1]
                else:
                    size = self._measure(scope, canvas, offered, given)
            except KitError:
                # The error is raised again, and reported, when the element is drawn.
                size = 0, 0
            self._measured[key] = size
        return size

    def _locate(self, scope: CardScope, canvas: CardCanvas, slot: Box | None) -> Box:
        """Return the element's box on the card."""
        area = self._area
        if slot is not None:
            box = slot
        elif not isinstance(area, RelativeBox):
            box = canvas.resolve_box(area)
        elif area == AUTO:
            box = canvas.parent
        else:
            (w, h), parent = (given := canvas.resolve_size(area)), canvas.parent
            left, top = canvas.resolve_point(area.x, area.y) if area.x and area.y else (parent.x, parent.y)
            across, down = canvas.measure_insets(self.element.margin)
            if w is None:
                w = min(room := parent.right - left, self._measure_cached(scope, canvas, room, given)[0] + across)
            if h is None:
                h = self._measure_cached(scope, canvas, w - across, given)[1] + down
            box = Box(left, top, w, h) if area.x else Box.centered(parent.center, w, h)
        return box if self.element.margin is NO_INSETS else canvas.inset_box(box, self.element.margin)

    def _unturn_box(self, box: Box) -> Box:
        """Return the box that will cover `box` after the element's rotation."""
        return Box.centered(box.center, box.h, box.w) if self._turned else box

    def _draw_in_place(self, scope: CardScope, canvas: CardCanvas, slot: Box | None) -> Drawing:
        element, box, trace = self.element, self._locate(scope, canvas, slot), scope.trace
        first, steps = len(trace or ()), self._setup.steps - 1
        drawing = self._paint(scope, canvas, self._unturn_box(box), slot is not None)
        if trace is not None and drawing:
            turn = rotate(element.rotate, box.center)
            trace[first:] = [each._replace(box=turn.map_box(each.box)) for each in trace[first:]]
            if at := element.at():
                scale, fields = (canvas.place.a, canvas.place.d), tuple(self.fields)
                trace.insert(first, DrawnElement(element.type_name, box, at, (), slot is not None, scale, fields))
        if not (self._has_effects and drawing):
            return drawing
        if self._mask:
            masking = self._mask.draw(scope._replace(trace=None), canvas.with_parent(self._unturn_box(box)))
            drawing = apply_mask(drawing, masking)
        if element.rotate:
            drawing = (group(drawing, rotate(element.rotate, box.center)),)
        if element.symmetry:
            copies = _list_symmetries(element.symmetry, canvas.parent)
            self._setup.spend_steps(len(copies) * (self._setup.steps - steps), element.at())
            drawing = (*drawing, *(group(drawing, each) for each in copies))
        return apply_opacity(add_shadow(drawing, self._values.get_shadow(scope, canvas.zoom)), element.opacity)


def _list_symmetries(symmetry: str, parent: Box) -> list[Affine]:
    """Return the transform of each further copy."""
    across, down = mirror_x(2 * parent.x + parent.w), mirror_y(2 * parent.y + parent.h)
    copies = {"left-right": [across], "top-bottom": [down], "half-turn": [across @ down]}
    return copies.get(symmetry, [across, down, across @ down])
