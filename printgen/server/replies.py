"""Makes the replies that several routes give."""

from urllib.parse import quote

from starlette.responses import JSONResponse, Response

from printgen.model.diagnostic import Diagnostic
from printgen.server.messages import describe_diagnostics

# For a reply that never changes at its URL.
LASTING = {"Cache-Control": "private, max-age=3600"}
_STATUS = {"changed-on-disk": 409, "outside-kit": 403, "limit": 413, "cannot-write": 507, "internal": 500}


def reply_with_fault(fault: Diagnostic) -> Response:
    """Return the reply to a request that was refused or failed."""
    return JSONResponse({"fault": describe_diagnostics([fault], None)[0]}, _STATUS.get(fault.code, 422))


def reply_with_download(name: str, data: bytes, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, '', errors='replace')}"
    return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})
