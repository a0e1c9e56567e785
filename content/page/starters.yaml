# The parts that the editor offers to add. Each {en, fr} becomes the text in the kit's language.
# A `list` goes in a CSV file of its own, which the part's `cards` then names.
deck:
  title: {en: A deck of cards, fr: Un paquet de cartes}
  name: {en: cards, fr: cartes}
  part: {kind: deck, theme: fantasy}
  list:
    en: |
      title,type,cost,text,icon,color,attack,health,copies
      Gate warden,Soldier,3,Enemies must attack it first.,guards,blue,2,4,2
      Fireball,Spell,4,Deal **3 damage** to any target.,fireball,red,,,3
      Grey wolf,Beast,2,Gains +1 attack beside another wolf.,wolf-head,green,2,2,4
    fr: |
      title;type;cost;text;icon;color;attack;health;copies
      Garde de la porte;Soldat;3;Les ennemis doivent l’attaquer en premier.;guards;bleu;2;4;2
      Boule de feu;Sort;4;Inflige **3 dégâts** à une cible.;fireball;rouge;;;3
      Loup gris;Bête;2;Gagne +1 en attaque près d’un autre loup.;wolf-head;vert;2;2;4
dungeon:
  title: {en: A dungeon to draw, fr: Un donjon à dessiner}
  name: {en: dungeon, fr: donjon}
  part:
    kind: dungeon
    rooms:
      hall: {rect: [1, 1, 6, 4]}
    doors:
      - {at: [1, 2.5], type: entrance}
random-dungeon:
  title: {en: A dungeon made at random, fr: Un donjon tiré au hasard}
  name: {en: dungeon, fr: donjon}
  part: {kind: dungeon, generate: {seed: 7, squares: [20, 14]}}
blocks:
  title: {en: An arena of blocks, fr: Une arène à bâtir en blocs}
  name: {en: arena, fr: arène}
  part:
    kind: arena
    fold: blocks
    squares: [8, 8]
    inside: {floor: grass}
    blocks:
      - {tower: A1:B2, height: 50}
gatehouse:
  title: {en: An arena from one sheet, fr: Une arène en une feuille}
  name: {en: arena, fr: arène}
  part:
    kind: arena
    fold: gatehouse
    inside: {floor: flagstones, walls: stone}
    outside: {floor: grass, walls: stone}
scenery:
  title: {en: Furniture to fold, fr: Du décor à plier}
  name: {en: scenery, fr: décor}
  part:
    kind: scenery
    items:
      - {model: pillar, copies: 2}
      - {model: chest}
      - {model: door}
dice:
  title: {en: Dice, fr: Des dés}
  name: {en: dice, fr: dés}
  part:
    kind: dice
    dice:
      - {name: {en: Move, fr: Déplacement}, color: red, faces: 6, pips: true}
      - {name: {en: Luck, fr: Chance}, color: blue, faces: 8}
tokens:
  title: {en: Tokens, fr: Des jetons}
  name: {en: tokens, fr: jetons}
  part:
    kind: tokens
    tokens:
      - {icon: hearts, color: red, copies: 6}
      - {icon: crown, style: coin, copies: 10}
      - {icon: torch, shape: hexagon, color: blue, copies: 2}
standees:
  title: {en: Figures that stand, fr: Des figurines}
  name: {en: figures, fr: figurines}
  part:
    kind: standees
    standees:
      - {name: {en: Knight, fr: Chevalière}, icon: swordwoman, color: blue}
      - {name: Zombie, icon: shambling-zombie, color: green, copies: 4}
track:
  title: {en: A board or a track, fr: Un plateau ou une piste}
  name: {en: board, fr: plateau}
  part:
    kind: track
    boards:
      - color: green
        texture: grass
        tracks:
          - {shape: oval, title: {en: Race, fr: Course}, color: red, spaces: 24}
box:
  title: {en: A box for cards, fr: Une boîte pour les cartes}
  name: {en: box, fr: boîte}
  part: {kind: box, cards: 54}
rules:
  title: {en: A rule sheet, fr: Une règle du jeu}
  name: {en: rules, fr: règles}
  part:
    kind: sheet
    title: {en: Rules, fr: Règles}
    text:
      en: |
        Say here what the game is about, and who wins.

        ## Setting up

        1. Shuffle the cards.
        2. Deal **five** to each player.

        ## Your turn

        Draw a card, then play one.
      fr: |
        Dites ici de quoi parle le jeu, et qui gagne.

        ## Mise en place

        1. Mélangez les cartes.
        2. Distribuez-en **cinq** à chaque joueur.

        ## À votre tour

        Piochez une carte, puis jouez-en une.
