"""The browsers at a host's table: lets them in, and gives each secret its visit."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from access_game.core.coding import encode
from access_game.core.game import Games
from access_game.core.message import Message, Refusal, say
from access_game.core.text.players import read_name
from access_game.language.catalog import Catalogues
from access_game.network import limits, protocol
from access_game.network.address import Address
from access_game.network.admission import Admission
from access_game.network.limits import RateLimit
from access_game.network.outbox import Outbox
from access_game.network.roster import NotAdmitted, fingerprint
from access_game.online.server import Server
from access_game.session.loop import Loop
from access_game.settings.settings import Settings
from access_game.storage.records import Joined
from access_game.web.inner_link import RELOAD_S, InnerLink
from access_game.web.messages import HELLO, Hello
from access_game.web.searches import GuestSearches, SharedSearches
from access_game.web.site import Site
from access_game.web.visit import Visit, adopt
from access_game.worker.searches import Searcher


class _Incomplete(Exception):
    """The page has to ask for these fields."""

    def __init__(self, fields: list[str], problem: Message | None = None) -> None:
        self.fields, self.problem = fields, problem


class _Budget:
    """How much of the host's computer a guest may use."""

    def __init__(self) -> None:
        self.search_s = RateLimit(*limits.SEARCH_RATE)
        self.work_ms = RateLimit(*limits.PAGE_WORK_MS)


class BrowserGuests:
    """Serves the page on the table's port, and a guest's game behind each page."""

    def __init__(
        self, games: Games, searches: Callable[[], Searcher], server: Server, loop: Loop
    ) -> None:
        self._games, self._server = games, server
        self._link = partial(InnerLink, server, loop.call)
        self._site, self._searches = Site(self._links), SharedSearches(searches, games)
        # By secret.
        self._visits: dict[str, Visit] = {}
        # They outlast a visit, so that leaving and joining again renews none.
        self._budgets: dict[str, _Budget] = {}
        # Anybody with the code can be many spectators, so they share one.
        self._watchers_budget = _Budget()

    def _links(self) -> list[str]:
        hosted = self._server.hosted
        return [Address.parse(hosted.listen).page, *filter(None, [hosted.link or ""])]

    def respond(self, connection: ServerConnection, request: Request) -> Response | None:
        return self._site.respond(connection, request)

    async def serve(self, connection: ServerConnection, admission: Admission) -> None:
        outbox, settings = Outbox(connection), Settings(None, self._games)

        def read(data: str | bytes) -> Hello:
            hello = protocol.read(HELLO, data)
            adopt(settings, hello, self._games)
            has_code = hello.code.strip() or admission.knows(hello.secret)
            missing = ["name"] * (not hello.name.strip()) + ["code"] * (not has_code)
            if missing:
                raise _Incomplete(missing)
            return hello

        def words(message: Message | None) -> str:
            return Catalogues().render(message, settings.style(None)) if message else ""

        try:
            with suppress(ConnectionClosed, TimeoutError, protocol.Malformed):
                hello = await self._admitted(connection, admission, read)
                await self._visit_of(hello).serve(connection, outbox, hello)
        except _Incomplete as asked:
            fields = {"fields": asked.fields, "problem": words(asked.problem)}
            outbox.send(encode({"type": "ask", **fields}))
        except NotAdmitted:
            text = words(say("denied-crowded"))
            outbox.send(encode({"type": "end", "text": text, "watch": False}))
        finally:
            # By then the host has let go of a guest who has no seat to keep.
            asyncio.get_running_loop().call_later(RELOAD_S + 1, self._forget_the_gone)
            await outbox.closed()

    async def _admitted(
        self, connection: ServerConnection, admission: Admission, read: Callable[..., Hello]
    ) -> Hello:
        try:
            return await admission.admit(connection, read)
        except NotAdmitted as refused:
            if refused.reason is protocol.Reason.CODE:
                raise _Incomplete(["code"], say("browser-code-wrong")) from refused
            raise

    def _visit_of(self, hello: Hello) -> Visit:
        secret = hello.secret
        visit, known = self._visits.get(secret), self._server.roster.guests.get(fingerprint(secret))
        if visit and not visit.is_over and known:
            return visit
        try:
            # The host goes by the secret, whatever name and role the page asks for.
            name, watch = (
                (known.name, known.watches) if known else (read_name(hello.name), hello.watch)
            )
        except Refusal as refusal:
            raise _Incomplete(["name"], refusal.message) from refusal
        if visit:
            visit.give_way()
        budget = self._watchers_budget if watch else self._budgets.setdefault(secret, _Budget())
        searches = GuestSearches(self._searches, budget.search_s)
        ticket = Joined("", "", name, secret, watch)
        self._visits[secret] = Visit(ticket, self._games, searches, budget.work_ms, self._link)
        return self._visits[secret]

    def _forget_the_gone(self) -> None:
        for secret, visit in list(self._visits.items()):
            if visit.is_over or not (visit.frontend.is_attached or self._server.knows(secret)):
                self._visits.pop(secret).forget()
        for secret in self._budgets.keys() - self._visits.keys():
            if not self._server.knows(secret):
                del self._budgets[secret]

    async def close(self) -> None:
        self._searches.close()
        await asyncio.gather(*(visit.close() for visit in self._visits.values()))
