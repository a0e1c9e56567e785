title: PDF/X-1a
description: one CMYK PDF, front then back, for any printer
source: Common practice in Europe. Ask your printer, and pass their profile with --icc.
format: pdf
files: {"{part}.pdf": [front, back]}
bleed: 3
safe: 3
standard: x-1a
icc: fogra39
ink_limit: 300
order:
  en: |
    1. Send the PDF to your printer. It has one card face a page, each front followed by its back; copies are repeated.
    2. Ask for two-sided printing at 100%, cut to the trim box. The printer lays out the sheets and rounds the corners.
    3. If they have a colour profile of their own, export again with --icc FILE.
  fr: |
    1. Envoyez le PDF à votre imprimeur. Il a une face par page, chaque recto suivi de son dos ; les exemplaires sont répétés.
    2. Demandez un recto verso à 100 %, coupé au format fini (TrimBox). L’imprimeur fait l’imposition et arrondit les coins.
    3. S’il a son propre profil de couleur, exportez de nouveau avec --icc FICHIER.
