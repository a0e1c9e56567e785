printgen: 1
title: Howard
language: fr
color: "#2f4a44"
icon: tentacles-skull
fonts: {title: fell}
description:
  fr: >-
    Un cimetière, une tombe ouverte, un vieil ami qui a beaucoup changé.
    Un duel pour deux joueurs : il vous faut cinq dés ordinaires.
  en: >-
    A graveyard, an open tomb, and an old friend who has changed a great deal.
    A duel for two players, for which you need five ordinary dice.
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
    pages: 1

  arena: arena.yaml

  cards: cards.yaml

  standees:
    kind: standees
    title: {fr: Figurines, en: Figures}
    standees:
      - {name: Charles, color: &charles "#7a5426", image: art/charles.svg, back: art/charles-back.svg}
      - name: &name {fr: La chose qui fut Howard, en: The Thing that was Howard}
        color: &thing "#3d6150"
        image: art/thing.svg
        back: art/thing-back.svg

  life:
    kind: track
    title: {fr: Points de vie, en: Life}
    boards:
      - title: Charles
        text: {fr: "4 dés · la porte coûte 1 point", en: "4 dice · the door costs 1 point"}
        icon: old-lantern
        color: *charles
        tracks: &life
          - title: {fr: Points de vie, en: Life}
            icon: hearts
            spaces: 12..1
            wrap: 6
            marks: {1: {icon: tombstone}}
      - title: *name
        text:
          fr: 5 dés · un mouvement de 5 ou 6 vaut 4 · la porte coûte 2 points
          en: 5 dice · moves are worth 4 at most · the door costs 2 points
        icon: tentacles-skull
        color: *thing
        tracks: *life
    markers:
      - {icon: old-lantern, color: *charles}
      - {icon: tentacles-skull, color: *thing}
