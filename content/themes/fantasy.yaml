# Lengths are a poker card's. `size` is the least room that they need: on any card everything is scaled evenly until
# that fits, and shares such as 100% take up the rest.
description: Dark tooled leather, gilt edges, a name on a scroll, and shields for attack and health
front:
  size: [63.5, 70]
  fit: expand
  defaults:
    color: "{kit_color}"
    _gilt: "#d9b65c"
    _deep: "dark {color} 150%"
    _head: "{title}{cost}"
    _words: "{text}{flavor}"
    _panel: "{type}{_words}"
    _stats: "{attack}{health}{points}"
    # A card that has only its text, such as a question, sets it large
    _rule_size: "{= 9.5 if len(title) or len(icon) or len(image) else 16}"
    _name_height: "{= 8.4 if len(title) < 36 else 12}"
    _cost_width: "{= 10.4 if len(cost) < 3 else 17}"
    _indent: "{= _cost_width if len(cost) else 3}"
  elements:
    - {rect: bleed, fill: "#17120f"}
    - when: deck_shaped
      group:
        - {path: card, margin: 2.6, fill: "dark {color} 118%", pattern: scales, pattern_size: 2.6,
           pattern_color: "{_deep}", stroke: "{_gilt}", width: 0.6}
    - unless: deck_shaped
      group:
        - {rect: parent, margin: 2.6, radius: 2.4, fill: "dark {color} 118%", pattern: scales, pattern_size: 2.6,
           pattern_color: "{_deep}"}
        - {rect: parent, margin: 2.6, radius: 2.4, stroke: "#8a6a2a", width: 0.6}
        - {rect: parent, margin: 2.6, radius: 2.4, stroke: "{_gilt}", width: 0.25}

    - box: parent
      margin: [4, 4.8, 4.8, 4.8]
      column:
        # The name, on a scroll whose ends are folded behind it
        - when: _head
          box: [auto, "{_name_height}"]
          group:
            - {polygon: [[-1.6, 1.8], [3, 1.8], [3, 100% + 1.2], [-1.6, 100% + 1.2], [-0.2, 50% + 1.5]],
               fill: "#b99c62", stroke: "#3a2814", width: 0.25, symmetry: left-right}
            - {path: M0 0.7 Q25 -0.7 50 0.7 L50 8.4 Q25 7.2 0 8.4 Z, size: [50, 8.4], box: parent, margin: [0, 1],
               fill: &paper {linear: ["#e2cc98", "#fbf3dc", "#fbf3dc", "#e2cc98"], angle: 0, stops: [0, 0.2, 0.8, 1]},
               stroke: "#3a2814", width: 0.3}
            - {text: "{title}", box: ["{_indent}", 0.8, "100% - {= _indent + 2.6}", 100% - 1.6], font: cinzel, size: 11,
               min_size: 6, leading: 0.95, color: "#2b1b0e", align: center, valign: middle}
            - when: cost
              box: [-1, -0.9, "{_cost_width}", 10.4]
              group:
                - {rect: parent, radius: 5.2, fill: &gold {linear: ["#f7e7a6", "#c9a13b", "#7d5a1c"], angle: 70},
                   stroke: "#2b1b0e"}
                - {rect: parent, margin: 1, radius: 4.2, fill: {radial: ["#2f6fb3", "#12294d"]}, stroke: "#2b1b0e",
                   width: 0.2}
                - &figure {text: "{cost}", box: parent, margin: 1.9, font: sans, bold: true, size: 15, min_size: 6,
                           leading: 0.9, color: white, outline: "#17120f", align: center, valign: middle}

        # On a wide card, the picture and the words stand side by side
        - grow: 1
          side_by_side: "{deck_landscape}"
          gap: 1.2
          column:
            # The picture takes whatever room the rule leaves
            - grow: 1
              box: [auto, 13]
              margin: [1.6, 0.4, 0, 0.4]
              group:
                - unless: image
                  group:
                    - {rect: parent, radius: 2.6, corners: scooped,
                       fill: {radial: ["{color} 45%", "{color} 85%", "{_deep}"]}, pattern: rays,
                       pattern_color: "#ffffff14", pattern_size: 5}
                    - {icon: "{icon}", box: parent, margin: [2.6, 4, 4.4, 4], color: {linear: ["#fff8e2", "#e9c873"]},
                       stroke: "#1d140c", width: 0.55, when: icon}
                    - {icon: triquetra, box: [18%, 16%, 64%, 64%], color: "{_deep}", stroke: "{_gilt}", width: 0.3,
                       unless: icon}
                - {image: "{image}", box: parent, when: image,
                   mask: {rect: parent, radius: 2.6, corners: scooped, fill: black}}
                - {rect: parent, radius: 2.6, corners: scooped, stroke: "#1d140c", width: 1.1}
                - {rect: parent, radius: 2.6, corners: scooped, stroke: "{_gilt}", width: 0.55}
                - {ellipse: [-0.45, -0.45, 1.7, 1.7], fill: "{_gilt}", stroke: "#1d140c", width: 0.2, symmetry: corners}

            # The rule, on parchment, under a plate for the type
            - when: _panel
              margin: ["{= 4.4 if deck_landscape else 0}", 0, 0, 0]
              group:
                - {rect: parent, radius: 1.6, corners: cut, fill: *paper, stroke: "#1d140c", width: 0.4}
                - {rect: parent, margin: 0.8, radius: 1.2, corners: cut, stroke: "#a8863f", width: 0.2}
                - padding: [0, 2.6, 2.2, 2.6]
                  gap: 1
                  column:
                    - when: type
                      margin: [-3.2, 1, 0, 1]
                      group:
                        - {polygon: [[0, 50%], [2.4, 0], [100% - 2.4, 0], [100%, 50%], [100% - 2.4, 100%], [2.4, 100%]],
                           fill: "{_deep}", stroke: "{_gilt}", width: 0.4}
                        - {polygon: [[2, 50%], [2.8, 50% - 0.8], [3.6, 50%], [2.8, 50% + 0.8]], fill: "{_gilt}",
                           symmetry: left-right}
                        - {text: "{type}", box: parent, margin: [1.2, 4.2], font: alegreya, bold: true, size: 8.5,
                           min_size: 6, leading: 0.9, spacing: 0.03, color: "#fff3d0", align: center, valign: middle}
                    - {row: [], box: [auto, 1.2], unless: type}
                    - when: _words
                      grow: 1
                      justify: center
                      gap: 1
                      padding: [0.6, 0]
                      column:
                        - {text: "{text}", font: alegreya, size: "{_rule_size}", min_size: 6, leading: 1.13,
                           color: "#231709", align: center, when: text}
                        - when: [text, flavor]
                          box: [auto, 1]
                          group:
                            - {polygon: [[22%, 0.5], [50% - 1.6, 0.35], [50% - 1.6, 0.65]], fill: "#a8863f",
                               symmetry: left-right}
                            - {polygon: [[50% - 0.9, 0.5], [50%, -0.1], [50% + 0.9, 0.5], [50%, 1.1]], fill: "#a8863f"}
                        - {text: "{flavor}", font: alegreya, italic: true, size: 8, min_size: 6, leading: 1.1,
                           color: "#5a4326", align: center, when: flavor}
                    - {row: [], box: [auto, 3], when: _stats}
        - {row: [], box: [auto, 3.2]}

    # Attack, points and health stand on the foot of the frame
    - when: attack
      box: [3, 100% - 13.2, 10.4, 10.4]
      group:
        - {icon: crossed-swords, box: parent, margin: -0.7, color: "#e4e7ea", stroke: "#1d140c", width: 0.3}
        - {ellipse: parent, margin: 0.6, fill: *gold, stroke: "#1d140c"}
        - {ellipse: parent, margin: 1.5, fill: {radial: ["#b0621a", "#5e2c08"]}, stroke: "#1d140c", width: 0.2}
        - {<<: *figure, text: "{attack}", size: 14, margin: 2}
    - when: health
      box: [100% - 12.9, 100% - 13.2, 9.4, 10.6]
      group:
        - {path: &shield M0 1.2 Q2.6 1.4 5 0 Q7.4 1.4 10 1.2 Q10.4 8.4 5 11 Q-0.4 8.4 0 1.2 Z, size: [10, 11],
           box: parent, fill: *gold, stroke: "#1d140c"}
        - {path: *shield, size: [10, 11], box: parent, margin: [1, 0.9], fill: {radial: ["#c23a30", "#671210"]},
           stroke: "#1d140c", width: 0.2}
        - {<<: *figure, text: "{health}", size: 14, margin: [1.4, 1.3, 2, 1.3]}
    - when: points
      box: [50% - 7.5, 100% - 10.7, 15, 6.8]
      group:
        - {rect: parent, radius: 3.4, fill: *gold, stroke: "#1d140c"}
        - {rect: parent, margin: 0.7, radius: 2.7, fill: "#23402a", stroke: "#1d140c", width: 0.2}
        - {icon: laurel-crown, box: [1.7, 1.2, 4.6, 4.4], color: "{_gilt}"}
        - {<<: *figure, text: "{points}", size: 12, margin: [0.8, 1.6, 0.8, 6.4]}
    - {text: "{number}", box: ["{= '50% + 8' if len(points) else '25% + 10.5'}", 100% - 7.9, 50% - 21, 3.4], font: sans,
       bold: true, size: 6.5, min_size: 6, leading: 0.9, color: "#f3dfa6", outline: "#17120f", align: center,
       valign: middle, when: number}

# It uses the kit's colour, so that no card gives itself away.
back:
  size: [63.5, 63.5]
  fit: expand
  defaults:
    kit_icon: triquetra
    _gilt: "#d9b65c"
    _deep: "dark {kit_color} 160%"
  elements:
    - {rect: bleed, fill: {radial: ["dark {kit_color}", "dark {kit_color} 135%", "dark {kit_color} 170%"]},
       pattern: scales, pattern_size: 4.5, pattern_color: "{_deep}"}
    - box: parent
      margin: 6
      group:
        - symmetry: corners
          group:
            - {path: M0 13 Q0 0 13 0 Q7 1.6 6.6 4.4 Q9.4 3.6 9.8 6 Q7.8 5.2 7.4 7.4 Q5.2 7.8 6 9.8 Q3.6 9.4 4.4 6.6
                     Q1.6 7 0 13 Z, fill: "{_gilt}", stroke: "#1d140c", width: 0.2}
            - {ellipse: [-0.2, -0.2, 2, 2], fill: "{_gilt}", stroke: "#1d140c", width: 0.2}
    - box: [46, 46]
      group:
        - {polygon: [[23, -6], [27.4, 23], [23, 52], [18.6, 23]], repeat: 2, rotate: "{= 90 * item_number}",
           fill: *gold, stroke: "#1d140c", width: 0.25}
        - {polygon: [[23, -1], [27, 23], [23, 47], [19, 23]], repeat: 2, rotate: "{= 45 + 90 * item_number}",
           fill: "#8a6a2a", stroke: "#1d140c", width: 0.25}
        - {ellipse: parent, margin: 5, fill: *gold, stroke: "#1d140c"}
        - {ellipse: parent, margin: 6.2, fill: "#1d140c"}
        - {ellipse: ["{= 22.4 + 15.4 * sin(12 * item_number)}", "{= 22.4 + 15.4 * cos(12 * item_number)}", 1.2, 1.2],
           repeat: 30, fill: "{_gilt}"}
        - {ellipse: parent, margin: 9, fill: {radial: ["{kit_color} 85%", "{_deep}"]}, stroke: "{_gilt}", width: 0.5}
        - {icon: "{kit_icon}", box: parent, margin: 13, color: {linear: ["#fff8e2", "#e0b95a"]}, stroke: "#1d140c"}
