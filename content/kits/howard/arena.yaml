# A graveyard at night, and the lane outside its gate.
kind: arena
title: {fr: Le cimetière, en: The graveyard}
fold: gatehouse
rim: upright
door: {hinge: left, style: bars}

inside:
  floor: {texture: grass, color: "#b7c6b2"}
  walls: {texture: stone, color: "#7f8894"}
  rim: {texture: stars, color: "#566289"}
outside:
  floor: {texture: cobbles, color: "#c9cdd0"}
  walls: {texture: brick, color: "#85686a"}
  rim: {texture: stars, color: "#566289"}

props:
  # Howard's tomb is on the right flap alone: that flap shows in both the U and the L.
  - {draw: leaves, color: "#b3a583"}
  - {draw: path, at: [57.5, 68], size: [21, 46], texture: flagstones, color: "#d0d3cb"}
  - {draw: tomb, text: HOWARD, at: B2:D2, flap: right, size: 47}
  - {draw: grave, at: [A1, C1, E1, A3, E3], size: 16}
  - {draw: moon, wall: gate, at: [88, -11]}
  - {draw: railings}
  - {draw: ivy, wall: gate, at: 12, copies: 2, color: "#55705c"}
  - {draw: lantern, wall: gate, at: [24, 22], copies: 2}
  - {draw: cross, wall: gate, at: 19}
  - {draw: headstone, wall: gate, at: 96, icon: death-skull}
  - {draw: mausoleum, wall: left, at: 50, text: MDCCXII}
  - {draw: cross, wall: left, at: 15, size: 27}
  - {draw: dead-tree, wall: right, at: 40, size: 86}
  - {draw: headstone, wall: right, at: 17, icon: hourglass, size: 27}
  - {draw: headstone, wall: right, at: 64, icon: curled-tentacle, rotate: 6}
  - {draw: weeds, color: "#7f9a7c"}
  - {draw: mist}
  # The lane
  - {zone: outside, draw: moon, wall: gate, at: [27, -11]}
  - {zone: outside, draw: railings}
  - {zone: outside, draw: ivy, wall: [left, right], at: 14, copies: 2, color: "#55705c"}
  - {zone: outside, draw: dead-tree, wall: [left, right], size: 84}
  - {zone: outside, draw: lantern, wall: gate, at: [22, 22], copies: 2}
  - {zone: outside, text: {fr: Cimetière, en: Cemetery}, wall: gate, at: [17, 42], size: [26, 8], color: "#d5d8d0"}
  - {zone: outside, draw: ivy, wall: gate, at: 103, size: 44, color: "#55705c"}
  - {zone: outside, draw: weeds, color: "#7f9a7c"}
  - {zone: outside, draw: mist}
  - {zone: outside, draw: puddle, at: [B4, E2], color: "#a9b8cf"}
  - {zone: outside, draw: drain, at: D4, color: "#b4b9bd"}
  - {zone: outside, draw: leaves, color: "#b3a583"}
  - {zone: outside, icon: footprint, at: [C2, C3], size: 8, flat: true, color: "#84977f"}
