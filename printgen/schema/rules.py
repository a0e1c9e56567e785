"""Small pieces of JSON Schema."""

from typing import Any

Schema = dict[str, Any]
EMPTY = {"type": "null"}
# Some editors leave a merge key as it is, and so cannot tell which keys it brings.
MERGES = {"required": ["<<"]}
_ANNOTATIONS = ("description", "default")


def any_of(*choices: Schema) -> Schema:
    """Return a schema that accepts any of the choices, flattened and without duplicates."""
    flat = [each for choice in choices for each in (choice["anyOf"] if list(choice) == ["anyOf"] else [choice])]
    distinct = [choice for index, choice in enumerate(flat) if choice not in flat[:index]]
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


def get_definition_name(reference: Schema) -> str:
    """Return the name of the definition that a $ref points to."""
    return str(reference["$ref"].rpartition("/")[2])


def get_annotations(rules: Schema) -> Schema:
    """Return a schema's description and default."""
    return {rule: rules[rule] for rule in _ANNOTATIONS if rule in rules}


def strip_annotations(rules: Schema) -> Schema:
    """Return a schema without its description and default."""
    return {rule: value for rule, value in rules.items() if rule not in _ANNOTATIONS}
