kind: dungeon
title: {fr: La chapelle, en: The Chapel}
style: rooms
wall: 25
text:
  fr: Le toit est tombé, mais quelqu'un entretient les braseros. On entend la cloche sous les dalles.
  en: The roof has fallen, yet someone keeps the braziers lit. The bell can be heard below the flagstones.

map: |
  #############
  #.fAf.#kk.###
  #.....+..t###
  #.o.o.#c..###
  #.....##+####
  #.o.o.##....#
  #r....S...~~#
  #.....##>.~~#
  ###=#########
  ###@#########

legend:
  "=": double-door
  f: brazier
  k: bookshelf
  r: rubble
  A:
    draw: altar
    note:
      fr: "**La nef.** Sur l'autel est gravé : *rendez-moi ma voix*."
      en: "**The nave.** Carved on the altar: *give me back my voice*."
  t:
    draw: table
    note:
      fr: "**La sacristie.** Le registre dit que l'abbesse fut enterrée avec sa cloche."
      en: "**The vestry.** The register says that the abbess was buried with her bell."
  c: {draw: chest, rotate: 270, note: {fr: Six cierges et la clé du trésor., en: Six candles and the treasury key.}}
  ">":
    note:
      fr: "**Le baptistère.** L'escalier mène à la crypte. Des empreintes mouillées en remontent."
      en: "**The baptistery.** The stairs lead to the crypt. Wet footprints come up them."
