# The ship, landed on TX1138 among the ruins of the Très Hauts.
kind: arena
title: {fr: Le vaisseau, en: The ship}
fold: gatehouse
door: {hinge: bottom, style: plates}

inside:
  floor: {texture: metal, color: "#d5dbdb"}
  walls: {texture: metal, color: "#a9c2c0"}
outside:
  floor: {texture: alien-rock, color: "#e6c6b8"}
  walls: {texture: metal, color: "#e3ded0"}
  rim: {texture: metal, color: "#c4604a"}

props:
  # The bridge
  - {draw: pipes, at: 9, size: 7}
  - {draw: console, wall: left, at: 51}
  - {draw: porthole, wall: left, at: [15, 32], size: 17, icon: ringed-planet}
  - {draw: porthole, wall: gate, at: [17, 32], copies: 2}
  - {draw: screen, wall: gate, at: [17, 52], text: {fr: SAS, en: LOCK}, size: 21}
  - {draw: screen, wall: gate, at: [98, 52], text: TX1138, size: 21}
  - {draw: reactor, wall: right, at: 62, size: 64}
  - {draw: porthole, wall: right, at: [26, 32], size: 30, icon: ringed-planet}
  - {draw: ring, at: C2, size: 40, icon: rocket, color: "#8fb0b0"}
  - {draw: drain, at: [A2, E2], color: "#bcc6c8", size: 12}
  # The hull and the planet
  - {zone: outside, draw: stripe, at: 30, size: 13}
  - {zone: outside, draw: porthole, wall: gate, at: [17, 30], copies: 2}
  - {zone: outside, text: SPACE, wall: gate, at: [17, 52], size: [25, 8]}
  - {zone: outside, text: FORCE, wall: gate, at: [98, 52], size: [25, 8]}
  - {zone: outside, draw: porthole, wall: [left, right], at: [16, 30], size: 17, copies: 2}
  - {zone: outside, draw: booster, wall: [left, right]}
  - {zone: outside, draw: scorch, at: [A1, E1], size: 38}
  - {zone: outside, draw: ruins, at: A4:B5}
  - {zone: outside, draw: ruins, at: [110, 78], size: 52}
  - {zone: outside, draw: rubble, at: [C5, D4, A3], color: "#cfdcd2"}
