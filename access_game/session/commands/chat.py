"""`say` and `chat` at one keyboard, for two people who cannot hear or see each other."""

import re
from dataclasses import replace
from functools import partial

from access_game.core.command import Command, Kind, Reply
from access_game.core.message import Message, Refusal, paged, say
from access_game.core.text.cleaning import fold, plain
from access_game.core.text.forms import TEXTS
from access_game.core.text.words import Words
from access_game.language.catalog import LONGEST_ARGUMENT
from access_game.session.context import SessionContext
from access_game.session.effects import Call

# Past so many cells of name and text, a line is broken on a braille display or in terse text.
ONE_LINE = 28
_NEXT_SENTENCE = re.compile(r"[.!?…。]\W*\w")


def chat_text(text: str) -> str:
    return " ".join(plain(text).split())


def typed_text(words: Words, longest: int) -> str:
    if not (text := chat_text(words.verbatim)):
        raise Refusal("say-alone")
    if len(text) > longest:
        raise Refusal("chat-too-long", most=longest)
    return text


def _cells(char: str) -> int:
    """Braille puts a sign before a capital or a digit, and spells out a character that it lacks."""
    return 8 if ord(char) > 0xFF else 2 if char.isupper() or char.isdigit() else 1


def chat_line(text: str, name: str = "") -> Message:
    """Where a part could be taken for the game's own news, the end of the chat is marked."""
    speaker = say("chat-speaker", name=name) if name else say("chat-no-speaker")
    if _NEXT_SENTENCE.search(fold(text)):
        return say("chat-sentences", speaker=speaker, text=text)
    is_long = sum(map(_cells, name + text)) > ONE_LINE
    return say("chat-long" if is_long else "chat-line", speaker=speaker, text=text)


def line_from_here(text: str) -> Message:
    """It has no name, since anybody may have typed it, whoever's turn it is."""
    return replace(chat_line(text), in_print=True)


def say_(context: SessionContext, words: Words) -> Reply:
    line = line_from_here(typed_text(words, LONGEST_ARGUMENT))
    return Reply([line], effects=[Call(partial(context.console.chat.append, line))])


def read_chat(context: SessionContext, words: Words) -> Reply:
    return Reply(paged(list(reversed(context.console.chat))) or [say("chat-empty")])


SAY = Command("say", Kind.GENERAL, say_, TEXTS, check=say_, takes_line=True)
CHAT = Command("chat", Kind.GENERAL, read_chat, fits=lambda c: bool(c.console.chat), tells=True)
