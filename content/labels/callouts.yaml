house: {en: House rule, fr: Règle maison}
example: {en: Example, fr: Exemple}
note: {en: Note, fr: À noter}
tip: {en: Tip, fr: Conseil}
warning: {en: Beware, fr: Attention}
