"""Opens the devices, and plays sessions until the player leaves."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import TypeAlias

from access_game.core.game import Games
from access_game.core.message import Message, Refusal
from access_game.output.history import History
from access_game.session.console import Console
from access_game.session.loop import Loop
from access_game.session.questions import Left, Questions
from access_game.session.seats import Seats
from access_game.session.session import Session
from access_game.storage.loading import OpenGame
from access_game.storage.records import Hosted, Joined, Learning
from access_game.table.clock import MatchClock
from access_game.table.local import LocalTable
from access_game.worker.searches import Searches

# A game, or the questions that lead to one.
Opening: TypeAlias = OpenGame | Callable[[Questions], Awaitable[OpenGame]]

# How long the last words may take. Through a pipe, all the game's words may still be waiting.
GOODBYE_S = 5
PIPED_GOODBYE_S = 3600


class App:
    """One player's whole time with the program, at any front end."""

    def __init__(
        self, console: Console, games: Games, searches: Callable[[], Searches] = Searches
    ) -> None:
        self._console, self._games, self._searches = console, games, searches
        self._killed = False

    def kill(self) -> None:
        """Ends it now, without last words."""
        self._killed = True
        self._console.key_pressed()
        self._console.end()

    async def run(self, opening: Opening, notices: Sequence[Message] = ()) -> None:
        """Raises Refusal if no game can be had, or a host sends the player away."""
        console, presenter = self._console, self._console.presenter
        await console.frontend.open(console)
        try:
            console.devices.start()
            with suppress(Left):
                if not isinstance(opening, OpenGame):
                    presenter.answer(notices)
                    opening, notices = await opening(Questions(console)), ()
                while successor := await self._play(opening, notices):
                    # Another game's catalogue cannot word what this one has told.
                    opening, notices, presenter.history = successor, (), History()
                await self._last_words()
        except Refusal as refusal:
            # It goes to standard error, which neither the voice nor the display reads.
            presenter.tell_devices([refusal.message], presenter.style)
            await self._last_words()
            raise
        finally:
            console.devices.close()
            await console.frontend.close()

    async def _play(self, saved: OpenGame, notices: Sequence[Message]) -> OpenGame | None:
        """Plays one game, and returns the next. Lessons and the network are imported late."""
        play: Callable[[OpenGame, Console, Games, Loop, Sequence[Message]], Awaitable[Session]]
        match saved.role:
            case Hosted():
                play = self._host
            case Joined():
                from access_game.online.guest import play
            case Learning():
                from access_game.tutorial import coach, drill

                play = drill.play if isinstance(saved, drill.Sitting) else coach.play
            case _:
                play = play_here
        try:
            with closing(self._searches()) as searches:
                session = await play(saved, self._console, self._games, Loop(searches), notices)
        finally:
            saved.journal.close()
        return session.state.successor

    async def _host(
        self,
        saved: OpenGame,
        console: Console,
        games: Games,
        loop: Loop,
        notices: Sequence[Message],
    ) -> Session:
        from access_game.online.host import play
        from access_game.web.guests import BrowserGuests

        pages = partial(BrowserGuests, games, self._searches)
        return await play(saved, console, games, loop, notices, pages)

    async def _last_words(self) -> None:
        if (voice := self._console.presenter.voice) and not self._killed:
            patience_s = GOODBYE_S if self._console.frontend.interactive else PIPED_GOODBYE_S
            await asyncio.to_thread(voice.close, patience_s)


async def play_here(
    saved: OpenGame, console: Console, games: Games, loop: Loop, notices: Sequence[Message]
) -> Session:
    """Plays a game in which all people share this keyboard."""
    clock = MatchClock(loop.now_ms, saved.clock_ms)
    table = LocalTable(saved, clock, is_live=lambda: console.frontend.interactive)
    session = Session(table, Seats(saved, console.settings), console, games)
    session.begin(notices)
    await loop.run(session)
    return session
