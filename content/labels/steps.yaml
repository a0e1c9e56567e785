cut: {en: Cut it out, fr: Découpez}
cut-and-crease: {en: Cut out and crease each piece, fr: Découpez et pliez chaque pièce}
crease: {en: Crease every fold, fr: Marquez tous les plis}
fold: {en: Fold what is in colour, fr: Pliez ce qui est en couleur}
fold-and-glue: {en: Fold and glue what is in colour, fr: Pliez et collez ce qui est en couleur}
glue-one: {en: "Glue tab {numbers}", fr: "Collez la languette {numbers}"}
glue-many: {en: "Glue tabs {numbers}", fr: "Collez les languettes {numbers}"}
feet: {en: Fold in the tabs at the foot, fr: Rentrez les languettes de la base}
together: {en: Glue these together, fr: Collez-les ensemble}
placing: {en: On the floor, fr: Sur le sol}
place: {en: "Glue on {name}", fr: "Collez {name}"}
whole: {en: "{name}, assembled", fr: "{name}, une fois le montage fini"}
laid-out: {en: "{name}, laid out", fr: "{name}, une fois en place"}
of-piece: {en: "**{piece}:** {step}", fr: "**{piece} :** {step}"}
fold-valley: {en: Fold what is in colour forwards, fr: Pliez vers l’avant ce qui est en couleur}
fold-mountain: {en: Fold what is in colour backwards, fr: Pliez vers l’arrière ce qui est en couleur}
