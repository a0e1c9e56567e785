"""The kit keys of an arena."""

from typing import Annotated, Any, Literal

from printgen.art.scenery import list_scenery_names
from printgen.art.scenery.doors import DoorStyle
from printgen.art.scenery.grid import FloorGridStyle
from printgen.kinds.arena.block_spec import BlockSpec
from printgen.kinds.arena.props.positions import PropPosition, PropPositionField, PropSizeField
from printgen.kinds.common.specs import FIT_HELP, expand_icon_or_image
from printgen.kinds.common.surface import Surface, Texture
from printgen.model.net import PanelSide
from printgen.source import limits
from printgen.source.annotations import ReadWith
from printgen.source.field_types import (
    Choice,
    ColorValue,
    Coordinates,
    Copies,
    FitChoice,
    Flag,
    Length,
    Name,
    Names,
    Number,
    Rect,
    Seed,
    ShapeChoice,
    Whole,
    Words,
    hyphenate_name,
    make_grid_validator,
    read_choice,
    require_min_length,
)
from printgen.source.paintable_spec import PaintableSpec
from printgen.source.validation import REQUIRED, Spec, key
from printgen.source.yaml.nodes import Scalar, SequenceNode

SMALLEST_DOOR = 5
TraySquares = Annotated[tuple[int, int], make_grid_validator(1, limits.TRAY_SIDE)]
SceneryName = Annotated[
    str, ReadWith(lambda value: read_choice(value, list_scenery_names()), {"enum": list_scenery_names()})
]


class ZoneSpec(Spec):
    """The inside, which is the front of the sheet, or the outside, which is its back."""

    floor: Surface | None = key(None, "The floor.")
    walls: Surface | None = key(None, "The walls. A picture runs along all three walls of a gatehouse.")
    rim: Surface | None = key(None, "Gatehouse: the rim, if it is not to match the walls.")


class DoorSpec(Spec):
    """A gatehouse's door. `none`, or the side of its hinge, may stand alone."""

    width: Annotated[Length, require_min_length(SMALLEST_DOOR)] = key(40, "Its width.")
    height: Annotated[Length, require_min_length(SMALLEST_DOOR)] | None = key(
        None, "Its height: 60, or less in a low wall."
    )
    hinge: Choice[Literal["left", "right", "bottom", "none"]] = key(
        "left", "The hinged side, as seen from inside. `bottom` makes a ramp, and `none` a wall with no door."
    )
    style: Choice[DoorStyle] | None = key(None, "What it is made of. Chosen to suit the walls if left out.")
    color: ColorValue | None = key(None, "Its main colour.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        return {"hinge": node} if isinstance(node, Scalar) else None


class RimSpec(Spec):
    """The strip along the top of a gatehouse's walls. Its style or its height may stand alone."""

    style: Choice[Literal["ledge", "upright", "none"]] = key("ledge", "Folded inwards, left standing, or left out.")
    height: Annotated[Length, require_min_length(1)] | None = key(
        None, "Its height. What is left of the sheet if left out."
    )

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        return {"height" if node[:1].isdigit() else "style": node} if isinstance(node, Scalar) else None


class OpeningSpec(Spec):
    """A doorway cut out of a tray's wall. The wall's name may stand alone."""

    wall: Choice[Literal["north", "east", "south", "west"]] = key(REQUIRED, "The wall. North is beside row 1.")
    place: PropPositionField = key(
        PropPosition(), "The square beside it, or the distance of its middle from the wall's left end.", alias="at"
    )
    width: Annotated[Length, require_min_length(3)] | None = key(
        None, "Its width. A little less than its squares if left out."
    )
    height: Annotated[Length, require_min_length(3)] | None = key(
        None, "Its height. Seven tenths of the wall if left out."
    )
    shape: ShapeChoice[Literal["arch", "square"]] = key("arch", "The shape of its top.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        return {"wall": node} if isinstance(node, Scalar) else None


class PropSpec(Spec):
    """Something painted on a floor or a wall. Scenery, an icon's name or a picture's file may stand alone."""

    icon: Name | None = key(None, "An icon. With `draw`, it is that scenery's emblem.")
    image: Words | None = key(None, "Your own picture.")
    fit: FitChoice = key("contain", FIT_HELP)
    draw: SceneryName | None = key(None, "A piece of drawn scenery.")
    text: Words | None = key(None, "Words on a plaque.")
    texture: Texture | None = key(None, "A patch of another texture, or what a path is made of.")
    zone: Name | None = key(None, "`inside` (the default) or `outside`, or one of your own panels that has squares.")
    wall: Names = key((), "The wall or walls to paint it on, in place of the floor.")
    place: PropPositionField = key(
        PropPosition(),
        "A square (C2), a block (B2:C3), a list of those, or its middle in millimetres: x, or [x, y].",
        alias="at",
    )
    size: PropSizeField | None = key(
        None, "Its longer side, or [width, height]. For scenery that fills a wall, its height."
    )
    color: ColorValue | None = key(None, "Its main colour.")
    rotate: Number = key(0, "Degrees clockwise.")
    copies: Whole = key(1, "How many to space evenly along the wall.", ge=1, le=20)
    flat: Flag = key(False, "Paints an icon or picture as mere decoration: under the squares, with no outline.")
    flap: Choice[Literal["left", "right"]] | None = key(None, "The one flap of a gatehouse that carries it.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        if not isinstance(node, Scalar):
            return None
        return {"draw": node} if hyphenate_name(node) in list_scenery_names() else expand_icon_or_image(node)


class PanelSpec(Surface):
    """One flat face of your own fold pattern. `texture`, `color` and `image` cover its front."""

    rect: Rect | None = key(None, "[x, y, width, height], as the pattern lies flat.")
    polygon: tuple[Coordinates, ...] | None = key(None, "Its corners in order, in place of `rect`.", max_length=200)
    hinge: Name | None = key(None, "The panel that it is folded from. The first panel of each piece has none.")
    fold: Choice[Literal["valley", "mountain"]] = key("valley", "A valley brings the two fronts together.")
    angle: Number = key(90, "How far it turns from flat, in degrees.", ge=0, le=180)
    along: tuple[Coordinates, ...] | None = key(
        None, "The hinge's two ends, if the panels touch in more than one place.", min_length=2, max_length=2
    )
    squares: Choice[PanelSide] | None = key(None, "The side that is a floor, with squares.")
    back: Surface | None = key(None, "What covers its back.")
    glue: Name | None = key(None, "The panel on which this tab is glued. Both are numbered, and the fit is checked.")
    place: PropPositionField = key(
        PropPosition(),
        "Where on `glue`, if that is on another piece, the middle of this piece's tabs lands: [x, y], or squares.",
        alias="at",
    )
    rotate: Number = key(0, "With `at`, how far the piece is turned, in degrees clockwise.")
    copies: Copies | None = key(None, "On the first panel of a piece: how many of that piece to print.")
    meets: Names = key((), "The panels whose edges it must touch once folded. This is checked.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> None:
        return None


class ArenaSpec(PaintableSpec):
    """A board that folds up into walls and floors."""

    fold: Choice[Literal["gatehouse", "tray", "blocks"]] = key(
        "gatehouse", "The fold pattern, unless you give `panels`."
    )
    panels: dict[Name, PanelSpec] = key({}, "Your own fold pattern: its panels by name.", max_length=100)
    square: Annotated[Length, require_min_length(8)] = key(22, "The side of one square.")
    wall: Annotated[Length, require_min_length(8)] | None = key(
        None, "Gatehouse or tray: the height of the walls, 70 for a gatehouse and 30 for a tray."
    )
    width: Length = key(115, "Gatehouse: the width of the gate wall, and so of both floors.")
    depth: Length | None = key(None, "Gatehouse: the length of the side walls. What is left of the sheet if left out.")
    flap: Length | None = key(None, "Gatehouse: the length of the flaps, which close only if it equals `width`.")
    yard: Length | None = key(None, "Gatehouse: the depth of the outside floor. The same as `width` if left out.")
    rim: RimSpec | None = key(None, "Gatehouse: `ledge` (the default), `upright` or `none`, or {style, height}.")
    door: DoorSpec | None = key(None, "Gatehouse: its door, or `none`.")
    squares: TraySquares = key((8, 5), "Tray or blocks: the floor, as [columns, rows].")
    openings: tuple[OpeningSpec, ...] = key((), "Tray: doorways cut in its walls.", max_length=40)
    blocks: tuple[BlockSpec, ...] = key((), "Blocks: what stands on the floor, lowest first.", max_length=limits.BLOCKS)
    grid: Choice[FloorGridStyle] = key("squares", "The lines on its floors. Hexes are `square` across their flats.")
    copies: Copies = key(1, "How many to print.")
    inside: ZoneSpec | None = key(None, "The floor and walls on the front of the sheet.")
    outside: ZoneSpec | None = key(None, "Gatehouse, tray or panels: the floor and walls on the back of the sheet.")
    props: tuple[PropSpec, ...] = key((), "Icons, pictures and scenery, painted in order.", max_length=200)
    dimensions: Flag = key(False, "Gatehouse, tray or panels: prints the measurements on the pattern.")
    seed: Seed = key("0", "Another number or word draws other stones and tufts.")
