"""A head start, told so that no keyboard hears the target too early."""

from collections.abc import Collection, Sequence

from access_game.core.log import Seat
from access_game.core.message import Cue, Message, Sound, cued, say
from access_game.games.ricochet.board import Chip
from access_game.games.ricochet.events import ChipDrawn, TargetShown
from access_game.games.ricochet.rules.head_start import seconds_left
from access_game.games.ricochet.state import State, must_wait
from access_game.games.ricochet.views import places


def _ahead(state: State, waiting: Collection[Seat], among: Sequence[Seat]) -> list[str]:
    return [state.setup.name(seat) for seat in among if seat not in waiting]


def _target(state: State, chip: Chip) -> Message:
    return cued(places.target(state.board, chip), Cue(Sound.SLIDE, (chip.square,)))


def drawn(state: State, event: ChipDrawn, people: Sequence[Seat]) -> list[Message]:
    """A shared screen shows the target only when it is asked for."""
    robots, waits = say("robots", robots=places.standing(event.robots)), event.waits
    if not waits:
        return [_target(state, event.chip), robots]
    names, here = _ahead(state, waits, state.setup.seats), _ahead(state, waits, people)
    begins = say("head-start-begins", names=names, seconds=min(waits.values()))
    if not must_wait(waits, people):
        return [begins, _target(state, event.chip), robots]
    if here:
        return [begins, robots, say("head-start-ask", name=here[0])]
    seconds = min((waits[seat] for seat in people), default=max(waits.values()))
    return [say("head-start-wait", names=names, seconds=seconds), robots]


def shown(state: State, event: TargetShown, people: Sequence[Seat]) -> list[Message]:
    names = [state.setup.name(seat) for seat in sorted(event.seats)]
    told = [say("head-start-next", names=names) if event.still_waiting else say("head-start-over")]
    waited = must_wait(event.seats | event.still_waiting, people)
    if waited and not must_wait(event.still_waiting, people):
        told.append(_target(state, event.chip))
    if event.turned_sand:
        told.append(say("sand-turned", seconds=(state.setup.sand_ms or 0) // 1000))
    return told


def running(state: State, now_ms: int) -> Message:
    names = _ahead(state, state.waiting, state.setup.seats)
    return say("head-start-left", names=names, seconds=seconds_left(state, now_ms))


def question(state: State, people: Sequence[Seat]) -> Message:
    """For a keyboard that may not hear the target."""
    here = _ahead(state, state.waiting, people)
    return say("head-start-ask", name=here[0]) if here else say("target-awaited")
