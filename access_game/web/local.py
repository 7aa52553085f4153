"""`--browser`: the player at this computer plays in the page."""

import asyncio
import secrets
import threading
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from access_game.core.coding import encode
from access_game.core.message import Message, Refusal, paged, say
from access_game.network import codes, protocol
from access_game.network.address import Address
from access_game.network.admission import Admission
from access_game.network.listener import Listener
from access_game.network.outbox import Outbox
from access_game.network.roster import NotAdmitted
from access_game.online.guest import MISSED_AT_ONCE
from access_game.session.console import Console
from access_game.session.frontend import Frontend
from access_game.web.frontend import PageFrontend
from access_game.web.messages import HELLO, Hello
from access_game.web.site import Site
from access_game.web.view import View


class LocalPage:
    """Serves one console's page on loopback, for as long as the program runs.

    This page has every command, and other people may use the same computer. So its link has a
    code that nobody could guess.
    """

    def __init__(self, console: Console, terminal: Frontend) -> None:
        frontend = console.frontend
        assert isinstance(frontend, PageFrontend)
        self._frontend, self._console, self._terminal = frontend, console, terminal
        self._presenter = console.presenter
        frontend.view, self._presenter.page = View(console), frontend
        self._code = secrets.token_hex(12)
        # Other users can read the browser's command line, so the code in that works only once.
        self._first_code: str | None = secrets.token_hex(12)
        # The secrets of the pages that have shown the code.
        self._known: set[str] = set()
        self._admission = Admission(self._known.__contains__, self._has_code)
        self._listener = Listener(Site().respond, self._serve)
        self._opened = asyncio.Event()

    def _has_code(self, guess: str) -> bool:
        if self._first_code and codes.matches(guess, self._first_code):
            self._first_code = None
            return True
        return codes.matches(guess, self._code)

    async def show(self, play: Callable[[], Awaitable[None]]) -> None:
        why = say("browser-ended")
        try:
            await self._open()
            await play()
        except Refusal as refusal:
            why = refusal.message
            raise
        finally:
            self._dismiss(why, final=True)
            await self._listener.close(self._frontend.closed())

    async def _open(self) -> None:
        """Starts the browser, and waits for its page, so that no timer runs before."""
        address, presenter = await self._listener.open(Address(port=0)), self._presenter
        # With any name in its link, the page begins in the command field and not in the form.
        link, first_link = (
            f"{address.page}#code={code}&name=player&lang={presenter.style.language}"
            for code in (self._code, self._first_code)
        )
        told = say("browser-opens", link=link), say("browser-stays")
        self._terminal.write(list(map(presenter.words, told)))
        # With some browsers this returns only when they end.
        threading.Thread(target=webbrowser.open, args=[first_link], daemon=True).start()
        await self._frontend.open(self._console)
        # Ctrl-C queues an input.
        self._console.attend(self._opened.set)
        await self._opened.wait()

    def _dismiss(self, why: Message, final: bool = False) -> None:
        self._frontend.dismiss("end", text=self._presenter.words(why), watch=False, final=final)

    async def _serve(self, connection: ServerConnection) -> None:
        outbox = Outbox(connection)
        try:
            with suppress(ConnectionClosed, TimeoutError, protocol.Malformed):
                hello: Hello = await self._admission.admit(
                    connection, partial(protocol.read, HELLO)
                )
                self._known.add(hello.secret)
                self._dismiss(say("browser-replaced"))
                missed = self._frontend.attach(outbox, hello.seen)
                if self._opened.is_set():
                    self._tell_return(missed)
                self._opened.set()
                await self._frontend.listen(connection, outbox)
        except NotAdmitted:
            text = self._presenter.words(say("browser-link-wrong"))
            outbox.send(encode({"type": "end", "text": text, "watch": False, "final": True}))
        finally:
            await outbox.closed()

    def _tell_return(self, missed: list[Message]) -> None:
        presenter = self._presenter
        if missed:
            presenter.add([say("back-missed"), *paged(missed, MISSED_AT_ONCE)])
        else:
            presenter.present([say("back"), *presenter.history.answer])
