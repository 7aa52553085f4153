"""Sets up the next game for the players of this one."""

from datetime import date
from typing import Any, NamedTuple

from access_game.core.game import Game, Request
from access_game.core.match import Match
from access_game.core.message import Message
from access_game.language.vocabulary import Vocabulary
from access_game.settings.settings import Settings
from access_game.settings.table import OFF
from access_game.storage import save_list, saves
from access_game.storage.loading import OpenGame
from access_game.table import evening
from access_game.table.local import generator
from access_game.table.results import level_of


class Plan(NamedTuple):
    """The next game, before anything is written."""

    game: Game[Any]
    match: Match[Any]
    seed: int | None
    notices: list[Message]


def planned(saved: OpenGame, settings: Settings) -> Plan:
    game, last = saved.game, saved.match.setup
    seed = None if saved.seed is None else generator(saved.seed, "rematch").randrange(10**18)
    options = game.arrangement.options_of(last)
    timer = options.get("timer", OFF)
    meaning, today = Vocabulary(settings.language, game.catalogues).meaning, date.today()
    timer_s = None if timer == OFF else int(timer)
    request = Request(
        lambda _: last.players, options, None, timer_s, meaning, str(today), level_of, last
    )
    setup = game.arrangement.arrange(request, generator(seed, "setup"))
    return Plan(game, Match(game.rules, setup), seed, [*game.arrangement.compare(setup, last)])


def begin(saved: OpenGame, plan: Plan) -> OpenGame:
    following = saves.begin(plan.game, plan.match, plan.seed, saves.fresh_path(plan.game.name))
    save_list.remember(following.journal.path)
    following.evening, following.notices = evening.after(saved), plan.notices
    return following
