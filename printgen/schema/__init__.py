"""The kit format as JSON Schema, made from the specs that read it. Draft 7, which every editor knows."""

import json

from pydantic.json_schema import models_json_schema

from printgen.kinds import KINDS, load_kind
from printgen.schema.editors import adapt_for_editors
from printgen.schema.generator import KitSchemaGenerator
from printgen.schema.rules import MERGES, Schema, get_definition_name
from printgen.source.kit import KitSpec, PartSpec
from printgen.source.validation import Spec

_PART = {"$ref": "#/definitions/part"}
_PART_FILE = {"type": "string", "pattern": r"\.[Yy][Aa]?[Mm][Ll]$", "description": "The file that holds this part."}
_ROOT = {
    "$schema": "http://json-schema.org/draft-07/schema#",
    "description": "A printgen kit, or a file that holds one of its parts.",
    "type": "object",
    "if": {"required": ["kind"]},
    "then": _PART,
    "else": {"$ref": "#/definitions/kit"},
}


def make_definitions() -> tuple[Schema, dict[str, Schema]]:
    """Return the schema of every spec by its class's name, and a reference to each kind's."""
    specs = {name: load_kind(name).SPEC for name in KINDS}
    models: list[type[Spec]] = [KitSpec, *specs.values()]
    references, found = models_json_schema(
        [(spec, "validation") for spec in models],
        ref_template="#/definitions/{model}",
        schema_generator=KitSchemaGenerator,
    )
    return found["$defs"], {name: references[spec, "validation"] for name, spec in specs.items()}


def make_schema() -> Schema:
    """Return the JSON Schema of a kit or of a part's file."""
    definitions, kinds = make_definitions()
    for name, reference in kinds.items():
        keys = definitions[get_definition_name(reference)]["properties"]
        keys["kind"] = {"description": keys["kind"]["description"], "const": name}
    kit = definitions.pop(KitSpec.__name__)
    kit["properties"]["parts"]["additionalProperties"] = {"if": {"type": "string"}, "then": _PART_FILE, "else": _PART}
    # pydantic also defines the types that a validator's own schema has replaced.
    used = _keep_reachable(definitions, [kit, kinds])
    return adapt_for_editors(_ROOT | {"definitions": {"kit": kit, "part": _make_part_schema(kinds), **used}})


def _keep_reachable(definitions: Schema, roots: object) -> Schema:
    """Return the definitions that `roots` refer to, directly or not."""
    kept: Schema = {}
    while True:
        text = json.dumps([roots, kept])
        found = {name: rules for name, rules in definitions.items() if f'"#/definitions/{name}"' in text}
        if len(found) == len(kept):
            return found
        kept = found


def format_schema() -> str:
    return json.dumps(make_schema(), indent=1) + "\n"


def _make_part_schema(kinds: dict[str, Schema]) -> Schema:
    """Return the schema of a part. It branches on `kind`, unlike anyOf, so that an editor reports the real mistake."""
    about = {"description": PartSpec.model_fields["kind"].description}
    return {
        "description": "One part of a kit. Its `kind` decides which other keys it has.",
        "type": "object",
        "properties": {"kind": about | {"enum": list(kinds)}},
        "if": MERGES,
        "else": {"required": ["kind"]},
        "allOf": [
            {"if": {"properties": {"kind": about | {"const": name}}, "required": ["kind"]}, "then": reference}
            for name, reference in kinds.items()
        ],
    }
