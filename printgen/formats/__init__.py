"""Encodes sheets as files. A format is a module whose `encode(job)` yields file names and contents."""

from collections.abc import Callable, Iterator
from importlib import import_module

from printgen.model.drawing import Figure
from printgen.model.records import record
from printgen.model.sheet import PrintSettings, Sheet

FORMATS = {
    "pdf": "printgen.formats.pdf",
    "svg": "printgen.formats.svg",
    "png": "printgen.formats.png",
    "dxf": "printgen.formats.dxf",
    "cricut": "printgen.formats.cricut",
}
# The formats that write something for a sheet that parts share.
CUTTER_FORMATS = ("svg", "dxf", "cricut")

# A large file comes as a list of chunks: joining them would copy every picture in it.
FileContent = bytes | list[bytes]
EncodedFiles = Iterator[tuple[str, FileContent]]


@record
class EncodeJob:
    """One part's sheets, ready to be encoded. `name` is safe in a file name."""

    name: str
    title: str
    language: str
    settings: PrintSettings
    sheets: tuple[Sheet, ...]
    preview: Callable[[], Figure]

    def number_sheets(self) -> Iterator[tuple[str, Sheet]]:
        """Yield each sheet with the stem of its file name, such as `cards-01`."""
        return ((f"{self.name}-{number:02}", sheet) for number, sheet in enumerate(self.sheets, 1))


def list_chunks(content: FileContent) -> list[bytes]:
    return [content] if isinstance(content, bytes) else content


def encode(format: str, job: EncodeJob) -> EncodedFiles:
    """Yield the name and the content of each of a job's files in one format."""
    output: EncodedFiles = import_module(FORMATS[format]).encode(job)
    return output
