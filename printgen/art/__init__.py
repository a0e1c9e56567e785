"""Artwork: textures, scenery, patterns, die faces, the RenderContext and the ink saver."""
