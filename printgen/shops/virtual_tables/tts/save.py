"""Lays objects out, and writes them as a saved object or as a whole game with its table."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printgen.model.geometry import Box, Point, Size
from printgen.shops.virtual_tables.meshes import format_block
from printgen.shops.virtual_tables.surface_packer import pack_surface
from printgen.shops.virtual_tables.tts.models import make_mesh_state
from printgen.shops.virtual_tables.tts.objects import (
    UNIT,
    AssetStore,
    ObjectState,
    TableObject,
    escape_tags,
    make_state,
    move_state,
)

_GAP, _PART_GAP = 8, 30
# More copies than this go in a bag.
_MOST_LOOSE = 12
_BAG = 70, 70, 60
_RIM, _TOP_THICKNESS, _LEAST_TABLE = 150, 20, (1100, 600)
_SEATS = {"White": (0, 1), "Red": (-1, 1), "Purple": (1, 1), "Green": (0, -1), "Yellow": (-1, -1), "Blue": (1, -1)}
_PLAYERS = (*_SEATS, "Brown", "Orange", "Teal", "Pink", "Grey")
# The game master sits as Black.
_HIDE = "function onLoad() self.setInvisibleTo({" + ", ".join(f'"{color}"' for color in _PLAYERS) + "}) end"


class ObjectGroup(NamedTuple):
    """Objects within a rectangle of the table, each with the place of its middle there and that middle's height."""

    size: Size
    members: tuple[tuple[ObjectState, Point, float], ...]


def arrange_part(objects: Sequence[tuple[TableObject, int]], secrets_name: str) -> ObjectGroup:
    """Lay out a part's objects, each with its number of copies. Its secrets go in a bag that no player sees."""
    loose: list[TableObject] = []
    for each, copies in objects:
        if not each.secret and not each.center:
            loose += [each] * copies if copies <= _MOST_LOOSE else [_make_bag(each.state["Nickname"], [each] * copies)]
    if secrets := [each for each, copies in objects if each.secret for _ in range(copies)]:
        loose.append(bag := _make_bag(secrets_name, secrets))
        bag.state["LuaScript"] = _HIDE
    groups = [ObjectGroup((w, d), ((state, (w / 2, d / 2), h / 2 + 0.3),)) for state, (w, d, h), _, _ in loose]
    if fixed := [each for each, _ in objects if each.center]:
        groups.insert(0, _keep_together(fixed))
    return _join_groups(groups, _GAP)


def encode_saved_object(title: str, group: ObjectGroup) -> bytes:
    return json.dumps({"SaveName": escape_tags(title), "ObjectStates": _place_group(group)}, indent=1).encode()


def encode_save(title: str, credits: str, groups: Sequence[ObjectGroup], assets: AssetStore) -> bytes:
    """Return the whole game, on a table made to its size."""
    whole = _join_groups(groups, _PART_GAP)
    w, d = (max(length, least) + 2 * _RIM for length, least in zip(whole.size, _LEAST_TABLE, strict=True))
    top = make_mesh_state("", assets.add_url(format_block((w, d, _TOP_THICKNESS)).encode(), "obj"))
    top |= {"Locked": True, "Tooltip": False, "ColorDiffuse": {"r": 0.2, "g": 0.27, "b": 0.24}}
    states = [*_place_group(whole), move_state(top, (0, 0), -_TOP_THICKNESS / 2), *_make_hands(w, d)]
    name = escape_tags(title)
    save = {
        "SaveName": name,
        "GameMode": name,
        "Table": "Table_None",
        "Sky": "Sky_Museum",
        "Rules": escape_tags(credits),
    }
    numbered = [state | {"GUID": f"{number:06x}"} for number, state in enumerate(states, 0xA00001)]
    return json.dumps(save | {"ObjectStates": numbered}, indent=1).encode()


def _make_bag(name: str, objects: list[TableObject]) -> TableObject:
    return TableObject(make_state("Bag", name, 1, ContainedObjects=[each.state for each in objects]), _BAG)


def _keep_together(objects: list[TableObject]) -> ObjectGroup:
    placed = [(state, center, size) for state, size, center, _ in objects if center]
    box = Box.enclosing(Box.centered(center[:2], *size[:2]) for _, center, size in placed)
    lowest = max(center[2] + size[2] / 2 for _, center, size in placed) + 0.3
    return ObjectGroup(box.size, tuple((state, (x - box.x, y - box.y), lowest - z) for state, (x, y, z), _ in placed))


def _join_groups(groups: Sequence[ObjectGroup], gap: float) -> ObjectGroup:
    boxes = pack_surface([group.size for group in groups], gap)
    members = (
        (state, (box.x + x, box.y + y), height)
        for group, box in zip(groups, boxes, strict=True)
        for state, (x, y), height in group.members
    )
    return ObjectGroup(Box.enclosing(boxes).size, tuple(members))


def _place_group(group: ObjectGroup) -> list[ObjectState]:
    w, d = group.size
    return [move_state(state, (x - w / 2, y - d / 2), height) for state, (x, y), height in group.members]


def _make_hands(w: float, d: float) -> Iterator[ObjectState]:
    for color, (across, down) in _SEATS.items():
        hand = make_state("HandTrigger", "", FogColor=color, Locked=True)
        hand["Transform"] |= {"rotY": 0 if down > 0 else 180, "scaleX": 12, "scaleY": 5, "scaleZ": 4}
        yield move_state(hand, (across * w / 3, down * (d / 2 - 2 * UNIT)), 3 * UNIT)
