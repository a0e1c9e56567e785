north: {en: north, fr: nord}
east: {en: east, fr: est}
south: {en: south, fr: sud}
west: {en: west, fr: ouest}
top: {en: top, fr: dessus}
underside: {en: underside, fr: dessous}
inside: {en: inside, fr: intérieur}
floor: {en: floor, fr: sol}
yard: {en: yard, fr: cour}
door: {en: door, fr: porte}
gate-wall: {en: gate wall, fr: mur de la porte}
left-wall: {en: left wall, fr: mur gauche}
right-wall: {en: right wall, fr: mur droit}
gate-rim: {en: gate rim, fr: rebord de la porte}
left-rim: {en: left rim, fr: rebord gauche}
right-rim: {en: right rim, fr: rebord droit}
left-flap: {en: left flap, fr: rabat gauche}
right-flap: {en: right flap, fr: rabat droit}
north-wall: {en: north wall, fr: mur nord}
east-wall: {en: east wall, fr: mur est}
south-wall: {en: south wall, fr: mur sud}
west-wall: {en: west wall, fr: mur ouest}
