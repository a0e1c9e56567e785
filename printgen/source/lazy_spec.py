"""Lets a spec hold another whose schema is built only when a kit uses it. Building one takes milliseconds."""

from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
from pydantic_core import CoreSchema, core_schema

from printgen.source.validation import Spec


class ReadLater:
    """Annotates a spec that is held by another: `Annotated[Layout, ReadLater(Layout)]`."""

    def __init__(self, spec: type[Spec]) -> None:
        self._spec = spec
        self._is_describing = False

    def _read(self, node: Any, info: ValidationInfo) -> Spec:
        return self._spec.model_validate(node, context=info.context)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(self._read)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        self._spec.model_rebuild()
        whole: Any = self._spec.__pydantic_core_schema__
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
