"""Checks that every word of one command has a use, and that none says the opposite."""

import re

from access_game.core.command import Command, Kind
from access_game.core.message import Refusal, say
from access_game.core.text import forms
from access_game.core.text.cleaning import clip, fold
from access_game.core.text.forms import DIRECTION, TEXT, Misfit, sort_of
from access_game.core.text.words import FILLERS, FROM, NAME, TO, Token, Words
from access_game.language.vocabulary import listed
from access_game.session.reading.grammar import Grammar


def stray(token: Token, command: str) -> Misfit:
    example = say(f"example-{command}")
    return Misfit(Refusal("stray-word", word=clip(token.text), example=example), token)


def _misleading_filler(words: Words, command: Command[object]) -> Token | None:
    """A robot that comes "from the north" goes south, and "pass to ben" is no pass of Ben's."""
    for token in words.ahead:
        turns_round = token.after == FROM and sort_of(token) == DIRECTION
        if turns_round or (
            token.after == TO and token.meaning == NAME and command.kind is Kind.ACT
        ):
            fillers = listed(f"filler-{token.after}")
            before = [t for t in words.tokens if t.start < token.start and fold(t.text) in fillers]
            # An item of a list is read without its fillers.
            return before[-1] if before else token
    return None


def _dangling_filler(grammar: Grammar, words: Words, line: str) -> Token | None:
    """In "speech of" and "bid for" it is a slip, or the line breaks off."""
    if not words.tokens or grammar.is_query(words.command) or grammar.takes(words.command, TEXT):
        return None
    last = words.tokens[-1]
    is_filler = last.meaning != NAME and grammar.vocabulary.meaning(last.text) in FILLERS
    goes_on = re.match(r"\s*\w", line[last.end :])
    may_close = fold(last.text) in listed("closing-fillers")
    return last if is_filler and not (goes_on or may_close) else None


def check(grammar: Grammar, words: Words, line: str) -> None:
    """Raises Misfit unless the command understands all these words."""
    command = grammar.commands[words.command]
    if filler := _misleading_filler(words, command):
        raise stray(filler, command.name)
    forms.check(command.forms, words, grammar.limits)
    if filler := _dangling_filler(grammar, words, line):
        raise stray(filler, command.name)
    try:
        command.check(grammar.context, words.copy())
    except Misfit:
        raise
    except Refusal as refusal:
        raise Misfit(refusal) from refusal
