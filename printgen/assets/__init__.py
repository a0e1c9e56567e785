"""Pictures, SVG import and icons."""
