# A caged pit in the sewers of Corduba. The gladiators start on the rings, by the tunnels.
kind: arena
title: {fr: La fosse, en: The pit}
fold: tray
squares: [9, 5]
wall: 30
openings: [west, east]

inside:
  floor: sand
  walls: {texture: stone, color: "#a39a8c"}
outside:
  walls: {texture: brick, color: "#94705f"}

props:
  - {draw: crowd}
  - {draw: cage}
  - {draw: stripe, at: 17.8, size: 2.6, color: "#6fe0dc"}
  - {draw: screen, wall: [north, south], at: [99, 9], size: 27, text: CORDUBA}
  - {draw: banner, wall: [north, south], at: [50, 14], copies: 2, size: 26, icon: bear-face}
  - {draw: outfall, wall: [north, south], at: 22, copies: 3, size: 11}
  - {draw: torch, wall: [east, west], at: [33, 16], copies: 2, size: 15}
  - {draw: ring, at: E3, size: 60, icon: bear-face, color: "#dcc494"}
  - {draw: ring, at: [A3, I3], icon: spartan-helmet}
  - {draw: drain, at: [C1, G5]}
  - {draw: puddle, at: [B5, H1], color: "#cdd3a0"}
  - {draw: scorch, at: [G2, C4], size: 17, color: "#8f3530"}
  - {icon: broken-bone, at: [H4, B2], size: 8, flat: true}
  # The sewers
  - {zone: outside, draw: pipes, size: 7}
  - {zone: outside, draw: stripe, at: 17, size: 3, color: "#6fe0dc"}
  - {zone: outside, draw: outfall, wall: [north, south], at: 30, copies: 2, size: 17}
  - {zone: outside, text: URSA MINOR, wall: [north, south], at: [99, 17], size: [66, 11], color: "#1f3b45"}
  - {zone: outside, draw: lantern, wall: [east, west], at: [30, 17], copies: 2, size: 13}
