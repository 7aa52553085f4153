"""A lesson in play: the real game, with a tutor who listens to every command."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from access_game.cli import course
from access_game.cli.announcer import Announcer
from access_game.cli.clock import Clock
from access_game.cli.commands.entry import General
from access_game.cli.errand import Errand
from access_game.cli.session import Session
from access_game.cli.table import Table
from access_game.core.command import Kind
from access_game.core.lessons import Attempt
from access_game.core.message import Message, Refusal, numbered, say
from access_game.core.results import Result
from access_game.core.text.words import Words
from access_game.storage.loading import OpenGame
from access_game.storage.records import Finished, Learning

ONWARD = ("next", "continue", "yes")


class LessonTable(Table):
    goes_on = True

    @property
    def must_choose(self) -> bool:
        return self.goes_on and super().must_choose

    def take_results(self) -> list[Result]:
        """Lessons do not count."""
        return []


class Tutor(Session):
    offers_exit = False

    def __init__(
        self, saved: OpenGame, clock: Clock, announcer: Announcer, interactive: bool
    ) -> None:
        assert isinstance(saved.role, Learning)
        self._lessons = saved.game.lessons
        self._number = course.number_of(saved.game, saved.role)
        self._lesson = self._lessons[self._number - 1]
        self._step = min(saved.role.step, len(self._lesson.tasks))
        self._attempt: Attempt[Any] | None = None
        table = LessonTable(saved, clock)
        table.goes_on = self._lesson.goes_on
        super().__init__(table, announcer, interactive)
        # A learner's own habits, such as rolling by hand, must not change what a lesson describes.
        table.settings_of = lambda _: saved.game.usual_settings

    def further_commands(self) -> dict[str, General]:
        return {"lesson": General(lambda _, words: self._ask_lesson(words), ("next", "all"))}

    @property
    def _is_done(self) -> bool:
        return self._step == len(self._lesson.tasks)

    def _title(self, number: int) -> Message:
        return say(f"lesson-{self._lessons[number - 1].name}")

    def _heading(self) -> Message:
        number, count = self._number, len(self._lessons)
        return say("tutor-heading", part=number, parts=count, title=self._title(number))

    def _task(self, teach: bool) -> list[Message]:
        if self._is_done:
            learnt = [say(f"learnt-{self._lesson.name}")] if teach else []
            if self._number == len(self._lessons):
                return [*learnt, say("tutor-end")]
            return [*learnt, say("tutor-next", title=self._title(self._number + 1))]
        task = self._lesson.tasks[self._step]
        taught = [say(f"teach-{task.name}")] if teach and task.teaches else []
        return [*taught, say(f"task-{task.name}")]

    async def start(self, saved: OpenGame, resumed: bool, notices: Sequence[Message]) -> None:
        self.open(saved, resumed, notices)

    def open(self, saved: OpenGame, resumed: bool, notices: Sequence[Message]) -> None:
        table = self.table
        self.recall(saved)
        table.advance()
        # The lesson says what matters of the position, in place of the game's welcome.
        self.announcer.keep(table.narrate(table.take_events()))
        told = [*notices, *saved.notices]
        if resumed or not saved.notices:
            told.append(self._heading())
        if self._number == 1 and not self._step:
            told.append(say("tutor-welcome"))
        if resumed and self._step and not self._is_done:
            where = self.interpreter.commands["where"]
            told += where.run(table.context(), self.interpreter.read("where")).messages
        trouble = table.save()
        self.announcer.answer(
            [*told, *self._task(teach=not saved.notices), *filter(None, [trouble])]
        )
        if not table.journal.failing:
            course.drop_others(table.game, table.journal.path)

    def hear(self, line: str) -> None:
        waits = self._is_done and not (self.on_yes or self.dialogue or self.pondering)
        if waits and self._means_onward(line):
            self._go_on()
        else:
            super().hear(line)

    def _means_onward(self, line: str) -> bool:
        tokens = self.interpreter.vocabulary.read(line[:100]).ahead
        return all(token.meaning in ONWARD for token in tokens) and "?" not in line

    def press(self, key: str) -> None:
        if key == "enter" and self._is_done:
            self._go_on()
        else:
            super().press(key)

    def _go_on(self) -> None:
        if self._number < len(self._lessons):
            self._go_to(self._number + 1)
        else:
            self.go_on_with(course.first_game(self.table.game, self.announcer), resumed=False)

    def _go_to(self, number: int, step: int = 0, notices: Sequence[Message] = ()) -> None:
        saved = course.set_up(self.table.game, number, step, self.announcer)
        saved.notices += notices
        self.go_on_with(saved, resumed=False)

    def _ask_lesson(self, words: Words) -> None:
        number, word = words.take_number(), words.take("next", "all", "repeat", "reset")
        words.finish()
        if word == "all":
            self.reply(numbered(map(self._title, range(1, len(self._lessons) + 1))))
        elif word == "next":
            self._go_on()
        elif word or number is not None:
            self._go_to(self._number if number is None else number)
        else:
            self.reply([self._heading(), *self._task(teach=True)])

    def _dispatch(self, words: Words, errand: Errand) -> bool:
        tokens = words.ahead
        said = [
            word for t in tokens for word in (t.square, t.meaning, t.number) if word is not None
        ]
        self._attempt = attempt = Attempt(self.table.context(), words.command, tuple(said))
        task = None if self._is_done else self._lesson.tasks[self._step]
        if words.command == "hint" and task and not task.hinted:
            nudge, self._attempt = task.nudge(attempt), None
            self.reply([nudge] if nudge else self._task(teach=True))
            return True
        return super()._dispatch(words, errand)

    def refuse(self, refusal: Refusal, account: Sequence[Message] = ()) -> None:
        attempt = self._attempt or Attempt(self.table.context())
        self._attempt = replace(attempt, refusal=refusal.message)
        super().refuse(refusal, account)

    def _work_off(self, errand: Errand | None) -> None:
        try:
            super()._work_off(errand)
        finally:
            self._attempt = None

    def _news(self) -> list[Message]:
        context = self.table.context()
        attempt, self._attempt = replace(self._attempt or Attempt(context), context=context), None
        # Judged first, so that the new step is saved with the move that earned it.
        judged = [] if self.left else self._judge(attempt)
        # What the game would offer next belongs to a real game.
        news = [line for line in super()._news() if not (line.aside and self._is_done)]
        return [*news, *judged]

    def _judge(self, attempt: Attempt[Any]) -> list[Message]:
        lesson = self._lesson
        stuck = attempt.refusal or (attempt.command == "help" and not attempt.said)
        if self._is_done:
            return self._task(teach=False) if stuck else []
        later = list(enumerate(lesson.tasks))[self._step :]
        reached = [
            n for n, task in later if (n == self._step or task.milestone) and task.done(attempt)
        ]
        if reached:
            self._step = reached[-1] + 1
            self.table.journal.add(Learning(lesson.name, self._step))
            if self._is_done and self._number == len(self._lessons):
                self.table.journal.add(Finished())
            return self._task(teach=True)
        if not self.table.must_choose and (why := lesson.spoilt(attempt)):
            self._go_to(self._number, min(self._step, lesson.again), [why, say("tutor-again")])
            return []
        if not lesson.tasks[self._step].needs(attempt):
            while not lesson.tasks[self._step].needs(attempt):
                self._step -= 1
            self.table.journal.add(Learning(lesson.name, self._step))
            return self._task(teach=False)
        task = lesson.tasks[self._step]
        if attempt.command and not attempt.refusal and (nudge := task.nudge(attempt)):
            return [nudge]
        command = self.interpreter.commands.get(attempt.command)
        strays = command and command.kind in (Kind.ACT, Kind.TRY) and not task.milestone
        return self._task(teach=False) if stuck or strays else []
