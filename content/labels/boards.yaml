glue: {en: "{name} · glue {neighbour} here", fr: "{name} · coller {neighbour} ici"}
cover: {en: "{name} · this edge goes on {neighbour}", fr: "{name} · ce bord va sur {neighbour}"}
tiled:
  en: "{name} comes in {count} pieces. Cut each one out, then glue it on the hatched margin that bears its name, so that the drawing lines up."
  fr: "{name} est en {count} morceaux. Découpez-les, puis collez chacun sur la marge hachurée qui porte son nom, en raccordant le dessin."
start: {en: Start, fr: Départ}
tokens:
  en: "Cut along the thin line; the colour beyond it is only a safety margin. For thicker tokens, glue the sheet to cardboard first."
  fr: "Découpez sur le trait fin ; la couleur qui dépasse n’est qu’une marge. Pour des jetons plus épais, collez d’abord la feuille sur du carton."
two_sided_tokens:
  en: "Cut from the front, along the thin line; the colour beyond it is only a safety margin."
  fr: "Découpez côté recto, sur le trait fin ; la couleur qui dépasse n’est qu’une marge."
