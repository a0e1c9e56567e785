"""The kit keys of what a dungeon is drawn with: squares, rooms, doors and furniture. Lengths are in squares."""

from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, Field

from printgen.kinds.common.surface import Surface
from printgen.kinds.dungeon.painting.furniture import list_furniture_names
from printgen.model.floor_plan import OpeningType
from printgen.source import limits
from printgen.source.annotations import ReadWith
from printgen.source.field_types import (
    Choice,
    ColorValue,
    Flag,
    Name,
    Number,
    ShapeChoice,
    Words,
    hyphenate_name,
    read_choice,
    require_scalar,
)
from printgen.source.maps.grid_map import Terrain
from printgen.source.quantities import parse_number
from printgen.source.validation import REQUIRED, InvalidValue, Spec, key
from printgen.source.yaml.nodes import Scalar, SequenceNode


def _make_numbers_type(shape: str, count: int, sizes: int = 0) -> ReadWith:
    """Return the reader of a list of `count` numbers of squares, whose last `sizes` must be positive."""

    def read(value: Any) -> tuple[float, ...]:
        if not isinstance(value, SequenceNode) or len(value) != count:
            raise InvalidValue(f"must be {shape}", "count in squares, and write decimals with a point: 2.5")
        numbers = tuple(parse_number(require_scalar(each)) for each in value)
        if max(map(abs, numbers)) > limits.MAP_SIDE:
            raise InvalidValue(
                f"is over the limit of {limits.MAP_SIDE} squares", "count in squares, not in mm", "limit"
            )
        if min(numbers[count - sizes :], default=1) < 0.05:
            raise InvalidValue(f"must be {shape}, with a size of more than 0")
        return numbers

    return ReadWith(read, {"type": "array", "items": {"type": "number"}, "minItems": count, "maxItems": count})


def _require_length(points: tuple[tuple[float, float], ...]) -> tuple[tuple[float, float], ...]:
    if len(set(points)) < 2:
        raise InvalidValue("needs two different points", "write [[x, y], [x, y]]")
    return points


MapPoint = Annotated[tuple[float, float], _make_numbers_type("[x, y]", 2)]
MapSize = Annotated[tuple[float, float], _make_numbers_type("[columns, rows]", 2, 2)]
MapRect = Annotated[tuple[float, ...], _make_numbers_type("[x, y, width, height]", 4, 2)]
MapCircle = Annotated[tuple[float, ...], _make_numbers_type("[x, y, radius]", 3, 1)]
MapLine = Annotated[tuple[MapPoint, ...], AfterValidator(_require_length)]
MapRing = Annotated[tuple[MapPoint, ...], Field(min_length=3)]
FurnitureName = Annotated[
    str, ReadWith(lambda value: read_choice(value, list_furniture_names()), {"enum": list_furniture_names()})
]


class SquareSpec(Spec):
    """What is on a square. A type, a piece of furniture, an icon's name or a picture's file may stand alone."""

    type: Choice[Terrain] | None = key(None, "What the square is. Floor if left out.")
    draw: FurnitureName | None = key(None, "A piece of furniture, drawn from above.")
    icon: Name | None = key(None, "An icon.")
    image: Name | None = key(None, "Your own picture of what is there, seen from above.")
    color: ColorValue | None = key(None, "The colour of the furniture or the icon.")
    rotate: Number | None = key(None, "Degrees clockwise. At 0, stairs run north and furniture has its back to it.")
    secret: Flag = key(False, "Shows it on the game master's key alone.")
    note: Words | None = key(None, "Words for the game master, listed on the key under the room's number.")
    number: Name | None = key(None, "The number of the room that it is in, in place of the automatic one.")
    shape: ShapeChoice[Literal["square", "round", "cave"]] = key(
        "square", "The shape of the room that it is in. A cave has walls of rough rock."
    )
    floor: Surface | None = key(None, "Its floor. On only one square of a room, it is the whole room's.")
    start: Flag = key(False, "Numbers the rooms outwards from here.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        if not isinstance(node, Scalar):
            return None
        name = hyphenate_name(node)
        if name == "cave" or "." in name:
            return {"shape" if name == "cave" else "image": node}
        return {"type" if name in get_args(Terrain) else "draw" if name in list_furniture_names() else "icon": node}


class RoomSpec(Spec):
    """A room, as one of `rect`, `circle`, `polygon`, `cave` and `corridor`."""

    rect: MapRect | None = key(None, "[x, y, width, height].")
    circle: MapCircle | None = key(None, "[x, y, radius].")
    polygon: MapRing | None = key(None, "Its corners, each [x, y].")
    cave: MapRing | None = key(None, "The corners of a polygon that is drawn as rough rock.")
    corridor: MapLine | None = key(None, "The points of its middle line. It ends flat at the first and the last.")
    width: Number = key(1, "The width of a corridor.", ge=0.1, le=limits.MAP_SIDE)
    holes: tuple[MapRing, ...] = key((), "Polygons within it that are not its floor.")
    rough: Flag = key(False, "Gives any shape the walls of a cave.")
    walls: Flag = key(True, "With false, it is open ground, with no wall at its edge.")
    floor: Surface | None = key(None, "Its floor. The part's if left out.")
    note: Words | None = key(None, "Words for the game master, listed on the key under its number.")
    number: Name | None = key(None, "Its number, in place of the automatic one.")
    secret: Flag = key(False, "Makes it rock to the players, even if no secret door closes it.")


class DoorwaySpec(Spec):
    """A door or a window. [x, y] may stand alone."""

    point: MapPoint = key(REQUIRED, "[x, y]: it goes on the wall nearest to this point.", alias="at")
    type: Choice[OpeningType] = key("door", "What it is. A gap is a way through with nothing in it.")
    width: Number = key(1, "Its width.", ge=0.05, le=limits.MAP_SIDE)
    note: Words | None = key(None, "Words for the game master.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        return {"at": node} if isinstance(node, SequenceNode) else None


class FurnitureSpec(SquareSpec):
    """Something that stands off the grid. It takes the keys of a square, and a position and a size."""

    point: MapPoint = key(REQUIRED, "[x, y] of its middle.", alias="at")
    size: MapSize = key((1, 1), "[width, depth], before it is turned.")
