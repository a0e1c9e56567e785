underside:
  en: This side lies on the table. Squares of {square} mm.
  fr: Cette face repose sur la table. Cases de {square} mm.
two-sides:
  en: The two pages are the front and back of one sheet. Hold it up to the light to check that the walls lie behind one another.
  fr: Les deux pages s’impriment sur une même feuille, en recto verso. Vérifiez à contre-jour que les murs des deux faces coïncident.
gatehouse:
  en: No glue. Cut the slits in line with the corners of the walls, and crease the folds. Fold the yard back and the two floor flaps forward. Turn both side walls in for a **U**, or only the left one for an **L**.
  fr: Sans colle. Coupez les fentes dans le prolongement des angles des murs, et marquez les plis. Pliez la cour vers l’arrière et les deux rabats du sol vers l’avant. Ramenez les deux murs latéraux pour un **U**, ou seulement celui de gauche pour un **L**.
either-flap:
  en: In the U the flaps lie on one another, either one on top.
  fr: En U, les rabats se superposent, dans n’importe quel ordre.
each-flap:
  en: "Each flap has scenery of its own: in the U, lay on top the one that you want to play on."
  fr: "Chaque rabat a son propre décor : en U, posez dessus celui sur lequel vous voulez jouer."
left-flap:
  en: In the U, lay the **left flap** of the sheet’s front on top, or some scenery is hidden.
  fr: En U, posez **le rabat de gauche** (vu au recto) sur l’autre, sinon une partie du décor est cachée.
right-flap:
  en: In the U, lay the **right flap** of the sheet’s front on top, or some scenery is hidden.
  fr: En U, posez **le rabat de droite** (vu au recto) sur l’autre, sinon une partie du décor est cachée.
ledge:
  en: Fold the rim inwards. A paper clip where its ends overlap holds each corner square.
  fr: Rabattez le rebord vers l’intérieur. Un trombone là où ses extrémités se croisent tient chaque angle d’équerre.
upright:
  en: Leave the top of the walls standing.
  fr: Ne rabattez pas le haut des murs.
door:
  en: Cut the door on three sides only, and crease its hinge both ways.
  fr: Ne coupez la porte que sur trois côtés, et pliez sa charnière dans les deux sens.
ramp:
  en: Cut the ramp along its top and both sides. It is lowered onto the yard.
  fr: Coupez la rampe en haut et sur les deux côtés. Elle s’abaisse sur la cour.
tray:
  en: Cut it out and crease the folds. Raise the short walls, then the long ones. Wrap each hatched tab round its corner and glue it on the same number, outside.
  fr: Découpez et marquez les plis. Relevez les murs courts, puis les longs. Rabattez chaque languette hachurée autour de son angle et collez-la sur le même numéro, à l’extérieur.
tabs:
  en: Crease every fold first. Then glue the hatched side of each tab, in the order of their numbers.
  fr: Marquez d’abord tous les plis. Collez ensuite la face hachurée de chaque languette, dans l’ordre des numéros.
floor: {en: floor, fr: sol}
box-block: {en: "box {squares}", fr: "bloc {squares}"}
ramp-block: {en: "ramp {squares}", fr: "rampe {squares}"}
stairs-block: {en: "stairs {squares}", fr: "escalier {squares}"}
wall-block: {en: "wall {squares}", fr: "mur {squares}"}
tower-block: {en: "tower {squares}", fr: "tour {squares}"}
house-block: {en: "house {squares}", fr: "maison {squares}"}
bridge-block: {en: "bridge {squares}", fr: "pont {squares}"}
battlements: {en: "{name}, battlements", fr: "{name}, créneaux"}
tiles:
  en: The floor is in several tiles. Glue each on the hatched margin that names it.
  fr: Le sol est en plusieurs morceaux. Collez chacun sur la marge hachurée qui porte son nom.
blocks:
  en: Each block has a letter on the tabs at its foot. Fold those tabs inwards, and glue them on the hatched place that has the same letter, starting with A.
  fr: Chaque bloc porte une lettre sur les languettes de sa base. Repliez-les vers l’intérieur et collez-les sur l’emplacement hachuré de même lettre, en commençant par A.
crown:
  en: For battlements, cut out the notches, fold the strip double along its length and glue it, then glue its single edge round the top of the walls.
  fr: Pour les créneaux, évidez les encoches, pliez la bande en deux dans sa longueur et collez-la, puis collez son bord simple autour du haut des murs.
