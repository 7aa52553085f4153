"""The referee's command: it reads which piece stands where, and takes a correction back."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from access_game.core.board import Colour, Square
from access_game.core.command import Command, Context, Kind, Reply
from access_game.core.log import Entry, Proposal
from access_game.core.message import Message, Refusal, say
from access_game.core.text.words import FROM, TO, Words
from access_game.games.hindernislauf.actions import Correct
from access_game.games.hindernislauf.board import LAST
from access_game.games.hindernislauf.commands.sides import named_colour
from access_game.games.hindernislauf.moves import is_forced
from access_game.games.hindernislauf.rules import corrections
from access_game.games.hindernislauf.rules.turns import moves_now
from access_game.games.hindernislauf.state import Phase, State


def _places(words: Words) -> list[Square | None]:
    """Where the game has the piece, and then where it really stands. None is home."""
    tokens = [token for token in words.ahead if token.square or token.meaning == "home"]
    if len(tokens) > 2:
        raise Refusal("correct-one-piece")
    if tokens[1:] and tokens[0].after == tokens[1].after != "":
        raise Refusal("correct-incomplete")
    while words.take("home") or words.take_square(LAST):
        pass
    tokens.sort(key=lambda token: (token.after == TO) - (token.after == FROM))
    return [token.square for token in tokens]


def _unnamed_owner(
    context: Context[State], origin: Square | None, end: Square | None
) -> Colour | None:
    """At a shared keyboard the referee may be anybody, and need not be the one whose turn it is."""
    state = context.state
    if origin:
        return corrections.owner(state.position, origin)
    if end and context.people[1:]:
        raise Refusal("correct-whose", colour=state.colour, square=end)
    return state.setup.colour(context.seat)


def _would(correction: Correct) -> Message:
    colour, origin, end = correction.colour, correction.origin, correction.end
    if colour is None:
        return say("would-correct-barricade", origin=origin, end=end)
    if origin is None:
        return say("would-correct-from-home", colour=colour, end=end)
    key = "would-correct-pawn" if end else "would-correct-to-home"
    return say(key, colour=colour, origin=origin, end=end)


def _consequence(before: State, after: State) -> list[Message]:
    """For a preview: whether an open roll would leave no choice."""
    if before.phase is not Phase.MOVING:
        return []
    if after.phase is not Phase.MOVING:
        return [say("would-correct-lapse", roll=before.roll)]
    forced = is_forced(after.position, moves_now(after))
    return [say("would-correct-force", roll=before.roll)] if forced else []


def _check_same_turn(turns: int, state: State, command: str) -> None:
    """In "correct e5 e6, then 1", the 1 must not become the next player's roll or move."""
    if state.turns != turns and command not in ("correct", "roll", "undo"):
        raise Refusal("correct-ended-turn")


def _propose(state: State, correction: Correct, *messages: Message) -> Reply:
    after = corrections.correct(state, correction).state
    return Reply(
        messages,
        [Proposal(None, correction)],
        would=[_would(correction), *_consequence(state, after)],
        check_next=partial(_check_same_turn, state.turns),
    )


def correct(context: Context[State], words: Words) -> Reply:
    if not words:
        return Reply([say("correct-how"), say("correct-how-home")])
    colour, is_barricade = named_colour(context, words), words.take("barricades")
    if len(places := _places(words)) < 2:
        raise Refusal("correct-incomplete")
    origin, end = places
    if not (colour or is_barricade):
        colour = _unnamed_owner(context, origin, end)
    return _propose(context.state, Correct(colour, origin, end))


def _reversals(log: Sequence[Entry]) -> list[Correct]:
    """What would take back each of the corrections at the end of the log that still stand."""
    latest = takewhile(lambda entry: isinstance(entry.action, Correct), reversed(log))
    reversals: list[Correct] = []
    for _, _, action in reversed(list(latest)):
        if reversals and action == reversals[-1]:
            reversals.pop()
        elif isinstance(action, Correct):
            reversals.append(Correct(action.colour, action.end, action.origin))
    return reversals


def undo(context: Context[State]) -> Reply | None:
    """Right after a correction, that is what `undo` means, and not the roll before it."""
    reversals = _reversals(context.log)
    return _propose(context.state, reversals[-1], say("correction-undone")) if reversals else None


CORRECT: Command[Context[State]] = Command(
    "correct",
    Kind.ACT,
    correct,
    "[COLOUR|NAME|me|barricades] [SQUARE|home]...",
    lambda context: context.state.setup.typed_dice and context.state.phase is not Phase.OVER,
    travels=False,
)
