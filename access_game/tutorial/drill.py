"""A drill: short questions about one board. Nothing of it is saved, and it gives no results."""

import dataclasses
from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from access_game.core.board import Colour, Cursor, Square
from access_game.core.command import Command, Kind, Reply, unlisted
from access_game.core.game import Game, Games
from access_game.core.lessons import Attempt, Drill, DrillQuestion, Lesson
from access_game.core.match import Match
from access_game.core.message import Message, Refusal, asking, packed, say
from access_game.core.text.forms import TEXTS
from access_game.core.text.words import Words, letters
from access_game.core.views.controls import Controls, Group, plain_buttons
from access_game.language.vocabulary import pairs
from access_game.session.console import Console
from access_game.session.context import SessionContext
from access_game.session.effects import Leave, calling
from access_game.session.frontend import Key
from access_game.session.loop import Loop
from access_game.session.part import Part
from access_game.session.seats import Seats
from access_game.session.session import Session
from access_game.settings.settings import Settings
from access_game.storage import saves
from access_game.storage.loading import OpenGame
from access_game.storage.records import Learning
from access_game.table.clock import MatchClock
from access_game.table.local import LocalTable
from access_game.table.setup import new_game
from access_game.tutorial import lessons

NAME = "drill"
# So many other questions come before one that is asked again.
BETWEEN = 3
# Of the session's commands that need a game, these look at the board.
_ALSO_LOOKS = ("show", "explore")
# These cannot give an answer away.
_FREE_LOOKS = ("where", "rules", "explore")
_FOREMOST = ("answer", "skip", "question", NAME, "puzzle", "where", "scan", "walls", "row", "tour")


@dataclasses.dataclass
class Sitting(OpenGame):
    """The questions of one sitting. The match is the position of the one that is open."""

    questions: Sequence[DrillQuestion] = ()
    # Gives the questions of the next sitting, so that a seed holds for those too.
    rng: Random = dataclasses.field(default_factory=Random)


def is_offered(game: Game[Any]) -> bool:
    return bool(game.tutorial and game.tutorial.drill)


def _drill_of(game: Game[Any]) -> Drill[Any]:
    assert game.tutorial and game.tutorial.drill
    return game.tutorial.drill()


def _implied(game: Game[Any], words: Words) -> str | None:
    """A square alone is an answer here, also after the colour of its piece."""
    said = [token for token in words.ahead if token.meaning not in (*Colour, "on")]
    return "answer" if said and said[0].square else game.commands.implied(words)


def _for_drilling(game: Game[Any]) -> Game[Any]:
    """The game with nothing but its board, and the commands that look at that."""
    drill = _drill_of(game)
    looks = {command.name: command for command in drill.looks}
    table = tuple(looks.get(command.name, command) for command in game.commands.table)
    buttons = [*plain_buttons(Group.NOW, "skip", "question", NAME, "puzzle"), *drill.buttons]
    return replace(
        game,
        rules=replace(game.rules, seen_by=lambda state, _seat: drill.bare(state)),
        commands=replace(
            game.commands,
            table=table,
            implied=partial(_implied, game),
            foremost=lambda _: _FOREMOST,
        ),
        board=replace(game.board, controls=lambda _: Controls(buttons), panel=None),
        computer=replace(game.computer, warm_up=None),
    )


def _match(game: Game[Any], question: DrillQuestion, settings: Settings) -> Match[Any]:
    return lessons.match_of(game, Lesson(NAME, question.position, ()), settings)


def set_up(game: Game[Any], settings: Settings, rng: Random | None = None) -> OpenGame:
    rng = rng or Random()
    questions, game = _drill_of(game).questions(rng), _for_drilling(game)
    saved = saves.begin(game, _match(game, questions[0], settings), 0, Path(), keeps=False)
    saved.role = Learning(NAME)
    return Sitting(**vars(saved), questions=questions, rng=rng)


def _real_game(context: SessionContext) -> Game[Any]:
    return next(game for game in context.games if game.name == context.game.name)


def _begin(context: SessionContext, words: Words) -> Reply:
    saved = context.table.saved
    rng = saved.rng if isinstance(saved, Sitting) else None
    game = _real_game(context)
    return calling(lambda: Reply(effects=[Leave(set_up(game, context.settings, rng))]))


def _play_for_real(context: SessionContext, words: Words) -> Reply:
    game, wish = _real_game(context), {"puzzle": words.take_texts()}
    begin = partial(new_game, game, wish, context.settings, context.games)
    return calling(lambda: Reply(effects=[Leave(begin())]))


BEGIN = Command(NAME, Kind.GENERAL, _begin)


class _Turn(NamedTuple):
    """A question that is still to be asked."""

    question: DrillQuestion
    # None when it comes for the second time.
    number: int | None


class Examiner(Part):
    """Asks the questions of a sitting, judges the answers, and keeps the score."""

    def __init__(self, sitting: Sitting) -> None:
        self._count = len(sitting.questions)
        self._turns = deque(_Turn(each, n) for n, each in enumerate(sitting.questions, 1))
        self._looks = {*(command.name for command in _drill_of(sitting.game).looks), *_ALSO_LOOKS}
        # The first two count first askings only.
        self._asked = self._known = self._learnt = 0
        self._has_looked = False
        self._own = {command.name for command in self.commands()}

    def commands(self) -> Sequence[Command[SessionContext]]:
        def is_on(_: SessionContext) -> bool:
            return bool(self._turns)

        def is_over(_: SessionContext) -> bool:
            return not self._turns

        return [
            Command("answer", Kind.GENERAL, self._answer, "[COLOUR] [on] SQUARE", is_on),
            Command("skip", Kind.GENERAL, self._skip, fits=is_on),
            Command("question", Kind.GENERAL, self._repeat, fits=is_on, tells=True),
            dataclasses.replace(BEGIN, fits=is_over),
            Command("puzzle", Kind.GENERAL, _play_for_real, TEXTS, is_over),
            Command("quit", Kind.GENERAL, self._quit, "[yes]"),
        ]

    def limit(self, command: Command[SessionContext]) -> Command[SessionContext]:
        name, change = command.name, partial(dataclasses.replace, command)
        instead = {
            "pass": self._skip,
            "next": self._skip,
            "status": self._status,
            "pick": self._pick,
        }
        if name in instead:
            return change(run=instead[name], kind=Kind.GENERAL, form="", fits=unlisted)
        if name in self._looks and name not in _FREE_LOOKS:
            return change(run=partial(self._look, command))
        if name in self._looks or name in self._own:
            return command
        if command.needs_game or name in ("rematch", "setup"):
            return change(run=_refuse, check=_refuse, fits=lambda _: False, withheld=True)
        return command

    def _look(
        self, command: Command[SessionContext], context: SessionContext, words: Words
    ) -> Reply:
        reply = command.run(context, words)
        # Here and not as an effect, since a line with a question mark is answered too.
        self._has_looked = True
        return reply

    def _score(self) -> Message:
        return say("drill-score", known=self._known, asked=self._asked, learnt=self._learnt)

    def _prompt(self) -> Message:
        if not self._turns:
            return asking(say("drill-end"))
        question, number = self._turns[0]
        if number is None:
            return asking(say("drill-again", question=question.words))
        return asking(
            say("drill-question", number=number, count=self._count, question=question.words)
        )

    def pose(self, context: SessionContext) -> list[Message]:
        """Lays out the position of the next question, and asks it."""
        if not self._turns:
            return [self._score(), self._prompt()]
        table, question = context.table, self._turns[0].question
        table.saved.match = _match(context.game, question, context.settings)
        table.advance()
        table.take_events()
        context.seats.cursors[context.seats.seat] = Cursor(question.about)
        self._has_looked = False
        return [self._prompt()]

    def _judge(self, context: SessionContext, answer: Square | None) -> Reply:
        """With no answer, the question is skipped."""
        question, number = self._turns.popleft()
        is_first, is_right = number is not None, answer == question.answer
        is_known = is_right and not self._has_looked
        self._asked += is_first
        self._known += is_known and is_first
        self._learnt += is_known and not is_first
        if answer and is_first and not is_known:
            self._turns.insert(BETWEEN, _Turn(question, None))
        if is_right:
            told = [say("drill-right" if is_known else "drill-looked-up")]
        else:
            told = [say("drill-wrong" if answer else "drill-skipped"), question.explanation]
        return Reply([*packed("verdict", told), *packed("question", self.pose(context))])

    def _judging(self, context: SessionContext, answer: Square | None) -> Reply:
        if not self._turns:
            raise Refusal("drill-is-over")
        would = [say("would-answer", square=answer)] if answer else []
        return dataclasses.replace(calling(self._judge, context, answer), would=would)

    def _answer(self, context: SessionContext, words: Words) -> Reply:
        words.take(*Colour)
        words.take("on")
        words.point_at(context.play.cursor.square)
        return self._judging(
            context, words.need(words.take_square(context.game.board.tactile.last))
        )

    def _pick(self, context: SessionContext, words: Words) -> Reply:
        """Enter in explore mode answers with the cursor's square."""
        return self._judging(context, context.play.cursor.square)

    def _skip(self, context: SessionContext, words: Words) -> Reply:
        return self._judging(context, None)

    def _repeat(self, context: SessionContext, words: Words) -> Reply:
        return Reply([self._prompt()])

    def _status(self, context: SessionContext, words: Words) -> Reply:
        return Reply([*self._score_so_far(), self._prompt()])

    def _score_so_far(self) -> list[Message]:
        return [self._score()] if self._asked else []

    def _quit(self, context: SessionContext, words: Words) -> Reply:
        words.take("yes")
        score = self._score_so_far() if self._turns else []
        return Reply([*score, say("goodbye")], effects=[Leave()])

    def take(self, context: SessionContext, typed: str | Key) -> Reply | None:
        """Takes what people say when they do not know."""
        if isinstance(typed, Key) or not self._turns:
            return None
        sayings = ("".join(words) for words, _ in pairs("drill-no-idea", context.game.catalogues))
        return self._judging(context, None) if letters(typed) in sayings else None

    def after(self, context: SessionContext, attempt: Attempt[Any]) -> Reply:
        """After a look or a slip the question comes again, so that nobody has to ask for it."""
        strayed = attempt.command in (*self._looks, "help") or attempt.refusal
        return Reply([self._prompt()] if strayed and not context.exploring else [])


def _refuse(context: SessionContext, words: Words) -> Reply:
    raise Refusal("not-in-drill")


async def play(
    saved: OpenGame, console: Console, games: Games, loop: Loop, notices: Sequence[Message]
) -> Session:
    assert isinstance(saved, Sitting)
    examiner, table = Examiner(saved), LocalTable(saved, MatchClock(loop.now_ms, 0), counts=False)
    session = Session(table, Seats(saved, console.settings), console, games, [examiner])
    welcome = say("drill-welcome", count=len(saved.questions))
    session.greet([*notices, welcome, *examiner.pose(session.context)])
    await loop.run(session)
    return session
