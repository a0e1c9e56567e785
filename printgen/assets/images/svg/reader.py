"""Reads an SVG file into a tree that refers to nothing outside itself, and whose size is known."""

import base64
import binascii
import re
import zlib
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from printgen.assets.images.decoding import (
    Bitmap,
    decode_upright,
    open_raster,
    read_orientation,
)
from printgen.assets.images.encoding import (
    encode_image,
)
from printgen.assets.images.svg.sheet import LABEL
from printgen.model.diagnostic import KitError, LocatedStr, Position, Source
from printgen.source import limits
from printgen.source.file_access import Files
from printgen.source.picture_types import JPEG_FORMATS, is_raster, make_unknown_type_error

_SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_KEPT_ATTRIBUTES = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
    "http://www.inkscape.org/namespaces/inkscape label": LABEL,
}
_DROPPED_TAGS = ("metadata", "title", "desc", "script")
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^)'"\s]+)""")
_MAX_NESTING = 4


class SvgReader:
    """Reads one picture and those inside it, which share its limits. `name` is the picture's, for messages."""

    def __init__(self, name: LocatedStr, files: Files) -> None:
        self._name, self._files = name, files
        self._bytes = self._pixels = self._elements = 0

    def read(self, data: bytes, path: Path, nesting: int = 1) -> Element:
        """Parse an SVG or SVGZ file, check its limits, and embed the pictures that it links to."""
        self._enforce_limit(nesting, _MAX_NESTING, "pictures inside one another")
        if data.startswith(b"\x1f\x8b"):
            data = self._decompress(data)
        self._count_bytes(len(data))
        root = self._parse(data)
        ids = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
        self._elements += self._count_shapes(root, ids, {}, 1)
        self._enforce_limit(self._elements, limits.SVG_ELEMENTS, "shapes")
        for element in root.iter():
            target = element.attrib.pop("href", "").strip()
            if element.tag != "image" and target.startswith("#"):
                if target[1:] in ids:
                    element.set("href", target)
            elif target and element.tag in ("image", "feImage"):
                element.set("href", self._embed_image(target, path, nesting))
            elif target and element.tag == "use":
                self._find_linked_file(target.partition("#")[0], path)
                raise self._make_error("takes a shape from another file", "copy that shape into it, or save it as PNG")
        root.set("xmlns", _SVG_NAMESPACE)
        return root

    def _make_error(self, fault: str, hint: str) -> KitError:
        return KitError("bad-image", f"{self._name} {fault}", self._name.at, hint)

    def _enforce_limit(self, amount: int, limit: int, unit: str) -> None:
        limits.enforce(amount, limit, f"the picture {self._name}", unit, self._name.at, "save it as PNG")

    def _count_bytes(self, size: int) -> None:
        self._bytes += size
        self._enforce_limit(self._bytes, limits.SVG_BYTES, "bytes")

    def _decompress(self, data: bytes) -> bytes:
        try:
            return zlib.decompressobj(31).decompress(data, limits.SVG_BYTES + 1)
        except zlib.error as error:
            raise self._make_error("is damaged or incomplete", "save it again as plain SVG") from error

    def _parse(self, data: bytes) -> Element:
        """Parse the XML, stripping namespaces from tags and dropping foreign or invisible elements."""
        builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator=" ")
        open_tags: list[str | None] = []
        seen = 0

        def start(name: str, attributes: dict[str, str]) -> None:
            nonlocal seen
            seen += 1
            self._enforce_limit(seen, limits.SVG_ELEMENTS, "shapes")
            self._enforce_limit(len(open_tags), limits.SVG_DEPTH, "levels")
            space, _, tag = name.rpartition(" ")
            if not open_tags and (tag != "svg" or space not in ("", _SVG_NAMESPACE)):
                raise expat.ExpatError
            kept = space in ("", _SVG_NAMESPACE) and tag not in _DROPPED_TAGS and None not in open_tags[-1:]
            open_tags.append(tag if kept else None)
            if kept:
                builder.start(
                    tag,
                    {
                        _KEPT_ATTRIBUTES.get(k, k): v
                        for k, v in attributes.items()
                        if k in _KEPT_ATTRIBUTES or " " not in k
                    },
                )

        def end(name: str) -> None:
            if tag := open_tags.pop():
                builder.end(tag)

        def entity(name: str, parameter: bool, value: str | None, *source: str | None) -> None:
            # Illustrator abbreviates with entities. Only those that hold plain text are harmless.
            if value is None or parameter or "&" in value or "<" in value:
                raise self._make_error("has an XML entity that stands for a file or for others", "save it as plain SVG")
            self._enforce_limit(len(value) * ampersands, limits.SVG_BYTES, "bytes")

        ampersands = data.count(b"&")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler, parser.EntityDeclHandler = start, end, entity
        # The words of a foreignObject are kept, to say that they are not drawn.
        parser.CharacterDataHandler = lambda text: (
            builder.data(text) if open_tags[-1] or "foreignObject" in open_tags else None
        )
        try:
            parser.Parse(data.lstrip(), True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            if open_tags:
                raise self._make_error(f"is damaged at its line {parser.ErrorLineNumber}", "save it again") from error
            raise make_unknown_type_error(data, self._name) from error
        return builder.close()

    def _count_shapes(self, element: Element, ids: dict[str, Element], known: dict[Element, int], depth: int) -> int:
        """Count the shapes drawn once every reference is followed. A circular reference hits the depth limit."""
        if element not in known:
            self._enforce_limit(depth, limits.SVG_DEPTH, "levels")
            names = _REFERENCE.findall(" ".join(value for key, value in element.items() if key not in ("d", "href")))
            names.append(element.get("href", "").strip().removeprefix("#"))
            inner = (*element, *(ids[name] for name in names if name in ids))
            known[element] = 1 + sum([self._count_shapes(each, ids, known, depth + 1) for each in inner])
        return known[element]

    def _find_linked_file(self, target: str, beside: Path) -> Path:
        try:
            return self._files.find(LocatedStr.of(unquote(target), Position(Source(str(self._name), beside))))
        except KitError as problem:
            fault = problem.diagnostic
            raise KitError(fault.code, f"in {self._name}, {fault.message}", self._name.at, fault.hint) from problem

    def _embed_image(self, target: str, path: Path, nesting: int) -> str:
        if target[:5].lower() == "data:":
            form, _, payload = target.partition(",")
            data = unquote_to_bytes(payload)
            try:
                data = base64.b64decode(data + b"==") if form.lower().endswith("base64") else data
            except binascii.Error as error:
                raise self._make_error("holds a picture that is damaged", "save it again") from error
        else:
            path = self._find_linked_file(target, path)
            data = self._files.read(path, self._name.at, limits.SVG_BYTES)
            self._count_bytes(len(data))
        if is_raster(data):
            with open_raster(data, self._name) as image:
                self._pixels += image.width * image.height
                self._enforce_limit(self._pixels, limits.IMAGE_PIXELS, "pixels")
                form, data = _convert_for_rasteriser(image, data)
        else:
            data, form = tostring(self.read(data, path, nesting + 1)), "svg+xml"
        return f"data:image/{form};base64,{base64.b64encode(data).decode()}"


def _convert_for_rasteriser(image: Bitmap, data: bytes) -> tuple[str, bytes]:
    """Return the type and the bytes of an opened file, in a form that the SVG rasteriser draws as a viewer would."""
    plain = read_orientation(image) == 1 and not image.info.get("icc_profile") and image.mode != "CMYK"
    if plain and image.format in ("PNG", "JPEG"):
        image.load()
        return image.format.lower(), data
    picture = encode_image(decode_upright(image), image.format in JPEG_FORMATS)
    return picture.format, picture.data
