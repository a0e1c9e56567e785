"""The routes that show a kit. None writes, and no URL is ever used as a file name."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from printgen.assets.icons import ICON_BOX, draw_icon, list_icon_names
from printgen.formats.svg import encode_artwork
from printgen.model.color import INK
from printgen.server.file_watcher import Watcher, WatcherState
from printgen.server.messages import describe_diagnostics
from printgen.server.replies import LASTING, raise_first_error, reply_with_download, reply_with_picture
from printgen.server.snapshot import PreviewSnapshot
from printgen.source.bundled import CONTENT, FONTS
from printgen.source.yaml.loader import read_bundled

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_WAIT_SECONDS = 20
_PIXELS = range(16, 4097)


class PreviewRoutes:
    """Only the editor gives `find_snapshot`, which finds those of its own snapshots that the page may ask for."""

    def __init__(self, watcher: Watcher, find_snapshot: Callable[[str], PreviewSnapshot | None] | None = None) -> None:
        self._watcher, self._find_snapshot = watcher, find_snapshot

    def list_routes(self) -> list[Route]:
        return [
            Route("/", _get_page_file),
            Route("/page/{name}", _get_page_file),
            Route("/words/{name}", _get_words),
            Route("/icons", lambda request: JSONResponse(sorted(list_icon_names()))),
            Route("/icons/{name}", _get_icon),
            Route("/state", self._get_state),
            Route("/download", self._get_pdf),
            Route("/build/{id}/{index:int}-{pixels:int}.jpg", self._get_picture),
            Route("/build/{id}/{index:int}.json", self._get_model),
        ]

    def _get_state(self, request: Request) -> Response:
        """Return the state. With `after`, wait until it is no longer that version."""
        known = request.query_params.get("after")
        state = self._watcher.state if known is None else self._watcher.wait_for_change(known, _WAIT_SECONDS)
        return JSONResponse(self._describe_state(state))

    def _describe_state(self, state: WatcherState) -> dict[str, Any]:
        path = self._watcher.path
        brief = {
            "version": state.version,
            "busy": state.busy,
            "name": state.result.name,
            "editable": bool(self._find_snapshot),
        }
        if state.busy:
            return brief
        diagnostics = describe_diagnostics(state.result.diagnostics, path and path.parent)
        return brief | {"ok": state.result.ok, "diagnostics": diagnostics, "build": state.build and state.build.summary}

    def _get_pdf(self, request: Request) -> Response:
        """Return the PDF of the kit, or of one `part`, as its files are now."""
        state = self._watcher.wait_until_current()
        raise_first_error(state.result.diagnostics)
        if not state.build or (part := request.query_params.get("part")) not in state.build.pdfs:
            raise HTTPException(404)
        with self._watcher.drawing_lock.hold():
            return reply_with_download(*state.build.make_pdf(part), "application/pdf")

    def _get_picture(self, request: Request) -> Response:
        index, pixels = request.path_params["index"], request.path_params["pixels"]
        with self._watcher.drawing_lock.hold():
            # Looked up under the lock, so that nothing is drawn for a build that was replaced meanwhile.
            build = self._require_snapshot(request)
            if pixels not in _PIXELS or index >= len(build.figures):
                raise HTTPException(404)
            build.first_picture = build.first_picture or (index, pixels)
            return reply_with_picture(build.render_picture(index, pixels))

    def _get_model(self, request: Request) -> Response:
        models, index = self._require_snapshot(request).models, request.path_params["index"]
        if index >= len(models):
            raise HTTPException(404)
        with self._watcher.drawing_lock.hold():
            return JSONResponse(models[index](), headers=LASTING)

    def _require_snapshot(self, request: Request) -> PreviewSnapshot:
        wanted, build = request.path_params["id"], self._watcher.state.build
        if build and build.id == wanted:
            return build
        if self._find_snapshot and (found := self._find_snapshot(wanted)):
            return found
        raise HTTPException(404)


def _get_page_file(request: Request) -> Response:
    if (path := _list_page_files().get(request.path_params.get("name", "index.html"))) is None:
        raise HTTPException(404)
    return FileResponse(path, media_type=_TYPES.get(path.suffix, "font/ttf"))


@cache
def _list_page_files() -> dict[str, Path]:
    files = {path.name: path for path in Path(__file__).with_name("page").iterdir() if path.suffix in _TYPES}
    sans = read_bundled(FONTS / "families.yaml")["sans"]
    return files | {"text.ttf": FONTS / sans["regular"], "bold.ttf": FONTS / sans["bold"]}


def _get_words(request: Request) -> Response:
    """Return one of the page's files of words."""
    files = {path.stem: path for path in CONTENT.glob("page/*.yaml")}
    if (path := files.get(request.path_params["name"])) is None:
        raise HTTPException(404)
    return JSONResponse(read_bundled(path))


def _get_icon(request: Request) -> Response:
    if (name := request.path_params["name"]) not in list_icon_names():
        raise HTTPException(404)
    picture = encode_artwork((ICON_BOX.w, ICON_BOX.h), (draw_icon(name, ICON_BOX, INK),))
    return Response(picture, media_type=_TYPES[".svg"], headers=LASTING)
