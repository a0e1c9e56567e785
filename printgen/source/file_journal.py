"""Records which files some work looked for and read, to tell later whether it would see the same again."""

import json
from pathlib import Path

from printgen.cache import hash_file, make_key


class FileJournal:
    """What `Files` was asked, and its answers. Unless `is_complete`, the work also depended on something else."""

    def __init__(self) -> None:
        self.is_complete = True
        # Each path, by the file in which a name was typed and that name.
        self._found: dict[tuple[str, str], str] = {}
        self._hashes: dict[str, str] = {}

    @property
    def is_empty(self) -> bool:
        return self.is_complete and not self._found and not self._hashes

    @property
    def paths(self) -> set[Path]:
        return set(map(Path, (*self._found.values(), *self._hashes)))

    def add_search(self, origin: Path, name: str, path: Path) -> None:
        self._found[str(origin), str(name)] = str(path)

    def add_content(self, path: Path, data: bytes) -> None:
        digest = hash_file(data).hex()
        # A file that was saved between two readings has no one content.
        self.is_complete &= self._hashes.setdefault(str(path), digest) == digest

    def encode_questions(self) -> bytes:
        """Return, as JSON, each name that was looked for with its origin, and then each path that was read."""
        return json.dumps([list(self._found), list(self._hashes)]).encode()

    def hash_answers(self) -> bytes:
        return make_key("journal", json.dumps([list(self._found.items()), self._hashes]).encode())
