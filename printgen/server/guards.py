"""Refuses every request that does not come from our own page, and sets the headers that keep that page to itself."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class RequestGuard:
    """Wraps an application. With a `secret`, every path must start with it."""

    def __init__(self, app: ASGIApp, port: int, secret: str) -> None:
        self._app, self._secret = app, secret
        # A browser leaves out port 80.
        endings = (":80", "") if port == 80 else (f":{port}",)
        self._hosts = {name + ending for name in (LOOPBACK, "localhost") for ending in endings}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = PlainTextResponse("Open the address that printgen printed in the terminal.", 403)
        await (self._app if self._is_trusted(scope) else refusal)(scope, receive, send_with_headers)

    def _is_trusted(self, scope: Scope) -> bool:
        """Return whether a request is from our own page, not from another site, directly or by DNS rebinding."""
        headers, path = Headers(scope=scope), scope["path"]
        if len(hosts := headers.getlist("Host")) != 1 or hosts[0].lower() not in self._hosts:
            return False
        if self._secret:
            given, _, rest = path.removeprefix("/").partition("/")
            if not secrets.compare_digest(given.encode(errors="replace"), self._secret.encode()):
                return False
            path = f"/{rest}"
        if any(origin.lower() != f"http://{hosts[0].lower()}" for origin in headers.getlist("Origin")):
            return False
        # A link on another site may open the page, but not reach anything behind it.
        return headers.get("Sec-Fetch-Site") not in ("cross-site", "same-site") or path == "/"
