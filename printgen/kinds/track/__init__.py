"""The track kind: boards and mats made of tracks."""

import math
from functools import partial
from itertools import islice
from typing import NamedTuple

from printgen.draw.studio import Studio
from printgen.kinds import Context, make_each
from printgen.kinds.tokens.pieces import strike
from printgen.kinds.tokens.spec import TokensSpec
from printgen.kinds.track.layout import Layout
from printgen.kinds.track.mat import BLEED, mat
from printgen.kinds.track.spec import Board, TrackSpec, check_size, space_count
from printgen.model.color import Color
from printgen.model.diagnostic import Position, Problem, Reported, quoted
from printgen.model.drawing import Figure, Item, group
from printgen.model.geometry import TOLERANCE, Box, Size, mm, move
from printgen.model.piece import Part, Piece, cut_around
from printgen.sheets.tiling import assembled, tiles
from printgen.source import limits

SPEC = TrackSpec
_MARKER = 15.0
_PREVIEWED = 4
_GAP = 10
_DIVIDE = "share them between several parts"


class _Plan(NamedTuple):
    """A board that is measured but not yet drawn."""

    name: str
    sides: list[Layout]
    size: Size


def make(spec: TrackSpec, context: Context) -> Part:
    """Return a part with the boards, tiled if they are larger than a sheet, and their markers."""
    studio = context.studio
    wanted = [board for board in spec.boards if board.copies]
    _check_counts(wanted, spec.at("boards"))
    boards, markers = _pieces(spec, wanted, context)
    tiled = [tiles(board, context.press, studio) for board in boards]
    advice = [
        studio.label("boards.tiled", name=board.title or context.title, count=len(pieces))
        for board, pieces in zip(wanted, tiled, strict=True)
        if len(pieces) > 1
    ]
    facts = {
        "boards": sum(board.copies for board in wanted),
        "markers": sum(piece.copies for piece in markers),
        "spaces": sum(space_count(track.spaces) * board.copies for board in wanted for track in board.tracks),
    }
    pieces = (*(piece for each in tiled for piece in each), *markers)
    preview = partial(_preview, [len(each) for each in tiled]) if advice else None
    # Pieces too large to share a sheet gain nothing by being packed, and stay in order.
    large = all(2 * piece.box.w * piece.box.h > math.prod(context.press.area) for piece in pieces)
    return Part(pieces, "page" if large else "pack", advice=tuple(advice), facts=facts, preview=preview)


def _check_counts(boards: list[Board], at: Position | None) -> None:
    limits.enforce(sum(board.copies for board in boards), limits.PIECES, "this part", "boards", at)
    faces = (face for board in boards for face in (board, board.back) if face)
    spaces = sum(space_count(track.spaces) for face in faces for track in face.tracks)
    limits.enforce(spaces, limits.SPACES, "this part", "spaces", at, _DIVIDE)


def _pieces(spec: TrackSpec, boards: list[Board], context: Context) -> tuple[list[Piece], tuple[Piece, ...]]:
    """Return the pieces of the boards, before tiling, and those of the markers."""
    studio, color = context.studio, spec.color or context.studio.color
    markers = None
    with studio.report.catching():
        tokens = TokensSpec.model_construct(kind=spec.kind, tokens=spec.markers, size=_MARKER, color=spec.color)
        markers = strike(tokens, spec.at("markers"), studio)
    plans = make_each(
        boards, lambda board, _: _plan(board, board.title or context.title, board.color or color, studio), studio.report
    )
    # Drawing a background takes time in proportion to its area, so check the total area first.
    area = sum(math.prod(plan.size) * len(plan.sides) for plan in plans)
    limits.enforce(round(area), limits.BOARDS_MM2, "the area of these boards", "mm²", spec.at("boards"), _DIVIDE)
    whole = make_each(boards, lambda board, number: _whole(board, plans[number - 1], studio), studio.report)
    if markers is None:
        raise Reported
    return whole, markers


def _plan(board: Board, name: str, color: Color, studio: Studio) -> _Plan:
    """Lay out a board's sides and work out its size."""
    sides = [Layout(face, face.color or color, studio) for face in (board, board.back) if face]
    width = max(side.width() if board.size else side.easy_width() for side in sides)
    height = max(side.height(max(width, board.size[0]) if board.size else width) for side in sides)
    size = board.size or (math.ceil(width - TOLERANCE), math.ceil(height - TOLERANCE))
    if width > size[0] + TOLERANCE or height > size[1] + TOLERANCE:
        message = f"the tracks of {quoted(name)} need {mm(width)} × {mm(height)} mm, but its size is"
        hint = "enlarge it, leave size out, or give the tracks smaller spaces or a wrap"
        raise Problem("too-large", f"{message} {mm(size[0])} × {mm(size[1])} mm", board.at("size"), hint)
    check_size(Box(0, 0, *size), f"the board {quoted(name)}", board.at("size"))
    return _Plan(name, sides, size)


def _whole(board: Board, plan: _Plan, studio: Studio) -> Piece:
    """Draw a board as one piece, before tiling."""
    name, sides, size = plan
    box = Box(0, 0, *size)
    front, *back = (mat(side, size, studio) for side in sides)
    return Piece(name, box, front, cut_around(box), back[0] if back else None, board.copies, BLEED, at=board.at())


def _preview(counts: list[int], part: Part) -> Figure:
    """Draw the first few boards assembled, one under the other. `counts` gives each board's number of tiles."""
    pieces = iter(part.pieces)
    items: list[Item] = []
    y = width = 0.0
    for count in counts[:_PREVIEWED]:
        board = assembled(tuple(islice(pieces, count)))
        items.append(group(board.drawing, move(-board.box.center[0], y - board.box.y)))
        y, width = y + board.box.h + _GAP, max(width, board.box.w)
    return Figure(tuple(items), Box(-width / 2, 0, width, y - _GAP))
