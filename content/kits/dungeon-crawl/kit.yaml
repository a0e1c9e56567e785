title: {fr: Exploration de donjon, en: Dungeon Crawl}
language: fr
color: "#7a3420"
icon: torch
fonts: {title: pirata}
description:
  fr: >-
    Une aide de jeu pour une aventure coopérative de 2 à 4 héros, avec des salles et des marqueurs pour bâtir vos
    propres donjons. **Le jeu publié est nécessaire :** ses héros, ses ennemis, son butin, ses sorts et ses dés ne sont
    pas fournis ici.
  en: >-
    A player aid for a co-operative crawl for 2 to 4 heroes, with rooms and markers for laying out dungeons of your own.
    **You need the published game:** its heroes, enemies, loot, spells and dice are not included here.
credits:
  fr: >-
    Kit non officiel. Ses termes suivent, selon notre lecture, ceux de *Tiny Epic Dungeons*, publié par Gamelyn Games, à
    qui le jeu appartient. Les textes, les salles et les plateaux sont propres à ce kit.
  en: >-
    An unofficial kit. As we read them, its terms follow those of *Tiny Epic Dungeons*, published by Gamelyn Games, to
    whom the game belongs. The wording, the rooms and the boards are this kit's own.

parts:
  aid:
    kind: sheet
    title: {fr: Aide de jeu, en: Player aid}
    text: {fr: aide.md, en: aid.md}
    size: 12
    pages: 2

  rooms: rooms.yaml

  markers:
    kind: tokens
    title: {fr: Marqueurs, en: Markers}
    size: 18
    back: same
    tokens:
      - {title: Gobelin, icon: goblin-head, color: green, numbers: 1..4}
      - {title: Autel, icon: sword-altar, color: "#8a6d2a", copies: 5}
      - {title: Neutralisé, icon: lockpicks, color: "#55606a", copies: 7}
      - {title: Torche, icon: torch, color: "#b4531a"}
      - {title: Boss, icon: crowned-skull, color: black}
      - {title: Santé, icon: hearts, color: red, copies: 4}
      - {title: Concentration, icon: concentration-orb, color: blue, copies: 4}
      - {title: Santé Ennemi, icon: broken-heart, color: purple, copies: 4}

  torch: torch.yaml
  mat: mat.yaml
