kind: dungeon
title: {fr: La chapelle, en: The Chapel}
style: rooms
wall: 25
scenery: standing
text:
  fr: Le toit est tombé, mais quelqu'un entretient les braseros. On entend la cloche sous les dalles.
  en: The roof has fallen, yet someone keeps the braziers lit. The bell can be heard below the flagstones.

# In squares from the top left. Rooms that touch share a thin wall; rooms that overlap are open to each other.
rooms:
  nave:
    rect: [0, 2, 5, 7]
    note:
      fr: "**La nef.** Des pas mouillés vont du baptistère à l'autel, et en reviennent."
      en: "**The nave.** Wet footprints go from the baptistery to the altar, and back."
  choir:
    circle: [2.5, 2, 2]
    floor: {texture: flagstones, color: "#d8cbc6"}
    note:
      fr: "**Le chœur.** Sur l'autel est gravé : *rendez-moi ma voix*."
      en: "**The choir.** Carved on the altar: *give me back my voice*."
  vestry:
    rect: [5, 2, 3, 3]
    floor: planks
    note:
      fr: "**La sacristie.** Le registre dit que l'abbesse fut enterrée avec sa cloche."
      en: "**The vestry.** The register says that the abbess was buried with her bell."
  baptistery:
    polygon: [[5, 5], [8, 5], [9, 6], [9, 8], [8, 9], [5, 9]]
    floor: cobbles
    note:
      fr: "**Le baptistère.** L'escalier mène à la crypte."
      en: "**The baptistery.** The stairs lead to the crypt."
  reliquary:
    rect: [6, 0, 2, 2]
    note:
      fr: "**Le reliquaire.** Six cierges et la clé du trésor."
      en: "**The reliquary.** Six candles and the treasury key."

doors:
  - {at: [2.5, 9], type: double-door, width: 2}
  - {at: [5, 3.5], type: door}
  - {at: [5, 6.5], type: arch}
  - {at: [7.5, 2], type: secret-door, note: {fr: Un lutrin pivote., en: A lectern swings aside.}}
  - {at: [0, 4.5], type: window}
  - {at: [0, 6.5], type: window}

places:
  B2: brazier
  D2: brazier
  B5: pillar
  D5: pillar
  B7: pillar
  D7: pillar
  A9: rubble
  F3: bookshelf
  G5:H5: table
  G1: chest
  F9: {type: stairs-down, rotate: 270}
  H7:I8: water

furniture:
  - {at: [2.5, 0.75], size: [2, 0.9], draw: altar}
