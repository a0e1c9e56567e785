"""The kit keys of a dungeon."""

from typing import Annotated, Any, Literal, get_args

from pydantic import PlainValidator, WithJsonSchema

from printgen.kinds.common.surface import Surface
from printgen.kinds.dungeon.furniture import list_furniture_names
from printgen.model.diagnostic import LocatedStr, quote_text
from printgen.source import limits
from printgen.source.field_types import (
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
    hyphenate_name,
    make_grid_validator,
    read_choice,
    require_min_length,
)
from printgen.source.kit import PartSpec
from printgen.source.maps.grid_map import Terrain
from printgen.source.validation import InvalidValue, Spec, key
from printgen.source.yaml_loader import MappingNode, Scalar, SequenceNode


def _parse_map_text(value: Any) -> LocatedStr | list[LocatedStr]:
    if isinstance(value, LocatedStr) or (
        isinstance(value, SequenceNode) and all(isinstance(row, LocatedStr) for row in value)
    ):
        return value  # type: ignore[return-value]
    raise InvalidValue("must be rows of text", "write map: | and indent the rows below it")


MapText = Annotated[
    LocatedStr | list[LocatedStr],
    PlainValidator(_parse_map_text),
    WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}),
]
MapSquares = Annotated[tuple[int, int], make_grid_validator(5, limits.MAP_SIDE), COUNTS_SCHEMA]
TileSquares = Annotated[tuple[int, int], make_grid_validator(1, limits.TRAY_SIDE), COUNTS_SCHEMA]
FurnitureName = Annotated[
    str,
    PlainValidator(lambda value: read_choice(value, list_furniture_names())),
    WithJsonSchema({"enum": list_furniture_names()}),
]


class SquareSpec(Spec):
    """What is on a square. A type, a piece of furniture or an icon's name may stand alone."""

    type: Choice[Terrain] | None = key(None, "What the square is. Floor if left out.")
    draw: FurnitureName | None = key(None, "A piece of furniture, drawn from above.")
    icon: Name | None = key(None, "An icon.")
    color: Paint | None = key(None, "The colour of the furniture or the icon.")
    rotate: Number | None = key(None, "Degrees clockwise. At 0, stairs run north and furniture has its back to it.")
    secret: Flag = key(False, "Shows it on the game master's key alone.")
    note: Words | None = key(None, "Words for the game master, listed on the key under the room's number.")
    number: Name | None = key(None, "The number of the room that it is in, in place of the automatic one.")
    shape: ShapeChoice[Literal["square", "round"]] = key("square", "The shape of the room that it is in.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        if not isinstance(node, Scalar):
            return None
        name = hyphenate_name(node)
        return {"type" if name in get_args(Terrain) else "draw" if name in list_furniture_names() else "icon": node}


class GenerateSpec(Spec):
    """A dungeon made at random. A number may stand alone for `seed`."""

    seed: Seed = key("1", "The same number or word always gives the same dungeon.")
    squares: MapSquares = key((24, 16), "The most that it may measure, as [columns, rows].")
    rooms: Whole | None = key(None, "How many rooms. One for about 55 squares if left out.", ge=1)

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        # Alone, a word is more likely to be a wish (true, large, 24x16) than a seed.
        if isinstance(node, Scalar) and not node.strip().lstrip("+-").isdecimal():
            raise InvalidValue(
                f"cannot be {quote_text(node)}", "write a number, or {seed: 7, squares: [24, 16], rooms: 6}"
            )
        return {"seed": node} if isinstance(node, Scalar) else None


class DungeonSpec(PartSpec):
    """A map at true scale, typed, generated or imported, with a key for the game master."""

    map: MapText | None = key(
        None, "The map as text, a character to a square, or the name of a .txt file that holds it."
    )
    generate: GenerateSpec | None = key(None, "Makes a map at random, in place of `map`.")
    imported: Name | None = key(None, "A map exported by Watabou's One Page Dungeon or by donjon.", alias="import")
    legend: dict[Name, SquareSpec] = key({}, "Your own symbols for `map`, each a single character.")
    places: dict[Name, SquareSpec] = key({}, "Changes to single squares of any map, by name: {C2: {note: ...}}.")
    pillars: tuple[Coordinates, ...] = key((), "Slim pillars, each at [x, y] squares from the map's top left corner.")
    text: Words | None = key(None, "An introduction, printed on the key.")
    style: Choice[Literal["poster", "rooms", "cards"]] = key(
        "poster", "Flat sheets to glue together, pieces with walls that fold up, or tiles."
    )
    square: Annotated[Length, require_min_length(5)] = key(22, "The side of one square.")
    wall: Annotated[Length, require_min_length(5)] = key(20, "Rooms: the height of the walls.")
    squares: TileSquares = key((4, 4), "Cards: the squares on a tile, as [columns, rows] or one number for both.")
    floor: Surface | None = key(None, "The floor: flagstones if left out. A picture is repeated every 4 × 4 squares.")
    walls: Surface | None = key(
        None, "Rooms: the walls, which are stone if left out. A picture is repeated every 4 squares."
    )
    color: Paint | None = key(None, "The colour of numbers, arrows and card backs. The kit's if left out.")

    @classmethod
    def makes_cards(cls, node: MappingNode) -> bool:
        return str(node.get_value("style")).strip().lower() == "cards"
