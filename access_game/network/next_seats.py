"""Seats the people of a table at its next game."""

from collections.abc import Mapping, Sequence

from access_game.core.log import Player, Seat
from access_game.core.text.words import letters
from access_game.network.roster import Guest, Roster


def company(roster: Roster) -> tuple[Player, ...]:
    """The players for a next game. Those without a seat get the free ones, and then come last."""
    names = [*roster.unseated_hosts, *(guest.name for guest in roster.unseated if guest.here)]
    players, waiting = list(roster.players), [Player(name) for name in names]
    for seat in roster.free_seats[: len(waiting)]:
        players[seat] = waiting.pop(0)
    return (*players, *waiting)


def seat_by_name(roster: Roster, players: Sequence[Player], host_name: str) -> None:
    """Everybody leaves their seat, and takes the one of these that has their name."""
    hosts, seats = roster.hosts, {letters(each.name): seat for seat, each in enumerate(players)}
    roster.players = list(players)
    for guest in roster.guests.values():
        guest.seat = None if guest.watches else seats.pop(letters(guest.name), None)
        if guest.seat is not None:
            level = None if guest.here else players[guest.seat].level
            roster.players[guest.seat] = Player(guest.name, level)
    own = {letters(name) for name in (*hosts, host_name)}
    roster.local = tuple(s for name, s in seats.items() if name in own and not players[s].level)
    roster.unseated_hosts = [name for name in hosts if letters(name) not in seats]


def fill_free_seats(roster: Roster) -> None:
    """The seats of people who are not at the table go to those who have none, the host first."""
    for seat in roster.free_seats:
        if roster.unseated_hosts:
            roster.players[seat] = Player(roster.unseated_hosts.pop(0))
            roster.local = (*roster.local, seat)
        else:
            roster.give(seat)


def restore_owners(
    roster: Roster, local: Sequence[Seat], kept: Mapping[Seat, tuple[str, str]]
) -> None:
    """In a game that was hosted before, the seats that are still free belong to whom they did."""
    roster.local = (*roster.local, *(seat for seat in roster.free_seats if seat in local))
    known = {*roster.barred, *roster.guests, *(letters(g.name) for g in roster.guests.values())}
    for seat, (name, key) in kept.items():
        if not (seat in roster.local or roster.owner(seat) or known & {key, letters(name)}):
            roster.guests[key] = Guest(name, key, seat)
