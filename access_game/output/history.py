"""What has been told, so that it can be heard again."""

from collections import deque
from collections.abc import Sequence

from access_game.core.message import Message, say, stale
from access_game.output.lists import OpenLists

REMEMBERED = 500


class History:
    """The latest messages, and the reader's place in them."""

    def __init__(self) -> None:
        # What happened in the game, without answers to questions.
        self.events: deque[Message] = deque(maxlen=REMEMBERED)
        # The latest answer, and all news since.
        self.answer: deque[Message] = deque(maxlen=REMEMBERED)
        self._told: deque[Message] = deque(maxlen=REMEMBERED)
        self._back = 0
        self.lists = OpenLists()
        # The latest question that the answer or the news since has left open.
        self.question: Message | None = None

    def begin_answer(self) -> None:
        self.answer.clear()
        self.question = None
        self._back = 0

    def forget_answers(self) -> None:
        """Keeps only the game's events, which are no player's secret."""
        self.begin_answer()
        self._told = deque(self.events, maxlen=REMEMBERED)

    def add(self, messages: Sequence[Message]) -> None:
        self.answer += map(stale, messages)
        self._told += map(stale, messages)
        for message in messages:
            self.question = message.question or self.question
        # News that comes while the player reads the history does not move their place in it.
        self._back = min(self._back + len(messages), len(self._told)) if self._back else 0

    @property
    def rest(self) -> Sequence[Message]:
        """What is left of the latest list that was cut short."""
        return next((message.rest for message in reversed(self.answer) if message.rest), ())

    def browse(self, older: bool) -> Message:
        """Moves one message back or forward, and returns it."""
        back = self._back + (1 if older else -1)
        if not 1 <= back <= len(self._told):
            return say("history-start" if older else "history-end")
        self._back = back
        return self._told[-back]
