kind: track
title: {fr: Torche et marqueurs, en: Torch and markers}
advice:
  fr: Recopiez au crayon, d'après votre exemplaire du jeu, les cases de départ, les icônes de la piste et les récompenses.
  en: Pencil in the starting spaces, the track's icons and the rewards from your copy of the game.
boards:
  - title: {fr: Acte 1, en: Act 1}
    icon: torch
    texture: flagstones
    text:
      fr: "Une case par tour, dans le sens de la lecture. Notez-y : départ à 2, 3 ou 4 héros, :goblin-head: nouveau Gobelin, :crossed-swords: activation."
      en: "One space a turn, in reading order. Mark on it: the start for 2, 3 or 4 heroes, :goblin-head: a new Goblin, :crossed-swords: activation."
    tracks:
      - &torch
        title: {fr: Torche, en: Torch}
        icon: torch
        color: "#b4531a"
        size: 19
        wrap: 9
        spaces: [{copies: 26}, {icon: death-skull, color: ink}]
      - title: {fr: Récompense d'un Sbire, en: Reward for a Minion}
        icon: open-treasure-chest
        size: [42.75, 19]
        spaces: [{copies: 4}]
    back:
      title: {fr: Acte 2, en: Act 2}
      icon: crowned-skull
      color: "#3b2f45"
      texture: flagstones
      text:
        fr: Replacez la torche selon le nombre de héros. Tuez le Boss avant qu'elle n'atteigne le crâne.
        en: Reset the torch for your number of heroes. Kill the Boss before it reaches the skull.
      tracks:
        - *torch
        - title: {fr: Santé du Boss, en: Boss's Health}
          icon: broken-heart
          size: 19
          spaces: 8..0

markers:
  - {title: {fr: Gobelin, en: Goblin}, icon: goblin-head, color: green, numbers: 1..4, size: 17}
  - {title: {fr: Autel, en: Altar}, icon: sword-altar, color: "#8a6d2a", copies: 5, size: 17}
  - {title: {fr: Neutralisé, en: Disarmed}, icon: lockpicks, color: "#55606a", copies: 7, size: 17}
  - {title: {fr: Torche, en: Torch}, icon: torch, color: "#b4531a", size: 17}
  - {title: Boss, icon: crowned-skull, color: ink, size: 17}
  - {title: {fr: Santé, en: Health}, icon: hearts, color: red, copies: 4, size: 17}
  - {title: {fr: Concentration, en: Focus}, icon: concentration-orb, color: blue, copies: 4, size: 17}
  - {title: {fr: Santé Ennemi, en: Enemy Health}, icon: broken-heart, color: purple, copies: 4, size: 17}
