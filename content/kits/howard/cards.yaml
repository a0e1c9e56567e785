kind: deck
title: {fr: Avantages, en: Advantages}

cards:
  - title: {fr: Le Pistolet, en: The Pistol}
    owner: charles
    icon: revolver
    badge: "6:bullseye:"
    text:
      fr: "Dépensez une **paire de 6** : infligez **6 dégâts** à toute distance, en plus d'un mouvement ou d'une prise."
      en: As well as moving or grappling, spend a **pair of 6s** to deal **6 damage** from anywhere.
    flavor: {fr: Il ne restait qu'une balle., en: There was one bullet left.}
  - title: {fr: Une photo de Howard, en: A Photo of Howard}
    owner: charles
    icon: portrait
    badge: "-1:dice-six-faces-five:"
    text:
      fr: "En plus de votre action, dépensez un dé inutilisé : la chose doit **ignorer un dé** de cette valeur."
      en: "As well as acting, spend an unused die. The Thing **loses the use of a die** with that number."
    flavor: {fr: "Un instant, elle se souvient.", en: "For a moment, it remembers."}
  - title: {fr: Implacable, en: Relentless}
    owner: thing
    icon: shambling-zombie
    badge: "≤5:shield:"
    text:
      fr: "**Ignorez une attaque** qui inflige 5 dégâts ou moins."
      en: "**Shrug off an attack**, unless it deals more than 5 damage."
    flavor: {fr: On ne meurt pas deux fois., en: Nobody dies twice.}
  - title: {fr: Effrayante, en: Terrifying}
    owner: thing
    icon: screaming
    badge: "0:cycle:"
    text:
      fr: "**Privez Charles de sa relance** : il joue ses dés tels qu'ils sont tombés."
      en: "**Charles may not reroll:** he plays his dice as they fell."
    flavor: {fr: Elle a gardé son sourire., en: It still has his smile.}

by:
  owner:
    charles:
      name: Charles
      color: "#7a5426"
      portrait: art/charles.svg
    thing:
      name: {fr: La chose qui fut Howard, en: The Thing that was Howard}
      color: "#3d6150"
      portrait: art/thing.svg

front:
  # The emblem, against a full moon over the graveyard
  - {rect: bleed, fill: {linear: ["#0e1319", "{color} 135%", "{color} 70%"], stops: [0.05, 0.4, 0.7]}}
  - {ellipse: [9.75, 0, 52, 52], fill: {radial: ["#efe6c070", "#efe6c000"], stops: [0.55, 1]}}
  - {ellipse: [18.75, 7, 34, 34], fill: {radial: ["#fbf6dc", "#ddd2a0"]}}
  - {icon: "{icon}", box: [24.25, 12, 23, 23], color: "#12161a"}
  - {icon: bat, box: [51, 5, 8, 8], rotate: 15, color: "#9aa58f"}
  - {icon: dead-wood, box: [-7, 23, 29, 31], color: "#12161a"}
  - {icon: graveyard, box: [51, 34, 18, 18], color: "#12161a"}
  - {path: M-4 53 Q20 47 34 51 T68 50 V93 H-4 Z, fill: "#12161a"}

  # The rule, cut into a headstone
  - {path: M7 93 V52 H11 Q12 46.6 17 45.4 Q31.75 38.4 46.5 45.4 Q51.5 46.6 52.5 52 H56.5 V93 Z,
     fill: {linear: ["#e6e3d3", "#b9bba9"]}, stroke: "#12161a", width: 0.5}
  - {path: M56.5 57 L54.4 58.4 L55 60 L53.4 62 M7 73 L9 74.6 L8.4 76.4 L9.8 78 M43 44 L42.4 45.6 L43.2 46.6, stroke: "#5c6157"}
  - {text: "{title}", box: [13, 45, 37.5, 10], arc: 36, font: title, size: 15, min_size: 10, align: center, valign: middle}
  - {text: "{name}", box: [9, 54.4, 45.5, 4], font: serif, bold: true, size: 9, color: "{color} 140%", align: center,
     valign: middle}
  - box: [9.6, 59, 44.3, 20.6]
    gap: 0.8
    justify: center
    column:
        - {text: "{text}", font: serif, size: 10, min_size: 8.5, leading: 1, align: center}
        - {text: "{flavor}", font: serif, italic: true, size: 9, min_size: 8.5, leading: 1, color: "#3c4038", align: center}
  - {text: {fr: Une fois par partie, en: Once a game}, box: [14, 80, 35.5, 4.4], font: title, size: 9.5, align: center,
     valign: middle}
  # Something is climbing it
  - symmetry: left-right
    group:
        - {path: M-4 93 V82 Q4 80 2.4 72 Q0 62 5 59.6 Q8.6 58.6 8.8 62.4 Q7 60.4 5.6 62 Q3.8 64.4 6.6 71 Q9.6 79 7 83.6
                 Q12 87 15.6 84.6 Q15 90 9 93 Z,
           fill: "#5f8a63", stroke: "#12161a", width: 0.35}
        - {ellipse: ["{= 4.6 + 1.1 * sin(40 * item_number - 50)}", "{= 67.6 + 2.6 * item_number}", 1.3, 1.3], repeat: 5,
           fill: "#d5e0b8", stroke: "#12161a", width: 0.2}

  # The effect, on a mortuary label that shows in a hand of cards
  - {polygon: [[4, 7], [7.4, 3], [13.6, 3], [17, 7], [17, 17], [4, 17]], fill: "#e3cf9e", stroke: "#12161a"}
  - {ellipse: [9.5, 4.4, 2, 2], fill: "#12161a", stroke: "#a8322d", width: 0.5}
  - {path: M10.5 5 Q8 0 11 -4, stroke: "#e3cf9e", width: 0.4}
  - {text: "{badge}", box: [4.6, 7.8, 11.8, 8.4], size: 14, bold: true, align: center, valign: middle}

# A player's two cards share a back, so the choice stays secret. It is a portrait on a papered wall.
back:
  - {rect: bleed, fill: "{color} 150%", pattern: scales, pattern_color: "{color} 120%"}
  - {ellipse: [8.75, 7, 46, 58], fill: {linear: ["#d8bf7a", "#6f5520"], angle: 60}, stroke: "#12161a", shadow: true}
  - {ellipse: [11.25, 9.5, 41, 53], fill: {radial: ["#fbf6dc", "#b5a878"]}, stroke: "#12161a"}
  - {image: "{portrait}", box: [15.75, 12, 32, 47], fit: contain}
  - {rect: [9.75, 68.5, 44, 12], radius: 2, corners: scooped, fill: "#e3cf9e", stroke: "#12161a"}
  - {text: "{name}", box: [12, 69.2, 39.5, 10.6], font: title, size: 14, leading: 0.95, align: center, valign: middle}
