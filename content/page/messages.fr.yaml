# Messages and hints in French, by a pattern of their English: {name} is any text, {name_} a phrase that is itself
# looked up here, and {{ a brace. The first match wins, so those that extend another phrase come first, then the rest
# from the longest to the shortest.
"{hint_}. If the file has no header row, name its columns: {spec}":
  "{hint_}. Si le fichier n’a pas d’en-têtes, cochez « La première ligne est une carte », ou écrivez {spec}"
"{hint_}. To print it as it is, write {written}": "{hint_}. Pour l’imprimer tel quel, écrivez {written}"
Did you mean {word}? To print it as it is, write {written}:
  Vouliez-vous dire {word} ? Pour l’imprimer tel quel, écrivez {written}
"Did you mean {word}? See them all with: printgen list labels":
  "Vouliez-vous dire {word} ? Pour les voir tous : printgen list labels"
"{message_}, so this test is the same for all": "{message_} : ce test est donc le même pour toutes"
"{name_} (or copy a font's file beside the kit, and give its name: MyFont.ttf)":
  "{name_} (ou copiez un fichier de police à côté du kit, et indiquez son nom : MaPolice.ttf)"
"{near_} Choose from {papers}, or give a size in millimetres: 200x300":
  "{near_} Choisissez parmi {papers}, ou donnez un format en millimètres : 200x300"
"{hint_}; the size of a generated map goes under generate:":
  "{hint_} ; la taille d’un plan au hasard se règle sous generate:"
"{hint_} (the field comes first, then the file's header)": "{hint_} (d’abord le champ, puis l’en-tête du fichier)"
"{hint_}; if the shift is meant, fill the gap with rock":
  "{hint_} ; si le décalage est voulu, comblez le vide avec de la roche"
"{hint_}; the size of a picture goes beside its file: {spec}":
  "{hint_} ; la taille d’une image se règle à côté de son fichier : {spec}"
"{hint_}. If this archive holds a map, unpack it first":
  "{hint_}. Si cette archive contient un plan, décompressez-la d’abord"
"{hint_}; if {word} is a key, give it a colon and a value":
  "{hint_} ; si {word} est une clé, ajoutez deux-points et une valeur"
"{message_}, so the mesh has no colours of its own": "{message_} : l’objet n’a donc pas ses propres couleurs"
"{near_} Search with: printgen list icons WORD":
  "{near_} Cherchez dans le sélecteur d’icônes, en français si vous voulez"
"{hint_}, according to the group that it is in": "{hint_}, selon le groupe auquel elle appartient"
"{hint_}. A map typed as text goes under map:": "{hint_}. Un plan saisi en texte se met sous map:"
"{hint_}, or a block by two corners: B2:C3": "{hint_}, ou un bloc par deux coins : B2:C3"
"{hint_}; if not, save it as CSV UTF-8": "{hint_} ; sinon, enregistrez-le en CSV UTF-8"
"{message_}, so a placeholder is printed": "{message_} : une image de remplacement est imprimée"
"{rule_}, with a size of more than 0": "{rule_}, avec une taille supérieure à 0"
"{hint_}. Or choose another sheet: {sheets}": "{hint_}. Ou choisissez une autre feuille : {sheets}"
"{hint_} (or write [width, height])": "{hint_} (ou écrivez [largeur, hauteur])"
"{message_}, nor the name of a field": "{message_}, et ce n’est pas non plus le nom d’un champ"
"{message_}, to make a multiple of {offer}": "{message_}, pour arriver à un multiple de {offer}"
"{word_} (or name an SVG file)": "{word_} (ou indiquez un fichier SVG)"
"{remedy_}, or write door: none": "{remedy_}, ou écrivez door: none"
"{hint_}, below a line parts:": "{hint_}, sous une ligne parts:"
"{hint_}. For the first, {remedy_}": "{hint_}. Pour le premier, {remedy_}"
"{phrase_}, which gives {word}": "{phrase_}, ce qui donne {word}"
"{rule_}, not both": "{rule_}, mais pas des deux"
only the sheet {sheet} of {file} is read, and not {others}: seule la feuille {sheet} de {file} est lue, et non {others}
"name the one that you mean, in a part for each: {spec}":
  "créez un élément par feuille, et choisissez celle-ci sous Associer les colonnes, ou écrivez {spec}"
"{text} has a part that is the same for every card": "une partie de {text} est la même pour toutes les cartes"
import reads Universal VTT (.dd2vtt, .df2vtt, .uvtt), Dungeon Scrawl (.ds), Tiled (.tmx, .tmj), Watabou's JSON, donjon's JSON or TSV, and pictures (PNG, JPEG, WebP):
  l’import lit Universal VTT (.dd2vtt, .df2vtt, .uvtt), Dungeon Scrawl (.ds), Tiled (.tmx, .tmj), le JSON de Watabou, le JSON ou le TSV de donjon, et les images (PNG, JPEG, WebP)
"add map: | with its rows indented below it, or rooms:, or generate: {{seed: 1}}, or import: and a file's name":
  "dessinez une salle, ou ajoutez map: | suivi de ses rangées en retrait, rooms:, generate: {{seed: 1}}, ou import: et un nom de fichier"
if it is a key or a comment, indent it less; if it is text, start it with a capital or join it to that text:
  si c’est une clé ou un commentaire, réduisez son retrait ; si c’est du texte, commencez par une majuscule ou joignez-le au texte
"write parts: on a line, a name such as cards: indented below it, and the part's keys indented below that":
  "écrivez parts: sur une ligne, un nom comme cartes: en retrait en dessous, puis les clés de l’élément encore plus en retrait"
"add a door under doors, or let it overlap another room: rooms that only touch have a wall between them":
  "ajoutez une porte, ou faites-la chevaucher une autre salle : deux salles qui ne font que se toucher sont séparées par un mur"
on the {side_} of {name}, colour at the {side2_} edge stops {gap} mm short of the bleed, so a cut that drifts will show a sliver:
  "au {side_} de {name}, la couleur du bord {side2_} s’arrête à {gap} mm du fond perdu : une coupe décalée laissera un liseré"
glue each, then cut along the outline on its front. For a cutting machine, use --sides long or single:
  collez chacune, puis découpez-la en suivant le contour de son recto. Pour une machine de découpe, imprimez en recto verso ou sans les versos
write fields, numbers, "texts in quotes", + - * /, == != < >, and, or, not, in, or a if test else b:
  écrivez des champs, des nombres, des "textes entre guillemets", + - * /, == != < >, and, or, not, in, ou a if test else b
"{name} is {across} mm across (width + 2 × depth) and {down} mm down (rim + wall + flap or yard), but {name2} paper is {height} × {width} mm":
  "{name} mesure {across} mm de large (width + 2 × depth) et {down} mm de haut (rim + wall + flap ou yard), mais le papier {name2} fait {height} × {width} mm"
"write a whole number, in figures. If this column is not a quantity, add columns: {{copies: null}}":
  "écrivez un nombre entier, en chiffres. Si cette colonne n’est pas une quantité, ajoutez columns: {{copies: null}}"
join it to the rest with floor (.) or a door (+ or S), or give it an entrance (@) or stairs (< >):
  reliez-la au reste par du sol (.) ou une porte (+ ou S), ou donnez-lui une entrée (@) ou un escalier (< >)
printgen reads maps seen from above. Use File > Export As Image in Tiled, and import that picture:
  printgen lit les plans vus de dessus. Dans Tiled, utilisez Fichier > Exporter en tant qu’image, et importez cette image
put back an earlier copy of it, or delete it and run printgen printed once everything is printed:
  remettez-en une copie antérieure, ou supprimez-le puis, une fois tout imprimé, cliquez sur « J’ai imprimé cette version »
"save one closed shape in it, with no text, picture or filter; or pick one by its id: file.svg#id":
  "enregistrez-y une seule forme fermée, sans texte, image ni filtre ; ou choisissez-en une par son identifiant : fichier.svg#id"
the lines between --- and --- at the top are taken for an editor's settings, and are not printed:
  les lignes du début, entre --- et ---, sont prises pour les réglages d’un éditeur, et ne sont pas imprimées
"rooms that overlap have no wall between them: let them only touch, or add one under partitions":
  "il n’y a pas de mur entre deux salles qui se chevauchent : faites-les seulement se toucher, ou ajoutez une cloison"
"indent it by {indent} spaces; if it is a comment, leave an empty line above it and write words after #":
  "mettez-la en retrait de {indent} espaces ; si c’est un commentaire, laissez une ligne vide au-dessus et écrivez des mots après #"
close it; inside [ ] or {{ }}, put quotes around text that holds a comma, a colon or a bracket:
  fermez-le ; entre [ ] ou {{ }}, mettez entre guillemets un texte qui contient une virgule, un deux-points ou un crochet
check the direction (valley or mountain) of its fold, or add a leg of the same length opposite:
  vérifiez le sens (vallée ou montagne) de son pli, ou ajoutez en face un pied de même longueur
"blocks stack in the order given: put it wholly on one level, or list what is beneath it first":
  "les blocs s’empilent dans l’ordre de la liste : posez-le entièrement sur un seul niveau, ou citez d’abord ce qui est dessous"
"fill its holes and export it again (in Blender: Select > All by Trait > Non Manifold, then F)":
  "bouchez ses trous et refaites l’export (dans Blender : Select > All by Trait > Non Manifold, puis F)"
please report it, with your kit and what the same command prints when PRINTGEN_DEBUG=1 is set:
  merci de le signaler, en joignant votre kit et ce qu’affiche la même commande avec PRINTGEN_DEBUG=1
paint over the file from printgen template, and neither crop it, turn it nor change the paper:
  peignez sur le fichier de printgen template, sans le rogner, le tourner ni changer de papier
give the distance from its left end in millimetres, or leave out wall to put it on the floor:
  donnez sa distance au bout gauche du mur en millimètres, ou retirez wall pour le poser au sol
"to translate them, add labels: at the top of the kit. printgen list labels shows their names":
  "pour les traduire, ajoutez labels: en tête du kit. printgen list labels donne leurs noms"
"give it a hinge: the name of a panel that it touches. A separate piece needs glue or copies":
  "donnez-lui une charnière : le nom d’un panneau qu’il touche. Une pièce séparée demande glue ou copies"
"add box: [x, y, width, height] to the keys that start here, or put it in a row or a column":
  "ajoutez box: [x, y, largeur, hauteur] aux clés qui commencent ici, ou placez ce calque dans une rangée ou une colonne"
"to make walls or doors of a layer, write import: {{file: ..., walls: LAYER, doors: LAYER}}":
  "pour faire d’un calque des murs ou des portes, écrivez import: {{file: ..., walls: CALQUE, doors: CALQUE}}"
"the list was once opened in the wrong encoding: retype it, or import the original as UTF-8":
  "la liste a un jour été ouverte dans le mauvais encodage : retapez ce caractère, ou importez l’original en UTF-8"
"put a font that has them beside the kit, and add at the top: fonts: {{extra: MyFont.ttf}}":
  "placez une police qui les contient à côté du kit, et ajoutez en tête : fonts: {{extra: MaPolice.ttf}}"
replace the curly quotes with straight ones ("), and edit the kit in a plain text editor:
  remplacez les guillemets typographiques par des guillemets droits ("), et modifiez le kit dans un éditeur de texte brut
the cards of {name} have a shape of their own, but to be folded they are cut out as rectangles:
  les cartes de {name} ont leur propre forme, mais pour être pliées elles sont découpées en rectangles
"{name} is in CMYK with no colour profile, so its colours are a guess and may print too bright":
  "{name} est en CMJN sans profil : ses couleurs sont estimées, et risquent de sortir trop vives"
"put a font that has it beside the kit, and add at the top: fonts: {{extra: MyFont.ttf}}":
  "placez une police qui le contient à côté du kit, et ajoutez en tête : fonts: {{extra: MaPolice.ttf}}"
on {name} paper the side walls of {name2} shorten from {usual} to {depth} mm, so the inside is {rows} {unit} deep instead of {rows22}:
  "sur du papier {name}, les murs latéraux de {name2} passent de {usual} à {depth} mm : l’intérieur a une profondeur de {rows} au lieu de {rows22}, en cases"
"{name} has the shape of the card turned on its side, and will not fill it as it was meant to":
  "{name} a la forme de la carte couchée sur le côté, et ne la remplira pas comme prévu"
"in place of each dash, write a name such as cards: and indent the part's keys below it":
  "à la place de chaque tiret, écrivez un nom comme cartes: et mettez les clés de l’élément en retrait en dessous"
ask the shop for its press's profile, an .icc file; one for a screen (RGB) will not do:
  demandez à l’imprimeur le profil de sa presse, un fichier .icc ; un profil d’écran (RVB) ne convient pas
the game master's pages and pieces of {name} are left out, since every player would see them:
  les pages et les pièces du maître du jeu de {name} sont laissées de côté, car tous les joueurs les verraient
"a gatehouse's floors follow from its width, depth and yard; add fold: tray for a tray":
  "les sols d’une porte fortifiée découlent de width, depth et yard ; pour un plateau, ajoutez fold: tray"
give each symbol a line of its own, and put quotes round any but a letter or a figure:
  donnez à chaque symbole sa propre ligne, entre guillemets si ce n’est ni une lettre ni un chiffre
this row starts further left than the map's first row, so YAML takes it for a comment:
  "cette rangée commence plus à gauche que la première du plan : YAML la prend pour un commentaire"
"not kept from this map: the descriptions of doors that are neither trapped nor secret":
  "non repris de ce plan : les descriptions des portes qui ne sont ni piégées ni secrètes"
"to keep all of it, write fit: contain or fit: stretch, or give the deck another size":
  "pour garder toute l’image, écrivez fit: contain ou fit: stretch, ou changez le format du paquet"
repeat some, or add "" for a blank face; put quotes around a face that holds a comma:
  répétez-en, ou ajoutez "" pour une face vide ; mettez entre guillemets une face qui contient une virgule
this line is indented by {here} spaces, which lines it up with no key that it could follow:
  cette ligne a un retrait de {here} espaces, qui ne l’aligne sur aucune clé qu’elle pourrait suivre
"move it, hinge the door on another side, or make it mere decoration with flat: true":
  "déplacez-le, mettez les gonds d’un autre côté, ou faites-en un simple ornement avec flat: true"
this map has over {vast} squares of floor, so it is drawn plainly to keep its files small:
  "ce plan a plus de {vast} cases de sol : il est dessiné simplement, pour alléger ses fichiers"
put spaces between squares; use a letter or a number, and explain it in the caption:
  séparez les cases par des espaces ; prenez une lettre ou un nombre, et expliquez-le dans la légende
name it with letters, figures and hyphens, and put this spelling under its aliases:
  nommez-le avec des lettres, des chiffres et des tirets, et mettez cette écriture dans ses aliases
"move or shorten one of them: a block can stand only on the floor, a box or a tower":
  "déplacez ou raccourcissez l’un des deux : un bloc ne peut reposer que sur le sol, une boîte ou une tour"
line its dash up with the list's other dashes; if it is one text, put it in quotes:
  alignez son tiret sur les autres tirets de la liste ; si c’est un seul texte, mettez-le entre guillemets
"it needs {dpi} dpi, and {enough} pixels would be sharp: use a larger picture, or a smaller box":
  "il faut {dpi} ppp, et {enough} pixels seraient nets : prenez une image plus grande, ou une boîte plus petite"
"printgen never downloads anything: save the file beside the kit and give its name":
  "printgen ne télécharge jamais rien : enregistrez le fichier à côté du kit, et indiquez son nom"
move it, or list it before a bridge whose ends stand at least as high as its top:
  déplacez-le, ou placez-le dans la liste avant un pont dont les bouts sont au moins aussi hauts que lui
give a folder of pictures, or a pattern such as art/*.png, relative to this file:
  indiquez un dossier d’images, ou un motif comme art/*.png, à partir de ce fichier
"the key page names the columns and rows. To dig this square out, add type: floor":
  "le plan du maître du jeu nomme les colonnes et les rangées. Pour creuser cette case, ajoutez type: floor"
"cards that show their number or the size of their deck changed with it: {renumbered} of them":
  "les cartes qui affichent leur numéro ou la taille du paquet ont changé avec lui : il y en a {renumbered}"
on the {side_} of {name}, {text} is {gap} mm from the {edge_} edge; the shop's cut may stray into the outer {safe} mm:
  au {side_} de {name}, {text} est à {gap} mm du bord {edge_} ; la coupe de l’imprimeur peut mordre sur {safe} mm
"write key: value; if it continues a text, indent it further than that text's key":
  "écrivez clé: valeur ; si c’est la suite d’un texte, mettez-la plus en retrait que la clé de ce texte"
"line it up with its neighbours, write key: value, and put unusual text in quotes":
  "alignez-la sur ses voisines, écrivez clé: valeur, et mettez entre guillemets tout texte inhabituel"
"join tests with and or or, and put a list in brackets: type in [\"spell\", \"item\"]":
  "reliez les tests par « and » ou « or », et mettez une liste entre crochets : type in [\"sort\", \"objet\"]"
"put quotes round the words to look for, and not round the field: type == \"spell\"":
  "mettez entre guillemets les mots à chercher, et non le champ : type == \"sort\""
from its size, {name} is taken to include {bleed} mm of bleed on each side, which is cut off:
  d’après sa taille, {name} semble comporter {bleed} mm de fond perdu de chaque côté, qui seront coupés
"the flaps close only if they are as long as the gate wall is wide: write flap: {width}":
  "les rabats ne ferment que s’ils sont aussi longs que le mur de la porte est large : écrivez flap: {width}"
"count its squares, not its pixels: import: {{file: {name}, squares: [columns, rows]}}":
  "comptez ses cases, et non ses pixels : import: {{file: {name}, squares: [colonnes, rangées]}}"
this line is indented so far that it is joined to the text above, dash included:
  cette ligne est si en retrait qu’elle prolonge le texte du dessus, tiret compris
"{name} is {w} × {h} mm, so its sheet has no registration marks: they leave {w2} × {h2} mm of {name2} paper":
  "{name} mesure {w} × {h} mm : sa feuille n’a donc pas de repères de calage, qui ne laissent que {w2} × {h2} mm du papier {name2}"
check the direction (valley or mountain) and angle of the folds that lead to it:
  vérifiez le sens (vallée ou montagne) et l’angle des plis qui y mènent
"write a whole number, 0 or more, or add a when: test such as is_number(...) at {at}":
  "écrivez un nombre entier, 0 ou plus, ou ajoutez un test when: comme is_number(...) ({at})"
make the pattern fill the sheet or stay clear of its edge, or use larger paper:
  faites en sorte que le patron remplisse la feuille ou reste loin du bord, ou prenez un papier plus grand
"remove the line {inner}: so that kind and the other keys come directly under the part":
  "supprimez la ligne {inner}: pour que kind et les autres clés soient directement sous l’élément"
"use rect: bleed or box: bleed, or run the shape 4 mm past the edge of the card":
  "utilisez rect: bleed ou box: bleed, ou faites déborder la forme de 4 mm hors de la carte"
on the {side_} of {name}, {text} runs over the {edge_} edge; the shop's cut may stray into the outer {safe} mm:
  au {side_} de {name}, {text} dépasse le bord {edge_} ; la coupe de l’imprimeur peut mordre sur {safe} mm
"write / between folders: inside double quotes, a backslash has another meaning":
  "écrivez / entre les dossiers : entre guillemets, la barre oblique inverse a un autre sens"
"this line is indented too little, so its # starts a comment and {what_} would be lost":
  "cette ligne n’est pas assez en retrait : son # ouvre un commentaire, ce qui ferait perdre {what_}"
"put the whole text in quotes to keep it, or a space after # if it is a comment":
  "mettez tout le texte entre guillemets pour le garder, ou une espace après # si c’est un commentaire"
the cards of {name} have a shape of their own, but the game shows them as rectangles:
  les cartes de {name} ont leur propre forme, mais le jeu les affiche en rectangles
a cut or a fold is within {margin} mm of the paper's edge, which printers leave blank:
  une coupe ou un pli est à moins de {margin} mm du bord du papier, que les imprimantes laissent en blanc
make room on the disk, or close the file in any other program, then try again:
  libérez de la place sur le disque, ou fermez le fichier dans les autres programmes, puis réessayez
put floor on both sides of it, or make it an entrance (@) if it leads outside:
  mettez du sol des deux côtés, ou faites-en une entrée (@) si elle donne dehors
"colour and bitmap fonts cannot be used: choose one whose letters are outlines":
  "les polices en couleurs ou bitmap ne conviennent pas : choisissez une police vectorielle"
on {name}, {string} is light text of {size} pt; {title} asks for {least} pt, since ink fills in smaller letters:
  sur {name}, {string} est un texte clair en corps {size} ; {title} demande {least} pt, car l’encre bouche les lettres plus petites
"no font has some letters in this map's notes, such as {examples}: each is printed as ?":
  "certains caractères des notes de ce plan, comme {examples}, ne sont dans aucune police : ils sont imprimés « ? »"
"simplify it (in Blender: a Decimate modifier): each face is one more to fold":
  "simplifiez-le (dans Blender : un modificateur Decimate) : chaque face est un pli de plus"
printgen has no words of its own in {language}, so its guide and labels are in English:
  "printgen ne parle pas la langue {language} : son guide et ses libellés sont en anglais"
some walls of this map enclose nothing, so its whole picture counts as floor:
  "certains murs de ce plan ne ferment rien : toute son image compte donc comme du sol"
"&{name} names this value for an alias that never comes, so it would not be printed":
  "&{name} nomme cette valeur pour un alias qui ne vient jamais, et ne serait donc pas imprimé"
give a square that it has, or [x, y] in millimetres from its top left corner:
  indiquez une de ses cases, ou [x, y] en millimètres depuis son coin supérieur gauche
check the direction (valley or mountain) and angle of each fold between them:
  vérifiez le sens (vallée ou montagne) et l’angle de chaque pli entre eux
this first line is indented further than those below it, which ends the text:
  cette première ligne est plus en retrait que les suivantes, ce qui met fin au texte
put text that starts with * in quotes; an alias needs a finished &{name} above it:
  mettez entre guillemets un texte qui commence par * ; un alias demande un &{name} complet plus haut
"{name} is not the shape of its template, which on {name2} paper is {w} × {h} mm, or {pixels} × {pixels2} pixels":
  "{name} n’a pas la forme de son gabarit, qui sur du papier {name2} fait {w} × {h} mm, soit {pixels} × {pixels2} pixels"
in Tiled, open Map > Map Properties, set Tile Layer Format to CSV, and save:
  dans les propriétés de la carte de Tiled, choisissez le format de calque CSV, et enregistrez
"{name} has white, rounded corners, which were filled with the colour of its edge":
  "{name} a des coins blancs arrondis, qui ont été remplis de la couleur de son bord"
"move it, give that block a top, or paint it on one of its sides with wall:":
  "déplacez-le, donnez un dessus (top) à ce bloc, ou peignez-le sur un de ses côtés avec wall:"
"{key} must be one length, [top and bottom, sides] or [top, right, bottom, left]":
  "{key} doit être une longueur, [haut et bas, côtés] ou [haut, droite, bas, gauche]"
write "{a},{b}" in quotes for one number, or put a space after the comma for two:
  écrivez "{a},{b}" entre guillemets pour un seul nombre, ou mettez une espace après la virgule pour deux
put quotes around text that starts with {{ or, inside {{ }}, holds a comma:
  mettez entre guillemets un texte qui commence par {{ ou qui, entre {{ }}, contient une virgule
"recalculate its normals (in Blender: Mesh > Normals > Recalculate Outside)":
  "recalculez ses normales (dans Blender : Mesh > Normals > Recalculate Outside)"
"give it a smaller height or, if it lies on its side, the other up: y or z":
  "réduisez sa hauteur ou, s’il est couché, changez d’axe vertical : y ou z"
"{key} is read as a value to look for, but it holds a text in several languages":
  "{key} est lu comme une valeur à chercher, mais contient un texte en plusieurs langues"
"{whole} of this map is behind secret doors, so it is not on the players' sheets":
  "{whole} de ce plan se trouve derrière des portes secrètes, et ne figure donc pas sur les feuilles des joueurs"
a level above already has a room {number}, so this one gets the next free number:
  "un niveau supérieur a déjà une salle {number} : celle-ci prend le prochain numéro libre"
"write model: with a name from printgen list models, or mesh: with a file":
  choisissez un modèle (model), ou un fichier 3D (mesh)
"a door has the type {named}, which printgen does not know: it is drawn as floor":
  "une porte est du type {named}, que printgen ne connaît pas : elle est dessinée comme du sol"
"{file} is taken to have y up, which makes it {size} mm, but most STL files have z up":
  "{file} est lu avec y vers le haut, ce qui lui donne {size} mm, mais la plupart des fichiers STL ont z vers le haut"
the prop {prop} is within {n} mm of the paper's edge, which printers leave blank:
  le décor {prop} est à moins de {n} mm du bord du papier, que les imprimantes laissent en blanc
A1 is the square from [0, 0] to [1, 1], and the key page names the rest:
  A1 est la case qui va de [0, 0] à [1, 1] ; le plan du maître du jeu nomme les autres
enlarge it, leave size out, or give the tracks smaller spaces or a wrap:
  agrandissez-le, retirez size, ou donnez aux pistes des cases plus petites ou un retour à la ligne
copy it into the kit's folder or, if you trust this kit, add --allow "{parent}":
  copiez-le dans le dossier du jeu ou, si vous avez confiance en ce kit, ajoutez --allow "{parent}"
open it in a spreadsheet program, and save it again as XLSX, ODS or CSV:
  ouvrez-le dans un tableur, et réenregistrez-le en XLSX, ODS ou CSV
"{name} has {rings} outlines, and cards are cut only along the outer edge of them all":
  "{name} a {rings} contours, et les cartes ne sont coupées que le long du bord extérieur de l’ensemble"
add a column to the header, or write \| for a bar that is to be printed:
  ajoutez une colonne à l’en-tête, ou écrivez \| pour imprimer une barre
"{name} has letters that printgen's own fonts lack, and that will not print: {missing}":
  "{name} contient des caractères absents des polices de printgen, qui ne seront pas imprimés : {missing}"
"add deck: with the name of a deck in this kit, or cards: with a number":
  "ajoutez deck: avec le nom d’un paquet du jeu, ou cards: avec un nombre"
"{key} must be [x, y, width, height], [width, height], card, bleed or parent":
  "{key} doit être [x, y, largeur, hauteur], [largeur, hauteur], card, bleed ou parent"
"write {counts_}, a run of that many such as 0..9, or a list: [1, 1, 2, 2, 3, 3]":
  "écrivez {counts_}, une suite de cette longueur comme 0..9, ou une liste : [1, 1, 2, 2, 3, 3]"
"\"{name}\" is outside the kit's folder, or hidden, so it cannot be edited here":
  « {name} » est hors du dossier du jeu, ou caché, et ne peut donc pas être modifié ici
the cards of {name} have a shape of their own, but {title} cuts these as rectangles:
  les cartes de {name} ont leur propre forme, mais {title} les coupe en rectangles
"if it has none, write image_bleed: 0; if it has, give its width there":
  "s’il n’y en a pas, écrivez image_bleed: 0 ; sinon, indiquez-y sa largeur"
look at it on the proof; shorter text or a larger size keeps it clear:
  vérifiez sur l’épreuve ; un texte plus court ou un format plus grand l’éloigne du bord
a picture of your own must be a file such as a PNG, a JPEG or an SVG:
  votre propre image doit être un fichier, par exemple PNG, JPEG ou SVG
"indent kind: and its other keys below it, or give a YAML file's name":
  "mettez kind: et ses autres clés en retrait en dessous, ou indiquez un fichier YAML"
add new cards at the end, and leave out card_count, to reprint fewer:
  pour en réimprimer moins, ajoutez les nouvelles cartes à la fin, et retirez card_count
"{name} is not a PNG, JPEG, WebP, GIF, BMP, TIFF, AVIF, SVG or PDF picture":
  "{name} n’est pas une image PNG, JPEG, WebP, GIF, BMP, TIFF, AVIF, SVG ou PDF"
"shorten it, use a larger card, or write a front: layout of your own":
  raccourcissez-le, prenez une carte plus grande, ou modifiez la maquette
squares cannot be filled or hidden in a map that is drawn as shapes:
  on ne peut ni combler ni cacher des cases dans un plan dessiné avec des formes
"use spaces or # for rock. A TSV file from donjon goes under import:":
  "utilisez des espaces ou des # pour la roche. Un fichier TSV de donjon se met sous import:"
this line is indented unlike the others, which breaks the text here:
  cette ligne n’a pas le même retrait que les autres, ce qui coupe le texte ici
the openings in the {before_} and {after_} walls leave no room to glue their corner:
  les ouvertures des murs {before_} et {after_} ne laissent pas la place de coller leur angle
"write same, or what it shows: {{icon: skull-crack}} or {{text: 5}}":
  "écrivez same, ou ce qu’il montre : {{icon: skull-crack}} ou {{text: 5}}"
"{name} is stretched to fill {w} × {h} squares, which measure {across} × {down} of its pixels":
  "{name} est étiré pour remplir {w} × {h} cases, qui mesurent {across} × {down} de ses pixels"
"{name} was recorded with {then_}, and this build is with {now_}, which changes pieces":
  "{name} a été noté avec {then_}, et cette impression utilise {now_}, ce qui change des pièces"
this change cannot be made without disturbing the rest of the file:
  cette modification ne peut pas se faire sans toucher au reste du fichier
"count them, and write import: {{file: {name}, squares: [columns, rows]}}":
  "comptez-les, et écrivez import: {{file: {name}, squares: [colonnes, rangées]}}"
the layer {layer} of {name} is visible, so its names and arrows will be printed:
  "le calque {layer} de {name} est visible : ses noms et ses flèches seront donc imprimés"
this map's layers are compressed with Zstandard, which is not read:
  les calques de ce plan sont compressés avec Zstandard, que printgen ne lit pas
"it marks a letter that was lost when the file was saved: retype it":
  "il remplace une lettre perdue à l’enregistrement du fichier : retapez-la"
"{file} has a filter that distorts its shapes, which may be drawn wrongly":
  "{file} a un filtre qui déforme ses tracés, et qui risque d’être mal rendu"
"if it does not, write import: {{file: {file}, squares: [columns, rows]}}":
  "sinon, écrivez import: {{file: {file}, squares: [colonnes, rangées]}}"
"use A4 paper for the whole floor, or write depth: {depth} to accept this":
  "prenez du papier A4 pour garder tout le sol, ou écrivez depth: {depth} pour accepter ce résultat"
a tuck box {d} mm deep does not fit on {paper} paper, so this one has a lid:
  "un étui de {d} mm d’épaisseur ne tient pas sur du papier {paper} : cette boîte a donc un couvercle"
"keep one of them: this file holds no picture to draw the rooms on":
  "n’en gardez qu’un : ce fichier ne contient pas d’image où dessiner les salles"
"if the accents are right, say so with cards: {{file: {file}, encoding: {encoding}":
  "si les accents sont justes, confirmez-le avec cards: {{file: {file}, encoding: {encoding}"
"save the kit as plain text (in TextEdit: Format, Make Plain Text)":
  "enregistrez le kit en texte brut (dans TextEdit : Format, Convertir au format Texte)"
the symbols in this text go over the limit of {depth} levels or {letters} letters:
  les symboles de ce texte dépassent la limite de {depth} niveaux ou de {letters} caractères
"share the cards between boxes with cards:. The nearest on offer: {nearest}":
  "répartissez les cartes entre plusieurs boîtes avec cards:. Au plus près : {nearest}"
this room has about {count} things, and playingcards.io is said to take {widgets}:
  cette salle compte environ {count} objets, et playingcards.io en accepterait {widgets}
"add {key}: with a list of them, or the name of a file that lists them":
  "ajoutez {key}: avec leur liste, ou le nom d’un fichier qui la contient"
list its corners in order round it, and keep any holes inside it:
  citez ses sommets dans l’ordre du contour, et gardez les trous à l’intérieur
to print less, remove the rooms named outside from its .map.yaml:
  pour imprimer moins, retirez de son .map.yaml les salles nommées outside
this row is indented unlike the others, which shifts its squares:
  cette rangée n’a pas le même retrait que les autres, ce qui décale ses cases
"{name} is inside out: {inward} of its {polygons} faces look inwards, so they were turned":
  "{name} est à l’envers : {inward} de ses {polygons} faces regardent vers l’intérieur, et ont été retournées"
"{name} is left out: no tuck box of {title} holds {cards} cards of {size}, in a pile of {depth} mm":
  "{name} est laissé de côté : aucun étui de {title} ne contient {cards} cartes de {size}, en une pile de {depth} mm"
"{file} has several sizes in its name, and is taken to show {columns} × {rows} squares":
  "le nom de {file} contient plusieurs tailles : printgen y compte {columns} × {rows} cases"
this die is too small to show its faces with an icon or a label:
  ce dé est trop petit pour montrer ses faces avec une icône ou une étiquette
delete whatever lies far below or far to the right of the cards:
  supprimez ce qui se trouve loin en dessous ou loin à droite des cartes
"{name} is left out: on the paper that {title} sells, it takes too many pages":
  "{name} est laissé de côté : sur le papier que vend {title}, il prend trop de pages"
to compare with several values, write type in ["spell", "item"]:
  pour comparer à plusieurs valeurs, écrivez type in ["sort", "objet"]
"the {what_} of {name} does not fit: its column needs {needs} mm across, and has {has} mm":
  "dans {name}, {what_} ne tient pas : sa colonne demande {needs} mm de large, et n’en a que {has}"
share the cards between boxes with cards:, or use larger paper:
  répartissez les cartes entre plusieurs boîtes avec cards:, ou prenez un papier plus grand
write SVG path data, such as M0 0 L10 0 Q12 5 10 10 Z, or card:
  écrivez un tracé SVG, comme M0 0 L10 0 Q12 5 10 10 Z, ou card
the door at {middle} has no straight wall to stand in, and is left out:
  la porte en {middle} n’a pas de mur droit où se loger, et est omise
"{text} is within {n} mm of the paper's edge, which printers leave blank":
  "{text} est à moins de {n} mm du bord du papier, que les imprimantes laissent en blanc"
the output folder is a link that leads out of the kit's folder:
  le dossier output est un lien qui sort du dossier du jeu
a picture on {name} has {dpi} dpi at its printed size, and will look soft:
  une image de {name} n’a que {dpi} ppp à sa taille d’impression, et sera un peu floue
the quote that opens this cell is not closed at the cell's end:
  le guillemet qui ouvre cette cellule n’est pas fermé à la fin de la cellule
copy the cards to a workbook of their own, or save them as CSV:
  copiez les cartes dans un classeur à part, ou enregistrez-les en CSV
cut this sheet by hand, or use a smaller piece or larger paper:
  coupez cette feuille à la main, ou prenez une pièce plus petite ou un papier plus grand
open it in a picture editor, and save it again as PNG or JPEG:
  ouvrez ce fichier dans un logiciel d’image, et réenregistrez-le en PNG ou en JPEG
"the {what_} of {name} does not fit: its column needs {needs} mm down, and has {has} mm":
  "dans {name}, {what_} ne tient pas : sa colonne demande {needs} mm de haut, et n’en a que {has}"
this row has nothing that the layout prints, and was left out:
  cette ligne ne contient rien que la maquette imprime, et a été ignorée
"{name} is bundled with printgen, so no record is kept in its folder":
  "{name} est fourni avec printgen : aucun suivi n’est gardé dans son dossier"
the partition that starts at [{points}, {points2}] is in rock, and is left out:
  la cloison qui part de [{points}, {points2}] est dans la roche, et est omise
a file of symbols is used one at a time, as in sheet.svg#name:
  une planche de symboles s’utilise un symbole à la fois, comme planche.svg#nom
once folded, the squares of {name} face down when those of {ground} face up:
  après pliage, les cases de {name} sont tournées vers le bas quand celles de {ground} sont vers le haut
once folded, {name} reaches {table} mm below {ground}, which then cannot lie level:
  après pliage, {name} descend à {table} mm sous {ground}, qui ne peut donc pas reposer à plat
"its first row looks like a card. If it is, name the columns: {line}":
  "sa première ligne ressemble à une carte. Si c’en est une, nommez les colonnes : {line}"
"turn the text into paths: in Inkscape, Path > Object to Path":
  "vectorisez le texte : dans Inkscape, Chemin > Objet en chemin"
this opening runs from {a} to {b} mm along a wall that is {length} mm long:
  cette ouverture va de {a} à {b} mm sur un mur de {length} mm
"the {what_} of {name} does not fit: its row needs {needs} mm across, and has {has} mm":
  "dans {name}, {what_} ne tient pas : sa rangée demande {needs} mm de large, et n’en a que {has}"
"{header} is not taken for the quantity, so there is one of each card":
  "{header} n’est pas pris pour la quantité : chaque carte est donc en un exemplaire"
check its copies, or build a few parts at a time with --only:
  vérifiez ses exemplaires, ou imprimez quelques éléments à la fois
run printgen printed each time that you have printed the kit:
  cliquez sur « J’ai imprimé cette version » après chaque impression
"a word processor has joined three full stops: type ... again":
  "un traitement de texte a fusionné trois points : retapez ..."
"write how many, or the first and the last: 10, 1..4 or 12..0":
  "écrivez leur nombre, ou le premier et le dernier : 10, 1..4 ou 12..0"
copies is for a whole piece, and {name} is hinged to another panel:
  copies vaut pour une pièce entière, et {name} tient à un autre panneau
"{name} holds several frames or pages, and only the first is drawn":
  "{name} contient plusieurs images ou pages, et seule la première est dessinée"
"{key} must be a square, a list of squares, a distance, or [x, y]":
  "{key} doit être une case, une liste de cases, une distance ou [x, y]"
a box for {count} cards is {w} × {h} × {d} mm, too large to cut from {name} paper:
  "une boîte pour {count} cartes mesure {w} × {h} × {d} mm : c’est trop pour du papier {name}"
"{file} and {n} more were left out, as no picture that printgen reads":
  "{file} et {n} de plus ont été ignorés : ce ne sont pas des images que printgen sait lire"
"{small} of the {depths} tabs of {name} are under {fiddly} mm deep, which is hard to glue":
  "{small} des {depths} languettes de {name} font moins de {fiddly} mm, et seront difficiles à coller"
export one card on each page or, to scale them, give a size:
  exportez une carte par page ou, pour les mettre à l’échelle, indiquez une taille
a square of {square} mm does not fit on {paper} paper with its glue margin:
  une case de {square} mm ne tient pas sur du papier {paper} avec sa marge de collage
"write a number, or {{seed: 7, squares: [24, 16], rooms: 6}}":
  "écrivez un nombre, ou {{seed: 7, squares: [24, 16], rooms: 6}}"
this row has more cells than the table's header, which has {aligns}:
  cette ligne a plus de cellules que l’en-tête du tableau, qui en a {aligns}
"choose another folder: printgen new never overwrites a file":
  "choisissez un autre dossier : printgen n’écrase jamais un fichier pour créer un jeu"
a word that starts with ! is a YAML tag, and kits have none:
  un mot qui commence par « ! » est une balise YAML, et les kits n’en ont pas
the game master's pages and pieces of {name} are not in the order:
  les pages et les pièces du maître du jeu de {name} ne font pas partie de la commande
"{name} has {dpi} dpi at its printed size ({printed} mm), and will look blurred":
  "{name} n’a que {dpi} ppp à sa taille d’impression ({printed} mm) : l’image sera floue"
flap is only for a prop on the inside floor of a gatehouse:
  flap ne sert que pour un décor du sol intérieur d’une porte fortifiée
"enlarge the box ({at}), or give its pictures a size or grow: 1":
  "agrandissez la boîte ({at}), ou donnez à ses images une taille ou grow: 1"
"fill it in, set it under by or defaults, or add when: {name} at {at}":
  "remplissez-le, donnez-lui une valeur sous by ou defaults, ou ajoutez when: {name} ({at})"
"name one of those, or add to the part: columns: {field_key}: HEADER}}":
  "choisissez l’une d’elles, ou ajoutez à l’élément : columns: {field_key}: EN-TÊTE}}"
"for the full look, write hatching: true and textures: true":
  "pour le rendu complet, écrivez hatching: true et textures: true"
export with --shop pdf or png, for a shop that cuts shapes:
  exportez en PDF ou en PNG, pour un imprimeur qui découpe à la forme
"{name_} is {far} squares from the nearest wall, so it is moved to [{x}, {y}]":
  "{name_} est à {far} cases du mur le plus proche : elle est déplacée en [{x}, {y}]"
in Dungeondraft, choose Export, and the mode Universal VTT:
  dans Dungeondraft, choisissez Export, puis le mode Universal VTT
squares are named like spreadsheet cells, here from A1 to {names}:
  les cases se nomment comme les cellules d’un tableur, ici de A1 à {names}
"if it matters, say what it is under places, as in C2: door":
  "si c’est important, précisez sa nature sous places, comme C2: door"
"the {what_} of {name} does not fit: its row needs {needs} mm down, and has {has} mm":
  "dans {name}, {what_} ne tient pas : sa rangée demande {needs} mm de haut, et n’en a que {has}"
set its page size in a drawing program, and save it again:
  fixez sa taille de page dans un logiciel de dessin, et réenregistrez-le
"draw them under rooms or partitions, or use style: poster":
  "dessinez des salles ou des cloisons, ou prenez style: poster"
split it in two, shorten its longest words, or lower size:
  coupez-le en deux, abrégez ses mots les plus longs, ou réduisez size
"use one of {known}, or add it to the legend: \"{symbol}\": {{icon: chest}}":
  "utilisez un symbole parmi {known}, ou ajoutez-le à la légende : \"{symbol}\": {{icon: chest}}"
to add furniture or an icon, name its square under places:
  pour ajouter un meuble ou une icône, citez sa case sous places
open the file in a spreadsheet program, and save it again: ouvrez le fichier dans un tableur, et réenregistrez-le
"write {{key: value}}, or indent key: value lines below it":
  "écrivez {{clé: valeur}}, ou des lignes clé: valeur en retrait en dessous"
put text that starts with & in quotes, or remove the name:
  mettez entre guillemets un texte qui commence par &, ou retirez ce nom
the licence of {name} does not allow it to be embedded in a PDF:
  la licence de {name} interdit de l’incorporer dans un PDF
"{name} and {other} are on different pieces, so meets cannot be checked":
  "{name} et {other} sont sur des pièces différentes : meets ne peut pas être vérifié"
move one so that they touch, or hinge it to another panel:
  déplacez-en un pour qu’ils se touchent, ou rattachez-le à un autre panneau
lines of {name} that are too thin for {title} are widened in its files:
  les traits de {name} trop fins pour {title} sont épaissis dans ses fichiers
every second column of this map is a space, which is rock:
  une colonne sur deux de ce plan est faite d’espaces, c’est-à-dire de roche
give the symbol an icon or an image, or use it in a text:
  donnez au symbole une icône ou une image, ou utilisez-le dans un texte
"its squares run from A1 to {columns}: move it, or enlarge squares":
  "les cases vont de A1 à {columns} : déplacez le bloc, ou agrandissez le sol"
an opening {height} mm high leaves too little of a wall {wall} mm high:
  une ouverture de {height} mm de haut laisse trop peu d’un mur de {wall} mm
the {what_} of {name} has a word {w} mm wide at {size} pt; the box is {room} mm wide:
  dans {name}, {what_} a un mot de {w} mm de large en corps {size} ; sa boîte n’en a que {room}
the {field} is {cell}, which a spreadsheet shows when a formula fails:
  le champ {field} vaut {cell}, ce qu’affiche un tableur quand une formule échoue
a square of {square} mm with walls of {wall} mm does not fit on {paper} paper:
  une case de {square} mm avec des murs de {wall} mm ne tient pas sur du papier {paper}
give printgen printed the same options as printgen build: gardez les mêmes options d’impression que la dernière fois
"{text} is {ink} in an outline of {ground}: a contrast of {ratio}, where {needed} is needed":
  "{text} est en {ink} avec un contour {ground} : le contraste est de {ratio}, alors qu’il faut {needed}"
make one of the two colours darker, or the other lighter: foncez l’une des deux couleurs, ou éclaircissez l’autre
"write a name such as red, or a code in quotes: \"#b02a2a\"":
  "écrivez un nom comme rouge, ou un code entre guillemets : \"#b02a2a\""
bare numbers are millimetres; for inches, write 8.5x11in:
  les nombres sans unité sont en millimètres ; pour des pouces, écrivez 8.5x11in
once folded, {name} is at {slope}° to {ground}, so they cannot both lie level:
  "après pliage, {name} fait un angle de {slope}° avec {ground} : ils ne peuvent pas être à plat tous les deux"
"their hinges go round in a circle: hinge one to the rest":
  "leurs charnières tournent en rond : rattachez-en un au reste"
"{name} has {count} cards, but {title} prints at most {cards} of this size in a deck":
  "{name} a {count} cartes, mais {title} en imprime au plus {cards} de ce format par paquet"
delete it; if it is a card, fill in another of its cells:
  supprimez-la ; si c’est une carte, remplissez une autre de ses cellules
the {label_} is a slope of {slope}°, and figures slide off more than {steepest}°:
  le bloc {label_} a une pente de {slope}°, et les figurines glissent au-delà de {steepest}°
"mark the way in as an entrance, or write secrets: shown": "marquez l’accès comme une entrée, ou écrivez secrets: shown"
"{name} changes nothing here: it is for a map of whole squares":
  "{name} ne change rien ici : ce réglage sert aux plans faits de cases entières"
give it one of rect, circle, polygon, cave and corridor:
  donnez-lui une seule forme parmi rect, circle, polygon, cave et corridor
this file is not text that can be saved again unchanged:
  ce fichier n’est pas un texte qui puisse être réenregistré à l’identique
"copy the file beside the kit, and write only its name: {name}":
  "copiez le fichier à côté du kit, et n’écrivez que son nom : {name}"
this kit is in format {version}, and this printgen reads format {version2}:
  ce kit est au format {version}, et ce printgen lit le format {version2}
this map holds no picture, so its walls are drawn alone:
  "ce plan ne contient pas d’image : seuls ses murs sont dessinés"
"write comma, semicolon, tab, or one sign in quotes: \"|\"":
  "écrivez comma, semicolon, tab, ou un signe entre guillemets : \"|\""
inside {{ }}, put quotes around text that holds a comma:
  entre {{ }}, mettez entre guillemets un texte qui contient une virgule
"{name} seems to be damaged, and some letters may be misshapen":
  "{name} semble endommagé, et certains caractères risquent d’être déformés"
fill in its field, or give that a value under defaults: remplissez ce champ, ou donnez-lui une valeur sous defaults
"give it 6 faces, or move it to a part with style: nets":
  "donnez-lui 6 faces, ou placez-le dans un élément avec style: nets"
"count in squares, and write decimals with a point: 2.5":
  "comptez en cases, et écrivez les décimales avec un point : 2.5"
this Universal VTT map has neither a picture nor walls: ce plan Universal VTT n’a ni image ni murs
the map {name} is set in the middle of {offer}, with a white margin:
  le plan {name} est centré sur {offer}, avec une marge blanche
to choose another of its sizes, give that with --paper: pour un autre de ses formats, choisissez-le comme papier
"shorten it, or raise its pages. The nearest on offer: {nearest}":
  "raccourcissez-le, ou augmentez son nombre de pages. Au plus près : {nearest}"
indent it by {n} spaces; in a map, fill the gap with rock:
  donnez-lui un retrait de {n} espaces ; dans un plan, comblez le vide avec de la roche
use fewer squares, or put the line \columns 1 above it: mettez moins de cases, ou ajoutez au-dessus la ligne \columns 1
make it smaller; printgen never scales a piece to fit:
  "réduisez sa taille : printgen ne met jamais une pièce à l’échelle"
"give its room holes, or draw a room with secret: true":
  faites des trous (holes) dans sa salle, ou dessinez une salle secrète
close it, and write "" for a quote inside quoted text:
  fermez-le, et écrivez "" pour un guillemet dans un texte entre guillemets
"{text} is indented so far that it is part of the text above":
  "{text} est si en retrait qu’il fait partie du texte du dessus"
"add at the top of the kit: styles: {name_key}: {{bold: true}}}}":
  "ajoutez en tête du kit : styles: {name_key}: {{bold: true}}}}"
check their sizes, or say where the tab lands with at:
  vérifiez leurs tailles, ou indiquez avec at où tombe la languette
this row looks like a total, but is printed as {n} cards:
  cette ligne ressemble à un total, mais elle est imprimée en {n} cartes
shorten the text, remove a \pagebreak, or raise pages: raccourcissez le texte, retirez un \pagebreak, ou augmentez pages
"{name} is not the shape of the card, and loses {lost} mm at its {sides_}":
  "{name} n’a pas la forme de la carte, et perd {lost} mm {sides_}"
the {label_} overlaps the {label2_} at {high}, so it would float {lowest} mm above {low}:
  "le bloc {label_} chevauche le bloc {label2_} en {high} : il flotterait à {lowest} mm au-dessus de {low}"
"{image} and {n} more were taken for a back, and not for a card":
  "{image} et {n} de plus ont été pris pour des versos, et non pour des cartes"
"{name} has {dpi} dpi at true scale, and will look a little soft":
  "{name} n’a que {dpi} ppp à l’échelle réelle : l’image sera un peu floue"
shorten it, or give the track's spaces a larger size: raccourcissez-le, ou agrandissez les cases de la piste
"{key} is open: {loose} of its edges have a face on one side only":
  "{key} est ouvert : {loose} de ses arêtes n’ont de face que d’un côté"
"cannot write in {absolute}: {strerror_}; the previous output is unchanged":
  "impossible d’écrire dans {absolute} : {strerror_} ; les fichiers précédents sont intacts"
write a language's code, such as en, fr, de or pt-BR: écrivez un code de langue, comme fr, en, de ou pt-BR
"Choose from {papers}, or give a size in millimetres: 200x300":
  "Choisissez parmi {papers}, ou donnez un format en millimètres : 200x300"
"start each entry with a plain hyphen and a space: - ":
  "commencez chaque entrée par un simple trait d’union et une espace : -"
use another font, or ask its maker for one that does:
  prenez une autre police, ou demandez à son auteur une version qui le permet
move it to the panel of this piece that has no hinge:
  déplacez ce réglage sur le panneau sans charnière de cette pièce
the cells of this donjon map are not rows of numbers:
  les cases de ce plan de donjon ne sont pas des rangées de nombres
put it beside the mesh, or give a color or a texture:
  placez-le à côté du fichier 3D, ou donnez une couleur ou une texture
a material's picture is not printed, only its colour:
  l’image d’un matériau n’est pas imprimée, seule sa couleur l’est
order it as {cards} decks, and share the files between them:
  commandez {cards} paquets, et répartissez les fichiers entre eux
this order has {count} things, but {title} puts at most {pieces} in a game:
  cette commande compte {count} objets, mais {title} en met au plus {pieces} par jeu
if it is a field, indent it like the fields above it:
  si c’est un champ, donnez-lui le même retrait qu’aux champs du dessus
"if it lies on its side, add up: z; if not, add up: y":
  "s’il est couché sur le côté, ajoutez up: z ; sinon, ajoutez up: y"
"{name} is longer than the paper, so it has no battlements":
  "{name} dépasse la longueur du papier, et n’a donc pas de créneaux"
a door {name} of {length} mm leaves too little of a gate wall of {wall}:
  une porte avec {name} à {length} mm laisse trop peu d’un mur de {wall}
move it or narrow it, leaving some wall at each end: déplacez-la ou rétrécissez-la, en laissant du mur à chaque bout
"if this is not meant as the {field}, add columns: {field2_key}: null}}":
  "si cette colonne n’est pas le champ {field}, ajoutez columns: {field2_key}: null}}"
two columns are called {twin}, and only the first is used:
  deux colonnes s’appellent {twin}, et seule la première est utilisée
this {field} has no {language} version, so the one under {index} is printed:
  "ce champ {field} n’a pas de version {language} : celle de la colonne {index} est imprimée"
give it at least one, with a quantity that is not 0: ajoutez-en au moins une, avec une quantité autre que 0
"{name} is damaged, or was not written by printgen printed": "{name} est endommagé, ou n’a pas été écrit par printgen"
this value is shared with another place in the file: cette valeur sert aussi ailleurs dans le fichier
what follows | is not indented further than its key: ce qui suit | n’est pas plus en retrait que sa clé
remove one; in a list, start each entry with a dash:
  n’en gardez qu’une ; dans une liste, commencez chaque entrée par un tiret
at is only for a tab that is glued on another piece: at ne sert que pour une languette collée sur une autre pièce
"say which is the hinge with along: [[x, y], [x, y]]": "indiquez la charnière avec along: [[x, y], [x, y]]"
list its corners in order, and keep holes inside it:
  citez ses sommets dans l’ordre, et gardez les trous à l’intérieur
"{once_}, the edges of {name} and {other} that should meet are {gap} mm apart":
  "{once_}, les bords de {name} et de {other} qui devraient se rejoindre sont à {gap} mm l’un de l’autre"
"{key} needs one stop from 0 to 1 for each of its colours":
  "{key} demande une position de 0 à 1 pour chacune de ses couleurs"
printgen never scales a {role}; the nearest on offer are {nearest}:
  printgen ne met jamais une pièce à l’échelle ; les formats proposés les plus proches sont {nearest}
"{file} has a mesh gradient or a hatch, which is not drawn":
  "{file} contient un filet de dégradé ou des hachures, que printgen ne dessine pas"
this line is indented unlike the others of its text: cette ligne n’a pas le même retrait que le reste de son texte
"{lost} starts a comment here, so it would not be printed":
  ici, {lost} ouvre un commentaire, et ne serait donc pas imprimé
there is no panel for the others to be folded from: il n’y a pas de panneau d’où plier les autres
"{key} gives a result that is too large, or is no number":
  "{key} donne un résultat trop grand, ou qui n’est pas un nombre"
put it at the start of its line, after a blank one: placez-la en début de ligne, après une ligne vide
the outline of {name} crosses itself or encloses nothing: le contour de {name} se croise, ou n’entoure rien
check that no symbol's text names that same symbol: vérifiez qu’aucun symbole ne se cite lui-même dans son texte
"a gatehouse has a door; add fold: tray for a tray":
  "une porte fortifiée a une porte ; pour un plateau, ajoutez fold: tray"
shorten it, enlarge the box ({at}), or lower min_size:
  raccourcissez-le, agrandissez sa boîte ({at}), ou baissez sa taille minimale
save any card among them as PNG, JPEG, SVG or PDF: si ce sont des cartes, enregistrez-les en PNG, JPEG, SVG ou PDF
make it larger, or give it fewer and larger faces:
  agrandissez l’objet, ou donnez-lui des faces moins nombreuses et plus grandes
legend changes nothing in a map that is not typed: legend ne change rien à un plan qui n’est pas saisi en texte
"shorten it, or make the figure wider with square:": "raccourcissez-le, ou élargissez la figurine avec square:"
an oval needs at least {spaces} spaces, and this one has {cells}:
  un ovale demande au moins {spaces} cases, et celui-ci en a {cells}
shorten it, split it in two, or use fewer columns: raccourcissez-le, coupez-le en deux, ou mettez moins de colonnes
this table needs {widths} mm across at {size} pt; there are {width} mm:
  ce tableau demande {widths} mm de large en corps {size} ; il n’y en a que {width}
"this file holds one part, with no parts: above it": "ce fichier contient un seul élément, sans parts: au-dessus"
edit it in LibreOffice, or save it as XLSX or CSV: modifiez-le dans LibreOffice, ou enregistrez-le en XLSX ou en CSV
this text has no {language} version, so the {other} one is printed:
  "ce texte n’a pas de version {language} : la version {other} est imprimée"
this text holds a colon, and its quotes are curly:
  ce texte contient un deux-points, et ses guillemets sont typographiques
there is an invisible control character here (U+{found}): il y a ici un caractère de contrôle invisible (U+{found})
"{file} has no {style} letters, so its regular ones are printed":
  "{file} n’a pas de variante {style} : ses caractères normaux sont imprimés"
"it has {found}; for others, list the tokens under cards:":
  "on y trouve {found} ; pour d’autres champs, citez les jetons sous cards:"
write a test such as type == "spell", or not note: écrivez un test comme type == "sort", ou « not note »
"{file} has colours in CSS variables, which are not read":
  "{file} a des couleurs dans des variables CSS, qui ne sont pas lues"
"a tray's size is set by squares: [columns, rows]":
  "la taille d’un plateau à rebords se règle avec squares: [colonnes, rangées]"
"{text_} has a word {w} mm wide at {size} pt; the box is {room} mm wide":
  "{text_} a un mot de {w} mm de large en corps {size} ; sa boîte n’en a que {room}"
"{file} was left out, as no picture that printgen reads":
  "{file} a été ignoré : ce n’est pas une image que printgen sait lire"
"count in squares: [1.5, 0.5] is the middle of B1": "comptez en cases : [1.5, 0.5] est le milieu de B1"
"width changes nothing here: it is for a corridor": "width ne change rien ici : ce réglage sert aux couloirs"
make wall or square smaller, or use larger paper: réduisez les murs ou les cases, ou prenez un papier plus grand
indent it by {column} spaces, like the part's other keys:
  mettez-la en retrait de {column} espaces, comme les autres clés de l’élément
"write {{icon: two-coins}} or {{image: coin.svg}}": "écrivez {{icon: two-coins}} ou {{image: piece.svg}}"
two doors are at [{spot}, {spot2}], so the second is left out:
  "deux portes se trouvent en [{spot}, {spot2}] : la seconde est omise"
"{name_} is narrowed to its wall, which is {width} squares long":
  "{name_} est ramenée à la longueur de son mur, soit {width} cases"
there is a no-break space between {strip} and its colon:
  il y a une espace insécable entre {strip} et ses deux-points
list one panel, usually the floor, with no hinge: prévoyez un panneau sans charnière, en général le sol
"{key} has up on a model, which stands upright already":
  "{key} a un réglage up, alors qu’un modèle fourni est déjà debout"
"{key} crosses itself: one face passes through another": "{key} se recoupe : une face en traverse une autre"
"{name} is drawn on the {name2} of {title}, which has no separate lid":
  "{name} est dessiné sur le modèle {name2} de {title}, qui n’a pas de couvercle séparé"
north is beside row 1, and west beside column A: le nord longe la rangée 1, et l’ouest la colonne A
this track lies on the board's frame or heading: cette piste empiète sur le cadre ou le titre du plateau
"Universal VTT holds maps: parts of kind dungeon": "Universal VTT contient des plans : il faut un donjon"
"printgen {version} failed, through no fault of yours: {name}: {error}":
  "printgen {version} a échoué, et vous n’y êtes pour rien : {name}: {error}"
"{name} is in format {version}, and this printgen reads format {format}":
  "{name} est au format {version}, et ce printgen lit le format {format}"
printgen never scales a card; make them one of {offer}:
  printgen ne met jamais une carte à l’échelle ; choisissez un format parmi {offer}
"this is a folder: give the name of a file in it": "c’est un dossier : indiquez le nom d’un de ses fichiers"
count in squares from the top left corner of A1: comptez en cases depuis le coin supérieur gauche de A1
this text starts with a sign that YAML reserves: ce texte commence par un signe réservé en YAML
write them in rising order, such as [0, 0.3, 1]: écrivez-les dans l’ordre croissant, comme [0, 0.3, 1]
"{name} is left out: for {title}, printgen exports only cards":
  "{name} est laissé de côté : pour {title}, printgen n’exporte que des cartes"
to add one, give its square a note under places: pour en ajouter une, donnez une note à sa case sous places
write the colours themselves, or save it as PNG: écrivez les couleurs elles-mêmes, ou enregistrez-le en PNG
to print another, save it as a file of its own: pour en imprimer une autre, enregistrez-la dans un fichier à part
the prop {prop} is where the door passes as it opens: le décor {prop} est sur le passage de la porte
check its quantities, or split it into several: vérifiez ses quantités, ou faites-en plusieurs
this row adds up the others, and is not a card: "cette ligne fait le total des autres : ce n’est pas une carte"
the cards are {size} × {size2} mm, after the first page of {file}:
  les cartes font {size} × {size2} mm, d’après la première page de {file}
"{name} has too few pixels to be a map of {w} × {h} squares":
  "{name} a trop peu de pixels pour un plan de {w} × {h} cases"
the sheet {name} runs to {last_} even at {size} pt, but pages is {pages}:
  même en corps {size}, la feuille {name} va jusqu’à {last_}, alors que pages vaut {pages}
if a file is open in another program, close it: si un fichier est ouvert dans un autre programme, fermez-le
"{key} is not indented enough to belong to the part {name}":
  "{key} n’est pas assez en retrait pour appartenir à l’élément {name}"
the cards of {name} are {size}, a size that {title} does not sell:
  les cartes de {name} font {size}, un format que {title} ne vend pas
printgen needs to know how many squares {name} shows: printgen a besoin de savoir combien de cases montre {name}
write [a, b], or one entry a line after a dash: écrivez [a, b], ou une entrée par ligne après un tiret
a backslash has a meaning inside double quotes: entre guillemets, la barre oblique inverse a un sens particulier
this is a word processor's file, or a workbook: c’est un fichier de traitement de texte, ou un classeur
"{absolute} is a link that leads out of the output folder": "{absolute} est un lien qui sort du dossier de sortie"
the picture of {name} has {inch} dpi, since it is so large:
  l’image de {name} n’a que {inch} ppp, en raison de sa grande taille
give the element that id in a drawing program: donnez cet identifiant à l’objet dans un logiciel de dessin
repeat fewer things, or nest them less deeply: répétez moins d’objets, ou imbriquez-les moins
write a number, or test is_number({name}) first at {at}:
  écrivez un nombre, ou testez d’abord is_number({name}) ({at})
"shorten it, or make the die larger with size:": "raccourcissez-le, ou agrandissez le dé avec size:"
"{name} has {faces} faces, but stickers are for dice with 6":
  "{name} a {faces} faces, mais les autocollants sont pour des dés à 6 faces"
"{name} seems to have no grid, so one is drawn on it": "{name} semble ne pas avoir de grille : une grille y est tracée"
this map has no walls, so its pieces are flat: "ce plan n’a pas de murs : ses pièces sont donc plates"
"this line starts with #, but is not a heading": "cette ligne commence par #, mais n’est pas un titre"
"{string} runs over the edge of {name}, and would be cut off": "{string} déborde de {name}, et serait coupé"
YAML has joined the rows of this map into one: YAML a réuni les rangées de ce plan en une seule
there is no style "{name}", so its tags are printed:
  "le style « {name} » n’existe pas : ses balises sont donc imprimées"
give that id to a shape or a group that shows: donnez cet identifiant à une forme ou à un groupe visible
"{key} gives a function too many values, or too few": "{key} donne trop ou trop peu de valeurs à une fonction"
shorten one of them, or change a fold's angle: raccourcissez l’un des deux, ou changez l’angle d’un pli
this Universal VTT map does not give its size: ce plan Universal VTT n’indique pas sa taille
export without --only to make the whole again: exportez tout le jeu pour le refaire en entier
remove color, or recolour the picture itself: retirez color, ou recolorez l’image elle-même
it measures {w} × {h} mm, from its top left corner:
  cette surface mesure {w} × {h} mm, depuis son coin supérieur gauche
a box needs cards at least {card} mm wide, not {size} mm:
  une boîte demande des cartes d’au moins {card} mm de large, et non {size} mm
"inside [ ], write decimals with a point: 2.5": "entre [ ], écrivez les décimales avec un point : 2.5"
turn the picture, or the deck with landscape: tournez l’image, ou passez le paquet en paysage (landscape)
give each room of the dungeon its own number: donnez à chaque salle du donjon son propre numéro
"these are too small to fold, and stay flat: {flat}":
  "ces objets sont trop petits pour être pliés, et restent à plat : {flat}"
shorten it, or give the spaces a larger size: raccourcissez-le, ou agrandissez les cases
use {size} pt or more, for size and min_size alike:
  prenez au moins {size} pt, pour la taille comme pour la taille minimale
"{name} was changed elsewhere, so nothing was saved": "{name} a été modifié ailleurs : rien n’a été enregistré"
a kit has already been opened in another tab: un jeu a déjà été ouvert dans un autre onglet
this diagram needs {square} mm across; there are {room} mm:
  ce schéma demande {square} mm de large ; il n’y en a que {room}
a curved surface cannot be folded from paper: une surface courbe ne peut pas être pliée en papier
type the symbols with no spaces between them: tapez les symboles sans espaces entre eux
the text in {name} is set in printgen's own fonts: le texte de {name} est composé avec les polices de printgen
this opening runs into another in the {wall_} wall: cette ouverture en rencontre une autre dans le mur {wall_}
an opening is at one square or one distance: une ouverture se place à une seule case ou une seule distance
"shorten it, or add wrap: true to the row ({at})": "raccourcissez-le, ou ajoutez wrap: true à la rangée ({at})"
"{name} has no {name2}, which the layout uses as a colour":
  "{name} n’a pas de {name2}, dont la maquette tire une couleur"
shorten it, or give the token a larger size: raccourcissez-le, ou agrandissez le jeton
this needs {height} mm in one piece; a page has {h} mm:
  ce passage demande {height} mm d’un seul tenant ; une page n’en a que {h}
parts is a list, but each part needs a name: parts est une liste, alors que chaque élément doit avoir un nom
this file has no parts:, so it is not a kit: "ce fichier n’a pas de parts: et n’est donc pas un kit"
put text that starts with {{ or [ in quotes: mettez entre guillemets un texte qui commence par {{ ou [
this line of backticks is not part of a kit: cette ligne d’accents graves ne fait pas partie d’un kit
indent every line of it by at least {text} spaces: mettez chacune de ses lignes en retrait d’au moins {text} espaces
"{name} is {w} × {h} mm, but {paper} paper ({size}) takes at most {room} mm":
  "{name} mesure {w} × {h} mm, mais le papier {paper} ({size}) n’accepte que {room} mm au plus"
an arrow must go from one square to another: une flèche doit aller d’une case à une autre
it prints none under {line} mm; look at the proof: il n’en imprime pas sous {line} mm ; vérifiez l’épreuve
move it inwards, or give it a smaller size: rapprochez-le du centre, ou réduisez sa taille
give it icon, image, draw, text or texture: donnez-lui une icône, une image, un dessin, un texte ou une texture
"on a floor, list the squares: at: [A1, C3]": "sur un sol, citez les cases : at: [A1, C3]"
the {what_} of {name} needs {h} mm at {size} pt; the box has {room} mm:
  dans {name}, {what_} demande {h} mm de haut en corps {size} ; sa boîte n’en a que {room}
"Did you mean {meant}? If not, add {value}: {{}} under by":
  "Vouliez-vous dire {meant} ? Sinon, ajoutez {value}: {{}} sous by"
both {first} and {second} may be the quantity; {first2} was taken:
  "{first} et {second} peuvent tous deux être la quantité ; {first2} a été retenu"
"{key} holds {a},{b}, which could be one number or two": "{key} contient {a},{b}, qui peut être un nombre ou deux"
the pages of {file} are {page} × {page2} mm, which is no card:
  les pages de {file} font {page} × {page2} mm, ce qui n’est pas un format de carte
add stairs-{way} to level {there}, or make these steps:
  ajoutez un escalier (stairs-{way}) au niveau {there}, ou remplacez celui-ci par des marches
shorten it, or give the board a wider size: raccourcissez-le, ou élargissez le plateau
there is no {name}, so every piece counts as new:
  "il n’y a pas de {name} : toutes les pièces comptent comme nouvelles"
"{string} is set at {size} pt, too small to read on paper":
  "{string} est en corps {size} : c’est trop petit pour être lu sur papier"
"{text} is {ink} on {ground}: a contrast of {ratio}, where {needed} is needed":
  "{text} est en {ink} sur {ground} : le contraste est de {ratio}, alors qu’il faut {needed}"
"fill the start of the rows above it with #": "complétez avec des # le début des rangées du dessus"
"{key} holds a formula that was never calculated": "{key} contient une formule qui n’a jamais été calculée"
"{key} has an entry that does not say what it is": "{key} contient une entrée qui ne dit pas ce qu’elle est"
this line is indented with no-break spaces: le retrait de cette ligne est fait d’espaces insécables
the {bracket_} opened here does not end as it should: le signe {bracket_} ouvert ici ne se ferme pas comme il faut
this line does not fit with those above it: cette ligne ne s’accorde pas avec celles du dessus
"under fonts, write {{regular: ..., {style}: ...}}": "sous fonts, écrivez {{regular: ..., {style}: ...}}"
"remove it: glue says how pieces are joined": "à supprimer : glue indique comment les pièces s’assemblent"
"write a line for each row, such as: . A^ .": "écrivez une ligne par rangée, comme : . A^ ."
a diagram needs spaces between its squares: les cases d’un schéma doivent être séparées par des espaces
to print one, save it as a file of its own: pour en imprimer un, enregistrez-le dans un fichier à part
"{key} crosses itself: two of its solids overlap": "{key} se recoupe : deux de ses volumes se chevauchent"
the panels {name} and {name2} overlap by {area} mm² when flat:
  à plat, les panneaux {name} et {name2} se chevauchent sur {area} mm²
to paint the pieces, run printgen template: pour peindre les pièces, lancez printgen template
"{name} is left out, in part or whole: {title} takes no {role_}":
  "{name} est laissé de côté, en tout ou en partie : {title} n’accepte pas ce type de pièce ({role_})"
copy that shape into it, or save it as PNG: copiez-y cette forme, ou enregistrez-le en PNG
a | is missing before the rows of this map: il manque un | avant les rangées de ce plan
a zip archive or a program's own document: une archive zip ou le document propre à un logiciel
a {name} of {length} mm has no room for a square of {square} mm:
  avec {name} à {length} mm, il n’y a pas la place d’une case de {square} mm
the squares there run from A1 to {last} at most: les cases y vont au plus de A1 à {last}
"{image} was taken for a back, and not for a card": "{image} a été pris pour un verso, et non pour une carte"
mend the formula, and save the list again: corrigez la formule, et réenregistrez la liste
the layout uses no column of {name}, which has {table}:
  la maquette n’utilise aucune colonne de {name}, qui contient {table}
column {letter} has no header, and is not printed: la colonne {letter} n’a pas d’en-tête, et n’est pas imprimée
"for its own proportions, write size: [{w}, {aspect}]": "pour garder ses proportions, écrivez size: [{w}, {aspect}]"
"to change a square, name it under places:": "pour modifier une case, citez-la sous places:"
"write map: | and indent the rows below it": "écrivez map: | et mettez les rangées en retrait en dessous"
give them more squares, or enlarge square: donnez-leur plus de cases, ou agrandissez les cases
the tracks of {name} need {need} mm, but its size is {size}:
  les pistes de {name} demandent {need} mm, mais sa taille est de {size}
"{taken} is already there, so nothing was written": "{taken} existe déjà : rien n’a été écrit"
"name a square like a spreadsheet cell: C2": "nommez une case comme une cellule de tableur : C2"
what its picture shows of them is printed: ce que son image en montre est imprimé
export it again with its picture included: refaites l’export en incluant son image
"{name} must be at least {width} mm on an oval, not {value} mm":
  sur un ovale, {name} doit faire au moins {width} mm, et non {value} mm
this map has nothing in a layer or class {name}: ce plan n’a rien dans un calque ou une classe {name}
"{gone} no longer matched the kit, and had to go": "{gone} ne correspondait plus au jeu, et a été supprimé"
write [[3]], or \[[ to print the brackets: écrivez [[3]], ou \[[ pour imprimer les crochets
"{file} has {pages} pages, and only the first is drawn": "{file} a {pages} pages, et seule la première est dessinée"
the prop {prop} is left out at {at}, which is off {floor_}:
  le décor {prop} est omis en {at}, car {floor_} ne va pas jusque-là
"write style: lid to choose that yourself": "écrivez style: lid pour en faire votre choix"
make square smaller, or use larger paper: réduisez les cases, ou prenez un papier plus grand
kind is not indented below a part's name: kind n’est pas en retrait sous le nom d’un élément
"{name} is damaged: it is not JSON from here on": "{name} est endommagé : ce n’est plus du JSON à partir d’ici"
"{name} has no back, so its backs will be white": "{name} n’a pas de verso : ses versos seront blancs"
for {wanted} dpi, use one of at least {wanted2} × {wanted22} pixels:
  pour {wanted} ppp, il faut au moins {wanted2} × {wanted22} pixels
write a length such as 22, 2.5 cm or 1in: écrivez une longueur comme 22, 2,5 cm ou 1in
"{key} must be between 1 and 1000 points, not {value}": "{key} doit être entre 1 et 1000 points, et non {value}"
"write {{linear: [red, blue], angle: 90}}": "écrivez {{linear: [rouge, bleu], angle: 90}}"
"{key} is an old Excel file, or has a password": "{key} est un ancien fichier Excel, ou a un mot de passe"
this row has {count} cells, but the header has {typed}: cette ligne a {count} cellules, mais l’en-tête en a {typed}
delete it, and the one that goes with it: supprimez-la, ainsi que celle qui va avec
"{name} is {w} × {h} mm, but {paper} paper takes at most {room} mm":
  "{name} mesure {w} × {h} mm, mais le papier {paper} n’accepte que {room} mm au plus"
"{name} is of {n} faces, a die that {title} does not sell": "{name} a {n} faces, et {title} ne vend pas de tels dés"
"write a line for each: **Roll** the dice": "écrivez une ligne par étape : **Lancez** les dés"
"{key} has a face whose outline crosses itself": "{key} a une face dont le contour se croise"
to print it yourself, use printgen build: pour l’imprimer vous-même, voyez « Imprimer chez soi »
print them yourself, with printgen build: imprimez-les vous-même, avec « Imprimer chez soi »
write {name} == true, or leave that cell empty: écrivez {name} == true, ou laissez cette cellule vide
"parts: is indented, so this kit has none": "parts: est en retrait, si bien que ce jeu n’a aucun élément"
"use larger paper, or battlements: false": "prenez un papier plus grand, ou écrivez battlements: false"
make the {name} larger, or the square smaller: augmentez {name}, ou réduisez les cases
the panel {name} needs either rect or polygon: le panneau {name} a besoin de rect ou de polygon
the prop {prop} is left out, since it is off {floor_}: le décor {prop} est omis, car {floor_} ne va pas jusque-là
this die is too small to show its faces: ce dé est trop petit pour montrer ses faces
"type floor as full stops, and rock as #": "tapez des points pour le sol, et des # pour la roche"
"{name} seems to have a grid, so none is added": "{name} semble avoir une grille : aucune n’est ajoutée"
a room's number has at most {number} characters: un numéro de salle a {number} caractères au plus
the kit has changed since this was made: le jeu a changé depuis la création de ce fichier
"{name} has no back, so it will be white there": "{name} n’a pas de verso : il sera blanc"
write two whole numbers, such as [8, 5]: écrivez deux nombres entiers, comme [8, 5]
if accents look wrong, save it as UTF-8: si les accents sont faux, enregistrez-le en UTF-8
"See them all with: printgen list labels": "Pour les voir tous : printgen list labels"
put quotes around text that holds {sign_}, or {naming_}:
  mettez entre guillemets un texte qui contient {sign_}, ou {naming_}
a double quote ends this text too early: un guillemet termine ce texte trop tôt
"{strip} does not start an entry of a list here": ici, {strip} ne commence pas une entrée de liste
in Inkscape, use Text > Convert to Text: dans Inkscape, utilisez Texte > Convertir en texte
"{file} has text in HTML, which is not drawn: {words}":
  "{file} contient du texte en HTML, qui n’est pas dessiné : {words}"
"put a space after the #, or \\ before it": "mettez une espace après le #, ou \\ avant"
drawing {name} is over the limit of {seconds} seconds: le dessin de {name} dépasse la limite de {seconds} secondes
make it longer or lower, or use stairs: allongez-le, abaissez-le, ou prenez un escalier
the prop {prop} is hidden by the doorway in {wall}: le décor {prop} est caché par une ouverture ({wall})
"add version: 1.0 at the top of the kit": "ajoutez version: 1.0 en tête du kit"
the kit has no version, so {{kit_version}} is empty: "le jeu n’a pas de version : {{kit_version}} est donc vide"
the {what_} of {name} needs {w} × {h} mm; the box has {room} mm:
  dans {name}, {what_} demande {w} × {h} mm ; sa boîte n’a que {room} mm
add it to the cards, or under defaults: ajoutez-le aux cartes, ou sous defaults
add {value} under by, or give {empty} under defaults: ajoutez {value} sous by, ou donnez {empty} sous defaults
"give it a header, or add to the part: {spec}": "donnez-lui un en-tête, ou ajoutez à l’élément : {spec}"
"{title} must be one line, to go round the rim": "{title} doit tenir sur une ligne pour suivre le pourtour"
use fewer or smaller spaces, or a wrap: prenez des cases moins nombreuses ou plus petites, ou un retour à la ligne
"{name} is not a sort of file that a kit uses": "{name} n’est pas un type de fichier qu’un jeu utilise"
the value to change is no longer there: la valeur à modifier n’existe plus
"{key} must be text, or {{fr: ..., en: ...}}": "{key} doit être un texte, ou {{fr: ..., en: ...}}"
"{name} is not a map that printgen can import": "{name} n’est pas un plan que printgen sait importer"
an apostrophe ends this text too early: une apostrophe termine ce texte trop tôt
a space is missing after the colon in {word}: il manque une espace après les deux-points dans {word}
"{name} is hinged to \"{parent}\", which is not a panel": "{name} tient à « {parent} », qui n’est pas un panneau"
"{name} is hinged to {name2}, but they share no edge": "{name} tient à {name2}, mais ils n’ont aucun bord commun"
print it yourself, with printgen build: imprimez-le vous-même, avec « Imprimer chez soi »
"{file} has flowed text, which is not drawn: {words}":
  "{file} contient du texte encadré, qui n’est pas dessiné : {words}"
"{command} cannot be inside a list or a call-out": "{command} ne peut pas être dans une liste ni dans un encadré"
"Search with: printgen list icons WORD": Cherchez dans le sélecteur d’icônes, en français si vous voulez
"{name} is {w} × {h} mm, but {named_} takes at most {w2} × {h2} mm":
  "{name} mesure {w} × {h} mm, mais {named_} n’accepte que {w2} × {h2} mm au plus"
"if it is a word, put it in quotes: \"{name}\"": "si c’est un mot, mettez-le entre guillemets : \"{name}\""
give it a row whose quantity is not 0: ajoutez une ligne dont la quantité n’est pas 0
"count again: at {w} columns it has {across} rows": "recomptez : avec {w} colonnes, l’image a {across} rangées"
the stairs at {center} of level {here} lead nowhere: l’escalier en {center} du niveau {here} ne mène nulle part
"add back: default, or one of your own": "donnez-lui un verso dans « Maquette », ou ajoutez back: default"
fill in the field that picks its back: remplissez le champ qui choisit son verso
this file is saved as {encoding}, which has no {letter}:
  ce fichier est enregistré en {encoding}, qui n’a pas le caractère {letter}
change it in your spreadsheet program: faites cette modification dans votre tableur
this map has no wall to put a door in: ce plan n’a pas de mur où placer une porte
"{file} is neither UTF-8 nor cp1252; it was {guess_}": "{file} n’est ni en UTF-8 ni en cp1252 ; il a été {guess_}"
"{key} has a value that cannot be used here": "{key} a une valeur qui ne convient pas ici"
indent it by {usual} spaces, like the others: mettez-la en retrait de {usual} espaces, comme les autres
this file, with its aliases expanded,: ce fichier, alias développés,
put text that starts with ! in quotes: mettez entre guillemets un texte qui commence par « ! »
this Tiled map does not give its size: ce plan Tiled n’indique pas sa taille
export it again, as a mesh with faces: refaites l’export, en maillage avec des faces
"{name} is left out, since it has an error: {message_}":
  "{name} est laissé de côté, car il contient une erreur : {message_}"
the symbol "{name}" is a text, not an icon: le symbole « {name} » est un texte, pas une icône
to keep its look, turn it into paths: pour garder son aspect, vectorisez-le
this arena has no floor with squares: cette arène n’a pas de sol à cases
move one of them {tab} mm from the corner: éloignez l’une des deux à {tab} mm de l’angle
"it could be {replace} or {replace2}: write one of those":
  "ce peut être {replace} ou {replace2} : écrivez l’un des deux"
"{key} cannot show both {first} and {second} in one place":
  "{key} ne peut pas montrer {first} et {second} au même endroit"
ask for at most {most}, or enlarge squares: demandez-en {most} au plus, ou ajoutez des cases
"{name} means nothing for a track of shape {shape}": "{name} n’a pas de sens pour une piste de forme {shape}"
printgen stopped here, after {errors} errors: printgen s’est arrêté ici, après {errors} erreurs
move it inwards, or use larger paper: rapprochez-le du centre, ou prenez un papier plus grand
the row to change is no longer there: la ligne à modifier n’existe plus
this Dungeon Scrawl map has no floor: ce plan Dungeon Scrawl n’a pas de sol
"{key} must be from {mm} to {mm2} mm each way, not {size}":
  "{key} doit mesurer de {mm} à {mm2} mm dans chaque sens, et non {size}"
correct encoding ({encoding}), or leave it out: corrigez encoding ({encoding}), ou retirez-le
"as a key, put it in quotes: \"*\": ...": "pour en faire une clé, mettez-le entre guillemets : \"*\": ..."
the walls of this map leave no floor: les murs de ce plan ne laissent aucun sol
to test for a value, write FIELD == {value}: pour tester une valeur, écrivez CHAMP == {value}
save it with its profile, or in RGB: enregistrez l’image avec son profil, ou en RVB
"{name} is {size}, too small for a square of {side} mm":
  "{name} mesure {size} : c’est trop petit pour une case de {side} mm"
copies is only for a prop on a wall: copies ne sert que pour un décor sur un mur
the box {name} does not say what it holds: la boîte {name} ne dit pas ce qu’elle contient
"{name} was damaged, and is written afresh": "{name} était endommagé, et a été recréé"
indent it by {column} spaces, like the next: mettez-la en retrait de {column} espaces, comme la suivante
type an ordinary space in its place: tapez une espace ordinaire à la place
"put the colour in quotes: \"#b02a2a\"": "mettez la couleur entre guillemets : \"#b02a2a\""
"{key} has {count} {unit_}, which is over the limit of {limit}":
  "{key} a {count} {unit_}, ce qui dépasse la limite de {limit}"
to print them, remove the first ---: pour les imprimer, retirez le premier ---
"{key} is over the limit of {run} on one track": "{key} dépasse la limite de {run} sur une même piste"
"{key} has a face that narrows to nothing": "{key} a une face qui se réduit à rien"
this Dungeon Scrawl map has no page: ce plan Dungeon Scrawl n’a pas de page
open it in Tiled, and save it again: ouvrez-le dans Tiled, et réenregistrez-le
the tiles of the layer {name} are damaged: les tuiles du calque {name} sont endommagées
type ordinary spaces in their place: tapez des espaces ordinaires à la place
\columns needs a number from 1 to 4: \columns attend un nombre de 1 à 4
"to keep them, write image_bleed: 0": "pour les garder, écrivez image_bleed: 0"
enlarge it, or make square smaller: agrandissez-le, ou réduisez les cases
move it, or give it a smaller size: déplacez-le, ou réduisez sa taille
"{text_} needs {h} mm at {size} pt; the box has {room} mm":
  "{text_} demande {h} mm de haut en corps {size} ; sa boîte n’en a que {room}"
the field {name} is not printed anywhere: le champ {name} n’est imprimé nulle part
"something is drawn off the floor: {message_}": "un objet est dessiné hors du sol : {message_}"
"{inch} pixels to a square would be sharp": "{inch} pixels par case seraient nets"
tracks start at [{x}, {y}] or further in: les pistes commencent à [{x}, {y}] ou plus loin du bord
that one reaches from [{left}, {top}] to [{right}, {bottom}]: celle-là va de [{left}, {top}] à [{right}, {bottom}]
"{key} cannot be {text}, which is not a colour": "{key} ne peut pas être {text}, qui n’est pas une couleur"
"{key} needs one of image, icon and text": "{key} a besoin d’une image, d’une icône ou d’un texte"
"{name}, from its first cell to its last,": "{name}, de sa première cellule à sa dernière,"
a no-break space follows the colon: une espace insécable suit les deux-points
a space is missing after the colon: il manque une espace après les deux-points
"put it all in single quotes: '...'": "entourez tout le texte d’apostrophes droites : '...'"
a second YAML document starts here: un second document YAML commence ici
"{name} has no letter that can be printed": "{name} n’a aucun caractère imprimable"
"{name} touches {name2} along more than one line": "{name} touche {name2} le long de plusieurs lignes"
"{name} is not a picture that can be read": "{name} n’est pas une image lisible"
a no-break space indents this line: le retrait de cette ligne contient une espace insécable
"give it one of {shapes}, as in box: A1:B2": "donnez-lui une forme parmi {shapes}, par exemple box: A1:B2"
"{key} has a {shape}, for which {name} means nothing":
  "{key} contient un bloc {shape}, pour lequel {name} n’a pas de sens"
the prop at {name} is hidden under the {label_}: le décor en {name} est caché sous le bloc {label_}
"write rect: [x, y, width, height]": "écrivez rect: [x, y, largeur, hauteur]"
the squares there run from A1 to {last}: les cases y vont de A1 à {last}
the layout of {name}, with its repeats,: la maquette de {name}, avec ses répétitions,
by has no {field} {value}, so this card has no {empty}:
  "by ne prévoit pas {value} pour {field} : cette carte n’a donc pas de {empty}"
"{key} must be a list, or a file's name": "{key} doit être une liste, ou le nom d’un fichier"
if it is a card, move it up a row: si c’est une carte, remontez-la d’une ligne
this file must be a list of cards: ce fichier doit être une liste de cartes
"write - {{title: ..., text: ...}}": "écrivez - {{title: ..., text: ...}}"
the shape {typed} is stretched to {w} × {h} mm: la forme {typed} est étirée à {w} × {h} mm
with all its levels, this dungeon: avec tous ses niveaux, ce donjon
the room at {y} ({doorway_}) cannot be reached: la salle en {y} ({doorway_}) est inaccessible
"to leave it out, write grid: none": "pour l’enlever, écrivez grid: none"
the pillar at [{x}, {y}] stands in rock: le pilier en [{x}, {y}] est dans la roche
"{name} has no height, so it is made {size} mm": "{name} n’a pas de hauteur : il fera {size} mm"
the part {name} must be a group of keys: l’élément {name} doit être un groupe de clés
an ODS file cannot be edited here: un fichier ODS ne peut pas être modifié ici
"it looks like UTF-16 added to a list in another encoding, as PowerShell's >> does: retype these lines":
  "on dirait de l’UTF-16 ajouté à une liste d’un autre encodage, comme le fait >> dans PowerShell : retapez ces lignes"
"a database export or an interrupted save can leave one: retype the line, or use an earlier copy":
  "un export de base de données ou un enregistrement interrompu peut en laisser : retapez la ligne, ou reprenez une copie"
"it may be another kind of file that was renamed: save the list as XLSX, ODS or CSV":
  "c’est peut-être un autre type de fichier, renommé : enregistrez la liste en XLSX, ODS ou CSV"
"it looks like UTF-16: correct encoding ({at}), or leave it out":
  "on dirait de l’UTF-16 : corrigez encoding ({at}), ou retirez-le"
this line holds a NUL byte, which is invisible: cette ligne contient un octet nul, qui est invisible
save the list as XLSX, ODS or CSV: enregistrez la liste en XLSX, ODS ou CSV
"{file} is plain text, and has no sheets": "{file} est du texte brut, et n’a pas de feuilles"
list every column under header ({header}): citez toutes les colonnes sous header ({header})
"{file} is damaged, or is not a workbook": "{file} est endommagé, ou n’est pas un classeur"
"add {loc}: to the keys that start here": "ajoutez {loc}: aux clés qui commencent ici"
a text on this line holds a colon: un texte de cette ligne contient un deux-points
use single quotes, or / in a path: entourez le texte d’apostrophes droites, ou écrivez / dans un chemin
"{name} cannot be both a tab and a floor": "{name} ne peut pas être à la fois une languette et un sol"
"{once_}, {name} and {other} do not meet along an edge":
  "{once_}, {name} et {other} ne se rejoignent pas le long d’un bord"
"a larger square: fills more of it": des cases plus grandes le rempliraient mieux
--shop png gives pictures of them: l’export PNG en donne des images
a no-break space follows the dash: une espace insécable suit le tiret
"{name} is {kind_}, which printgen cannot draw": "{name} est {kind_}, que printgen ne sait pas dessiner"
"{key} has an entry that is both {given} and {given2}":
  "{key} contient une entrée qui est à la fois {given} et {given2}"
the prop {prop} runs over the edge of {floor_}: "le décor {prop} déborde : {floor_} ne va pas jusque-là"
the name of {image} was read as {copies} copies: le nom de {image} a été lu comme {copies} exemplaires
a card must be a group of fields: une carte doit être un groupe de champs
"{rooms} rooms do not fit in {columns} × {rows} squares": "{rooms} salles ne tiennent pas dans {columns} × {rows} cases"
"to draw one, write grid: squares": "pour en tracer une, écrivez grid: squares"
share them between several parts: répartissez-les entre plusieurs éléments
shorten it, or widen the infield: raccourcissez-le, ou élargissez le terre-plein
shorten it, or use fewer columns: raccourcissez-le, ou mettez moins de colonnes
this line is indented too little: cette ligne n’est pas assez en retrait
this sheet cannot be edited here: cette feuille ne peut pas être modifiée ici
write a whole number, in figures: écrivez un nombre entier, en chiffres
"it is invisible: retype this row": "il est invisible : retapez cette rangée"
export or download the map again: exportez ou téléchargez de nouveau le plan
this line is indented with a tab: le retrait de cette ligne est fait d’une tabulation
"it is invisible: retype the text": "il est invisible : retapez le texte"
the element "{part}" of {name} draws nothing: l’objet « {part} » de {name} ne dessine rien
"some of {name} is left out: {title} makes no {what_}":
  "une partie de {name} est laissée de côté : {title} ne fabrique pas de {what_}"
share them between several files: répartissez-les entre plusieurs fichiers
make it larger, or dark on light: agrandissez-le, ou écrivez en foncé sur clair
"{name} is {size}, a size that {title} does not sell": "{name} mesure {size}, un format que {title} ne vend pas"
"{name} is set again for {title}, on pages of {offer}": "{name} est recomposé pour {title}, sur des pages de {offer}"
"{name} is {value} at {place}, which counts as filled":
  "{name} vaut {value} ({place}), ce qui compte comme une cellule remplie"
the {field} has "{found}", which is "{meant}" garbled:
  le champ {field} contient "{found}", qui est un "{meant}" mal décodé
make it smaller, or use --paper {paper}: réduisez sa taille, ou prenez du papier {paper}
"{file} takes a shape from another file": "{file} emprunte une forme à un autre fichier"
"{file} holds a picture that is damaged": "{file} contient une image endommagée"
give the door a {name} of {most} mm at most: limitez {name} à {most} mm pour la porte
say where each one goes with at: indiquez la place de chacune avec at
secret doors one behind another: portes secrètes à la suite
"{name} is not a CMYK printing profile": "{name} n’est pas un profil d’impression CMJN"
it names a layer of a Tiled map: ce réglage désigne un calque d’un plan Tiled
"{key} changes nothing in this import": "{key} ne change rien à cet import"
"{key} must be from 0 to {mm} mm, not {gap} mm": "{key} doit être entre 0 et {mm} mm, et non {gap} mm"
"{key} is a word processor's document": "{key} est un document de traitement de texte"
this text starts with a bracket: ce texte commence par un crochet ou une accolade
to go with line {line}, indent it by {there}: pour aller avec la ligne {line}, il lui faut un retrait de {there}
"{key} is given twice, on lines {key2} and {line}": "{key} figure deux fois, aux lignes {key2} et {line}"
unzip it, and name a font in it: décompressez ce fichier, et indiquez une de ses polices
"{name} cannot repeat something {text} times": "{name} ne peut pas répéter un objet {text} fois"
"pick one by its id: file.svg#id": "choisissez-en un par son identifiant : fichier.svg#id"
"{name} is empty, cut short or damaged": "{name} est vide, tronqué ou endommagé"
export fewer parts, with --only: exportez moins d’éléments, avec --only
<< takes the alias of a mapping: << attend l’alias d’un groupe de clés
"{name} has no element with the id \"{wanted}\"": "{name} n’a pas d’objet d’identifiant « {wanted} »"
write C2, [A1, B3] or [30, 12]: écrivez C2, [A1, B3] ou [30, 12]
the area of this arena's props: la surface des décors de cette arène
"{key} must be [x, y, width, height]": "{key} doit être [x, y, largeur, hauteur]"
"{key} needs a number, and is given {given}": "{key} attend un nombre, et reçoit {given}"
"{name} names no layout for its front": "{name} n’indique aucune maquette pour son recto"
"this is a theme: write theme: {name}": "c’est un thème : écrivez theme: {name}"
"say which: columns: {{copies: {first}": "précisez lequel : columns: {{copies: {first}"
this list has nothing to print: cette liste n’a rien à imprimer
Did you mean {field}? Correct it, or {hint_}: Vouliez-vous dire {field} ? Corrigez, ou {hint_}
"{name} changes nothing in the style {style}": "{name} ne change rien avec le style {style}"
move it into one of the levels: déplacez ce réglage dans l’un des niveaux
"{name} is flat, and encloses nothing": "{name} est plat, et n’a pas de volume"
this track lies on the one at {at}: cette piste empiète sur une autre ({at})
the part {name} has nothing to print: l’élément {name} n’a rien à imprimer
this line is indented too much: cette ligne est trop en retrait
this part no longer has a list: cet élément n’a plus de liste
"{key} must be at least {least} mm, not {shortest} mm": "{key} doit faire au moins {least} mm, et non {shortest} mm"
"\"{name}\" is outside the kit's folder": « {name} » est hors du dossier du jeu
this file is a list, not a kit: ce fichier est une liste, pas un kit
draw a room, and save it again: dessinez une salle, et réenregistrez-le
"{key} needs either linear or radial": "{key} a besoin de linear ou de radial"
the panels {loose} are not joined to {name}: les panneaux {loose} ne sont pas reliés à {name}
"{key} is radial, so it has no angle": "{key} est radial, et n’a donc pas d’angle"
"{file} has no page \"{part}\": its last is {pages}": "{file} n’a pas de page « {part} » : la dernière est la {pages}"
"{name} does not say how large it is": "{name} n’indique pas sa taille"
a prop cannot have both {given} and {given2}: un décor ne peut pas avoir à la fois {given} et {given2}
"{key} lists {value}, but a die has {counts_} faces": "{key} en compte {value}, mais un dé a {counts_} faces"
give it to a room under rooms: donnez-le à une salle, sous rooms
"the part {name} is not under parts:": "l’élément {name} n’est pas sous parts:"
there is room in it for {count} more: il y reste de la place pour {count} de plus
"{name} is damaged or cut short here": "{name} est endommagé ou tronqué à cet endroit"
"{name} is not an OBJ or an STL file": "{name} n’est ni un fichier OBJ ni un fichier STL"
once folded, {name} is a slope of {slope}°: après pliage, {name} est une pente de {slope}°
"{key} must be between {size} and {text} points": "{key} doit être entre {size} et {text} points"
export the map again, as JSON: exportez de nouveau le plan, en JSON
remove angle, or write linear: retirez angle, ou écrivez linear
"{name} has {cards_}: order a deck of {size} from {title}":
  "{name} a {cards_} : commandez un paquet de {size} chez {title}"
a picture has at most {pixels} pixels: une image a au plus {pixels} pixels
"{name} is left out: it is not a map": "{name} est laissé de côté : ce n’est pas un plan"
this line is indented wrongly: cette ligne n’a pas le bon retrait
the label {name} has no {slot} to fill in: le libellé {name} n’a pas de {slot} à remplir
an arena with its own panels: une arène qui a ses propres panneaux
start each block with a dash: commencez chaque bloc par un tiret
"{name} needs three corners or more": "{name} a besoin d’au moins trois sommets"
a bare number is millimetres: un nombre sans unité est en millimètres
"give the box a shorter name:": donnez à la boîte un nom plus court
list them, each after a dash: citez-les, chacun après un tiret
give a size to say otherwise: indiquez une taille pour en changer
divide it into several parts: divisez-le en plusieurs éléments
move it, or make it narrower: déplacez-la, ou rétrécissez-la
add spaces, or make it a row: ajoutez des cases, ou faites-en une rangée
move its box inside the card: ramenez sa boîte à l’intérieur de la carte
"{shown} is not a symbol of this map": "{shown} n’est pas un symbole de ce plan"
put a header and cards in it: mettez-y un en-tête et des cartes
"{key} holds a formula that gives {error_}": "{key} contient une formule qui donne {error_}"
put the whole text in quotes: mettez tout le texte entre guillemets droits (")
remove the --- line above it: supprimez la ligne --- au-dessus
page {number} of {name} has no usable size: la page {number} de {name} n’a pas de taille utilisable
"{key} has no outline to cut along": "{key} n’a pas de contour à découper"
the panel {name} is not joined to {name2}: le panneau {name} n’est pas relié à {name2}
check which layers are named: vérifiez les calques indiqués
split it into several files: répartissez-le en plusieurs fichiers
"{key} has an entry with no shape": "{key} contient une entrée sans forme"
the surface of these blocks: la surface de ces blocs
"{key} must be a list of elements": "{key} doit être une liste de calques"
the quantity of {name} cannot be {quantity}: la quantité de {name} ne peut pas être {quantity}
split it into several decks: faites-en plusieurs paquets
rename it if it is one card: renommez l’image s’il s’agit d’une seule carte
start each card with a dash: commencez chaque carte par un tiret
"if it is, add to the part: {spec}": "si c’est bien elle, ajoutez à l’élément : {spec}"
"{title} needs {needs} mm; the rim has {has} mm": "{title} demande {needs} mm ; le pourtour n’en a que {has}"
count in squares, not in mm: comptez en cases, et non en mm
"{key} needs two different points": "{key} a besoin de deux points différents"
split it into several parts: faites-en plusieurs éléments
"{key} needs either model or mesh": "{key} a besoin d’un modèle (model) ou d’un fichier 3D (mesh)"
"remove it, or write shape: {name}": "retirez ce réglage, ou écrivez shape: {name}"
the part {name} depends on itself: l’élément {name} dépend de lui-même
mend those and run it again: corrigez-les pour voir la suite
"--card: no piece is called {query}": aucune pièce ne s’appelle {query}
this file is not valid YAML: ce fichier n’est pas du YAML valide
there is already one named {value}: le nom {value} est déjà pris
write a number with no unit: écrivez un nombre sans unité
"{key} must be at least {least} each way": "{key} doit valoir au moins {least} dans chaque sens"
the room {name} encloses no floor: la salle {name} n’a aucune surface
"choose another with sheet: {sheets}": "choisissez-en une autre avec sheet: {sheets}"
"give it one of these keys: {msg}": "donnez-lui l’une de ces clés : {msg}"
this row and those below it: cette rangée et les suivantes
indent with ordinary spaces: faites les retraits avec des espaces ordinaires
use double quotes around it: entourez-le de guillemets droits (")
use a TTF, OTF or WOFF file: prenez un fichier TTF, OTF ou WOFF
this diagram has no squares: ce schéma n’a pas de cases
this diagram has no square {word}: ce schéma n’a pas de case {word}
export or download it again: exportez-le ou téléchargez-le de nouveau
"{name} has no part that {title} can make": "{name} n’a aucun élément que {title} sache fabriquer"
"write square: {square} and height: {h}": "écrivez square: {square} et height: {h}"
the label {name} must have {n} words: le libellé {name} doit avoir {n} mots
the emoji {name} cannot be drawn: l’émoji {name} ne peut pas être dessiné
save it again as plain SVG: réenregistrez-le en SVG simple
"{typed} cannot be a symbol's name": "{typed} ne peut pas être le nom d’un symbole"
there is no layout {name} for a {side_}: il n’y a pas de maquette {name} pour un {side_}
start each one with a dash: commencez chacun par un tiret
the layout does not print {slips_}: la maquette n’imprime pas {slips_}
"{typed} is not a single character": "{typed} n’est pas un caractère unique"
split it into several kits: faites-en plusieurs kits
mend it under Source first: corrigez-le d’abord dans « Source »
"{key} must be more than 0, not {value}": "{key} doit être supérieur à 0, et non {value}"
"{name} is not the name of a file": "{name} n’est pas un nom de fichier"
the door at {door} leads nowhere: la porte en {door} ne mène nulle part
move or remove one of them: déplacez ou supprimez l’une des deux
this file is not YAML text: ce fichier n’est pas du texte YAML
a comma ends this {key} before {word}: une virgule termine {key} avant {word}
the nesting of these lists: l’imbrication de ces listes
move or shrink one of them: déplacez ou réduisez l’un des deux
save or download it again: enregistrez-le ou téléchargez-le de nouveau
"{name} is damaged or incomplete": "{name} est endommagé ou incomplet"
save it at a smaller size: enregistrez-la dans une taille plus petite
"{key} must be between {a} and {b} mm": "{key} doit être entre {a} et {b} mm"
"name the list with cards:": "indiquez la liste avec cards:"
rename any that is a card: renommez ceux qui sont des cartes
No such file or directory: fichier ou dossier introuvable
"make it larger with size:": "agrandissez-le avec size:"
all of this map is secret: tout ce plan est secret
"{name} is not UTF-8, so it was {guess_}": "{name} n’est pas en UTF-8 : il a été {guess_}"
Did you mean {alike}? Otherwise {remedy_}: Vouliez-vous dire {alike} ? Sinon, {remedy_}
it is for a plain picture: ce réglage sert pour une simple image
"not drawn from this map: {listed}": "non dessiné dans ce plan : {listed}"
export it as one of those: exportez-le dans l’un de ces formats
"{text} is too long for a square": "{text} est trop long pour une case"
hide or delete that layer: masquez ou supprimez ce calque
the label {name} must be a text: le libellé {name} doit être un texte
order it as several games: commandez-la en plusieurs jeux
"{name} has {key}, but no list for it": "{name} a la clé {key}, mais pas de liste à laquelle l’appliquer"
"{key} is damaged at its line {errorlinenumber}": "{key} est endommagé à la ligne {errorlinenumber}"
there is no other panel {other}: il n’y a pas d’autre panneau {other}
"{name} is not beside the {wall_} wall": "{name} ne touche pas le mur {wall_}"
"{key} must be 0 or more, not {value}": "{key} doit valoir 0 ou plus, et non {value}"
"{key} must be [width, height]": "{key} doit être [largeur, hauteur]"
the layout has no field {field}: la maquette n’a pas de champ {field}
fill it in, or delete it: remplissez-la, ou supprimez-la
"{name} has no column {field}; it has {table}": "{name} n’a pas de colonne {field} ; on y trouve {table}"
put more squares on each: mettez plus de cases sur chacune
the map of {name} has no floor: le plan de {name} n’a pas de sol
put its name in the note: mettez son nom dans la note
the room {name} has both {a} and {b}: la salle {name} a à la fois {a} et {b}
the area of these boards: la surface de ces plateaux
this track has no space {name}: cette piste n’a pas de case {name}
indent it by {a} or {b} spaces: mettez-la en retrait de {a} ou {b} espaces
"{key} must be [columns, rows]": "{key} doit être [colonnes, rangées]"
"{name} is damaged or cut short": "{name} est endommagé ou tronqué"
"not kept from this map: {listed}": "non repris de ce plan : {listed}"
"{key} needs at least {n} entries": "{key} demande au moins {n} entrées"
"{key} must be a group of keys": "{key} doit être un groupe de clés"
a key must be plain text: une clé doit être un simple texte
an alias cannot be empty: un alias ne peut pas être vide
"{typed} is already an alias of {alias}": "{typed} est déjà un alias de {alias}"
"{name} is left out: {title} makes no {s_}": "{name} est laissé de côté : {title} ne fabrique pas de {s_}"
save it as one of those: enregistrez ce fichier dans l’un de ces formats
save a copy without one: enregistrez une copie sans mot de passe
the {label_} runs into the {label2_} at {cell}: le bloc {label_} heurte le bloc {label2_} en {cell}
this prop shows nothing: ce décor ne montre rien
this arena has no wall {name}: cette arène n’a pas de mur {name}
this arena has no zone {name}: cette arène n’a pas de zone {name}
the part {name} is not a deck: l’élément {name} n’est pas un paquet
"{key} must be [width, depth]": "{key} doit être [largeur, profondeur]"
"{key} must be [x, y, radius]": "{key} doit être [x, y, rayon]"
there is no picture in {name}: il n’y a pas d’image dans {name}
No space left on device: le disque est plein
make the text its title: faites de ce texte son titre
take out its line break: retirez son saut de ligne
the dungeon {name_} has no map: le donjon {name_} n’a pas de plan
there is no template "{template}": le modèle « {template} » n’existe pas
a picture of a card of {name}: l’image d’une carte de {name}
"{key} must be a single value": "{key} doit être une seule valeur"
"{what_} is over the limit of {limit} {unit_}": "{what_} dépasse la limite de {limit} {unit_}"
this sheet of {file} is empty: cette feuille de {file} est vide
"{key} needs at least 1 entry": "{key} demande au moins une entrée"
"{key} needs at most {n} entries": "{key} accepte au plus {n} entrées"
YAML reserves this sign: ce signe est réservé en YAML
"# starts a comment here": "ici, # ouvre un commentaire"
this text holds a colon: ce texte contient un deux-points
put that text in quotes: mettez ce texte entre guillemets droits (")
no font has the letter {shown}: aucune police n’a le caractère {shown}
remove its squares, or {direction_}: retirez ses cases, ou {direction_}
write a number, or "{{field}}": écrivez un nombre, ou "{{champ}}"
these dice have no face: ces dés n’ont aucune face
check their sizes, and {hint_}: vérifiez leurs tailles, et {hint_}
"{file} holds {n} separate shapes": "{file} contient {n} formes séparées"
Did you mean {a} or {b} or {c}?: Vouliez-vous dire {a}, {b} ou {c} ?
save it as PNG or JPEG: enregistrez ce fichier en PNG ou en JPEG
"{typed} keeps its own colours": "{typed} garde ses propres couleurs"
"they need fold: blocks": "il leur faut fold: blocks"
"write at: C1 or at: 40": "écrivez at: C1 ou at: 40"
save it as an SVG file: enregistrez-le dans un fichier SVG
the room {name} has no shape: la salle {name} n’a pas de forme
the sheet {name} has no text: la feuille {name} n’a pas de texte
"write some under text:": "écrivez-en sous text:"
give it some thickness: donnez-lui de l’épaisseur
"{name} has no deck to export": "{name} n’a pas de paquet à exporter"
start it at the margin: commencez-la à la marge
"add kind: with one of {kinds}": "ajoutez kind: avec une valeur parmi {kinds}"
this file is not a kit: ce fichier n’est pas un kit
indent it and its keys: mettez-le en retrait, avec ses clés
move its box in by {gap} mm: rentrez sa boîte de {gap} mm
"{what_} is over the limit of {limit}": "{what_} dépasse la limite de {limit}"
type its accents again: retapez ses accents
this line has no colon: cette ligne n’a pas de deux-points
get a fresh copy of it: procurez-vous-en une nouvelle copie
choose from 10 to 2400: choisissez de 10 à 2400
remove glue or squares: retirez glue ou squares
a diagram cannot have {name}: un schéma ne peut pas contenir {name}
this flow has no steps: ce déroulé n’a aucune étape
this line is not {encoding} text: cette ligne n’est pas du texte en {encoding}
(and in {n} more places): (et à {n} autres endroits)
write "{file}#2" for page 2: écrivez "{file}#2" pour la page 2
save it as PNG or PDF: enregistrez ce fichier en PNG ou en PDF
the {label_} is off the floor: le bloc {label_} sort du sol
move it aside with at: décalez-le avec at
a wall has no square {name}: un mur n’a pas de case {name}
"{text} is not an expression": "{text} n’est pas une expression"
there is no function {typed}: la fonction {typed} n’existe pas
Read-only file system: le disque est en lecture seule
the deck {name} has no card: le paquet {name} n’a aucune carte
4, 6, 8, 10, 12 or 20: 4, 6, 8, 10, 12 ou 20
"{key} must be rows of text": "{key} doit être fait de lignes de texte"
"add height: to choose": "ajoutez height: pour la choisir"
a token has no field {name}: un jeton n’a pas de champ {name}
name it by its number: désignez-la par son numéro
"{name} has no map to export": "{name} n’a pas de plan à exporter"
the part {name} has no kind: l’élément {name} n’a pas de type (kind)
"{name} needs another file: {message_}": "{name} a besoin d’un autre fichier : {message_}"
name the extra column: nommez la colonne en trop
save it as plain text: enregistrez-le en texte brut
there is no call-out {marked}: l’encadré {marked} n’existe pas
export the file again: exportez de nouveau le fichier
export it as polygons: exportez-la en polygones
"give the board size: {size}": "donnez au plateau size: {size}"
(and in {n} more place): (et à {n} autre endroit)
save it as plain SVG: enregistrez-le en SVG simple
make two props of it: faites-en deux décors
give the prop a wall: donnez un mur à ce décor
name a part of cards: indiquez un élément fait de cartes
"{name} has nothing on its {side_}": "{name} n’a rien sur son {side_}"
there is no texture {typed}: la texture {typed} n’existe pas
no card has a field {name}: aucune carte n’a de champ {name}
"{key} has both {key2} and cards": "{key} a à la fois {key2} et cards"
"write secrets: shown": "écrivez secrets: shown"
indent it by {indent} spaces: mettez-la en retrait de {indent} espaces
make it under Source: faites-la dans « Source »
a map of {columns} × {rows} squares: un plan de {columns} × {rows} cases
"write squares: {other}, or {direction_}": "écrivez squares: {other}, ou {direction_}"
there is no command {content}: la commande {content} n’existe pas
there is no diagram {name}: le schéma {name} n’existe pas
a tray has openings: un plateau à rebords a des ouvertures (openings)
"{key} means nothing for {name_}": "{key} n’a pas de sens pour {name_}"
make it {lintel} mm at most: limitez-la à {lintel} mm
a box has no field {name}: une boîte n’a pas de champ {name}
"write scenery: flat": "écrivez scenery: flat"
there is no shop "{argument}": l’imprimeur « {argument} » n’est pas connu
write true or false: écrivez true (oui) ou false (non)
there is no file "{name}": le fichier « {name} » est introuvable
there is no folder {parent}: le dossier {parent} n’existe pas
"{file} is not a text file": "{file} n’est pas un fichier texte"
"{key} must be more than {n}": "{key} doit être supérieur à {n}"
"{key} must be less than {n}": "{key} doit être inférieur à {n}"
"*{name} refers to nothing": "*{name} ne renvoie à rien"
"{name} is not a font file": "{name} n’est pas un fichier de police"
this diagram's side: le côté de ce schéma
once glued together: après collage
a layer of this map: un calque de ce plan
no card has the {field} "{value}": aucune carte n’a "{value}" dans le champ {field}
a JPEG 2000 picture: une image JPEG 2000
Did you mean {a} or {b}?: Vouliez-vous dire {a} ou {b} ?
remove one of them: n’en gardez qu’un
an arena of blocks: une arène en blocs
"write style: lid, {rest_}": "écrivez style: lid, {rest_}"
there is no theme {name}: le thème {name} n’existe pas
"{name} holds no elements": "{name} ne contient aucun calque"
rename one of them: renommez l’une des deux
"name it in a kit: {spec}": "citez-le dans un kit : {spec}"
"cannot write in {folder}: {strerror_}": "impossible d’écrire dans {folder} : {strerror_}"
"{name} cannot be saved: {strerror_}": "impossible d’enregistrer {name} : {strerror_}"
there is no kit "{existing}": le jeu « {existing} » n’existe pas
there is no label {name}: le libellé {name} n’existe pas
"{key} must be at least {n}": "{key} doit valoir au moins {n}"
indent with spaces: faites les retraits avec des espaces
"delete it: write {strip}:": "supprimez-la : écrivez {strip}:"
"write arrow: A1 C1": "écrivez arrow: A1 C1"
"{once_}, {name} passes through {name2}": "{once_}, {name} traverse {name2}"
"{name} ends with {blanks} blank {pages}": "{name} se termine par des pages blanches ({blanks})"
to compare, write {test}: pour comparer, écrivez {test}
there is no icon {name}: l’icône {name} n’existe pas
a Git LFS pointer: un pointeur Git LFS
"{name} needs a password": "{name} demande un mot de passe"
this floor's side: le côté de ce sol
the outside floor: le sol extérieur
it is written at {at}: "elle est écrite ici : {at}"
"{name} cannot be read: {strerror_}": "impossible de lire {name} : {strerror_}"
Permission denied: accès refusé
fill in this cell: remplissez cette cellule
"add to the part: {spec}": "ajoutez à l’élément : {spec}"
"it is for style: {name}": "ce réglage sert avec style: {name}"
put a space in it: insérez-y une espace
make a copy first: faites-en d’abord une copie
there is no part {name}: il n’y a pas d’élément {name}
there is no kind {kind}: le type d’élément {kind} n’existe pas
download it again: téléchargez-le de nouveau
"{key} must be at most {n}": "{key} doit valoir au plus {n}"
there is no font {name}: la police {name} n’existe pas
in English it is {name}: en anglais, c’est {name}
a PostScript file: un fichier PostScript
a JPEG XL picture: une image JPEG XL
a HEIC photograph: une photo HEIC
"{name} cannot be drawn": "{name} ne peut pas être dessiné"
a Photoshop file: un fichier Photoshop
an Affinity file: un fichier Affinity
the inside floor: le sol intérieur
enlarge the wall: agrandissez le mur
keep one of them: n’en gardez qu’un
"{name_} is missing its {key}": "{name_} n’a pas de {key}"
the layout uses {field}: la maquette utilise {field}
check its copies: vérifiez ses exemplaires
save it as UTF-8: enregistrez-le en UTF-8
"{column} holds a formula": "{column} contient une formule"
put it in quotes: mettez-le entre guillemets
the door at [{point}, {point2}]: la porte en [{point}, {point2}]
mend the formula: corrigez la formule
"{name}, once unpacked,": "{name}, une fois décompressé,"
"write key: value": "écrivez clé: valeur"
redraw that face: redessinez cette face
write \columns 2: écrivez \columns 2
export it again: refaites l’export
make it smaller: réduisez sa taille
"{key} must be [x, y]": "{key} doit être [x, y]"
this expression: cette expression
"{name} has no column {header}": "{name} n’a pas de colonne {header}"
walls and doors: murs et portes
"{name_} has both {given} and {given2}": "{name_} a à la fois {given} et {given2}"
with {name}, this kit: avec {name}, ce jeu
"cannot write {path}: {strerror_}": "impossible d’écrire {path} : {strerror_}"
update printgen: mettez printgen à jour
it is read-only: il est en lecture seule
"{key} cannot be this": "{key} ne peut pas prendre cette valeur"
"add {language}: beside it": "ajoutez {language}: à côté"
"{name} is given twice": "{name} figure deux fois"
"{key} must be a list": "{key} doit être une liste"
separate solids: volumes distincts
"{target} has no square {name}": "{target} n’a pas de case {name}"
"{name} holds no faces": "{name} ne contient aucune face"
Did you mean {a}?: Vouliez-vous dire {a} ?
save it as PNG: enregistrez ce fichier en PNG
left and right: à gauche et à droite
top and bottom: en haut et en bas
"{name} draws nothing": "{name} ne dessine rien"
Is a directory: c’est un dossier
write a number: écrivez un nombre
draw its rooms: dessinez ses salles
squares a side: cases de côté
"{key} is a web page": "{key} est une page web"
"{key} is compressed": "{key} est compressé"
"{file} has no sheet {sheet}": "{file} n’a pas de feuille {sheet}"
an element of {name}: un calque de {name}
save it again: réenregistrez-le
"{key} divides by 0": "{key} divise par 0"
on this die, {text}: sur ce dé, {text}
what {typed} matches: ce que désigne {typed}
the width of {name}: la largeur de {name}
"{key} cannot be \"{text}\"": "{key} ne peut pas être « {text} »"
"{name_} is not {error} text": "{name_} n’est pas du texte {error}"
"write width: {width}": "écrivez width: {width}"
"{key} is a picture": "{key} est une image"
folded models: modèles à plier
choose from {known}: choisissez parmi {known}
the picture {name}: l’image {name}
from {left} to {right} mm: de {left} à {right} mm
fill in its {empty}: remplissez son champ {empty}
the columns {names}: les colonnes {names}
this dungeon: ce donjon
this scenery: ce décor
"{name} is a folder": "{name} est un dossier"
the size of {name}: la taille de {name}
remove sheet: retirez sheet
unknown key {typed}: "clé inconnue : {typed}"
this heading: ce titre
"write size: {size}": "écrivez size: {size}"
a gatehouse: une porte fortifiée
"remove it: {key_}": "à supprimer : {key_}"
remove some: retirez-en quelques-uns
by has no {field} {value}: by ne prévoit pas {value} pour {field}
the column {name}: la colonne {name}
this poster: ce poster
full colour: la couleur
looked for {path}: "emplacement cherché : {path}"
"{name} is damaged": "{name} est endommagé"
simplify it: simplifiez-le
a semicolon: un point-virgule
"{key} is missing": il manque {key}
the nesting: l’imbrication
once folded: après pliage
a GIMP file: un fichier GIMP
a web page: une page web
it is for {what}: ce réglage sert pour {what}
level {index} of {name}: niveau {index} de {name}
"{x}% of page {pages}": "{x} % de la page {pages}"
this track: cette piste
card backs: les versos des cartes
characters: caractères
shorten it: raccourcissez-le
flat faces: faces planes
the board {name}: le plateau {name}
"{name} is empty": "{name} est vide"
remove it: à supprimer
this part: cet élément
the floor: le sol
this path: ce tracé
this deck: ce paquet
this list: cette liste
this text: ce texte
this oval: cet ovale
mm a side: mm de côté
this file: ce fichier
this line: cette ligne
delete it: supprimez-le
"{file} is a PDF": "{file} est un PDF"
this kit: ce jeu
this row: cette ligne
this die: ce dé
this map: ce plan
"{center} is rock": "{center} est dans la roche"
"{n} squares": "{n} cases"
1 square: 1 case
read as {encoding}: lu en {encoding}
polygons: polygones
vertices: sommets
an error: une erreur
standees: figurines
bridge {at}: pont {at}
stairs {at}: escalier {at}
it has {table}: on y trouve {table}
the kit: le jeu
squares: cases
letters: lettres
repeats: répétitions
corners: sommets
columns: colonnes
numbers: numéros
a comma: une virgule
standee: figurine
a video: une vidéo
a tray: un plateau à rebords
tower {at}: tour {at}
house {at}: maison {at}
flavor: le texte d’ambiance
layout: la maquette
bottom: inférieur
sheets: feuilles
pieces: pièces
values: valeurs
levels: niveaux
places: emplacements
blocks: blocs
copies: exemplaires
"{n} cards": "{n} cartes"
1 card: 1 carte
boards: plateaux
tokens: jetons
ramp {at}: rampe {at}
wall {at}: mur {at}
north: nord
south: sud
front: recto
title: le titre
table: le tableau
right: droit
bytes: octets
cards: cartes
cells: cellules
lines: lignes
files: fichiers
parts: éléments
rooms: salles
tiles: tuiles
steps: étapes
a tab: une tabulation
quote: "\""
token: jeton
board: plateau
boxes: boîtes
box {at}: boîte {at}
east: est
west: ouest
back: verso
text: le texte
type: le type
cost: le coût
left: gauche
rows: lignes
dice: dés
top: supérieur
die: dé
