"""The preview and the editor: a page on this computer that follows a kit's files. `editor/` alone writes them."""
