title: MakePlayingCards
description: a PNG for each slot, in fronts/ and backs/
source: "Second-hand, all of it: compare with the template that MakePlayingCards offers for your size."
format: png
files:
  "fronts/{slot}.png": front
  "backs/{slot}.png": back
# 36 pixels each, at 300 dpi.
bleed: 0.12in
safe: 0.12in
# A board or a token of a card's size can be printed as one.
takes: [card, board, token]
sizes:
  - {name: euro-poker, size: [63, 88], pixels: [816, 1110], max_cards: 612}
  - {name: poker, size: [2.5in, 3.5in], pixels: [822, 1122], max_cards: 612}
  - {name: bridge, size: [2.25in, 3.5in], pixels: [747, 1122], max_cards: 612}
  - {name: mini American, size: [1.61in, 2.48in], pixels: [555, 816], max_cards: 270}
  - {name: mini European, size: [1.73in, 2.64in], pixels: [591, 864], max_cards: 252}
  - {name: micro, size: [1.25in, 1.75in], pixels: [447, 597], max_cards: 360}
  - {name: tarot, size: [2.75in, 4.75in], pixels: [897, 1497], max_cards: 160}
  - {name: "square, 70 mm", size: [2.75in, 2.75in], pixels: [897, 897], max_cards: 612}
  - {name: square, size: [3.5in, 3.5in], pixels: [1122, 1122], max_cards: 156}
  - {name: jumbo, size: [3.5in, 5in], pixels: [1122, 1572], max_cards: 105}
  - {name: business, size: [3.5in, 2in], pixels: [1122, 672], max_cards: 273}
  - {name: small hex, size: [2.58in, 2.2in], pixels: [846, 732], max_cards: 560, shape: hexagon}
  - {name: US game, size: [2.2in, 3.43in], pixels: [732, 1101], max_cards: 300}
  - {name: giant, size: [5in, 7in], pixels: [1572, 2172], max_cards: 100}
  - {name: hex, size: [3.7in, 3.25in], pixels: [1182, 1047], max_cards: 156, shape: hexagon}
  - {name: domino, size: [1.75in, 3.5in], pixels: [597, 1122], max_cards: 288}
  - {name: trump, size: [2.44in, 3.93in], pixels: [804, 1251], max_cards: 440}
  - {name: "square, 2.5 in", size: [2.5in, 2.5in], pixels: [822, 822], max_cards: 240}
  - {name: big, size: [3.5in, 5.75in], pixels: [1122, 1797], max_cards: 92}
  - {name: mini, size: [1.75in, 2.5in], pixels: [597, 822], max_cards: 252}
  - {name: small square, size: [2in, 2in], pixels: [672, 672], max_cards: 480}
  - {name: photo, size: [4in, 6in], pixels: [1272, 1872], max_cards: 180}
  - {name: skat, size: [2.32in, 3.58in], pixels: [768, 1146], max_cards: 612}
  - {name: circle, size: [3.5in, 3.5in], pixels: [1122, 1122], max_cards: 156, shape: round}
# Those of poker cards. For other sizes only the largest deck is known.
decks: [18, 36, 55, 72, 90, 108, 126, 144, 162, 180, 198, 216, 234, 396, 504, 612]
order:
  en: |
    1. On makeplayingcards.com, choose blank custom cards of the size above, and the deck size above.
    2. Enter your number of cards, choose different images, and upload fronts/. The files are numbered by slot.
    3. Do the same with backs/. If all your backs are alike, choose the same image and upload one.
  fr: |
    1. Sur makeplayingcards.com, choisissez des cartes vierges à personnaliser, au format et au paquet ci-dessus.
    2. Indiquez votre nombre de cartes, choisissez des images différentes et déposez fronts/. Les fichiers sont numérotés dans l’ordre.
    3. Faites de même avec backs/. Si tous vos dos sont pareils, choisissez une image unique et n’en déposez qu’un.
