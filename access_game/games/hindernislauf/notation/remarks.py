"""What was assumed in a position or is unusual about it, and is told when it is read."""

from collections.abc import Mapping, Sequence

from access_game.core.board import Square
from access_game.core.message import Message, say
from access_game.core.text.fields import JsonValue
from access_game.games.hindernislauf.arrange import read_position
from access_game.games.hindernislauf.board import BARRICADES, COLOURS
from access_game.games.hindernislauf.moves import PAWNS, RuleSet
from access_game.games.hindernislauf.notation.facts import TITLED
from access_game.games.hindernislauf.state import Side


def remarks(position: JsonValue, options: Mapping[str, str]) -> list[Message]:
    usual = JsonValue(options.get("rules", RuleSet.HINDERNISLAUF), "--rules").one_of(RuleSet)
    written = read_position(position, usual)
    is_named = position.get("rules") or position.get(TITLED) or "rules" in options
    assumed = [] if is_named else [say("note-rules")]
    odd = [*odd_pawns(written.sides, written.rules), *odd_barricades(written.barricades)]
    return [*assumed, *_odd_order(written.sides), *odd]


def _odd_order(sides: Sequence[Side]) -> list[Message]:
    """The order of a list is the order of play, which sorting the list would change unseen."""
    colours = [side.colour for side in sides]
    first = COLOURS.index(colours[0])
    usual = [colour for colour in COLOURS[first:] + COLOURS[:first] if colour in colours]
    return [] if colours == usual else [say("note-order", colours=colours)]


def odd_pawns(sides: Sequence[Side], rules: RuleSet) -> list[Message]:
    counts = {side.colour: len(side.pawns) + side.at_home for side in sides}
    return [
        say(
            "note-pawns",
            colours=[c for c in counts if counts[c] == count],
            count=count,
            usual=PAWNS[rules],
        )
        for count in sorted(set(counts.values()) - {PAWNS[rules]})
    ]


def odd_barricades(barricades: Sequence[Square]) -> list[Message]:
    count, usual = len(barricades), len(BARRICADES)
    return [] if count == usual else [say("note-barricades", count=count, usual=usual)]
