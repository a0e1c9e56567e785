# The page's phrases in French, by their English. {name} is a slot, and one|several gives two forms.
Parts: Éléments
The game: Le jeu
Add a part: Ajouter un élément
Guide: Guide
Source: Source
Print and export: Imprimer et exporter
"{n} card|{n} cards": "{n} carte|{n} cartes"
"{n} sheet|{n} sheets": "{n} feuille|{n} feuilles"
"{count} of {paper}, at 100%, one-sided.": "{count} {paper}, à 100 %, recto seul."
"{count} of {paper}, at 100%, two-sided, turned on the long edge.": "{count} {paper}, à 100 %, recto verso, bord long."
"{count} of {paper}, at 100%, two-sided, turned on the short edge.":
  "{count} {paper}, à 100 %, recto verso, bord court."
printgen has stopped: printgen s’est arrêté
Not saved: Non enregistré
Saving…: Enregistrement…
"{n} error|{n} errors": "{n} erreur|{n} erreurs"
Building…: Mise à jour…
"{n} warning|{n} warnings": "{n} avertissement|{n} avertissements"
Saved: Enregistré
Up to date: À jour
Undo: Annuler
Redo: Rétablir
Icons: Icônes
Making the PDF…: Création du PDF…
Download PDF: Télécharger le PDF
Your changes are kept here, and will be saved as soon as they can be.:
  Vos modifications sont conservées ici et seront enregistrées dès que possible.
Try again: Réessayer
Download them: Les télécharger
Cards: Cartes
Layout: Maquette
Map: Plan
Build: Construction
Settings: Réglages
Pieces: Pièces
All cards: Toutes les cartes
3D: 3D
Key and extras: Plan du maître et annexes
Sheets: Feuilles
Overview: Vue d’ensemble
View: Affichage
PDF of this part: PDF de cet élément
Mend the errors, and your game will appear here.: Corrigez les erreurs, et votre jeu apparaîtra ici.
Name: Nom
Rename: Renommer
Noted. From now on, “What has changed” prints only what differs from this.:
  C’est noté. Désormais, « Ce qui a changé » n’imprime que ce qui diffère de cette version.
As usual: Par défaut
Two-sided, turned on the long edge: Recto verso, bord long
Two-sided, turned on the short edge: Recto verso, bord court
Cards without their backs: Cartes sans leur verso
Cards beside their backs, to fold: Recto et verso côte à côte, à plier
Print at home: Imprimer chez soi
What to print: Quoi imprimer
Everything: Tout
What has changed: Ce qui a changé
Chosen pieces: Une sélection
Progress: Progression
and the guide. Print at 100%, not “fit to page”.: et le guide. Imprimez à 100 %, sans « ajuster à la page ».
Nothing needs printing again.: Il n’y a rien à réimprimer.
I have printed this: J’ai imprimé cette version
Page {n}: Page {n}
Paper and printer: Papier et imprimante
Sides: Faces
"Save ink: line art on white": "Économiser l’encre : dessin au trait sur fond blanc"
Search: Rechercher
Send to a print shop or a virtual table: Pour un imprimeur ou une table virtuelle
Export: Exporter
The files are also in {folder}.: Les fichiers sont aussi dans {folder}.
Every change is saved at once in {folder}.: Chaque modification est aussitôt enregistrée dans {folder}.
Another part has this name.: Un autre élément porte déjà ce nom.
"{name} has been removed. Undo brings it back.": L’élément {name} a été supprimé. « Annuler » le fait revenir.
Move this part up: Monter cet élément
Copy this part: Dupliquer cet élément
Remove this part: Supprimer cet élément
Show in the source: Voir dans la source
Select: Sélection
Prop: Décor
Ground: Terrain
Icon: Icône
Erase: Gomme
Click a thing to change it, and drag it or its corners.:
  Cliquez sur un objet pour le modifier ; faites-le glisser, ou tirez ses coins.
Click what is to go.: Cliquez sur ce qu’il faut effacer.
Tools: Outils
Sort of prop: Type de décor
Click a square, or drag over several.: Cliquez sur une case, ou faites glisser sur plusieurs.
Drag over the squares that it stands on. Drawn on another block, it stands on that.:
  Faites glisser sur les cases à occuper. Tracé sur un autre bloc, il se pose dessus.
Floor: Sol
Remove: Supprimer
Deselect: Désélectionner
The floor. Arrow keys move a cursor, and Enter starts and ends a stroke.:
  Le sol. Les flèches déplacent un curseur ; Entrée commence et termine un tracé.
Only pictures can be dropped on cards.: Seules des images peuvent être déposées sur les cartes.
Theme…: Thème…
Hide columns: Masquer les colonnes
Match columns: Associer les colonnes
Add a column…: + Colonne…
Add pictures…: + Images…
This cell holds a formula. Change it in your spreadsheet program.:
  Cette cellule contient une formule. Modifiez-la dans votre tableur.
These cards are pictures, so there is no list to edit. See them under All cards.:
  "Ces cartes sont des images : il n’y a pas de liste à modifier. Retrouvez-les dans « Toutes les cartes »."
Picture…: Image…
Icon…: Icône…
Copy this card: Dupliquer cette carte
Remove this card: Supprimer cette carte
Drop a picture on the card. Paste a block of cells from any spreadsheet.:
  Déposez une image sur la carte. Collez des cellules copiées dans n’importe quel tableur.
Theme: Thème
Picture: Image
back: verso
Add a column: Ajouter une colonne
Add: Ajouter
"{n} cell was left out: it falls on a formula or beyond the last column.|{n} cells were left out: they fall on formulas or beyond the last column.":
  "{n} cellule a été ignorée : elle tombe sur une formule ou après la dernière colonne.|{n} cellules ont été ignorées : elles tombent sur des formules ou après la dernière colonne."
New card: Nouvelle carte
"{n} picture has no card of its name. Select a card, and choose it under Picture.|{n} pictures have no card of their name. Select a card, and choose one under Picture.":
  "{n} image ne porte le nom d’aucune carte. Sélectionnez une carte, puis choisissez cette image avec le bouton « Image ».|{n} images ne portent le nom d’aucune carte. Sélectionnez une carte, puis choisissez-en une avec le bouton « Image »."
An ODS list can only be read here. Edit it in LibreOffice, or save it as XLSX or CSV.:
  Une liste ODS est en lecture seule ici. Modifiez-la dans LibreOffice, ou enregistrez-la en XLSX ou en CSV.
Say which column of your list gives each thing on the card.:
  Indiquez quelle colonne de votre liste remplit chaque partie de la carte.
Room: Salle
Drag from one corner to the other.: Faites glisser d’un coin à l’autre.
Drag over the squares to paint them.: Faites glisser sur les cases pour les peindre.
Cave: Grotte
Water: Eau
Door: Porte
Click a square of the wall.: Cliquez sur une case du mur.
Drag from one corner to the other. Rooms that touch share a wall; rooms that overlap are one space.:
  Faites glisser d’un coin à l’autre. Deux salles qui se touchent ont un mur commun ; si elles se chevauchent, elles n’en font qu’une.
Round: Rotonde
Shape: Forme
Drag round its outline.: Tracez son contour.
Drag round its outline, or just across it.: Tracez son contour, ou simplement un trait en travers.
Corridor: Couloir
Drag from inside one room to inside another.: Faites glisser de l’intérieur d’une salle à l’intérieur d’une autre.
Click a wall.: Cliquez sur un mur.
Click a thing to change it, and drag it or its corners. Drag the background to look around.:
  Cliquez sur un objet pour le modifier ; faites-le glisser, ou tirez ses coins. Faites glisser le fond pour vous déplacer.
Wall: Mur
Drag from one end to the other.: Faites glisser d’un bout à l’autre.
Furniture: Mobilier
Note: Note
Click a room or a thing, then write. Notes are printed on the key alone.:
  Cliquez sur une salle ou un objet, puis écrivez. Les notes ne figurent que sur le plan du maître du jeu.
Secret: Secret
Click a room, a door or a thing to hide it from the players, or to show it again.:
  Cliquez sur une salle, une porte ou un objet pour les cacher aux joueurs, ou les leur montrer de nouveau.
Level {n}: Niveau {n}
Sort of door: Type de porte
Sort of furniture: Type de mobilier
Level: Niveau
Seen by: Point de vue
Game master: Maître du jeu
Players: Joueurs
Key: Salles et notes
secret: secret
The map. Arrow keys move a cursor, and Enter starts and ends a stroke.:
  Le plan. Les flèches déplacent un curseur ; Entrée commence et termine un tracé.
room: salle
corridor: couloir
cave: grotte
The generated map has been written out, square by square, so that you can change it.:
  Le plan tiré au hasard a été recopié case par case, pour que vous puissiez le modifier.
A typed map can grow to the right and downwards only.:
  Un plan saisi en texte ne peut s’agrandir que vers la droite et vers le bas.
Layers: Calques
Add…: Ajouter…
Text of the column {name}: Texte de la colonne {name}
Side: Face
Front: Recto
Back: Verso
Add an element: Ajouter un calque
Bleed and safe area: Fond perdu et zone de sécurité
Previous card: Carte précédente
Next card: Carte suivante
These cards have no back.: Ces cartes n’ont pas de verso.
Give them one: Leur en donner un
Move up: Monter
Move down: Descendre
Duplicate: Dupliquer
Click anything on the card to move it or change it. Click again to reach what is under it. Hold Alt to drag without snapping.:
  Cliquez sur un objet de la carte pour le déplacer ou le modifier. Cliquez encore pour atteindre ce qui est dessous. Maintenez Alt pour le déplacer sans magnétisme.
Copy this layout into my game: Copier cette maquette dans mon jeu
The card. Arrow keys move the selected element, and resize it with Ctrl.:
  La carte. Les flèches déplacent le calque sélectionné ; avec Ctrl, elles le redimensionnent.
The layout has been copied into your game as {file}, where it is yours to change.:
  "La maquette a été copiée dans votre jeu sous le nom {file} : vous pouvez la modifier à votre guise."
New text: Nouveau texte
File: Fichier
Ctrl-Space completes a key or a value. Escape, then Tab, leaves the text.:
  Ctrl+Espace complète une clé ou une valeur. Échap, puis Tab, pour sortir du texte.
This file cannot be edited as text here.: Ce fichier ne peut pas être modifié ici sous forme de texte.
Find: Rechercher
Replace: Remplacer
Next: Suivant
Previous: Précédent
Bring your own: Partez de vos fichiers
Drop a spreadsheet with its pictures, a map, or a folder of pictures.:
  Déposez un tableau avec ses images, un plan ou un dossier d’images.
Choose files…: Choisir des fichiers…
Or begin with: Ou commencez par
Or take a finished example: Ou reprenez un exemple tout prêt
Or a whole game: Ou un jeu complet
Make a game to print: Créez un jeu à imprimer
The name of your game: Le nom de votre jeu
It will be saved in a new folder in {folder}.: Il sera enregistré dans un nouveau dossier de {folder}.
It will be saved in {folder}.: Il sera enregistré dans {folder}.
"Or go on with:": "Ou continuez :"
My game: Mon jeu
printgen takes a spreadsheet (CSV, XLSX, ODS), pictures, a PDF of cards, a map, a 3D model or rules in Markdown.:
  printgen accepte un tableau (CSV, XLSX, ODS), des images, un PDF de cartes, un plan, un modèle 3D ou des règles en Markdown.
A card: Une carte à jouer
A map: Un plan
What is this picture?: Que représente cette image ?
cards: cartes
The map’s size is a guess. Count its squares, and correct it under Import.:
  La taille du plan est une estimation. Comptez ses cases et corrigez-la dans « Import ».
Value: Valeur
Fewer settings: Moins de réglages
More settings: Plus de réglages
Clear {name}: "Effacer : {name}"
Details: Détails
Set…: Définir…
List: Liste
Numbers: Nombres
Show more: Afficher plus
New name: Nouveau nom
Any other colour: Autre couleur
Plain: Simple
From my computer…: Depuis mon ordinateur…
There is none in the game’s folder yet. Drop one here.:
  Il n’y en a pas encore dans le dossier du jeu. Déposez un fichier ici.
The Dragon’s Hoard: Le Trésor du dragon
Old dragon: Vieux dragon
Creature: Créature
When it wakes, every player discards a card.: À son réveil, chaque joueur défausse une carte.
"{name} (usual)": "{name} (défaut)"
"Choose: {name}": "Choisir : {name}"
The file was changed elsewhere since, so this step is left as it is.:
  "Le fichier a été modifié ailleurs entre-temps : cette étape reste donc telle quelle."
printgen has stopped. Start it again in the terminal.: printgen s’est arrêté. Relancez-le dans le terminal.
Formulas read this cell ({cells}). They keep their old results until you open and save the workbook.:
  Des formules utilisent cette cellule ({cells}). Elles garderont leurs anciens résultats tant que vous n’aurez pas ouvert et enregistré le classeur.
Other places in the file share this value. Change all of them, or only this one?:
  Cette valeur sert aussi ailleurs dans le fichier. La modifier partout, ou seulement ici ?
A shared value: Une valeur partagée
Cancel: Annuler
Only this one: Seulement ici
All of them: Partout
"{file} is saved in an encoding that lacks one of these letters.":
  L’encodage de {file} ne permet pas d’enregistrer l’un de ces caractères.
A letter cannot be saved: Un caractère ne peut pas être enregistré
Save the file as UTF-8: Enregistrer le fichier en UTF-8
"{file} was changed in another tab or another program. Your change has not been saved yet.":
  "{file} a été modifié dans un autre onglet ou un autre programme. Votre modification n’est pas encore enregistrée."
Make my change in it: Y appliquer ma modification
Replace it with mine: Le remplacer par ma version
Two versions: Deux versions
Decide later: Décider plus tard
Keep theirs, drop my change: Garder l’autre, abandonner la mienne
front: recto
Sheet {n}: Feuille {n}
Fronts: Rectos
Backs: Versos
Both: Les deux
No back: Pas de verso
Nothing matches.: Aucun résultat.
All assembled: Tout assemblé
Pose {n}: Position {n}
Drag to turn · scroll to zoom · double-click to reset:
  Glisser pour tourner · molette pour zoomer · double-clic pour recentrer
Piece: Pièce
Pose: Position
Play the folding: Animer le pliage
Flat: À plat
Fold: Pliage
Finished: Monté
Close: Fermer
Dismiss: Fermer le message
Copied.: Copié.
"Write icon: {name}, or :{name}: inside a text.": "Écrivez icon: {name}, ou :{name}: dans un texte."
"Search: sword, dragon, potion…": "Rechercher : épée, dragon, potion…"
"{n} icon|{n} icons": "{n} icône|{n} icônes"
Error: Erreur
Warning: Avertissement
Messages: Messages
"{n} message|{n} messages": "{n} message|{n} messages"
Pictures may show the last version that had no error.: Les images peuvent montrer la dernière version sans erreur.
Fold away: Replier
Show all: Tout afficher
Zoom out: Zoom arrière
See it all: Tout voir
Zoom in: Zoom avant
Open: Ouvrir
This row has too many cells. If a text was cut in two, click its first half.: Cette ligne a trop de cases. Si un texte a été coupé en deux, cliquez sur sa première moitié.
Join this cell to the next: Réunir cette case et la suivante
The theme has replaced this deck’s own front. Undo brings it back.: Le thème a remplacé le recto propre à ce paquet. « Annuler » le fait revenir.
The first row looks like a card, so it is printed too.: "La première ligne ressemble à une carte : elle est donc imprimée aussi."
The first row is a card: La première ligne est une carte
"Not printed: {names}. To give one a place of its own, use Add… under Layout.": "Non imprimé : {names}. Pour donner sa place à une colonne, choisissez Ajouter… dans Maquette."
Add a level: Ajouter un niveau
Remove this level: Supprimer ce niveau
The map will move under levels in your file, without the comments that are inside it.: Dans votre fichier, le plan passera sous levels, sans les commentaires qu’il contient.
none: rien
Remove it: Le retirer
Find it on my computer…: Le chercher sur mon ordinateur…
Draw a corridor to it, or put a door in a wall that it shares.: Tracez un couloir jusqu’à elle, ou placez une porte dans un mur mitoyen.
Use the tools above the map to add what is missing.: Ajoutez ce qui manque avec les outils au-dessus du plan.
"Removed, as this choice has no use for it: {names}. Undo brings it back.": "Retiré, car sans objet pour ce choix : {names}. « Annuler » le fait revenir."
Show me: Me montrer
On a wall: Sur un mur
Click near a side of a box, a wall, a tower or a house.: Cliquez près d’un côté d’une boîte, d’un mur, d’une tour ou d’une maison.
Click beside the wall that is to carry it.: Cliquez près du mur qui doit le porter.
Drag it into a room, or draw a room around it.: Faites-le glisser dans une salle, ou dessinez une salle autour.
Only what was drawn here can be made secret. Put a secret door on a wall with the Door tool.: Seul ce qui a été dessiné ici peut devenir secret. Placez une porte secrète sur un mur avec l’outil Porte.
"Sheet: {name}": "Feuille : {name}"
