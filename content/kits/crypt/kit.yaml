title: {fr: La crypte de l'abbesse, en: The Abbess's Crypt}
language: fr
color: "#4b3f72"
icon: crypt-entrance
fonts: {title: fell}
description:
  fr: >-
    Depuis trois nuits, la cloche d'une abbaye en ruine sonne sous la terre. Une aventure en quatre lieux, pour
    n'importe quel jeu de rôle à figurines : une chapelle aux murs dressés, une crypte à plat, des catacombes en tuiles
    et le terrier d'une goule.
  en: >-
    For three nights, the bell of a ruined abbey has been ringing underground. An adventure in four places, for any
    role-playing game with miniatures: a chapel with standing walls, a flat crypt, catacombs on tiles and a ghoul's burrow.
credits:
  fr: Plans et textes propres à ce kit, qui ne dépend d'aucun jeu publié.
  en: The maps and the words are this kit's own, and belong to no published game.

parts:
  # Drawn as shapes, with thin walls that fold up, a secret room and standing scenery.
  chapel: chapel.yaml

  # Typed, as a flat poster.
  crypt: crypt.yaml

  # Generated, as tiles. Another seed gives other catacombs.
  catacombs:
    kind: dungeon
    title: {fr: Les catacombes, en: The Catacombs}
    style: cards
    generate: {seed: 12, squares: [17, 13], rooms: 5}
    floor: cobbles
    text:
      fr: Sous la crypte, d'autres ont creusé avant les nonnes. Posez les tuiles une à une, à mesure que la torche avance.
      en: Others dug below the crypt before the nuns did. Lay the tiles one by one, as the torch moves on.

  # Imported from a file in donjon's TSV format, then turned into a cave and furnished square by square.
  burrow:
    kind: dungeon
    title: {fr: Le terrier, en: The Burrow}
    import: burrow.tsv
    floor: dirt
    places:
      A1:J10: cave
      B2: {draw: bones, note: {fr: La goule dort ici le jour., en: The ghoul sleeps here by day.}}
      C3: bones
      F7: water
      G7: water
      G8: water
      E7:
        note:
          fr: "**La mare.** Des traces de griffes s'arrêtent net devant la paroi ouest."
          en: "**The pool.** Claw marks stop dead at the west wall."
      B9: {draw: chest, rotate: 270, note: {fr: Le battant d'argent de la cloche., en: The bell's silver clapper.}}
