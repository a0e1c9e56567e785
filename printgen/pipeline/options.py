"""The options of a run, from the command line or the Python interface."""

from dataclasses import dataclass
from pathlib import Path

from printgen.model.geometry import Point
from printgen.model.sheet import CutMarks, Sides


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each field is the option of the same name. `paper`, `gap`, `marks` and `lang` are the kit's own if None.

    `dpi` is the resolution at which pictures are kept. `landscape_offset` replaces `back_offset` on landscape pages.
    With `lang_folder`, the kit is named <kit>-<lang>, as by --lang all. `cards` holds each --card.
    Without `cache`, as with --no-cache, the cache folder is neither read nor written.
    """

    output: Path = Path("output")
    only: tuple[str, ...] = ()
    formats: tuple[str, ...] = ("pdf", "svg", "png")
    paper: str | None = None
    gap: float | None = None
    marks: CutMarks | None = None
    separate: bool = False
    changed: bool = False
    cards: tuple[str, ...] = ()
    sides: Sides = "long"
    back_offset: Point = (0, 0)
    landscape_offset: Point | None = None
    lang: str | None = None
    lang_folder: bool = False
    registration_marks: bool = False
    ink_saver: bool = False
    draft: bool = False
    dpi: int = 300
    strict: bool = False
    cache: bool = True
    allow: tuple[Path, ...] = ()
