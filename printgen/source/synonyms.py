"""Suggests the kit format's word for a synonym, often French, or a misspelling. Synonyms are never accepted."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from printgen.model.diagnostic import find_near_misses, suggest_name

# A card's fields, in the order in which a `columns` line gives them.
FIELDS = {
    "title": "name titre nom card carte cardname cardtitle nomdelacarte intitule titel nombre",
    "text": "texte effect effet description rules rule regle regles rulestext cardtext ability capacite pouvoir body",
    "type": "kind category categorie famille class classe cardtype",
    "flavor": "flavour flavortext flavourtext ambiance citation quote lore snark",
    "cost": "cout price prix mana manacost",
    "attack": "attaque atk att power force strength",
    "health": "hp pv life vie sante toughness endurance defense defence",
    "points": "vp victorypoints pointsdevictoire score",
    "icon": "icone symbol symbole gameicon",
    "image": "picture img art artwork illustration photo visuel file fichier front recto",
    "color": "colour couleur",
    "back": "dos verso backimage",
    "copies": "qte nb exemplaires amount qty quantity quantite count",
}
_OTHERS = (
    # Keys
    "kind type genre sorte; name nom title titre; language langue lang; paper papier; fonts polices police font",
    "font police; parts parties pieces elements composants components; credits auteur auteurs author authors",
    "advice conseil conseils; size taille format dimensions diametre diameter; width largeur; height hauteur",
    "wall mur hauteur height; walls murs; floor sol; door porte; hinge charniere; fold pli pliage; props decors",
    "square case cell; squares cases grid grille; inside interieur dedans; outside exterieur dehors; shape forme",
    "cards cartes; front recto face layout; columns colonnes; file fichier; sheet feuille onglet rules regles",
    "box boite cadre zone tuckbox; bold gras; italic italique; fill fond remplissage background; stroke contour",
    "at position; map carte plan; legend legende; seed graine; rooms salles; boards plateaux; tracks pistes",
    "spaces cases; landscape paysage; thickness epaisseur; pattern motif; rotate rotation; radius rayon",
    # Kinds
    "deck cards card cartes carte paquet; dice de des die; dungeon donjon map; tokens jetons jeton pions counters",
    "track board plateau piste; standees figurines figures miniatures; arena arene",
    # Choices
    "fr francais french frfr; en anglais english enus engb; left gauche; right droite; center centre middle milieu",
    "top haut; bottom bas; middle milieu center centre; round rond circle cercle; square carre; valley vallee",
    "mountain montagne; north nord; south sud; east est; west ouest; stickers autocollants; tray plateau",
    "stone pierre; grass herbe; sand sable; dirt terre; water eau; planks bois wood planches; brick brique briques",
    "flagstones dalles; cobbles paves; stars etoiles; none aucun aucune",
)
_SYNONYMS = [
    *([word, *others.split()] for word, others in FIELDS.items()),
    *(entry.split() for line in _OTHERS for entry in line.split(";")),
]


def remove_accents(text: str) -> str:
    """Return `text` in lower case and without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=1024)
def simplify_word(word: str) -> str:
    """Return `word` without case, accents, spaces or punctuation."""
    return "".join(letter for letter in unicodedata.normalize("NFD", word.casefold()) if letter.isalnum())


def guess_word(typed: str, known: Iterable[str], likeness: float = 0.7) -> str | None:
    """Return the word in `known` that `typed` is a synonym or a misspelling of, or None."""
    known, word = list(known), simplify_word(typed)
    meanings = {meant for meant, *others in _SYNONYMS if word in others}
    alike = (name for name in known if name in meanings or simplify_word(name) == word)
    return next(alike, None) or next(iter(find_near_misses(typed, known, 1, likeness)), None)


def suggest_word(typed: str, known: Iterable[str]) -> str:
    """Return a hint for a word that is not in `known`."""
    known = list(known)
    meant = guess_word(typed, known)
    return f"Did you mean {meant}?" if meant else suggest_name(typed, known)
