"""Sets up a new game, or opens a saved one."""

import os
import re
from collections.abc import Callable, Mapping
from datetime import date
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from access_game.cli.announcer import Announcer
from access_game.cli.players import COMPUTER, read_players
from access_game.cli.positions import understood
from access_game.cli.progress import level_of
from access_game.cli.table import generator
from access_game.core.game import Game, Request
from access_game.core.log import Player
from access_game.core.match import Match
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip
from access_game.games import GAMES
from access_game.language.vocabulary import Vocabulary
from access_game.storage import loading, save_list, saves
from access_game.storage.files import user_path
from access_game.storage.loading import OpenGame
from access_game.storage.locks import in_use
from access_game.storage.positions import Written, read_positions

if TYPE_CHECKING:
    from access_game.cli.together.contact import Contact


class Start(NamedTuple):
    saved: OpenGame
    resumed: bool = False
    # A guest's connection, if it is open already.
    contact: "Contact | None" = None


def _seed(text: str | None) -> int | None:
    if text is not None and not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise Refusal("seed-unreadable", value=clip(text))
    return None if text is None else int(text)


def _position(
    game: Game[Any], path: str | None, language: str, notices: list[Message]
) -> Written | None:
    if path is None:
        return None
    # Standard input carries the commands, so here a dash is a file's name.
    first, *others = islice(read_positions("./-" if path == "-" else str(user_path(path))), 2)
    if others:
        notices.append(say("position-first-of-many"))
    return understood(game, first, language)


def new_game(
    game: Game[Any],
    options: Mapping[str, str],
    announcer: Announcer,
    notices: list[Message],
    seat: Callable[[int], tuple[Player, ...]] | None = None,
) -> OpenGame:
    """`seat` gives the players for a table of the usual size, in place of the options."""
    preferences, seed = announcer.preferences, _seed(options.get("seed"))
    announcer.game_folder = game.catalogues
    meaning = Vocabulary(preferences.language, game.catalogues).meaning
    named = read_players(options["players"], meaning) if "players" in options and not seat else None

    def players(count: int) -> tuple[Player, ...]:
        return named or read_players(
            ",".join([preferences.name, *[COMPUTER] * (count - 1)]), meaning
        )

    written = _position(game, options.get("position"), preferences.language, notices)
    position, today = written and written.fields, date.today().isoformat()
    request = Request(
        seat or players, options, position, preferences.timer_s, meaning, today, level_of
    )
    try:
        setup = game.arrange(request, generator(seed, "setup"))
    except Refusal as refusal:
        if written and not _blames_option(refusal):
            raise written.blame(refusal) from refusal
        raise
    match = Match(game.rules, setup)
    path = user_path(options["save"]) if "save" in options else saves.fresh_path(game.name)
    if older := saves.set_aside(path):
        notices.append(say("save-set-aside", path=str(older)))
    if "timer" in options:
        preferences.remember("timer", preferences.get("timer"))
    save_list.remember(path)
    return saves.begin(game, match, seed, path)


def _blames_option(refusal: Refusal) -> bool:
    args = refusal.message.args
    return "option" in args or str(args.get("field")).startswith("--")


def free_game() -> Path | None:
    return next((path for path in save_list.unfinished() if not in_use(path)), None)


def save_named(text: str) -> Path:
    """A file, or else a name or number in the list of saves."""
    path = user_path(text)
    found = None if os.path.lexists(path) else save_list.find(text)
    if not (found or os.path.lexists(path) or path.suffix or len(path.parts) > 1):
        raise Refusal("save-unknown", name=clip(text))
    return found.path if found else path


def saved_game(path: Path | None, recover: bool = False) -> OpenGame:
    # If all are being played now, `take_up` will say so.
    path = path or free_game() or next(save_list.unfinished(), None)
    if path is None:
        raise Refusal("nothing-to-resume")
    try:
        return saves.load(path, GAMES)
    except loading.Damaged as damaged:
        if not recover:
            raise
        return saves.recover(damaged, GAMES)


def take_up(saved: OpenGame, announcer: Announcer) -> None:
    """A saved game goes on in its own language, unless a flag says otherwise."""
    saves.take_up(saved)
    announcer.preferences.suggest_language(saved.keyboard.language if saved.keyboard else "")
