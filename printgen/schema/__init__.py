"""The kit format as JSON Schema, made from the specs that read it. Draft 7, which every editor knows."""

import json

from pydantic.json_schema import models_json_schema

from printgen.kinds import KINDS, load_kind
from printgen.schema.generator import MERGES, Generator, Schema, as_read
from printgen.source.kit import KitSpec, PartSpec
from printgen.source.values import TEXT_SCHEMA

# Where a file that holds one part finds its schema.
PART = "#/definitions/part"


def schema() -> Schema:
    specs = {name: load_kind(name).SPEC for name in KINDS}
    references, found = models_json_schema(
        [(spec, "validation") for spec in (KitSpec, *specs.values())],
        ref_template="#/definitions/{model}",
        schema_generator=Generator,
    )
    definitions = found["$defs"]
    kinds = {name: references[spec, "validation"] for name, spec in specs.items()}
    kit = definitions.pop(KitSpec.__name__)
    in_a_file = {"type": "string", "pattern": r"\.[Yy][Aa]?[Mm][Ll]$", "description": "The file that holds this part."}
    kit["properties"]["parts"]["additionalProperties"] = {
        "if": {"type": "string"},
        "then": in_a_file,
        "else": {"$ref": PART},
    }
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "printgen kit"}
    # pydantic also defines the types that a validator's own schema has replaced.
    text = json.dumps([kit, kinds, definitions])
    definitions = {name: rules for name, rules in definitions.items() if f'"#/definitions/{name}"' in text}
    finished: Schema = as_read(head | kit | {"definitions": {"part": _part(kinds), **definitions}})
    finished["definitions"]["text"] = {"description": "Text, or {fr: ..., en: ...}.", **TEXT_SCHEMA}
    return finished


def schema_text() -> str:
    return json.dumps(schema(), indent=1) + "\n"


def _part(kinds: dict[str, Schema]) -> Schema:
    """Chosen by `kind`, rather than tried in turn, so that an editor reports the real mistake."""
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
