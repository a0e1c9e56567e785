"""The field types of specs. Each parses text as people type it, or says what it expected."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, ValidationInfo, WithJsonSchema

from printgen.model.color import Color
from printgen.model.diagnostic import LocatedStr, quote_text, suggest_name
from printgen.model.geometry import PT, Box, Point, Size, format_mm
from printgen.source import limits
from printgen.source.annotations import ReadWith
from printgen.source.colors import parse_color
from printgen.source.languages import TAG_PATTERN, parse_tag
from printgen.source.quantities import parse_length, parse_number, parse_whole
from printgen.source.translations import pick_translation
from printgen.source.validation import InvalidValue, ValidationContext
from printgen.source.yaml.nodes import MappingNode, SequenceNode

FLAG_WORDS = dict.fromkeys(("true", "yes", "on", "oui", "vrai"), True) | dict.fromkeys(
    ("false", "no", "off", "non", "faux"), False
)

_SHAPES = {"circle": "round", "rect": "square", "rectangle": "square", "hex": "hexagon", "hexagonal": "hexagon"}

T = TypeVar("T")


def require_scalar(value: Any) -> LocatedStr:
    """Return `value` if it is a text, and refuse a list or a mapping."""
    if not isinstance(value, LocatedStr):
        raise InvalidValue("must be a single value", "put text that starts with { or [ in quotes")
    return value


def _read_offset(value: Any) -> float:
    return parse_length(require_scalar(value))


def _read_length(value: Any) -> float:
    if (length := _read_offset(value)) < 0.01:
        raise InvalidValue(f"must be more than 0, not {value}")
    return length


def _read_gap(value: Any) -> float:
    if (length := _read_offset(value)) < 0:
        raise InvalidValue(f"must be 0 or more, not {value}")
    return length


def require_min_length(least: float) -> AfterValidator:
    """Return a validator for a minimum length or size. Its hint helps someone who meant centimetres."""

    def check(value: float | Size) -> float | Size:
        if (shortest := min(value) if isinstance(value, tuple) else value) < least:
            raise InvalidValue(
                f"must be at least {least:g} mm, not {format_mm(shortest)} mm", "a bare number is millimetres"
            )
        return value

    return AfterValidator(check)


def make_grid_validator(least: int, most: int) -> ReadWith:
    """Return a validator that reads [columns, rows] of squares, or one number for both."""

    def read(value: Any) -> tuple[int, int]:
        typed = value if isinstance(value, SequenceNode) else [value, value]
        if len(typed) != 2 or not all(isinstance(each, LocatedStr) and each.strip().isdecimal() for each in typed):
            raise InvalidValue("must be [columns, rows]", "write two whole numbers, such as [8, 5]")
        columns, rows = (parse_whole(require_scalar(each)) for each in typed)
        if min(columns, rows) < least:
            raise InvalidValue(f"must be at least {least} each way")
        if max(columns, rows) > most:
            raise InvalidValue(f"is over the limit of {most} squares a side", code="limit")
        return columns, rows

    return ReadWith(read, {"anyOf": [_make_list_schema(2, _WHOLE), _WHOLE]})


def _read_seed(value: Any) -> str:
    return require_scalar(value).strip().casefold()


def _read_type_size(value: Any) -> float:
    if not 1 <= (size := round(parse_length(require_scalar(value), "pt") / PT, 4)) <= 1000:
        raise InvalidValue(f"must be between 1 and 1000 points, not {value}")
    return size


def _read_copies(value: Any) -> int:
    if (count := parse_whole(require_scalar(value))) < 0:
        raise InvalidValue(f"must be 0 or more, not {value}")
    if count > limits.COPIES:
        raise InvalidValue(f"is over the limit of {limits.COPIES:,}", code="limit")
    return count


def _read_flag(value: Any) -> bool:
    if (flag := FLAG_WORDS.get(require_scalar(value).strip().lower())) is None:
        raise InvalidValue(f"cannot be {quote_text(value)}", "write true or false")
    return flag


def _read_numbers(value: Any, shape: str, *readers: Callable[[Any], float]) -> list[float]:
    """Read a list of numbers with one reader for each. `shape` describes the list in messages."""
    if not isinstance(value, SequenceNode) or len(value) != len(readers):
        raise InvalidValue(f"must be {shape}", "inside [ ], write decimals with a point: 2.5")
    numbers = []
    for read, item in zip(readers, value, strict=True):
        try:
            numbers.append(read(item))
        except InvalidValue as fault:
            fault.at = item.at
            raise
    return numbers


def read_box(value: Any) -> Box:
    return Box(*_read_numbers(value, "[x, y, width, height]", _read_offset, _read_offset, _read_length, _read_length))


def read_size(value: Any) -> Size:
    width, height = _read_numbers(value, "[width, height]", _read_length, _read_length)
    return width, height


def _read_point(value: Any) -> Point:
    x, y = _read_numbers(value, "[x, y]", _read_offset, _read_offset)
    return x, y


def _read_language(value: Any) -> str:
    if (tag := parse_tag(require_scalar(value))) is None:
        raise InvalidValue(f"cannot be {quote_text(value)}", "write a language's code, such as en, fr, de or pt-BR")
    return tag


def read_text(value: Any, validation: ValidationContext) -> LocatedStr:
    """Read printed text, which may be given in several languages."""
    value = pick_translation(value, validation)
    if isinstance(value, MappingNode):
        hint = "put quotes around text that starts with { or, inside { }, holds a comma"
        raise InvalidValue("must be text, or {fr: ..., en: ...}", hint)
    return require_scalar(value)


def _validate_text(value: Any, info: ValidationInfo) -> LocatedStr:
    assert isinstance(info.context, ValidationContext)
    return read_text(value, info.context)


def _validate_translation(value: Any, info: ValidationInfo) -> Any:
    assert isinstance(info.context, ValidationContext)
    return pick_translation(value, info.context)


def hyphenate_name(text: str) -> str:
    """Normalise a name to lower case with hyphens: `Alien rock` becomes alien-rock."""
    return "-".join(text.lower().replace("_", " ").split())


def read_choice(value: Any, names: Sequence[str]) -> str:
    """Return the one of `names` that `value` spells. Like `Choice`, for names that are known only at run time."""
    if (name := hyphenate_name(require_scalar(value))) not in names:
        raise InvalidValue(f"cannot be {quote_text(value)}", suggest_name(name, names))
    return name


def _normalize_choice(value: Any) -> Any:
    return hyphenate_name(value) if isinstance(value, str) else value


def _normalize_shape(value: Any) -> Any:
    return _SHAPES.get(name := hyphenate_name(value), name) if isinstance(value, str) else value


def _wrap_in_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _make_list_schema(count: int, items: dict[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": items, "minItems": count, "maxItems": count}


_NUMERIC = {"type": ["number", "string"]}
_WHOLE = {"type": "integer"}
SCALAR_SCHEMA = {"type": ["string", "number", "boolean"]}
_TAG_SCHEMA = {"type": "string", "pattern": f"^{TAG_PATTERN}$"}
TEXT_SCHEMA = {
    "anyOf": [
        SCALAR_SCHEMA,
        {"type": "object", "propertyNames": _TAG_SCHEMA, "additionalProperties": SCALAR_SCHEMA},
    ]
}

# Numbers take pydantic's bounds, as in key(3, "...", ge=1, le=9), which ReadWith would ignore.
Length = Annotated[float, BeforeValidator(_read_length), WithJsonSchema(_NUMERIC)]
Gap = Annotated[float, BeforeValidator(_read_gap), WithJsonSchema(_NUMERIC)]
TypeSize = Annotated[float, BeforeValidator(_read_type_size), WithJsonSchema(_NUMERIC)]
Copies = Annotated[int, BeforeValidator(_read_copies), WithJsonSchema({"type": "integer", "minimum": 0})]
Whole = Annotated[int, BeforeValidator(lambda value: parse_whole(require_scalar(value)))]
Number = Annotated[float, BeforeValidator(lambda value: parse_number(require_scalar(value)))]
Flag = Annotated[bool, ReadWith(_read_flag, {"type": "boolean"})]
Rect = Annotated[Box, ReadWith(read_box, _make_list_schema(4, _NUMERIC))]
Dimensions = Annotated[Size, ReadWith(read_size, _make_list_schema(2, _NUMERIC))]
Coordinates = Annotated[Point, ReadWith(_read_point, _make_list_schema(2, _NUMERIC))]
ColorValue = Annotated[Color, ReadWith(lambda value: parse_color(require_scalar(value)), {"type": "string"})]
# Name is a word that is never printed: an icon, a part, a file. Words is printed, and may come in several languages.
Name = Annotated[LocatedStr, ReadWith(require_scalar, SCALAR_SCHEMA)]
Words = Annotated[LocatedStr, ReadWith(_validate_text, TEXT_SCHEMA, with_info=True)]
LanguageTag = Annotated[str, ReadWith(_read_language, _TAG_SCHEMA)]
Seed = Annotated[str, ReadWith(_read_seed, {"type": ["integer", "string"]})]
# A value that is validated later, by the code that uses it, so that one part's mistakes do not hide another's.
Raw = Annotated[Any, WithJsonSchema({})]

Choice = Annotated[T, BeforeValidator(_normalize_choice)]
"""`Choice[Literal["left", "right"]]`, in any letter case, and with spaces for hyphens."""

ShapeChoice = Annotated[T, BeforeValidator(_normalize_shape)]
"""A `Choice` of shapes, which also takes their other names: circle for round, rect for square."""
FitChoice = Choice[Literal["cover", "contain"]]
# Lets a value of any type come in several languages.
Translated = BeforeValidator(_validate_translation)
Names = Annotated[
    tuple[Name, ...],
    BeforeValidator(_wrap_in_list),
    WithJsonSchema({"anyOf": [SCALAR_SCHEMA, {"type": "array", "items": SCALAR_SCHEMA}]}),
]
