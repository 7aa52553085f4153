"""`rematch`: the next game with the same seats, and with another game or other rules if named."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from access_game.core.command import Command, Kind, Reply
from access_game.core.game import Game
from access_game.core.message import Message, Refusal, asking, say
from access_game.core.text.forms import TEXTS
from access_game.core.text.words import Words
from access_game.language.catalog import title_of
from access_game.session.context import SessionContext
from access_game.session.dialogue import Question
from access_game.session.effects import Ask, Leave, calling
from access_game.settings.table import ON
from access_game.storage.loading import OpenGame
from access_game.storage.records import Hosted, Joined, Learning
from access_game.table.rematch import Plan, Planner, begin, differences, next_seed
from access_game.table.rule_words import Wishes, choices_of, game_in, read_wishes, told


def _typed(context: SessionContext, words: Words) -> tuple[str, bool]:
    """The words about the game, and whether a yes ends them."""
    *before, last = re.split(r"(?=\b\w+$)", words.take_texts(), maxsplit=1)
    is_agreed = context.interpreter.vocabulary.meaning(last) == "yes"
    return "".join(before if is_agreed else [*before, last]), is_agreed


def _planned(context: SessionContext, game: Game[Any], wishes: Wishes) -> Plan:
    saved, language, setup = context.table.saved, context.language, context.table.match.setup
    last, has_guests = setup if game is saved.game else None, isinstance(saved.role, Hosted)
    players = context.table.company()
    planner = Planner(game, players, context.settings, language, has_guests, last, next_seed(saved))
    # Those who have been watching get as many seats as the game has room for.
    for count in range(len(players), len(setup.players), -1):
        with suppress(Refusal):
            return planner._replace(players=players[:count]).plan(wishes)
    return planner._replace(players=players[: len(setup.players)]).plan(wishes)


def _opening(context: SessionContext, plan: Plan, following: OpenGame) -> list[Message]:
    language, is_same = context.language, plan.game is context.game
    title = title_of(plan.game, language)
    first = say("rematch-begins") if is_same else say("rematch-other-game", title=title)
    return [first, *differences(context.table.saved, following, language), *plan.remarks]


def _would(context: SessionContext, plan: Plan, asks: bool) -> list[Message]:
    game, language, setup = plan.game, context.language, plan.match.setup
    names, rules = [player.name for player in setup.players], told(plan.options, game, language)
    would = say("would-rematch", title=title_of(game, language), names=names, rules=rules)
    is_same = game is context.game
    kept = game.arrangement.compare(setup, context.table.match.setup) if is_same else ()
    choices = [say("rules-choices", choices=choices_of(game, language))]
    return [would, *kept, *([say("would-ask-first")] if asks else []), *choices]


def _next_game(
    context: SessionContext,
    game: Game[Any],
    wishes: Wishes,
    is_agreed: bool,
    is_rematch: bool = True,
) -> Reply:
    table = context.table

    def go() -> Reply:
        # Guests may have played on while the question was open.
        plan = _planned(context, game, wishes)
        table.save()
        if table.journal.failing:
            raise Refusal("save-first")
        following = begin(table.saved, plan, context.settings)
        following.notices[:0] = _opening(context, plan, following) if is_rematch else plan.remarks
        return Reply(effects=[Leave(following)])

    # Nothing has happened in a lobby, so nothing can be lost.
    asks = bool(table.match.log) and not (is_agreed or table.match.is_over)
    would = _would(context, _planned(context, game, wishes), asks)
    if not asks:
        return replace(calling(go), would=would)
    question = asking(say("rematch-unfinished"))
    return Reply([question], effects=[Ask(Question(calling(go)))], would=would)


def rematch(context: SessionContext, words: Words) -> Reply:
    if isinstance(context.table.saved.role, Learning):
        raise Refusal("rematch-in-lesson")
    text, is_agreed = _typed(context, words)
    game = game_in(text, context.games) or context.game
    others = [each for each in context.games if each is not game]
    return _next_game(context, game, read_wishes(text, game, context.language, others), is_agreed)


def _start(name: str, context: SessionContext, words: Words) -> Reply:
    if isinstance(context.table.saved.role, Learning):
        raise Refusal("not-in-lesson", word=context.interpreter.vocabulary.word(name))
    if isinstance(context.table.saved.role, Joined):
        raise Refusal("host-only")
    text, is_agreed = _typed(context, words)
    arrangement, setup = context.game.arrangement, context.table.match.setup
    wishes = Wishes({**dict.fromkeys(arrangement.subcommands[name]), name: text.strip() or ON})
    # Whoever is at such a sitting alone only changes what comes next.
    is_agreed |= len(setup.players) == 1 and name in arrangement.options_of(setup)
    return _next_game(context, context.game, wishes, is_agreed, is_rematch=False)


def subcommand(name: str) -> Command[SessionContext]:
    """A game's own subcommand, such as puzzle, can be typed in that game too."""
    run = partial(_start, name)
    return Command(name, Kind.GENERAL, run, TEXTS, _fits, asks_back=True, needs_result=True)


def _fits(context: SessionContext) -> bool:
    return context.table.match.is_over and not isinstance(context.table.saved.role, Learning)


REMATCH = Command("rematch", Kind.GENERAL, rematch, TEXTS, _fits, asks_back=True, needs_result=True)
