"""What a rematch keeps of the game before it."""

from access_game.core.board import Colour
from access_game.core.message import Message, say
from access_game.games.ricochet import fair_play_options
from access_game.games.ricochet.arrange import usual_chips
from access_game.games.ricochet.puzzle_options import LONGEST, SHORTEST
from access_game.games.ricochet.state import Mode, RobotsSetup, Ties, Wanted


def options_of(setup: RobotsSetup) -> dict[str, str]:
    """A single puzzle cannot come twice, so a sitting of puzzles like it follows."""
    goal, chips = setup.chips_to_win, len(setup.board.chips)
    is_usual = goal == usual_chips(setup.mode, len(setup.players), chips)
    options = {
        "barriers": bool(setup.board.barriers) and "on",
        "silver": Colour.SILVER in setup.robots and "on",
        "race": setup.race and "on",
        "straight": not setup.board.needs_turn and "on",
        "no-scratch": not setup.scratch_board and "on",
        "chips": not is_usual and str(goal if goal and goal <= chips else "all"),
        "ties": setup.ties is not Ties.EARLIER and setup.ties.value,
        "timer": str(setup.sand_ms // 1000) if setup.sand_ms else "off",
    }
    named = {name: value for name, value in options.items() if value}
    sitting = {} if setup.mode is Mode.MATCH else {"puzzle": setup.theme or ""}
    named |= fair_play_options.written(setup)
    if setup.wanted is None or (setup.is_rated and setup.day):
        return sitting | named
    difficulty = _difficulty(setup.wanted)
    if setup.is_rated:
        difficulty.pop("moves", None)
    return sitting | named | difficulty


def _difficulty(wanted: Wanted) -> dict[str, str]:
    least, most = wanted.least, wanted.most
    options = {"moves": str(least) if least == most else f"{least}-{most}"}
    if wanted.blockers is None:
        return options
    helpers = {"blockers" if wanted.blockers else "no-blockers": "on"}
    return helpers if (least, most) == (SHORTEST, LONGEST) else options | helpers


def compare(new: RobotsSetup, last: RobotsSetup) -> list[Message]:
    return [say("rematch-same-board" if new.board.looks_like(last.board) else "rematch-new-board")]
