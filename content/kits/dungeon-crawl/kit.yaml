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
    A co-operative adventure for 2 to 4 heroes: its rules on one sheet, and rooms to build your own dungeons.
    **You need the published game:** its heroes, enemies, loot, spells and dice are not included.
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
  torch: torch.yaml
  mat: mat.yaml
