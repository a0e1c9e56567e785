"""Draws a picture of a part: some of its pieces on a table, the folded ones assembled."""

import math

from printgen.model.color import Color
from printgen.model.drawing import Figure, Item, PathItem, group
from printgen.model.geometry import Box, translate
from printgen.model.outline import rect
from printgen.model.piece import Part, Piece
from printgen.nets.projection import SHADOW, PosedPiece, draw_assembly, draw_folded, draw_lying_flat

_TABLE = Color.from_hex("#e9e3d8")
_MOST = 12


def draw_preview(part: Part) -> Figure:
    if part.preview:
        figure = part.preview(part)
    else:
        figure = draw_assembly(part, SHADOW) if part.assembly else draw_sample_pieces(part)
    box = figure.box.inset(-0.045 * max(figure.box.w, figure.box.h))
    return Figure((PathItem(rect(box.inset(-box.w)), _TABLE), *figure.drawing), box)


def draw_sample_pieces(part: Part, most: int = _MOST) -> Figure:
    """Draw up to `most` different faces in rows, with no background."""
    pieces = (
        [piece for piece in part.pieces if piece.copies and not piece.secret] or list(part.pieces) or list(part.extras)
    )
    backs = list({piece.back: piece for piece in pieces if piece.back and not piece.net}.values())
    backs = _pick_evenly(backs, most // 6) if part.is_cards else backs[: max(0, most - len(pieces))]
    figures = [figure for piece in _pick_evenly(pieces, most - len(backs)) for figure in _draw_poses(piece)]
    return arrange_in_rows(figures + [draw_lying_flat(piece, piece.back or (), piece.flip) for piece in backs])


def _pick_evenly(pieces: list[Piece], most: int) -> list[Piece]:
    return pieces if len(pieces) <= most else [pieces[index * len(pieces) // most] for index in range(most)]


def _draw_poses(piece: Piece) -> list[Figure]:
    if piece.net is None:
        return [draw_lying_flat(piece, piece.front)]
    return [draw_folded([PosedPiece(piece, pose=pose)], shadow=SHADOW) for pose in range(len(piece.net.poses))]


def arrange_in_rows(figures: list[Figure], aspect: float = 1.6) -> Figure:
    """Arrange figures in centred rows of equal count, so that the whole is near `aspect` (width over height)."""
    gap = 0.08 * sum(min(figure.box.w, figure.box.h) for figure in figures) / len(figures)

    def split_rows(count: int) -> list[list[Figure]]:
        return [figures[start : start + count] for start in range(0, len(figures), count)]

    def measure_width(row: list[Figure]) -> float:
        return sum(figure.box.w + gap for figure in row) - gap

    def measure_height(row: list[Figure]) -> float:
        return max(figure.box.h for figure in row) + gap

    def score_misfit(count: int) -> float:
        ratio = max(map(measure_width, split_rows(count))) / sum(map(measure_height, split_rows(count)))
        return abs(math.log(ratio / aspect)) + 0.6 * (-len(figures) % count) / count

    chosen = split_rows(min(range(1, len(figures) + 1), key=score_misfit))
    items: list[Item] = []
    y = 0.0
    for row in chosen:
        x, y = -measure_width(row) / 2, y + measure_height(row)
        for figure in row:
            items.append(group(figure.drawing, translate(x - figure.box.x, y - gap - figure.box.bottom)))
            x += figure.box.w + gap
    widest = max(map(measure_width, chosen))
    return Figure(tuple(items), Box(-widest / 2, 0, widest, y - gap))
