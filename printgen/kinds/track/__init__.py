"""Boards and mats made of tracks."""

import math
from functools import partial
from itertools import islice

from printgen.draw.studio import Studio
from printgen.kinds import Context
from printgen.kinds.tokens import strike
from printgen.kinds.tokens.spec import TokensSpec
from printgen.kinds.track.layout import Layout
from printgen.kinds.track.mat import BLEED, mat
from printgen.kinds.track.spaces import cells
from printgen.kinds.track.spec import Board, TrackSpec, check_size
from printgen.model.diagnostic import Problem, Reported, quoted
from printgen.model.drawing import Figure, Item, group
from printgen.model.geometry import TOLERANCE, Box, mm, move
from printgen.model.piece import Part, Piece, cut_around
from printgen.sheets.tiling import assembled, tiles
from printgen.source import limits

SPEC = TrackSpec
_MOST = 1_000
_MARKER = 15.0
_PICTURED = 4
_GAP = 10


def make(spec: TrackSpec, context: Context) -> Part:
    studio = context.studio
    wanted = [board for board in spec.boards if board.copies]
    limits.enforce(sum(board.copies for board in wanted), _MOST, "this part", "boards", spec.at("boards"))
    boards: list[Piece] = []
    for board in wanted:
        with studio.report.catching(board.at()):
            boards.append(_whole(board, board.name or board.title or context.title, studio))
    tokens = TokensSpec.model_construct(kind=spec.kind, tokens=spec.markers, size=_MARKER)
    markers = strike(tokens, spec.at("markers"), studio)
    if len(boards) < len(wanted):
        raise Reported
    tiled = [tiles(board, context.press, studio) for board in boards]
    advice = [
        studio.label("boards.tiled", name=board.title or context.title, count=len(pieces))
        for board, pieces in zip(wanted, tiled, strict=True)
        if len(pieces) > 1
    ]
    facts = {
        "boards": sum(board.copies for board in wanted),
        "markers": sum(piece.copies for piece in markers),
        "spaces": sum(len(cells(track)) * board.copies for board in wanted for track in board.tracks),
    }
    pieces = (*(piece for each in tiled for piece in each), *markers)
    preview = partial(_preview, [len(each) for each in tiled]) if advice else None
    # Pieces too large to share a sheet gain nothing by being packed, and stay in order.
    large = all(2 * piece.box.w * piece.box.h > math.prod(context.press.area) for piece in pieces)
    return Part(pieces, "page" if large else "pack", advice=tuple(advice), facts=facts, preview=preview)


def _whole(board: Board, name: str, studio: Studio) -> Piece:
    color = board.color or studio.color
    sides = [Layout(face, face.color or color, studio) for face in (board, board.back) if face]
    width = max(side.width() if board.size else side.easy_width() for side in sides)
    height = max(side.height(max(width, board.size[0]) if board.size else width) for side in sides)
    size = board.size or (math.ceil(width - TOLERANCE), math.ceil(height - TOLERANCE))
    if width > size[0] + TOLERANCE or height > size[1] + TOLERANCE:
        message = f"the tracks of {quoted(name)} need {mm(width)} × {mm(height)} mm, but its size is"
        hint = "enlarge it, leave size out, or give the tracks smaller spaces or a wrap"
        raise Problem("too-large", f"{message} {mm(size[0])} × {mm(size[1])} mm", board.at("size"), hint)
    check_size(Box(0, 0, *size), f"the board {quoted(name)}", board.at("size"))
    box = Box(0, 0, *size)
    front, *back = (mat(side, size, studio) for side in sides)
    return Piece(name, box, front, cut_around(box), back[0] if back else None, board.copies, BLEED, at=board.at())


def _preview(counts: list[int], part: Part) -> Figure:
    """The first few boards, whole, one under the other. `counts` gives the tiles of each."""
    pieces = iter(part.pieces)
    items: list[Item] = []
    y = width = 0.0
    for count in counts[:_PICTURED]:
        board = assembled(tuple(islice(pieces, count)))
        items.append(group(board.drawing, move(-board.box.center[0], y - board.box.y)))
        y, width = y + board.box.h + _GAP, max(width, board.box.w)
    return Figure(tuple(items), Box(-width / 2, 0, width, y - _GAP))
