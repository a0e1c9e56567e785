"""The kit keys of a dungeon."""

from typing import Annotated, Any, Literal, get_args

from pydantic import PlainValidator, WithJsonSchema

from printgen.kinds.dungeon.furniture import furniture_names
from printgen.kinds.surface import Surface
from printgen.model.diagnostic import Located, quoted
from printgen.source import limits
from printgen.source.kit import PartSpec
from printgen.source.maps.plan import Terrain
from printgen.source.spec import Invalid, Spec, key
from printgen.source.tree import Items, Scalar
from printgen.source.values import (
    COUNTS_SCHEMA,
    Choice,
    Coordinates,
    Flag,
    Length,
    Name,
    Number,
    Paint,
    Seed,
    ShapeChoice,
    Whole,
    Words,
    at_least,
    counts,
    hyphenated,
    one_of,
)


def _map(value: Any) -> Located | list[Located]:
    if isinstance(value, Located) or (isinstance(value, Items) and all(isinstance(row, Located) for row in value)):
        return value  # type: ignore[return-value]
    raise Invalid("must be rows of text", "write map: | and indent the rows below it")


Map = Annotated[
    Located | list[Located],
    PlainValidator(_map),
    WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}),
]
MapSquares = Annotated[tuple[int, int], counts(5, limits.MAP_SIDE), COUNTS_SCHEMA]
TileSquares = Annotated[tuple[int, int], counts(1, limits.TRAY_SIDE), COUNTS_SCHEMA]
Furniture = Annotated[
    str, PlainValidator(lambda value: one_of(value, furniture_names())), WithJsonSchema({"enum": furniture_names()})
]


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
    shape: ShapeChoice[Literal["square", "round"]] = key("square", "The shape of the room that it is in.")

    @classmethod
    def shorthand(cls, node: Scalar | Items) -> dict[str, Any] | None:
        if not isinstance(node, Scalar):
            return None
        name = hyphenated(node)
        return {"type" if name in get_args(Terrain) else "draw" if name in furniture_names() else "icon": node}


class GenerateSpec(Spec):
    """A dungeon made at random. A number may stand alone for `seed`."""

    seed: Seed = key("1", "The same number or word always gives the same dungeon.")
    squares: MapSquares = key((24, 16), "The most that it may measure, as [columns, rows].")
    rooms: Whole | None = key(None, "How many rooms. One for about 55 squares if left out.", ge=1)

    @classmethod
    def shorthand(cls, node: Scalar | Items) -> dict[str, Any] | None:
        # Alone, a word is more likely to be a wish (true, large, 24x16) than a seed.
        if isinstance(node, Scalar) and not node.strip().lstrip("+-").isdecimal():
            raise Invalid(f"cannot be {quoted(node)}", "write a number, or {seed: 7, squares: [24, 16], rooms: 6}")
        return {"seed": node} if isinstance(node, Scalar) else None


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
        "poster", "Flat sheets to glue together, pieces with walls that fold up, or tiles."
    )
    square: Annotated[Length, at_least(5)] = key(22, "The side of one square.")
    wall: Annotated[Length, at_least(5)] = key(20, "Rooms: the height of the walls.")
    squares: TileSquares = key((4, 4), "Cards: the squares on a tile, as [columns, rows] or one number for both.")
    floor: Surface | None = key(None, "The floor: flagstones if left out. A picture is repeated every 4 × 4 squares.")
    walls: Surface | None = key(
        None, "Rooms: the walls, which are stone if left out. A picture is repeated every 4 squares."
    )
    color: Paint | None = key(None, "The colour of numbers, arrows and card backs. The kit's if left out.")
