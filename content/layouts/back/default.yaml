# The built-in back. It uses the kit's colour, so that no card gives itself away.
size: [63.5, 88.9]
defaults:
  kit_icon: compass
elements:
  - {rect: bleed, fill: "{kit_color}", pattern: lattice, pattern_size: 8}
  - {ellipse: [11.25, 23.95, 41, 41], fill: "{kit_color} 135%", stroke: "{kit_color} 35%", width: 0.5}
  - {ellipse: [13.75, 26.45, 36, 36], fill: parchment, pattern: rays, stroke: ink, width: 0.35}
  - {icon: "{kit_icon}", box: [19.25, 31.95, 25, 25], color: "dark {kit_color}"}
