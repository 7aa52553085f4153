"""The forms in which a game gives its position to the fingers and to the eye."""
