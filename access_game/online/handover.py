"""Makes the game that a host goes on with a game of its table."""

from typing import NamedTuple

from msgspec.structs import replace

from access_game.core.log import Seat
from access_game.core.text.words import letters
from access_game.network import next_seats
from access_game.network.roster import Guest, Roster
from access_game.online import welcomes
from access_game.storage.loading import OpenGame
from access_game.storage.records import Hosted, Noted


class Handover(NamedTuple):
    """What the change to another game has meant for the people at the table."""

    # For each seat that has changed hands, the name that it had.
    taken_from: dict[Seat, str]
    # Guests whose release cannot come along. Their seats are free under their names.
    too_old: list[Guest]
    # Joining again would not help them.
    has_new_rules: bool


def move_in(roster: Roster, saved: OpenGame, hosted: Hosted, after_the_end: bool) -> Handover:
    """Seats the table's people at the game, and gives it the table's role."""
    players = saved.match.setup.players
    next_seats.seat_by_name(roster, players, hosted.name)
    # Nobody is to be told of a win that was somebody else's.
    if not saved.match.is_over:
        next_seats.fill_free_seats(roster)
    if isinstance(saved.role, Hosted):
        next_seats.restore_owners(roster, saved.role.local, saved.role.kept)
    roster.begun |= saved.resumed
    pairs = enumerate(zip(players, roster.players, strict=True))
    taken_from = {
        seat: old.name for seat, (old, new) in pairs if letters(old.name) != letters(new.name)
    }
    for seat in taken_from.keys() & saved.notes.keys():
        saved.notes[seat] = saved.game.commands.notes_type()
        saved.journal.add(Noted(seat, saved.notes[seat]))
    saved.role = replace(hosted, table=welcomes.next_id(hosted.table))
    too_old = [
        guest
        for guest in roster.guests.values()
        if not welcomes.can_follow(guest.speaks, saved, after_the_end)
        # A seat that the computer plays could not be had by its name.
        and not (guest.seat is not None and roster.players[guest.seat].level)
    ]
    for guest in too_old:
        del roster.guests[guest.key]
    return Handover(taken_from, too_old, welcomes.has_new_rules(saved))
