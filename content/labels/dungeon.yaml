key:
  en: "Game master's key · {squares} squares of {square} mm"
  fr: "Plan du maître du jeu · {squares} cases de {square} mm"
notes: {en: Rooms and notes, fr: Salles et notes}
legend: {en: Symbols, fr: Légende}
sheets: {en: Pieces on each sheet, fr: Pièces de chaque feuille}
holds: {en: "**Sheet {number}:** {pieces}", fr: "**Feuille {number} :** {pieces}"}
patches: {en: Secret doors, fr: Portes secrètes}
patches-hint:
  en: Players see only rock. Cut these out, and lay each on its square once it is found.
  fr: Les joueurs ne voient que la roche. Découpez ces cases, et posez chacune à sa place une fois la porte découverte.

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
entrance: {en: Entrance, fr: Entrée}
stairs-up: {en: Stairs up, fr: Escalier montant}
stairs-down: {en: Stairs down, fr: Escalier descendant}
steps: {en: Steps, fr: Marches}
hidden: {en: Hidden from players, fr: Caché aux joueurs}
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
key-advice:
  en: The game master's key is printed last. Keep it from the players.
  fr: Le plan du maître du jeu s'imprime en dernier. Cachez-le aux joueurs.
written:
  en: |
    This dungeon as a text map. To edit it, first copy this file beside your kit, since each build writes it afresh.
    Then name it as a part:  parts: {{mine: THIS-FILE.map.yaml}}
  fr: |
    Ce donjon sous forme de texte. Pour le modifier, copiez d'abord ce fichier à côté du kit, car il est réécrit à chaque fois.
    Puis donnez son nom à un élément :  parts: {{perso: CE-FICHIER.map.yaml}}
