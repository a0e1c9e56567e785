"""Prepares pictures on every core while a kit is compiled, and keeps the results in the cache.

The workers are threads, which every system has: Pillow lets them run at once while it decodes and resamples.
"""

import json
import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from printgen.cache import Cache, get_cache, hash_file, make_key
from printgen.model.diagnostic import KitError
from printgen.model.drawing import ImageData
from printgen.model.records import record

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

T = TypeVar("T")
_MAX_THREADS = 16
# Larger pictures are prepared one at a time, so that many cores do not multiply their memory.
_MAX_THREADED_PIXELS = 9_000_000


class PictureFile(NamedTuple):
    """A file's content, known by its hash. The bytes are not kept: a deck may have hundreds of large photographs."""

    digest: bytes
    read: Callable[[], bytes]
    keeps_its_stamp: Callable[[], bool]

    def is_unchanged(self) -> bool:
        return self.keeps_its_stamp() or hash_file(self.read()) == self.digest


class PreparedPicture(NamedTuple):
    """A picture that is ready to be printed. With `is_altered`, the user must be told what was done to it."""

    picture: ImageData
    is_altered: bool


@lru_cache(maxsize=256)
def _encode_settings(settings: tuple[object, ...]) -> bytes:
    """Cached: most of a deck's pictures have the same settings."""
    return repr(settings).encode()


@record
class PictureJob:
    """The making of one picture from a file. Apart from the file, the result depends on `settings` alone.

    `pixels` is about how many are in memory meanwhile. `verify`, which is quicker than `make`, raises the same errors;
    a job has one only if it never alters the picture.
    """

    file: PictureFile
    settings: tuple[object, ...]
    pixels: float
    make: Callable[[], PreparedPicture]
    report_alteration: Callable[[], None]
    verify: Callable[[], None] | None = None

    @property
    def key(self) -> bytes:
        return make_key("picture", self.file.digest, _encode_settings(self.settings))

    def fetch(self, store: Cache) -> PreparedPicture | None:
        if (entry := store.get(self.key)) is None:
            return None
        header, _, data = entry.partition(b"\n")
        format, width, height, alpha, digest, is_altered = json.loads(header.decode())
        picture = ImageData(format, data, width, height, alpha)
        picture.set_digest(bytes.fromhex(digest))
        return PreparedPicture(picture, is_altered)

    def run(self, store: Cache) -> PreparedPicture:
        made, is_altered = prepared = self.make()
        # A file that was saved meanwhile must not be stored under the hash of what it held before.
        if self.file.is_unchanged():
            header = json.dumps([made.format, made.width, made.height, made.alpha, made.digest.hex(), is_altered])
            store.put(self.key, b"%b\n%b" % (header.encode(), made.data))
        return prepared


class _PendingImageData(ImageData):
    """A picture that is not made yet. Reading any of its fields waits for it."""

    __slots__ = ("_wait",)

    @classmethod
    def of(cls, wait: Callable[[], PreparedPicture]) -> ImageData:
        # Not a constructor, since dataclasses.replace calls that with the fields.
        pending = object.__new__(cls)
        object.__setattr__(pending, "_wait", wait)
        return pending

    def __getattr__(self, name: str) -> Any:
        made = self._wait().picture
        for field in fields(ImageData):
            object.__setattr__(self, field.name, getattr(made, field.name))
        return getattr(made, name)


class PictureQueue:
    """The pictures of one compilation. With `measure_only`, a picture is made only if something reads its pixels."""

    def __init__(self, measure_only: bool) -> None:
        self.has_failed = False
        self._measure_only, self._store = measure_only, get_cache()
        self._pool: ThreadPoolExecutor | None = None
        self._waiting: list[tuple[PictureJob, Callable[[], PreparedPicture | None]]] = []

    def add(self, job: PictureJob) -> ImageData:
        if found := job.fetch(self._store):
            self._waiting.append((job, lambda: found))
            return found.picture
        if self._measure_only and job.verify:
            self._waiting.append((job, self._start(job.verify, job.pixels)))
            return _PendingImageData.of(cache(partial(job.run, self._store)))
        self._waiting.append((job, wait := self._start(partial(job.run, self._store), job.pixels)))
        return _PendingImageData.of(wait)

    def _start(self, work: Callable[[], T], pixels: float) -> Callable[[], T]:
        """Start `work`, and return a function that waits for its result."""
        if pixels > _MAX_THREADED_PIXELS:
            result = work()
            return lambda: result
        if self._pool is None:
            from concurrent.futures import ThreadPoolExecutor

            import PIL.Image

            # The command line puts off loading Pillow, which the threads must not all do at once.
            PIL.Image.preinit()
            self._pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS))
        return self._pool.submit(work).result

    def finish(self, checkpoint: Callable[[], None]) -> None:
        """Wait for every picture. They are reported on in the order of their use, whichever were in the cache."""
        for job, wait in self._waiting:
            checkpoint()
            try:
                if (prepared := wait()) and prepared.is_altered:
                    job.report_alteration()
            except KitError:
                self.has_failed = True

    def close(self) -> None:
        """End the threads, beside which the process could not fork."""
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


_queue: ContextVar[PictureQueue | None] = ContextVar("picture_queue", default=None)


@contextmanager
def queue_pictures(measure_only: bool, checkpoint: Callable[[], None]) -> Iterator[PictureQueue]:
    """Prepare the block's pictures in the background. At its end, `checkpoint` is called before waiting for each.

    A picture that cannot be made only sets the queue's `has_failed`. Do the work again outside the block, and the
    error is raised where the picture is used.
    """
    token = _queue.set(queue := PictureQueue(measure_only))
    # Warning filters are shared by all threads, so the workers' own cannot be relied on.
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="PIL")
        try:
            yield queue
            queue.finish(checkpoint)
        finally:
            _queue.reset(token)
            queue.close()


def prepare_picture(job: PictureJob) -> ImageData:
    """Return a job's picture: from the cache, from the queue if one is open, or else made at once."""
    if queue := _queue.get():
        return queue.add(job)
    picture, is_altered = job.fetch(get_cache()) or job.run(get_cache())
    if is_altered:
        job.report_alteration()
    return picture
