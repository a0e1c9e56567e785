# Lengths are a poker card's. `size` is the least room that they need: on any card everything is scaled evenly until
# that fits, and shares such as 100% take up the rest.
description: A leaf from an old book, with an engraved oval plate, printer's flowers and a wax seal
front:
  size: [63.5, 70]
  fit: expand
  defaults:
    color: "{kit_color}"
    _ink: "#33220f"
    _rubric: "dark {color} 130%"
    _stats: "{attack}{health}{points}"
    # A card that has only its text, such as a question, sets it large
    _rule_size: "{= 10 if len(title) or len(icon) or len(image) else 17}"
    _name_height: "{= 8 if len(title) < 32 else 11.5}"
    _cost_width: "{= 12.5 if len(cost) < 3 else 18}"
  elements:
    # The paper, browned towards its edges, and its ruled border
    - {rect: bleed, fill: "#d8bf8c"}
    - {rect: bleed, margin: -14, fill: {radial: ["#f8efd6", "#f1e3bf", "#cdb07a"], stops: [0, 0.5, 1]}}
    - when: deck_shaped
      group:
        - {path: card, margin: 2.6, stroke: "{_ink}", width: 0.6}
        - {path: card, margin: 3.6, stroke: "{_ink}", width: 0.22}
    - unless: deck_shaped
      group:
        - {rect: parent, margin: 3, radius: 2.6, corners: scooped, stroke: "{_ink}", width: 0.55}
        - {rect: parent, margin: 3.9, radius: 2.6, corners: scooped, stroke: "{_ink}", width: 0.22}
        - {polygon: [[3.4, 2.3], [4.5, 3.4], [3.4, 4.5], [2.3, 3.4]], fill: "{_rubric}", symmetry: corners}

    - box: parent
      margin: [6.2, 6.2, 5.7, 6.2]
      side_by_side: "{deck_landscape}"
      gap: "{= 2.4 if deck_landscape else 1}"
      column:
        # The plate takes whatever room the words leave. On a wide card, it stands beside them.
        - grow: 1
          box: [auto, 11]
          group:
            - {rect: parent, fill: "#e9d8ae", pattern: lines, pattern_size: 0.6, pattern_color: "#7d6238",
               stroke: "{_ink}"}
            - {path: M0.9 0.9 Q5.6 0.6 7.4 2.6 Q4.8 2.8 3.7 2.4 Q5.4 3.6 5.4 5.4 Q3.6 5.4 2.4 3.7 Q2.8 4.8 2.6 7.4
                     Q0.6 5.6 0.9 0.9 Z, fill: "#f6ecd0", stroke: "{_ink}", width: 0.22, symmetry: corners}
            - {ellipse: parent, margin: 0.6, fill: "#f6ecd0", stroke: "{_ink}", width: 0.4}
            - unless: image
              group:
                - {ellipse: parent, margin: 1.9, fill: {radial: ["#fbf5e2", "#f6ecd0", "{color} 45%"]}, pattern: rays,
                   pattern_size: 0.8, pattern_color: "#33220f14"}
                - {icon: "{icon}", box: [18%, 17%, 64%, 66%], color: "{_rubric}", stroke: "#f9f1da", width: 0.7}
                # A compass rose, for a card with no icon
                - unless: icon
                  box: [12%, 12%, 76%, 76%]
                  size: [40, 40]
                  fit: contain
                  group:
                    - {ellipse: parent, margin: 7, stroke: "{_ink}", width: 0.5}
                    - {ellipse: parent, margin: 8.4, stroke: "{_ink}", width: 0.3}
                    - repeat: 8
                      rotate: "{= 90 * (item_number % 4) + 45 * (item_number < 5)}"
                      group:
                        - {polygon: [[20, 0], [23, 17], [20, 20], [17, 17]], fill: "#f9f1da", stroke: "{_ink}"}
                        - {polygon: [[20, 0], [23, 17], [20, 20]], fill: "{_rubric}"}
            - {image: "{image}", box: parent, margin: 1.9, mask: ellipse, when: image}
            - {ellipse: parent, margin: 1.9, stroke: "{_ink}", width: 0.3}

        - gap: 0.8
          justify: center
          column:
            - {text: "{title}", box: [auto, "{_name_height}"], margin: [0.4, 0, -0.6, 0], font: fell, size: 16,
               min_size: 6, leading: 0.88, color: "{_ink}", align: center, valign: middle}
            # The type, between two swelled rules
            - justify: center
              align: center
              gap: 1.4
              row:
                - {path: M0 1 Q8 0.9 11 0.4 L12 1 L11 1.6 Q8 1.1 0 1 Z, size: [12, 2], box: [2, 2], grow: 1,
                   fill: "{_rubric}"}
                - {text: "{type}", font: serif, italic: true, size: 9.5, min_size: 6, leading: 0.95, color: "{_ink}",
                   align: center}
                - {polygon: [[1, 0], [2, 1], [1, 2], [0, 1]], fill: "{_rubric}", unless: type}
                - {path: M12 1 Q4 0.9 1 0.4 L0 1 L1 1.6 Q4 1.1 12 1 Z, size: [12, 2], box: [2, 2], grow: 1,
                   fill: "{_rubric}"}
            - padding: [0.4, 0, 1.2, 0]
              gap: 1
              column:
                - {text: "{text}", font: serif, size: "{_rule_size}", min_size: 6, leading: 1.06, color: "#24170a",
                   align: center}
                - {text: "{flavor}", font: serif, italic: true, size: 8.5, min_size: 6, leading: 1, color: "#57401f",
                   align: center}

            # Attack, points and health, under a rule
            - when: _stats
              box: [auto, 7]
              group:
                - {polygon: [[0, 0], [100%, 0]], stroke: "{_ink}", width: 0.22}
                - box: parent
                  margin: [0.7, 0, 0, 0]
                  justify: space-around
                  row:
                    - when: attack
                      align: center
                      gap: 0.8
                      row:
                        - {icon: crossed-swords, box: [5, 5], color: "{_rubric}"}
                        - &figure {text: "{attack}", font: cinzel, size: 14, min_size: 6, leading: 0.9, color: "{_ink}"}
                    - when: points
                      align: center
                      gap: 0.8
                      row: [{icon: laurel-crown, box: [5, 5], color: "{_rubric}"}, {<<: *figure, text: "{points}"}]
                    - when: health
                      align: center
                      gap: 0.8
                      row: [{icon: hearts, box: [5, 5], color: "{_rubric}"}, {<<: *figure, text: "{health}"}]
            - {text: "· {number} ·", font: serif, size: 7.5, min_size: 6, leading: 0.9, color: "{_ink}", align: center,
               margin: [-0.8, 0, 0, 0], when: number}

    # The cost is pressed into a seal, on a ribbon
    - when: cost
      box: [3.4, 3.4, "{_cost_width}", 12.5]
      group:
        - {polygon: [[50% - 3.6, 8], [50% + 0.4, 9], [50% - 1.6, 17.4], [50% - 3.2, 15.4], [50% - 5.6, 16.4]],
           fill: "dark {color} 145%", stroke: "#f6ecd0", width: 0.22, symmetry: left-right}
        - {path: M5 0.2 Q6.6 -0.3 7.6 1 Q9.4 1.4 9.4 3.3 Q10.4 4.8 9.6 6.3 Q9.7 8.3 7.9 8.9 Q6.8 10.3 5 9.7
                 Q3.1 10.3 2.1 8.8 Q0.3 8.2 0.5 6.3 Q-0.4 4.9 0.6 3.4 Q0.6 1.5 2.5 1.1 Q3.4 -0.1 5 0.2 Z,
           size: [10, 10], box: parent, fill: {linear: ["dark {color} 90%", "dark {color} 140%"], angle: 60},
           stroke: "{_ink}", width: 0.25}
        - {ellipse: parent, margin: 1.8, fill: "dark {color} 125%", stroke: "dark {color} 65%", width: 0.3}
        - {text: "{cost}", box: parent, margin: 2.6, font: cinzel, size: 15, min_size: 6, leading: 0.9,
           color: "#fff8e6", align: center, valign: middle}

# The book's cover. It uses the kit's colour, so that no card gives itself away.
back:
  size: [58, 78]
  fit: expand
  defaults:
    kit_icon: compass
    _ink: "#33220f"
    _rubric: "dark {kit_color} 125%"
  elements:
    - {rect: bleed, fill: "#e6d2a4", pattern: lattice, pattern_size: 5.5, pattern_color: "#c2a56d"}
    - box: [44, 52]
      group:
        - {path: M22 -7.5 Q25.4 -4 23.2 -1.2 Q26 -4 29.6 -1.6 Q26.6 -1.2 25.6 1.4 L18.4 1.4 Q17.4 -1.2 14.4 -1.6
                 Q18 -4 20.8 -1.2 Q18.6 -4 22 -7.5 Z, fill: "{_rubric}", stroke: "{_ink}", width: 0.25,
           symmetry: top-bottom}
        - {ellipse: parent, fill: "#f6ecd0", stroke: "{_ink}", width: 0.6}
        - {ellipse: parent, margin: 1, fill: "{_rubric}"}
        - {ellipse: ["{= 21.45 + 19.4 * sin(7.5 * item_number)}", "{= 25.45 + 23.4 * cos(7.5 * item_number)}", 1.1, 1.1],
           repeat: 48, fill: "#f6ecd0"}
        - {ellipse: parent, margin: 4.2, fill: "#f6ecd0", pattern: lines, pattern_size: 0.7, pattern_color: "#b79c68",
           stroke: "{_ink}"}
        - {icon: "{kit_icon}", box: parent, margin: 9.5, color: "{_ink}", stroke: "#f6ecd0", width: 1}
