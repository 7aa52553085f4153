"""The command line. argparse splits it; the checks are ours, since its messages are English."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from access_game.core.game import Game, Option
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip, fold
from access_game.games import GAMES

EVERYWHERE = (Option("lang"), Option("verbosity"), Option("braille"), Option("help", False))
SITTING = (
    *(Option(name, False) for name in ("speech", "reader", "sounds", "display", "show")),
    Option("input"),
)
EXPORT = (
    *map(Option, ("out", "page", "charset")),
    *(Option(name, False) for name in ("colour", "color", "no-solution")),
)
NEW_GAME = tuple(map(Option, ("players", "seed", "timer", "position", "save")))
JSON, LEVEL, VERSION = Option("json", False), Option("level"), Option("version", False)
RECOVER, LISTEN = Option("recover", False), Option("listen")
HOST = (LISTEN, *map(Option, ("guests", "code", "certificate", "key")))
JOIN = (*map(Option, ("code", "name", "trust")), Option("watch", False))
ALL = {
    option.name: option
    for options in (
        EVERYWHERE,
        SITTING,
        NEW_GAME,
        EXPORT,
        HOST,
        JOIN,
        (JSON, LEVEL, VERSION, RECOVER),
        *(g.options for g in GAMES),
        *(options for g in GAMES for options in g.openings.values()),
    )
    for option in options
}
# Stands for a value that was left out.
_MISSING = "\0"


@dataclass(frozen=True)
class Arguments:
    words: Sequence[str]
    # A flag has the value "on".
    options: dict[str, str]

    def allow(self, command: str, most_words: int, *groups: Sequence[Option]) -> None:
        """Refuses whatever does not belong to this command."""
        allowed = [f"--{option.name}" for group in (EVERYWHERE, *groups) for option in group]
        for word in self.words:
            if word.startswith("-") and word != "-":
                near = get_close_matches(word.partition("=")[0], allowed, n=1, cutoff=0.7)
                raise Refusal("option-unknown", option=clip(word), near=near)
        for name, value in self.options.items():
            if f"--{name}" not in allowed:
                raise Refusal("option-misplaced", option=f"--{name}", command=command)
            if value in (_MISSING, ""):
                raise Refusal("option-needs-value", option=f"--{name}")
        if len(self.words) > most_words:
            raise Refusal("argument-stray", word=clip(self.words[most_words]))

    @property
    def rest(self) -> str | None:
        """The words after the command, since the name of a save may have spaces."""
        return " ".join(self.words[1:]) or None

    def value(self, name: str) -> str | None:
        value = self.options.get(name)
        return None if value in (_MISSING, "") else value


def parse(argv: Sequence[str]) -> Arguments:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for name, option in ALL.items():
        if option.takes_value:
            parser.add_argument(f"--{name}", dest=name, nargs="?", const=_MISSING)
        else:
            parser.add_argument(f"--{name}", dest=name, action="store_const", const="on")
    try:
        found, words = parser.parse_known_args(["--help" if a == "-h" else a for a in argv])
    except argparse.ArgumentError as error:
        raise Refusal("option-takes-no-value", option=error.argument_name) from error
    return Arguments(words, {name: v for name, v in vars(found).items() if v is not None})


def game_named(name: str) -> Game[Any] | None:
    return next((game for game in GAMES if fold(name) in (game.name, *game.aliases)), None)
