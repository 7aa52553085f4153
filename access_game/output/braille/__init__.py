"""Translation to and from braille, through liblouis."""
