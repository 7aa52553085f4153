"""What a subcommand takes. Its check and its help both read that, so they cannot differ."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from access_game.cli.arguments import EVERYWHERE, MISSING, PLAYING, TIMER, Invocation
from access_game.core.game import Game, Games, Option
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip

# The options that a subcommand's help names first, in this order, as far as it takes them.
USUAL = {
    "play": ("players", "moves", "chips", "timer", "barriers", "rules", "pawns", "dice"),
    "puzzle": ("chips", "barriers", "silver", "timer"),
    "host": ("guests", "listen", "players", "code"),
    "join": ("code", "name", "watch"),
    "export": ("out", "page", "braille"),
}


class Usage(NamedTuple):
    """The words and options of one subcommand.

    The catalogues word it as usage-NAME, usage-summary-NAME and usage-option-OPTION.
    """

    name: str
    # With its own name. None is any number.
    most_words: int | None
    options: tuple[Option, ...] = ()
    # It leads to a game, and so takes the options of the devices.
    plays: bool = False
    # The game whose catalogues word it.
    game: Game[Any] | None = None
    # The game's name follows its own, as in `play robots`.
    takes_game: bool = False
    # Guests come, so the game's options that need one keyboard are left out.
    has_guests: bool = False

    @property
    def title(self) -> str:
        if self.takes_game and self.game:
            return f"{self.name} {self.game.name}"
        return self.name or "access-game"

    @property
    def output(self) -> list[Option]:
        """The options that it shares with the others, and that its help only names."""
        shared = (*EVERYWHERE, *(PLAYING if self.plays else ()))
        return [option for option in shared if option not in self.options]

    @property
    def allowed(self) -> list[str]:
        return [option.name for option in (*self.options, *self.output)]

    def with_game(self, game: Game[Any]) -> "Usage":
        """Adds the game's own options."""
        own = (each for each in game.arrangement.options if each.travels or not self.has_guests)
        return self._replace(game=game, options=(*own, *self.options))

    def for_each(self, games: Games) -> list["Usage"]:
        return [self.with_game(game) for game in games] if self.takes_game else [self]


def check(usage: Usage, given: Invocation, others: Sequence[Usage]) -> None:
    """Refuses whatever does not belong to this subcommand."""
    for word in given.words:
        if word.startswith("-") and word != "-":
            flags = [f"--{name}" for name in (*usage.allowed, "help")]
            near = get_close_matches(word.partition("=")[0], flags, n=1, cutoff=0.7)
            raise Refusal("option-unknown", option=clip(word), near=near)
    for name, value in given.options.items():
        if name not in usage.allowed:
            raise _misplaced(name, usage, others, given.games)
        if value in (MISSING, ""):
            raise Refusal("option-needs-value", option=f"--{name}")
    if usage.most_words is not None and len(given.words) > usage.most_words:
        raise Refusal("argument-stray", word=clip(given.words[usage.most_words]))


def _misplaced(name: str, usage: Usage, others: Sequence[Usage], games: Games) -> Refusal:
    of_game = usage.game.arrangement.options if usage.game else ()
    if usage.has_guests and any(option.name == name for option in of_game):
        return Refusal("option-not-shared", option=f"--{name}")
    right = [
        each.title
        for other in others
        for each in ([other] if name in other.allowed else other.for_each(games))
        if name in each.allowed
    ]
    return Refusal("option-misplaced", option=f"--{name}", command=usage.title, right=right)


def tell_overview(usages: Sequence[Usage], given: Invocation) -> None:
    given.presenter.answer([say("usage")])
    for usage in usages:
        if usage.game:
            given.speak_of(usage.game)
        given.presenter.answer([say(f"usage-summary-{usage.name}")])
    given.presenter.answer([say("usage-further")])


def tell_output(given: Invocation) -> None:
    anywhere = Usage("", 0)
    given.presenter.answer([say("usage-everywhere"), *_lines(anywhere, EVERYWHERE)])
    given.presenter.answer([say("usage-playing"), *_lines(anywhere, PLAYING)])


def tell(usage: Usage, given: Invocation) -> None:
    """What it does with an example, then one line for each of its own options."""
    if usage.game:
        given.speak_of(usage.game)
    if usage.takes_game and usage.game:
        told = [say(f"usage-{usage.name}-game", game=usage.game.name)]
    else:
        told = [say(f"usage-{usage.name}", games=[game.name for game in given.games])]
    own = {option.name: option for option in usage.options}
    usual = [own[name] for name in USUAL.get(usage.name, ()) if name in own]
    usual = [option for option in usual if option != TIMER or _is_timed(usage)]
    other = [option for option in usage.options if option not in usual]
    if usual and other:
        told += [say("usage-usual"), *_lines(usage, usual), say("usage-other")]
        told += _lines(usage, other)
    else:
        told += _lines(usage, usual or other)
    told.append(say("usage-output", options=[f"--{option.name}" for option in usage.output]))
    given.presenter.answer(told)


def _is_timed(usage: Usage) -> bool:
    return usage.game is None or usage.game.arrangement.has_timer


def _lines(usage: Usage, options: Sequence[Option]) -> list[Message]:
    return [
        say(f"usage-option-{option.name}", command=usage.name, timed=_is_timed(usage))
        for option in options
    ]
