"""`access-game advise`."""

from random import Random

from access_game.core.game import Advice, Adviser
from access_game.core.log import Level
from access_game.core.message import Refusal, say
from access_game.core.text.fields import JsonValue
from access_game.games.hindernislauf.arrange import HOME, read_position
from access_game.games.hindernislauf.computer import decide
from access_game.games.hindernislauf.moves import Move, legal_moves, may_pass
from access_game.games.hindernislauf.rules.opening import position_of
from access_game.games.hindernislauf.views import choices, reasons


def _pair(move: Move) -> list[str]:
    return [move.origin or HOME, move.end]


def answer(fields: JsonValue, level: Level) -> Advice:
    rules, sides, barricades, colour, roll = read_position(fields)
    if roll is None:
        raise Refusal("field-missing", field="roll")
    position = position_of(rules, sides, barricades)
    moves = legal_moves(position, colour, roll)
    data: dict[str, object] = {
        "moves": sorted(map(_pair, moves)),
        "may_pass": may_pass(position, moves),
        "move": None,
        "barricade_to": None,
    }
    if not moves:
        return Advice(data, [say("advice-none", colour=colour, roll=roll)])
    # Asking twice must give the same answer.
    rng = Random(repr((sides, barricades, colour, roll)))
    choice = decide(position, colour, roll, level, rng, six_again=False)
    data |= {"move": _pair(choice.move) if choice.move else None, "barricade_to": choice.barricade}
    told = reasons.advice(position, colour, roll, choice)
    listed = [choices.rolled(position, colour, roll), *choices.numbered(position, colour, roll)]
    return Advice(data, [*told, *listed])


ADVISER = Adviser("advise", answer, has_levels=True)
