# Format 1, as released. Never edit this folder: every later printgen must build it as it is.
printgen: 1
title: {fr: Format un, en: Format one}
description: Every kind of part.
credits: The printgen authors.
language: fr
paper: a4
color: "#35566b"
icon: castle
fonts: {title: pirata, quiet: serif}
parts:
  gate:
    kind: arena
    fold: gatehouse
    square: 22
    wall: 70
    width: 115
    rim: upright
    door: {width: 40, height: 60, hinge: bottom, style: plates}
    inside: {floor: planks, walls: {texture: brick, color: "#a08070"}}
    outside: {floor: dirt, walls: stone}
    seed: 3
    props:
      - {icon: tombstone, at: A1, flap: right}
      - {draw: banner, wall: left, at: 40, icon: lion, size: 30}
      - {image: art/star.svg, zone: outside, at: D4, rotate: 20}
  pit:
    kind: arena
    fold: tray
    squares: [4, 3]
    wall: 25
    openings: [{wall: west, at: A2, shape: arch}]
    inside: {floor: sand}
  porch:
    kind: arena
    panels:
      floor: {rect: [0, 20, 44, 44], squares: front, texture: cobbles}
      north: {rect: [0, 0, 44, 20], hinge: floor, fold: valley, angle: 90, meets: east}
      east: {rect: [44, 20, 20, 44], hinge: floor, back: brick}
      tab: {polygon: [[44, 0], [52, 3], [52, 17], [44, 19]], hinge: north, glue: east}
  cards:
    kind: deck
    title: Cartes
    advice: Sleeve them.
    size: mini
    cards: {file: cards.csv, separator: semicolon}
    columns: {title: Nom, text: Effet, image: null}
    defaults: {icon: flame}
    by: {type: {Sort: {color: purple}}}
    back: default
  spells:
    kind: deck
    size: [2.5in, "8,8 cm"]
    landscape: true
    cards:
      - {title: 007, side: plain, copies: 2, note: "**+1** :flame:"}
      - {title: no, side: fancy}
    layouts:
      plain: [{rect: bleed, fill: blue, pattern: dots}]
      fancy: [{image: art/star.svg, box: card, fit: contain}]
    front:
      - {rect: [4, 4, 80, 55], radius: 2, fill: red 15%, stroke: ink, width: 0.5}
      - {ellipse: [60, 8, 20, 20], texture: water}
      - {polygon: [[8, 30], [50, 30]]}
      - {text: "{title}", box: [8, 8, 50, 12], size: 14, min_size: 8, font: quiet, bold: true, align: center}
      - {text: "{note}", box: [70, 30, 8, 26], rotate: 90, when: note}
      - {icon: anvil, box: [20, 34, 20, 20], color: dark gold, unless: note}
    back: "{side}"
  box: {kind: box, deck: cards, cards: 40, thickness: 0.4, style: tuck, pattern: stripes, text: Quarante cartes.}
  dice:
    kind: dice
    dice:
      - {faces: 6, pips: true, color: white}
      - {name: Sort, size: 24, color: blue, faces: [-1, +1, ":flame:", {image: art/star.svg}]}
      - {faces: 8, size: 18}
  labels:
    kind: dice
    style: stickers
    size: 12
    dice: [{name: Élan, icon: whip, label: II, copies: 2, faces: [0, 0, 1, 1, 2, 3]}]
  cave:
    kind: dungeon
    style: rooms
    wall: 18
    square: 1in
    legend: {T: {draw: chest, note: Vide.}}
    places: {B2: {icon: rat, secret: true}}
    map: |
      ########
      #..+..T#
      #..#~o.#
      #@###S##
      #####>##
  maze: {kind: dungeon, generate: {seed: 4, squares: [12, 10], rooms: 3}, square: 15, floor: dirt}
  tiles: {kind: dungeon, style: cards, squares: 3, import: map.tsv}
  rules: {kind: sheet, text: rules.md, columns: 2, size: 10, pages: 1}
  figures:
    kind: standees
    square: 22
    standees:
      - {name: Garde, icon: guards, color: green, copies: 2}
      - {name: Étoile, image: art/star.svg, height: 30, back: {icon: moon}}
  torches: {kind: standees, style: straddle, height: 20, standees: [{icon: torch}]}
  tokens:
    kind: tokens
    size: 20
    tokens:
      - {title: Rat, icon: rat, numbers: 1..3, shape: hexagon}
      - {text: 5, style: coin, size: 18, copies: 2, back: same}
  boards: boards.yaml
  short-dice: {kind: dice, color: green, dice: [d4, {faces: 0..9}, [1, 2, 3, art/star.svg]]}
  short-tokens: {kind: tokens, shape: circle, back: skull-crack, tokens: [1..2, art/star.svg]}
  short-figures: {kind: standees, color: blue, standees: [rat, {icon: bat, style: straddle, back: same}]}
  short-tray: {kind: arena, fold: tray, squares: 3, seed: moss, openings: [{wall: east, shape: square}], props: [well]}
  oblong-tiles: {kind: dungeon, style: cards, squares: [3, 2], floor: art/star.svg, map: ["......", "......"]}
