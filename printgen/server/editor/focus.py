"""Compiles only the part, or the one card, that is being edited, so that its picture follows each change at once."""

import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printgen.assets.icons import use_symbols
from printgen.kinds import EditorHooks
from printgen.model.assembly import AssembledFloor
from printgen.model.drawing import Figure
from printgen.model.floor_plan import MapView
from printgen.model.geometry import Box
from printgen.model.net import PanelSide
from printgen.model.piece import Part, Piece
from printgen.nets.projection import PosedPiece, draw_folded
from printgen.pipeline.compiler import compile_kit
from printgen.server.file_watcher import FileStamps, Watcher, read_stamps
from printgen.server.map_pictures import render_map_picture
from printgen.server.messages import describe_diagnostics, name_file
from printgen.server.snapshot import JsonObject, PreviewSnapshot
from printgen.text.markup import strip_markup

_KEPT = 6
_LEDGE_HEIGHT = 5


@dataclass(frozen=True)
class FocusRequest:
    """A part to compile. `piece` is the `focus` of `EditorHooks`. With a `side`, that card's elements are listed."""

    part: str
    piece: int = 0
    side: PanelSide | None = None


class _Focus(NamedTuple):
    """A result. It holds until the editor's count of `saves` grows, or a file no longer has its stamp."""

    wanted: FocusRequest
    saves: int
    stamps: FileStamps
    snapshot: PreviewSnapshot | None
    reply: JsonObject


class FocusCompiler:
    """Keeps the last few results, for their pictures and until one of their files changes."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._kept: deque[_Focus] = deque(maxlen=_KEPT)
        self._lock = threading.Lock()
        self._saves = 0
        # What the page has asked for since the last save, if anything.
        self._asked: FocusRequest | None = None

    def find_snapshot(self, id: str) -> PreviewSnapshot | None:
        return next((each.snapshot for each in list(self._kept) if each.snapshot and each.snapshot.id == id), None)

    def note_save(self) -> None:
        """Take every result as out of date, and start on the one that the page is about to ask for again."""
        self._saves += 1
        wanted, self._asked = self._asked, None
        if wanted:
            threading.Thread(target=self._anticipate, args=(wanted,), daemon=True).start()

    def describe(self, wanted: FocusRequest) -> JsonObject:
        """Return a part's messages and, if it could be made, what the editor shows of it."""
        self._asked = wanted
        return self._fetch(wanted).reply

    def _fetch(self, wanted: FocusRequest) -> _Focus:
        with self._lock:
            for each in reversed(self._kept):
                if (each.wanted, each.saves) == (wanted, self._saves) and read_stamps(each.stamps) == each.stamps:
                    return each
            with self._watcher.drawing_lock.hold():
                self._kept.append(made := self._compile(wanted))
            return made

    def _anticipate(self, wanted: FocusRequest) -> None:
        """Compile, and draw the picture that was wanted first last time, while the page is reading its replies."""
        shown = [each.snapshot.first_picture for each in list(self._kept) if each.snapshot and each.wanted == wanted]
        # A fault is reported when the page asks, and meets it again.
        with suppress(Exception):
            made = self._fetch(wanted)
            if made.snapshot and shown and shown[-1] and made.saves == self._saves:
                with self._watcher.drawing_lock.hold():
                    made.snapshot.render_picture(*shown[-1])

    def _compile(self, wanted: FocusRequest) -> _Focus:
        path, saves = self._watcher.path, self._saves
        assert path
        # Files that were read last time are stamped before they are read again, so that no save is missed.
        before = read_stamps({path, *(self._kept[-1].stamps if self._kept else ())})
        options = replace(self._watcher.options, only=(wanted.part,), draft=True, strict=False)
        kit = compile_kit(path, options, place=False, editor=EditorHooks(focus=wanted.piece))
        reply: JsonObject = {
            "diagnostics": describe_diagnostics(kit.to_result().diagnostics, path.parent),
            "view": None,
        }
        snapshot = PreviewSnapshot(kit) if kit.imposed_parts else None
        if snapshot:
            reply["view"] = _describe_part(kit.imposed_parts[0].part, snapshot, path.parent, wanted.side)
        return _Focus(wanted, saves, read_stamps(kit.inputs) | before, snapshot, reply)


def _describe_part(part: Part, snapshot: PreviewSnapshot, folder: Path, side: PanelSide | None) -> JsonObject:
    piece = next((each for each in part.pieces if each.origin), None)
    floors = part.assembly.floors if part.assembly else ()
    return {
        "id": snapshot.id,
        "part": snapshot.summary["parts"][0],
        "card": piece and side and _describe_card(piece, snapshot, folder, side),
        "maps": [_describe_map(view, snapshot) for view in part.maps],
        "floors": [_describe_floor(part, floor, snapshot) for floor in floors],
    }


def _describe_card(piece: Piece, snapshot: PreviewSnapshot, folder: Path, side: PanelSide) -> JsonObject:
    """Return one side of a card, bleed included, with the layout elements that draw it."""
    origin = piece.origin
    assert origin
    box = piece.box.inset(-piece.bleed)

    def describe_face() -> JsonObject | None:
        if (drawing := piece.front if side == "front" else piece.back) is None:
            return None
        with use_symbols(snapshot.symbols):
            drawn = origin.list_elements(side)
        elements = [each._asdict() | {"at": None, "file": name_file(each.at.source.path, folder)} for each in drawn]
        return {"picture": snapshot.register_figure(partial(Figure, drawing, box)), "elements": elements}

    return {
        "name": piece.name,
        "box": piece.box,
        "bleed": piece.bleed,
        "outline": piece.silhouette.flatten(0.1),
        "side": side,
        "face": describe_face(),
    }


def _describe_map(view: MapView, snapshot: PreviewSnapshot) -> JsonObject:
    """Return a level's two pictures, with the box that each fills, in squares."""
    box = view.plan.bounds.inset(-1.5)
    in_mm = Box(*(side * view.square for side in box))
    pictures = {"players": view.draw_for_players, "master": view.draw_for_game_master}
    return {
        "title": view.title,
        "box": box,
        "rows": view.rows,
        "legend": view.legend,
        "rooms": [
            {
                "name": room.name,
                "number": view.numbers.get(room, ""),
                "note": strip_markup(room.note),
                "secret": room.secret,
            }
            for room in view.plan.rooms
            if room in view.numbers
        ],
        **{
            who: snapshot.register_figure(partial(_draw_within, draw, in_mm), render_map_picture)
            for who, draw in pictures.items()
        },
    }


def _draw_within(draw: Callable[[], Figure], box: Box) -> Figure:
    return Figure(draw().drawing, box)


def _describe_floor(part: Part, floor: AssembledFloor, snapshot: PreviewSnapshot) -> JsonObject:
    """Return a floor's size in squares, and a picture of it from above with all that stands on it."""

    def draw_from_above() -> Figure:
        assert part.assembly
        onto_floor = floor.place.inverse()
        scene = [PosedPiece(part.pieces[n], onto_floor @ place, pose) for n, place, pose in part.assembly.placements]
        # In an arena of one piece, what is overhead is a ledge, which would hide squares.
        drawing = draw_folded(scene, (0, 90), ceiling=_LEDGE_HEIGHT if len(scene) == 1 else None).drawing
        return Figure(drawing, Box(0, 0, floor.columns * floor.square, floor.rows * floor.square))

    return {
        "name": floor.name,
        "columns": floor.columns,
        "rows": floor.rows,
        "picture": snapshot.register_figure(draw_from_above),
    }
