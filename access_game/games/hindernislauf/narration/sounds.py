"""What a move sounds like."""

from access_game.core.message import Cue, Sound
from access_game.games.hindernislauf.events import PawnMoved

DIE = Cue(Sound.DICE)


def sounds_of(event: PawnMoved) -> list[Cue]:
    origin, end = event.move.origin, event.move.end
    landing = Sound.CAPTURE if event.captured else Sound.OBSTACLE if event.took_barricade else None
    return [Cue(Sound.SLIDE, (origin or end, end)), *([Cue(landing, (end,))] if landing else [])]
