# The deck: 59 designs, 98 cards. front.yaml and back.yaml draw them.
kind: deck
title: {fr: Cartes, en: Cards}
size: poker
front: front.yaml
back: back.yaml

by:
  # A card's type gives it its colours, its type line, its back and its number of copies.
  type:
    Malus: &red
      {label: Malus, color: "#a8322d", deep: "#84241f", seal: skull-crack, copies: 2,
       pile: Bonus · Malus, pile_color: "#a8322d", pile_deep: "#5e1915", pile_icon: horse-head}
    Bonus: {<<: *red, label: Bonus, color: "#3d7145", deep: "#2b5533", seal: laurel-crown}
    Event: &blue
      {label: {fr: Événement, en: Event}, color: "#2a4a7c", deep: "#223c66", seal: coliseum, copies: 2,
       pile: {fr: Événement, en: Event}, pile_color: "#2a4a7c", pile_deep: "#182b4a", pile_icon: coliseum}
    Permanent: {<<: *blue, label: {fr: Événement permanent, en: Permanent event}, gold: yes}
    Scipii: {label: Scipii, color: "#e2b93f", deep: "#6b4a10", seal: wolf-head}
    Fortii: {label: Fortii, color: "#ece6d8", deep: "#5c5043", sky: "#a8946f", seal: lion}
    Octavii: {label: Octavii, color: "#2f74ab", deep: "#1d4f7a", seal: bear-head}
    Rapax: {label: Rapax, color: "#332f31", deep: "#332f31", seal: eagle-emblem}

  # The four effects that many cards share.
  effect:
    +1 aurige:
      badge: +1
      unit: aurige
      text: {fr: Votre dé **aurige** monte d'un niveau., en: Your **aurige** die goes up one level.}
    +1 chariot:
      badge: +1
      unit: chariot
      text: {fr: Votre dé **chariot** monte d'un niveau., en: Your **chariot** die goes up one level.}
    -1 aurige:
      badge: −1
      unit: aurige
      text: {fr: Le dé **aurige** d'un rival baisse d'un niveau., en: A rival's **aurige** die drops one level.}
    -1 chariot:
      badge: −1
      unit: chariot
      text: {fr: Le dé **chariot** d'un rival baisse d'un niveau., en: A rival's **chariot** die drops one level.}

  # What the badge counts: the picture and the word under its value.
  unit:
    aurige: {sign: spartan-helmet, word: aurige}
    chariot: {sign: cartwheel, word: chariot}
    dice: {sign: rolling-dices, word: {fr: dés, en: dice}}
    reroll: {sign: rolling-dices, word: {fr: relance, en: reroll}}
    space: {sign: horseshoe, word: {fr: case, en: space}}
    spaces: {sign: horseshoe, word: {fr: cases, en: spaces}}
    jump: {sign: wingfoot, word: {fr: saut, en: jump}}
    follow: {sign: linked-rings, word: {fr: suivre, en: follow}}
    rivals: {sign: horseshoe, word: {fr: rivaux, en: rivals}}
    everyone: {sign: horseshoe, word: {fr: tous, en: all}}
    turn: {sign: hourglass, word: {fr: tour, en: turn}}
    card: {sign: card-draw, word: {fr: carte, en: card}}
    sesterces: {sign: two-coins, word: sesterces}
    cancel: {sign: roman-shield, word: {fr: annule, en: cancel}}
    immune: {sign: roman-shield, word: {fr: 4 malus, en: 4 maluses}}

cards:
  # ---- Maluses ----

  - title: {fr: Cheval étourdi, en: Dizzy Horse}
    type: Malus
    icon: knocked-out-stars
    effect: -1 chariot
    flavor: {fr: Il a trouvé où les Scipii rangent leur vin., en: It found where the Scipii keep their wine.}

  - title: {fr: Corruption Scipienne, en: Scipian Bribery}
    type: Malus
    icon: pay-money
    effect: -1 aurige
    text:
      fr: Le dé **aurige** d'un rival baisse d'un niveau. Ne se joue pas sur les **Scipii**.
      en: A rival's **aurige** die drops one level. Cannot be played on the **Scipii**.
    flavor: {fr: Toute l'écurie est payée pour rester au lit., en: The whole stable has been paid to stay in bed.}

  - title: {fr: Diarrhée explosive, en: Explosive Diarrhoea}
    type: Malus
    icon: herbs-bundle
    effect: -1 aurige
    flavor:
      fr: Quelques herbes dans la soupe, et le voilà pressé.
      en: A few herbs in his soup, and he is in quite a hurry.

  - title: {fr: Essieux rouillés, en: Rusty Axles}
    type: Malus
    icon: salt-shaker
    effect: -1 chariot
    flavor: {fr: Une poignée de sel dans chaque jointure., en: A fistful of salt in every joint.}

  - title: {fr: Essieu saboté, en: Sabotaged Axle}
    type: Malus
    icon: rat
    effect: -1 chariot
    flavor: {fr: Les rats ont travaillé toute la nuit., en: The rats worked all night.}

  - title: {fr: Festin gras rapaxien, en: Greasy Rapaxian Feast}
    type: Malus
    icon: ham-shank
    effect: -1 aurige
    text:
      fr: Le dé **aurige** d'un rival baisse d'un niveau. Ne se joue pas sur les **Rapax**.
      en: A rival's **aurige** die drops one level. Cannot be played on the **Rapax**.
    flavor: {fr: Sept jours de lard. Le char penche., en: Seven days of fat pork. The chariot leans.}

  - title: {fr: Fête fortii, en: Fortii Party}
    type: Malus
    icon: grapes
    effect: -1 aurige
    text:
      fr: Le dé **aurige** d'un rival baisse d'un niveau. Ne se joue pas sur les **Fortii**.
      en: A rival's **aurige** die drops one level. Cannot be played on the **Fortii**.
    flavor: {fr: "Ce matin, même le sable fait trop de bruit.", en: "This morning, even the sand is too loud."}

  - title: {fr: Fouet saboté, en: Sabotaged Whip}
    type: Malus
    icon: scissors
    effect: -1 aurige
    flavor: {fr: Il claquera une fois. Pas deux., en: It will crack once. Not twice.}

  - title: {fr: Malédiction aurige, en: Cursed Driver}
    type: Malus
    icon: voodoo-doll
    effect: -1 aurige
    flavor: {fr: "Une sorcière connaît son nom, et elle a des épingles.", en: "A witch knows his name, and she has pins."}

  - title: {fr: Malédiction chevaux, en: Cursed Horses}
    type: Malus
    icon: cursed-star
    effect: -1 chariot
    flavor:
      fr: On a enterré une tablette de plomb sous l'écurie.
      en: Someone buried a lead tablet under the stable.

  - title: Poison
    type: Malus
    icon: poison-bottle
    effect: -1 chariot
    flavor: {fr: L'eau de l'abreuvoir a un drôle de goût., en: The water in the trough tastes odd.}

  # ---- Bonuses ----

  - title: {fr: Bénédiction aurige, en: Blessed Driver}
    type: Bonus
    icon: prayer
    effect: +1 aurige
    flavor: {fr: Les pontifes prient mieux une fois payés., en: Pontiffs pray best once they are paid.}

  - title: {fr: Bénédiction chariot, en: Blessed Chariot}
    type: Bonus
    icon: greek-temple
    effect: +1 chariot
    flavor: {fr: Tout l'attelage est passé au temple., en: The whole team has been to the temple.}

  - title: {fr: Bon augure, en: Good Omen}
    type: Bonus
    icon: dove
    effect: +1 aurige
    flavor: {fr: Les oiseaux sont passés du bon côté., en: The birds flew by on the lucky side.}

  - title: {fr: Diète rapaxienne, en: Rapaxian Diet}
    type: Bonus
    icon: fruit-bowl
    effect: +1 aurige
    flavor: {fr: "Pour une fois, il a refusé le septième plat.", en: "For once, he turned down the seventh course."}

  - title: {fr: Diète Scipienne, en: Scipian Diet}
    type: Bonus
    icon: amphora
    effect: +1 aurige
    flavor:
      fr: "Un grand cru à chaque repas : le moral est au beau fixe."
      en: A fine vintage at every meal keeps the spirits up.

  - title: {fr: Endurance de Gillius, en: Gillius's Endurance}
    type: Bonus
    icon: muscle-up
    badge: Veto
    unit: immune
    text:
      fr: Vous êtes immunisé contre **Poison**, **Fête fortii**, **Diarrhée explosive** et **Festin gras rapaxien**.
      en: You are immune to **Poison**, **Fortii Party**, **Explosive Diarrhoea** and **Greasy Rapaxian Feast**.
    flavor: {fr: "La douleur ? Gillius en a entendu parler.", en: "Pain? Gillius has heard of it."}

  - title: {fr: Entraînement fouet, en: Whip Practice}
    type: Bonus
    icon: whip
    effect: +1 aurige
    flavor: {fr: Il mouche une chandelle à dix pas., en: He can snuff a candle at ten paces.}

  - title: {fr: Graisse d'Athéna sur les essieux, en: Athena's Grease on the Axles}
    type: Bonus
    icon: owl
    effect: +1 chariot
    flavor: {fr: Les roues tournent dans un silence religieux., en: The wheels turn in reverent silence.}

  - title: {fr: Stéroïdes chevaux, en: Horse Steroids}
    type: Bonus
    icon: round-potion
    effect: +1 chariot
    flavor:
      fr: L'apothicaire jure que ce ne sont que des plantes.
      en: The apothecary swears that it is only herbs.

  - title: {fr: Support d'influence Octavien, en: Octavian Influence}
    type: Bonus
    icon: roman-toga
    effect: +1 aurige
    flavor:
      fr: Il a des amis au Sénat, et plus haut encore.
      en: He has friends in the Senate, and higher still.

  - title: {fr: Support financier scipien, en: Scipian Funding}
    type: Bonus
    icon: coins
    effect: +1 chariot
    flavor: {fr: De quoi acheter des chevaux qui courent., en: Enough to buy horses that actually run.}

  # ---- Events ----

  - title: {fr: Attroupement de groupies, en: Mob of Groupies}
    type: Event
    icon: lips
    badge: Stop
    unit: rivals
    text:
      fr: "Tant qu'il dure, nul ne peut vous rejoindre ni vous doubler : on s'arrête **une case derrière vous**."
      en: "Until it breaks up, nobody can draw level or overtake you: they stop **one space behind**."
    flavor: {fr: Elles veulent toutes un morceau de sa tunique., en: They all want a piece of his tunic.}

  - title: {fr: Coup de fouet, en: Crack of the Whip}
    type: Event
    icon: whiplash
    badge: {fr: Sans, en: No}
    unit: aurige
    text:
      fr: Un joueur sur votre case, ou sur celle d'avant ou d'après, joue un tour **sans son dé aurige**.
      en: A player on your space, or on the next one either way, plays one turn **without the aurige die**.
    flavor: {fr: "« Pardon, je visais le cheval. »", en: "“Sorry, I was aiming for the horse.”"}

  - title: {fr: Cri des amazones, en: Cry of the Amazons}
    type: Event
    icon: swordwoman
    badge: +1
    unit: jump
    text:
      fr: "**Sautez une case**, par-dessus les pièges posés au sol."
      en: "**Jump one space**, clear over any trap on the ground."
    flavor: {fr: Les chevaux en oublient de toucher terre., en: The horses forget to touch the ground.}

  - title: {fr: Ébloui par le soleil, en: Dazzled by the Sun}
    type: Event
    icon: heraldic-sun
    badge: {fr: Sans, en: No}
    unit: aurige
    text:
      fr: Le joueur visé joue un tour **sans son dé aurige**.
      en: The target plays one turn **without the aurige die**.
    flavor:
      fr: Apollon aussi conduit un char, et il est jaloux.
      en: Apollo drives a chariot too, and he is jealous.

  - title: {fr: Empereur insatisfait, en: Displeased Emperor}
    type: Event
    icon: thumb-down
    badge: Rival
    unit: reroll
    text:
      fr: Un rival **relance les dés** qu'il vient de jeter.
      en: Make a rival who has just rolled **roll again**.
    flavor: {fr: César a bâillé. On recommence., en: Caesar yawned. Do it again.}

  - title: {fr: Empereur satisfait, en: Pleased Emperor}
    type: Event
    icon: thumb-up
    badge: {fr: Vous, en: You}
    unit: reroll
    text: {fr: "**Relancez** vos deux dés.", en: "**Reroll** both your dice."}
    flavor: {fr: César en redemande., en: Caesar calls for more.}

  - title: {fr: Grappin, en: Grappling Hook}
    type: Event
    icon: grapple
    badge: "="
    unit: follow
    text:
      fr: Quand un rival avance, même loin de vous, **avancez d'autant**. Vous jouez quand même votre tour.
      en: When a rival moves, however far from you, **move as many spaces**. This does not use up your turn.
    flavor: {fr: "Pourquoi fatiguer ses propres chevaux ?", en: "Why tire your own horses?"}

  - title: {fr: Intervention de la foule, en: The Crowd Steps In}
    type: Event
    icon: throwing-ball
    badge: −1
    unit: space
    text: {fr: Le joueur visé **recule d'une case**., en: The target **goes back one space**.}
    flavor:
      fr: Il pleut des coussins, des olives et des sandales.
      en: It is raining cushions, olives and sandals.

  - title: {fr: Intervention de la garde prétorienne, en: The Praetorian Guard Steps In}
    type: Event
    icon: centurion-helmet
    badge: {fr: Passe, en: Skip}
    unit: turn
    text: {fr: Le joueur visé **passe son tour**., en: The target **loses a turn**.}
    flavor: {fr: « Rangez-vous. Les papiers du char. », en: "“Pull over. Is this your chariot?”"}

  - title: {fr: Le bonus de bonus, en: The Bonus Bonus}
    type: Event
    icon: two-coins
    badge: +2
    unit: sesterces
    text:
      fr: Prenez **2 sesterces**. Ne se joue que pendant la course.
      en: Take **2 sesterces**. Play this only during the race.
    flavor:
      fr: Une bourse tombe des gradins. Personne n'a rien vu.
      en: A purse drops from the stands. Nobody saw a thing.

  - title: {fr: On la veut pas, en: We Don't Want It}
    type: Event
    icon: hand
    badge: Veto
    unit: cancel
    text:
      fr: "**Annulez un événement** qui vous vise. Sans effet s'il vise tout le monde."
      en: "**Cancel an event** played on you. No use against one that affects everybody."
    flavor: {fr: "Merci, sans façon.", en: "Thank you, but no."}

  - title: {fr: Sang béni de Perseus, en: Blessed Blood of Perseus}
    type: Event
    icon: pegasus
    badge: Max
    unit: chariot
    text:
      fr: Tournez votre dé **chariot** sur sa **meilleure face**.
      en: Turn your **chariot** die to its **best face**.
    flavor:
      fr: Une goutte, et l'attelage se sent pousser des ailes.
      en: One drop, and the horses sprout wings.

  - title: {fr: Rage de Davius, en: Davius's Rage}
    type: Event
    icon: enrage
    badge: {fr: Passe, en: Skip}
    unit: turn
    text: {fr: Le joueur de votre choix **passe son tour**., en: A player of your choice **loses a turn**.}
    flavor: {fr: Personne ne discute avec Davius., en: Nobody argues with Davius.}

  - title: {fr: Vent de bonheurage, en: Wind of Good Cheer}
    type: Event
    icon: whirlwind
    badge: +1
    unit: everyone
    text: {fr: "**Tout le monde** avance d'une case.", en: "**Everyone** advances one space."}
    flavor: {fr: Éole est de bonne humeur., en: Aeolus is in a good mood.}

  # ---- Permanent events ----

  - title: Spotapis
    type: Permanent
    icon: rolled-cloth
    badge: −2
    unit: spaces
    text:
      fr: À poser sur une case. Qui s'y arrête **recule de deux cases**.
      en: Lay this on a space. Whoever stops there **goes back two spaces**.
    flavor: {fr: "Qui a laissé ce tapis sur la piste ?", en: "Who left this rug on the track?"}

  - title: {fr: Tempête de sable, en: Sandstorm}
    type: Permanent
    icon: sandstorm
    badge: −1
    unit: space
    text:
      fr: À poser sur une case. La traverser **coûte 1 de plus** ; qui s'y arrête **recule d'une case**.
      en: Lay this on a space. Crossing it **costs 1 more**; whoever stops there **goes back one space**.
    flavor: {fr: On ne voit plus les oreilles des chevaux., en: You cannot see your horses' ears.}

  - title: {fr: Trou de vase, en: Mud Hole}
    type: Permanent
    icon: quicksand
    badge: Stop
    unit: everyone
    text:
      fr: À poser sur une case. **Tout déplacement** qui l'atteint s'y termine.
      en: Lay this on a space. **Any move** that reaches it ends there.
    flavor: {fr: "Ce n'était qu'une flaque, vu de loin.", en: "From a distance, it was only a puddle."}

  # ---- Scipii ----
  # Only the names of faction cards are the game's. `house: yes` marks each effect as a house rule.

  - title: {fr: Bouteilles Mal Fixées, en: Loose Bottles}
    type: Scipii
    icon: broken-bottle
    badge: −2
    unit: spaces
    text:
      fr: Un rival situé derrière vous **recule de deux cases**.
      en: A rival who is behind you **goes back two spaces**.
    flavor: {fr: "Le plus triste, c'est qu'elles étaient pleines.", en: The sad part is that they were full.}
    house: yes

  - title: {fr: Chef de Meute, en: Pack Leader}
    type: Scipii
    icon: wolf-howl
    badge: {fr: 1 ou 3, en: 1 or 3}
    unit: spaces
    text:
      fr: Avancez d'**une case**, ou de **trois** si vous êtes seul en tête.
      en: Advance **one space**, or **three** if you are alone in the lead.
    flavor: {fr: Le loup ne suit personne., en: The wolf follows no one.}
    house: yes

  - title: {fr: Injection de Krupnik, en: Krupnik Injection}
    type: Scipii
    icon: syringe
    badge: ×2
    unit: chariot
    text:
      fr: Ce tour-ci, lancez **deux fois votre dé chariot** et faites la somme, sans dé aurige.
      en: This turn, roll **your chariot die twice** and add them up, with no aurige die.
    flavor: {fr: "Du miel, des épices, et surtout le reste.", en: "Honey, spices, and above all the rest."}
    house: yes

  - title: Venus Vitrix Fortuna
    type: Scipii
    icon: oyster-pearl
    badge: Max
    unit: dice
    text:
      fr: Après votre lancer, tournez **vos deux dés** sur leur plus haute face.
      en: After you roll, turn **both your dice** to their highest face.
    flavor: {fr: La déesse a un faible pour les mauvais garçons., en: The goddess has a soft spot for rogues.}
    house: yes

  - title: Jawa
    type: Scipii
    icon: cowled
    badge: {fr: Vol, en: Steal}
    unit: card
    text:
      fr: "**Prenez une carte** rouge ou bleue, au hasard, dans la main d'un rival."
      en: "**Take a red or blue card**, at random, from a rival's hand."
    flavor: {fr: Tout ce qui traîne est à lui. Le reste aussi., en: What is left lying about is his. So is the rest.}
    house: yes

  # ---- Fortii ----

  - title: {fr: Déjeuner du Champion, en: Breakfast of Champions}
    type: Fortii
    icon: cornucopia
    badge: +1 +1
    unit: spaces
    text:
      fr: Ajoutez **1** à chacun de vos **deux prochains lancers**.
      en: Add **1** to each of your **next two rolls**.
    flavor: {fr: "Du pain, des figues et le raisin de la maison.", en: "Bread, figs and the family's own grapes."}
    house: yes

  - title: {fr: Bond du Lion, en: Lion's Leap}
    type: Fortii
    icon: jump-across
    badge: +2
    unit: jump
    text:
      fr: "**Sautez deux cases**, sans subir l'événement de celle que vous survolez."
      en: "**Jump two spaces**, ignoring any event on the one that you clear."
    flavor: {fr: Le plus court chemin passe par-dessus., en: The shortest way is over the top.}
    house: yes

  - title: {fr: Insensibilité du Padre Gilius, en: Padre Gilius Feels Nothing}
    type: Fortii
    icon: monk-face
    badge: Veto
    unit: cancel
    text:
      fr: "**Annulez une carte** qui vous vise pendant la course, quelle que soit sa couleur."
      en: "**Cancel a card** aimed at you during the race, whatever its colour."
    flavor: {fr: "« Quelqu'un m'a parlé ? »", en: "“Did someone say something?”"}
    house: yes

  - title: {fr: Ingénierie Fortii, en: Fortii Engineering}
    type: Fortii
    icon: gears
    effect: +1 chariot
    flavor:
      fr: Le même mécanisme que le pressoir, en plus rapide.
      en: The same works as the wine press, only faster.
    house: yes

  - title: {fr: Charge du Lion, en: Lion's Charge}
    type: Fortii
    icon: claw-slashes
    badge: ±1
    unit: space
    text:
      fr: "**Avancez d'une case**, puis le rival de votre choix **recule d'une case**."
      en: "**Advance one space**, then a rival of your choice **goes back one**."
    flavor: {fr: "En toute honnêteté, il était sur le chemin.", en: "In all honesty, he was in the way."}
    house: yes

  # ---- Octavii ----

  - title: {fr: Miel, en: Honey}
    type: Octavii
    icon: honeypot
    badge: −2
    unit: spaces
    text:
      fr: Un rival retire **2** à son prochain lancer, sans descendre sous 0.
      en: A rival takes **2** off their next roll, down to 0 at worst.
    flavor: {fr: "Doux sur la langue, terrible sur les roues.", en: "Sweet on the tongue, dreadful on the wheels."}
    house: yes

  - title: {fr: Hurlement de l'Ours, en: Bear's Roar}
    type: Octavii
    icon: shouting
    badge: −1
    unit: rivals
    text: {fr: "**Tous vos rivaux** reculent d'une case.", en: "**All your rivals** go back one space."}
    flavor: {fr: On l'a entendu jusqu'à Ostie., en: They heard it in Ostia.}
    house: yes

  - title: Kroninerie
    type: Octavii
    icon: shaking-hands
    badge: +1
    unit: card
    text:
      fr: Piochez **trois événements**. Gardez-en un et défaussez les autres.
      en: Draw **three events**. Keep one and discard the others.
    flavor:
      fr: Entre amis de l'empereur, tout s'arrange.
      en: Among the emperor's friends, things get arranged.
    house: yes

  - title: {fr: Le Pouvoir des Tambours, en: The Power of the Drums}
    type: Octavii
    icon: drum
    effect: +1 aurige
    flavor: {fr: Son cœur bat la cadence., en: His heart keeps the beat.}
    house: yes

  - title: {fr: Rage de l'Ours, en: Bear's Rage}
    type: Octavii
    icon: paw
    badge: +3
    unit: spaces
    text:
      fr: "**Avancez de trois cases**, puis retirez 1 à votre prochain lancer."
      en: "**Advance three spaces**, then take 1 off your next roll."
    flavor: {fr: Il ne fallait pas le réveiller., en: You should have let him sleep.}
    house: yes

  # ---- Rapax ----

  - title: {fr: Bouffe Rapaxienne, en: Rapaxian Blowout}
    type: Rapax
    icon: hot-meal
    effect: -1 aurige
    flavor: {fr: Refuser l'invitation serait impoli., en: It would be rude to decline.}
    house: yes

  - title: {fr: Carotte aux Chevaux, en: Carrot for the Horses}
    type: Rapax
    icon: carrot
    badge: +2
    unit: spaces
    text: {fr: Ajoutez **2** au lancer que vous venez de faire., en: Add **2** to the roll that you have just made.}
    flavor:
      fr: Importée d'Orient, et pendue juste hors de portée.
      en: Imported from the East, and hung just out of reach.
    house: yes

  - title: {fr: Poussée Rapaxienne, en: Rapaxian Shove}
    type: Rapax
    icon: charging-bull
    badge: −2
    unit: spaces
    text:
      fr: Un rival situé à trois cases de vous ou moins **recule de deux cases**.
      en: A rival within three spaces of you **goes back two spaces**.
    flavor: {fr: Tous ces banquets servent enfin à quelque chose., en: All those banquets are finally of some use.}
    house: yes

  - title: {fr: Vol Plané, en: Glide}
    type: Rapax
    icon: liberty-wing
    badge: ≤3
    unit: spaces
    text:
      fr: Avancez jusqu'au rival le plus proche devant vous, de **trois cases au plus**.
      en: Advance to the nearest rival ahead of you, by **three spaces at most**.
    flavor: {fr: L'aigle ne court pas. Il fond sur sa proie., en: The eagle does not run. It swoops.}
    house: yes

  - title: {fr: Furie, en: Fury}
    type: Rapax
    icon: harpy
    badge: {fr: Bis, en: Extra}
    unit: chariot
    text:
      fr: À la fin de votre tour, **rejouez** avec votre seul dé chariot.
      en: At the end of your turn, **play again** with your chariot die alone.
    flavor: {fr: On lui a dit que le buffet allait fermer., en: They told him the buffet was closing.}
    house: yes
