printgen: 1
title: {fr: Arène vierge, en: Blank Arena}
language: fr
color: "#44586b"
icon: quill-ink
fonts: {title: serif}
description:
  fr: Une arène et des héros à dessiner vous-mêmes, avec les règles de base. Pour deux joueurs, avec quatre dés et des crayons.
  en: An arena and heroes to draw yourselves, with the core rules. For two players, who will need four ordinary dice and some pencils.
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
    title: {fr: Héros à dessiner, en: Heroes to draw}
    advice:
      fr: Dessinez chaque héros de face et de dos avant de le découper.
      en: Draw each hero from the front and from behind before you cut it out.
    standees:                 # with no icon and no image, a figure is left blank
      - {color: blue, copies: 3}
      - {color: red, copies: 3}

  life:
    kind: track
    title: {fr: Fiches, en: Hero mats}
    boards:
      - &mat
        title: {fr: Héros bleu, en: Blue hero}
        icon: broadsword
        color: blue
        tracks:
          - {title: {fr: Nom, en: Name}, icon: quill-ink, spaces: [{}], size: [108, 12]}
          - title: {fr: Points de vie, en: Life}
            icon: hearts
            spaces: 12..1
            wrap: 6
            marks: {1: {icon: broken-heart}}
      - {<<: *mat, title: {fr: Héros rouge, en: Red hero}, icon: battle-axe, color: red}
    markers:
      - {icon: hearts, color: blue}
      - {icon: hearts, color: red}
