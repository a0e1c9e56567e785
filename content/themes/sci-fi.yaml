# Lengths are a poker card's. `size` is the least room that they need: on any card everything is scaled evenly until
# that fits, and shares such as 100% take up the rest.
description: A ship's console, with lit edges, a hologram in its sights and a row of readouts
front:
  size: [63.5, 70]
  fit: expand
  defaults:
    color: "{kit_color}"
    _glow: "bright {color}"
    _pale: "{_glow} 45%"
    _deep: "dark {color} 165%"
    _tab: "{type}{number}"
    _head: "{title}{cost}"
    _words: "{text}{flavor}"
    # A card that has only its text, such as a question, sets it large
    _rule_size: "{= 9 if len(title) or len(icon) or len(image) else 15}"
    _name_height: "{= 9.4 if len(title) < 36 else 14}"
    _cost_width: "{= 11 if len(cost) < 3 else 18}"
  elements:
    # The hull
    - {rect: bleed, fill: "#090d14"}
    - {path: card, margin: 2.4, fill: "#1b2431", pattern: hexagons, pattern_size: 3, pattern_color: "#2a3647",
       stroke: "{_glow}", width: 0.5, when: deck_shaped}
    - unless: deck_shaped
      group:
        - {rect: parent, margin: 2.4, radius: 3.6, corners: cut, fill: {linear: ["#364356", "#171f2b", "#2b3646"]},
           stroke: "#5b6b82", width: 0.25}
        - {polygon: [[2.4, 24%], [3.9, 24% + 1.5], [3.9, 46% - 1.5], [2.4, 46%]], fill: "{_glow}", symmetry: left-right}
        - {polygon: [[2.4, 70%], [3.9, 70% + 1.5], [3.9, 70% + 3], [2.4, 70% + 1.5]], fill: "#8494ab",
           symmetry: left-right}
        - {polygon: [[2.4, 70% + 2.6], [3.9, 70% + 4.1], [3.9, 70% + 5.6], [2.4, 70% + 4.1]], fill: "#8494ab",
           symmetry: left-right}
        - {polygon: [[50% - 11, 2.4], [50% + 11, 2.4], [50% + 9.9, 3.5], [50% - 9.9, 3.5]], fill: "{_glow}",
           symmetry: top-bottom}

    - box: parent
      margin: [4.6, 4.9]
      gap: 1
      column:
        # The name, and the cost in a cell of its own
        - when: _head
          box: [auto, "{_name_height}"]
          gap: 0.8
          row:
            - grow: 1
              box: [10, auto]
              group:
                - {polygon: [[2, 0], [100%, 0], [100%, 100% - 2.4], [100% - 2.4, 100%], [0, 100%], [0, 2]],
                   fill: {linear: ["dark {color} 115%", "{_deep}"], angle: 0}, stroke: "{_glow}", width: 0.3}
                - {text: "{title}", box: [2.4, 0.8, 100% - 4.4, 100% - 1.6], font: orbitron, bold: true, size: 10.5,
                   min_size: 6, leading: 1.05, case: upper, color: white, valign: middle}
            - when: cost
              box: ["{_cost_width}", auto]
              group:
                - {polygon: [[2.6, 0], [100% - 2.6, 0], [100%, 50%], [100% - 2.6, 100%], [2.6, 100%], [0, 50%]],
                   fill: {linear: [white, "{_pale}"]}, stroke: "{_glow}", width: 0.3}
                - {text: "{cost}", box: [1.8, 1, 100% - 3.6, 100% - 2], font: russo, size: 15, min_size: 6,
                   leading: 0.9, color: "#090d14", align: center, valign: middle}

        # On a wide card, the picture and the words stand side by side
        - grow: 1
          side_by_side: "{deck_landscape}"
          gap: 1
          column:
            # The screen takes whatever room the rule leaves
            - grow: 1
              box: [auto, 12]
              group:
                - unless: image
                  group:
                    - {rect: parent, radius: 3, corners: cut, fill: {radial: ["dark {color}", "{_deep}", "#090d14"]},
                       pattern: grid, pattern_size: 3.4, pattern_color: "#ffffff1c"}
                    - box: parent
                      margin: 1.6
                      size: [40, 40]
                      fit: contain
                      group:
                        - {ellipse: parent, margin: 2.6, stroke: "{_glow}", width: 0.3}
                        - {path: M1.2 13.2 A20 20 0 0 1 13.2 1.2, stroke: "{_glow}", width: 1, symmetry: corners}
                        - {polygon: [[19, -0.4], [21, -0.4], [20, 1.6]], fill: white, symmetry: top-bottom}
                        - {polygon: [[0, 20], [4.6, 20]], stroke: "{_pale}", width: 0.3, symmetry: left-right}
                        - {icon: "{icon}", box: parent, margin: 7, color: {linear: [white, "{_pale}"]},
                           stroke: "{_deep}", width: 0.6}
                        - {path: M20 7 A13 13 0 0 0 20 33 A13 13 0 0 0 20 7 A4 13 0 0 0 20 33 A4 13 0 0 0 20 7
                                 A9.6 13 0 0 0 20 33 A9.6 13 0 0 0 20 7 M7 20 Q20 24 33 20 M9 13 Q20 16 31 13 M9 27
                                 Q20 30 31 27, stroke: "{_glow}", width: 0.4, unless: icon}
                    - {rect: [2, "{= 2.4 + 1.2 * item_number}", "{= 5.5 - item_number}", 0.5], repeat: 4,
                       fill: "{_glow}", symmetry: half-turn}
                - {image: "{image}", box: parent, when: image,
                   mask: {rect: parent, radius: 3, corners: cut, fill: black}}
                - {rect: parent, radius: 3, corners: cut, stroke: "{_glow}", width: 0.3}
                - {polygon: [[0, 7], [0, 3], [3, 0], [9, 0], [8.2, 0.8], [3.3, 0.8], [0.8, 3.3], [0.8, 6.2]],
                   fill: "{_pale}", symmetry: half-turn}

            # The type on a tab, and the rule under it
            - column:
                - when: _tab
                  gap: 1
                  row:
                    - when: type
                      grow: 1
                      box: [10, auto]
                      group:
                        - {polygon: [[0, 0], [100% - 10, 0], [100% - 6.6, 100%], [0, 100%]], fill: "{_pale}"}
                        - {polygon: [[100% - 9, 0], [100% - 7.4, 0], [100% - 4, 100%], [100% - 5.6, 100%]],
                           fill: "{_glow}"}
                        - {polygon: [[100% - 6.4, 0], [100% - 5.6, 0], [100% - 2.2, 100%], [100% - 3, 100%]],
                           fill: "{_glow}"}
                        - {text: "{type}", box: parent, margin: [0.6, 9.4, 0.6, 2.2], font: oswald, size: 8,
                           min_size: 6, leading: 1.05, case: upper, spacing: 0.04, color: "#090d14", valign: middle}
                    - {text: "{number}", font: oswald, size: 7, min_size: 6, leading: 0.9, color: "#c9d4e3",
                       valign: middle, margin: 0.6}
                - when: _words
                  grow: 1
                  group:
                    - {polygon: [[0, 0], [100%, 0], [100%, 100% - 2.4], [100% - 2.4, 100%], [0, 100%]], fill: "#0b111a",
                       stroke: "{_glow}", width: 0.3}
                    - {row: [], box: [auto, 13]}
                    - padding: [1.8, 2.2]
                      gap: 1
                      justify: center
                      column:
                        - {text: "{text}", font: sans, size: "{_rule_size}", min_size: 6, leading: 1.15,
                           color: "#f1f5fa"}
                        - {text: "{flavor}", font: sans, italic: true, size: 7.5, min_size: 6, leading: 1.1,
                           color: "#9fb0c7"}

        # The readouts share the foot of the card
        - box: [auto, 7]
          gap: 0.8
          row:
            - when: attack
              grow: 1
              box: [10, auto]
              group:
                - {rect: parent, radius: 1.6, corners: cut, fill: "#3d1410", stroke: "#ff7a59"}
                - {icon: ray-gun, box: [50% - 6.6, 1.1, 4.8, 4.8], color: "#ff9d82"}
                - &figure {text: "{attack}", box: [50% - 1.2, 0.6, 8.6, 5.8], font: russo, size: 13, min_size: 6,
                           leading: 0.9, color: white, align: center, valign: middle}
            - when: points
              grow: 1
              box: [10, auto]
              group:
                - {rect: parent, radius: 1.6, corners: cut, fill: "#352a0b", stroke: "#f2c94c"}
                - {icon: round-star, box: [50% - 6.6, 1.1, 4.8, 4.8], color: "#f2c94c"}
                - {<<: *figure, text: "{points}"}
            - when: health
              grow: 1
              box: [10, auto]
              group:
                - {rect: parent, radius: 1.6, corners: cut, fill: "#0b2f33", stroke: "#4fd8d0"}
                - {icon: checked-shield, box: [50% - 6.6, 1.1, 4.8, 4.8], color: "#7fe8e0"}
                - {<<: *figure, text: "{health}"}

# It uses the kit's colour, so that no card gives itself away.
back:
  size: [63.5, 63.5]
  fit: expand
  defaults:
    kit_icon: ringed-planet
    _glow: "bright {kit_color}"
  elements:
    - {rect: bleed, fill: {radial: ["dark {kit_color} 110%", "dark {kit_color} 165%", "#090d14"]}, pattern: hexagons,
       pattern_size: 5, pattern_color: "dark {kit_color} 130%"}
    # Circuits run from the core to the edges
    - box: [60, 60]
      group:
        - symmetry: corners
          group:
            - {path: M27 12 V-40 M22 12 V2 L15 -5 V-40 M12 18 L6 12 V-2 M12 26 H-40, stroke: "{_glow}", width: 0.45}
            - {ellipse: [4.8, -4.4, 2.4, 2.4], stroke: "{_glow}", width: 0.45}
    - box: [46, 46]
      group:
        - {ellipse: parent, fill: "#090d14", stroke: "{_glow}", width: 0.4}
        - {path: M3.2 17.7 A20.5 20.5 0 0 1 17.7 3.2, stroke: "{_glow}", width: 1.8, symmetry: corners}
        - {polygon: [[23, 5.5], [38.2, 14.25], [38.2, 31.75], [23, 40.5], [7.8, 31.75], [7.8, 14.25]],
           fill: {linear: ["#364356", "#171f2b"]}, stroke: white, width: 0.4}
        - {icon: "{kit_icon}", box: parent, margin: 12.5, color: {linear: [white, "{_glow} 55%"]}}
