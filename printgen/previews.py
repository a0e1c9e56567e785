"""Draws a picture of a part: some of its pieces on a table, the folded ones assembled."""

import math

from printgen.model.color import INK, WHITE, Color
from printgen.model.drawing import Drawing, Figure, Item, Path, group
from printgen.model.geometry import IDENTITY, Affine, Box, move
from printgen.model.outline import rect
from printgen.model.piece import Part, Piece
from printgen.nets.view import SHADOW, Standing, view

_TABLE = Color.of("#e9e3d8")
_MOST = 12


def preview(part: Part) -> Figure:
    figure = part.preview(part) if part.preview else spread(part)
    box = figure.box.inset(-0.045 * max(figure.box.w, figure.box.h))
    return Figure((Path(rect(box.inset(-box.w)), _TABLE), *figure.drawing), box)


def spread(part: Part, most: int = _MOST) -> Figure:
    """Draw up to `most` different faces in rows, with no background."""
    pieces = [piece for piece in part.pieces if piece.copies] or list(part.extras)
    backs = list({piece.back: piece for piece in pieces if piece.back and not piece.net}.values())
    backs = _sample(backs, most // 6) if part.arrange == "grid" else backs[: max(0, most - len(pieces))]
    figures = [figure for piece in _sample(pieces, most - len(backs)) for figure in _pictures(piece)]
    return in_rows(figures + [_flat(piece, piece.back or (), piece.flip) for piece in backs])


def _sample(pieces: list[Piece], most: int) -> list[Piece]:
    return pieces if len(pieces) <= most else [pieces[index * len(pieces) // most] for index in range(most)]


def _pictures(piece: Piece) -> list[Figure]:
    if piece.net is None:
        return [_flat(piece, piece.front)]
    return [view([Standing(piece, pose=pose)], shadow=SHADOW) for pose in range(len(piece.net.poses))]


def _flat(piece: Piece, face: Drawing, flip: Affine = IDENTITY) -> Figure:
    shape = piece.silhouette.transformed(flip)
    drop = min(1.2, piece.box.w / 45)
    shadow = group([Path(shape, SHADOW, role="decor")], move(drop * 0.7, drop))
    items = shadow, group([Path(shape, WHITE), *face], clip=shape), Path(shape, None, INK.lighter(0.35), 0.12, "mark")
    return Figure(items, piece.box)


def in_rows(figures: list[Figure], aspect: float = 1.6) -> Figure:
    """Arrange figures in centred rows of equal count, so that the whole is near `aspect` (width over height)."""
    gap = 0.08 * sum(min(figure.box.w, figure.box.h) for figure in figures) / len(figures)

    def rows(count: int) -> list[list[Figure]]:
        return [figures[start : start + count] for start in range(0, len(figures), count)]

    def width(row: list[Figure]) -> float:
        return sum(figure.box.w + gap for figure in row) - gap

    def height(row: list[Figure]) -> float:
        return max(figure.box.h for figure in row) + gap

    def misfit(count: int) -> float:
        ratio = max(map(width, rows(count))) / sum(map(height, rows(count)))
        return abs(math.log(ratio / aspect)) + 0.6 * (-len(figures) % count) / count

    chosen = rows(min(range(1, len(figures) + 1), key=misfit))
    items: list[Item] = []
    y = 0.0
    for row in chosen:
        x, y = -width(row) / 2, y + height(row)
        for figure in row:
            items.append(group(figure.drawing, move(x - figure.box.x, y - gap - figure.box.bottom)))
            x += figure.box.w + gap
    widest = max(map(width, chosen))
    return Figure(tuple(items), Box(-widest / 2, 0, widest, y - gap))
