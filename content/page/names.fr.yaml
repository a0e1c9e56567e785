# A label in French for each of a kit's keys and names. One label serves wherever the name appears.
a3: A3
a4: A4
a5: A5
advice: conseils
aliases: autres écritures
alien-rock: roche extraterrestre
align: alignement
along: le long de
altar: autel
angle: angle
anticlockwise: antihoraire
arabic: arabes
arc: courbure
arch: arche
arena: arène
armchair: fauteuil
armour: armure
artist: illustrateur
at: position
attack: attaque
auto: auto
back: verso
banner: bannière
barred-door: porte barrée
barrel: tonneau
barrels: tonneaux
bars: barreaux
base: sur socle
battlements: créneaux
bed: lit
black: noir
blank: vierge
bleed: fond perdu
blocks: blocs
blue: bleu
blueprint: plan bleu
blur: flou
boards: plateaux
bold: gras
bold_italic: gras italique
bones: ossements
bookshelf: bibliothèque
booster: propulseur
bottom: bas
box: boîte
brambles: ronces
brazier: brasero
brick: brique
bridge: pont
"=bridge": bridge
brown: brun
by: selon un champ
cage: cage
card: carte
cards: cartes
case: casse
cave: grotte
caves: grottes
center: centre
chest: coffre
circle: cercle
circus: cirque romain
clockwise: horaire
cobbles: pavés
cobweb: toile d’araignée
coin: pièce de monnaie
color: couleur
column: colonne
columns: colonnes
comic: bande dessinée
console: console
contain: tout montrer
copies: exemplaires
corners: coins
corridor: couloir
cost: coût
counter: pion
cover: remplir
crate: caisse
crates: caisses
credits: crédits
cross: croix
crowd: foule
cut: pan coupé
dead-tree: arbre mort
deck: paquet
defaults: valeurs par défaut
defense: défense
depth: profondeur
description: description
dice: dés
dimensions: cotes
direction: sens
dirt: terre
door: porte
doors: portes
dots: pois
double-door: porte double
drain: grille d’égout
draw: dessin
dungeon: donjon
each: pour chaque
east: est
elements: calques
ellipse: ellipse
encoding: encodage
end: fin
entrance: entrée
euro-poker: poker européen
expand: étendre
faces: faces
fantasy: fantasy
file: fichier
fill: fond
fir: sapin
first_fit: le premier qui tient
fit: ajustement
flagstones: dalles
flap: rabat
flat: à plat
flavor: texte d’ambiance
floor: sol
fold: pliage
font: police
fonts: polices
fountain: fontaine
from: adresse web
front: recto
full-art: pleine image
furniture: mobilier
gap: espace
gatehouse: porte fortifiée
generate: plan au hasard
glue: collé sur
gold: or
grass: herbe
grave: tombe
green: vert
grey: gris
grid: grille
group: groupe
grow: extension
half-turn: demi-tour
halls: salles bâties
hatching: hachures
header: en-tête
headstone: stèle
health: points de vie
hearth: cheminée
height: hauteur
hexagon: hexagone
hexagons: hexagones
hexes: hexagones
hidden: cachés
hinge: charnière
holes: trous
house: maison
icon: icône
image: image
image_bleed: fond perdu de l’image
import: import
infield: terre-plein
ink: encre
inside: intérieur
inside floor: sol intérieur
italic: italique
items: objets
ivy: lierre
justify: justification
kind: type d’élément
label: étiquette
labels: libellés
landscape: paysage
language: langue
lantern: lanterne
lattice: croisillons
layouts: maquettes
leading: interligne
leaves: feuilles mortes
ledge: corniche
left: gauche
left flap: rabat gauche
left-right: gauche-droite
legal: US Legal
legend: légende
letter: US Letter
levels: niveaux
lid: à couvercle
linear: linéaire
lines: lignes
locked-door: porte verrouillée
long-table: grande table
look: aspect
loophole: meurtrière
lower: minuscules
map: plan
margin: marge
markers: marqueurs
marks: repères
mask: masque
matches: mots concernés
mausoleum: mausolée
meander: grecque
meets: rejoint
mesh: fichier 3D
metal: métal
middle: milieu
min_size: taille minimale
mini: mini
mist: brume
model: modèle
modern: moderne
moon: lune
mountain: pli montagne
name: nom
nets: patrons à plier
none: aucun
north: nord
note: note
number: numéro
numbered: numérotation
numbers: numéros
numerals: chiffres
offset: décalage
opacity: opacité
openings: ouvertures
orange: orange
outfall: déversoir
outline: contour
outline_width: épaisseur du contour
outside: extérieur
outside floor: sol extérieur
oval: ovale
padding: marge intérieure
pages: pages
paint: gabarit peint
panels: panneaux
paper: papier
paper_thickness: épaisseur du papier
parchment: parchemin
parent: calque parent
partitions: cloisons
parts: éléments
path: tracé
pattern: motif
pattern_color: couleur du motif
pattern_size: taille du motif
pillar: pilier
pillars: piliers
pink: rose
pipes: tuyaux
pips: points
pit: fosse
places: emplacements
plain: simple
planks: planches
plates: plaques
points: points
poker: poker
polygon: polygone
portcullis: herse
porthole: hublot
poster: poster
printgen: format du kit
props: décors
puddle: flaque
purple: violet
radial: radial
radius: arrondi
railings: grilles
ramp: rampe
rarity: rareté
rays: rayons
reactor: réacteur
rect: rectangle
red: rouge
regular: normal
repeat: répétitions
right: droite
right flap: rabat droit
rim: rebord
ring: anneau
rock: roche
roman: romains
rooms: salles
rotate: rotation
rough: parois brutes
round: rond
rounded: arrondi
row: rangée
rubble: gravats
rug: tapis
ruins: ruines
same: identique
sand: sable
sarcophagus: sarcophage
scale: échelle
scales: écailles
scenery: décor
sci-fi: science-fiction
scooped: creusé
scorch: trace de brûlure
screen: écran
secret: secret
secret-door: porte secrète
secrets: secrets
seed: tirage
separate: feuilles séparées
separator: séparateur
shadow: ombre
shape: forme
sheet: feuille
shown: visibles
side_by_side: côte à côte
sides: côtés
size: taille
south: sud
space-around: espace autour
space-between: espace entre
spaces: cases
spacing: interlettrage
square: case
"=square": carré
squares: cases
stairs: escalier
stairs-down: escalier descendant
stairs-up: escalier montant
standees: figurines
standing: en volume
stars: étoiles
start: début
statue: statue
steps: marches
stickers: autocollants
stone: pierre
stops: positions
straddle: à cheval sur un mur
stretch: étirer
stripe: bande
stripes: rayures
stroke: bordure
style: style
styles: styles
subtitle: sous-titre
symbols: symboles
symmetry: symétrie
table: table
tabloid: tabloïd
tarot: tarot
text: texte
texture: texture
textures: textures
theme: thème
thickness: épaisseur
throne: trône
title: titre
tokens: jetons
tomb: tombeau
top: dessus
"=top": haut
top-bottom: haut-bas
torch: torche
torches: torches
tower: tour
track: plateau
tracks: pistes
trapped-door: porte piégée
tray: plateau à rebords
tree: arbre
trees: arbres
tuck: étui à rabat
tunnel: tunnel
two_sided: recto verso
type: type
unless: sauf si
up: vers le haut
upper: majuscules
upright: droit
use: utiliser
valign: alignement vertical
valley: pli vallée
value: valeur
version: version
wall: mur
walls: murs
water: eau
weeds: herbes folles
well: puits
west: ouest
when: seulement si
white: blanc
width: largeur
window: fenêtre
wrap: retour à la ligne
x: X
y: Y
yard: cour
yellow: jaune
z: Z
zone: zone
BlockSpec.front: façade
BlockSpec.up: monte vers
