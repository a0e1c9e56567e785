title: Tabletop Simulator
description: sheets of faces and a saved object
source: Tabletop Simulator's knowledge base.
format: tts
order:
  en: |
    1. Copy the .json file into the game's folder Saves/Saved Objects, and leave the PNG files where they are: unless you
       gave --url, it looks for them in this folder, on this computer.
    2. In the game, open Objects, then Saved Objects, and pick the deck.
    3. To play online, export again with --url and the web address where you will put the PNG files.
  fr: |
    1. Copiez le fichier .json dans le dossier Saves/Saved Objects du jeu, et laissez les PNG à leur place : sans --url,
       il les cherche dans ce dossier, sur cet ordinateur.
    2. Dans le jeu, ouvrez Objects, puis Saved Objects, et choisissez le paquet.
    3. Pour jouer en ligne, exportez de nouveau avec --url et l’adresse web où vous mettrez les PNG.
