"""Decides which of the guests' actions count."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from access_game.core.coding import SPOILT
from access_game.core.log import Action, Entry, Proposal, Seat
from access_game.network.connections import Peer
from access_game.network.limits import LINES_PER_S, RateLimit
from access_game.network.protocol import CORRECTED, TOO_OFTEN, Act, Refused
from access_game.storage.loading import is_full
from access_game.table.local import LocalTable
from access_game.table.table import Search


def _confirmed(
    confirm: Callable[[Any, Action], Action], state: object, claim: Action
) -> tuple[Action, ...]:
    """Runs in the worker. A claim that no search can deal with must not end the host's game."""
    try:
        return (confirm(state, claim),)
    except SPOILT:
        return ()


class GuestActions:
    """Proposes for the guests what is theirs to do, true, and not told too often."""

    def __init__(self, table: LocalTable, decided: Callable[[Peer, Refused | None], None]) -> None:
        """`decided` gets None for an act that stands in the log as it came."""
        self._table, self._decided = table, decided
        # For each seat, the act that a search is checking, and who is to hear the result.
        self._checking: dict[Seat, tuple[Act[Any], Peer]] = {}
        self._allowances: dict[tuple[Seat, type[Action]], RateLimit] = {}
        self._turned_at = table.match.turned_at

    def take(self, peer: Peer, act: Act[Any]) -> None:
        """The act must be for the guest's own seat."""
        at_ms, claims = self._now_ms(), self._table.game.computer.claims
        if act.seat in self._checking and self._checking[act.seat][0] == act:
            # The guest has connected again, and sent a second copy.
            self._checking[act.seat] = act, peer
        elif not self._is_legal(act, at_ms):
            self._decided(peer, Refused(act.seen))
        elif refused := self._limit(act):
            self._decided(peer, refused)
        elif peer.inside_host or not any(isinstance(each, claims) for each in act.actions):
            self._enter(act.seat, act.actions, at_ms)
            self._decided(peer, None)
        elif act.seat in self._checking or len(act.actions) > 1:
            self._decided(peer, Refused(act.seen))
        else:
            self._checking[act.seat] = act, peer
            table = self._table
            job = partial(
                _confirmed, table.game.computer.confirm, table.match.state, act.actions[0]
            )
            table.checks.append(Search(job, partial(self._checked, act.seat)))

    def _checked(self, seat: Seat, actions: tuple[Action, ...]) -> None:
        (act, peer), at_ms = self._checking.pop(seat), self._now_ms()
        if self._is_legal(replace(act, actions=actions), at_ms):
            self._enter(seat, actions, at_ms)
            corrected = act.actions != actions
            self._decided(peer, Refused(act.seen, CORRECTED) if corrected else None)
        else:
            self._decided(peer, Refused(act.seen))

    def _now_ms(self) -> int:
        if self._table.alarm_is_due:
            self._table.catch_up()
        return self._table.now_ms()

    def _is_legal(self, act: Act[Any], at_ms: int) -> bool:
        """The match refuses every outcome that comes from a seat."""
        table, match = self._table, self._table.match
        if not act.actions or is_full(match, table.journal):
            return False
        # Meant for an earlier round or turn, a pass could now give up a proof.
        if not match.turned_at <= act.seen <= len(match.log):
            return False
        # A guest waits for each answer. So if its seat has acted since, this is a second copy.
        if any(entry.seat == act.seat for entry in match.log[act.seen :]):
            return False
        try:
            match.foresee([Entry(at_ms, act.seat, action) for action in act.actions])
        except SPOILT:
            return False
        return True

    def _allowance(self, seat: Seat, action: Action) -> RateLimit | None:
        """It is full again with each round or turn, so that fast play is never held up."""
        match, kind = self._table.match, type(action)
        if self._turned_at != match.turned_at:
            self._turned_at, self._allowances = match.turned_at, {}
        if lines := self._table.game.narration.allowances.get(kind):
            return self._allowances.setdefault((seat, kind), RateLimit(LINES_PER_S, lines))
        return None

    def _limit(self, act: Act[Any]) -> Refused | None:
        """Charges an action's first line at once, since even one that fails may cost a search."""
        for action in act.actions:
            allowance = self._allowance(act.seat, action)
            # No game sends such an action together with others.
            if allowance and (len(act.actions) > 1 or not allowance.take()):
                return Refused(act.seen, TOO_OFTEN, allowance.wait_s)
        return None

    def _enter(self, seat: Seat, actions: tuple[Action, ...], at_ms: int) -> None:
        game = self._table.game
        if allowance := self._allowance(seat, actions[0]):
            then = self._table.match.foresee([Entry(at_ms, seat, actions[0])])
            told = game.narration.narrate(then.events, then.state, (), game.commands.usual_settings)
            allowance.charge(len(told) - 1)
        self._table.propose([Proposal(seat, action) for action in actions], at_ms)
