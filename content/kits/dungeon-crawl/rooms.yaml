kind: deck
title: {fr: Salles, en: Rooms}
size: [66, 66]
advice:
  fr: Les couloirs partent du milieu des côtés, si bien que deux salles se raccordent toujours. Tournez-les à votre gré.
  en: Every corridor is in the middle of a side, so rooms always line up. Turn them as you like.

defaults: {title: {fr: Salle, en: Room}, shape: square, floor: flagstones, tone: "#e2d9c5", color: "#4a4039"}

by:
  # Every room has a corridor to the south.
  exits:
    1: {}
    2: {north: yes}
    corner: {east: yes}
    3: {west: yes, east: yes}
    4: {north: yes, west: yes, east: yes}
  shape:
    square: {square: yes}
    round: {round: yes}
    octagon: {octagon: yes}
  holds:
    altar: {title: {fr: Entrée, en: Entrance}, icon: sword-altar, color: "#8a6d2a"}
    lair: {title: {fr: Porte du Repaire, en: Lair Door}, icon: dungeon-gate, color: ink}
    encounter: {title: {fr: Rencontre, en: Encounter}, icon: crossed-swords, color: red}
    trap: {icon: wolf-trap, color: "#55606a", note: {fr: piège, en: trap}}
    goblin: {icon: goblin-head, color: green, note: {fr: Gobelin, en: Goblin}}
    portal: {icon: magic-portal, color: purple, note: {fr: portail, en: portal}}

cards:
  - {exits: 4, holds: altar, shape: octagon, tone: "#ebdfbd"}
  - {exits: 1, holds: lair, tone: "#d3c8c2", left: candle-skull, right: candle-skull}

  - {exits: 2, holds: encounter, shape: round, tone: "#e5d2bd"}
  - {exits: corner, holds: encounter, tone: "#e5d2bd", left: fire-bowl, right: fire-bowl}
  - {exits: 3, holds: encounter, shape: octagon, tone: "#e5d2bd"}
  - {exits: 4, holds: encounter, tone: "#e5d2bd", left: crossed-bones, right: broken-skull}

  - {exits: 2, holds: trap, left: crossed-bones}
  - {exits: corner, holds: trap, shape: round}
  - {exits: 3, holds: trap, floor: brick, right: broken-skull}
  - {exits: 4, holds: trap, shape: octagon}

  - {exits: 1, holds: goblin, floor: dirt, tone: "#dcc9a8", left: barrel, right: mushrooms}
  - {exits: 2, holds: goblin, shape: round, floor: brick}
  - {exits: corner, holds: goblin, floor: planks, tone: "#e0c69e", left: wooden-crate}
  - {exits: 3, holds: goblin, shape: octagon, floor: dirt, tone: "#dcc9a8"}
  - {exits: 4, holds: goblin, right: cauldron}

  - {exits: 1, holds: portal, shape: round, tone: "#d9d3dc"}
  - {exits: 3, holds: portal, shape: octagon, tone: "#d9d3dc"}

  - {exits: 1, floor: planks, tone: "#e0c69e", left: bookshelf, right: candles, rug: yes}
  - {exits: 2, left: spider-web, right: sarcophagus}
  - {exits: 2, shape: octagon, floor: brick, pool: yes}
  - {exits: corner, floor: dirt, tone: "#dcc9a8", left: mushrooms, right: dinosaur-bones}
  - {exits: corner, shape: round, mosaic: yes}
  - {exits: 3, floor: planks, tone: "#e0c69e", left: cellar-barrels, right: wooden-crate}
  - {exits: 3, left: fire-bowl, right: fire-bowl, rug: yes}
  - {exits: 4, shape: round, pool: yes}
  - {exits: 4, floor: brick, left: anvil, right: barrel, mosaic: yes}

front:
  - {rect: bleed, texture: dirt, fill: "#5a5049"}

  # Walls
  - &wall {rect: [18.5, 50, 29, 21], texture: stone, fill: "#bcb2a1", stroke: ink, width: 0.5}
  - {<<: *wall, rect: [18.5, -5, 29, 21], when: north}
  - {<<: *wall, rect: [-5, 18.5, 21, 29], when: west}
  - {<<: *wall, rect: [50, 18.5, 21, 29], when: east}
  - {<<: *wall, rect: [7.5, 7.5, 51, 51], when: square}
  - {ellipse: [6, 6, 54, 54], texture: stone, fill: "#bcb2a1", stroke: ink, width: 0.5, when: round}
  - {polygon: [[19, 7.5], [47, 7.5], [58.5, 19], [58.5, 47], [47, 58.5], [19, 58.5], [7.5, 47], [7.5, 19]],
     texture: stone, fill: "#bcb2a1", stroke: ink, width: 0.5, when: octagon}

  # Corridors, one square wide
  - &corridor {rect: [22, 50, 22, 21], texture: flagstones, stroke: ink, width: 0.7}
  - {<<: *corridor, rect: [22, -5, 22, 21], when: north}
  - {<<: *corridor, rect: [-5, 22, 21, 22], when: west}
  - {<<: *corridor, rect: [50, 22, 21, 22], when: east}

  # The floor
  - {rect: [11, 11, 44, 44], texture: "{floor}", fill: "{tone}", stroke: ink, width: 0.7, when: square}
  - {ellipse: [9.5, 9.5, 47, 47], texture: "{floor}", fill: "{tone}", stroke: ink, width: 0.7, when: round}
  - {polygon: [[20.5, 11], [45.5, 11], [55, 20.5], [55, 45.5], [45.5, 55], [20.5, 55], [11, 45.5], [11, 20.5]],
     texture: "{floor}", fill: "{tone}", stroke: ink, width: 0.7, when: octagon}

  # Doorsteps
  - &step {rect: [22.35, 53.3, 21.3, 3.7], fill: "#ece5d4", stroke: "#8b8173", width: 0.2}
  - {<<: *step, rect: [22.35, 9, 21.3, 3.7], when: north}
  - {<<: *step, rect: [9, 22.35, 3.7, 21.3], when: west}
  - {<<: *step, rect: [53.3, 22.35, 3.7, 21.3], when: east}

  # The nine squares
  - &line {polygon: [[22, 12.5], [22, 53.5]], stroke: "#6b6157", width: 0.25}
  - {<<: *line, polygon: [[44, 12.5], [44, 53.5]]}
  - {<<: *line, polygon: [[12.5, 22], [53.5, 22]]}
  - {<<: *line, polygon: [[12.5, 44], [53.5, 44]]}

  # Furnishing, which has no effect on play
  - when: rug
    group:
        - {rect: [24.5, 20, 17, 23], fill: "#a8664f", stroke: ink, width: 0.25}
        - {rect: [26, 21.5, 14, 20], fill: "#b87d62", stroke: "#e3c9a0",
           pattern: lattice, pattern_size: 3.5, pattern_color: "#e3c9a0"}
  - when: pool
    group:
        - {ellipse: [23, 23, 20, 20], fill: "#b9b0a0", stroke: ink}
        - {ellipse: [25, 25, 16, 16], texture: water, stroke: ink, width: 0.25}
  - when: mosaic
    group:
        - {ellipse: [23, 23, 20, 20], fill: "#d8c8a4", stroke: "#8b8173",
           pattern: rays, pattern_size: 3, pattern_color: "#bfa97c"}
        - {ellipse: [30, 30, 6, 6], fill: "#b87d62", stroke: "#8b8173"}
  - &prop {icon: "{left}", box: [13.5, 13.5, 8, 8], color: "#5c5148", stroke: "{tone}", width: 0.5, when: left}
  - {<<: *prop, icon: "{right}", box: [44.5, 13.5, 8, 8], when: right}

  # What the room holds, and its name
  - when: icon
    group:
        - {ellipse: [22.5, 21.5, 21, 21], fill: "{color}", stroke: ink, width: 0.4}
        - {ellipse: [23.6, 22.6, 18.8, 18.8], stroke: parchment, width: 0.25}
        - {icon: "{icon}", box: [26.25, 25.25, 13.5, 13.5], color: parchment}
  - {polygon: [[18, 45], [48, 45], [50, 47.8], [48, 50.6], [18, 50.6], [16, 47.8]], fill: parchment, stroke: ink}
  - &name {text: "{title}", box: [18, 45, 30, 5.6], font: title, size: 11, color: "dark {color}", align: center,
           valign: middle, unless: note}
  - {<<: *name, text: "{title} · {note}", when: note, unless: []}

back:
  - {rect: bleed, texture: stone, fill: "#5a5049"}
  - {ellipse: [14, 14, 38, 38], fill: "{kit_color}", pattern: rays, stroke: ink, width: 0.6}
  - {ellipse: [15.8, 15.8, 34.4, 34.4], stroke: "#e3b964", width: 0.4}
  - {icon: torch, box: [20.5, 20.5, 25, 25], color: "#f3d993", stroke: ink, width: 0.3}
