title: DriveThruCards
description: one CMYK PDF/X-1a, back then face, 240% ink
source: >-
  DriveThruCards' help pages for the page order, the ink, the margins and the poker page. The bridge and tarot pages are
  unconfirmed: they are the usual sizes with the same bleed.
format: pdf
files: {"{part}.pdf": [back, front]}
bleed: 0.125in
safe: 0.125in
sizes:
  - {name: poker, size: [2.5in, 3.5in]}
  - {name: bridge, size: [2.25in, 3.5in]}
  - {name: tarot, size: [2.75in, 4.75in]}
standard: x-1a
icc: swop
ink_limit: 240
order:
  en: |
    1. On drivethrucards.com, set up a printed card title of the size and number of cards above.
    2. Upload the PDF as it is. Its pages run back 1, face 1, back 2, face 2, and copies are repeated.
    3. Order a printed proof.
  fr: |
    1. Sur drivethrucards.com, créez un titre de cartes imprimées, au format et au nombre de cartes ci-dessus.
    2. Déposez le PDF tel quel. Ses pages se suivent ainsi : dos 1, face 1, dos 2, face 2 ; les exemplaires sont répétés.
    3. Commandez une épreuve imprimée.
