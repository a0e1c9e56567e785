# The page of printgen serve, which follows the browser's language. A word with two forms is "one|several".
parts: {en: Parts, fr: Éléments}
guide: {en: Guide, fr: Guide}
model: {en: 3D, fr: 3D}
cards: {en: Cards, fr: Cartes}
pieces: {en: Pieces, fr: Pièces}
sheets: {en: Sheets, fr: Feuilles}
overview: {en: Overview, fr: Vue d’ensemble}
fronts: {en: Fronts, fr: Rectos}
backs: {en: Backs, fr: Versos}
both: {en: Both, fr: Les deux}
front: {en: front, fr: recto}
back: {en: back, fr: verso}
sheet: {en: "Sheet {n}", fr: "Feuille {n}"}
card-count: {en: "{n} card|{n} cards", fr: "{n} carte|{n} cartes"}
piece-count: {en: "{n} piece|{n} pieces", fr: "{n} pièce|{n} pièces"}
sheet-count: {en: "{n} sheet|{n} sheets", fr: "{n} feuille|{n} feuilles"}
error-count: {en: "{n} error|{n} errors", fr: "{n} erreur|{n} erreurs"}
warning-count: {en: "{n} warning|{n} warnings", fr: "{n} avertissement|{n} avertissements"}
icon-count: {en: "{n} icon|{n} icons", fr: "{n} icône|{n} icônes"}
error: {en: Error, fr: Erreur}
warning: {en: Warning, fr: Avertissement}
note: {en: Note, fr: Remarque}
current: {en: Up to date, fr: À jour}
busy: {en: Building…, fr: En cours…}
stopped: {en: printgen serve has stopped, fr: printgen serve est arrêté}
messages: {en: Messages, fr: Messages}
stale: {en: "You are looking at the last version that had no error.", fr: "Vous voyez la dernière version sans erreur."}
nothing: {en: "Mend the errors and save: your game will appear here.", fr: "Corrigez les erreurs et enregistrez : votre jeu apparaîtra ici."}
download: {en: Download PDF, fr: Télécharger le PDF}
download-part: {en: PDF of this part, fr: PDF de cet élément}
one-sided: {en: "Print on {paper} at 100%, one-sided.", fr: "Imprimez sur {paper} à 100 %, en recto seul."}
long: {en: "Print on {paper} at 100%, two-sided, turned on the long edge.", fr: "Imprimez sur {paper} à 100 %, en recto verso, retourné sur le bord long."}
short: {en: "Print on {paper} at 100%, two-sided, turned on the short edge.", fr: "Imprimez sur {paper} à 100 %, en recto verso, retourné sur le bord court."}
flat: {en: Flat, fr: À plat}
finished: {en: Finished, fr: Monté}
fold: {en: Fold, fr: Plier}
play: {en: Play the folding, fr: Voir le pliage}
piece: {en: Piece, fr: Pièce}
pose: {en: "Pose {n}", fr: "Position {n}"}
turn: {en: "Drag to turn · scroll to zoom · double-click to reset", fr: "Glissez pour tourner · molette pour zoomer · double-clic pour recadrer"}
icons: {en: Icons, fr: Icônes}
search: {en: "Search: sword, dragon, potion…", fr: "Cherchez en anglais : sword, dragon, potion…"}
pick: {en: Click an icon to copy its name., fr: Cliquez sur une icône pour copier son nom.}
copied: {en: "Copied. Write icon: {name}, or :{name}: inside a text.", fr: "Copié. Écrivez icon: {name}, ou :{name}: dans un texte."}
not-copied: {en: "Write icon: {name}, or :{name}: inside a text.", fr: "Écrivez icon: {name}, ou :{name}: dans un texte."}
credit: {en: "game-icons.net, CC BY 3.0", fr: "game-icons.net, CC BY 3.0"}
close: {en: Close, fr: Fermer}
previous: {en: Previous, fr: Précédent}
next: {en: Next, fr: Suivant}
