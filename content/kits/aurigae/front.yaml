# The face of a card. All text stays 4.5 mm inside the cut, as print shops ask.
size: [63.5, 88.9]
defaults:
  sky: "{color}"
elements:
  - {rect: bleed, fill: "{color}", pattern: meander, pattern_size: 3.2}
  - {rect: [4, 4, 55.5, 13], radius: 1.5, fill: "{color}"}
  - when: gold
    group:
        - {rect: [2.2, 2.2, 59.1, 84.5], radius: 3, fill: gold, stroke: gold 60%}
        - {rect: [4, 4, 55.5, 13], radius: 1.5, fill: "{color}", stroke: ink}

  # The title band
  - {text: "{title}", box: [18.2, 4.9, 40, 10], font: title, size: 13, min_size: 8, leading: 1.02,
     color: "on {color}", align: center, valign: middle}

  # The emblem, in mosaic, under an arch between two columns
  - {rect: [4, 15.6, 55.5, 69.3], radius: 1.5, fill: parchment, stroke: ink, width: 0.35}
  - {rect: [5.3, 16.9, 52.9, 35], fill: "{sky} 62%", pattern: grid, pattern_color: "{sky} 35%", pattern_size: 1.5}
  - {path: M15 51.9 V35.4 A16.75 16.75 0 0 1 48.5 35.4 V51.9 Z, fill: parchment 50%, pattern: grid, pattern_size: 1.5,
     pattern_color: "#eadfc6", stroke: gold, width: 1.2}
  - {polygon: [[29.4, 16.9], [34.1, 16.9], [33.2, 20.6], [30.3, 20.6]], fill: gold 70%, stroke: "{deep}", width: 0.25}
  - {icon: "{icon}", box: [19.25, 23.6, 25, 25], color: "{deep}", stroke: parchment 50%, width: 0.6}
  - &shaft {rect: [7.6, 19.7, 5, 29.4], fill: parchment 50%, stroke: "{deep}", width: 0.25}
  - &flutes {rect: [8.9, 19.7, 2.4, 29.4], stroke: "{deep} 55%", width: 0.2}
  - &capital {polygon: [[6, 16.9], [14.2, 16.9], [14.2, 18.3], [12.6, 19.7], [7.6, 19.7], [6, 18.3]],
              fill: gold 70%, stroke: "{deep}", width: 0.25}
  - &plinth {rect: [6.5, 47.4, 7.2, 4.5], fill: gold 70%, stroke: "{deep}", width: 0.25}
  - {<<: *shaft, rect: [50.9, 19.7, 5, 29.4]}
  - {<<: *flutes, rect: [52.2, 19.7, 2.4, 29.4]}
  - {<<: *capital, polygon: [[49.3, 16.9], [57.5, 16.9], [57.5, 18.3], [55.9, 19.7], [50.9, 19.7], [49.3, 18.3]]}
  - {<<: *plinth, rect: [49.8, 47.4, 7.2, 4.5]}
  - {rect: [5.3, 16.9, 52.9, 35], stroke: ink}

  # The effect, on a banner that shows in a fanned hand
  - {polygon: [[4, 3.6], [16.6, 3.6], [16.6, 28], [10.3, 25.2], [4, 28]], fill: parchment 50%, stroke: ink, width: 0.35}
  - {rect: [3.2, 3, 14.2, 1.3], radius: 0.65, fill: gold, stroke: ink, width: 0.25}
  - {text: "{badge}", box: [4.8, 5, 11, 7.6], size: 20, min_size: 9, leading: 1, bold: true, color: "{deep}",
     align: center, valign: middle}
  - {icon: "{sign}", box: [6.3, 12.7, 8, 8], color: "{deep}"}
  - {text: "{word}", box: [4.7, 21.2, 11.2, 3], size: 7, bold: true, color: "{deep}", align: center, valign: middle}

  # The type line, and the seal of the type or faction
  - {rect: [4, 50.4, 55.5, 5.6], fill: "{deep}", stroke: ink, width: 0.35}
  - &type {text: "{label}", box: [6, 50.8, 41.5, 4.8], font: title, size: 9, min_size: 7, color: white, valign: middle,
           unless: house}
  - {<<: *type, text: {fr: "{label} · règle maison", en: "{label} · house rule"}, when: house, unless: []}
  - {ellipse: [48, 46.4, 10.8, 10.8], fill: parchment 50%, stroke: ink, width: 0.35}
  - {ellipse: [48.6, 47, 9.6, 9.6], stroke: gold, width: 0.5}
  - {icon: "{seal}", box: [49.9, 48.3, 7, 7], color: "{deep}"}

  # The rule, and a line of story
  - {text: "{text}", box: [6.3, 57.6, 50.9, 15.8], size: 12, min_size: 8.5, leading: 1.13, align: center, valign: middle}
  - {polygon: [[12, 75.3], [51.5, 75.3]], stroke: gold, width: 0.3}
  - {polygon: [[30.25, 75.3], [31.75, 74.4], [33.25, 75.3], [31.75, 76.2]], fill: gold}
  - {text: "{flavor}", box: [6.3, 76.5, 50.9, 7.4], font: serif, size: 9.5, min_size: 8.5, leading: 1, italic: true,
     color: "{deep}", align: center, valign: middle}
