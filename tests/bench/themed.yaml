printgen: 1
title: Benchmark
language: fr
parts:
  cards:
    kind: deck
    size: [63, 88]
    theme: fantasy
    cards: cards.csv
    by:
      type:
        Attaque: {color: "#b02a2a", icon: gladius}
        Défense: {color: "#2a5db0", icon: round-shield}
        Sortilège: {color: "#7a2ab0", icon: fireball}
        Événement: {color: "#2a8a4a", icon: sundial}
