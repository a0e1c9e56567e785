printgen: 1
title: {de: Markt, pt-BR: Feira}
version: 0.4
language: de
labels: {callouts.tip: Rat}
fonts: {title: rye, text: alegreya}
symbols:
  sun: "signs.svg#sun"
  range: {image: signs.svg, scale: 0.8}
  gold: {icon: two-coins, color: gold, aliases: ["💰", "{G}"]}
  break: {text: "\n", aliases: ["%n"]}
styles:
  key: {bold: true, italic: true, color: red, font: serif, scale: 1.1, spacing: 0.05, case: upper, matches: [Eile]}
parts:
  cards:
    kind: deck
    cards:
      - {title: Dieb, icon: sun, text: "Eile.%nNimm {G}💰 :range: 🔥 <key>jetzt</key>"}
      - {title: חרב, icon: 🐉, text: "يسبب 12 ضررًا"}
  rules: {kind: sheet, text: "> [!tip] Spare :gold: und :signs.svg#peak:"}
