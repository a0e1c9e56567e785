"""The field types of specs. Each parses text as people type it, or says what it expected."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, PlainValidator, ValidationInfo, WithJsonSchema

from printgen.model.color import Color
from printgen.model.diagnostic import Located, quoted, suggest
from printgen.model.geometry import INCH, PT, Box, Point, Size, mm
from printgen.source import limits
from printgen.source.colors import parse_color
from printgen.source.spec import Invalid, Reading
from printgen.source.tree import Entries, Items

LANGUAGES = ("en", "fr")
_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": PT}
_NUMBER = re.compile(r'([+-]?(?:\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20}))\s*(mm|cm|in|pt|"|)', re.ASCII)
_FLAGS = dict.fromkeys(("true", "yes", "on", "oui", "vrai"), True) | dict.fromkeys(
    ("false", "no", "off", "non", "faux"), False
)

_SHAPES = {"circle": "round", "rect": "square", "rectangle": "square", "hex": "hexagon", "hexagonal": "hexagon"}

T = TypeVar("T")


def single(value: Any) -> Located:
    """Return `value` if it is a text, and refuse a list or a mapping."""
    if not isinstance(value, Located):
        raise Invalid("must be a single value", "put text that starts with { or [ in quotes")
    return value


def _number(text: str, wanted: str) -> tuple[float, str]:
    """Split text into a number and its unit. `wanted` describes a valid value for the hint."""
    found = _NUMBER.fullmatch(" ".join(text.split()).lower().replace("−", "-"))
    if not found:
        raise Invalid(f"cannot be {quoted(text)}", f"write {wanted}")
    return float(found[1].replace(",", ".")), found[2]


def parse_length(text: str, unit: str = "mm") -> float:
    """Return millimetres, from a number in `unit` or with a unit of its own."""
    number, typed_unit = _number(text, "a length such as 22, 2.5 cm or 1in")
    length = number * _UNITS[typed_unit or unit]
    if abs(length) > limits.LENGTH_MM:
        raise Invalid(f"is over the limit of {limits.LENGTH_MM:,} mm", code="limit")
    return length


def parse_number(text: str) -> float:
    number, unit = _number(text.removesuffix("°"), "a number")
    if unit:
        raise Invalid(f"cannot be {quoted(text)}", "write a number with no unit")
    return number


def parse_whole(text: str) -> int:
    number, unit = _number(text, "a whole number, in figures")
    if unit or not number.is_integer():
        raise Invalid(f"cannot be {quoted(text)}", "write a whole number, in figures")
    return int(number)


def _offset(value: Any) -> float:
    return parse_length(single(value))


def _length(value: Any) -> float:
    if (length := _offset(value)) < 0.01:
        raise Invalid(f"must be more than 0, not {value}")
    return length


def _gap(value: Any) -> float:
    if (length := _offset(value)) < 0:
        raise Invalid(f"must be 0 or more, not {value}")
    return length


def at_least(least: float) -> AfterValidator:
    """Return a validator for a minimum length or size. Its hint helps someone who meant centimetres."""

    def check(value: float | Size) -> float | Size:
        if (shortest := min(value) if isinstance(value, tuple) else value) < least:
            raise Invalid(f"must be at least {least:g} mm, not {mm(shortest)} mm", "a bare number is millimetres")
        return value

    return AfterValidator(check)


def counts(least: int, most: int) -> PlainValidator:
    """Return a validator that reads [columns, rows] of squares, or one number for both."""

    def read(value: Any) -> tuple[int, int]:
        typed = value if isinstance(value, Items) else [value, value]
        if len(typed) != 2 or not all(isinstance(each, Located) and each.strip().isdecimal() for each in typed):
            raise Invalid("must be [columns, rows]", "write two whole numbers, such as [8, 5]")
        columns, rows = (parse_whole(single(each)) for each in typed)
        if min(columns, rows) < least:
            raise Invalid(f"must be at least {least} each way")
        if max(columns, rows) > most:
            raise Invalid(f"is over the limit of {most} squares a side", code="limit")
        return columns, rows

    return PlainValidator(read)


def _seed(value: Any) -> str:
    return single(value).strip().casefold()


def _type_size(value: Any) -> float:
    if not 1 <= (size := round(parse_length(single(value), "pt") / PT, 4)) <= 1000:
        raise Invalid(f"must be between 1 and 1000 points, not {value}")
    return size


def _copies(value: Any) -> int:
    if (count := parse_whole(single(value))) < 0:
        raise Invalid(f"must be 0 or more, not {value}")
    if count > limits.COPIES:
        raise Invalid(f"is over the limit of {limits.COPIES:,}", code="limit")
    return count


def _flag(value: Any) -> bool:
    if (flag := _FLAGS.get(single(value).strip().lower())) is None:
        raise Invalid(f"cannot be {quoted(value)}", "write true or false")
    return flag


def _row(value: Any, shape: str, *readers: Callable[[Any], float]) -> list[float]:
    """Read a list of numbers with one reader for each. `shape` describes the list in messages."""
    if not isinstance(value, Items) or len(value) != len(readers):
        raise Invalid(f"must be {shape}", "inside [ ], write decimals with a point: 2.5")
    numbers = []
    for read, item in zip(readers, value, strict=True):
        try:
            numbers.append(read(item))
        except Invalid as fault:
            fault.at = item.at
            raise
    return numbers


def read_box(value: Any) -> Box:
    return Box(*_row(value, "[x, y, width, height]", _offset, _offset, _length, _length))


def read_size(value: Any) -> Size:
    width, height = _row(value, "[width, height]", _length, _length)
    return width, height


def _point(value: Any) -> Point:
    x, y = _row(value, "[x, y]", _offset, _offset)
    return x, y


def read_square(value: Any) -> tuple[int, int]:
    """Read a square's name, such as C2, as (column, row) from 0."""
    found = re.fullmatch(r"([A-Z]{1,3})\s*([1-9][0-9]{0,3})", single(value).strip().upper())
    if not found:
        raise Invalid(f"cannot be {quoted(value)}", "name a square like a spreadsheet cell: C2")
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(found[2]) - 1


def column_name(column: int) -> str:
    """Return a column's letters: C for 2, and AA for 26."""
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return letters


def square_name(column: int, row: int) -> str:
    """Return a square's name: C2 for (2, 1)."""
    return f"{column_name(column)}{row + 1}"


def translated(value: Any, reading: Reading) -> Any:
    """Pick the kit's language out of `{fr: ..., en: ...}`. Any other value is returned as it is."""
    if not isinstance(value, Entries) or not value or not set(value) <= set(LANGUAGES):
        return value
    versions = {str(language): version for language, version in value.items()}
    if reading.language not in versions:
        message = f"this text has no {reading.language} version, so the other one is printed"
        hint = f"add {reading.language}: beside it"
        reading.files.report.warning("missing-translation", message, value.at, hint, cause=reading.language)
    return versions.get(reading.language, next(iter(versions.values())))


def read_text(value: Any, reading: Reading) -> Located:
    """Read printed text, which may be given in two languages."""
    value = translated(value, reading)
    if isinstance(value, Entries):
        hint = "put quotes around text that starts with { or, inside { }, holds a comma"
        raise Invalid("must be text, or {fr: ..., en: ...}", hint)
    return single(value)


def _text(value: Any, info: ValidationInfo) -> Located:
    assert isinstance(info.context, Reading)
    return read_text(value, info.context)


def _translated(value: Any, info: ValidationInfo) -> Any:
    assert isinstance(info.context, Reading)
    return translated(value, info.context)


def hyphenated(text: str) -> str:
    """Normalise a name to lower case with hyphens: `Alien rock` becomes alien-rock."""
    return "-".join(text.lower().replace("_", " ").split())


def one_of(value: Any, names: Sequence[str]) -> str:
    """Return the one of `names` that `value` spells. Like `Choice`, for names that are known only at run time."""
    if (name := hyphenated(single(value))) not in names:
        raise Invalid(f"cannot be {quoted(value)}", suggest(name, names))
    return name


def _choice(value: Any) -> Any:
    return hyphenated(value) if isinstance(value, str) else value


def _shape(value: Any) -> Any:
    return _SHAPES.get(name := hyphenated(value), name) if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _list_of(count: int) -> WithJsonSchema:
    return WithJsonSchema({"type": "array", "items": _NUMERIC, "minItems": count, "maxItems": count})


_NUMERIC = {"type": ["number", "string"]}
_WHOLE = {"type": "integer"}
COUNTS_SCHEMA = WithJsonSchema({"anyOf": [{"type": "array", "items": _WHOLE, "minItems": 2, "maxItems": 2}, _WHOLE]})
SCALAR_SCHEMA = {"type": ["string", "number", "boolean"]}
TEXT_SCHEMA = {
    "anyOf": [
        SCALAR_SCHEMA,
        {"type": "object", "propertyNames": {"enum": list(LANGUAGES)}, "additionalProperties": SCALAR_SCHEMA},
    ]
}

# Numbers take pydantic's bounds, as in key(3, "...", ge=1, le=9), which a PlainValidator would ignore.
Length = Annotated[float, BeforeValidator(_length), WithJsonSchema(_NUMERIC)]
Gap = Annotated[float, BeforeValidator(_gap), WithJsonSchema(_NUMERIC)]
TypeSize = Annotated[float, BeforeValidator(_type_size), WithJsonSchema(_NUMERIC)]
Copies = Annotated[int, BeforeValidator(_copies), WithJsonSchema({"type": "integer", "minimum": 0})]
Whole = Annotated[int, BeforeValidator(lambda value: parse_whole(single(value)))]
Number = Annotated[float, BeforeValidator(lambda value: parse_number(single(value)))]
Flag = Annotated[bool, PlainValidator(_flag), WithJsonSchema({"type": "boolean"})]
Rect = Annotated[Box, PlainValidator(read_box), _list_of(4)]
Dimensions = Annotated[Size, PlainValidator(read_size), _list_of(2)]
Coordinates = Annotated[Point, PlainValidator(_point), _list_of(2)]
Paint = Annotated[Color, PlainValidator(lambda value: parse_color(single(value))), WithJsonSchema({"type": "string"})]
# Name is a word that is never printed: an icon, a part, a file. Words is printed, and may come in two languages.
Name = Annotated[Located, PlainValidator(single), WithJsonSchema(SCALAR_SCHEMA)]
Words = Annotated[Located, PlainValidator(_text), WithJsonSchema(TEXT_SCHEMA)]
Seed = Annotated[str, PlainValidator(_seed), WithJsonSchema({"type": ["integer", "string"]})]
# A value that is validated later, by the code that uses it, so that one part's mistakes do not hide another's.
Raw = Annotated[Any, WithJsonSchema({})]

Choice = Annotated[T, BeforeValidator(_choice)]
"""`Choice[Literal["left", "right"]]`, in any letter case, and with spaces for hyphens."""

ShapeChoice = Annotated[T, BeforeValidator(_shape)]
"""A `Choice` of shapes, which also takes their other names: circle for round, rect for square."""
Fit = Choice[Literal["cover", "contain"]]
# Lets a value of any type come in two languages.
Translated = BeforeValidator(_translated)
Names = Annotated[
    tuple[Name, ...],
    BeforeValidator(_listed),
    WithJsonSchema({"anyOf": [SCALAR_SCHEMA, {"type": "array", "items": SCALAR_SCHEMA}]}),
]
