"""Reads a saved game, through the same checks as live play. It never changes the file."""

import operator
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from access_game.core.board import Cursor
from access_game.core.coding import SPOILT, UNREADABLE, decoder
from access_game.core.command import Context
from access_game.core.game import Event, Game, Games
from access_game.core.log import Entry, Evening, Notes, Reseat, Seat
from access_game.core.match import Match
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import LONGEST_NAME, plain
from access_game.storage import records
from access_game.storage.decoding import as_utf8
from access_game.storage.files import MEGABYTE
from access_game.storage.journal import Journal
from access_game.storage.repairs import LATEST_MS, Repairs

MOST_MEGABYTES = 64
MOST_ACTIONS = 200_000
LONGEST_LINE = 2 * MEGABYTE
# How many of the latest steps are kept for `last`.
RECENT = 60
TITLE_LINES = 3
_LINE = re.compile(rb"\S[^\r\n]*")
_FIRST_VERSION = re.compile(rb'"version"\s*:\s*1(?!\d)')

Line = re.Match[bytes]


@dataclass
class OpenGame:
    """A match with its journal, and all else that its save holds."""

    game: Game[Any]
    match: Match[Any]
    journal: Journal
    seed: int | None = None
    notes: dict[Seat, Notes] = field(default_factory=dict)
    keyboard: records.Seated | None = None
    role: records.Role | None = None
    evening: Evening = field(default_factory=Evening)
    clock_ms: int = 0
    # The latest events, each with the state after them.
    recent: deque[tuple[list[Event], Any]] = field(default_factory=lambda: deque(maxlen=RECENT))
    # What the file must hold before lines can be appended, if it holds anything else.
    mended: bytes | None = None
    cut_off: bool = False
    # Whether impossible numbers were repaired. The notices say which.
    repaired: bool = False
    # What to tell the player who takes it up.
    notices: list[Message] = field(default_factory=list)
    # Whether it was read from its file, and not begun just now.
    resumed: bool = False
    # The name by which it was asked for, if that was typed.
    called: str = ""

    @property
    def language(self) -> str:
        return self.keyboard.language if self.keyboard else ""


def is_full(match: Match[Any], journal: Journal) -> bool:
    """Play stops at half of what can be read, so that every save opens again."""
    return journal.size >= MOST_MEGABYTES * MEGABYTE // 2 or len(match.log) >= MOST_ACTIONS // 2


class NoSave(Refusal):
    """The file is something other than a saved game."""


class _LineTooLong(Refusal):
    pass


class Damaged(Refusal):
    """A save cannot be read to its end. `sound` is its beginning, up to the damaged step."""

    def __init__(self, path: Path, line: Line, why: Message, sound: bytes) -> None:
        number = _number_of(line)
        self.path, self.sound = path, sound
        self.offer = say("save-offer", line=number, why=why)
        key = "save-damaged" if sound else "save-ruined"
        super().__init__(key, path=str(path), line=number, why=why)


def _number_of(line: Line) -> int:
    before = line.string[: line.start()]
    return 1 + before.count(b"\n") + before.count(b"\r") - before.count(b"\r\n")


def _actions_in(data: bytes) -> int:
    """The word stands twice in such a line, as its type and as a key."""
    return data.count(b'"action"') // 2


def _text(line: Line) -> str:
    if line.end() - line.start() > LONGEST_LINE:
        raise _LineTooLong("why-line-too-long")
    return line[0].decode("utf-8-sig").strip()


def header_line(data: bytes) -> Line | None:
    """The line that makes a file a save, whole or not. A title may stand above it."""
    for line in islice(_LINE.finditer(data), TITLE_LINES + 1):
        start = data[line.start() : min(line.end(), line.start() + LONGEST_LINE)]
        if re.search(rb'(?i)"format"\s*:\s*"\s*access-game', start):
            return line
    return None


def is_newer(header: Line) -> bool:
    with suppress(*SPOILT):
        return msgspec.json.decode(_text(header), type=records.Stamp).version > records.VERSION
    return False


def parse(raw: bytes, path: Path, games: Games) -> OpenGame:
    data = as_utf8(raw)
    first = header_line(data)
    if first is None:
        raise _foreign(data, path)
    if is_newer(first):
        raise Refusal("save-newer", path=str(path))
    if _actions_in(data) > MOST_ACTIONS:
        raise Refusal("save-too-long", path=str(path), most=MOST_ACTIONS)
    saved = _read(data, path, first, games, len(raw))
    if saved.mended or not data.endswith((b"\n", b"\r")) or data != raw:
        saved.mended = (saved.mended or data).rstrip() + b"\n"
    # An older release must refuse the lines that are about to be added.
    whole = saved.mended or data
    if older := _FIRST_VERSION.search(whole, *(header_line(whole) or first).span()):
        saved.mended = whole[: older.end() - 1] + b"%d" % records.VERSION + whole[older.end() :]
    return saved


def _read(data: bytes, path: Path, first: Line, games: Games, size: int) -> OpenGame:
    """Reads a save as it is, and only if that fails looks for something to repair."""
    try:
        saved = _Reader(data, path, first, games).read(size)
    except Damaged:
        whole, notices = _repaired(first, games)
        if not notices:
            raise
    else:
        if saved.clock_ms <= LATEST_MS:
            return saved
        whole, notices = _repaired(first, games)
    try:
        saved = _Reader(whole, path, header_line(whole) or first, games).read(size)
    except Damaged as damaged:
        # Whoever recovers the sound part is to hear of its repairs too.
        lines = data.splitlines(keepends=True)
        damaged.sound = b"".join(lines[: len(damaged.sound.splitlines())]).rstrip()
        raise
    saved.mended, saved.repaired = saved.mended or whole, True
    saved.notices += notices
    return saved


def _repaired(header: Line, games: Games) -> tuple[bytes, list[Message]]:
    """The whole save that has this header, and what was repaired in it."""
    game, lines = _game_of(header, games), header.string.splitlines(keepends=True)
    if game is None:
        return header.string, []
    repairs = Repairs(game)
    for index in range(_number_of(header) - 1, len(lines)):
        if 0 < len(text := lines[index].strip()) <= LONGEST_LINE:
            lines[index] = lines[index].replace(text, repairs.line(text, index + 1))
    return b"".join(lines), repairs.notices


def _game_of(header: Line, games: Games) -> Game[Any] | None:
    with suppress(*SPOILT):
        name = msgspec.json.decode(_text(header), type=dict).get("game")
        return next((game for game in games if game.name == name), None)
    return None


def _foreign(data: bytes, path: Path) -> Refusal:
    """A save that has lost its first line is still known by the others."""
    first = _LINE.search(data)
    if first and re.search(rb'(?im)^\{"type":"(?:action|keyboard)"', data[:MEGABYTE]):
        return Damaged(path, first, say("why-unreadable"), b"")
    return NoSave("save-foreign", path=str(path))


class _Reader:
    def __init__(self, data: bytes, path: Path, first: Line, games: Games) -> None:
        self._data, self._path, self._games = data, path, games
        self._lines = _LINE.finditer(data, first.end())
        # The line being read, and where the last whole step ended.
        self._line, self._sound = first, 0
        # Only each seat's latest notes are checked: all of them would take quadratic time.
        self._unchecked: dict[Seat, tuple[Any, Line, int]] = {}

    def read(self, size: int) -> OpenGame:
        try:
            saved = self._open(Journal(self._path, size))
            self._sound = self._line.end()
            for step in self._steps(saved):
                for self._line, record in step:
                    self._apply(saved, record)
                self._sound = self._line.end()
            saved.mended = self._data[: self._sound] if saved.cut_off else None
            for seat, unchecked in self._unchecked.items():
                state, self._line, self._sound = unchecked
                saved.game.commands.check_notes(state, saved.notes[seat])
                _check_follow_up(saved, seat)
        except SPOILT as error:
            raise Damaged(self._path, self._line, _why(error), self._data[: self._sound]) from error
        return saved

    def _open(self, journal: Journal) -> OpenGame:
        header = decoder(records.Header[msgspec.Raw]).decode(_text(self._line))
        game = next((game for game in self._games if game.name == header.game), None)
        if game is None or not 1 <= header.version <= records.VERSION:
            raise ValueError(header.game)
        setup = decoder(game.rules.setup_type).decode(header.setup)
        # Completion puts a name on the prompt line, where no catalogue cleans it.
        players = tuple(replace(each, name=plain(each.name).strip()) for each in setup.players)
        if not all(0 < len(player.name) <= LONGEST_NAME for player in players):
            raise ValueError(players)
        setup = replace(setup, players=players)
        return OpenGame(game, Match(game.rules, setup), journal, header.seed, resumed=True)

    def _steps(self, saved: OpenGame) -> Iterator[list[tuple[Line, records.Record]]]:
        lines, step, size = _record_decoder(saved.game), [], 0
        for line in self._lines:
            self._line = line
            try:
                record = lines.decode(_text(self._line))
            except UNREADABLE:
                # A last line without its end was never announced.
                if self._line.end() < len(self._data):
                    raise
                saved.cut_off = True
                return
            if isinstance(record, records.Together):
                if size:
                    raise ValueError(record)
                size = record.lines
                continue
            step.append((self._line, record))
            if len(step) >= size:
                yield step
                step, size = [], 0
        saved.cut_off = size > 0

    def _apply(self, saved: OpenGame, record: records.Record) -> None:
        match record:
            case records.Acted(at_ms, seat, action):
                if events := saved.match.submit([Entry(at_ms, seat, action)]):
                    saved.recent.append((events, saved.match.state))
                saved.clock_ms = max(saved.clock_ms, at_ms)
            case records.Clocked(at_ms):
                saved.clock_ms = max(saved.clock_ms, at_ms)
            case records.Noted(seat) | records.Seated(seat) if seat not in saved.match.setup.seats:
                raise ValueError(seat)
            case records.Noted(seat):
                saved.notes[seat] = records.completed(record, saved.notes.get(seat))
                self._unchecked[seat] = saved.match.state, self._line, self._sound
            case records.Seated():
                saved.keyboard, saved.evening = record, record.evening or saved.evening
            case records.Hosted() | records.Joined() | records.Learning():
                if not {*_seats_in(record)} <= {*saved.match.setup.seats}:
                    raise ValueError(record)
                saved.role = record


def _seats_in(role: records.Role) -> Sequence[Seat]:
    if isinstance(role, records.Hosted):
        return [*role.local, *role.kept]
    return [role.seat] if isinstance(role, records.Joined) and role.seat is not None else []


def _check_follow_up(saved: OpenGame, seat: Seat) -> None:
    """Notes can ask for moves, and a game that refuses those could never be resumed."""
    game, state, people = saved.game, saved.match.state, saved.match.setup.people
    settings = game.commands.usual_settings
    notes, cursor = {seat: saved.notes[seat]}, Cursor(game.board.home(state))
    game.commands.follow_up(Context(state, seat, people, notes, saved.clock_ms, cursor, settings))


def _why(error: Exception) -> Message:
    if isinstance(error, Refusal):
        return error.message if isinstance(error, _LineTooLong) else say("why-illegal")
    garbled = isinstance(error, UNREADABLE) and not isinstance(error, msgspec.ValidationError)
    return say("why-unreadable" if garbled else "why-wrong-value")


def _record_decoder(game: Game[Any]) -> "msgspec.json.Decoder[Any]":
    acted: Any = records.Acted
    noted: Any = records.Noted
    actions = reduce(operator.or_, (Reseat, *game.rules.actions))
    return decoder(acted[actions] | noted[game.commands.notes_type] | records.Plain)
