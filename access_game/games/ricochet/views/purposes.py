"""A solution, told by what each move is for."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from access_game.core.message import Message, chosen_by, cued, paged, say
from access_game.games.ricochet.moves import Line, Run
from access_game.games.ricochet.views.lines import sounds, spelt_out


def _purpose(runs: Sequence[Run], index: int) -> Message | None:
    """Why a robot comes to stand where this run ends, unless it is only on its way."""
    robot, later = runs[index].robot, runs[index + 1 :]
    meanwhile = list(takewhile(lambda run: run.robot != robot, later))
    if stopped := [run for run in meanwhile if run.stopper == robot]:
        first, *others = stopped
        also = [say("blocker-on", robot=run.robot, square=run.end) for run in others]
        return say("purpose-stop", robot=first.robot, square=first.end, also=also)
    left = {run.origin for run in runs[: index + 1] if run.robot == robot}
    passing = next((run for run in later if left.intersection(run.squares)), None)
    if passing and len(meanwhile) == len(later):
        return say("purpose-clear", robot=passing.robot)
    return None


def _leg(runs: Sequence[Run], indexes: Sequence[int]) -> Message:
    last = runs[indexes[-1]]
    return say(
        "leg-to-target" if indexes[-1] == len(runs) - 1 else "leg",
        robot=last.robot,
        directions=[runs[index].direction for index in indexes],
        square=last.end,
        purpose=_purpose(runs, indexes[-1]),
    )


def explained(runs: Sequence[Run], only_helpers: bool = False) -> list[Message]:
    """One line for each robot's stretch of moves, or for those that help another, if any do."""
    legs = [list(indexes) for _, indexes in groupby(range(len(runs)), lambda n: runs[n].robot)]
    helping = [leg for leg in legs if only_helpers and _purpose(runs, leg[-1])]
    return [say("sentence", item=_leg(runs, leg)) for leg in helping or legs]


def one_step(runs: Sequence[Run], index: int) -> Message:
    told = say("leg-step", leg=_leg(runs, [index]), number=index + 1, moves=len(runs))
    return cued(told, *sounds(runs[index]))


def count_of_others(count: int, are_all: bool) -> Message:
    if not count:
        return say("others-none" if are_all else "others-not-found")
    return say("others" if are_all else "others-at-least", count=count)


def listed(solutions: Sequence[Line], are_all: bool) -> list[Message]:
    entries = [
        chosen_by(f"best {number}", say("solution-numbered", number=number, line=spelt_out(line)))
        for number, line in enumerate(solutions, 1)
    ]
    key = "solutions-all" if are_all else "solutions-some"
    return [say(key, count=len(entries), moves=len(solutions[0])), *paged(entries)]
