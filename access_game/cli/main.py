"""The `access-game` command: streams, signals, exit codes and wiring."""

import asyncio
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from access_game.app.run import App, Opening
from access_game.cli import arguments
from access_game.cli.arguments import Invocation
from access_game.cli.subcommands import all_options, subcommand_of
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
from access_game.storage import transcript
from access_game.storage.files import user_path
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
        typed = sys.argv[1:] if argv is None else argv
        given = arguments.read(typed, all_options(games), settings, presenter, games)
        # Setting up a game moves an older save and stores the timer, so all checks come before.
        subcommand, transcript_path = subcommand_of(given), _checked_transcript(given)
        if opening := subcommand(given):
            asyncio.run(_play(opening, given, transcript_path))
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


def _frontend(in_browser: bool) -> Frontend:
    if in_browser:
        from access_game.web.frontend import PageFrontend

        return PageFrontend()
    terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if not terminal or os.environ.get("TERM") == "dumb":
        return Pipe()
    from access_game.terminal.prompt import Prompt

    return Prompt()


async def _play(opening: Opening, given: Invocation, transcript_path: Path | None) -> None:
    def on_fault(_: object, context: dict[str, Any]) -> None:
        """Takes asyncio's place, which would print a traceback."""
        faults.append(context.get("exception"))
        app.kill()

    faults: list[BaseException | None] = []
    in_browser = arguments.BROWSER.name in given.options
    console = Console(_frontend(in_browser), given.presenter, given.settings, Drivers())
    app, loop = App(console, given.games), asyncio.get_running_loop()
    if transcript_path:
        given.presenter.transcript = transcript.TranscriptFile(
            transcript_path, lambda problem: loop.call_soon(console.report, problem)
        )
    loop.set_exception_handler(on_fault)
    for name in ("SIGTERM", "SIGHUP", "SIGINT"):
        with suppress(NotImplementedError, AttributeError):
            loop.add_signal_handler(getattr(signal, name), app.kill)
    if sys.platform != "win32":
        # Not through the loop, which might first find that the sand has run out.
        signal.signal(signal.SIGCONT, lambda *_: console.woken())
    loop.call_later(START_S, _collect_often)
    if in_browser:
        from access_game.web.local import LocalPage

        await LocalPage(console, Pipe()).show(partial(app.run, opening, given.notices))
    else:
        await app.run(opening, given.notices)
    for fault in filter(None, faults):
        raise fault


def _checked_transcript(given: Invocation) -> Path | None:
    if not (name := given.value(arguments.TRANSCRIPT.name)):
        return None
    named = filter(None, map(given.value, arguments.OTHER_FILES))
    transcript.check(user_path(name), map(user_path, named))
    return user_path(name)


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
