"""The changes that a command can ask for. The session makes them once no typed word is left."""

from collections.abc import Callable, Sequence
from functools import partial

from access_game.core.command import Effect, Reply
from access_game.core.log import Seat
from access_game.core.message import Message
from access_game.session.context import SessionContext
from access_game.session.dialogue import Dialogue, Dialogues
from access_game.session.lines import PendingAnswer
from access_game.session.waits import Waiting
from access_game.storage.loading import OpenGame


class Remember(Effect, frozen=True):
    """Stores a setting, for one player or for everybody. The devices follow it."""

    key: str
    value: str | int | bool
    player: str | None = None


class Ask(Effect, frozen=True):
    """Opens a dialogue, which gets the next line first."""

    dialogue: Dialogue


class Leave(Effect, frozen=True):
    """Ends the session. Its game stays saved, and play may go on with another."""

    successor: OpenGame | None = None


class HandOver(Effect, frozen=True):
    """Gives the keyboard to a seat."""

    seat: Seat


class Explore(Effect, frozen=True):
    wanted: bool


class CancelSearch(Effect, frozen=True):
    pass


class Draw(Effect, frozen=True):
    """Draws the board, below the answer."""


class Recite(Effect, frozen=True):
    """Tells these one at a time, until the next line is typed."""

    messages: Sequence[Message]


class Call(Effect, frozen=True):
    """A change outside the session, such as sending a line of chat.

    The call may raise Refusal, and may return a further Reply, of messages and effects.
    """

    call: Callable[[], object]


class Tell(Call, frozen=True):
    """A call that only tells something, and so is made for a question too."""


def telling(call: Callable[..., object], *arguments: object) -> Reply:
    return Reply(effects=[Tell(partial(call, *arguments))])


def calling(call: Callable[..., object], *arguments: object) -> Reply:
    return Reply(effects=[Call(partial(call, *arguments))])


class SessionState:
    """Where one keyboard stands between two inputs."""

    def __init__(self) -> None:
        self.dialogues = Dialogues()
        self.exploring = self.left = False
        self.pending: PendingAnswer | None = None
        self.waiting: Waiting | None = None
        # What is being told one line at a time.
        self.recital: Sequence[Message] = ()
        # The game that play goes on with after leaving.
        self.successor: OpenGame | None = None

    @property
    def table_is_slow(self) -> bool:
        return bool(self.waiting and self.waiting.is_told and self.waiting.is_for_table)

    def leave(self, successor: OpenGame | None = None) -> None:
        self.left, self.successor = True, successor


def make(reply: Reply, context: SessionContext, state: SessionState) -> list[Message]:
    """Makes a reply's effects, all but Draw, and returns everything that there is to say."""
    messages = list(reply.messages)
    for effect in reply.effects:
        match effect:
            case Remember(key, value, player):
                context.settings.remember(key, value, player)
                context.console.devices.follow(key)
            case Ask(dialogue):
                state.dialogues.open(dialogue)
            case Leave(successor):
                state.leave(successor)
            case HandOver(seat):
                context.seats.hand_over(seat)
                context.seats.handed_over_at = len(context.table.match.played)
            case Explore(wanted):
                state.exploring = wanted
            case CancelSearch():
                state.pending = None
            case Recite(lines):
                state.recital = lines
            case Call(call) if isinstance(further := call(), Reply):
                messages += make(further, context, state)
    return messages
