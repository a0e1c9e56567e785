# The back of a card. A faction's cards name no pile, and take their faction's name, colour and emblem.
size: [63.5, 88.9]
defaults:
  pile: "{label}"
  pile_color: "{color}"
  pile_deep: "{deep}"
  pile_icon: "{seal}"
elements:
  - {rect: bleed, fill: "{pile_color}", pattern: meander, pattern_size: 8}
  - {ellipse: [7.25, 19.95, 49, 49], fill: "{pile_deep}", stroke: gold, width: 0.8, pattern: rays,
     pattern_color: "{pile_deep} 93%"}
  - {icon: laurels, box: [9.25, 23, 45, 45], color: gold 85%}
  - {icon: "{pile_icon}", box: [22.5, 33.4, 18.5, 18.5], color: parchment, stroke: "{pile_deep}", width: 0.7}

  - &tablet {rect: [10.75, 8, 42, 9], radius: 1, fill: parchment, stroke: ink, width: 0.35}
  - &name {text: "{kit_title}", box: [12, 8.5, 39.5, 8], font: title, size: 17, color: "{pile_deep}",
           align: center, valign: middle}
  - {<<: *tablet, rect: [10.75, 71.9, 42, 9]}
  - {<<: *name, text: "{pile}", box: [12, 72.4, 39.5, 8], size: 13}
