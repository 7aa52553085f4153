"""Who sits where at a host's table, and who may come in. It touches no connection."""

import hashlib
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from access_game.core.log import Level, Player, Seat
from access_game.core.text.words import letters
from access_game.network.limits import MISSED_CHAT, MOST_WATCHERS
from access_game.network.names import are_alike
from access_game.network.protocol import SPEAKS, Presence, Reason, Seating


def fingerprint(secret: str) -> str:
    """What the host keeps, so that its save cannot open a guest's seat."""
    return hashlib.sha256(secret.encode()).hexdigest()


@dataclass
class Guest:
    name: str
    key: str
    seat: Seat | None
    here: bool = False
    # A spectator by choice. Any other guest without a seat waits for one.
    watches: bool = False
    speaks: int = SPEAKS
    missed_chat: deque[bytes] = field(default_factory=lambda: deque(maxlen=MISSED_CHAT))


class NotAdmitted(Exception):
    """Somebody may not come in."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason


class Roster:
    """The seats of a hosted table, the guests who own them, and those who only watch."""

    def __init__(
        self,
        players: Sequence[Player],
        local: Sequence[Seat],
        kept: Mapping[Seat, tuple[str, str]],
        barred: Iterable[str],
        begun: bool,
        unseated: Iterable[tuple[str, str]] = (),
        unseated_hosts: Iterable[str] = (),
    ) -> None:
        """`kept` has the name and key of each guest who owns a seat, and `unseated` of the rest."""
        self.players, self.local, self.begun = list(players), tuple(local), begun
        self.guests = {key: Guest(name, key, seat) for seat, (name, key) in kept.items()}
        self.guests |= {key: Guest(name, key, None) for name, key in unseated}
        self.unseated_hosts = list(unseated_hosts)
        # The keys and names of those who were removed.
        self.barred = set(barred)

    @property
    def kept(self) -> dict[Seat, tuple[str, str]]:
        return {g.seat: (g.name, g.key) for g in self.guests.values() if g.seat is not None}

    @property
    def watchers(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.seat is None and guest.here]

    @property
    def unseated(self) -> list[Guest]:
        """The guests who would play, if this game had a seat for them."""
        return [guest for guest in self.guests.values() if guest.seat is None and not guest.watches]

    @property
    def hosts(self) -> list[str]:
        """The people who play at the host's keyboard."""
        return [*(self.players[seat].name for seat in self.local), *self.unseated_hosts]

    @property
    def free_seats(self) -> list[Seat]:
        return self.seats(Presence.EMPTY)

    def owner(self, seat: Seat) -> Guest | None:
        return next((guest for guest in self.guests.values() if guest.seat == seat), None)

    def presence(self, seat: Seat) -> Presence:
        if seat in self.local:
            return Presence.HOST
        if self.players[seat].level:
            return Presence.COMPUTER
        owner = self.owner(seat)
        return Presence.EMPTY if owner is None else Presence.HERE if owner.here else Presence.AWAY

    def seats(self, *presence: Presence) -> list[Seat]:
        return [seat for seat in range(len(self.players)) if self.presence(seat) in presence]

    def seating(self) -> Seating:
        presence = tuple(map(self.presence, range(len(self.players))))
        watchers = tuple(guest.name for guest in self.watchers)
        return Seating(tuple(self.players), presence, watchers, self.begun)

    def admit(self, name: str, key: str, watch: bool, may_wait: bool = False) -> Guest:
        """A guest who comes back gets the same seat, even from a computer.

        A newcomer who `may_wait` is let in at a full table too, and gets a seat in a later game.
        """
        if self.barred & {key, letters(name)}:
            raise NotAdmitted(Reason.REMOVED)
        guest = self.guests.get(key) or Guest(
            name, key, self._place(name, watch, may_wait), watches=watch
        )
        self.guests[key], guest.here = guest, True
        if guest in self.unseated and self.free_seats:
            guest.seat = self.free_seats[0]
        if guest.seat is not None:
            self.players[guest.seat] = Player(guest.name)
        return guest

    def give(self, seat: Seat) -> Guest | None:
        """Gives a free seat to the first guest who is here and has none, if there is one."""
        if guest := next((guest for guest in self.unseated if guest.here), None):
            guest.seat, self.players[seat] = seat, Player(guest.name)
        return guest

    def _place(self, name: str, watch: bool, may_wait: bool) -> Seat | None:
        namesakes = [s for s, p in enumerate(self.players) if letters(p.name) == letters(name)]
        others = [p.name for seat, p in enumerate(self.players) if seat not in namesakes]
        others += (guest.name for guest in self.guests.values() if guest.seat is None)
        if any(are_alike(name, other) for other in others):
            raise NotAdmitted(Reason.NAME_TAKEN)
        for seat in namesakes:
            if (owner := self.owner(seat)) and not owner.here:
                raise NotAdmitted(Reason.SEAT_KEPT)
            if watch or self.presence(seat) is not Presence.EMPTY:
                raise NotAdmitted(Reason.NAME_TAKEN)
        if watch:
            if len(self.watchers) >= MOST_WATCHERS:
                raise NotAdmitted(Reason.CROWDED)
            return None
        if free := namesakes or self.free_seats:
            return free[0]
        if may_wait and len(self.unseated) < MOST_WATCHERS:
            return None
        raise NotAdmitted(Reason.FULL)

    def leave(self, guest: Guest) -> None:
        """Only in a running game is there a seat to keep."""
        guest.here = False
        if guest.watches or not self.begun:
            self.guests.pop(guest.key, None)

    def remove(self, guest: Guest) -> None:
        """One who is away only loses the seat, and may come again from another computer."""
        del self.guests[guest.key]
        if guest.here:
            self.barred |= {guest.key, letters(guest.name)}
        if guest.seat is not None:
            self.players[guest.seat] = Player(guest.name)

    def hand_over(self, seat: Seat, level: Level) -> None:
        """In a running game the name stays, because the score is known by it."""
        name = self.players[seat].name
        if not self.begun:
            taken = {letters(each.name) for each in self.players}
            taken |= {letters(guest.name) for guest in self.watchers}
            names = ("Computer" if n == 1 else f"Computer {n}" for n in count(1))
            name = next(name for name in names if letters(name) not in taken)
        self.players[seat] = Player(name, level)
