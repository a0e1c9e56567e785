# The keys of layouts, lists, themes and shapes. Every later version must build this kit.
printgen: 1
title: Harbour
version: 1.2
parts:
  ships:
    kind: deck
    shape: rounded
    cards:
      - {title: Cog, hull: 3, cargo: [wood-pile, stone-pile], trade: "Port | Price\nNorth | 2\nSouth | 5", copies: 2}
      - {title: Caravel, hull: 9, cargo: wheat, text: Sails twice in each turn.}
    front:
      - {rect: bleed, fill: {linear: [blue, dark blue 150%], angle: "{= 10 * hull}"}}
      - {path: card, margin: 2.5, stroke: gold}
      - {path: M0 4 Q0 0 4 0, box: [4, 4, 100% - 8, 100% - 8], stroke: gold}
      - box: parent
        margin: 6
        gap: 1.5
        column:
          - {text: "{title}", size: 16, color: white, outline: ink, case: upper, spacing: 0.05, arc: 40, align: center}
          - {icon: galleon, grow: 1, color: {linear: [white, gold]}, shadow: {blur: 0}}
          - {rect: ["{= 10 * hull}%", 2], fill: red, radius: 1, opacity: 0.9}
          - {wrap: true, gap: 0.5, justify: center, row: [{icon: hearts, box: [6, 6], color: white, repeat: "{hull}"}]}
          - {justify: space-around, row: [{icon: "{item}", each: "{cargo}", color: white, when: item != "wheat"}]}
          - {table: "{trade}", header: true, fill: parchment, stripe: white}
          - {fill: "#ffffffe0", padding: [1, 2], radius: 1, column: [{text: "{text}"}]}
          - {text: "{card_number}/{card_count} #{copy_number} v{kit_version}", size: 7, color: white, align: right}
    back:
      - {rect: bleed, fill: blue}
      - {rect: [40, 40], texture: water, mask: ellipse}
      - {rect: [6, 6, 12, 12], radius: 3, corners: cut, fill: gold, symmetry: corners}
  crew:
    kind: deck
    theme: fantasy
    size: mini
    back: none
    cards: [{title: Pilot, type: Crew, cost: 2, attack: 1, health: 3, points: 2, icon: ship-wheel, text: Look ahead.}]
  seas:
    kind: deck
    shape: hexagon
    size: [60, 51.96]
    cards: [{title: Reef, copies: 3}]
    front:
      - {rect: bleed, fill: dark blue 150%}
      - {path: card, margin: 3, texture: water, stroke: ink}
      - {text: "{title}", box: [36, auto], size: 14, align: center, outline: white}
  crests:
    kind: deck
    shape: art/shield.svg
    cards: [{title: North, icon: anchor, text: Home port.}]
  loot: {kind: tokens, tokens: loot.csv}
  chits:
    kind: tokens
    shape: hexagon
    cards: loot.csv
    front:
      - {rect: bleed, fill: "{color} 30%"}
      - {box: [12, 14], column: [{icon: "{icon}", grow: 1}, {text: "{= 2 * value}", bold: true, align: center}]}
    back: same
  figures: {kind: standees, cards: loot.csv}
  dice: {kind: dice, dice: dice.csv}
  box:
    kind: box
    deck: ships
    front:
      - {rect: bleed, texture: water}
      - {text: "{title}", box: [80%, auto], size: 24, align: center, outline: white}
    sides: [{text: "{title}: {card_count} cards", box: card, color: white, align: center, valign: middle}]
