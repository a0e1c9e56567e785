"""Reads the bodies of the editor's requests, up to their limits."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from printgen.source import limits

T = TypeVar("T")


async def read_body(request: Request, limit: int) -> bytes:
    """Return a request's body. One that is, or says that it is, over the limit is refused without being read."""
    stated, body = request.headers.get("Content-Length", ""), bytearray()
    limits.enforce(int(stated) if stated.isdecimal() else 0, limit, "this file", "bytes", None)
    async for chunk in request.stream():
        body += chunk
        limits.enforce(len(body), limit, "this file", "bytes", None)
    return bytes(body)


def make_json_route(path: str, shape: type[T], answer: Callable[[T], Any]) -> Route:
    """Return a POST route that reads JSON of this shape, and replies with what `answer` returns in a thread."""
    adapter = TypeAdapter(shape)

    async def handle(request: Request) -> Response:
        try:
            # Undoing an upload sends the file's bytes in base 64.
            given = adapter.validate_json(await read_body(request, 2 * limits.UPLOAD_BYTES))
        except ValidationError as error:
            raise HTTPException(400) from error
        return JSONResponse(await run_in_threadpool(answer, given))

    return Route(path, handle, methods=["POST"])
