key:
  en: "Game master's key · {squares} squares of {square} mm"
  fr: "Plan du maître du jeu · {squares} cases de {square} mm"
notes: {en: Rooms and notes, fr: Salles et notes}
legend: {en: Symbols, fr: Légende}
key-hexes:
  en: "Game master's key · {squares} hexes of {square} mm"
  fr: "Plan du maître du jeu · {squares} hexagones de {square} mm"
level: {en: "Level {number}", fr: "Niveau {number}"}
down-to: {en: "Stairs down to level {level}, at {square}.", fr: "Escalier vers le niveau {level}, en {square}."}
up-to: {en: "Stairs up to level {level}, at {square}.", fr: "Escalier vers le niveau {level}, en {square}."}
down-to-room:
  en: "Stairs down to level {level}, room {room}, at {square}."
  fr: "Escalier vers le niveau {level}, salle {room}, en {square}."
up-to-room:
  en: "Stairs up to level {level}, room {room}, at {square}."
  fr: "Escalier vers le niveau {level}, salle {room}, en {square}."

water: {en: Water, fr: Eau}
pillar: {en: Pillar, fr: Pilier}
door: {en: Door, fr: Porte}
double-door: {en: Double door, fr: Porte double}
locked-door: {en: Locked door, fr: Porte verrouillée}
trapped-door: {en: Trapped door, fr: Porte piégée}
barred-door: {en: Barred door, fr: Porte barrée}
secret-door: {en: Secret door, fr: Porte secrète}
portcullis: {en: Portcullis, fr: Herse}
arch: {en: Archway, fr: Arche}
window: {en: Window, fr: Fenêtre}
entrance: {en: Entrance, fr: Entrée}
stairs-up: {en: Stairs up, fr: Escalier montant}
stairs-down: {en: Stairs down, fr: Escalier descendant}
steps: {en: Steps, fr: Marches}
hidden: {en: Hidden from players, fr: Caché aux joueurs}
secret-piece: {en: Piece to add once found, fr: Pièce à ajouter une fois découverte}
poster: {en: Sheet and its number, fr: Feuille et son numéro}
rooms: {en: Piece and its letter, fr: Pièce et sa lettre}
cards: {en: Tile and its number, fr: Tuile et son numéro}

poster-advice:
  en: Cut out each sheet, then glue it on the hatched margin that bears its number, so that the squares line up.
  fr: Découpez chaque feuille, puis collez-la sur la marge hachurée qui porte son numéro, en alignant les cases.
rooms-advice:
  en: >-
    Cut out each piece and its doorways, fold the walls up, and glue each tab behind the next wall.
    Under each floor are its letter and an arrow that points north: set the pieces side by side as the key shows.
  fr: >-
    Découpez chaque pièce et ses portes, relevez les murs et collez chaque languette derrière le mur voisin.
    Sous chaque sol figurent sa lettre et une flèche vers le nord : placez les pièces côte à côte d'après le plan.
cards-advice:
  en: On the back of each tile are its number and a point to the north. Lay the tiles out as the players explore.
  fr: Au dos de chaque tuile figurent son numéro et une pointe vers le nord. Posez les tuiles au fil de l'exploration.
feet-advice:
  en: >-
    Glue the hatched feet of a wall under its floor. A strip of wall marked Ab goes with piece A, where the underside
    says Ab. A partition with printed feet is glued on top of the floor.
  fr: >-
    Collez les pattes hachurées d'un mur sous son sol. Une bande de mur marquée Ab va avec la pièce A, là où le dessous
    indique Ab. Une cloison aux pattes imprimées se colle sur le sol.
poster-secrets-advice:
  en: Keep back the pieces S1, S2 and so on. When a secret is found, lay its piece on the map, where the key shows it in red.
  fr: Gardez les pièces S1, S2, etc. Quand un secret est découvert, posez sa pièce sur le plan, là où votre plan la montre en rouge.
rooms-secrets-advice:
  en: >-
    Keep back the pieces S1, S2 and so on, which the key shows in red. When a secret is found, hang its folded doorway
    over the wall, and set its room behind it.
  fr: >-
    Gardez les pièces S1, S2, etc., en rouge sur votre plan. Quand un secret est découvert, posez son passage plié à
    cheval sur le mur, et placez sa salle derrière.
cards-secrets-advice:
  en: Keep back the tiles that the key shows in red. When a secret is found, tile 7+ replaces tile 7.
  fr: Gardez les tuiles en rouge sur votre plan. Quand un secret est découvert, la tuile 7+ remplace la tuile 7.
key-advice:
  en: The game master's key is printed last. Keep it from the players.
  fr: Le plan du maître du jeu s'imprime en dernier. Cachez-le aux joueurs.
written:
  en: |
    This dungeon as text. To edit it, first copy this file beside your kit, since each build writes it afresh.
    Then name it as a part:  parts: {{mine: THIS-FILE.map.yaml}}
  fr: |
    Ce donjon sous forme de texte. Pour le modifier, copiez d'abord ce fichier à côté du kit, car il est réécrit à chaque fois.
    Puis donnez son nom à un élément :  parts: {{perso: CE-FICHIER.map.yaml}}
