back: {en: BACK, fr: DOS}
underside: {en: under the base, fr: sous le socle}
fold:
  en: Cut out each figure's strip, fold it over at the head, and glue the figure's front to its back. Leave the base unglued.
  fr: Découpez la bande de chaque figurine, pliez-la au niveau de la tête et collez la face contre le dos, sans encoller le socle.
base:
  en: Spread the two halves of the base, fold the white square under them, and glue it. The arrow shows which way the figure faces.
  fr: Écartez les deux moitiés du socle, rabattez le carré blanc dessous et collez-le. La flèche montre où regarde la figurine.
straddle:
  en: Cut out each marker and crease both folds firmly. It needs no glue, and slips over the top of a wall.
  fr: Découpez chaque marqueur et pincez bien ses deux plis. Il se pose sans colle, à cheval sur un mur.
