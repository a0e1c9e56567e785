"""The scenery models in content/models, whose README explains their keys."""

from functools import cache
from typing import Any, NamedTuple

from printgen.source.bundled import CONTENT
from printgen.source.yaml.loader import read_bundled


class SceneryModel(NamedTuple):
    """A model's name in each language, a line about it, and the entry of each of its solids."""

    names: dict[str, str]
    about: str
    solids: list[dict[str, Any]]


@cache
def load_models() -> dict[str, SceneryModel]:
    files = (read_bundled(path) for path in sorted((CONTENT / "models").glob("*.yaml")))
    return {
        str(name): SceneryModel(entry["name"], str(entry["about"]), entry["solids"])
        for file in files
        for name, entry in file.items()
    }
