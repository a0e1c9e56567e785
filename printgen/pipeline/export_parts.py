"""Compiles a kit for an export, so that a fault in a part that is no deck never stops the rest."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from printgen.model.diagnostic import Diagnostic
from printgen.pipeline.compiler import CompiledKit, compile_kit
from printgen.pipeline.options import Options


def compile_for_export(
    argument: str | Path, options: Options, cards_only: bool
) -> tuple[CompiledKit, dict[str, Diagnostic]]:
    """Return the kit with the parts that could be made, and the first error of each other part, by name."""
    whole = compile_kit(argument, options, place=False, cards_only=cards_only)
    if cards_only or options.only or not whole.spec or not _has_faults(whole):
        return whole, {}
    kit = compile_kit(argument, options, place=False, cards_only=True)
    if kit.report.errors_seen or not kit.imposed_parts:
        return kit if kit.report.errors_seen else whole, {}
    broken: dict[str, Diagnostic] = {}
    made = {imposed.name: imposed for imposed in kit.imposed_parts}
    for name in (str(name) for name in whole.spec.parts if name not in made):
        alone = (
            compile_kit(argument, replace(options, only=(name,)), place=False) if whole.report.errors_seen else whole
        )
        if any(each.code == "too-large" for each in alone.report):
            # An export does not use the kit's paper, so a part too large for it is tried on a larger one.
            alone = compile_kit(argument, replace(options, only=(name,), paper="a3"), place=False)
        kit.inputs |= alone.inputs
        if error := next((each for each in alone.report if each.severity == "error"), None):
            broken[name] = error
            continue
        made[name], kit.specs[name] = next(each for each in alone.imposed_parts if each.name == name), alone.specs[name]
        known = set(kit.report)
        for diagnostic in soften_warnings((each for each in alone.report if each not in known), options.strict):
            kit.report.add(diagnostic)
    kit.imposed_parts = [made[name] for name in whole.spec.parts if name in made]
    return kit, broken


def soften_warnings(diagnostics: Iterable[Diagnostic], wanted: bool) -> list[Diagnostic]:
    """Return the diagnostics with their warnings as notes, which --strict lets through, if that is `wanted`."""
    return [replace(each, severity="note") if wanted and each.severity == "warning" else each for each in diagnostics]


def _has_faults(kit: CompiledKit) -> bool:
    return bool(kit.report.errors_seen) or not kit.to_result().ok
