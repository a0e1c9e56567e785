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
product: {en: "Product: {product}", fr: "Produit : {product}"}
quantity: {en: "Quantity: {count}", fr: "Quantité : {count}"}
decks:
  en: "A deck of this size holds at most {count} cards: order several"
  fr: "Un paquet de ce format compte au plus {count} cartes : commandez-en plusieurs"
blank: {en: blank page, fr: page blanche}

# The order list
order_list: {en: "What to order from {shop}", fr: "À commander chez {shop}"}
cards: {en: "cards: {count}", fr: "cartes : {count}"}
things: {en: "quantity: {count}", fr: "quantité : {count}"}
pages: {en: "pages: {count}", fr: "pages : {count}"}
in_deck: {en: "in a deck of {count}", fr: "dans un paquet de {count}"}
left_out: {en: "Left out:", fr: "Non compris :"}
left_nearest: {en: "{name}. Nearest on offer: {nearest}", fr: "{name}. Formats les plus proches : {nearest}"}
left_secret: {en: "{name}: the game master's pages and pieces", fr: "{name} : les pages et pièces du maître du jeu"}
left_error: {en: "{name}, which has an error", fr: "{name}, qui comporte une erreur"}
untried_list:
  en: >-
    Each folder has its own instructions, and each part a proof. printgen's files have not been tried with this shop:
    look at its own preview, and order one copy first.
  fr: >-
    Chaque dossier a ses instructions, et chaque élément son épreuve. Les fichiers de printgen n’ont pas été essayés
    avec cet imprimeur : regardez son aperçu, et commencez par un seul exemplaire.

# Virtual tables
secrets: {en: "Game master: {name}", fr: "Maître du jeu : {name}"}
grid: {en: "columns: {columns}, rows: {rows}, pictures: {count}", fr: "colonnes : {columns}, lignes : {rows}, images : {count}"}
backs: {en: "backs, in the same order: {name}", fr: "dos, dans le même ordre : {name}"}
one_back: {en: "one back for all: {name}", fr: "un même dos pour tous : {name}"}
untried_table:
  en: printgen's files have not been tried in this program.
  fr: Les fichiers de printgen n’ont pas été essayés dans ce logiciel.
