"""How far a saved game has got."""

from collections.abc import Sequence

from access_game.core.message import Message, say
from access_game.games.ricochet.state import Mode, RobotsSetup


def progress(setup: RobotsSetup, tags: Sequence[str]) -> Message:
    rounds = tags.count("draw") + tags.count("deal")
    if setup.mode is Mode.SINGLE or (setup.day and rounds <= 1):
        return say("progress-single", daily=setup.day is not None)
    if not rounds:
        return say("progress-not-begun")
    stage = say("progress-puzzle" if setup.mode is Mode.PRACTICE else "progress-round", n=rounds)
    if len(setup.players) > 1:
        return stage
    # Alone, each round that is won is measured against the shortest solution.
    return say("progress-solo", stage=stage, solved=tags.count("measure"))
