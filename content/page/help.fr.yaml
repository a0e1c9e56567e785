# The descriptions of keys and of shops in French, by their English. One that is missing here is shown in English.
The font file, or the name of a bundled family.: Le fichier de la police, ou le nom d’une police fournie.
The file for bold text.: Le fichier pour le texte en gras.
The file for italic text.: Le fichier pour le texte en italique.
The file for text that is both bold and italic.: Le fichier pour le texte à la fois gras et italique.
"A picture's file, or one element of an SVG sheet: sheet.svg#id.":
  "Un fichier d’image, ou un objet d’une planche SVG : planche.svg#id."
A bundled icon's name, or an emoji.: Le nom d’une icône fournie, ou un émoji.
Words or markup to put in its place.: Les mots ou les balises à mettre à sa place.
The colour of an `icon` or a `text`. That of the text around it if left out.:
  La couleur d’un `icon` ou d’un `text`. Par défaut, celle du texte qui l’entoure.
Its height in a line of text, as a multiple of the usual one.:
  Sa hauteur dans une ligne de texte, en multiple de la hauteur habituelle.
"Other ways to write it, as your list has them: {G}, [gold], an emoji.":
  "D’autres façons de l’écrire, comme dans votre liste : {G}, [or], un émoji."
Whether they are bold.: Met ces mots en gras.
Whether they are italic.: Met ces mots en italique.
Their colour.: Leur couleur.
Their font.: Leur police.
Their size, as a multiple of the text's.: Leur taille, en multiple de celle du texte.
"Room added after each letter, as a share of the size: 0.08.":
  "L’espace ajouté après chaque lettre, en proportion de la taille : 0.08."
Prints them in capitals, in small letters, or as a title.:
  Les imprime en majuscules, en minuscules, ou comme un titre.
Words and phrases that take this style wherever they stand.:
  Les mots et expressions qui prennent ce style partout où ils figurent.
The version of the kit format.: La version du format de kit.
The name printed on every sheet. The file's name if left out.:
  Le nom imprimé sur chaque feuille. Par défaut, celui du fichier.
Your game's version, which a layout prints with {kit_version}.:
  La version de votre jeu, qu’une maquette imprime avec {kit_version}.
A few lines under the title in the guide.: Quelques lignes sous le titre, dans le guide.
Authors, artists and licences, printed in the guide.: Auteurs, illustrateurs et licences, imprimés dans le guide.
"The language to print, unless --lang is given: en, fr, de, pt-BR or any other.":
  "La langue d’impression, sauf avec --lang : fr, en, de, pt-BR ou toute autre."
Your own words in place of printgen's, by the names in `printgen list labels`.:
  Vos propres mots à la place de ceux de printgen, sous les noms que donne `printgen list labels`.
a4, a5, a3, letter, legal, tabloid or a size such as 200x300, unless --paper is given.:
  a4, a5, a3, letter, legal, tabloid ou un format comme 200x300, sauf avec --paper.
The space between cards, which their bleed fills, unless --gap is given.:
  L’espace entre les cartes, que remplit leur fond perdu, sauf avec --gap.
How cuts are shown, unless --marks is given.: La façon d’indiquer les coupes, sauf avec --marks.
Whether print.pdf starts each part on a new sheet, as with --separate.:
  Dans print.pdf, commence chaque élément sur une nouvelle feuille, comme --separate.
Your card's thickness, allowed for wherever one thing fits inside another.:
  L’épaisseur de votre papier, prise en compte partout où une pièce s’emboîte dans une autre.
The accent colour, which parts use unless they have their own.:
  La couleur dominante, que prennent les éléments qui n’ont pas la leur.
The kit's emblem, on the guide and on built-in card backs.:
  L’emblème du jeu, sur le guide et sur les versos de cartes fournis.
Fonts by name. `title` and `text` are the two that every part uses; all supply letters that another lacks.:
  Les polices, par nom. `title` et `text` servent à tous les éléments ; chacune fournit les caractères qui manquent aux autres.
"Your own symbols by name, for :name: in any text and wherever an icon is named.":
  Vos propres symboles, par nom, pour écrire `:nom:` dans un texte et partout où l’on choisit une icône.
Text styles by name, for <name>these words</name> in any text.:
  Les styles de texte, par nom, pour écrire <nom>ces mots</nom> dans un texte.
"The parts by name: each a group of keys, or a YAML file.":
  "Les éléments, par nom : chacun est un groupe de clés ou un fichier YAML."
A drawn texture.: Une texture dessinée.
The texture's main colour.: La couleur principale de la texture.
Your own picture, laid over the texture if there is one.: Votre propre image, posée sur la texture s’il y en a une.
Crop the picture to fill its place, or show all of it.:
  Rogner l’image pour remplir sa place, ou la montrer en entier.
The floor.: Le sol.
The walls. A picture runs along all three walls of a gatehouse.:
  Les murs. Une image court sur les trois murs d’une porte fortifiée.
"Gatehouse: the rim, if it is not to match the walls.": Le rebord d’une porte fortifiée, s’il doit différer des murs.
The painted front.: Le recto peint.
The painted back.: Le verso peint.
"[x, y, width, height], as the pattern lies flat.": "[x, y, largeur, hauteur], sur le patron à plat."
Its corners in order, in place of `rect`.: Ses sommets dans l’ordre, à la place de `rect`.
The panel that it is folded from. The first panel of each piece has none.:
  Le panneau auquel il tient par un pli. Le premier panneau de chaque pièce n’en a pas.
A valley brings the two fronts together.: Un pli vallée rapproche les deux rectos.
How far it turns from flat, in degrees.: L’angle du pli, en degrés, depuis la position à plat.
The hinge's two ends, if the panels touch in more than one place.:
  Les deux extrémités de la charnière, si les panneaux se touchent en plusieurs endroits.
The side that is a floor, with squares.: La face qui sert de sol, avec des cases.
What covers its back.: Ce qui couvre son verso.
The panel on which this tab is glued. Both are numbered, and the fit is checked.:
  Le panneau sur lequel se colle cette languette. Tous deux sont numérotés, et l’ajustement est vérifié.
"Where on `glue`, if that is on another piece, the middle of this piece's tabs lands: [x, y], or squares.":
  "Si `glue` est sur une autre pièce, l’endroit où tombe le milieu des languettes de celle-ci : [x, y], ou des cases."
With `at`, how far the piece is turned, in degrees clockwise.:
  Avec `at`, la rotation de la pièce, en degrés dans le sens horaire.
"On the first panel of a piece: how many of that piece to print.":
  "Sur le premier panneau d’une pièce : le nombre d’exemplaires de cette pièce."
The panels whose edges it must touch once folded. This is checked.:
  Les panneaux dont il doit toucher le bord une fois plié. C’est vérifié.
Folded inwards, left standing, or left out.: Replié vers l’intérieur, laissé droit, ou absent.
Its height. What is left of the sheet if left out.: Sa hauteur. Par défaut, ce qui reste de la feuille.
Its width.: Sa largeur.
"Its height: 60, or less in a low wall.": "Sa hauteur : 60, ou moins dans un mur bas."
The hinged side, as seen from inside. `bottom` makes a ramp, and `none` a wall with no door.:
  Le côté des gonds, vu de l’intérieur. `bottom` fait une rampe, et `none` un mur sans porte.
What it is made of. Chosen to suit the walls if left out.: Sa matière. Par défaut, elle est assortie aux murs.
Its main colour.: Sa couleur principale.
The wall. North is beside row 1.: Le mur. Le nord longe la rangée 1.
The square beside it, or the distance of its middle from the wall's left end.:
  La case voisine, ou la distance entre son milieu et le bout gauche du mur.
Its width. A little less than its squares if left out.: Sa largeur. Par défaut, un peu moins que ses cases.
Its height. Seven tenths of the wall if left out.: Sa hauteur. Par défaut, les sept dixièmes du mur.
The shape of its top.: La forme de son sommet.
A platform.: Une plate-forme.
A slope.: Une pente.
Steps, with a tread for a figure on each square.:
  Un escalier, avec sur chaque case une marche où poser une figurine.
A wall down the middle of its squares.: Un mur, au milieu de ses cases.
A tower with a door, loopholes and battlements.: Une tour, avec porte, meurtrières et créneaux.
A house with a pitched roof.: Une maison au toit en pente.
An arch that stands on its end squares.: Une arche qui repose sur les cases de ses deux bouts.
Its height above what it stands on. Chosen to suit its shape if left out.:
  Sa hauteur au-dessus de son support. Par défaut, elle dépend de sa forme.
"The side on which a ramp or stairs are highest: by default, where they reach another block's top.":
  "Le côté le plus haut d’une rampe ou d’un escalier : par défaut, celui qui mène au sommet d’un autre bloc."
The side with a house's or a tower's door (south), or that a wall or a bridge runs along.:
  Le côté de la porte d’une maison ou d’une tour (le sud), ou celui que longe un mur ou un pont.
What covers its top or its roof.: Ce qui couvre son dessus ou son toit.
A tower has them unless another block stands on it or reaches its top.:
  Une tour en a, sauf si un autre bloc repose sur elle ou mène à son sommet.
What the sheet, the guide and a prop's `wall` call it.:
  Son nom sur la feuille, dans le guide et pour le `wall` d’un décor.
An icon. With `draw`, it is that scenery's emblem.: Une icône. Avec `draw`, c’est l’emblème de ce décor.
Your own picture.: Votre propre image.
A piece of drawn scenery.: Un décor dessiné.
Words on a plaque.: Quelques mots sur une plaque.
A patch of another texture, or what a path is made of.: Une zone d’une autre texture, ou la matière d’un chemin.
"`inside` (the default) or `outside`, or one of your own panels that has squares.":
  "`inside` (l’intérieur, par défaut), `outside` (l’extérieur), ou l’un de vos panneaux à cases."
The wall or walls to paint it on, in place of the floor.: Le ou les murs où le peindre, à la place du sol.
"A square (C2), a block (B2:C3), a list of those, or its middle in millimetres: x, or [x, y].":
  "Une case (C2), un bloc de cases (B2:C3), une liste de ceux-ci, ou son milieu en millimètres : x, ou [x, y]."
Its longer side, or [width, height]. For scenery that fills a wall, its height.:
  Son plus grand côté, ou [largeur, hauteur]. Pour un décor qui couvre un mur, sa hauteur.
Degrees clockwise.: En degrés, dans le sens horaire.
How many to space evenly along the wall.: Le nombre d’exemplaires à répartir le long du mur.
"Paints an icon or picture as mere decoration: under the squares, with no outline.":
  "Peint une icône ou une image en simple ornement : sous les cases, sans contour."
The one flap of a gatehouse that carries it.: Le rabat de la porte fortifiée qui le porte.
What this part makes.: Ce que fabrique cet élément.
What sheets and the guide call this part. Its name if left out.:
  Le titre de cet élément sur les feuilles et dans le guide. Par défaut, son nom.
Your own words on making or using this part, printed in the guide.:
  Vos conseils pour fabriquer ou utiliser cet élément, imprimés dans le guide.
"A painted template, laid back on the sheet exactly: {front, back}.":
  "Un gabarit peint, replacé exactement sur la feuille : {front, back}."
The thickness of its card, if it is not the kit's.: L’épaisseur de son papier, si ce n’est pas celle du jeu.
The fold pattern, unless you give `panels`.: Le patron de pliage, sauf si vous donnez `panels`.
"Your own fold pattern: its panels by name.": "Votre propre patron : ses panneaux, par nom."
The side of one square.: Le côté d’une case.
"Gatehouse or tray: the height of the walls, 70 for a gatehouse and 30 for a tray.":
  "La hauteur des murs : 70 pour une porte fortifiée, 30 pour un plateau à rebords."
"Gatehouse: the width of the gate wall, and so of both floors.":
  "Porte fortifiée : la largeur du mur de la porte, et donc des deux sols."
"Gatehouse: the length of the side walls. What is left of the sheet if left out.":
  "Porte fortifiée : la longueur des murs latéraux. Par défaut, ce qui reste de la feuille."
"Gatehouse: the length of the flaps, which close only if it equals `width`.":
  "Porte fortifiée : la longueur des rabats, qui ne ferment que si elle est égale à `width`."
"Gatehouse: the depth of the outside floor. The same as `width` if left out.":
  "Porte fortifiée : la profondeur du sol extérieur. Par défaut, égale à `width`."
"Gatehouse: `ledge` (the default), `upright` or `none`, or {style, height}.":
  "Porte fortifiée : `ledge` (corniche, par défaut), `upright` (droit), `none` (aucun), ou {style, height}."
"Gatehouse: its door, or `none`.": "Porte fortifiée : sa porte, ou `none`."
"Tray or blocks: the floor, as [columns, rows].": "Plateau à rebords ou blocs : le sol, en [colonnes, rangées]."
"Tray: doorways cut in its walls.": "Plateau à rebords : les passages découpés dans ses murs."
"Blocks: what stands on the floor, lowest first.": "Blocs : ce qui se dresse sur le sol, en commençant par le bas."
The lines on its floors. Hexes are `square` across their flats.:
  Le quadrillage de ses sols. Les hexagones mesurent `square` d’un côté à l’autre.
How many to print.: Le nombre d’exemplaires à imprimer.
The floor and walls on the front of the sheet.: Le sol et les murs au recto de la feuille.
"Gatehouse, tray or panels: the floor and walls on the back of the sheet.": Le sol et les murs au verso de la feuille.
Icons, pictures and scenery, painted in order.: Icônes, images et décors, peints dans l’ordre.
"Gatehouse, tray or panels: prints the measurements on the pattern.": Imprime les mesures sur le patron.
Another number or word draws other stones and tufts.:
  Un autre nombre ou un autre mot dessine d’autres pierres et d’autres touffes.
Draw this only if this field is filled, or this expression holds. A list needs them all.:
  Ne le dessine que si ce champ est rempli ou si cette expression est vraie. Dans une liste, il les faut tous.
Draw this only if this field is empty, or this expression fails. A list needs them all.:
  Ne le dessine que si ce champ est vide ou si cette expression est fausse. Dans une liste, il les faut tous.
Draw this that many times, with {item_number} counting them. Empty is 0.:
  Le dessine autant de fois, avec {item_number} pour compteur. Vide vaut 0.
Draw this for each entry of a field or a list, as {item}.:
  Le dessine pour chaque entrée d’un champ ou d’une liste, appelée {item}.
In a row or a column, its share of the room that is left.:
  Dans une rangée ou une colonne, sa part de la place restante.
"Room round it: one length, [top and bottom, sides] or four, clockwise.":
  "L’espace autour : une longueur, [haut et bas, côtés], ou quatre dans le sens horaire."
Degrees clockwise about the centre of its box.: En degrés, dans le sens horaire, autour du centre de sa boîte.
Draws it again, mirrored or turned about its parent's centre.:
  Le redessine en miroir, ou tourné autour du centre de son parent.
From 0, unseen, to 1; or a percentage.: De 0 (invisible) à 1, ou un pourcentage.
"`true` for a soft shadow, or its `color`, `offset` and `blur`.":
  "`true` pour une ombre douce, ou bien ses `color`, `offset` et `blur`."
"It shows only where this paints: an element, a gradient, an icon, a picture file, or `ellipse`.":
  "Il n’apparaît qu’à travers cette forme : un calque, un dégradé, une icône, un fichier d’image ou `ellipse`."
The colour or the gradient inside.: La couleur ou le dégradé de l’intérieur.
The colour of the outline. Ink, if there is no fill either.:
  La couleur de la bordure. Encre, s’il n’y a pas de fond non plus.
The thickness of the outline.: L’épaisseur de la bordure.
A floor or wall texture, such as flagstones, in the colour of the fill if any.:
  Une texture de sol ou de mur, comme des dalles, de la couleur du fond s’il y en a un.
"Any number or word: another gives the texture other stones.":
  "Un nombre ou un mot : un autre donne d’autres pierres à la texture."
An ornament drawn over the fill.: Un ornement dessiné sur le fond.
The ornament's colour. A little off the fill if left out.: La couleur de l’ornement. Par défaut, une nuance du fond.
The length after which the ornament repeats.: La longueur au bout de laquelle l’ornement se répète.
"[x, y, width, height] in millimetres or as shares, such as 50% - 4; `card`, `bleed` or `parent`. In a row or a column, [width, height], where either may be `auto`.":
  "[x, y, largeur, hauteur] en millimètres ou en proportions, comme 50% - 4 ; `card`, `bleed` ou `parent`. Dans une rangée ou une colonne, [largeur, hauteur], chacune pouvant valoir `auto`."
Rounds the corners.: Arrondit les coins.
What `radius` does to them.: L’effet de `radius` sur les coins.
"Its colour, which may be see-through. #00000099 if left out.":
  "Sa couleur, qui peut être translucide. Par défaut, #00000099."
How far it falls, [right, down].: Son décalage, [vers la droite, vers le bas].
How far its edge fades on each side. 0 gives a sharp shadow.:
  La largeur du flou de chaque côté du bord. 0 donne une ombre nette.
"The box around it: [x, y, width, height] in millimetres or as shares, such as 50% - 4; `card`, `bleed` or `parent`. In a row or a column, [width, height], where either may be `auto`.":
  "La boîte qui l’entoure : [x, y, largeur, hauteur] en millimètres ou en proportions, comme 50% - 4 ; `card`, `bleed` ou `parent`. Dans une rangée ou une colonne, [largeur, hauteur], chacune pouvant valoir `auto`."
Its corners in order, each [x, y], which may be shares.:
  Ses sommets dans l’ordre, chacun en [x, y], éventuellement en proportions.
The box that its corners are measured in. Its parent if left out.:
  La boîte dans laquelle ses sommets sont mesurés. Par défaut, son parent.
SVG path data, such as M0 0 Q5 8 10 0 Z, or `card` for the card's own outline.:
  Un tracé SVG, comme M0 0 Q5 8 10 0 Z, ou `card` pour le contour de la carte.
The box that it is measured in. Its parent if left out.:
  La boîte dans laquelle il est mesuré. Par défaut, son parent.
The box that the path was drawn for. It is stretched to `box`.:
  La boîte pour laquelle le tracé a été dessiné. Il est étiré jusqu’à `box`.
"[x, y, width, height] in millimetres or as shares, such as 50% - 4; `card`, `bleed` or `parent`. In a row or a column, [width, height], where either may be `auto`. Turned a quarter, lines run along its height.":
  "[x, y, largeur, hauteur] en millimètres ou en proportions, comme 50% - 4 ; `card`, `bleed` ou `parent`. Dans une rangée ou une colonne, [largeur, hauteur], chacune pouvant valoir `auto`. Après un quart de tour, les lignes suivent sa hauteur."
The type size, in points.: Le corps du texte, en points.
How far it may shrink. 70% of `size`, and at least 6, if left out.:
  Jusqu’où il peut rétrécir. Par défaut, 70 % de `size`, et au moins 6.
"`text` (the default), `title`, a bundled family, one of `fonts`, or a file.":
  "`text` (par défaut), `title`, une police fournie, l’une des `fonts`, ou un fichier."
The colour or the gradient of the letters. Ink if left out.:
  La couleur ou le dégradé des lettres. Par défaut, encre.
Bold letters.: Texte en gras.
Italic letters.: Texte en italique.
Where lines sit across the box.: La place des lignes dans la largeur de la boîte.
Where the text sits in the box's height.: La place du texte dans la hauteur de la boîte.
The distance between lines, as a multiple of the size.: La distance entre les lignes, en multiple de la taille.
The colour of an outline round the letters.: La couleur d’un contour autour des lettres.
The thickness of that outline. 7% of the size if left out.: L’épaisseur de ce contour. Par défaut, 7 % de la taille.
"Extra room between letters, as a share of the size: 0.1 is wide.":
  "L’espace ajouté entre les lettres, en proportion de la taille : 0.1 est large."
Changes the letters' case.: Passe le texte en majuscules ou en minuscules.
The text, in which each {field} and {= expression} is replaced.:
  Le texte, où chaque {champ} et chaque {= expression} sont remplacés.
"Bends it through that many degrees: an arch, or a smile if negative.":
  "Le courbe d’autant de degrés : en arche, ou en sourire si le nombre est négatif."
A list of rows of texts, or a text with | between cells and a line for each row.:
  Une liste de lignes de textes, ou un texte avec | entre les cellules et une ligne par rangée.
Sets the first row in bold.: Met la première ligne en gras.
Room round the text of each cell.: L’espace autour du texte de chaque cellule.
The colour behind it.: La couleur du fond.
The colour behind every other row.: La couleur du fond d’une ligne sur deux.
The colour of the lines between cells, or `none`. Ink if left out.:
  La couleur des filets entre les cellules, ou `none`. Par défaut, encre.
The thickness of those lines.: L’épaisseur de ces filets.
Its name, from `printgen list icons` or the kit's `symbols`, or a picture file.:
  Son nom, parmi `printgen list icons` ou les `symbols` du jeu, ou un fichier d’image.
Its colour or its gradient. Ink if left out.: Sa couleur ou son dégradé. Par défaut, encre.
The colour of an outline round it.: La couleur d’un contour autour de l’icône.
The thickness of that outline.: L’épaisseur de ce contour.
The file, relative to the one that names it.: Le fichier, cherché à partir de celui qui le cite.
"[x, y, width, height] in millimetres or as shares, such as 50% - 4; `card`, `bleed` or `parent`. In a row or a column, [width, height], where either may be `auto`. Over a whole card, it is given a bleed if it has none.":
  "[x, y, largeur, hauteur] en millimètres ou en proportions, comme 50% - 4 ; `card`, `bleed` ou `parent`. Dans une rangée ou une colonne, [largeur, hauteur], chacune pouvant valoir `auto`. Sur toute la carte, l’image reçoit un fond perdu si elle n’en a pas."
Crop it to fill the box (the default), show all of it, or distort it.:
  La rogner pour remplir la boîte (par défaut), la montrer en entier, ou la déformer.
The bleed that a picture over a whole card already has, or 0. Guessed if left out.:
  Le fond perdu que comporte déjà une image de carte entière, ou 0. Par défaut, il est deviné.
The elements.: Les calques.
Where the group goes. Its elements are then measured from this box's top left.:
  La place du groupe. Ses calques se mesurent alors depuis le coin supérieur gauche de cette boîte.
The box that the elements were designed for. They are stretched to `box`.:
  La boîte pour laquelle les calques ont été conçus. Ils sont étirés jusqu’à `box`.
"`contain` keeps their proportions instead. So does `expand`, but shares then refer to all of `box`.":
  "`contain` garde leurs proportions. `expand` aussi, mais les pourcentages portent alors sur toute la `box`."
Elements, of which the first whose text fits is drawn.:
  Des calques, dont seul est dessiné le premier où le texte tient.
The room between its elements.: L’espace entre ses calques.
The room inside its edge, written like `margin`.: L’espace à l’intérieur de son bord, écrit comme `margin`.
Where elements sit across it.: La place des calques en travers.
Where elements sit along it.: La place des calques dans la longueur.
Starts another line when one is full.: Passe à la ligne quand une ligne est pleine.
The colour or the gradient behind it.: La couleur ou le dégradé du fond.
The colour of its outline.: La couleur de sa bordure.
The elements, from the left.: Les calques, de gauche à droite.
The elements, from the top.: Les calques, de haut en bas.
Gives each element an equal share of the width instead. Try "{deck_landscape}".:
  Donne plutôt à chaque calque une part égale de la largeur. Essayez "{deck_landscape}".
The colours, from one side to the other.: Les couleurs, d’un côté à l’autre.
The colours, from the centre outwards.: Les couleurs, du centre vers le bord.
"Which way `linear` runs: 0 is left to right, and 90 top to bottom.":
  "Le sens de `linear` : 0 va de gauche à droite, et 90 de haut en bas."
Where each colour lies, from 0 to 1. Evenly spread if left out.:
  La position de chaque couleur, de 0 à 1. Par défaut, à intervalles réguliers.
What is drawn, from the bottom up.: Ce qui est dessiné, du dessous vers le dessus.
A layout's name or YAML file, or a picture file. It may hold a {field}.:
  Le nom ou le fichier YAML d’une maquette, ou un fichier d’image. Il peut contenir un {champ}.
The card that this was designed for. On another, it is stretched to suit.:
  La carte pour laquelle la maquette a été conçue. Sur une autre, elle est étirée.
How it is fitted to another card, as for a group.: La façon de l’adapter à une autre carte, comme pour un groupe.
Fields for the cards that leave them empty. They may hold a {field} or an {= expression}.:
  Des valeurs pour les champs que les cartes laissent vides. Elles peuvent contenir un {champ} ou une {= expression}.
The deck that it holds, by its part's name, or a list of them.:
  Le paquet qu’elle contient, par le nom de son élément, ou une liste de paquets.
How many cards it holds, if not just the deck's.:
  Le nombre de cartes qu’elle contient, si ce n’est pas celui du paquet.
The size of the cards, as for a deck. With `deck`, give it only for sleeves.:
  Le format des cartes, comme pour un paquet. Avec `deck`, ne l’indiquez que pour des protège-cartes.
The room that one card takes in the pile. Measure ten and divide.:
  L’épaisseur d’une carte dans la pile. Mesurez-en dix et divisez.
A tuck box in one piece, or a tray with a lid. If left out, a tuck box where the paper is large enough.:
  Un étui d’une seule pièce, ou une boîte à couvercle. Par défaut, un étui si le papier est assez grand.
The name printed on it. The kit's title if left out.: Le nom imprimé dessus. Par défaut, le titre du jeu.
A few lines for its back.: Quelques lignes pour son dos.
Its colour. The kit's if left out.: Sa couleur. Par défaut, celle du jeu.
The ornament that covers it.: L’ornement qui la couvre.
Its emblem. The kit's if left out.: Son emblème. Par défaut, celui du jeu.
A picture for its front, in place of the emblem.: Une image pour le devant, à la place de l’emblème.
A layout, as for a card, or a picture file, in place of its built-in front.:
  Une maquette, comme pour une carte, ou un fichier d’image, à la place du devant fourni.
The same for its back.: De même pour son dos.
The same for each of its four narrow sides, seen lying lengthwise.:
  De même pour chacune de ses quatre tranches, vue dans la longueur.
A CSV, TSV, XLSX or ODS file; or a folder, a pattern or a PDF of pictures.:
  "Un fichier CSV, TSV, XLSX ou ODS ; ou des images : un dossier, un motif de noms ou un PDF."
The address that `printgen pull` downloads it from.: L’adresse d’où `printgen pull` la télécharge.
A workbook's sheet, by name or by number. The first if left out.:
  La feuille du classeur, par son nom ou son numéro. Par défaut, la première.
A text file's encoding, such as cp850. Guessed if left out.:
  L’encodage d’un fichier texte, comme cp850. Par défaut, il est deviné.
"What stands between cells: comma, semicolon, tab... Guessed if left out.":
  "Ce qui sépare les cellules : comma (virgule), semicolon (point-virgule), tab… Par défaut, il est deviné."
The column names of a file that has no header row.: Les noms des colonnes d’un fichier sans ligne d’en-tête.
"The cards: a list of their fields, a file with a row for each, a folder or a pattern of pictures, or a PDF.":
  "Les cartes : la liste de leurs champs, un fichier avec une ligne par carte, un dossier ou un motif de noms d’images, ou un PDF."
The file's own header for each field, or its column's letter. `null` switches a field off.:
  Pour chaque champ, l’en-tête ou la lettre de sa colonne dans le fichier. `null` désactive un champ.
Fields for the cards that leave them empty.: Des valeurs pour les champs que les cartes laissent vides.
"Fields set from another field's value, unless the card has its own: {type: {Spell: {color: blue}}}.":
  "Des champs déduits de la valeur d’un autre, sauf si la carte a les siens : `{type: {Sort: {color: bleu}}}`."
"[width, height], or poker, euro-poker, bridge, mini, tarot or square.":
  "[largeur, hauteur], ou poker, euro-poker, bridge, mini, tarot ou square (carré)."
Turns the size, so that cards are wider than they are high.:
  Tourne le format, pour des cartes plus larges que hautes.
"`rect` (the default), `rounded`, `round`, `hexagon`, or an SVG file of an outline.":
  "`rect` (par défaut), `rounded` (arrondi), `round` (rond), `hexagon`, ou le fichier SVG d’un contour."
The radius of the corners of a `rounded` card.: Le rayon des coins d’une carte `rounded`.
A front and a back, from `printgen list themes` or a YAML file.:
  Un recto et un verso, parmi `printgen list themes` ou dans un fichier YAML.
A list of elements, a layout's file, or `picture`. Built in if left out.:
  Une liste de calques, le fichier d’une maquette, ou `picture`. Par défaut, le recto fourni.
Like `front`, or a picture file; `default` is built in. If left out, the theme's, or else `none`.:
  Comme `front`, ou un fichier d’image ; `default` est le verso fourni. Par défaut, celui du thème, sinon `none`.
"Layouts by name. `front: \"{type}\"` then picks one for each card.":
  "Des maquettes, par nom. `front: \"{type}\"` en choisit alors une pour chaque carte."
Crop a picture of a whole card (the default), show all of it, or distort it.:
  Rogner l’image d’une carte entière (par défaut), la montrer en entier, ou la déformer.
A list of 4, 6, 8, 10, 12 or 20 faces, the first opposite the last; that number; or a run, such as 0..9.:
  Une liste de 4, 6, 8, 10, 12 ou 20 faces, la première à l’opposé de la dernière ; ce nombre ; ou une suite, comme 0..9.
What the sheet calls it.: Son nom sur la feuille.
Its colour, if it is not the part's.: Sa couleur, si ce n’est pas celle de l’élément.
Draw the numbers from 0 to 9 as pips.: Dessine les nombres de 0 à 9 avec des points.
A small emblem on every face, to tell this die from others.:
  Un petit emblème sur chaque face, pour distinguer ce dé des autres.
A few small letters on every face, such as a level.:
  Quelques petites lettres sur chaque face, par exemple un niveau.
Its size, if it is not the part's.: Sa taille, si ce n’est pas celle de l’élément.
"A bundled icon: see `printgen list icons`.": "Une icône fournie : voir `printgen list icons`."
A picture file, in place of an icon.: Un fichier d’image, à la place d’une icône.
A number or a few words. Under a picture, it is a caption.:
  Un nombre ou quelques mots. Sous une image, c’est une légende.
That many pips, in place of anything else.: Ce nombre de points, à la place de tout le reste.
This face's colour, if it is not the die's.: La couleur de cette face, si ce n’est pas celle du dé.
"A list with a row for each, as a deck has: its columns are named like their keys.":
  "Une liste avec une ligne pour chacun, comme pour un paquet : ses colonnes portent le nom de leurs clés."
The dice, or a file that lists them.: Les dés, ou un fichier qui en donne la liste.
Dice to fold, or labels for blank six-sided dice.:
  Des dés à plier, ou des étiquettes pour des dés vierges à six faces.
The length of an edge (20 for six faces, and to match for the others), or the side of a label (12).:
  La longueur d’une arête (20 pour six faces, et en rapport pour les autres), ou le côté d’une étiquette (12).
Their colour. The kit's if left out.: Leur couleur. Par défaut, celle du jeu.
"`text` (the default), `title`, a bundled family, or one of the kit's `fonts`.":
  "`text` (par défaut), `title`, une police fournie, ou l’une des `fonts` du jeu."
"[x, y, width, height].": "[x, y, largeur, hauteur]."
"[x, y, radius].": "[x, y, rayon]."
Its corners, each [x, y].: Ses sommets, chacun en [x, y].
The corners of a polygon that is drawn as rough rock.: Les sommets d’un polygone aux parois de roche brute.
The points of its middle line. It ends flat at the first and the last.:
  Les points de son axe. Il s’arrête net au premier et au dernier.
The width of a corridor.: La largeur d’un couloir.
Polygons within it that are not its floor.: Des polygones, à l’intérieur, qui ne font pas partie de son sol.
Gives any shape the walls of a cave.: Donne à n’importe quelle forme des parois de grotte.
With false, it is open ground, with no wall at its edge.: Sans murs, c’est un terrain ouvert.
Its floor. The part's if left out.: Son sol. Par défaut, celui de l’élément.
Words for the game master, listed on the key under its number.:
  Un texte pour le maître du jeu, repris sur son plan sous ce numéro.
Its number, in place of the automatic one.: Son numéro, à la place du numéro automatique.
Makes it rock to the players, even if no secret door closes it.:
  Les joueurs n’y voient que de la roche, même si aucune porte secrète ne la ferme.
The same number or word always gives the same dungeon.: Le même nombre ou le même mot donne toujours le même donjon.
Built rooms and corridors, or caverns and tunnels.:
  Des salles et des couloirs bâtis, ou des cavernes et des galeries.
The most that it may measure, as [columns, rows].: Sa taille maximale, en [colonnes, rangées].
How many rooms. One for about 55 squares if left out.: Le nombre de salles. Par défaut, une pour 55 cases environ.
Universal VTT, Dungeon Scrawl, Tiled, Watabou, donjon, or a picture.:
  Universal VTT, Dungeon Scrawl, Tiled, Watabou, donjon, ou une image.
"A picture's [columns, rows], unless its name gives them: crypt_14x28.png.":
  "Les [colonnes, rangées] d’une image, sauf si son nom les indique : crypte_14x28.png."
"Tiled: the layers or classes that are floor. The whole map if left out.":
  "Tiled : les calques ou classes qui forment le sol. Par défaut, tout le plan."
"Tiled: the layers or classes that are walls.": "Tiled : les calques ou classes qui sont des murs."
"Tiled: the layers or classes that are doors.": "Tiled : les calques ou classes qui sont des portes."
What the square is. Floor if left out.: La nature de la case. Par défaut, du sol.
A piece of furniture, drawn from above.: Un meuble, vu de dessus.
An icon.: Une icône.
Your own picture of what is there, seen from above.: Votre propre image de ce qui s’y trouve, vu de dessus.
The colour of the furniture or the icon.: La couleur du meuble ou de l’icône.
Degrees clockwise. At 0, stairs run north and furniture has its back to it.:
  En degrés, dans le sens horaire. À 0, les escaliers vont vers le nord et les meubles lui tournent le dos.
Shows it on the game master's key alone.: Ne l’affiche que sur le plan du maître du jeu.
Words for the game master, listed on the key under the room's number.:
  Un texte pour le maître du jeu, repris sur son plan sous le numéro de la salle.
The number of the room that it is in, in place of the automatic one.:
  Le numéro de la salle où il se trouve, à la place du numéro automatique.
The shape of the room that it is in. A cave has walls of rough rock.:
  La forme de la salle où il se trouve. Une grotte a des parois de roche brute.
Its floor. On only one square of a room, it is the whole room's.:
  Son sol. Donné à une seule case d’une salle, il vaut pour toute la salle.
Numbers the rooms outwards from here.: Numérote les salles à partir d’ici.
"[x, y]: it goes on the wall nearest to this point.": "[x, y] : elle se place sur le mur le plus proche de ce point."
What it is. A gap is a way through with nothing in it.: Sa nature. Un espace est un simple passage, sans porte.
Words for the game master.: Un texte pour le maître du jeu.
"[x, y] of its middle.": "[x, y] de son milieu."
"[width, depth], before it is turned.": "[largeur, profondeur], avant rotation."
The map as text, a character to a square, or the name of a .txt file that holds it.:
  Le plan en texte, un caractère par case, ou le nom du fichier .txt qui le contient.
The map as named shapes. Rooms that touch share a thin wall; rooms that overlap are open to each other.:
  Le plan en formes nommées. Deux salles qui se touchent ont une cloison commune ; si elles se chevauchent, elles communiquent.
Makes a map at random, in place of `map`.: Tire un plan au hasard, à la place de `map`.
Another program's map, or a picture. With `rooms`, only its picture is taken.:
  Le plan d’un autre logiciel, ou une image. Avec `rooms`, seule son image est reprise.
Your own symbols for `map`, each a single character.: Vos propres symboles pour `map`, d’un seul caractère chacun.
Doors and windows, each on the wall nearest to its point.:
  Portes et fenêtres, chacune sur le mur le plus proche de son point.
Thin walls, each a list of points.: Des cloisons, chacune donnée par une liste de points.
"Changes to squares or blocks of any map: {C2: chest, B2:C3: table}.":
  "Des retouches sur des cases ou des blocs de cases de tout plan : `{C2: chest, B2:C3: table}`."
Furniture, stairs and notes at any position and of any size.:
  Meubles, escaliers et notes, de position et de taille libres.
Slim pillars, each at [x, y] squares from the map's top left corner.:
  De fins piliers, chacun à [x, y] cases du coin supérieur gauche du plan.
An introduction, printed on the key.: Une introduction, imprimée sur le plan du maître du jeu.
"The floor: flagstones if left out. A picture is repeated every 4 × 4 squares.":
  "Le sol : des dalles par défaut. Une image se répète toutes les 4 × 4 cases."
Squares if left out, or none on a picture that has a grid of its own.:
  Des cases par défaut, ou rien sur une image qui a déjà sa grille.
Its name on the key.: Son nom sur le plan du maître du jeu.
Several maps, from the top down, with one numbering and linked stairs.:
  Plusieurs plans, de haut en bas, avec une seule numérotation et des escaliers reliés.
Flat sheets to glue together, pieces with walls that fold up, or tiles.:
  Des feuilles à coller bord à bord, des pièces aux murs à relever, ou des tuiles.
Full colour, black ink on white, or white rooms in blue rock.:
  En couleurs, à l’encre noire sur blanc, ou en salles blanches dans une roche bleue.
Whether what lies behind a secret door is rock to the players, with a piece to add once it is found.:
  Cachés, les lieux derrière une porte secrète sont de la roche pour les joueurs, avec une pièce à ajouter une fois découverts.
Whether furniture also comes as models to fold.: Le mobilier peut aussi être fourni en modèles à plier.
The side of one square, or the width of a hexagon.: Le côté d’une case, ou la largeur d’un hexagone.
"Rooms: the height of the walls.": "Style salles : la hauteur des murs."
"Cards: the squares on a tile, as [columns, rows] or one number for both.":
  "Style cartes : les cases d’une tuile, en [colonnes, rangées] ou un seul nombre pour les deux."
"Rooms: the walls, which are stone if left out. A picture is repeated every 4 squares.":
  "Style salles : les murs, en pierre par défaut. Une image se répète toutes les 4 cases."
"Rooms: torches on the walls. If left out, on stone or brick round a drawn floor.":
  "Style salles : des torches aux murs. Par défaut, sur la pierre ou la brique autour d’un sol dessiné."
Hatches the rock beside the walls. If left out, up to 40,000 squares of floor.:
  Hachure la roche le long des murs. Par défaut, jusqu’à 40 000 cases de sol.
With false, floors are flat colours. If left out, beyond 40,000 squares.:
  Sans textures, les sols sont en aplats. C’est le cas par défaut au-delà de 40 000 cases.
The colour of numbers, arrows and card backs. The kit's if left out.:
  La couleur des numéros, des flèches et du verso des cartes. Par défaut, celle du jeu.
"A bundled model: see `printgen list models`.": "Un modèle fourni : voir `printgen list models`."
Your own OBJ or STL file, in place of a model.: Votre propre fichier OBJ ou STL, à la place d’un modèle.
What the sheet and the guide call it.: Son nom sur la feuille et dans le guide.
Its height, to which the rest is scaled. A model's own, or 40 for a mesh.:
  Sa hauteur ; le reste suit en proportion. Par défaut, celle du modèle, ou 40 pour un fichier 3D.
The axis of a mesh that points up. Files for 3D printing often use z.:
  L’axe vertical du fichier 3D. Ceux pour l’impression 3D utilisent souvent z.
A drawn texture, in place of its own covering.: Une texture dessinée, à la place de son revêtement.
Its main colour, in place of its own or those of a mesh's materials.:
  Sa couleur principale, à la place de la sienne ou de celles des matériaux du fichier 3D.
The things.: Les objets.
The Markdown itself, or the name of a .md file.: Le texte en Markdown, ou le nom d’un fichier .md.
How many columns the text runs in.: Le nombre de colonnes du texte.
The most pages it may take. The type shrinks to suit, down to 7.5 points.:
  Le nombre maximal de pages. Le texte rétrécit au besoin, jusqu’à 7,5 points.
Whether pages go on both sides of the paper.: Imprime les pages des deux côtés du papier.
The colour of the banner and headings. The kit's if left out.:
  La couleur du bandeau et des titres. Par défaut, celle du jeu.
The emblem in the banner. The kit's if left out.: L’emblème du bandeau. Par défaut, celui du jeu.
How many to print, such as one for each player.: Le nombre d’exemplaires, par exemple un par joueur.
"`same` repeats the front's picture as it is.": "`same` reprend l’image du recto telle quelle."
Printed at its feet.: Imprimé à ses pieds.
The figure seen from behind. Made from the front if left out.:
  La figurine vue de dos. Par défaut, elle est tirée du recto.
Its height, if it is not the part's.: Sa hauteur, si ce n’est pas celle de l’élément.
Its style, if it is not the part's.: Son style, si ce n’est pas celui de l’élément.
Whether its copies are numbered from 1, if that is not as the part says.:
  Numérote ou non ses exemplaires à partir de 1, quel que soit le réglage de l’élément.
The figures, or a file with a row for each.: Les figurines, ou un fichier avec une ligne pour chacune.
Stand on a base, or hang over the top of a wall.: Debout sur un socle, ou à cheval sur le haut d’un mur.
The side of the board's squares. A figure and its base are 1 mm narrower.:
  Le côté des cases du plateau. Une figurine et son socle font 1 mm de moins.
"The height of each figure: 1.6 squares if left out, or 1.2 to straddle.":
  "La hauteur de chaque figurine : 1,6 case par défaut, ou 1,2 à cheval sur un mur."
Numbers the copies of each figure that has several, to tell them apart in play.:
  Numérote les exemplaires d’une même figurine, pour les distinguer en jeu.
"A small legend: round the rim, or along the foot of a square or a hexagon.":
  "Une petite légende : sur le pourtour, ou au bas d’un carré ou d’un hexagone."
A value or a word, set large. Beside a picture, it goes on a badge.:
  Une valeur ou un mot, en grand. À côté d’une image, il va dans une pastille.
The colour. A back has its front's, and a front the part's, if left out.:
  La couleur. Par défaut, le verso a celle du recto, et le recto celle de l’élément.
How many to print, of each number if there are `numbers`.:
  Le nombre d’exemplaires, pour chaque numéro s’il y a des `numbers`.
"Makes a token for each number, in place of `text`: 1..4.": "Crée un jeton par numéro, à la place de `text` : 1..4."
Its shape, if not the part's.: Sa forme, si ce n’est pas celle de l’élément.
Its width, if not the part's.: Sa largeur, si ce n’est pas celle de l’élément.
Its style, if not the part's.: Son style, si ce n’est pas celui de l’élément.
Its other side, if not the part's.: Son autre face, si ce n’est pas celle de l’élément.
"`same` repeats the front, but for the keys given here.": "`same` reprend le recto, sauf pour les clés données ici."
The designs, or a file with a row for each.: Les modèles de jetons, ou un fichier avec une ligne pour chacun.
The shape of the tokens.: La forme des jetons.
"Their width: a circle's diameter, a square's side, a hexagon's from side to side.":
  "Leur largeur : le diamètre d’un rond, le côté d’un carré, ou d’un côté à l’autre d’un hexagone."
A counter has a pale field in a coloured rim; a coin is struck in metal.:
  Un pion a un centre clair et un bord coloré ; une pièce est frappée dans le métal.
Their colour. If left out, gold for coins and the kit's for counters.:
  Leur couleur. Par défaut, or pour les pièces, et celle du jeu pour les pions.
"Their other side: `same`, what it shows, or a layout. With none, they are one-sided.":
  "Leur autre face : `same`, ce qu’elle montre, ou une maquette. Sans cela, ils n’ont qu’un recto."
A layout, as for a card, in place of the built-in design.:
  Une maquette, comme pour une carte, à la place du dessin fourni.
A number or a word, set large.: Un nombre ou un mot, en grand.
A small caption along its foot.: Une petite légende, en bas.
Its colour. Parchment, or sand on an oval, if left out.: Sa couleur. Par défaut, parchemin, ou sable sur un ovale.
How many (10), a run of numbers (12..0), or a list of what each shows.:
  Leur nombre (10), une suite de nombres (12..0), ou la liste de ce que montre chacune.
A row goes under the tracks before it; a column or an oval goes to the right of the last.:
  Une rangée se place sous les pistes précédentes ; une colonne ou un ovale, à droite de la dernière.
"Its name: on a tab above it, or in the middle of an oval.":
  "Son nom : sur un onglet au-dessus, ou au milieu d’un ovale."
An icon beside its name.: Une icône à côté de son nom.
The colour of its frame, and of an oval's start line. The board's if left out.:
  La couleur de son cadre, et de la ligne de départ d’un ovale. Par défaut, celle du plateau.
"A space's side, or [width, height]: 18 if left out. On an oval, [length, width of the lane]: 30.":
  "Le côté d’une case, ou [largeur, hauteur] : 18 par défaut. Sur un ovale, [longueur, largeur du couloir] : 30."
"What some spaces show besides, by their number or text: {0: {icon: skull-crack}}.":
  "Ce que certaines cases montrent en plus, d’après leur numéro ou leur texte : `{0: {icon: skull-crack}}`."
How runs of numbers are written.: L’écriture des suites de nombres.
Starts another row or column after this many spaces.: Commence une autre rangée ou colonne après ce nombre de cases.
Its top left corner, from the board's, to place it yourself.:
  Son coin supérieur gauche, mesuré depuis celui du plateau, pour la placer vous-même.
The width of an oval's middle. The lane's width if left out.:
  La largeur du centre d’un ovale. Par défaut, celle du couloir.
The way round an oval.: Le sens de la course sur un ovale.
"`circus` gives an oval sand, a spina and crowded stands.":
  "`circus` donne à un ovale du sable, une spina et des gradins pleins."
"Makes a space for each number, in place of `text`: 9..0.": "Crée une case par numéro, à la place de `text` : 9..0."
How many such spaces follow each other.: Le nombre de cases identiques à la suite.
Its tracks, in order.: Ses pistes, dans l’ordre.
A heading, on a band along the top.: Un titre, sur un bandeau en haut.
A note along the foot.: Une note, en bas.
An emblem on either side of the heading.: Un emblème de chaque côté du titre.
The colour of its frame. A back has its front's, and a front the part's.:
  La couleur de son cadre. Le verso a celle du recto, et le recto celle de l’élément.
The ground on which the tracks lie. Parchment if left out.:
  Le fond sur lequel reposent les pistes. Par défaut, du parchemin.
A picture file for that ground, laid over the texture if there is one.:
  Un fichier d’image pour ce fond, posé sur la texture s’il y en a une.
Another number or word draws the texture, and a circus's crowd, differently.:
  Un autre nombre ou un autre mot dessine autrement la texture, et la foule d’un cirque.
"[width, height]. Just what its tracks need if left out.":
  "[largeur, hauteur]. Par défaut, juste ce qu’il faut à ses pistes."
Its other side. With none, it is one-sided.: Son autre face. Sans cela, il n’a qu’un recto.
The boards.: Les plateaux.
The colour of their frames and markers. The kit's if left out.:
  La couleur de leurs cadres et de leurs marqueurs. Par défaut, celle du jeu.
Tokens to print beside them, written as in a part of kind tokens. 15 mm by default.:
  Des jetons à imprimer à côté, écrits comme dans un élément de jetons. 15 mm par défaut.
one CMYK PDF/X-1a, back then face, 240% ink: un PDF/X-1a en CMJN, verso puis recto, encrage de 240 %
a CMYK PDF/X-4 of fronts and one of backs: un PDF/X-4 en CMJN pour les rectos et un pour les versos
a PNG for each slot, in fronts/ and backs/: un PNG par emplacement, dans fronts/ et backs/
one .pcio room with the whole game, which VirtualTabletop imports too:
  une salle .pcio avec tout le jeu, que VirtualTabletop importe aussi
one CMYK PDF, front then back, for any printer: un PDF en CMJN, recto puis verso, pour tout imprimeur
a picture of each face of every part, with no bleed: une image de chaque face de chaque élément, sans fond perdu
gapless sheets of pictures for every part, with the columns and rows to type:
  des planches d’images sans marge pour chaque élément, avec les colonnes et rangées à saisir
the whole game as PNGs, with cards, box, rules, boards, tokens, standees and dice:
  "tout le jeu en PNG : cartes, boîte, règles, plateaux, jetons, figurines et dés"
one save with the whole game on a table, and a saved object for each part:
  une sauvegarde avec tout le jeu sur une table, et un objet sauvegardé par élément
dungeons with their walls and doors, for Foundry, Fantasy Grounds and other virtual tabletops:
  les donjons avec leurs murs et leurs portes, pour Foundry, Fantasy Grounds et les autres tables virtuelles
