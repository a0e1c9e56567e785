# A dungeon to play on with figures, and a key for the game master.
# Lines that start with # are comments, except in the map. Keep the spaces at the start of the others.
printgen: 1
title: The Smugglers' Cellar
language: en  # or fr
color: "#35566b"
icon: barrel

parts:
  map:
    kind: dungeon
    style: poster  # flat sheets. Try rooms for walls that fold up, or cards for tiles.
    look: color    # or ink, or blueprint
    square: 22     # the side of one square, in mm

    # One character is one square:
    #   # rock    . floor    + door      S secret door    @ entrance
    #   ~ water   o pillar   < > stairs
    map: |
      ############
      #b..b#.....#
      #....+.o.o.#
      #.t..#.....#
      ##@####S#.##
      #####c..#.##
      #####.~~#>##
      ############

    # Your own characters. Notes, and anything secret, are printed on the key alone.
    # Other furniture: altar, bed, bones, bookshelf, crates, pit, statue, throne, well...
    legend:
      b: {draw: barrels}
      t: {draw: table, note: Two smugglers are playing cards.}
      c: {draw: chest, note: 40 gold pieces and a damp map.}

    # In place of map and legend, you can write one of these lines, without its #:
    # generate: {seed: 7, squares: [16, 12]}  # a random dungeon: try other seeds
    # generate: {seed: 7, style: caves}       # caverns and tunnels
    # import: my-map.dd2vtt                   # or .ds, .tmx, Watabou, donjon, or a picture such as cave_14x28.png
    # rooms: {hall: {rect: [0, 0, 6, 4]}, tower: {circle: [7, 2, 2]}}  # shapes, in squares
