"""How quickly 32 bids reach 32 pages. Run: python -m scripts.bench_browsers

The host is the real program, saving to disk, with each guest's game inside it. The pages are
stand-ins in this process, on loopback, half of them in each language.
"""

import asyncio
import re
import secrets
import time
from statistics import median

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from access_game.network.address import Address
from access_game.network.limits import UPDATE_RATE
from scripts.bench_network import CODE, GUESTS, hosted

# Past so many bids in a round, only a player's latest is told.
TABLES, VOLLEYS = 5, UPDATE_RATE[1]
NAME = re.compile(r"Bidder[a-z]{2}")


class Page:
    def __init__(self, socket: ClientConnection, name: str) -> None:
        self.socket, self.name, self.bid = socket, name, 0
        # When each bidder's latest bid was told, and when the panel showed them all.
        self.told: dict[str, float] = {}
        self.shown: asyncio.Future[float] = asyncio.Future()
        self.begun = asyncio.Event()
        self.reading = asyncio.create_task(self.read())

    async def read(self) -> None:
        async for data in self.socket:
            now, message = time.perf_counter(), msgspec.json.decode(data)
            for line in message.get("lines", ()):
                if str(self.bid) in line["text"]:
                    bidder = NAME.search(line["text"])
                    self.told.setdefault(bidder[0] if bidder else self.name, now)
            if players := (message.get("panel") or {}).get("players"):
                facts = [" ".join(each["facts"]) for each in players[1:]]
                if all("0 chips" in each.lower() for each in facts):
                    self.begun.set()
                if all(str(self.bid) in each for each in facts) and not self.shown.done():
                    self.shown.set_result(now)

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(msgspec.json.encode({"type": kind, **fields}), text=True)


async def join(address: Address, number: int) -> Page:
    origin = address.page.rstrip("/")
    name, lang = "Bidder" + chr(97 + number // 26) + chr(97 + number % 26), ("en", "de")[number % 2]
    page = Page(await connect(f"{address.url}/socket", origin=origin, proxy=None), name)
    await page.send("hello", secret=secrets.token_hex(16), code=CODE, name=name, lang=lang)
    return page


async def measure(address: Address) -> tuple[list[float], list[float]]:
    """The seconds until the last page has each bid in words, and each volley in its panel."""
    pages = [await join(address, number) for number in range(GUESTS)]
    await asyncio.gather(*(page.begun.wait() for page in pages))
    # As people would, they first look at the board.
    await asyncio.sleep(5)
    told, shown = [], []
    for volley in range(VOLLEYS):
        for page in pages:
            page.bid, page.told, page.shown = 99 - volley, {}, asyncio.Future()
        began = time.perf_counter()
        for page in pages:
            await page.send("line", text=f"bid {page.bid}")
        shown.append(max(await asyncio.gather(*(page.shown for page in pages))) - began)
        assert all(len(page.told) == GUESTS for page in pages), "a bid was not told"
        told += [max(page.told[name] for page in pages) - began for name in pages[0].told]
        await asyncio.sleep(0.5)
    await asyncio.gather(*(page.socket.close() for page in pages))
    return told, shown


def main() -> None:
    runs = [hosted(measure) for _ in range(TABLES)]
    for what, index in (("bids, in words", 0), ("volleys, in the panel", 1)):
        ms = sorted(1000 * each for run in runs for each in run[index])
        late = ms[len(ms) * 99 // 100]
        print(f"{len(ms)} {what}, reached all {GUESTS} pages.")
        print(f"Median {median(ms):.0f} ms, 99th percentile {late:.0f}, worst {ms[-1]:.0f}.")


if __name__ == "__main__":
    main()
