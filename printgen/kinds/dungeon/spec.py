"""The keys of a dungeon."""

from typing import Annotated, Any, Literal, get_args

from pydantic import PlainValidator, WithJsonSchema

from printgen.draw.textures import TextureName
from printgen.kinds.dungeon.furniture import furniture_names
from printgen.model.diagnostic import Located, quoted, suggest
from printgen.source import limits
from printgen.source.kit import PartSpec
from printgen.source.maps.plan import Terrain
from printgen.source.spec import Invalid, Spec, key
from printgen.source.tree import Items, Scalar
from printgen.source.values import (
    Choice,
    Coordinates,
    Flag,
    Length,
    Name,
    Number,
    Paint,
    Whole,
    Words,
    parse_whole,
    single,
)


def _furniture(value: Any) -> str:
    if (name := single(value).strip().lower()) not in furniture_names():
        raise Invalid(f"cannot be {quoted(value)}", suggest(name, furniture_names()))
    return name


def _map(value: Any) -> Located | list[Located]:
    if isinstance(value, Located) or (isinstance(value, Items) and all(isinstance(row, Located) for row in value)):
        return value  # type: ignore[return-value]
    raise Invalid("must be rows of text", "write map: | and indent the rows below it")


def _counts(value: Any) -> tuple[int, int]:
    if not isinstance(value, Items) or len(value) != 2:
        raise Invalid("must be [columns, rows]")
    columns, rows = (parse_whole(single(each)) for each in value)
    if min(columns, rows) < 5:
        raise Invalid("must be at least [5, 5]")
    if max(columns, rows) > limits.MAP_SIDE:
        raise Invalid(f"is over the limit of {limits.MAP_SIDE} squares a side", code="limit")
    return columns, rows


Map = Annotated[
    Located | list[Located],
    PlainValidator(_map),
    WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}),
]
Counts = Annotated[
    tuple[int, int],
    PlainValidator(_counts),
    WithJsonSchema({"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}),
]
Furniture = Annotated[str, PlainValidator(_furniture), WithJsonSchema({"enum": furniture_names()})]


class SquareSpec(Spec):
    """What is on a square. A type, a piece of furniture or an icon's name may stand alone."""

    type: Choice[Terrain] | None = key(None, "What the square is. Floor if left out.")
    draw: Furniture | None = key(None, "A piece of furniture, drawn from above.")
    icon: Name | None = key(None, "An icon.")
    color: Paint | None = key(None, "The colour of the furniture or the icon.")
    rotate: Number | None = key(None, "Degrees clockwise. At 0, stairs run north and furniture has its back to it.")
    secret: Flag = key(False, "Shows it on the game master's key alone.")
    note: Words | None = key(None, "Words for the game master, listed on the key under the room's number.")
    number: Name | None = key(None, "The number of the room that it is in, in place of the automatic one.")
    shape: Choice[Literal["square", "round"]] = key("square", "The shape of the room that it is in.")

    @classmethod
    def shorthand(cls, node: Scalar | Items) -> dict[str, Any] | None:
        if not isinstance(node, Scalar):
            return None
        name = "-".join(node.lower().split())
        return {"type" if name in get_args(Terrain) else "draw" if name in furniture_names() else "icon": node}


class GenerateSpec(Spec):
    """A dungeon made at random. The seed may stand alone."""

    seed: Whole = key(1, "The same number always gives the same dungeon.")
    squares: Counts = key((24, 16), "The most that it may measure, as [columns, rows].")
    rooms: Whole | None = key(None, "How many rooms. One for about 55 squares if left out.", ge=1)

    @classmethod
    def shorthand(cls, node: Scalar | Items) -> dict[str, Any] | None:
        return {"seed": node} if isinstance(node, Scalar) else None


class StoneSpec(Spec):
    """What a dungeon's floor or walls are made of. The texture's name may stand alone."""

    texture: Choice[TextureName] | None = key(None, "A drawn texture.")
    color: Paint | None = key(None, "The texture's main colour.")

    @classmethod
    def shorthand(cls, node: Scalar | Items) -> dict[str, Any] | None:
        return {"texture": node} if isinstance(node, Scalar) else None


class DungeonSpec(PartSpec):
    """A map at true scale, typed, generated or imported, with a key for the game master."""

    map: Map | None = key(None, "The map as text, a character to a square, or the name of a .txt file that holds it.")
    generate: GenerateSpec | None = key(None, "Makes a map at random, in place of `map`.")
    imported: Name | None = key(None, "A map exported by Watabou's One Page Dungeon or by donjon.", alias="import")
    legend: dict[Name, SquareSpec] = key({}, "Your own symbols for `map`, each a single character.")
    places: dict[Name, SquareSpec] = key({}, "Changes to single squares of any map, by name: {C2: {note: ...}}.")
    pillars: tuple[Coordinates, ...] = key((), "Slim pillars, each at [x, y] squares from the map's top left corner.")
    text: Words | None = key(None, "An introduction, printed on the key.")
    style: Choice[Literal["poster", "rooms", "cards"]] = key(
        "poster", "Flat sheets to glue together, pieces with walls that fold up, or square tiles."
    )
    square: Length = key(22, "The side of one square.", ge=5)
    wall: Length = key(20, "Rooms: the height of the walls.", ge=5)
    squares: Whole = key(4, "Cards: how many squares along a tile's side.", ge=1, le=50)
    floor: StoneSpec | None = key(None, "The floor: flagstones if left out.")
    walls: StoneSpec | None = key(None, "Rooms: the walls, which are stone if left out.")
    color: Paint | None = key(None, "The colour of numbers, arrows and card backs. The kit's if left out.")
