"""One guest's whole evening in a browser. Their game runs here, on the host."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.server import ServerConnection

from access_game.core.game import Games
from access_game.core.message import Message, Refusal, say
from access_game.language.catalog import LANGUAGES, Catalogues
from access_game.network.limits import RateLimit
from access_game.network.link import Link, Lost
from access_game.network.outbox import Outbox
from access_game.network.protocol import Reason
from access_game.online import guest, handshake
from access_game.online.handshake import Route, Unwelcome
from access_game.output.history import History
from access_game.output.presenter import Presenter
from access_game.session.console import Console
from access_game.session.devices import Drivers
from access_game.session.loop import Loop
from access_game.settings.settings import Settings
from access_game.storage.loading import OpenGame
from access_game.storage.records import Joined
from access_game.web import allowed
from access_game.web.frontend import PageFrontend
from access_game.web.inner_link import InnerLink
from access_game.web.messages import Hello
from access_game.web.view import View
from access_game.worker.searches import Searcher

ABOUT_THE_NAME = (Reason.NAME_TAKEN, Reason.NAME_UNUSABLE, Reason.SEAT_KEPT)
# The terminal's words for these name flags and terminals.
REWORDED: dict[Reason | None, str] = {
    Reason.FULL: "browser-full",
    Reason.REPLACED: "browser-replaced",
}


def adopt(settings: Settings, hello: Hello, games: Games) -> None:
    """Takes the link's language, and over it what the browser has stored."""
    if (language := hello.lang.lower().partition("-")[0]) in LANGUAGES:
        settings.choose("language", language)
    for key in set(allowed.settings_of(games)) & hello.kept.keys():
        with suppress(Refusal):
            settings.choose(key, settings.table[key].read(hello.kept[key]))


class Visit:
    """An ordinary guest with a page for a terminal, settings in memory, and no save.

    While no page is attached, its link to the host is lost. So it is away for the others, keeps
    its scratch board, and is told on its return what it has missed.
    """

    def __init__(
        self,
        ticket: Joined,
        games: Games,
        searches: Searcher,
        work_ms: RateLimit,
        link: Callable[[], InnerLink],
    ) -> None:
        self.ticket, self._games, self._searches, self._new_link = ticket, games, searches, link
        self.frontend, settings = PageFrontend(work_ms), Settings(None, games)
        self._presenter = Presenter(self.frontend, settings, Catalogues())
        self._presenter.page = self.frontend
        self._console = Console(self.frontend, self._presenter, settings, Drivers())
        self.frontend.view = View(self._console, allowed.settings_of(games))
        self._link: InnerLink | None = None
        self._attached = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    @property
    def is_over(self) -> bool:
        return self._task is not None and self._task.done()

    async def serve(self, connection: ServerConnection, outbox: Outbox, hello: Hello) -> None:
        """Plays through this connection until it ends, or another takes its place."""
        self._lose_page()
        self._end(say("browser-replaced"))
        self._presenter.unheard += self.frontend.attach(outbox, hello.seen)
        adopt(self._console.settings, hello, self._games)
        self._attached.set()
        self._task = self._task or asyncio.create_task(self._play())
        await self.frontend.listen(connection, outbox)
        if not self.frontend.is_attached:
            self._lose_page()

    def _lose_page(self) -> None:
        self._attached.clear()
        if link := self._link:
            self._link = None
            link.cut()

    async def _open_link(self, _: Joined) -> Link:
        while not self._attached.is_set():
            await self._attached.wait()
        self._link = self._new_link()
        return self._link

    async def _play(self) -> None:
        try:
            await self.frontend.open(self._console)
            saved: OpenGame | None = await self._join()
            while saved:
                parts, loop = [allowed.AllowedCommands(self._games)], Loop(self._searches)
                session = await guest.play(saved, self._console, self._games, loop, (), parts)
                saved, self._presenter.history = session.state.successor, History()
            self._end(say("browser-left"))
        except Unwelcome as refusal:
            self._turn_away(refusal)
        except Exception:  # noqa: BLE001 - one guest's fault must not end the table
            self._end(say("browser-fault"))
        finally:
            if self._link:
                await self._link.close()

    async def _join(self) -> OpenGame:
        route = Route(self._open_link, inside_host=True)
        while True:
            try:
                reached = await handshake.greet(self.ticket, None, route)
            except Refusal as refusal:
                if not isinstance(refusal.__cause__, Lost):
                    raise
            else:
                return handshake.new_game(reached, self.ticket, self._games)

    def _turn_away(self, refusal: Unwelcome) -> None:
        if refusal.reason in ABOUT_THE_NAME:
            self.frontend.dismiss("ask", fields=["name"], problem=self._words(refusal.message))
        else:
            key = REWORDED.get(refusal.reason)
            self._end(say(key) if key else refusal.message, refusal.reason is Reason.FULL)

    def _words(self, message: Message) -> str:
        return self._presenter.words(message)

    def _end(self, why: Message, may_watch: bool = False) -> None:
        self.frontend.dismiss("end", text=self._words(why), watch=may_watch)

    def forget(self) -> None:
        if self._task:
            self._task.cancel()

    def give_way(self) -> None:
        """Another visit begins with this one's secret."""
        self.forget()
        self._end(say("browser-replaced"))

    async def close(self) -> None:
        """The host leaves. The page keeps trying, in case the table opens again."""
        self.forget()
        self._presenter.add([say("browser-table-closed")])
        self.frontend.dismiss("closing")
        await self.frontend.closed()
