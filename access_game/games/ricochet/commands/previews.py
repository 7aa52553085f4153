"""What a bid, a pass or a proof would do, for a line that only asks."""

from collections.abc import Sequence

from access_game.core.command import Context
from access_game.core.log import Proposal
from access_game.core.message import Message, say
from access_game.games.ricochet.actions import Pass, PlaceBid
from access_game.games.ricochet.moves import Slide
from access_game.games.ricochet.rules import sand
from access_game.games.ricochet.state import State
from access_game.games.ricochet.views import lines


def preview(context: Context[State], proposals: Sequence[Proposal]) -> list[Message]:
    """It never tells where a proof would end, which would make it a second scratch board."""
    state, told = context.state, []
    bids = {bid.seat: bid.moves for bid in state.bids}
    for seat, action in proposals:
        assert seat is not None
        name = state.setup.name(seat)
        match action:
            case PlaceBid(moves):
                turns_sand = not (bids or state.waiting) and sand.turned(state, context.now_ms)
                bids[seat] = moves
                told.append(
                    say("would-bid-first" if turns_sand else "would-bid", name=name, moves=moves)
                )
            case Pass() if seat == state.prover:
                told.append(say("would-give-up", name=name))
            case Pass():
                key = "would-stand" if seat in bids else "would-pass"
                told.append(say(key, name=name, moves=bids.get(seat)))
    if slides := [action for _, action in proposals if isinstance(action, Slide)]:
        told.append(say("would-prove", line=lines.spelt_out(slides)))
    return told
