"""Hosts and guests in this process, which is quick, but with real connections on loopback.

They share one home folder, and an event loop that runs in a thread of its own.
"""

import asyncio
import re
import threading
from functools import partial
from itertools import count

from access_game.app.run import App
from access_game.games import GAMES
from access_game.online import hosting, joining
from access_game.table.saves import saved_game, take_up
from access_game.table.setup import game_named
from tests.rigs.network import CODE, Party
from tests.rigs.player import InlineSearches, position_file, recording_console
from tests.rigs.terminal import PATIENCE_S, until

_marks = count()


class _Searches(InlineSearches):
    """Runs each job soon, unless a test holds them back."""

    held = False

    def submit(self, job):
        if not self.held:
            asyncio.get_running_loop().call_soon(self.run_one)
        return super().submit(job)


class NearSeat:
    """One person's app."""

    def __init__(self, loop, console, opening):
        self._loop, self.console, self.lines, self._read = loop, console, console.frontend.lines, 0
        self.searches = _Searches()
        self._app = App(console, GAMES, lambda: self.searches)
        self.running = asyncio.run_coroutine_threadsafe(self._app.run(opening), loop)

    @property
    def table(self):
        return until(lambda: self.console.reader).table

    def hears(self, pattern):
        """The lines since the last that was waited for, up to the first that matches."""

        def found():
            ended = self.running.done()
            hits = [n for n, x in enumerate(self.lines[self._read :]) if re.search(pattern, x)]
            assert hits or not ended, (pattern, self.lines, self.running.result())
            return hits

        start = self._read
        self._read += until(found, (pattern, self.lines))[0] + 1
        return self.lines[start : self._read]

    def does(self, act):
        """Calls it in the loop's thread, and waits for that."""

        async def run():
            return act()

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result(PATIENCE_S)

    def send(self, *lines):
        self.does(lambda: [self.console.deliver(line) for line in lines])

    def types(self, line):
        """All up to the end of its answer, which the refusal of a made-up word marks."""
        mark = f"zq{next(_marks)}zq"
        self.send(line)
        until(lambda: self.does(lambda: self.console.reader and self.console.reader.wants_line))
        self.send(mark)
        return self.hears(mark)[:-1]

    def leaves(self):
        self.does(self.console.end)
        self.running.result(PATIENCE_S)

    def close(self):
        self.does(self._app.kill)
        self.running.exception(PATIENCE_S)


class NearParty(Party):
    def __init__(self, folder):
        super().__init__(folder)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def host(self, game, players="anna,guest", lang=None, **options):
        console = recording_console(lang)
        if "position" in options:
            options["position"] = position_file(options["position"])
        options = {"listen": "127.0.0.1:0", "code": CODE, "seed": 1, "players": players} | options
        options = {name: str(value) for name, value in options.items()}
        saved = hosting.hosted_game(game_named(game, GAMES), options, console.settings, GAMES)
        host = self.keep(NearSeat(self._loop, console, saved))
        self.address = re.search(r"127.0.0.1:\d+", host.hears(CODE)[-1])[0]
        return host

    def guest(self, name, lang=None, **options):
        options = {"address": self.address, "code": CODE, "name": name} | options
        opening = partial(joining.join, options, GAMES)
        return self.keep(NearSeat(self._loop, recording_console(lang), opening))

    def resume(self, path):
        console = recording_console()
        saved = take_up(saved_game(path, GAMES), console.settings)
        return self.keep(NearSeat(self._loop, console, saved))

    def close(self):
        super().close()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
