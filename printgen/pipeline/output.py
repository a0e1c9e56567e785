"""The only writer of output. Files are staged, then moved into place all together or not at all."""

import hashlib
import json
import os
import stat
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from zlib_ng.zlib_ng import crc32

from printgen.formats import FileContent, list_chunks
from printgen.model.diagnostic import KitError
from printgen.pipeline.staging import ignore_signals, open_staging_folder
from printgen.source.file_access import display_path

# Lists what we wrote, so that a later build can tell our stale files from the user's own.
MANIFEST = ".printgen.json"
_BUFFER_BYTES = 2**18


class FileOwner(NamedTuple):
    """What a file was made for. `part` is empty for a file of the whole kit; `format` may be a shop's name."""

    part: str
    format: str


class OutputFile(NamedTuple):
    """A file to write. `name` is relative to the kit's output folder, with forward slashes."""

    name: str
    data: FileContent
    owner: FileOwner


def write_output(
    output: Path, kit: str, files: Iterable[OutputFile], is_replaced: Callable[[FileOwner], bool]
) -> tuple[Path, ...]:
    """Write `files` under output/kit, and return their paths.

    A file from an earlier run is removed if its owner `is_replaced` and this run did not write it again.
    """
    folder = output / kit
    created = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        _require_inside(folder, output)
        folder.mkdir(parents=True, exist_ok=True)
        with open_staging_folder(folder) as stage:
            return _stage_and_commit(folder, stage, files, is_replaced)
    except OSError as error:
        message = (
            f"cannot write in {display_path(folder.absolute())}: {error.strerror}; the previous output is unchanged"
        )
        # Windows will not replace a file that a PDF viewer holds.
        held = sys.platform == "win32" and isinstance(error, PermissionError)
        raise KitError("cannot-write", message, hint="if a file is open in another program, close it" * held) from error
    finally:
        for path in created:
            with suppress(OSError):
                path.rmdir()


def list_owners(folder: Path) -> set[FileOwner]:
    """Return what the files that we have written in `folder` were made for."""
    return {FileOwner(part, format) for part, format, _ in _read_manifest(folder).values()}


def list_edited_files(folder: Path, is_wanted: Callable[[FileOwner], bool]) -> list[Path]:
    """Return the files that an earlier run wrote in `folder`, and that have been changed since."""
    return [
        folder / name
        for name, (part, format, digest) in _read_manifest(folder).items()
        if is_wanted(FileOwner(part, format))
        and os.path.isfile(folder / name)
        and not _is_unchanged(folder, name, digest)
    ]


def _stage_and_commit(
    folder: Path, stage: Path, files: Iterable[OutputFile], is_replaced: Callable[[FileOwner], bool]
) -> tuple[Path, ...]:
    """Write the files and the new manifest to `stage`, then move them into `folder` and remove stale files."""
    new: dict[str, list[str]] = {}
    staged: list[Path] = []
    left: list[Path] = []
    require_inside = cache(_require_inside)
    for name, data, owner in files:
        path, chunks = folder / name, list_chunks(data)
        require_inside(path.parent, folder)
        new[name] = [*owner, _hash_content(chunks)]
        if _already_holds(path, chunks):
            left.append(path)
        else:
            with (stage / str(len(staged))).open("wb", _BUFFER_BYTES) as file:
                file.writelines(chunks)
            staged.append(path)
    old = {name: entry for name, entry in _read_manifest(folder).items() if name not in new}
    stale = [name for name, (part, format, _) in old.items() if is_replaced(FileOwner(part, format))]
    kept = {name: entry for name, entry in old.items() if name not in stale}
    (stage / str(len(staged))).write_text(json.dumps(kept | new, indent=1, sort_keys=True), "utf-8")
    ours = [folder / name for name in stale if _is_unchanged(folder, name, old[name][2])]
    with ignore_signals():
        _swap_files([*staged, folder / MANIFEST], ours, stage)
        for path in left:
            # A file that was left as it is gets a new date too, for programs such as make.
            with suppress(OSError):
                os.utime(path)
        for path in ours:
            for parent in path.parents[: len(path.relative_to(folder).parts) - 1]:
                with suppress(OSError):
                    parent.rmdir()
    return tuple(folder / name for name in new)


def _already_holds(path: Path, chunks: list[bytes]) -> bool:
    """Return whether a plain file has these very bytes, and so need not be written again."""
    try:
        status = path.lstat()
        if not stat.S_ISREG(status.st_mode) or status.st_size != sum(map(len, chunks)):
            return False
        with open(path, "rb") as file:
            return all(file.read(len(chunk)) == chunk for chunk in chunks)
    except OSError:
        return False


def _swap_files(targets: list[Path], stale: list[Path], stage: Path) -> None:
    """Move the staged files to `targets`, and the old and stale ones to `stage`. On failure, undo every move."""
    moved: list[tuple[Path, Path]] = []

    def move_file(source: Path, target: Path) -> None:
        os.rename(source, target)
        moved.append((source, target))

    try:
        for number, path in enumerate(stale + targets):
            if path.is_dir() and not path.is_symlink():
                raise IsADirectoryError(0, f"{path.name} is a folder")
            if os.path.lexists(path):
                move_file(path, stage / f"old-{number}")
        for number, path in enumerate(targets):
            path.parent.mkdir(parents=True, exist_ok=True)
            move_file(stage / str(number), path)
    except OSError:
        for source, target in reversed(moved):
            os.rename(target, source)
        raise


def _is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _require_inside(path: Path, folder: Path) -> None:
    if not _is_inside(path, folder):
        message = f"{display_path(path.absolute())} is a link that leads out of the output folder"
        raise KitError("cannot-write", message, hint="remove the link, or choose another folder with -o")


def _hash_content(chunks: list[bytes]) -> str:
    """Return a checksum by which a later build can tell that the user has edited a file."""
    checksum = 0
    for chunk in chunks:
        checksum = crc32(chunk, checksum)
    return f"{sum(map(len, chunks))}-{checksum:08x}"


def _is_unchanged(folder: Path, name: str, digest: str) -> bool:
    """Return whether a file is still as we wrote it. One that the user has edited must not be removed."""
    path = folder / name
    if "\0" in name or Path(name).is_absolute() or ".." in Path(name).parts:
        return False
    if not (_is_inside(path, folder) and path.is_file()):
        return False
    # Version 1.0 listed the start of each file's SHA-256.
    data = path.read_bytes()
    return digest == (_hash_content([data]) if "-" in digest else hashlib.sha256(data).hexdigest()[:32])


def _read_manifest(folder: Path) -> dict[str, list[str]]:
    """Return each earlier file's part, format and hash. A missing or damaged manifest counts as empty."""
    path = folder / MANIFEST
    try:
        entries = json.loads(path.read_bytes()) if path.is_file() else {}
        return {name: [str(part), str(format), str(digest)] for name, (part, format, digest) in entries.items()}
    except (OSError, ValueError, TypeError, AttributeError, RecursionError):
        return {}
