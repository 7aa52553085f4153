"""Spares the listener a flood of news of which only the latest matters, such as one seat's bids."""

from typing import Any

from access_game.core.command import Reply
from access_game.core.lessons import Attempt
from access_game.core.message import Message
from access_game.network.limits import UPDATE_RATE, RateLimit
from access_game.output.presenter import Presenter
from access_game.session.context import SessionContext
from access_game.session.loop import Loop
from access_game.session.part import Part


class Pacing(Part):
    """Holds back a player's updates when they come too fast, and then tells only the latest.

    The actions count all the same, so nobody's play is hindered. `last` still tells each.
    """

    def __init__(self, keys: tuple[str, ...], presenter: Presenter, loop: Loop) -> None:
        self._keys, self._presenter, self._loop = keys, presenter, loop
        self._limits: dict[str, RateLimit] = {}
        self._held: dict[str, Message] = {}
        self._turned_at = 0

    def after(self, context: SessionContext, attempt: Attempt[Any]) -> Reply:
        # A new round or turn makes what was held back old news.
        if self._turned_at != context.table.match.turned_at:
            self._turned_at, self._limits, self._held = context.table.match.turned_at, {}, {}
        return Reply()

    def wants(self, news: Message) -> bool:
        if news.key not in self._keys:
            return True
        name = str(news.args["name"])
        if name not in self._held:
            limit = self._limits.setdefault(name, RateLimit(*UPDATE_RATE))
            if limit.take():
                return True
            self._loop.later(limit.wait_s, lambda: self._tell(name))
        self._held[name] = news
        return False

    def _tell(self, name: str) -> None:
        if news := self._held.pop(name, None):
            self._limits[name].charge(1)
            self._presenter.add([news])
