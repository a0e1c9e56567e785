# Lengths are a poker card's. `size` is the least room that they need: on any card everything is scaled evenly until
# that fits, and shares such as 100% take up the rest.
description: Flat colour to the edge, plain shapes, white space and large clear type
front:
  size: [63.5, 70]
  fit: expand
  defaults:
    color: "{kit_color}"
    _strong: "dark {color}"
    _foot: "{attack}{health}{points}{number}"
    # A card that has only its text, such as a question, sets it large
    _rule_size: "{= 9 if len(title) or len(icon) or len(image) else 15}"
    _name_height: "{= 7.6 if len(title) < 30 else 13}"
    _cost_width: "{= 11 if len(cost) < 3 else 19}"
    # How far the picture runs past the margins: into the bleed, or to the far edge of a round card
    _reach: "{= -22 if deck_shaped else -10.4}"
    _top: "{= max(_reach, -15)}"
    _right: "{= 0 if deck_landscape else _reach}"
    _bottom: "{= _reach if deck_landscape else 0}"
  elements:
    - {rect: bleed, fill: "{color}"}
    - box: parent
      margin: 5.2
      side_by_side: "{deck_landscape}"
      gap: 1
      column:
        # The picture takes whatever room the words leave. On a wide card, it stands beside them.
        - grow: 1
          box: [auto, 17]
          group:
            - unless: image
              mask: {rect: bleed, fill: black}
              group:
                - {ellipse: [100% - 14, -19, 34, 34], fill: "{color} 118%"}
                - {ellipse: [-17, 100% - 24, 28, 28], fill: "{color} 78%"}
                - {rect: [100% - 8, 100% - 17, 11, 11], pattern: dots, pattern_size: 2.75, pattern_color: "{color} 45%"}
                - box: parent
                  margin: [1, 4.5, 5.4, 4.5]
                  size: [40, 40]
                  fit: contain
                  group:
                    - {ellipse: parent, fill: "{color} 16%"}
                    - {icon: "{icon}", box: parent, margin: 6.5, color: "{_strong}"}
                    - unless: icon
                      group:
                        - {path: M20 20 V0 A20 20 0 0 1 40 20 Z, fill: "{color} 50%", symmetry: half-turn}
                        - {path: M20 20 H8 A12 12 0 0 1 20 8 Z, fill: "{_strong}", symmetry: half-turn}
            - {image: "{image}", box: parent, margin: ["{_top}", "{_right}", "{_bottom}", "{_reach}"], when: image}
            # The white page cuts across its foot, or its side
            - {polygon: [[-32, 100% + 0.4], [100% + 32, 100% - 6], [100% + 32, 100% + 110], [-32, 100% + 110]],
               fill: "#fbfaf7", unless: deck_landscape}
            - {polygon: [[100%, -32], [100% + 130, -32], [100% + 130, 100% + 32], [100% - 6, 100% + 32]],
               fill: "#fbfaf7", when: deck_landscape}

        - gap: 1
          justify: center
          column:
            - when: type
              margin: ["{= 0 if deck_landscape else -5.6}", 0, 0, 0]
              row:
                - fill: "#1e2328"
                  radius: 2.5
                  padding: [1, 2.6]
                  row:
                    - {text: "{type}", font: atkinson, bold: true, size: 7, min_size: 6, leading: 1, case: upper,
                       spacing: 0.08, color: white}
            - {text: "{title}", box: [auto, "{_name_height}"], font: oswald, bold: true, size: 17, min_size: 6,
               leading: 1, color: "{_strong}", valign: middle}
            - {text: "{text}", font: atkinson, size: "{_rule_size}", min_size: 6, leading: 1.2, color: "#1e2328"}
            - {text: "{flavor}", font: atkinson, italic: true, size: 7.5, min_size: 6, leading: 1.15, color: "#626a73"}

            # Attack, health and points, then the number
            - when: _foot
              margin: [1, 0, 0, 0]
              gap: 1.2
              wrap: true
              align: center
              row:
                - when: attack
                  fill: "{color} 16%"
                  radius: 3.2
                  padding: [1.1, 2.2, 1.1, 1.8]
                  gap: 1
                  align: center
                  row:
                    - {icon: power-lightning, box: [4.2, 4.2], color: "{_strong}"}
                    - &figure {text: "{attack}", font: oswald, bold: true, size: 12, min_size: 6, leading: 0.8,
                               color: "#1e2328"}
                - when: health
                  fill: "{color} 16%"
                  radius: 3.2
                  padding: [1.1, 2.2, 1.1, 1.8]
                  gap: 1
                  align: center
                  row: [{icon: hearts, box: [4.2, 4.2], color: "{_strong}"}, {<<: *figure, text: "{health}"}]
                - when: points
                  fill: "{_strong}"
                  radius: 3.2
                  padding: [1.1, 2.2, 1.1, 1.8]
                  gap: 1
                  align: center
                  row: [{icon: round-star, box: [4.2, 4.2], color: white}, {<<: *figure, text: "{points}", color: white}]
                - {text: "{number}", grow: 1, font: atkinson, size: 6.5, min_size: 6, leading: 1, color: "#626a73",
                   align: right}

    - when: cost
      box: [4.2, 4.2, "{_cost_width}", 11]
      group:
        - {rect: parent, radius: 5.5, fill: "#1e2328", stroke: white, width: 0.6}
        - {text: "{cost}", box: parent, margin: [1.4, 2], font: oswald, bold: true, size: 17, min_size: 6, leading: 0.9,
           color: white, align: center, valign: middle}

# Tiles in the kit's colour, so that no card gives itself away
back:
  size: [63.5, 63.5]
  fit: expand
  defaults:
    kit_icon: diamonds
  elements:
    - {rect: bleed, fill: "{kit_color}"}
    - box: [128, 128]
      mask: {rect: bleed, fill: black}
      group:
        - repeat: 16
          box: ["{= 32 * ((item_number - 1) % 4)}", "{= 32 * ((item_number - 1) // 4)}", 32, 32]
          group:
            - {path: M0 0 H16 A16 16 0 0 1 0 16 Z, fill: "{kit_color} 122%", symmetry: half-turn}
            - {path: M16 16 V0 A16 16 0 0 1 32 16 Z, fill: "{kit_color} 72%", symmetry: half-turn}
            - {ellipse: [19.5, 6.5, 6, 6], fill: "{kit_color} 25%", symmetry: half-turn}
    - {ellipse: [34, 34], fill: "#fbfaf7"}
    - {icon: "{kit_icon}", box: [22, 22], color: "dark {kit_color}"}
