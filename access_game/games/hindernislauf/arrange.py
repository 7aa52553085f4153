"""From options or a position file to a setup."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from access_game.core.board import Colour, Square
from access_game.core.game import Option, Request
from access_game.core.message import Message, Refusal, say
from access_game.core.text.fields import JsonValue
from access_game.games.hindernislauf.board import BARRICADES, COLOURS, TO_GO
from access_game.games.hindernislauf.moves import PAWNS, ROLLS, RuleSet
from access_game.games.hindernislauf.rules.opening import check_player_count, position_of
from access_game.games.hindernislauf.state import RaceSetup, Side

T = TypeVar("T", bound=str)

OPTIONS = (
    *map(Option, ("rules", "pawns")),
    # A guest must never name its own roll.
    Option("dice", travels=False),
    *(Option(name, takes_value=False) for name in ("three-tries", "six-again")),
)
HOME = "home"
# In a list of pawns from plain text: all the others that the rules give are at home.
OTHERS = ...


class Written(NamedTuple):
    rules: RuleSet
    sides: tuple[Side, ...]
    barricades: tuple[Square, ...]
    turn: Colour
    roll: int | None


def _named(request: Request, option: str, choices: Iterable[T]) -> T | None:
    text = request.options.get(option)
    if text is None:
        return None
    known, meaning = list(choices), request.meaning(text)
    return JsonValue(meaning if meaning in known else text, f"--{option}").one_of(known)


def _from_position(request: Request, position: JsonValue, rules: RuleSet | None) -> RaceSetup:
    written = read_position(position, rules or RuleSet.HINDERNISLAUF)
    if rules not in (None, written.rules):
        raise Refusal("option-with-position", option="--rules")
    if "pawns" in request.options:
        raise Refusal("option-with-position", option="--pawns")
    first = [side.colour for side in written.sides].index(written.turn)
    players = request.players(len(written.sides))
    return RaceSetup(players, written.rules, written.sides, written.barricades, first, written.roll)


def _from_start(request: Request, rules: RuleSet) -> RaceSetup:
    players = request.players(2)
    check_player_count(len(players))
    pawns = int(_named(request, "pawns", map(str, range(1, PAWNS[rules] + 1))) or PAWNS[rules])
    colours = (Colour.RED, Colour.BLUE) if len(players) == 2 else COLOURS[: len(players)]
    sides = tuple(Side(colour, (), pawns) for colour in colours)
    if isinstance(last := request.last, RaceSetup) and len(last.sides) == len(players):
        # A position may have given somebody fewer pawns, which lasts until the count is changed.
        counts = _counts(last) if max(_counts(last)) == pawns else [pawns] * len(players)
        sides = tuple(Side(last.colour(seat), (), counts[seat]) for seat in last.seats)
    return RaceSetup(players, rules, sides, BARRICADES)


def _counts(setup: RaceSetup) -> list[int]:
    return [len(side.pawns) + side.at_home for side in setup.sides]


def arrange(request: Request, rng: Random) -> RaceSetup:
    rules = _named(request, "rules", RuleSet)
    if request.position:
        setup = _from_position(request, request.position, rules)
    else:
        setup = _from_start(request, rules or RuleSet.HINDERNISLAUF)
    return replace(
        setup,
        three_tries="three-tries" in request.options,
        six_again="six-again" in request.options,
        typed_dice=_named(request, "dice", ("typed", "random")) == "typed",
    )


def options_of(setup: RaceSetup) -> dict[str, str]:
    pawns = max(_counts(setup))
    options = {
        "rules": setup.rules is not RuleSet.HINDERNISLAUF and setup.rules.value,
        "pawns": pawns != PAWNS[setup.rules] and str(pawns),
        "dice": setup.typed_dice and "typed",
        "three-tries": setup.three_tries and "on",
        "six-again": setup.six_again and "on",
    }
    return {name: value for name, value in options.items() if value}


def carried(
    new: RaceSetup, running: RaceSetup, _new_timer: bool
) -> tuple[RaceSetup, list[Message]]:
    """The running game's setup with the new position, so that no option can be forgotten."""
    position = ("players", "rules", "sides", "barricades", "first_seat", "first_roll")
    kept = replace(running, **{name: getattr(new, name) for name in position})
    if kept.three_tries and kept.rules is RuleSet.CLASSIC:
        return replace(kept, three_tries=False), [say("note-tries-dropped")]
    return kept, []


def _read_side(colour: JsonValue, listed: JsonValue, rules: RuleSet) -> Side:
    items = [item for item in listed.items() if item.value is not OTHERS]
    pawns = tuple(item.square(TO_GO) for item in items if item.text != HOME)
    count = len(items) if items == listed.items() else max(len(items), PAWNS[rules])
    return Side(colour.one_of(COLOURS), pawns, count - len(pawns))


def read_position(position: JsonValue, usual: RuleSet = RuleSet.HINDERNISLAUF) -> Written:
    named, roll = position.get("rules"), position.get("roll")
    rules = named.one_of(RuleSet) if named else usual
    sides = [_read_side(*pair, rules) for pair in position.need("players").pairs()]
    barricades = tuple(item.square(TO_GO) for item in position.need("barricades").items())
    position_of(rules, sides, barricades)
    turn = position.need("turn").one_of(side.colour for side in sides)
    pips = int(roll.one_of(map(str, ROLLS))) if roll else None
    return Written(rules, tuple(sides), barricades, turn, pips)
