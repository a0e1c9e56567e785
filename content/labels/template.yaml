north: {en: north, fr: nord}
east: {en: east, fr: est}
south: {en: south, fr: sud}
west: {en: west, fr: ouest}
top: {en: top, fr: dessus}
underside: {en: underside, fr: dessous}
inside: {en: inside, fr: intérieur}
