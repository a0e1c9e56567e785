"""Extends pydantic's JSON Schema generator with shorthands, empty values and merge keys."""

from collections.abc import Iterator
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from printgen.model.color import Color
from printgen.model.diagnostic import Position, Source
from printgen.schema.rules import EMPTY, MERGES, Schema, any_of, get_annotations, strip_annotations
from printgen.source.bundled import CONTENT
from printgen.source.field_types import SCALAR_SCHEMA
from printgen.source.validation import InvalidValue, Spec
from printgen.source.yaml.nodes import Scalar, SequenceNode

# A text with a {field} in it, which some specs take in place of any value.
_SLOT = {"type": "string", "pattern": r"\{"}
# One of each sort of bare value that a shorthand may tell apart.
_SAMPLES = ("word", "file.png", "1")


class KitSchemaGenerator(GenerateJsonSchema):
    def sort(self, value: Schema, parent_key: str | None = None) -> Schema:
        """Keep keys in the order of their declaration, which is the order in which to learn them."""
        return value

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Schema:
        """State a default only if it could be typed in a kit."""
        inner, default = self.generate_inner(schema["schema"]), schema.get("default")
        default = default.hex if isinstance(default, Color) else default
        if type(default) is tuple and default and all(isinstance(each, int | float) for each in default):
            return inner | {"default": list(default)}
        return inner | {"default": default} if isinstance(default, str | int | float) else inner

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> Schema:
        return any_of(*map(self.generate_inner, schema["choices"].values()))

    def dict_schema(self, schema: core_schema.DictSchema) -> Schema:
        # Keys are always text to an editor, so only a choice of keys is worth stating.
        found = super().dict_schema(schema)
        if "enum" not in found.get("propertyNames", {}):
            found.pop("propertyNames", None)
        return found

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        found, spec = super().model_schema(schema), schema["cls"]
        assert issubclass(spec, Spec)
        about = {"description": " ".join(found.pop("description").split())} if "description" in found else {}
        found.pop("title", None)
        required = found.pop("required", [])
        values = {name: strip_annotations(rules) for name, rules in found["properties"].items()}
        if getattr(spec, "TAKES_SLOTS", False):
            values = {name: any_of(rules, _SLOT) for name, rules in values.items()}
        found["properties"] = {
            name: get_annotations(rules)
            | (_wrap_ref(values[name]) if name in required else any_of(values[name], EMPTY))
            for name, rules in found["properties"].items()
        }
        if required:
            found |= {"if": MERGES, "else": {"required": required}}
        return about | any_of(found, *_infer_shorthands(spec, values))


def _wrap_ref(value: Schema) -> Schema:
    """Wrap a $ref so that it can have a description: draft 7 ignores whatever stands beside one."""
    return {"anyOf": [value]} if "$ref" in value else value


def _infer_shorthands(spec: type[Spec], values: dict[str, Schema]) -> Iterator[Schema]:
    """Yield the schema of each short form of a spec, found by trying `Spec.shorthand` on sample values."""
    at = Position(Source("", CONTENT))
    listed = SequenceNode([Scalar.of("1", at)])
    listed.at = at
    samples: list[Scalar | SequenceNode] = [*(Scalar.of(sample, at) for sample in _SAMPLES), listed]
    for node in samples:
        loose: Schema = {"type": "array"} if node is listed else SCALAR_SCHEMA
        try:
            meant = spec.shorthand(node)
        except InvalidValue:
            # The shorthand takes values of this type, though not this sample.
            meant = {}
        if meant is not None:
            value = next((values[name] for name, given in meant.items() if given is node), loose)
            choices = value.get("anyOf", [value])
            fitting = [each for each in choices if each != EMPTY and (each.get("type") == "array") == (node is listed)]
            yield from (loose if "$ref" in each else each for each in fitting)
    try:
        if spec.shorthand(Scalar.of("", at)) == {}:
            yield EMPTY
    except InvalidValue:
        return
