# The built-in card. Its ornaments are drawn once, upright, and used again through their aliases.
defaults:
  color: "{kit_color}"
  text: ""
  flavor: ""
  _art: "{image}{icon}"
  _words: "{text}{flavor}"
  _body: "{image}{icon}{text}{flavor}"
elements:
  - {rect: bleed, fill: "{color}"}

  - unless: deck_landscape
    size: [63.5, 88.9]
    group:
      # A picture, as large as the text leaves room for
      - when: [_art, _words]
        first_fit:
          - group:
              - &art
                box: [4, 15.4, 55.5, 44.6]
                size: [55.5, 45]
                group:
                  - &rays {rect: &window [0, 0, 55.5, 45], radius: 1.8, fill: "{color} 36%", pattern: rays, pattern_size: 7}
                  - when: icon
                    unless: image
                    group:
                      - {ellipse: [8.75, 2.6, 38, 38], fill: parchment, stroke: "dark {color}", width: 0.6}
                      - {ellipse: [10, 3.85, 35.5, 35.5], stroke: "dark {color}", width: 0.15}
                      - {icon: "{icon}", box: [14.25, 8.1, 27, 27], color: "dark {color}", stroke: parchment, width: 0.5}
                  - {image: "{image}", box: *window, radius: 1.8, when: image}
                  - &frame {rect: *window, radius: 1.8, stroke: ink, width: 0.35}
              - &plaque {rect: [4, 61.2, 55.5, 23.7], radius: 1.8, fill: parchment, stroke: ink, width: 0.35}
              - &type
                when: type
                box: [8.75, 57.8, 46, 5.6]
                size: [46, 5.6]
                group:
                  - {polygon: [[0, 2.8], [2.4, 0], [43.6, 0], [46, 2.8], [43.6, 5.6], [2.4, 5.6]], fill: "{color}",
                     stroke: ink, width: 0.35}
                  - {text: "{type}", box: [2.6, 0.2, 40.8, 5.2], size: 9, min_size: 6, leading: 1, bold: true,
                     color: "on {color}", align: center, valign: middle}
              - &words {text: '{text}\n\n<i>{flavor}</i>', box: [6.4, 63.9, 50.7, 19.1], size: 12, min_size: 10.5,
                        leading: 1.15, align: center, valign: middle}
          - group:
              - {<<: *art, box: [4, 15.4, 55.5, 35.6]}
              - {<<: *plaque, rect: [4, 52.2, 55.5, 32.7]}
              - {<<: *type, box: [8.75, 48.8, 46, 5.6]}
              - {<<: *words, box: [6.4, 54.9, 50.7, 28.1], min_size: 9.5}
          - group:
              - {<<: *art, box: [4, 15.4, 55.5, 26.6]}
              - {<<: *plaque, rect: [4, 43.2, 55.5, 41.7]}
              - {<<: *type, box: [8.75, 39.8, 46, 5.6]}
              - {<<: *words, box: [6.6, 45.8, 50.3, 37], min_size: 8.5}
          - group:
              - {<<: *art, box: [4, 15.4, 55.5, 18.8]}
              - {<<: *plaque, rect: [4, 35.4, 55.5, 49.5]}
              - {<<: *type, box: [8.75, 32, 46, 5.6]}
              - {<<: *words, box: [6.4, 38, 50.7, 45], min_size: 6}

      # A picture alone
      - when: _art
        unless: _words
        group:
          - &large_art
            box: [4, 15.4, 55.5, 69.5]
            size: [55.5, 69.3]
            group:
              - {<<: *rays, rect: &tall [0, 0, 55.5, 69.3]}
              - when: icon
                unless: image
                group:
                  - &disc {ellipse: [2.75, 9.65, 50, 50], fill: parchment, stroke: "dark {color}", width: 0.7}
                  - &ring {ellipse: [4.25, 11.15, 47, 47], stroke: "dark {color}", width: 0.15}
                  - {icon: "{icon}", box: [10, 16.9, 35.5, 35.5], color: "dark {color}", stroke: parchment, width: 0.5}
              - {image: "{image}", box: *tall, radius: 1.8, when: image}
              - {<<: *frame, rect: *tall}
          - &low_type {<<: *type, box: [8.75, 77.2, 46, 5.6]}

      # Text alone, on a plaque as small as it allows
      - when: _words
        unless: _art
        group:
          - &ground {rect: [4, 15.4, 55.5, 69.5], radius: 1.8, fill: "{color} 36%", pattern: lattice,
                     pattern_color: parchment, pattern_size: 7, stroke: ink, width: 0.35}
          - first_fit:
              - group:
                  - &tablet
                    box: [6, 33.25, 51.5, 34]
                    size: [51.5, 40]
                    group:
                      - {<<: *plaque, rect: [0, 0, 51.5, 40]}
                      - {rect: [1, 1, 49.5, 38], radius: 1.1, stroke: "dark {color}", width: 0.15}
                  - {<<: *type, box: [8.75, 30.45, 46, 5.6]}
                  - {<<: *words, box: [10, 36.6, 43.5, 27.3], size: 17, min_size: 13}
              - group:
                  - {<<: *tablet, box: [6, 24.25, 51.5, 52]}
                  - {<<: *type, box: [8.75, 21.45, 46, 5.6]}
                  - {<<: *words, box: [8.5, 27.6, 46.5, 45.3], size: 13, min_size: 10.5}
              - group:
                  - {<<: *plaque, rect: [4, 15.4, 55.5, 69.5]}
                  - {<<: *type, box: [8.75, 16.8, 46, 5.6]}
                  - {<<: *words, box: [6.4, 23, 50.7, 60], min_size: 6, when: type}
                  - {<<: *words, box: [6.4, 17.3, 50.7, 65.7], min_size: 6, unless: type}

      # Neither: the title, or else the cost or the type, is the picture
      - unless: _body
        group:
          - {<<: *rays, rect: [4, 4, 55.5, 80.9], stroke: ink, width: 0.35}
          - &medal
            box: [4, 9.8, 55.5, 69.3]
            size: [55.5, 69.3]
            fit: contain
            group:
              - *disc
              - *ring
              - when: title
                first_fit:
                  - &large {text: "{title}", box: [6.25, 28.15, 43, 13], font: title, size: 34, min_size: 15, leading: 1.05,
                            color: "dark {color}", align: center, valign: middle}
                  - {<<: *large, box: [8.25, 22.65, 39, 24], size: 18, min_size: 11}
                  - {<<: *large, box: [10.25, 19.65, 35, 30], size: 12, min_size: 6}
              - {<<: *large, text: "{cost}", box: [9.75, 20.65, 36, 28], size: 60, min_size: 6, font: text, bold: true,
                 when: cost, unless: title}
              - {<<: *large, text: "{type}", box: [8.25, 22.65, 39, 24], size: 20, min_size: 6, when: type,
                 unless: [title, cost]}
          - &badge
            when: [title, cost]
            box: [4, 4, 55.5, 10.2]
            group:
              - first_fit:
                  - &coin
                    box: [0, 0, 10.2, 10.2]
                    size: [10.2, 10.2]
                    fit: contain
                    group:
                      - {rect: [0, 0, 10.2, 10.2], radius: 5.1, fill: "dark {color} 145%", stroke: parchment, width: 0.5}
                      - &cost {text: "{cost}", box: [1.8, 1.6, 6.6, 7], size: 16, min_size: 8, leading: 1, bold: true,
                               color: white, align: center, valign: middle}
                  - &long_coin
                    group:
                      - {rect: [0, 0, 19, 10.2], radius: 3, fill: "dark {color} 145%", stroke: parchment, width: 0.5}
                      - {<<: *cost, box: [1.8, 1.8, 15.8, 7.6], size: 12, min_size: 6}
          - {when: title, group: [*low_type]}
          - {when: cost, unless: title, group: [*low_type]}

      - when: _body
        box: [4, 4, 55.5, 10.2]
        size: [55.5, 10.2]
        group:
          - unless: cost
            group:
              - {<<: *plaque, rect: [0, 0, 55.5, 10.2]}
              - &title {text: "{title}", box: [2, 1.7, 51.5, 7.6], font: title, size: 13, min_size: 6, leading: 1.02,
                        color: "dark {color}", align: center, valign: middle, when: title}
              - &flourish
                unless: title
                group:
                  - {polygon: [[8, 5.1], [23, 4.7], [23, 5.5]], fill: "dark {color}"}
                  - {polygon: [[24.75, 5.1], [27.75, 2.6], [30.75, 5.1], [27.75, 7.6]], fill: "dark {color}"}
                  - {polygon: [[47.5, 5.1], [32.5, 4.7], [32.5, 5.5]], fill: "dark {color}"}
          - when: cost
            first_fit:
              - group:
                  - {<<: *plaque, rect: [11.4, 0, 44.1, 10.2]}
                  - {<<: *title, box: [12.6, 1.7, 41, 7.6]}
                  - {<<: *flourish, box: [11.4, 0, 44.1, 10.2], size: [55.5, 10.2]}
                  - *coin
              - group:
                  - {<<: *plaque, rect: [20.2, 0, 35.3, 10.2]}
                  - {<<: *title, box: [21.4, 1.7, 32.3, 7.6]}
                  - {<<: *flourish, box: [20.2, 0, 35.3, 10.2], size: [55.5, 10.2]}
                  - *long_coin

  - when: deck_landscape
    size: [88.9, 63.5]
    group:
      - when: [_art, _words]
        first_fit:
          - group:
              - {<<: *art, box: [4, 15.4, 47, 44.1]}
              - {<<: *plaque, rect: [52.2, 15.4, 32.7, 44.1]}
              - {<<: *words, box: [54.2, 21.5, 28.7, 31.9], size: 14, min_size: 11.5}
          - group:
              - {<<: *large_art, box: [4, 15.4, 35, 44.1]}
              - {<<: *plaque, rect: [40.2, 15.4, 44.7, 44.1]}
              - {<<: *words, box: [42.4, 17.4, 40.3, 36], min_size: 9}
          - group:
              - {<<: *large_art, box: [4, 15.4, 22, 44.1]}
              - {<<: *plaque, rect: [27.2, 15.4, 57.7, 44.1]}
              - {<<: *words, box: [29.2, 17, 53.7, 36.5], min_size: 6}
      - {<<: *art, box: [4, 15.4, 80.9, 44.1], when: _art, unless: _words}
      - when: _words
        unless: _art
        first_fit:
          - group:
              - {<<: *ground, rect: [4, 15.4, 80.9, 44.1]}
              - {<<: *tablet, box: [10.45, 22.45, 68, 30]}
              - {<<: *words, box: [13.45, 24.45, 62, 26], size: 18, min_size: 12}
          - group:
              - {<<: *plaque, rect: [4, 15.4, 80.9, 44.1]}
              - {<<: *words, box: [6.4, 17.2, 76.1, 36.3], size: 14, min_size: 6, when: type}
              - {<<: *words, box: [6.4, 17.2, 76.1, 40.4], size: 14, min_size: 6, unless: type}
      - &bottom_type {<<: *type, box: [21.45, 53.9, 46, 5.6], when: [type, _body]}
      - unless: _body
        group:
          - {<<: *rays, rect: [4, 4, 80.9, 55.5], stroke: ink, width: 0.35}
          - {<<: *medal, box: [4, 1.5, 80.9, 60.5]}
          - *badge
          - {<<: *bottom_type, when: [type, title]}
          - {<<: *bottom_type, when: [type, cost], unless: title}
      - when: _body
        box: [4, 4, 80.9, 10.2]
        group:
          - unless: cost
            group:
              - {<<: *plaque, rect: [0, 0, 80.9, 10.2]}
              - {<<: *title, box: [2, 1.7, 76.9, 7.6]}
              - {<<: *flourish, box: [12.7, 0, 55.5, 10.2]}
          - when: cost
            first_fit:
              - group:
                  - {<<: *plaque, rect: [11.4, 0, 69.5, 10.2]}
                  - {<<: *title, box: [12.6, 1.7, 66.4, 7.6]}
                  - {<<: *flourish, box: [18.4, 0, 55.5, 10.2]}
                  - *coin
              - group:
                  - {<<: *plaque, rect: [20.2, 0, 60.7, 10.2]}
                  - {<<: *title, box: [21.4, 1.7, 57.7, 7.6]}
                  - {<<: *flourish, box: [22.8, 0, 55.5, 10.2]}
                  - *long_coin
