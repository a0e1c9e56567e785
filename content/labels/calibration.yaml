title: {en: Printer calibration, fr: Réglage de l’imprimante}
portrait: {en: Portrait pages, fr: Pages en portrait}
landscape: {en: Landscape pages, fr: Pages en paysage}
long: {en: long edge, fr: bord long}
short: {en: short edge, fr: bord court}
print-title: {en: Print, fr: Imprimez}
print:
  en: Printers seldom put a back exactly behind its front. This sheet measures by how much yours misses.<br><br>Print on ordinary {paper} paper at **100%**, never “fit to page”, **two-sided**, turned on the **{edge}**. Use the same tray and the same program as for your games.
  fr: "Une imprimante place rarement le verso juste derrière le recto. Cette feuille mesure l’écart de la vôtre.<br><br>Imprimez sur du papier {paper} ordinaire, à **100 %**, sans « ajuster à la page », **recto verso**, retourné sur le **{edge}**. Prenez le même bac et le même logiciel que pour vos jeux."
light-title: {en: Hold it to the light, fr: Regardez à contre-jour}
light:
  en: Hold the sheet against a window or a lamp, **this side towards you**. A dot from the back must show inside this ring. If it does not, the sheet was turned on the other edge. Change that setting, and print again.
  fr: Tenez la feuille devant une fenêtre ou une lampe, **cette face vers vous**. Un point du verso doit apparaître dans cet anneau. Sinon, la feuille a été retournée sur l’autre bord. Changez ce réglage et réimprimez.
read-title: {en: Read X and Y, fr: Lisez X et Y}
read:
  en: In the **X row**, find the two points that the bar behind joins exactly, and read their number. Do the same in the **Y column**. If two are equally good, take the value between them. If none is, take the closest, and start again.
  fr: Dans la **ligne X**, cherchez les deux pointes que le trait du verso relie exactement, et lisez leur nombre. Faites de même dans la **colonne Y**. Entre deux aussi bonnes, prenez la valeur du milieu. Si aucune ne convient, prenez la meilleure, puis recommencez.
"yes": {en: this one, fr: ici}
"no": {en: not this, fr: non}
save-title: {en: Save it, fr: Enregistrez}
save:
  en: Type this with your two numbers, signs included. Every later build is then corrected.
  fr: Tapez ceci avec vos deux nombres et leur signe. Vos prochains PDF seront corrigés.
example:
  en: "For example, X,Y may be 1.5,-0.5. To check, run printgen calibrate again: on the new sheet, the middle marks must meet."
  fr: "Par exemple, X,Y peut valoir 1.5,-0.5. Pour vérifier, relancez printgen calibrate : sur la nouvelle feuille, les repères du centre doivent coïncider."
scale:
  en: "**Scale.** Put a ruler’s 0 on the first line. Its {length} cm mark points at your printer’s scale, in %. If that is not 100, choose “actual size” and print again. The scale at the side checks the other direction."
  fr: "**Échelle.** Posez le 0 d’une règle sur le premier trait. Sa graduation {length} cm indique l’échelle de l’impression, en %. Si ce n’est pas 100, choisissez « taille réelle » et réimprimez. Vérifiez aussi l’autre sens, sur le côté."
back: {en: This is the back. Read from the other side., fr: Ceci est le verso. Lisez de l’autre côté.}
