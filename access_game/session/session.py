"""One keyboard at a table: runs its lines, and announces what follows."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, final

from access_game.core.board import Colour
from access_game.core.command import Command, Kind, Reply
from access_game.core.game import Games
from access_game.core.lessons import Attempt
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip
from access_game.core.text.words import Words, check_length
from access_game.language.catalog import Catalogues
from access_game.output.devices import Board
from access_game.session import effects, keys, patience
from access_game.session.board_view import BoardView, in_cells
from access_game.session.commands import command_table
from access_game.session.commands.board import BOARD_FILE
from access_game.session.commands.seats import CANCEL
from access_game.session.console import Console
from access_game.session.context import SessionContext
from access_game.session.dialogue import OpenedLine, Question
from access_game.session.effects import SessionState
from access_game.session.frontend import Input, Key, Signal
from access_game.session.interpreter import Interpreter
from access_game.session.lines import PendingAnswer, PendingLine, PendingProposal
from access_game.session.news import News
from access_game.session.part import Part
from access_game.session.previews import changes_nothing, preview
from access_game.session.reading.grammar import ANSWER
from access_game.session.seats import Seats
from access_game.session.suggestions import with_suggestion
from access_game.storage.loading import is_full
from access_game.table import evening
from access_game.table.table import Connection, Table, Update


@final
class Session:
    """One keyboard at a table: its waiting lines, its seats and its open dialogues.

    A whole line becomes commands, and then each command a Reply. The session proposes its actions
    to the table, makes its effects, and tells the answer with all that the table has saved
    meanwhile. Only a Loop calls it. It has no subclasses: a lesson, a host and a guest hand it
    another table, and parts.
    """

    def __init__(
        self, table: Table, seats: Seats, console: Console, games: Games, parts: Sequence[Part] = ()
    ) -> None:
        self.seats, self.console, self._games, self.parts = seats, console, games, parts
        self.state = SessionState()
        self.news, self._board_view = News(self.state, parts), BoardView()
        self._presenter = console.presenter
        self._commands = command_table(table.game, [c for part in parts for c in part.commands()])
        for part in parts:
            self._commands = {name: part.limit(each) for name, each in self._commands.items()}
        self._interpreter: Interpreter | None = None
        # The language and the players that it was made for.
        self._interpreted: object = None
        # Lines that were typed while the table was busy, or an answer was being worked out.
        self._waiting: deque[PendingLine] = deque()
        self._proposed: PendingProposal | None = None
        # A line that has been carried out, or that a host has agreed to, and is owed its answer.
        self._granted: PendingLine | None = None
        self._presenter.wording = Catalogues(table.game.catalogues)
        self.sit_at(table)

    def sit_at(self, table: Table) -> None:
        """Goes on at this table, as after a lobby. Waiting lines come along."""
        self.table = table
        table.subscribers.append(self)

    @property
    def context(self) -> SessionContext:
        language = self.console.settings.style(self.seats.player).language
        if (language, players := self.table.match.setup.players) != self._interpreted:
            self._interpreted, names = (language, players), [player.name for player in players]
            self._interpreter = Interpreter(self.table.game, self._commands, language, names)
        assert self._interpreter
        parts = self.table, self.seats, self.console, self._interpreter, self._games
        state = self.state
        return SessionContext(*parts, state.exploring, state.pending, state.table_is_slow)

    # Beginning and ending

    def introduction(self) -> list[Message]:
        self.seats.hand_over(self.seats.holder)
        saved = self.table.saved
        welcome = saved.game.narration.introduce(saved.match.state, self.seats.people, saved.called)
        return [*evening.score(saved), *welcome, *self._name_clashes()]

    def _name_clashes(self) -> list[Message]:
        context = self.context
        return context.interpreter.clashes(list(self.seats.names.values()), context)

    def recall(self) -> None:
        """Lets `last` tell what happened before this session, also what has fallen due since."""
        for run in self.table.game.narration.runs(self.table.saved.recent):
            self._presenter.keep(self.seats.narrate(run.events, run.state))
        self.seats.hand_over(self.seats.holder)
        self.table.advance()
        self.news.opening.clear()
        self._presenter.keep(self.seats.narrate(self.table.take_events()))

    def greet(self, messages: Sequence[Message]) -> None:
        """Saves, and tells the first lines. No part adds to them."""
        self.news.tell(self.context, messages, PendingLine(), ask_parts=False)

    def begin(self, notices: Sequence[Message]) -> None:
        """Tells the first position, or where a resumed game stands."""
        table, notices = self.table, [*notices, *self.table.saved.notices]
        if table.saved.resumed:
            self.recall()
            notices += [say("resumed"), *evening.score(table.saved), *self._name_clashes()]
            notices += table.game.narration.recap(self.context.play)
        else:
            notices += self.introduction()
            table.advance()
        self._answer(notices)

    def close(self) -> None:
        table, was_failing = self.table, self.table.journal.failing
        table.subscribers.remove(self)
        if trouble := table.save():
            self._presenter.add([trouble])
        elif was_failing and not self.state.left:
            self._presenter.add([say("left-unsaved")])
        if self.state.successor and self._waiting:
            lines = [clip(line) for line in self.withdraw_lines()]
            self._presenter.add([say("lines-left-behind", lines=lines)])

    # What the loop and the front end ask

    @property
    def wants_keys(self) -> bool:
        return self.state.exploring and self.state.dialogues.top is None

    @property
    def wants_line(self) -> bool:
        """Whether to invite the next line. A script's next must not overtake one that waits."""
        unhurried = self.console.frontend.interactive or self.table.connection is Connection.LOST
        held_up = self.table.answers_soon or self.state.pending
        return not held_up and (unhurried or not self._waiting)

    def withdraw_lines(self) -> list[str]:
        """Removes the commands that still wait for the table, and returns them as typed."""
        begun = [each.line for each in (self._proposed, self.state.pending) if each]
        lines = [*begun, *self._waiting]
        self._waiting.clear()
        return [
            "; ".join(each.text for each in line.clauses) for line in lines if line and line.clauses
        ]

    def completions(self, typed: str) -> list[str]:
        return self.context.interpreter.completions(typed, self.context)

    def board(self) -> Board:
        return in_cells(self.context)

    def woken(self) -> None:
        """The program has been stopped, as by Ctrl-Z. The clock waited, unless others play on."""
        if not self.table.has_distant_players:
            self.table.clock.skip_gap()

    def take_inputs(self) -> bool:
        """Goes on with the waiting lines, and then with new ones. Returns False at the end."""
        self.tell_news(may_wait=True)
        while self._waiting and not (self.table.busy or self.state.pending or self.state.left):
            line, *later = self._waiting
            self._waiting.clear()
            self._catch_up()
            self._work_off(line)
            self._waiting += later
        inputs, console = self.console.inputs, self.console
        while inputs and not self.state.left:
            if (item := inputs.popleft()) is Signal.END:
                self.tell_news()
                return False
            self._take(item)
        holds = self.context.interpreter.holds_clock(console.devices.read(console.typed))
        self.table.clock.hold(self, holds or bool(self._waiting))
        return not self.state.left

    def follow_board(self) -> None:
        # A change is told before it is drawn.
        if not (self.news or self.table.has_unsaved_events):
            self._board_view.follow(self.context)

    def searched(self, outcome: Callable[[], Reply]) -> None:
        """Takes a worker's answer. One about an earlier position is dropped, and asked again."""
        assert self.state.pending
        (line, _, log_length), self.state.pending = self.state.pending, None
        self._catch_up()
        if log_length != len(self.table.match.log):
            self._waiting.appendleft(line)
            return
        try:
            command = self._commands[line.clauses[0].command]
            if following := self._carry_out(command, outcome(), line):
                self._waiting.appendleft(following)
        except Refusal as refusal:
            self._refuse(refusal, line)

    # From an input to a reply

    def _take(self, item: Input) -> None:
        top = self.state.dialogues.top
        if isinstance(item, Signal):
            item = top.on_interrupt if top else "cancel" if CANCEL.fits(self.context) else "quit"
        line = PendingLine()
        try:
            if reply := None if top or self.state.pending else self._ask_parts(item):
                self._perform(reply, line)
            elif isinstance(item, Key):
                self._press(item.name)
            else:
                self._hear(item)
        except Refusal as refusal:
            self._refuse(refusal, line)

    def _ask_parts(self, typed: str | Key) -> Reply | None:
        return next(filter(None, (part.take(self.context, typed) for part in self.parts)), None)

    def _press(self, key: str) -> None:
        if (opened := keys.OPENERS.get(key)) is not None:
            self.state.dialogues.open(OpenedLine(opened))
            self._answer([say("which-square" if opened else "which-command")])
        elif text := keys.command_for(key, self.table.game.commands.keys):
            self._hear(text)
        else:
            self._answer([say("key-unknown")])

    def _hear(self, text: str) -> None:
        if clause := self.context.interpreter.read_verbatim(text):
            self.state.dialogues.drop(OpenedLine)
            self._work_off(PendingLine([clause]))
            return
        self.state.recital = ()
        self._catch_up()
        context = self.context
        try:
            check_length(text)
            if isinstance(taken := self.state.dialogues.take(context, text), Reply):
                self._perform(taken, PendingLine())
                return
        except Refusal as refusal:
            self.state.dialogues.drop(Question, OpenedLine)
            self._refuse(with_suggestion(context, text, refusal), PendingLine())
        else:
            if isinstance(question := self.state.dialogues.top, Question):
                self.news.closing += question.reminder
            self._work_off(self._read(context, taken))

    def _read(self, context: SessionContext, text: str) -> PendingLine | None:
        """Understands the whole line, or says why it does not."""
        interpreter = context.interpreter
        try:
            return PendingLine(interpreter.read(text, context), asks=interpreter.asks(text))
        except Refusal as refusal:
            undone = [say("line-not-begun")] if interpreter.has_several(text, context) else []
            self._refuse(with_suggestion(context, text, refusal), PendingLine(), None, undone)
            return None

    def _work_off(self, line: PendingLine | None) -> None:
        """Runs a line's commands until one fails, has to wait, or leads out of this game."""
        dialogues = self.state.dialogues
        before = dialogues.top
        while line:
            has_opened = dialogues.top not in (None, before) and line.clauses[0].command != ANSWER
            if self.state.left or has_opened:
                # The rest was typed for this game, and not for the next or for `setup`.
                self._presenter.add(line.account, is_news=False)
                return
            attempt = _attempt(self.context, line.clauses[0].words)
            try:
                following = self._obey(line, attempt)
            except Refusal as refusal:
                self._refuse(refusal, line, attempt)
                return
            line = following

    def _obey(self, line: PendingLine, attempt: Attempt[Any]) -> PendingLine | None:
        """Runs one command, and returns what is to be done next. With None, the line may wait."""
        context, clause = self.context, line.clauses[0]
        if clause.command == ANSWER:
            if not isinstance(reply := self.state.dialogues.answer(context, clause.text), Reply):
                raise Refusal("nothing-asked", word=clause.text)
            return line.following if self._perform(reply, line) else None
        command, words = self._commands[clause.command], clause.words.copy()
        for part in self.parts:
            if answer := part.before(context, attempt):
                return self._carry_out(command, answer, line)
        if command.exports and words.take("file"):
            command = BOARD_FILE
        self._admit(command.kind)
        if self._must_wait(command, line):
            self._put_off(line)
            return None
        if line.check_next and command.kind is Kind.ACT:
            line.check_next(self.table.match.state, command.name)
        reply = command.run(context, words)
        words.finish()
        if command.is_query or not line.asks:
            colours = (Colour(word) for word in attempt.said if word in list(Colour))
            self.seats.asked_about = next(colours, None) if command.is_query else None
        line = line._replace(check_next=reply.check_next) if reply.proposals else line
        if not reply.later or (line.asks and not command.is_query):
            return self._carry_out(command, reply, line, attempt)
        if self.state.pending:
            self._put_off(line)
        else:
            self.state.pending = PendingAnswer(line, reply.later, len(self.table.match.log))
        return None

    def _carry_out(
        self,
        command: Command[Any],
        reply: Reply,
        line: PendingLine,
        attempt: Attempt[Any] | None = None,
    ) -> PendingLine | None:
        """Performs the reply, or for a question previews it. Returns what is to be done next."""
        if line.asks and not changes_nothing(command, reply):
            self._perform(preview(self.context, command, reply, line.clauses[1:]), line)
            return None
        reply = replace(reply, notes={}) if line.asks else reply
        return line.following if self._perform(reply, line, attempt) else None

    def _admit(self, kind: Kind) -> None:
        match = self.table.match
        if kind is Kind.ACT and not self.seats.people:
            raise Refusal("only-watching" if match.setup.people else "only-computers")
        if kind in (Kind.ACT, Kind.TRY) and is_full(match, self.table.journal):
            raise Refusal("save-full")

    def _must_wait(self, command: Command[Any], line: PendingLine) -> bool:
        if command.kind in (Kind.GENERAL, Kind.SETTING):
            return command.needs_result and bool(line.done) and self.table.answers_soon
        # A question that follows a move on its line is about the position after the computers'.
        others_first = self.table.busy and (command.kind in self.table.delays or line.done)
        searching = self.state.pending and command.kind is not Kind.LOOK
        return bool(self._waiting or others_first or searching)

    def _put_off(self, line: PendingLine) -> None:
        for most in filter(None, (part.most_waiting for part in self.parts)):
            if sum(len(each.clauses) for each in (*self._waiting, line)) > most:
                raise Refusal("too-many-waiting")
        self._waiting.append(line)

    # From a reply to a change

    def _perform(
        self, reply: Reply, line: PendingLine, attempt: Attempt[Any] | None = None
    ) -> bool:
        """Returns whether it is done, and not waiting for a host or for its answer."""
        # A command that was typed in time counts, however long it took to run.
        at_ms = attempt.context.now_ms if attempt else self.table.now_ms()
        if not self._propose(reply, at_ms):
            self._proposed = PendingProposal(reply, line)
            if self.table.connection is Connection.LOST:
                self.news.tell(self.context, [say("sent-later")], line)
            return False
        messages = effects.make(reply, self.context, self.state)
        # An effect with nothing to say, such as `repeat`, leaves the latest answer as it is.
        if messages or not reply.effects or self.news.opening:
            self.table.advance()
            if reply.proposals and not messages and patience.for_answer(self.table, self.console):
                self.table.save()
                self._granted = line
                return False
            self.news.tell(self.context, messages, line, attempt)
        if effects.Draw() in reply.effects:
            self._board_view.draw(self.context)
        return True

    def _propose(self, reply: Reply, at_ms: int) -> bool:
        mover = self.seats.seat
        if reply.proposals and not self.table.propose(reply.proposals, at_ms, self._judged):
            return False
        if reply.cursor:
            self.seats.cursors[mover] = reply.cursor
        for seat, notes in reply.notes.items():
            self.table.note(seat, notes)
        return True

    def _judged(self, refusal: Refusal | None) -> None:
        assert self._proposed
        (reply, line), self._proposed, self.news.withheld = self._proposed, None, False
        if refusal:
            self.tell_news()
            self._refuse(refusal, line or PendingLine())
        else:
            self._propose(replace(reply, proposals=()), 0)
            self.news.opening += reply.messages
            self._granted = line

    # From the table to the player

    def follow_up(self) -> bool:
        play = self.seats.context(self.table.now_ms())
        if not (reply := self.table.game.commands.follow_up(play) if play.people else None):
            return False
        if self._propose(reply, play.now_ms):
            self.news.opening += reply.messages
        else:
            self._proposed, self._granted = PendingProposal(reply, self._granted), None
            self.news.withheld = True
        return True

    def receive(self, update: Update) -> None:
        self.news.add(update)

    def _catch_up(self) -> None:
        self.table.catch_up()
        self.tell_news()

    @property
    def patience_s(self) -> float | None:
        """How long the news may wait for more that would share its line, if it may."""
        if self._granted:
            return patience.for_answer(self.table, self.console)
        return patience.for_news(self.table, self.news.mere_events, self.seats.people)

    def tell_news(self, may_wait: bool = False) -> None:
        """If it may wait, news that the next is likely to join is kept. The loop calls again."""
        if may_wait and self.patience_s is not None:
            return
        if (self.news or self._granted) and not self.news.withheld:
            line, self._granted = self._granted, None
            self.news.tell(self.context, [], line)
            if line and line.following:
                self._waiting.appendleft(line.following)

    def _answer(self, messages: Sequence[Message]) -> None:
        self.news.tell(self.context, messages, PendingLine())

    def _refuse(
        self,
        refusal: Refusal,
        line: PendingLine,
        attempt: Attempt[Any] | None = None,
        further: Sequence[Message] = (),
    ) -> None:
        command, said = (attempt.command, attempt.said) if attempt else ("", ())
        attempt = Attempt(self.context.play, command, said, refusal.message)
        self.news.tell(self.context, [refusal.message, *line.account, *further], line, attempt)


def _attempt(context: SessionContext, words: Words) -> Attempt[Any]:
    said = (word for token in words.ahead for word in (token.square, token.meaning, token.number))
    return Attempt(context.play, words.command, tuple(word for word in said if word is not None))
