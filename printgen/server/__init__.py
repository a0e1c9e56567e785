"""The live preview: a page on this computer that follows a kit's files."""
