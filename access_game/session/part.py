"""How a lesson or a game with guests adds to a session."""

from collections.abc import Sequence
from typing import Any

from access_game.core.command import Command, Reply
from access_game.core.lessons import Attempt
from access_game.core.message import Message
from access_game.session.context import SessionContext
from access_game.session.frontend import Key


class Part:
    """Something that is handed to a session to watch over its commands, such as a coach.

    Like a command, it answers with a Reply or a Refusal. By default it does nothing.
    """

    # How many commands may wait for the table or for a search, if there is a limit.
    most_waiting: int | None = None

    def commands(self) -> Sequence[Command[SessionContext]]:
        """Further rows of the command table. One with a known name takes that row's place."""
        return ()

    def limit(self, command: Command[SessionContext]) -> Command[SessionContext]:
        """May put another in the place of any row of the finished table."""
        return command

    def take(self, context: SessionContext, typed: str | Key) -> Reply | None:
        """May answer a key or a whole line, unless a dialogue or a search is under way."""
        return None

    def before(self, context: SessionContext, attempt: Attempt[Any]) -> Reply | None:
        """May refuse a command, or answer in its place."""
        return None

    def after(self, context: SessionContext, attempt: Attempt[Any]) -> Reply:
        """Adds to each answer and each piece of news, before that is saved and told."""
        return Reply()

    def wants(self, news: Message) -> bool:
        """May keep a line of the game's news from being told."""
        return True
