"""All that a page shows besides the lines, as plain data and finished words."""

from collections.abc import Collection

from access_game.core.board import Colour
from access_game.core.message import Message, say
from access_game.core.views.controls import Button, Controls, Countdown, Panel, Standing
from access_game.core.views.picture import Picture, Thing
from access_game.language.catalog import catalog, title_of
from access_game.network.protocol import Presence
from access_game.online.lobby import Lobby
from access_game.online.presence import Attendance
from access_game.session.console import Console
from access_game.session.context import SessionContext
from access_game.session.session import Session
from access_game.settings.table import OFF, ON
from access_game.table import evening
from access_game.web import buttons

ABSENCES = {Presence.AWAY: "panel-away", Presence.EMPTY: "panel-empty"}


class View:
    """Describes one console's game for its page. It changes nothing."""

    def __init__(self, console: Console, kept: Collection[str] = ()) -> None:
        """`kept` are the settings that the browser is to store."""
        self._console, self._kept = console, kept
        self.words = console.presenter.words
        self._session: Session | None = None
        self._described: object = None
        self._drawn: tuple[tuple[Picture, str], object] | None = None

    @property
    def is_behind(self) -> bool:
        """Whether the table has changed since the last description, perhaps without a word."""
        return self._moment() != self._described

    def _moment(self) -> object:
        if not isinstance(session := self._console.reader, Session):
            return None
        table = session.table
        return table, len(table.match.log), table.clock.stopped, _presence(session)

    def describe(self) -> dict[str, object]:
        console, presenter = self._console, self._console.presenter
        self._described = self._moment()
        session = console.reader if isinstance(console.reader, Session) else None
        given = {key: console.settings.given(key, presenter.listener) for key in self._kept}
        view = {
            "language": presenter.style.language,
            "kept": {key: _as_typed(value) for key, value in given.items() if value is not None},
            "keys": console.wants_keys,
        }
        if session:
            return view | self._of_game(session)
        offered = list(map(self._button, buttons.before_a_game(console)))
        marks: object = {"cursor": None, "held": None, "offered": []}
        empty = {"name": "", "title": "", "board": None, "marks": marks, "panel": None}
        return view | empty | {"buttons": offered}

    def _of_game(self, session: Session) -> dict[str, object]:
        # One context for all that follows, since each command is asked whether it fits.
        if session is not self._session:
            # The first line that is read loads the words, which would delay the first bid.
            self._session = session
            session.completions("help ")
        play = session.context.play
        context = session.context._replace(supposed=play)
        board, in_lobby = context.game.board, isinstance(context.table, Lobby)
        controls = board.controls(play) if board.controls else Controls(())
        offered = buttons.in_a_game(session, context, controls, in_lobby)
        has_cursor = self._console.wants_keys or play.seat in context.seats.cursors
        cursor = play.cursor.square if has_cursor else None
        return {
            "name": context.seats.player or context.settings.name,
            "title": title_of(context.game, context.language),
            "buttons": list(map(self._button, offered)),
            "board": self._board(board.picture(play), context.language),
            "marks": {"cursor": cursor, "held": controls.held, "offered": controls.offered},
            "panel": self._panel(session, context),
        }

    def _button(self, button: Button) -> dict[str, object]:
        amount = button.number
        number = amount and {"label": self.words(amount.label), "value": amount.value}
        fields = button._asdict() | {"label": self.words(button.label), "number": number}
        return {name: value for name, value in fields.items() if value is not None}

    def _board(self, picture: Picture, language: str) -> object:
        if self._drawn is None or self._drawn[0] != (picture, language):
            fields = ("shape", "colour", "symbol", "text")
            key = [(*_signs(thing), self.words(text)) for thing, text in picture.key]
            board = {
                "columns": picture.last.column,
                "rows": picture.last.row,
                "things": [(square, *_signs(thing)) for square, thing in picture.things],
                "walls": picture.walls,
                "paths": picture.paths,
                "arrows": picture.arrows,
                "waiting": picture.waiting,
                "key": [dict(zip(fields, entry, strict=True)) for entry in key],
                "caption": list(map(self.words, picture.caption)),
                "letters": {each: catalog(language).format(each, ["short"]) for each in Colour},
            }
            self._drawn = (picture, language), board
        return self._drawn[1]

    def _panel(self, session: Session, context: SessionContext) -> dict[str, object]:
        table, describe = context.table, context.game.board.panel
        players = table.match.setup.players
        panel = Panel(say("panel-lobby"), [Standing(())] * len(players))
        active = None
        if not isinstance(table, Lobby):
            panel = describe(context.play) if describe else panel._replace(headline=say("title"))
            active = context.game.rules.active_seat(table.match.state)
        wins = evening.after(table.saved).wins if table.saved.evening.games else {}
        presence = dict(enumerate(_presence(session)))
        seats = []
        for seat, (player, standing) in enumerate(zip(players, panel.seats, strict=True)):
            facts: list[Message] = [*standing.facts]
            if absence := ABSENCES.get(presence.get(seat, Presence.HERE)):
                facts.append(say(absence))
            if player.name in wins:
                facts.append(say("panel-wins", count=wins[player.name]))
            seats.append(
                {
                    "name": player.name,
                    "colour": standing.colour,
                    "active": seat == active,
                    "you": context.seats.people == (seat,),
                    "facts": list(map(self.words, facts)),
                }
            )
        timer = panel.countdown and self._timer(panel.countdown, context)
        headline = self.words(panel.headline)
        return {"headline": headline, "die": panel.die, "players": seats, "timer": timer}

    def _timer(self, countdown: Countdown, context: SessionContext) -> dict[str, object]:
        paused_at_ms = countdown.paused_at_ms
        now_ms = context.play.now_ms if paused_at_ms is None else paused_at_ms
        left_ms = max(0, countdown.ends_at_ms - now_ms)
        return {
            "label": self.words(countdown.label),
            "left_ms": left_ms,
            "total_ms": max(countdown.total_ms, left_ms),
            "running": paused_at_ms is None and not context.table.clock.stopped,
        }


def _presence(session: Session) -> tuple[Presence, ...]:
    """For each seat, at a table with guests."""
    parts = (part for part in session.parts if isinstance(part, Attendance))
    return next((part.seating.presence for part in parts), ())


def _signs(thing: Thing) -> tuple[str, Colour | None, str | None]:
    return thing.shape.name.lower(), thing.colour, thing.symbol


def _as_typed(value: object) -> str:
    return (ON if value else OFF) if isinstance(value, bool) else str(value)
