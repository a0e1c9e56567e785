# Furniture from above, each piece in one square and with its back to the top.
sarcophagus:
  size: [20, 20]
  home: floor
  color: d9d6cc
  paths:
    - veil/26 1c1626 M -2.4 1.6 L 4.4 1.6 6.9 6.4 4.6 20.4 -2.6 20.4 Z
    - shape main/14 M 3.4 0.5 L 5.9 5.3 3.6 19.3 Y
    - soft main/-35 M 2.7 1.6 L 4.7 5.4 2.7 18.2 Y
    - soft main M 1.6 6.4 L 3 7.6 2.3 12 1.5 17 Y
    - soft main/-20 O 0 4.7 1.7 1.9
    - line/0.35 main/65 M 0 8 L 0 16 M -1.5 9.8 L 1.5 9.8

altar:
  size: [20, 20]
  home: floor
  color: 8f3b3b
  paths:
    - soft cfc8b9 R -9.6 3 19.2 14 0.6
    - veil/30 1c1626 R -6.8 6.4 15.6 9.2 0.4
    - shape ece7db R -7.8 5.2 15.6 9.2 0.5
    - shape main M 2.9 4.4 L 2.9 15.2 0 16.6 Y
    - line/0.3 e0b95a M 2 4.9 L 2 14.7 |
    - shape e0b95a O 0 9.8 1.6 O 5.4 9.8 1.15 |
    - tint fff3c9 O 5.4 9.8 0.5 |
    - tint main/50 O 0 9.8 0.9

chest:
  size: [20, 20]
  home: floor
  color: a8713f
  paths:
    - veil/26 1c1626 R -5.8 4.2 13.8 9.4 1
    - shape main R -6.9 3 13.8 9.4 1
    - tint main/-22 R -6.5 5.5 13 2.1
    - line/0.2 main/50 M -6.8 5.4 L 6.8 5.4 M -6.8 7.7 L 6.8 7.7 M -6.8 10 L 6.8 10
    - shape 55535b R 3.2 2.7 1.7 10 0.3 |
    - tint d9d6cc O 4.05 4.3 0.3 O 4.05 7.7 0.3 O 4.05 11.1 0.3 |
    - shape e0b95a R -1.3 10.7 2.6 2.9 0.6
    - soft e0b95a O -3 16 0.8 O -0.9 16.9 0.8 O 3.6 15.4 0.8

barrels:
  size: [20, 20]
  home: floor
  color: b98a55
  paths:
    - veil/26 1c1626 O -3.6 6.2 4.4 O 5.4 6.8 4.2 O 0.4 14.4 4.4
    - shape main/28 O -4.6 5.1 4.4 O 4.4 5.7 4.2 O -0.6 13.3 4.4
    - shape main/-10 O -4.6 5.1 3.4 O 4.4 5.7 3.2 O -0.6 13.3 3.4
    - line/0.2 main/55 M -5.7 2 L -5.7 8.2 M -3.5 2 L -3.5 8.2 M 1.5 4.6 L 7.3 4.6 M 1.5 6.8 L 7.3 6.8 M -3.6 14.7 L 0.8 10.3 M -2 16.3 L 2.4 11.9
    - tint main/65 O -4.6 3.6 0.45 O 6 5.7 0.45 O -1.6 14.3 0.45

crates:
  size: [20, 20]
  home: floor
  color: c9a36b
  paths:
    - veil/26 1c1626 R -8 2 9.6 9.6 M 3.4 7.4 L 10 9.4 8 16 1.4 14 Z
    - shape main/12 R -9 0.9 9.6 9.6 M 2.4 6.3 L 9 8.3 7 14.9 0.4 12.9 Z
    - soft main/-15 R -7.8 2.1 7.2 7.2 M 3.1 7.6 L 7.7 9 6.3 13.6 1.7 12.2 Z
    - line/0.2 main/45 M -5.4 2.1 L -5.4 9.3 M -3 2.1 L -3 9.3 M 2.6 9.1 L 7.2 10.5 M 2.2 10.7 L 6.8 12.1
    - shape main/12 M -7.8 8.3 L -1.6 2.1 -0.6 2.1 -0.6 3.1 -6.8 9.3 -7.8 9.3 Z
    - shape d9cba6 M -4 12.4 C -8 11.4 -9 17 -5.4 17.8 C -2 18.6 -0.6 14.6 -3 13 L -2 11.6 -3.4 11.2 Z

table:
  size: [20, 20]
  home: floor
  color: b98a55
  paths:
    - shape main/22 O 3.8 3 1.9 O 3.8 17 1.9 |
    - veil/26 1c1626 R -7.6 6.6 17.2 9.2 0.6
    - shape main R -8.6 5.4 17.2 9.2 0.6
    - line/0.2 main/50 M -8.5 8.5 L 8.5 8.5 M -8.5 11.5 L 8.5 11.5
    - shape f1ead8 M 1.4 7.6 L 6.2 8.4 5.6 12.4 0.8 11.6 Z O -4.4 10.4 1.8
    - line/0.18 6b6560 M 2.2 8.9 L 5 9.4 M 2 10.2 L 4.8 10.7 O -4.4 10.4 1.1

bed:
  size: [20, 20]
  home: floor
  color: 6f8794
  paths:
    - veil/26 1c1626 R -4 1.6 10 18.4 0.6
    - shape 96673f R -5 0.5 10 18.4 0.6
    - shape f1ead8 R -4.2 1.6 8.4 16.4 0.8
    - soft fffaee R -2.9 2.4 5.8 3.2 1.2
    - shape main R -4.5 6.8 9 11.2 0.7
    - shape main/-35 R -4.5 6.6 9 2.2 0.6
    - line/0.2 main/40 M -2.6 11 C -1 12 0 11.4 2 13 M -2 15.4 L 1 15.8

bookshelf:
  size: [20, 20]
  home: floor
  color: 8a5d38
  paths:
    - veil/26 1c1626 R -8.6 1.4 18.6 6.6
    - shape main R -9.5 0.4 19 6.4 0.3
    - tint main/60 R -8.6 1.4 17.2 4.6
    - shape 9c4a42 R -8.4 1.6 1.6 4.2 R -2.6 1.6 1.9 4.3 R 5 1.6 1.5 3.8
    - shape 5f8478 R -6.8 1.6 1.3 3.6 R 0.7 1.6 1.7 4 R 6.5 1.6 1.8 4.3
    - shape d9b86a R -5.5 1.6 1.6 4.4 R -0.7 1.6 1.4 3.5
    - shape 6c7fa0 R -3.9 1.6 1.3 3.9 M 2.5 1.7 L 3.8 1.5 4.8 5.3 3.5 5.7 Z
    - shape f1ead8 M 1 10 L 3.4 9.8 5.6 10.8 4.8 13.8 2.7 12.9 0.3 13.1 Z
    - line/0.2 ink M 3.4 9.8 L 2.7 12.9

statue:
  size: [20, 20]
  home: floor
  color: d5d8d4
  paths:
    - veil/26 1c1626 O 1 11.2 8
    - shape main/18 O 0 10 8
    - soft main/4 O 0 10 6.7
    - tint main/34 O 0.9 10.6 5.2 3.2
    - shape main/-50 M 0.55 12 L 0.55 17.6 0 18.8 Y R -2 13.3 4 0.9 0.3
    - shape main/-25 M 0 6.4 C 3 6.4 5.4 7.6 5.2 9.6 C 5 11.4 2.6 13 0.8 13.2 Y
    - line/0.2 main/50 M 3.2 8 C 3.6 10 2.4 11.2 0.6 12 |
    - shape main/-60 O 0 8.9 2 2.2

well:
  size: [20, 20]
  home: floor
  color: cdc5b5
  paths:
    - veil/26 1c1626 O 1 11.2 8
    - shape main O 0 10 8
    - line/0.22 ink M 0 2 L 0 18 M -6.9 6 L 6.9 14 M -4 3.1 L 4 16.9 M 6.9 6 L -6.9 14 M 4 3.1 L -4 16.9
    - shape 2f3a44 O 0 10 5.3
    - tint 55798a O 0.8 11 3.5
    - shape 96673f R -9.2 9.1 18.4 1.8 0.4
    - shape d9cba6 R -1.7 8.7 3.4 2.6 0.5

fountain:
  size: [20, 20]
  home: floor
  color: dcd7ca
  paths:
    - veil/26 1c1626 M -2.8 1.9 L 4.6 1.9 9.9 7.2 9.9 14.6 4.6 19.9 -2.8 19.9 -8 14.6 Z
    - shape main M 3.7 1 L 9 6.3 9 13.7 3.7 19 Y
    - shape 9cc6d0 M 3 2.8 L 7.2 7 7.2 13 3 17.2 Y
    - line/0.3 eef8f6 O 0 10 5.4 O 0 10 4
    - shape main O 0 10 2.6
    - soft bfe0e4 O 0 10 1.5

brazier:
  size: [20, 20]
  home: floor
  color: 55535b
  paths:
    - veil/45 ffd98a O 0 10 8.6
    - veil/75 ffd98a O 0 10 6.8
    - shape main R -0.8 3.6 1.6 3 0.5 M 2.6 12.6 L 3.6 11.2 5.8 12.8 4.9 14.1 Z |
    - shape main O 0 10 4.5
    - tint 7a2e22 O 0 10 3.5
    - tint e0762f M 0 6.6 L 1.1 8.5 3.2 8.5 2 10.3 2.6 12.4 0.7 11.9 0 13.3 Y
    - tint f9d66b O 0 10 1.2

throne:
  size: [20, 20]
  home: floor
  color: 8f3b3b
  paths:
    - soft cfc8b9 R -8.6 0.4 17.2 16.4 0.8
    - soft main M 3.2 11 L 3.2 19.4 Y
    - veil/34 1c1626 R -4.8 2.6 11.6 10.6 1
    - shape c9a24e R -5.8 1.6 11.6 10.4 1
    - shape main/-8 R -3.8 4.2 7.6 7.4 1.2
    - shape e0b95a R -6.2 1.2 12.4 2.6 0.8
    - shape e0b95a O 5.2 2.5 1.3 O 4.9 11.4 1.2 O 0 2.3 1.5 |

bones:
  size: [20, 20]
  home: floor
  color: f6f0de
  paths:
    - shape main O -6.4 14.6 0.9 O -5.7 15.9 0.9 O 1.8 10.6 0.9 O 2.5 11.9 0.9 O 1 16.4 0.8 O 1.6 15.4 0.8 O 6.8 17.6 0.8 O 7.1 16.5 0.8
    - shape main M -6.1 14.7 L 1.7 10.8 2.2 11.8 -5.6 15.7 Z M 1.6 15.5 L 6.7 16.7 6.5 17.5 1.4 16.3 Z
    - line/0.9 ink M 3 3.4 C 5.4 3 7 4.4 7.2 6 M 2.6 5.4 C 4.4 5.2 5.4 6.2 5.6 7.8
    - line/0.45 main M 3 3.4 C 5.4 3 7 4.4 7.2 6 M 2.6 5.4 C 4.4 5.2 5.4 6.2 5.6 7.8
    - shape main M -5.6 8.2 C -8.6 5 -6 2.4 -4 2.4 C -2 2.4 0.6 5 -2.4 8.2 L -2.5 9.8 -5.5 9.8 Z
    - tint ink O -5.2 6 0.8 O -2.8 6 0.8 M -4 7 L -3.5 8 -4.5 8 Z

pit:
  size: [20, 20]
  home: floor
  color: 4a4247
  paths:
    - shape main/-45 R -8.4 1.6 16.8 16.8
    - tint main/-15 M -8.3 1.7 L 8.3 1.7 5.6 4.4 -5.6 15.6 -8.3 18.3 Z
    - shape main/40 R -5.6 4.4 11.2 11.2
    - soft e6e2da M 2.8 5.6 L 3.9 9 1.7 9 Z M 2.8 11 L 3.9 14.4 1.7 14.4 Z | M 0 8.2 L 1.1 11.6 -1.1 11.6 Z

long-table:
  size: [42, 20]
  home: floor
  color: b98a55
  paths:
    - shape main/22 O 4.6 3 2.3 O 14 3 2.3 O 4.6 17 2.3 O 14 17 2.3 |
    - veil/26 1c1626 R -19 5.6 39.6 11.4 0.6
    - shape main R -20 4.3 40 11.4 0.8
    - line/0.2 main/50 M -19.9 8.1 L 19.9 8.1 M -19.9 11.9 L 19.9 11.9 M -17.6 4.4 L -17.6 15.6 M 17.6 4.4 L 17.6 15.6
    - shape f1ead8 M 7.4 7.4 L 13.2 8.3 12.5 13 6.7 12.1 Z O -13 7.9 1.9 O -5 12.2 1.9
    - line/0.18 6b6560 M 8.3 8.9 L 11.9 9.5 M 8.1 10.4 L 11.7 11 O -13 7.9 1.1 O -5 12.2 1.1
    - shape d1a94c O 1 8.6 1.3
