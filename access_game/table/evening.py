"""The score of all the games that are played at a table, one after another."""

from collections import Counter

from access_game.core.log import MOST_WINNERS, Evening
from access_game.storage.loading import OpenGame
from access_game.storage.records import Learning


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
