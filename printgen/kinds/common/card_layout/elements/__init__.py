"""The registry of a layout's elements. Each module has their keys, their painters, and both in `ELEMENTS`."""

from importlib import import_module
from typing import Any

# The module of each type of element, by the key that names the type.
ELEMENT_TYPES = {
    "rect": "shapes",
    "ellipse": "shapes",
    "polygon": "shapes",
    "path": "shapes",
    "text": "text",
    "table": "tables",
    "icon": "pictures",
    "image": "pictures",
    "group": "groups",
    "first_fit": "groups",
    "row": "stacks",
    "column": "stacks",
}


def load_element(name: str) -> tuple[Any, Any]:
    """Return the spec and the painter of a type of element. They are imported on demand, since specs load slowly."""
    spec, painter = import_module(f"{__name__}.{ELEMENT_TYPES[name]}").ELEMENTS[name]
    return spec, painter
