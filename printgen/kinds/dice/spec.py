"""The specs of dice and their faces."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, model_validator

from printgen.art.die_faces import MAX_PIPS
from printgen.kinds.common.card_list.entry_specs import EntryListKeys, allow_list_file
from printgen.kinds.common.specs import NoSplitNumbers, PictureKeys, expand_text_or_image, reject_both
from printgen.kinds.dice.solids import FACE_COUNTS
from printgen.model.diagnostic import quote_text
from printgen.source.field_types import (
    Choice,
    ColorValue,
    Copies,
    Flag,
    Length,
    Name,
    Translated,
    Whole,
    Words,
    require_min_length,
)
from printgen.source.paintable_spec import PaintableSpec
from printgen.source.ranges import format_numeral, parse_range
from printgen.source.validation import REQUIRED, InvalidValue, Spec, key
from printgen.source.yaml.nodes import Scalar, SequenceNode, is_null

_COUNTS = f"{', '.join(map(str, FACE_COUNTS[:-1]))} or {FACE_COUNTS[-1]}"


class FaceSpec(PictureKeys):
    """One face of a die. A bare value stands for `text`, or for `image` if it is a picture's file."""

    text: Words | None = key(None, "A number or a few words. Under a picture, it is a caption.")
    pips: Whole | None = key(None, "That many pips, in place of anything else.", ge=0, le=MAX_PIPS)
    color: ColorValue | None = key(None, "This face's colour, if it is not the die's.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any]:
        return {} if is_null(node) else expand_text_or_image(node) if isinstance(node, Scalar) else {"text": node}

    @model_validator(mode="after")
    def _check_pips_alone(self) -> Self:
        for other in ("text", "icon", "image"):
            reject_both(self, "pips", other)
        return self


def _expand_faces(value: Any) -> Any:
    """Expand a count (d6) or a range (0..9) to a list of faces, and check the length of a list."""
    if isinstance(value, Scalar):
        try:
            numbers = parse_range(value.strip().lower().removeprefix("d"))
        except InvalidValue:
            numbers = range(0)
        if len(numbers) not in FACE_COUNTS:
            hint = f"write {_COUNTS}, a run of that many such as 0..9, or a list: [1, 1, 2, 2, 3, 3]"
            raise InvalidValue(f"cannot be {quote_text(value)}", hint)
        return [Scalar.of(format_numeral(number, value.at), value.at) for number in numbers]
    if isinstance(value, SequenceNode) and len(value) not in FACE_COUNTS:
        hint = 'repeat some, or add "" for a blank face; put quotes around a face that holds a comma'
        raise InvalidValue(f"lists {len(value)}, but a die has {_COUNTS} faces", hint)
    return value


DieFace = Annotated[FaceSpec, Translated]
DieSize = Annotated[Length, require_min_length(5)]
DieFaces = Annotated[
    list[DieFace], NoSplitNumbers, BeforeValidator(_expand_faces, json_schema_input_type=list[DieFace] | int | str)
]


class DieSpec(Spec):
    """One die. Its `faces` may stand alone: d6."""

    faces: DieFaces = key(
        REQUIRED, f"A list of {_COUNTS} faces, the first opposite the last; that number; or a run, such as 0..9."
    )
    name: Words | None = key(None, "What the sheet calls it.")
    color: ColorValue | None = key(None, "Its colour, if it is not the part's.")
    pips: Flag = key(False, "Draw the numbers from 0 to 9 as pips.")
    icon: Name | None = key(None, "A small emblem on every face, to tell this die from others.")
    label: Words | None = key(None, "A few small letters on every face, such as a level.")
    size: DieSize | None = key(None, "Its size, if it is not the part's.")
    copies: Copies = key(1, "How many to print.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any]:
        return {"faces": node}


class DiceSpec(EntryListKeys, PaintableSpec):
    """Dice to fold and glue, or labels for blank ones."""

    ENTRY_KEY: ClassVar[str] = "dice"
    dice: Annotated[list[DieSpec], allow_list_file(list[DieSpec])] = key(
        [], "The dice, or a file that lists them.", min_length=1, max_length=500
    )
    style: Choice[Literal["nets", "stickers"]] = key("nets", "Dice to fold, or labels for blank six-sided dice.")
    size: DieSize | None = key(
        None, "The length of an edge (20 for six faces, and to match for the others), or the side of a label (12)."
    )
    color: ColorValue | None = key(None, "Their colour. The kit's if left out.")
    font: Name | None = key(None, "`text` (the default), `title`, a bundled family, or one of the kit's `fonts`.")
