"""Draws what stands in for a missing picture in a draft."""

from printgen.model.color import GREY, INK, WHITE
from printgen.model.diagnostic import KitError
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import Box, scale_to_fit
from printgen.model.outline import line, rect
from printgen.formats.text_paths import convert_text_to_paths
from printgen.text.typesetter import TextStyle, Typesetter
