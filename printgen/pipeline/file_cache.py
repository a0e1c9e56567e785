"""Keeps a part's finished files between builds, so that the pages of an unchanged part are not encoded again."""

import json
from itertools import accumulate, pairwise

from printgen.cache import get_cache, make_key
from printgen.cache.folder import ENTRY_BYTES
from printgen.formats import EncodedFiles, EncodeJob, encode, list_chunks
from printgen.pipeline.part_cache import PartKey


def fetch_or_encode(format: str, job: EncodeJob, part: PartKey) -> EncodedFiles:
    """Yield the files of one part in one format, as `encode` does."""
    key = make_key("part files", part.digest, repr((format, job.name, job.title)).encode())
    # A part that was made is encoded too: it cannot be stored until its preview has been drawn.
    if part.was_cached and part.journal.is_complete and (entry := get_cache().get(key)):
        header = entry[: entry.index(b"\n") + 1]
        sizes = json.loads(header)
        for name, (start, end) in zip(sizes, pairwise(accumulate(sizes.values(), initial=len(header))), strict=True):
            yield name, entry[start:end]
        return
    sizes, chunks, total = {}, list[bytes](), 0
    for name, content in encode(format, job):
        sizes[name] = sum(map(len, list_chunks(content)))
        if (total := total + sizes[name]) < ENTRY_BYTES:
            chunks += list_chunks(content)
        yield name, content
    if total < ENTRY_BYTES and part.journal.is_complete:
        get_cache().put(key, b"".join([json.dumps(sizes).encode(), b"\n", *chunks]))
