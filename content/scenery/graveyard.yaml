headstone:
  size: [17, 24]
  home: foot
  color: c3c6c2
  emblem: [-4.5, 5, 9, 9]
  paths:
    - shape main/35 M -5 23 L -5 7 C -5 -1.5 8 -1.5 8 7 L 8 23 Z
    - shape main M -7 23 L -7 7.4 C -7 -1.6 6 -1.6 6 7.4 L 6 23 Z
    - line/0.25 main/40 M -5.4 20 L -5.4 7.4 C -5.4 0.6 4.4 0.6 4.4 7.4 L 4.4 20 M -3.4 15.4 L 2.4 15.4 M -2.6 17.6 L 1.6 17.6
    - line/0.25 ink M 4.4 2.6 L 2.6 5 3.4 6.4 2.2 8.4
    - tint 7d9562 M -6.8 22 L -6.8 16 C -5 16.6 -5.6 19 -3.6 19.6 C -2.4 20 -2.2 21 -2 22 Z
    - shape main/14 R -8.5 21.4 17 2.6 0.4

cross:
  size: [16, 32]
  home: foot
  color: c3c6c2
  paths:
    - shape main/30 O 0 8.6 5.8
    - tint main/70 O 0 8.6 4
    - shape main M 2.3 0 L 1.7 6.9 8 6.3 8 10.9 1.7 10.3 2.5 26.5 Y
    - line/0.25 main/45 M 0 12 L 0 24 O 0 8.6 1
    - shape main/10 R -4.6 26 9.2 3 0.3 R -6.8 29 13.6 3 0.3

mausoleum:
  size: [48, 58]
  home: foot
  color: c9cbc6
  emblem: [-13, 17, 26, 6]
  paths:
    - veil/25 1c1626 R 0 18 24.5 40
    - shape main/22 R -19 22 38 31
    - line/0.2 main/55 M 9 29 L 19 29 M 9 35 L 19 35 M 9 41 L 19 41 M 9 47 L 19 47 |
    - shape main M 0 25 C 6 25 10 29 10 34 L 10 53 Y
    - shape 232a2e M 0 27.4 C 4.6 27.4 7.6 30.4 7.6 34.6 L 7.6 53 Y
    - veil/25 8fe0a8 O 0 45 6.5 7.5
    - tint b6f0b0 M 1 39.6 L 3.8 38.4 C 3.6 40.4 2 40.6 1 39.6 Z |
    - line/0.45 5a656b M 0 27.6 L 0 53 M 5 29.4 L 5 53 M 0 35 L 7.6 35 M 0 48 L 7.6 48 |
    - shape main/-15 R 14.6 24 5 27 R 13.6 23 7 2 0.3 R 13.6 50.4 7 2.2 0.3 |
    - line/0.2 main/45 M 16.2 26 L 16.2 49.4 M 18 26 L 18 49.4 |
    - shape main R -21.5 16.4 43 7
    - shape main/-15 M 0 4.6 L 23.6 15 23.6 17 Y
    - shape main/22 M 0 7.4 L 16.6 14.8 Y
    - shape main/-15 O 0 11.8 1.9 M 0.8 0 L 0.8 1.3 2.3 1.3 2.3 2.8 0.8 2.8 0.8 5.2 Y
    - shape main/8 R -22 52.4 44 2.8 0.3 R -24 55.2 48 2.8 0.3

moon:
  size: [13, 13]
  home: rim
  color: f4edcd
  paths:
    - veil/12 main O 0 6.5 12
    - veil/18 main O 0 6.5 9
    - soft main O 0 6.5 6.5
    - tint main/12 O -2.2 4.4 1.6 O 2.6 8 1.2 O -1 9.6 0.8 O 2.4 3.4 0.6

grave:
  size: [11, 18]
  home: floor
  color: cfd2c8
  paths:
    - soft main M 3 0 L 5.5 4.6 3.6 18 Y
    - line/0.6 main/24 M 0 3.4 L 0 12 M -2.4 6 L 2.4 6
    - line/0.18 main/40 M 4.3 12.6 L 2 13.4 1.4 15 -0.8 15.6
    - tint a5b890 M -3.7 17.9 L -4.4 12.6 C -2.6 13.4 -3.2 15.6 -1.4 16.4 L -0.6 17.9 Z

tomb:
  size: [40, 20]
  home: floor
  color: dcdcd4
  emblem: [-13.5, 6, 27, 8]
  paths:
    - soft 9c8a70 M -20 3 C -20 -1 -12 0.6 -4 0 C 6 -0.6 20 -1 20 4 L 20 17 C 18 21 8 19.6 0 20 C -10 20.4 -20 21 -20 16 Z
    - shape main/22 R -18.4 1.4 36.8 17.2 0.6
    - shape 232a2e R -16.6 3 33.2 14
    - veil/55 8fe0a8 M -16.4 3.2 L 16.4 3.2 16.4 8 Z
    - shape main M -17.6 2.6 L 15.4 5.2 17.2 7 16.6 19 -18.4 16.6 Z
    - line/0.25 main/35 M -16.2 4.2 L 14.6 6.6 15.6 7.6 15.2 17.4 -16.9 15.2 Z
    - line/0.22 ink M 9 18.4 L 10 16 9 15 10.4 13.8
    - shape a9c79c R 6 2.8 1.3 3.8 0.6 R 7.6 2.6 1.3 4.6 0.6 R 9.2 2.7 1.3 4.5 0.6 R 10.8 3.1 1.3 3.7 0.6
