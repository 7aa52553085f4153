"""Saved games from inside a game: listing, naming, opening, replaying and deleting."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING

from access_game.cli import archive, start
from access_game.cli.commands.entry import General, never
from access_game.cli.preferences import OFF, read_timer
from access_game.core.message import Message, Refusal, paged, say
from access_game.core.text.cleaning import LONGEST_NAME, clip
from access_game.core.text.words import Words, letters
from access_game.storage import save_list
from access_game.storage.loading import Damaged
from access_game.storage.records import Named

if TYPE_CHECKING:
    from access_game.cli.session import Session

MOST_LISTED = 300


def _described(session: "Session", label: save_list.SaveSummary) -> Message:
    return archive.described(label, session.announcer.style.language)


def _is_current(session: "Session", label: save_list.SaveSummary) -> bool:
    return label.path == session.table.journal.path.resolve()


def saves(session: "Session", words: Words) -> None:
    words.finish()
    labels = list(islice(save_list.summaries(), MOST_LISTED))
    lines = archive.listed(labels, session.announcer.style.language)
    session.reply(paged([*lines, say("listed-commands")]))


def name(session: "Session", words: Words) -> None:
    text = words.take_text()
    if words or not text:
        raise words.incomplete()
    if len(text) > LONGEST_NAME or not any(map(str.isalpha, text)):
        raise Refusal("name-unusable", name=clip(text), most=LONGEST_NAME)
    for label in save_list.summaries():
        if letters(label.name) == letters(text) and not _is_current(session, label):
            raise Refusal("save-name-taken", name=text)
    session.table.journal.add(Named(text))
    session.reply([say("save-named", name=text)])


def _other(session: "Session", words: Words) -> save_list.SaveSummary:
    first = words.tokens[0].number if words.tokens else None
    text = words.take_text()
    if words or not text:
        raise words.incomplete()
    by_word = first is not None and " " not in text
    label = save_list.find(text) or (save_list.find(str(first)) if by_word else None)
    if label is None:
        raise Refusal("save-unknown", name=clip(text))
    if _is_current(session, label):
        raise Refusal("save-is-current")
    return label


def open_(session: "Session", words: Words) -> None:
    def go(recover: bool) -> None:
        saved = start.saved_game(label.path, recover)
        start.take_up(saved, session.announcer)
        session.go_on_with(saved, resumed=True)

    label = _other(session, words)
    if session.table.journal.failing:
        raise Refusal("save-first")
    try:
        go(recover=False)
    except Damaged as damaged:
        if not damaged.sound:
            raise
        session.on_yes = lambda: go(recover=True)
        session.reply([damaged.offer])


def delete(session: "Session", words: Words) -> None:
    def go() -> None:
        save_list.delete(label.path)
        session.reply([say("save-deleted")])

    label = _other(session, words)
    session.on_yes = go
    session.reply([say("save-delete", game=_described(session, label))])


class _Replay:
    """Tells one step for each Enter. The game itself stays as it is."""

    def __init__(self, session: "Session", steps: Iterator[list[Message]]) -> None:
        self._session, self._steps = session, steps
        self._next = next(steps, [])

    def tell(self, everything: bool, opening: tuple[Message, ...] = ()) -> None:
        told = [*opening, *self._next, *(chain.from_iterable(self._steps) if everything else ())]
        self._next = next(self._steps, [])
        self._session.dialogue = self.hear if self._next else None
        self._session.reply(told if self._next else [*told, say("replay-over")])

    def hear(self, line: str) -> bool:
        session = self._session
        said = {token.meaning for token in session.interpreter.vocabulary.read(line).ahead}
        if said <= {"next", "more", "continue", "all"}:
            self.tell("all" in said)
        elif said == {"cancel"}:
            session.dialogue = None
            session.reply([say("replay-over")])
        else:
            # Another language or verbosity keeps the place. A command of the game ends the replay.
            if not any(meaning in session.general for meaning in said):
                # A slip of the finger is refused here, and loses no place.
                session.interpreter.read(line)
                session.dialogue = None
            return False
        return True


def replay(session: "Session", words: Words) -> None:
    everything = words.take("all") is not None
    words.finish()
    game, match = session.table.game, session.table.match
    steps = archive.steps(game, match.first_setup, list(match.log))
    _Replay(session, steps).tell(everything, () if everything else (say("replay-begins"),))


def timer(session: "Session", words: Words) -> None:
    """A game's timer is part of its rules, so this one holds from the next game on."""
    preferences, wanted = session.announcer.preferences, words.take(OFF) or words.take_number()
    words.finish()
    if wanted is not None:
        preferences.remember("timer", read_timer(str(wanted)))
    session.reply([say("timer-is", seconds=preferences.timer_s or 0)])


# `saves` tells of the others, so that help stays short.
COMMANDS = {
    "saves": General(saves),
    "name": General(name, fits=never),
    "open": General(open_, fits=never),
    "delete": General(delete, fits=never),
    "replay": General(replay, ("all",)),
    "timer": General(timer, (OFF,), setting=True),
}
