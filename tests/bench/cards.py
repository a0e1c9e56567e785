"""The card lists that the benchmark prints: distinct French cards, seeded."""

import csv
import itertools
import random

from PIL import Image

NOUN = (
    "Épée Flèche Bouclier Potion Élixir Grimoire Piège Dague Totem Relique Éclair Cœur "
    "Heaume Sceptre Bâton Anneau Marteau Rune Écaille Chaîne"
).split()
OF = [
    "d'ébène",
    "du désert",
    "de givre",
    "des marées",
    "d'été",
    "du maître",
    "de l'aïeul",
    "des fées",
    "du château",
    "de fièvre",
]
KIND = ["Attaque", "Défense", "Sortilège", "Événement"]
SENT = [
    "Inflige {n} dégâts à chaque créature située à {m} cases ou moins.",
    "Le héros récupère {n} points de vie et pioche {m} cartes.",
    "Déplacez-vous de {n} cases, même à travers un piège.",
    "Jusqu'à la fin du tour, vos alliés gagnent +{m} en défense.",
    "Lancez {m} dés : sur un échec, défaussez cette carte.",
    "L'adversaire ciblé est étourdi et perd {n} points d'énergie.",
    "Coûte {m} de moins si vous êtes au cœur de l'arène.",
    "Révélez la première tuile du donjon, puis recevez {n} pièces d'or.",
    "À l'aube, le maître du jeu crie « Ça suffit » et retire {m} jetons.",
    "Où que vous soyez, évitez la prochaine mêlée de niveau {n}.",
]
SYLLABLES = [
    a + b for a in "b c ch d f g gr l m n p pr qu r s t tr v".split() for b in "a e é i o u ou an on ai er".split()
]


def usual_texts(r):
    while True:
        yield " ".join(s.format(n=r.randint(2, 20), m=r.randint(2, 6)) for s in r.sample(SENT, r.randint(2, 4)))


def varied_texts(r):
    """30,000 made-up words, whose frequencies fall off as those of a real language do."""
    words = ["".join(r.choices(SYLLABLES, k=1 if rank < 60 else r.randint(2, 4))) for rank in range(30_000)]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    while True:
        yield " ".join(r.choices(words, cum_weights=weights, k=r.randint(20, 42))).capitalize() + "."


def write(path, count, varied=False):
    r, seen = random.Random(1), set()
    texts = (varied_texts if varied else usual_texts)(r)
    with open(path, "w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["title", "kind", "text"])
        while len(seen) < count:
            if 120 <= len(text := next(texts)) <= 260 and text not in seen:
                seen.add(text)
                rows.writerow([f"{r.choice(NOUN)} {r.choice(OF)} {len(seen)}", r.choice(KIND), text])


def write_themed(path, count):
    """The cards of `write`, each with a cost, a row of figures and symbols in its text."""
    write(path, count)
    r, (_, *cards) = random.Random(3), csv.reader(path.read_text("utf-8").splitlines())
    with open(path, "w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["title", "type", "text", "cost", "attack", "health"])
        for title, kind, text in cards:
            text = text.replace("dégâts", ":gladius:").replace("points de vie", ":hearts:").replace("dés ", "**dés** ")
            rows.writerow([title, kind, text, *(r.randint(1, 9) for _ in range(3))])


def write_illustrated(path, count, art):
    """Cards that each have a photograph-like JPEG of 1,500 × 1,100 pixels. Those in the folder `art` are used again."""
    size, rows = (1500, 1100), ["title,image,text"]
    grain = Image.frombytes("RGB", size, random.Random(2).randbytes(3 * size[0] * size[1]))
    art.mkdir(exist_ok=True)
    (path.parent / "art").mkdir()
    for n in range(count):
        if not (picture := art / f"{n}.jpg").exists():
            colors = Image.frombytes("RGB", (7, 5), random.Random(n).randbytes(105))
            Image.blend(colors.resize(size, Image.Resampling.BILINEAR), grain, 0.07).save(picture, quality=90)
        (path.parent / "art" / picture.name).hardlink_to(picture)
        rows.append(f"Card {n},art/{n}.jpg,Deal {n} damage to every figure in a row.")
    path.write_text("\n".join(rows) + "\n", "utf-8")
