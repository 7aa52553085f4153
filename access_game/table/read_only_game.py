"""Opens a position or a saved game to look at, without changing or locking its file."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from access_game.core.board import Cursor
from access_game.core.command import Context
from access_game.core.game import Game, Games, Request
from access_game.core.log import Entry, Player, Setup
from access_game.core.match import Match
from access_game.core.message import Message, Refusal
from access_game.core.text.cleaning import clip
from access_game.core.text.fields import JsonValue
from access_game.settings.settings import Settings
from access_game.storage import saves
from access_game.storage.loading import NoSave
from access_game.storage.positions import Written, read_positions
from access_game.table.positions import game_of, notes_on, understood

LONGEST_ID = 60


class ReadOnlyGame(NamedTuple):
    """A match that nobody plays."""

    game: Game[Any]
    match: Match[Any]
    # A position's id.
    name: str | None = None
    # What was skipped or assumed in a position.
    notes: Sequence[Message] = ()

    @property
    def context(self) -> Context[Any]:
        """Has no notes: a scratch board is private, and the page shows the real position."""
        state, people = self.match.state, self.match.setup.people
        return Context(state, 0, people, {}, 0, Cursor(self.game.board.home(state)))


def from_save(path: Path, settings: Settings, games: Games) -> ReadOnlyGame | None:
    """Returns None if the file is no save."""
    with suppress(NoSave):
        saved = saves.load(path, games)
        settings.suggest_language(saved.language)
        return ReadOnlyGame(saved.game, saved.match)
    return None


def first_position(path: str, language: str, games: Games) -> tuple[Game[Any], Written, bool]:
    """Its game, the position as it is written, and whether the file goes on with others."""
    positions = read_positions(path)
    written = next(positions)
    try:
        many = next(positions, None) is not None
    except Refusal:
        # A fault further down does not spoil the first position.
        many = True
    game = game_of(written, language, games)
    if game is None:
        raise Refusal("export-no-game", path=path)
    return game, written, many


def from_position(game: Game[Any], written: Written, language: str, games: Games) -> ReadOnlyGame:
    written = understood(game, written, language, games)
    try:
        match = begun(game, written.fields)
    except Refusal as refusal:
        raise written.blame(refusal) from refusal
    name = written.fields.get("id")
    # With its plus signs, a game ID in a page's title would be read back in place of the page.
    title = clip(str(name.value).replace("+", " "), LONGEST_ID) if name else None
    return ReadOnlyGame(game, match, title, notes_on(game, written, {}))


def begun(game: Game[Any], position: JsonValue) -> Match[Any]:
    """A match from this position. Raises Refusal if no game could begin there."""
    request = Request(lambda count: (Player(""),) * count, {}, position, None, lambda _: None)
    return from_setup(game, game.arrangement.arrange(request, Random(0))).match


def from_setup(game: Game[Any], setup: Setup) -> ReadOnlyGame:
    # A position fixes its first target, so nothing here is left to chance.
    match, rng = Match(game.rules, setup), Random(0)
    while outcome := game.rules.chance(match.state, rng):
        match.submit([Entry(0, None, outcome)])
    return ReadOnlyGame(game, match)
