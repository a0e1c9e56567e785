# What `make docs` pictures. `kit` is a bundled kit; `example` is a page of the manual, then which of its kits.
# `show` is an output file, with a PDF's page after a #, and `top` the share of that page to keep.
# `command` replaces the usual build. A list of pictures is put side by side.
# `cards` is a folder of docs/examples, and `show` then the numbers of some of its cards.
hero:
  - {kit: dark-tower, show: preview/arena.png}
  - {kit: crypt, show: preview/chapel.png}
  - {kit: river-keep, show: preview/keep.png}
  - {kit: aurigae, show: preview/cards.png}
  - {kit: space-force, show: preview/standees.png}
first-kit:
  - {example: [kits, 1], show: preview/cards.png}
  - {example: [kits, 1], show: preview/die.png}
arena-tower: {example: [arenas, 1], show: preview/tower.png}
arena-sheet: {kit: dark-tower, show: arena.pdf#1}
arena-tray: {example: [arenas, 3], show: preview/pit.png}
arena-panels: {example: [arenas, 4], show: preview/dais.png}
blocks: {example: [blocks, 1], show: preview/ford.png}
scenery: {example: [scenery, 1], show: preview/props.png}
aurigae-cards: {kit: aurigae, show: preview/cards.png}
aurigae-board: {kit: aurigae, show: preview/board.png}
tokens: {example: [boards-and-tokens, 1], show: preview/tokens.png}
mat: {example: [boards-and-tokens, 4], show: preview/mat.png}
circuit: {example: [boards-and-tokens, 5], show: preview/circuit.png}
deck-sheet: {example: [decks, 1], show: cards.pdf#1}
card-layout: {example: [card-layouts, 1], show: preview/spells.png}
card-columns: {example: [card-layouts, 2], show: preview/stalls.png}
themes: {cards: themes}
deck-duel: {cards: duel}
deck-engine: {cards: engine}
deck-pack: {cards: pack, show: [1, 20, 36, 47, 11, 25, 52]}
text: {example: [text, 1], show: preview/cards.png}
dice: {example: [dice, 1], show: preview/dice.png}
dice-nets: {example: [dice, 1], show: dice.pdf#1}
dungeon-rooms: {kit: crypt, show: preview/chapel.png}
dungeon-shapes: {example: [dungeons, 3], show: map.pdf#last, top: 0.8}
dungeon-looks:
  - {example: [dungeon-styles, 2], show: preview/color.png}
  - {example: [dungeon-styles, 2], show: preview/ink.png}
  - {example: [dungeon-styles, 2], show: preview/blueprint.png}
dungeon-key: {kit: crypt, show: crypt.pdf#last, top: 0.75}
rule-sheet: {example: [rule-sheets, 1], show: rules.pdf#1, top: 0.41}
standees: {kit: space-force, show: preview/standees.png}
box: {example: [standees-and-boxes, last], show: preview/box.png}
registration-marks: {example: [cutters, 1], command: build --format pdf --registration-marks, show: tokens.pdf#1}
shop-proof: {example: [decks, 1], command: export --shop mpc, show: mpc/cards-proof.pdf#1}
template: {example: [arenas, 1], command: template, show: template/tower-front.png}
