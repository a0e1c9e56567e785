printgen: 1
title: Ursa Minor
language: fr
color: "#8a3324"
icon: spartan-helmet
fonts: {title: russo}
description:
  fr: Deux gladiateurs du futur, six armes et une cage dans les égouts de Corduba. Pour deux joueurs, avec sept dés chacun.
  en: Two gladiators of the future, six weapons and a cage in the sewers of Corduba. For two players, with seven dice each.
credits:
  fr: >-
    Kit non officiel pour *Brèves de Donjons*, un jeu de Pierre Saliba et Bastien Julita, illustré à l'origine par
    Jordan Gentes (patrons) et Guillaume Jentey. Les textes et les dessins de ce kit ne sont pas les leurs.
  en: >-
    An unofficial kit for *Brèves de Donjons*, a game by Pierre Saliba and Bastien Julita, first illustrated by
    Jordan Gentes (patterns) and Guillaume Jentey. The words and pictures in this kit are not theirs.

parts:
  rules:
    kind: sheet
    title: {fr: Règles, en: Rules}
    text: {fr: regles.md, en: rules.md}
    size: 11
    pages: 2

  arena: arena.yaml

  cards: cards.yaml

  standees:
    kind: standees
    title: {fr: Gladiateurs et armes, en: Gladiators and weapons}
    standees:
      - {name: Caius Quintus Novius, image: art/caius.svg, back: art/caius-back.svg}
      - name: {fr: Cyclope de Thessalonique, en: Cyclops of Thessalonica}
        color: "#2f5560"
        image: art/cyclops.svg
        back: art/cyclops-back.svg
      # The weapons hang on the walls.
      - {name: {fr: Filet barbelé, en: Barbed Net}, icon: fishing-net, color: "#4f6134", style: straddle}
      - {name: Gladius Nemesis, icon: gladius, color: "#8a2432", style: straddle}
      - {name: Cestus Inferno, icon: fire-punch, color: "#a34a14", style: straddle}
      - {name: Trident Tempestus, icon: magic-trident, color: "#24608a", style: straddle}
      - {name: Scutum, icon: roman-shield, color: "#5b4478", style: straddle}
      - {name: Manica, icon: gauntlet, color: "#4b5560", style: straddle}

  column:
      kind: track
      title: {fr: Colonne et gloire, en: Column and glory}
      boards:
        - title: {fr: Colonne de Minerve, en: Minerva's column}
          text: {fr: "Face du dé : PV. Place : initiative.", en: "A die's face is life, its place initiative."}
          tracks:
            - shape: column
              title: Initiative
              icon: owl
              spaces: 10..0
              numerals: roman
              size: [48, 19]        # room for two 16 mm dice
              marks: {10: {icon: laurels}, 0: {icon: sands-of-time}}
      markers:
        - {title: {fr: Gloire, en: Glory}, icon: laurels, style: coin, size: 20, copies: 10}
