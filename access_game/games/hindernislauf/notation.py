"""Positions in plain text, such as "red e5 d1". docs/positions.md describes it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from access_game.core.board import Colour, Square, west_to_east
from access_game.core.command import Context
from access_game.core.message import Message, Refusal, say
from access_game.core.notation import NONE, Gap, Notation, stray
from access_game.core.text.fields import JsonValue
from access_game.core.text.words import UNCLEAR_COLOUR, Token, Words
from access_game.games.hindernislauf.arrange import HOME
from access_game.games.hindernislauf.board import BARRICADES, COLOURS, TO_GO
from access_game.games.hindernislauf.moves import PAWNS, ROLLS, RuleSet
from access_game.games.hindernislauf.rules.opening import position_of
from access_game.games.hindernislauf.state import Phase, Side, State

TURN, ROLL, RULES, LYING = "turn", "roll", "rules", "barricades"
TERMS: tuple[str, ...] = (NONE, "term-turn", "term-roll", "term-usual", "term-hindernislauf")
TERMS += ("term-placing", "term-idle")
_TOPICS = {"term-turn": TURN, "move": TURN, "term-roll": ROLL, RULES: RULES, LYING: LYING}
_RULE_SETS = {"classic": RuleSet.CLASSIC, "term-hindernislauf": RuleSet.HINDERNISLAUF}


@dataclass(frozen=True)
class Pieces:
    """A colour's pawns, or the barricades."""

    topic: str
    squares: tuple[Square, ...]
    # None: all the others that the rules give.
    at_home: int | None = None

    @property
    def told(self) -> Message:
        if self.topic == LYING:
            return say("fact-barricades", squares=self.squares)
        places: list[Square | Message] = list(self.squares)
        if self.at_home is not None:
            places.append(say("at-home", count=self.at_home))
        return say("fact-pawns", colour=Colour(self.topic), places=places or [say("all-at-home")])


@dataclass(frozen=True)
class Choice:
    """Whose turn it is, the roll, or the rules."""

    topic: str
    value: Colour | int | RuleSet

    @property
    def told(self) -> Message:
        if self.topic == RULES:
            return say("fact-rules", rules=str(self.value))
        return say("fact-roll" if self.topic == ROLL else "fact-turn", value=self.value)


Fact = Pieces | Choice


def read(words: Words, asked: Hashable) -> list[Fact]:
    if words.take("term-placing"):
        raise Refusal("placing-unreadable")
    clauses: list[tuple[Hashable, list[Token]]] = [(asked, [])]
    if asked == TURN and any(token.square for token in words.ahead):
        # Not the answer, but a correction.
        clauses = [(None, [])]
    for token in words.ahead:
        topic, tokens = clauses[-1]
        meaning = token.meaning
        if meaning == UNCLEAR_COLOUR:
            raise Refusal("unclear-colour")
        named = _TOPICS.get(meaning or "")
        if meaning in ("term-idle", "on") or (named and named == topic):
            continue
        if named == TURN and topic in COLOURS and not tokens and clauses[1:]:
            # "Red to move"
            clauses[-1] = TURN, [Token(str(topic), str(topic))]
        elif meaning in _RULE_SETS and topic != RULES:
            clauses.append((RULES, [token]))
        elif named or (meaning in list(Colour) and (topic != TURN or tokens)):
            clauses.append((named or Colour(str(meaning)), []))
        else:
            tokens.append(token)
    if asked != RULES and [token.meaning for token in words.ahead] == ["term-hindernislauf"]:
        # The game's name, as a title.
        return []
    given = clauses if clauses[0][1] else clauses[1:]
    return [_fact(words, topic, tokens) for topic, tokens in given]


def _fact(words: Words, topic: Hashable, tokens: list[Token]) -> Fact:
    if topic == LYING or isinstance(topic, Colour):
        return _pieces(words, str(topic), tokens)
    values: dict[Hashable, dict[Any, Any]] = {
        TURN: {colour: colour for colour in COLOURS},
        ROLL: {pips: pips for pips in ROLLS},
        RULES: _RULE_SETS,
    }
    if topic not in values:
        raise stray(words, tokens[0])
    value = values[topic].get(tokens[0].meaning or tokens[0].number) if tokens else None
    if value is None:
        raise Refusal({TURN: "which-turn", ROLL: "which-roll"}.get(str(topic), "which-rules"))
    if tokens[1:]:
        raise stray(words, tokens[1])
    return Choice(str(topic), value)


def _pieces(words: Words, topic: str, tokens: list[Token]) -> Pieces:
    if topic not in (LYING, *COLOURS):
        raise Refusal("colour-absent", colour=Colour(topic), colours=COLOURS)
    squares: list[Square] = []
    at_home = None
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        counts = following is not None and following.meaning == HOME and at_home is None
        if token.square and token.square not in TO_GO:
            raise Refusal("position-no-field", square=token.square)
        if token.square:
            squares.append(token.square)
        elif topic == LYING and token.meaning in ("term-usual", NONE) and not tokens[1:]:
            return Pieces(topic, () if token.meaning == NONE else BARRICADES)
        elif topic != LYING and counts and (token.number is not None or token.meaning == NONE):
            at_home = token.number or 0
        elif topic == LYING or token.meaning not in (HOME, "all"):
            raise stray(words, token)
    if not tokens:
        raise Refusal("incomplete", example=say("example-position"))
    return Pieces(topic, tuple(squares), at_home)


def joined(first: Fact, second: Fact) -> Fact | None:
    if isinstance(first, Choice) or isinstance(second, Choice):
        return None
    counts = {first.at_home, second.at_home} - {None}
    both = first.squares + second.squares
    return None if len(counts) > 1 else Pieces(first.topic, both, next(iter(counts), None))


def _chosen(facts: Sequence[Fact], topic: str) -> Any:
    return next((f.value for f in facts if isinstance(f, Choice) and f.topic == topic), None)


def _sides(facts: Sequence[Fact], rules: RuleSet) -> list[Side]:
    return [
        Side(Colour(f.topic), f.squares, _left(f, rules))
        for f in facts
        if isinstance(f, Pieces) and f.topic != LYING
    ]


def _left(pawns: Pieces, rules: RuleSet) -> int:
    return max(0, PAWNS[rules] - len(pawns.squares)) if pawns.at_home is None else pawns.at_home


def _barricades(facts: Sequence[Fact]) -> list[Square]:
    return [at for f in facts if isinstance(f, Pieces) and f.topic == LYING for at in f.squares]


def check(facts: Sequence[Fact]) -> None:
    # Rules that are still to be named may be those with more pawns.
    rules = _chosen(facts, RULES) or RuleSet.CLASSIC
    sides = _sides(facts, rules)
    absent = [Side(c, (), 1) for c in COLOURS if c not in [side.colour for side in sides]]
    position_of(rules, [*sides, *absent], _barricades(facts))


def gaps(facts: Sequence[Fact]) -> list[Gap]:
    wanted = [
        Gap(say("which-rules"), RULES),
        *(Gap(say("ask-pawns", colour=colour), colour) for colour in COLOURS),
        Gap(say("ask-barricades"), LYING, say("lacks-barricades")),
        Gap(say("which-turn"), TURN, say("lacks-turn")),
        Gap(say("ask-roll"), ROLL),
    ]
    return [gap for gap in wanted if gap.topic not in [fact.topic for fact in facts]]


def fields(facts: Sequence[Fact]) -> JsonValue:
    sides = _sides(facts, _chosen(facts, RULES) or RuleSet.HINDERNISLAUF)
    turn = _chosen(facts, TURN)
    if turn not in [side.colour for side in sides]:
        raise Refusal("turn-without-pawns", value=turn)
    players = {side.colour: [*side.pawns, *[HOME] * side.at_home] for side in sides}
    chosen = {topic: _chosen(facts, topic) for topic in (RULES, TURN, ROLL)}
    return JsonValue({"players": players, LYING: _barricades(facts), **chosen})


def write(context: Context[State]) -> list[Message]:
    state, position = context.state, context.state.position
    facts: list[Fact] = [Choice(RULES, position.rules)]
    facts += [Pieces(c, tuple(at), position.at_home[c]) for c, at in position.pawns.items()]
    facts.append(Pieces(LYING, tuple(sorted(position.barricades, key=west_to_east))))
    if state.phase is not Phase.OPENING:
        facts.append(Choice(TURN, state.colour))
    fixed = None if state.turns or state.phase is not Phase.TO_ROLL else state.setup.first_roll
    if roll := state.roll if state.phase is Phase.MOVING else fixed:
        facts.append(Choice(ROLL, roll))
    placing = [say("fact-placing")] if state.phase is Phase.PLACING else []
    return [*(fact.told for fact in facts), *placing]


NOTATION: Notation[Fact] = Notation(
    entries=frozenset({"players", LYING, TURN, ROLL}),
    terms=TERMS,
    read=read,
    check=check,
    gaps=gaps,
    fields=fields,
    write=write,
    borrowed=("barricades", "rules", "classic"),
    joined=joined,
)
