pillar:
  name: {en: pillar, fr: pilier}
  about: A fluted column on a plinth, one square wide
  solids:
    - box: [18, 18, 0, 5]
      open: true
      color: bdb4a4
      paint:
        sides:
          - tint main/16 R -10 0 20 1.3
          - line/0.2 main/50 M -10 1.3 L 10 1.3 M -10 4 L 10 4 M 2 1.3 L 3 2.6 2.2 4
    - lathe: [[6, 5], [6, 39]]
      sides: 6
      color: d8d0c0
      paint:
        sides:
          - soft main/17 R -2.6 10 1.7 24 0.85 R 0.9 10 1.7 24 0.85
          - line/0.3 main/-55 M -0.6 10.6 L -0.6 33.4 M 2.9 10.6 L 2.9 33.4
          - shape main/-25 R -5 5 10 1.8 R -5 37.2 10 1.8
          - soft main/8 R -5 6.8 10 1.3 R -5 35.9 10 1.3
    - lathe: [[6.95, 39], [8.4, 45]]
      sides: 4
      color: cdc4b3
      paint:
        sides:
          - soft main/-35 M 0 39.6 C 1.6 41 1.6 42 0 43.3 Y M 3.8 39.6 C 5.6 41 5.8 42 4.8 43.3 C 3 42 2.8 41 3.8 39.6 Z M -3.8 39.6 C -5.6 41 -5.8 42 -4.8 43.3 C -3 42 -2.8 41 -3.8 39.6 Z
          - shape main/-15 R -11 43.8 22 1.4
        top:
          - line/0.2 main/35 R -7 -7 14 14 M -7 2 L -4 3 -3 5.5 -1 7

altar:
  name: {en: altar, fr: autel}
  about: A carved block with a cloth, candles and a book
  solids:
    - box: [28, 13, 0, 12]
      open: true
      color: bdb4a4
      paint:
        front back:
          - soft main/18 M -12 2.5 L -12 8 C -12 11 -7 11 -7 8 L -7 2.5 Z |
        left right:
          - soft main/18 M -3.5 2.5 L -3.5 7.5 C -3.5 11.5 3.5 11.5 3.5 7.5 L 3.5 2.5 Z
        sides:
          - shape main/-15 R -15 -1 30 2.6
        front:
          - shape 9c3f38 M 5 12.5 L 5 5.5 0 3 Y
          - line/0.4 e0b75a M 4 12 L 4 6.1 0 4.1 -4 6.1 -4 12 O 0 8.4 1.5
    - box: [34, 18, 12, 16]
      color: d8d0c0
      paint:
        sides:
          - line/0.2 main/45 M -18 13.2 L 18 13.2
        front back:
          - shape 9c3f38 R -5 11 10 6
          - line/0.4 e0b75a M 4 12 L 4 16 |
        top:
          - line/0.2 main/35 R -15.5 -7.5 31 15
          - shape 9c3f38 R -5 -10 10 20
          - line/0.4 e0b75a M 4 -9 L 4 9 |
          - shape f4ecd6 R -3.4 -2.2 3.4 4.6 |
          - line/0.15 main/60 M 0.7 -1 L 2.7 -1 M 0.7 0.1 L 2.7 0.1 M 0.7 1.2 L 2.7 1.2 |
          - shape d1a94c O 11 0 2.4 |
          - soft f4ecd6 O 11 0 1.2 |

sarcophagus:
  name: {en: sarcophagus, fr: sarcophage}
  about: A stone coffin with a sword on its lid, two squares long
  solids:
    - front: [[-17, 0], [17, 0], [18.5, 10], [-18.5, 10]]
      open: true
      depth: 15
      color: b6b0a6
      paint:
        front back:
          - soft main/20 M -2.6 2.4 L -2.6 6 C -2.6 9.4 2.6 9.4 2.6 6 L 2.6 2.4 Z
          - soft main/20 M 4 2.4 L 4 6 C 4 9.4 9.2 9.4 9.2 6 L 9.2 2.4 Z M 10.6 2.4 L 10.6 6 C 10.6 9.4 15.8 9.4 15.8 6 L 15.8 2.4 Z |
        left right:
          - soft main/20 O 0 5.5 3
          - line/0.6 main/-40 M 0 3.5 L 0 7.5 M -2 5.5 L 2 5.5
        sides:
          - shape main/8 R -20 -1 40 2.5
    - side: [[-9, 10], [9, 10], [5.5, 15], [-5.5, 15]]
      depth: 40
      color: d0cabe
      paint:
        top:
          - line/0.2 main/45 R -18.6 -4.5 37.2 9 M -20 8 L 20 8 M -20 -8 L 20 -8 M 13 4.5 L 12 6 13.4 7 12.6 9
          - shape main/-45 M -8 -1.1 L 13 -1.1 16.5 0 13 1.1 -8 1.1 Z
          - line/0.15 main/50 M -7 0 L 12 0
          - shape c7a558 R -14 -0.7 5 1.4 R -9.4 -3.6 1.5 7.2 0.6 O -15 0 1.3

well:
  name: {en: well, fr: puits}
  about: A round well under a tiled roof
  solids:
    - lathe: [[10, 0], [10, 11]]
      open: true
      sides: 8
      texture: stone
      color: b3ab9d
      top: {color: d2cabb}
      paint:
        sides:
          - shape main/-35 R -5 9 10 3
        top:
          - line/0.2 main/55 M -4.2 -10 L 4.2 10 M 4.2 -10 L -4.2 10 M -10 -4.2 L 10 4.2 M -10 4.2 L 10 -4.2
          - shape 4f6f80 O 0 0 5.8
          - tint 7fa9b8 O 0.5 0.7 4.6
          - line/0.25 d5e8ea O 0.5 0.7 1.2 O 0.5 0.7 2.8
    - box: [4, 4.5, 11, 26]
      at: [-8, 0]
      color: 96673f
      fixed: true
      paint:
        sides:
          - line/0.15 main/40 M -0.8 11 L -0.6 19 M 0.8 15 L 0.7 26
          - shape d9c598 R -3 20 6 0.9 R -3 20.9 6 0.9
    - box: [4, 4.5, 11, 26]
      at: [8, 0]
      color: 96673f
      fixed: true
      paint:
        sides:
          - line/0.15 main/40 M -0.8 11 L -0.6 19 M 0.8 15 L 0.7 26
          - shape d9c598 R -3 20 6 0.9 R -3 20.9 6 0.9
    - side: [[-10, 26], [10, 26], [0, 34]]
      depth: 26
      color: a87c50
      top: {texture: brick, color: b5654e}
      fixed: true
      paint:
        left right:
          - line/0.2 main/50 M 0 26 L 0 34 M 3.3 26 L 3.3 32 M 6.6 26 L 6.6 30 |

stairs:
  name: {en: stairs, fr: escalier}
  about: Four stone steps, one square wide
  solids:
    - side: [[-11, 0], [11, 0], [11, 5], [5.5, 5], [5.5, 10], [0, 10], [0, 15], [-5.5, 15], [-5.5, 20], [-11, 20]]
      open: true
      depth: 20
      texture: stone
      color: b3ab9d
      top: {texture: flagstones, color: ddd5c4}
      paint:
        front:
          - soft main/-40 R -11 3.8 22 1.2 R -11 8.8 22 1.2 R -11 13.8 22 1.2 R -11 18.8 22 1.2

wall:
  name: {en: wall section, fr: pan de mur}
  about: A wall section with a loophole and ivy, two squares long
  solids:
    - box: [44, 8, 0, 28]
      texture: stone
      color: b3ab9d
      top: {color: d2cabb}
      paint:
        sides:
          - shape main/-35 R -23 25.5 46 3
          - shape main/10 R -23 -1 46 4
        front back:
          - line/0.2 ink M 6 25.5 L 6 28 M 16 25.5 L 16 28 M 9 0 L 9 3 |
          - shape main/-35 M 3.4 9 L 3.4 19 C 3.4 22 1.5 23 0 23 Y
          - shape 3a3238 M 1.1 11 L 1.1 19.5 0 21 Y
          - line/0.35 5c6b3c M -17 0 C -19 6 -14 9 -16 17 M -16.5 7 C -13 8 -12 10 -10.5 12
          - soft 7f9a58 O -18.6 4 1.5 1.1 O -15 5.6 1.4 1.1 O -17.6 9.6 1.5 1.1 O -14 13 1.4 1.1 O -17.4 15.4 1.3 1 O -15.4 18 1.2 1 O -11.6 8.6 1.3 1 O -10 12.6 1.2 1
        top:
          - line/0.2 ink M 6 -4 L 6 4 M 16 -4 L 16 4 |

fountain:
  name: {en: fountain, fr: fontaine}
  about: An eight-sided basin with a spouting pillar
  solids:
    - lathe: [[17, 0], [17, 8]]
      open: true
      sides: 8
      color: c9c1b2
      paint:
        sides:
          - soft main/15 R -5.4 2.2 10.8 3.4 1
          - shape main/-30 R -8 6.6 16 2
        top:
          - line/0.2 main/55 M -7.04 -17 L 7.04 17 M 7.04 -17 L -7.04 17 M -17 -7.04 L 17 7.04 M -17 7.04 L 17 -7.04
          - shape 8dbac6 O 0 0 13.6
          - line/0.3 e4f1f2 O 0 0 7.5 O 0 10 2 1 O 0 -10 2 1 O 10 0 1 2 O -10 0 1 2
    - lathe: [[4, 8], [4, 22], [0, 28]]
      sides: 4
      color: d8d0c0
      paint:
        sides:
          - shape main/-25 R -5 21 10 1.4
          - shape c7a558 O 0 17.5 2
          - soft 8dbac6 M 0.6 17.6 L 1.4 7.5 Y
          - line/0.2 e4f1f2 M 0 16 L 0 10

statue:
  name: {en: statue, fr: statue}
  about: A hooded figure on a pedestal
  solids:
    - box: [17, 17, 0, 9]
      open: true
      color: b6b0a6
      paint:
        sides:
          - shape main/-25 R -9 7.4 18 2 R -9 -1 18 2.6
        front:
          - shape c7a558 R -4.5 3 9 3 0.4
          - line/0.2 ink M -3 4.5 L -0.6 4.5 M 0.4 4.5 L 3 4.5
    - front: [[-6.5, 9], [6.5, 9], [5.5, 30], [3.2, 37], [0, 41], [-3.2, 37], [-5.5, 30]]
      depth: 8
      color: d6d3cb
      paint:
        sides:
          - line/0.25 main/35 M 3 9 L 2.6 21 M 5 9 L 4.2 19 |
        back:
          - line/0.25 main/45 M -4.6 31 L 0 26 4.6 31 M 0 9 L 0 23
        front:
          - soft main/55 M 0 37.8 C 3.2 35.5 3.2 31.5 0 30.6 Y
          - tint main/-20 O 0 33.2 1.4 1.9
          - soft main/10 M 5.4 29.5 L 5.2 22.5 0 23.6 0 26 3 26 Z |
          - shape main/-50 M 0.9 21.5 L 0.9 11.5 0 9.6 Y
          - shape main/-30 R -0.6 22 1.2 5 R -3.2 21.2 6.4 1.1 0.4 O 0 27.4 0.9

brazier:
  name: {en: brazier, fr: brasero}
  about: A bowl of fire
  solids:
    - lathe: [[6, 0], [3.5, 8], [8, 14]]
      open: true
      sides: 4
      color: 77757c
      top: {color: 6b4a3c}
      paint:
        sides:
          - shape c7a558 R -9 12.6 18 2 R -9 7.3 18 1.4
          - line/0.7 main/-50 M 0 10.6 L 0.05 10.6 M 3 10.6 L 3.05 10.6 |
        top:
          - soft d9622b O 6.2 -3 1 O 6.3 2.5 0.9 O 2 6.3 1.2 0.9 O 3 -6.2 1 |
    - lathe: [[5, 14], [0, 26]]
      sides: 4
      color: d9622b
      fixed: true
      paint:
        sides:
          - tint f2b544 M -3.8 14 C -4 16 -2.6 16.6 -2.4 18.4 L -1.4 17 C -1.4 20 0 20.5 0.1 23 C 1.4 20.5 1 19 1.3 17 L 2.5 18.2 C 3.4 16.5 4 15.5 3.8 14 Z
          - tint fdeeb8 M -1.6 14 C -2 16 0 16.5 0 18.4 C 1.4 16.5 2 15.5 1.6 14 Z
