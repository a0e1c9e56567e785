"""Diagnostics: what is wrong with a kit and where, and the report that collects them."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple, Self

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True, eq=False)
class Source:
    """A file that was read. `name` is what messages call it."""

    name: str
    path: Path
    lines: list[str] = field(default_factory=list, repr=False)


class Position(NamedTuple):
    """A place in a source file. Lines and columns count from 1."""

    source: Source
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}"

    @property
    def text(self) -> str:
        lines = self.source.lines
        return lines[self.line - 1] if 0 < self.line <= len(lines) else ""


class LocatedStr(str):
    """A string that carries the position at which it was typed."""

    __slots__ = ("at",)
    at: Position

    @classmethod
    def of(cls, text: str, at: Position) -> Self:
        located = cls(text)
        located.at = at
        return located


def get_position(text: object) -> Position | None:
    """Return where `text` was typed, or None if it is not a LocatedStr."""
    return text.at if isinstance(text, LocatedStr) else None


@dataclass(frozen=True)
class Diagnostic:
    """An error, warning or note about a kit, with its position and a hint."""

    severity: Severity
    code: str
    message: str
    at: Position | None = None
    hint: str = ""


class KitError(Exception):
    """An error in a kit that stops the current step. `Report.capture` turns it into a diagnostic."""

    def __init__(self, code: str, message: str, at: Position | None = None, hint: str = "") -> None:
        super().__init__(code, message, at, hint)
        self.diagnostic = Diagnostic("error", code, message, at, hint)


class AlreadyReported(Exception):
    """Stops the current step when the reason is already in the report."""


class Report:
    """Collects diagnostics. Those that share a `cause` give one message, which counts the others."""

    def __init__(self) -> None:
        self._first: dict[Hashable, Diagnostic] = {}
        self._places: dict[Hashable, set[Position | None]] = {}
        self.errors_seen = 0

    def add(self, diagnostic: Diagnostic, cause: Hashable = None) -> None:
        key = diagnostic if cause is None else (diagnostic.code, cause)
        self._first.setdefault(key, diagnostic)
        self._places.setdefault(key, set()).add(diagnostic.at)
        self.errors_seen += diagnostic.severity == "error"

    def error(self, code: str, message: str, at: Position | None, hint: str = "", cause: Hashable = None) -> None:
        self.add(Diagnostic("error", code, message, at, hint), cause)

    def warning(self, code: str, message: str, at: Position | None, hint: str = "", cause: Hashable = None) -> None:
        self.add(Diagnostic("warning", code, message, at, hint), cause)

    def note(self, code: str, message: str, at: Position | None, hint: str = "", cause: Hashable = None) -> None:
        self.add(Diagnostic("note", code, message, at, hint), cause)

    @contextmanager
    def capture(self, at: Position | None = None) -> Iterator[None]:
        """Record a KitError raised in the block and carry on, so that one run finds them all.

        `at` is used for an error that has no position.
        """
        try:
            yield
        except KitError as problem:
            found = problem.diagnostic
            self.add(replace(found, at=found.at or at), cause=found.message)
        except AlreadyReported:
            pass

    def __iter__(self) -> Iterator[Diagnostic]:
        for key, diagnostic in self._first.items():
            others = len(self._places[key]) - 1
            also = f" (and in {others} more {'place' if others == 1 else 'places'})" if others else ""
            yield replace(diagnostic, message=diagnostic.message + also)


def find_near_misses(word: str, known: Iterable[str], most: int = 3, likeness: float = 0.7) -> list[str]:
    """Return the known names of which `word` is most likely a misspelling."""
    names = {name.casefold(): name for name in known}
    word = word.casefold()[:80]
    import difflib

    close = difflib.get_close_matches(word, names, most, likeness)
    # Two swapped letters make a short word look unlike itself.
    swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1))
    close = close or [each for each in swaps if each in names and each.isalpha() and len(each) > 3][:1]
    return [names[name] for name in close]


def suggest_name(word: str, known: Iterable[str]) -> str:
    """Return a hint for an unknown name: the near misses, or else the choices."""
    known = list(known)
    if close := find_near_misses(word, known):
        return f"Did you mean {' or '.join(close)}?"
    return f"choose from {', '.join(known)}" if 0 < len(known) <= 40 else ""


def quote_text(text: str, most: int = 40) -> str:
    """Return a user's text in quotes, on one line and cut short enough for a message."""
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= most else f'"{text[: most - 1].rstrip()}…"'
