"""What the host and the guests are told when their table goes on with another game."""

from access_game.core.message import Message, say
from access_game.network.protocol import Presence, Seating
from access_game.network.roster import Roster
from access_game.online import presence
from access_game.online.contact import FollowedGame
from access_game.online.handover import Handover
from access_game.storage.records import Joined


def changes(handover: Handover, roster: Roster) -> list[Message]:
    """For the host: who has whose seat, and who has none."""
    told = [
        say("guest-took-over", name=roster.players[seat].name, was=was)
        for seat, was in handover.taken_from.items()
    ]
    left_out = [*roster.unseated_hosts, *(guest.name for guest in roster.unseated if guest.here)]
    return [*told, say("left-without-seat", names=left_out)] if left_out else told


def advice(handover: Handover, roster: Roster, is_over: bool) -> list[Message]:
    """For the host: whom the game waits for, and what to do about it."""
    too_old = [guest.name for guest in handover.too_old]
    why = "guests-lack-rules" if handover.has_new_rules else "guests-too-old"
    told = [say(why, names=too_old)] if too_old else []
    if is_over or not roster.begun:
        return told
    seating = roster.seating()
    if away := presence.names_of(seating, Presence.AWAY):
        told.append(say("seats-wait", names=away, first=away[0]))
    if empty := presence.names_of(seating, Presence.EMPTY):
        told.append(say("seats-free", names=empty))
    return told


def newcomers(roster: Roster, before: Seating) -> list[Message]:
    """For the host: who has come after the end of the game, and would like to play the next."""
    names = [g.name for g in roster.unseated if g.here and g.name not in before.watchers]
    return [say("wants-seat", names=names)] if names else []


def arrival(game: FollowedGame, seating: Seating) -> list[Message]:
    """For a guest: why there is another game. Nothing if it is the same, in the same seat."""
    ticket, before = game.role, game.before
    assert isinstance(ticket, Joined) and before and game.handshake
    if ticket.table == before.table:
        has_gained = before.seat is None and ticket.seat is not None
        return [say("seat-given")] if has_gained else []
    if game.handshake.welcome.opened:
        return [say("game-opened", name=presence.host_name(seating))]
    begins = say("game-new", name=presence.host_name(seating))
    return [begins if game.unbroken else say("game-other"), *game.differences]


def missing(seating: Seating) -> list[Message]:
    """For a guest: the seats that nobody plays."""
    groups = {"who-away": Presence.AWAY, "who-empty": Presence.EMPTY}
    named = {key: presence.names_of(seating, each) for key, each in groups.items()}
    return [say(key, names=names) for key, names in named.items() if names]
