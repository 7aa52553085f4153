"""`access-game export`: writes a position or a game's handout for paper, or as a picture."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from access_game.cli.arguments import Invocation
from access_game.core.game import Game, Games
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip, fold
from access_game.core.views.handout import Handout
from access_game.language.slips import near
from access_game.storage import save_list
from access_game.storage.files import user_path, write_whole
from access_game.storage.positions import is_code
from access_game.table.read_only_game import (
    ReadOnlyGame,
    first_position,
    from_position,
    from_save,
    from_setup,
)
from access_game.table.saves import save_named
from access_game.table.setup import game_named


def _with_handout(games: Games) -> Games:
    return [game for game in games if game.handout]


def _game_meant(source: str, games: Games) -> Game[Any] | None:
    """A file or a saved game of that name comes first, but a folder does not."""
    game = game_named(source, _with_handout(games))
    if game is None or Path(source).is_dir():
        return game
    return None if Path(source).exists() or save_list.find(source) else game


def _file_named(source: str, games: Games) -> Path:
    try:
        return save_named(source)
    except Refusal as refusal:
        names = [name for game in _with_handout(games) for name in (game.name, *game.aliases)]
        meant = [name for word in fold(source).split() for name in near(word, names, ())]
        known = meant[:1] or [game.name for game in _with_handout(games)]
        raise Refusal("export-unknown", name=clip(source), known=known) from refusal


def _write(
    given: Invocation, shown: ReadOnlyGame, out: Path, handout: Handout[Any] | None = None
) -> Sequence[Path]:
    from access_game.output.export.formats import files
    from access_game.output.export.subjects import Subject

    given.speak_of(shown.game)
    words, language = given.presenter.words, given.settings.language
    subject = Subject(shown.game, shown.context, words, language, shown.name, handout)
    contents = files(subject, out, given.options)
    for path, content in contents.items():
        write_whole(path, content)
    return list(contents)


def _write_handout(given: Invocation, game: Game[Any], out: Path) -> list[Message]:
    assert game.handout
    handout = game.handout()
    _, *sheets = _write(given, from_setup(game, handout.setup), out, handout)
    if not sheets:
        return [say("handout-written", path=str(out))]
    first, last = sheets[0].name, sheets[-1].name
    further = say("handout-sheets", count=len(sheets), first=first, last=last)
    return [say("handout-board-written", path=str(out)), further]


def _write_position(given: Invocation, source: str, out: Path) -> list[Message]:
    settings, games = given.settings, given.games
    shown, many = None, False
    if not is_code(source):
        path = _file_named(source, games)
        with suppress(OSError, RuntimeError):
            # Resolved, since writing would create the missing folder in new/../FILE.
            if path.samefile(out.resolve()):
                raise Refusal("export-onto-source", path=str(out))
        shown, source = from_save(path, settings, games), str(path)
    if shown is None:
        game, written, many = first_position(source, settings.language, games)
        given.speak_of(game)
        shown = from_position(game, written, settings.language, games)
    _write(given, shown, out)
    return [*shown.notes, say("export-first-written" if many else "export-written", path=str(out))]


def export(given: Invocation) -> None:
    from access_game.output.export.formats import SUFFIXES

    if len(given.words) < 2:
        raise Refusal("export-needs-file", known=[game.name for game in _with_handout(given.games)])
    if "out" not in given.options:
        raise Refusal("export-needs-out", suffixes=SUFFIXES)
    source, out = given.words[1], user_path(given.options["out"])
    game = _game_meant(source, given.games)
    told = _write_handout(given, game, out) if game else _write_position(given, source, out)
    # Here --braille has named the table for the page.
    given.presenter.translator = None
    given.presenter.answer(told)
