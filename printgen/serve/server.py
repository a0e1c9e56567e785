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

from printgen.model.diagnostic import Problem
from printgen.pipeline.mishaps import mishap
from printgen.serve.answers import Answer, answer
from printgen.serve.watching import Watcher

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8210
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@contextmanager
def serving(watcher: Watcher, port: int | None) -> Iterator[str]:
    """Serve in a background thread until the block ends, and yield the page's URL."""
    with _listen(watcher, port) as server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_address[1]}/"
        finally:
            server.shutdown()
            # The rasteriser is closed as Python exits, and must not be in use then.
            watcher.drawing.acquire()


def _listen(watcher: Watcher, port: int | None) -> "_Server":
    """Return a server on `port`. With None, use the default port, or else any that is free."""
    if port is None:
        with suppress(OSError):
            return _Server(watcher, USUAL_PORT)
    try:
        return _Server(watcher, port or 0)
    except OSError as error:
        hint = "choose another with --port, or leave --port out"
        raise Problem("cannot-serve", f"port {port} cannot be used: {error.strerror}", hint=hint) from error


class _Server(ThreadingTCPServer):
    """A threaded server on the loopback address. Not an `HTTPServer`, which looks up its own name on the network."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows, this would let two programs share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, watcher: Watcher, port: int) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.watcher = watcher
        port = self.server_address[1]
        self.hosts = {name + end for name in (LOOPBACK, "localhost") for end in (f":{port}", "")[: 1 + (port == 80)]}

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser hangs up whenever it no longer wants a picture.
        if isinstance(error := sys.exception(), Exception) and not isinstance(error, ConnectionError):
            self.watcher.add(mishap(error))


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if not self._is_ours():
            self._send(HTTPStatus.FORBIDDEN, Answer(b"Open the address that printgen serve printed.", "text/plain"))
        elif found := answer(self.path, self.server.watcher):
            self._send(HTTPStatus.OK, found)
        else:
            self._send(HTTPStatus.NOT_FOUND, Answer(b"This is no part of the preview.", "text/plain"))

    def _is_ours(self) -> bool:
        """Return whether a request is from our own page, not from another site, directly or by DNS rebinding."""
        hosts = self.headers.get_all("Host", [])
        foreign = self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and self.path != "/"
        return len(hosts) == 1 and hosts[0].lower() in self.server.hosts and not foreign

    def _send(self, status: HTTPStatus, found: Answer) -> None:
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
