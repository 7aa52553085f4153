"""From the words of a line to its facts. Within one fact, words may come in any order."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from access_game.core.board import Colour, Direction, Square
from access_game.core.message import Refusal, say
from access_game.core.notation import NONE, Absent, stray
from access_game.core.text.words import FILLERS, TO, UNCLEAR_COLOUR, Token, Words
from access_game.games.ricochet import faces
from access_game.games.ricochet.board import LAST, ON_BOARD, Barrier, Slant, Symbol, Wall
from access_game.games.ricochet.notation import facts
from access_game.games.ricochet.notation.facts import CORNERS, Fact

ROBOT, FACE, TARGET, PRINTED, WALL, BARRIER = KINDS = tuple(
    f"term-{kind}" for kind in ("robot", "face", "target", "printed", "wall", "barrier")
)
_VALUES: dict[str, tuple[str, object]] = {
    **{colour: ("colour", colour) for colour in Colour},
    **{f"term-{symbol}": ("symbol", symbol) for symbol in Symbol},
    # It stands where a colour would.
    "term-vortex": ("colour", None),
    **{f"term-{slant}": ("slant", slant) for slant in Slant},
    **{f"term-{name}": ("corner", corner) for corner, name in enumerate(CORNERS)},
}
TERMS = (NONE, *KINDS, *(key for key in _VALUES if key.startswith("term-")))
BETWEEN, STRAIGHT = "term-between", "term-straight"
TERMS += (BETWEEN, STRAIGHT, "term-also-filler")


@dataclass
class _Item:
    kind: str | None
    values: dict[str, Any] = field(default_factory=dict)
    # Whether the word "to" went before its square.
    is_sent: bool = False


def read(words: Words, asked: Hashable) -> list[Fact]:
    tokens = _telling(words.tokens)
    apart = _take_clauses(tokens)
    items = list(_items(words, tokens, TARGET if asked == facts.TARGET else None))
    unplaced = [i for i in items if "letter" in i.values and "corner" not in i.values]
    if len(unplaced) == len(CORNERS) or isinstance(asked, int):
        first = asked if isinstance(asked, int) and len(unplaced) < len(CORNERS) else 0
        for corner, item in zip(range(first, len(CORNERS)), unplaced, strict=False):
            item.values["corner"] = corner
    return [*(_fact(item, asked) for item in items), *apart]


def _take_clauses(tokens: list[Token]) -> list[Fact]:
    """Removes each clause such as "no silver robot", "silver none", "no barriers" or "straight"."""
    starts = [index for index, token in enumerate(tokens) if index == 0 or token.after_pause]
    found: list[Fact] = []
    for start, end in reversed(list(pairwise([*starts, len(tokens)]))):
        said = [token.meaning for token in tokens[start:end] if token.meaning != ROBOT]
        lacking = [meaning for meaning in said if meaning != NONE]
        if said in ([STRAIGHT], [STRAIGHT, "yes"]):
            found.append(facts.Straight())
            del tokens[start:end]
        elif len(said) == 2 and lacking in ([each] for each in (BARRIER, *Colour)):
            found.append(facts.Unbarred() if BARRIER in said else Absent(Colour(str(lacking[0]))))
            del tokens[start:end]
    return found


def _telling(tokens: Sequence[Token]) -> list[Token]:
    """In "red on square c5", square is no symbol."""
    return [
        token
        for before, token in zip((None, *tokens), tokens, strict=False)
        if token.meaning not in (*FILLERS, "on", "move")
        and not (token.meaning == "term-square" and before and before.text.lower() in ("on", "at"))
    ]


def _items(words: Words, tokens: list[Token], kind: str | None) -> Iterator[_Item]:
    item = _Item(kind)
    while tokens:
        token = tokens.pop(0)
        if WALL in (token.meaning, token.meaning == NONE and tokens and tokens[0].meaning):
            if item.kind not in (None, kind, FACE) and not item.values:
                raise Refusal("incomplete", example=say(f"example-{item.kind}"))
            yield from [item] if item.values else []
            yield from _walls(token, tokens, item.values["square"] if item.is_sent else None)
            item = _Item(None)
        elif token.meaning in KINDS:
            # A colour may go before the word it describes: "yellow target b13".
            if item.values.keys() - {"colour", "symbol", "corner"}:
                yield item
                item = _Item(None)
            elif {item.kind, token.meaning} == {TARGET, ROBOT} and item.kind != kind:
                # In "target robot red c5", one of the two words would be lost.
                raise stray(words, token)
            item.kind = token.meaning
        else:
            slot, value = _value(words, token, tokens, item)
            robot_follows = token.after_pause and slot == "colour" and tokens and tokens[0].square
            if slot in item.values or (robot_follows and item.values):
                yield item
                item = _Item(None if item.kind == TARGET else item.kind)
            item.values[slot] = value
            item.is_sent |= slot == "square" and token.after == TO
    if item.values:
        yield item
    elif item.kind and item.kind != kind:
        raise Refusal("incomplete", example=say(f"example-{item.kind}"))


def _value(words: Words, token: Token, later: list[Token], item: _Item) -> tuple[str, object]:
    named = item.values.keys() - {"corner"}
    if named == {"colour"} and token.text.upper() in list("ABCD") and item.kind in (None, FACE):
        return "letter", token.text.upper()
    if token.square:
        return "square", _on_board(token.square)
    if later and (both := f"{token.meaning}-{later[0].meaning}") in CORNERS:
        del later[0]
        return "corner", CORNERS.index(both)
    if token.meaning == UNCLEAR_COLOUR:
        raise Refusal("unclear-colour")
    if token.meaning not in _VALUES:
        raise stray(words, token)
    return _VALUES[token.meaning]


def _on_board(square: Square) -> Square:
    if square not in ON_BOARD:
        raise Refusal("off-the-board", square=square, column=LAST[0], row=LAST.row)
    return square


def _walls_between(later: list[Token]) -> Iterator[_Item]:
    """As in "walls between b2 and c2, d4 and d5"."""
    while later and (later[0].meaning == BETWEEN or (later[0].square and later[0].after_pause)):
        if later[0].meaning == BETWEEN:
            del later[0]
        pair = [_on_board(token.square) for token in later[:2] if token.square]
        if len(pair) < 2:
            raise Refusal("incomplete", example=say("example-wall-between"))
        side = next((side for side in Direction if pair[0].step(side) == pair[1]), None)
        if side is None:
            raise Refusal("wall-not-between", square=pair[0], neighbour=pair[1])
        del later[:2]
        yield _Item(WALL, {"wall": Wall.beside(pair[0], side)})


def _walls(first: Token, later: list[Token], goal: Square | None) -> Iterator[_Item]:
    """Either "wall f3 north east, o16 south" or "walls east of b16 and l16, south of e16".

    In "red to f3, walls south and west", the sides are those of the `goal`.
    """
    if later and later[0].meaning == BETWEEN:
        yield from _walls_between(later)
        return
    if later and NONE in (first.meaning, later[0].meaning):
        del later[0]
        yield _Item(WALL, {"wall": None})
        return
    runs: list[list[Token]] = []
    while later and (later[0].square or later[0].meaning in list(Direction)):
        if not runs or bool(runs[-1][0].square) != bool(later[0].square):
            runs.append([])
        runs[-1].append(later.pop(0))
    if goal and len(runs) == 1 and not runs[0][0].square:
        runs.append([Token(goal, square=goal)])
    if not runs or len(runs) % 2:
        raise Refusal("incomplete", example=say("example-term-wall"))
    for one, other in zip(runs[::2], runs[1::2], strict=True):
        sides = dict.fromkeys(token.meaning for token in (*one, *other) if not token.square)
        for square in (token.square for token in (*one, *other) if token.square):
            for side in sides:
                wall = Wall.beside(_on_board(square), Direction(str(side)))
                yield _Item(WALL, {"wall": wall})


def _fact(item: _Item, asked: Hashable) -> Fact:
    values, named = item.values, set(item.values)
    square, colour = values.get("square"), values.get("colour")
    vortex = "colour" in named and colour is None
    symbol = Symbol.VORTEX if vortex else values.get("symbol")
    if item.kind == WALL:
        return facts.Walled(values["wall"])
    if named == {"colour", "letter", "corner"} and f"{colour}-{values['letter']}" in faces.NAMES:
        return facts.Face(values["corner"], f"{colour}-{values['letter']}")
    if named == {"square", "colour", "slant"} and square and colour:
        return facts.Barred(Barrier(square, colour, values["slant"]))
    pictured = named <= {"square", "colour", "symbol"}
    if pictured and item.kind == TARGET and (square or vortex or (colour and symbol)):
        return facts.Target(square, colour, symbol)
    if pictured and square and item.kind not in (TARGET, BARRIER):
        # No face has a silver target.
        bare = item.kind is None and isinstance(asked, int) and colour is not Colour.SILVER
        if (symbol or item.kind == PRINTED or bare) and (colour or symbol):
            return facts.Printed(square, colour, symbol)
        if colour := colour or (asked if isinstance(asked, Colour) else None):
            return facts.Robot(colour, square, item.is_sent)
    usual = FACE if "letter" in named else PRINTED if isinstance(asked, int) else ROBOT
    raise Refusal("incomplete", example=say(f"example-{item.kind or usual}"))
