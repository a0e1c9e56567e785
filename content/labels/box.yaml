card: {en: 1 card, fr: 1 carte}
cards: {en: "{count} cards", fr: "{count} cartes"}
lid: {en: lid, fr: couvercle}
tray: {en: tray, fr: fond}
holds:
  en: It holds a pile of cards up to {depth} mm thick. Measure yours before you cut it out.
  fr: Prévu pour un paquet de {depth} mm d'épaisseur au plus. Mesurez le vôtre avant de découper.
fold:
  en: Score the folds, cut round the outline, and crease every fold with the print outside.
  fr: Marquez les plis à la pointe, découpez le contour, puis pliez partout, face imprimée dehors.
tuck:
  en: Glue tab 1 inside the far side, then the bottom onto tabs 2 to 4. The top flaps tuck in without glue.
  fr: Collez la languette 1 à l'intérieur du flanc opposé, puis le fond sur les languettes 2 à 4. Les rabats du haut se rentrent sans colle.
corners:
  en: Glue each tab inside the wall next to it. The piece with the title is the lid.
  fr: Collez chaque languette à l'intérieur de la paroi voisine. La pièce qui porte le titre est le couvercle.
