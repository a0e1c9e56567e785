"""A kit's report, which drops follow-on errors and stops after too many."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from printgen.model.diagnostic import Diagnostic, Report
from printgen.source import limits

# Errors that cannot be caused by leaving out another key.
_INDEPENDENT_CODES = {
    *("unknown-icon", "unknown-font", "missing-glyph", "bad-color", "bad-quantity"),
    *("missing-file", "outside-kit", "bad-image", "bad-font", "bad-markdown", "yaml-syntax", "duplicate-key"),
}
_COSMETIC_KEYS = {"color", "fill", "stroke", "align", "valign", "fit", "pattern", "texture", "copies"}


class _TooManyErrors(Exception):
    pass


class KitReport(Report):
    """A `Report` that can limit the number of errors, and drop those that may follow from an earlier one."""

    def __init__(self) -> None:
        super().__init__()
        self._trusted: set[str] | None = None
        self._errors: set[Hashable] | None = None
        self._kept: list[tuple[Diagnostic, Hashable]] | None = None

    def add(self, diagnostic: Diagnostic, cause: Hashable = None) -> None:
        if self._kept is not None:
            self._kept.append((diagnostic, cause))
        if self._trusted is not None and diagnostic.code not in self._trusted:
            self.errors_seen += diagnostic.severity == "error"
            return
        if self._errors is not None and diagnostic.severity == "error":
            self._errors.add(diagnostic if cause is None else (diagnostic.code, cause))
            if len(self._errors) > limits.ERRORS:
                raise _TooManyErrors(diagnostic.at)
        from printgen.source.yaml.errors import add_curly_quote_hint

        super().add(add_curly_quote_hint(diagnostic), cause)

    @contextmanager
    def keep_messages(self) -> Iterator[list[tuple[Diagnostic, Hashable]]]:
        """List the arguments of each `add` in the block, so that they can be repeated in another build."""
        outer, self._kept = self._kept, []
        try:
            yield self._kept
        finally:
            self._kept = outer

    @contextmanager
    def limit_errors(self) -> Iterator[None]:
        """End the block after `limits.ERRORS` errors.

        Nobody reads a thousand, and each costs a search for near misses.
        """
        self._errors = set()
        try:
            yield
        except _TooManyErrors as flood:
            message = f"printgen stopped here, after {limits.ERRORS} errors"
            self.note("limit", message, flood.args[0], "mend those and run it again")
        finally:
            self._errors = None

    @contextmanager
    def suppress_follow_on_errors(self, keys: set[str]) -> Iterator[None]:
        """Drop diagnostics that might be caused by leaving a part's invalid `keys` out. With no keys, drop none."""
        trusted = _INDEPENDENT_CODES | ({"text-overflow"} if keys <= _COSMETIC_KEYS else set())
        before, self._trusted = self._trusted, trusted if keys else None
        try:
            yield
        finally:
            self._trusted = before
