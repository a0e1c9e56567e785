cut: {en: cut, fr: couper}
valley: {en: valley fold, fr: pli vallée}
mountain: {en: mountain fold, fr: pli montagne}
game-master: {en: for the game master, fr: pour le maître du jeu}
