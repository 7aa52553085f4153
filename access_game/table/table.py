"""What a session may ask of whoever orders the moves."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol, TypeAlias

from msgspec.structs import replace

from access_game.core.command import Kind
from access_game.core.game import Event, Game, Wait
from access_game.core.log import Entry, Notes, Player, Proposal, Result, Seat
from access_game.core.match import Match, Outcome
from access_game.core.message import Message, Refusal
from access_game.storage.journal import Journal
from access_game.storage.loading import OpenGame
from access_game.storage.records import Acted, Finished, Noted
from access_game.table.clock import MatchClock

# How often a running timer is saved, and a failed write tried again.
SAVE_EVERY_MS = 1000
# How often to look whether a line that holds the clock is still being typed.
HELD_POLL_MS = 200

# Gets None when a pending proposal is done, and else the reason why it is not.
Verdict: TypeAlias = Callable[[Refusal | None], None]


class Update(NamedTuple):
    """What has been saved since the last update."""

    # The number of the first new entry of the log.
    first: int
    events: Sequence[Event]
    results: Sequence[tuple[Seat, Result]]
    # Says that saving has begun to fail, or works again.
    trouble: Message | None


class Search(NamedTuple):
    """A job that can be pickled for a worker, and what to do with its result."""

    job: Callable[[], Any]
    # It may return something to tell the people at this computer.
    done: Callable[[Any], Message | None]
    # Whether its result is no longer wanted, so that it can be stopped.
    is_dropped: Callable[[], bool] = lambda: False


class Subscriber(Protocol):
    """A session, or a server that stands for its guests."""

    def follow_up(self) -> bool:
        """Proposes what a person asked for earlier and can be done now. Returns whether it did."""

    def receive(self, update: Update) -> None:
        """Takes note. It must not change the table."""


class Connection(Enum):
    """How a table stands with its host. One that has no host is always open."""

    OPEN = auto()
    CATCHING_UP = auto()
    LOST = auto()


class Table(ABC):
    """A match in live play, with its clock, the players' notes and the journal.

    The match changes only through `propose` and `advance`. Subscribers hear of a change only
    through `save`, so nothing is announced that a kill could undo. Any number of sessions can
    share one table, since it knows no keyboard, words, settings or devices.
    """

    def __init__(self, saved: OpenGame, clock: MatchClock) -> None:
        self.saved, self.clock = saved, clock
        self.connection = Connection.OPEN
        self.saved_length = len(saved.match.log)
        self.subscribers: list[Subscriber] = []
        # The connections of guests and spectators, which a server keeps up to date.
        self.connected: Collection[object] = ()
        # Who would play a next game. A server adds those who have no seat in this one, at the end.
        self.company: Callable[[], tuple[Player, ...]] = lambda: self.match.setup.players
        # Searches that check what others claim. They give way to the computers' thinking.
        self.checks: deque[Search] = deque()
        self._events: list[Event] = []
        self._results: list[tuple[Seat, Result]] = []
        self._save_ms = clock.steady_ms() + SAVE_EVERY_MS

    @property
    def game(self) -> Game[Any]:
        return self.saved.game

    @property
    def match(self) -> Match[Any]:
        return self.saved.match

    @property
    def journal(self) -> Journal:
        return self.saved.journal

    @property
    def has_distant_players(self) -> bool:
        """Whether anybody at another computer plays or watches now."""
        return bool(self.connected)

    def now_ms(self) -> int:
        return self.clock.now_ms()

    @abstractmethod
    def propose(self, proposals: Sequence[Proposal], at_ms: int, verdict: Verdict) -> bool:
        """Returns True if all are done, and False if `verdict` will tell. Raises Refusal."""

    @abstractmethod
    def advance(self) -> None:
        """Does all that is due and needs no search."""

    @property
    @abstractmethod
    def busy(self) -> bool:
        """Whether others have to act before a move typed now can count.

        A table that has lost its host is never busy, since a line would wait without an answer.
        """

    @property
    def delays(self) -> tuple[Kind, ...]:
        """The kinds of command that wait while the table is busy."""
        return (Kind.ACT,)

    @property
    def answers_soon(self) -> bool:
        """Whether it is busy with something that ends without anybody's help."""
        return self.busy

    @property
    def wait(self) -> Wait | None:
        """What the computers are searching for, here or at the host."""
        computer, state = self.game.computer, self.match.state
        is_live = self.answers_soon and self.connection is Connection.OPEN
        searches = is_live and computer.must_choose(state)
        return computer.wait(state) if computer.wait and searches else None

    @property
    def can_hurry(self) -> bool:
        return self.why_not_hurry() is None

    def why_not_hurry(self) -> Refusal | None:
        return Refusal("cancel-only-host" if self.answers_soon else "nothing-to-cancel")

    def hurry(self) -> None:
        """Gives up the search that `wait` names for its quick choice, if `can_hurry`."""
        raise NotImplementedError

    def search(self) -> Search | None:
        """The next search that is due here."""
        return self.checks.popleft() if self.checks else None

    def note(self, seat: Seat, notes: Notes) -> None:
        self.saved.notes[seat] = notes
        self.journal.add(Noted(seat, notes))

    def _enter(self, entries: Sequence[Entry], foreseen: Outcome | None = None) -> None:
        events = self.match.submit(entries, foreseen)
        self._events += events
        results = self.game.results(events, self.match.state) if self.journal.keeps else {}
        for seat, result in results.items():
            # With no game, an earlier release does not take a mere note for a lost game.
            self._count(seat, result if result.unfinished else replace(result, game=self.game.name))
        for entry in entries:
            self.journal.add(Acted(*entry))
        if entries and self.match.is_over:
            self.journal.add(Finished())

    def _count(self, seat: Seat, result: Result) -> None:
        self._results.append((seat, result))

    @property
    def has_unsaved_events(self) -> bool:
        return bool(self._events)

    def take_events(self, with_results: bool = False) -> list[Event]:
        """Removes the unsaved events, for a session that tells them in a way of its own."""
        events, self._events = self._events, []
        if with_results:
            self._results.clear()
        return events

    def catch_up(self) -> None:
        self.advance()
        if self._events:
            self.save()

    def save(self) -> Message | None:
        """Writes the journal, and then tells the subscribers. Returns the update's trouble."""
        update = Update(self.saved_length, self._events, self._results, self._flush())
        self.saved_length, self._events, self._results = len(self.match.log), [], []
        for subscriber in self.subscribers:
            subscriber.receive(update)
        return update.trouble

    def _flush(self) -> Message | None:
        return self.journal.flush()

    def tick(self) -> list[int]:
        """Lets time pass. Returns after how many milliseconds it wants to be called again."""
        return [self._save_regularly()] if self.journal.failing else []

    def _save_regularly(self) -> int:
        now_ms = self.clock.steady_ms()
        if self._save_ms <= now_ms:
            self._save_ms = now_ms + SAVE_EVERY_MS
            # Otherwise computers are at work, whose turns are saved and told together.
            if not self._events:
                self.save()
        return self._save_ms - now_ms
