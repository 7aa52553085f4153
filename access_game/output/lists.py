"""Which numbered lists still mean what they said."""

from collections.abc import Iterator, Sequence

from access_game.core.message import Choice, Message


def _choices(messages: Sequence[Message]) -> Iterator[Choice]:
    for message in messages:
        if message.choice:
            yield message.choice
        yield from _choices(message.rest)


class OpenLists:
    """The entries that a routing key may choose. Telling an old one again does not revive it."""

    def __init__(self) -> None:
        self._choices: set[Choice] = set()

    def __contains__(self, choice: object) -> bool:
        return choice in self._choices

    def add(self, messages: Sequence[Message]) -> None:
        """Opens the lists among these messages, with the entries that wait behind `more`."""
        self._choices.update(_choices(messages))

    def next_answer(self) -> None:
        self._choices = {choice for choice in self._choices if choice.is_move}

    def next_event(self) -> None:
        self._choices = {choice for choice in self._choices if not choice.is_move}
