"""The table of subcommands. Each imports what only it needs when it is asked for."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any, TypeAlias

from access_game.app.run import Opening
from access_game.cli import doctor, export, saves, solve
from access_game.cli.arguments import HOST, JOIN, LISTEN, NEW_GAME, PLAYING, RECOVER, Invocation
from access_game.core.game import Game, Games
from access_game.core.message import Refusal, say
from access_game.core.text.cleaning import clip, fold
from access_game.language.vocabulary import Vocabulary
from access_game.storage.loading import OpenGame
from access_game.storage.records import Hosted
from access_game.table import results
from access_game.table.saves import save_named, saved_game, table_between_games, take_up
from access_game.table.setup import game_named, new_game

# Does its work, or returns what is to be played.
Subcommand: TypeAlias = Callable[[Invocation], Opening | None]

ALIASES = {"lernen": "tutorial", "statistik": "stats", "hilfe": "help"}


def _game(given: Invocation, command: str, games: Games) -> Game[Any]:
    game = game_named(given.words[1], games) if given.words[1:] else None
    if game is None:
        raise Refusal("game-unknown", command=command, known=[game.name for game in games])
    given.speak_of(game)
    return game


def _as_called(given: Invocation, saved: OpenGame) -> OpenGame:
    saved.called = fold(given.words[1])
    return saved


def _menu(given: Invocation) -> Opening:
    from access_game.app.menu import Menu

    given.allow("access-game", 0, PLAYING)
    return lambda questions: Menu(given.games, questions).choose()


def _play(given: Invocation) -> Opening:
    game = _game(given, "play", given.games)
    given.allow(f"play {game.name}", 2, PLAYING, NEW_GAME, game.arrangement.options)
    return _as_called(given, new_game(game, given.options, given.settings, given.games))


def _of_a_game(game: Game[Any], name: str, given: Invocation) -> Opening:
    given.speak_of(game)
    given.allow(name, None, PLAYING, NEW_GAME, game.arrangement.options)
    return new_game(game, given.options | {name: given.rest or ""}, given.settings, given.games)


def _tutorial(given: Invocation) -> Opening:
    from access_game.app.menu import Menu
    from access_game.tutorial import lessons

    given.allow("tutorial", 3, PLAYING)
    if not given.rest:
        return lambda questions: Menu(given.games, questions).choose_tutorial()
    game, number = _game(given, "tutorial", [game for game in given.games if game.tutorial]), None
    if given.words[2:]:
        number = Vocabulary(given.settings.language).read(given.words[2]).take_number() or 0
    return lessons.take_up(game, number, given.settings)


def _resume(given: Invocation) -> Opening:
    given.allow("resume", None, PLAYING, [RECOVER, LISTEN])
    path = save_named(given.rest) if given.rest else table_between_games()
    saved = saved_game(path, given.games, RECOVER.name in given.options)
    if (listen := given.value(LISTEN.name)) or isinstance(saved.role, Hosted):
        from access_game.online import hosting

        # Taking a save up can rewrite it, so this comes first.
        saved.role = hosting.reopened(saved, listen)
    take_up(saved, given.settings)
    if listen and saved.role:
        saved.journal.add(saved.role)
    return saved


def _with_code(given: Invocation, words: Sequence[str]) -> dict[str, str]:
    """The options with the loose words added to the code, which so needs no quotation marks."""
    if not words:
        return given.options
    if "code" not in given.options:
        raise Refusal("argument-stray", word=clip(words[0]))
    return given.options | {"code": " ".join([given.options["code"], *words])}


def _host(given: Invocation) -> Opening:
    from access_game.online import hosting

    game = _game(given, "host", given.games)
    given.allow(f"host {game.name}", None, PLAYING, NEW_GAME, HOST, game.arrangement.options)
    options = _with_code(given, given.words[2:])
    return _as_called(given, hosting.hosted_game(game, options, given.settings, given.games))


def _join(given: Invocation) -> Opening:
    from access_game.online import joining

    given.allow("join", None, PLAYING, JOIN)
    words, options = list(given.words[1:]), given.options
    if words:
        address = words.pop(next((n for n, word in enumerate(words) if not word.isalpha()), 0))
        options = _with_code(given, words) | {"address": address}
    return partial(joining.join, options, given.games)


def _stats(given: Invocation) -> None:
    given.allow(fold(given.words[0]), None)
    name, language = given.rest or given.settings.name, given.settings.language
    given.presenter.answer(results.stats(name, language, given.games, date.today()))


def _help(given: Invocation) -> None:
    given.presenter.answer([say("usage")])
    for game in given.games:
        given.speak_of(game)
        given.presenter.answer([say("usage-game")])


def _version(given: Invocation) -> None:
    from importlib.metadata import version

    print("access-game", version("access-game"))


def subcommand_of(given: Invocation) -> Subcommand:
    games = given.games
    table: dict[str, Subcommand] = {
        "play": _play,
        "tutorial": _tutorial,
        **{n: partial(_of_a_game, game, n) for game in games for n in game.arrangement.subcommands},
        "host": _host,
        "join": _join,
        "resume": _resume,
        "saves": saves.list_saves,
        "replay": saves.replay,
        "delete": saves.delete,
        "stats": _stats,
        **{game.adviser.name: partial(solve.advise, game) for game in games if game.adviser},
        "export": export.export,
        "doctor": doctor.examine,
    }
    typed = fold(given.words[0]) if given.words else ""
    name = ALIASES.get(typed, typed)
    if "help" in given.options or name == "help":
        return _help
    if "version" in given.options:
        return _version
    if not name or name.startswith("-"):
        return _menu
    if name not in table:
        raise Refusal("subcommand-unknown", word=clip(name), known=list(table))
    return table[name]
