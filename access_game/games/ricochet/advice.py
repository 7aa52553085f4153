"""`access-game solve`."""

from access_game.core.game import Advice, Adviser, Watcher
from access_game.core.message import say
from access_game.core.text.fields import JsonValue
from access_game.games.ricochet.arrange import read_puzzle
from access_game.games.ricochet.moves import Trail
from access_game.games.ricochet.solver.engine import is_compiled, shortest
from access_game.games.ricochet.solver.tidy import tidied
from access_game.games.ricochet.views.hints import no_solution
from access_game.games.ricochet.views.lines import spelt_out

# Far more than in play, where somebody waits. It is taken only as the search needs it.
MOST_BYTES = 1_500_000_000


def search(
    position: JsonValue, watcher: Watcher = lambda _: True, data_only: bool = False
) -> Advice:
    board, robots, target = read_puzzle(position)

    def keep_going(at_least: int) -> bool:
        return watcher(say("search-so-far", moves=at_least - 1))

    result = shortest(board, Trail(robots), target, most_bytes=MOST_BYTES, keep_going=keep_going)
    if not result.moves:
        reason = "unsolvable" if result.at_least is None else "limit"
        data: dict[str, object] = {"length": None, "moves": None, "reason": reason}
        return Advice(data, [no_solution(result.at_least)])
    line = result.moves if data_only else tidied(board, Trail(robots), target, result.moves)
    data = {"length": len(line), "moves": [slide.robot + " " + slide.direction for slide in line]}
    return Advice(
        data, [] if data_only else [say("solution", moves=len(line), line=spelt_out(line))]
    )


ADVISER = Adviser(
    "solve",
    lambda position, _level: search(position),
    reports_time=True,
    switches=("straight",),
    prepare=is_compiled,
    search=search,
)
