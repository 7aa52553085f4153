"""One sitting: takes typed lines, time and computer decisions, and announces what follows."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from access_game.cli import keys
from access_game.cli.announcer import Announcer
from access_game.cli.chores import Chores
from access_game.cli.commands import general_for, touching
from access_game.cli.commands.entry import General
from access_game.cli.easel import Easel
from access_game.cli.errand import Errand
from access_game.cli.interpreter import Interpreter, check_count, check_length
from access_game.cli.progress import Tallies
from access_game.cli.start import Start
from access_game.cli.table import Decision, Table
from access_game.core.command import Command, Kind, Reply
from access_game.core.message import Message, Refusal, say, unpaged
from access_game.core.text.words import Words
from access_game.storage.loading import OpenGame, is_full

# While the clock is held, look this often whether the line is still being typed.
HELD_POLL_S = 0.2
# In explore mode one key gives one line, even where the typed command gives several.
ONE_LINE = ("into", "ahead", "threats")


@dataclass
class Pondering:
    """A line whose answer is being worked out."""

    errand: Errand
    job: Callable[[], Reply]
    log_length: int


class Session:
    offers_exit = True

    def __init__(self, table: Table, announcer: Announcer, interactive: bool) -> None:
        self.table, self.announcer = table, announcer
        self.left = False
        # The game that the sitting goes on with.
        self.successor: Start | None = None
        # Runs a call inside the loop, for whatever arrives from outside it.
        self.wake: Callable[[Callable[[], object]], None] = lambda _: None
        # Gets each line first, as in `setup`, and returns whether it has dealt with it.
        self.dialogue: Callable[[str], bool] | None = None
        # What a yes would do.
        self.on_yes: Callable[[], None] | None = None
        self.interactive = interactive
        self.general = general_for(table.game) | self.further_commands()
        self.pondering: Pondering | None = None
        self.exploring = False
        self.easel = Easel(self)
        self._tallies, self._chores = Tallies(), Chores(table, announcer)
        # In explore mode: the command that the line now being typed belongs to.
        self._opened: str | None = None
        # Lines that were typed while the computers had the turn, or an answer was being worked out.
        self._ahead: deque[Errand] = deque()
        # Whether the answer now being given continues that to an earlier command of its line.
        self._continuing = False
        announcer.game_folder = table.game.catalogues
        table.settings_of = partial(announcer.preferences.among, table.game.settings)
        self.adopt_language()

    def further_commands(self) -> dict[str, General]:
        return {}

    async def start(self, saved: OpenGame, resumed: bool, notices: Sequence[Message]) -> None:
        if resumed:
            self.resume(saved, notices)
        else:
            self.begin(notices)

    async def finish(self) -> None:
        """Lets go of whatever `start` has opened."""

    def adopt_language(self) -> None:
        language = self._language = self.announcer.style.language
        takes = {name: command.takes for name, command in self.general.items()}
        people = [self.table.match.setup.name(seat) for seat in self.table.people]
        self.interpreter = Interpreter(self.table.game, takes, language, people)

    def begin(self, notices: Sequence[Message]) -> None:
        table = self.table
        table.note_keyboard(self.announcer.preferences.language)
        welcome = [*notices, *table.game.introduce(table.match.state, table.people)]
        self.reply([*welcome, *table.advance()])

    def recall(self, saved: OpenGame) -> None:
        for events, state in saved.recent:
            self.announcer.keep(self.table.narrate(events, state))
        self.table.note_keyboard(self.announcer.preferences.language)

    def resume(self, saved: OpenGame, notices: Sequence[Message]) -> None:
        table = self.table
        self.recall(saved)
        table.advance()
        self.announcer.keep(table.narrate(table.take_events()))
        self.reply([*notices, *saved.notices, say("resumed"), *table.game.recap(table.context())])

    def _news(self) -> list[Message]:
        """Saves first: whatever is announced must be on disk."""
        table = self.table
        trouble, events = table.save(), table.take_events()
        self.announcer.listener = table.match.setup.name(table.seat) if table.people else None
        if self.announcer.style.language != self._language:
            self.adopt_language()
        news = list(table.narrate(events))
        self.announcer.keep(news)
        if events and table.match.is_over and self.interactive and self.offers_exit:
            news.append(say("how-to-leave"))
        news += self._tallies.keep(table.take_results())
        return [*news, trouble] if trouble else news

    def reply(self, messages: Sequence[Message], continuing: bool = False) -> None:
        if continuing or self._continuing:
            self.announcer.add([*messages, *self._news()], is_news=False)
        else:
            self.announcer.answer([*messages, *self._news()])

    def _catch_up(self) -> None:
        messages = self.table.advance()
        if messages or self.table.has_events:
            self.announcer.add([*messages, *self._news()])

    def recite(self, messages: Sequence[Message]) -> None:
        """One at a time, until the next input."""
        if self.interactive:
            self._chores.recite(messages)
        else:
            self.announcer.add(messages)

    @property
    def wants_keys(self) -> bool:
        return self.exploring and self._opened is None and not (self.on_yes or self.dialogue)

    def press(self, key: str) -> None:
        if key in keys.OPENERS:
            self._opened = keys.OPENERS[key]
            self.reply([say("which-square" if self._opened else "which-command")])
        elif line := keys.command_for(key, self.table.game.keys):
            self.hear(line)
        else:
            self.reply([say("key-unknown")])

    def hear(self, line: str) -> None:
        self._chores.recite(())
        opened, self._opened = self._opened, None
        if opened is not None:
            line = f"{opened} {line}" if line.strip() else "jump here"
        self._catch_up()
        rest: list[str] = []
        try:
            check_length(line)
            if self.on_yes and self.interpreter.vocabulary.answer(line) is None:
                self.on_yes = None
            if self.dialogue and not self.on_yes and self.dialogue(line):
                return
            first, *rest = self.interpreter.split(line)
            if rest:
                self.interpreter.check([first, *rest])
        except Refusal as refusal:
            self.on_yes = None
            self.refuse(refusal, [say("line-not-begun")] if rest else [])
        else:
            self._work_off(Errand(first, tuple(rest)))

    def refuse(self, refusal: Refusal, account: Sequence[Message] = ()) -> None:
        self.reply([refusal.message, *account])

    def _work_off(self, errand: Errand | None) -> None:
        """Runs a line's commands until one fails or has to wait."""
        while errand and not self.left:
            self._continuing = bool(errand.done)
            try:
                following = self._obey(errand)
            except Refusal as refusal:
                self.refuse(refusal, errand.account)
                return
            finally:
                self._continuing = False
            errand = following

    def _obey(self, errand: Errand) -> Errand | None:
        """Returns what is to be done next."""
        on_yes, self.on_yes = self.on_yes, None
        answer = self.interpreter.vocabulary.answer(errand.line) if on_yes else None
        if on_yes and answer is not None:
            if answer:
                on_yes()
            else:
                self.reply([say("playing-on")])
            return errand.following
        check_count(len(errand.done) + 1)
        words = self.interpreter.read(errand.line)
        try:
            return errand.following if self._dispatch(words, errand) else None
        except Refusal:
            # Nothing has changed, so the line can be tried again as two commands.
            halves = self.interpreter.halves(errand.line, words)
            if halves is None:
                raise
            return errand.halved(*halves)

    def _dispatch(self, words: Words, errand: Errand) -> bool:
        """Returns whether it has run. If not, it and the rest of its line are waiting."""
        command = self.interpreter.commands.get(words.command)
        self._admit(words.command, command)
        if command is None:
            self.general[words.command].run(self, words)
            return True
        if words.command == "board" and words.take("file"):
            touching.board_file(self, words)
            return True
        if self._must_wait(command, follows=bool(errand.done)):
            self._ahead.append(errand)
            return False
        return self._run(command, words, errand)

    def _admit(self, name: str, command: Command[object] | None) -> None:
        """Refuses a command that cannot run at this table. Only a game's own has a `command`."""
        table, kind = self.table, command and command.kind
        if kind is Kind.ACT and not table.people:
            raise Refusal("only-watching" if table.match.setup.people else "only-computers")
        if kind in (Kind.ACT, Kind.TRY) and is_full(table.match, table.journal):
            raise Refusal("save-full")

    @property
    def is_busy(self) -> bool:
        """Whether others have to act before a move typed here can count."""
        return self.table.must_choose

    @property
    def keeps_next_line(self) -> bool:
        """Whether the next line is not yet to be asked for."""
        return False

    def _must_wait(self, command: Command[object], follows: bool) -> bool:
        # A question that follows a move on its line is about the position after the computers'.
        others_first = self.is_busy and (command.kind is Kind.ACT or follows)
        thinking = self.pondering and command.kind is not Kind.LOOK
        return bool(self._ahead or others_first or thinking)

    def _run(self, command: Command[object], words: Words, errand: Errand) -> bool:
        table = self.table
        context = table.context()
        if command.kind is Kind.ACT and table.match.is_over:
            raise Refusal("game-is-over")
        words.point_at(context.cursor.square)
        reply = command.run(context, words)
        words.finish()
        if reply.later and self.pondering:
            self._ahead.append(errand)
            return False
        if reply.later:
            if self.interactive:
                self._chores.await_answer()
            self.pondering = Pondering(errand, reply.later, len(table.match.log))
            return False
        if self.exploring and command.name in ONE_LINE and len(reply.messages) > 1:
            reply = replace(reply, messages=[say("one-line", parts=unpaged(reply.messages))])
        return self._perform(reply, errand, context.now_ms)

    def _perform(self, reply: Reply, errand: Errand, at_ms: int) -> bool:
        """Returns whether it is done, and not waiting for a host."""
        self.table.perform(reply, at_ms)
        self.reply([*reply.messages, *self.table.advance()])
        return True

    def go_on_with(self, saved: OpenGame, resumed: bool) -> None:
        """Leaves this game, which stays saved, for another."""
        self.successor, self.left = Start(saved, resumed), True

    def pondered(self, outcome: Callable[[], Reply]) -> None:
        """An answer about an earlier position is dropped, and its question asked again."""
        table, pondering, self.pondering = self.table, self.pondering, None
        assert pondering
        self._catch_up()
        if pondering.log_length != len(table.match.log):
            self._ahead.appendleft(pondering.errand)
            return
        try:
            done = self._perform(outcome(), pondering.errand, table.now_ms())
        except Refusal as refusal:
            self.refuse(refusal, pondering.errand.account)
        else:
            if done and (following := pondering.errand.following):
                self._ahead.appendleft(following)

    def accept(self, decision: Decision) -> None:
        table = self.table
        table.accept(decision)
        messages = table.advance()
        # Computers' turns are told together, so that their waiting can be told in one line.
        if messages or not (table.must_choose and table.match.setup.people):
            self.announcer.add([*messages, *self._news()])

    def take_up_lines(self) -> None:
        """Go on with what was typed ahead, as far as the computers let us."""
        while self._ahead and not (self.is_busy or self.pondering or self.left):
            errand, *later = self._ahead
            self._ahead.clear()
            self._catch_up()
            self._work_off(errand)
            self._ahead += later

    def _holds_clock(self, typed: str) -> bool:
        return bool(self._ahead) or self.interpreter.holds_clock(typed)

    def tick(self, typed: str) -> float | None:
        """Lets time pass. Returns in how many seconds it must be called again."""
        table = self.table
        table.clock_held = self._holds_clock(typed)
        if table.alarm and table.alarm.at_ms <= table.now_ms():
            self._catch_up()
        self.easel.follow()
        waits_s = list(self._chores.do(pondering=self.pondering is not None))
        if table.alarm and not table.clock_stopped:
            left_ms = table.alarm.at_ms - table.now_ms()
            waits_s.append(HELD_POLL_S if table.clock_held and left_ms <= 1 else left_ms / 1000)
        return min(waits_s, default=None)

    def completions(self, typed: str) -> list[str]:
        general = {
            name: command.takes for name, command in self.general.items() if command.fits(self)
        }
        return self.interpreter.completions(typed, self.table.context(), general)

    def interrupt(self) -> None:
        """Ctrl-C or Ctrl-D. The first asks, and the second is the yes."""
        if self._opened is not None:
            self.hear("")
        elif (self.pondering or self.dialogue) and not self.on_yes:
            self.hear("cancel")
        else:
            self.hear("yes" if self.on_yes else "quit")

    def close(self) -> None:
        was_failing = self.table.journal.failing
        if trouble := self.table.save():
            self.announcer.add([trouble])
        elif was_failing and not self.left:
            self.announcer.add([say("left-unsaved")])
        self.table.journal.close()
