# A deck of cards. The cards are in cards.csv, one to a row: open it in any spreadsheet.
# Lines that start with # are comments. Keep the spaces at the start of the others.
printgen: 1
title: Dragon's Hoard
language: en      # or fr
color: "#5a3d6b"  # of the backs and the guide
icon: spiked-dragon-head  # to find others: printgen list icons WORD

parts:
  cards:
    kind: deck
    theme: fantasy  # to see the others: printgen list themes
    size: poker     # or bridge, mini, tarot, square, or [width, height] in mm
    # defaults: {number: "{card_number}"}  # to number the cards
    # back: none    # for cards with no back

    # Its columns: title, type, cost, attack, health, points, icon, text, flavor, copies.
    # Add image for your own pictures.
    # In a text, write **bold**, *italic*, or an icon's name between colons, like :hearts:
    cards: cards.csv
    # For a list of your own (CSV, XLSX or ODS), put it in this folder, name it above, and say which column is which:
    # columns: {title: Name, text: Effect}

    # Each type of card has its own colour.
    by:
      type:
        Weapon: {color: "#9c3a2e"}
        Spell: {color: "#2f5686"}
        Ally: {color: "#3d6b45"}
        Treasure: {color: "#96691c"}
