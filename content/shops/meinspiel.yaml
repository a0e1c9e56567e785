title: MeinSpiel
description: a CMYK PDF/X-4 of fronts and one of backs
source: MeinSpiel's guides. The sizes 63 x 88 and 70 x 120 are second-hand.
format: pdf
files:
  fronts.pdf: front
  backs.pdf: back
bleed: 3
safe: 4
min_line: 0.18
min_reversed_text: 7
sizes:
  - {size: [59, 91]}
  - {size: [62, 100]}
  - {size: [63, 88]}
  - {size: [70, 120]}
standard: x-4
icc: fogra39
ink_limit: 300
order:
  en: |
    1. On meinspiel.de, choose cards of the size above, printed from your own PDF files.
    2. Upload fronts.pdf for the fronts and backs.pdf for the backs. They have the same number of pages, in the same order.
    3. An online order needs exactly a number of cards that is on sale. If yours is not, add white pages to the end of
       both files up to the next one, or add blank cards to the deck.
  fr: |
    1. Sur meinspiel.de, choisissez des cartes au format ci-dessus, imprimées d’après vos propres PDF.
    2. Déposez fronts.pdf pour les faces et backs.pdf pour les dos. Ils ont autant de pages, dans le même ordre.
    3. Une commande en ligne exige un nombre de cartes proposé à la vente. Sinon, ajoutez des pages blanches à la fin des
       deux fichiers jusqu’au nombre suivant, ou des cartes vierges au paquet.
