name: {en: Printing guide, fr: Guide d'impression}

contents: {en: In this kit, fr: Contenu}
part: {en: Part, fr: Élément}
pages: {en: Pages, fr: Pages}
stock: {en: Paper, fr: Support}
count: {en: "{pieces} on {sheets}", fr: "{pieces} sur {sheets}"}
one-piece: {en: 1 piece, fr: 1 pièce}
many-piece: {en: "{count} pieces", fr: "{count} pièces"}
one-paper: {en: 1 sheet, fr: 1 feuille}
many-paper: {en: "{count} sheets", fr: "{count} feuilles"}
one-card: {en: 1 card, fr: 1 carte}
many-card: {en: "{count} cards", fr: "{count} cartes"}
one-die: {en: 1 die, fr: 1 dé}
many-die: {en: "{count} dice", fr: "{count} dés"}
one-token: {en: 1 token, fr: 1 jeton}
many-token: {en: "{count} tokens", fr: "{count} jetons"}
one-standee: {en: 1 standee, fr: 1 figurine}
many-standee: {en: "{count} standees", fr: "{count} figurines"}
shared-sheet: {en: Shared, fr: Partagée}
holds: {en: Holds, fr: Contient}
cut-apart:
  en: On a shared sheet, first cut the block of cards free of the other pieces.
  fr: Sur une feuille partagée, séparez d'abord le bloc de cartes des autres pièces.
short-paper: {en: Plain, fr: Papier}
short-card: {en: Card, fr: Bristol}
short-labels: {en: Labels, fr: Adhésif}

printing: {en: Printing, fr: Impression}
actual-size:
  en: Choose **{paper}** and **actual size** (100%), never “fit to page”.
  fr: Choisissez **{paper}** et **taille réelle** (100 %), jamais « ajuster à la page ».
one-sided: {en: Print **one-sided**., fr: Imprimez en **recto seul**.}
two-sided-long:
  en: Print **two-sided**, turning on the **long edge**.
  fr: Imprimez en **recto verso**, avec retournement sur le **bord long**.
two-sided-short:
  en: Print **two-sided**, turning on the **short edge**.
  fr: Imprimez en **recto verso**, avec retournement sur le **bord court**.
blanks:
  en: Blank pages keep fronts and backs in step, so leave them in.
  fr: Gardez les pages blanches, sans quoi rectos et versos se décalent.
load: {en: "Print each range of pages on its own paper:", fr: "Imprimez chaque plage de pages sur son support :"}
load-paper: {en: "**Plain paper**, {sheets}: {pages}", fr: "**Papier ordinaire**, {sheets} : {pages}"}
load-card: {en: "**Card** of 160 to 250 g/m², {sheets}: {pages}", fr: "**Bristol** de 160 à 250 g/m², {sheets} : {pages}"}
load-labels: {en: "**Label paper**, {sheets}: {pages}", fr: "**Papier adhésif**, {sheets} : {pages}"}
fronts-only: {en: "(one-sided, odd pages only)", fr: "(recto seul, pages impaires)"}
one-page: {en: "page {pages}", fr: "page {pages}"}
many-page: {en: "pages {pages}", fr: "pages {pages}"}
cards-single: {en: Cards are printed without their backs., fr: Les cartes sont imprimées sans leur dos.}
cards-fold:
  en: Each card has its back beside it. Fold between the two, glue them together, then cut.
  fr: Chaque carte a son dos à côté d'elle. Pliez entre les deux, collez, puis découpez.
marks-corners:
  en: Where a piece has no outline, cut straight **from mark to mark**.
  fr: Quand une pièce n'a pas de contour, coupez tout droit **d'un repère à l'autre**.
marks-none:
  en: No cuts are printed. They are in the files of the folder **cut**, for a cutting machine.
  fr: Les coupes ne sont pas imprimées. Elles sont dans les fichiers du dossier **cut**, pour une machine de découpe.
by-hand-long:
  en: >-
    **If your printer does one side only,** print the odd pages. Turn each sheet over its long edge, like the page of a
    book, so that the same end feeds first, and print the even pages. Try one sheet first.
  fr: >-
    **Sans recto verso automatique,** imprimez les pages impaires. Retournez chaque feuille sur son bord long, comme la
    page d'un livre, le même bout entrant en premier, puis imprimez les pages paires. Essayez sur une feuille.
by-hand-short:
  en: >-
    **If your printer does one side only,** print the odd pages. Turn each sheet over its short edge, like the page of a
    notepad, so that the other end feeds first, and print the even pages. Try one sheet first.
  fr: >-
    **Sans recto verso automatique,** imprimez les pages impaires. Retournez chaque feuille sur son bord court, comme
    celle d'un bloc-notes, l'autre bout entrant en premier, puis imprimez les pages paires. Essayez sur une feuille.
scale:
  en: Print this page first. The ruler must measure **{length} mm**; if not, your printer is resizing.
  fr: Imprimez d'abord cette page. La règle doit mesurer **{length} mm**, sinon l'imprimante change l'échelle.

lines: {en: Lines, fr: Les traits}
cut: {en: "**Cut** along thin solid lines", fr: "**Couper** sur les traits fins continus"}
valley: {en: "**Valley fold:** the line ends up inside", fr: "**Pli vallée :** le trait reste au creux du pli"}
mountain: {en: "**Mountain fold:** the line ends up outside", fr: "**Pli montagne :** le trait reste sur l'arête"}
tab: {en: "**Glue** on the hatching", fr: "**Coller** sur les hachures"}

assembly: {en: Assembly, fr: Montage}
done: {en: Done, fr: Terminé}
done-as: {en: "Done: {pose}", fr: "Terminé : {pose}"}

icons:
  en: Icons from game-icons.net, by Lorc, Delapouite and others, under the CC BY 3.0 licence.
  fr: Icônes de game-icons.net, par Lorc, Delapouite et d'autres, sous licence CC BY 3.0.
