"""Which encoding a text list is in."""

import codecs
import re
from pathlib import Path

from printgen.model.diagnostic import Position, Problem, Report, Source
from printgen.source.byte_order import marked_encoding
from printgen.source.files import as_source
from printgen.source.tables.spec import ListSpec

# What else spreadsheets save, and the letters that are common in the languages that use each.
_WESTERN = "àâäçèéêëîïôöùûüœáíóúñãõßåøæ"
_LEGACY = {
    "cp1252": _WESTERN,
    "cp850": _WESTERN,
    "mac-roman": _WESTERN,
    "cp1250": "ąćęłńóśźżáčďéěíňřšťúůýžőű",
}
_CYRILLIC = re.compile(rb"[\xe0-\xff]{4}")
_ACCENTED = re.compile(rb"(?<=[a-z])[\x80-\xff]|[\x80-\xff](?=[a-z])")
_UTF8_LETTER = re.compile(rb"[\xc3\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_SAMPLE = 200_000


def decoded(data: bytes, path: Path, spec: ListSpec, report: Report) -> Source:
    known = marked_encoding(data, spec.encoding)
    try:
        text = data.decode(known or "utf-8")
    except UnicodeError as error:
        head = data[:_SAMPLE]
        if known or len(_UTF8_LETTER.findall(head)) > head.decode("utf-8", "replace").count("\ufffd"):
            raise _undecodable(data, path, known or "utf-8", error, spec) from error
        return _guessed(data, path, spec, report)
    if "\0" in text.rstrip("\0"):
        raise _not_text(spec)
    # Files that were joined keep their marks, and DOS ends a file with a sign of its own.
    return as_source(path, text.replace("\ufeff", "").rstrip("\x1a\0"))


def _not_text(spec: ListSpec) -> Problem:
    return Problem("bad-table", f"{spec.file} is not a text file", spec.file.at, "save the list as XLSX, ODS or CSV")


def _undecodable(data: bytes, path: Path, encoding: str, error: UnicodeError, spec: ListSpec) -> Problem:
    line = len(as_source(path, data[: getattr(error, "start", 0)].decode(encoding, "replace")).lines)
    at = Position(as_source(path, data.decode(encoding, "replace")), line)
    hint = f"correct encoding ({spec.at('encoding')}), or leave it out" if spec.encoding else "type its accents again"
    return Problem("encoding", f"this line is not {codecs.lookup(encoding).name.removesuffix('-sig')} text", at, hint)


def _guessed(data: bytes, path: Path, spec: ListSpec, report: Report) -> Source:
    head = data[:_SAMPLE]
    if b"\0" in head:
        raise _not_text(spec)
    accents = b"".join(_ACCENTED.findall(head))

    def likelihood(encoding: str) -> float:
        letters = accents.decode(encoding, "replace")
        usual = sum(letter in _LEGACY[encoding] for letter in letters)
        return (
            usual if encoding != "cp1252" else 1.1 * (usual + sum(letter in "’…«»“”–—\xa0°€ÉÀÇŒ" for letter in letters))
        )

    encoding = "cp1251" if len(_CYRILLIC.findall(head)) > len(accents) else max(_LEGACY, key=likelihood)
    source = as_source(path, data.decode(encoding, "replace").rstrip("\x1a"))
    at = Position(source, next((n for n, line in enumerate(source.lines, 1) if not line.isascii()), 1))
    hint = f"if the accents are right, say so with cards: {{file: {spec.file}, encoding: {encoding}}}"
    hint += "; if not, save it as CSV UTF-8"
    if encoding == "cp1252":
        report.note("guessed-encoding", f"{spec.file} is not UTF-8, so it was read as Windows-1252 (cp1252)", at, hint)
    else:
        report.warning(
            "guessed-encoding", f"{spec.file} is neither UTF-8 nor cp1252; it was read as {encoding}", at, hint
        )
    return source
