"""Base specs, shorthands and validators for the keys that several kinds share."""

from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from typing import Any, Self, TypeVar

from pydantic import BeforeValidator, model_validator

from printgen.assets.picture_names import is_picture_name
from printgen.source.field_types import FitChoice, Name, Words
from printgen.source.validation import InvalidValue, Spec, key
from printgen.source.yaml.nodes import Scalar, SequenceNode

SpecType = TypeVar("SpecType", bound=Spec)

FIT_HELP = "Crop the picture to fill its place, or show all of it."


class PictureKeys(Spec):
    """What shows either a bundled icon or a picture of the user's own."""

    icon: Name | None = key(None, "A bundled icon: see `printgen list icons`.")
    image: Words | None = key(None, "A picture file, in place of an icon.")
    fit: FitChoice = key("contain", FIT_HELP)

    @model_validator(mode="after")
    def _check_one_picture(self) -> Self:
        reject_both(self, "icon", "image")
        return self


class NumberedEntry(Spec):
    """An entry in a list, which has either `text` or a run of `numbers`. Either may stand alone."""

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        if not isinstance(node, Scalar):
            return None
        return {"numbers": node} if ".." in node.strip(". ") and "/" not in node else expand_text_or_image(node)

    @model_validator(mode="after")
    def _check_one_text(self) -> Self:
        reject_both(self, "text", "numbers", "make the text its title")
        return self


def _reject_split_number(value: Any) -> Any:
    """Reject a list in which a decimal comma seems to have split a number in two.

    In [0,5, 1, 2], only the spacing shows that 0,5 was meant as one number.
    """
    plain = (
        [each for each in value if isinstance(each, Scalar) and not each.style]
        if isinstance(value, SequenceNode)
        else []
    )
    gaps = [(b.at.column - a.at.column - len(a), a, b) for a, b in pairwise(plain) if a.at.line == b.at.line]
    if any(gap > 1 for gap, _, _ in gaps):
        for gap, a, b in gaps:
            if gap == 1 and a[-1:].isdecimal() and b[:1].isdecimal():
                hint = f'write "{a},{b}" in quotes for one number, or put a space after the comma for two'
                raise InvalidValue(f"holds {a},{b}, which could be one number or two", hint, at=a.at)
    return value


NoSplitNumbers = BeforeValidator(_reject_split_number)


def expand_text_or_image(node: Scalar) -> dict[str, Any]:
    """Expand a bare value to `image` if it names a picture file, and otherwise to `text`."""
    return {"image" if is_picture_name(node) else "text": node}


def expand_icon_or_image(node: Scalar) -> dict[str, Any]:
    """Expand a bare value to `image` if it has a full stop, which no icon's name does, and otherwise to `icon`."""
    return {"image" if "." in node else "icon": node}


def reject_both(spec: Spec, first: str, second: str, hint: str = "keep one of them") -> None:
    """Raise `InvalidValue` if the spec sets both keys. Call it from a validator."""
    if spec.is_given(first) and spec.is_given(second):
        raise InvalidValue(f"cannot show both {first} and {second} in one place", hint, at=spec.at(second))


def find_inapplicable_keys(spec: Spec, variant: str, only_for: Mapping[str, Collection[str]]) -> Iterator[str]:
    """Yield the keys that the spec sets but that, according to `only_for`, do not apply to `variant`."""
    return (name for name, variants in only_for.items() if spec.is_given(name) and variant not in variants)


def apply_keys(base: SpecType, keys: Mapping[str, Any]) -> SpecType:
    """Return `base` with these keys changed. An icon or an image among them replaces both its icon and its image."""
    no_picture = {"icon": None, "image": None} if keys.get("icon") or keys.get("image") else {}
    return base.model_copy(update={**no_picture, **keys})
