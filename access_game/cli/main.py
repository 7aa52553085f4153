"""The `access-game` command."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from access_game.cli import advising, arguments, doctor, openings, progress, shelving
from access_game.cli.announcer import Announcer
from access_game.cli.arguments import (
    EXPORT,
    JSON,
    LEVEL,
    Arguments,
)
from access_game.cli.console import open_console
from access_game.cli.pipe import Pipe
from access_game.cli.positions import positions_for
from access_game.cli.preferences import READER, READERS, Preferences
from access_game.cli.sitting import Sitting
from access_game.core.log import Level
from access_game.core.message import Message, Refusal, Style, say
from access_game.core.text.cleaning import clip, fold
from access_game.core.text.fields import JsonValue
from access_game.games import GAMES
from access_game.language.catalog import catalog
from access_game.language.vocabulary import Vocabulary
from access_game.output.presenter import Presenter
from access_game.storage.folders import settings_file
from access_game.storage.settings import Settings

FAULT, USAGE, INTERRUPTED = 1, 2, 130
ADVISERS = {game.adviser.name: game for game in GAMES}
ON_A_SAVE = {"replay": shelving.replay, "delete": shelving.delete}
FLAGS = {
    "lang": "language",
    "verbosity": "verbosity",
    "speech": "speech",
    "timer": "timer",
    "sounds": "sounds",
    "display": "display",
    "show": "show",
    "input": "input",
}


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    announcer = Announcer(Presenter(Pipe()), Preferences(Settings(settings_file())))
    try:
        _run(arguments.parse(sys.argv[1:] if argv is None else argv), announcer)
    except Refusal as refusal:
        _complain(refusal.message, announcer)
        return USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        pass
    except Exception as error:
        if os.environ.get("ACCESS_GAME_DEBUG"):
            raise
        _complain(say("fault", detail=clip(repr(error), 200)), announcer)
        return FAULT
    finally:
        _let_go_of_output()
    return 0


def _let_go_of_output() -> None:
    """If nobody reads any more, Python would complain about it while exiting."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _complain(message: Message, announcer: Announcer) -> None:
    language = announcer.preferences.language
    with suppress(OSError):
        print(
            catalog(language, announcer.game_folder).render(message, Style(language)),
            file=sys.stderr,
        )


def _run(given: Arguments, announcer: Announcer) -> None:
    for flag, key in FLAGS.items():
        if value := given.value(flag):
            announcer.preferences.choose(key, READERS[key](value))
    if "reader" in given.options:
        announcer.preferences.choose("speech", READER)
    notices = _use_braille(given.value("braille"), announcer.presenter)
    command = fold(given.words[0]) if given.words else ""
    if "help" in given.options or command in ("help", "hilfe"):
        _help(announcer)
    elif "version" in given.options:
        from importlib.metadata import version

        print("access-game", version("access-game"))
    elif command in ADVISERS:
        _advise(given, command, announcer, notices)
    elif command == "doctor":
        given.allow(command, 1)
        doctor.examine(announcer)
    elif command == "export":
        _export(given, announcer)
    elif command in ("stats", "statistik"):
        given.allow(command, len(given.words))
        name, language = given.rest or announcer.preferences.name, announcer.preferences.language
        announcer.answer(progress.stats(name, language, date.today()))
    elif command == "saves":
        given.allow(command, 1)
        shelving.list_saves(announcer)
    elif command in ON_A_SAVE:
        given.allow(command, len(given.words))
        ON_A_SAVE[command](given.rest, announcer)
    elif opener := openings.opener(command):
        opening = opener(given, announcer, notices)
        console = announcer.presenter.screen = open_console()
        Sitting(console, announcer, notices).run(opening)
    else:
        known = [*openings.OPENERS, "saves", *ON_A_SAVE, "stats", *ADVISERS, "export", "doctor"]
        raise Refusal("subcommand-unknown", word=clip(command), known=known)


def _use_braille(table: str | None, presenter: Presenter) -> list[Message]:
    if table is None:
        return []
    from access_game.output.braille.translator import Braille, LiblouisMissing

    try:
        presenter.translator = Braille(table)
    except LiblouisMissing:
        return [say("liblouis-missing", system=sys.platform)]
    return []


def _help(announcer: Announcer) -> None:
    announcer.answer([say("usage")])
    for game in GAMES:
        announcer.game_folder = game.catalogues
        announcer.answer([say("usage-game")])


def _advise(given: Arguments, command: str, announcer: Announcer, notices: list[Message]) -> None:
    game = ADVISERS[command]
    announcer.game_folder = game.catalogues
    given.allow(command, 2, [JSON, LEVEL] if game.adviser.has_levels else [JSON])
    if len(given.words) < 2:
        raise Refusal("file-needed", command=command)
    level, as_json = Level.HARD, "json" in given.options
    if word := given.value("level"):
        meaning = Vocabulary(announcer.preferences.language).meaning(word)
        level = JsonValue(meaning or word, "--level").one_of(Level)
    if notices and not as_json:
        announcer.answer(notices)
    positions = positions_for(game, given.words[1], announcer.preferences.language)
    advising.answer_all(game.adviser, positions, level, as_json, announcer)


def _export(given: Arguments, announcer: Announcer) -> None:
    from access_game.cli.exporting import export

    given.allow("export", 2, EXPORT)
    if len(given.words) < 2:
        raise Refusal("export-needs-file")
    # Here --braille names the table for the page.
    announcer.presenter.translator = None
    announcer.answer([export(given.words[1], given.options, announcer)])
