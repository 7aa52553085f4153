"""`setup`: enters the position of a real board, one question at a time."""

from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from access_game.core.command import Command, Kind, Reply
from access_game.core.message import Message, Refusal, say
from access_game.core.notation import NONE, Gap, merged
from access_game.core.text.players import refilled
from access_game.core.text.words import Words
from access_game.session.context import SessionContext
from access_game.session.effects import Ask, Call, Leave
from access_game.storage.files import unused, write_whole
from access_game.storage.folders import data_folder
from access_game.storage.positions import read_positions
from access_game.table import positions
from access_game.table.read_only_game import begun
from access_game.table.setup import new_game

MOST_UNDONE = 100


class _Draft(NamedTuple):
    known: dict[Hashable, Any]
    skipped: frozenset[Hashable] = frozenset()


class _Setup:
    """The dialogue. Each answer is saved as a position file before it is confirmed."""

    on_interrupt = "cancel"

    def __init__(self, context: SessionContext) -> None:
        self._game, self._notation = context.game, positions.notation_of(context.game)
        self._words = context.presenter.words
        self._path = data_folder() / f"{self._game.name}-setup.txt"
        self._drafts = [_Draft({})]
        self.is_open, self._unsaved = True, False
        with suppress(Refusal):
            lines = next(read_positions(str(self._path))).lines
            self._drafts.append(_Draft(positions.read_facts(self._game, lines, context.language)))

    @property
    def _facts(self) -> list[Any]:
        return list(self._drafts[-1].known.values())

    @property
    def told(self) -> list[Message]:
        return [fact.told for fact in self._facts]

    @property
    def _gap(self) -> Gap | None:
        gaps, skipped = self._notation.gaps(self._facts), self._drafts[-1].skipped
        return next((gap for gap in gaps if gap.topic not in skipped), None)

    def _impossible(self) -> Message | None:
        try:
            begun(self._game, self._notation.fields(self._facts))
        except Refusal as refusal:
            return say("setup-impossible", reason=refusal.message)
        return None

    def ask(self, *news: Message) -> Reply:
        gap = self._gap
        return Reply([*news, gap.question if gap else self._impossible() or say("setup-complete")])

    def take(self, context: SessionContext, line: str) -> Reply | str:
        interpreter = context.interpreter
        said = [token.meaning for token in interpreter.vocabulary.read(line).ahead]
        words = positions.vocabulary_of(self._game, context.language).read(line)
        step = [token.meaning for token in words.ahead]
        gap, agreed, draft = self._gap, interpreter.vocabulary.answer(line), self._drafts[-1]
        if said == ["cancel"]:
            self.is_open = False
            return Reply([say("setup-left")])
        if said in (["help"], ["setup"]):
            return self.ask(say("setup-help"))
        if said in (["where"], ["status"]):
            return self.ask(say("setup-so-far" if self.told else "nothing-yet", facts=self.told))
        if step == ["term-undo"]:
            self._drafts = self._drafts[:-1] or [_Draft({})]
            return self.ask(*self._store(), say("setup-undone"))
        if step == ["term-anew"]:
            return self._keep(_Draft({}), say("setup-anew"))
        if not said or (interpreter.is_general(said[0]) and step[:1] == said[:1]):
            return line
        if gap is None and agreed is not None:
            told = self._impossible() if agreed else say("setup-help")
            return Reply([told]) if told else Reply(effects=[Call(partial(self._play, context))])
        if gap and gap.complaint is None and (agreed is False or step == [NONE]):
            return self._keep(_Draft(draft.known, draft.skipped | {gap.topic}))
        return self._learn(words, gap, draft)

    def _learn(self, words: Words, gap: Gap | None, draft: _Draft) -> Reply:
        try:
            facts = self._notation.read(words, gap and gap.topic)
            known = merged(self._notation, draft.known, facts, correcting=True)
        except Refusal as refusal:
            return self.ask(refusal.message)
        told = [say("setup-noted", facts=[fact.told for fact in facts])] if facts else []
        return self._keep(_Draft(known, draft.skipped), *told)

    def _keep(self, draft: _Draft, *news: Message) -> Reply:
        self._drafts = [*self._drafts[-MOST_UNDONE:], draft]
        return self.ask(*self._store(), *news)

    def _text(self) -> bytes:
        return "".join(f"{self._words(told)}\n" for told in self.told).encode()

    def _store(self) -> list[Message]:
        """Writes the draft, and says once that this fails."""
        was_unsaved, self._unsaved = self._unsaved, False
        try:
            write_whole(self._path, self._text())
        except Refusal as refusal:
            self._unsaved = True
            return [] if was_unsaved else [refusal.message]
        return []

    def _play(self, context: SessionContext) -> Reply:
        if context.table.journal.failing:
            raise Refusal("save-first")
        path = unused(data_folder() / f"{self._game.name}-position.txt")
        write_whole(path, self._text())
        seat = partial(refilled, context.table.match.setup.players)
        saved = new_game(self._game, {"position": str(path)}, context.settings, context.games, seat)
        with suppress(OSError):
            self._path.unlink()
        return Reply([say("setup-written", path=str(path))], effects=[Leave(saved)])


def setup(context: SessionContext, words: Words) -> Reply:
    dialogue = _Setup(context)
    opening = say("setup-goes-on", facts=dialogue.told) if dialogue.told else say("setup-begins")
    return Reply(dialogue.ask(opening).messages, effects=[Ask(dialogue)])


SETUP = Command("setup", Kind.GENERAL, setup)
