"""Says what was guessed or cropped when a picture was placed, and when it is too coarse."""

from pathlib import Path

from printgen.assets.images.placement import SLACK, ImagePlacement
from printgen.model.diagnostic import LocatedStr, Report
from printgen.model.geometry import INCH, Size, format_mm

DPI = 300
# Below this, a home printer shows the pixels.
LOW_DPI = 150
_MAX_LOW_DPI_WARNINGS = 5


class PlacementNotices:
    """Reports on one kit's pictures."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._low_dpi_ranks: dict[Path, int] = {}

    def check_resolution(self, path: Path, name: LocatedStr, size: Size, framed: ImagePlacement) -> None:
        dpi = min(size[0] / framed.whole.w, size[1] / framed.whole.h) * INCH
        if round(dpi) >= LOW_DPI:
            return
        printed = " × ".join(format_mm(round(length, 1)) for length in framed.whole[2:])
        enough = " × ".join(str(round(length * DPI / dpi)) for length in size)
        message = f"{name} has {dpi:.0f} dpi at its printed size ({printed} mm), and will look blurred"
        hint = f"it needs {LOW_DPI} dpi, and {enough} pixels would be sharp: use a larger picture, or a smaller box"
        rank = min(self._low_dpi_ranks.setdefault(path, len(self._low_dpi_ranks) + 1), _MAX_LOW_DPI_WARNINGS)
        self._report.warning("low-resolution", message, name.at, hint, cause=rank)

    def check_trim(self, name: LocatedStr, room: Size, framed: ImagePlacement) -> None:
        """Say how much the cut takes from a picture that fills a card."""
        if framed.own_bleed and framed.is_guess:
            bleed = format_mm(round(framed.own_bleed, 1))
            message = f"from its size, {name} is taken to include {bleed} mm of bleed on each side, which is cut off"
            hint = "if it has none, write image_bleed: 0; if it has, give its width there"
            self._report.note("guessed-bleed", message, name.at, hint, cause=(bleed, room))
        across, down = (
            (whole - side) / 2 - framed.own_bleed for whole, side in zip(framed.whole[2:], room, strict=True)
        )
        if (lost := max(across, down)) > SLACK:
            sides = "left and right" if across > down else "top and bottom"
            message = f"{name} is not the shape of the card, and loses {format_mm(round(lost, 1))} mm at its {sides}"
            hint = "to keep all of it, write fit: contain or fit: stretch, or give the deck another size"
            self._report.note("cropped-image", message, name.at, hint, cause=(sides, room))


def report_white_corners(name: LocatedStr, report: Report) -> None:
    message = f"{name} has white, rounded corners, which were filled with the colour of its edge"
    report.note("guessed-bleed", message, name.at, "to keep them, write image_bleed: 0", cause="corners")
