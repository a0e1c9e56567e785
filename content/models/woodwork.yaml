door:
  name: {en: door, fr: porte}
  about: An arched door in its stone frame, on a step
  solids:
    - box: [24, 15, 0, 4]
      open: true
      texture: flagstones
      color: cfc7b6
      fixed: true
    - front: [[-11, 4], [11, 4], [11, 31], [5.5, 38], [-5.5, 38], [-11, 31]]
      depth: 6
      color: c4bcac
      paint:
        sides:
          - line/0.22 main/60 M -12 10.5 L 12 10.5 M -12 17 L 12 17 M -12 23.5 L 12 23.5
        front back:
          - line/0.22 main/60 M 7 28.5 L 11 31 M 4 32.5 L 7.4 35.6 |
          - shape 9a6b42 M 7.8 3 L 7.8 26 C 7.8 31.5 4 34 0 34 Y
          - line/0.22 5d3f28 M 1.6 4 L 1.6 33.8 M 4.7 4 L 4.7 32.6 |
          - line/0.14 b98b5e M 0 7 L 0.2 15 M 3.1 14 L 3.2 23 M -3.2 12 L -3 21 M 6.2 6 L 6.2 13 M -0.2 27 L 0 32
          - shape main/-35 M 1.5 33.6 L 2.3 38.4 Y
        front:
          - shape 55535a M -7.8 8.6 L 2 8.9 4 9.6 2 10.3 -7.8 10.6 Z M -7.8 24.6 L 2 24.9 4 25.6 2 26.3 -7.8 26.6 Z O 5 18.6 1
          - line/0.55 d1a94c O 5 17.2 1.4
        back:
          - shape 55535a M 7.8 8.6 L -2 8.9 -4 9.6 -2 10.3 7.8 10.6 Z M 7.8 24.6 L -2 24.9 -4 25.6 -2 26.3 7.8 26.6 Z O -5 18.6 1
          - line/0.55 d1a94c O -5 17.2 1.4

chest:
  name: {en: chest, fr: coffre}
  about: An iron-bound chest with a rounded lid
  solids:
    - side: [[-6.5, 0], [6.5, 0], [6.5, 9.5], [3.2, 13.5], [-3.2, 13.5], [-6.5, 9.5]]
      depth: 19
      color: a06f44
      paint:
        sides:
          - line/0.18 main/50 M -10 3 L 10 3 M -10 5.6 L 10 5.6
          - shape 66646b R -10 -1 20 2.2 R -10 7.8 20 1.2
        front back:
          - shape 66646b R 5 -1 2.2 11 |
          - line/0.55 e2d6b4 M 6.1 2.6 L 6.15 2.6 M 6.1 5.8 L 6.15 5.8 |
        front:
          - shape d9b04f M 2 9.2 L 2 5.8 0 4.4 Y
          - line/0.6 ink M 0 7.6 L 0 6.4
        left right:
          - line/0.6 4a484e M -2 6.2 C -2 3 2 3 2 6.2
        top:
          - line/0.18 main/50 M -10 0 L 10 0 M -10 4.9 L 10 4.9 M -10 -4.9 L 10 -4.9
          - shape 66646b R 5 -7 2.2 14 |
          - line/0.55 e2d6b4 M 6.1 1.6 L 6.15 1.6 M 6.1 -1.6 L 6.15 -1.6 M 6.1 4.9 L 6.15 4.9 M 6.1 -4.9 L 6.15 -4.9 |

table:
  name: {en: table, fr: table}
  about: A trestle table laid for a meal, two squares long
  solids:
    - side: [[-7.5, 0], [7.5, 0], [4.5, 11], [-4.5, 11]]
      depth: 4.5
      at: [-12, 0]
      color: 96673f
      paint:
        left right: &trestle
          - shape main/62 M 3.6 -1 C 3.2 5 1.5 6 0 6 Y
          - shape main/-25 R -1.2 7.4 2.4 2
    - side: [[-7.5, 0], [7.5, 0], [4.5, 11], [-4.5, 11]]
      depth: 4.5
      at: [12, 0]
      color: 96673f
      paint:
        left right: *trestle
    - box: [38, 18, 11, 15]
      color: b98b5e
      paint:
        sides:
          - line/0.16 main/35 M -16 13 L -4 13.3 M 2 12.4 L 15 12.7
        top:
          - line/0.22 main/50 M -19 0 L 19 0 M -19 4.5 L 19 4.5 M -19 -4.5 L 19 -4.5 M 16 -9 L 16 9 M -16 -9 L -16 9
          - shape dcdad4 O -9 3 3.2 O 9 -3 3.2
          - line/0.15 8a8880 O -9 3 2.1 O 9 -3 2.1
          - shape d9a85f O 0 0 3.8 2.2
          - line/0.25 8a5a30 M -2 -1 L -1.2 1 M -0.4 -1.2 L 0.4 1.2 M 1.2 -1 L 2 1
          - shape 8f8d94 O -11 -4.5 1.5 O 11 4.5 1.5
          - tint 8a3a40 O -11 -4.5 0.9 O 11 4.5 0.9

barrel:
  name: {en: barrel, fr: tonneau}
  about: A hooped barrel
  solids:
    - lathe: [[6.2, 0], [8, 9.5], [6.2, 19]]
      sides: 8
      color: ab7b4d
      paint:
        sides:
          - line/0.2 main/50 M 0 0 L 0 19
          - line/0.14 main/-30 M -1.4 6.5 L -1.5 12 M 1.5 8 L 1.4 13
          - shape 66646b R -5 1.2 10 1.5 R -5 5 10 1.3 R -5 12.7 10 1.3 R -5 16.3 10 1.5
        front:
          - shape main/-35 O 0 9.5 1
        top:
          - soft main/-14 O 0 0 5.2
          - line/0.2 main/50 M 0 -5.2 L 0 5.2 M 2.6 -4.5 L 2.6 4.5 |

crate:
  name: {en: crate, fr: caisse}
  about: A braced wooden crate
  solids:
    - box: [16, 16, 0, 16]
      color: c39a68
      paint:
        sides:
          - tint main/14 R -6 2 12 12
          - line/0.2 main/55 M -6 5 L 6 5 M -6 8 L 6 8 M -6 11 L 6 11
          - shape main/-12 M -6 2 L -4.2 2 6 12.2 6 14 4.2 14 -6 3.8 Z
          - shape main/-12 R -8.5 0 2.6 16 R 5.9 0 2.6 16 R -8.5 -0.5 17 2.6 R -8.5 13.9 17 2.6
          - line/0.5 main/70 M 7 1 L 7.05 1 M 7 15 L 7.05 15 |
        top:
          - line/0.2 main/55 M 0 -8 L 0 8 M 4 -8 L 4 8 |
          - shape main/-12 R -8.5 -6 17 2.2 R -8.5 3.8 17 2.2

bed:
  name: {en: bed, fr: lit}
  about: A bed with a blanket, two squares long
  solids:
    - front: [[-18, 0], [18, 0], [18, 8], [-13.5, 8], [-13.5, 15], [-18, 15]]
      open: true
      depth: 18
      color: 96673f
      paint:
        front back:
          - tint main/62 R -14 0 29 2.2
        front:
          - shape f0e8d4 R -13.5 4.4 31 4
          - shape 5f7f96 R -5 3.4 22.5 5
        back:
          - shape f0e8d4 R -17.5 4.4 31 4
          - shape 5f7f96 R -17.5 3.4 22.5 5
        left right:
          - line/0.2 main/50 M 3 0 L 3 15 M 7 0 L 7 15 |
        top:
          - shape f0e8d4 R -13.5 -9.5 31 19
          - shape fffaee R -12.5 -6 6 12 2
          - shape 5f7f96 R -5 -9.5 22.5 19
          - soft 9db6c4 R -5 -9.5 3 19
          - line/0.4 d9c598 M 13 -9 L 13 9 M 14.4 -9 L 14.4 9

bookshelf:
  name: {en: bookshelf, fr: bibliothèque}
  about: Three shelves of books
  solids:
    - box: [21, 9, 0, 32]
      color: 96673f
      paint:
        sides:
          - line/0.2 main/45 M 0 0 L 0 32 M 5 0 L 5 32 |
          - shape main/-18 R -11 30 22 3 R -11 -1 22 3
        front:
          - shape 44332c R -9 3 18 7.8 R -9 12 18 7.8 R -9 21 18 7.8
          - shape 9c4a40 R -8.6 3 2 6.4 R 0.4 3 1.8 5.6 R -4.4 12 2.2 6.6 R 6.4 12 2 5.8 R -6.6 21 1.8 6 R 1.6 21 2 6.6
          - shape 5f7f96 R -6.6 3 1.6 5.6 R 4.6 3 2.2 6.6 R -8.6 12 2 6 R 4.6 12 1.8 6.6 R -2.6 21 2.2 5.6
          - shape 7f9a58 R -2.6 3 3 6.8 R -6.6 12 2.2 5.2 R -8.6 21 2 6.8 R -0.4 21 2 6.2
          - shape d9c598 R -5 3 2.4 6 R 2.2 3 2.4 6.2 R -4.8 21 2.2 6.6 O 1 13.8 1.8 M 4.4 21.2 L 6 21 8.4 26.4 6.8 27 Z

throne:
  name: {en: throne, fr: trône}
  about: A gilded seat with a high back
  solids:
    - side: [[-8, 0], [8, 0], [8, 10], [-3.5, 10], [-3.5, 29], [-8, 29]]
      open: true
      depth: 16
      color: c7a558
      paint:
        front:
          - shape 9c3f38 M 5.6 10 L 5.6 22 0 27.4 Y
          - shape main/-30 M -2.8 18 L -3.4 22 -1.4 20.4 0 23 1.4 20.4 3.4 22 2.8 18 Z
          - shape 9c3f38 R -6 7.4 12 2.6
        sides:
          - soft main/40 M 4.6 0 L 4.6 2.6 C 4.6 5.6 1.6 5 0 6.4 Y
        back:
          - soft main/15 M 5.6 9 L 5.6 22 0 27.4 Y
        top:
          - shape 9c3f38 R -6 -3 12 11.5 1
