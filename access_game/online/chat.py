"""Chat. It gives way to the game, and takes no place in what `repeat` and `last` tell."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from access_game.core.command import Command, Kind, Reply, unlisted
from access_game.core.message import Refusal, say
from access_game.core.text.players import is_name
from access_game.core.text.words import Words
from access_game.language.catalog import LANGUAGES, catalog
from access_game.network.limits import CHAT_RATE, HEARD_CHAT_RATE, MORE_CHAT_RATE, RateLimit
from access_game.network.names import as_told, unpadded
from access_game.network.protocol import LONGEST_CHAT, Said
from access_game.session.commands.chat import SAY, chat_line, line_from_here, read_chat, typed_text
from access_game.session.console import Console
from access_game.session.context import SessionContext
from access_game.session.effects import Call, Remember
from access_game.session.part import Part
from access_game.settings.table import OFF, ON, SWITCH


def speaker(context: SessionContext) -> str | None:
    """The name for what is typed at this keyboard. Any of its people may have typed it."""
    names, words = list(context.seats.names.values()), context.presenter.words
    if not names[1:]:
        return next(iter(names), None)
    either = words(say("chat-either", names=names))
    return either if is_name(either) else words(say("chat-from-host"))


def _in_language(text: str, language: str) -> str:
    """The game wrote a guest's wish for a rematch, so it can word that for each listener."""
    for words in map(catalog, LANGUAGES):
        before, after = words.format("wish-with", wanted="|").split("|")
        if text == words.format("wish"):
            return catalog(language).format("wish")
        if text.startswith(before) and text.endswith(after):
            return catalog(language).format("wish-with", wanted=text[len(before) : -len(after)])
    return text


class Chat(Part):
    """One player's lines of chat, sent and heard."""

    def __init__(
        self, console: Console, send: Callable[[str], str], who: Command[SessionContext]
    ) -> None:
        """`send` returns the name that a line goes under. Help lists `who` among the chat."""
        self._console, self._send, self._who = console, send, who
        # One fewer than the host allows, so that nothing is dropped there in silence.
        self._rate_limit = RateLimit(CHAT_RATE[0], CHAT_RATE[1] - 1)
        self._heard, self._told_of_more = RateLimit(*HEARD_CHAT_RATE), RateLimit(*MORE_CHAT_RATE)

    def go_on_from(self, earlier: "Chat") -> None:
        """Takes over the limits from the last game at this table."""
        self._rate_limit = earlier._rate_limit
        self._heard, self._told_of_more = earlier._heard, earlier._told_of_more

    def commands(self) -> Sequence[Command[SessionContext]]:
        return [
            replace(SAY, run=self._say, check=self._say),
            self._who,
            Command("chat", Kind.SETTING, self._read, "[on|off]"),
            # Release 3539a94 had this word for `chat off`.
            Command("mute", Kind.GENERAL, self._mute, "[chat] [on|off]", unlisted, withheld=True),
        ]

    def hear(self, said: Said) -> None:
        text = _in_language(unpadded(said.text), self._console.presenter.style.language)
        line = chat_line(text, as_told(said.name))
        self._console.chat.append(line)
        if not self._console.settings.get("chat"):
            return
        if self._heard.take():
            self._console.presenter.present([line], is_news=True, minor=True)
        elif self._told_of_more.take():
            self._console.presenter.present([say("chat-more")], is_news=True, minor=True)

    def _say(self, context: SessionContext, words: Words) -> Reply:
        text = typed_text(words, LONGEST_CHAT)
        # The others at this keyboard, or whoever sits beside a screen of braille, read it too.
        is_shared = context.seats.people[1:] or context.presenter.translator
        return Reply(effects=[Call(partial(self._show if is_shared else self._pass_on, text))])

    def send(self, text: str) -> None:
        if not self._rate_limit.take():
            raise Refusal("chat-too-fast")
        self._console.chat.append(chat_line(text, self._send(text)))

    def _show(self, text: str) -> Reply:
        self.send(text)
        self._console.chat[-1] = line_from_here(text)
        return Reply([self._console.chat[-1], say("chat-sent")])

    def _pass_on(self, text: str) -> None:
        self.send(text)
        self._console.presenter.present([say("chat-sent")], minor=True)

    def _read(self, context: SessionContext, words: Words) -> Reply:
        if switch := words.take(*SWITCH):
            return _switch(switch == ON)
        return read_chat(context, words)

    def _mute(self, context: SessionContext, words: Words) -> Reply:
        words.take("chat")
        return _switch(words.take(*SWITCH) == OFF)


def _switch(wanted: bool) -> Reply:
    return Reply([say("chat-on" if wanted else "chat-off")], effects=[Remember("chat", wanted)])
