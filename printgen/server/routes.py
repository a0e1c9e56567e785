"""The preview server's routes. A URL is never used as a file name."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from printgen.assets.icons import ICON_BOX, draw_icon, list_icon_names
from printgen.formats.svg import encode_artwork
from printgen.model.color import INK
from printgen.model.diagnostic import Diagnostic
from printgen.server.file_watcher import Watcher, WatcherState
from printgen.server.snapshot import PreviewSnapshot
from printgen.source.bundled import CONTENT, FONTS
from printgen.source.yaml_loader import read_bundled

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_WAIT_SECONDS = 20
_PIXELS = range(16, 4097)
_SNAPSHOT_ROUTE = re.compile(r"/build/(\w+)/(\d{1,7})(?:-(\d{1,4})\.png|\.(json|pdf))", re.ASCII)


class Response(NamedTuple):
    """The body and headers of a reply. A `lasting` one never changes at its URL, so the browser may cache it."""

    data: bytes
    type: str
    lasting: bool = False
    disposition: str = ""


def route_request(path: str, watcher: Watcher) -> Response | None:
    """Return the response for a path, or None if there is no such route."""
    if file := _list_static_files().get(path):
        return Response(file.read_bytes(), _TYPES[file.suffix])
    if path == "/state" or path.startswith("/state?after="):
        _, waits, version = path.partition("?after=")
        return _make_json_response(
            _state_to_json(watcher.wait_for_change(version, _WAIT_SECONDS) if waits else watcher.state)
        )
    if path == "/labels":
        return _make_json_response(read_bundled(CONTENT / "labels" / "preview.yaml"))
    if path == "/icons":
        return _make_json_response(sorted(list_icon_names()))
    if path.startswith("/icons/") and (name := path.removeprefix("/icons/")) in list_icon_names():
        return Response(
            encode_artwork((ICON_BOX.w, ICON_BOX.h), (draw_icon(name, ICON_BOX, INK),)), _TYPES[".svg"], True
        )
    if found := _SNAPSHOT_ROUTE.fullmatch(path):
        with watcher.drawing:
            # Looked up under the lock, so that nothing is drawn for a build that was replaced meanwhile.
            if (build := watcher.state.build) and build.id == found[1]:
                return _serve_from_snapshot(build, int(found[2]), found[3] or found[4])
    return None


def _serve_from_snapshot(build: PreviewSnapshot, index: int, what: str) -> Response | None:
    """Return a snapshot's net, PDF or picture. `what` is `json`, `pdf` or a size in pixels."""
    if what == "json" and index < len(build.folded):
        return _make_json_response(build.describe_net(index))
    if what == "pdf" and index < len(build.jobs):
        name, data = build.make_pdf(index)
        return Response(
            data, "application/pdf", disposition=f"attachment; filename*=UTF-8''{quote(name, '', errors='replace')}"
        )
    if what.isdigit() and int(what) in _PIXELS and index < len(build.figures):
        return Response(build.picture(index, int(what)), "image/png", True)
    return None


@cache
def _list_static_files() -> dict[str, Path]:
    files = {f"/{path.name}": path for path in Path(__file__).with_name("page").iterdir() if path.suffix in _TYPES}
    sans = read_bundled(FONTS / "families.yaml")["sans"]
    return files | {"/": files["/index.html"], "/text.ttf": FONTS / sans["regular"], "/bold.ttf": FONTS / sans["bold"]}


def _make_json_response(value: object) -> Response:
    return Response(json.dumps(value, separators=(",", ":")).encode(), "application/json")


def _state_to_json(state: WatcherState) -> dict[str, Any]:
    if state.busy:
        return {"version": state.version, "busy": True, "name": state.result.name}
    return {
        "version": state.version,
        "busy": False,
        "name": state.result.name,
        "ok": state.result.ok,
        "diagnostics": list(map(_diagnostic_to_json, state.result.diagnostics)),
        "build": state.build and state.build.summary,
    }


def _diagnostic_to_json(diagnostic: Diagnostic) -> dict[str, Any]:
    at = diagnostic.at
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": diagnostic.message,
        "hint": diagnostic.hint,
        "place": at and str(at),
        "source": at and at.text[max(0, at.column - 60) :][:200].strip(),
    }
