"""Tells what kind of picture a file is from its first bytes, whatever it is called."""

from printgen.model.diagnostic import KitError, LocatedStr

RASTER_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
JPEG_FORMATS = ("JPEG", "MPO")
_RASTER_STARTS = b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"
_OTHER_STARTS = {
    b"8BPS": "a Photoshop file",
    b"gimp xcf": "a GIMP file",
    b"%!PS": "a PostScript file",
    b"\xc5\xd0\xd3\xc6": "a PostScript file",
    b"\xff\x0a": "a JPEG XL picture",
    b"\0\0\0\x0cJXL ": "a JPEG XL picture",
    b"\0\0\0\x0cjP  ": "a JPEG 2000 picture",
    b"\0\xffKA": "an Affinity file",
    b"PK\x03\x04": "a zip archive or a program's own document",
    b"version https://git-lfs": "a Git LFS pointer",
}


def _get_brands(data: bytes) -> bytes:
    """Return the formats that an AVIF, HEIC or video file claims."""
    return data[8 : min(int.from_bytes(data[:4]), 200)] if data[4:8] == b"ftyp" else b""


def is_raster(data: bytes) -> bool:
    # A text may start with BM too, but has no zero bytes where a bitmap gives the size of its header.
    is_bitmap = data.startswith(b"BM") and data[15:18] == bytes(3)
    return is_bitmap or data.startswith(_RASTER_STARTS) or data[8:12] == b"WEBP" or b"avi" in _get_brands(data)


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-")


def make_unknown_type_error(data: bytes, name: LocatedStr) -> KitError:
    """Return the error for a file that is in none of the formats that are read."""
    kind = next((kind for start, kind in _OTHER_STARTS.items() if data.startswith(start)), None)
    if brands := _get_brands(data):
        kind = "a HEIC photograph" if b"hei" in brands or b"mif1" in brands else "a video"
    elif data[:100].lstrip().lower().startswith((b"<!doctype html", b"<html")):
        kind = "a web page"
    if kind:
        return KitError("bad-image", f"{name} is {kind}, which printgen cannot draw", name.at, "save it as PNG or JPEG")
    if not data:
        return KitError("bad-image", f"{name} is empty", name.at, "save or download it again")
    message = f"{name} is not a PNG, JPEG, WebP, GIF, BMP, TIFF, AVIF, SVG or PDF picture"
    return KitError("bad-image", message, name.at, "save it as one of those")
