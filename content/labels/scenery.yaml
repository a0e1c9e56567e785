fold:
  en: Before you cut, score the folds, and pencil on the back the number that is beside each edge. Glue goes on the hatching, and each tab goes under the edge that has its number.
  fr: Avant de découper, marquez les plis à la pointe et notez au dos le numéro inscrit près de chaque bord. La colle va sur les hachures, et chaque languette sous le bord qui porte son numéro.
