"""Reads dice from a list: a row for each die, or a row for each face."""

from printgen.art.context import RenderContext
from printgen.kinds.common.card_list.entry_specs import make_node, read_entry_cards
from printgen.kinds.common.card_list.fields import DeckCard, split_entries
from printgen.kinds.dice.spec import DiceSpec, DieSpec
from printgen.model.diagnostic import AlreadyReported, LocatedStr, Position
from printgen.source.validation import validate
from printgen.source.yaml.nodes import MappingNode, Node, Scalar, SequenceNode

_DIE_KEYS = ("color", "pips", "icon", "label", "size")
_FACE_KEYS = ("text", "icon", "image", "pips", "color")
_NAMES = ("die", "name", "title")
# The columns that each hold one face, in each of their spellings.
_NUMBERED = [[f"{word}{n}" for word in ("face ", "face", "face_", "side ", "side", "")] for n in range(1, 21)]


def read_listed_dice(spec: DiceSpec, render: RenderContext) -> list[DieSpec]:
    """Return the dice of a part's list. With a column `faces`, or one for each face, a row is a die."""
    numbered = [name for names in _NUMBERED for name in names]
    rows = read_entry_cards(spec, [*_NAMES, "faces", *_DIE_KEYS, *_FACE_KEYS], render, numbered)
    filled = {name for row in rows for name in row.fields}
    columns = max((n for n, names in enumerate(_NUMBERED, 1) if not filled.isdisjoint(names)), default=0)
    nodes = [_read_die_row(row) for row in rows] if columns or "faces" in filled else _group_face_rows(rows)
    dice = []
    for node in nodes:
        with render.report.capture(node.at):
            dice.append(validate(DieSpec, node, render.validation, "this die"))
    if len(dice) < len(nodes):
        raise AlreadyReported
    return dice


def _get_name(row: DeckCard) -> LocatedStr | None:
    return next(filter(None, map(row.fields.get, _NAMES)), None)


def _make_list(faces: list[Node], at: Position) -> SequenceNode:
    listed = SequenceNode(faces)
    listed.at = at
    return listed


def _read_die_row(row: DeckCard) -> MappingNode:
    faces: Node
    if typed := row.fields.get("faces"):
        entries = [Scalar.of(each, typed.at) for each in split_entries(typed)]
        faces = entries[0] if len(entries) == 1 else _make_list([*entries], typed.at)
    else:
        cells = [next(filter(None, map(row.fields.get, names)), None) for names in _NUMBERED]
        # An empty cell is a blank face, up to the smallest die that holds the others.
        last = max((n for n, cell in enumerate(cells, 1) if cell), default=0)
        count = next(count for count in (6, 8, 10, 12, 20) if count >= last) if last != 4 else 4
        faces = _make_list([Scalar.of(cell or "", cell.at if cell else row.at) for cell in cells[:count]], row.at)
    keys = {key: row.fields.get(key) for key in _DIE_KEYS}
    return make_node(keys | {"name": _get_name(row), "faces": faces, "copies": str(row.copies)}, row.at)


def _group_face_rows(rows: list[DeckCard]) -> list[MappingNode]:
    """Return a die for each name. A row with no name belongs to the die above it, and its quantity repeats its face."""
    dice: dict[LocatedStr | None, list[Node]] = {}
    shared: dict[LocatedStr | None, dict[str, LocatedStr]] = {}
    name = None
    for row in rows:
        name = _get_name(row) or name
        shared[name] = {key: row.fields[key] for key in ("label", "size") if key in row.fields} | shared.get(name, {})
        face = make_node({key: row.fields.get(key) for key in _FACE_KEYS}, row.at)
        dice.setdefault(name, []).extend([face] * row.copies)
    return [
        make_node(shared[name] | {"name": name, "faces": _make_list(faces, faces[0].at)}, faces[0].at)
        for name, faces in dice.items()
    ]
