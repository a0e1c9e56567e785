title: {en: "{kit}: {part}", fr: "{kit} : {part}"}

# The proof sheet
proof: {en: "proof for {shop}", fr: "épreuve pour {shop}"}
trim: {en: "cut, {size}", fr: "coupe, {size}"}
safe: {en: "keep text inside, {length} mm from the cut", fr: "limite du texte, à {length} mm de la coupe"}
bleed: {en: "beyond the cut: {length} mm of bleed", fr: "au-delà de la coupe : {length} mm de fond perdu"}
back: {en: back, fr: dos}
back_of: {en: "back of {name}", fr: "dos de {name}"}

# The text on ordering
count: {en: "Cards: {count}", fr: "Cartes : {count}"}
size: {en: "Card size: {size}", fr: "Format des cartes : {size}"}
deck: {en: "Deck to order: up to {count} cards", fr: "Paquet à commander : jusqu’à {count} cartes"}
bled:
  en: "Bleed: {length} mm on each side, already included ({size} in all)"
  fr: "Fond perdu : {length} mm de chaque côté, déjà compris ({size} en tout)"
cmyk:
  en: "Files: {standard}, CMYK, at most {limit}% of ink\nColour profile: {profile}"
  fr: "Fichiers : {standard}, CMJN, {limit} % d’encre au plus\nProfil de couleur : {profile}"
rgb:
  en: "Files: PNG, RGB, {width} × {height} pixels at {dpi} dpi"
  fr: "Fichiers : PNG, RVB, {width} × {height} pixels à {dpi} ppp"
untried:
  en: >-
    printgen's files have not been tried with this shop or program. Look at the proof sheet beside this folder and at
    the shop's own preview, and try one copy first.
  fr: >-
    Les fichiers de printgen n’ont pas été essayés avec cet imprimeur ou ce logiciel. Regardez l’épreuve placée à côté
    de ce dossier et l’aperçu de l’imprimeur, puis commencez par un seul exemplaire.
