"""From a typed line to its commands, and from half a line to its completions."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import Any, Protocol

from access_game.core.command import Command, Context, Kind
from access_game.core.game import Game
from access_game.core.message import Message, Refusal, say
from access_game.core.text import forms
from access_game.core.text.cleaning import clip, fold, is_question, normal
from access_game.core.text.forms import TEXT, Limits, Misfit
from access_game.core.text.words import FILLERS, NAME, Token, check_length
from access_game.language.plain_questions import PlainQuestions
from access_game.language.shorthand import Shorthand
from access_game.language.signs import with_signs_read
from access_game.language.vocabulary import Vocabulary, listed
from access_game.session.reading.chains import MOST_COMMANDS, Chain
from access_game.session.reading.clauses import ClauseReader
from access_game.session.reading.grammar import ANSWER, HELP, MOVE, Clause, Grammar, answer
from access_game.session.reading.names import Names


class HasGameContext(Protocol):
    """A session's context, which the commands' `check` and `fits` get."""

    @property
    def play(self) -> Context[Any]: ...


_PARTS = re.compile(r"[;\r\n]")
# Making them takes longer than reading a line, and a host has a session for each browser.
_vocabulary, _shorthand, _questions = cache(Vocabulary), cache(Shorthand), cache(PlainQuestions)


class Interpreter:
    """Reads lines for one language, one table of commands and the names at one table."""

    def __init__(
        self,
        game: Game[Any],
        commands: Mapping[str, Command[Any]],
        language: str,
        names: Sequence[str],
    ) -> None:
        self.commands, self.language, self.names = commands, language, names
        self._game, self._names = game, Names(names)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return _vocabulary(self.language, self._game.catalogues)

    @cached_property
    def _shorthand(self) -> Shorthand:
        return _shorthand(self.vocabulary, self._game.catalogues)

    @cached_property
    def _questions(self) -> PlainQuestions:
        return _questions(self.vocabulary, self._game.catalogues)

    def is_general(self, meaning: str | None) -> bool:
        """Whether it names a command that every game has, or a setting."""
        command = self.commands.get(meaning or "")
        return command is not None and command.kind in (Kind.GENERAL, Kind.SETTING)

    def _grammar(self, context: HasGameContext) -> Grammar:
        own, state = self._game.commands, context.play.state
        limits = Limits(self._game.board.tactile.last, own.colours(state))
        of_game = own.subjects, own.implied, own.followers(state), limits
        return Grammar(self.vocabulary, self._names, self.commands, *of_game, context)

    def _tokens(self, text: str) -> list[Token]:
        """The words of a normal text, with its questions and shorthand made plain too."""
        return self._shorthand.spelt_out(self._questions.as_commands(self._phrased(text)))

    def _phrased(self, text: str) -> list[Token]:
        """The words of a normal text, with names, signs and phrases made plain."""
        tokens = list(self.vocabulary.tokens(text))
        rows = (self.commands.get(token.meaning or "") for token in tokens)
        wants_name = any(row and {NAME, TEXT} & forms.mentioned(row.forms) for row in rows)
        tokens = self._names.marked(tokens, idle_too=wants_name)
        return self.vocabulary.rephrased(with_signs_read(tokens))

    def read_verbatim(self, line: str) -> Clause | None:
        """Reads a command that takes the rest of its line, whatever that holds."""
        found = re.match(r"\W*(\w+)(?:[:,]\s*|\s+)(\S.*)", line, re.DOTALL)
        command = self.commands.get(self.vocabulary.meaning(found[1]) or "") if found else None
        if not (found and command and command.takes_line):
            return None
        words = self.vocabulary.read("")
        words.command, words.verbatim = command.name, found[2]
        return Clause(line, words)

    def _chains(self, line: str, context: HasGameContext) -> list[Chain]:
        """One for each part between semicolons. An empty line means repeat."""
        grammar, line = self._grammar(context), line if normal(line).strip("; ") else "repeat"
        parts = [(part, self._tokens(part)) for part in map(normal, _PARTS.split(line))]
        return [Chain(grammar, *part) for part in [p for p in parts if p[1]] or [(line, [])]]

    def read(self, line: str, context: HasGameContext) -> list[Clause]:
        """Gives every command of the line, or raises a Refusal. That is a Misfit if a word is."""
        check_length(line)
        clauses = [clause for chain in self._chains(line, context) for clause in chain.read()]
        if len(clauses) > MOST_COMMANDS:
            raise Refusal("line-too-many", most=MOST_COMMANDS)
        return list(self._with_answers(clauses))

    def _with_answers(self, clauses: Sequence[Clause]) -> Iterator[Clause]:
        """After a command that asks back, only its answer may follow, and nowhere else."""
        asking = None
        for clause in clauses:
            if asking and self.vocabulary.answer(clause.text) is None:
                raise Refusal("asks-back", command=clip(asking.text))
            if asking:
                # Here a lone n is no and not north.
                yield answer(clause.text)
                asking = None
            elif clause.command == ANSWER:
                raise Refusal("nothing-asked", word=clip(clause.text))
            else:
                yield clause
                asking = clause if self.commands[clause.command].asks_back else None

    def has_several(self, line: str, context: HasGameContext) -> bool:
        """Whether a line looks like several commands, be they understood or not."""
        first, *others = self._chains(line, context)
        return bool(others) or first.sets_commands_apart

    def asks(self, line: str) -> bool:
        """Whether the line is a question, by its mark, by its first word or by its wording."""
        first = "".join(re.findall(r"\w+", line)[:1])
        opens = fold(first) in listed("question-openers") and not self._names.has(first)
        parts = (self._phrased(normal(part)) for part in _PARTS.split(line))
        return opens or is_question(line) or any(map(self._questions.has_any, parts))

    def clashes(self, people: Sequence[str], context: HasGameContext) -> list[Message]:
        """Says how to address each of these people whose name is also a word of the game."""
        told = []
        for name in people if people[1:] else ():
            tokens = list(self.vocabulary.tokens(normal(name)))
            # A word of the spelling alphabet, such as Otto, never wins against a name.
            is_word = len(tokens) == 1 and (
                tokens[0].is_meaningful or (tokens[0].is_known and len(name) == 1)
            )
            with suppress(Misfit):
                is_word = is_word or bool(Chain(self._grammar(context), name, tokens).read())
            if is_word:
                told.append(say("name-is-word", name=name, seat=self._names.number_of(name)))
        return told

    def holds_clock(self, typed: str) -> bool:
        """Whether a half-typed line is, or may become, one that counts if begun in time."""
        if not typed.strip():
            return False
        typed = normal(typed)
        tokens = self._tokens(typed)
        named = [span.last for span in self._names.spans(tokens) if not span.first]
        urgent = [name for name, command in self.commands.items() if command.holds_clock]
        for skipped in (0, *named):
            said = [t for t in tokens[skipped:] if t.meaning not in (*FILLERS, NAME)]
            if said and said[0].meaning in urgent:
                return True
            begun = fold(said[0].text) if said and said[0].end == len(typed) else None
            if begun and any(word.startswith(begun) for word in self.vocabulary.all_for(urgent)):
                return True
        return False

    def completions(self, typed: str, context: HasGameContext) -> list[str]:
        """The words that fit now and begin like the last one typed."""
        before, _, begun = normal(typed).rpartition(" ")
        grammar, play = self._grammar(context), context.play
        fitting = {name: each for name, each in self.commands.items() if each.fits(context)}
        if before.strip():
            try:
                clause = ClauseReader(grammar, before).begun(self._tokens(before))
            except Misfit:
                return []
            # A colour alone asks about it, but mostly a move has been begun.
            name = MOVE if clause.implied else clause.command
            meanings = [*self.commands, *grammar.subjects] if name == HELP else []
        else:
            name, meanings = MOVE, list(fitting)
        if name in fitting:
            meanings += forms.meanings(fitting[name].forms, grammar.limits)
        # A form that all games share may have a word that this one lacks.
        words = [self.vocabulary.word(each) for each in meanings if each in self.vocabulary.own]
        if before.strip() and name in fitting and grammar.takes(name, NAME):
            words += (self.names[seat] for seat in play.people)
        return sorted({word for word in words if fold(word).startswith(fold(begun))})
