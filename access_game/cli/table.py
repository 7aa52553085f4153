"""A match in live play: its clock, its chance, its computer players and its save. No words."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from access_game.cli.clock import Clock
from access_game.core.command import Context, Cursor, Reply
from access_game.core.game import Alarm, Event
from access_game.core.log import Entry, Proposal, Seat
from access_game.core.message import Message
from access_game.core.results import Result
from access_game.storage.loading import OpenGame
from access_game.storage.records import Acted, Clocked, Finished, Noted, Seated

# How long the end of the sand waits for a line that was begun in time.
GRACE_MS = 30_000


class Decision(NamedTuple):
    log_length: int
    proposals: Sequence[Proposal]


def generator(seed: int | None, purpose: str) -> Random:
    """One generator for each purpose, so that a seeded game goes on the same after `resume`."""
    return Random(None if seed is None else f"{seed} {purpose}")


def _decide(choose: Callable[[], Sequence[Proposal]], log_length: int) -> Decision:
    return Decision(log_length, choose())


class Table:
    # Whether the computers think here, and not at a host.
    thinks = True
    clock_stopped = False

    def __init__(
        self, saved: OpenGame, clock: Clock, people: tuple[Seat, ...] | None = None
    ) -> None:
        self.game, self.match, self.journal = saved.game, saved.match, saved.journal
        # Those who play at this keyboard.
        self.people = self.match.setup.people if people is None else people
        self.holder = saved.keyboard.seat if saved.keyboard else (*self.people, 0)[0]
        # Unlike match time, this never stops.
        self.steady_ms = clock
        self.clock_held = False
        # The game's own settings, for a player's name.
        self.settings_of: Callable[[str], Mapping[str, str]] = lambda _: {}
        self._notes, self._seed = saved.notes, saved.seed
        self._cursors: dict[Seat, Cursor] = {}
        self._events: list[Event] = []
        self._results: list[Result] = []

    @property
    def seat(self) -> Seat:
        """The keyboard follows the turn. When it is nobody's turn, it stays with its holder."""
        active = self.game.rules.active_seat(self.match.state)
        return active if active is not None and active in self.people else self.holder

    @property
    def alarm(self) -> Alarm | None:
        return self.game.rules.timer(self.match.state)

    def _match_ms(self) -> int:
        return self.steady_ms()

    def now_ms(self) -> int:
        now_ms, alarm = self._match_ms(), self.alarm
        if self.clock_held and alarm and alarm.final and now_ms < alarm.at_ms + GRACE_MS:
            return min(now_ms, alarm.at_ms - 1)
        return now_ms

    def context(self) -> Context[Any]:
        state, seat = self.match.state, self.seat
        cursor = self._cursors.get(seat) or Cursor(self.game.home(state))
        now_ms, log = self.now_ms(), self.match.played
        return Context(state, seat, self.people, self._notes, now_ms, cursor, self.settings, log)

    @property
    def settings(self) -> Mapping[str, str]:
        return self.settings_of(self.match.setup.name(self.seat))

    def narrate(self, events: Sequence[Event], state: object = None) -> Sequence[Message]:
        return self.game.narrate(events, state or self.match.state, self.people, self.settings)

    def _submit(self, proposals: Sequence[Proposal], at_ms: int) -> None:
        self._enter([Entry(at_ms, *proposal) for proposal in proposals])

    def _enter(self, entries: Sequence[Entry]) -> None:
        events = self.match.submit(entries)
        self._events += events
        for seat, result in self.game.results(events, self.match.state).items():
            if seat in self.people:
                self._results.append(replace(result, game=self.game.name))
        for entry in entries:
            self.journal.add(Acted(*entry))
        if entries and self.match.is_over:
            self.journal.add(Finished())

    def perform(self, reply: Reply, at_ms: int) -> None:
        mover = self.seat
        self._submit(reply.proposals, at_ms)
        if reply.cursor:
            self._cursors[mover] = reply.cursor
        for seat, notes in reply.notes.items():
            self._notes[seat] = notes
            self.journal.add(Noted(seat, notes))

    def advance(self) -> list[Message]:
        """Do all that is due and needs no thought. Returns what the follow-ups had to say."""
        messages: list[Message] = []
        while True:
            now_ms, alarm = self.now_ms(), self.alarm
            rng = generator(self._seed, f"chance {self.match.draws}")
            if alarm and alarm.at_ms <= now_ms:
                self._submit([Proposal(None, alarm.action)], alarm.at_ms)
            elif outcome := self.game.rules.chance(self.match.state, rng):
                self._submit([Proposal(None, outcome)], now_ms)
            elif self.people and (reply := self.game.follow_up(self.context())):
                self.perform(reply, now_ms)
                messages += reply.messages
            else:
                return messages

    @property
    def must_choose(self) -> bool:
        return self.game.must_choose(self.match.state)

    def thought(self) -> Callable[[], Decision]:
        """The computers' thinking, which can be pickled for another process."""
        state, length = self.match.state, len(self.match.log)
        rng = generator(self._seed, f"choice {self.match.draws}")
        return partial(_decide, partial(self.game.choose, state, rng), length)

    def accept(self, decision: Decision) -> None:
        """A decision about an earlier position, or one that comes too late, is dropped."""
        now_ms, alarm = self.now_ms(), self.alarm
        if decision.log_length == len(self.match.log) and not (alarm and alarm.at_ms <= now_ms):
            self._submit(decision.proposals, now_ms)

    @property
    def has_events(self) -> bool:
        return bool(self._events)

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def take_results(self) -> list[Result]:
        results, self._results = self._results, []
        return results

    def note_keyboard(self, language: str) -> None:
        self.journal.add(Seated(self.holder, language))

    def save(self) -> Message | None:
        # A question should not wait for the disk just because the sand is running.
        durable = self.journal.has_unsaved
        if self.alarm:
            self.journal.add(Clocked(self.now_ms()))
        return self.journal.flush(durable)
