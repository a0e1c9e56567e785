kind: deck
title: {fr: Cartes d'armes, en: Weapon cards}

cards:
  - title: {fr: Filet barbelé, en: Barbed Net}
    icon: fishing-net
    color: "#4f6134"
    damage: 1
    range: 2
    action: {fr: Entrave, en: Entangle}
    text:
      fr: "**Mouvement** et **prise** à portée 2, tous deux à la valeur de la tierce. La valeur de la paire s'ajoute en dégâts."
      en: "The triple sets both a **move** and a **grapple** from 2 squares away. The pair adds its value in damage."
  - title: Gladius Nemesis
    icon: gladius
    color: "#8a2432"
    damage: 2
    range: 1
    action: {fr: Lacération, en: Laceration}
    text:
      fr: "**Mouvement** et **attaque** à la valeur de la tierce. Ajoutez la valeur de la paire à l'un des deux."
      en: "The triple sets both a **move** and an **attack**. The pair's value boosts one of them."
  - title: Cestus Inferno
    icon: fire-punch
    color: "#a34a14"
    damage: 2
    range: 3
    action: {fr: Fournaise, en: Furnace}
    text:
      fr: "**Mouvement** et **attaque** qui ignore défense et armure. Donnez à chacun une des deux valeurs du full."
      en: "Use the triple and the pair, either way round, for a **move** and an **attack** that no defence or armour stops."
  - title: Trident Tempestus
    icon: magic-trident
    color: "#24608a"
    damage: 3
    range: 2
    action: {fr: Foudroiement, en: Thunderbolt}
    text:
      fr: "**Mouvement** et **attaque** à toute distance. Donnez à chacun une des deux valeurs du full."
      en: "Use the triple and the pair, either way round, for a **move** and an **attack** with no limit to its range."
  # The published special actions of these two are not known, so theirs are house rules.
  - title: Scutum
    icon: roman-shield
    color: "#5b4478"
    protection: 2
    action: {fr: Coup de bouclier, en: Shield Bash}
    house: &house {fr: Règle maison, en: House rule}
    text:
      fr: "**Prise** à la valeur de la tierce, et **attaque** à la valeur de la paire."
      en: "**Grapple** at the triple's value, and **attack** at the pair's."
  - title: Manica
    icon: gauntlet
    color: "#4b5560"
    protection: 1
    action: {fr: Revers, en: Backhand}
    house: *house
    text:
      fr: "**Attaque** à la valeur de la tierce, puis remontez la colonne de la valeur de la paire."
      en: "**Attack** at the triple's value, then climb the column by the pair's."

front:
  # The weapon hangs on the cage, in neon
  - {rect: bleed, texture: metal, fill: "#454a50"}
  - {rect: [4, 4, 55.5, 47], radius: 4, corners: cut, fill: {radial: ["{color} 90%", "{color} 150%", "#0f1113"]},
     pattern: lattice, pattern_size: 5.5, pattern_color: "#0f1113", stroke: "#0f1113", width: 0.8}
  - {icon: "{icon}", box: [18, 7, 35, 35], color: {linear: [white, "#aeb7c0"], angle: 60}, stroke: "#0f1113", width: 0.5,
     shadow: {color: "bright {color}", offset: [0, 0], blur: 2}}
  # Its name, on a plate bolted over hazard tape
  - {rect: [-6, 44.4, 76, 7], rotate: -5, fill: "#e2b227", pattern: stripes, pattern_size: 5, pattern_color: "#17191c",
     stroke: "#0f1113"}
  - {rect: [7, 42.8, 49.5, 9.4], rotate: -5, radius: 0.8, fill: "#17191c", stroke: "bright {color}", width: 0.5}
  - {text: "{title}", box: [9, 43.6, 45.5, 7.8], rotate: -5, font: title, size: 15, min_size: 10, leading: 1, color: white,
     align: center, valign: middle}
  - {rect: [4, 55.4, 55.5, 29.5], radius: 2, corners: cut, fill: {linear: ["#e9e6dd", "#c9c8c2"]}, stroke: "#0f1113", width: 0.5}
  - {rect: [17, 53.2, 42.5, 5.4], fill: "{color}", stroke: "#0f1113", width: 0.4}
  - &figures {text: {fr: "Dégâts {damage} · Portée {range}", en: "Damage {damage} · Range {range}"}, when: damage,
              box: [18, 53.2, 40.5, 5.4], font: title, size: 9.5, color: white, align: center, valign: middle}
  - {<<: *figures, text: "Protection {protection}", when: protection}
  # Its special action
  - box: [6.4, 59.2, 50.7, 20]
    justify: center
    column:
        - {text: "{action}", font: title, size: 11, color: "{color} 125%"}
        - {text: "{text}", size: 9, min_size: 8.5, leading: 1.08}
        - {text: "{house}", size: 8.5, min_size: 8.5, italic: true}
  - {polygon: [[4, 79.6], [59.5, 79.6], [59.5, 82.9], [57.5, 84.9], [6, 84.9], [4, 82.9]], fill: "#17191c"}
  - {text: {fr: Avec un full · coût 3, en: With a full house · cost 3}, box: [6.4, 79.8, 50.7, 4.6], font: title, size: 8.5,
     color: "#e2b227", valign: middle}
  # The effect, on a nut that shows in a hand of cards
  - {polygon: [[6.8, 3], [15.2, 3], [19.4, 10.2], [15.2, 17.4], [6.8, 17.4], [2.6, 10.2]], fill: "#e2b227", stroke: "#0f1113",
     width: 0.6}
  - &badge {text: "+{damage}:broadsword:", when: damage, box: [4.6, 6, 12.8, 8.4], size: 14, bold: true, align: center,
            valign: middle}
  - {<<: *badge, text: "-{protection}:shield:", when: protection}

back:
  - {rect: bleed, texture: metal, fill: "{kit_color} 120%"}
  - {rect: [-20, 38, 104, 13], rotate: -35, fill: "#e2b227", pattern: stripes, pattern_size: 7, pattern_color: "#17191c",
     stroke: "#0f1113"}
  - {rect: [44, 44], radius: 12.9, corners: cut, fill: "#17191c", stroke: "#5fe0d4", width: 0.9}
  - {icon: spartan-helmet, box: [29, 29], color: {linear: [white, "#aeb7c0"], angle: 60}}
