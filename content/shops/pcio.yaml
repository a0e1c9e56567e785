title: playingcards.io
description: one .pcio room with the whole game, which VirtualTabletop imports too
source: No specification is published. The format is that which VirtualTabletop's importer reads.
format: pcio
order:
  en: |
    1. On playingcards.io, start a custom room, open its editor, and import the .pcio file from the room's options.
       On virtualtabletop.io, add a game and upload the same file.
    2. A die is a pile of its faces: shuffle it to roll it. The rules are a pile of pages.
  fr: |
    1. Sur playingcards.io, créez une salle personnalisée, ouvrez son éditeur et importez le fichier .pcio dans ses options.
       Sur virtualtabletop.io, ajoutez un jeu et déposez le même fichier.
    2. Un dé est une pile de ses faces : mélangez-la pour le lancer. Les règles sont une pile de pages.
