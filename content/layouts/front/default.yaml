# The built-in card. Each group is one way to fill the panel, chosen by which fields the card has.
size: [63.5, 88.9]
defaults:
  color: "{kit_color}"
  art: "{image}{icon}"
  words: "{text}{flavor}"
elements:
  - {rect: bleed, fill: "{color}"}
  - {rect: [4, 15, 55.5, 69.9], radius: 2, fill: parchment, stroke: ink, width: 0.35}

  - when: title
    group:
      - &title {text: "{title}", box: [4.5, 4.3, 54.5, 9.9], unless: cost, font: title, size: 13, min_size: 6,
                leading: 1.05, color: "on {color}", align: center, valign: middle}
      - {<<: *title, box: [15.5, 4.3, 43.5, 9.9], when: cost, unless: []}
  - when: cost
    group:
      - {ellipse: [4, 3.9, 10.2, 10.2], fill: parchment, stroke: ink, width: 0.35}
      - {text: "{cost}", box: [4.9, 5.4, 8.4, 7.2], size: 15, min_size: 6, leading: 1, bold: true, align: center, valign: middle}

  # A picture above the text
  - when: [art, words]
    group:
      - &panel {rect: [5.6, 16.6, 52.3, 32.4], radius: 1, fill: "{color} 22%", pattern: rays, pattern_color: "{color} 14%"}
      - &emblem {icon: "{icon}", box: [17.75, 18.2, 28, 27], color: "dark {color}", stroke: parchment, when: icon, unless: image}
      - &picture {image: "{image}", box: [5.6, 16.6, 52.3, 32.4], radius: 1, when: image}
      - &frame {rect: [5.6, 16.6, 52.3, 32.4], radius: 1, stroke: ink, width: 0.3}
      - when: type
        group:
          - &ribbon {rect: [9.75, 46.3, 44, 5.4], radius: 2.7, fill: "{color}", stroke: ink, width: 0.3}
          - &type {text: "{type}", box: [11.25, 46.5, 41, 5], size: 8.5, min_size: 6, leading: 1.05, bold: true,
                   color: "on {color}", align: center, valign: middle}
      - &words {text: '{text}\n\n<i>{flavor}</i>', box: [6.8, 52.6, 49.9, 31], size: 10.5, min_size: 6, align: center,
                valign: middle, when: [text, flavor]}
      - {<<: *words, text: "{text}", when: text, unless: flavor}
      - {<<: *words, text: "{flavor}", italic: true, when: flavor, unless: text}

  # A picture alone
  - when: art
    unless: words
    group:
      - {<<: *panel, rect: &tall [5.6, 16.6, 52.3, 66.7]}
      - {<<: *emblem, box: [9.25, 26, 45, 45]}
      - {<<: *picture, box: *tall}
      - {<<: *frame, rect: *tall}
      - &low_type
        when: type
        group:
          - {<<: *ribbon, rect: [9.75, 75.6, 44, 5.4]}
          - {<<: *type, box: [11.25, 75.8, 41, 5]}

  # Text alone
  - when: words
    unless: art
    group:
      - {<<: *frame, rect: *tall, stroke: "dark {color}"}
      - {rect: [5.6, 16.6, 52.3, 6], radius: 1, fill: "{color} 22%", pattern: lattice, pattern_color: "{color} 50%", stroke: "dark {color}"}
      - {rect: [5.6, 77.3, 52.3, 6], radius: 1, fill: "{color} 22%", pattern: lattice, pattern_color: "{color} 50%", stroke: "dark {color}"}
      - when: type
        group:
          - {<<: *ribbon, rect: [9.75, 19.9, 44, 5.4]}
          - {<<: *type, box: [11.25, 20.1, 41, 5]}
      - &long {<<: *words, box: [7.8, 26.4, 47.9, 49.6], size: 13}
      - {<<: *long, text: "{text}", when: text, unless: flavor}
      - {<<: *long, text: "{flavor}", italic: true, when: flavor, unless: text}

  # Neither: the title, or else the cost, is the picture
  - unless: [art, words]
    group:
      - {<<: *panel, rect: *tall}
      - {<<: *frame, rect: *tall}
      - {ellipse: [8.25, 26.5, 47, 47], fill: parchment, stroke: "dark {color}", width: 0.8}
      - {ellipse: [9.75, 28, 44, 44], stroke: "dark {color}", width: 0.2}
      - &large {text: "{title}", box: [13, 38.5, 37.5, 23], font: title, size: 26, min_size: 6, leading: 1.05,
                color: "dark {color}", align: center, valign: middle, when: title}
      - {<<: *large, text: "{cost}", size: 44, when: cost, unless: title}
      - *low_type
