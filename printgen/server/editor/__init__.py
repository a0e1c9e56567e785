"""The routes of `printgen edit` that read and write a kit's own files."""
