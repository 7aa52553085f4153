"""Runs a subcommand in this process, which is much quicker than starting the program."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from access_game.cli.main import main
from access_game.games import GAMES


class Done(NamedTuple):
    returncode: int
    stdout: str
    stderr: str


def call(*arguments, games=GAMES):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as error:
        return Done(main(list(map(str, arguments)), games), out.getvalue(), error.getvalue())
