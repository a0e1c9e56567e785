"""The only way in for a kit's files. A kit reads from its own folder, and from those that the user allows."""

import codecs
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from printgen.model.diagnostic import Located, Position, Problem, Report, Source, near_misses
from printgen.source import limits

_BOMS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Files:
    def __init__(self, folder: Path, report: Report, allowed: Iterable[Path] = ()) -> None:
        self.report = report
        self.used: set[Path] = set()
        self._folders = [Path(os.path.realpath(path)) for path in (folder, *allowed)]

    def find(self, name: Located) -> Path:
        """The file that `name` means, relative to the file in which it was typed."""
        origin = name.at.source.path
        if "\0" in name or re.match(r"[a-z][a-z0-9+.-]+://", name, re.IGNORECASE):
            hint = "printgen never downloads anything: save the file beside the kit and give its name"
            raise Problem("missing-file", f'"{name}" is not the name of a file', name.at, hint)
        path = Path(os.path.normpath(origin.parent / name.strip().replace("\\", "/")))
        if not os.path.lexists(path):
            path = next(filter(os.path.lexists, _respelt(path)), path)
        self.permit(path, name, name.at)
        self.used.add(path)
        if not os.path.isfile(path):
            raise Problem("missing-file", f'there is no file "{name}"', name.at, _missing_hint(path))
        return path

    def permit(self, path: Path, name: str, at: Position | None) -> None:
        real = Path(os.path.realpath(path))
        if not any(real.is_relative_to(folder) for folder in self._folders):
            hint = f'copy it into the kit\'s folder or, if you trust this kit, add --allow "{real.parent}"'
            raise Problem("outside-kit", f'"{name}" is outside the kit\'s folder', at, hint)

    def read(self, path: Path, at: Position | None, limit: int = limits.FILE_BYTES) -> bytes:
        """`path` comes from `find`, or is the kit itself."""
        self.used.add(path)
        try:
            limits.enforce(path.stat().st_size, limit, f"the size of {path.name}", "bytes", at)
            return path.read_bytes()
        except OSError as error:
            raise Problem("unreadable-file", f"{path.name} cannot be read: {error.strerror}", at) from error

    def source(
        self, path: Path, at: Position | None, encoding: str | None = None, limit: int = limits.FILE_BYTES
    ) -> Source:
        """A text file as lines: by its byte order mark, else as UTF-8, else as Windows-1252 with a note."""
        data = self.read(path, at, limit)
        known = marked_encoding(data, encoding)
        try:
            return as_source(path, data.decode(known or "utf-8"))
        except (UnicodeError, LookupError) as error:
            if known:
                message = f"{path.name} is not {known} text"
                raise Problem("encoding", message, at or Position(as_source(path, "")), "save it as UTF-8") from error
        source = as_source(path, data.decode("cp1252", errors="replace"))
        message = f"{path.name} is not UTF-8, so it was read as Windows-1252 (cp1252)"
        self.report.note("guessed-encoding", message, Position(source), "if accents look wrong, save it as UTF-8")
        return source


def shown(path: Path) -> str:
    """A path as messages give it: from the working folder if it is in there."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def marked_encoding(data: bytes, stated: str | None = None) -> str | None:
    """What a byte order mark says, which outweighs what was `stated`."""
    return next((name for mark, name in _BOMS if data.startswith(mark)), stated or _wide(data))


def _wide(data: bytes) -> str | None:
    """UTF-16 with no byte order mark shows in the zero half of each Latin letter."""
    even, odd = data[:200:2], data[1:200:2]
    for name, zeros, others in (("utf-16-le", odd, even), ("utf-16-be", even, odd)):
        if zeros.count(0) > 0.7 * len(zeros) and 0 not in others:
            return name
    return None


def as_source(path: Path, text: str) -> Source:
    return Source(shown(path), path, text.replace("\r\n", "\n").replace("\r", "\n").split("\n"))


def _respelt(path: Path) -> Iterator[Path]:
    """The same name with its accents composed or not, as macOS and other systems store them."""
    return (path.with_name(unicodedata.normalize(form, path.name)) for form in ("NFC", "NFD") if path.name)


def _missing_hint(path: Path) -> str:
    try:
        close = near_misses(path.name, sorted(os.listdir(path.parent)), 1)
    except FileNotFoundError:
        return f"there is no folder {shown(path.parent)}"
    except OSError:
        close = []
    return f"Did you mean {close[0]}?" if close and close != [path.name] else f"looked for {shown(path)}"
