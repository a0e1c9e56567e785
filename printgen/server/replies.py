"""Makes the replies that several routes give."""

from collections.abc import Iterable
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from printgen.model.diagnostic import Diagnostic, KitError
from printgen.server.messages import describe_diagnostics

# For a reply that never changes at its URL.
LASTING = {"Cache-Control": "private, max-age=3600"}
_STATUS = {"changed-on-disk": 409, "outside-kit": 403, "limit": 413, "cannot-write": 507, "internal": 500}


def raise_first_error(diagnostics: Iterable[Diagnostic]) -> None:
    """Refuse the request with the first error among the diagnostics, if there is one."""
    if fault := next((each for each in diagnostics if each.severity == "error"), None):
        raise KitError(fault.code, fault.message, fault.at, fault.hint) from None


def reply_with_fault(fault: Diagnostic) -> Response:
    """Return the reply to a request that was refused or failed."""
    return JSONResponse({"fault": describe_diagnostics([fault], None)[0]}, _STATUS.get(fault.code, 422))


def reply_with_picture(jpeg: bytes | None) -> Response:
    if jpeg is None:
        raise HTTPException(404)
    return Response(jpeg, media_type="image/jpeg", headers=LASTING)


def reply_with_download(name: str, data: bytes, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, '', errors='replace')}"
    return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})
