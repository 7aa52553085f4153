"""A lesson in play: the real game, with a coach who listens to every command."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from access_game.core.command import Command, Kind, Reply
from access_game.core.game import Games
from access_game.core.lessons import Attempt
from access_game.core.message import Message, asking, numbered, say
from access_game.core.text.cleaning import normal
from access_game.core.text.words import FILLERS, LONGEST_LINE, Words
from access_game.session.console import Console
from access_game.session.context import SessionContext
from access_game.session.effects import Call, Leave
from access_game.session.frontend import Key
from access_game.session.loop import Loop
from access_game.session.part import Part
from access_game.session.seats import Seats
from access_game.session.session import Session
from access_game.storage.loading import OpenGame
from access_game.storage.records import Finished, Learning, Record
from access_game.table.clock import MatchClock
from access_game.table.local import LocalTable
from access_game.tutorial import drill, lessons

ONWARD = {"next", "continue"}
FORM = "[NUMBER|next|all|repeat|reset]"


class Coach(Part):
    """Judges each attempt against the tasks of one lesson, and says what to do next."""

    def __init__(self, saved: OpenGame) -> None:
        assert isinstance(saved.role, Learning)
        self._lessons, self._note = lessons.lessons_of(saved.game), saved.journal.add
        self._number = lessons.number_of(saved.game, saved.role)
        self.lesson = self._lessons[self._number - 1]
        self._step = min(saved.role.step, len(self.lesson.tasks))
        self._has_drill = drill.is_offered(saved.game)

    def commands(self) -> Sequence[Command[SessionContext]]:
        lesson = Command("lesson", Kind.GENERAL, self._ask_lesson, FORM)
        return [lesson, drill.BEGIN] if self._has_drill else [lesson]

    @property
    def _is_done(self) -> bool:
        return self._step == len(self.lesson.tasks)

    @property
    def _is_an_end(self) -> bool:
        """Whether it is the last of the basic lessons or of the advanced ones."""
        following = self._lessons[self._number :]
        return not following or following[0].advanced != self.lesson.advanced

    def _title(self, number: int) -> Message:
        return say(f"lesson-{self._lessons[number - 1].name}")

    def _heading(self) -> Message:
        number, count = self._number, len(self._lessons)
        return say("tutor-heading", part=number, parts=count, title=self._title(number))

    def _what_follows(self) -> Message:
        if self._number == len(self._lessons):
            return say("tutor-end")
        key = "tutor-basics-end" if self._is_an_end else "tutor-next"
        return say(key, title=self._title(self._number + 1))

    def _task(self, teach: bool) -> list[Message]:
        if self._is_done:
            learnt = [say(f"learnt-{self.lesson.name}")] if teach else []
            offer = [say("drill-offer")] if teach and self._is_an_end and self._has_drill else []
            return [*learnt, *offer, asking(self._what_follows())]
        task = self.lesson.tasks[self._step]
        taught = [say(f"teach-{task.name}")] if teach and task.teaches else []
        return [*taught, asking(say(f"task-{task.name}"))]

    def opening(self, context: SessionContext) -> list[Message]:
        """Says what matters of the position, in place of the game's welcome."""
        saved, tutorial = context.table.saved, context.game.tutorial
        assert tutorial
        # A new lesson has notices only when it is set up again after a mistake.
        told = [*saved.notices, *([self._heading()] if saved.resumed or not saved.notices else [])]
        if self._number == 1 and not self._step:
            told.append(say("tutor-welcome"))
        if saved.resumed and self._step and not self._is_done:
            told += tutorial.where(context.play, context.interpreter.vocabulary.read("")).messages
        return [*told, *self._task(teach=saved.resumed or not saved.notices)]

    def _go_on(self, context: SessionContext, to_a_lesson: bool = True) -> Reply:
        """At an end a real game follows, unless the learner asks for a lesson and there is one."""
        if self._number < len(self._lessons) and (to_a_lesson or not self._is_an_end):
            return self._go_to(context, self._number + 1)
        game = context.game, context.settings, context.games
        return Reply(effects=[Call(lambda: Reply(effects=[Leave(lessons.first_game(*game))]))])

    def _go_to(
        self, context: SessionContext, number: int, step: int = 0, notices: Sequence[Message] = ()
    ) -> Reply:
        current = context.table.journal.path
        saved = lessons.set_up(context.game, number, step, context.settings, current)
        saved.notices += notices
        would = say("would-begin-lesson", part=number, title=self._title(number))
        return Reply(effects=[Leave(saved)], would=[would])

    def _ask_lesson(self, context: SessionContext, words: Words) -> Reply:
        number, word = words.take_number(), words.take("next", "all", "repeat", "reset")
        if word == "all":
            return Reply(numbered(map(self._title, range(1, len(self._lessons) + 1)), "lesson"))
        if word == "next":
            return self._go_on(context)
        if word or number is not None:
            return self._go_to(context, self._number if number is None else number)
        return Reply([self._heading(), *self._task(teach=True)])

    def take(self, context: SessionContext, typed: str | Key) -> Reply | None:
        if not self._is_done:
            return None
        if isinstance(typed, Key):
            return self._go_on(context, to_a_lesson=False) if typed.name == "enter" else None
        tokens = context.interpreter.vocabulary.tokens(normal(typed[:LONGEST_LINE]))
        said = {token.meaning for token in tokens} - {*FILLERS}
        if "?" in typed or not said <= {*ONWARD, "yes"}:
            return None
        return self._go_on(context, to_a_lesson=bool(said & ONWARD))

    def before(self, context: SessionContext, attempt: Attempt[Any]) -> Reply | None:
        task = None if self._is_done else self.lesson.tasks[self._step]
        if attempt.command != "hint" or task is None or task.hinted:
            return None
        nudge = task.nudge(attempt)
        return Reply([nudge] if nudge else self._task(teach=True))

    def wants(self, news: Message) -> bool:
        """What the game would offer next belongs to a real game."""
        return not (news.aside and self._is_done)

    def _move_to(self, step: int, teach: bool) -> Reply:
        self._step = step
        noted: list[Record] = [Learning(self.lesson.name, step)]
        if self._is_done and self._is_an_end:
            noted.append(Finished())
        return Reply(self._task(teach), effects=[Call(partial(self._note, each)) for each in noted])

    def after(self, context: SessionContext, attempt: Attempt[Any]) -> Reply:
        lesson, step = self.lesson, self._step
        stuck = attempt.refusal or (attempt.command == "help" and not attempt.said)
        if self._is_done:
            return Reply(self._task(teach=False) if stuck else [])
        later = list(enumerate(lesson.tasks))[step:]
        reached = [n for n, task in later if (n == step or task.milestone) and task.done(attempt)]
        if reached:
            return self._move_to(reached[-1] + 1, teach=True)
        if not context.table.busy and (why := lesson.spoilt(attempt)):
            told = [why, say("tutor-again")]
            return self._go_to(context, self._number, min(step, lesson.again), told)
        task = lesson.tasks[step]
        if not task.needs(attempt):
            due = next(n for n in range(step, -1, -1) if lesson.tasks[n].needs(attempt))
            return self._move_to(due, teach=False)
        if attempt.command and not attempt.refusal and (nudge := task.nudge(attempt)):
            return Reply([nudge])
        command = context.interpreter.commands.get(attempt.command)
        strays = command and command.kind in (Kind.ACT, Kind.TRY) and not task.milestone
        return Reply(self._task(teach=False) if stuck or strays else [])


async def play(
    saved: OpenGame, console: Console, games: Games, loop: Loop, notices: Sequence[Message]
) -> Session:
    coach, clock = Coach(saved), MatchClock(loop.now_ms, saved.clock_ms)
    table = LocalTable(saved, clock, computers_play=coach.lesson.goes_on, counts=False)
    # A learner's own habits, such as rolling by hand, must not change what a lesson describes.
    seats = Seats(saved, console.settings, game_settings=saved.game.commands.usual_settings)
    session = Session(table, seats, console, games, [coach])
    session.recall()
    session.greet([*notices, *coach.opening(session.context)])
    if not table.journal.failing:
        lessons.drop_replaced(saved)
    await loop.run(session)
    return session
