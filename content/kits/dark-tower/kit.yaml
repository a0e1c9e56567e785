printgen: 1
title: {fr: La Tour sombre, en: The Dark Tower}
language: fr
color: "#4a3f5c"
icon: raven
fonts: {title: pirata}
description:
  fr: >-
    Un chevalier du roi, un renégat, une tour en ruine au fond des bois.
    Un duel pour deux joueurs : il vous faut quatre dés ordinaires.
  en: >-
    A king's knight, a renegade, and a derelict tower deep in the woods.
    A duel for two players, for which you need four ordinary dice.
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

  standees:
    kind: standees
    title: {fr: Chevaliers, en: Knights}
    standees:
      - {name: Sire Thomas, color: blue, image: art/thomas.svg, back: art/thomas-back.svg}
      - {name: Sire Johan de Maleterre, color: "#7c2722", image: art/johan.svg, back: art/johan-back.svg}

  life:
    kind: track
    title: {fr: Points de vie, en: Life}
    boards:
      - title: Sire Thomas
        text: {fr: Envoyé du roi · 4 dés, en: The king's envoy · 4 dice}
        icon: visored-helm
        color: blue
        tracks: &life
          - title: {fr: Points de vie, en: Life}
            icon: hearts
            spaces: 12..1
            wrap: 6
            marks: {1: {icon: broken-heart}}
      - title: Sire Johan de Maleterre
        text: {fr: Chevalier renégat · 4 dés, en: Renegade knight · 4 dice}
        icon: black-knight-helm
        color: "#7c2722"
        tracks: *life
    markers:
      - {icon: visored-helm, color: blue}
      - {icon: black-knight-helm, color: "#7c2722"}
