"""What a host and a guest can both do: wait in the lobby, chat, and ask who is there."""

import re
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence

from access_game.cli.announcer import Announcer
from access_game.cli.commands import GENERAL
from access_game.cli.commands.entry import SWITCH, General
from access_game.cli.errand import Errand
from access_game.cli.session import Session
from access_game.cli.together import company
from access_game.cli.together.table import SharedTable
from access_game.core.command import Command, Kind
from access_game.core.message import PAGE, Message, Refusal, paged, say
from access_game.core.text.cleaning import plain
from access_game.core.text.words import Words
from access_game.network.limits import CHAT_RATE, RateLimit
from access_game.network.protocol import LONGEST_CHAT, Said, Seating

REMEMBERED = 100
# These tell of, or write, a game that is not there yet.
NEED_A_GAME = ("cells", "explore", "name", "replay", "save", "show", "seat")


def chat_text(text: str) -> str:
    return " ".join(plain(text).split())


class SharedSession(Session, ABC):
    table: SharedTable

    def __init__(
        self, table: SharedTable, announcer: Announcer, interactive: bool, seating: Seating
    ) -> None:
        self.seating = seating
        self._told_stopped = False
        self._chat: deque[Message] = deque(maxlen=REMEMBERED)
        # One fewer than the host allows, so that nothing is dropped there in silence.
        self._chatter = RateLimit(CHAT_RATE[0], CHAT_RATE[1] - 1)
        super().__init__(table, announcer, interactive)

    def further_commands(self) -> dict[str, General]:
        return {
            "say": General(lambda _, words: self._say_nothing(words)),
            "who": General(lambda _, words: self._who(words)),
            "chat": General(lambda _, words: self._read_chat(words), SWITCH, setting=True),
            "mute": General(lambda _, words: self._mute(words)),
            "help": General(lambda _, words: self._help(words)),
            "quit": General(lambda _, words: self._quit(words)),
        }

    def seated(self, seating: Seating) -> list[Message]:
        old, self.seating = self.seating, seating
        told = company.changes(old, seating)
        self.announcer.keep(told)
        return told

    def _news(self) -> list[Message]:
        """That the clock waits for somebody is news only while a timer would be running."""
        news, table = super()._news(), self.table
        timed = table.begun and table.game.rules.timer(table.match.state) is not None
        stopped = timed and self.seating.paused
        if timed and stopped != self._told_stopped:
            news.append(say("clock-stops" if stopped else "clock-runs"))
        self._told_stopped = stopped
        return news

    def _run(self, command: Command[object], words: Words, errand: Errand) -> bool:
        away = company.away(self.seating)
        if command.name == "continue" and self._told_stopped:
            raise Refusal("clock-waits", names=away)
        done = super()._run(command, words, errand)
        if done and away and command.name in ("status", "time"):
            key = "clock-waits" if self._told_stopped else "who-away"
            self.reply([say(key, names=away)], continuing=True)
        return done

    def introduce(self) -> list[Message]:
        table = self.table
        self.adopt_language()
        table.note_keyboard(self.announcer.preferences.language)
        return [*table.game.introduce(table.match.state, table.people)]

    @property
    def is_busy(self) -> bool:
        """A script's moves wait for the game to begin."""
        return super().is_busy or not (self.table.begun or self.interactive)

    @property
    def keeps_next_line(self) -> bool:
        return bool(self._ahead) and not self.interactive

    def _admit(self, name: str, command: Command[object] | None) -> None:
        can_wait = command and command.kind in (Kind.ACT, Kind.TRY) and not self.interactive
        if not self.table.begun and (command or name in NEED_A_GAME) and not can_wait:
            raise Refusal("not-begun")
        super()._admit(name, command)

    def _must_wait(self, command: Command[object], follows: bool) -> bool:
        return not self.table.begun or super()._must_wait(command, follows)

    def _help(self, words: Words) -> None:
        if self.table.begun or words:
            GENERAL["help"].run(self, words)
        else:
            self.reply([*company.awaited(self.seating), *self.lobby_help()])

    def lobby_help(self) -> Sequence[Message]:
        return [say("lobby-help")]

    def _quit(self, words: Words) -> None:
        if self.table.begun:
            GENERAL["quit"].run(self, words)
            return
        words.take("yes")
        words.finish()
        self.reply([say("goodbye")])
        self.left = True

    def _who(self, words: Words) -> None:
        words.take("here")
        words.finish()
        self.reply(self.who())

    def who(self) -> list[Message]:
        return company.who(self.seating)

    def hear(self, line: str) -> None:
        """After `say` nothing is a command, whatever words or semicolons it holds."""
        found = re.match(r"\W*(\w+)[\s:,]+(\S.*)", line, re.DOTALL)
        if not (found and self.interpreter.vocabulary.meaning(found[1]) == "say"):
            super().hear(line)
            return
        self._opened = None
        try:
            self._say(chat_text(found[2]))
        except Refusal as refusal:
            self.refuse(refusal)

    def _say_nothing(self, words: Words) -> None:
        raise Refusal("say-alone")

    def _say(self, text: str) -> None:
        if not text:
            raise Refusal("say-alone")
        if len(text) > LONGEST_CHAT:
            raise Refusal("chat-too-long", most=LONGEST_CHAT)
        if not self._chatter.take():
            raise Refusal("chat-too-fast")
        self._chat.append(say("chat-line", name=self.send_chat(text), text=text))
        self.announcer.say_minor(say("chat-sent"), is_news=False)

    @abstractmethod
    def send_chat(self, text: str) -> str:
        """Returns the name that it goes under."""

    def hear_chat(self, said: Said) -> None:
        self._chat.append(say("chat-line", name=said.name, text=said.text))
        if self.announcer.preferences.get("chat") is not False:
            self.announcer.say_minor(self._chat[-1], is_news=True)

    def _read_chat(self, words: Words) -> None:
        switch = words.take(*SWITCH)
        words.finish()
        if switch:
            self._switch_chat(switch == "on")
        else:
            self.reply(paged(list(reversed(self._chat)), PAGE) or [say("chat-empty")])

    def _mute(self, words: Words) -> None:
        switch = words.take(*SWITCH)
        words.take("chat")
        words.finish()
        self._switch_chat(switch == "off")

    def _switch_chat(self, wanted: bool) -> None:
        self.announcer.preferences.remember("chat", wanted)
        self.reply([say("chat-on" if wanted else "chat-off")])
