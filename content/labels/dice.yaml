fold:
  en: Score the folds, cut round the outline (pencil each edge's number on the back as you go), and crease every fold with the print outside.
  fr: Marquez les plis à la pointe, découpez le contour (notez au dos le numéro de chaque bord), puis pliez partout, face imprimée dehors.
glue:
  en: Glue the tabs in order, each under the edge that has its number. The last face closes the die like a lid.
  fr: Collez les languettes dans l'ordre, chacune sous le bord qui porte son numéro. La dernière face ferme le dé comme un couvercle.
d4:
  en: A four-sided die is read at its top corner.
  fr: Un dé à quatre faces se lit à son sommet.
stick:
  en: Each named strip of six is one die. Cut out its labels and stick them on a blank die, the first opposite the last.
  fr: Chaque série de six fait un dé. Découpez ses étiquettes et collez-les sur un dé vierge, la première à l'opposé de la dernière.
