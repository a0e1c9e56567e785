"""Runs the page's application on uvicorn, where only this computer can reach it."""

import socket
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount

from printgen.model.diagnostic import KitError
from printgen.pipeline.internal_errors import describe_internal_error
from printgen.server.file_watcher import Watcher
from printgen.server.guards import LOOPBACK, RequestGuard
from printgen.server.replies import reply_with_fault

DEFAULT_PORT = 8210


@contextmanager
def run_server(watcher: Watcher, routes: Sequence[BaseRoute], port: int | None, secret: str = "") -> Iterator[str]:
    """Serve in a background thread until the block ends, and yield the page's URL. A `secret` starts every path."""

    def report_fault(request: Request, error: Exception) -> Response:
        if isinstance(error, KitError):
            return reply_with_fault(error.diagnostic)
        watcher.add_diagnostic(fault := describe_internal_error(error))
        return reply_with_fault(fault)

    # A compile runs in another thread, and would otherwise hold up each step of a request by 5 ms.
    sys.setswitchinterval(0.0005)
    with _bind_socket(port) as listener:
        port, prefix = listener.getsockname()[1], f"/{secret}" if secret else ""
        handlers = dict.fromkeys((KitError, Exception), report_fault)
        app = RequestGuard(Starlette(routes=[Mount(prefix, routes=routes)], exception_handlers=handlers), port, secret)
        # The terminal is for the kit's own messages, so the server logs nothing.
        config = uvicorn.Config(
            app, log_config=None, log_level="critical", lifespan="off", ws="none", proxy_headers=False
        )
        # A request fails if its connection is closed as it leaves, so the browser is left to close them.
        config.timeout_keep_alive = 3600
        threading.Thread(target=uvicorn.Server(config).run, args=([listener],), daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{port}{prefix}/"
        finally:
            # The rasteriser is closed as Python exits, and must not be in use then.
            watcher.drawing_lock.acquire()


def _bind_socket(port: int | None) -> socket.socket:
    """Return a socket that listens on `port`. With None, use the default port, or else any that is free."""
    if port is None:
        with suppress(KitError):
            return _bind_socket(DEFAULT_PORT)
    try:
        listener = socket.create_server((LOOPBACK, port or 0))
    except OSError as error:
        hint = "choose another with --port, or leave --port out"
        raise KitError("cannot-serve", f"port {port} cannot be used: {error.strerror}", hint=hint) from error
    # Otherwise a reply's body waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
