"""From options or a position file to a setup."""

import re
from functools import lru_cache
from itertools import repeat
from random import Random

from msgspec import UNSET
from msgspec.structs import replace

from access_game.core.board import Colour, Square
from access_game.core.game import Option, Request
from access_game.core.message import Message, Refusal, say
from access_game.core.notation import Coded
from access_game.core.text.cleaning import clip
from access_game.core.text.fields import JsonValue
from access_game.games.ricochet import codes, faces, fair_play_options
from access_game.games.ricochet.board import (
    ON_BOARD,
    SLANTS,
    Barrier,
    Board,
    Puzzle,
    Wall,
    inner_walls,
    with_target,
)
from access_game.games.ricochet.fair_play import FairPlay
from access_game.games.ricochet.puzzle_options import SHAPERS, read_puzzle_options
from access_game.games.ricochet.rules.opening import check_position
from access_game.games.ricochet.rules.rounds import CHIPS_TO_WIN
from access_game.games.ricochet.state import Mode, RobotsSetup, Ties
from access_game.games.ricochet.usual_spelling import read_usual

_SWITCHES = ("barriers", "silver", "no-scratch", "blockers", "no-blockers", "straight")
OPTIONS = tuple(Option(name, takes_value=False) for name in _SWITCHES)
OPTIONS += (Option("race", takes_value=False, needs_computer=True), Option("board", is_list=True))
OPTIONS += tuple(map(Option, ("chips", "ties", "moves"))) + fair_play_options.OPTIONS
PUZZLES_IN_A_SITTING = 5
ANY = "any"
# Editions differ in the colour of the fifth robot.
_ALSO_SILVER = ("black", "grey", "gray")


def arrange(request: Request, rng: Random) -> RobotsSetup:
    options, players, puzzles = request.options, request.players(1), read_puzzle_options(request)
    if "race" in options and all(player.level is None for player in players):
        raise Refusal("race-needs-computer", option="--race")
    first_target, terms = None, fair_play_options.read_fair_play(request, players)
    if puzzles.code:
        board, robots, target = _decoded(puzzles.code)
        first_target = target.square
    elif request.position:
        for name in options.keys() & set(SHAPERS):
            raise Refusal("option-with-position", option=f"--{name}")
        board, robots, target = read_puzzle(request.position)
        # Puzzles take only the board and the colours of the robots from it.
        first_target = target.square if puzzles.mode is Mode.MATCH else None
    else:
        barriers = "barriers" in options or puzzles.needs_barriers
        kept = None if puzzles.day else _kept_board(request, barriers)
        board = kept or _board(request, puzzles.mode, barriers, rng)
        colours = _colours(request, board)
        robots = dict(zip(colours, rng.sample(board.bare_squares, len(colours)), strict=True))
    if puzzles.needs_barriers and not board.barriers:
        raise Refusal("theme-needs-barriers", option="--position")
    return RobotsSetup(
        players=players,
        board=board.played_straight() if "straight" in options else board,
        robots=robots,
        chips_to_win=_chips_to_win(request, puzzles.mode, len(players), len(board.chips)),
        sand_ms=request.timer_s and request.timer_s * 1000,
        ties=JsonValue(options.get("ties", Ties.EARLIER), "--ties").one_of(Ties),
        scratch_board="no-scratch" not in options,
        first_target=first_target,
        mode=puzzles.mode,
        wanted=puzzles.wanted,
        day=puzzles.day,
        race="race" in options,
        fair_play=UNSET if terms == FairPlay() else terms,
        training=puzzles.training,
    )


def _kept_board(request: Request, barriers: bool) -> Board | None:
    """Players have learnt the last game's board, or have built it on a tactile set."""
    options, last = request.options, request.last
    if not isinstance(last, RobotsSetup) or "board" in options:
        return None
    if "silver" not in options and any(c.colour is Colour.SILVER for c in last.board.chips):
        return None
    suits = bool(last.board.barriers) == barriers
    return last.board.played_straight(False) if suits else None


def _colours(request: Request, board: Board) -> list[Colour]:
    """A board from a position may have fewer than four robots."""
    last = request.last
    known = (
        last.robots if isinstance(last, RobotsSetup) and last.board.looks_like(board) else Colour
    )
    colours: list[Colour] = [colour for colour in known if colour is not Colour.SILVER]
    return [*colours, Colour.SILVER] if "silver" in request.options else colours


def _board(request: Request, mode: Mode, barriers: bool, rng: Random) -> Board:
    wanted = request.options.get("board")
    if wanted is None and mode is not Mode.MATCH:
        return faces.assemble(faces.PRACTICE_WITH_BARRIERS if barriers else faces.PRACTICE)
    if wanted is None or request.meaning(wanted) == "new":
        return faces.assemble(faces.random_faces(rng, barriers))
    named = [re.split(r"[-\s]+", name.strip()) for name in wanted.split(",")]
    board = faces.assemble([f"{request.meaning(n[0])}-{''.join(n[1:]).upper()}" for n in named])
    if barriers and not board.barriers:
        raise Refusal("faces-without-barriers")
    return board


def _chips_to_win(request: Request, mode: Mode, players: int, chips: int) -> int | None:
    wanted = request.options.get("chips")
    if wanted is None:
        return usual_chips(mode, players, chips)
    if request.meaning(wanted) == "all":
        return chips if mode is Mode.PRACTICE else None
    if wanted not in map(str, range(1, chips + 1)):
        raise Refusal("chips-range", option="--chips", most=chips)
    return int(wanted)


def usual_chips(mode: Mode, players: int, chips: int) -> int | None:
    if mode is not Mode.MATCH:
        return PUZZLES_IN_A_SITTING if mode is Mode.PRACTICE else 1
    usual = CHIPS_TO_WIN.get(players)
    return usual if usual and usual <= chips else None


def carried(
    new: RobotsSetup, running: RobotsSetup, new_timer: bool
) -> tuple[RobotsSetup, list[Message]]:
    """The running game's setup with the new position, so that no option can be forgotten."""
    kept = replace(
        running,
        players=new.players,
        board=new.board if running.board.needs_turn else new.board.played_straight(),
        robots=new.robots,
        first_target=new.first_target,
        sand_ms=new.sand_ms if new_timer else running.sand_ms,
    )
    if running.mode is not Mode.MATCH:
        # The count and the length of a sitting's puzzles say nothing about a match.
        return replace(
            kept,
            mode=new.mode,
            wanted=None,
            day=None,
            chips_to_win=new.chips_to_win,
            training=UNSET,
        ), []
    goal, chips = running.chips_to_win, len(new.board.chips)
    if goal == usual_chips(Mode.MATCH, len(running.players), len(running.board.chips)):
        return replace(kept, chips_to_win=new.chips_to_win), []
    if goal and goal > chips:
        return replace(kept, chips_to_win=None), [say("note-chips-dropped", goal=goal)]
    return kept, []


def _decoded(code: str) -> Puzzle:
    """A code may have fewer than four robots, and then their targets are left out."""
    board, robots, target = codes.decode(code)
    chips = tuple(c for c in board.chips if c == target or c.colour in (None, *robots))
    if chips != board.chips:
        board = replace(board, chips=chips, faces=())
    check_position(board, robots)
    return Puzzle(board, robots, target)


def read_puzzle(position: JsonValue) -> Puzzle:
    if not isinstance(position, Coded) and (usual := read_usual(position.entries())):
        return usual
    puzzle = _decoded(position.code) if isinstance(position, Coded) else _read_fields(position)
    straight = position.get("straight")
    if straight and straight.one_of(("true", "false")) == "true":
        return puzzle._replace(board=puzzle.board.played_straight())
    return puzzle


def _read_fields(position: JsonValue) -> Puzzle:
    robots = _read_robots(position.need("robots"))
    board, named = _read_board(position), position.need("target")
    square, colour = named.need("square").square(ON_BOARD), named.need("colour")
    name = _silvered(colour).one_of([*Colour, ANY])
    owner = None if name == ANY else Colour(name)
    board, target = with_target(board, square, owner)
    check_position(board, robots)
    return Puzzle(board, {c: robots[c] for c in Colour if c in robots}, target)


def _silvered(colour: JsonValue) -> JsonValue:
    return JsonValue(Colour.SILVER, colour.path) if colour.text in _ALSO_SILVER else colour


def _read_robots(listed: JsonValue) -> dict[Colour, Square]:
    robots = {}
    for name, square in listed.pairs():
        colour = _silvered(name).one_of(Colour)
        if colour in robots:
            raise Refusal("robot-twice", robot=colour, field=clip(str(name.value)))
        robots[colour] = square.square(ON_BOARD)
    return robots


def check_wall_on_faces(wall: Wall, board: Board, written: str | None = None) -> None:
    """`written` is the wall's text in JSON, by which its line is found."""
    if inner_walls([wall]) and wall not in board.walls:
        beyond = wall.square.step(wall.side)
        raise Refusal("faces-disagree-on-wall", square=wall.square, neighbour=beyond, value=written)


def check_barrier_on_faces(barrier: Barrier, board: Board) -> None:
    if barrier not in board.barriers:
        raise Refusal("faces-disagree", square=barrier.square)


def _read_board(position: JsonValue) -> Board:
    names, listed = position.get("faces"), position.get("barriers")
    barriers = tuple(map(_read_barrier, listed.items())) if listed else ()
    if names is None:
        return Board(_read_walls(position.need("walls")), barriers)
    board = faces.assemble([name.one_of(faces.NAMES) for name in names.items()])
    if (walls := position.get("walls")) and {*_read_walls(walls)} != {*board.walls}:
        for text in walls.texts():
            check_wall_on_faces(_read_wall(text, walls.path), board, text)
        lacking = min(wall.square for wall in {*board.walls} - {*_read_walls(walls)})
        raise Refusal("faces-have-more", field=walls.path, place=lacking)
    for barrier in barriers:
        check_barrier_on_faces(barrier, board)
    if listed and (unlisted := {*board.barriers} - {*barriers}):
        lacking = min(barrier.square for barrier in unlisted)
        raise Refusal("faces-have-more", field=listed.path, place=lacking)
    return board


def _read_walls(listed: JsonValue) -> tuple[Wall, ...]:
    return inner_walls(map(_read_wall, listed.texts(), repeat(listed.path)))


# Reading its walls would otherwise take longer than solving most positions.
@lru_cache(maxsize=1024)
def _read_wall(text: str, path: str) -> Wall:
    found = re.fullmatch(r"(.*[0-9])\s*([nesw])(?:orth|ast|outh|est)?", text)
    if not found:
        raise Refusal("wall-unreadable", value=clip(text))
    return Wall.beside(JsonValue(found[1], path).square(ON_BOARD), faces.SIDES[found[2]])


def _read_barrier(item: JsonValue) -> Barrier:
    square, colour = item.need("square").square(ON_BOARD), item.need("colour").one_of(Colour)
    return Barrier(square, colour, SLANTS[item.need("slant").one_of(SLANTS)])
