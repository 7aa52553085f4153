"""The steps of a hint."""

from collections.abc import Sequence

from access_game.core.board import Colour
from access_game.core.log import Seat
from access_game.core.message import Message, paged, say
from access_game.games.ricochet.events import HintGiven
from access_game.games.ricochet.state import Clue, State
from access_game.games.ricochet.views.purposes import explained

# How many lengths the first hint leaves open.
RANGE = 3
NEXT_OFFERED = Message("next-offered", aside=True)


def no_solution(at_least: int | None) -> Message:
    return say("unsolvable") if at_least is None else say("search-limit", moves=at_least - 1)


def _label(state: State, event: HintGiven, is_own: bool) -> Message:
    if len(state.setup.people) == 1 and (is_own or not event.on_scratch):
        return say("hint-label")
    # Nobody can check that somebody else's trial moves lead to where the robots are said to be.
    if event.imagined or (event.on_scratch and not is_own):
        return say("hint-label-imagined", name=state.setup.name(event.seat))
    key = "hint-label-scratch" if event.on_scratch else "hint-label-named"
    return say(key, name=state.setup.name(event.seat))


def _range(state: State, event: HintGiven) -> tuple[int, int]:
    """Where the length lies in it depends on the position alone, so asking again tells no more."""
    moves, wanted = len(event.runs), state.announced
    may_be_one = event.on_scratch or state.board.barriers or not state.board.needs_turn
    least, most, width = 1 if may_be_one else 2, moves + RANGE, RANGE
    is_announced = wanted and wanted.least <= moves <= wanted.most and not event.on_scratch
    if wanted and is_announced and wanted.most - wanted.least > 1:
        # It must say more than the announcement of the puzzles has.
        least, most = wanted.least, wanted.most
        width = min(RANGE, most - least)
    starts = range(max(least, moves - width + 1), min(moves, most - width + 1) + 1)
    first = starts[sum(at.column + at.row for at in event.hint.robots.values()) % len(starts)]
    return first, first + width - 1


def _length(event: HintGiven, label: Message, is_own: bool) -> list[Message]:
    hint, moves = event.hint, len(event.runs)
    if not event.on_scratch:
        return [say("hint-length", label=label, moves=moves)]
    if event.imagined:
        return [say("hint-length-to-go", label=label, moves=moves)]
    # Nobody can check how many moves somebody else has tried, so only they hear a total.
    key = "hint-length-left" if is_own else "hint-length-to-go"
    told = [say(key, label=label, moves=moves, total=hint.made + moves)]
    if hint.fewest and hint.fewest < hint.made + moves:
        told.append(say("hint-detour", moves=hint.fewest))
    return told


def hint(state: State, event: HintGiven, people: Sequence[Seat]) -> list[Message]:
    is_own = event.seat in people
    label, runs = _label(state, event, is_own), event.runs
    if not runs:
        told = [say("hint-none", label=label, why=no_solution(event.hint.at_least))]
        return [*told, say("hint-go-back")] if event.on_scratch and is_own else told
    match event.hint.clue:
        case Clue.LENGTH if event.hint.rough is True:
            least, most = _range(state, event)
            key = "hint-rough-to-go" if event.on_scratch else "hint-rough"
            return [say(key, label=label, least=least, most=most)]
        case Clue.LENGTH:
            return _length(event, label, is_own)
        case Clue.ROBOTS:
            movers = [robot for robot in Colour if any(run.robot == robot for run in runs)]
            return [say("hint-robots", label=label, robots=movers)]
        case Clue.BLOCKER:
            return [say("hint-blockers", label=label, blockers=_blockers(event))]
        case Clue.MOVE:
            robot, direction, square = runs[0].robot, runs[0].direction, runs[0].end
            return [say("hint-move", label=label, robot=robot, direction=direction, square=square)]
    heading = [say("hint-solution", label=label, moves=len(runs))]
    # After trial moves, its length is not what can be bid.
    return [
        *(_length(event, label, is_own) if event.on_scratch else heading),
        *paged(explained(runs)),
        NEXT_OFFERED,
    ]


def _blockers(event: HintGiven) -> list[Message]:
    """Where robots stand when they stop another, in the order of the solution."""
    robots = dict(event.hint.robots)
    found: list[Message] = []
    for run in event.runs:
        if isinstance(run.stopper, Colour):
            found.append(say("blocker-on", robot=run.stopper, square=robots[run.stopper]))
        robots[run.robot] = run.end
    return [blocker for index, blocker in enumerate(found) if blocker not in found[:index]]
