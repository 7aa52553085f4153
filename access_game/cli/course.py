"""Sets up the lessons of a tutorial. The save of the current one is all the progress there is."""

from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from access_game.cli import start
from access_game.cli.announcer import Announcer
from access_game.cli.players import COMPUTER, read_players
from access_game.cli.start import Start
from access_game.core.game import Game, Request
from access_game.core.match import Match
from access_game.core.message import Refusal
from access_game.core.text.fields import JsonValue
from access_game.language.vocabulary import Vocabulary
from access_game.storage import save_list, saves
from access_game.storage.loading import OpenGame
from access_game.storage.records import Learning

# Nobody should learn against the clock.
TIMER_S = 1200


def number_of(game: Game[Any], learning: Learning) -> int:
    names = [lesson.name for lesson in game.lessons]
    if learning.lesson not in names:
        raise Refusal("tutor-unknown")
    return names.index(learning.lesson) + 1


def set_up(game: Game[Any], number: int, step: int, announcer: Announcer) -> OpenGame:
    if not 1 <= number <= len(game.lessons):
        raise Refusal("tutor-range", most=len(game.lessons))
    lesson, preferences = game.lessons[number - 1], announcer.preferences
    meaning = Vocabulary(preferences.language, game.catalogues).meaning
    names = ",".join([preferences.name, *[f"{COMPUTER}:easy"] * lesson.computers])
    players, position = read_players(names, meaning), JsonValue(dict(lesson.position))
    request = Request(lambda _: players, lesson.options, position, TIMER_S, meaning)
    match = Match(game.rules, game.arrange(request, Random(0)))
    saved = saves.begin(game, match, 0, saves.fresh_path(game.name))
    saved.role = Learning(lesson.name, step)
    saved.journal.add(saved.role)
    return saved


def _kept(game: Game[Any]) -> list[save_list.SaveSummary]:
    return [label for label in save_list.summaries() if label.learning and label.game == game.name]


def take_up(game: Game[Any], number: int | None, announcer: Announcer) -> Start:
    """Where the learner stopped, unless a lesson is named."""
    announcer.game_folder = game.catalogues
    for label in _kept(game)[:1] if number is None else ():
        assert label.learning
        with suppress(Refusal):
            number = number_of(game, label.learning)
            if label.learning.step >= len(game.lessons[number - 1].tasks):
                number = number % len(game.lessons) + 1
                break
            saved = start.saved_game(label.path)
            saves.take_up(saved)
            return Start(saved, resumed=True)
    return Start(set_up(game, 1 if number is None else number, 0, announcer))


def drop_others(game: Game[Any], current: Path) -> None:
    """Earlier lessons would crowd the list of saves. One that was given a name stays."""
    for label in _kept(game):
        if label.path != current.resolve() and not label.name:
            with suppress(Refusal):
                save_list.delete(label.path)


def first_game(game: Game[Any], announcer: Announcer) -> OpenGame:
    options = next(
        iter(game.offers.values()), {"players": f"{announcer.preferences.name},{COMPUTER}:easy"}
    )
    return start.new_game(game, options, announcer, [])
