"""What a player can set, and which value holds."""
