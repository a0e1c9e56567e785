"""Reads an SVG file into a tree that refers to nothing outside itself, and whose size is known."""

import base64
import binascii
import re
import zlib
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from printgen.draw.images.pixels import is_pixels, opened
from printgen.model.diagnostic import Located, Position, Problem, Source
from printgen.source import limits
from printgen.source.files import Files

_SVG = "http://www.w3.org/2000/svg"
_KEPT = {"http://www.w3.org/1999/xlink href": "href", "http://www.w3.org/XML/1998/namespace space": "xml:space"}
_UNSEEN = ("metadata", "title", "desc", "script", "foreignObject")
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^)'"\s]+)""")
_NESTING = 4


class SvgReader:
    """Reads one picture and those inside it, which share its limits. `name` is the picture's, for messages."""

    def __init__(self, name: Located, files: Files) -> None:
        self._name, self._files = name, files
        self._bytes = self._pixels = self._elements = 0

    def read(self, data: bytes, path: Path, nesting: int = 1) -> Element:
        """Parse an SVG or SVGZ file, check its limits, and embed the pictures that it links to."""
        self._enforce(nesting, _NESTING, "pictures inside one another")
        if data.startswith(b"\x1f\x8b"):
            data = self._unpacked(data)
        self._spend(len(data))
        root = self._parse(data)
        ids = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
        self._elements += self._expanded(root, ids, {}, 1)
        self._enforce(self._elements, limits.SVG_ELEMENTS, "shapes")
        for element in root.iter():
            target = element.attrib.pop("href", "").strip()
            if element.tag != "image" and target.startswith("#"):
                if target[1:] in ids:
                    element.set("href", target)
            elif target and element.tag in ("image", "feImage"):
                element.set("href", self._embedded(target, path, nesting))
            elif target and element.tag == "use":
                self._find(target.partition("#")[0], path)
                raise self._bad("takes a shape from another file", "copy that shape into it, or save it as PNG")
        root.set("xmlns", _SVG)
        return root

    def _bad(self, fault: str, hint: str) -> Problem:
        return Problem("bad-image", f"{self._name} {fault}", self._name.at, hint)

    def _enforce(self, amount: int, limit: int, unit: str) -> None:
        limits.enforce(amount, limit, f"the picture {self._name}", unit, self._name.at, "save it as PNG")

    def _spend(self, size: int) -> None:
        self._bytes += size
        self._enforce(self._bytes, limits.SVG_BYTES, "bytes")

    def _unpacked(self, data: bytes) -> bytes:
        try:
            return zlib.decompressobj(31).decompress(data, limits.SVG_BYTES + 1)
        except zlib.error as error:
            raise self._bad("is damaged or incomplete", "save it again as plain SVG") from error

    def _parse(self, data: bytes) -> Element:
        """Parse the XML, stripping namespaces from tags and dropping foreign or invisible elements."""
        builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator=" ")
        open_tags: list[str | None] = []
        seen = 0

        def start(name: str, attributes: dict[str, str]) -> None:
            nonlocal seen
            seen += 1
            self._enforce(seen, limits.SVG_ELEMENTS, "shapes")
            self._enforce(len(open_tags), limits.SVG_DEPTH, "levels")
            space, _, tag = name.rpartition(" ")
            if not open_tags and (tag != "svg" or space not in ("", _SVG)):
                raise expat.ExpatError
            kept = space in ("", _SVG) and tag not in _UNSEEN and None not in open_tags[-1:]
            open_tags.append(tag if kept else None)
            if kept:
                builder.start(tag, {_KEPT.get(k, k): v for k, v in attributes.items() if k in _KEPT or " " not in k})

        def end(name: str) -> None:
            if tag := open_tags.pop():
                builder.end(tag)

        def entity(name: str, parameter: bool, value: str | None, *source: str | None) -> None:
            # Illustrator abbreviates with entities. Only those that hold plain text are harmless.
            if value is None or parameter or "&" in value or "<" in value:
                raise self._bad("has an XML entity that stands for a file or for others", "save it as plain SVG")
            self._enforce(len(value) * ampersands, limits.SVG_BYTES, "bytes")

        ampersands = data.count(b"&")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler, parser.EntityDeclHandler = start, end, entity
        parser.CharacterDataHandler = lambda text: builder.data(text) if open_tags[-1] else None
        try:
            parser.Parse(data.lstrip(), True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            if open_tags:
                raise self._bad(f"is damaged at its line {parser.ErrorLineNumber}", "save it again") from error
            raise self._bad("is not a PNG, JPEG, WebP or SVG picture", "save it as one of those") from error
        return builder.close()

    def _expanded(self, element: Element, ids: dict[str, Element], known: dict[Element, int], depth: int) -> int:
        """Count the shapes drawn once every reference is followed. A circular reference hits the depth limit."""
        if element not in known:
            self._enforce(depth, limits.SVG_DEPTH, "levels")
            names = _REFERENCE.findall(" ".join(value for key, value in element.items() if key not in ("d", "href")))
            names.append(element.get("href", "").strip().removeprefix("#"))
            inner = (*element, *(ids[name] for name in names if name in ids))
            known[element] = 1 + sum([self._expanded(each, ids, known, depth + 1) for each in inner])
        return known[element]

    def _find(self, target: str, beside: Path) -> Path:
        try:
            return self._files.find(Located.of(unquote(target), Position(Source(str(self._name), beside))))
        except Problem as problem:
            fault = problem.diagnostic
            raise Problem(fault.code, f"in {self._name}, {fault.message}", self._name.at, fault.hint) from problem

    def _embedded(self, target: str, path: Path, nesting: int) -> str:
        if target[:5].lower() == "data:":
            form, _, payload = target.partition(",")
            data = unquote_to_bytes(payload)
            try:
                data = base64.b64decode(data + b"==") if form.lower().endswith("base64") else data
            except binascii.Error as error:
                raise self._bad("holds a picture that is damaged", "save it again") from error
        else:
            path = self._find(target, path)
            data = self._files.read(path, self._name.at, limits.SVG_BYTES)
            self._spend(len(data))
        if is_pixels(data):
            with opened(data, self._name) as image:
                self._pixels += image.width * image.height
                self._enforce(self._pixels, limits.IMAGE_PIXELS, "pixels")
                image.load()
                form = "jpeg" if image.format == "MPO" else str(image.format).lower()
        else:
            data, form = tostring(self.read(data, path, nesting + 1)), "svg+xml"
        return f"data:image/{form};base64,{base64.b64encode(data).decode()}"
