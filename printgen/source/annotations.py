"""Tells pydantic how to read a field, in ways that spare it building schemas: that is slow, and done on every run."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, TypeAdapter, ValidationInfo
from pydantic_core import CoreSchema, core_schema


class ReadWith:
    """Annotates a field that one function reads, and gives the field's JSON Schema.

    With `with_info`, the function also takes pydantic's `ValidationInfo`.
    """

    def __init__(self, read: Callable[..., Any], json_schema: dict[str, Any], with_info: bool = False) -> None:
        self._read, self._json_schema, self._with_info = read, json_schema, with_info

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        if self._with_info:
            return core_schema.with_info_plain_validator_function(self._read)
        return core_schema.no_info_plain_validator_function(self._read)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return dict(self._json_schema)


class ReadLater:
    """Annotates a spec or a union whose schema is built only if a kit uses it, and then once for all fields.

    Write `Annotated[Layout, ReadLater(lambda: Layout)]`. The function may also import or assemble the type.
    """

    def __init__(self, get_type: Callable[[], Any]) -> None:
        self._get_type = cache(get_type)
        self._is_describing = False

    @property
    def _is_spec(self) -> bool:
        return isinstance(self._get_type(), type)

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        if not self._is_spec:
            return TypeAdapter(self._get_type(), config={"arbitrary_types_allowed": True})
        self._get_type().model_rebuild()
        return TypeAdapter(self._get_type())

    def _read(self, node: Any, info: ValidationInfo) -> Any:
        return self._adapter.validate_python(node, context=info.context)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(self._read)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        whole: Any = self._adapter.core_schema
        if not self._is_spec:
            return handler(whole)
        own, others = (whole["schema"], whole["definitions"]) if whole["type"] == "definitions" else (whole, [])
        reference = core_schema.definition_reference_schema(own["ref"])
        if self._is_describing:
            # The spec holds itself, as a group holds groups.
            return handler(reference)
        self._is_describing = True
        try:
            return handler(core_schema.definitions_schema(reference, [*others, own]))
        finally:
            self._is_describing = False
