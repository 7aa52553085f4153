"""The game's own voice, and the player's screen reader."""
