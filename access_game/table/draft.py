"""A position that is being entered answer by answer, with the file that keeps it meanwhile."""

import os
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from access_game.core.game import Game
from access_game.core.log import Setup
from access_game.core.message import Message, Refusal, say
from access_game.core.notation import Coded, Gap, merged
from access_game.storage.files import read_if_there, unused, update, write_whole
from access_game.storage.folders import data_folder
from access_game.storage.positions import MOST_MEGABYTES, read_positions
from access_game.table.position_lines import read_facts
from access_game.table.position_words import PositionWords, notation_of
from access_game.table.read_only_game import begun

MOST_UNDONE = 100


class Answers(NamedTuple):
    """All that has been said so far."""

    known: dict[Hashable, Any]
    skipped: frozenset[Hashable] = frozenset()
    # The code that the facts came from, until one is corrected. It may hold more than they do.
    code: str = ""

    @property
    def facts(self) -> list[Any]:
        return list(self.known.values())

    @property
    def told(self) -> list[Message]:
        return [fact.told for fact in self.facts]


class Draft:
    """The answers, and those before them for undo. It goes on from its file, if there is one.

    All games of a kind share that file. One that finds another's answers there leaves them, and
    from then on has a file of its own, named after its save.
    """

    def __init__(
        self,
        game: Game[Any],
        language: str,
        words: Callable[[Message], str],
        running: Setup | None,
        save: Path,
    ) -> None:
        """The options of the `running` game hold where the answers are silent."""
        self._game, self._notation, self._words = game, notation_of(game), words
        self.running = running
        shared = data_folder() / f"{game.name}-setup.txt"
        self._own = shared.with_stem(f"{shared.stem}-{save.stem}")
        self._path = self._own if os.path.lexists(self._own) else shared
        # What this game last read or wrote there.
        self._stored = b""
        self._history, self._unsaved = [Answers({})], False
        with suppress(Refusal):
            self._stored = read_if_there(self._path, MOST_MEGABYTES)
            kept = next(read_positions(str(self._path)))
            if isinstance(kept.fields, Coded):
                self._history.append(self.decoded(kept.fields.code))
            else:
                known = read_facts(kept.lines, PositionWords(game, language)).known
                self._history.append(Answers(known))

    @property
    def answers(self) -> Answers:
        return self._history[-1]

    @property
    def gap(self) -> Gap | None:
        gaps = self._notation.gaps(self.answers.facts)
        return next((gap for gap in gaps if gap.topic not in self.answers.skipped), None)

    @property
    def can_undo(self) -> bool:
        return self._history != [Answers({})]

    def _completed(self) -> Sequence[Any]:
        facts = self.answers.facts
        return self._notation.completed(facts, self.running) if self.running else facts

    def why_unplayable(self) -> Message | None:
        try:
            begun(self._game, self._notation.fields(self._completed()))
        except Refusal as refusal:
            return refusal.message
        return None

    def assumed(self, topic: Hashable) -> Message | None:
        """What the running game says on a topic that is left open."""
        return next((fact.told for fact in self._completed() if fact.topic == topic), None)

    def seats(self) -> int:
        """How many a playable position has."""
        return len(begun(self._game, self._notation.fields(self._completed())).setup.players)

    def with_facts(self, facts: Sequence[Any]) -> Answers:
        known = merged(self._notation, self.answers.known, facts, correcting=True)
        return Answers(known, self.answers.skipped)

    def decoded(self, code: str) -> Answers:
        """A code is a whole position, so what it leaves out is not asked for."""
        if self._notation.decode is None:
            raise Refusal("incomplete", example=say("example-position"))
        facts = self._notation.decode(code)
        absent = frozenset(gap.topic for gap in self._notation.gaps(facts))
        return Answers({fact.topic: fact for fact in facts}, absent, code)

    def keep(self, answers: Answers) -> list[Message]:
        """Returns what there is to say about storing them, as `undo` does."""
        self._history = [*self._history[-MOST_UNDONE:], answers]
        return self.store()

    def undo(self) -> list[Message]:
        self._history = self._history[:-1] or [Answers({})]
        return self.store()

    def _text(self, facts: Sequence[Any]) -> bytes:
        code = self.answers.code
        lines = [code] if code else [self._words(fact.told) for fact in facts]
        return "".join(f"{line}\n" for line in lines).encode()

    def store(self) -> list[Message]:
        """Writes the file, and says once that this fails."""
        was_unsaved, self._unsaved = self._unsaved, False
        try:
            return self._write(self._text(self.answers.facts))
        except Refusal as refusal:
            self._unsaved = True
            return [] if was_unsaved else [refusal.message]

    def _write(self, text: bytes) -> list[Message]:
        found = b""

        def unless_taken(before: bytes) -> bytes:
            nonlocal found
            found = before
            return text if before in (b"", self._stored) else before

        if self._path != self._own:
            update(self._path, MOST_MEGABYTES, unless_taken)
        is_taken = found not in (b"", self._stored, text)
        if is_taken or self._path == self._own:
            write_whole(self._own, text)
            self._path = self._own
        self._stored = text
        return [say("setup-kept-apart")] if is_taken else []

    def write_position(self) -> Path:
        """Writes the finished position to a new file."""
        path = unused(data_folder() / f"{self._game.name}-position.txt")
        write_whole(path, self._text(self._completed()))
        return path

    def discard(self) -> None:
        with suppress(OSError):
            if self._path.read_bytes() == self._stored:
                self._path.unlink()
