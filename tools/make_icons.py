"""Rebuild content/icons/game-icons.zip from the npm package.

npm pack @iconify-json/game-icons && python tools/make_icons.py iconify-json-game-icons-*.tgz
"""

import json
import re
import sys
import tarfile
import zipfile
from pathlib import Path

import svgelements

ARCHIVE = Path(__file__).parent.parent / "content" / "icons" / "game-icons.zip"


def encode(data: str) -> str:
    """The verbs, then each x and y in tenths of a unit as a step from the one before, which compresses well."""
    verbs, points = "", []
    for segment in svgelements.Path(data):
        if isinstance(segment, svgelements.Move | svgelements.Line):
            verbs += "M" if isinstance(segment, svgelements.Move) else "L"
            points.append(segment.end)
        elif isinstance(segment, svgelements.Close):
            verbs += "Z"
        elif isinstance(segment, svgelements.QuadraticBezier):
            verbs += "C"
            points += [end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end)]
            points.append(segment.end)
        else:
            for curve in segment.as_cubic_curves() if isinstance(segment, svgelements.Arc) else [segment]:
                verbs += "C"
                points += [curve.control1, curve.control2, curve.end]
    tenths = [round(value * 10) for point in points for value in (point.x, point.y)]
    steps = [value - before for value, before in zip(tenths, [0, 0, *tenths], strict=False)]
    return " ".join([verbs, *map(str, steps)])


def main(package: str) -> None:
    with tarfile.open(package) as tar:
        member = tar.extractfile("package/icons.json")
        assert member
        icons = json.load(member)["icons"]
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for name, icon in sorted(icons.items()):
            if not icon.get("hidden"):
                (data,) = re.findall(r' d="([^"]*)"', icon["body"])
                archive.writestr(zipfile.ZipInfo(name), encode(data), zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main(sys.argv[1])
