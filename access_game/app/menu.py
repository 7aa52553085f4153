"""What `access-game` asks when it is given no command."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import date
from functools import partial
from typing import Any, TypeAlias

from access_game.app import first_start
from access_game.core.game import Game, Games
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import fold
from access_game.language.catalog import Catalogues, catalog, title_of
from access_game.language.vocabulary import listed
from access_game.session.questions import Item, Questions
from access_game.storage.loading import Damaged, OpenGame
from access_game.storage.records import Learning
from access_game.table import results
from access_game.table.saves import free_game, saved_game, take_up_telling
from access_game.table.setup import new_game
from access_game.tutorial import lessons

# Gives a game, or something to tell before the menu comes again.
Act: TypeAlias = Callable[[], Awaitable[OpenGame | list[Message]]]


def _names(game: Game[Any]) -> tuple[str, ...]:
    return (game.name, *game.aliases)


class Menu:
    """The questions that lead to a game."""

    def __init__(self, games: Games, questions: Questions) -> None:
        self._games, self._questions = games, questions
        self._settings, self._presenter = questions.settings, questions.console.presenter
        self._taught = [game for game in games if game.tutorial]

    def _title(self, game: Game[Any]) -> str:
        return title_of(game, self._settings.language)

    async def choose(self) -> OpenGame:
        before = await first_start.greet(self._questions)
        if saved := await self._unfinished_game():
            return take_up_telling(saved, self._settings, self._settings.language)
        entries = self._entries()
        to_learn = [len(self._games) + n + 1 for n in range(len(self._taught))]
        question = say("menu-which", lessons=to_learn)
        while True:
            act = await self._questions.pick(question, entries, before, first_is_usual=False)
            try:
                outcome = await act()
            except Refusal as refusal:
                outcome = [refusal.message]
            if isinstance(outcome, OpenGame):
                return outcome
            before = outcome

    async def choose_tutorial(self) -> OpenGame:
        choices = [Item(game, self._title(game), _names(game)) for game in self._taught]
        return await self._learn(await self._questions.pick(say("menu-learn-which"), choices))

    async def _unfinished_game(self) -> OpenGame | None:
        if (path := free_game()) is None:
            return None
        try:
            saved = saved_game(path, self._games)
        except Refusal as refusal:
            if isinstance(refusal, Damaged) and refusal.sound:
                agreed = await self._questions.agrees(refusal.offer)
                return saved_game(path, self._games, recover=True) if agreed else None
            self._presenter.answer([refusal.message])
            return None
        names = [player.name for player in saved.match.setup.players]
        key = "menu-resume-lesson" if isinstance(saved.role, Learning) else "menu-resume"
        question = say(key, title=self._title(saved.game), names=names)
        return saved if await self._questions.agrees(question) else None

    def _entries(self) -> list[Item[Act]]:
        """The games come first, so that their numbers never change."""
        entries: list[Item[Act]] = [
            Item(partial(self._play, game), self._title(game), _names(game)) for game in self._games
        ]
        for game in self._taught:
            title = say("menu-learn", title=self._title(game))
            entries.append(Item(partial(self._learn, game), title, _names(game)))
        for game in self._games:
            words = catalog(self._settings.language, game.catalogues).format
            for key, options in game.arrangement.offers.items():
                entries.append(Item(partial(self._offer, game, options), words(key)))
        entries.append(Item(self._join, say("menu-join")))
        return [*entries, Item(self._stats, say("menu-stats"))]

    async def _play(self, game: Game[Any]) -> OpenGame | list[Message]:
        def begin(players: str) -> OpenGame | list[Message]:
            if fold(players) in listed("answer-back"):
                return []
            options = {"players": players} if players else {}
            return new_game(game, options, self._settings, self._games)

        self._presenter.wording = Catalogues(game.catalogues)
        if not self._questions.interactive:
            return begin("")
        return await self._questions.read([say("menu-players")], begin)

    async def _learn(self, game: Game[Any]) -> OpenGame:
        self._presenter.wording = Catalogues(game.catalogues)
        return lessons.take_up(game, None, self._settings)

    async def _offer(self, game: Game[Any], options: Mapping[str, str]) -> OpenGame:
        self._presenter.wording = Catalogues(game.catalogues)
        return new_game(game, options, self._settings, self._games)

    async def _join(self) -> OpenGame:
        from access_game.online import joining

        return await joining.join({}, self._games, self._questions)

    async def _stats(self) -> list[Message]:
        settings = self._settings
        return results.stats(settings.name, settings.language, self._games, date.today())
