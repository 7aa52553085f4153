"""Finds and opens saved games, and tells of them: their list, and their replay."""

import os
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

from access_game.core.game import Games
from access_game.core.match import Match
from access_game.core.message import Message, Refusal, say, unpaged
from access_game.core.text.cleaning import clip
from access_game.language.catalog import title_of
from access_game.settings.settings import Settings
from access_game.storage import save_list, saves
from access_game.storage.files import user_path
from access_game.storage.loading import Damaged, OpenGame
from access_game.storage.locks import in_use
from access_game.storage.save_list import SaveSummary

MOST_NAMES = 4


def free_game() -> Path | None:
    """The latest unfinished game that nobody is playing."""
    return next((path for path in save_list.unfinished() if not in_use(path)), None)


def save_named(text: str) -> Path:
    """A file, or else a name or number in the list of saves."""
    path = user_path(text)
    found = None if os.path.lexists(path) else save_list.find(text)
    if not (found or os.path.lexists(path) or path.suffix or len(path.parts) > 1):
        raise Refusal("save-unknown", name=clip(text))
    return found.path if found else path


def saved_game(path: Path | None, games: Games, recover: bool = False) -> OpenGame:
    """Reads a save, or with no path the latest unfinished one, without changing it."""
    # If all are being played now, `take_up` will say so.
    path = path or free_game() or next(save_list.unfinished(), None)
    if path is None:
        raise Refusal("nothing-to-resume")
    try:
        return saves.load(path, games)
    except Damaged as damaged:
        if not recover:
            raise
        return saves.recover(damaged, games)


def take_up(saved: OpenGame, settings: Settings) -> OpenGame:
    """Makes a save ours to write. It goes on in its own language, unless a flag says otherwise."""
    saves.take_up(saved)
    settings.suggest_language(saved.language)
    return saved


def described(summary: SaveSummary, language: str, games: Games) -> Message:
    game = next((game for game in games if game.name == summary.game), None)
    now = datetime.now()
    minutes = max(0, int((now - summary.changed).total_seconds()) // 60)
    days = max(0, (now.date() - summary.changed.date()).days) if minutes >= 60 else 0
    return say(
        "listed-game",
        name=clip(summary.name),
        title=title_of(game, language) if game else clip(summary.path.name),
        players=[clip(name) for name in summary.players[:MOST_NAMES]],
        condition=summary.condition,
        when=say("listed-when", days=days, hours=minutes // 60, minutes=minutes),
    )


def listed(summaries: Iterable[SaveSummary], language: str, games: Games) -> list[Message]:
    # The number goes as text, so that no routing key takes it for that of a move.
    lines = [
        say("listed-line", number=str(number), game=described(summary, language, games))
        for number, summary in enumerate(summaries, 1)
    ]
    return lines or [say("listed-empty")]


def replayed(saved: OpenGame) -> Iterator[list[Message]]:
    """What each action so far has brought, as an onlooker is told it."""
    game, match = saved.game, Match(saved.game.rules, saved.match.first_setup)
    settings = game.commands.usual_settings
    for entry in list(saved.match.log):
        events = match.submit([entry])
        told = game.narration.narrate(events, match.state, (), settings) if events else ()
        if news := unpaged(message for message in told if not message.aside):
            yield [Message(message.key, message.args) for message in news]
