"""Saved games from inside a game: listing, naming, opening, replaying and deleting."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from access_game.core.command import Command, Kind, Reply, unlisted
from access_game.core.message import Message, Refusal, asking, paged, say
from access_game.core.text.cleaning import LONGEST_NAME, clip
from access_game.core.text.words import Words
from access_game.session.context import SessionContext
from access_game.session.dialogue import Question
from access_game.session.effects import Ask, Call, Leave, calling
from access_game.storage import save_list
from access_game.storage.loading import Damaged
from access_game.storage.records import Hosted, Named
from access_game.table.saves import described, listed, replayed, saved_game, take_up_telling
from access_game.table.setup import can_be_shared

MOST_LISTED = 100


def _is_current(context: SessionContext, path: Path) -> bool:
    return path == context.table.journal.path.resolve()


def save(context: SessionContext, words: Words) -> Reply:
    journal = context.table.journal

    def try_now() -> Reply:
        journal.flush()
        return Reply([say("not-saved" if journal.failing else "saved", path=str(journal.path))])

    return calling(try_now)


def saves(context: SessionContext, words: Words) -> Reply:
    """With a number, the list begins there."""
    first, files = words.take_number(), save_list.files()
    if not files:
        return Reply([say("listed-empty")])
    if first is not None and not 1 <= first <= len(files):
        raise Refusal("number-range", least=1, most=len(files))
    numbers = range(first or 1, len(files) + 1)[:MOST_LISTED]
    entries = list(listed(files, numbers, context.language, context.games))
    lines, known = paged(entries), context.console.save_numbers
    known.listed(entries, {number: Path(files[number - 1].path) for number in numbers})
    known.heard(lines)
    last, count = numbers[-1], len(files)
    part = [say("listed-part", first=numbers[0], last=last, count=count)] * (len(numbers) < count)
    older = [say("listed-older", count=count - last, next=str(last + 1))] * (last < count)
    return Reply([*part, *_closed(lines, [*older, say("listed-commands")])])


def _closed(pages: list[Message], closing: list[Message]) -> list[Message]:
    """Adds lines to the last page, where they are not counted as items of the list."""
    *lines, offer = pages
    if not offer.rest:
        return [*pages, *closing]
    return [*lines, replace(offer, rest=tuple(_closed(list(offer.rest), closing)))]


def name(context: SessionContext, words: Words) -> Reply:
    text = words.take_text()
    if words or not text:
        raise words.incomplete()
    if len(text) > LONGEST_NAME or not any(map(str.isalpha, text)):
        raise Refusal("name-unusable", name=clip(text), most=LONGEST_NAME)
    if not all(_is_current(context, path) for path in save_list.called(text)):
        raise Refusal("save-name-taken", name=text)
    noted = Call(partial(context.table.journal.add, Named(text)))
    return Reply([say("save-named", name=text)], effects=[noted])


def _other(context: SessionContext, words: Words) -> Path:
    number = words.tokens[0].number if len(words.tokens) == 1 else None
    text = words.take_text()
    if words or not text:
        raise words.incomplete()
    # A name may be a number in words.
    path = next(save_list.called(text), None) if any(map(str.isalpha, text)) else None
    known = context.console.save_numbers
    if path is None and number is not None:
        known.heard(context.presenter.history.answer)
        path = known.find(number)
    if path is None:
        raise Refusal("save-not-listed", name=clip(text))
    if _is_current(context, path):
        raise Refusal("save-is-current")
    return path


def open_(context: SessionContext, words: Words) -> Reply:
    def go(recover: bool, agreed: bool = False) -> Reply:
        try:
            saved = saved_game(path, context.games, recover)
        except Damaged as damaged:
            if recover or not damaged.sound:
                raise
            return Reply([asking(damaged.offer)], effects=[Ask(Question(calling(go, True)))])
        if isinstance(context.table.saved.role, Hosted) and not (agreed or can_be_shared(saved)):
            question = Question(calling(go, recover, True))
            return Reply([asking(say("open-closes-table"))], effects=[Ask(question)])
        return Reply(effects=[Leave(take_up_telling(saved, context.settings, context.language))])

    path = _other(context, words)
    if context.table.journal.failing:
        raise Refusal("save-first")
    game = described(save_list.summary(path), context.language, context.games)
    return replace(calling(go, False), would=[say("would-open", game=game)])


def delete(context: SessionContext, words: Words) -> Reply:
    summary = save_list.summary(_other(context, words))
    deleting = Reply([say("save-deleted")], effects=[Call(partial(save_list.delete, summary.path))])
    game = described(summary, context.language, context.games)
    question, would = say("save-delete", game=game), say("would-delete", game=game)
    return Reply([asking(question)], effects=[Ask(Question(deleting))], would=[would])


class _Replay:
    """A dialogue that tells one step for each Enter. The game itself stays as it is."""

    on_interrupt = "cancel"

    def __init__(self, steps: Iterator[list[Message]]) -> None:
        self.is_open, self._steps, self._next = True, steps, next(steps, [])

    def step(self, everything: bool) -> list[Message]:
        told = [*self._next, *(chain.from_iterable(self._steps) if everything else ())]
        self._next = next(self._steps, [])
        self.is_open = bool(self._next)
        return told if self.is_open else [*told, say("replay-over")]

    def take(self, context: SessionContext, line: str) -> Reply | str:
        interpreter = context.interpreter
        said = {token.meaning for token in interpreter.vocabulary.read(line).ahead}
        if said <= {"next", "more", "continue", "all"}:
            return Reply(self.step("all" in said))
        if interpreter.asks(line):
            return line
        if said == {"cancel"}:
            self.is_open = False
            return Reply([say("replay-over")])
        # Another language or verbosity keeps the place. A command of the game ends the replay.
        if not any(map(interpreter.is_general, said)):
            # A slip of the finger is refused here, and loses no place.
            first, *others = interpreter.read(line, context)
            is_lone = not (others or len(first.words) > 1)
            acts = not interpreter.commands[first.command].is_query
            if is_lone and acts and (first.implied or first.command == "pass"):
                # It may be meant for the replay, as n is for next, and could spend a proof.
                raise Refusal("replay-is-open")
            self.is_open = False
        return line


def replay(context: SessionContext, words: Words) -> Reply:
    everything, dialogue = bool(words.take("all")), _Replay(replayed(context.table.saved))
    opening = [] if everything else [say("replay-begins")]
    return Reply([*opening, *dialogue.step(everything)], effects=[Ask(dialogue)])


SAVE = Command("save", Kind.GENERAL, save, needs_game=True)
# `saves` tells of the next three, so that help stays short.
COMMANDS: tuple[Command[SessionContext], ...] = (
    Command("saves", Kind.GENERAL, saves, "[NUMBER]", tells=True),
    Command("name", Kind.GENERAL, name, "TEXT", unlisted, needs_game=True),
    Command("open", Kind.GENERAL, open_, "TEXT", unlisted, asks_back=True),
    Command("delete", Kind.GENERAL, delete, "TEXT", unlisted, asks_back=True),
    Command("replay", Kind.GENERAL, replay, "[all]", needs_game=True),
)
