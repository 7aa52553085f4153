"""Events, in the order in which they happened."""

from collections.abc import Sequence

from access_game.core.game import Event
from access_game.core.message import Message, say
from access_game.games.hindernislauf import events
from access_game.games.hindernislauf.narration import corrections, moves, quiet_turns
from access_game.games.hindernislauf.narration.listener import Listener
from access_game.games.hindernislauf.views import places


def tell(happened: Sequence[Event], listener: Listener) -> list[Message]:
    story = _Story(listener)
    for before, event, after in zip(
        [None, *happened], happened, [*happened[1:], None], strict=False
    ):
        story.follow(before, event, after)
    return story.lines


class _Story:
    """Gives each event its line. A line that several share stands where the last of them would."""

    def __init__(self, listener: Listener) -> None:
        self.lines: list[Message] = []
        self._listener = listener
        self._openings: list[events.OpeningRolled] = []
        self._lapses: list[events.TurnLapsed] = []
        self._quiet_moves: list[events.PawnMoved] = []
        # The line that each of these three has so far.
        self._shared: dict[type[Event], Message] = {}

    def _share(self, gathered: Sequence[Event], line: Message) -> None:
        kind = type(gathered[0])
        if len(gathered) > 1:
            self.lines = [each for each in self.lines if each is not self._shared[kind]]
        self._shared[kind] = line
        self.lines.append(line)

    def _add(self, *lines: Message) -> None:
        self._quiet_moves = []
        self.lines += lines

    def follow(self, before: Event | None, event: Event, after: Event | None) -> None:
        listener, setup = self._listener, self._listener.setup
        match event:
            case events.OpeningRolled():
                self._openings.append(event)
                self._share(self._openings, self._opening())
            case events.TurnLapsed(seat, automatic=False) if seat in listener.people:
                self._lapses = []
                self._add(quiet_turns.lapsed(event, listener))
            case events.TurnLapsed():
                self._lapses.append(event)
                self._share(self._lapses, quiet_turns.all_lapsed(self._lapses, listener))
            case events.Passed(seat):
                self._add(moves.passed(seat, listener))
            case events.PawnMoved():
                self._move(event, after)
            case events.BarricadePlaced() if not isinstance(before, events.PawnMoved):
                self._add(moves.placed(event, listener))
            case events.GameWon(seat):
                self._add(say("winner", name=setup.name(seat), colour=setup.colour(seat)))
            case events.Corrected():
                self._add(corrections.told(event))
            case events.TakenBack(_, abandoned, position):
                self._add(say("taken-back"), *places.changed(abandoned, position))
        if isinstance(event, events.Passed | events.PawnMoved) and any(
            each.seat == event.seat for each in self._lapses
        ):
            # "Blue waits for a six" must not come after Blue has had one.
            self._lapses = []

    def _opening(self) -> Message:
        name, colour = self._listener.setup.name, self._listener.setup.colour
        rounds = [
            [
                say("opening-roll", name=name(seat), colour=colour(seat), roll=roll)
                for seat, roll in each.rolls
            ]
            for each in self._openings
        ]
        highest = self._openings[-1].highest
        return say(
            "opening",
            rolls=rounds[0],
            again=[say("opening-again", rolls=rolls) for rolls in rounds[1:]],
            outcome=say(
                "opening-tie" if highest[1:] else "opening-won", names=[*map(name, highest)]
            ),
        )

    def _move(self, event: events.PawnMoved, after: Event | None) -> None:
        listener = self._listener
        loud = event.captured or event.took_barricade or isinstance(after, events.GameWon)
        if listener.sums_up and not loud and event.seat not in listener.people:
            self._quiet_moves.append(event)
            self._share(self._quiet_moves, quiet_turns.summed_up(self._quiet_moves, listener))
        else:
            put = after if isinstance(after, events.BarricadePlaced) else None
            self._add(moves.moved(event, listener, put))
