"""Who is at the table, in words. The host and every guest tell it from the same facts."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from access_game.core.command import Command, Kind, Reply
from access_game.core.lessons import Attempt
from access_game.core.log import Seat
from access_game.core.message import Message, Refusal, say
from access_game.core.text.words import Words
from access_game.network.limits import NEWS_PER_SEAT, SEAT_NEWS_RATE, WATCHER_NEWS_RATE, RateLimit
from access_game.network.protocol import Presence, Seating
from access_game.output.presenter import Presenter
from access_game.session.context import SessionContext
from access_game.session.loop import Loop
from access_game.session.part import Part
from access_game.table.table import Connection, Table

HERE, AWAY, EMPTY, COMPUTER = Presence.HERE, Presence.AWAY, Presence.EMPTY, Presence.COMPUTER
# If more spectators than this come or go at once, only their number is told.
MOST_NAMED = 3


def names_of(seating: Seating, *wanted: Presence) -> list[str]:
    pairs = zip(seating.players, seating.presence, strict=True)
    return [player.name for player, presence in pairs if presence in wanted]


def host_name(seating: Seating) -> str | Message:
    return next(iter(names_of(seating, Presence.HOST)), None) or say("the-host")


def awaited(seating: Seating) -> list[Message]:
    return [] if seating.begun else [say("lobby-waits", count=len(names_of(seating, EMPTY)))]


def who(seating: Seating) -> list[Message]:
    groups = {
        "who-host": names_of(seating, Presence.HOST),
        "who-here": names_of(seating, HERE),
        "who-away": names_of(seating, AWAY),
        "who-computer": names_of(seating, COMPUTER),
        "who-empty": names_of(seating, EMPTY) if seating.begun else [],
        "who-watches": list(seating.watchers),
    }
    return [*(say(key, names=names) for key, names in groups.items() if names), *awaited(seating)]


def _seat_changes(old: Seating, new: Seating) -> list[Message]:
    told = [line for seat in range(len(new.players)) for line in _at(seat, old, new)]
    return [*told, *awaited(new)] if told else []


def _watcher_changes(old: Seating, new: Seating) -> list[Message]:
    came = [say("watcher-came", name=name) for name in new.watchers if name not in old.watchers]
    left = [say("guest-left", name=name) for name in old.watchers if name not in new.watchers]
    told = came if len(came) <= MOST_NAMED else [say("watchers-came", count=len(came))]
    return told + (left if len(left) <= MOST_NAMED else [say("watchers-left", count=len(left))])


def _at(seat: Seat, old: Seating, new: Seating) -> Iterator[Message]:
    before, after = old.presence[seat], new.presence[seat]
    was, name = old.players[seat].name, new.players[seat].name
    if before is after is HERE and was != name:
        yield say("guest-took-over", name=name, was=was)
    if before is after:
        return
    if after is HERE and before is not EMPTY:
        yield say("guest-back", name=name)
    elif after is HERE:
        took_over = old.begun and was != name
        yield say("guest-took-over" if took_over else "guest-came", name=name, was=was)
    elif after is AWAY:
        yield say("guest-away", name=name)
    elif after is EMPTY:
        yield say("seat-emptied" if new.begun else "guest-left", name=was)
    elif after is COMPUTER:
        yield say("computer-took-over" if old.begun else "guest-came", name=name)


class _Changes:
    """One kind of change in the seating, as far as a listener has been told of it."""

    def __init__(
        self, words: Callable[[Seating, Seating], list[Message]], limit: RateLimit, told: Seating
    ) -> None:
        self._words, self.limit, self.told = words, limit, told

    def take(self, seating: Seating) -> list[Message] | None:
        """All that differs from what was told, or None if that has to wait."""
        if lines := self._words(self.told, seating):
            if not self.limit.take():
                return None
            self.limit.charge(len(lines) - 1)
        self.told = seating
        return lines


class Attendance(Part):
    """Knows who is at the table, and says when the clock waits for somebody.

    When people come and go too fast, it tells after a while only what has come of it.
    """

    def __init__(
        self,
        seating: Seating,
        seats: int,
        presenter: Presenter,
        loop: Loop,
        tell: Callable[[list[Message]], None],
    ) -> None:
        """`tell` takes the lines that have had to wait."""
        self.seating, self._presenter, self._loop, self._tell = seating, presenter, loop, tell
        rate, most = SEAT_NEWS_RATE
        self._seats = _Changes(
            _seat_changes, RateLimit(rate, most + NEWS_PER_SEAT * seats), seating
        )
        self._watchers = _Changes(_watcher_changes, RateLimit(*WATCHER_NEWS_RATE), seating)
        self._waiting: set[_Changes] = set()
        self.who = Command("who", Kind.GENERAL, self._who, "[here]", tells=True)
        self._told_stopped = False
        # At a guest's: the host has left on purpose, and has not come back.
        self.closed = False

    def loss_of_host(self, table: Table) -> Message:
        if not self.closed:
            return say("host-lost")
        name = host_name(self.seating)
        if table.match.is_over:
            return say("table-closed", name=name)
        return say(
            "table-closed-running" if self.seating.begun else "table-closed-lobby", name=name
        )

    def update(self, seating: Seating) -> list[Message]:
        """Returns what has changed, and can be told now."""
        self.seating = seating
        return [*self._take(self._seats), *self._take(self._watchers)]

    def begin_with(self, seating: Seating) -> None:
        """Takes a seating that is no news."""
        self.seating = self._seats.told = self._watchers.told = seating

    def _take(self, changes: _Changes) -> list[Message]:
        if changes in self._waiting:
            return []
        if (told := changes.take(self.seating)) is None:
            self._waiting.add(changes)
            self._loop.later(changes.limit.wait_s, partial(self._tell_late, changes))
            return []
        self._presenter.keep(told)
        return told

    def _tell_late(self, changes: _Changes) -> None:
        self._waiting.remove(changes)
        self._tell(self._take(changes))

    def _who(self, context: SessionContext, words: Words) -> Reply:
        words.take("here")
        lost = context.table.connection is Connection.LOST
        return Reply([self.loss_of_host(context.table)] if lost else who(self.seating))

    def before(self, context: SessionContext, attempt: Attempt[Any]) -> Reply | None:
        restarts = context.interpreter.commands[attempt.command].restarts_clock
        if restarts and self._told_stopped and context.seats.people:
            raise Refusal("clock-waits", names=names_of(self._seats.told, AWAY))
        return None

    def after(self, context: SessionContext, attempt: Attempt[Any]) -> Reply:
        # That the clock waits is news only while a timer would be running.
        timed = self.seating.begun and context.game.rules.timer(attempt.context.state) is not None
        stopped = timed and AWAY in self._seats.told.presence
        was_stopped, self._told_stopped = self._told_stopped, stopped
        told = []
        if timed and self._told_stopped != was_stopped:
            told.append(say("clock-stops" if self._told_stopped else "clock-runs"))
        command = context.interpreter.commands.get(attempt.command)
        away = names_of(self.seating, AWAY)
        if command and command.tells_standing and away and not attempt.refusal:
            told.append(say("clock-waits" if self._told_stopped else "who-away", names=away))
        return Reply(told)
