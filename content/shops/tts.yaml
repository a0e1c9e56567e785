title: Tabletop Simulator
description: sheets of faces and a saved object
source: Tabletop Simulator's knowledge base.
format: tts
order:
  en: |
    1. The .json file must say where the PNG files are. Unless you have done so, export again with --url and this
       folder's path, to play on this computer; or with --url and the web address where you will put them, to play online.
    2. Copy the .json file into the game's folder Saves/Saved Objects.
    3. In the game, open Objects, then Saved Objects, and pick the deck.
  fr: |
    1. Le fichier .json doit dire où sont les PNG. Si ce n’est pas fait, exportez de nouveau avec --url et le chemin de ce
       dossier, pour jouer sur cet ordinateur ; ou avec --url et l’adresse web où vous les mettrez, pour jouer en ligne.
    2. Copiez le fichier .json dans le dossier Saves/Saved Objects du jeu.
    3. Dans le jeu, ouvrez Objects, puis Saved Objects, et choisissez le paquet.
