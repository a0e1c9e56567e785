"""The preview's HTTP server, which only this computer can reach."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from printgen.model.diagnostic import KitError
from printgen.pipeline.internal_errors import describe_internal_error
from printgen.server.file_watcher import Watcher
from printgen.server.routes import Response, route_request

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8210
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@contextmanager
def run_server(watcher: Watcher, port: int | None) -> Iterator[str]:
    """Serve in a background thread until the block ends, and yield the page's URL."""
    with _bind_server(watcher, port) as server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_address[1]}/"
        finally:
            server.shutdown()
            # The rasteriser is closed as Python exits, and must not be in use then.
            watcher.drawing.acquire()


def _bind_server(watcher: Watcher, port: int | None) -> "_PreviewServer":
    """Return a server on `port`. With None, use the default port, or else any that is free."""
    if port is None:
        with suppress(OSError):
            return _PreviewServer(watcher, DEFAULT_PORT)
    try:
        return _PreviewServer(watcher, port or 0)
    except OSError as error:
        hint = "choose another with --port, or leave --port out"
        raise KitError("cannot-serve", f"port {port} cannot be used: {error.strerror}", hint=hint) from error


class _PreviewServer(ThreadingTCPServer):
    """A threaded server on the loopback address. Not an `HTTPServer`, which looks up its own name on the network."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows, this would let two programs share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, watcher: Watcher, port: int) -> None:
        super().__init__((LOOPBACK, port), _RequestHandler)
        self.watcher = watcher
        port = self.server_address[1]
        self.hosts = {name + end for name in (LOOPBACK, "localhost") for end in (f":{port}", "")[: 1 + (port == 80)]}

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser hangs up whenever it no longer wants a picture.
        if isinstance(error := sys.exception(), Exception) and not isinstance(error, ConnectionError):
            self.watcher.add_diagnostic(describe_internal_error(error))


class _RequestHandler(BaseHTTPRequestHandler):
    server: _PreviewServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if not self._is_trusted_request():
            self._send_reply(
                HTTPStatus.FORBIDDEN, Response(b"Open the address that printgen serve printed.", "text/plain")
            )
        elif found := route_request(self.path, self.server.watcher):
            self._send_reply(HTTPStatus.OK, found)
        else:
            self._send_reply(HTTPStatus.NOT_FOUND, Response(b"This is no part of the preview.", "text/plain"))

    def _is_trusted_request(self) -> bool:
        """Return whether a request is from our own page, not from another site, directly or by DNS rebinding."""
        hosts = self.headers.get_all("Host", [])
        foreign = self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and self.path != "/"
        return len(hosts) == 1 and hosts[0].lower() in self.server.hosts and not foreign

    def _send_reply(self, status: HTTPStatus, found: Response) -> None:
        self.send_response(status)
        self.send_header("Content-Type", found.type + "; charset=utf-8" * found.type.startswith("text/"))
        self.send_header("Content-Length", str(len(found.data)))
        self.send_header("Cache-Control", "private, max-age=3600" if found.lasting else "no-store")
        if found.disposition:
            self.send_header("Content-Disposition", found.disposition)
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(found.data)

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing: the terminal is for the kit's own messages."""
