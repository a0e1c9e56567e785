"""Rebuild content/icons/noto-emoji.zip from the npm packages.

npm pack @iconify-json/noto @iconify-json/circle-flags
python tools/make_emoji.py iconify-json-noto-*.tgz iconify-json-circle-flags-*.tgz
"""

import json
import re
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ARCHIVE = Path(__file__).parent.parent / "content" / "icons" / "noto-emoji.zip"
# A few faces have a gradient that borrows another's colours, and would be moved away by its transform too.
_INHERITING = re.compile(r"<\w+Gradient(?![^>]*gradientTransform)(?=[^>]*href=)")


def read_json(package: str, name: str) -> Any:
    with tarfile.open(package) as tar:
        member = tar.extractfile(f"package/{name}")
        assert member
        return json.load(member)


def read_flags(package: str) -> Iterator[tuple[list[str], str]]:
    """Yield each flag's code points, and its SVG at the size of an emoji. A clip is cheaper to print than a mask."""
    icons = read_json(package, "icons.json")
    for name in [*icons["icons"], *icons["aliases"]]:
        body = icons["icons"][icons["aliases"].get(name, {}).get("parent", name)]["body"]
        body = re.sub(r"(</?)mask", r"\1clipPath", body).replace(" mask=", " clip-path=")
        body = f'<g transform="translate(4 4) scale(0.234375)">{body}</g>'
        if len(name) == 2:
            yield [f"{0x1F1E6 + ord(letter) - ord('a'):x}" for letter in name], body
        elif name in ("gb-eng", "gb-sct", "gb-wls"):
            yield ["1f3f4", *(f"{0xE0000 + ord(letter):x}" for letter in name.replace("-", "")), "e007f"], body


def main(package: str, flags: str) -> None:
    """Store each emoji's SVG under its code points, without U+FE0F, which people may or may not type.

    Those that start alike, such as one face in every skin tone, share a file, so that they are compressed together.
    """
    icons = read_json(package, "icons.json")
    files: dict[str, dict[str, str]] = {}
    for codes, name in read_json(package, "chars.json").items():
        icon = icons["icons"][icons["aliases"].get(name, {}).get("parent", name)]
        plain = [code.lstrip("0") for code in codes.split("-") if code != "fe0f"]
        files.setdefault(plain[0], {})["-".join(plain)] = _INHERITING.sub(
            r'\g<0> gradientTransform="scale(1)"', icon["body"]
        )
    for plain, body in read_flags(flags):
        files.setdefault(plain[0], {})["-".join(plain)] = body
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for first, bodies in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(first), json.dumps(bodies, sort_keys=True), zipfile.ZIP_LZMA)


if __name__ == "__main__":
    main(*sys.argv[1:])
