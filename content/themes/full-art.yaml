# Lengths are a poker card's. `size` is the least room that they need: on any card everything is scaled evenly until
# that fits, and shares such as 100% take up the rest.
description: No frame. The picture fills the card, and the words lie on its shadow
front:
  size: [63.5, 70]
  fit: expand
  defaults:
    color: "{kit_color}"
    _gold: "#e8cf94"
    _foot: "{attack}{health}{points}"
    # A card that has only its text, such as a question, sets it large
    _rule_size: "{= 9 if len(title) or len(icon) or len(image) else 15}"
    _name_height: "{= 6 if len(title) < 17 else 10.4}"
    _cost_width: "{= 12.4 if len(cost) < 3 else 20}"
  elements:
    - {image: "{image}", box: bleed, when: image}
    - {rect: bleed, fill: "dark {color} 160%", unless: image}

    - box: parent
      margin: 5.2
      column:
        # With no picture, the icon rises over mountains, in whatever room the words leave
        - grow: 1
          box: [auto, 15]
          group:
            - {row: []}
            - unless: image
              mask: {rect: bleed, fill: black}
              group:
                - {rect: parent, margin: [-30, -30, -4, -30],
                   fill: {linear: ["dark {color} 175%", "dark {color} 135%", "{color} 80%", "#f7d9a4"], stops: [0.25, 0.45, 0.7, 0.92]}}
                - {ellipse: ["{= (item_number * item_number * 37) % 113 - 6}%", "{= (item_number * 53) % 59 - 8}%", 0.45, 0.45],
                   repeat: 22, fill: "#fff6dc"}
                - {ellipse: [50% - 8, 84% - 12, 16, 16], fill: "#fffbea", unless: icon}
                - when: icon
                  box: parent
                  margin: [0.6, 0, 4.4, 0]
                  size: [40, 40]
                  fit: contain
                  group:
                    - {ellipse: parent, stroke: "#fff1cf", width: 0.3}
                    - {ellipse: parent, margin: 1.6, fill: {linear: ["#fffbea", "#f9dca0"]}}
                    - {icon: "{icon}", box: parent, margin: [5.5, 7, 8.5, 7], color: "dark {color} 170%"}
                - {path: M0 9 L14 5 L22 8 L28 1 L31 4 L34 2.6 L40 9 L46 11.4 L52 10 L57 11.6 L63 7 L66 8 L71 0 L76 6
                         L86 3 L100 9 V24 H0 Z, size: [100, 24], box: [-30, 72%, 100% + 60, 28% + 14],
                   fill: {linear: ["{color} 75%", "dark {color} 115%"]}}
                - {path: M0 4 L20 7 L26 1 L32 6 L36 5 L44 9.6 L54 10.4 L62 7.6 L67 3.4 L70 5 L75 2 L84 7 L100 3 V24
                         H0 Z, size: [100, 24], box: [-30, 86%, 100% + 60, 14% + 20], fill: "dark {color} 160%"}

        - group:
            # The shadow fades in above the name, and runs off the card below
            - group:
                - {rect: [-30, -8.6, 100% + 60, 8], fill: {linear: ["#0c0a1000", "#0c0a10c8"]}}
                - {rect: [-30, -0.6, 100% + 60, 100% + 30], fill: "#0c0a10c8"}
            - gap: 1
              column:
                - {text: "{title}", box: [auto, "{_name_height}"], font: serif, size: 14, min_size: 6, leading: 0.98,
                   case: upper, spacing: 0.09, color: white, align: center, valign: middle}
                - align: center
                  gap: 1.6
                  row:
                    - {rect: [2, 0.25], grow: 1, fill: "{_gold}"}
                    - {text: "{type}", font: sans, bold: true, size: 7, min_size: 6, leading: 1, case: upper,
                       spacing: 0.1, color: "{_gold}", align: center}
                    - {polygon: [[1, 0], [2, 1], [1, 2], [0, 1]], fill: "{_gold}", unless: type}
                    - {rect: [2, 0.25], grow: 1, fill: "{_gold}"}
                - {text: "{text}", font: sans, size: "{_rule_size}", min_size: 6, leading: 1.15, color: white,
                   align: center}
                - {text: "{flavor}", font: serif, italic: true, size: 8.5, min_size: 6, leading: 1, color: "#ddd5c6",
                   align: center}
                # Attack and health take the corners, with points between them
                - when: _foot
                  align: center
                  row:
                    - box: [15, auto]
                      align: center
                      gap: 0.8
                      row:
                        - {icon: broadsword, box: [5, 5], color: "{_gold}", when: attack}
                        - &figure {text: "{attack}", font: serif, bold: true, size: 17, min_size: 6, leading: 0.9,
                                   color: white}
                        - {row: []}
                    - grow: 1
                      justify: center
                      align: center
                      gap: 0.8
                      row:
                        - {icon: round-star, box: [4, 4], color: "{_gold}", when: points}
                        - {<<: *figure, text: "{points}", size: 13}
                        - {row: []}
                    - box: [15, auto]
                      justify: end
                      align: center
                      gap: 0.8
                      row:
                        - {row: []}
                        - {<<: *figure, text: "{health}"}
                        - {icon: hearts, box: [4.6, 4.6], color: "{_gold}", when: health}

    - {text: "{number}", box: [100% - 29.2, 5.2, 24, 4], font: sans, bold: true, size: 7, min_size: 6, leading: 1,
       color: white, outline: "#0c0a10", align: right}
    # The cost, on a cut stone in the card's colour
    - when: cost
      box: [3.2, 3.2, "{_cost_width}", 12.4]
      group:
        - {rect: parent, radius: 6.2, corners: cut, fill: "#0c0a10", stroke: "{_gold}", width: 0.3}
        - {rect: parent, margin: 1, radius: 5.2, corners: cut,
           fill: {linear: ["dark {color} 105%", "dark {color} 160%"]}}
        - {text: "{cost}", box: parent, margin: 3, font: serif, bold: true, size: 16, min_size: 6, leading: 0.9,
           color: white, align: center, valign: middle}

# An eclipse in the kit's colour, so that no card gives itself away
back:
  size: [63.5, 63.5]
  fit: expand
  defaults:
    kit_icon: polar-star
    _gold: "#e8cf94"
  elements:
    - {rect: bleed, fill: "#0c0a10"}
    - {ellipse: [110, 110], fill: {radial: ["#fff3d2", "{kit_color} 75%", "dark {kit_color} 135%", "#0c0a10"],
                                   stops: [0.28, 0.37, 0.58, 1]}}
    - {ellipse: ["{= (item_number * item_number * 37) % 101}%", "{= (item_number * 53) % 97}%", 0.5, 0.5], repeat: 70,
       fill: "#fff6dc"}
    - {ellipse: [48, 48], stroke: "{_gold}", width: 0.25}
    - box: [48, 48]
      group:
        - {polygon: [[24, -7], [24.9, -1], [26.6, 0], [24.9, 1], [24, 4], [23.1, 1], [21.4, 0], [23.1, -1]],
           fill: "{_gold}", symmetry: top-bottom}
    - {ellipse: [34, 34], fill: "#0c0a10"}
    - {icon: "{kit_icon}", box: [21, 21], color: {linear: ["#fff8e2", "{_gold}"]}}
