"""Bends a line of text round a circle."""

import math
from dataclasses import replace

from printgen.model.drawing import Drawing, Item, Text, group
from printgen.model.geometry import PT, Affine, Point, rotate, translate
from printgen.model.layers import measure_drawing
from printgen.model.paint import transform_paint


def bend_line(line: Drawing, apex: Point, radius: float) -> Drawing:
    """Bend a level line round the circle that touches it at `apex`, from below if `radius` is positive."""

    def bend_at(x: float) -> Affine:
        turn = rotate(math.degrees((x - apex[0]) / radius), (apex[0], apex[1] + radius))
        return turn @ translate(apex[0] - x, 0)

    items: list[Item] = []
    for item in line:
        if isinstance(item, Text):
            x, em = item.x, item.size * PT
            for word in item.words:
                for cluster in word.split_clusters():
                    width = cluster.width * em
                    bend = bend_at(x + width / 2)
                    # A gradient stays where it is on the page, whichever way its letter leans.
                    color = transform_paint(item.color, bend.inverse())
                    items.append(group([replace(item, x=x, width=width, words=(cluster,), color=color)], bend))
                    x += width
        elif box := measure_drawing((item,)):
            items.append(group([item], bend_at(box.center[0])))
    return tuple(items)
