# The pieces whose look is guarded by the pictures beside this file.
printgen: 1
title: Reference
icon: castle
parts:
  arena:
    kind: arena
    inside: {floor: flagstones, walls: stone}
    outside: {floor: grass, walls: brick}
    props:
      - {icon: tombstone, at: A1}
  card:
    kind: deck
    cards:
      - {title: Short sword, type: Weapon, cost: 2, icon: gladius, text: "Deal **2** damage, or *3* with :fire:."}
  dungeon:
    kind: dungeon
    map: |
      ########
      #...#..#
      @...+..#
      #...#..#
      ########
  rules:
    kind: sheet
    text: |
      # How to play

      ## A turn

      1. Roll [[3 5]].
      2. Move **one** figure.

      | Roll | Result |
      |---|---|
      | 1 | Miss |
      | 6 | Hit |

      > [!TIP]
      > Keep your back to a wall.

      ```grid A faces B.
      . . .
      A> . B<
      ```
