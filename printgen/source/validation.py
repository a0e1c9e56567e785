"""Validates a YAML tree into a `Spec`, and reports each fault at its line."""

from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, ValidationError, ValidationInfo, model_validator
from pydantic_core import ErrorDetails

from printgen.model.diagnostic import AlreadyReported, Position, quote_text
from printgen.model.records import record
from printgen.source.file_access import Files
from printgen.source.synonyms import guess_word, suggest_word
from printgen.source.yaml.key_paths import remove_paths, resolve_key_path
from printgen.source.yaml.nodes import MappingNode, Node, Scalar, SequenceNode, is_null

REQUIRED: Any = ...
# A mapping with this many keys is not a spec at all, and a spelling hint for each would be slow.
_MAX_KEYS_WITH_HINTS = 100


@record
class ValidationContext:
    """The files and language that validators may use. It is pydantic's `info.context`."""

    files: Files
    language: str = "en"


class InvalidValue(ValueError):
    """A value that a validator refuses. The message completes a sentence that starts with the key's name."""

    def __init__(self, message: str, hint: str = "", code: str = "bad-value", at: Position | None = None) -> None:
        super().__init__(message)
        self.hint, self.code, self.at = hint, code, at


def key(default: Any, description: str, **rules: Any) -> Any:
    """Declare a key of a kit, with its description for the schema and the manual."""
    return Field(default, description=description, **rules)


class Spec(BaseModel):
    """A mapping in a kit. Unknown keys are errors, and an empty value stands for the default."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, arbitrary_types_allowed=True)
    _node: MappingNode | None = PrivateAttr(None)

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        """Return the keys that a bare value or list stands for, or None if this spec has no short form."""
        return None

    def at(self, name: str | None = None) -> Position | None:
        """Return where a key's value was typed, or else where this mapping starts."""
        if self._node is None:
            return None
        return self._node.get(Scalar(name or ""), self._node).at

    def is_given(self, name: str) -> bool:
        """Return whether the kit sets this key."""
        return name in self.model_fields_set

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, node: Any, handler: Any, info: ValidationInfo) -> Self:
        if isinstance(node, Scalar | SequenceNode) and (values := cls.shorthand(node)) is not None:
            node = make_mapping(values, node.at)
        if isinstance(node, MappingNode):
            assert isinstance(info.context, ValidationContext)
            node = cls._filter_known_keys(node, info.context)
        spec: Self = handler(node)
        if isinstance(node, MappingNode):
            spec._node = node
        return spec

    @classmethod
    def _filter_known_keys(cls, node: MappingNode, validation: ValidationContext) -> MappingNode:
        """Return `node` with lower-case keys and no empty values. Report unknown and repeated keys."""
        names = [field.alias or name for name, field in cls.model_fields.items()]
        values: dict[str, Any] = {}
        for typed, value in node.items():
            name = typed.strip().lower()
            if name not in names:
                hint = suggest_word(name, names) if len(node) < _MAX_KEYS_WITH_HINTS else ""
                validation.files.report.error("unknown-key", f"unknown key {quote_text(typed)}", typed.at, hint)
                # Reading it as the key that was meant avoids a second message about the same slip.
                meant = guess_word(name, names) if hint else None
                if meant is None or Scalar(meant) in node:
                    continue
                name = meant
            elif name in values:
                validation.files.report.error("duplicate-key", f"{name} is given twice", typed.at, "remove one of them")
            if not is_null(value):
                values[name] = value
        return make_mapping(values, node.at)


S = TypeVar("S", bound=Spec)


def validate(model: type[S], node: Node, validation: ValidationContext, name: str = "this") -> S:
    """Validate `node`, which messages call `name`. Report every fault, and raise `SpecRejected` if it is unusable."""
    try:
        return model.model_validate(node, context=validation)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
        for error in errors:
            fault = _explain_error(error)
            key_name, at = _locate_error(error, node, name)
            validation.files.report.error(fault.code, f"{key_name} {fault}", fault.at or at, fault.hint)
        raise SpecRejected(errors) from failure


class SpecRejected(AlreadyReported):
    """Raised by `validate` once it has reported why a node cannot be used."""

    def __init__(self, errors: list[ErrorDetails]) -> None:
        self.errors = errors

    def remove_faults(self, node: Node) -> tuple[Node, set[str]] | None:
        """Return `node` without its faulty values, and their keys. None if nothing is left, or it is over a limit."""
        paths = [resolve_key_path(error["loc"], node) for error in self.errors]
        if not all(paths) or any(_explain_error(error).code == "limit" for error in self.errors):
            return None
        return remove_paths(node, paths), {str(path[-1]) for path in paths}


def make_mapping(values: dict[str, Any], at: Position) -> MappingNode:
    """Return these values as a node, as if they had all been typed at `at`."""
    return MappingNode.of({Scalar.of(name, at): value for name, value in values.items()}, at)


def _locate_error(error: ErrorDetails, node: Any, name: str) -> tuple[str, Position]:
    """Return the name and position of the key that a pydantic error is about."""
    for step in resolve_key_path(error["loc"], node):
        name, node = step if isinstance(step, str) else name, node[step]
    # A key that is missing, or misspelt, is not on the path.
    if isinstance(node, MappingNode) and error["loc"] and str(last := error["loc"][-1]).isidentifier():
        name = str(last)
    return name, getattr(error["input"], "at", node.at)


def _explain_error(error: ErrorDetails) -> InvalidValue:
    """Reword a pydantic error for the kit's author."""
    kind, facts, value = error["type"], error.get("ctx", {}), error["input"]
    if isinstance(fault := facts.get("error"), InvalidValue):
        return fault
    if kind == "missing":
        return InvalidValue("is missing", f"add {error['loc'][-1]}: to the keys that start here", "missing-key")
    if kind == "needs_key":
        return InvalidValue("has an entry that does not say what it is", f"give it one of these keys: {error['msg']}")
    if kind == "literal_error":
        choices = facts["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        typed = value if isinstance(value, str) else ""
        return InvalidValue(f"cannot be {quote_text(typed) if typed else 'this'}", suggest_word(typed, choices))
    for rule, words in (("gt", "more than"), ("ge", "at least"), ("lt", "less than"), ("le", "at most")):
        if rule in facts:
            return InvalidValue(f"must be {words} {facts[rule]:g}")
    for rule, words in (("min_length", "at least"), ("max_length", "at most")):
        if rule in facts:
            return InvalidValue(f"needs {words} {facts[rule]} {'entry' if facts[rule] == 1 else 'entries'}")
    if kind in ("list_type", "tuple_type"):
        return InvalidValue("must be a list", "write [a, b], or one entry a line after a dash")
    if kind in ("dict_type", "model_type"):
        return InvalidValue("must be a group of keys", "write {key: value}, or indent key: value lines below it")
    return InvalidValue("has a value that cannot be used here", error["msg"])
