"""The kit keys of scenery."""

from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from printgen.art.scenery.models import load_models
from printgen.kinds.common.surface import Texture
from printgen.source.annotations import ReadWith
from printgen.source.field_types import Choice, ColorValue, Copies, Length, Name, Words, read_choice, require_min_length
from printgen.source.paintable_spec import PaintableSpec
from printgen.source.validation import REQUIRED, InvalidValue, Spec, key
from printgen.source.yaml.nodes import Scalar, SequenceNode

MESH_HEIGHT = 40
ModelName = Annotated[
    str, ReadWith(lambda value: read_choice(value, sorted(load_models())), {"enum": [*sorted(load_models())]})
]


class SceneryItemSpec(Spec):
    """One thing to fold. A model's name or a mesh's file may stand alone."""

    model: ModelName | None = key(None, "A bundled model: see `printgen list models`.")
    mesh: Name | None = key(None, "Your own OBJ or STL file, in place of a model.")
    name: Words | None = key(None, "What the sheet and the guide call it.")
    copies: Copies = key(1, "How many to print.")
    height: Annotated[Length, require_min_length(5)] | None = key(
        None, f"Its height, to which the rest is scaled. A model's own, or {MESH_HEIGHT} for a mesh.", le=1000
    )
    up: Choice[Literal["y", "z"]] = key("y", "The axis of a mesh that points up. Files for 3D printing often use z.")
    texture: Texture | None = key(None, "A drawn texture, in place of its own covering.")
    color: ColorValue | None = key(None, "Its main colour, in place of its own or those of a mesh's materials.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        return {"mesh" if "." in node else "model": node} if isinstance(node, Scalar) else None

    @model_validator(mode="after")
    def _check_one_source(self) -> Self:
        if (self.model is None) == (self.mesh is None):
            hint = "write model: with a name from printgen list models, or mesh: with a file"
            raise InvalidValue("needs either model or mesh" + ", not both" * bool(self.model), hint)
        if self.model and self.is_given("up"):
            raise InvalidValue("has up on a model, which stands upright already", "remove it", at=self.at("up"))
        return self


class ScenerySpec(PaintableSpec):
    """Furniture and other things that stand on a board, to fold and glue."""

    items: list[SceneryItemSpec] = key(REQUIRED, "The things.", min_length=1, max_length=100)
