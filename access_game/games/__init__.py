"""The registry. A new game is a folder and one line in GAMES."""

from access_game.core.game import Games
from access_game.games import hindernislauf, ricochet

GAMES: Games = (ricochet.GAME, hindernislauf.GAME)
