# How a spreadsheet's cells are written out. `date` stands for the short date that follows the computer's own settings.
months:
  en: January February March April May June July August September October November December
  fr: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
short_months:
  en: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
  fr: janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.
days:
  en: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  fr: lundi mardi mercredi jeudi vendredi samedi dimanche
date: {en: d mmmm yyyy, fr: dd/mm/yyyy}
thousands: {en: ",", fr: "\u202f"}
"true": {en: "TRUE", fr: VRAI}
"false": {en: "FALSE", fr: FAUX}
