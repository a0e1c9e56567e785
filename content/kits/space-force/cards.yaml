kind: deck
title: {fr: Personnages, en: Characters}

defaults: {dice: 4, life: 5}
cards:
  - title: {fr: Calvin « Cal » Dicker, en: Calvin “Cal” Dicker}
    rank: {fr: Capitaine, en: Captain}
    color: "#b23c28"
    image: art/cal.svg
    badge: "+1:stopwatch:"
    ability: {fr: Vif comme l'éclair, en: Quick as Lightning}
    text:
      fr: Ajoutez **1 à l'initiative** d'une de vos actions.
      en: Add **1 to the initiative** of one of your actions.
  - title: {fr: Valérie « Val » Lulva, en: Valérie “Val” Lulva}
    rank: Lieutenant
    color: "#1f6b66"
    image: art/val.svg
    badge: "+1:ray-gun:"
    ability: {fr: Long fusil, en: Long Rifle}
    text:
      fr: Chacune de vos attaques inflige **1 dégât de plus**.
      en: Each of your attacks deals **1 more damage**.
  - title: Xantax
    rank: {fr: Professeur, en: Professor}
    color: "#6a4383"
    image: art/xantax.svg
    dice: 5
    badge: "+1:dice-six-faces-five:"
    ability: {fr: Appendices poulpiques, en: Octopoid Appendages}
    text:
      fr: À chaque manche, vous lancez **5 dés** au lieu de 4.
      en: In every round, you roll **5 dice** instead of 4.
  - title: BTU
    rank: Bionical Tactical Unit
    color: "#355f86"
    image: art/btu.svg
    badge: "-1:shield:"
    ability: {fr: Organes en titane, en: Titanium Organs}
    text:
      fr: Toute suite vous met **à couvert**, quelle que soit l'initiative de l'attaque.
      en: Any run lets you **take cover**, whatever the attack's initiative.

# The cover of a pulp magazine
front:
  # The hero, on the forbidden planet
  - {rect: bleed, fill: {linear: ["#16233a", "{color}", "#f6b26b"], stops: [0.1, 0.42, 0.66]}}
  - {path: M2 0 L2.4 1.6 L4 2 L2.4 2.4 L2 4 L1.6 2.4 L0 2 L1.6 1.6 Z, size: [4, 4], repeat: 9, fill: "#fff3cf",
     box: ["{= item_number * 23 % 61}", "{= 17 + item_number * 11 % 26}", "{= 1.6 + item_number % 3}", "{= 1.6 + item_number % 3}"]}
  - {ellipse: [20, 19, 42, 42], fill: "#fbe3a6", pattern: rays, pattern_size: 3, pattern_color: "#fff3cf"}
  - {icon: ringed-planet, box: [3, 21, 15, 15], color: "#ffe58a"}
  - {polygon: [[-4, 70], [-4, 55], [3, 46], [7, 54], [12, 50], [18, 59], [52, 59], [57, 48], [60, 53], [68, 45], [68, 70]],
     fill: "#b9683f", stroke: ink, width: 0.25}
  - {image: "{image}", box: [24.5, 16.5, 32, 48], fit: contain}
  # The masthead
  - {polygon: [[-4, -4], [68, -4], [68, 13.6], [-4, 18.6]], fill: "#ffe58a", stroke: ink}
  - {text: "{rank}", box: [21, 4.4, 38, 3.4], size: 8, bold: true, italic: true, color: "{color} 120%", align: right}
  - {text: "{title}", box: [20, 7.6, 39, 6.4], font: title, size: 14, min_size: 8, leading: 1, color: "#16233a", align: right,
     valign: middle}
  # The effect, in a porthole that shows in a hand of cards
  - {ellipse: [3.6, 3.6, 15, 15], fill: "#16233a", stroke: "{color}", width: 0.8}
  - {text: "{badge}", box: [4.8, 7, 12.6, 8.2], size: 13, bold: true, color: white, align: center, valign: middle}
  # Life and dice, on two tail fins
  - {path: M-4 45.4 H21 L17.4 51.8 H-4 Z M-4 53 H21 L17.4 59.4 H-4 Z, fill: "#fff3cf", stroke: ink}
  - {text: "{life} :hearts:", box: [5, 45.4, 12, 6.4], font: title, size: 12, color: "#a8322d", valign: middle}
  - {text: "{dice} :dice-six-faces-five:", box: [5, 53, 12, 6.4], font: title, size: 12, color: "#16233a", valign: middle}
  # The ability, under a rocket's trail
  - {path: M-4 66 Q30 60 68 62 V93 H-4 Z, fill: "#fff8e6", stroke: ink}
  - {path: M-4 64.4 Q30 60 68 61 V69.4 Q30 68.6 -4 73 Z, fill: "{color}", stroke: ink}
  - {text: "{ability}", box: [5, 62.8, 53.5, 6], rotate: -2.6, font: title, size: 11, color: white, align: center,
     valign: middle}
  - {text: "{text}", box: [6, 72.6, 51.5, 11.6], size: 10.5, min_size: 8.5, leading: 1.1, align: center, valign: middle}

back:
  - {rect: bleed, fill: "#16233a", pattern: dots, pattern_size: 9, pattern_color: "#33475a"}
  - {ellipse: [12.75, 17, 38, 38], fill: "#fbe3a6", pattern: rays, pattern_size: 3, pattern_color: "#fff3cf"}
  - {ellipse: [4.75, 27, 54, 18], repeat: 3, rotate: "{= 60 * item_number}", stroke: "#4fb3b0", width: 0.6}
  - {icon: rocket, box: [17.75, 22, 28, 28], rotate: 180, color: "#b23c28", stroke: parchment}
  - {text: 'SPACE\nFORCE', box: [8, 64, 47.5, 16], rotate: -4, font: title, size: 21, leading: 1, color: "#ffe58a",
     align: center, valign: middle}
