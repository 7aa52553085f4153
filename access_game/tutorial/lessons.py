"""Sets up the lessons of a tutorial. The save of the current one is all the progress there is."""

from contextlib import suppress
from dataclasses import dataclass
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
from access_game.storage.locks import in_use
from access_game.storage.records import Learning
from access_game.table.setup import new_game


@dataclass
class NewLesson(OpenGame):
    """A lesson that has just been set up, and the save that held the progress before it."""

    replaces: Path | None = None


def lessons_of(game: Game[Any]) -> tuple[Lesson[Any], ...]:
    return game.tutorial.lessons if game.tutorial else ()


def number_of(game: Game[Any], learning: Learning) -> int:
    names = [lesson.name for lesson in lessons_of(game)]
    if learning.lesson not in names:
        raise Refusal("tutor-unknown")
    return names.index(learning.lesson) + 1


def match_of(game: Game[Any], lesson: Lesson[Any], settings: Settings) -> Match[Any]:
    meaning = Vocabulary(settings.language, game.catalogues).meaning
    names = ",".join([settings.name, *[f"{COMPUTER}:easy"] * lesson.computers])
    players, position = read_players(names, meaning), JsonValue(dict(lesson.position))
    request = Request(lambda _: players, lesson.options, position, lesson.timer_s, meaning)
    return Match(game.rules, game.arrangement.arrange(request, Random(0)))


def set_up(
    game: Game[Any], number: int, step: int, settings: Settings, replaces: Path | None
) -> OpenGame:
    """A lesson at one of its tasks. Nothing is written until it is played."""
    if not 1 <= number <= len(lessons_of(game)):
        raise Refusal("tutor-range", most=len(lessons_of(game)))
    lesson = lessons_of(game)[number - 1]
    saved = saves.begin(game, match_of(game, lesson, settings), 0, saves.fresh_path(game.name))
    saved.role = Learning(lesson.name, step)
    saved.journal.add(saved.role)
    return NewLesson(**vars(saved), replaces=replaces)


def take_up(game: Game[Any], number: int | None, settings: Settings) -> OpenGame:
    """The lesson with this number, or else the one where the learner stopped."""
    lessons, kept = lessons_of(game), _latest(game)
    if number is None and kept and isinstance(kept.role, Learning):
        with suppress(Refusal):
            number = number_of(game, kept.role)
            if kept.role.step < len(lessons[number - 1].tasks):
                saved = saves.load(kept.path, [game])
                saves.take_up(saved)
                return saved
            number = number % len(lessons) + 1
    return set_up(game, 1 if number is None else number, 0, settings, kept.path if kept else None)


def _latest(game: Game[Any]) -> save_list.SaveSummary | None:
    """A lesson that another game is playing counts only if there is no other."""
    taken = None
    for summary in save_list.summaries(lambda skim: skim.teaches == game.name):
        if isinstance(summary.role, Learning):
            if not in_use(summary.path):
                return summary
            taken = taken or summary
    return taken


def drop_replaced(saved: OpenGame) -> None:
    """Deletes the lesson before this one, which would crowd the list, unless it has a name."""
    with suppress(Refusal):
        path = saved.replaces if isinstance(saved, NewLesson) else None
        if path and not save_list.summary(path).name:
            save_list.delete(path)


def first_game(game: Game[Any], settings: Settings, games: Games) -> OpenGame:
    usual = {"players": f"{settings.name},{COMPUTER}:easy"}
    return new_game(game, next(iter(game.arrangement.offers.values()), usual), settings, games)
