"""Reads a run of words as exactly one command."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip
from access_game.core.text.forms import TEXT, TEXTS, Misfit, sort_of
from access_game.core.text.words import FILLERS, NAME, Token, Words
from access_game.session.reading.checks import check, stray
from access_game.session.reading.grammar import HELP, MOVE, Clause, Grammar
from access_game.session.reading.links import Link, gaps
from access_game.session.reading.names import as_name

# With a player called Red, a long line of moves has too many words that might be that name.
MOST_NAMES_TRIED = 4


class ClauseReader:
    """Reads runs of one line's tokens. It raises Misfit for a run that is not one command."""

    def __init__(self, grammar: Grammar, line: str) -> None:
        self._grammar, self._line = grammar, line

    def read(self, tokens: Sequence[Token]) -> list[Clause]:
        """Gives one clause, or one for each thing that a query lists, as in "row 5 and 6"."""
        links = {gap.link for gap in gaps(tokens, self._line)}
        # So "e5 and g7" asks about two squares, while "e5, g7" stays a move.
        if Link.AND in links and (each := self._each_of(tokens)):
            return each
        try:
            return [self._with_best_name(tokens)]
        except Misfit:
            if Link.COMMA in links and (each := self._each_of(tokens)):
                return each
            raise

    def begun(self, tokens: Sequence[Token]) -> Clause:
        """Finds the command, without asking whether its words fit."""
        grammar, words = self._grammar, self._words(self._grammar.vocabulary.joined(tokens))
        text = self._line[tokens[0].start : tokens[-1].end] if tokens else self._line.strip()
        # A name may stand before its command.
        first = next((token for token in words.ahead[:2] if token.meaning != NAME), None)
        if first and first.meaning and first.meaning in grammar.commands:
            if grammar.takes(first.meaning, TEXT):
                if first is not words.ahead[0]:
                    raise stray(words.ahead[0], first.meaning)
                # Fillers before the command word are no part of its text.
                words = self._words(words.tokens[words.tokens.index(first) :])
            words.command = words.need(words.take(first.meaning))
            words.overlook(MOVE)
            return Clause(text, words)
        words.overlook(MOVE)
        if name := grammar.implied(words) if words else None:
            words.command = name
            return Clause(text, words, implied=True)
        if words.ahead and words.ahead[0].meaning == NAME:
            name_token = words.ahead[0]
            if words.take(NAME) and words and (name := grammar.implied(words)):
                raise stray(name_token, name)
            if not first:
                raise Misfit(Refusal("name-alone", word=clip(name_token.text)), name_token)
        typed = self._line[first.start : first.end] if first else text
        raise Misfit(Refusal("unknown-command", word=clip(typed)), first)

    def _words(self, tokens: Sequence[Token]) -> Words:
        return Words(tokens, self._line)

    def _with_best_name(self, tokens: Sequence[Token]) -> Clause:
        """A word of the game stays that word, unless it fits only as a name or would be text."""
        try:
            plain = self._one(tokens)
        except Misfit as misfit:
            return self._with_name(tokens, misfit)
        # In "ahead of charlie 3", a player comes before the spelling alphabet's c3.
        if any(t.column and t.text[1:] and self._grammar.names.has(t.text) for t in tokens):
            with suppress(Misfit):
                return self._with_name(tokens, Misfit(plain.words.incomplete()))
        if self._grammar.takes(plain.command, TEXT) or (plain.command == HELP and tokens[2:]):
            with suppress(Misfit):
                named = self._with_name(tokens, Misfit(plain.words.incomplete()))
                return plain if named.command == plain.command else named
        return plain

    def _with_name(self, tokens: Sequence[Token], misfit: Misfit) -> Clause:
        for first, last, name in self._grammar.names.spans(tokens)[:MOST_NAMES_TRIED]:
            named = as_name(tokens[first:last], name)
            try:
                return self._one([*tokens[:first], *named, *tokens[last:]])
            except Misfit as other:
                misfit = max(misfit, other, key=lambda each: each.place)
        raise misfit

    def _one(self, tokens: Sequence[Token]) -> Clause:
        said = [token for token in tokens if token.meaning not in FILLERS]
        links = [gap.link for gap in gaps(tokens, self._line)]
        if links and said[0].meaning == HELP:
            return self._help_on(tokens, said, links)
        if links and links[-1] not in (Link.AND, Link.THEN) and self._is_plain_help(said[-1]):
            with suppress(Misfit):
                return self._help_on(tokens, [said[-1], *said[:-1]], [Link.NONE, *links[:-1]])
        clause = self.begun(tokens)
        for token, link in zip(said[1:], links, strict=True):
            if token.start > said[0].start and self._begins_another(clause.command, token, link):
                raise stray(token, clause.command)
        check(self._grammar, clause.words, self._line)
        return clause

    def _is_plain_help(self, token: Token) -> bool:
        """A phrase such as "what now" or a word in quotation marks may be somebody's text."""
        typed = self._line[max(token.start - 1, 0) : token.end]
        return token.meaning == HELP and self._grammar.vocabulary.meaning(typed) == HELP

    def _begins_another(self, command: str, token: Token, link: Link) -> bool:
        """Whether it is a second command that the first could swallow, as in "where and target"."""
        grammar = self._grammar
        if link is Link.NONE or not grammar.is_command_word(token) or token.meaning == command:
            return False
        has_one_text = grammar.takes(command, TEXT) and TEXTS not in grammar.commands[command].forms
        if link is Link.THEN or (link is Link.AND and has_one_text):
            return True
        return grammar.is_query(command) and grammar.is_query(token.meaning)

    def _help_on(
        self, tokens: Sequence[Token], said: Sequence[Token], links: Sequence[Link]
    ) -> Clause:
        """Help before or after a command is about that command, which is not run."""
        grammar, (help_word, first, *further) = self._grammar, said
        for token, link in zip(said[1:], links, strict=True):
            if link is Link.THEN or (link is not Link.NONE and token is not first):
                raise stray(token, HELP)
        topic = first.meaning
        if further or topic not in (*grammar.commands, *grammar.subjects, "all"):
            about = [token for token in tokens if token is not help_word]
            try:
                topic = self._one(about).command
            except Misfit as misfit:
                if misfit.stray:
                    raise stray(misfit.stray, HELP) from misfit
                topic = self.begun(about).command
        words = self._words([Token(first.text, topic)])
        words.command = HELP
        return Clause(self._line[tokens[0].start : tokens[-1].end], words)

    def _each_of(self, single: Sequence[Token]) -> list[Clause]:
        """The same query for each thing in a list, or nothing if this is no such list."""
        tokens = self._grammar.vocabulary.joined(single)
        said = [token for token in tokens if token.meaning not in FILLERS]
        head = said[:1] if self._grammar.is_command_word(said[0]) else []
        items, links = said[len(head) :], list(gaps(tokens, self._line))[len(head) :]
        alike = len({*map(sort_of, items)}) == 1 or said[0].meaning == HELP
        if not (alike and links and all(gap.link in (Link.COMMA, Link.AND) for gap in links)):
            return []
        with suppress(Misfit):
            each = [self._one([*head, replace(item, after_pause=False)]) for item in items]
            if self._grammar.is_query(each[0].command) and len({c.command for c in each}) == 1:
                return each
        return []
