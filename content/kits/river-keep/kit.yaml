printgen: 1
title: {fr: Le Fort du gué, en: The River Keep}
language: fr
color: "#4d6a57"
icon: castle
description:
  fr: Un fort, un hameau et le pont qui les sépare. Un terrain en relief à plier, pour tout jeu de figurines sur cases.
  en: A keep, a hamlet and the bridge between them. Terrain to fold, for any game of miniatures on squares.

parts:
  keep:
    kind: arena
    title: {fr: Le fort et le hameau, en: The keep and the hamlet}
    fold: blocks
    squares: [8, 11]
    inside: {floor: grass}
    blocks:
      - {box: A1:D3, height: 20, texture: stone}
      - {tower: A1:B2, height: 56, texture: stone, color: "#c2b7a3"}
      - {stairs: E3:F3, height: 20}
      - {wall: E1:H1, height: 26}
      - {bridge: D5:E8, height: 15, texture: planks}
      - {house: A9:B11, height: 42, front: east}
      - {box: G10:H11, height: 10, texture: planks}
      - {ramp: G9:H9, height: 10, texture: planks}
    props:
      - {draw: path, at: [G3, G4, E4]}
      - {draw: path, at: [D9, D10, E11]}
      - {texture: water, at: A6:H7}
      - {draw: ring, icon: crown, at: D2}
      - {draw: leaves, at: [A4, H5, F10]}
      - {draw: ivy, wall: [box A1:D3 south, wall E1:H1 south], at: 16}
      - {draw: banner, icon: lion, wall: tower A1:B2 east, at: [22, 36], size: 26, color: "#4d6a57"}

  scenery:
    kind: scenery
    title: {fr: Décors, en: Scenery}
    items:
      - {model: tree}
      - {model: fir}
      - {model: well}
      - {model: barrel, copies: 2}
      - {model: crate, copies: 2}
      - {model: chest}
