"""A guest's copy of the match."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from access_game.core.coding import SPOILT
from access_game.core.command import Kind
from access_game.core.game import Alarm
from access_game.core.log import Entry, Proposal, Seat
from access_game.core.message import Refusal
from access_game.network.protocol import (
    CORRECTED,
    TOO_OFTEN,
    Act,
    FromGuest,
    Hold,
    Log,
    Malformed,
    Refused,
)
from access_game.online.outcomes import Outcomes
from access_game.storage.loading import MOST_ACTIONS, OpenGame
from access_game.table.clock import MatchClock
from access_game.table.table import HELD_POLL_MS, Connection, Table, Verdict

# So long before a final alarm, the host is told of a line that is being typed.
HOLD_MS = 2000
_OUTCOMES = Outcomes()


class _Asked(NamedTuple):
    act: Act[Any]
    verdict: Verdict


class RemoteTable(Table):
    """Sends each proposal to the host, and changes the match only by the host's log."""

    def __init__(
        self,
        saved: OpenGame,
        clock: MatchClock,
        seat: Seat | None,
        send: Callable[[FromGuest], object],
    ) -> None:
        super().__init__(saved, clock)
        self._seat, self._send = seat, send
        self._asked: _Asked | None = None
        self._holding = False
        # The latest time in the log, which a host's clock cannot truly be behind.
        self._logged_ms = saved.clock_ms
        # The length of the log at the latest follow-up, so that a refused one is not sent for ever.
        self._followed = -1

    @property
    def has_distant_players(self) -> bool:
        return True

    @property
    def _deadline(self) -> Alarm | None:
        alarm = self.game.rules.timer(self.match.state)
        return alarm if alarm and alarm.final else None

    def now_ms(self) -> int:
        """Stops short of a final alarm, since the host calls time."""
        now_ms, deadline = max(self.clock.now_ms(), self._logged_ms), self._deadline
        return min(now_ms, deadline.at_ms - 1) if deadline else now_ms

    @property
    def unanswered(self) -> Act[Any] | None:
        return self._asked.act if self._asked else None

    @property
    def delays(self) -> tuple[Kind, ...]:
        """The moves of a proof are typed like trial moves, and must not overtake an act."""
        return (Kind.ACT, Kind.TRY) if self._asked else (Kind.ACT,)

    @property
    def busy(self) -> bool:
        if self.connection is Connection.LOST:
            return False
        game, state = self.game, self.match.state
        hosts_turn = game.computer.must_choose(state) or game.rules.chance(state, Random(0))
        return bool(hosts_turn or self._asked or self.connection is Connection.CATCHING_UP)

    def _check(self, act: Act[Any]) -> None:
        """Runs the same rules here, so that a refusal comes at once and in the guest's language."""
        self.match.foresee([Entry(self.now_ms(), act.seat, action) for action in act.actions])

    def propose(self, proposals: Sequence[Proposal], at_ms: int, verdict: Verdict) -> bool:
        if self._seat is None or any(proposal.seat != self._seat for proposal in proposals):
            raise Refusal("action-not-allowed")
        if self._asked:
            raise Refusal("one-waits-already")
        act = Act(self._seat, len(self.match.log), tuple(each.action for each in proposals))
        self._check(act)
        self._asked = _Asked(act, verdict)
        self._send(act)
        return False

    def send_again(self) -> None:
        """Repeats to a new connection what the old one may have lost."""
        self._holding = False
        if self._asked:
            self._send(self._asked.act)

    def advance(self) -> None:
        length, behind = len(self.match.log), self.connection is Connection.CATCHING_UP
        if not (self._asked or behind or self._followed == length):
            with suppress(Refusal):
                any(subscriber.follow_up() for subscriber in self.subscribers)
            self._followed = length if self._asked else -1

    def take_log(self, log: Log[Any]) -> None:
        length = len(self.match.log)
        if log.first != length or length + len(log.entries) > MOST_ACTIONS:
            raise Malformed
        try:
            entries = [each.entry for each in log.entries]
            self._enter(entries, _OUTCOMES.of(self.match, entries))
        except SPOILT as error:
            raise Malformed from error
        self._logged_ms = max([self._logged_ms, *(each.at_ms for each in log.entries)])
        self.clock.set(self.clock.stopped, log.now_ms)

    def grant(self) -> None:
        """Gives its verdict to what was asked for, if that now stands in the log."""
        if self._asked:
            act, verdict = self._asked
            own = tuple(each.action for each in self.match.log[act.seen :] if each.seat == act.seat)
            known = tuple(action.without_additions() for action in act.actions)
            if own[: len(act.actions)] in (act.actions, known):
                self._asked = None
                verdict(None)

    def take_refusal(self, refused: Refused) -> None:
        if self._asked and self._asked.act.seen == refused.seen:
            (act, verdict), self._asked = self._asked, None
            verdict(None if refused.reason == CORRECTED else self._why(act, refused))

    def _why(self, act: Act[Any], refused: Refused) -> Refusal:
        if refused.reason == TOO_OFTEN:
            return Refusal("too-often", seconds=refused.wait_s)
        try:
            self._check(act)
        except Refusal as refusal:
            return refusal
        return Refusal("came-too-late" if len(self.match.log) > act.seen else "host-declines")

    def tick(self) -> list[int]:
        left_ms = self._deadline.at_ms - self.now_ms() if self._deadline else None
        holding = left_ms is not None and left_ms <= HOLD_MS and self.clock.held
        if holding != self._holding:
            self._holding = holding
            self._send(Hold(holding))
        if left_ms is None or self.clock.stopped:
            return super().tick()
        return [*super().tick(), max(HELD_POLL_MS, left_ms - HOLD_MS)]
