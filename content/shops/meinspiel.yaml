title: MeinSpiel
description: a CMYK PDF/X-4 of fronts and one of backs
source: MeinSpiel's guides. The sizes 63 x 88 and 70 x 120 are second-hand.
format: pdf
files:
  fronts.pdf: front
  backs.pdf: back
bleed: 3
safe: 4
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
  fr: |
    1. Sur meinspiel.de, choisissez des cartes au format ci-dessus, imprimées d’après vos propres PDF.
    2. Déposez fronts.pdf pour les faces et backs.pdf pour les dos. Ils ont autant de pages, dans le même ordre.
