"""Loads a shop's profile, and combines it with the command line's options."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from printgen.model.diagnostic import Position, Problem, Report, Source, suggest
from printgen.model.file_names import safe_names
from printgen.shops import bundled_shops
from printgen.shops.spec import ShopSpec
from printgen.source.bundled import CONTENT
from printgen.source.files import Files, shown
from printgen.source.spec import Reading, validate
from printgen.source.tree import read_bundled, read_yaml

if TYPE_CHECKING:
    from printgen.formats.pdf.exchange import Intent

# Codes for a fault in the command rather than in a file.
USAGE_CODES = ("unknown-shop", "bad-option")
_PROFILES = CONTENT / "profiles"
_BUILD_FOLDERS = ("svg", "cut", "preview")
_PROFILE_BYTES = 50_000_000


@dataclass(frozen=True)
class Shop:
    """A shop's profile with the options applied.

    `name` is safe as a folder name. `intent` is for PDF only. `url` goes before each image's name, for tts.
    """

    name: str
    spec: ShopSpec
    dpi: int
    intent: "Intent | None"
    url: str

    def hosted_in(self, folder: Path) -> "Shop":
        """Return the shop with its images' URL set to `folder`, unless --url gave one."""
        return replace(self, url=self.url or _prefix(str(folder)))


def load_shop(argument: str | Path, report: Report, dpi: int | None, icc: Path | None, url: str | None) -> Shop:
    """Read and check a shop's profile. `argument` is a bundled shop's name or a YAML file."""
    bundled = bundled_shops()
    path = bundled.get(str(argument).lower()) or Path(os.path.abspath(argument))
    if not os.path.isfile(path):
        hint = f"give a bundled shop's name, or the YAML file of your own. {suggest(str(argument), bundled)}"
        raise Problem("unknown-shop", f'there is no shop "{argument}"', hint=hint)
    files = Files(path.parent, report)
    spec = validate(ShopSpec, read_yaml(path, files), Reading(files), "this shop")
    fixed = any(size.pixels for size in spec.sizes)
    for option, value, usable, shops in (
        ("--dpi", dpi, spec.format == "png" and not fixed, "--shop png"),
        ("--icc", icc, spec.format == "pdf", "shops that take a PDF"),
        ("--url", url, spec.format == "tts", "--shop tts"),
    ):
        if value is not None and not usable:
            raise Problem("bad-option", f"{option} does not apply to {path.stem}", hint=f"it is for {shops}")
    if dpi is not None and not 10 <= dpi <= 2400:
        raise Problem("bad-option", f"--dpi cannot be {dpi}", hint="choose from 10 to 2400")
    intent = _intent(spec, files, icc) if spec.format == "pdf" else None
    return Shop(safe_names([path.stem], _BUILD_FOLDERS)[0], spec, dpi or spec.dpi, intent, _prefix(url))


def _prefix(url: str | None) -> str:
    if not url:
        return ""
    return (url if "://" in url else "file:///" + Path(os.path.abspath(url)).as_posix().lstrip("/")).rstrip("/") + "/"


def _intent(spec: ShopSpec, files: Files, icc: Path | None) -> "Intent":
    """Load the ICC profile that --icc names, or else the shop's."""
    from printgen.formats.pdf.cmyk import Cmyk
    from printgen.formats.pdf.exchange import Intent

    registered, at = "", spec.at("icc")
    if icc is not None:
        path = Path(os.path.abspath(icc))
        at = Position(Source(shown(path), path))
    elif known := read_bundled(_PROFILES / "profiles.yaml").get((spec.icc or "fogra39").lower()):
        path, registered = _PROFILES / known["file"], str(known["condition"])
    else:
        assert spec.icc
        path = files.find(spec.icc)
    try:
        inks = Cmyk(files.read(path, at, _PROFILE_BYTES), spec.ink_limit)
    except ValueError as error:
        hint = "ask the shop for its press's profile, an .icc file; one for a screen (RGB) will not do"
        raise Problem("bad-profile", f"{path.name} is not a CMYK printing profile", at, hint) from error
    if spec.standard == "x-1a" and inks.version >= 4:
        message = f"{path.name} is a version 4 profile, which a strict PDF/X-1a check rejects"
        files.report.warning("bad-profile", message, at, "ask the shop for its version 2 profile")
    return Intent(inks, registered)
