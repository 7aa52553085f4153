"""From a typed line to a command, and from half a line to its completions."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from access_game.core.command import NAMES, Command, Kind
from access_game.core.game import Game
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip, fold, normal
from access_game.core.text.words import AND, THEN, Token, Words, check_length, letters
from access_game.language.vocabulary import Vocabulary

MOST_COMMANDS = 20
# As the first word it is a command, and anywhere else it adds nothing.
MOVE = "move"


def check_count(commands: int) -> None:
    if commands > MOST_COMMANDS:
        raise Refusal("line-too-many", most=MOST_COMMANDS)


class Interpreter:
    """Finds the commands in a line, for one language and the people at one keyboard."""

    def __init__(
        self,
        game: Game[Any],
        commands: Mapping[str, Command[Any]],
        language: str,
        people: Sequence[str],
    ) -> None:
        self.commands, self.language, self.people = commands, language, people
        self._game = game
        self._with_names = [name for name, command in commands.items() if NAMES in command.takes]
        self._takes = {name: c.takes for name, c in commands.items()} | {"help": tuple(commands)}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.language, self._game.catalogues)

    def is_general(self, meaning: str | None) -> bool:
        """Whether it names a command that every game has, or a setting."""
        command = self.commands.get(meaning or "")
        return command is not None and command.kind in (Kind.GENERAL, Kind.SETTING)

    def _named_by(self, word: str) -> Command[Any] | None:
        return self.commands.get(self.vocabulary.meaning(word) or "")

    def read_verbatim(self, line: str) -> Words | None:
        """Reads a command that takes the rest of its line, whatever that holds."""
        found = re.match(r"\W*(\w+)[\s:,]+(\S.*)", line, re.DOTALL)
        if not (found and (command := self._named_by(found[1])) and command.takes_line):
            return None
        words = self.vocabulary.read("")
        words.command, words.verbatim = command.name, found[2]
        return words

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
            words.postpone_name(self.people)
            first = words.ahead[0]
        if first and first.meaning and first.meaning in self.commands:
            name = words.take(first.meaning)
            words.overlook(MOVE)
        else:
            words.overlook(MOVE)
            name = self._game.commands.implied(words) if first else None
        if name is None:
            text = first.text if first else line.strip()
            named = letters(text) in map(letters, self.people)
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
        command = self._named_by("".join(part.split()[:1]))
        return part if command and command.takes_any_name else self.vocabulary.rephrased(part)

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
        if letters(tokens[0].text) in map(letters, self.people):
            return tokens[-1].meaning in self._with_names and not tokens[-1].after_pause
        return tokens[0].meaning in self.commands and tokens[0].meaning != MOVE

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
        loose = (*self._takes[words.command], *(n for n, c in self.commands.items() if c.is_noun))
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

    def completions(self, typed: str, context: object) -> list[str]:
        """The words that fit now and begin like the last one typed."""
        before, _, begun = typed.rpartition(" ")
        takes = {name: each.takes for name, each in self.commands.items() if each.fits(context)}
        if not before.strip():
            meanings = [*takes, *takes.get(MOVE, ())]
        else:
            try:
                name = self.read(before).command
            except Refusal:
                return []
            meanings = list(self.commands) if name == "help" else list(takes.get(name, ()))
        words = [self.vocabulary.word(meaning) for meaning in meanings if meaning != NAMES]
        words += self.people if NAMES in meanings else []
        return sorted({word for word in words if fold(word).startswith(fold(begun))})
