"""The table that owns the clock, the dice and the computers."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from access_game.core.game import Alarm, Rated
from access_game.core.log import Entry, Proposal, Result, Seat
from access_game.core.message import Message, Refusal
from access_game.storage.loading import OpenGame
from access_game.storage.records import Clocked
from access_game.table.clock import MatchClock
from access_game.table.results import Learners
from access_game.table.table import HELD_POLL_MS, Search, Table, Verdict

# How long a final alarm waits for a line that was begun in time.
GRACE_MS = 30_000


def generator(seed: int | None, purpose: str) -> Random:
    """One generator for each purpose, so that a seeded game goes on the same after `resume`."""
    return Random(None if seed is None else f"{seed} {purpose}")


class _Decision(NamedTuple):
    proposals: Sequence[Proposal]
    shortfall: Message | None


def _decide(
    choose: Callable[[Any, Random], Sequence[Proposal]],
    shortfall: Callable[[], Message | None] | None,
    state: object,
    rng: Random,
) -> _Decision:
    """Runs in the worker."""
    return _Decision(choose(state, rng), shortfall() if shortfall else None)


class LocalTable(Table):
    """Applies each proposal at once, and logs chance, alarms and the computers' decisions."""

    def __init__(
        self,
        saved: OpenGame,
        clock: MatchClock,
        computers_play: bool = True,
        counts: bool = True,
        is_live: Callable[[], bool] = lambda: False,
    ) -> None:
        """Unless it `counts`, the match gives no results. Live, computers take their time."""
        super().__init__(saved, clock)
        self._computers_play, self._counts, self._is_live = computers_play, counts, is_live
        # The key of the purpose whose searches a player has cancelled, until that wait is over.
        self._hurried: str | None = None
        self._told_shortfall = False
        self.learners = Learners()

    @property
    def _alarm(self) -> Alarm | None:
        return self.game.rules.timer(self.match.state)

    def now_ms(self) -> int:
        now_ms, alarm = self.clock.now_ms(), self._alarm
        if self.clock.held and alarm and alarm.final and now_ms < alarm.at_ms + GRACE_MS:
            return min(now_ms, alarm.at_ms - 1)
        return now_ms

    @property
    def alarm_is_due(self) -> bool:
        return self._alarm is not None and self._alarm.at_ms <= self.now_ms()

    def propose(
        self, proposals: Sequence[Proposal], at_ms: int, verdict: Verdict | None = None
    ) -> bool:
        self._enter([Entry(at_ms, *proposal) for proposal in proposals])
        return True

    def _count(self, seat: Seat, result: Result) -> None:
        if not self._counts:
            return
        super()._count(seat, result)
        if result.puzzle and seat in self.match.setup.people:
            learner = self.learners[result.player]
            before, is_new = learner.rating, learner.add(result)
            # A guest's rating is kept at their own computer.
            if not (result.unfinished or self.has_distant_players):
                self._events.append(
                    Rated(learner.rating, learner.rating - before if is_new else None)
                )

    def advance(self) -> None:
        while True:
            now_ms, alarm = self.now_ms(), self._alarm
            rng = generator(self.saved.seed, f"chance {self.match.draws}")
            if alarm and alarm.at_ms <= now_ms:
                # A change of seats can make an alarm due whose time is long past.
                at_ms = max([alarm.at_ms, *(entry.at_ms for entry in self.match.log[-1:])])
                self.propose([Proposal(alarm.seat, alarm.action)], at_ms)
            elif outcome := self.game.rules.chance(self.match.state, rng):
                self.propose([Proposal(None, outcome)], now_ms)
            elif not any(subscriber.follow_up() for subscriber in self.subscribers):
                return

    @property
    def busy(self) -> bool:
        return self._computers_play and self.game.computer.must_choose(self.match.state)

    def why_not_hurry(self) -> Refusal | None:
        if not (wait := self.wait):
            return Refusal("nothing-to-cancel")
        if self._hurried == wait.purpose.key:
            return Refusal("cancel-under-way")
        return Refusal("cancel-unfair") if wait.weakens and self.has_distant_players else None

    def hurry(self) -> None:
        assert self.wait
        self._hurried = self.wait.purpose.key

    def search(self) -> Search | None:
        wait = self.wait if self._hurried else None
        if not wait or wait.purpose.key != self._hurried:
            self._hurried = wait = None
        if not self.busy:
            return super().search()
        rng = generator(self.saved.seed, f"choice {self.match.draws}")
        choose, hurried = wait.choose if wait else self._chooser(), self._hurried
        job = partial(_decide, choose, self.game.computer.shortfall, self.match.state, rng)
        accept = partial(self._accept, len(self.match.log))
        return Search(job, accept, is_dropped=lambda: self._hurried != hurried)

    def _chooser(self) -> Callable[[Any, Random], Sequence[Proposal]]:
        computer, setup = self.game.computer, self.match.setup
        if choose := computer.for_learners(self.match.state):
            return partial(choose, {seat: self.learners[setup.name(seat)] for seat in setup.people})
        return computer.choose_live if self._is_live() and computer.choose_live else computer.choose

    def _accept(self, log_length: int, decision: _Decision) -> Message | None:
        """Logs a decision, unless it is about an earlier position or comes too late."""
        now_ms = self.now_ms()
        if log_length == len(self.match.log) and not self.alarm_is_due:
            self.propose(decision.proposals, now_ms)
        self.advance()
        # Computers' turns are told together, so that their waiting can be told in one line.
        if not (self.busy and self.match.setup.people):
            self._hurried = None
            self.save()
        if decision.shortfall and not self._told_shortfall:
            self._told_shortfall = True
            return decision.shortfall
        return None

    def _flush(self) -> Message | None:
        # A question should not wait for the disk just because a timer is running.
        durable = self.journal.has_unsaved
        if self._alarm:
            self.journal.add(Clocked(self.now_ms()))
        return self.journal.flush(durable)

    def tick(self) -> list[int]:
        if self.alarm_is_due:
            self.catch_up()
        if self._alarm is None or self.clock.stopped:
            return super().tick()
        left_ms = self._alarm.at_ms - self.now_ms()
        held = self.clock.held and left_ms <= 1
        return [self._save_regularly(), HELD_POLL_MS if held else left_ms]
