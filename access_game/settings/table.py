"""Each setting, once. Its row yields the flag, the file's key, and the typed command."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum, auto
from functools import cache, partial
from typing import Any, NamedTuple

from access_game.core.board import Square
from access_game.core.game import Game, Option
from access_game.core.message import Refusal, Verbosity
from access_game.core.text.cleaning import clip
from access_game.core.text.fields import JsonValue
from access_game.core.text.players import read_name
from access_game.core.views.tactile import Form
from access_game.language.catalog import FALLBACK, LANGUAGES
from access_game.language.durations import seconds_in
from access_game.language.vocabulary import Vocabulary
from access_game.output.devices import FULL_VOLUME, USUAL_RATE

ON, OFF, READER = "on", "off", "reader"
SWITCH = (ON, OFF)
TIMER_RANGE_S, USUAL_TIMER_S = range(10, 3601), 60
# Of the drawing. The first is the usual one.
SIZES, LOOKS = ("small", "large"), ("colour", "contrast", "ascii")


class Topic(Enum):
    """Where a setting's command stands among the others."""

    HEARING = auto()
    BRAILLE = auto()
    NEW_GAMES = auto()
    GAME = auto()
    CHAT = auto()
    # These have no command of their own: `show` and `cells` set them.
    BOARD = auto()


class Setting(NamedTuple):
    """One thing that a player can set and that is remembered."""

    key: str
    topic: Topic
    # From typed or stored text to the value. Raises Refusal.
    read: Callable[[str], Any]
    default: Any = None
    # Otherwise it is the same for all who sit at one keyboard.
    per_player: bool = True
    flag: Option | None = None
    # The meanings that can be typed for it.
    choices: tuple[str, ...] = ()
    # A square that shows its effect when it is switched.
    example: Square | None = None

    @property
    def command(self) -> str:
        return self.key.partition("-")[0] if self.topic is Topic.HEARING else self.key


def _one_of(choices: Iterable[str], option: str, text: str) -> Any:
    """Reads a choice. Its own name always works, and other words cost a look at the catalogues."""
    known = list(choices)
    word = text if text.lower() in known else Vocabulary(FALLBACK).meaning(text)
    return JsonValue(word if word in known else text, option).one_of(known)


def _number(allowed: range, text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 10 and int(text) in allowed):
        raise Refusal("number-range", least=allowed[0], most=allowed[-1])
    return int(text)


@cache
def _table(name: str, typed: bool = False) -> str:
    from access_game.output.braille.input import readable
    from access_game.output.braille.translator import Braille, LiblouisMissing

    with suppress(LiblouisMissing):
        (readable if typed else Braille)(name)
    return name


def _timer(text: str) -> int | str:
    seconds = int(text) if text.isdecimal() and len(text) < 10 else seconds_in(text)
    if seconds is not None and seconds in TIMER_RANGE_S:
        return seconds
    with suppress(Refusal):
        return str(_one_of([OFF], "--timer", text))
    raise Refusal("timer-range", value=clip(text), least=TIMER_RANGE_S[0], most=TIMER_RANGE_S[-1])


def _choice(key: str, topic: Topic, choices: Iterable[str], default: Any, **more: Any) -> Setting:
    known, option = tuple(choices), f"--{more['flag'].name}" if "flag" in more else ""
    return Setting(key, topic, partial(_one_of, known, option), default, choices=known, **more)


def _switch(key: str, topic: Topic, default: bool = False, **more: Any) -> Setting:
    return Setting(
        key, topic, lambda text: _one_of(SWITCH, "", text) == ON, default, choices=SWITCH, **more
    )


HEARING, BRAILLE, NEW_GAMES, GAME, CHAT, BOARD = Topic
SETTINGS = (
    _choice("verbosity", HEARING, Verbosity, Verbosity.NORMAL, flag=Option("verbosity")),
    Setting("player", HEARING, read_name, per_player=False),
    _choice("language", HEARING, LANGUAGES, None, flag=Option("lang")),
    _choice(
        "speech", HEARING, (*SWITCH, READER), OFF, per_player=False, flag=Option("speech", False)
    ),
    *(Setting(f"voice-{language}", HEARING, str) for language in LANGUAGES),
    Setting("rate", HEARING, partial(_number, range(80, 451)), USUAL_RATE),
    Setting("volume", HEARING, partial(_number, range(10, FULL_VOLUME + 1)), FULL_VOLUME),
    _switch("spelling", HEARING, example=Square("b5")),
    _switch("sounds", HEARING, per_player=False, flag=Option("sounds", False)),
    _switch("bell", HEARING, per_player=False),
    _choice("prompt", HEARING, (*SWITCH, "answer"), ON),
    _switch("display", BRAILLE, per_player=False, flag=Option("display", False)),
    Setting("table", BRAILLE, _table, per_player=False),
    Setting("input", BRAILLE, partial(_table, typed=True), per_player=False, flag=Option("input")),
    _switch("chess", BRAILLE, example=Square("c5")),
    Setting(
        "timer",
        NEW_GAMES,
        _timer,
        USUAL_TIMER_S,
        per_player=False,
        flag=Option("timer"),
        choices=(OFF,),
    ),
    _switch("chat", CHAT, default=True, per_player=False),
    _switch("show", BOARD, flag=Option("show", False)),
    _choice("show-size", BOARD, SIZES, SIZES[0]),
    _choice("show-look", BOARD, LOOKS, LOOKS[0]),
    Setting("cells", BOARD, lambda text: JsonValue(text, "cells").one_of(Form), Form.EIGHT_DOTS),
)


def of_game(game: Game[Any]) -> list[Setting]:
    return [_choice(key, GAME, each, each[0]) for key, each in game.commands.settings.items()]
