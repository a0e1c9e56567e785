"""Reads the paints of a kit: colours that may be see-through, gradients and shadows."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Self

from pydantic import Discriminator, Tag, model_validator

from printgen.model.color import BLACK, WHITE
from printgen.model.diagnostic import LocatedStr
from printgen.model.drawing import Shadow
from printgen.model.geometry import Box
from printgen.model.paint import (
    GradientStop,
    Paint,
    SolidPaint,
    Translucent,
    extend_stops,
    make_linear_gradient,
    make_radial_gradient,
    make_solid,
    split_solid,
)
from printgen.source import limits
from printgen.source.annotations import ReadLater
from printgen.source.colors import parse_color
from printgen.source.field_types import Coordinates, Flag, Gap, Name, Number
from printgen.source.validation import InvalidValue, Spec, key

CLEAR = Translucent(WHITE, 0)
_WITH_ALPHA = re.compile(r"(.*?#)(?:([0-9a-f]{6})([0-9a-f]{2})|([0-9a-f]{3})([0-9a-f]))(\s.*)?")
# Takes a colour as it was typed, which may hold a {field}, and returns None for no paint at all.
ColorReader = Callable[[LocatedStr], SolidPaint | None]


def parse_solid(text: str) -> SolidPaint:
    """Parse any colour, `transparent`, or a code whose last figures are its opacity, such as #00000080."""
    plain = text.strip().lower()
    if plain == "transparent":
        return CLEAR
    if not (found := _WITH_ALPHA.fullmatch(plain)):
        return parse_color(text)
    color = parse_color(found[1] + (found[2] or found[4]) + (found[6] or ""))
    return make_solid(color, int(found[3] or found[5] * 2, 16) / 255)


class GradientSpec(Spec):
    """Colours that blend into one another."""

    linear: list[Name] | None = key(
        None, "The colours, from one side to the other.", min_length=2, max_length=limits.GRADIENT_COLORS
    )
    radial: list[Name] | None = key(
        None, "The colours, from the centre outwards.", min_length=2, max_length=limits.GRADIENT_COLORS
    )
    angle: Number = key(90, "Which way `linear` runs: 0 is left to right, and 90 top to bottom.", ge=-360, le=360)
    stops: list[Number] | None = key(None, "Where each colour lies, from 0 to 1. Evenly spread if left out.")

    @property
    def colors(self) -> list[LocatedStr]:
        return self.linear or self.radial or []

    @model_validator(mode="after")
    def _check_form(self) -> Self:
        if (self.linear is None) == (self.radial is None):
            raise InvalidValue("needs either linear or radial", "write {linear: [red, blue], angle: 90}")
        if self.radial and self.is_given("angle"):
            raise InvalidValue("is radial, so it has no angle", "remove angle, or write linear")
        stops = self.stops
        if stops is not None and (len(stops) != len(self.colors) or [0, *stops, 1] != sorted([0, *stops, 1])):
            hint = "write them in rising order, such as [0, 0.3, 1]"
            raise InvalidValue("needs one stop from 0 to 1 for each of its colours", hint)
        return self


class ShadowSpec(Spec):
    """A soft shadow."""

    color: Name | None = key(None, "Its colour, which may be see-through. #00000099 if left out.")
    offset: Coordinates = key((0.3, 0.5), "How far it falls, [right, down].")
    blur: Gap = key(0.8, "How far its edge fades on each side. 0 gives a sharp shadow.", le=limits.SHADOW_BLUR_MM)


def _detect_form(node: Any) -> str:
    # The brackets keep the tag from being mistaken for a key in an error's path.
    return "<keys>" if isinstance(node, dict | Spec) else "<word>"


_AnyPaint = Annotated[
    Annotated[Name, Tag("<word>")] | Annotated[GradientSpec, ReadLater(lambda: GradientSpec), Tag("<keys>")],
    Discriminator(_detect_form),
]
_AnyShadow = Annotated[
    Annotated[Flag, Tag("<word>")] | Annotated[ShadowSpec, ReadLater(lambda: ShadowSpec), Tag("<keys>")],
    Discriminator(_detect_form),
]
# The colours in these are left as text, since they may hold a {field}: `resolve_paint` and `resolve_shadow` read them.
PaintValue = Annotated[LocatedStr | GradientSpec, ReadLater(lambda: _AnyPaint)]
ShadowValue = Annotated[bool | ShadowSpec, ReadLater(lambda: _AnyShadow)]


def list_color_texts(value: LocatedStr | GradientSpec | ShadowSpec | bool | None) -> Sequence[LocatedStr]:
    """Return the colours of a paint or a shadow as they were typed, so that their fields can be found."""
    if isinstance(value, GradientSpec):
        return value.colors
    color = value.color if isinstance(value, ShadowSpec) else value
    return [color] if isinstance(color, LocatedStr) else []


def resolve_paint(value: LocatedStr | GradientSpec, box: Box, read: ColorReader = parse_solid) -> Paint | None:
    """Return the paint that `value` gives to something that fills `box`."""
    if not isinstance(value, GradientSpec):
        return None if (solid := read(value)) == CLEAR else solid
    solids = [read(text) or CLEAR for text in value.colors]
    offsets = value.stops or [index / (len(solids) - 1) for index in range(len(solids))]
    stops: list[GradientStop] = []
    for index, (offset, solid) in enumerate(zip(offsets, solids, strict=True)):
        if solid == CLEAR:
            # `transparent` has no colour of its own: each neighbour fades out, with no grey or white on the way.
            beside = [solids[each] for each in (index - 1, index + 1) if 0 <= each < len(solids)]
            stops += [GradientStop(offset, split_solid(each)[0], 0) for each in beside]
        else:
            stops.append(GradientStop(offset, *split_solid(solid)))
    if value.radial:
        return make_radial_gradient(extend_stops(stops), box)
    return make_linear_gradient(extend_stops(stops), box, value.angle)


def resolve_shadow(value: ShadowSpec | bool, zoom: float = 1, read: ColorReader = parse_solid) -> Shadow | None:
    """Return the shadow that `value` asks for, its lengths multiplied by `zoom`."""
    if value is False:
        return None
    spec = ShadowSpec() if value is True else value
    if (solid := read(spec.color) if spec.color else Translucent(BLACK, 0.6)) is None:
        return None
    return Shadow(spec.offset[0] * zoom, spec.offset[1] * zoom, spec.blur * zoom, *split_solid(solid))
