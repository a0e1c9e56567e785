# The built-in back. It uses the kit's colour, so that no card gives itself away.
size: [63.5, 63.5]
defaults:
  kit_icon: compass
elements:
  - {rect: bleed, fill: "{kit_color}", pattern: lattice, pattern_size: 8}
  - {ellipse: [10.25, 10.25, 43, 43], fill: "{kit_color} 135%", stroke: "{kit_color} 35%", width: 0.5}
  - {ellipse: [12.75, 12.75, 38, 38], fill: parchment, pattern: rays, stroke: ink, width: 0.35}
  - {icon: "{kit_icon}", box: [18.75, 18.75, 26, 26], color: "dark {kit_color}"}
