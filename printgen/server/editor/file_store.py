"""Reads and saves the files in a kit's folder. A save is atomic, and never overwrites what its author has not seen."""

import hashlib
import os
import shutil
import threading
from base64 import b64decode, b64encode
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath

from printgen.model.diagnostic import KitError
from printgen.source import limits

_KIT_ENDINGS = frozenset(
    ".yaml .yml .md .txt .csv .tsv .tab .xlsx .ods .json .ds .dd2vtt .uvtt .df2vtt .tmx .tmj .tsx .tsj .obj .stl "
    ".png .jpg .jpeg .webp .gif .bmp .tif .tiff .avif .svg .pdf .ttf .otf .ttc .woff .woff2".split()
)
_STAGED = ".printgen-saving"
_MAX_LISTED = 5000


@dataclass(frozen=True)
class Patch:
    """A change to a file's bytes, which the page keeps in order to undo it.

    At offset `at`, `old` became `new`, both in base 64. A version is empty for a file that does not exist.
    """

    file: str
    before: str
    after: str
    at: int
    old: str
    new: str

    @classmethod
    def between(cls, file: str, before: bytes | None, after: bytes | None) -> "Patch":
        old, new = before or b"", after or b""
        start = _count_same_bytes(old, new)
        tail = _count_same_bytes(old[start:][::-1], new[start:][::-1])
        changed = (b64encode(each[start : len(each) - tail]).decode() for each in (old, new))
        return cls(file, hash_version(before), hash_version(after), start, *changed)

    def apply(self, data: bytes | None) -> bytes | None:
        require_version(self.file, data, self.before)
        old = data or b""
        result = (
            old[: self.at] + b64decode(self.new) + old[self.at + len(b64decode(self.old)) :] if self.after else None
        )
        require_version(self.file, result, self.after)
        return result


def _count_same_bytes(first: bytes, second: bytes) -> int:
    """Return the length of the start that two byte strings share."""
    return bisect_left(range(1, min(len(first), len(second)) + 1), True, key=lambda n: first[:n] != second[:n])


def hash_version(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()[:20]


def require_version(name: str, data: bytes | None, version: str) -> None:
    if hash_version(data) != version:
        raise KitError("changed-on-disk", f"{name} was changed elsewhere, so nothing was saved")


class FileStore:
    """The files of one folder, by their names in it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Held from reading a file to saving it.
        self.lock = threading.Lock()

    def locate(self, name: str) -> Path:
        """Return the real path of a file. It must be of a sort that kits use, in the folder, and not hidden."""
        home = Path(os.path.realpath(self.folder))
        with suppress(ValueError, OSError):
            path = Path(os.path.realpath(home / name))
            steps = (*path.relative_to(home).parts, *PurePosixPath(name).parts)
            if path.suffix.lower() not in _KIT_ENDINGS:
                raise KitError("cannot-edit", f"{path.name} is not a sort of file that a kit uses")
            if not any(step.startswith(".") or ":" in step for step in steps):
                return path
        raise KitError("outside-kit", f'"{name}" is outside the kit\'s folder, or hidden, so it cannot be edited here')

    def read(self, name: str) -> bytes | None:
        """Return a file's bytes, or None if there is no such file."""
        if not os.path.isfile(path := self.locate(name)):
            return None
        try:
            limits.enforce(path.stat().st_size, limits.UPLOAD_BYTES, f"the size of {name}", "bytes", None)
            return path.read_bytes()
        except OSError as error:
            raise KitError("unreadable-file", f"{name} cannot be read: {error.strerror}") from error

    def list_names(self) -> list[str]:
        """Return the names of the files that a kit could use. Built files are left out."""

        def walk() -> Iterator[str]:
            for folder, inner, names in os.walk(self.folder):
                inner[:] = sorted(each for each in inner if not each.startswith(".") and each != "output")
                paths = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
                yield from (p.relative_to(self.folder).as_posix() for p in paths if p.suffix.lower() in _KIT_ENDINGS)

        return list(islice(walk(), _MAX_LISTED))

    def save(self, changes: Mapping[str, tuple[bytes | None, bytes | None]]) -> list[Patch]:
        """Change each file from its old bytes to its new ones. None stands for a file that does not exist."""
        changes = {name: change for name, change in changes.items() if change[0] != change[1]}
        paths = {name: self.locate(name) for name in changes}
        with _staging(list(paths.values())) as staged:
            for name, (_, new) in changes.items():
                if new is not None:
                    _write_staged(staged[paths[name]], new, paths[name])
            for name, (old, _) in changes.items():
                require_version(name, self.read(name), hash_version(old))
            for name, (_, new) in changes.items():
                if new is None:
                    self._delete(paths[name])
                else:
                    os.replace(staged[paths[name]], paths[name])
        return [Patch.between(name, *change) for name, change in changes.items()]

    def _delete(self, path: Path) -> None:
        """Delete a file, and the folders inside the kit's that this leaves empty."""
        path.unlink()
        with suppress(OSError):
            for folder in path.parents[: len(path.relative_to(os.path.realpath(self.folder)).parts) - 1]:
                folder.rmdir()


@contextmanager
def _staging(paths: list[Path]) -> Iterator[dict[Path, Path]]:
    """Yield a hidden name beside each path, and clear those afterwards. One left by a crash is reused."""
    staged = {path: path.with_name(f".{path.name[-100:]}{_STAGED}") for path in paths}
    try:
        yield staged
    except OSError as error:
        hint = "make room on the disk, or close the file in any other program, then try again"
        raise KitError("cannot-write", f"{paths[0].name} cannot be saved: {error.strerror}", None, hint) from error
    finally:
        for path in staged.values():
            with suppress(OSError):
                path.unlink()


def _write_staged(staged: Path, data: bytes, target: Path) -> None:
    staged.parent.mkdir(parents=True, exist_ok=True)
    staged.unlink(missing_ok=True)
    with staged.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if target.exists():
        if not os.access(target, os.W_OK):
            raise PermissionError(0, "it is read-only")
        shutil.copymode(target, staged)
