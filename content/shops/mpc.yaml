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
sizes:
  - {name: poker, size: [2.5in, 3.5in], pixels: [822, 1122]}
  - {name: euro-poker, size: [63, 88], pixels: [816, 1110]}
  - {name: bridge, size: [2.25in, 3.5in], pixels: [747, 1122]}
  - {name: mini, size: [1.75in, 2.5in], pixels: [597, 822]}
  - {name: tarot, size: [2.75in, 4.75in], pixels: [897, 1497]}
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
