"""The kit keys of a dungeon."""

from typing import Annotated, Any, Literal

from printgen.kinds.common.surface import Surface
from printgen.kinds.dungeon.shape_specs import DoorwaySpec, FurnitureSpec, MapLine, MapSize, RoomSpec, SquareSpec
from printgen.model.diagnostic import LocatedStr, quote_text
from printgen.model.floor_plan import GridStyle
from printgen.source import limits
from printgen.source.annotations import ReadWith
from printgen.source.field_types import (
    Choice,
    ColorValue,
    Coordinates,
    Flag,
    Length,
    Name,
    Names,
    Seed,
    Whole,
    Words,
    make_grid_validator,
    require_min_length,
)
from printgen.source.kit import PartSpec
from printgen.source.validation import REQUIRED, InvalidValue, Spec, key
from printgen.source.yaml.nodes import MappingNode, Scalar, SequenceNode


def _parse_map_text(value: Any) -> LocatedStr | list[LocatedStr]:
    if isinstance(value, LocatedStr) or (
        isinstance(value, SequenceNode) and all(isinstance(row, LocatedStr) for row in value)
    ):
        return value  # type: ignore[return-value]
    raise InvalidValue("must be rows of text", "write map: | and indent the rows below it")


MapText = Annotated[
    LocatedStr | list[LocatedStr],
    ReadWith(_parse_map_text, {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}),
]
MapSquares = Annotated[tuple[int, int], make_grid_validator(5, limits.MAP_SIDE)]
TileSquares = Annotated[tuple[int, int], make_grid_validator(1, limits.TRAY_SIDE)]
MapLook = Literal["color", "ink", "blueprint"]


class GenerateSpec(Spec):
    """A dungeon made at random. A number may stand alone for `seed`."""

    seed: Seed = key("1", "The same number or word always gives the same dungeon.")
    style: Choice[Literal["halls", "caves"]] = key("halls", "Built rooms and corridors, or caverns and tunnels.")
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


class ImportSpec(Spec):
    """A map from another program, or a picture. The file's name may stand alone."""

    file: Name = key(REQUIRED, "Universal VTT, Dungeon Scrawl, Tiled, Watabou, donjon, or a picture.")
    squares: MapSize | None = key(None, "A picture's [columns, rows], unless its name gives them: crypt_14x28.png.")
    floor: Names = key((), "Tiled: the layers or classes that are floor. The whole map if left out.")
    walls: Names = key((), "Tiled: the layers or classes that are walls.")
    doors: Names = key((), "Tiled: the layers or classes that are doors.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        return {"file": node} if isinstance(node, Scalar) else None


class MapSpec(Spec):
    """The keys of one map, which a dungeon and each of its levels share."""

    map: MapText | None = key(
        None, "The map as text, a character to a square, or the name of a .txt file that holds it."
    )
    rooms: dict[Name, RoomSpec] | None = key(
        None, "The map as named shapes. Rooms that touch share a thin wall; rooms that overlap are open to each other."
    )
    generate: GenerateSpec | None = key(None, "Makes a map at random, in place of `map`.")
    imported: ImportSpec | None = key(
        None, "Another program's map, or a picture. With `rooms`, only its picture is taken.", alias="import"
    )
    legend: dict[Name, SquareSpec] = key({}, "Your own symbols for `map`, each a single character.")
    doors: tuple[DoorwaySpec, ...] = key((), "Doors and windows, each on the wall nearest to its point.")
    partitions: tuple[MapLine, ...] = key((), "Thin walls, each a list of points.")
    places: dict[Name, SquareSpec] = key({}, "Changes to squares or blocks of any map: {C2: chest, B2:C3: table}.")
    furniture: tuple[FurnitureSpec, ...] = key((), "Furniture, stairs and notes at any position and of any size.")
    pillars: tuple[Coordinates, ...] = key((), "Slim pillars, each at [x, y] squares from the map's top left corner.")
    text: Words | None = key(None, "An introduction, printed on the key.")
    floor: Surface | None = key(None, "The floor: flagstones if left out. A picture is repeated every 4 × 4 squares.")
    grid: Choice[GridStyle] | None = key(None, "Squares if left out, or none on a picture that has a grid of its own.")


class LevelSpec(MapSpec):
    """One level. It also has the dungeon's `legend`, and its `floor` and `grid` unless it gives its own."""

    title: Words | None = key(None, "Its name on the key.")


class DungeonSpec(MapSpec, PartSpec):
    """A map at true scale, typed, drawn as shapes, generated or imported, with a key for the game master."""

    levels: tuple[LevelSpec, ...] = key(
        (), "Several maps, from the top down, with one numbering and linked stairs.", max_length=limits.LEVELS
    )
    style: Choice[Literal["poster", "rooms", "cards"]] = key(
        "poster", "Flat sheets to glue together, pieces with walls that fold up, or tiles."
    )
    look: Choice[MapLook] = key("color", "Full colour, black ink on white, or white rooms in blue rock.")
    secrets: Choice[Literal["hidden", "shown"]] = key(
        "hidden", "Whether what lies behind a secret door is rock to the players, with a piece to add once it is found."
    )
    scenery: Choice[Literal["flat", "standing"]] = key("flat", "Whether furniture also comes as models to fold.")
    square: Annotated[Length, require_min_length(5)] = key(22, "The side of one square, or the width of a hexagon.")
    wall: Annotated[Length, require_min_length(5)] = key(20, "Rooms: the height of the walls.")
    squares: TileSquares = key((4, 4), "Cards: the squares on a tile, as [columns, rows] or one number for both.")
    walls: Surface | None = key(
        None, "Rooms: the walls, which are stone if left out. A picture is repeated every 4 squares."
    )
    torches: Flag | None = key(None, "Rooms: torches on the walls. If left out, on stone or brick round a drawn floor.")
    hatching: Flag | None = key(None, "Hatches the rock beside the walls. If left out, up to 40,000 squares of floor.")
    textures: Flag | None = key(None, "With false, floors are flat colours. If left out, beyond 40,000 squares.")
    color: ColorValue | None = key(None, "The colour of numbers, arrows and card backs. The kit's if left out.")

    @classmethod
    def makes_cards(cls, node: MappingNode) -> bool:
        return str(node.get_value("style")).strip().lower() == "cards"
