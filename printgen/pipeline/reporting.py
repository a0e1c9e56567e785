"""The report of one kit, which keeps out guesswork and floods."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from printgen.model.diagnostic import Diagnostic, Report
from printgen.source import limits
from printgen.source.syntax import minding_quotes

# Faults that are there whatever the value of another key.
_CERTAIN = {
    *("unknown-icon", "unknown-font", "missing-glyph", "unsupported-script", "bad-color", "bad-quantity"),
    *("missing-file", "outside-kit", "bad-image", "bad-font", "bad-markdown", "yaml-syntax", "duplicate-key"),
}
_COSMETIC = {"color", "fill", "stroke", "align", "valign", "fit", "pattern", "texture", "copies"}


class _Flood(Exception):
    pass


class KitReport(Report):
    def __init__(self) -> None:
        super().__init__()
        self._trusted: set[str] | None = None
        self._errors: set[Hashable] | None = None

    def add(self, diagnostic: Diagnostic, cause: Hashable = None) -> None:
        if self._trusted is not None and diagnostic.code not in self._trusted:
            self.errors_seen += diagnostic.severity == "error"
            return
        if self._errors is not None and diagnostic.severity == "error":
            self._errors.add(diagnostic if cause is None else (diagnostic.code, cause))
            if len(self._errors) > limits.ERRORS:
                raise _Flood(diagnostic.at)
        super().add(minding_quotes(diagnostic), cause)

    @contextmanager
    def stopping_a_flood(self) -> Iterator[None]:
        """Nobody reads a thousand errors, and each costs a search for near misses."""
        self._errors = set()
        try:
            yield
        except _Flood as flood:
            message = f"printgen stopped here, after {limits.ERRORS} errors"
            self.note("limit", message, flood.args[0], "mend those and run it again")
        finally:
            self._errors = None

    @contextmanager
    def doubting(self, keys: set[str]) -> Iterator[None]:
        """For work on a part whose faulty `keys`, if any, were left out: what might follow from that is not told."""
        trusted = _CERTAIN | ({"text-overflow"} if keys <= _COSMETIC else set())
        before, self._trusted = self._trusted, trusted if keys else None
        try:
            yield
        finally:
            self._trusted = before
