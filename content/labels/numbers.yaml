point: {en: ".", fr: ","}
