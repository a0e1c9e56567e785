"""Changes the user's own files in place: YAML, CSV and XLSX. Only the bytes that must change do."""

from printgen.model.diagnostic import KitError


def refuse_edit(message: str, hint: str = "") -> KitError:
    """Return the error for an edit that cannot be made. The file stays as it was."""
    return KitError("cannot-edit", message, None, hint)
