"""The keys of a part that can be painted over its template."""

from typing import Any

from printgen.source.field_types import Gap, Words
from printgen.source.kit import PartSpec
from printgen.source.validation import Spec, key
from printgen.source.yaml.nodes import Scalar, SequenceNode


class PaintingSpec(Spec):
    """Your paintings of the files from `printgen template`. The front's file may stand alone."""

    front: Words | None = key(None, "The painted front.")
    back: Words | None = key(None, "The painted back.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        return {"front": node} if isinstance(node, Scalar) else None


class PaintableSpec(PartSpec):
    """A part that is folded, and that has a template."""

    paint: PaintingSpec | None = key(None, "A painted template, laid back on the sheet exactly: {front, back}.")
    paper_thickness: Gap | None = key(None, "The thickness of its card, if it is not the kit's.", le=3)
