printgen: 1
title: Space Force
language: fr
color: "#1f5f6b"
icon: ray-gun
fonts: {title: audiowide}
description:
  fr: Fusillade sur la planète interdite TX1138. Pour deux ou quatre joueurs, avec quatre dés chacun et un de plus pour Xantax.
  en: A shoot-out on the forbidden planet TX1138. For two or four players, with four dice each and one more for Xantax.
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
      - {name: Cal, color: &cal "#b23c28", image: art/cal.svg, back: art/cal-back.svg}
      - {name: Val, color: &val "#1f6b66", image: art/val.svg, back: art/val-back.svg}
      - {name: Xantax, color: &xantax "#6a4383", image: art/xantax.svg, back: art/xantax-back.svg}
      - {name: BTU, color: &btu "#355f86", image: art/btu.svg, back: art/btu-back.svg}

  life:
    kind: track
    title: {fr: Points de vie, en: Life}
    boards:
      - title: Cal
        icon: power-lightning
        color: *cal
        tracks: &life
          - {title: {fr: Points de vie, en: Life}, icon: hearts, spaces: 5..0, marks: {0: {icon: skull-crossed-bones}}}
      - {title: Val, icon: eye-target, color: *val, tracks: *life}
      - {title: Xantax, icon: octopus, color: *xantax, tracks: *life}
      - {title: BTU, icon: vintage-robot, color: *btu, tracks: *life}
    markers:
      - {icon: power-lightning, color: *cal, shape: hexagon}
      - {icon: eye-target, color: *val, shape: hexagon}
      - {icon: octopus, color: *xantax, shape: hexagon}
      - {icon: vintage-robot, color: *btu, shape: hexagon}
