"""Positions in plain text, such as "red e5 d1". docs/positions.md describes it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from access_game.core.board import Colour, Square, west_to_east
from access_game.core.command import Context
from access_game.core.message import Message, Refusal, say
from access_game.core.notation import Gap, Notation
from access_game.core.text.fields import JsonValue
from access_game.games.hindernislauf.arrange import HOME, OTHERS, carried
from access_game.games.hindernislauf.board import COLOURS
from access_game.games.hindernislauf.moves import PAWNS, RuleSet
from access_game.games.hindernislauf.notation import reading
from access_game.games.hindernislauf.notation.facts import (
    LYING,
    ROLL,
    RULES,
    TITLED,
    TURN,
    Choice,
    Fact,
    Pieces,
    joined,
)
from access_game.games.hindernislauf.notation.remarks import odd_barricades, odd_pawns, remarks
from access_game.games.hindernislauf.rules.opening import position_of
from access_game.games.hindernislauf.state import Phase, RaceSetup, Side, State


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


def _pawns_gap(colour: Colour) -> Gap:
    question, example, skipped = (
        say(key, colour=colour) for key in ("ask-pawns", "example-pawns-of", "skipped-pawns")
    )
    return Gap(question, colour, None, example, skipped)


def gaps(facts: Sequence[Fact]) -> list[Gap]:
    playing = [side.colour for side in _sides(facts, RuleSet.CLASSIC)] or COLOURS
    wanted = [
        Gap(say("which-rules"), RULES, None, say("example-rules-named"), say("note-rules")),
        *map(_pawns_gap, COLOURS),
        Gap(say("ask-barricades"), LYING, say("lacks-barricades"), say("example-barricades-list")),
        Gap(say("which-turn"), TURN, say("lacks-turn"), say("fact-turn", value=playing[0])),
        Gap(say("ask-roll"), ROLL, None, say("fact-roll", value=4), say("skipped-roll")),
    ]
    return [gap for gap in wanted if gap.topic not in [fact.topic for fact in facts]]


def completed(facts: Sequence[Fact], running: RaceSetup) -> list[Fact]:
    """A table keeps its rules, and a short game its number of pawns, unless others were named."""
    rules = [] if _chosen(facts, RULES) else [Choice(RULES, running.rules)]
    count, *others = {len(side.pawns) + side.at_home for side in running.sides}
    if others or count == PAWNS[running.rules]:
        return [*rules, *facts]
    shortened = (
        replace(fact, at_home=max(0, count - len(fact.squares)))
        if isinstance(fact, Pieces) and fact.topic != LYING and fact.at_home is None
        else fact
        for fact in facts
    )
    return [*rules, *shortened]


def oddities(new: Sequence[Fact], facts: Sequence[Fact]) -> list[Message]:
    rules, lying = _chosen(facts, RULES), any(fact.topic == LYING for fact in new)
    pawns = odd_pawns(_sides(new, rules), rules) if rules else []
    return [*pawns, *(odd_barricades(_barricades(facts)) if lying else [])]


def fields(facts: Sequence[Fact]) -> JsonValue:
    # The rules may still come from an option, so the pawns at home are not counted here.
    players = {
        f.topic: [*f.squares, *([OTHERS] if f.at_home is None else [HOME] * f.at_home)]
        for f in facts
        if isinstance(f, Pieces) and f.topic != LYING
    }
    turn = _chosen(facts, TURN)
    if turn not in players:
        raise Refusal("turn-without-pawns", value=turn)
    chosen = {topic: _chosen(facts, topic) for topic in (RULES, TITLED, TURN, ROLL)}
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
    terms=reading.TERMS,
    read=reading.read,
    check=check,
    gaps=gaps,
    fields=fields,
    write=write,
    remarks=remarks,
    oddities=oddities,
    completed=completed,
    carried=carried,
    further_entries=frozenset({RULES}),
    borrowed=(LYING, RULES, "classic", HOME),
    joined=joined,
)
