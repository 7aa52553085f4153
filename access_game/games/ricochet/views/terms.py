"""The house rule and the terms of fair play, as the table is told them."""

from collections.abc import Mapping

from access_game.core.log import Seat
from access_game.core.message import Message, say
from access_game.games.ricochet.state import RobotsSetup, State

_ABOUT_TURNING = ("rules", "turn", "target")


def straight(state: State) -> list[Message]:
    return [] if state.board.needs_turn else [say("straight-on")]


def _grouped(setup: RobotsSetup, amounts: Mapping[Seat, int]) -> dict[int, list[str]]:
    """The names for each amount, the greatest first."""
    return {
        amount: [setup.name(seat) for seat, own in amounts.items() if own == amount]
        for amount in sorted(set(amounts.values()) - {0}, reverse=True)
    }


def _glances(setup: RobotsSetup) -> list[Message]:
    groups = _grouped(setup, setup.terms.glance_of(setup)).items()
    parts = [say("glance-of", moves=depth, names=names) for depth, names in groups]
    return [say("glances", parts=parts)] if parts else []


def told(state: State) -> list[Message]:
    """All that differs from the usual game."""
    setup, terms = state.setup, state.setup.terms
    lines = [*straight(state), *(_glances(setup) if terms.glances else [])]
    if groups := _grouped(setup, terms.head_start_of(setup)):
        parts = [say("head-start-of", seconds=s, names=names) for s, names in groups.items()]
        lines.append(say("head-starts", parts=parts))
    absent = [s.who for s in terms.shares if isinstance(s.who, str) and not s.seats(setup)]
    if absent:
        lines.append(say("terms-unused", names=list(dict.fromkeys(absent))))
    if not terms.hints:
        lines.append(say("hints-off"))
    if terms.proof_s:
        lines.append(say("proof-timer-on", seconds=terms.proof_s))
    return lines


def help_notes(state: State, topic: str) -> list[Message]:
    if topic == "glance":
        return _glances(state.setup)
    if topic == "hint" and not state.setup.terms.hints:
        return [say("hints-off")]
    return straight(state) if topic in _ABOUT_TURNING else []
