"""From a typed line to a command, and from half a line to its completions."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from access_game.core.command import NAMES, Command, Context
from access_game.core.game import Game
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip, fold, normal
from access_game.core.text.words import AND, THEN, Token, Words, letters
from access_game.language.vocabulary import Vocabulary

LONGEST_LINE = 1000
MOST_COMMANDS = 20
# As the first word it is a command, and anywhere else it adds nothing.
MOVE = "move"
# What follows these is a name, even if it sounds like a command.
TAKE_ANY_NAME = ("name", "mark", "recall", "open", "delete", "player", "stats")


def check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise Refusal("line-too-long", most=LONGEST_LINE)


def check_count(commands: int) -> None:
    if commands > MOST_COMMANDS:
        raise Refusal("line-too-many", most=MOST_COMMANDS)


class Interpreter:
    def __init__(
        self,
        game: Game[Any],
        general: Mapping[str, tuple[str, ...]],
        language: str,
        people: Sequence[str],
    ) -> None:
        self._people = people
        self.vocabulary = Vocabulary(language, game.catalogues)
        self.commands: dict[str, Command[Any]] = {c.name: c for c in game.commands}
        self.names = [*self.commands, *general]
        takes = {name: command.takes for name, command in self.commands.items()} | dict(general)
        self._with_names = [name for name in takes if NAMES in takes[name]]
        self._takes = takes | {"help": tuple(self.names)}
        self._implied = game.implied

    def read(self, line: str) -> Words:
        """The words after the command, with `command` set. An empty line means repeat."""
        check_length(line)
        words = self._read(line if line.strip() else "repeat", squares=True)
        # Otto is a name before he is column o.
        return self._read(line, squares=False) if words.command in self._with_names else words

    def _read(self, line: str, squares: bool) -> Words:
        words = self.vocabulary.read(line, squares)
        first = words.ahead[0] if words else None
        # Mark is a name before he is a command.
        speaks = first and words.ahead[1:] and words.ahead[1].meaning in self._with_names
        if first and (speaks or not (first.meaning or first.square)):
            words.postpone_name(self._people)
            first = words.ahead[0]
        if first and first.meaning in self.names:
            name = words.take(first.meaning)
            words.overlook(MOVE)
        else:
            words.overlook(MOVE)
            name = self._implied(words) if first else None
        if name is None:
            text = first.text if first else line.strip()
            named = letters(text) in map(letters, self._people)
            near = None if named or (first and first.meaning) else self.vocabulary.suggest(text)
            raise Refusal("misspelt" if near else "unknown-command", word=clip(text), near=near)
        words.command = name
        return words

    def split(self, line: str) -> list[str]:
        """The commands that a line plainly sets apart."""
        check_length(line)
        parts = map(self._rephrased, re.split(r"[;\r\n]", line))
        pieces = [piece for part in parts for piece in self._clauses(part)]
        return pieces or ["" if re.fullmatch(r"[\s;]*", line) else line]

    def _rephrased(self, part: str) -> str:
        part = normal(part)
        named = self.vocabulary.meaning("".join(part.split()[:1])) in TAKE_ANY_NAME
        return part if named else self.vocabulary.rephrased(part)

    def check(self, pieces: Sequence[str]) -> None:
        """Before any of them runs: each must be a command, or the answer to a question."""
        check_count(len(pieces))
        for piece in pieces:
            if self.vocabulary.answer(piece) is None:
                self.read(piece)

    def _clauses(self, part: str) -> list[str]:
        """A comma, "and" or "then" ends a command where a command word follows."""
        part = normal(part)
        tokens, start = self.vocabulary.read(part).tokens, 0
        pieces: list[str] = []
        takes: tuple[str, ...] | None = None
        for index, token in enumerate(tokens):
            if self._after_joint(tokens, index) and self._opens(tokens[index : index + 2]):
                piece = part[start : token.start]
                if takes is None and self.vocabulary.read(piece):
                    takes = self._takes.get(self._command_of(piece) or "", ())
                if takes is not None and token.meaning not in takes:
                    pieces.append(piece)
                    start, takes = token.start, None
        return [piece for piece in map(self._trimmed, [*pieces, part[start:]]) if piece]

    @staticmethod
    def _after_joint(tokens: Sequence[Token], index: int) -> bool:
        return index > 0 and (tokens[index].after_pause or tokens[index - 1].meaning == AND)

    def _opens(self, tokens: Sequence[Token]) -> bool:
        """Whether these begin with a command word, or with a name and its command."""
        if letters(tokens[0].text) in map(letters, self._people):
            return tokens[-1].meaning in self._with_names and not tokens[-1].after_pause
        return tokens[0].meaning in self.names and tokens[0].meaning != MOVE

    def _command_of(self, line: str) -> str | None:
        with suppress(Refusal):
            return self.read(line).command if self.vocabulary.read(line) else None
        return None

    def _trimmed(self, piece: str) -> str:
        tokens = list(self.vocabulary.read(piece).tokens)
        while tokens[1:] and tokens[-1].meaning in (AND, THEN):
            piece = piece[: tokens.pop().start]
        return piece.strip(" ,.!") if tokens else ""

    def halves(self, line: str, words: Words) -> tuple[str, str] | None:
        """Where a second command begins, in a line whose first has left words unused."""
        stray = min(words.ahead, key=lambda token: token.start, default=None)
        if stray is None or not (stray.meaning or stray.square or stray.number is not None):
            return None
        line = normal(line)
        tokens = self.vocabulary.read(line).tokens
        cuts = [
            token
            for index, token in enumerate(tokens)
            if token.start <= stray.start
            and (self._after_joint(tokens, index) or self._is_second(token, stray, words))
        ]
        if not cuts:
            return None
        first, second = self._trimmed(line[: cuts[-1].start]), line[cuts[-1].start :]
        return (first, second) if self._command_of(first) and self._command_of(second) else None

    def _is_second(self, token: Token, stray: Token, words: Words) -> bool:
        """With nothing to set it apart, a command word must be one that cannot be a mere noun."""
        loose = (*self._takes[words.command], "moves", "square", "step", "last", "repeat")
        return token.start == stray.start and self._opens([token]) and token.meaning not in loose

    def holds_clock(self, typed: str) -> bool:
        """Whether a half-typed line is, or may become, one that counts if begun in time."""
        if not typed.strip():
            return False
        typed = self._rephrased(typed)
        first = fold("".join(typed.split()[:1]))
        whole = fold(typed.lstrip()) != first
        urgent = [name for name, command in self.commands.items() if command.holds_clock]
        return self.vocabulary.meaning(first) in urgent or (
            not whole and any(word.startswith(first) for word in self.vocabulary.all_for(urgent))
        )

    def fitting(self, context: Context[Any]) -> list[Command[Any]]:
        return [command for command in self.commands.values() if command.fits(context)]

    def completions(
        self,
        typed: str,
        context: Context[Any],
        general: dict[str, tuple[str, ...]],
    ) -> list[str]:
        """The words that fit now and begin like the last one typed."""
        before, _, begun = typed.rpartition(" ")
        takes = {command.name: command.takes for command in self.fitting(context)} | general
        if not before.strip():
            meanings = [*takes, *takes.get("move", ())]
        else:
            try:
                name = self.read(before).command
            except Refusal:
                return []
            meanings = self.names if name == "help" else list(takes.get(name, ()))
        words = [self.vocabulary.word(meaning) for meaning in meanings if meaning != NAMES]
        words += self._people if NAMES in meanings else []
        return sorted({word for word in words if fold(word).startswith(fold(begun))})
