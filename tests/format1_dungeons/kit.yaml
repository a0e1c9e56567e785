# The keys of maps drawn as shapes. Never edit this kit: every later version must build it.
printgen: 1
title: Plans
parts:
  shapes:
    kind: dungeon
    style: rooms
    scenery: standing
    torches: false
    rooms:
      hall: {rect: [0, 0, 5, 4], holes: [[[1, 1], [2, 1], [2, 2], [1, 2]]], number: 7, note: Dust.}
      study: {polygon: [[5, 0], [7, 0], [7, 3], [5, 3]], floor: planks, secret: true}
      passage: {corridor: [[2.5, 4], [2.5, 6]], width: 1, rough: true}
      dome: {circle: [2.5, 7, 1.5]}
      grotto: {cave: [[3, 6], [7, 5], [7, 9], [3, 8]]}
      yard: {rect: [0, -2, 3, 2], walls: false}
    doors: [{at: [5, 1.5], type: secret-door, width: 1, note: A lever.}, [2.5, 4], {at: [1.5, 0], type: gap}]
    partitions: [[[3, 0], [3, 1]]]
    places: {"D4:E4": table}
    furniture: [{at: [2.5, 7], size: [1, 1], draw: rubble, rotate: 30}]
  levels:
    kind: dungeon
    look: ink
    grid: hexes
    secrets: shown
    hatching: false
    textures: false
    legend: {",": {shape: cave, floor: dirt}, x: {type: floor, secret: true}, s: {start: true}}
    levels:
      - {title: Top, text: Above., map: "@s.,,>\n..x,,#"}
      - {generate: {style: caves, seed: 1, squares: [12, 8], rooms: 2}, grid: none}
  imported: {kind: dungeon, look: blueprint, import: {file: map.uvtt}}
