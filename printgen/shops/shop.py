"""Loads a shop's profile, and combines it with the command line's options."""

import os
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from printgen.model.diagnostic import KitError, Position, Report, Source, suggest_name
from printgen.model.file_names import make_safe_names
from printgen.shops import find_bundled_shops
from printgen.shops.spec import ComponentRole, ProductSpec, ShopSpec
from printgen.source.bundled import CONTENT
from printgen.source.file_access import Files, display_path
from printgen.source.validation import ValidationContext, validate
from printgen.source.yaml.loader import read_bundled, read_yaml

if TYPE_CHECKING:
    from printgen.formats.pdf.pdfx import OutputIntent

# Codes for a fault in the command rather than in a file.
USAGE_CODES = ("unknown-shop", "bad-option")
_PROFILES = CONTENT / "profiles"
_BUILD_FOLDERS = ("svg", "cut", "preview")
_PROFILE_BYTES = 50_000_000


@dataclass(frozen=True)
class Shop:
    """A shop's profile with the options applied.

    `name` is safe as a folder name. `intent` is for PDF only. `url` goes before each image's name, for tts.
    `product` is set if this is one of the shop's further products, whose keys then stand in `spec`.
    """

    name: str
    spec: ShopSpec
    dpi: int
    intent: "OutputIntent | None"
    url: str
    product: ProductSpec | None = None

    @property
    def is_plain(self) -> bool:
        """Whether it wants pictures alone, of any size and with no bleed."""
        return self.spec.format == "png" and not self.spec.sizes and not self.spec.bleed

    @property
    def takes_only_cards(self) -> bool:
        return self.spec.format in ("pdf", "png") and set(self.spec.takes) <= {"card"} and not self.spec.products

    def list_ranges(self, role: ComponentRole) -> list["Shop"]:
        """Return the shop as it is for each range of products that can be made from such a component."""
        ranges = [self] * (role in self.spec.takes)
        for product in self.spec.products:
            if role in product.takes:
                keys = {name: getattr(product, name) for name in ("files", "bleed", "safe", "sizes", "order")}
                spec = self.spec.model_copy(update=keys | {"decks": (), "max_cards": None})
                ranges.append(replace(self, spec=spec, product=product))
        return ranges

    def with_default_url(self, folder: Path) -> "Shop":
        """Return the shop with its images' URL set to `folder`, unless --url gave one."""
        return replace(self, url=self.url or _to_url_prefix(str(folder)))


def load_shop(argument: str | Path, report: Report, dpi: int | None, icc: Path | None, url: str | None) -> Shop:
    """Read and check a shop's profile. `argument` is a bundled shop's name or a YAML file."""
    bundled = find_bundled_shops()
    path = bundled.get(str(argument).lower()) or Path(os.path.abspath(argument))
    if not os.path.isfile(path):
        hint = f"give a bundled shop's name, or the YAML file of your own. {suggest_name(str(argument), bundled)}"
        raise KitError("unknown-shop", f'there is no shop "{argument}"', hint=hint)
    files = Files(path.parent, report)
    spec = validate(ShopSpec, read_yaml(path, files), ValidationContext(files), "this shop")
    fixed = any(size.pixels for size in spec.sizes) or bool(spec.products)
    for option, value, usable, shops in (
        ("--dpi", dpi, spec.format == "png" and not fixed, "--shop png"),
        ("--icc", icc, spec.format == "pdf", "shops that take a PDF"),
        ("--url", url, spec.format == "tts", "--shop tts"),
    ):
        if value is not None and not usable:
            raise KitError("bad-option", f"{option} does not apply to {path.stem}", hint=f"it is for {shops}")
    if dpi is not None and not 10 <= dpi <= 2400:
        raise KitError("bad-option", f"--dpi cannot be {dpi}", hint="choose from 10 to 2400")
    intent = _load_output_intent(spec, files, icc) if spec.format == "pdf" else None
    return Shop(make_safe_names([path.stem], _BUILD_FOLDERS)[0], spec, dpi or spec.dpi, intent, _to_url_prefix(url))


def _to_url_prefix(url: str | None) -> str:
    if not url:
        return ""
    if "://" not in url:
        # A folder on the network keeps its host, and one on a Windows drive its letter, on any system.
        path = PureWindowsPath(url) if PureWindowsPath(url).is_absolute() else Path(os.path.abspath(url))
        url = f"file:{path.as_posix()}" if path.drive.startswith("\\") else f"file:///{path.as_posix().lstrip('/')}"
    return url.rstrip("/") + "/"


def _load_output_intent(spec: ShopSpec, files: Files, icc: Path | None) -> "OutputIntent":
    """Load the ICC profile that --icc names, or else the shop's."""
    from printgen.formats.pdf.cmyk import CmykColorSpace
    from printgen.formats.pdf.pdfx import OutputIntent

    registered, at = "", spec.at("icc")
    if icc is not None:
        path = Path(os.path.abspath(icc))
        at = Position(Source(display_path(path), path))
    elif known := read_bundled(_PROFILES / "profiles.yaml").get((spec.icc or "fogra39").lower()):
        path, registered = _PROFILES / known["file"], str(known["condition"])
    else:
        assert spec.icc
        path = files.find(spec.icc)
    try:
        inks = CmykColorSpace(files.read(path, at, _PROFILE_BYTES), spec.ink_limit)
    except ValueError as error:
        hint = "ask the shop for its press's profile, an .icc file; one for a screen (RGB) will not do"
        raise KitError("bad-profile", f"{path.name} is not a CMYK printing profile", at, hint) from error
    if spec.standard == "x-1a" and inks.version >= 4:
        message = f"{path.name} is a version 4 profile, which a strict PDF/X-1a check rejects"
        files.report.warning("bad-profile", message, at, "ask the shop for its version 2 profile")
    return OutputIntent(inks, registered)
