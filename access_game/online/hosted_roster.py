"""The roster, as a host's save keeps it."""

from msgspec.structs import replace

from access_game.network.roster import Roster
from access_game.storage.loading import OpenGame
from access_game.storage.records import Hosted


def read(saved: OpenGame) -> Roster:
    hosted = saved.role
    assert isinstance(hosted, Hosted)
    seats = saved.match.setup.players, hosted.local, hosted.kept
    return Roster(*seats, hosted.barred, saved.resumed, hosted.unseated, hosted.unseated_local)


def written(hosted: Hosted, roster: Roster) -> Hosted:
    return replace(
        hosted,
        local=roster.local,
        kept=roster.kept,
        barred=tuple(sorted(roster.barred)),
        unseated=tuple((guest.name, guest.key) for guest in roster.unseated),
        unseated_local=tuple(roster.unseated_hosts),
    )
