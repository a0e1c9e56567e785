"""A PDF file, assembled from reportlab's objects.

Its canvas is not used: that refers to an unembedded Helvetica, and loses opacity inside forms.
"""

import zlib
from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfdoc

from printgen import __version__
from printgen.formats.pdf.fonts import EmbeddedFonts
from printgen.formats.pdf.painter import Painter, Stream
from printgen.model.drawing import Picture
from printgen.model.geometry import PT
from printgen.model.sheet import Page

_ANYWHERE = "[-16000 -16000 16000 16000]"


class _Root(pdfdoc.PDFObject):  # type: ignore[misc]
    """A dictionary that stands where reportlab expects its catalog or its Info."""

    def __init__(self, entries: dict[str, Any]) -> None:
        self.entries = entries

    def format(self, document: Any) -> bytes:
        data: bytes = pdfdoc.PDFDictionary(self.entries).format(document)
        return data


class Document:
    """Values in `catalog`, `info` and a page's `extra` entries are PDF source, or objects from this class."""

    def __init__(self, title: str, language: str, version: tuple[int, int] = (1, 7)) -> None:
        self._file = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        self._fonts = EmbeddedFonts(self._file)
        self._painter = Painter(self._fonts, self._form, self._image)
        self._tree: dict[str, Any] = {"Type": "/Pages"}
        self._parent = self._file.Reference(_Root(self._tree))
        self._pages: list[Any] = []
        self.catalog: dict[str, Any] = {"Type": "/Catalog", "Pages": self._parent, "Lang": self.string(language)}
        self.info: dict[str, Any] = {"Title": self.string(title), "Creator": self.string(f"printgen {__version__}")}

    @staticmethod
    def string(text: str) -> str:
        return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"

    def stream(self, data: bytes, **entries: Any) -> Any:
        self._file.updateSignature(data[:4096])
        if "Filter" not in entries:
            data, entries["Filter"] = zlib.compress(data, 3), "/FlateDecode"
        return self._file.Reference(pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), data))

    def add_page(self, page: Page, **extra: Any) -> None:
        width, height = (length / PT for length in page.size)
        stream = self._painter.paint(page.drawing, f"{1 / PT:.8f} 0 0 {-1 / PT:.8f} 0 {height:.4f} cm")
        entries = {
            "Type": "/Page",
            "Parent": self._parent,
            "MediaBox": f"[0 0 {round(width, 4):.10g} {round(height, 4):.10g}]",
            "Resources": self._resources(stream),
            "Contents": self.stream(stream.data),
        }
        self._pages.append(self._file.Reference(_Root(entries | extra)))

    def save(self) -> bytes:
        self._tree.update(Kids=pdfdoc.PDFArray(self._pages), Count=len(self._pages))
        self._fonts.embed()
        self._file.Catalog, self._file.info = _Root(self.catalog), _Root(self.info)
        data: bytes = self._file.format()
        return data

    def _resources(self, stream: Stream) -> Any:
        entries: dict[str, Any] = {}
        if stream.has_text:
            entries["Font"] = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
        if stream.objects:
            entries["XObject"] = pdfdoc.PDFDictionary(stream.objects)
        if stream.opacities:
            states = {name: f"<< /ca {value:.2f} /CA {value:.2f} >>" for name, value in stream.opacities.items()}
            entries["ExtGState"] = pdfdoc.PDFDictionary(states)
        return pdfdoc.PDFDictionary(entries)

    def _form(self, stream: Stream) -> Any:
        resources = self._resources(stream)
        return self.stream(stream.data, Type="/XObject", Subtype="/Form", BBox=_ANYWHERE, Resources=resources)

    def _image(self, picture: Picture) -> Any:
        common = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
        common |= {"Width": picture.width, "Height": picture.height}
        if picture.format == "jpeg":
            return self.stream(picture.data, Filter="/DCTDecode", ColorSpace="/DeviceRGB", **common)
        import PIL.Image

        image = PIL.Image.open(BytesIO(picture.data))
        if picture.alpha:
            common["SMask"] = self.stream(image.getchannel("A").tobytes(), ColorSpace="/DeviceGray", **common)
        return self.stream(image.convert("RGB").tobytes(), ColorSpace="/DeviceRGB", **common)
