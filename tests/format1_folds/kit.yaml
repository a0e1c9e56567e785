printgen: 1
title: Folds
paper_thickness: 0.3
parts:
  yard:
    kind: arena
    fold: blocks
    squares: [7, 6]
    grid: hexes
    paper_thickness: 0.2
    blocks:
      - {box: A1:B2, height: 12, texture: stone, top: planks, name: dais, battlements: false}
      - {tower: A1, height: 30, color: "#aa9988", front: east}
      - {ramp: C1:D1, height: 12, up: west}
      - {stairs: C2}
      - {wall: A4:B4}
      - {house: F1:G2, top: {color: "#667788"}}
      - {bridge: C6:E6}
    props:
      - {icon: crown, wall: dais south}
  posts:
    kind: arena
    copies: 2
    grid: none
    panels:
      floor: {rect: [0, 0, 66, 44], squares: front}
      post: {rect: [0, 0, 12, 30], copies: 2}
      foot: {rect: [2, 30, 8, 6], hinge: post, fold: mountain, glue: floor, at: [A1, C2], rotate: 90}
  things:
    kind: scenery
    items:
      - crate
      - {model: chest, copies: 2, height: 20, color: red, name: Hoard}
      - {mesh: pyramid.obj, height: 25, up: y, texture: brick}
  guards:
    kind: standees
    numbered: true
    standees: [{icon: wolf-head, copies: 2, numbered: true}]
  painted:
    kind: scenery
    items: [crate]
    paint: {front: sheet.svg, back: sheet.svg}
