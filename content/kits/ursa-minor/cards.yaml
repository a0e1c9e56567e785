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
  - {rect: bleed, fill: "{color}"}
  - {text: "{title}", box: [19.5, 4.2, 40, 10.4], font: title, size: 13, min_size: 10, leading: 1, color: white, align: center, valign: middle}
  - {rect: [4, 15.5, 55.5, 69.4], radius: 1, fill: parchment, stroke: ink}
  # The weapon, in a neon ring
  - {rect: [5.6, 17.1, 52.3, 32], fill: "#22262b", pattern: lattice, pattern_color: "#383f47", stroke: ink}
  - {ellipse: [17.5, 18.3, 28.5, 28.5], fill: "{color} 125%", pattern: rays, pattern_color: "{color} 110%", stroke: "#5fe0d4", width: 0.7}
  - {icon: "{icon}", box: [21.5, 22.2, 20.5, 20.5], color: parchment, stroke: ink, width: 0.3}
  - {rect: [5.6, 47.8, 52.3, 6.2], fill: "{color}", stroke: ink}
  - &figures {text: {fr: "Dégâts {damage} · Portée {range}", en: "Damage {damage} · Range {range}"}, when: damage,
              box: [6.5, 48, 50.5, 5.8], font: title, size: 10, color: white, align: center, valign: middle}
  - {<<: *figures, text: "Protection {protection}", when: protection}
  # Its special action
  - {text: "{action}", box: [6.5, 55.2, 50.5, 5.4], font: title, size: 11, color: "{color}", align: center, valign: middle}
  - &rule {text: "{text}", unless: house, box: [6.5, 60.6, 50.5, 17.4], size: 9.5, min_size: 8.5, align: center, valign: middle}
  - {<<: *rule, text: '{text}\n<i>{house}</i>', when: house, unless: []}
  - {polygon: [[8, 78.4], [55.5, 78.4]], stroke: "{color}", width: 0.2}
  - {text: {fr: Avec un full · coût 3, en: With a full house · cost 3}, box: [6.5, 79, 50.5, 5.2], bold: true, align: center, valign: middle}
  # The effect, where it shows in a hand of cards
  - {polygon: [[4, 4.6], [16, 4.6], [18.5, 9.2], [16, 13.8], [4, 13.8]], fill: parchment, stroke: ink}
  - &badge {text: "+{damage}:broadsword:", when: damage, box: [4.5, 5, 12.4, 8.4], size: 13.5, bold: true, align: center, valign: middle}
  - {<<: *badge, text: "-{protection}:shield:", when: protection}

back:
  - {rect: bleed, fill: "{kit_color} 125%", pattern: meander, pattern_size: 9, pattern_color: "{kit_color}"}
  - {ellipse: [9.75, 22.45, 44, 44], fill: "#22262b", stroke: "#5fe0d4", width: 0.9}
  - {icon: laurels, box: [13.25, 26.5, 37, 37], color: gold}
  - {icon: spartan-helmet, box: [22.75, 33.5, 18, 18], color: parchment}
