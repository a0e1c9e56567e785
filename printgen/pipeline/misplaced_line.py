"""Finds the wrongly indented line behind a kit's errors, by trying the kit with that line moved.

YAML often blames the line after the odd one, and a key that lands in the wrong group gives errors far from it.
"""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from printgen.model.diagnostic import Diagnostic
from printgen.model.file_names import is_yaml_name
from printgen.source.yaml.indentation import Reindent, propose_reindents

# Compiles the kit with these bytes in place of its files, and returns its diagnostics.
Trial = Callable[[Mapping[Path, bytes]], Iterable[Diagnostic]]
_STRUCTURE_CODES = ("yaml-syntax", "unknown-key", "missing-key", "duplicate-key", "unknown-field")
_SHAPE_WORDS = ("must be a", "must be text", "does not say what it is", "is not indented")
_MAX_TRIALS = 4


def blame_misplaced_line(diagnostics: list[Diagnostic], compile_with: Trial) -> list[Diagnostic] | None:
    """Return an error at the misplaced line, then what is still wrong once it is moved. None if no move helps."""
    faults = [each for each in diagnostics if _may_be_indentation(each)]
    places = [each.at for each in faults if each.at]
    if not places:
        return None
    first, source = faults[0], places[0].source
    known = {_identify(each) for each in diagnostics}
    best: list[Reindent] = []
    least: list[Diagnostic] = []
    for change in propose_reindents([at for at in places if at.source.path == source.path][:3])[:_MAX_TRIALS]:
        if best and change.at != best[0].at and known >= {_identify(e) for e in least if e.severity != "note"}:
            continue
        left = list(compile_with({source.path: "\n".join(change.lines).encode()}))
        new = [each for each in left if _identify(each) not in known and each.severity != "note"]
        # A file that did not parse hid its other mistakes, so only those on the moved line count against the move.
        against = [e for e in new if first.code != "yaml-syntax" or (e.at and e.at.line == change.at.line)]
        if against or _identify(first) in map(_identify, left):
            continue
        if not best or len(left) < len(least):
            best, least = [change], left
        elif len(left) == len(least) and change.at == best[0].at:
            best.append(change)
    return [_describe_changes(best, first.code), *least] if best else None


def _may_be_indentation(fault: Diagnostic) -> bool:
    if fault.severity != "error" or not fault.at or not is_yaml_name(fault.at.source.path.name):
        return False
    if fault.code == "bad-value":
        return any(words in fault.message for words in _SHAPE_WORDS)
    return fault.code in _STRUCTURE_CODES and "no-break" not in fault.message


def _identify(diagnostic: Diagnostic) -> tuple[str, str]:
    return diagnostic.code, str(diagnostic.at)


def _describe_changes(changes: list[Reindent], code: str) -> Diagnostic:
    """Return the error for a line, with each indentation that would mend it."""
    at = changes[0].at
    amounts = {"too little" if change.indent >= at.column else "too much" for change in changes}
    message = f"this line is indented {amounts.pop() if len(amounts) == 1 else 'wrongly'}"
    hint = ", or ".join(f"indent it by {c.indent} spaces" if c.indent else "start it at the margin" for c in changes)
    return Diagnostic("error", code, message, at, hint + ", according to the group that it is in" * (len(changes) > 1))
