# Lengths are a poker card's. `size` is the least room that they need: on any card everything is scaled evenly until
# that fits, and shares such as 100% take up the rest.
description: A comic's panel, with halftone dots, a shouted name, a speech balloon and bursts
front:
  size: [63.5, 70]
  fit: expand
  defaults:
    color: "{kit_color}"
    _loud: "bright {color}"
    _ink: "#17141c"
    _yellow: "#ffd93b"
    _head: "{title}{cost}"
    _words: "{text}{flavor}"
    _stats: "{attack}{health}{points}"
    # A card that has only its text, such as a question, sets it large
    _rule_size: "{= 10 if len(title) or len(icon) or len(image) else 16}"
    _name_height: "{= 11.5 if len(title) < 36 else 16}"
    _cost_width: "{= 13.5 if len(cost) < 3 else 21}"
  elements:
    # The page, and a panel of halftone dots
    - {rect: bleed, fill: "#fffaf0"}
    - {path: card, margin: 3, fill: "{_loud} 106%", pattern: dots, pattern_size: 2.2, pattern_color: "{color} 125%",
       stroke: "{_ink}", width: 0.8}

    - box: parent
      margin: [4.2, 5, 5, 5]
      column:
        - {row: [], box: [auto, "{= _name_height - 3.5}"], when: _head}
        # On a wide card, the picture and the words stand side by side
        - grow: 1
          side_by_side: "{deck_landscape}"
          gap: "{= 2 if deck_landscape else 0}"
          column:
            # The picture takes whatever room the rule leaves
            - grow: 1
              box: [auto, 12]
              group:
                - unless: image
                  group:
                    - {polygon: &panel [[0, 2.4], [100%, 0], [100%, 100% - 2], [0, 100%]], fill: "{_loud} 40%",
                       pattern: rays, pattern_size: 2.2, pattern_color: "{_loud} 80%"}
                    - {path: &burst M10 0 L11.7 3.6 L15 1.3 L14.7 5.3 L18.7 5 L16.4 8.3 L20 10 L16.4 11.7 L18.7 15
                             L14.7 14.7 L15 18.7 L11.7 16.4 L10 20 L8.3 16.4 L5 18.7 L5.3 14.7 L1.3 15 L3.6 11.7 L0 10
                             L3.6 8.3 L1.3 5 L5.3 5.3 L5 1.3 L8.3 3.6 Z, size: [20, 20], box: parent,
                       margin: [2.6, 1.5, 1.6, 1.5], fill: "{_yellow}", pattern: dots, pattern_size: 1.6,
                       pattern_color: "#f7a823", stroke: "{_ink}", width: 0.5}
                    - {icon: "{icon}", box: [20%, 19%, 60%, 64%], rotate: -6, color: white, stroke: "{_ink}",
                       width: 0.9}
                    - unless: icon
                      box: [20%, 24%, 60%, 54%]
                      size: [20, 30]
                      fit: contain
                      group:
                        - {path: M7 1 L17 0 L12 20 L7 20 Z M6 23 L12 23 L11 29.4 L4.6 29 Z, fill: white,
                           stroke: "{_ink}", width: 1}
                - {image: "{image}", box: parent, when: image, mask: {polygon: *panel, fill: black}}
                - {polygon: *panel, stroke: "{_ink}", width: 0.7}

            # The type is a caption, and the rule a balloon
            - column:
                - when: type
                  margin: ["{= 4.6 if deck_landscape else -4}", 9, 0.9, -0.6]
                  row:
                    - fill: "{_yellow}"
                      stroke: "{_ink}"
                      width: 0.5
                      padding: [0.8, 1.8]
                      rotate: -2
                      row: [{text: "{type}", font: bangers, size: 9.5, min_size: 6, leading: 1, spacing: 0.06, color: "{_ink}"}]
                - when: _words
                  grow: 1
                  group:
                    - {rect: parent, margin: [0.8, -0.8, -0.8, 0.8], radius: 4.5, fill: "{_ink}"}
                    - {rect: parent, radius: 4.5, fill: white, stroke: "{_ink}", width: 0.55}
                    - box: [100% - 12, -5, 8, 5.4]
                      group:
                        - {path: M2 5.4 L2 5 Q2.4 2.6 0.4 0 Q5.6 1.4 7 5 L7 5.4 Z, fill: white}
                        - {path: M2 5 Q2.4 2.6 0.4 0 Q5.6 1.4 7 5, stroke: "{_ink}", width: 0.55}
                    - {row: [], box: [auto, 13]}
                    - padding: [2, 2.8]
                      gap: 0.8
                      justify: center
                      column:
                        - {text: "{text}", font: comic, size: "{_rule_size}", min_size: 6, leading: 1.04, color: black,
                           align: center}
                        - {text: "{flavor}", font: comic, italic: true, size: 8, min_size: 6, leading: 1.05,
                           color: "{_ink}", align: center}
                        - {row: [], box: [auto, 3], when: _stats}
        - {row: [], box: [auto, "{= 4.2 if len(_stats) else 0.8}"]}

    # The cost, and the name on a slanting strip
    - box: [3.4, 3.4, 100% - 7.4, "{_name_height}"]
      row:
        - {row: [], box: ["{= _cost_width - 4}", 1], when: cost}
        - grow: 1
          box: [10, auto]
          when: title
          group:
            - {polygon: [[0.8, 2.2], [100% + 1.6, 0.2], [100% - 0.4, 100% - 1.8], [-0.8, 100%]], fill: "{_ink}"}
            - {text: "{title}", box: [4.4, 2, 100% - 6.6, 100% - 3.6], rotate: -2.2, font: bangers, size: 20,
               min_size: 6, leading: 0.9, spacing: 0.04, color: "{_yellow}", align: center, valign: middle}
    - when: cost
      box: [2.4, 2.6, "{_cost_width}", 13.5]
      group:
        - {ellipse: parent, margin: [1.3, 0.1, 0.1, 1.3], fill: "{_ink}"}
        - {ellipse: parent, margin: 0.7, fill: white, stroke: "{_ink}", width: 0.6}
        - {text: "{cost}", box: parent, margin: 2.9, font: bangers, size: 21, min_size: 6, leading: 0.9,
           color: "{_ink}", align: center, valign: middle}

    # Attack, points and health burst out of the foot
    - when: attack
      box: [1.6, 100% - 16, 14.6, 14.6]
      group:
        - {path: *burst, size: [20, 20], box: parent, fill: "#f58220", stroke: "{_ink}", width: 0.5}
        - &figure {text: "{attack}", box: parent, margin: 3.7, font: bangers, size: 18, min_size: 6, leading: 0.9,
                   color: white, outline: "{_ink}", outline_width: 0.45, align: center, valign: middle}
    - when: points
      box: [50% - 6.6, 100% - 14.1, 13.2, 12.6]
      group:
        - {path: M10 0 L13.4 5.6 L20 7.2 L15.6 12.2 L16.2 19 L10 16.3 L3.8 19 L4.4 12.2 L0 7.2 L6.6 5.6 Z,
           size: [20, 19], box: parent, fill: "{_yellow}", stroke: "{_ink}", width: 0.5}
        - {<<: *figure, text: "{points}", size: 14, margin: [3.6, 3, 3.5, 3]}
    - when: health
      box: [100% - 14.8, 100% - 14, 12.4, 11.8]
      group:
        - {path: M10 3.6 C12.6 -2 20.4 -0.4 20 6.6 C19.8 11.6 14 15.8 10 19 C6 15.8 0.2 11.6 0 6.6
                 C-0.4 -0.4 7.4 -2 10 3.6 Z, size: [20, 19], box: parent, fill: "#e5343a", stroke: "{_ink}", width: 0.5}
        - {<<: *figure, text: "{health}", margin: [1.8, 2.8, 3, 2.8]}
    - when: number
      box: [100% - 25.6, "{_name_height}", 20, 7]
      justify: end
      align: end
      row:
        - fill: white
          stroke: "{_ink}"
          width: 0.4
          padding: [0.4, 1]
          row: [{text: "{number}", font: bangers, size: 7.5, min_size: 6, leading: 1, spacing: 0.05, color: "{_ink}"}]

# It uses the kit's colour, so that no card gives itself away.
back:
  size: [63.5, 63.5]
  fit: expand
  defaults:
    kit_icon: power-lightning
  elements:
    - {rect: bleed, fill: "bright {kit_color}", pattern: rays, pattern_size: 3.5, pattern_color: "{kit_color}"}
    - {rect: bleed, pattern: dots, pattern_size: 2.6, pattern_color: "{kit_color} 130%"}
    - {path: *burst, size: [20, 20], box: [60, 62], rotate: 15, fill: "#17141c"}
    - {path: *burst, size: [20, 20], box: [54, 58], fill: "#ffd93b", pattern: dots, pattern_size: 2,
       pattern_color: "#f7a823", stroke: "#17141c", width: 0.8}
    - {icon: "{kit_icon}", box: [28, 28], rotate: -8, color: white, stroke: "#17141c", width: 1}
