"""What a session's own commands, its dialogues and its parts may know."""

from typing import Any, NamedTuple

from access_game.core.command import Context
from access_game.core.game import Game, Games
from access_game.output.presenter import Presenter
from access_game.session.console import Console
from access_game.session.interpreter import Interpreter
from access_game.session.lines import PendingAnswer
from access_game.session.seats import Seats
from access_game.settings.settings import Settings
from access_game.table.table import Table


class SessionContext(NamedTuple):
    """A session at one moment. It is only read: whoever wants a change returns an effect."""

    table: Table
    seats: Seats
    console: Console
    interpreter: Interpreter
    games: Games
    exploring: bool
    pending: PendingAnswer | None
    # Whether the player has been told that they are waiting for the table.
    table_is_slow: bool
    # In a preview, the game as it would be after the earlier commands of the line.
    supposed: Context[Any] | None = None

    @property
    def play(self) -> Context[Any]:
        """The narrower context that the game's own commands get."""
        return self.supposed or self.seats.context(self.table.now_ms())

    @property
    def game(self) -> Game[Any]:
        return self.table.game

    @property
    def settings(self) -> Settings:
        return self.console.settings

    @property
    def presenter(self) -> Presenter:
        return self.console.presenter

    @property
    def language(self) -> str:
        return self.presenter.style.language

    def setting(self, key: str) -> Any:
        """The value that holds for whoever has the keyboard."""
        return self.settings.get(key, self.seats.player)
