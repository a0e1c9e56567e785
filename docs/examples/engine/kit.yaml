title: Millrace
description: An engine builder. Costs repeat by the numbers in their columns, and a cell lists what goes in and out.
language: en
fonts: {title: rye, text: alegreya}
symbols:
  wood: {icon: log, color: "#74502f"}
  stone: {icon: stone-block, color: "#56606b"}
  coin: {icon: two-coins, color: "#a87812"}
  water: {icon: water-drop, color: "#2b6ea3"}
  grain: {icon: grain-bundle, color: "#8f7d1a"}
  bread: {icon: bread, color: "#b0561f"}
parts:
  buildings:
    kind: deck
    cards: cards.csv
    by: {trade: {Farm: {color: "#4d7a3a"}, Works: {color: "#9a4b2a"}, Town: {color: "#35618c"}}}
    front:
      - {rect: bleed, fill: {linear: ["#8fc1d9", "#f8efd4"], stops: [0.1, 0.55]}}
      - {path: M40 25 a3 3 0 0 1 4 -3 a4.4 4.4 0 0 1 8.4 0 a3 3 0 0 1 4 3 Z, fill: white}
      - {path: M-4 42 Q14 33 34 42 T68 39 V70 H-4 Z, fill: "#b9cc8a"}
      - {path: M-4 52 Q34 42 68 51 V70 H-4 Z, fill: "#86a85c"}
      - {icon: "{icon}", box: [23, 22, 31, 31], color: "{color} 125%", stroke: "#fffaf0", width: 0.8}
      - {rect: [-4, -4, 72, 18.4], fill: "{color}", stroke: ink}
      - {text: "{name}", box: [5, 4.6, 41, 8.4], font: title, size: 15, color: white, valign: middle}
      - {icon: round-star, box: [46.6, 3.6, 14, 14], color: "#f2cb55", stroke: ink, when: points}
      - {text: "{points}", box: [49.6, 7.6, 8, 7], font: sans, bold: true, size: 14, align: center, valign: middle}
      # The cost: a line for each resource, with as many icons as its column says
      - box: [4.4, 16.4, auto, auto]
        gap: 1
        align: start
        column:
          - &cost {fill: "#fffaf0", stroke: ink, radius: 1.5, padding: 0.9, row: [{icon: wood, box: [4.4, 4.4], repeat: wood}]}
          - {<<: *cost, row: [{icon: stone, box: [4.4, 4.4], repeat: stone}]}
          - {<<: *cost, row: [{icon: coin, box: [4.4, 4.4], repeat: coin}]}
      - {rect: [-4, 57, 72, 36], fill: "#c9a26b", texture: planks, stroke: ink, mask: {rect: bleed, fill: black}}
      - {rect: [5, 60.6, 53.5, 23.6], radius: 2, fill: "#fffaf0", stroke: ink}
      - {rect: [19.75, 55, 24, 6.4], radius: 3.2, fill: "{color}", stroke: ink}
      - {text: "{trade}", box: [21, 55, 21.5, 6.4], font: title, color: white, align: center, valign: middle}
      # What goes in, and what comes out
      - box: [6, 62.4, 51.5, 21]
        gap: 1.5
        justify: center
        column:
          - gap: 0.8
            justify: center
            align: center
            row:
              - &tile
                each: takes
                box: [8, 8]
                group: [{ellipse: parent, fill: "#f0e4c4", stroke: ink}, {icon: "{item}", box: parent, margin: 1.3}]
              - {path: M0 2 H2.6 V0 L6 3 L2.6 6 V4 H0 Z, size: [6, 6], box: [5, 5], fill: "{color}", when: gives}
              - {<<: *tile, each: gives}
          - {text: "{rule}", size: 9.5, leading: 1.1, align: center}
    back:
      - {rect: bleed, fill: "#2f6485", pattern: scales, pattern_size: 7}
      - {icon: water-mill, box: [13.75, 19, 36, 36], color: "#f8efd4", stroke: "#1c3c50", width: 1}
      - {text: "{kit_title}", box: [6, 58, 51.5, 12], font: title, size: 24, color: "#f8efd4", outline: ink, align: center}
