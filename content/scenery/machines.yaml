porthole:
  size: [20, 20]
  home: middle
  color: d1a94c
  emblem: [-5, 5, 10, 10]
  behind: 35496b
  paths:
    - veil/22 1c1626 O 0.7 11 10
    - shape main O 0 10 10
    - shape main/30 O 0 10 7.8
    - shape 35496b O 0 10 6.9
    - tint fffaee O 3 7 0.35 O 4.4 11.6 0.25 O -0.6 14.4 0.3 O -4.4 11.4 0.22 O 0.6 5 0.22
    - line/0.7 9fd0d4 M -5.2 9 C -4.8 7 -3.4 5.4 -1.6 4.9
    - tint main/60 O 0 1.1 0.5 O 6.3 3.7 0.5 O 8.9 10 0.5 O 6.3 16.3 0.5 O 0 18.9 0.5 |

console:
  size: [50, 50]
  home: foot
  color: 6f9ba0
  paths:
    - veil/22 1c1626 R -20 2 45 48 4
    - shape main R -22.5 0 45 31 4
    - shape e9e2cf R -20 2.6 24 20 4
    - shape 1f3b3a R -18.4 4.2 20.8 16.8 3
    - line/0.18 3f7a68 M -18 12.6 L 2 12.6 M -8 4.6 L -8 20.6 O -8 12.6 3.6 O -8 12.6 7
    - line/0.5 9df0b0 M -17.4 12.6 L -14.6 12.6 C -13 4 -11.6 6 -10.6 12.6 C -9.6 20 -8 19 -7 12.6 C -6 8 -4.8 9 -4 12.6 C -3.4 15 -2.4 14.6 -1.8 12.6 L 1.4 12.6
    - shape f6efd9 O 9.4 7 3.2 O 17 7 3.2 R 6.4 13 13.8 7 1
    - line/0.4 b5432f M 9.4 7 L 11 4.8 M 17 7 L 14.8 5.8 M 13.3 19.2 L 15.8 15
    - line/0.25 ink M 8.4 17.4 C 11 14 15.6 14 18.2 17.4
    - shape d9622b O -17 26 1.3 O -5 26 1.3 O 13 26 1.3
    - shape f2c14e O -13 26 1.3 O -1 26 1.3 O 17 26 1.3
    - shape a5e0c8 O -9 26 1.3 O 9 26 1.3
    - shape main/22 R -21.5 38 43 12
    - line/0.6 main/60 M 5 42 L 18 42 M 5 44.4 L 18 44.4 M 5 46.8 L 18 46.8 |
    - shape main/-35 M 22.5 30 L 25 37 25 39.4 Y
    - line/0.2 ink M -25 37 L 25 37
    - shape b5432f R -20 32 3.4 3 0.5 R -11 32 3.4 3 0.5
    - shape f6efd9 R -15.5 32 3.4 3 0.5 R -6.5 32 3.4 3 0.5 O 3 33.5 1.9
    - line/0.9 ink M 11 35 L 10 30 M 17 35 L 18.6 30.4
    - shape b5432f O 10 29.8 1.4 O 18.7 30 1.4

reactor:
  size: [24, 60]
  home: foot
  color: 7fdcc0
  paths:
    - veil/16 main O 0 30 16 24
    - shape main R -7.5 10 15 39
    - tint main/-55 R -3.4 10.2 6.8 38.6
    - line/0.55 fffaee M 0 11 L -3.6 18 3 23 -3.4 30 3.8 36 -2 42 0 48
    - line/0.25 main/40 O 5 20 0.9 O -5.2 27 0.7 O 5.2 42 0.7 O -5 38 1
    - shape b8804f R -9 20.6 18 1.6 0.8 R -9 36.4 18 1.6 0.8
    - shape 69737c M 3 0 L 3 3 C 8 3.6 10 6 10 11 Y M 10 48 L 12 56 12 60 Y
    - line/0.3 c9d1d4 M -8.4 9 L 8.4 9 M -10.6 56 L 10.6 56
    - shape f2c14e O -4.5 52.2 1.1 O 0 52.2 1.1 O 4.5 52.2 1.1

booster:
  size: [26, 66]
  home: foot
  color: b5533f
  paths:
    - veil/20 1c1626 M 1 2 C 10 12 14 30 13 50 L 8 54 1 54 Z
    - shape f2b544 M 5.6 55 C 6.6 60 3 62 0 66 Y
    - tint fdeeb8 M 3 55 C 3.4 58 1.4 60 0 62 Y
    - shape main/22 M 7 28 C 11 36 13.4 48 13 66 L 10.8 66 C 10.4 58 9 52 5 47 Z |
    - shape 69737c M 4.4 49 L 6.8 56 Y
    - shape main M 0 0 C 6 8 8.6 20 8.6 30 C 8.6 38 7.6 45 5.6 50.4 Y
    - tint main/-28 M -1.2 4 C -5 11 -6.6 21 -6.6 30 C -6.6 36 -6 42 -4.8 47 L -3.4 47 C -5 34 -4.6 16 -1.2 4 Z
    - shape efe6cf M 6.6 14.4 L 7.7 19 Y M 8.3 36.6 L 8 39.4 Y
    - line/0.25 ink M 0 22 L 0 34 M 3 24 L 3 32 |

screen:
  size: [24, 13]
  home: middle
  color: 1f3b45
  emblem: [-10, 2.4, 20, 8.2]
  paths:
    - veil/20 7fe6e0 R -13.6 -1.6 27.2 16.2 3
    - shape 69737c R -12 0 24 13 1.6
    - shape main R -10.8 1.2 21.6 10.6 1
    - line/0.3 7fe6e0 M 8.4 2 L 10 2 10 3.6 M 8.4 11 L 10 11 10 9.4 |

drain:
  size: [14, 14]
  home: floor
  color: c2b9a6
  paths:
    - veil/25 main/30 O 0.3 7.4 7.9
    - soft main O 0 7 7
    - soft main/-20 O 0 7 5.6
    - line/0.9 main/45 M 0 2.8 L 0 11.2 M 1.9 3.3 L 1.9 10.7 M 3.8 5 L 3.8 9 |

outfall:
  size: [10, 14]
  home: foot
  color: 8fb45a
  paths:
    - veil/25 main M 4 6 L 5 14 Y
    - shape 8b8f8c O 0 4.6 4.6
    - shape 232a2e O 0 4.6 3.4
    - line/0.45 8b8f8c M 0 1.2 L 0 8 M 1.7 1.7 L 1.7 7.5 |
    - shape main M 2.9 6.2 C 2.2 9 2.2 11 2.6 12.6 C 4 12.4 5 13 5 14 Y
    - line/0.3 main/-50 M -0.9 7.2 L -0.9 11.6 M 0.9 8.6 L 0.9 12.8

ring:
  size: [19, 19]
  home: floor
  color: b5533f
  emblem: [-5.5, 4, 11, 11]
  behind: none
  paths:
    - line/0.9 main O 0 9.5 8.9
    - line/0.3 main O 0 9.5 7.6
