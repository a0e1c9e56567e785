"""What every object of a Tabletop Simulator save is made of: a name, a place, and files that it finds by address."""

import hashlib
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import quote

from printgen.model.geometry import Point
from printgen.model.geometry3d import Vector

ObjectState = dict[str, Any]
FILES_FOLDER = "table-files"
# At scale 1 the game draws a card about 3.06 units tall. Taking that for a poker card sets the scale of all else.
CARD_HEIGHT = 88.9
UNIT = CARD_HEIGHT / 3.06
# The game reads these as bold, colours and links.
_TAG = re.compile(r"\[(?=/?(?:[biusc-]|su[bp]|url[^\]]*|(?:[0-9a-f]{2}){1,4})\])", re.IGNORECASE)


class TableObject(NamedTuple):
    """An object's state, without its position, and its width, depth and height in millimetres.

    `center` is given if it is fixed among the others of its part, as in an `Assembly`.
    """

    state: ObjectState
    size: Vector
    center: Vector | None = None
    secret: bool = False


@dataclass
class AssetStore:
    """The files that one part's objects need, named by their content, since the game keeps what it once loaded."""

    url: str
    stem: str
    files: dict[str, bytes] = field(default_factory=dict)

    def add(self, data: bytes, ending: str) -> str:
        """Keep a file, and return its name."""
        stem = re.sub(r"[^A-Za-z0-9]+", "-", self.stem).strip("-")[:40] or "part"
        name = f"{stem}-{hashlib.sha256(self.stem.encode() + data).hexdigest()[:16]}.{ending}"
        self.files[name] = data
        return name

    def add_url(self, data: bytes, ending: str) -> str:
        """Keep a file, and return its address."""
        return self.get_url(self.add(data, ending))

    def get_url(self, name: str) -> str:
        return self.url + quote(name)


def escape_tags(text: str) -> str:
    """Return a text that the game shows as typed. A space of no width breaks each of its tags."""
    return _TAG.sub("[\u200b", text)


def make_state(kind: str, name: str, zoom: float = 1 / UNIT, flat: bool = False, **more: Any) -> ObjectState:
    """Return an object that faces the player. A `flat` one keeps the game's own thickness."""
    zoom = round(zoom, 6)
    transform = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    transform_scale = {"scaleX": zoom, "scaleY": 1 if flat else zoom, "scaleZ": zoom}
    return {"Name": kind, "Nickname": escape_tags(name), "Transform": transform | transform_scale, **more}


def move_state(state: ObjectState, point: Point, height: float) -> ObjectState:
    """Return the object with its middle `height` above a point of the table, whose y runs towards the player."""
    position = {"posX": point[0] / UNIT, "posY": 1 + height / UNIT, "posZ": -point[1] / UNIT}
    return state | {"Transform": state["Transform"] | {name: round(value, 4) for name, value in position.items()}}
