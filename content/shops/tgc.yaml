title: The Game Crafter
description: the whole game as PNGs, with cards, box, rules, boards, tokens, standees and dice
source: >-
  Second-hand, all of it: two public lists made from the shop's product API, and copies of its templates. Compare with
  the template that The Game Crafter offers for your product.
format: png
files:
  "{name}[face,{copies}].png": front
  "{name}[back,{copies}].png": back
bleed: 0.125in
safe: 0.125in
max_pieces: 2000
# The metric sizes share their pixels with a larger card.
sizes:
  - {name: Bridge Deck, size: [2.25in, 3.5in], pixels: [750, 1125]}
  - {name: Business Deck, size: [2in, 3.5in], pixels: [675, 1125]}
  - {name: Circle Deck, size: [3.5in, 3.5in], pixels: [1125, 1125], shape: round}
  - {name: Domino Deck, size: [1.75in, 3.5in], pixels: [600, 1125]}
  - {name: Euro Poker Deck, size: [2.48in, 3.46in], pixels: [825, 1125]}
  - {name: Euro Square Deck, size: [2.76in, 2.76in], pixels: [900, 900]}
  - {name: Hex Deck, size: [3.75in, 3.25in], pixels: [1200, 1050], shape: hexagon}
  - {name: Jumbo Deck, size: [3.5in, 5.5in], pixels: [1125, 1725]}
  - {name: Micro Deck, size: [1.25in, 1.75in], pixels: [450, 600]}
  - {name: Mini Deck, size: [1.75in, 2.5in], pixels: [600, 825]}
  - {name: Mint Tin Deck, size: [2.05in, 3.43in], pixels: [750, 1125]}
  - {name: Poker Deck, size: [2.5in, 3.5in], pixels: [825, 1125]}
  - {name: Small Square Deck, size: [2.5in, 2.5in], pixels: [825, 825]}
  - {name: Square Deck, size: [3.5in, 3.5in], pixels: [1125, 1125]}
  - {name: Tarot Deck, size: [2.75in, 4.75in], pixels: [900, 1500]}
  - {name: US Game Deck, size: [2.2in, 3.43in], pixels: [750, 1125]}
order:
  en: |
    1. On thegamecrafter.com, add a deck of the size above to your game.
    2. Upload all the PNG files at once. Their names pair each face with its back, and the number is the quantity.
    3. Proof each card on the site.
  fr: |
    1. Sur thegamecrafter.com, ajoutez à votre jeu un paquet au format ci-dessus.
    2. Déposez tous les PNG d’un coup. Leurs noms associent chaque face à son dos, et le nombre est la quantité.
    3. Validez chaque carte sur le site.

# Of two products that are equally near to a piece, the first is taken.
products:
  - takes: [box]
    files: {"outside{number}.png": front}
    bleed: 0.125in
    # The nets are not centred in their pictures. Their lines were measured on templates, to within 2 pixels.
    sizes:
      - {name: Poker Tuck Box 36, size: [2.5in, 3.5in], max_cards: 36, pixels: [2100, 1800],
         folds: [37, 202, 961, 1126, 1884, 2019, 351, 1409]}
      - {name: Poker Tuck Box 54, size: [2.5in, 3.5in], max_cards: 54, pixels: [2325, 1950],
         folds: [36, 280, 1038, 1281, 2039, 2252, 429, 1488]}
      - {name: Poker Tuck Box 72, size: [2.5in, 3.5in], max_cards: 72, pixels: [2550, 1950],
         folds: [37, 361, 1120, 1444, 2202, 2496, 512, 1571]}
      - {name: Poker Tuck Box 90, size: [2.5in, 3.5in], max_cards: 90, pixels: [2775, 2100],
         folds: [37, 442, 1200, 1605, 2363, 2738, 596, 1654]}
      - {name: Poker Tuck Box 108, size: [2.5in, 3.5in], max_cards: 108, pixels: [3075, 2250],
         folds: [75, 556, 1313, 1793, 2552, 3002, 672, 1730]}
      - {name: Bridge Tuck Box 54, size: [2.25in, 3.5in], max_cards: 54, pixels: [2175, 1800],
         folds: [55, 298, 981, 1224, 1907, 2120, 448, 1506]}
      - {name: Bridge Tuck Box 108, size: [2.25in, 3.5in], max_cards: 108, pixels: [2925, 2250],
         folds: [65, 551, 1235, 1720, 2404, 2860, 673, 1731]}
      - {name: Tarot Tuck Box 40, size: [2.75in, 4.75in], max_cards: 40, pixels: [2325, 2025],
         folds: [74, 254, 1087, 1268, 2101, 2251, 373, 1806]}
      - {name: Tarot Tuck Box 90, size: [2.75in, 4.75in], max_cards: 90, pixels: [3000, 2475],
         folds: [74, 479, 1313, 1717, 2551, 2926, 596, 2029]}
      - {name: Jumbo Tuck Box 90, size: [3.5in, 5.5in], max_cards: 90, pixels: [3450, 2700],
         folds: [74, 479, 1537, 1942, 3001, 3376, 598, 2257]}
      - {name: Square Tuck Box 48, size: [3.5in, 3.5in], max_cards: 48, pixels: [2850, 1800],
         folds: [58, 274, 1332, 1548, 2606, 2792, 409, 1542]}
      - {name: Square Tuck Box 96, size: [3.5in, 3.5in], max_cards: 96, pixels: [3525, 2250],
         folds: [71, 503, 1561, 1993, 3052, 3454, 634, 1767]}
    order:
      en: |
        1. On thegamecrafter.com, add this tuck box to your game, and upload outside1.png as its outside.
        2. Check on the site's proof that the panel with the thumb notch is the front.
      fr: |
        1. Sur thegamecrafter.com, ajoutez cet étui à votre jeu, et déposez outside1.png comme extérieur.
        2. Vérifiez sur l’épreuve du site que le panneau à encoche est bien la face avant.

  - takes: [page]
    files: {"page{slot}.png": front}
    safe: 0.25in
    sizes:
      - {name: Document, size: [8.5in, 11in], pixels: [2550, 3300]}
    order: &pages
      en: On thegamecrafter.com, add this product to your game, and upload the pages in the order of their numbers.
      fr: Sur thegamecrafter.com, ajoutez ce produit à votre jeu, et déposez les pages dans l’ordre de leurs numéros.

  - takes: [page]
    files: {"page{slot}.png": front}
    bleed: 0.125in
    safe: 0.125in
    page_step: 4
    max_pages: 40
    sizes:
      - {name: Jumbo Booklet, size: [8in, 10in], pixels: [2475, 3075]}
      - {name: Large Booklet, size: [5in, 8in], pixels: [1575, 2475]}
      - {name: Medium Booklet, size: [3.5in, 5in], pixels: [1125, 1575]}
      - {name: Small Booklet, size: [2.5in, 3.5in], pixels: [825, 1125]}
      - {name: Tall Booklet, size: [4.5in, 8in], pixels: [1425, 2475]}
      - {name: Tarot Booklet, size: [2.75in, 4.75in], pixels: [900, 1500]}
    order: *pages

  - takes: [board]
    files:
      "{name}[face,{copies}].png": front
      "{name}[back,{copies}].png": back
    bleed: 0.125in
    safe: 0.125in
    sizes:
      - {name: Accordion Board, size: [8in, 16in], pixels: [2475, 4875]}
      - {name: Bi Fold Board, size: [9in, 18in], pixels: [2775, 5475], one_sided: true}
      - {name: Domino Board, size: [4in, 8in], pixels: [1275, 2475]}
      - {name: Half Board, size: [5in, 10in], pixels: [1575, 3075]}
      - {name: Large Quad Fold Board, size: [20in, 20in], pixels: [6075, 6075], one_sided: true}
      - {name: Large Square Board, size: [10in, 10in], pixels: [3075, 3075]}
      - {name: Medium Six Fold Board, size: [16in, 16in], pixels: [4875, 4875], one_sided: true}
      - {name: Quad Fold Board, size: [18in, 18in], pixels: [5475, 5475], one_sided: true}
      - {name: Quarter Board, size: [5in, 5in], pixels: [1575, 1575]}
      - {name: Six Fold Board, size: [27in, 18in], pixels: [8175, 5475], one_sided: true}
      - {name: Skinny Board, size: [4in, 10in], pixels: [1275, 3075]}
      - {name: Sliver Board, size: [2in, 8in], pixels: [675, 2475]}
      - {name: Small Square Board, size: [4in, 4in], pixels: [1275, 1275]}
      - {name: Square Board, size: [8in, 8in], pixels: [2475, 2475]}
      - {name: Strip Board, size: [2in, 10in], pixels: [675, 3075]}
    order: &flat
      en: |
        1. On thegamecrafter.com, add this product to your game.
        2. Upload each face with its back, if it has one. The number in a file's name is the quantity.
        3. Check on the site's proof that each back is the right way up.
      fr: |
        1. Sur thegamecrafter.com, ajoutez ce produit à votre jeu.
        2. Déposez chaque face avec son dos, s’il y en a un. Le nombre dans le nom du fichier est la quantité.
        3. Vérifiez sur l’épreuve du site que chaque dos est dans le bon sens.

  - takes: [token, board, card]
    files:
      "{name}[face,{copies}].png": front
      "{name}[back,{copies}].png": back
    bleed: 0.125in
    safe: 0.125in
    sizes:
      - {name: Domino Chit, size: [1in, 2in], pixels: [375, 675]}
      - {name: Hex Shard, size: [0.75in, 0.66in], pixels: [300, 300], shape: hexagon}
      - {name: Large Circle Chit, size: [1in, 1in], pixels: [375, 375], shape: round}
      - {name: Large Square Chit, size: [1in, 1in], pixels: [375, 375]}
      - {name: Medium Circle Chit, size: [0.75in, 0.75in], pixels: [300, 300], shape: round}
      - {name: Medium Square Chit, size: [0.75in, 0.75in], pixels: [300, 300]}
      - {name: Small Circle Chit, size: [0.5in, 0.5in], pixels: [225, 225], shape: round}
      - {name: Small Square Chit, size: [0.5in, 0.5in], pixels: [225, 225]}
      - {name: Domino Tile, size: [2in, 4in], pixels: [675, 1275]}
      - {name: Large Hex Tile, size: [3.75in, 3.25in], pixels: [1200, 1050], shape: hexagon}
      - {name: Large Square Tile, size: [3.5in, 3.5in], pixels: [1125, 1125]}
      - {name: Medium Hex Tile, size: [2.5in, 2.2in], pixels: [825, 750], shape: hexagon}
      - {name: Medium Square Tile, size: [2.5in, 2.5in], pixels: [825, 825]}
      - {name: Mini Circle Tile, size: [1.25in, 1.25in], pixels: [450, 450], shape: round}
      - {name: Mini Hex Tile, size: [1.25in, 1.08in], pixels: [450, 450], shape: hexagon}
      - {name: Mini Square Tile, size: [1.25in, 1.25in], pixels: [450, 450]}
      - {name: Small Hex Tile, size: [2in, 1.75in], pixels: [675, 600], shape: hexagon}
      - {name: Small Square Tile, size: [2in, 2in], pixels: [675, 675]}
    order: *flat

  - takes: [board, token, card]
    files:
      "{name}[face,{copies}].png": front
      "{name}[back,{copies}].png": back
    bleed: 0.125in
    safe: 0.125in
    sizes:
      - {name: Big Mat, size: [10in, 16in], pixels: [3075, 4875]}
      - {name: Domino Mat, size: [4in, 8in], pixels: [1275, 2475]}
      - {name: Half Mat, size: [5in, 10in], pixels: [1575, 3075]}
      - {name: Hex Mat, size: [5.25in, 4.5in], pixels: [1650, 1425], shape: hexagon}
      - {name: Large Hex Mat, size: [9.5in, 8.25in], pixels: [2925, 2550], shape: hexagon}
      - {name: Large Square Mat, size: [10in, 10in], pixels: [3075, 3075]}
      - {name: Medium Game Mat, size: [24in, 14in], pixels: [7275, 4275], one_sided: true}
      - {name: Placard Mat, size: [4in, 3in], pixels: [1275, 975]}
      - {name: Postcard Mat, size: [6in, 4in], pixels: [1875, 1275]}
      - {name: Quad Fold Mat, size: [11in, 17in], pixels: [3375, 5175]}
      - {name: Quarter Mat, size: [5in, 5in], pixels: [1575, 1575]}
      - {name: Skinny Mat, size: [4in, 10in], pixels: [1275, 3075]}
      - {name: Sliver Mat, size: [2in, 8in], pixels: [675, 2475]}
      - {name: Small Bi Fold Mat, size: [5.5in, 7in], pixels: [1725, 2175]}
      - {name: Small Quad Fold Mat, size: [7in, 11in], pixels: [2175, 3375]}
      - {name: Small Square Mat, size: [4in, 4in], pixels: [1275, 1275]}
      - {name: Square Mat, size: [8in, 8in], pixels: [2475, 2475]}
      - {name: Strip Mat, size: [2in, 10in], pixels: [675, 3075]}
      - {name: US Game Mat, size: [3.25in, 4.5in], pixels: [1050, 1425]}
    order: *flat

  - takes: [standee]
    files:
      "{name}[face,{copies}].png": front
      "{name}[back,{copies}].png": back
    bleed: 0.125in
    safe: 0.125in
    # Each size is the largest face that lies between the figure's round top and the slot in its foot.
    sizes:
      - {name: Small Standee, size: [12.7, 23], pixels: [225, 525], figure: [38, 37, 188, 375]}
      - {name: Medium Standee, size: [19, 34], pixels: [300, 750], figure: [38, 30, 262, 532]}
      - {name: Large Standee, size: [25.3, 45], pixels: [375, 975], figure: [37, 40, 336, 711]}
    order: *flat

  - takes: [die, sticker]
    files: {"side{number}.png": front}
    safe: 1.6
    # Where a triangle lies in its picture is unconfirmed: it is centred. The d8's edge is worked out from its height.
    sizes:
      - {name: Custom Color D6, size: [0.63in, 0.63in], pixels: [180, 180]}
      - {name: Custom Color D4, size: [0.76in, 0.68in], pixels: [300, 300], shape: triangle, faces: 4}
      - {name: Custom Color D8, size: [0.794in, 0.688in], pixels: [300, 300], shape: triangle, faces: 8}
    order:
      en: |
        1. On thegamecrafter.com, add this die to your game, in the quantity above, and upload a picture for each side.
        2. The shop prints white only by a special process: choose a white die.
      fr: |
        1. Sur thegamecrafter.com, ajoutez ce dé à votre jeu, dans la quantité ci-dessus, et déposez une image par face.
        2. L’imprimeur n’imprime le blanc que par un procédé spécial : choisissez un dé blanc.

  - takes: [sticker, die]
    files: {"{name}[face,{copies}].png": front}
    bleed: 0.0625in
    safe: 0.06in
    sizes:
      - {name: Dice Sticker, size: [0.5in, 0.5in], pixels: [188, 188]}
    order:
      en: On thegamecrafter.com, add dice stickers to your game, and upload a picture for each. Order blank dice too.
      fr: Sur thegamecrafter.com, ajoutez des étiquettes pour dés et déposez une image pour chacune. Commandez aussi des dés vierges.
