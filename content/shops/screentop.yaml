title: Screentop
description: gapless sheets of pictures for every part, with the columns and rows to type
source: Users' accounts. The limit of 4096 pixels is unconfirmed.
format: screentop
order:
  en: |
    1. On screentop.gg, add each sheet below as an asset, and type its columns and rows.
    2. Make a component from it, with a variant for each picture. They are numbered row by row, with their quantities.
    3. Give every component the size below, times one same factor, so that they keep their proportions.
  fr: |
    1. Sur screentop.gg, ajoutez chaque planche ci-dessous comme ressource, et indiquez ses colonnes et ses lignes.
    2. Faites-en un composant, avec une variante par image. Elles sont numérotées ligne par ligne, avec leur quantité.
    3. Donnez à chaque composant la taille ci-dessous, multipliée par un même facteur, pour garder les proportions.
