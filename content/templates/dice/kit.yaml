# Dice to cut out, fold and glue.
# Lines that start with # are comments. Keep the spaces at the start of the others.
printgen: 1
title: Adventure dice
language: en  # or fr
icon: rolling-dices

parts:
  dice:
    kind: dice
    # size: 25         # the length of an edge, in mm
    # style: stickers  # labels for blank six-sided dice, in place of paper ones

    # A die has 4, 6, 8, 10, 12 or 20 faces. Each is a number, a word or an icon.
    # To find icons: printgen list icons WORD
    dice:
      - name: Fight
        color: "#9c3a2e"
        faces:
          - {icon: broadsword}
          - {icon: broadsword}
          - {icon: crossed-swords}
          - {icon: shield}
          - {icon: shield}
          - {icon: skull-crack, text: Miss}

      - name: Move
        color: "#f2e8d0"
        faces: 6  # numbered from 1 to 6
        pips: true

      - name: Luck
        color: "#2f5686"
        faces: [-2, -1, -1, 0, +1, +1, +2, {icon: clover}]
        copies: 1
