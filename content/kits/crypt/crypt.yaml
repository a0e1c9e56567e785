kind: dungeon
title: {fr: La crypte, en: The Crypt}
text:
  fr: L'abbesse ne trouvera le repos que si sa cloche retrouve son battant. Une goule l'a volé.
  en: The abbess will not rest until her bell has its clapper again. A ghoul has stolen it.

map: |
  ########################
  #ssss.#####.....####c.c#
  #.....#####.o.o.####.g.#
  #.....+.p.=..B..S..L...#
  #zz.zb#####.o.o.########
  ###a#######.....###~~~~#
  ###.#########P#####~o~~#
  #f...f#######.#####~~~~#
  <..T..+.../.......a.~o~#
  #.....####X########..~~#
  ###!######.########.W..#
  #rb..####nnn#######r..r#
  #b..b####.M.+....>##u###
  ########################

legend:
  a: arch
  "=": double-door
  /: steps
  X: barred-door
  L: {type: locked-door, note: {fr: La clé est dans le reliquaire., en: The key is in the reliquary.}}
  P: {type: portcullis, note: {fr: Deux personnes peuvent la lever., en: Two people can lift it.}}
  "!": {type: trapped-door, note: {fr: Un sac de chaux tombe du linteau., en: A sack of lime falls from the lintel.}}
  p: {draw: pit, secret: true, note: {fr: Une fosse sous une dalle peinte., en: A pit under a painted slab.}}
  b: bones
  c: chest
  f: brazier
  n: bed
  r: rubble
  s: sarcophagus
  z: {draw: sarcophagus, rotate: 180}
  T:
    draw: statue
    floor: cobbles
    note:
      fr: "**Le vestibule.** Le saint de pierre se bouche les oreilles."
      en: "**The vestibule.** The stone saint has his hands over his ears."
  B:
    icon: ringing-bell
    color: "#e0b95a"
    shape: round
    note:
      fr: "**La rotonde.** Le fantôme de l'abbesse frappe la cloche de ses poings. Elle attaque quiconque parle."
      en: "**The rotunda.** The abbess's ghost beats the bell with her fists. She attacks anyone who speaks."
  g:
    icon: holy-grail
    color: "#e0b95a"
    note: {fr: "**Le trésor.** Un calice et 300 pièces d'or.", en: "**The treasury.** A chalice and 300 gold pieces."}
  W:
    draw: well
    note:
      fr: "**La citerne.** Quelque chose de long tourne autour des piliers."
      en: "**The cistern.** Something long is circling the pillars."
  M:
    icon: cowled
    floor: planks
    color: "#b9aedb"
    note:
      fr: "**Les cellules.** La dernière nonne s'y est barricadée. Elle a vu la goule."
      en: "**The cells.** The last nun has barred herself in. She has seen the ghoul."
  u: {type: stairs-down, note: {fr: Vers le terrier de la goule., en: To the ghoul's burrow.}}
  ">": {note: {fr: Vers les catacombes., en: To the catacombs.}}

places:
  D3:
    note:
      fr: "**Le caveau.** Sept sœurs se lèvent au septième coup de cloche."
      en: "**The vault.** Seven sisters rise at the seventh stroke of the bell."
  C13: {note: {fr: "**L'ossuaire.** Les os ont été rongés.", en: "**The ossuary.** The bones have been gnawed."}}
