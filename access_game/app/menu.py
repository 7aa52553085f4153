"""What `access-game` asks when it is given no command."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import date
from functools import partial
from typing import Any, TypeAlias

from access_game.app import first_start, going_on
from access_game.app.names import ask_if_nameless
from access_game.app.table_questions import TableQuestions, game_items
from access_game.core.game import Game, Games
from access_game.core.message import Message, Refusal, say
from access_game.language.catalog import Catalogues, catalog
from access_game.language.vocabulary import listed
from access_game.output.history import History
from access_game.session.questions import Back, Item, Questions
from access_game.storage.loading import OpenGame
from access_game.table.setup import new_game
from access_game.table.stats import stats
from access_game.tutorial import drill, lessons

# Gives a game, or something to tell before the menu comes again.
Act: TypeAlias = Callable[[], Awaitable[OpenGame | list[Message] | None]]


class Menu:
    """The questions that lead to a game."""

    def __init__(self, games: Games, questions: Questions) -> None:
        self._games, self._questions = games, questions
        # For all that comes after a choice from the menu.
        self._further = Questions(questions.console, goes_back=True)
        self._settings, self._presenter = questions.settings, questions.console.presenter
        self._taught = [game for game in games if game.tutorial]

    async def choose(self) -> OpenGame:
        before = await first_start.greet(self._questions, self._games)
        act: Act = partial(going_on.offer_latest, self._further, self._games)
        to_learn = [len(self._games) + n + 1 for n in range(len(self._taught))]
        question = say("menu-which", lessons=to_learn)
        while True:
            try:
                outcome = await act()
            except Refusal as refusal:
                outcome = [refusal.message]
            except Back:
                outcome = None
            if isinstance(outcome, OpenGame):
                # The questions may have been worded by another game's catalogues.
                self._presenter.history = History()
                return outcome
            told, before, entries = [*before, *(outcome or ())], [], self._entries()
            help_ = [say("menu-help", most=len(entries))]
            act = await self._questions.pick(question, entries, told, False, help_)

    async def choose_tutorial(self) -> OpenGame:
        choices = game_items(self._taught, self._settings.language)
        return await self._learn(await self._questions.pick(say("menu-learn-which"), choices))

    def _entries(self) -> list[Item[Act]]:
        """The games come first and what is not always there last, so that no number changes."""
        language = self._settings.language
        entries: list[Item[Act]] = [
            Item(partial(self._play, game), title, names)
            for game, title, names in game_items(self._games, language)
        ]
        for game, title, names in game_items(self._taught, language):
            entries.append(Item(partial(self._learn, game), say("menu-learn", title=title), names))
        for game in self._games:
            words = catalog(language, game.catalogues).format
            for key, options in game.arrangement.offers.items():
                entries.append(Item(partial(self._offer, game, options), words(key)))
        entries.append(Item(self._join, say("menu-join")))
        entries.append(Item(self._stats, say("menu-stats")))
        entries.append(Item(self._host, say("menu-host"), tuple(listed("menu-host-words"))))
        for game in filter(drill.is_offered, self._games):
            label = catalog(language, game.catalogues).format("menu-drill")
            names = tuple(listed("word-drill", game.catalogues))
            entries.append(Item(partial(self._drill, game), label, names))
        if going_on.is_possible():
            go_on = partial(going_on.choose, self._further, self._games)
            entries.append(Item(go_on, say("menu-go-on"), tuple(listed("menu-go-on-words"))))
        return entries

    async def _play(self, game: Game[Any]) -> OpenGame:
        if not self._questions.interactive:
            return await self._offer(game, {})
        return await TableQuestions(self._further, self._games, game).play()

    async def _host(self) -> OpenGame:
        return await TableQuestions(self._further, self._games, self._games[0]).host()

    async def _learn(self, game: Game[Any]) -> OpenGame:
        self._presenter.wording = Catalogues(game.catalogues)
        return lessons.take_up(game, None, self._settings)

    async def _drill(self, game: Game[Any]) -> OpenGame:
        return drill.set_up(game, self._settings)

    async def _offer(self, game: Game[Any], options: Mapping[str, str]) -> OpenGame:
        await ask_if_nameless(self._further, self._games)
        self._presenter.wording = Catalogues(game.catalogues)
        return new_game(game, options, self._settings, self._games)

    async def _join(self) -> OpenGame:
        from access_game.online import joining

        await ask_if_nameless(self._further, self._games)
        return await joining.join({}, self._games, self._further)

    async def _stats(self) -> list[Message]:
        settings = self._settings
        return stats(settings.name, settings.language, self._games, date.today())
