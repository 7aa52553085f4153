"""What `access-game` asks when it is given no command."""

import re
from collections.abc import Awaitable, Callable, Mapping
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from access_game.cli import course, progress, start, welcome
from access_game.cli.arguments import game_named
from access_game.cli.asker import Asker
from access_game.cli.start import Start
from access_game.core.game import Game
from access_game.core.message import Message, Refusal, Style, numbered, say
from access_game.core.text.cleaning import fold
from access_game.games import GAMES
from access_game.language.catalog import catalog
from access_game.storage.loading import Damaged, OpenGame
from access_game.storage.records import Learning


class Entry(NamedTuple):
    words: Message | str
    # Gives a game, or something to tell before the menu comes again.
    act: Callable[[], Awaitable[Start | list[Message]]]


async def choose(asker: Asker, notices: list[Message]) -> Start:
    before = await welcome.greet(asker)
    if saved := await _unfinished_game(asker):
        start.take_up(saved, asker.announcer)
        return Start(saved, resumed=True)
    entries = _Menu(asker, notices).entries()
    listed = numbered(entry.words for entry in entries)

    def read(answer: str) -> Entry:
        if game := game_named(answer):
            return entries[GAMES.index(game)]
        said = set(re.findall(r"\w+", fold(answer)))
        fitting = [entry for entry in entries if said and said <= _label(asker, entry)]
        if fitting:
            return min(fitting, key=lambda entry: len(_label(asker, entry)))
        return entries[asker.number(answer or "0", len(entries)) - 1]

    question = [say("menu-which", lessons=[len(GAMES) + n + 1 for n in range(len(GAMES))]), *listed]
    while True:
        entry = await asker.read(question, read, before)
        try:
            outcome = await entry.act()
        except Refusal as refusal:
            outcome = [refusal.message]
        if isinstance(outcome, Start):
            return outcome
        before = outcome


async def which_tutorial(asker: Asker, notices: list[Message]) -> Start:
    listed = numbered(_words(asker, game, "title") for game in GAMES)

    def read(answer: str) -> Game[Any]:
        return game_named(answer) or GAMES[asker.number(answer, len(GAMES)) - 1]

    game = await asker.read([say("menu-learn-which"), *listed], read)
    return course.take_up(game, None, asker.announcer)


def _label(asker: Asker, entry: Entry) -> set[str]:
    """Its words, any of which can be typed for it."""
    language, words = asker.announcer.preferences.language, entry.words
    text = words if isinstance(words, str) else catalog(language).render(words, Style(language))
    return set(re.findall(r"\w+", fold(text)))


def _words(asker: Asker, game: Game[Any], key: str) -> str:
    return catalog(asker.announcer.preferences.language, game.catalogues).format(key)


async def _unfinished_game(asker: Asker) -> OpenGame | None:
    if (path := start.free_game()) is None:
        return None
    try:
        saved = start.saved_game(path)
    except Refusal as refusal:
        if isinstance(refusal, Damaged) and refusal.sound:
            agreed = await asker.agrees(refusal.offer)
            return start.saved_game(path, recover=True) if agreed else None
        asker.announcer.answer([refusal.message])
        return None
    names = [player.name for player in saved.match.setup.players]
    key = "menu-resume-lesson" if isinstance(saved.role, Learning) else "menu-resume"
    question = say(key, title=_words(asker, saved.game, "title"), names=names)
    return saved if await asker.agrees(question) else None


class _Menu:
    def __init__(self, asker: Asker, notices: list[Message]) -> None:
        self._asker, self._announcer, self._notices = asker, asker.announcer, notices

    def entries(self) -> list[Entry]:
        """The games come first, so that their numbers never change."""
        words = partial(_words, self._asker)
        entries = [Entry(words(game, "title"), partial(self._play, game)) for game in GAMES]
        for game in GAMES:
            title = say("menu-learn", title=words(game, "title"))
            entries.append(Entry(title, partial(self._learn, game)))
        for game in GAMES:
            for key, options in game.offers.items():
                entries.append(Entry(words(game, key), partial(self._deal, game, options)))
        return [
            *entries,
            Entry(say("menu-join"), self._join),
            Entry(say("menu-stats"), self._stats),
        ]

    async def _play(self, game: Game[Any]) -> Start:
        def deal(players: str) -> Start:
            chosen = {"players": players} if players else {}
            return Start(start.new_game(game, chosen, self._announcer, self._notices))

        self._announcer.game_folder = game.catalogues
        if not self._asker.interactive:
            return deal("")
        return await self._asker.read([say("menu-players")], deal)

    async def _learn(self, game: Game[Any]) -> Start:
        return course.take_up(game, None, self._announcer)

    async def _deal(self, game: Game[Any], options: Mapping[str, str]) -> Start:
        return Start(start.new_game(game, options, self._announcer, self._notices))

    async def _join(self) -> Start:
        from access_game.cli.together import joining

        return await joining.join({}, self._asker, self._notices)

    async def _stats(self) -> list[Message]:
        preferences = self._announcer.preferences
        return progress.stats(preferences.name, preferences.language, date.today())
