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
    square: 22           # the side of one square, in mm
    door: {hinge: left}  # or right, bottom, none

    # Other textures: cobbles, brick, planks, metal, sand, dirt, alien-rock, water, stars.
    inside: {floor: flagstones, walls: stone}
    outside: {floor: grass, walls: stone}

    # On a floor, at: is a square, named like a spreadsheet cell.
    # On a wall (left, gate or right), it is [mm from the left, mm from the top].
    # Other things to draw: altar, bones, cobweb, column, crates, grave, lantern, puddle, throne...
    props:
      - {draw: rug, at: B2:D3}
      - {draw: barrels, at: A1}
      - {draw: chest, at: E1}
      - {draw: hearth, wall: left}
      - {draw: window, wall: right}
      - {draw: torch, wall: gate, at: [20, 32], copies: 2}

      - {zone: outside, draw: path, at: [C1, C2, C3, D4, D5]}
      - {zone: outside, draw: well, at: A4}
      - {zone: outside, icon: wolf-trap, at: E2}  # to find icons: printgen list icons WORD
      - {zone: outside, draw: banner, icon: lion, wall: gate, at: [20, 26], size: 34, copies: 2}
      - {zone: outside, draw: ivy, wall: [left, right]}
      - {zone: outside, draw: weeds}
