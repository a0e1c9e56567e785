"""Finds and reads a kit's files. A kit may read only from its own folder and from those that the user allows."""

import json
import os
import re
import stat
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import copy
from functools import cache
from itertools import islice, takewhile
from pathlib import Path

from printgen.cache.file_stamps import stamp_file
from printgen.model.diagnostic import KitError, LocatedStr, Position, Report, Source, find_near_misses, quote_text
from printgen.source import limits
from printgen.source.encoding import decode_text, describe_guess
from printgen.source.file_journal import FileJournal

# Python's csv module, used carelessly on Windows, ends lines with CR CR LF.
LINE_END = re.compile(r"\r{0,2}\n|\r")
_MAX_MISSING_FOLDERS = 20
# Only this many missing files get a search for a similar name: a list may name thousands, in a folder of thousands.
_MAX_HINT_SEARCHES = 20


class Files:
    """A kit's access to files. It refuses paths outside the allowed folders, and records in `used` what was read.

    `overlay` holds bytes to read in place of those on disk, by path.
    """

    def __init__(
        self, folder: Path, report: Report, allowed: Iterable[Path] = (), overlay: Mapping[Path, bytes] | None = None
    ) -> None:
        self.report = report
        self._overlay = overlay or {}
        self.used: set[Path] = set()
        # Each ends with a separator, so that a name that only starts like one is outside it.
        self._folders = tuple(os.path.normcase(os.path.join(os.path.realpath(each), "")) for each in (folder, *allowed))
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._inspect_folder = cache(lambda folder: (Path(folder), self._is_allowed(os.path.realpath(folder))))
        self._misses = 0
        self._journal: FileJournal | None = None

    @contextmanager
    def keep_journal(self) -> Iterator[FileJournal]:
        """Record what is looked for and read in the block."""
        outer, self._journal = self._journal, FileJournal()
        try:
            yield self._journal
        finally:
            self._journal = outer

    def ask_again(self, questions: bytes) -> FileJournal | None:
        """Return today's answers to an earlier journal's questions, or None if one of its files cannot be read."""
        searches, paths = json.loads(questions)
        # The kit may no longer need these files, so they must not count as used or missed.
        probe = copy(self)
        probe.used = set()
        with probe.keep_journal() as journal, suppress(KitError):
            for origin, name in searches:
                probe.find(LocatedStr.of(name, Position(Source(origin, Path(origin)))))
            for path in paths:
                probe.read(Path(path), None)
            return journal
        return None

    def spoil_journal(self) -> None:
        """Say that the work in hand depends on more than it finds and reads here, such as a folder's listing."""
        if self._journal:
            self._journal.is_complete = False

    def find(self, name: LocatedStr) -> Path:
        """Return the file that `name` refers to, relative to the file in which it was typed."""
        try:
            path = self._resolve_name(name)
        except KitError:
            # The hint depends on the names of other files.
            self.spoil_journal()
            raise
        if self._journal:
            self._journal.add_search(name.at.source.path, name, path)
        return path

    def _resolve_name(self, name: LocatedStr) -> Path:
        if "://" in name and re.match(r"[a-z][a-z0-9+.-]+://", name, re.IGNORECASE):
            hint = "printgen never downloads anything: save the file beside the kit and give its name"
            raise KitError("missing-file", f'"{name}" is not the name of a file', name.at, hint)
        if min(name.strip(), default=" ") < " ":
            hint = "write / between folders: inside double quotes, a backslash has another meaning"
            raise KitError("missing-file", f"{quote_text(name, 200)} is not the name of a file", name.at, hint)
        home = os.path.dirname(name.at.source.path)
        folder, last = os.path.split(os.path.normpath(os.path.join(home, name.strip().replace("\\", "/"))))
        known_folder, is_allowed = self._inspect_folder(folder)
        path = known_folder / last
        # Nearly always, it is a plain file in a folder that has been seen before.
        if is_allowed and _is_plain_file(path):
            self.used.add(path)
            return path
        if not os.path.lexists(path):
            path = self._match_spelling(path)
        self.check_allowed(path, name, name.at)
        self.used.add(path)
        if not os.path.isfile(path):
            raise KitError("missing-file", f'there is no file "{name}"', name.at, self._suggest_file(name, path))
        return path

    def _match_spelling(self, path: Path) -> Path:
        """Return the existing path that differs only in case or Unicode form, as Windows and macOS would find it."""
        missing = list(
            takewhile(lambda each: not os.path.lexists(each), (path, *islice(path.parents, _MAX_MISSING_FOLDERS)))
        )
        found = missing[-1].parent
        for step in reversed(missing):
            alike = self._list_folder(found).get(_normalize_name(step.name), ())
            found /= alike[0] if len(alike) == 1 else step.name
        return found

    def _list_folder(self, folder: Path) -> dict[str, list[str]]:
        """Return a folder's file names, grouped by normalised name. Empty if the kit may not read the folder."""
        if folder not in self._listings:
            names = self._listings[folder] = {}
            with suppress(OSError, KitError):
                self.check_allowed(folder, "", None)
                for name in sorted(os.listdir(folder)):
                    names.setdefault(_normalize_name(name), []).append(name)
        return self._listings[folder]

    def _suggest_file(self, name: LocatedStr, path: Path) -> str:
        """Return a hint for a missing file, such as a similar name or the same name in another folder."""
        if os.path.isdir(path):
            return "this is a folder: give the name of a file in it"
        if re.match(r"[A-Za-z]:[\\/]|~", name):
            return f"copy the file beside the kit, and write only its name: {path.name}"
        self._misses += 1
        if self._misses <= _MAX_HINT_SEARCHES:
            here = [each for alike in self._list_folder(path.parent).values() for each in alike]
            same_stem = [each for each in here if _normalize_name(Path(each).stem) == _normalize_name(path.stem)]
            if close := same_stem or find_near_misses(path.name, here, 1):
                return f"Did you mean {close[0]}?"
            home = name.at.source.path.parent
            for folder in ("", *(alike[0] for alike in islice(self._list_folder(home).values(), 200))):
                if moved := self._list_folder(home / folder).get(_normalize_name(path.name)):
                    return f"Did you mean {Path(folder, moved[0]).as_posix()}?"
        return (
            f"looked for {display_path(path)}"
            if os.path.isdir(path.parent)
            else f"there is no folder {display_path(path.parent)}"
        )

    def _is_allowed(self, real: str) -> bool:
        return os.path.normcase(os.path.join(real, "")).startswith(self._folders)

    def check_allowed(self, path: Path, name: str, at: Position | None) -> None:
        """Raise an error if `path`, with links resolved, is outside the allowed folders."""
        if not self._is_allowed(real := os.path.realpath(path)):
            hint = f'copy it into the kit\'s folder or, if you trust this kit, add --allow "{os.path.dirname(real)}"'
            raise KitError("outside-kit", f'"{name}" is outside the kit\'s folder', at, hint)

    def read(self, path: Path, at: Position | None, limit: int = limits.FILE_BYTES) -> bytes:
        """Read a file of at most `limit` bytes. `path` comes from `find`, or is the kit itself."""
        self.used.add(path)
        if path in self._overlay:
            return self._overlay[path]
        try:
            limits.enforce(path.stat().st_size, limit, f"the size of {path.name}", "bytes", at)
            data = path.read_bytes()
        except OSError as error:
            self.spoil_journal()
            raise KitError("unreadable-file", f"{path.name} cannot be read: {error.strerror}", at) from error
        if self._journal:
            self._journal.add_content(path, data)
        return data

    def stamp(self, path: Path) -> bytes | None:
        """Return bytes that stay the same only for as long as the file does, or None if nothing but reading tells."""
        return None if path in self._overlay else stamp_file(path)

    def read_source(self, path: Path, at: Position | None, limit: int = limits.FILE_BYTES) -> Source:
        """Read a text file as lines. One that is not Unicode is read as Windows-1252, with a note."""
        try:
            decoded = decode_text(self.read(path, at, limit))
        except UnicodeError as error:
            message = f"{path.name} is not {getattr(error, 'encoding', 'UTF-8')} text"
            raise KitError("encoding", message, at or Position(make_source(path, "")), "save it as UTF-8") from error
        source = make_source(path, decoded.text)
        if decoded.is_guess:
            guess, word_at = describe_guess(source, decoded.encoding)
            message = f"{path.name} is not UTF-8, so it was {guess}"
            self.report.note("guessed-encoding", message, word_at, "if accents look wrong, save it as UTF-8")
        return source


def display_path(path: Path) -> str:
    """Return a path as messages show it: relative to the working folder if it is inside it."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def make_source(path: Path, text: str) -> Source:
    """Split text into the lines of a `Source`, whatever its line endings."""
    plain = text.replace("\r\n", "\n")
    return Source(display_path(path), path, LINE_END.split(text) if "\r" in plain else plain.split("\n"))


def _is_plain_file(path: Path) -> bool:
    """Return whether `path` is a file, and not a link to one."""
    try:
        return stat.S_ISREG(os.lstat(path).st_mode)
    except (OSError, ValueError):
        return False


def _normalize_name(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
