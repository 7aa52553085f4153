"""What decides whether a line is understood, and the clauses that a line is read into."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from access_game.core.command import Command, Kind
from access_game.core.text import forms
from access_game.core.text.forms import Limits, sort_of
from access_game.core.text.words import Token, Words
from access_game.language.vocabulary import Vocabulary
from access_game.session.reading.names import Names

# As the first word it is a command, and anywhere else it adds nothing.
MOVE = "move"
HELP = "help"
# Stands in place of a command, for a yes or a no.
ANSWER = ""
# The followers that hold in every game.
_FOLLOWERS = {
    "save": ("quit",),
    "jump": ("pick",),
    "pick": ("slide", "step"),
}


class Clause(NamedTuple):
    """One command of a line, with words that it understands. Take them only from a copy."""

    text: str
    words: Words
    # It has no command word, as "red north" has none.
    implied: bool = False

    @property
    def command(self) -> str:
        return self.words.command

    @property
    def sorts(self) -> list[str | None]:
        return list(map(sort_of, self.words.ahead))

    @property
    def essence(self) -> tuple[str, ...]:
        """Is equal for two clauses that differ only in their filler words."""
        return self.command, *(token.text for token in self.words.ahead)


def answer(text: str) -> Clause:
    words = Words([])
    words.command = ANSWER
    return Clause(text, words)


class Grammar(NamedTuple):
    """All that decides whether a line is understood. No move changes any of it."""

    vocabulary: Vocabulary
    names: Names
    commands: Mapping[str, Command[Any]]
    # These three are the game's, and `Commands` explains them.
    subjects: Sequence[str]
    implied: Callable[[Words], str | None]
    followers: Mapping[str, Collection[str]]
    limits: Limits
    # What the commands' own checks get.
    context: object

    def takes(self, command: str | None, sort: str | None) -> bool:
        row = self.commands.get(command or "")
        return row is not None and sort in forms.mentioned(row.forms)

    def is_query(self, command: str | None) -> bool:
        row = self.commands.get(command or "")
        return row is not None and row.is_query

    def is_walk(self, command: str) -> bool:
        return command in self.commands and self.commands[command].kind is Kind.WALK

    def is_follower(self, first: str, second: str) -> bool:
        return second in (*self.followers.get(first, ()), *_FOLLOWERS.get(first, ()))

    def is_command_word(self, token: Token) -> bool:
        return token.meaning in self.commands and token.meaning != MOVE
