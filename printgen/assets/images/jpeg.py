"""Takes the compressed pixels out of a JPEG file, so that they can be printed with no second encoding."""

_START_OF_SCAN, _COMMENT, _ADOBE = 0xDA, 0xFE, 0xEE
# Baseline, extended and progressive, with Huffman codes: those that every PDF viewer and browser reads.
_FRAMES = 0xC0, 0xC1, 0xC2
# Huffman tables, quantisation tables and the restart interval.
_TABLES = 0xC4, 0xDB, 0xDD
_JFIF_START = b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0"


def strip_jpeg(data: bytes) -> bytes | None:
    """Return an ordinary colour JPEG without its metadata, which may say where it was taken. None for any other."""
    kept, at = [_JFIF_START], 2
    while len(head := data[at : at + 4]) == 4 and head[0] == 0xFF:
        marker, end = head[1], at + 2 + int.from_bytes(head[2:])
        segment = data[at:end]
        if marker == _START_OF_SCAN:
            last = data.find(b"\xff\xd9", end)
            return b"".join([*kept, data[at : last + 2]]) if last > 0 else None
        # Three channels that are named R, G and B, or that Adobe's segment says are so, are not the usual YCbCr.
        if marker in _TABLES or (marker in _FRAMES and segment[9:10] == b"\3" and segment[10:11] != b"R"):
            kept.append(segment)
        elif not (0xE0 <= marker <= 0xEF or marker == _COMMENT) or (marker == _ADOBE and segment[15:16] != b"\1"):
            return None
        at = end
    return None
