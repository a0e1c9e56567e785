"""The keys that every element of a layout has, and the setting aside of values that differ from card to card."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Self, Union

from pydantic import BeforeValidator, Discriminator, PrivateAttr, Tag, ValidationInfo, WithJsonSchema, model_validator

from printgen.assets.picture_names import is_picture_name
from printgen.kinds.common.card_layout.elements import ELEMENT_TYPES, load_element
from printgen.kinds.common.card_layout.formulas.templates import has_slot
from printgen.kinds.common.card_layout.specs.areas import AUTO, NO_INSETS, AnyArea, InsetLengths
from printgen.model.diagnostic import Position
from printgen.source.annotations import ReadLater
from printgen.source.field_types import Choice, Name, Names, Number, Translated, require_scalar
from printgen.source.paint import ShadowValue
from printgen.source.quantities import parse_number
from printgen.source.synonyms import guess_word
from printgen.source.validation import Spec, key
from printgen.source.yaml.nodes import MappingNode, Node, Scalar, SequenceNode

# The keys that hold elements.
CHILD_KEYS = ("group", "first_fit", "row", "column")
# The keys whose slots are filled as the element is drawn. A slot in any other makes it a late key.
TEMPLATE_KEYS = frozenset(
    "text icon image table texture seed color fill stroke outline stripe pattern_color shadow linear radial"
    " when unless repeat each mask".split()
) | set(CHILD_KEYS)
AREA_HELP = (
    "[x, y, width, height] in millimetres or as shares, such as 50% - 4; `card`, `bleed` or `parent`."
    " In a row or a column, [width, height], where either may be `auto`."
)
IMAGE_BLEED_HELP = "The bleed that a picture over a whole card already has, or 0. Guessed if left out."
PictureFit = Choice[Literal["cover", "contain", "stretch"]]
Symmetry = Literal["left-right", "top-bottom", "corners", "half-turn"]


def iter_late_scalars(node: Node) -> Iterator[Scalar]:
    """Yield the texts in a value that hold a slot, apart from the colours of a gradient or a shadow."""
    if isinstance(node, Scalar):
        yield from [node] * has_slot(node)
    elif isinstance(node, SequenceNode):
        yield from (scalar for each in node for scalar in iter_late_scalars(each))
    else:
        inner = (value for name, value in node.items() if name.strip().lower() not in TEMPLATE_KEYS)
        yield from (scalar for each in inner for scalar in iter_late_scalars(each))


def _is_late(name: str, value: Node) -> bool:
    is_paint = isinstance(value, MappingNode) and name in ("color", "fill", "stroke", "outline", "shadow")
    return (is_paint or name not in TEMPLATE_KEYS) and any(iter_late_scalars(value))


def make_stand_in(name: str, at: Position) -> Node:
    """Return a valid value for a key that cannot be left out, but whose real value is read at another time."""
    if name == "polygon":
        return SequenceNode([SequenceNode([Scalar.of("0", at)] * 2)] * 2)
    if name in CHILD_KEYS:
        return SequenceNode([MappingNode.of({Scalar.of("rect", at): Scalar.of("parent", at)}, at)])
    return Scalar.of("parent", at)


def _read_share(value: Any) -> float:
    text = require_scalar(value).strip()
    return parse_number(text[:-1].strip()) / 100 if text.endswith("%") else parse_number(text)


def _expand_mask(node: Any) -> Any:
    """Turn the short forms of a mask into an element that covers what is masked."""
    if isinstance(node, MappingNode) and (node.get_value("linear") or node.get_value("radial")):
        keys: dict[str, Any] = {"rect": "parent", "fill": node}
    elif not isinstance(node, Scalar):
        return node
    elif node.strip().lower() in ("ellipse", "circle", "round"):
        keys = {"ellipse": "parent", "fill": "black"}
    else:
        keys = {"image" if is_picture_name(node) else "icon": node, "box": "parent"}
    typed = {name: Scalar.of(each, node.at) if type(each) is str else each for name, each in keys.items()}
    return MappingNode.of({Scalar.of(name, node.at): each for name, each in typed.items()}, node.at)


def _detect_element_type(node: Any) -> str | None:
    """Return the union tag for an element, from the key that names its type, even if that is misspelt."""
    keys = [name.strip().lower() for name in node] if isinstance(node, dict) else []
    exact = (name for name in keys if name in ELEMENT_TYPES)
    # `color` is not a misspelt `column`, nor `grow` a `row`.
    unknown = (name for name in keys if name not in ("color", "grow", "pattern", "texture"))
    verb = next(exact, None) or next(filter(None, (guess_word(name, ELEMENT_TYPES) for name in unknown)), None)
    # The brackets keep the tag from being mistaken for a key in an error's path.
    return verb and f"<{verb}>"


def _make_element_union() -> Any:
    """Return the type of any one element."""

    def make_choice(name: str) -> Any:
        return Annotated[Any, ReadLater(lambda: load_element(name)[0]), Tag(f"<{name}>")]

    hint = ", ".join(ELEMENT_TYPES)
    picker = Discriminator(_detect_element_type, custom_error_type="needs_key", custom_error_message=hint)
    return Annotated[Union[*map(make_choice, ELEMENT_TYPES)], picker]


_MASK_SHORTHAND = BeforeValidator(_expand_mask, json_schema_input_type=str | dict[str, Any])
_READ_MASK = ReadLater(lambda: Annotated[_make_element_union(), _MASK_SHORTHAND])


class BaseElement(Spec):
    AREA_KEY: ClassVar[str] = "box"
    # Any value may be a {field} or an {= expression}, which the JSON Schema must allow.
    TAKES_SLOTS: ClassVar[bool] = True
    # Whether it must have a `box`, unless something round it gives it a place.
    NEEDS_BOX: ClassVar[bool] = False
    _late: dict[str, Node] = PrivateAttr({})

    when: Names = key((), "Draw this only if this field is filled, or this expression holds. A list needs them all.")
    unless: Names = key((), "Draw this only if this field is empty, or this expression fails. A list needs them all.")
    repeat: Name | None = key(None, "Draw this that many times, with {item_number} counting them. Empty is 0.")
    each: Annotated[Names, Translated] = key((), "Draw this for each entry of a field or a list, as {item}.")
    grow: Number = key(0, "In a row or a column, its share of the room that is left.", ge=0, le=1000)
    margin: InsetLengths = key(NO_INSETS, "Room round it: one length, [top and bottom, sides] or four, clockwise.")
    rotate: Number = key(0, "Degrees clockwise about the centre of its box.", ge=-360, le=360)
    symmetry: Choice[Symmetry] | None = key(None, "Draws it again, mirrored or turned about its parent's centre.")
    opacity: Annotated[float, BeforeValidator(_read_share), WithJsonSchema({"type": ["number", "string"]})] = key(
        1, "From 0, unseen, to 1; or a percentage.", ge=0, le=1
    )
    shadow: ShadowValue = key(False, "`true` for a soft shadow, or its `color`, `offset` and `blur`.")
    mask: Annotated["BaseElement", _READ_MASK] | None = key(
        None, "It shows only where this paints: an element, a gradient, an icon, a picture file, or `ellipse`."
    )

    @property
    def type_name(self) -> str:
        """The key that says what the element is, such as `rect`."""
        return next(name for name in ELEMENT_TYPES if name in self.__dict__)

    @property
    def area(self) -> AnyArea:
        """Where the element goes."""
        area: AnyArea | None = self.__dict__.get(self.AREA_KEY)
        return area or AUTO

    @property
    def late(self) -> dict[str, Node]:
        """The keys that hold a slot, as typed. They are read again for each card."""
        return self._late

    @classmethod
    def _separate_late_keys(cls, node: MappingNode) -> tuple[MappingNode, dict[str, Node]]:
        late = {
            name: value
            for typed, value in node.items()
            if (name := typed.strip().lower()) in cls.model_fields and _is_late(name, value)
        }
        kept = {typed: value for typed, value in node.items() if typed.strip().lower() not in late}
        for name, value in late.items():
            if cls.model_fields[name].is_required() or name == "box":
                kept[Scalar.of(name, value.at)] = make_stand_in(name, value.at)
        return MappingNode.of(kept, node.at), late

    @model_validator(mode="wrap")
    @classmethod
    def _set_late_keys_aside(cls, node: Any, handler: Any, info: ValidationInfo) -> Self:
        late: dict[str, Node] = {}
        if isinstance(node, MappingNode):
            node, late = cls._separate_late_keys(node)
        element: Self = handler(node)
        if late:
            element._late = late
        return element


Element = Annotated[BaseElement, ReadLater(_make_element_union)]
