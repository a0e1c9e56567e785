title: Aurigae
description:
  fr: >-
    Une course de chars romains pour 2 à 4 joueurs. Soudoyez, bénissez et sabotez avant le départ,
    puis bouclez trois tours du cirque avant vos rivaux.
  en: >-
    Two to four stables race their chariots in ancient Rome. Bribe, bless and sabotage before the start,
    then finish three laps of the circus ahead of your rivals.
credits:
  fr: >-
    Édition non officielle d'Aurigae, dans ses règles alternatives. Les noms et les mécanismes sont ceux de ses
    auteurs ; les textes, la mise en page et les règles maison sont les nôtres.
  en: >-
    An unofficial edition of Aurigae, under its alternative rules. Names and mechanics belong to its authors;
    the wording, the design and the house rules are ours.
language: fr
color: "#6e2440"
icon: horse-head
fonts: {title: cinzel}

parts:
  rules:
    kind: sheet
    title: {fr: Règles du jeu, en: Rules}
    text: {fr: regles.md, en: rules.md}
    size: 12
    pages: 2

  cards: cards.yaml

  board:
    kind: track
    title: {fr: Le cirque, en: The circus}
    boards:
      - texture: flagstones
        tracks:
          - shape: oval
            style: circus
            title: Aurigae
            color: brown
            spaces: 20
            size: [44, 68] # room for four chariots
            marks:
              10: {icon: caesar, title: {fr: Offrande, en: Offering}, color: "#e0b27a"}
          - {shape: column, title: {fr: Tours, en: Laps}, icon: dolphin, spaces: 3, size: [24, 56]}

  chariots:
    kind: standees
    title: {fr: Chars, en: Chariots}
    square: 21
    standees:
      - {name: Scipii, color: &scipii "#e2b93f", image: art/chariot.svg, back: wolf-head}
      - {name: Fortii, color: &fortii "#ece6d8", image: art/chariot.svg, back: lion}
      - {name: Octavii, color: &octavii "#2f74ab", image: art/chariot.svg, back: bear-head}
      - {name: Rapax, color: &rapax "#332f31", image: art/chariot.svg, back: eagle-emblem}

  mats:
    kind: track
    title: {fr: Écuries, en: Stables}
    boards:
      - &mat
        title: Scipii
        color: *scipii
        icon: wolf-head
        text: {fr: "*Pots-de-vin, et vin tout court.*", en: "*Deep purses and deeper cups.*"}
        tracks:
          - title: Aurige
            icon: spartan-helmet
            spaces: &levels
              - {text: −1, title: {fr: Noir, en: Black}, color: &black "#332f31"}
              - {text: 0, title: {fr: Jaune, en: Yellow}, color: yellow}
              - {text: +1, title: {fr: Rouge, en: Red}, color: red}
              - {text: +2, title: {fr: Blanc, en: White}, color: white}
              - {text: +3, title: {fr: Bleu, en: Blue}, color: blue}
              - {text: +4, title: {fr: Vert, en: Green}, color: green}
          - {title: Chariot, icon: cartwheel, spaces: *levels}
      - <<: *mat
        title: Fortii
        color: *fortii
        icon: lion
        text: {fr: "*De belles vignes, et l'air honnête.*", en: "*Fine vineyards, and honest faces.*"}
      - <<: *mat
        title: Octavii
        color: *octavii
        icon: bear-head
        text: {fr: "*Ils ont l'oreille de l'empereur.*", en: "*They have the emperor's ear.*"}
      - <<: *mat
        title: Rapax
        color: *rapax
        icon: eagle-emblem
        text: {fr: "*Marchands le jour, gourmands la nuit.*", en: "*Merchants by day, gluttons by night.*"}

  tokens:
    kind: tokens
    title: {fr: Sesterces et marqueurs, en: Sesterces and markers}
    size: 15
    tokens:
      - {title: SESTERTIVS, icon: caesar, style: coin, size: 24, copies: 20, back: {title: AVRIGAE, icon: horse-head}}
      # Each faction has one marker for the lap counter...
      - {icon: wolf-head, color: *scipii}
      - {icon: lion, color: *fortii}
      - {icon: bear-head, color: *octavii}
      - {icon: eagle-emblem, color: *rapax}
      # ...and two for its mat.
      - {icon: spartan-helmet, shape: square, color: *scipii}
      - {icon: spartan-helmet, shape: square, color: *fortii}
      - {icon: spartan-helmet, shape: square, color: *octavii}
      - {icon: spartan-helmet, shape: square, color: *rapax}
      - {icon: cartwheel, shape: square, color: *scipii}
      - {icon: cartwheel, shape: square, color: *fortii}
      - {icon: cartwheel, shape: square, color: *octavii}
      - {icon: cartwheel, shape: square, color: *rapax}

  dice:
    kind: dice
    title: {fr: Dés à plier, en: Dice to fold}
    dice: &dice
      - {name: {fr: Aurige noir, en: Black aurige}, icon: spartan-helmet, faces: [0, 0, -1, -1, -1, +3],
         color: *black, label: &black_name {fr: Noir, en: Black}}
      - {name: {fr: Chariot noir, en: Black chariot}, icon: cartwheel, faces: [1, 1, 1, 2, 3, 3],
         color: *black, label: *black_name}
      - {name: {fr: Aurige jaune, en: Yellow aurige}, icon: spartan-helmet, faces: [0, 0, 0, -1, +1, +1],
         color: yellow, label: &yellow_name {fr: Jaune, en: Yellow}}
      - {name: {fr: Chariot jaune, en: Yellow chariot}, icon: cartwheel, faces: [1, 1, 2, 2, 3, 3],
         color: yellow, label: *yellow_name}
      - {name: {fr: Aurige rouge, en: Red aurige}, icon: spartan-helmet, faces: [0, 0, -1, +1, +1, +1],
         color: red, label: &red_name {fr: Rouge, en: Red}}
      - {name: {fr: Chariot rouge, en: Red chariot}, icon: cartwheel, faces: [1, 2, 2, 2, 3, 3],
         color: red, label: *red_name}
      - {name: {fr: Aurige blanc, en: White aurige}, icon: spartan-helmet, faces: [0, -1, +1, +1, +1, +1],
         color: white, label: &white_name {fr: Blanc, en: White}}
      - {name: {fr: Chariot blanc, en: White chariot}, icon: cartwheel, faces: [1, 2, 2, 3, 3, 3],
         color: white, label: *white_name}
      - {name: {fr: Aurige bleu, en: Blue aurige}, icon: spartan-helmet, faces: [-1, +1, +1, +1, +1, +2],
         color: blue, label: &blue_name {fr: Bleu, en: Blue}}
      - {name: {fr: Chariot bleu, en: Blue chariot}, icon: cartwheel, faces: [1, 2, 3, 3, 3, 3],
         color: blue, label: *blue_name}
      - {name: {fr: Aurige vert, en: Green aurige}, icon: spartan-helmet, faces: [-1, +1, +1, +1, +2, +2],
         color: green, label: &green_name {fr: Vert, en: Green}}
      - {name: {fr: Chariot vert, en: Green chariot}, icon: cartwheel, faces: [1, 2, 3, 3, 3, 4],
         color: green, label: *green_name}

  box:
    kind: box
    title: {fr: Étui, en: Tuck box}
    deck: cards
    pattern: meander
    image: art/chariot.svg
    fit: contain
    text:
      fr: |
        **Quatre factions, trois tours, aucun scrupule.**

        :wolf-head: :lion: :bear-head: :eagle-emblem:

        Une course de chars pour 2 à 4 joueurs, qui se gagne à moitié la veille, dans les écuries.
      en: |
        **Four factions, three laps, no scruples.**

        :wolf-head: :lion: :bear-head: :eagle-emblem:

        A chariot race for 2 to 4 players, half won in the stables the night before.

  stickers:
    kind: dice
    style: stickers
    title: {fr: Étiquettes pour dés, en: Dice stickers}
    advice:
      fr: Ces étiquettes remplacent les dés à plier, si vous avez douze dés vierges de 16 mm.
      en: These replace the folded dice, if you have twelve blank 16 mm dice.
    dice: *dice
