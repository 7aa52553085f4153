"""The command line. argparse splits it; the checks are ours, since its messages are English."""

import argparse
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from access_game.core.game import Game, Games, Option
from access_game.core.message import Message, Refusal
from access_game.language.catalog import Catalogues
from access_game.output.presenter import Presenter
from access_game.settings.settings import Settings
from access_game.settings.table import READER, SETTINGS

_FLAGS = {setting.key: setting.flag for setting in SETTINGS if setting.flag}
BRAILLE, TIMER = Option("braille"), _FLAGS["timer"]
EVERYWHERE = (_FLAGS["language"], _FLAGS["verbosity"], BRAILLE)
NEW_GAME = (Option("players"), TIMER, *map(Option, ("seed", "position", "save")))
TRANSCRIPT, BROWSER = Option("transcript"), Option("browser", False)
# The options that name a file, which a transcript would spoil.
OTHER_FILES = ("save", "position", "certificate", "key", "trust")
# For every subcommand that leads to a game: the flags of all other settings.
PLAYING = (
    *(flag for flag in _FLAGS.values() if flag not in (*EVERYWHERE, *NEW_GAME)),
    Option("reader", False),
    BROWSER,
    TRANSCRIPT,
)
HELP, VERSION = Option("help", False), Option("version", False)
SPELLINGS = {"-h": "--help", "/?": "--help", "--color": "--colour"}
# Stands for a value that was left out.
MISSING = "\0"


class Invocation(NamedTuple):
    """One run of the program: its arguments, and what a subcommand needs to act on them."""

    words: Sequence[str]
    # A flag has the value "on".
    options: dict[str, str]
    settings: Settings
    presenter: Presenter
    games: Games
    # What to say first.
    notices: list[Message]

    @property
    def rest(self) -> str | None:
        """The words after the command, since the name of a save may have spaces."""
        return " ".join(self.words[1:]) or None

    def value(self, name: str) -> str | None:
        value = self.options.get(name)
        return None if value in (MISSING, "") else value

    def speak_of(self, game: Game[Any]) -> None:
        """From here on, messages may come from this game's catalogues."""
        self.presenter.wording = Catalogues(game.catalogues)


def read(
    argv: Sequence[str],
    known: Iterable[Option],
    settings: Settings,
    presenter: Presenter,
    games: Games,
) -> Invocation:
    """Splits the arguments, and lets the flags of settings take effect."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for name, option in {option.name: option for option in (*known, HELP, VERSION)}.items():
        if option.takes_value:
            parser.add_argument(f"--{name}", dest=name, nargs="?", const=MISSING)
        else:
            parser.add_argument(f"--{name}", dest=name, action="store_const", const="on")
    try:
        spelt = [SPELLINGS.get(each, each) for each in argv]
        found, words = parser.parse_known_args(spelt)
    except argparse.ArgumentError as error:
        raise Refusal("option-takes-no-value", option=error.argument_name) from error
    options = {name: value for name, value in vars(found).items() if value is not None}
    given = Invocation(words, options, settings, presenter, games, [])
    # The language first, since a complaint about any other is worded in it.
    for key in sorted(_FLAGS, key=lambda key: key != "language"):
        if value := given.value(_FLAGS[key].name):
            settings.choose(key, settings.table[key].read(value))
    if "reader" in options:
        settings.choose("speech", READER)
    if table := given.value(BRAILLE.name):
        from access_game.output.braille.translator import Braille, LiblouisMissing

        try:
            presenter.translator = Braille(table)
        except LiblouisMissing as error:
            given.notices.append(error.message)
    return given
