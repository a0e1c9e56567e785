# French words for searching icons, each with the words of icons' names that it finds. Accents and a final s or x do not count.
abeille: bee beehive
abîme: hole
abri: shelter bunker
abstrait: abstract
abstraite: abstract
accordéon: accordion
acide: acid
acier: steel
acrobate: acrobatic
agent: spy
agneau: sheep
aigle: eagle
aiguille: needle
ail: garlic
aile: wing winged
ailé: wing winged
ailée: winged
aimant: magnet
air: air wind
alambic: flask
alarme: alarm
alchimie: potion flask cauldron
alcool: beer wine
algue: algae
alliance: ring
allumette: match
amanite: mushroom
ambre: amber
ambulance: ambulance
âme: soul
améthyste: amethyst
ami: friends
amour: love heart
amphore: amphora
ampoule: bulb
amulette: pendant
ananas: pineapple
ancien: ancient old
ancienne: ancient old
ancre: anchor
âne: donkey
ange: angel
anguille: eel
animal: animal paw
animaux: animal paw
anneau: ring
antenne: antennas radar
antique: ancient old
appareil photo: camera
araignée: spider
arbalète: crossbow
arbre: tree oak
arbuste: bush
arc: bow
arc-en-ciel: rainbow
arche: arch
archer: archer bowman
archère: archer bowman
arène: arena coliseum
argent: money coins silver cash
arme: weapon sword gun axe
armée: army
armure: armor breastplate
arrêt: stop
arrosoir: watering
as: ace
ascenseur: elevator
assassin: assassin
assaut: assault
assiette: plate meal
astéroïde: asteroid
astronaute: astronaut
atome: atom
attaque: attack strike sword
aube: sunrise
auberge: tavern
aura: aura
autel: altar
autruche: ostrich
aveugle: blindfold
avion: airplane plane jet
avocat: avocado
bague: ring
baguette: wand
baie: berries berry
baignoire: bathtub
bain: bathtub
baïonnette: bayonet
baiser: lips
balai: broom
balance: scales balance
baleine: whale
baliste: ballista
balle: ball bullet
ballon: ball balloon
bambou: bamboo
banane: banana
banc: bench
bandage: bandage plaster
bandit: bandit robber
bannière: banner
banque: bank
barbare: barbarian
barbe: beard
barbelé: barbed
barbelée: barbed
barde: lyre harp
baril: barrel
barque: boat canoe
barrage: dam
barre: bar
barreau: bars
barrière: barrier fence
bas: down bottom
base: base
bataille: battle
bateau: boat ship sailboat galleon
bâtiment: house
bâton: staff stick baton
batte: bat
batterie: battery drum
bébé: baby
bec: beak
bêche: spade
bélier: ram
bénédiction: prayer holy
berger: shepherds
bête: beast creature
beurre: butter
bibliothèque: bookshelf
biche: deer stag
bière: beer
bijou: jewel gem necklace
billet: banknote ticket
biscuit: cookie
bison: bison
blanc: white
blanche: white
blason: emblem shield
blé: wheat grain
blessé: wound
blessée: wound
blessure: wound
blindé: armored
blindée: armored
bloc: block
bocal: jar
boeuf: bull
boire: drink drinking soda
bois: wood wooden log
boisson: drink drinking soda
boîte: box
bol: bowl
bombardier: bomber
bombe: bomb
bonbon: candy sweet
bonnet: hat cap
boomerang: boomerang
botte: boot
bouc: goat
bouche: mouth lips
boucher: cleaver
bouchon: cork
boucle: buckles cycle
bouclier: shield
boue: swamp
bouée: buoy
bouffon: jester
bougie: candle
boule: ball orb
boule de feu: fireball
boulet: cannon ball
boulon: bolt
bourgeon: bud
bourreau: executioner
bourse: purse pouch
boussole: compass
bouteille: bottle
boutique: shop
bouton: button
boxe: boxing
bracelet: bracer
branche: branch
bras: arm
brigand: bandit robber
brillant: shiny shining glowing
brillante: shiny shining glowing
brique: brick
brisé: broken shattered cracked
brisée: broken shattered cracked
brochette: kebab
brosse: brush
brouette: wheelbarrow
brouillard: fog
brûlant: burning burn
brûlante: burning burn
brûler: burning burn
brûlure: burning burn
brume: fog
buisson: bush
bulle: bubble
bureau: desk office
buste: bust
but: goal
butin: chest treasure
bœuf: bull
cabane: hut cabin
caché: hidden invisible
cachée: hidden invisible
cactus: cactus
cadavre: body corpse
cadeau: gift present
cadenas: padlock
cadre: frame
café: coffee
cage: cage
caillou: stone rock
caisse: crate
calendrier: calendar
calice: chalice
calmar: squid
camion: truck
camp: camp camping campfire
campement: camp camping campfire
canard: duck
canne: cane
canon: cannon
cape: cape cloak
capitaine: captain
capuche: hood hooded
carapace: shell
carotte: carrot
carquois: quiver
carré: square
carreau: diamonds
carrée: square
carte: card map
carton: cardboard
cascade: waterfall
caserne: barracks
casque: helmet helm
casquette: cap
cassé: broken shattered cracked
cassée: broken shattered cracked
casserole: pot saucepan
castor: beaver
catapulte: catapult trebuchet
cauchemar: dread
cavalerie: cavalry knight
cavalier: cavalry knight
cavalière: cavalry knight
caverne: cave
ceinture: belt
centaure: centaur
cercle: circle
cercueil: coffin
céréale: grain wheat
cerf: deer stag
cerf-volant: kite
cerise: cherry
cerveau: brain
chaîne: chain
chaise: chair
chaleur: hot heat
chameau: camel
champ: field
champignon: mushroom
chance: clover horseshoe
chandelier: candelabra
chandelle: candle
chant: sing
chanter: sing
chapeau: hat
char: tank chariot
charbon: coal
charge: charging
chariot: wagon cart
charrette: wagon cart
charrue: plow
chasse: hunting hunter
chasseur: hunting hunter
chat: cat
château: castle
chatte: cat
chaud: hot heat
chaude: hot heat
chaudron: cauldron
chaussette: socks
chaussure: shoe
chauve-souris: bat
chemin: path trail
cheminée: chimney fireplace
chemise: shirt
chêne: oak
chenille: caterpillar
cheval: horse
chevalier: knight
chevalière: knight
chevaux: horse
cheveu: hair
chèvre: goat
chien: dog hound
chienne: dog hound
chimie: chemical
chouette: owl
chronomètre: stopwatch
chute: falling fall
cible: target
cicatrice: scar
ciel: sky cloud
cimetière: graveyard tombstone
cinq: five
cire: wax
ciseau: scissors chisel
cité: city
citron: lemon
citrouille: pumpkin
clavier: keyboard
clé: key
clef: key
clerc: monk prayer pope
cloche: bell
clôture: fence
clou: nail
clown: clown
cochon: pig
cocotte: cooker
coeur: heart
coffre: chest
colère: angry enrage
colis: box
collier: necklace collar
colline: hill
colombe: dove
colonne: column
combat: battle swords duel
combattant: fighter
comète: comet
commerce: trade
conquête: conquest
coq: rooster
coquillage: shell
coquille: shell
cor: horn
corail: coral
corbeau: raven crow
corde: rope
corne: horn
cornu: horned
cornue: horned
corps: body corpse
cotte: mail
cou: neck
couleur: paint palette
coup: strike punch
coupe: cup trophy chalice cut sliced
coupé: cup trophy chalice cut sliced
coupée: cut sliced
couper: cut sliced
courir: run running sprint
couronne: crown crowned
couronné: crown crowned
couronnée: crowned
courrier: letter envelope mail
course: run running sprint
couteau: knife
couture: sewing
crabe: crab
crâne: skull
crapaud: toad frog
cravate: tie
crayon: pencil
créature: creature
crème: cream
cri: shout screaming
cristal: crystal
cristaux: crystal
croc: fangs
crochet: hook lockpicks
crocodile: croc
croisé: crossed
croisée: crossed
croissant: crescent croissant
croix: cross
crypte: crypt
cube: cube
cuillère: spoon
cuir: leather
cuirasse: breastplate
cuisine: kitchen cooking
cuisinier: cook chef
cyclope: cyclops
cygne: swan
cœur: heart
dague: dagger
dame: queen
danger: hazard warning
danse: ballerina
dauphin: dolphin
dé: dice
déesse: god zeus thor
défense: defense shield
dégât: wound impact
déguisement: mask
démon: daemon devil imp
dent: tooth teeth
déplacement: move run footsteps
désert: desert
deux: two
diable: daemon devil imp
diamant: diamond
dieu: god zeus thor
dinosaure: dinosaur
direction: direction
dirigeable: zeppelin
disque: disc
docteur: doctor
doigt: finger
dôme: dome
donjon: dungeon
doré: gold
dorée: gold
dormir: sleep sleepy sleeping
dos: back
double: double
douche: shower
douleur: pain wound
dragon: dragon wyvern
dragonne: dragon wyvern
drapeau: flag
droite: right
druide: oak sickle
duel: battle swords duel
eau: water
écaille: scale
échange: trade
échec: chess
échelle: ladder
éclair: lightning bolt
éclaireur: scout
éclat: shard spark
éclipse: eclipse
école: school
écran: screen tv
écrire: quill scroll
écriture: quill scroll
écu: shield
écureuil: squirrel
écurie: stable
église: church
égyptien: egyptian
égyptienne: egyptian
électricité: electric electrical
électrique: electric electrical
éléphant: elephant
elfe: elf
emblème: emblem
émeraude: emerald
empereur: emperor
empoisonné: poison
empoisonnée: poison
empreinte: footprint print
enchaîné: chained
enchaînée: chained
enclume: anvil
encre: ink
énergie: energy
enfant: baby
enflammé: flaming burning
enflammée: flaming burning
engrenage: gear cog
ennemi: evil
entonnoir: funnel
entrée: entrance
épaule: shoulder
épée: sword broadsword gladius
épice: spices
épine: thorn thorny
épingle: pin
épouvantail: scarecrow
équipe: team
éruption: eruption
escalier: stairs
escargot: snail
espace: space
espion: spy
espionne: spy
esprit: spirit ghost soul
esquive: dodge dodging
étendard: banner
étincelle: spark
étoile: star
étourdi: knocked
étourdie: knocked
éventail: fan
expérience: upgrade
explosif: explosion explosive blast
explosion: explosion explosive blast
extraterrestre: alien
falaise: cliff
famille: family
fantôme: ghost spectre
farine: flour
faucheuse: reaper
faucille: sickle
faucon: falcon hawk
fauteuil: armchair
faux: scythe
fée: fairy
femme: woman female
fenêtre: window
fer: iron
fer à cheval: horseshoe
ferme: barn farm closed locked
fermé: barn farm closed locked
fermée: closed locked
fermier: farmer
fermière: farmer
fête: party celebration
feu: fire flame
feu de camp: campfire
feuille: leaf leaves paper
fil: string wire
filet: net
fiole: flask vial potion
fissure: crack cracked
fissuré: crack cracked
fissurée: cracked
flamme: flame
fléau: flail
flèche: arrow
fléchette: dart
fleur: flower
fleuve: river
flocon: snowflake
flottant: floating
flottante: floating
flûte: flute
foi: prayer
fontaine: fountain
force: strong muscle biceps
forêt: forest
forge: anvil blacksmith
forgeron: anvil blacksmith
fort: strong muscle biceps
forte: strong muscle biceps
forteresse: fort castle
fosse: pit
fossile: fossil
fou: jester bishop
foudre: lightning bolt
fouet: whip
four: furnace
fourche: pitchfork trident
fourchette: fork
fourmi: ant
fourrure: fur
fraise: strawberry
frappe: strike striking
frapper: strike striking
froid: cold
froide: cold
fromage: cheese
fronde: sling slingshot
fruit: fruit
fuite: run leak
fumée: smoke smoking
fusée: rocket
fusil: rifle shotgun musket
galaxie: galaxy
gant: glove gauntlet
gantelet: glove gauntlet
garde: guard
gardien: guard
gargouille: gargoyle
gâteau: cake
gaz: gas
géant: giant
géante: giant
gel: frozen ice
gelé: frozen ice
gelée: frozen ice
gemme: gem jewel
génie: djinn
genou: knee
gilet: vest
givre: frozen ice
glace: ice
gladiateur: spartan gladius
glaive: sword broadsword gladius
gland: acorn
globe: globe
gluant: gooey slime
gluante: gooey slime
gobelin: goblin
golem: golem
gorille: gorilla
gourdin: club
goutte: drop
graine: seed
grand: big great large
grande: big great large
grange: barn
grappin: grapple hook
grec: greek
grecque: greek
grenade: grenade
grenouille: frog
griffe: claw
griffon: griffin
grimoire: book spell
gros: big great large
grosse: big great large
grotte: cave
grue: crane
guêpe: wasp
guérison: healing health
guerre: war
guerrier: swordman swordwoman barbarian
guerrière: swordman swordwoman barbarian
guitare: guitar
hache: axe hatchet
hallebarde: halberd
hameçon: hook
haricot: beans
harpe: harp
harpie: harpy
harpon: harpoon
haut: up top high
heaume: helmet helm
hélice: propeller
hélicoptère: helicopter
herbe: grass herbs
hérisson: hedgehog
héroïne: swordman swordwoman
héros: swordman swordwoman
herse: gate
heure: time clock
hexagone: hexagonal
hibou: owl
hiver: winter
homme: man male
hôpital: hospital
horloge: clock
huile: oil
huit: eight
huître: oyster
humain: human
humaine: human
hurlement: howl
hutte: hut cabin
hydre: hydra
idée: idea
île: island
incendie: fire wildfires
infini: infinity
infirmier: nurse
infirmière: nurse
insecte: bug beetle
interdit: cancel interdiction
inversé: inverted
inversée: inverted
jambe: leg
jambon: ham
jardin: gardening
jeton: token
jeu: game gamepad dice
joueur: player
jour: sun
journal: newspaper
joyau: gem jewel
juge: gavel
jumelle: binoculars
jungle: jungle
jupe: skirt
justice: justice
laboratoire: flask microscope
labyrinthe: maze
laine: wool
lait: milk
lame: blade
lampe: lamp
lance: spear thrown throwing
lancé: spear thrown throwing
lance-flammes: flamethrower
lancée: thrown throwing
lancer: thrown throwing
langue: tongue
lanterne: lantern
lapin: rabbit
larme: tear
laurier: laurels
lave: lava
légume: carrot cabbage
lent: snail turtle
lente: snail turtle
lettre: letter envelope mail
levier: lever
lèvre: lips
lézard: lizard gecko
liane: vine
libellule: dragonfly
licorne: unicorn
lierre: vine
lièvre: rabbit
lingot: bar
lion: lion
lionne: lion
lit: bed
livre: book
longue-vue: telescope spyglass
losange: diamonds
loup: wolf
loup-garou: werewolf
loupe: magnifying
lourd: heavy
lourde: heavy
louve: wolf
lumière: light
lune: moon
lunette: glasses goggles
lutin: imp gnome
lys: lily
machine: machine
mâchoire: jaws
magasin: shop
mage: wizard warlock
magicien: wizard warlock
magicienne: wizard warlock
magie: magic
magique: magic
maillet: mallet
main: hand
maïs: corn
maison: house
maladie: virus
malédiction: cursed
maléfique: evil
mammouth: mammoth
manchot: penguin
manette: gamepad controller
manger: eating
manteau: coat cloak
marais: swamp
marchand: shop trade
marché: shop trade walk walking
marche: shop trade walk walking
marcher: walk walking
marécage: swamp
marée: tide
marmite: pot cauldron
marque: mark
marteau: hammer
masque: mask
masse: mace
massue: club
maudit: cursed
maudite: cursed
mauvais: bad evil
mauvaise: bad evil
médaille: medal
médecin: doctor
médicament: medicine pill
médiéval: medieval
médiévale: medieval
méduse: jellyfish medusa
mer: sea waves
métal: metal
météore: meteor
météorite: meteor
miel: honey
militaire: military
mine: mine mining miner
minerai: ore mineral
mineur: mine mining miner
minotaure: minotaur
miroir: mirror
mitraillette: machine thompson
moine: monk
moins: minus
moisson: wheat sickle
momie: mummy
monde: world
monnaie: coin
monstre: monster
montagne: mountain
montre: watch
morsure: bite
mort: death dead skull
mort-vivant: zombie skeleton
morte: death dead skull
mouche: fly
moufle: gloves
moulin: windmill mill
mouton: sheep
mouvement: move run footsteps
munition: ammo bullets
mur: wall
muraille: wall
muscle: muscle
musique: musical music
nain: dwarf
naine: dwarf
nature: leaf tree
navire: boat ship sailboat galleon
neige: snow snowflake
nez: nose
nid: nest
niveau: level
noeud: knot
noir: black
noire: black
nourriture: food meal meat
nuage: cloud
nucléaire: nuclear
nuit: night
nœud: knot
oasis: oasis
obélisque: obelisk
océan: sea waves
oeil: eye
oeuf: egg
ogre: ogre
oie: goose
oiseau: bird
olive: olive
ombre: shadow
onde: wave
or: gold
orage: storm thunder
orbe: orb
ordinateur: computer laptop
oreille: ear
orque: orc
os: bone
ossement: bone
ours: bear
ourse: bear
outil: wrench spanner
ouvert: open
ouverte: open
ouvrier: miner
paille: straw
pain: bread
paix: peace dove
palais: palace castle
palmier: palm
panier: basket
panneau: sign
pansement: bandage plaster
pantalon: trousers
papier: paper
papillon: butterfly
paquet: card
parachute: parachute
parapluie: umbrella
parchemin: scroll
parfum: perfume
pas: footsteps
patte: paw
paume: palm
paysan: farmer
paysanne: farmer
pêche: fishing
pêcheur: fishing
peigne: comb
peinture: paint palette
pelle: spade
pendentif: pendant
pendule: clock
perle: pearl
perroquet: parrot
personnage: person character
personne: person character
peste: plague
petit: small
petite: small
pétrole: oil
peur: terror dread
phare: lighthouse
phénix: fire
pic: pick
pièce: coin
pied: foot
piège: trap
pierre: stone rock
pieu: stake
pieuvre: octopus
pile: battery stack pile
pilier: pillar
pilule: medicine pill
piment: pepper
pin: pine
pince: pincers claw
pinceau: brush
pingouin: penguin
pioche: pick
pioche de cartes: card
pion: pawn meeple
pique: spades
pirate: pirate
pistolet: pistol gun revolver
plage: beach
plaie: wound
planche: planks
planète: planet
plante: plant
plastron: breastplate
plein: full
pleine: full
plongée: diving scuba
pluie: rain raining
plume: feather quill
poche: pocket
poêle: pan
poids: weight
poignard: dagger
poing: fist punch
pointe: spikes spiked
poire: pear
poison: poison
poisson: fish
poivre: pepper
pomme: apple
pomme de terre: potato
pompe: pump
pont: bridge
pont-levis: drawbridge
porc: pig
port: harbor anchor
portail: portal gate
porte: door gate
poubelle: trash
pouce: thumb
poudre: powder
poule: chicken
poulet: chicken
poulpe: octopus
poupée: doll
pousse: sprout
poussière: dust
pouvoir: power
prêtre: monk prayer pope
prêtresse: monk prayer pope
prière: prayer
prince: crown tiara
princesse: crown tiara
prison: prisoner imprisoned cage
prisonnier: prisoner imprisoned cage
protection: shield armor
puissance: power
puits: well
pyramide: pyramid
quatre: four
queue: tail
racine: roots
radeau: raft
rage: angry enrage
raisin: grapes
rame: paddle
rang: rank
rapide: fast quick speed
rasoir: razor
rat: rat
rayon: ray beam
réacteur: reactor
récolte: wheat sickle
recyclage: recycle
regard: eye sight
reine: queen
renard: fox
réparation: repair wrench
repas: food meal meat
repos: sleep bed
requin: shark
réseau: network
ressort: spring
rêve: dream
réveil: alarm
rhinocéros: rhinoceros
rivière: river
riz: rice
robe: dress robe
roche: rock boulder
rocher: rock boulder
roi: king
romain: roman
romaine: roman
ronce: thorny
rond: round circle
ronde: round circle
rouage: gear cog
roue: wheel
rouge: red
rouleau: scroll roller
route: road
ruban: ribbon
rubis: gem
ruche: beehive hive
rue: street
ruine: ruins
sable: sand
sablier: hourglass
sabot: hoof
sabre: saber katana
sac: bag backpack
sac à dos: backpack
sacré: holy
sacrée: holy
saint: holy
sainte: holy
sanctuaire: shrine
sang: blood bleeding bloody
sanglant: blood bleeding bloody
sanglante: blood bleeding bloody
sanglier: boar
santé: health
sapin: pine
sarcophage: sarcophagus
saucisse: sausage
saut: jump jumping
sauter: jump jumping
savoir: knowledge
savon: soap
scarabée: scarab beetle
sceau: seal
sceptre: scepter
scie: saw
seau: bucket
sel: salt
selle: saddle
sentier: path trail
sept: seven
seringue: syringe
serpent: snake cobra
serrure: lock
siège: siege
sifflet: whistle
singe: monkey
sirène: mermaid siren
soigner: healing health
soin: healing health
soldat: soldier guards swordman
soleil: sun
sommeil: sleep sleepy sleeping
son: sound
sorcier: wizard warlock
sorcière: witch
sort: spell
sortie: exit
sortilège: spell
souche: stump
souffle: breath
soupe: bowl
sourire: smile
souris: mouse
sous-marin: submarine
spatial: space
spatiale: space
spirale: spiral
squelette: skeleton
statue: statue
sucre: sugar
tache: splash
tambour: drum
tapis: carpet
tarte: pie
tasse: cup mug
tatou: armadillo
taupe: mole
taureau: bull
taverne: tavern
téléphone: phone
téléportation: teleport
télescope: telescope spyglass
tempête: storm thunder
temps: time clock
tentacule: tentacle
tente: tent
terre: earth
tête: head
tête de mort: skull
thé: teapot
théâtre: theater
thermomètre: thermometer
tigre: tiger
tir: shot
tissu: cloth
toile: web
toile d'araignée: web cobweb
toile d’araignée: web cobweb
tomate: tomato
tombe: grave tombstone
tombeau: grave tombstone
tomber: falling fall
tonneau: barrel
tonnerre: thunder
torche: torch
tornade: tornado
tortue: turtle tortoise
tour: tower
tourbillon: swirl vortex whirlwind
tourelle: turret
tournesol: sunflower
tournevis: screwdriver
trace: tracks footprint
tracteur: tractor
train: locomotive train
tranche: slice
trappe: trap hatch
trèfle: clover clubs
trésor: treasure chest
trois: three
trompette: trumpet
tronc: trunk log
trône: throne
trophée: trophy
trou: hole
tuyau: pipe
un: one
une: one
usine: factory
vache: cow
vague: wave
vaisseau: spaceship ship
valet: jack
valise: suitcase
vallée: valley
vapeur: steam
vautour: vulture
vélo: bike cycling
venin: poison
vent: wind
ver: worm
verre: glass
verrou: lock
verrouillé: locked
verrouillée: locked
vert: green
verte: green
veste: jacket
vêtement: clothes shirt
viande: meat
victoire: trophy laurels podium
vide: empty
vie: life health heart
vieille: old
vieux: old
vigne: vine grapes
ville: city
vin: wine
violon: violin
vis: screw
visage: face
viseur: crosshair
vision: vision sight
vitesse: fast quick speed
voile: sail sailboat
voilier: sail sailboat
voiture: car
vol: flying flight
volant: flying flight
volante: flying flight
volcan: volcano
voler: flying flight
voleur: robber rogue
voleuse: robber rogue
vue: vision sight
yéti: sasquatch
yeux: eye
zombi: zombie
œil: eye
œuf: egg
