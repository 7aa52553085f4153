"""The score of all the games that are played at a table, one after another."""

from collections import Counter

from access_game.core.log import MOST_WINNERS, Evening
from access_game.core.message import Message, say
from access_game.storage.loading import OpenGame
from access_game.storage.records import Learning

# At a larger table, only so many winners are named.
MOST_NAMES = 6


def after(saved: OpenGame) -> Evening:
    """The score with this match, if it is over. A lesson or a game alone does not count."""
    match, before = saved.match, saved.evening
    if before.settled:
        return Evening(before.games, before.wins)
    if not match.is_over or len(match.setup.players) == 1 or isinstance(saved.role, Learning):
        return before
    wins = Counter(before.wins)
    wins.update(match.setup.name(seat) for seat in saved.game.winners(match.state))
    return Evening(before.games + 1, dict(wins.most_common(MOST_WINNERS)))


def before_opened(left: OpenGame, opened: OpenGame) -> Evening:
    """The score for a save that is opened at a table. One with no score yet takes the save's."""
    score = after(left)
    return Evening(score.games, score.wins, opened.match.is_over) if score.games else opened.evening


def score(saved: OpenGame) -> list[Message]:
    """Nothing in the first game, whose own result is the whole score, or in a game alone."""
    players = saved.match.setup.players
    if not saved.evening.games or len(players) == 1:
        return []
    evening = after(saved)
    wins = Counter({player.name: 0 for player in players if len(players) <= MOST_NAMES})
    wins.update(evening.wins)
    told = [say("evening-wins", name=name, count=count) for name, count in wins.most_common()]
    if len(told) > MOST_NAMES + 1:
        told[MOST_NAMES:] = [say("listed-others", count=len(told) - MOST_NAMES)]
    return [say("evening-score", games=evening.games, wins=told or say("evening-no-wins"))]
