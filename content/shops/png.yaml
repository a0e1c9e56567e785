title: PNG
description: a picture of each face of every part, with no bleed
source: No shop's figures; the pictures are the size of the piece.
format: png
files:
  "{name}.png": front
  "{name}-back.png": back
needs_back: false
takes: [card, board, token, standee, die, sticker, page, box, model]
order:
  en: >-
    These pictures have no bleed. They suit a web page, a rule book or a virtual table. To have the cards printed,
    export for a shop: printgen list shops.
  fr: >-
    Ces images n’ont pas de fond perdu. Elles conviennent à un site, à un livret de règles ou à une table virtuelle.
    Pour faire imprimer les cartes, exportez pour un imprimeur : printgen list shops.
