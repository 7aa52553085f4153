"""The questions before a new game: who plays, by which rules, and who may join."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeAlias

from access_game.app.names import NameCheck, ask_if_nameless
from access_game.core.game import Game, Games
from access_game.core.log import Player
from access_game.core.message import Refusal, say
from access_game.core.text.cleaning import fold
from access_game.core.text.players import COMPUTER, GUEST, read_players
from access_game.language.catalog import Catalogues, title_of
from access_game.language.vocabulary import Vocabulary, listed
from access_game.session.questions import Back, Item, Questions
from access_game.settings.table import ON
from access_game.storage.loading import OpenGame
from access_game.table.rematch import Plan, Planner, as_flags
from access_game.table.rule_words import TIMER, Wishes, choices_of, read_wishes, rule_options
from access_game.table.setup import new_game

# Asks one question, and returns whether there was one to ask.
Step: TypeAlias = Callable[[], Awaitable[bool]]

EVERY_ADDRESS = "0.0.0.0"


def game_items(games: Games, language: str) -> list[Item[Game[Any]]]:
    return [Item(game, title_of(game, language), (game.name, *game.aliases)) for game in games]


class TableQuestions:
    """Gathers the answers. Each is tried at once, so that a refusal comes at its own question."""

    def __init__(self, questions: Questions, games: Games, game: Game[Any]) -> None:
        self._questions, self._games, self._settings = questions, games, questions.settings
        self._speak_of(game)
        # As typed. With none, the player sits alone.
        self._names = ""
        self._guests, self._is_open = 0, False
        # From the question for rules, and from those for a yes or no.
        self._wishes, self._switches = Wishes(), dict[str, str]()
        self._preset_options: Mapping[str, str] = {}

    async def play(self) -> OpenGame:
        await self._ask(self._who_plays, self._rules, self._against_computers, self._preset)
        plan = self._plan()
        options, players = self._options(plan), plan.match.setup.players
        saved = new_game(self._game, options, self._settings, self._games, lambda _: players)
        # Whoever names nobody has been told who plays.
        saved.notices += plan.remarks if self._names or self._wishes.options else ()
        return saved

    async def host(self) -> OpenGame:
        from access_game.online.hosting import hosted_game

        self._guests = 1
        steps = self._who_plays_here, self._how_many, self._rules, self._against_computers
        await self._ask(self._which_game, *steps, self._preset, self._who_may_join)
        plan = self._plan()
        here = self._players_here(plan)
        players = ",".join(f"{COMPUTER}:{each.level}" if each.level else each.name for each in here)
        options = self._options(plan) | {"players": players, "guests": str(self._guests)}
        where = {"listen": EVERY_ADDRESS} if self._is_open else {}
        try:
            saved = hosted_game(self._game, options | where, self._settings, self._games)
        except Refusal as refusal:
            if refusal.message.key != "port-taken":
                raise
            where = {"listen": f"{EVERY_ADDRESS}:0"}
            saved = hosted_game(self._game, options | where, self._settings, self._games)
        saved.notices += plan.remarks
        return saved

    async def _ask(self, *steps: Step) -> None:
        """Back leads to the question before, and from the first to the menu."""
        asked: list[int] = []
        at = 0
        while at < len(steps):
            try:
                asked += [at] if await steps[at]() else []
                at += 1
            except Back:
                if not asked:
                    raise
                at = asked.pop()

    def _speak_of(self, game: Game[Any]) -> None:
        self._game, self._questions.console.presenter.wording = game, Catalogues(game.catalogues)

    def _players(self) -> tuple[Player, ...]:
        meaning = Vocabulary(self._settings.language, self._game.catalogues).meaning
        here = read_players(self._names or self._settings.name, meaning)
        return (*here, *self._guest_seats())

    def _guest_seats(self) -> list[Player]:
        return [Player(f"{GUEST} {number}") for number in range(self._guests)]

    def _players_here(self, plan: Plan) -> list[Player]:
        return [each for each in plan.match.setup.players if each not in self._guest_seats()]

    def _plan(self) -> Plan:
        settings, wishes = self._settings, Wishes({**self._wishes.options, **self._later_options})
        planner = Planner(
            self._game, self._players(), settings, settings.language, self._guests > 0
        )
        return planner.plan(wishes)

    def _options(self, plan: Plan) -> dict[str, str]:
        if plan.timer:
            self._settings.choose(TIMER, plan.timer)
        return as_flags(self._wishes.over({}) | self._later_options, self._game)

    @property
    def _later_options(self) -> dict[str, str]:
        return {**self._switches, **self._preset_options}

    def _try(self, wishes: Wishes) -> None:
        """Forgets the later answers, which may no longer fit."""
        self._wishes, self._switches, self._preset_options = wishes, {}, {}
        self._plan()

    async def _which_game(self) -> bool:
        items = game_items(self._games, self._settings.language)
        self._speak_of(await self._questions.pick(say("menu-host-which"), items))
        return True

    async def _who_plays(self, key: str = "menu-players") -> bool:
        check = NameCheck(self._settings.language, self._games)

        def read(text: str) -> None:
            text = "" if fold(text) in listed("menu-players-alone") else text
            check(text)
            self._names, self._guests = text, min(self._guests, 1)
            self._try(Wishes())

        await self._questions.read([say(key)], read, help_=[say("menu-players-help")])
        if not self._names:
            await ask_if_nameless(self._questions, self._games)
        return True

    async def _who_plays_here(self) -> bool:
        return await self._who_plays("menu-players-here")

    async def _how_many(self) -> bool:
        from access_game.online.hosting import MOST_GUESTS

        def read(text: str) -> None:
            words = self._questions.vocabulary.read(text or "1")
            count, idle = words.take_number(), listed("menu-guests-idle")
            stray = any(fold(token.text) not in idle for token in words.ahead)
            if stray or not count or not 1 <= count <= MOST_GUESTS:
                raise Refusal("number-range", least=1, most=MOST_GUESTS)
            self._guests = count
            self._try(Wishes())

        await self._questions.read([say("menu-guests")], read, help_=[say("menu-guests-help")])
        return True

    async def _rules(self) -> bool:
        game, language = self._game, self._settings.language
        choices = say("rules-choices", choices=choices_of(game, language))

        def read(text: str) -> None:
            agreed = self._questions.vocabulary.answer(text)
            if agreed:
                raise Refusal(choices.key, **choices.args)
            is_usual = agreed is False or fold(text).strip(" .") in listed("menu-rules-none")
            self._try(Wishes() if is_usual else read_wishes(text, game, language))

        if rule_options(game):
            await self._questions.read([say("menu-rules")], read, help_=[choices])
        return bool(rule_options(game))

    async def _against_computers(self) -> bool:
        """Such as whether it is a race, unless the rules have said so."""
        self._switches = {}
        has_computer = any(player.level for player in self._plan().match.setup.players)
        options = (option for option in self._game.arrangement.options if option.needs_computer)
        names = [o.name for o in options if has_computer and o.name not in self._wishes.options]
        for name in names:
            if await self._questions.agrees(say(f"menu-{name}"), usual=False):
                self._switches[name] = ON
        return bool(names)

    async def _preset(self) -> bool:
        """Not asked of somebody who has named one of its options among the rules."""
        self._preset_options = {}
        presets = self._game.arrangement.presets(self._players_here(self._plan()), self._guests)
        if not presets or any(each.options.keys() & self._wishes.options for each in presets):
            return False
        items = [Item(each.options, each.words) for each in presets]
        help_ = [say("menu-presets-help")]
        self._preset_options = await self._questions.pick(say("menu-presets"), items, help_=help_)
        return True

    async def _who_may_join(self) -> bool:
        items = [Item(False, say("menu-join-here")), Item(True, say("menu-join-network"))]
        self._is_open = await self._questions.pick(say("menu-who-may-join"), items)
        return True
