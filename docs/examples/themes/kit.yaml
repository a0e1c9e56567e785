# The same two cards in each theme: one with a picture, and one with only an icon.
title: Themes
language: en
color: "#6d2f45"
icon: anchor
parts:
  fantasy: &deck {kind: deck, theme: fantasy, cards: cards.csv}
  sci-fi: {<<: *deck, theme: sci-fi}
  parchment: {<<: *deck, theme: parchment}
  modern: {<<: *deck, theme: modern}
  comic: {<<: *deck, theme: comic}
  full-art: {<<: *deck, theme: full-art}
