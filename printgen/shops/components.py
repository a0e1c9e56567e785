"""A part as the things that end up on the table: whole boards, folded dice, an assembled arena."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from printgen.model.assembly import AssembledObject
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import Box
from printgen.model.geometry3d import RigidTransform, add, cross
from printgen.model.layers import cull_to_box
from printgen.model.outline import polygon, rect
from printgen.model.piece import Part, Piece, PieceFace, make_box_cut
from printgen.nets.fold import fold_net
from printgen.nets.projection import PosedPiece, pose_objects
from printgen.shops.spec import ComponentRole
from printgen.text.markup import strip_markup

# Turns artwork into what is printed, as --ink-saver does.
ArtFilter = Callable[[Drawing], Drawing]

# A face's own colour goes this far round it, which fills any shop's picture.
_FACE_BLEED = 100
# The x and y axes of each side of a cube, with the first opposite the last.
_CUBE = (
    *(((1, 0, 0), (0, 1, 0)), ((1, 0, 0), (0, 0, 1)), ((0, -1, 0), (0, 0, 1))),
    *(((0, 1, 0), (0, 0, 1)), ((-1, 0, 0), (0, 0, 1)), ((-1, 0, 0), (0, 1, 0))),
)


@dataclass(frozen=True, eq=False)
class Component:
    """One thing of a game, and how many there are of it.

    `flats` are its pictures: itself if it is flat, a die's faces, a document's pages, or the patterns that fold into
    it. `solid` puts it together, unless it is flat. The `fixed` components of a part stay where their coordinates put
    them. `values` are what a die reads, face by face.
    """

    role: ComponentRole
    name: str
    copies: int
    flats: tuple[Piece, ...]
    solid: tuple[PosedPiece, ...] = ()
    values: tuple[str, ...] = ()
    fixed: bool = False
    secret: bool = False


def list_components(part: Part, title: str, convert: ArtFilter) -> list[Component]:
    """Return a part's components. `convert` is for the artwork that is not in the part's own pieces."""
    pieces = [piece for piece in part.pieces if piece.copies]
    if part.is_document:
        return [_make_document(pieces, title)]
    if part.boards or part.markers:
        boards = [_make_flat("board", each, convert) for each in part.boards]
        return boards + [_make_flat("token", each, convert) for each in part.markers]
    found = [_convert_piece(piece, part, convert) for piece in pieces if not part.assembly or part.is_cards]
    if part.assembly and not part.is_cards:
        found += _list_assembled(part, title, convert)
        # A piece that the assembly does not place belongs to a secret room.
        placed = {part.pieces[placement.piece] for placement in part.assembly.placements}
        found += (_convert_piece(replace(each, secret=True), part, convert) for each in pieces if each not in placed)
    # A piece with nothing to cut is a page.
    found += (_convert_piece(piece, part, convert) for piece in part.extras if piece.copies and piece.lines.cut)
    if pages := [piece for piece in part.extras if not piece.lines.cut]:
        found.append(_make_document(pages, title))
    return found


def _convert_piece(piece: Piece, part: Part, convert: ArtFilter) -> Component:
    name, faces = strip_markup(piece.name), tuple(_crop_face(piece, face, convert) for face in piece.faces)
    if part.noun == "standee":
        both = replace(faces[0], back=faces[1].front)
        return Component("standee", name, piece.copies, (both,), (PosedPiece(piece),))
    if faces:
        solid = tuple(map(PosedPiece, faces, _place_die_faces(piece)))
        values = tuple(face.value for face in piece.faces)
        return Component("die" if piece.net else "sticker", name, piece.copies, faces, solid, values)
    if piece.net:
        role: ComponentRole = "box" if part.card_box else "model"
        return Component(role, name, piece.copies, (piece,), (PosedPiece(piece),), secret=piece.secret)
    return _make_flat("card" if part.is_cards else "token", piece)


def _make_flat(role: ComponentRole, piece: Piece, convert: ArtFilter = lambda drawing: drawing) -> Component:
    def finish(side: Drawing) -> Drawing:
        return convert(tuple(item for item in side if item not in piece.cut_guides))

    piece = replace(piece, front=finish(piece.front), back=piece.back and finish(piece.back))
    return Component(role, strip_markup(piece.name), piece.copies, (piece,), secret=piece.secret)


def _make_document(sheets: list[Piece], title: str) -> Component:
    """Return one copy's pages, a piece for each side."""
    counts = Counter(sheets)
    sides = [(sheet, side) for sheet in counts for side in (sheet.front, sheet.back) if side is not None]
    pages = (
        replace(sheet, name=f"{title} {number}", front=side, back=None, copies=1)
        for number, (sheet, side) in enumerate(sides, 1)
    )
    return Component("page", title, counts[sheets[0]], tuple(pages), secret=sheets[0].secret)


def _crop_face(piece: Piece, face: PieceFace, convert: ArtFilter) -> Piece:
    """Return one face as a piece of its own, upright and on its own colour."""
    box = Box.around(face.outline)
    ground = convert((PathItem(rect(box.inset(-_FACE_BLEED)), face.color, role="decor"),))
    artwork = group(cull_to_box(piece.front, face.place.map_box(box)), face.place.inverse())
    # The stroke hides the hairline that a clip leaves.
    seam = convert((PathItem(face.window, None, face.color, 0.2, "decor"),))
    front = *ground, group([artwork], clip=face.window), *seam
    return Piece(
        piece.name, box, front, make_box_cut(box), None, piece.copies, _FACE_BLEED, polygon(face.outline), at=piece.at
    )


def _place_die_faces(piece: Piece) -> Iterator[RigidTransform]:
    """Yield where each face goes: as its net folds, or on a cube if it is a sticker."""
    if piece.net:
        frames = fold_net(piece.net)
        yield from (frames[face.panel] @ RigidTransform.from_affine(face.place) for face in piece.faces)
    else:
        half = Box.around(piece.faces[0].outline).w / 2
        yield from (RigidTransform(add((0, 0, 0), cross(y, x), half), x, y) for x, y in _CUBE)


def _list_assembled(part: Part, title: str, convert: ArtFilter) -> Iterator[Component]:
    """Yield what the players see of a part that is put together."""
    assert part.assembly

    def make_model(name: str, objects: list[AssembledObject], copies: int, fixed: bool) -> Component:
        solid = tuple(pose_objects(part, objects))
        flats = tuple(dict.fromkeys(each.piece for each in solid))
        return Component("model", strip_markup(name), copies, flats, solid, fixed=fixed)

    objects = list(part.assembly.objects)
    if not part.assembly.glued:
        alike: dict[tuple[int, ...], list[AssembledObject]] = {}
        for each in objects:
            alike.setdefault(tuple(placement.piece for placement in each.placements), []).append(each)
        yield from (make_model(same[0].name, same[:1], len(same), False) for same in alike.values())
        return
    if part.maps and not any(part.pieces[each.piece].net for each in objects[0].placements):
        # A poster is drawn again whole, with no join and no margin for glue.
        objects = [each for each in objects if part.pieces[each.placements[0].piece].net]
        for number, (view, floor) in enumerate(zip(part.maps, part.assembly.floors, strict=True), 1):
            figure, name = view.draw_for_players(), f"{title} {number}" if len(part.maps) > 1 else title
            piece = Piece(name, figure.box, convert(figure.drawing), make_box_cut(figure.box), at=part.pieces[0].at)
            yield Component("board", name, 1, (piece,), (PosedPiece(piece, floor.place),), fixed=True)
    if objects:
        yield make_model(title, objects, 1, True)
