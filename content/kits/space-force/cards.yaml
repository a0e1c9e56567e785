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

front:
  - {rect: bleed, fill: "{color}"}
  - {text: "{rank}", box: [19.5, 4.2, 40, 3.6], size: 8.5, bold: true, color: white, valign: middle}
  - {text: "{title}", box: [19.5, 7.8, 40, 7], font: title, size: 13, min_size: 8, leading: 1, color: white, valign: middle}
  # The portrait, on the forbidden planet
  - {rect: [4, 16, 55.5, 44], radius: 3, fill: "#f6d9a0", pattern: rays, pattern_color: "#f9e7c2", stroke: ink}
  - {icon: ringed-planet, box: [44.5, 18, 13, 13], color: "{color} 70%"}
  - {polygon: [[4, 60], [4, 50], [9, 43], [13, 49], [18, 46], [24, 53], [41, 53], [47, 45], [51, 49], [55, 42], [59.5, 49], [59.5, 60]], fill: "#d99a6c", stroke: ink, width: 0.2}
  - {image: "{image}", box: [18, 16.6, 27.5, 41.2], fit: contain}
  - {rect: [5.5, 51, 12.5, 6], radius: 3, fill: parchment, stroke: ink}
  - {text: "{life} :hearts:", box: [5.5, 51, 12.5, 6], size: 11, bold: true, align: center, valign: middle}
  - {rect: [45.5, 51, 12.5, 6], radius: 3, fill: parchment, stroke: ink}
  - {text: "{dice} :dice-six-faces-five:", box: [45.5, 51, 12.5, 6], size: 11, bold: true, align: center, valign: middle}
  # The ability
  - {rect: [4, 61, 55.5, 23.9], radius: 3, fill: parchment, stroke: ink}
  - {rect: [4, 58.5, 55.5, 7], fill: "#1c2733", stroke: ink}
  - {text: "{ability}", box: [5.5, 59, 52.5, 6], font: title, size: 10, color: "#ffe58a", align: center, valign: middle}
  - {text: "{text}", box: [6.5, 66.5, 50.5, 17.2], size: 10.5, min_size: 8.5, align: center, valign: middle}
  - {rect: [4, 4.6, 14, 9.6], radius: 4.8, fill: "#ffe58a", stroke: ink}
  - {text: "{badge}", box: [4.8, 5.2, 12.4, 8.4], size: 13, bold: true, align: center, valign: middle}

back:
  - {rect: bleed, fill: "#1c2733", pattern: dots, pattern_size: 9, pattern_color: "#33475a"}
  - {ellipse: [10.75, 17, 42, 42], fill: "#f6d9a0", pattern: rays, pattern_color: "#f9e7c2", stroke: "{kit_color}", width: 2}
  - {icon: rocket, box: [17.75, 24, 28, 28], rotate: 180, color: "#b23c28", stroke: parchment}
  - {text: 'SPACE\nFORCE', box: [8, 62, 47.5, 16], font: title, size: 20, leading: 1, color: "#ffe58a", align: center, valign: middle}
