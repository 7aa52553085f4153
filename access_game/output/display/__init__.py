"""A refreshable braille display, through BRLTTY."""
