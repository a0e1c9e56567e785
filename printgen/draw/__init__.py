"""Text, icons, images and textures, as drawings."""
