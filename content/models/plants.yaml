tree:
  name: {en: tree, fr: arbre}
  about: An apple tree with a round crown
  solids:
    - lathe: [[6.5, 0], [4, 18]]
      open: true
      sides: 5
      color: 8a6644
      fixed: true
      paint:
        sides:
          - line/0.25 main/45 M -2.6 0 C -1.4 5 -2 9 -1.4 14 M 0.4 2 C 1 7 -0.2 11 0.4 18 M 2.8 0 C 1.8 3 2.2 6 1.8 9
          - soft 8fa862 M -5 0 L -3.4 3 -2.6 0.8 -1.2 2.4 0 0.6 1.6 3.2 2.4 0.8 3.8 2.4 5 0 Z
    - lathe: [[8, 18], [17, 27], [15, 39], [6, 47]]
      sides: 6
      color: 86a35c
      paint:
        sides:
          - tint main/22 M -12 17 L -12 24 C -9 21 -7 21 -6 24 C -4 20.5 -1 20.5 0 23.5 C 2 20.5 5 20.5 6 24 C 8 21 10 21 12 24 L 12 17 Z
          - tint main/-20 M -10 48 L -10 38 C -8 35 -5 35 -4 38 C -2 34.5 2 34.5 3.4 38 C 5 35 8 35 10 38 L 10 48 Z
          - line/0.3 main/45 M -8 30 C -7 27.8 -4.6 27.8 -3.8 30 C -3 28.4 -1 28.4 -0.4 30 M 2 33.6 C 3 31.4 5.4 31.4 6.4 33.6 M -3 42.6 C -2 40.8 0 40.8 0.8 42.6 M 2.4 26.6 C 3.4 24.8 5.4 24.8 6.4 26.6
          - shape c9503c O -4.6 33 1.1 O 4.6 29.2 1.1
        top:
          - tint main/-20 O 0 0 7.2

fir:
  name: {en: fir, fr: sapin}
  about: A fir in two tiers
  solids:
    - lathe: [[5.5, 0], [4, 8]]
      open: true
      sides: 4
      color: 8a6644
      fixed: true
      paint:
        sides:
          - line/0.25 main/45 M -2.6 0 L -1.6 7 M 0.4 1 L 0.6 8 M 3 0 L 2.2 5
    - lathe: [[14, 8], [5, 28]]
      sides: 6
      color: 5f8a64
      paint:
        sides:
          - tint main/22 M -9 7 L -9 12 -6 9.6 -4 12.4 -2 9.6 0 12.4 2 9.6 4 12.4 6 9.6 9 12 9 7 Z
          - line/0.35 main/-35 M -5 18 L -3.4 16 -1.7 18.4 0 16 1.7 18.4 3.4 16 5 18 M -3 24 L -1.5 22 0 24.2 1.5 22 3 24
    - lathe: [[10, 28], [0, 52]]
      sides: 6
      color: 6c976d
      paint:
        sides:
          - tint main/22 M -7 27 L -7 32 -4.5 29.6 -3 32 -1.5 29.6 0 32 1.5 29.6 3 32 4.5 29.6 7 32 7 27 Z
          - line/0.35 main/-35 M -3.2 38 L -1.6 36 0 38.2 1.6 36 3.2 38 M -1.6 44 L 0 42 1.6 44
