"""A setup, a log of actions, and the state that follows from them."""

import dataclasses
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from access_game.core.game import Event, Rules
from access_game.core.log import Chance, Entry, HostAction, Reseat, Setup
from access_game.core.message import Refusal
from access_game.core.text.cleaning import LONGEST_NAME

S = TypeVar("S")


class Outcome(NamedTuple):
    """What some entries would lead to."""

    state: Any
    events: list[Event]
    turned_at: int
    stand_ins: dict[int, Entry]


class Match(Generic[S]):
    """A game in progress: a setup, the log of actions, and the state that follows from them.

    Only `submit` changes it. A game's state must be a dataclass with the field `setup`.
    """

    def __init__(self, rules: Rules[S], setup: Setup) -> None:
        self.rules = rules
        self.first_setup = self.setup = setup
        self.state = rules.start(setup)
        self.log: list[Entry] = []
        # The log as the rules know it, without the changes of seats.
        self.played: list[Entry] = []
        self.draws = 0
        # The length of the log after the latest draw, roll or change of turn.
        self.turned_at = 0
        # By its number in the log: for each entry that an earlier release refuses, one that changes
        # nothing, and for each of which it knows only a part, that part.
        self.stand_ins: dict[int, Entry] = {}

    @property
    def is_over(self) -> bool:
        return self.rules.is_over(self.state)

    def submit(self, entries: Sequence[Entry], foreseen: Outcome | None = None) -> list[Event]:
        """Apply all of the entries, or raise Refusal and apply none."""
        outcome = foreseen or self.foresee(entries)
        self.state, self.setup = outcome.state, outcome.state.setup
        self.turned_at = outcome.turned_at
        self.stand_ins |= outcome.stand_ins
        self.log += entries
        self.played += (entry for entry in entries if not isinstance(entry.action, Reseat))
        self.draws += sum(isinstance(entry.action, Chance) for entry in entries)
        return outcome.events

    def foresee(self, entries: Sequence[Entry]) -> Outcome:
        """Checks the entries without applying them."""
        state, turned_at, active = self.state, self.turned_at, self.rules.active_seat
        events: list[Event] = []
        stand_ins = {}
        for length, entry in enumerate(entries, len(self.log) + 1):
            self._check(state, entry)
            if isinstance(entry.action, Reseat):
                state = _reseated(state, entry.action)
                continue
            step = self.rules.apply(state, entry)
            if self.rules.is_addition(state, entry):
                stand_ins[length - 1] = Entry(entry.at_ms, None, _no_change(state))
            elif (known := entry.action.without_additions()) is not entry.action:
                stand_ins[length - 1] = entry._replace(action=known)
            if isinstance(entry.action, Chance) or active(state) != active(step.state):
                turned_at = length
            state = step.state
            events += step.events
        return Outcome(state, events, turned_at, stand_ins)

    def _check(self, state: S, entry: Entry) -> None:
        if self.rules.is_over(state):
            raise Refusal("game-is-over")
        by_host = isinstance(entry.action, HostAction)
        if not (entry.seat is None if by_host else entry.seat in self.setup.seats):
            raise Refusal("action-not-allowed")
        alarm = self.rules.timer(state)
        if alarm and alarm.final and entry.at_ms >= alarm.at_ms and not by_host:
            raise Refusal("action-not-allowed")


def _no_change(state: Any) -> Reseat:
    return Reseat(0, state.setup.players[0])


def _reseated(state: Any, reseat: Reseat) -> Any:
    setup: Setup = state.setup
    name = reseat.player.name
    if reseat.seat not in setup.seats or not (name.isprintable() and 0 < len(name) <= LONGEST_NAME):
        raise Refusal("action-not-allowed")
    players = (*setup.players[: reseat.seat], reseat.player, *setup.players[reseat.seat + 1 :])
    return dataclasses.replace(state, setup=replace(setup, players=players))
