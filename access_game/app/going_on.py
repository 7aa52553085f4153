"""The menu's way to go on with a game: the latest at the start, and any other from a list."""

from itertools import islice
from pathlib import Path

from access_game.core.game import Games
from access_game.core.message import Refusal, say
from access_game.language.catalog import title_of
from access_game.session.questions import Back, Item, Questions
from access_game.storage import save_list
from access_game.storage.loading import Damaged, OpenGame
from access_game.storage.records import Hosted, Learning
from access_game.table.save_times import SaveTimes
from access_game.table.saves import described, free_game, saved_game, take_up_telling

PAGE = 5


def is_possible() -> bool:
    return any(save_list.unfinished(lessons=False))


async def offer_latest(questions: Questions, games: Games) -> OpenGame | None:
    """Raises Refusal if that game cannot be played."""
    if (path := free_game()) is None:
        return None
    try:
        saved = saved_game(path, games)
    except Damaged as damaged:
        return await _recovered(damaged, questions, games)
    names = [player.name for player in saved.match.setup.players]
    key = "menu-resume-lesson" if isinstance(saved.role, Learning) else "menu-resume"
    question = say(key, title=title_of(saved.game, questions.settings.language), names=names)
    return _taken_up(saved, questions) if await questions.agrees(question) else None


async def choose(questions: Questions, games: Games) -> OpenGame:
    """Lessons are not listed, since each game's entry for learning goes on with them."""
    path = await _pick(questions, games)
    try:
        return _taken_up(saved_game(path, games), questions)
    except Damaged as damaged:
        if saved := await _recovered(damaged, questions, games):
            return saved
        raise Back from damaged


async def _pick(questions: Questions, games: Games, first: int = 0) -> Path:
    language, times = questions.settings.language, SaveTimes(save_list.files())
    paths = list(islice(save_list.unfinished(lessons=False), first, first + PAGE + 1))
    if not paths:
        raise Refusal("listed-empty")
    items: list[Item[Path | None]] = [
        Item(path, described(save_list.summary(path), language, games, times))
        for path in paths[:PAGE]
    ]
    items += [Item(None, say("menu-older"))] if paths[PAGE:] else []
    while True:
        if path := await questions.pick(say("menu-go-on-which"), items):
            return path
        try:
            return await _pick(questions, games, first + PAGE)
        except Back:
            continue


async def _recovered(damaged: Damaged, questions: Questions, games: Games) -> OpenGame | None:
    if not damaged.sound:
        raise damaged
    if not await questions.agrees(damaged.offer):
        return None
    return _taken_up(saved_game(damaged.path, games, recover=True), questions)


def _taken_up(saved: OpenGame, questions: Questions) -> OpenGame:
    if isinstance(saved.role, Hosted):
        from access_game.online import hosting

        saved.role = hosting.reopened(saved, None)
    return take_up_telling(saved, questions.settings, questions.settings.language)
