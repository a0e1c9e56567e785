"""Reports a bug in printgen as a diagnostic rather than a traceback."""

import os

from printgen import __version__
from printgen.model.diagnostic import Diagnostic


def describe_internal_error(error: Exception) -> Diagnostic:
    """Return the diagnostic for an unexpected exception. With PRINTGEN_DEBUG set, raise it again instead."""
    if os.environ.get("PRINTGEN_DEBUG"):
        raise error
    message = f"printgen {__version__} failed, through no fault of yours: {type(error).__name__}: {str(error)[:200]}"
    hint = "please report it, with your kit and what the same command prints when PRINTGEN_DEBUG=1 is set"
    return Diagnostic("error", "internal", message, hint=hint)
