"""How quickly 32 bids reach 32 players. Run: python -m scripts.bench_network

The host is the real program, saving to disk. The guests share this process and loopback.
"""

import asyncio
import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Coroutine
from statistics import median
from typing import TypeVar

from access_game.core.log import Action
from access_game.games.ricochet.actions import ACTIONS, PlaceBid
from access_game.network.address import Address
from access_game.network.link import Link, SocketLink
from access_game.network.protocol import VERSION, Act, Hello, Log, Reader, Welcome
from tests.rigs.terminal import environment

T = TypeVar("T")

GUESTS, VOLLEYS, CODE = 32, 90, "tiger hotel"


class Guest:
    def __init__(self, link: Link, seat: int) -> None:
        self.link, self.seat = link, seat
        self.log: list[tuple[int | None, Action]] = []
        self.arrived: list[float] = []

    async def read_up_to(self, length: int) -> None:
        while len(self.log) < length:
            if isinstance(message := await self.link.receive(), Log):
                self.log += [(entry.seat, entry.action) for entry in message.entries]
                self.arrived += [time.perf_counter()] * len(message.entries)


async def join(address: Address, number: int) -> Guest:
    link = await SocketLink.open(address, None)
    welcome = await link.greet(Hello(VERSION, f"Bidder {number}", CODE, secrets.token_hex(16)))
    assert isinstance(welcome, Welcome) and welcome.seat is not None
    link.reader = Reader(ACTIONS)
    return Guest(link, welcome.seat)


async def measure(address: Address) -> list[float]:
    """For each bid, the seconds from its sending until the last guest has it."""
    guests = [await join(address, number) for number in range(GUESTS)]
    await asyncio.gather(*(guest.read_up_to(1) for guest in guests))
    times = []
    for volley in range(VOLLEYS):
        await asyncio.sleep(0.1)
        seen, began = len(guests[0].log), time.perf_counter()
        for guest in guests:
            guest.link.send(Act(guest.seat, seen, (PlaceBid(99 - volley),)))
        await asyncio.gather(*(guest.read_up_to(seen + GUESTS) for guest in guests))
        times += [max(g.arrived[n] for g in guests) - began for n in range(seen, seen + GUESTS)]
    assert all(guest.log == guests[0].log for guest in guests), "the orders differ"
    return times


def hosted(visit: Callable[[Address], Coroutine[None, None, T]]) -> T:
    """Starts a host, and returns what the guests' visit does."""
    options = f"host robots --guests {GUESTS} --timer 3600 --listen 127.0.0.1:0 --lang en"
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as told:
        command = [sys.executable, "-m", "access_game", *options.split(), "--code", CODE]
        env = environment(ACCESS_GAME_HOME=home)
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=told, env=env) as host:
            while not (found := re.search(rb"127.0.0.1:\d+ ", told.read())):
                assert host.poll() is None
                time.sleep(0.1)
                told.seek(0)
            return asyncio.run(visit(Address.parse(found[0].decode())))


def main() -> None:
    ms = sorted(1000 * each for each in hosted(measure))
    print(f"{len(ms)} bids reached all {GUESTS} guests, in one order.")
    late = ms[len(ms) * 99 // 100]
    print(f"Median {median(ms):.0f} ms, 99th percentile {late:.0f}, worst {ms[-1]:.0f}.")


if __name__ == "__main__":
    main()
