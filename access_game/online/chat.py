"""Chat. It gives way to the game, and takes no place in what `repeat` and `last` tell."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from access_game.core.command import Command, Kind, Reply
from access_game.core.message import PAGE, Message, Refusal, paged, say
from access_game.core.text.cleaning import fold, plain
from access_game.core.text.words import Words
from access_game.network.limits import CHAT_RATE, HEARD_CHAT_RATE, MORE_CHAT_RATE, RateLimit
from access_game.network.names import as_told, unpadded
from access_game.network.protocol import LONGEST_CHAT, Said
from access_game.session.console import Console
from access_game.session.context import SessionContext
from access_game.session.effects import Call, Remember
from access_game.session.part import Part
from access_game.settings.table import OFF, ON, SWITCH

REMEMBERED = 100
# Past so many cells of name and text, a line is broken on a braille display or in terse text.
ONE_LINE = 28
_NEXT_SENTENCE = re.compile(r"[.!?…。]\W*\w")


def chat_text(text: str) -> str:
    return " ".join(plain(text).split())


def _cells(char: str) -> int:
    """Braille puts a sign before a capital or a digit, and spells out a character that it lacks."""
    return 8 if ord(char) > 0xFF else 2 if char.isupper() or char.isdigit() else 1


def _line(said: Said) -> Message:
    """Where a part could be taken for the game's own news, the end of the chat is marked."""
    name, text = as_told(said.name), unpadded(said.text)
    if _NEXT_SENTENCE.search(fold(text)):
        return say("chat-sentences", name=name, text=text)
    is_long = sum(map(_cells, name + text)) > ONE_LINE
    return say("chat-long" if is_long else "chat-line", name=name, text=text)


class Chat(Part):
    """One player's lines of chat, sent and heard."""

    def __init__(
        self, console: Console, send: Callable[[str], str], who: Command[SessionContext]
    ) -> None:
        """`send` returns the name that a line goes under. Help lists `who` among the chat."""
        self._console, self._send, self._who = console, send, who
        self._lines: deque[Message] = deque(maxlen=REMEMBERED)
        # One fewer than the host allows, so that nothing is dropped there in silence.
        self._rate_limit = RateLimit(CHAT_RATE[0], CHAT_RATE[1] - 1)
        self._heard, self._told_of_more = RateLimit(*HEARD_CHAT_RATE), RateLimit(*MORE_CHAT_RATE)

    def go_on_from(self, earlier: "Chat") -> None:
        """Takes over the lines and the limits from the last game at this table."""
        self._lines, self._rate_limit = earlier._lines, earlier._rate_limit
        self._heard, self._told_of_more = earlier._heard, earlier._told_of_more

    def commands(self) -> Sequence[Command[SessionContext]]:
        return [
            Command("say", Kind.GENERAL, self._say, "[TEXT]...", check=self._say, takes_line=True),
            self._who,
            Command("chat", Kind.SETTING, self._read, "[on|off]"),
            Command("mute", Kind.GENERAL, self._mute, "[chat] [on|off]"),
        ]

    def hear(self, said: Said) -> None:
        self._lines.append(_line(said))
        if not self._console.settings.get("chat"):
            return
        if self._heard.take():
            self._console.presenter.present([self._lines[-1]], is_news=True, minor=True)
        elif self._told_of_more.take():
            self._console.presenter.present([say("chat-more")], is_news=True, minor=True)

    def _say(self, context: SessionContext, words: Words) -> Reply:
        if not (text := chat_text(words.verbatim)):
            raise Refusal("say-alone")
        if len(text) > LONGEST_CHAT:
            raise Refusal("chat-too-long", most=LONGEST_CHAT)
        return Reply(effects=[Call(partial(self._pass_on, text))])

    def send(self, text: str) -> None:
        if not self._rate_limit.take():
            raise Refusal("chat-too-fast")
        self._lines.append(say("chat-line", name=self._send(text), text=text))

    def _pass_on(self, text: str) -> None:
        self.send(text)
        self._console.presenter.present([say("chat-sent")], minor=True)

    def _read(self, context: SessionContext, words: Words) -> Reply:
        if switch := words.take(*SWITCH):
            return _switch(switch == ON)
        return Reply(paged(list(reversed(self._lines)), PAGE) or [say("chat-empty")])

    def _mute(self, context: SessionContext, words: Words) -> Reply:
        words.take("chat")
        return _switch(words.take(*SWITCH) == OFF)


def _switch(wanted: bool) -> Reply:
    return Reply([say("chat-on" if wanted else "chat-off")], effects=[Remember("chat", wanted)])
