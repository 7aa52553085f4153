"""What a command's effects can change of a session."""

from collections.abc import Sequence

from access_game.core.message import Message
from access_game.session.dialogue import Dialogues
from access_game.session.lines import PendingAnswer
from access_game.storage.loading import OpenGame


class SessionState:
    """Where one keyboard stands between two inputs."""

    def __init__(self) -> None:
        self.dialogues = Dialogues()
        self.exploring = self.left = False
        self.pending: PendingAnswer | None = None
        # What is being told one line at a time.
        self.recital: Sequence[Message] = ()
        # The game that play goes on with after leaving.
        self.successor: OpenGame | None = None

    def leave(self, successor: OpenGame | None = None) -> None:
        self.left, self.successor = True, successor
