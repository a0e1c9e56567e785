"""Assembles a PDF file from reportlab's low-level objects.

reportlab's canvas is not used: it refers to an unembedded Helvetica, and loses opacity inside forms.
"""

from collections.abc import Callable, Hashable
from io import BytesIO
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase import pdfdoc
from zlib_ng import zlib_ng

from printgen import __version__
from printgen.cache import make_key
from printgen.formats.pdf.color_space import RGB, ColorSpace
from printgen.formats.pdf.fonts import EmbeddedFonts
from printgen.formats.pdf.objects import (
    PdfDictionary,
    PdfSource,
    PdfStream,
    copy_document,
    make_dictionary,
    write_chunks,
)
from printgen.formats.pdf.painter import ContentStream, PdfPainter
from printgen.model.drawing import ImageData
from printgen.model.geometry import PT, Box
from printgen.model.sheet import Page

if TYPE_CHECKING:
    import PIL.Image

_ANYWHERE = "[-16000 -16000 16000 16000]"


class PdfWriter:
    """Builds one PDF file, page by page.

    Values in `catalog`, `info` and a page's `extra` entries are PDF source, or objects.
    """

    def __init__(self, title: str, language: str, version: tuple[int, int] = (1, 7), inks: ColorSpace = RGB) -> None:
        self._file, self._version = pdfdoc.PDFDocument(invariant=1), version
        self._fonts = EmbeddedFonts()
        self._painter = PdfPainter(self._fonts, inks, self)
        self._objects: dict[Hashable, Any] = {}
        self._tree: dict[str, Any] = {"Type": "/Pages"}
        self._parent = self._file.Reference(PdfDictionary(self._tree))
        self._pages: list[dict[str, Any]] = []
        self.catalog: dict[str, Any] = {"Type": "/Catalog", "Pages": self._parent, "Lang": self.encode_string(language)}
        self.info: dict[str, Any] = {
            "Title": self.encode_string(title),
            "Creator": self.encode_string(f"printgen {__version__}"),
        }

    @staticmethod
    def encode_string(text: str) -> str:
        return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"

    def add_stream(self, data: bytes, **entries: Any) -> Any:
        """Store a stream and return its reference.

        It is compressed unless a `Filter` is given. An empty `Filter` leaves the data as it is.
        """
        self._file.updateSignature(zlib_ng.crc32(data).to_bytes(4))
        if "Filter" not in entries:
            data, entries["Filter"] = zlib_ng.compress(data, 2), "/FlateDecode"
        entries = {name: value for name, value in entries.items() if value != ""}
        return self._file.Reference(PdfStream(entries, data))

    @staticmethod
    def make_array(*values: Any) -> Any:
        return pdfdoc.PDFArray(values)

    def add_page(self, page: Page, **extra: Any) -> int:
        """Add a page, and return its index."""
        width, height = (length / PT for length in page.size)
        stream = self._painter.paint(page.drawing, f"{1 / PT:.8f} 0 0 {-1 / PT:.8f} 0 {height:.4f} cm")
        entries = {
            "Type": "/Page",
            "Parent": self._parent,
            "MediaBox": f"[0 0 {round(width, 4):.10g} {round(height, 4):.10g}]",
            "Resources": self._make_resources(stream),
            "Contents": self.add_stream(stream.data),
        }
        self._pages.append(entries | extra)
        return len(self._pages) - 1

    def repeat_page(self, index: int) -> None:
        """Add an earlier page again, sharing its content."""
        self._pages.append(self._pages[index])

    def compute_fingerprint(self) -> bytes:
        """Return a hash of the streams stored so far."""
        return bytes(self._file.signature.digest())

    def save(self) -> bytes:
        return b"".join(self.save_chunks())

    def save_chunks(self, first: int = 0) -> list[bytes]:
        """Return the file, which opens with the page of index `first`. More pages may be added, and it saved again."""
        unsaved, self._file = self._file, copy_document(self._file)
        kids = [self._file.Reference(PdfDictionary(entries)) for entries in self._pages[first:] + self._pages[:first]]
        self._tree.update(Kids=pdfdoc.PDFArray(kids), Count=len(kids))
        self._fonts.embed_subsets(self._file, self.add_stream)
        saved, self._file = self._file, unsaved
        return write_chunks(saved, self._version, self.catalog, self.info)

    def _make_resources(self, stream: ContentStream) -> Any:
        entries: dict[str, Any] = {}
        if stream.has_text:
            entries["Font"] = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
        for category, named in stream.resources.items():
            entries[category] = PdfDictionary({name: value for value, name in named.items()})
        return PdfDictionary(entries)

    def add_form(self, stream: ContentStream, box: Box | None = None, group: str = "") -> Any:
        """Store a form that stays within `box`. With `group`, its further entries, it is a transparency group.

        Equal forms share one object, whether or not they were painted from the same items.
        """
        data, named = stream.data, [(each, *names) for each, names in stream.resources.items()]
        key = "form", make_key("form", data), box, group, *named
        return self._store_once(key, lambda: self._add_new_form(data, stream, box, group))

    def _add_new_form(self, data: bytes, stream: ContentStream, box: Box | None, group: str) -> Any:
        return self.add_stream(
            data,
            Type="/XObject",
            Subtype="/Form",
            BBox=f"[{box.x:.3f} {box.y:.3f} {box.right:.3f} {box.bottom:.3f}]" if box else _ANYWHERE,
            Resources=self._make_resources(stream),
            Group=group and f"<< /S /Transparency {group} >>",
        )

    def add_mask(self, form: Any) -> Any:
        """Store the graphics state in which things show only where `form` is light."""
        state = make_dictionary(SMask=make_dictionary(S="/Luminosity", G=form))
        return self._store_once(("mask", form), lambda: self._file.Reference(state))

    def add_object(self, source: str) -> Any:
        """Store an object that is given as PDF source. Equal ones are stored once."""
        return self._store_once(source, lambda: self._file.Reference(PdfSource(source)))

    def add_image(self, picture: ImageData, inks: ColorSpace) -> Any:
        """Store an image and return its reference. Equal images share one object."""
        return self._store_once(("image", picture.digest, inks.space), lambda: self._encode_image(picture, inks))

    def _store_once(self, key: Hashable, store: Callable[[], Any]) -> Any:
        """Return the reference of the object known by `key`, calling `store` for it the first time."""
        if key not in self._objects:
            self._objects[key] = store()
        return self._objects[key]

    def _encode_image(self, picture: ImageData, inks: ColorSpace) -> Any:
        common = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
        common |= {"Width": picture.width, "Height": picture.height}
        if picture.format == "jpeg" and inks.space == "/DeviceRGB":
            return self.add_stream(picture.data, Filter="/DCTDecode", ColorSpace="/DeviceRGB", **common)
        import PIL.Image

        image = PIL.Image.open(BytesIO(picture.data))
        if picture.alpha:
            common["SMask"] = self._add_pixel_stream(
                image.convert("RGBA").getchannel("A"), ColorSpace="/DeviceGray", **common
            )
        return self._add_pixel_stream(inks.convert_image(image.convert("RGB")), ColorSpace=inks.space, **common)

    def _add_pixel_stream(self, image: "PIL.Image.Image", **entries: Any) -> Any:
        from printgen.formats.scanlines import apply_up_filter

        predictor = f"<< /Predictor 12 /Colors {len(image.getbands())} /Columns {image.width} >>"
        return self.add_stream(apply_up_filter(image), DecodeParms=predictor, **entries)
