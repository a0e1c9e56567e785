"""The specs of a card layout's elements."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Discriminator, Tag

from printgen.art.patterns import PatternName
from printgen.kinds.common.card_layout.canvas import GroupFit
from printgen.kinds.common.card_layout.specs.areas import (
    AUTO,
    NO_INSETS,
    ElementArea,
    InsetLengths,
    Insets,
    RelativePoint,
)
from printgen.kinds.common.card_layout.specs.base_element import AREA_HELP, BaseElement, MaskShorthand  # noqa: F401
from printgen.layout.stack import StackAlign, StackJustify
from printgen.source.field_types import Choice, Dimensions, Flag, Gap, Length, Name, Number, TypeSize, Words
from printgen.source.lazy_spec import ReadLater
from printgen.source.paint import PaintValue
from printgen.source.synonyms import guess_word
from printgen.source.validation import REQUIRED, key
from printgen.text.typesetter import Align, VAlign

PictureFit = Choice[Literal["cover", "contain", "stretch"]]
IMAGE_BLEED_HELP = "The bleed that a picture over a whole card already has, or 0. Guessed if left out."


class ShapeElement(BaseElement):
    fill: PaintValue | None = key(None, "The colour or the gradient inside.")
    stroke: PaintValue | None = key(None, "The colour of the outline. Ink, if there is no fill either.")
    width: Length = key(0.3, "The thickness of the outline.")
    texture: Name | None = key(None, "A floor or wall texture, such as flagstones, in the colour of the fill if any.")
    seed: Name | None = key(None, "Any number or word: another gives the texture other stones.")
    pattern: Choice[PatternName] | None = key(None, "An ornament drawn over the fill.")
    pattern_color: Name | None = key(None, "The ornament's colour. A little off the fill if left out.")
    pattern_size: Length = key(6, "The length after which the ornament repeats.")


class RectElement(ShapeElement):
    """A rectangle."""

    AREA_KEY: ClassVar[str] = "rect"
    rect: ElementArea = key(REQUIRED, AREA_HELP)
    radius: Gap = key(0, "Rounds the corners.")
    corners: Choice[Literal["round", "cut", "scooped"]] = key("round", "What `radius` does to them.")


class EllipseElement(ShapeElement):
    """An ellipse or a circle."""

    AREA_KEY: ClassVar[str] = "ellipse"
    ellipse: ElementArea = key(REQUIRED, "The box around it: " + AREA_HELP)


class PolygonElement(ShapeElement):
    """A shape with straight sides. With two corners, it is a line."""

    polygon: list[RelativePoint] = key(
        REQUIRED, "Its corners in order, each [x, y], which may be shares.", min_length=2
    )
    box: ElementArea = key(AUTO, "The box that its corners are measured in. Its parent if left out.")


class PathElement(ShapeElement):
    """Any shape."""

    path: Name = key(REQUIRED, "SVG path data, such as M0 0 Q5 8 10 0 Z, or `card` for the card's own outline.")
    box: ElementArea = key(AUTO, "The box that it is measured in. Its parent if left out.")
    size: Dimensions | None = key(None, "The box that the path was drawn for. It is stretched to `box`.")


class LetteringElement(BaseElement):
    box: ElementArea = key(AUTO, AREA_HELP + " Turned a quarter, lines run along its height.")
    size: TypeSize = key(9, "The type size, in points.")
    min_size: TypeSize | None = key(None, "How far it may shrink. 70% of `size`, and at least 6, if left out.")
    font: Name | None = key(None, "`text` (the default), `title`, a bundled family, one of `fonts`, or a file.")
    color: PaintValue | None = key(None, "The colour or the gradient of the letters. Ink if left out.")
    bold: Flag = key(False, "Bold letters.")
    italic: Flag = key(False, "Italic letters.")
    align: Choice[Align] = key("left", "Where lines sit across the box.")
    valign: Choice[VAlign] = key("top", "Where the text sits in the box's height.")
    leading: Number = key(1.2, "The distance between lines, as a multiple of the size.", ge=0.7, le=4)
    outline: PaintValue | None = key(None, "The colour of an outline round the letters.")
    outline_width: Length | None = key(None, "The thickness of that outline. 7% of the size if left out.", le=20)
    spacing: Number = key(0, "Extra room between letters, as a share of the size: 0.1 is wide.", ge=-0.3, le=3)
    case: Choice[Literal["upper", "lower", "title"]] | None = key(None, "Changes the letters' case.")


class TextElement(LetteringElement):
    """Text, wrapped in a box and shrunk if it must be."""

    text: Words = key(REQUIRED, "The text, in which each {field} and {= expression} is replaced.")
    arc: Number = key(0, "Bends it through that many degrees: an arch, or a smile if negative.", ge=-180, le=180)


TableRows = Annotated[
    Annotated[list[list[Words]], Tag("<rows>")] | Annotated[Words, Tag("<cell>")],
    Discriminator(lambda node: "<rows>" if isinstance(node, list) else "<cell>"),
]


class TableElement(LetteringElement):
    """A small table, with columns as wide as their texts need."""

    table: TableRows = key(REQUIRED, "A list of rows of texts, or a text with | between cells and a line for each row.")
    header: Flag = key(False, "Sets the first row in bold.")
    padding: InsetLengths = key(Insets(0.4, 1, 0.4, 1), "Room round the text of each cell.")
    fill: PaintValue | None = key(None, "The colour behind it.")
    stripe: PaintValue | None = key(None, "The colour behind every other row.")
    stroke: PaintValue | None = key(None, "The colour of the lines between cells, or `none`. Ink if left out.")
    width: Length = key(0.2, "The thickness of those lines.")


class IconElement(BaseElement):
    """An icon."""

    icon: Name = key(REQUIRED, "Its name, from `printgen list icons` or the kit's `symbols`, or a picture file.")
    box: ElementArea = key(AUTO, AREA_HELP)
    color: PaintValue | None = key(None, "Its colour or its gradient. Ink if left out.")
    stroke: Name | None = key(None, "The colour of an outline round it.")
    width: Length = key(0.4, "The thickness of that outline.")


class ImageElement(BaseElement):
    """A picture from a file."""

    image: Words = key(REQUIRED, "The file, relative to the one that names it.")
    box: ElementArea = key(AUTO, AREA_HELP + " Over a whole card, it is given a bleed if it has none.")
    fit: PictureFit | None = key(None, "Crop it to fill the box (the default), show all of it, or distort it.")
    radius: Gap = key(0, "Rounds the corners.")
    image_bleed: Gap | None = key(None, IMAGE_BLEED_HELP, le=20)


class GroupElement(BaseElement):
    """Elements laid over one another, which share a place, a condition or an effect."""

    group: "list[Element]" = key(REQUIRED, "The elements.")
    box: ElementArea | None = key(
        None, "Where the group goes. Its elements are then measured from this box's top left."
    )
    size: Dimensions | None = key(None, "The box that the elements were designed for. They are stretched to `box`.")
    fit: Choice[GroupFit] = key(
        "stretch", "`contain` keeps their proportions instead. So does `expand`, but shares then refer to all of `box`."
    )


class FirstFitElement(BaseElement):
    """A choice that depends on how much text a card has, such as a large picture or a small one."""

    first_fit: "list[Element]" = key(REQUIRED, "Elements, of which the first whose text fits is drawn.", min_length=1)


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

    row: "list[Element]" = key(REQUIRED, "The elements, from the left.")


class ColumnElement(StackElement):
    """Elements one below another. One that is not drawn takes no room."""

    column: "list[Element]" = key(REQUIRED, "The elements, from the top.")
    side_by_side: Flag = key(False, 'Gives each element an equal share of the width instead. Try "{deck_landscape}".')


ELEMENT_TYPES = (*"rect ellipse polygon path text table icon image".split(), "group", "first_fit", "row", "column")


def _detect_element_type(node: Any) -> str | None:
    """Return the union tag for an element, from the key that names its type, even if that is misspelt."""
    keys = [name.strip().lower() for name in node] if isinstance(node, dict) else []
    exact = (name for name in keys if name in ELEMENT_TYPES)
    # `color` is not a misspelt `column`, nor `grow` a `row`.
    unknown = (name for name in keys if name not in ("color", "grow", "pattern", "texture"))
    verb = next(exact, None) or next(filter(None, (guess_word(name, ELEMENT_TYPES) for name in unknown)), None)
    # The brackets keep the tag from being mistaken for a key in an error's path.
    return verb and f"<{verb}>"


Element = Annotated[
    Annotated[RectElement, ReadLater(RectElement), Tag("<rect>")]
    | Annotated[EllipseElement, ReadLater(EllipseElement), Tag("<ellipse>")]
    | Annotated[PolygonElement, ReadLater(PolygonElement), Tag("<polygon>")]
    | Annotated[PathElement, ReadLater(PathElement), Tag("<path>")]
    | Annotated[TextElement, ReadLater(TextElement), Tag("<text>")]
    | Annotated[TableElement, ReadLater(TableElement), Tag("<table>")]
    | Annotated[IconElement, ReadLater(IconElement), Tag("<icon>")]
    | Annotated[ImageElement, ReadLater(ImageElement), Tag("<image>")]
    | Annotated[GroupElement, ReadLater(GroupElement), Tag("<group>")]
    | Annotated[FirstFitElement, ReadLater(FirstFitElement), Tag("<first_fit>")]
    | Annotated[RowElement, ReadLater(RowElement), Tag("<row>")]
    | Annotated[ColumnElement, ReadLater(ColumnElement), Tag("<column>")],
    Discriminator(_detect_element_type, custom_error_type="needs_key", custom_error_message=", ".join(ELEMENT_TYPES)),
]
