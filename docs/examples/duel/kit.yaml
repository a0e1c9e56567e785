title: Emberfall
description: A creature duel. Costs are typed as 3FF and symbols as {F}, and keywords turn bold by themselves.
language: en
version: "1.0"
fonts: {title: alegreya, text: serif}
symbols:
  f: {image: "mana.svg#fire", aliases: ["{F}"]}
  t: {image: "mana.svg#tide", aliases: ["{T}"]}
  g: {image: "mana.svg#grove", aliases: ["{G}"]}
  n: {image: "mana.svg#night", aliases: ["{N}"]}
  rest: {image: "mana.svg#rest", aliases: ["{R}"]}
styles: {keyword: {bold: true, matches: [Soaring, Swift, Watchful]}}
parts:
  cards:
    kind: deck
    cards: cards.csv
    by: {school: {fire: {color: "#b8452c"}, tide: {color: "#2b6ea3"}, grove: {color: "#3f7a45"}, night: {color: "#55456b"}}}
    front:
      - {rect: bleed, fill: "#14110f"}
      - {rect: [3, 3, 57.5, 76], radius: 1.5, fill: "{color}", texture: cobbles}
      - {rect: [5, 11, 53.5, 38], fill: {linear: ["{color} 150%", "{color} 70%", "#fbe7bb"], stops: [0, 0.5, 0.85]}}
      - {ellipse: [36, 15, 17, 17], fill: "#fff6dc", opacity: 0.6}
      - {polygon: [[5, 39], [13, 29], [18, 35], [22, 33], [31, 42], [45, 36], [50, 28], [58.5, 37], [58.5, 49], [5, 49]],
         fill: "{color} 75%"}
      - {path: M5 44 Q18 39 32 44 T58.5 42 V49 H5 Z, fill: "{color} 150%"}
      - {icon: "{art}", box: [15, 14.5, 33, 32], color: {linear: ["{color} 140%", "#14110f"]}, stroke: "#fff3d6", width: 0.3}
      - {rect: [5, 11, 53.5, 38], stroke: "#14110f", width: 0.4}
      - {rect: [5, 54, 53.5, 26], fill: "{color} 12%", stroke: "#14110f", width: 0.4}
      - &bar {rect: [4, 4.4, 55.5, 7], radius: 2.2, fill: {linear: ["{color} 15%", "{color} 40%"]}, stroke: ink, width: 0.4}
      - {<<: *bar, rect: [4, 48.6, 55.5, 6]}
      - box: [6, 4.9, 52, 6]
        gap: 0.4
        align: center
        row:
          - {text: "{name}", grow: 1, font: title, bold: true, size: 10.5}
          - each: "{= letters(mana)}"
            box: [4.2, 4.2]
            group:
              - {ellipse: parent, fill: "#d6d0c8", shadow: {color: ink, offset: [-0.2, 0.3], blur: 0}}
              - {icon: "{= lower(item)}", box: parent, when: item in "FTGN"}
              - {text: "{item}", box: parent, bold: true, leading: 1, align: center, valign: middle, unless: item in "FTGN"}
      - {text: "{kind}", box: [6, 49, 46, 5.2], font: title, bold: true, valign: middle}
      - {icon: fire-gem, box: [53.4, 49.4, 4.4, 4.4], color: "{color} 140%"}
      - box: [6.8, 55.4, 49.9, 21.6]
        gap: 1
        justify: center
        column:
          - {text: "{rules}", size: 9.5, leading: 1.08}
          - {rect: [auto, 0.2], fill: "{color} 60%", when: flavor}
          - {text: "{flavor}", size: 8.5, italic: true, leading: 1}
      - {<<: *bar, rect: [47, 77.2, 12.5, 6.4], when: power}
      - {text: "{power}/{toughness}", box: [47, 77.2, 12.5, 6.4], bold: true, size: 12, align: center, valign: middle, when: power}
      - {text: "{= pad(card_number, 3)}/{= pad(card_count, 3)} · v{kit_version}", box: [5, 81.2, 40, 3], size: 6.5, color: white}
    back:
      - {rect: bleed, fill: "#4a2f1f", texture: cobbles}
      - {ellipse: [52, 72], fill: {radial: ["#8a4a24", "#24140c"]}, stroke: gold, width: 0.8}
      - {text: "{kit_title}", box: [9, 20, 45.5, 16], arc: 50, font: pirata, size: 28, color: gold 70%, align: center}
      - {icon: "{item}", each: [f, t, g, n], box: ["{= 26.2 + 12 * sin(90 * item_number)}", "{= 47 + 12 * cos(90 * item_number)}", 11, 11]}
