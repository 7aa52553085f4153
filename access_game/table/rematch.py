"""Plans a game from rules that were named in words, and begins the next one at a table."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from access_game.core.game import Game, Request
from access_game.core.log import Level, Player, Setup
from access_game.core.match import Match
from access_game.core.message import Message, Refusal, say
from access_game.core.text.players import COMPUTER, refilled
from access_game.language.durations import seconds_in
from access_game.language.vocabulary import Vocabulary
from access_game.settings.settings import Settings
from access_game.settings.table import OFF, ON
from access_game.storage import save_list, saves
from access_game.storage.folders import saves_folder
from access_game.storage.loading import OpenGame
from access_game.table import evening
from access_game.table.local import generator
from access_game.table.rule_words import TIMER, Wishes, reworded, rule_options, told


class Plan(NamedTuple):
    """A game that can be played. Nothing of it is written yet."""

    game: Game[Any]
    match: Match[Any]
    seed: int | None
    # The timer that was asked for, which is remembered as the flag's is.
    timer: int | str | None
    # Where it differs from what was asked for.
    remarks: Sequence[Message]

    @property
    def options(self) -> dict[str, str]:
        return self.game.arrangement.options_of(self.match.setup)


class Planner(NamedTuple):
    """Tries wishes on a game and its players. It changes nothing."""

    game: Game[Any]
    players: tuple[Player, ...]
    settings: Settings
    language: str
    has_guests: bool = False
    # The game before, if it was of the same kind.
    last: Setup | None = None
    seed: int | None = None

    def plan(self, wishes: Wishes) -> Plan:
        """A switch of the last game gives way to a wish that it does not go with."""
        earlier = self.game.arrangement.options_of(self.last) if self.last else {}
        if self.settings.was_chosen(TIMER):
            earlier.pop(TIMER, None)
        options, known = wishes.over(earlier), rule_options(self.game)
        try:
            return self._arranged(options, wishes)
        except Refusal as refusal:
            kept = (name for name in options if name not in wishes.options)
            for name in (name for name in kept if not known[name].takes_value):
                with suppress(Refusal):
                    plan = self._arranged(Wishes({name: None}).over(options), wishes)
                    (rule,) = told({name: options[name]}, self.game, self.language)
                    return plan._replace(remarks=[*plan.remarks, say("rule-dropped", rule=rule)])
            raise reworded(refusal, self.game, self.language) from refusal

    def _arranged(self, options: Mapping[str, str], wishes: Wishes) -> Plan:
        game, settings, known = self.game, self.settings, rule_options(self.game)
        for name in options:
            if self.has_guests and not known[name].travels:
                (rule,) = told({name: options[name]}, game, self.language)
                raise Refusal("rule-not-shared", rule=rule)
        asked = wishes.options.get(TIMER)
        new_timer = settings.table[TIMER].read(asked) if asked else None
        timer = new_timer or options.get(TIMER) or settings.get(TIMER)
        wanted = [known[name] for name, value in wishes.options.items() if value]
        request = Request(
            partial(_seated, self.players, any(option.needs_computer for option in wanted)),
            as_flags(options, game),
            None,
            None if timer == OFF else int(timer),
            Vocabulary(self.language, game.catalogues).meaning,
            date.today().isoformat(),
            self.seed is not None,
            self.last,
            seconds_in,
        )
        setup = game.arrangement.arrange(request, generator(self.seed, "setup"))
        added = [say("computer-added")] if len(setup.players) > len(self.players) else []
        return Plan(game, Match(game.rules, setup), self.seed, new_timer, added)


def as_flags(options: Mapping[str, str], game: Game[Any]) -> dict[str, str]:
    """A subcommand, such as puzzle, is a switch here, unless it has words after it."""
    subcommands = game.arrangement.subcommands
    return {n: "" if n in subcommands and value == ON else value for n, value in options.items()}


def _seated(players: tuple[Player, ...], needs_computer: bool, usual: int) -> tuple[Player, ...]:
    """Nobody loses their seat, and a computer comes if one is missing."""
    if all(player.level is None for player in players) and (needs_computer or len(players) < usual):
        players = (*players, Player(COMPUTER.title(), Level.MEDIUM))
    return refilled(players, usual) if len(players) < usual else players


def next_seed(saved: OpenGame) -> int | None:
    """A seeded evening can be repeated, though each of its games is another."""
    return None if saved.seed is None else generator(saved.seed, "rematch").randrange(10**18)


def begin(saved: OpenGame, plan: Plan, settings: Settings) -> OpenGame:
    """The game after this one, in a save of its own."""
    journal = saved.journal
    was_named = os.path.realpath(journal.path.parent) != os.path.realpath(saves_folder())
    # In a lobby, the file that the player has named is still free.
    path = journal.path if was_named and not journal.size else saves.fresh_path(plan.game.name)
    following = saves.begin(plan.game, plan.match, plan.seed, path)
    following.evening = evening.after(saved)
    if was_named and journal.size:
        following.notices.append(say("rematch-saved-apart", path=str(journal.path)))
    if plan.timer:
        settings.remember(TIMER, plan.timer)
    save_list.remember(path)
    return following


def differences(last: OpenGame, new: OpenGame, language: str) -> list[Message]:
    """What the players of the last game need to know of the new one, beside its own welcome."""
    arrangement, is_same = new.game.arrangement, new.game is last.game
    rules = told(arrangement.options_of(new.match.setup), new.game, language)
    before = told(arrangement.options_of(last.match.setup), new.game, language) if is_same else []
    compared = arrangement.compare(new.match.setup, last.match.setup) if is_same else ()
    return [*([say("rules-now", rules=rules)] if rules != before else []), *compared]
