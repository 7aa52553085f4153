"""Subcommands that answer positions, such as `solve` and `advise`."""

import json
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

from access_game.cli.arguments import Invocation
from access_game.cli.preparing import prepare
from access_game.core.game import Adviser, Game
from access_game.core.log import Level
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip
from access_game.core.text.fields import JsonValue
from access_game.language.vocabulary import Vocabulary
from access_game.output.presenter import Presenter
from access_game.storage.positions import Written, read_positions
from access_game.table.positions import notes_on, understood
from access_game.terminal.pipe import standard_input

# All in seconds of processor time, so that a busy machine gives the same answers.
REPORTS_S = (2, 5, 15, 30)
LIMIT_S = 60
# A program that does not read its standard error must not be held up by a full pipe.
MOST_NOTES = 50


class SearchProgress:
    """Follows one search: tells what is known a few times, and calls time."""

    def __init__(self, tell: Callable[[Message], None], clock: Callable[[], float]) -> None:
        self._tell, self._clock, self._began = tell, clock, clock()
        self._reports = list(REPORTS_S)
        self.known: Message | None = None

    def __call__(self, known: Message) -> bool:
        self.known, spent_s = known, self._clock() - self._began
        if self._reports and self._reports[0] <= spent_s < LIMIT_S:
            self._reports = [later for later in self._reports if later > spent_s]
            self._tell(say("still-searching", known=known))
        return spent_s < LIMIT_S


def advise(game: Game[Any], given: Invocation) -> None:
    adviser, presenter, language = game.adviser, given.presenter, given.settings.language
    assert adviser
    switched = {name: True for name in adviser.switches if name in given.options}
    if len(given.words) < 2:
        raise Refusal("file-needed", command=adviser.name)
    level, as_json, path = Level.HARD, "json" in given.options, given.words[1]
    if word := given.value("level"):
        level = JsonValue(Vocabulary(language).meaning(word) or word, "--level").one_of(Level)
    if given.notices and not as_json:
        presenter.answer(given.notices)
    noted = 0
    for number, each in enumerate(read_positions(path, standard_input() if path == "-" else None)):
        written = understood(game, each, language, given.games)
        notes = notes_on(game, written, {})
        for note in notes if as_json else ():
            _tell_aside(note, written, noted, presenter)
            noted += 1
        # Only now, so that an unreadable file is refused without the wait.
        if number == 0:
            prepare(adviser.prepare, lambda: presenter.words(say("solver-preparing")))
        try:
            position = written.fields.with_entries(switched) if switched else written.fields
            _answer(adviser, position, notes, level, None if as_json else presenter)
        except Refusal as refusal:
            raise written.blame(refusal) from refusal


def _tell_aside(note: Message, written: Written, noted: int, presenter: Presenter) -> None:
    """Writes a note to standard error, since standard output holds nothing but JSON."""
    if written.path and "line" not in note.args:
        note = say("position-wrong", path=written.path, line=written.lines[0][0], reason=note)
    if noted <= MOST_NOTES:
        print(presenter.words(note if noted < MOST_NOTES else say("notes-cut")), file=sys.stderr)


def _answer(
    adviser: Adviser,
    position: JsonValue,
    notes: Sequence[Message],
    level: Level,
    to: Presenter | None,
) -> None:
    """With no presenter, the answer is a line of JSON."""
    began, name = time.process_time(), position.get("id")
    heading = [say("position-named", name=clip(str(name.value)))] if name and to else []
    untold = list(notes)

    def tell(*messages: Message) -> None:
        """Puts the position's name before the first thing that is said, and its notes after."""
        if to:
            to.answer([*heading, *messages, *untold])
            heading.clear()
            untold.clear()

    progress, search = SearchProgress(tell, time.process_time), adviser.search
    try:
        advice = search(position, progress, not to) if search else adviser.answer(position, level)
    except KeyboardInterrupt:
        if progress.known:
            tell(progress.known)
        raise
    if not to:
        data = {"id": name.value if name else None, **advice.data}
        if adviser.reports_time:
            data["cpu_ms"] = round((time.process_time() - began) * 1000, 3)
        print(json.dumps(data), flush=True)
    tell(*advice.messages)
