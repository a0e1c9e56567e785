"""The specs of a card layout and its elements."""

from typing import Annotated, Any, Literal

from pydantic import Discriminator, PlainValidator, Tag, WithJsonSchema

from printgen.art.patterns import PatternName
from printgen.model.geometry import Box
from printgen.source import limits
from printgen.source.field_types import (
    Choice,
    Coordinates,
    Dimensions,
    FitChoice,
    Flag,
    Gap,
    Length,
    Name,
    Names,
    Number,
    TypeSize,
    Words,
    read_box,
)
from printgen.source.synonyms import guess_word
from printgen.source.validation import REQUIRED, InvalidValue, Spec, ValidationContext, key
from printgen.source.yaml_loader import MappingNode, Scalar, SequenceNode
from printgen.text.typesetter import Align, VAlign


def _parse_area(value: Any) -> Box | str:
    if not isinstance(value, str):
        return read_box(value)
    if (name := value.strip().lower()) not in ("bleed", "card"):
        raise InvalidValue("must be [x, y, width, height], card or bleed")
    return name


ElementArea = Annotated[
    Box | str,
    PlainValidator(_parse_area),
    WithJsonSchema({"anyOf": [{"enum": ["bleed", "card"]}, {"type": "array", "minItems": 4, "maxItems": 4}]}),
]
_AREA_HELP = "[x, y, width, height]; `card` for the whole card; `bleed` for the card and its bleed."


class BaseElement(Spec):
    when: Names = key((), "Draw this only if this field, or each of a list, is filled.")
    unless: Names = key((), "Draw this only if this field, or each of a list, is empty.")


class RotatableElement(BaseElement):
    rotate: Number = key(0, "Degrees clockwise about the centre of its box.", ge=-360, le=360)


class ShapeElement(RotatableElement):
    fill: Name | None = key(None, "The colour inside.")
    stroke: Name | None = key(None, "The colour of the outline. Ink, if there is no fill either.")
    width: Length = key(0.3, "The thickness of the outline.")
    texture: Name | None = key(None, "A floor or wall texture, such as flagstones, in the colour of the fill if any.")
    seed: Name | None = key(None, "Any number or word: another gives the texture other stones.")
    pattern: Choice[PatternName] | None = key(None, "An ornament drawn over the fill.")
    pattern_color: Name | None = key(None, "The ornament's colour. A little off the fill if left out.")
    pattern_size: Length = key(6, "The length after which the ornament repeats.")


class RectElement(ShapeElement):
    """A rectangle."""

    rect: ElementArea = key(REQUIRED, _AREA_HELP)
    radius: Gap = key(0, "Rounds the corners.")


class EllipseElement(ShapeElement):
    """An ellipse or a circle."""

    ellipse: ElementArea = key(REQUIRED, "The box around it: " + _AREA_HELP)


class PolygonElement(ShapeElement):
    """A shape with straight sides. With two corners, it is a line."""

    polygon: list[Coordinates] = key(REQUIRED, "Its corners in order, each [x, y].", min_length=2)


class TextElement(RotatableElement):
    """Text, wrapped in a box and shrunk if it must be."""

    text: Words = key(REQUIRED, "The text, in which each {field} is replaced.")
    box: ElementArea = key(
        REQUIRED, "Where it goes on the card. Turned a quarter, its lines run along the box's height."
    )
    size: TypeSize = key(9, "The type size, in points.")
    min_size: TypeSize | None = key(None, "How far it may shrink. 70% of `size`, and at least 6, if left out.")
    font: Name | None = key(None, "`text` (the default), `title`, a bundled family, one of `fonts`, or a file.")
    color: Name | None = key(None, "The colour of the letters. Ink if left out.")
    bold: Flag = key(False, "Bold letters.")
    italic: Flag = key(False, "Italic letters.")
    align: Choice[Align] = key("left", "Where lines sit across the box.")
    valign: Choice[VAlign] = key("top", "Where the text sits in the box's height.")
    leading: Number = key(1.2, "The distance between lines, as a multiple of the size.", ge=0.7, le=4)


class IconElement(RotatableElement):
    """An icon."""

    icon: Name = key(REQUIRED, "Its name, from `printgen list icons`, or a picture file of your own.")
    box: ElementArea = key(REQUIRED, _AREA_HELP)
    color: Name | None = key(None, "Its colour. Ink if left out.")
    stroke: Name | None = key(None, "The colour of an outline round it.")
    width: Length = key(0.4, "The thickness of that outline.")


class ImageElement(RotatableElement):
    """A picture from a file."""

    image: Words = key(REQUIRED, "The file, relative to the one that names it.")
    box: ElementArea = key(REQUIRED, _AREA_HELP + " Over a whole card, it is given a bleed if it has none.")
    fit: FitChoice = key("cover", "Crop it to fill the box, or show all of it.")
    radius: Gap = key(0, "Rounds the corners.")


class GroupElement(BaseElement):
    """Elements that share a `when` or an `unless`, or that are used again elsewhere through a YAML alias."""

    group: "list[Element]" = key(REQUIRED, "The elements.")
    box: ElementArea | None = key(
        None, "Where the group goes. Its elements are then measured from this box's top left."
    )
    size: Dimensions | None = key(None, "The box that the elements were designed for. They are stretched to `box`.")
    fit: Choice[Literal["stretch", "contain"]] = key("stretch", "With `contain`, they keep their proportions instead.")


class FirstFitElement(BaseElement):
    """A choice that depends on how much text a card has, such as a large picture or a small one."""

    first_fit: "list[Element]" = key(REQUIRED, "Elements, of which the first whose text fits is drawn.", min_length=1)


_ELEMENT_TYPES = ("rect", "ellipse", "polygon", "text", "icon", "image", "group", "first_fit")


def _detect_element_type(node: Any) -> str | None:
    """Return the union tag for an element, from the key that names its type, even if that is misspelt."""
    keys = [name.strip().lower() for name in node] if isinstance(node, dict) else []
    exact = (name for name in keys if name in _ELEMENT_TYPES)
    verb = next(exact, None) or next(filter(None, (guess_word(name, _ELEMENT_TYPES) for name in keys)), None)
    # The brackets keep the tag from being mistaken for a key in an error's path.
    return verb and f"<{verb}>"


Element = Annotated[
    Annotated[RectElement, Tag("<rect>")]
    | Annotated[EllipseElement, Tag("<ellipse>")]
    | Annotated[PolygonElement, Tag("<polygon>")]
    | Annotated[TextElement, Tag("<text>")]
    | Annotated[IconElement, Tag("<icon>")]
    | Annotated[ImageElement, Tag("<image>")]
    | Annotated[GroupElement, Tag("<group>")]
    | Annotated[FirstFitElement, Tag("<first_fit>")],
    Discriminator(_detect_element_type, custom_error_type="needs_key", custom_error_message=", ".join(_ELEMENT_TYPES)),
]


def _count_elements(node: Any) -> int:
    """Count the elements in a YAML list, including nested ones."""
    groups = [each for each in node if isinstance(each, MappingNode)] if isinstance(node, SequenceNode) else []
    return sum(1 + _count_elements(each.get_value("group") or each.get_value("first_fit")) for each in groups)


class Layout(Spec):
    """One side of a card. A bare list stands for `elements`, and a bare name for `use`."""

    elements: list[Element] = key([], "What is drawn, from the bottom up.")
    use: Name | None = key(None, "A layout's name or YAML file, or a picture file. It may hold a {field}.")
    size: Dimensions | None = key(None, "The card that this was designed for. On another, it is stretched to suit.")
    defaults: dict[Name, Words] = key({}, "Fields for the cards that leave them empty. They may hold a {field}.")

    @classmethod
    def _filter_known_keys(cls, node: MappingNode, reading: ValidationContext) -> MappingNode:
        if any(name in _ELEMENT_TYPES for name in node):
            raise InvalidValue("must be a list of elements", "start each one with a dash")
        if _count_elements(node.get_value("elements")) > limits.LAYOUT_ELEMENTS:
            raise InvalidValue(
                f"is over the limit of {limits.LAYOUT_ELEMENTS:,} elements, aliases expanded", code="limit"
            )
        return super()._filter_known_keys(node, reading)

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any]:
        return {"elements" if isinstance(node, SequenceNode) else "use": node}
