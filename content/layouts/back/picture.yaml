# A finished picture of the whole back, with or without a bleed of its own.
- {image: "{back}", box: bleed}
