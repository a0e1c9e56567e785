"""Prints results and diagnostics, and sets the exit status."""

import json
import os
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from typing import NoReturn

import click

from printgen.cli.summary import format_error_count
from printgen.model.diagnostic import Diagnostic, KitError
from printgen.model.file_names import is_yaml_name
from printgen.pipeline.internal_errors import describe_internal_error
from printgen.pipeline.result import KitResult, make_json_report

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_WIDTH = 110


def report_and_exit(
    results: Iterable[KitResult],
    as_json: bool,
    summary: Callable[[KitResult], str],
    format_footer: Callable[[list[KitResult]], str] = lambda results: "",
) -> NoReturn:
    """Print each result as it arrives, then exit: with 0 if all are ok, and otherwise 1."""
    done = []
    # Closed at once if we are interrupted here, which stops the kits that are still being made.
    with closing(_catch_internal_errors(results)) as coming:
        for result in coming:
            done.append(result)
            for diagnostic in result.diagnostics:
                print_diagnostic(diagnostic)
            if not as_json and all(diagnostic.code != "internal" for diagnostic in result.diagnostics):
                echo(
                    summary(result)
                    if result.ok
                    else f"{result.name}: {format_error_count(result)}; nothing was written",
                    err=not result.ok,
                )
    if as_json:
        click.echo(json.dumps(make_json_report(done), indent=2))
    if last := format_footer(done):
        echo(last, err=as_json)
    raise SystemExit(0 if all(result.ok for result in done) else 1)


def _catch_internal_errors(results: Iterable[KitResult]) -> Generator[KitResult, None, None]:
    """Yield the results. An exception becomes a last result that holds an internal error."""
    try:
        yield from results
    except Exception as error:
        yield KitResult("printgen", diagnostics=(describe_internal_error(error),))


def echo(text: str, err: bool = False) -> None:
    """Print text with its control characters removed."""
    click.echo("\n".join(map(_strip_controls, text.split("\n"))), err=err)


def exit_with_error(problem: KitError) -> NoReturn:
    print_diagnostic(problem.diagnostic)
    raise SystemExit(1)


def print_diagnostic(diagnostic: Diagnostic) -> None:
    """Print a diagnostic on standard error, with its source line and its hint."""
    at = diagnostic.at
    place = f"{at.source.name}:{at.line}:{at.column}: " if at else ""
    kind = f"{diagnostic.severity}[{diagnostic.code}]"
    if not os.environ.get("NO_COLOR"):
        kind = click.style(kind, _COLORS[diagnostic.severity], bold=True)
    lines = [f"{_strip_controls(place)}{kind}: {_strip_controls(diagnostic.message)}"]
    if at and at.text.strip():
        start = max(0, min(at.column - _WIDTH // 2, len(at.text) - _WIDTH))
        lines.append(f"  {at.line} | {_strip_controls(at.text[start : start + _WIDTH])}")
        if is_yaml_name(at.source.path.name):
            lines.append(f"  {' ' * len(str(at.line))} | {' ' * (at.column - 1 - start)}^")
    if diagnostic.hint:
        lines.append(f"  hint: {_strip_controls(diagnostic.hint)}")
    click.echo("\n".join(lines), err=True)


def _strip_controls(text: str) -> str:
    """Replace control characters with spaces, so that a kit's text cannot send commands to the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
