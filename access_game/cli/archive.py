"""Saved games in words: their list, and their replay."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from access_game.core.game import Game
from access_game.core.log import Entry, Setup
from access_game.core.match import Match
from access_game.core.message import Message, say, unpaged
from access_game.core.text.cleaning import clip
from access_game.games import GAMES
from access_game.language.catalog import catalog
from access_game.storage.save_list import SaveSummary

MOST_NAMES = 4


def described(label: SaveSummary, language: str) -> Message:
    game = next((game for game in GAMES if game.name == label.game), None)
    title = catalog(language, game.catalogues).format("title") if game else clip(label.path.name)
    now = datetime.now()
    minutes = max(0, int((now - label.changed).total_seconds()) // 60)
    days = max(0, (now.date() - label.changed.date()).days) if minutes >= 60 else 0
    return say(
        "listed-game",
        name=clip(label.name),
        title=title,
        players=[clip(name) for name in label.players[:MOST_NAMES]],
        condition=label.condition,
        when=say("listed-when", days=days, hours=minutes // 60, minutes=minutes),
    )


def listed(labels: Sequence[SaveSummary], language: str) -> list[Message]:
    # The number goes as text, so that no routing key takes it for that of a move.
    lines = [
        say("listed-line", number=str(number), game=described(label, language))
        for number, label in enumerate(labels, 1)
    ]
    return lines or [say("listed-empty")]


def steps(game: Game[Any], setup: Setup, log: Sequence[Entry]) -> Iterator[list[Message]]:
    """What each action brought, as an onlooker is told it."""
    match = Match(game.rules, setup)
    settings = game.usual_settings
    for entry in log:
        events = match.submit([entry])
        told = game.narrate(events, match.state, (), settings) if events else ()
        if news := unpaged(message for message in told if not message.aside):
            yield [Message(message.key, message.args) for message in news]
