kind: track
boards:
  - title: Vie
    tracks:
      - {spaces: 6..0, wrap: 4, size: 18, marks: {0: {icon: skull-crack}}}
      - {shape: column, numerals: roman, spaces: 3}
  - texture: dirt
    tracks: [{shape: oval, spaces: 20, size: [30, 30], infield: 40, direction: clockwise}]
