"""`setup`: enters the position of a real board, one question at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from access_game.core.board import Colour
from access_game.core.command import Command, Kind, Reply
from access_game.core.message import Message, Refusal, asking, say
from access_game.core.notation import CORRECTION, NONE, Coded, Gap
from access_game.core.text import foreign_codes
from access_game.core.text.cleaning import clip, is_question, normal
from access_game.core.text.players import refilled
from access_game.core.text.words import FILLERS, Token, Words
from access_game.session.context import SessionContext
from access_game.session.effects import Ask, Call, Leave
from access_game.storage.positions import LONGEST_CODE, coded
from access_game.storage.records import Learning
from access_game.table import evening
from access_game.table.draft import Answers, Draft
from access_game.table.position_words import STEERING, PositionWords, notation_of
from access_game.table.positions import check_game
from access_game.table.setup import new_game

# The commands that setup answers itself when they stand alone.
OWN_COMMANDS = (*STEERING, "cancel", "help", "setup", "where", "status")


class _Setup:
    """The dialogue. Each answer is saved before it is confirmed, and a question changes nothing."""

    on_interrupt = "cancel"

    def __init__(self, context: SessionContext) -> None:
        table, self.is_open = context.table, True
        # A lesson's options were not the player's choice.
        running = None if isinstance(table.saved.role, Learning) else table.match.setup
        words, self._players = context.presenter.words, table.company()
        self.draft = Draft(context.game, context.language, words, running, table.journal.path)
        # The lines so far of a dump that is pasted with line breaks.
        self._dump = ""

    def ask(self, *news: Message) -> Reply:
        if gap := self.draft.gap:
            # A refusal may be the question itself, which alone would not sound like one.
            told = [say("setup-no-answer") if each == gap.question else each for each in news]
            return Reply([*told, asking(gap.question)])
        if reason := self.draft.why_unplayable():
            return Reply([*news, asking(say("setup-impossible", reason=reason))])
        seated = refilled(self._players, self.draft.seats())
        left = [player.name for player in self._players if player not in seated]
        unseated = [say("setup-left-out", seats=len(seated), names=left)] if left else []
        return Reply([*news, *unseated, asking(say("setup-complete"))])

    def take(self, context: SessionContext, line: str) -> Reply | str:
        if not line.strip():
            return line
        text, asks = normal(line).replace("?", " ").strip(), is_question(line)
        reader = PositionWords(context.game, context.language, OWN_COMMANDS)
        first = reader.bare_words(text)[:2]
        try:
            if code := self._code_in(text, first, asks):
                return self._take_code(context, code, asks)
            if first and self._is_for_the_game(context, first):
                return line
            return self._take_words(context, reader, text, asks) if text else self._help()
        except Refusal as refusal:
            return self.ask(self._with_example(refusal.message))

    def _with_example(self, message: Message) -> Message:
        """An example must work as an answer to the open question."""
        gap = self.draft.gap
        if gap:
            example = gap.example
        else:
            example = None if self.draft.why_unplayable() else say("setup-example-yes")
        if example and message.args.get("example") == say("example-position"):
            return replace(message, args={**message.args, "example": example})
        return message

    def _code_in(self, text: str, first: Sequence[Token], asks: bool) -> str | None:
        """A code, or a dump with its next line. A command, or several words, end a dump."""
        begun = self._dump
        self._dump = begun if asks else ""
        if foreign_codes.find_code(text):
            return text
        is_words = " " in text.lstrip("> ") or (text.isalpha() and first and first[0].meaning)
        return begun + text if begun and text and not is_words else None

    @staticmethod
    def _is_for_the_game(context: SessionContext, first: Sequence[Token]) -> bool:
        """Settings and general commands work as ever."""
        is_own = first[0].meaning in OWN_COMMANDS and (
            len(first) == 1 or first[0].meaning != "help"
        )
        return not is_own and context.interpreter.is_general(first[0].meaning)

    def _help(self) -> Reply:
        return self.ask(say("setup-help"))

    def _take_words(
        self, context: SessionContext, reader: PositionWords, text: str, asks: bool
    ) -> Reply:
        tokens = reader.tokens(text)
        said = [token for token in tokens if token.meaning not in FILLERS]
        if said and said[0].meaning in OWN_COMMANDS:
            if said[1:]:
                raise Refusal("setup-word-alone", word=clip(said[0].text))
            return self._steer(str(said[0].meaning), asks)
        gap, agreed = self.draft.gap, context.interpreter.vocabulary.answer(text)
        if gap is None and agreed is not None:
            return self._decide(context, agreed, asks)
        declines = agreed is False or [token.meaning for token in said] == [NONE]
        if gap and gap.complaint is None and declines:
            return self.ask(say("setup-would-skip")) if asks else self._skip(gap)
        facts = reader.facts(tokens, gap.topic if gap else CORRECTION)
        if not facts:
            raise Refusal("incomplete", example=say("example-position"))
        answers, told = self.draft.with_facts(facts), [fact.told for fact in facts]
        odd = reader.notation.oddities(facts, answers.facts)
        gone = [fact.told for fact in self.draft.answers.facts if fact not in answers.facts]
        if asks:
            key = "setup-would-replace" if gone else "setup-would-note"
            return self.ask(say(key, facts=told, earlier=gone), *odd)
        key = "setup-replaced" if gone else "setup-noted"
        return self._keep(answers, say(key, facts=told, earlier=gone), *odd)

    def _skip(self, gap: Gap) -> Reply:
        answers, assumed = self.draft.answers, self.draft.assumed(gap.topic)
        echo = say("setup-as-before", fact=assumed) if assumed else gap.skipped
        skipping = answers._replace(skipped=answers.skipped | {gap.topic})
        return self._keep(skipping, *([echo] if echo else []))

    def _steer(self, command: str, asks: bool) -> Reply:
        match command:
            case "where" | "status":
                told = self.draft.answers.told
                return self.ask(say("setup-so-far" if told else "setup-nothing-yet", facts=told))
            case "cancel" if asks:
                return self.ask(say("setup-would-leave"))
            case "cancel":
                self.is_open = False
                # Another game may have taken the file over since the last answer.
                stored = self.draft.store() if self.draft.answers.known else []
                return Reply([*stored, say("setup-left")])
            case "term-undo" if not self.draft.can_undo:
                return self.ask(say("setup-nothing-to-undo"))
            case "term-undo" if asks:
                return self.ask(say("setup-would-undo"))
            case "term-undo":
                return self.ask(*self.draft.undo(), say("setup-undone"))
            case "term-anew" if asks:
                return self.ask(say("setup-would-clear"))
            case "term-anew":
                return self._keep(Answers({}), say("setup-anew"))
        return self._help()

    def _take_code(self, context: SessionContext, text: str, asks: bool) -> Reply:
        found = foreign_codes.find_code(text)
        assert found
        check_game(context.game, coded(text), context.language, context.games)
        if foreign_codes.is_unfinished(found[0]) and len(text) < LONGEST_CODE and not asks:
            self._dump = text
            return Reply([say("setup-dump-goes-on")])
        answers = self.draft.decoded(found[0])
        if around := foreign_codes.beside(found):
            raise Refusal("code-with-more", text=clip(around))
        # The pieces and the last fact confirm it, as the others may be fifty walls.
        *others, last = answers.facts
        told = [*(fact.told for fact in others if isinstance(fact.topic, Colour)), last.told]
        notes = notation_of(context.game).remarks(Coded({}, code=answers.code), {})
        if asks:
            return self.ask(say("setup-would-note", facts=told), *notes)
        gone = [say("setup-all-replaced")] if self.draft.answers.known else []
        return self._keep(answers, say("setup-decoded", facts=told), *gone, *notes)

    def _keep(self, answers: Answers, *news: Message) -> Reply:
        return self.ask(*self.draft.keep(answers), *news)

    def _decide(self, context: SessionContext, agreed: bool, asks: bool) -> Reply:
        if not agreed:
            return Reply([say("setup-help")])
        if self.draft.why_unplayable():
            return self.ask()
        if asks:
            return self.ask(say("setup-would-play"))
        return Reply(effects=[Call(partial(self._play, context))])

    def _play(self, context: SessionContext) -> Reply:
        table, running = context.table, self.draft.running
        if table.journal.failing:
            raise Refusal("save-first")
        path = self.draft.write_position()
        options = {"position": str(path)}
        if running and table.saved.seed is not None:
            options["seed"] = str(table.saved.seed)
        seat = partial(refilled, self._players)
        saved = new_game(context.game, options, context.settings, context.games, seat, running)
        saved.evening = evening.after(table.saved)
        self.draft.discard()
        return Reply([say("setup-written", path=str(path))], effects=[Leave(saved)])


def setup(context: SessionContext, words: Words) -> Reply:
    dialogue = _Setup(context)
    told = dialogue.draft.answers.told
    opening = say("setup-goes-on", facts=told) if told else say("setup-begins")
    return Reply(dialogue.ask(opening).messages, effects=[Ask(dialogue)])


SETUP = Command("setup", Kind.GENERAL, setup)
