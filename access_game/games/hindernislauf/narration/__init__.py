"""Events, told to the people at one keyboard. Only the events and the settings are needed."""

from collections.abc import Mapping, Sequence

from access_game.core.game import Event
from access_game.core.log import Seat
from access_game.core.message import Cue, Message, Sound, asides, asking, cued, ringing, say
from access_game.games.hindernislauf import events
from access_game.games.hindernislauf.narration import corrections, foreign, own, warnings
from access_game.games.hindernislauf.narration.listener import Listener, is_automatic
from access_game.games.hindernislauf.narration.quiet_turns import QuietTurns
from access_game.games.hindernislauf.narration.sounds import DIE
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import places, standing


def introduce(state: State, people: Sequence[Seat]) -> list[Message]:
    setup = state.setup
    sides = [say("plays", name=setup.name(s), colour=setup.colour(s)) for s in setup.seats]
    lines = [say("welcome", sides=sides, rules=str(setup.rules)), *standing.house_rules(setup)]
    if state.awaits_typed_die or (state.phase is Phase.TO_ROLL and state.seat in people):
        turn = standing.turn(state, people)
        lines.append(ringing(turn) if state.seat in people else turn)
    return lines


def narrate(
    happened: Sequence[Event], state: State, people: Sequence[Seat], settings: Mapping[str, str]
) -> list[Message]:
    story = _Story(Listener(state.setup, people, settings))
    for before, event, after in zip(
        [None, *happened], happened, [*happened[1:], None], strict=False
    ):
        story.follow(before, event, after)
    story.tell()
    if happened and isinstance(happened[-1], events.TurnBegan) and state.seat in people:
        # Once: for the first person who is asked to roll.
        first = state.turns < (len(state.setup.players) if len(people) == 1 else 1)
        if first and is_automatic(settings, "roll") and not state.setup.typed_dice:
            story.tell(*asides([say("die-rolls-itself")]))
        story.tell(*asides([cued(standing.turn(state, people), Cue(Sound.TURN))]))
    if not story.lines:
        return []
    *earlier, last = story.lines
    last = asking(last, standing.turn(state, people))
    return [*earlier, ringing(last) if _calls(happened, state, people) else last]


def _calls(happened: Sequence[Event], state: State, people: Sequence[Seat]) -> bool:
    """Whether a turn has begun that waits for somebody here, and has not played itself."""
    begun = any(isinstance(event, events.TurnBegan) and not event.again for event in happened)
    return begun and state.seat in people and state.phase is not Phase.OVER


class _Story:
    def __init__(self, listener: Listener) -> None:
        self.lines: list[Message] = []
        self._listener, self._quiet = listener, QuietTurns(listener)
        self._warned: list[Message] = []

    def tell(self, *lines: Message) -> None:
        self.lines += [*self._quiet.end(), *lines]

    def _report(self, *lines: Message) -> None:
        """News of the others, which goes before the sum of their quiet moves."""
        if self._listener.sums_up:
            self.lines += lines
        else:
            self.tell(*lines)

    def follow(self, before: Event | None, event: Event, after: Event | None) -> None:
        listener = self._listener
        name, colour, people = listener.setup.name, listener.setup.colour, listener.people
        match event:
            case events.OpeningRolled(rolls, highest):
                results = [say("opening-roll", name=name(seat), roll=roll) for seat, roll in rolls]
                key = "opening-tie" if len(highest) > 1 else "opening-won"
                self.tell(say(key, names=[name(seat) for seat in highest], rolls=results))
            case events.TurnBegan(seat, position, again=False) if seat in people:
                dangers = warnings.against(position, colour(seat), listener)
                if fresh := [line for line in dangers if line not in self._warned]:
                    self._warned += fresh
                    self._report(*fresh)
            case events.Rolled(seat, forced=forced) if seat in people:
                if not (forced and (after or is_automatic(listener.settings, "move"))):
                    self.tell(*own.rolled(event, listener))
            case events.TurnLapsed(seat, roll, needs_six, automatic=False) if seat in people:
                self.tell(cued(say("own-wait" if needs_six else "own-stuck", roll=roll), DIE))
            case events.TurnLapsed():
                self._quiet.wait(event)
            case events.Passed(seat):
                self.tell(say("passed", colour=colour(seat)))
            case events.PawnMoved():
                self._move(event, after)
            case events.BarricadePlaced(seat) if seat in people:
                self.tell(own.placed(event, listener))
            case events.BarricadePlaced() if not isinstance(before, events.PawnMoved):
                self.tell(foreign.placed(event, listener))
            case events.GameWon(seat) if people:
                self.tell(*asides([say("offer-review")]))
            case events.Corrected():
                self.tell(*corrections.told(event, people, is_last=after is None))
            case events.TakenBack(_, abandoned, position):
                self.tell(say("taken-back"), *places.changed(abandoned, position))

    def _move(self, event: events.PawnMoved, after: Event | None) -> None:
        listener, seat = self._listener, event.seat
        won = isinstance(after, events.GameWon)
        loud = bool(won or event.captured or event.took_barricade or seat in listener.people)
        self._quiet.follow(event, quiet=listener.sums_up and not loud)
        if won:
            setup = listener.setup
            winner = say("winner", name=setup.name(seat), colour=setup.colour(seat))
            mover = own if seat in listener.people else foreign
            move, *rest = mover.moved(event, listener)
            self.tell(*listener.in_order(winner, move), *rest)
        elif seat in listener.people:
            self.tell(*own.moved(event, listener))
        elif isinstance(after, events.BarricadePlaced):
            self._report(*foreign.carried(event, after, listener))
        elif loud or not listener.sums_up:
            self._report(*foreign.moved(event, listener))
