"""Rebuild content/icons/noto-emoji.zip from the npm package.

npm pack @iconify-json/noto && python tools/make_emoji.py iconify-json-noto-*.tgz
"""

import json
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import Any

ARCHIVE = Path(__file__).parent.parent / "content" / "icons" / "noto-emoji.zip"


def read_json(package: str, name: str) -> Any:
    with tarfile.open(package) as tar:
        member = tar.extractfile(f"package/{name}")
        assert member
        return json.load(member)


def main(package: str) -> None:
    """Store each emoji's SVG under its code points, without U+FE0F, which people may or may not type.

    Those that start alike, such as one face in every skin tone, share a file, so that they are compressed together.
    """
    icons = read_json(package, "icons.json")
    files: dict[str, dict[str, str]] = {}
    for codes, name in read_json(package, "chars.json").items():
        icon = icons["icons"][icons["aliases"].get(name, {}).get("parent", name)]
        plain = [code.lstrip("0") for code in codes.split("-") if code != "fe0f"]
        files.setdefault(plain[0], {})["-".join(plain)] = icon["body"]
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for first, bodies in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(first), json.dumps(bodies, sort_keys=True), zipfile.ZIP_LZMA)


if __name__ == "__main__":
    main(sys.argv[1])
