"""The routes that read and save a kit's files."""

import itertools
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import PurePosixPath

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from printgen.server.editor.card_lists import CardListFile, ListAddress
from printgen.server.editor.documents import describe_document, edit_document, read_document
from printgen.server.editor.file_store import FileStore, Patch, hash_version, require_version
from printgen.server.editor.requests import make_json_route, read_body
from printgen.server.file_watcher import Watcher
from printgen.server.snapshot import JsonObject
from printgen.source import limits
from printgen.source.editing.delimited_edits import ListEdit
from printgen.source.editing.yaml_edits import Scope, YamlEdit


@dataclass(frozen=True)
class DocumentRequest:
    """Changes to a text file, which must still be at the version `base`. That is empty for a new file."""

    file: str
    base: str
    text: str | None = None
    edits: list[YamlEdit] = field(default_factory=list)
    scope: Scope = None
    as_unicode: bool = False


@dataclass(frozen=True)
class ListRequest:
    """Changes to a card list, which must still be at the version `base`."""

    address: ListAddress
    base: str
    edit: ListEdit
    as_unicode: bool = False


class FileRoutes:
    """`on_save` is called after each change. Each reply to a change has its `patches`, by which it can be undone."""

    def __init__(self, watcher: Watcher, on_save: Callable[[], None]) -> None:
        self._watcher, self._on_save = watcher, on_save
        self._opened: FileStore | None = None

    def list_routes(self) -> list[Route]:
        return [
            Route("/files", lambda request: JSONResponse(self._store.list_names())),
            Route("/document", self._get_document),
            make_json_route("/document", DocumentRequest, self._edit_document),
            make_json_route("/list/read", ListAddress, self._read_list),
            make_json_route("/list", ListRequest, self._edit_list),
            make_json_route("/patches", list[Patch], self._apply_patches),
            Route("/upload", self._receive_upload, methods=["POST"]),
        ]

    @property
    def _store(self) -> FileStore:
        if self._watcher.path is None:
            raise HTTPException(404)
        self._opened = self._opened or FileStore(self._watcher.path.parent)
        return self._opened

    def _get_document(self, request: Request) -> Response:
        """Return a text file, or nothing if it is still at the `known` version."""
        data = read_document(self._store, name := request.query_params.get("file", ""))
        is_known = request.query_params.get("known") == hash_version(data)
        return JSONResponse(None if is_known else describe_document(name, data))

    def _edit_document(self, request: DocumentRequest) -> JsonObject:
        self._watcher.expect_save()
        with self._store.lock:
            require_version(request.file, old := self._store.read(request.file), request.base)
            new = edit_document(old, request.text, request.edits, request.scope, request.as_unicode)
            return self._save({request.file: (old, new)}) | {"document": describe_document(request.file, new)}

    def _read_list(self, address: ListAddress) -> JsonObject:
        return CardListFile(self._store, address, self._watcher.options).describe()

    def _edit_list(self, request: ListRequest) -> JsonObject:
        self._watcher.expect_save()
        with self._store.lock:
            found = CardListFile(self._store, request.address, self._watcher.options)
            require_version(found.name, found.data, request.base)
            new, dependents = found.edit(request.edit, request.as_unicode)
            saved = self._save({found.name: (found.data, new)})
            return saved | {"list": self._read_list(request.address), "dependents": dependents}

    def _apply_patches(self, patches: list[Patch]) -> JsonObject:
        """Make all the patches in order, or none. This is how the page undoes and redoes."""
        self._watcher.expect_save()
        with self._store.lock:
            old = {patch.file: self._store.read(patch.file) for patch in patches}
            new = dict(old)
            for patch in patches:
                new[patch.file] = patch.apply(new[patch.file])
            self._save({name: (old[name], new[name]) for name in old})
            return {}

    async def _receive_upload(self, request: Request) -> Response:
        self._store.locate(name := request.query_params.get("file", ""))
        return JSONResponse(
            await run_in_threadpool(self._add_file, name, await read_body(request, limits.UPLOAD_BYTES))
        )

    def _add_file(self, wanted: str, data: bytes) -> JsonObject:
        """Save a new file, and return its name. If another file has the name that was wanted, it takes a number."""
        path = PurePosixPath(wanted)
        numbered = (str(path.with_stem(f"{path.stem}-{number}")) for number in itertools.count(2))
        with self._store.lock:
            name = next(each for each in itertools.chain([wanted], numbered) if self._store.read(each) in (None, data))
            return self._save({name: (self._store.read(name), data)}) | {"file": name}

    def _save(self, changes: dict[str, tuple[bytes | None, bytes | None]]) -> JsonObject:
        if patches := self._store.save(changes):
            self._on_save()
        return {"patches": list(map(asdict, patches))}
