"""Finds and opens saved games, and tells of them: their list, and their replay."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from access_game.core.coding import SPOILT, decoder
from access_game.core.game import Game, Games
from access_game.core.match import Match
from access_game.core.message import Message, Refusal, Style, chosen_by, say, unpaged
from access_game.core.text.cleaning import clip
from access_game.language.catalog import catalog, title_of
from access_game.settings.settings import Settings
from access_game.storage import save_list, saves
from access_game.storage.files import user_path
from access_game.storage.loading import Damaged, OpenGame
from access_game.storage.locks import in_use
from access_game.storage.records import Hosted, Joined, Learning
from access_game.storage.save_index import SaveFile
from access_game.storage.save_list import Condition, SaveSummary
from access_game.table.save_times import SaveTimes

MOST_NAMES = 4
EVENING_S = 12 * 3600


def free_game() -> Path | None:
    """The latest unfinished game that nobody is playing."""
    return next((path for path in save_list.unfinished() if not in_use(path)), None)


def table_between_games() -> Path | None:
    """With no game unfinished: this evening's latest save, if its table may go on."""
    latest = next(iter(save_list.files()), None)
    if latest is None or time.time() - latest.changed_ns / 1e9 > EVENING_S:
        return None
    with suppress(Refusal):
        summary = save_list.summary(Path(latest.path))
        if isinstance(summary.role, Hosted | Joined) and not next(save_list.unfinished(), None):
            return summary.path
    return None


def save_named(text: str) -> Path:
    """A file, or else a name or number in the list of saves."""
    path = user_path(text)
    found = None if os.path.lexists(path) else save_list.find(text)
    if not (found or os.path.lexists(path) or path.suffix or len(path.parts) > 1):
        raise Refusal("save-unknown", name=clip(text))
    return found or path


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


def take_up_telling(saved: OpenGame, settings: Settings, language: str) -> OpenGame:
    """Takes up a save for a player who has been hearing this language, and tells of a change."""
    take_up(saved, settings)
    setup = saved.match.setup
    player = setup.name(saved.keyboard.seat) if saved.keyboard else None
    if (new := settings.language_of(player)) != language:
        # The way back is told in the language that the player is known to understand.
        way_back = catalog(language).format("save-language-back", language=new)
        saved.notices.insert(0, say("save-language", back=way_back))
    return saved


def described(
    summary: SaveSummary, language: str, games: Games, times: SaveTimes | None = None
) -> Message:
    game = next((game for game in games if game.name == summary.game), None)
    players: list[str | Message] = [clip(name) for name in summary.players]
    if len(players) > MOST_NAMES + 1:
        players[MOST_NAMES:] = [say("listed-others", count=len(players) - MOST_NAMES)]
    stage = _stage(summary, game, language) if game else None
    # A stage alone says that the game is still going on.
    condition = None if stage and summary.condition is Condition.UNFINISHED else summary.condition
    when = (times or SaveTimes(save_list.files())).when(os.path.realpath(summary.path))
    return say(
        "listed-game",
        name=clip(summary.name),
        title=title_of(game, language) if game else clip(summary.path.name),
        players=players,
        facts=[fact for fact in (_part(summary), condition, stage, when) if fact],
    )


def _part(summary: SaveSummary) -> Message | None:
    if isinstance(summary.role, Joined):
        return say("listed-watching" if summary.role.watch else "listed-guest")
    return say("listed-host") if isinstance(summary.role, Hosted) else None


def _stage(summary: SaveSummary, game: Game[Any], language: str) -> Message | str | None:
    """How far it has got, in the words of its own game, which need not be the one in play."""
    if isinstance(learning := summary.role, Learning):
        lessons = game.tutorial.lessons if game.tutorial else ()
        for number, lesson in enumerate(lessons, 1):
            if lesson.name == learning.lesson:
                key = "listed-lesson" if learning.step < len(lesson.tasks) else "listed-lesson-done"
                return say(key, part=number, parts=len(lessons), task=learning.step + 1)
    with suppress(*SPOILT):
        if game.progress:
            told = game.progress(decoder(game.rules.setup_type).decode(summary.setup), summary.tags)
            return catalog(language, game.catalogues).render(told, Style(language))
    return None


def listed(
    files: Sequence[SaveFile], numbers: range, language: str, games: Games
) -> Iterator[Message]:
    """A line for each of these numbers. Only their files are read."""
    times = SaveTimes(files)
    for number in numbers:
        path = Path(files[number - 1].path)
        try:
            summary = save_list.summary(path)
        except Refusal:
            summary = SaveSummary(path, Condition.UNREADABLE)
        game = described(summary, language, games, times)
        # The number goes as text, so that none is grouped in thousands and each can be typed.
        yield chosen_by(f"open {number}", say("listed-line", number=str(number), game=game))


def replayed(saved: OpenGame) -> Iterator[list[Message]]:
    """What each action so far has brought, as an onlooker is told it."""
    game, match = saved.game, Match(saved.game.rules, saved.match.first_setup)
    settings = game.commands.usual_settings
    steps = ((match.submit([entry]), match.state) for entry in list(saved.match.log))
    for run in game.narration.runs(steps):
        told = game.narration.narrate(run.events, run.state, (), settings) if run.events else ()
        if news := unpaged(message for message in told if not message.aside):
            yield [Message(each.key, each.args, group=each.group) for each in news]
