"""Chooses a sitting's next puzzle: a missed one, one from the stock, or one that a search finds."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import inf
from random import Random

from msgspec import UNSET
from msgspec.structs import replace

from access_game.core.log import Level, Seat
from access_game.core.message import Refusal
from access_game.core.rating import FIRST_RATING, MARGIN, Learner
from access_game.games.ricochet import codes, dealing, stock
from access_game.games.ricochet.actions import Deal
from access_game.games.ricochet.grades import Theme, eased_by_glance, usual_difficulty
from access_game.games.ricochet.puzzle_options import (
    LEVELS,
    LONGEST,
    SHORTEST,
    level_of,
    possible_lengths,
)
from access_game.games.ricochet.rules.rounds import drawable
from access_game.games.ricochet.state import Mode, State, Wanted

# Puzzles whose difficulties differ by less suit about equally well.
SPREAD = 80
# Once all that suit so much better have been seen, a search finds a new one.
USED_UP = 200
# A missed puzzle that is harder by more than this waits until the player has grown.
OUT_OF_REACH = 400


def deal(state: State, wanted: Wanted, learners: Mapping[Seat, Learner], rng: Random) -> Deal:
    setup = state.setup
    if setup.day and not state.round:
        # The date alone decides, in every release.
        return dealing.deal(state, wanted, Random(f"daily {setup.day}"))
    is_quick = setup.training is UNSET and wanted.most <= LEVELS[Level.EASY].most
    if setup.mode is not Mode.PRACTICE or is_quick:
        return dealing.deal(state, wanted, rng)
    aim = _aim(state, learners) if setup.is_rated else None
    wanted = Wanted(SHORTEST, LONGEST) if setup.day else wanted
    known = list(learners.values())
    chosen = _missed(state, wanted, aim, known) or _from_stock(state, wanted, aim, known, rng)
    found, length = chosen or _searched(state, wanted, aim, rng)
    return found if aim is None or not found.as_wanted else replace(found, lengths=_band(length))


def _aim(state: State, learners: Mapping[Seat, Learner]) -> int:
    """The difficulty for the weakest at the table, so that nobody is left behind."""
    glances = state.setup.terms.glance_of(state.setup)
    ratings = [each.rating + eased_by_glance(glances[seat]) for seat, each in learners.items()]
    return min(ratings, default=Learner().rating) - MARGIN


def _band(length: int) -> Wanted:
    """The range of a level, which says when to stop looking and gives little away."""
    level = LEVELS[level_of(length)]
    return Wanted(level.least, level.most if length <= level.most else LONGEST)


def _suits(state: State, wanted: Wanted, length: int, themes: Sequence[str]) -> bool:
    has_theme = state.setup.theme is None or state.setup.theme in themes
    has_helpers = wanted.blockers in (None, Theme.SOLO not in themes)
    return has_theme and has_helpers and wanted.least <= length <= wanted.most


def _missed(
    state: State, wanted: Wanted, aim: int | None, learners: Sequence[Learner]
) -> tuple[Deal, int] | None:
    # Whoever asks for a length or a theme has chosen how hard it may be.
    reach = inf if aim is None or state.setup.theme else max(aim, FIRST_RATING) + OUT_OF_REACH
    for result in learners[0].due if learners and state.solo else ():
        length, is_far = result.moves or 0, (result.difficulty or 0) > reach
        if is_far or not _suits(state, wanted, length, result.themes):
            continue
        # A puzzle on a board of the player's own has no code.
        with suppress(Refusal):
            board, robots, target = codes.decode(result.puzzle)
            if board == state.board and robots.keys() == state.markers.keys():
                return Deal(target.square, robots, returns=True), length
    return None


def _from_stock(
    state: State, wanted: Wanted, aim: int | None, learners: Sequence[Learner], rng: Random
) -> tuple[Deal, int] | None:
    def distance(puzzle: stock.Graded) -> int:
        return 0 if aim is None else abs(puzzle.grade.difficulty - aim)

    stocked = stock.puzzles_for(state.board, state.markers)
    fitting = [each for each in stocked if _suits(state, wanted, each.length, each.grade.themes)]
    furthest = min(map(distance, fitting), default=0) + USED_UP
    chips = {chip.square: chip for chip in drawable(state)}
    for puzzle in sorted(fitting, key=lambda each: distance(each) + SPREAD * rng.random()):
        found = Deal(puzzle.target, puzzle.robots)
        is_repeat = puzzle.target not in chips or (*puzzle.squares, puzzle.target) in state.dealt
        if is_repeat or distance(puzzle) > furthest:
            continue
        name = codes.name_of(state.board, found.robots, chips[puzzle.target])
        if all(name not in learner.seen for learner in learners):
            return found, puzzle.length
    return None


def _searched(state: State, wanted: Wanted, aim: int | None, rng: Random) -> tuple[Deal, int]:
    """A search goes by length, so an aim becomes the length that usually comes nearest to it."""
    if aim is not None:
        # Longer ones take too long to find.
        most = LEVELS[Level.HARD].most
        lengths = [n for n in possible_lengths(wanted, state.setup.theme) if n <= most]
        length = min(lengths, key=lambda n: abs(usual_difficulty(n) - aim), default=wanted.least)
        wanted = replace(wanted, least=length, most=length)
    return dealing.deal(state, wanted, rng, state.setup.theme), wanted.most
