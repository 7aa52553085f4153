"""Opens a position or a saved game to look at, without changing or locking its file."""

from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from access_game.cli.announcer import Announcer
from access_game.cli.positions import game_of, understood
from access_game.core.command import Context, Cursor
from access_game.core.game import Game, Request
from access_game.core.log import Entry, Player
from access_game.core.match import Match
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip
from access_game.core.text.fields import JsonValue
from access_game.games import GAMES
from access_game.storage import loading, saves
from access_game.storage.positions import read_positions

LONGEST_ID = 60


class Exhibit(NamedTuple):
    game: Game[Any]
    match: Match[Any]
    # A position's id, and whether its file goes on with further positions.
    name: str | None = None
    first_of_many: bool = False

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.match.setup.players if player.name]

    @property
    def context(self) -> Context[Any]:
        """Without notes: a scratch board is private, and the page shows the real position."""
        state = self.match.state
        return Context(state, 0, self.match.setup.people, {}, 0, Cursor(self.game.home(state)))


def open_exhibit(path: Path, announcer: Announcer) -> Exhibit:
    saved = _saved(path)
    if saved is None:
        return _position(path, announcer)
    announcer.game_folder = saved.game.catalogues
    announcer.preferences.suggest_language(saved.keyboard.language if saved.keyboard else "")
    return Exhibit(saved.game, saved.match)


def _saved(path: Path) -> loading.OpenGame | None:
    try:
        return saves.load(path, GAMES)
    except Refusal as refusal:
        if refusal.message.key == "save-foreign":
            return None
        raise


def _position(path: Path, announcer: Announcer) -> Exhibit:
    positions = read_positions("./-" if str(path) == "-" else str(path))
    written = next(positions)
    try:
        many = next(positions, None) is not None
    except Refusal:
        # A fault further down does not spoil the first position.
        many = True
    language = announcer.preferences.language
    game = game_of(written, language)
    if game is None:
        raise Refusal("export-no-game", path=str(path))
    announcer.game_folder = game.catalogues
    written = understood(game, written, language)
    try:
        match = begun(game, written.fields)
    except Refusal as refusal:
        raise written.blame(refusal) from refusal
    name = written.fields.get("id")
    return Exhibit(game, match, clip(str(name.value), LONGEST_ID) if name else None, many)


def begun(game: Game[Any], position: JsonValue) -> Match[Any]:
    """Raises Refusal if no game could begin there."""
    request = Request(lambda count: (Player(""),) * count, {}, position, None, lambda _: None)
    # A position fixes its first target, so nothing here is left to chance.
    rng = Random(0)
    match = Match(game.rules, game.arrange(request, rng))
    while outcome := game.rules.chance(match.state, rng):
        match.submit([Entry(0, None, outcome)])
    return match
