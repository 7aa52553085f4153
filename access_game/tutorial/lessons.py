"""Sets up the lessons of a tutorial. The save of the current one is all the progress there is."""

from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from access_game.core.game import Game, Games, Request
from access_game.core.lessons import Lesson
from access_game.core.match import Match
from access_game.core.message import Refusal
from access_game.core.text.fields import JsonValue
from access_game.core.text.players import COMPUTER, read_players
from access_game.language.vocabulary import Vocabulary
from access_game.settings.settings import Settings
from access_game.storage import save_list, saves
from access_game.storage.loading import OpenGame
from access_game.storage.records import Learning
from access_game.table.setup import new_game

# Nobody should learn against the clock.
TIMER_S = 1200


def lessons_of(game: Game[Any]) -> tuple[Lesson[Any], ...]:
    return game.tutorial.lessons if game.tutorial else ()


def number_of(game: Game[Any], learning: Learning) -> int:
    names = [lesson.name for lesson in lessons_of(game)]
    if learning.lesson not in names:
        raise Refusal("tutor-unknown")
    return names.index(learning.lesson) + 1


def set_up(game: Game[Any], number: int, step: int, settings: Settings) -> OpenGame:
    """A lesson at one of its tasks. Nothing is written until it is played."""
    if not 1 <= number <= len(lessons_of(game)):
        raise Refusal("tutor-range", most=len(lessons_of(game)))
    lesson = lessons_of(game)[number - 1]
    meaning = Vocabulary(settings.language, game.catalogues).meaning
    names = ",".join([settings.name, *[f"{COMPUTER}:easy"] * lesson.computers])
    players, position = read_players(names, meaning), JsonValue(dict(lesson.position))
    request = Request(lambda _: players, lesson.options, position, TIMER_S, meaning)
    match = Match(game.rules, game.arrangement.arrange(request, Random(0)))
    saved = saves.begin(game, match, 0, saves.fresh_path(game.name))
    saved.role = Learning(lesson.name, step)
    saved.journal.add(saved.role)
    return saved


def _kept(game: Game[Any]) -> list[save_list.SaveSummary]:
    return [each for each in save_list.summaries() if each.learning and each.game == game.name]


def take_up(game: Game[Any], number: int | None, settings: Settings) -> OpenGame:
    """The lesson with this number, or else the one where the learner stopped."""
    lessons = lessons_of(game)
    for summary in _kept(game)[:1] if number is None else ():
        assert summary.learning
        with suppress(Refusal):
            number = number_of(game, summary.learning)
            if summary.learning.step >= len(lessons[number - 1].tasks):
                number = number % len(lessons) + 1
                break
            saved = saves.load(summary.path, [game])
            saves.take_up(saved)
            return saved
    return set_up(game, 1 if number is None else number, 0, settings)


def drop_others(game: Game[Any], current: Path) -> None:
    """Deletes earlier lessons, which would crowd the list of saves, unless they have a name."""
    for summary in _kept(game):
        if summary.path != current.resolve() and not summary.name:
            with suppress(Refusal):
                save_list.delete(summary.path)


def first_game(game: Game[Any], settings: Settings, games: Games) -> OpenGame:
    usual = {"players": f"{settings.name},{COMPUTER}:easy"}
    return new_game(game, next(iter(game.arrangement.offers.values()), usual), settings, games)
