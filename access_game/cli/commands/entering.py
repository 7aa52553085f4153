"""`setup`: enters the position of a real board, one question at a time."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from access_game.cli import positions, start
from access_game.cli.commands.entry import General
from access_game.cli.exhibit import begun
from access_game.cli.players import refilled
from access_game.core.message import Message, Refusal, Style, say
from access_game.core.text.notation import NONE, Gap, merged
from access_game.core.text.words import Words
from access_game.language.catalog import catalog
from access_game.storage.files import unused, write_whole
from access_game.storage.folders import data_folder
from access_game.storage.positions import read_positions

if TYPE_CHECKING:
    from access_game.cli.session import Session

MOST_UNDONE = 100


class _Draft(NamedTuple):
    known: dict[Hashable, Any]
    skipped: frozenset[Hashable] = frozenset()


class _Setup:
    """Each answer is saved as a position file before it is confirmed."""

    def __init__(self, session: "Session") -> None:
        self._session, self._game = session, session.table.game
        self._path = data_folder() / f"{self._game.name}-setup.txt"
        self._drafts = [_Draft({})]
        self._unsaved = False

    @property
    def _language(self) -> str:
        return self._session.announcer.style.language

    @property
    def _facts(self) -> list[Any]:
        return list(self._drafts[-1].known.values())

    @property
    def _gap(self) -> Gap | None:
        gaps, skipped = self._game.notation.gaps(self._facts), self._drafts[-1].skipped
        return next((gap for gap in gaps if gap.topic not in skipped), None)

    def begin(self) -> None:
        with suppress(Refusal):
            lines = next(read_positions(str(self._path))).lines
            self._drafts.append(_Draft(positions.read_facts(self._game, lines, self._language)))
        self._session.dialogue = self.hear
        self._ask(say("setup-goes-on", facts=self._told) if self._facts else say("setup-begins"))

    @property
    def _told(self) -> list[Message]:
        return [fact.told for fact in self._facts]

    def _ask(self, *news: Message) -> None:
        gap = self._gap
        self._session.reply([*news, gap.question if gap else self._last_question()])

    def _last_question(self) -> Message:
        try:
            begun(self._game, self._game.notation.fields(self._facts))
        except Refusal as refusal:
            return say("setup-impossible", reason=refusal.message)
        return say("setup-complete")

    def hear(self, line: str) -> bool:
        session = self._session
        said = [token.meaning for token in session.interpreter.vocabulary.read(line).ahead]
        words = positions.vocabulary_of(self._game, self._language).read(line)
        gap, agreed = self._gap, session.interpreter.vocabulary.answer(line)
        if said == ["cancel"]:
            session.dialogue = None
            session.reply([say("setup-left")])
        elif said in (["help"], ["setup"]):
            self._ask(say("setup-help"))
        elif said in (["where"], ["status"]):
            self._ask(say("setup-so-far", facts=self._told) if self._facts else say("nothing-yet"))
        elif (step := [token.meaning for token in words.ahead]) == ["term-undo"]:
            self._drafts = self._drafts[:-1] or [_Draft({})]
            self._ask(*self._store(), say("setup-undone"))
        elif step == ["term-anew"]:
            self._keep(_Draft({}), say("setup-anew"))
        elif not said or (said[0] in session.general and step[:1] == said[:1]):
            return False
        elif gap is None and agreed is not None:
            self._finish(agreed)
        elif gap and gap.complaint is None and (agreed is False or step == [NONE]):
            draft = self._drafts[-1]
            self._keep(_Draft(draft.known, draft.skipped | {gap.topic}))
        else:
            self._learn(words, gap)
        return True

    def _learn(self, words: Words, gap: Gap | None) -> None:
        notation, draft = self._game.notation, self._drafts[-1]
        try:
            facts = notation.read(words, gap and gap.topic)
            known = merged(notation, draft.known, facts, correcting=True)
        except Refusal as refusal:
            self._ask(refusal.message)
            return
        told = [say("setup-noted", facts=[fact.told for fact in facts])] if facts else []
        self._keep(_Draft(known, draft.skipped), *told)

    def _keep(self, draft: _Draft, *news: Message) -> None:
        self._drafts = [*self._drafts[-MOST_UNDONE:], draft]
        self._ask(*self._store(), *news)

    def _text(self) -> bytes:
        words, style = catalog(self._language, self._game.catalogues), Style(self._language)
        return "".join(f"{words.render(told, style)}\n" for told in self._told).encode()

    def _store(self) -> Sequence[Message]:
        """Says once that it fails."""
        was_unsaved, self._unsaved = self._unsaved, False
        try:
            write_whole(self._path, self._text())
        except Refusal as refusal:
            self._unsaved = True
            return [] if was_unsaved else [refusal.message]
        return []

    def _finish(self, agreed: bool) -> None:
        session, question = self._session, self._last_question()
        if not agreed or question.key != "setup-complete":
            session.reply([question if agreed else say("setup-help")])
            return
        if session.table.journal.failing:
            raise Refusal("save-first")
        path = unused(data_folder() / f"{self._game.name}-position.txt")
        write_whole(path, self._text())
        seat = partial(refilled, session.table.match.setup.players)
        saved = start.new_game(self._game, {"position": str(path)}, session.announcer, [], seat)
        with suppress(OSError):
            self._path.unlink()
        session.dialogue = None
        session.reply([say("setup-written", path=str(path))])
        session.go_on_with(saved, resumed=False)


def setup(session: "Session", words: Words) -> None:
    words.finish()
    _Setup(session).begin()


COMMANDS = {"setup": General(setup)}
