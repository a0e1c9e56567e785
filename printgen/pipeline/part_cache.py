"""Keeps the pieces of each part between builds, so that editing one part of a kit does not remake the others.

A part is found in two steps. Its YAML, the kit's header and the options lead to the list of files that it read last
time. The content of those files today leads to its pieces and its messages.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from printgen.art.context import RenderContext
from printgen.cache import get_cache, make_key
from printgen.cache.folder import describe_files
from printgen.cache.packing import NotPackable, NotUnpackable, pack_model, unpack_model
from printgen.model.diagnostic import Diagnostic, LocatedStr
from printgen.model.drawing import Figure
from printgen.model.geometry import IDENTITY
from printgen.model.net import PanelSide
from printgen.model.origin import DrawnElement, PieceOrigin
from printgen.model.piece import Part, Piece
from printgen.model.sheet import ImposedPart
from printgen.pipeline.error_filter import KitReport
from printgen.source.bundled import CONTENT, FONTS
from printgen.source.file_journal import FileJournal
from printgen.source.yaml.nodes import MappingNode, Node, Scalar

# Storing a deck of more cards takes longer than drawing it.
_MAX_PIECES = 2000
# The arguments of each call to `Report.add`.
_Messages = list[tuple[Diagnostic, Hashable]]


class PartKey(NamedTuple):
    """A hash of all that went into a part. It holds only for as long as the `journal` of its files is complete."""

    digest: bytes
    journal: FileJournal
    was_cached: bool


class _NewPart(NamedTuple):
    """A part that this build made, with all that goes into its entry.

    `known` are the objects that the entry only refers to. `pictures` fills up as they are drawn, by field of `Part`.
    """

    key: bytes
    known: tuple[object, ...]
    imposed: ImposedPart
    messages: _Messages
    pictures: dict[str, tuple[Figure, _Messages]]


class PartCache:
    """The cached parts of one build. `context` describes all that its parts depend on besides their YAML and files.

    A cached part holds what a build needs, and not what only an export, a reprint or the editor reads.
    `keys` has the key of each part that may be cached.
    """

    def __init__(self, root: MappingNode, context: object, render: RenderContext, report: KitReport) -> None:
        header = [_describe_node(each) for pair in root.items() if pair[0].strip().lower() != "parts" for each in pair]
        self._context = make_key("kit", _describe_bundled_files(), repr((Path.cwd(), header, context)).encode())
        self._source, self._files, self._report = root.at.source, render.validation.files, report
        self._typesetter = render.typesetter
        self._new: list[_NewPart] = []
        self.keys: dict[str, PartKey] = {}

    def fetch_or_make(self, name: LocatedStr, node: Node, make: Callable[[], ImposedPart]) -> ImposedPart:
        """Return a part from the cache and repeat its messages, or else call `make`."""
        typed = name, *name.at[1:], node.at.source.path, _describe_node(node), _list_typed_lines(node)
        key = make_key("part", self._context, repr(typed).encode())
        # Code tells these by their identity, so an entry must not hold copies of them.
        known = IDENTITY, _list_no_elements, self._source, node.at.source
        if found := self._fetch(name, key, known):
            return found
        with self._files.keep_journal() as journal, self._report.keep_messages() as messages:
            imposed = make()
        if not journal.is_complete or len(imposed.part.pieces) > _MAX_PIECES:
            return imposed
        self.keys[name] = PartKey(make_key("pieces", key, journal.hash_answers()), journal, False)
        self._new.append(new := _NewPart(key, known, imposed, messages, {}))
        pictures = {field: self._keep_picture(new, field) for field in _list_picture_fields(imposed.part)}
        return replace(imposed, part=replace(imposed.part, **pictures))

    def list_digests(self) -> dict[str, bytes]:
        return {name: key.digest for name, key in self.keys.items() if key.journal.is_complete}

    def save(self) -> None:
        """Store the parts that were made. Call it after a build with no error, when their pictures have been drawn."""
        for key, known, imposed, messages, pictures in self._new:
            digest, journal, _ = self.keys[imposed.name]
            if journal.is_complete and len(pictures) == len(_list_picture_fields(imposed.part)):
                with suppress(NotPackable):
                    entry = replace(imposed, part=_keep_printed_fields(imposed.part)), pictures, messages
                    get_cache().put(digest, pack_model(entry, known))
                    get_cache().put(key, journal.encode_questions())

    def _fetch(self, name: str, key: bytes, known: tuple[object, ...]) -> ImposedPart | None:
        if not ((questions := get_cache().get(key)) and (journal := self._files.ask_again(questions))):
            return None
        digest = make_key("pieces", key, journal.hash_answers())
        with suppress(NotUnpackable):
            if entry := get_cache().get(digest):
                imposed, pictures, messages = unpack_model(entry, known)
                self._repeat_messages(messages)
                self._files.used |= journal.paths
                self.keys[name] = PartKey(digest, journal, True)
                drawn = {field: self._repeat_picture(*picture) for field, picture in pictures.items()}
                return ImposedPart(imposed.name, imposed.kind, imposed.title, replace(imposed.part, **drawn), ())
        return None

    def _repeat_messages(self, messages: _Messages) -> None:
        for message in messages:
            self._report.add(*message)

    def _repeat_picture(self, figure: Figure, messages: _Messages) -> Any:
        """Return a stand-in for the function that drew one of a part's pictures."""

        def draw(*_: Part) -> Figure:
            self._repeat_messages(messages)
            return figure

        return draw

    def _keep_picture(self, new: _NewPart, field: str) -> Any:
        """Wrap the function that draws one of a part's pictures, so that its result is stored with the part."""

        def draw(*arguments: Part) -> Figure:
            if field not in new.pictures:
                with self.watch_later_reading(new.imposed.name), self._report.keep_messages() as messages:
                    new.pictures[field] = getattr(new.imposed.part, field)(*arguments), messages
            return new.pictures[field][0]

        return draw

    @contextmanager
    def watch_later_reading(self, name: str) -> Iterator[None]:
        """Stop caching a part if the block reads a file, of which its key knows nothing."""
        # A font that was read for another part would be used here unseen.
        self._typesetter.forget_words()
        with self._files.keep_journal() as later:
            yield
        if name in self.keys and not later.is_empty:
            self.keys[name].journal.is_complete = False


def _list_picture_fields(part: Part) -> list[str]:
    return [field for field in ("preview", "layout_picture") if getattr(part, field)]


def _keep_printed_fields(part: Part) -> Part:
    def strip(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        return tuple(replace(each, origin=each.origin and _strip_origin(each.origin)) for each in pieces)

    unprinted: dict[str, Any] = {"maps": (), "boards": (), "markers": (), "card_box": None}
    pieces, extras = strip(part.pieces), strip(part.extras)
    return replace(part, pieces=pieces, extras=extras, preview=None, layout_picture=None, **unprinted)


def _strip_origin(origin: PieceOrigin) -> PieceOrigin:
    return replace(origin, fields={}, list_elements=_list_no_elements)


def _list_no_elements(side: PanelSide) -> list[DrawnElement]:
    return []


def _list_typed_lines(node: Node) -> list[str]:
    """Return the lines on which a value's texts were typed, and the comments below each block of text.

    Messages point into those lines, and a map takes back the rows that YAML took for comments.
    """
    lines, numbers, waiting = node.at.source.lines, set[int](), [node]
    while waiting:
        if not isinstance(each := waiting.pop(), Scalar):
            waiting += each.values() if isinstance(each, MappingNode) else each
            continue
        end = each.at.line + each.line_count
        while each.style == "|" and end <= len(lines) and lines[end - 1].lstrip()[:1] in ("", "#"):
            end += 1
        numbers.update(range(each.at.line, end))
    return [lines[number - 1] for number in sorted(numbers) if number <= len(lines)]


def _describe_node(node: Node) -> object:
    """Return a YAML value with its positions, which messages about a cached part still point to."""
    if isinstance(node, Scalar):
        return str(node), node.style, *node.at[1:]
    members = [each for pair in node.items() for each in pair] if isinstance(node, MappingNode) else node
    return type(node).__name__, *node.at[1:], *map(_describe_node, members)


@cache
def _describe_bundled_files() -> bytes:
    """Labels, icons, props and fonts are not read through `Files`, and may be edited in a checkout."""
    return repr([sorted(describe_files(folder)) for folder in (CONTENT, FONTS)]).encode()
