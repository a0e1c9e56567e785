title: The Game Crafter
description: PNGs named Name[face,3].png and Name[back,3].png
source: "Second-hand, all of it: compare with the template that The Game Crafter offers for your size."
format: png
files:
  "{name}[face,{copies}].png": front
  "{name}[back,{copies}].png": back
bleed: 0.125in
safe: 0.125in
# A euro-poker deck is within a millimetre of poker, and is centred on that.
sizes:
  - {name: poker, size: [2.5in, 3.5in], pixels: [825, 1125]}
  - {name: bridge, size: [2.25in, 3.5in], pixels: [750, 1125]}
  - {name: mini, size: [1.75in, 2.5in], pixels: [600, 825]}
  - {name: tarot, size: [2.75in, 4.75in], pixels: [900, 1500]}
  - {name: square, size: [3.5in, 3.5in], pixels: [1125, 1125]}
order:
  en: |
    1. On thegamecrafter.com, add a deck of the size above to your game.
    2. Upload all the PNG files at once. Their names pair each face with its back, and the number is the quantity.
    3. Proof each card on the site.
  fr: |
    1. Sur thegamecrafter.com, ajoutez à votre jeu un paquet au format ci-dessus.
    2. Déposez tous les PNG d’un coup. Leurs noms associent chaque face à son dos, et le nombre est la quantité.
    3. Validez chaque carte sur le site.
