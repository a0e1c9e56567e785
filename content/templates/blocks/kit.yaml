# An arena of blocks: say what stands where, and printgen unfolds it.
# Lines that start with # are comments. Keep the spaces at the start of the others.
printgen: 1
title: The Watch Post
language: en  # or fr
icon: castle

parts:
  arena:
    kind: arena
    fold: blocks
    squares: [8, 8]  # columns A to H, rows 1 to 8; north is beside row 1
    inside: {floor: grass}

    # A block is a box, ramp, stairs, wall, tower, house or bridge, on squares named as in a spreadsheet.
    # They stack in this order, and each height, in mm, starts from what is beneath.
    # Other textures: cobbles, flagstones, metal, sand, dirt, alien-rock.
    blocks:
      - {box: A1:C3, height: 20, texture: stone}
      - {tower: A1:B2, height: 50, texture: brick}
      - {stairs: D3:E3, height: 20, up: west}
      - {house: G1:H2, height: 40}
      - {bridge: D5:D7, height: 13, texture: planks}
      - {wall: F8:H8, height: 20}

    props:
      - {texture: water, at: A6:H6}
      - {draw: rubble, at: [B4, G4]}
      - {draw: ivy, wall: box A1:C3 south, at: 15}

  scenery:
    kind: scenery
    items:  # for more: printgen list models. Your own: {mesh: statue.obj, height: 40}
      - {model: tree}
      - {model: barrel, copies: 2}
      - {model: chest}
