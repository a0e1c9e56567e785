title: Tabletop Simulator
description: one save with the whole game on a table, and a saved object for each part
source: Tabletop Simulator's knowledge base and its scripting reference.
format: tts
order:
  en: |
    1. For the whole game, copy table.json into the game's folder Saves, and open it from Games, then Save & Load.
       For one part, copy its own .json file into Saves/Saved Objects, and pick it from Objects, then Saved Objects.
    2. Leave the folder table-files where it is: unless you gave --url, the game looks there, on this computer.
    3. To play online, export again with --url and a web address, and put there all that is in table-files.
  fr: |
    1. Pour tout le jeu, copiez table.json dans le dossier Saves du logiciel, et ouvrez-le par Games, puis Save & Load.
       Pour un seul élément, copiez son fichier .json dans Saves/Saved Objects, et prenez-le dans Objects, Saved Objects.
    2. Laissez le dossier table-files à sa place : sans --url, le logiciel le cherche là, sur cet ordinateur.
    3. Pour jouer en ligne, exportez de nouveau avec --url et une adresse web, et déposez-y le contenu de table-files.
