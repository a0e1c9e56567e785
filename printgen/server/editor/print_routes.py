"""The routes of the editor's Print area."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from printgen.api import record_printed
from printgen.formats.png import rasterise_page
from printgen.model.diagnostic import KitError
from printgen.model.sheet import Sides
from printgen.pipeline.options import Options
from printgen.server.editor.print_jobs import JobOutcome, PrintJob
from printgen.server.editor.requests import make_json_route
from printgen.server.file_watcher import Watcher
from printgen.server.pictures import encode_picture
from printgen.server.replies import raise_first_error, reply_with_download, reply_with_picture
from printgen.shops import find_bundled_shops
from printgen.source.languages import parse_tag
from printgen.source.yaml.loader import read_bundled

_PAGE_PIXELS = 420
_POLL_SECONDS = 0.25


@dataclass(frozen=True)
class PrintChoices:
    """The options that the page may choose. What is None stays as the command gave it."""

    sides: Sides | None = None
    ink_saver: bool | None = None
    lang: str | None = None
    changed: bool = False
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class JobRequest:
    options: PrintChoices
    shop: str | None = None


class PrintRoutes:
    """Runs at most one PDF job and one shop's job at a time."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        # The latest job of each sort: "pdf" and "shop".
        self._jobs: dict[str, PrintJob] = {}

    def list_routes(self) -> list[Route]:
        return [
            Route("/shops", _describe_shops),
            make_json_route("/printed", JobRequest, self._record_printed),
            make_json_route("/jobs", JobRequest, self._start_job),
            Route("/jobs/{id}", self._get_progress),
            Route("/jobs/{id}/download", self._get_file),
            Route("/jobs/{id}/{page:int}.jpg", self._get_page),
        ]

    def cancel_jobs(self) -> None:
        for job in self._jobs.values():
            job.cancel()

    def _read_request(self, request: JobRequest) -> tuple[Path, Options]:
        """Return the kit, and the command's options with the page's choices in their place."""
        if not (kit := self._watcher.path) or (request.shop and request.shop not in find_bundled_shops()):
            raise HTTPException(404)
        if request.options.lang and not parse_tag(request.options.lang):
            raise HTTPException(404)
        chosen = {name: value for name, value in asdict(request.options).items() if value is not None}
        return kit, replace(self._watcher.options, **chosen, formats=("pdf",), output=kit.parent / "output")

    def _record_printed(self, request: JobRequest) -> dict[str, str]:
        with self._watcher.drawing_lock.hold():
            result = record_printed(*self._read_request(request))
        raise_first_error(result.diagnostics)
        return {}

    def _start_job(self, request: JobRequest) -> dict[str, str]:
        kit, options = self._read_request(request)
        if request.shop and not options.output.resolve().is_relative_to(kit.parent.resolve()):
            raise KitError("outside-kit", "the output folder is a link that leads out of the kit's folder")
        sort = "shop" if request.shop else "pdf"
        if earlier := self._jobs.get(sort):
            earlier.cancel()
        job = self._jobs[sort] = PrintJob(kit, options, request.shop)
        return {"id": job.id}

    def _get_progress(self, request: Request) -> Response:
        job = self._require_job(request)
        done, outcome = job.done.wait(_POLL_SECONDS), job.outcome or JobOutcome([])
        made = {
            "name": outcome.name,
            "sheets": outcome.sheets,
            "pages": outcome.pages,
            "notes": outcome.notes,
            "diagnostics": outcome.diagnostics,
        }
        return JSONResponse({"done": done, "progress": job.progress, **made})

    def _get_file(self, request: Request) -> Response:
        job = self._require_job(request)
        if not job.outcome or not job.outcome.name:
            raise HTTPException(404)
        if job.is_stale:
            raise KitError("changed-on-disk", "the kit has changed since this was made")
        return reply_with_download(job.outcome.name, job.outcome.data, "application/octet-stream")

    def _get_page(self, request: Request) -> Response:
        outcome, page = self._require_job(request).outcome, request.path_params["page"]
        if not outcome or page >= outcome.pages:
            raise HTTPException(404)
        with self._watcher.drawing_lock.hold():
            return reply_with_picture(encode_picture(rasterise_page(outcome.data, page, _PAGE_PIXELS)))

    def _require_job(self, request: Request) -> PrintJob:
        if job := next((each for each in self._jobs.values() if each.id == request.path_params["id"]), None):
            return job
        raise HTTPException(404)


def _describe_shops(request: Request) -> Response:
    profiles = {name: read_bundled(path) for name, path in find_bundled_shops().items()}
    return JSONResponse({name: {key: each[key] for key in ("title", "description")} for name, each in profiles.items()})
