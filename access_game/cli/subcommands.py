"""The table of subcommands. Each imports what only it needs when it is asked for."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from random import Random
from typing import Any, NamedTuple, TypeAlias

from access_game.app.run import Opening
from access_game.cli import doctor, export, saves, solve, usage
from access_game.cli.arguments import BRAILLE, HELP, NEW_GAME, VERSION, Invocation
from access_game.cli.usage import Usage
from access_game.core.game import Game, Games, Option
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip, fold
from access_game.language.vocabulary import Vocabulary
from access_game.storage.loading import OpenGame
from access_game.storage.records import Hosted
from access_game.table.saves import save_named, saved_game, table_between_games, take_up
from access_game.table.setup import game_named, new_game
from access_game.table.stats import stats

# Does its work, or returns what is to be played.
Run: TypeAlias = Callable[[Invocation], Opening | None]

ALIASES = {"lernen": "tutorial", "statistik": "stats", "hilfe": "help", "ausgabe": "output"}
ALIASES |= dict.fromkeys(map(fold, ("üben", "ueben")), "drill")
ALIASES |= {fold("rätsel"): "puzzle"}
RECOVER, LISTEN, SEED = Option("recover", False), Option("listen"), Option("seed")
HOST = (LISTEN, *map(Option, ("guests", "code", "link", "certificate", "key")))
JOIN = (*map(Option, ("code", "name", "trust")), Option("watch", False))
EXPORT = (
    *map(Option, ("out", "page", "charset")),
    BRAILLE,
    *(Option(name, False) for name in ("colour", "no-solution")),
)
MENU = Usage("", 0, plays=True)


class Subcommand(NamedTuple):
    """A row of the table. `run` gets only the words and options that `usage` allows."""

    run: Run
    usage: Usage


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

    return lambda questions: Menu(given.games, questions).choose()


def _play(given: Invocation) -> Opening:
    game = _game(given, "play", given.games)
    return _as_called(given, new_game(game, given.options, given.settings, given.games))


def _of_a_game(game: Game[Any], name: str, given: Invocation) -> Opening:
    return new_game(game, given.options | {name: given.rest or ""}, given.settings, given.games)


def _tutorial(given: Invocation) -> Opening:
    from access_game.app.menu import Menu
    from access_game.tutorial import lessons

    if not given.rest:
        return lambda questions: Menu(given.games, questions).choose_tutorial()
    game, number = _game(given, "tutorial", [game for game in given.games if game.tutorial]), None
    if given.words[2:]:
        number = Vocabulary(given.settings.language).read(given.words[2]).take_number() or 0
    return lessons.take_up(game, number, given.settings)


def _drill(game: Game[Any], given: Invocation) -> Opening:
    from access_game.tutorial import drill

    return drill.set_up(game, given.settings, Random(given.value(SEED.name)))


def _resume(given: Invocation) -> Opening:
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
    options = _with_code(given, given.words[2:])
    return _as_called(given, hosting.hosted_game(game, options, given.settings, given.games))


def _join(given: Invocation) -> Opening:
    from access_game.online import joining

    words, options = list(given.words[1:]), given.options
    if words:
        address = words.pop(next((n for n, word in enumerate(words) if not word.isalpha()), 0))
        options = _with_code(given, words) | {"address": address}
    return partial(joining.join, options, given.games)


def _stats(given: Invocation) -> None:
    name, language = given.rest or given.settings.name, given.settings.language
    given.presenter.answer(stats(name, language, given.games, date.today()))


def _version(given: Invocation) -> None:
    from importlib.metadata import version

    print("access-game", version("access-game"))


def _own_subcommands(game: Game[Any]) -> list[Subcommand]:
    return [
        Subcommand(
            partial(_of_a_game, game, name), Usage(name, None, NEW_GAME, plays=True).with_game(game)
        )
        for name in game.arrangement.subcommands
    ]


def _adviser(game: Game[Any]) -> Subcommand:
    assert game.adviser
    options = (
        *([Option("level")] if game.adviser.has_levels else []),
        *(Option(name, takes_value=False) for name in ("json", *game.adviser.switches)),
    )
    return Subcommand(partial(solve.advise, game), Usage(game.adviser.name, 2, options, game=game))


def table(games: Games) -> dict[str, Subcommand]:
    """Every subcommand, in the order of the help."""
    hosting = Usage("host", None, (*HOST, *NEW_GAME), plays=True, takes_game=True, has_guests=True)
    rows = (
        Subcommand(_tutorial, Usage("tutorial", 3, plays=True)),
        *(
            Subcommand(partial(_drill, game), Usage("drill", 1, (SEED,), plays=True, game=game))
            for game in games
            if game.tutorial and game.tutorial.drill
        ),
        Subcommand(_play, Usage("play", 2, NEW_GAME, plays=True, takes_game=True)),
        *(row for game in games for row in _own_subcommands(game)),
        Subcommand(_host, hosting),
        Subcommand(_join, Usage("join", None, JOIN, plays=True)),
        Subcommand(_resume, Usage("resume", None, (RECOVER, LISTEN), plays=True)),
        Subcommand(saves.list_saves, Usage("saves", 1)),
        Subcommand(saves.replay, Usage("replay", None)),
        Subcommand(saves.delete, Usage("delete", None)),
        Subcommand(_stats, Usage("stats", None)),
        *(_adviser(game) for game in games if game.adviser),
        Subcommand(export.export, Usage("export", 2, EXPORT)),
        Subcommand(doctor.examine, Usage("doctor", 1)),
    )
    return {row.usage.name: row for row in rows}


def all_options(games: Games) -> list[Option]:
    usages = (each for row in table(games).values() for each in row.usage.for_each(games))
    return [option for each in usages for option in (*each.options, *each.output)]


def _meant(word: str) -> str:
    return ALIASES.get(fold(word), fold(word))


def _row(word: str, games: Games) -> Subcommand:
    rows = table(games)
    if _meant(word) not in rows:
        raise Refusal("subcommand-unknown", word=clip(fold(word)), known=list(rows))
    return rows[_meant(word)]


def _help(given: Invocation) -> None:
    words = [word for word in given.words if not word.startswith("-") and _meant(word) != "help"]
    if not words:
        usage.tell_overview([row.usage for row in table(given.games).values()], given)
    elif _meant(words[0]) == "output":
        usage.tell_output(given)
    else:
        words = ["play", *words] if game_named(words[0], given.games) else words
        asked = _row(words[0], given.games).usage
        if asked.takes_game and words[1:]:
            asked = asked.with_game(_game(given._replace(words=words), asked.name, given.games))
        usage.tell(asked, given)


def subcommand_of(given: Invocation) -> Run:
    """What the arguments ask for. Raises Refusal for words and options that it does not take."""
    first = given.words[0] if given.words else ""
    if HELP.name in given.options or _meant(first) == "help":
        return _help
    if VERSION.name in given.options:
        return _version
    is_named = first and not first.startswith("-")
    run, asked = _row(first, given.games) if is_named else Subcommand(_menu, MENU)
    if asked.takes_game:
        asked = asked.with_game(_game(given, asked.name, given.games))
    elif asked.game:
        given.speak_of(asked.game)
    usage.check(asked, given, [row.usage for row in table(given.games).values()])
    return run
