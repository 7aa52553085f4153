"""Plays against the real release 3539a94, as its host and as its guest, on loopback.

Run: python -m scripts.check_release
It needs a clone that has that commit, and takes about two minutes.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from tests.rigs.data import ONE_CHIP, ROOT, SOLUTION
from tests.rigs.network import Party, Seat
from tests.rigs.player import position_file
from tests.rigs.private import nowhere
from tests.rigs.random_play import CARELESS
from tests.rigs.terminal import until

RELEASE = "3539a94"


class MixedParty(Party):
    """Either the host or the guest is of the release."""

    def __init__(self, folder: Path, checkout: Path, old: str) -> None:
        super().__init__(folder)
        self._checkout, self._old = checkout, old
        self.seats: list[Seat] = []

    def start(self, home: str, *args: object) -> Any:
        code = self._checkout if (home == "host") == (self._old == "host") else ROOT
        self.seats.append(Seat(self._folder / home, *args, cwd=code, env={"PYTHONPATH": str(code)}))
        return self.keep(self.seats[-1])


def _agree(host: Any, ben: Any) -> None:
    """An old guest has stand-ins for some entries, so only the lengths must be the same."""
    until(lambda: len(ben.saved.match.log) == len(host.saved.match.log), "equal logs")


def _hinted(host: Any) -> list[str]:
    """The moves of the latest hint, which carries its whole solution."""
    hint = next(each.action for each in host.saved.match.log[::-1] if hasattr(each.action, "clue"))
    return [f"{slide.robot} {slide.direction}" for slide in hint.line]


def _chat_and_reconnect(host: Any, ben: Any, way: Any) -> None:
    ben.types("say hello")
    host.hears("Ben says: hello")
    host.types("say welcome")
    ben.hears("Anna says: welcome")
    way.cut()
    host.hears("Ben is away")
    ben.hears("No connection")
    way.mend()
    ben.hears("You are back")
    host.hears("Ben is back")


def _begin(party: Party, game: str, *options: object) -> tuple[Any, Any, Any]:
    host = party.host(game, *options)
    way = party.relay()
    ben = party.guest("ben", address=way.address)
    for each in (host, ben):
        each.hears("Type help at any time")
    return host, ben, way


def robots(party: Party) -> None:
    """A whole game of Ricochet Robots with hints, a pause, chat and a lost connection."""
    host, ben, way = _begin(party, "robots")
    for asker, other, name in ((host, ben, "Anna"), (ben, host, "Ben")):
        for _ in range(4):
            asker.types("hint")
            other.hears(f"Hint for {name}")
    ben.types(f"bid {len(_hinted(host))}")
    host.hears("Ben bids")
    for first, second in ((host, ben), (ben, host)):
        first.types("pause")
        second.hears("(?i)pause")
        second.types("continue")
        _agree(host, ben)
    _chat_and_reconnect(host, ben, way)
    while not host.saved.match.is_over:
        host.types("pass")
        _agree(host, ben)
        ben.types(f"prove {' '.join(_hinted(host))}")
        _agree(host, ben)
        if not host.saved.match.is_over:
            ben.types("hint")
    for each in (host, ben):
        until(lambda each=each: "Ben wins" in " ".join(each.lines), each.lines)
    ben.types("rematch")
    host.leaves()
    ben.leaves()


def race(party: Party) -> None:
    """A whole game of Hindernislauf with hints, chat and a lost connection."""
    host, ben, way = _begin(party, "hindernislauf")
    _chat_and_reconnect(host, ben, way)
    rng, turns = Random(1), 0
    while not (match := host.saved.match).is_over:
        _agree(host, ben)
        mover, turns = (host, ben)[match.state.seat], turns + 1
        mover.types("hint") if turns < 10 else None
        mover.types(CARELESS["hindernislauf"][1](match.state, rng))
    for each in (host, ben):
        until(lambda each=each: " wins" in " ".join(each.lines), each.lines)
    ben.leaves()
    host.leaves()


def evening(party: Party) -> None:
    """An old guest follows to another game and to an opened one, and joins again at a rematch."""
    host, ben, _ = _begin(party, "robots", "--position", position_file(ONE_CHIP))
    host.types("name first")
    host.types("rematch hindernislauf yes")
    assert "you come along in a moment" in " ".join(ben.hears("Hindernislauf"))
    host.types("open first")
    ben.hears("Red d12")
    ben.types(f"prove {SOLUTION}")
    host.types("pass")
    ben.hears("Ben wins")
    assert not [line for line in host.lines if "is away" in line or "is back" in line]
    host.send("rematch")
    host.hears("Ben could not come along")
    code, complaint = ben.ends()
    assert code == 2 and "update the older one" in complaint, (code, complaint)
    assert "type the same join again" in ben.lines[-1], ben.lines
    again = party.guest("ben")
    again.hears("Ricochet Robots for Anna and Ben")
    again.types("bid 9")
    host.hears("Ben bids 9")


def wish(party: Party) -> None:
    """Today's guest asks an old host for a rematch, and ends when that host has left."""
    host, ben, _ = _begin(party, "robots", "--position", position_file(ONE_CHIP))
    ben.types(f"prove {SOLUTION}")
    host.types("pass")
    ben.hears("Ben wins")
    ben.types("rematch")
    host.hears("Ben says: How about a rematch")
    host.leaves()
    ben.hears("Anna has closed the table")
    ben.leaves()


CHECKS: list[tuple[Callable[[Party], None], str]] = [
    *((check, old) for check in (robots, race) for old in ("host", "guest")),
    (evening, "guest"),
    (wish, "host"),
]


def main() -> None:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"This clone lacks the commit {RELEASE}.")
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        os.environ |= nowhere(folder) | {"LANGUAGE": "en", "ACCESS_GAME_HOME": str(folder / "own")}
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder / "release", filter="data")
        for check, old in CHECKS:
            if sys.argv[1:] and check.__name__ not in sys.argv[1:]:
                continue
            home = folder / f"{check.__name__}-{old}"
            with closing(MixedParty(home, folder / "release", old)) as party:
                try:
                    check(party)
                except AssertionError:
                    for seat in party.seats:
                        print(f"{seat.home.name} heard last:", *seat.lines[-25:], sep="\n    ")
                    raise
            print(f"Passed, with an old {old}: {check.__doc__}", flush=True)


if __name__ == "__main__":
    main()
