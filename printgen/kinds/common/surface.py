"""The spec of a floor's or a wall's surface, shared by arenas and dungeons."""

from typing import Any

from printgen.art.textures import TextureName, get_texture_color
from printgen.kinds.common.specs import FIT_HELP
from printgen.model.color import Color
from printgen.source.field_types import Choice, ColorValue, FitChoice, Words
from printgen.source.validation import Spec, key
from printgen.source.yaml.nodes import Scalar, SequenceNode

Texture = Choice[TextureName]


class Surface(Spec):
    """What covers a floor or a wall. A texture's name or a picture's file may stand alone."""

    texture: Texture | None = key(None, "A drawn texture.")
    color: ColorValue | None = key(None, "The texture's main colour.")
    image: Words | None = key(None, "Your own picture, laid over the texture if there is one.")
    fit: FitChoice = key("cover", FIT_HELP)

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        return {"image" if "." in node else "texture": node} if isinstance(node, Scalar) else None

    @staticmethod
    def from_texture(name: TextureName) -> "Surface":
        """Return a surface of one texture, in its default colour."""
        return Surface.model_construct(texture=name)

    @property
    def material(self) -> TextureName:
        return self.texture or "blank"

    @property
    def tone(self) -> Color:
        return self.color or get_texture_color(self.material)

    def drop_image(self) -> "Surface":
        return self.model_copy(update={"image": None})

    def drop_texture(self) -> "Surface":
        """Return this surface for a floor in line art, where a texture's joints would be mistaken for squares."""
        return self.model_copy(update={"texture": None, "color": None})

    def override_with(self, given: "Surface | None") -> "Surface":
        """Return `given` if it has a texture or an image, and otherwise this surface in `given`'s colour, if any."""
        if given is None:
            return self
        return given if given.texture or given.image else self.model_copy(update={"color": given.color})
