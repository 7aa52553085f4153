"""The slides that are worth trying after an arrival. Most others would only repeat a position.

Two slides that do not affect each other reach the same position in either order, so only the
order in which the robots' starting states rise is followed. Of the last slides of a position's
shortest ways, the one with the highest starting state is never left out: a higher one that did not
affect it could come last too.
"""

from access_game.games.ricochet.board import SIZE
from access_game.games.ricochet.solver.compiling import inlined, minus, peek
from access_game.games.ricochet.solver.grid import REVERSE, STEPS, Grid
from access_game.games.ricochet.solver.packing import (
    AXES_SHIFT,
    SLOTS,
    SQUARE_BITS,
    Roles,
    mover_of,
    square_of,
    state_before,
    state_of,
)
from access_game.games.ricochet.solver.slides import in_the_way, robot_ahead

# The lowest and the highest bit for each direction, in a number that says what is in the way.
LOWEST = 0x0001_0001_0001_0001
HIGHEST = (LOWEST << SIZE - 1) - (1 << 64)
# A product with this has the four lowest bits side by side, from bit 48 on.
GATHER = 1 << 48 | 1 << 33 | 1 << 18 | 1 << 3
COLUMN_BITS, ROW_BITS = 0x0F, 0xF0


@inlined
def _any_bit(ahead: int) -> int:
    """The lowest bit for each direction that has any."""
    return (minus(ahead | HIGHEST, LOWEST) | ahead) >> SIZE - 1 & LOWEST


@inlined
def worth_trying(grid: Grid, roles: Roles, arrival: int) -> int:
    if arrival < 0:
        # The tests below hold only for a straight slide.
        return (1 << 4 * roles.robots) - 1
    mover, before = mover_of(arrival), state_before(arrival)
    origin, end = before & SQUARE_BITS, square_of(arrival, mover)
    level = origin ^ end < SIZE
    direction = level + REVERSE * (end < origin)
    stopper, fixed = end + peek(STEPS, direction), ROW_BITS if level else COLUMN_BITS
    low, high, slides = min(origin, end), max(origin, end), 0
    # With a fixed count, LLVM unrolls the loop and knows each slot's place.
    for slot in range(SLOTS):
        if slot == roles.robots:
            break
        square = square_of(arrival, slot)
        ahead = in_the_way(grid, arrival, square)
        reach = ahead ^ minus(ahead, LOWEST)
        # The mover stood or stands in its way.
        affected = (robot_ahead(square, origin) | robot_ahead(square, end)) & ~peek(
            grid.ahead, square
        )
        # It would stop in the mover's way, or go on past a barrier.
        crossing = square ^ (square ^ origin) & fixed
        stops = robot_ahead(square, crossing) << 1 & -((low < crossing) & (crossing < high))
        affected |= (stops | peek(grid.barriers, square)) & ahead
        free = (slot == mover) | (square == stopper) | (state_of(arrival, slot) > before)
        wanted = (_any_bit(affected & reach) | -free) & ~ahead & LOWEST
        slides |= (wanted * GATHER >> 48 & 15) << 4 * slot
    # Going back gains nothing, unless an axis for the turn rule, or the target that it started on.
    is_futile = ((before ^ state_of(arrival, mover)) >> AXES_SHIFT == 0) & (origin != roles.goal)
    return slides & ~(is_futile << 4 * mover + (direction ^ REVERSE))
