"""Begins, opens and recovers saved games."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from access_game.core.game import Game, Games
from access_game.core.match import Match
from access_game.core.message import Refusal, say
from access_game.storage import save_list
from access_game.storage.decoding import as_utf8
from access_game.storage.files import MEGABYTE, read_bytes, unused, write_whole
from access_game.storage.folders import saves_folder
from access_game.storage.journal import Journal
from access_game.storage.loading import MOST_MEGABYTES, Damaged, OpenGame, header_line, parse
from access_game.storage.locks import lock
from access_game.storage.records import FORMAT, VERSION, Header


def fresh_path(game: str) -> Path:
    name = f"{game}-{datetime.now():%Y-%m-%d-%H%M%S}-{os.getpid()}{save_list.SUFFIX}"
    return unused(saves_folder() / name)


def begin(
    game: Game[Any], match: Match[Any], seed: int | None, path: Path, keeps: bool = True
) -> OpenGame:
    journal = Journal(path, keeps=keeps)
    journal.begin(Header(FORMAT, VERSION, game.name, match.first_setup, seed))
    return OpenGame(game, match, journal, seed)


def set_aside(path: Path) -> Path | None:
    """Makes room for a new game. An older save moves to a new name; other files are refused."""
    with suppress(OSError):
        if path.is_file():
            lock(path).close()
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                if header_line(as_utf8(file.read(MEGABYTE))) is None:
                    raise Refusal("save-would-overwrite", path=str(path))
            older = path.rename(unused(path))
            save_list.remember(older)
            return older
    return None


def load(path: Path, games: Games) -> OpenGame:
    return parse(read_bytes(path, MOST_MEGABYTES), path, games)


def take_up(saved: OpenGame) -> None:
    """Makes a loaded game's file ours to write. Raises Refusal if another game has it."""
    journal, path = saved.journal, saved.journal.path
    try:
        journal.claim()
    except OSError:
        # With no file yet, the first write will say why the game cannot be saved.
        if journal.size:
            content = saved.mended or read_bytes(path, MOST_MEGABYTES)
            journal.move_to(fresh_path(saved.game.name), content)
    else:
        if saved.mended is not None:
            _mend(saved, saved.mended)
    save_list.remember(journal.path)
    if journal.path != path:
        saved.notices.append(say("save-continued", path=str(journal.path)))


def _mend(saved: OpenGame, content: bytes) -> None:
    """Undoes an editor's encoding. Before a repair, or dropping half a step, it keeps a copy."""
    journal, path = saved.journal, saved.journal.path.resolve()
    try:
        if saved.cut_off or saved.repaired:
            kept = unused(path.with_name(f"{path.name}.{'cut' if saved.cut_off else 'damaged'}"))
            write_whole(kept, read_bytes(path, MOST_MEGABYTES))
            told = "save-cut-off" if saved.cut_off else "repaired-kept"
            saved.notices.append(say(told, path=str(kept)))
        # Windows replaces no file that is open.
        journal.close()
        write_whole(path, content)
    except Refusal:
        journal.move_to(fresh_path(saved.game.name), content)
    else:
        saved.journal = Journal(journal.path, len(content))
        with suppress(OSError):
            saved.journal.claim()


def recover(damaged: Damaged, games: Games) -> OpenGame:
    """The game up to the damage, which goes on in a new file."""
    while damaged.sound:
        content = damaged.sound + b"\n"
        try:
            saved = parse(content, damaged.path, games)
        except Damaged as earlier:
            damaged = earlier
        else:
            path = unused(save_list.recovered(damaged.path))
            saved.journal.move_to(path, saved.mended or content)
            saved.mended = None
            saved.notices.append(say("save-copied", count=len(saved.match.log), path=str(path)))
            return saved
    raise damaged
