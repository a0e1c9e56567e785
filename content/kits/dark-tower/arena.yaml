# A derelict tower in the forest of Logres. Only its walls are obstacles, so the furniture is painted on them.
kind: arena
title: {fr: La tour, en: The tower}
fold: gatehouse
rim: upright
door: {hinge: left, color: "#7d5638"}

inside:
  floor: flagstones
  walls: {texture: stone, color: "#aaa295"}
outside:
  floor: {texture: grass, color: "#b4c298"}
  walls: {texture: stone, color: "#8f8d90"}

props:
  # The room
  - {draw: hearth, wall: left, at: 47, icon: raven}
  - {draw: cobweb, wall: [gate, right], at: 10}
  - {draw: torch, wall: gate, at: [21, 34], copies: 2}
  - {draw: window, wall: right, at: [38, 22], size: 28}
  - {draw: armchair, wall: right, at: 19, size: 35}
  - {draw: armour, wall: right, at: 62, size: 57}
  - {draw: banner, wall: left, at: [13, 27], size: 30, icon: raven}
  - {draw: rug, at: B2:D3, size: 54, color: "#c49c8e"}
  - {draw: scorch, at: [112, 44], size: 30}
  - {draw: rubble, at: [A1, E3]}
  - {draw: leaves, at: [A2:A3, D1:E1]}
  # The forest
  - {zone: outside, draw: ivy, wall: gate, at: 14, copies: 2}
  - {zone: outside, draw: trees, wall: [left, right], size: 80}
  - {zone: outside, draw: dead-tree, wall: [left, right], size: 70, at: 44, color: "#8a7d72"}
  - {zone: outside, draw: banner, wall: gate, at: [21, 26], size: 34, copies: 2, icon: raven, color: "#33303a"}
  - {zone: outside, draw: weeds}
  - {zone: outside, icon: raven, wall: gate, at: [30.5, -12.6], size: 11, copies: 2, color: ink, flat: true}
  - {zone: outside, icon: crow-dive, wall: [left, right], at: [68, -8], size: 14, color: ink}
  - {zone: outside, draw: path, at: [C1, C2, B4, B5]}
  - {zone: outside, draw: brambles, at: [A1:A5, B1, D1:E2, E3, D4:E5]}
  - {zone: outside, draw: leaves}
  - {zone: outside, icon: raven, at: [D3, B2], size: 9, flat: true, color: "#3a3640"}
