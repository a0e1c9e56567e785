"""The kits shown in the README and the manual. Tests build them all, and the gallery pictures some."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from printgen.source.bundled import FONTS

ROOT = Path(__file__).parent.parent
_FENCE = re.compile(r'^(`{3,})(\w+)(?: title="([^"]+)")?\n(.*?)^\1$', re.MULTILINE | re.DOTALL)
_ART = re.compile(r"[\w/.-]+\.(?:png|jpg|webp|svg|ttf|otf)\b")
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="teal"/></svg>'


@dataclass(frozen=True)
class Example:
    """`files` are the blocks with a title that come before it on its page."""

    kit: str
    files: dict[str, str]

    def write(self, folder: Path) -> Path:
        """With a stand-in for each picture and font that it names."""
        texts = self.files | {"kit.yaml": self.kit}
        for name in {*texts, *_ART.findall("\n".join(texts.values()))}:
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if name in texts or path.suffix == ".svg":
                path.write_text(texts.get(name, _SVG), "utf-8")
            elif path.suffix in (".ttf", ".otf"):
                shutil.copy(FONTS / "eb-garamond" / "EBGaramond_500Medium.ttf", path)
            else:
                Image.new("RGB", (1500, 2100), "tan").save(path)
        return folder


def pages() -> list[Path]:
    return [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page: Path) -> list[Example]:
    found, files = [], {}
    for _, language, title, text in _FENCE.findall(page.read_text("utf-8")):
        if title and title != "kit.yaml":
            files[title] = text
        elif language == "yaml":
            found.append(Example(text, dict(files)))
    return found
