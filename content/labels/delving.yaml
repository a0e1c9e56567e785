# The notes of generated dungeons: what each room is, then one thing that happens there.
porch: {en: "**Guard room.** Cold ashes, and boot prints that lead inwards.", fr: "**Corps de garde.** Des cendres froides, et des traces de bottes qui s'enfoncent."}
throne: {en: "**Seat of power.** The master of this place waits by its hoard, and guards the way down.", fr: "**Salle du trône.** Le maître des lieux attend près de son trésor et garde l'escalier."}
tombs: {en: "**Burial vault.** One lid has been moved, from the inside.", fr: "**Caveau.** Un couvercle a été déplacé, de l'intérieur."}
shrine: {en: "**Shrine.** An offering on the altar heals one wound.", fr: "**Sanctuaire.** Une offrande sur l'autel guérit une blessure."}
library: {en: "**Library.** An hour's reading reveals one secret of this place.", fr: "**Bibliothèque.** Une heure de lecture révèle un secret des lieux."}
store: {en: "**Storeroom.** Rope, lamp oil and sour wine.", fr: "**Réserve.** De la corde, de l'huile de lampe et du vin aigre."}
barracks: {en: "**Barracks.** A game of dice has been left unfinished.", fr: "**Dortoir.** Une partie de dés est restée en plan."}
cistern: {en: "**Cistern.** The water is waist deep, and something glints in it.", fr: "**Citerne.** L'eau monte à la taille, et quelque chose y brille."}
gallery: {en: "**Gallery.** The statue answers one question, truthfully.", fr: "**Galerie.** La statue répond à une question, sans mentir."}
lair: {en: "**Lair.** Its owner is out hunting, but not for long.", fr: "**Tanière.** Son occupant est à la chasse, mais plus pour longtemps."}
fountain: {en: "**Fountain.** Whoever drinks sees in the dark for an hour.", fr: "**Fontaine.** Qui en boit voit dans le noir pendant une heure."}
well: {en: "**Well.** Voices rise from it, a day before they are spoken.", fr: "**Puits.** Des voix en montent, un jour avant d'être prononcées."}

hook-1: {en: Three goblins are quarrelling over a boot., fr: Trois gobelins se disputent une botte.}
hook-2: {en: Two skeletons rise when a light is brought in., fr: Deux squelettes se lèvent dès qu'on apporte de la lumière.}
hook-3: {en: A loose flagstone hides forty silver coins., fr: Une dalle descellée cache quarante pièces d'argent.}
hook-4: {en: A giant spider waits above the door., fr: Une araignée géante guette au-dessus de la porte.}
hook-5: {en: A lost thief offers a map in return for an escort., fr: Une voleuse égarée offre un plan contre une escorte.}
hook-6: {en: Rats pour out at the first loud noise., fr: Des rats déferlent au premier bruit.}
hook-7: {en: A dead explorer still clutches a healing potion., fr: Un explorateur mort serre encore une potion de soin.}
hook-8: {en: A ghost asks for its name to be spoken aloud., fr: Un fantôme demande qu'on prononce son nom.}
hook-9: {en: Four cultists are rehearsing a chant., fr: Quatre adeptes répètent un cantique.}
hook-10: {en: The ceiling is cracked and will not stand a fight., fr: Le plafond est fendu et ne résistera pas à un combat.}
hook-11: {en: An ogre is asleep with a ring of keys at his belt., fr: "Un ogre dort, un trousseau de clés à la ceinture."}
hook-12: {en: A draught puts out every bare flame., fr: Un courant d'air éteint toute flamme nue.}
hook-13: {en: A silver dagger is wedged in the wall., fr: Une dague d'argent est fichée dans le mur.}
hook-14: {en: Green slime drips on whoever lingers., fr: Une vase verte goutte sur qui s'attarde.}
hook-15: {en: A chained prisoner lies about everything., fr: Un prisonnier enchaîné ment sur tout.}
hook-16: {en: Bats wake and give the alarm., fr: Des chauves-souris s'éveillent et donnent l'alerte.}
hook-17: {en: A warning in chalk describes the nearest danger., fr: Un avertissement à la craie décrit le danger le plus proche.}
hook-18: {en: A patrol of two orcs passes every ten minutes., fr: Deux orques en patrouille passent toutes les dix minutes.}

trap-1: {en: A hidden pit with spikes., fr: Une fosse cachée hérissée de pieux.}
trap-2: {en: A tilting slab over a deep pit., fr: Une dalle à bascule au-dessus d'une fosse profonde.}
trap-3: {en: A covered pit that rings a bell when it opens., fr: Une trappe qui fait sonner une cloche en s'ouvrant.}
trap-4: {en: A hidden pit. Its last victim had a full purse., fr: Une fosse cachée. Sa dernière victime avait la bourse pleine.}
locked-door: {en: Locked. It can be picked quietly or forced loudly., fr: Verrouillée. On la crochète en silence ou on l'enfonce à grand bruit.}
trapped-door: {en: A poisoned needle is set in the handle., fr: Une aiguille empoisonnée est logée dans la poignée.}

cave-mouth:
  en: "**The mouth.** Daylight gives out a few steps in."
  fr: "**L'entrée.** Le jour s'arrête au bout de quelques pas."
cave-pool:
  en: "**The black pool.** Pale fish turn towards any light."
  fr: "**Le bassin noir.** Des poissons blafards se tournent vers la lumière."
cave-den:
  en: "**The den.** The floor is worn smooth where something sleeps."
  fr: "**La tanière.** Le sol est poli là où quelque chose dort."
cave-camp:
  en: "**The camp.** The embers are still warm."
  fr: "**Le campement.** Les braises sont encore chaudes."
cave-columns:
  en: "**The columns.** Dripping water has joined the roof to the floor."
  fr: "**Les colonnes.** L'eau qui goutte a soudé la voûte au sol."
cave-rockfall:
  en: "**The rockfall.** A loud noise would bring down the rest."
  fr: "**L'éboulis.** Un grand bruit ferait tomber le reste."
cave-idol:
  en: "**The idol.** Someone has paved the ground before it."
  fr: "**L'idole.** Quelqu'un a pavé le sol devant elle."
cave-hoard:
  en: "**The deepest cave.** All that was lost above has ended here."
  fr: "**La dernière grotte.** Tout ce qui s'est perdu là-haut a fini ici."
