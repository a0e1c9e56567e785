"""All the routes of the editor: the preview's, those for files and printing, and those for choosing things."""

import hashlib
import locale
import os
import threading
from dataclasses import dataclass
from typing import Any, Literal

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from printgen.art.scenery import get_scenery, list_scenery_names
from printgen.scaffold import find_templates
from printgen.schema.forms import describe_forms, expand_shorthand
from printgen.server.editor.file_routes import FileRoutes
from printgen.server.editor.focus import FocusCompiler, FocusRequest
from printgen.server.editor.print_routes import PrintRoutes
from printgen.server.editor.requests import make_json_route
from printgen.server.editor.samples import draw_sample, draw_starter, draw_template, list_starters
from printgen.server.editor.start import KitStarter
from printgen.server.file_watcher import Watcher
from printgen.server.preview_routes import PreviewRoutes
from printgen.server.replies import reply_with_picture
from printgen.source.bundled import FONTS, list_bundled_themes
from printgen.source.colors import NAMED
from printgen.source.yaml.loader import read_bundled

_TEMPLATE_PIXELS = 400
_SAMPLE_PIXELS = 320
_FIRST_PART_SECONDS = 10


@dataclass(frozen=True)
class StartRequest:
    title: str = ""
    language: Literal["en", "fr"] = "en"
    template: str | None = None
    existing: str | None = None


@dataclass(frozen=True)
class ShorthandRequest:
    group: str
    value: str | list[Any]


class EditorRoutes:
    def __init__(self, watcher: Watcher, starter: KitStarter) -> None:
        self._watcher, self._starter = watcher, starter
        self._focus = FocusCompiler(watcher)
        self._starting = threading.Lock()
        self.printing = PrintRoutes(watcher)

    def list_routes(self) -> list[Route]:
        return [
            *PreviewRoutes(self._watcher, self._focus.find_snapshot).list_routes(),
            *FileRoutes(self._watcher, self._note_save).list_routes(),
            *self.printing.list_routes(),
            Route("/session", self._get_session),
            make_json_route("/start", StartRequest, self._start_kit),
            make_json_route("/focus", FocusRequest, self._describe_focus),
            make_json_route("/expand", ShorthandRequest, lambda given: expand_shorthand(given.group, given.value)),
            Route("/forms", self._get_forms),
            Route("/templates/{language}/{name}.jpg", self._get_template_picture),
            Route("/starters/{language}/{name}.jpg", self._get_starter_picture),
            Route("/sample.jpg", self._get_sample_picture),
        ]

    def draw_starters_ahead(self) -> None:
        """Draw the start page's first pictures while the browser opens, in the language that it is likely to have."""
        language = "fr" if (locale.getlocale()[0] or "").lower().startswith("fr") else "en"
        for name in list_starters():
            with self._watcher.drawing_lock.hold():
                if self._watcher.path:
                    return
                draw_starter(name, language, _TEMPLATE_PIXELS)

    def _note_save(self) -> None:
        self._watcher.note_save()
        self._focus.note_save()

    def _get_session(self, request: Request) -> Response:
        """Return the kit that is open, or else what the start page offers. `id` is the same after a restart."""
        if (path := self._watcher.path) is None:
            return JSONResponse({"start": self._starter.describe()})
        id = hashlib.sha256(os.fsencode(path)).hexdigest()[:16]
        return JSONResponse({"kit": {"id": id, "file": path.name, "folder": str(path.parent)}})

    def _start_kit(self, request: StartRequest) -> dict[str, Any]:
        with self._starting:
            self._watcher.open_kit(
                self._starter.start(request.title, request.language, request.template, request.existing)
            )
            if request.template is None and request.existing is None:
                # Its first part is on its way, so there is nothing to compile yet.
                self._watcher.note_save(_FIRST_PART_SECONDS)
        return {}

    def _describe_focus(self, request: FocusRequest) -> dict[str, Any]:
        if self._watcher.path is None:
            raise HTTPException(404)
        return self._focus.describe(request)

    def _get_forms(self, request: Request) -> Response:
        """Return the forms, and the names that their pickers offer."""
        names = {
            "colors": {name: color.hex for name, color in NAMED.items()},
            "fonts": list(read_bundled(FONTS / "families.yaml")),
            "wallScenery": [name for name in list_scenery_names() if get_scenery(name).home != "floor"],
            "themes": list(list_bundled_themes()),
        }
        # Making the forms imports every kind, which a compile in another thread may be doing too.
        with self._watcher.drawing_lock.hold():
            return JSONResponse(describe_forms() | names)

    def _get_template_picture(self, request: Request) -> Response:
        folder, language = find_templates().get(request.path_params["name"]), request.path_params["language"]
        with self._watcher.drawing_lock.hold():
            picture = draw_template(folder, language, _TEMPLATE_PIXELS) if folder and language in ("en", "fr") else None
        return reply_with_picture(picture)

    def _get_starter_picture(self, request: Request) -> Response:
        name, language = request.path_params["name"], request.path_params["language"]
        with self._watcher.drawing_lock.hold():
            return reply_with_picture(draw_starter(name, language, _TEMPLATE_PIXELS))

    def _get_sample_picture(self, request: Request) -> Response:
        path, sample = self._watcher.path, request.query_params.get("kit", "")
        with self._watcher.drawing_lock.hold():
            return reply_with_picture(
                draw_sample(path, sample, self._watcher.options, _SAMPLE_PIXELS) if path else None
            )
