kind: track
title: {fr: Plateaux de héros, en: Hero mats}
advice:
  fr: Remplissez un plateau par héros d'après le jeu, et barrez les cases au-dessus de ses valeurs maximales.
  en: Fill in a mat for each hero from the game, and cross out the spaces above that hero's maximums.
boards:
  - title: {fr: Héros, en: Hero}
    icon: barbute
    texture: flagstones
    copies: 4
    tracks:
      - size: [28.33, 14]
        spaces:
          - {title: {fr: Nom, en: Name}}
          - {title: {fr: ":boot-prints: Vitesse", en: ":boot-prints: Speed"}}
          - {title: {fr: ":shield: Défense", en: ":shield: Defence"}}
          - {title: {fr: Compétence, en: Skill}, copies: 3}
      - title: {fr: Santé, en: Health}
        icon: hearts
        color: red
        size: [17, 18]
        spaces: 9..0
        marks: {0: {icon: knockout}}
      - title: {fr: Concentration, en: Focus}
        icon: concentration-orb
        color: blue
        size: [17, 18]
        spaces: 9..0
      - size: [24.28, 14]
        spaces:
          - {title: {fr: ":gauntlet: Main", en: ":gauntlet: Hand"}, copies: 2}
          - {title: {fr: ":leather-armor: Vêtement", en: ":leather-armor: Garment"}}
          - {title: {fr: ":gem-pendant: Babiole", en: ":gem-pendant: Trinket"}, copies: 2}
          - {title: {fr: ":spell-book: Sort", en: ":spell-book: Spell"}, copies: 2}
