"""The subcommands that lead to a game. Network play is imported only when it is asked for."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias

from access_game.cli import course, menu, start
from access_game.cli.announcer import Announcer
from access_game.cli.arguments import (
    HOST,
    JOIN,
    LISTEN,
    NEW_GAME,
    RECOVER,
    SITTING,
    Arguments,
    game_named,
)
from access_game.cli.sitting import Opening
from access_game.cli.start import Start
from access_game.core.game import Game
from access_game.core.message import Message, Refusal
from access_game.core.text.cleaning import clip, fold
from access_game.games import GAMES
from access_game.language.vocabulary import Vocabulary

Opener: TypeAlias = Callable[[Arguments, Announcer, list[Message]], Opening]


def _game(given: Arguments, command: str) -> Game[Any]:
    game = game_named(given.words[1]) if given.words[1:] else None
    if game is None:
        raise Refusal("game-unknown", command=command, known=[game.name for game in GAMES])
    return game


def _menu(given: Arguments, announcer: Announcer, notices: list[Message]) -> Opening:
    given.allow("access-game", 0, SITTING)
    return menu.choose


def _play(given: Arguments, announcer: Announcer, notices: list[Message]) -> Opening:
    game = _game(given, "play")
    given.allow(f"play {game.name}", 2, SITTING, NEW_GAME, game.options)
    return Start(start.new_game(game, given.options, announcer, notices))


def _of_a_game(
    game: Game[Any], given: Arguments, announcer: Announcer, notices: list[Message]
) -> Opening:
    command = fold(given.words[0])
    given.allow(command, len(given.words), SITTING, NEW_GAME, game.options, game.openings[command])
    options = given.options | {command: given.rest or ""}
    return Start(start.new_game(game, options, announcer, notices))


def _tutorial(given: Arguments, announcer: Announcer, notices: list[Message]) -> Opening:
    given.allow("tutorial", 3, SITTING)
    if not given.rest:
        return menu.which_tutorial
    game, number = _game(given, "tutorial"), None
    if given.words[2:]:
        number = Vocabulary(announcer.preferences.language).read(given.words[2]).take_number() or 0
    return course.take_up(game, number, announcer)


def _resume(given: Arguments, announcer: Announcer, notices: list[Message]) -> Opening:
    given.allow("resume", len(given.words), SITTING, [RECOVER, LISTEN])
    path = start.save_named(given.rest) if given.rest else None
    saved = start.saved_game(path, RECOVER.name in given.options)
    start.take_up(saved, announcer)
    if listen := given.value(LISTEN.name):
        from access_game.cli.together import hosting

        hosting.move(saved, listen)
    return Start(saved, resumed=True)


def _with_code(given: Arguments, words: Sequence[str]) -> dict[str, str]:
    """A code of several words works without quotation marks."""
    if not words:
        return given.options
    if "code" not in given.options:
        raise Refusal("argument-stray", word=clip(words[0]))
    return given.options | {"code": " ".join([given.options["code"], *words])}


def _host(given: Arguments, announcer: Announcer, notices: list[Message]) -> Opening:
    from access_game.cli.together import hosting

    game = _game(given, "host")
    given.allow(f"host {game.name}", len(given.words), SITTING, NEW_GAME, HOST, game.options)
    return Start(hosting.new_game(game, _with_code(given, given.words[2:]), announcer, notices))


def _join(given: Arguments, announcer: Announcer, notices: list[Message]) -> Opening:
    from access_game.cli.together import joining

    given.allow("join", len(given.words), SITTING, JOIN)
    words = list(given.words[1:])
    if not words:
        return partial(joining.join, given.options)
    address = words.pop(next((n for n, word in enumerate(words) if not word.isalpha()), 0))
    return partial(joining.join, _with_code(given, words) | {"address": address})


OPENERS: Mapping[str, Opener] = {
    "play": _play,
    "tutorial": _tutorial,
    **{name: partial(_of_a_game, game) for game in GAMES for name in game.openings},
    "host": _host,
    "join": _join,
    "resume": _resume,
}


def opener(command: str) -> Opener | None:
    if not command or command.startswith("-"):
        return _menu
    return OPENERS.get("tutorial" if command == "lernen" else command)
