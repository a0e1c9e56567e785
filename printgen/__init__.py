"""Printable board games from YAML. The names in `__all__` are the public interface; every module is private."""

from typing import TYPE_CHECKING

__version__ = "1.0.0"
__all__ = [
    "Diagnostic",
    "Kit",
    "KitResult",
    "Options",
    "PartResult",
    "ReprintResult",
    "build",
    "check",
    "export",
    "load",
    "record_printed",
]

if TYPE_CHECKING:
    from printgen.api import (
        Diagnostic,
        Kit,
        KitResult,
        Options,
        PartResult,
        ReprintResult,
        build,
        check,
        export,
        load,
        record_printed,
    )
else:

    def __getattr__(name: str) -> object:
        """On first use, so that `printgen --help` does not wait for the whole program."""
        if name not in __all__:
            raise AttributeError(f"module 'printgen' has no attribute {name!r}")
        from printgen import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
