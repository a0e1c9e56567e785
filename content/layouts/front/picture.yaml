# A finished picture of the whole card, with or without a bleed of its own.
- {image: "{image}", box: bleed}
