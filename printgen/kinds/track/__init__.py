"""The track kind: boards and mats made of tracks."""

import math
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from printgen.art.context import RenderContext
from printgen.art.edge_highlight import draw_edge_highlight
from printgen.imposition.tiling import draw_assembled_board, split_board
from printgen.kinds import PartContext, make_each
from printgen.kinds.common.token_pieces import make_token_pieces
from printgen.kinds.common.token_specs import TokensSpec
from printgen.kinds.track.board_painter import BLEED, draw_board_side
from printgen.kinds.track.layout import BoardLayout
from printgen.kinds.track.spec import Board, TrackSpec, check_size, count_spaces
from printgen.model.color import Color
from printgen.model.diagnostic import AlreadyReported, KitError, Position, quote_text
from printgen.model.drawing import Figure, join_figures
from printgen.model.geometry import TOLERANCE, Box, Size, format_size, translate
from printgen.model.piece import Part, Piece, make_box_cut
from printgen.source import limits

SPEC = TrackSpec
_MARKER_SIZE = 15.0
_MAX_PREVIEWED = 4
_GAP = 10
_SPLIT_HINT = "share them between several parts"


class _BoardPlan(NamedTuple):
    """A board that is measured but not yet drawn."""

    name: str
    sides: list[BoardLayout]
    size: Size


def make(spec: TrackSpec, context: PartContext) -> Part:
    """Return a part with the boards, tiled if they are larger than a sheet, and their markers."""
    render = context.render
    wanted = [board for board in spec.boards if board.copies]
    _check_counts(wanted, spec.at("boards"))
    boards, markers = _make_pieces(spec, wanted, context)
    tiled = [split_board(board, context.settings, render) for board in boards]
    advice = [
        render.get_label("boards.tiled", name=board.title or context.title, count=len(pieces))
        for board, pieces in zip(wanted, tiled, strict=True)
        if len(pieces) > 1
    ]
    facts = {
        "boards": sum(board.copies for board in wanted),
        "markers": sum(piece.copies for piece in markers),
        "spaces": sum(count_spaces(track.spaces) * board.copies for board in wanted for track in board.tracks),
    }
    pieces = (*(piece for each in tiled for piece in each), *markers)
    preview = partial(_draw_preview, [len(each) for each in tiled]) if advice else None
    # Pieces too large to share a sheet gain nothing by being packed, and stay in order.
    large = all(2 * piece.box.w * piece.box.h > math.prod(context.settings.printable_size) for piece in pieces)
    part = Part(pieces, "page" if large else "pack", advice=tuple(advice), facts=facts, preview=preview)
    return replace(part, boards=tuple(boards), markers=markers)


def _check_counts(boards: list[Board], at: Position | None) -> None:
    limits.enforce(sum(board.copies for board in boards), limits.PIECES, "this part", "boards", at)
    faces = (face for board in boards for face in (board, board.back) if face)
    spaces = sum(count_spaces(track.spaces) for face in faces for track in face.tracks)
    limits.enforce(spaces, limits.SPACES, "this part", "spaces", at, _SPLIT_HINT)


def _make_pieces(spec: TrackSpec, boards: list[Board], context: PartContext) -> tuple[list[Piece], tuple[Piece, ...]]:
    """Return the pieces of the boards, before tiling, and those of the markers."""
    render, color = context.render, spec.color or context.render.color
    markers = None
    with render.report.capture():
        tokens = TokensSpec.model_construct(kind=spec.kind, tokens=spec.markers, size=_MARKER_SIZE, color=spec.color)
        markers = make_token_pieces(tokens, spec.at("markers"), render)
    plans = make_each(
        boards,
        lambda board, _: _plan_board(board, board.title or context.title, board.color or color, render),
        render.report,
    )
    # Drawing a background takes time in proportion to its area, so check the total area first.
    area = sum(math.prod(plan.size) * len(plan.sides) for plan in plans)
    limits.enforce(round(area), limits.BOARDS_MM2, "the area of these boards", "mm²", spec.at("boards"), _SPLIT_HINT)
    whole = make_each(boards, lambda board, number: _make_board_piece(board, plans[number - 1], render), render.report)
    if markers is None:
        raise AlreadyReported
    return whole, markers


def _plan_board(board: Board, name: str, color: Color, render: RenderContext) -> _BoardPlan:
    """Lay out a board's sides and work out its size."""
    sides = [BoardLayout(face, face.color or color, render) for face in (board, board.back) if face]
    width = max(side.measure_min_width() if board.size else side.measure_preferred_width() for side in sides)
    height = max(side.measure_min_height(max(width, board.size[0]) if board.size else width) for side in sides)
    size = board.size or (math.ceil(width - TOLERANCE), math.ceil(height - TOLERANCE))
    if width > size[0] + TOLERANCE or height > size[1] + TOLERANCE:
        message = f"the tracks of {quote_text(name)} need {format_size((width, height))}, but its size is"
        hint = "enlarge it, leave size out, or give the tracks smaller spaces or a wrap"
        raise KitError("too-large", f"{message} {format_size(size)}", board.at("size"), hint)
    check_size(Box(0, 0, *size), f"the board {quote_text(name)}", board.at("size"))
    return _BoardPlan(name, sides, size)


def _make_board_piece(board: Board, plan: _BoardPlan, render: RenderContext) -> Piece:
    """Draw a board as one piece, before tiling."""
    name, sides, size = plan
    box = Box(0, 0, *size)
    lines = make_box_cut(box)
    edgings = [draw_edge_highlight(lines, side.color) for side in sides]
    front, *back = (draw_board_side(side, size, render) + edging for side, edging in zip(sides, edgings, strict=True))
    piece = Piece(name, box, front, lines, back[0] if back else None, board.copies, BLEED, at=board.at())
    return replace(piece, cut_guides=sum(edgings, ()))


def _draw_preview(counts: list[int], part: Part) -> Figure:
    """Draw the first few boards assembled, one under the other. `counts` gives each board's number of tiles."""
    pieces = iter(part.pieces)
    boards, y = [], 0.0
    for count in counts[:_MAX_PREVIEWED]:
        board = draw_assembled_board(tuple(islice(pieces, count)))
        boards.append(board.transform(translate(-board.box.center[0], y - board.box.y)))
        y += board.box.h + _GAP
    return join_figures(boards)
