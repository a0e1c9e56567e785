# An arena that folds up from one sheet, printed on both sides.
# Lines that start with # are comments. Keep the spaces at the start of the others.
printgen: 1
title: The Old Keep
language: en  # or fr
icon: castle

parts:
  arena:
    kind: arena
    fold: gatehouse
    square: 22  # the side of one square, in mm
    door: {width: 40, height: 60, hinge: left}

    inside: {floor: flagstones, walls: stone}
    outside: {floor: grass, walls: stone}
