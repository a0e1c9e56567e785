"""The keys of dice."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ValidationInfo, model_validator

from printgen.draw.die_faces import MOST_PIPS
from printgen.kinds.dice.solids import FACE_COUNTS
from printgen.model.diagnostic import quoted
from printgen.source.kit import PartSpec
from printgen.source.spec import REQUIRED, Invalid, Reading, Spec, key
from printgen.source.tree import Items, Scalar, is_null
from printgen.source.values import Choice, Copies, Flag, Length, Name, Paint, Whole, Words, translated

_COUNTS = f"{', '.join(map(str, FACE_COUNTS[:-1]))} or {FACE_COUNTS[-1]}"


class FaceSpec(Spec):
    """One face of a die. A bare value stands for `text`."""

    text: Words | None = key(None, "A number or a few words. Under a picture, it is a caption.")
    pips: Whole | None = key(None, "That many pips, in place of anything else.", ge=0, le=MOST_PIPS)
    icon: Name | None = key(None, "A bundled icon: see `printgen list icons`.")
    image: Words | None = key(None, "A picture file, in place of an icon.")
    fit: Choice[Literal["cover", "contain"]] = key("contain", "Crop the picture to fill the face, or show all of it.")
    color: Paint | None = key(None, "This face's colour, if it is not the die's.")

    @classmethod
    def shorthand(cls, node: Scalar | Items) -> dict[str, Any]:
        return {} if is_null(node) else {"text": node}

    @model_validator(mode="after")
    def _shows_one_thing(self) -> Self:
        given = [name for name in ("pips", "icon", "image", "text") if self.given(name)]
        if len(given) > 1 and (given[0] == "pips" or given[1] != "text"):
            raise Invalid(f"has a face with both {given[0]} and {given[1]}", "keep one of them")
        return self


def _face(value: Any, info: ValidationInfo) -> Any:
    assert isinstance(info.context, Reading)
    return translated(value, info.context)


def _faces(value: Any) -> Any:
    if isinstance(value, Scalar):
        count = {str(count): count for count in FACE_COUNTS}.get(value.strip().lower().removeprefix("d"))
        if count is None:
            raise Invalid(f"cannot be {quoted(value)}", f"write {_COUNTS}, or list the faces: [1, 1, 2, 2, 3, 3]")
        return [Scalar.of(str(number), value.at) for number in range(1, count + 1)]
    if isinstance(value, Items) and len(value) not in FACE_COUNTS:
        hint = 'repeat some, or add "" for a blank face; put quotes around a face that holds a comma'
        raise Invalid(f"lists {len(value)}, but a die has {_COUNTS} faces", hint)
    return value


Face = Annotated[FaceSpec, BeforeValidator(_face)]
Faces = Annotated[list[Face], BeforeValidator(_faces, json_schema_input_type=list[Face] | int | str)]


class DieSpec(Spec):
    """One die."""

    faces: Faces = key(
        REQUIRED, f"A list of {_COUNTS} faces, the first opposite the last; or that number, for a numbered die."
    )
    name: Words | None = key(None, "What the sheet calls it.")
    color: Paint | None = key(None, "Its colour. The kit's if left out.")
    pips: Flag = key(False, "Draw the numbers from 0 to 9 as pips.")
    icon: Name | None = key(None, "A small emblem on every face, to tell this die from others.")
    label: Words | None = key(None, "A few small letters on every face, such as a level.")
    size: Length | None = key(None, "Its size, if it is not the part's.")
    copies: Copies = key(1, "How many to print.")


class DiceSpec(PartSpec):
    """Dice to fold and glue, or labels for blank ones."""

    dice: list[DieSpec] = key(REQUIRED, "The dice.", min_length=1, max_length=500)
    style: Choice[Literal["nets", "stickers"]] = key("nets", "Dice to fold, or labels for blank six-sided dice.")
    size: Length | None = key(
        None, "The length of an edge (20 for six faces, and to match for the others), or the side of a label (12)."
    )
    font: Name | None = key(None, "`text` (the default), `title`, a bundled family, or one of the kit's `fonts`.")
