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
  - {rect: bleed, fill: "{color} 135%", pattern: scales, pattern_color: "{color} 115%"}
  - {rect: [4, 15.5, 55.5, 69.4], radius: 1.5, fill: parchment, stroke: ink}
  - {text: "{title}", box: [18.5, 4.2, 41, 10.4], font: title, size: 16, min_size: 11, leading: 0.9, color: parchment, align: center, valign: middle}
  # The emblem, against a full moon
  - {rect: [5.6, 17.1, 52.3, 32], radius: 1, fill: "#232b36", pattern: dots, pattern_size: 7, pattern_color: "#3c4858"}
  - {ellipse: [17.25, 18.1, 29, 29], fill: "#efe6c0", stroke: "#4d5a6a", width: 1}
  - {icon: "{icon}", box: [21.25, 21.8, 21, 21], color: "{color} 150%"}
  - {icon: dead-wood, box: [5.8, 34, 13, 15], color: "#66758a"}
  - {icon: graveyard, box: [45.5, 37.4, 12, 12], color: "#66758a"}
  - {rect: [8.75, 46.6, 46, 5.4], radius: 1, fill: "{color}", stroke: ink}
  - {text: "{name}", box: [9.5, 46.8, 44.5, 5], font: title, size: 9.5, color: white, align: center, valign: middle}
  - {text: '{text}\n\n<i>{flavor}</i>', box: [6.5, 53, 50.5, 25.5], size: 10, min_size: 8.5, align: center, valign: middle}
  - {polygon: [[12, 79.2], [51.5, 79.2]], stroke: "{color}", width: 0.2}
  - {text: {fr: Une fois par partie, en: Once a game}, box: [6.5, 79.6, 50.5, 4.6], font: title, size: 9, color: "{color}", align: center, valign: middle}
  # The effect, where it shows in a hand of cards
  - {rect: [4, 4.6, 13.5, 9.2], radius: 1.5, fill: parchment, stroke: ink}
  - {text: "{badge}", box: [4.4, 5, 12.7, 8.4], size: 14, bold: true, align: center, valign: middle}

# A player's two cards share a back, so the choice stays secret.
back:
  - {rect: bleed, fill: "{color} 135%", pattern: scales, pattern_color: "{color} 115%"}
  - {ellipse: [9.75, 14, 44, 44], fill: "#efe6c0", stroke: "{color}", width: 1.5}
  - {image: "{portrait}", box: [13.75, 11, 36, 54], fit: contain}
  - {rect: [9.75, 65.5, 44, 12], radius: 1.5, fill: parchment, stroke: ink}
  - {text: "{name}", box: [11, 66.2, 41.5, 10.6], font: title, size: 14, leading: 0.95, align: center, valign: middle}
