title: A Pack of 52
description: Playing cards from a list of ranks and suits. Half of each card is drawn, and a half turn gives the rest.
language: en
parts:
  cards:
    kind: deck
    cards: cards.csv
    by:
      suit:
        spades: {color: "#1f2440", robe: "#34508c"}
        hearts: {color: "#b3262d", robe: "#b3262d"}
        clubs: {color: "#1f2440", robe: "#2f6b55"}
        diamonds: {color: "#b3262d", robe: "#c8602a"}
      # A pip is two figures: its column, from 0 to 2, and its row, from 0 at the top to 6 in the middle.
      # Those in `pairs` are drawn again upside down.
      rank:
        A: {ace: yes}
        2: {pairs: "10"}
        3: {pairs: "10", singles: "16"}
        4: {pairs: "00, 20"}
        5: {pairs: "00, 20", singles: "16"}
        6: {pairs: "00, 20", singles: "06, 26"}
        7: {pairs: "00, 20", singles: "06, 26, 13"}
        8: {pairs: "00, 20, 13", singles: "06, 26"}
        9: {pairs: "00, 20, 04, 24", singles: "16"}
        10: {pairs: "00, 20, 04, 24, 12"}
        J: {figure: jack.svg}
        Q: {figure: queen.svg}
        K: {figure: king.svg}
    front:
      - {rect: bleed, fill: "#fffdf7"}
      - {rect: [38, 66], fill: "#f8efd4", pattern: dots, pattern_size: 2, when: figure}
      - &pip {icon: "{suit}", each: singles, color: "{color}",
              box: ["{= 13.75 + 12 * (item // 10)}", "{= 11.45 + 4.5 * (item % 10)}", 12, 12]}
      - symmetry: half-turn
        group:
          - {text: "{rank}", box: [3.8, 4, 8.6, 8], font: serif, bold: true, size: 19, leading: 1, color: "{color}", align: center}
          - {icon: "{suit}", box: [5.3, 11.6, 5.6, 5.6], color: "{color}"}
          - {<<: *pip, each: pairs}
          - when: figure
            box: [12.75, 11.45, 38, 33]
            group:
              - {path: M2 33 Q2 21 13 19 H25 Q36 21 36 33 Z, fill: "{robe}", pattern: lattice, pattern_size: 3,
                 pattern_color: "{robe} 55%", stroke: "#1f2440"}
              - {image: "{figure}", box: parent}
              - {icon: "{suit}", box: [1.4, 1.6, 8.4, 8.4], color: "{color}"}
      - {rect: [38, 1.6], fill: "#e8b93e", stroke: "#1f2440", when: figure}
      - {rect: [38, 66], stroke: "#1f2440", width: 0.4, when: figure}
      - {icon: laurels, box: [46, 46], color: gold, when: ace}
      - {icon: "{suit}", box: [22, 22], color: "{color}", when: ace}
    back:
      - {rect: bleed, fill: "#8f1f2a", pattern: lattice, pattern_size: 4, pattern_color: "#d9959a"}
      - {ellipse: [34, 48], fill: "#fffdf7", stroke: "#e8b93e", width: 1}
      - {icon: fleur-de-lys, box: [22.75, 25.4, 18, 18], color: "#8f1f2a", symmetry: half-turn}
