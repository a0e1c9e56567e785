title: {en: "{title}: changes since it was last printed", fr: "{title} : changements depuis la dernière impression"}
same: {en: "{title}: nothing has changed since it was last printed.", fr: "{title} : rien n'a changé depuis la dernière impression."}
new: {en: "New:", fr: "Nouveau :"}
changed: {en: "Changed, to replace the printed ones:", fr: "Modifié, à mettre à la place des anciens :"}
more: {en: "Added copies:", fr: "Exemplaires en plus :"}
discard: {en: "Throw away:", fr: "À jeter :"}
paper: {en: "Print on:", fr: "À imprimer sur :"}
number: {en: "no. {number}", fr: "nº {number}"}
keep: {en: "keep {count}", fr: "en garder {count}"}
renumbered:
  en: "Changed cards that show their number or the size of their deck, which is no longer the same: {count}."
  fr: "Cartes modifiées qui portent leur numéro ou la taille de leur paquet, lequel a changé : {count}."
