"""Positions in plain text, such as "red c5". docs/positions.md describes it."""

from collections.abc import Sequence

from access_game.core.board import Colour
from access_game.core.command import Context
from access_game.core.message import Message, Refusal, say
from access_game.core.notation import Absent, Coded, Gap, Notation
from access_game.core.text.fields import JsonValue
from access_game.games.ricochet import faces
from access_game.games.ricochet.arrange import (
    ANY,
    carried,
    check_barrier_on_faces,
    check_wall_on_faces,
    read_puzzle,
)
from access_game.games.ricochet.board import (
    FLOOR,
    ON_BOARD,
    SLANTS,
    Board,
    Chip,
    Puzzle,
    Symbol,
    with_target,
)
from access_game.games.ricochet.notation import facts, quarters, reading
from access_game.games.ricochet.notation.facts import CORNERS, TARGET, Fact, corner_name, only
from access_game.games.ricochet.notation.remarks import remarks
from access_game.games.ricochet.rules.opening import check_position
from access_game.games.ricochet.scratch import seen
from access_game.games.ricochet.state import State

_STROKES = {slant: stroke for stroke, slant in SLANTS.items()}


def _by_walls(known: Sequence[Fact]) -> bool:
    by_faces = any(isinstance(fact, facts.Face | facts.Printed) for fact in known)
    return bool(only(facts.Walled, known)) and not by_faces


def _faces(known: Sequence[Fact]) -> list[str]:
    """Nothing, until all four are certain."""
    found = [names[0] for names in quarters.candidates(known) if len(names) == 1]
    return found if len(found) == len(CORNERS) else []


def _chip(target: facts.Target, board: Board | None) -> Chip | None:
    """The faces tell what the line left out."""
    if target.square and target.symbol is (None if target.colour else Symbol.VORTEX):
        return Chip(target.square, target.colour)
    found = [chip for chip in board.chips if quarters.shows(chip, target)] if board else []
    if board and board.chips and not found:
        raise Refusal("target-not-printed", target=target.told)
    if not found and target.square and target.colour:
        return Chip(target.square, target.colour)
    return found[0] if found else None


def _check_none(none: Fact, others: Sequence[Fact], known: Sequence[Fact]) -> None:
    if none in known and (other := next((fact for fact in others if fact != none), None)):
        raise Refusal("fact-twice", first=none.told, second=other.told)


def _check_beside_faces(known: Sequence[Fact], board: Board) -> None:
    """The faces bring all their walls and barriers, so naming some of them adds nothing."""
    if facts.Walled(None) in known:
        first = facts.Face(0, board.faces[0])
        raise Refusal("fact-twice", first=first.told, second=facts.Walled(None).told)
    for wall in (each.wall for each in only(facts.Walled, known) if each.wall):
        check_wall_on_faces(wall, board)
    for each in only(facts.Barred, known):
        check_barrier_on_faces(each.barrier, board)
    if facts.Unbarred() in known and board.barriers:
        raise Refusal("faces-disagree", square=board.barriers[0].square)


def check(known: Sequence[Fact]) -> None:
    _check_none(facts.Walled(None), only(facts.Walled, known), known)
    with_barriers = [face for face in only(facts.Face, known) if face.name.endswith("D")]
    _check_none(facts.Unbarred(), [*only(facts.Barred, known), *with_barriers], known)
    names, robots = _faces(known), {each.topic: each.square for each in only(facts.Robot, known)}
    board = faces.assemble(names) if names else None
    if board:
        _check_beside_faces(known, board)
    barriers = (
        board.barriers if board else tuple(each.barrier for each in only(facts.Barred, known))
    )
    chips = [chip for target in only(facts.Target, known) if (chip := _chip(target, board))]
    # What is still to be named stands on a free square meanwhile.
    free = min(FLOOR - {barrier.square for barrier in barriers}, default=min(FLOOR))
    target = Chip(chips[0].square if chips else free, None)
    check_position(Board((), barriers, (target,)), robots or {Colour.RED: free})


def gaps(known: Sequence[Fact]) -> list[Gap]:
    found, example = [], say("example-term-printed")
    for corner, names in enumerate([] if _by_walls(known) else quarters.candidates(known)):
        name = corner_name(corner)
        if len(names) > 1 and quarters.clues(known, corner):
            question = say("ask-face-again", corner=name, count=len(names))
            lack = say("lacks-clue", corner=name, count=len(names))
            found.append(Gap(question, corner, lack, example))
        elif len(names) > 1:
            question = say("ask-face" if corner else "ask-first-face", corner=name)
            found.append(Gap(question, corner, say("lacks-face", corner=name), example))
    placed = [robot.topic for robot in only(facts.Robot, known)]
    for colour in (colour for colour in Colour if colour not in placed):
        example = say("example-robot-of", robot=colour)
        # The faces carry targets in four colours.
        if colour is not Colour.SILVER and not _by_walls(known):
            question = say("ask-robot", robot=colour)
            found.append(Gap(question, colour, say("lacks-robot", robot=colour), example))
        elif Absent(colour) not in known:
            question = say("ask-robot-or-none", robot=colour)
            found.append(Gap(question, colour, None, example, say("skipped-robot", robot=colour)))
    if not only(facts.Target, known):
        example = say("example-term-target" if _by_walls(known) else "example-target-symbol")
        sent = [robot for robot in only(facts.Robot, known) if robot.is_sent]
        lack = say("lacks-target")
        if len(sent) == 1:
            lack = say("lacks-target-or-robot", robot=sent[0].topic, square=sent[0].square)
        found.append(Gap(say("ask-target"), TARGET, lack, example))
    return found


def oddities(new: Sequence[Fact], known: Sequence[Fact]) -> list[Message]:
    """A target that the faces lack may be meant as a robot's square."""
    names, targets = _faces(known), only(facts.Target, known)
    if not (names and targets and any(isinstance(f, facts.Picture | facts.Face) for f in new)):
        return []
    board = faces.assemble(names)
    chip = _chip(targets[0], board)
    if chip is None or with_target(board, chip.square, chip.colour)[0] == board:
        return []
    may_be_robot = chip.colour and targets[0] in new
    key = "odd-target-or-robot" if may_be_robot else "odd-target"
    return [say(key, square=chip.square, robot=chip.colour)]


def fields(known: Sequence[Fact]) -> JsonValue:
    names = _faces(known)
    chip = _chip(only(facts.Target, known)[0], faces.assemble(names) if names else None)
    if chip is None:
        raise Refusal("target-needs-more")
    walls = [each.wall for each in only(facts.Walled, known) if each.wall]
    barriers = [
        {"square": each.square, "colour": each.colour, "slant": _STROKES[each.slant]}
        for each in (fact.barrier for fact in only(facts.Barred, known))
    ]
    listed = [f"{wall.square} {wall.side[0]}" for wall in walls if wall.square in ON_BOARD]
    return JsonValue(
        {
            **({"faces": names} if names else {"walls": listed, "barriers": barriers}),
            "robots": {robot.topic: robot.square for robot in only(facts.Robot, known)},
            "target": {"square": chip.square, "colour": chip.colour or ANY},
            "straight": facts.Straight() in known,
        }
    )


def _facts_of(puzzle: Puzzle) -> list[Fact]:
    """The target comes last."""
    board, robots, chip = puzzle
    known: list[Fact] = [facts.Face(corner, name) for corner, name in enumerate(board.faces)]
    if not known or not set(board.faces) <= set(faces.NAMES):
        known = [*map(facts.Walled, board.walls or [None]), *map(facts.Barred, board.barriers)]
    known += [] if board.needs_turn else [facts.Straight()]
    known += [facts.Robot(colour, square) for colour, square in robots.items()]
    return [*known, facts.Target(chip.square, chip.colour, None if chip.colour else Symbol.VORTEX)]


def write(context: Context[State]) -> list[Message]:
    state = context.state
    known = _facts_of(Puzzle(state.board, dict(seen(context).robots), state.target))
    return [fact.told for fact in (known if state.shows_target else known[:-1])]


NOTATION: Notation[Fact] = Notation(
    entries=frozenset({"robots", "target", "walls", "faces"}),
    terms=reading.TERMS,
    read=reading.read,
    check=check,
    gaps=gaps,
    fields=fields,
    write=write,
    remarks=remarks,
    oddities=oddities,
    decode=lambda code: _facts_of(read_puzzle(Coded({}, code=code))),
    carried=carried,
    further_entries=frozenset({"barriers", "straight"}),
    borrowed=("rules",),
    joined=facts.joined,
)
