"""The command table of Hindernislauf."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from access_game.core.command import (
    BOARD_FORMS,
    PARTS,
    Command,
    Context,
    Kind,
    Reply,
    tell_parts,
    unlisted,
)
from access_game.core.message import Refusal
from access_game.core.text.words import UNCLEAR_COLOUR, Words
from access_game.games.hindernislauf.board import COLOURS
from access_game.games.hindernislauf.commands import (
    correcting,
    learning,
    looking,
    planning,
    playing,
    walking,
)
from access_game.games.hindernislauf.moves import may_pass
from access_game.games.hindernislauf.rules.turns import moves_now
from access_game.games.hindernislauf.state import Phase, State
from access_game.games.hindernislauf.views import guide


def _in(phase: Phase) -> Callable[[Context[State]], bool]:
    return lambda context: context.state.phase is phase and context.state.seat == context.seat


_moving = _in(Phase.MOVING)


def _can_roll(context: Context[State]) -> bool:
    return _in(Phase.TO_ROLL)(context) or context.state.awaits_typed_die


def _choosing(context: Context[State]) -> bool:
    return _moving(context) or _in(Phase.PLACING)(context)


def _can_enter(context: Context[State]) -> bool:
    return _moving(context) and any(move.origin is None for move in moves_now(context.state))


def _can_pass(context: Context[State]) -> bool:
    return _moving(context) and may_pass(context.state.position, moves_now(context.state))


def _in_turn(
    run: Callable[[Context[State], Words], Reply], context: Context[State], words: Words
) -> Reply:
    """While somebody at another terminal moves, the roll and its moves are theirs."""
    state = context.state
    if state.seat not in context.people and state.phase not in (Phase.OPENING, Phase.OVER):
        raise Refusal("not-your-turn", name=state.setup.name(state.seat))
    return run(context, words)


IN_TURN = ("move", "enter", "put", "pick", "moves", "hint")
SIDE = "COLOUR|NAME|me"
_COMMANDS: tuple[Command[Context[State]], ...] = (
    Command("roll", Kind.ACT, playing.roll, "[NUMBER]", _can_roll, playing.check_die, leads=True),
    Command(
        "move",
        Kind.ACT,
        playing.move,
        (
            "[NUMBER]",
            "SQUARE [SQUARE]",
            "home [SQUARE]",
            "SQUARE enter",
            f"hit [SQUARE] [{SIDE}]",
            "[hit] barricades [SQUARE]",
        ),
        _moving,
        leads=True,
    ),
    Command("enter", Kind.ACT, playing.enter, "[SQUARE] [on]", _can_enter),
    Command("pass", Kind.ACT, playing.pass_, fits=_can_pass),
    Command(
        "put",
        Kind.ACT,
        playing.put,
        (
            "[barricades] SQUARE|NUMBER",
            f"[barricades] [NUMBER] [steps|step] ahead|behind SQUARE|{SIDE}",
        ),
        _in(Phase.PLACING),
        leads=True,
    ),
    Command("undo", Kind.ACT, playing.undo, fits=lambda c: c.state.earlier is not None),
    correcting.CORRECT,
    Command("moves", Kind.LOOK, looking.moves, "[all]", _choosing, is_noun=True),
    Command("ahead", Kind.LOOK, planning.ahead, f"[SQUARE|{SIDE}]", one_line=True),
    Command("threats", Kind.LOOK, planning.threats, f"[SQUARE|{SIDE}]", one_line=True),
    Command("where", Kind.LOOK, looking.where, (f"[target] [{SIDE}]", "barricades")),
    Command(
        "target",
        Kind.LOOK,
        planning.target,
        (f"[SQUARE|target] [{SIDE}]", "[hit] barricades [SQUARE]", f"hit [SQUARE] [{SIDE}]"),
    ),
    Command("square", Kind.LOOK, looking.square, "SQUARE", is_noun=True),
    Command("row", Kind.LOOK, looking.row, "ROW"),
    Command("column", Kind.LOOK, looking.column, "COLUMN"),
    Command("board", Kind.LOOK, looking.board, BOARD_FORMS, exports=True),
    Command("status", Kind.LOOK, looking.status, tells_standing=True),
    Command("hint", Kind.LOOK, learning.hint, fits=_choosing),
    Command(
        "review", Kind.LOOK, learning.review, f"[{SIDE}]", lambda c: c.state.phase is Phase.OVER
    ),
    Command("tour", Kind.LOOK, lambda _, words: tell_parts(guide.TOUR, words), PARTS),
    Command("rules", Kind.LOOK, lambda c, words: tell_parts(guide.rules(c.state), words), PARTS),
    Command("step", Kind.WALK, walking.step, "DIRECTION", unlisted, is_noun=True),
    Command("slide", Kind.WALK, walking.slide, "DIRECTION", unlisted),
    Command(
        "jump",
        Kind.WALK,
        walking.jump,
        ("SQUARE|NUMBER|target|next", f"{SIDE} [NUMBER]"),
        unlisted,
    ),
    Command("pick", Kind.ACT, walking.pick, fits=unlisted),
    Command("touch", Kind.WALK, walking.touch, "SQUARE", unlisted),
)
COMMANDS = tuple(
    replace(command, run=partial(_in_turn, command.run)) if command.name in IN_TURN else command
    for command in _COMMANDS
)


def followers(state: State) -> dict[str, tuple[str, ...]]:
    """With a real die, "4, 1" is a roll and its move. Otherwise it would be two blind moves."""
    after_move = ("put", "roll", "status", *(["move"] if state.setup.typed_dice else []))
    return {
        "roll": ("move", "enter", "hint", "status"),
        "move": after_move,
        "enter": after_move,
        "put": ("roll", "status"),
        "undo": ("roll",),
    }


def implied(words: Words) -> str | None:
    first = words.ahead[0]
    if first.square and len(words) == 1:
        return "square"
    if first.square or first.number is not None or first.meaning in ("home", "hit"):
        return "move"
    return "where" if first.meaning in (*COLOURS, UNCLEAR_COLOUR, "barricades") else None


def foremost(context: Context[State]) -> list[str]:
    playing = ["roll", "move", "enter", "put", "pass", "review", "moves", "hint"]
    return [*playing, "where", "ahead", "threats", "target", "status", "undo", "repeat", "last"]
