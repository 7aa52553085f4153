"""Sets up a new game from options."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from itertools import islice
from typing import Any

from access_game.core.game import Game, Games, Request
from access_game.core.log import Player, Setup
from access_game.core.match import Match
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip, fold
from access_game.core.text.foreign_codes import find_code
from access_game.core.text.players import COMPUTER, read_players
from access_game.language.durations import seconds_in
from access_game.language.vocabulary import Vocabulary
from access_game.settings.settings import Settings
from access_game.storage import save_list, saves
from access_game.storage.files import user_path
from access_game.storage.loading import OpenGame
from access_game.storage.positions import coded, read_positions
from access_game.storage.records import Joined, Learning
from access_game.table.local import generator
from access_game.table.position_words import notation_of
from access_game.table.positions import notes_on, understood


def game_named(name: str, games: Games) -> Game[Any] | None:
    return next((game for game in games if fold(name) in (game.name, *game.aliases)), None)


def can_be_shared(saved: OpenGame) -> bool:
    """Whether a host can play it with guests: not a lesson, a guest's copy or at a real board."""
    arrangement = saved.game.arrangement
    chosen = arrangement.options_of(saved.match.setup)
    travels = all(option.travels for option in arrangement.options if option.name in chosen)
    travels &= all(entry.action.travels for entry in saved.match.log)
    return travels and not isinstance(saved.role, Joined | Learning)


def _seed(text: str | None) -> int | None:
    if text is not None and not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise Refusal("seed-unreadable", value=clip(text))
    return None if text is None else int(text)


def new_game(
    game: Game[Any],
    options: Mapping[str, str],
    settings: Settings,
    games: Games,
    seat: Callable[[int], tuple[Player, ...]] | None = None,
    running: Setup | None = None,
) -> OpenGame:
    """Sets a game up, and begins its save.

    `seat` gives the players for a table of the usual size, in place of the options. The new game
    keeps the options of the `running` one.
    """
    seed, written = _seed(options.get("seed")), None
    notices: list[Message] = []
    meaning = Vocabulary(settings.language, game.catalogues).meaning
    named = read_players(options["players"], meaning) if "players" in options and not seat else None

    def players(count: int) -> tuple[Player, ...]:
        return named or read_players(",".join([settings.name, *[COMPUTER] * (count - 1)]), meaning)

    if "position" in options:
        first, *others = islice(read_positions(options["position"]), 2)
        notices += [say("position-first-of-many")] * len(others)
        written = understood(game, first, settings.language, games)
    seat, position, today = seat or players, written and written.fields, date.today().isoformat()
    known = meaning, today, seed is not None
    request = Request(seat, options, position, settings.timer_s, *known, seconds=seconds_in)
    try:
        setup = game.arrangement.arrange(request, generator(seed, "setup"))
    except Refusal as refusal:
        if written and not _blames_option(refusal):
            raise written.blame(refusal) from refusal
        raise
    codes = [options.get(name, "") for name in game.arrangement.subcommands]
    meant = {name: meaning(value) or value for name, value in options.items()}
    for each in [written] if written else map(coded, filter(find_code, codes)):
        notices += notes_on(game, each, meant)
    if running:
        setup, dropped = notation_of(game).carried(setup, running, settings.was_chosen("timer"))
        notices += dropped
    match = Match(game.rules, setup)
    path = user_path(options["save"]) if "save" in options else saves.fresh_path(game.name)
    if older := saves.set_aside(path):
        notices.append(say("save-set-aside", path=str(older)))
    if "timer" in options:
        settings.remember("timer", settings.get("timer"))
    save_list.remember(path)
    saved = saves.begin(game, match, seed, path)
    saved.notices += notices
    return saved


def _blames_option(refusal: Refusal) -> bool:
    args = refusal.message.args
    return "option" in args or str(args.get("field")).startswith("--")
