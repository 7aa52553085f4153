"""The `access-game` command: streams, signals, exit codes and wiring."""

import asyncio
import gc
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from access_game.app.run import App, Opening
from access_game.cli import arguments
from access_game.cli.arguments import Invocation
from access_game.cli.subcommands import subcommand_of
from access_game.core.game import Games
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip
from access_game.games import GAMES
from access_game.language.catalog import Catalogues
from access_game.output.presenter import Presenter
from access_game.session.console import Console
from access_game.session.devices import Drivers
from access_game.session.frontend import Frontend
from access_game.settings.settings import Settings
from access_game.storage.folders import settings_file
from access_game.terminal.pipe import Pipe

FAULT, USAGE, INTERRUPTED = 1, 2, 130
# Once the start is over, small and frequent collections keep each answer quick.
START_S, OBJECTS_BETWEEN_COLLECTIONS = 0.2, 2000


def main(argv: Sequence[str] | None = None, games: Games = GAMES) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    settings = Settings(settings_file(), games)
    presenter = Presenter(Pipe(), settings, Catalogues())
    try:
        given = arguments.read(sys.argv[1:] if argv is None else argv, settings, presenter, games)
        if opening := subcommand_of(given)(given):
            asyncio.run(_play(opening, given))
    except Refusal as refusal:
        _complain(refusal.message, presenter)
        return USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        pass
    except Exception as error:
        if os.environ.get("ACCESS_GAME_DEBUG"):
            raise
        _complain(say("fault", detail=clip(repr(error), 200)), presenter)
        return FAULT
    finally:
        _let_go_of_output()
    return 0


def _frontend() -> Frontend:
    terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if not terminal or os.environ.get("TERM") == "dumb":
        return Pipe()
    from access_game.terminal.prompt import Prompt

    return Prompt()


async def _play(opening: Opening, given: Invocation) -> None:
    def on_fault(_: object, context: dict[str, Any]) -> None:
        """Takes asyncio's place, which would print a traceback."""
        faults.append(context.get("exception"))
        app.kill()

    faults: list[BaseException | None] = []
    console = Console(_frontend(), given.presenter, given.settings, Drivers())
    app, loop = App(console, given.games), asyncio.get_running_loop()
    _keep_transcript(given, lambda problem: loop.call_soon(console.report, problem))
    loop.set_exception_handler(on_fault)
    for name in ("SIGTERM", "SIGHUP", "SIGINT"):
        with suppress(NotImplementedError, AttributeError):
            loop.add_signal_handler(getattr(signal, name), app.kill)
    if sys.platform != "win32":
        # Not through the loop, which might first find that the sand has run out.
        signal.signal(signal.SIGCONT, lambda *_: console.woken())
    loop.call_later(START_S, _collect_often)
    await app.run(opening, given.notices)
    for fault in filter(None, faults):
        raise fault


def _keep_transcript(given: Invocation, on_failure: Callable[[Message], object]) -> None:
    if path := given.value(arguments.TRANSCRIPT.name):
        from access_game.storage import results
        from access_game.storage.transcript import TranscriptFile

        named = filter(None, map(given.value, ("save", "position")))
        in_use = [settings_file(), results.path(), *(Path(each).expanduser() for each in named)]
        given.presenter.transcript = TranscriptFile(Path(path).expanduser(), in_use, on_failure)


def _collect_often() -> None:
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


def _let_go_of_output() -> None:
    """Flushes the output. If nobody reads any more, Python would complain while exiting."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _complain(message: Message, presenter: Presenter) -> None:
    presenter.listener = None
    with suppress(OSError):
        print(presenter.words(message), file=sys.stderr)
    if presenter.transcript:
        # The loop that would tell of a failure has ended.
        with suppress(RuntimeError):
            presenter.transcript.write([presenter.words(message)])
