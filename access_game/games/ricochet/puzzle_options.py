"""Reads which puzzles a player wants: the words after `puzzle`, or the lengths for a match."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from access_game.core.game import Request
from access_game.core.log import Level
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip
from access_game.core.text.foreign_codes import find_code
from access_game.games.ricochet.state import Mode, Wanted

# The turn rule asks for two moves, and a blocker for one more.
SHORTEST, SHORTEST_HELPED = 2, 3
# On the puzzle board, anything longer is too rare to be found.
LONGEST, LONGEST_ALONE = 14, 10
LEVELS = {
    Level.EASY: Wanted(2, 4, blockers=False),
    Level.MEDIUM: Wanted(5, 7),
    Level.HARD: Wanted(8, 12),
}
# Changing this changes every day's puzzle.
DAILY = Wanted(5, 7, blockers=True)
CHOOSERS = ("moves", "blockers", "no-blockers")
SHAPERS = ("board", "barriers", "silver")
# Even a damaged code has a square or a plus in it, which no level or length has.
_CODE = re.compile(r"(?i)(?<![a-z])[a-p] ?[0-9]|\w\+\w")


class PuzzleOptions(NamedTuple):
    mode: Mode
    wanted: Wanted | None = None
    day: str | None = None
    code: str | None = None


def read_puzzle_options(request: Request) -> PuzzleOptions:
    options = request.options
    if "puzzle" not in options:
        chosen = options.keys() & set(CHOOSERS)
        return PuzzleOptions(Mode.MATCH, _wanted(options.get("moves"), request) if chosen else None)
    words = " ".join(options["puzzle"].split())
    daily = request.meaning(words) == "daily"
    if daily or find_code(words) or _CODE.search(words):
        fixed = {*CHOOSERS, *SHAPERS, "chips", "position", *(["straight"] if daily else [])}
        for name in sorted(options.keys() & fixed):
            raise Refusal("option-with-single", option=f"--{name}")
        if daily:
            return PuzzleOptions(Mode.SINGLE, DAILY, request.today)
        return PuzzleOptions(Mode.SINGLE, code=words)
    if words and "moves" in options:
        raise Refusal("length-twice", option="--moves")
    lengths = words or options.get("moves") or _own_level(request)
    return PuzzleOptions(Mode.PRACTICE, _wanted(lengths, request))


def _own_level(request: Request) -> Level:
    """The lowest of those who play, so that nobody is left behind."""
    levels = [request.level_of(player.name) for player in request.players(1) if not player.level]
    return min(levels, key=list(LEVELS).index, default=Level.EASY)


def _lengths(text: str, request: Request) -> Wanted:
    meanings = [request.meaning(word) or word for word in text.split()]
    plain = " ".join(word for word in meanings if word not in ("moves", "filler"))
    if plain in LEVELS:
        return LEVELS[Level(plain)]
    found = re.fullmatch(r"([0-9]{1,4})(?:(?: ?- ?| | bis )([0-9]{1,4}))?", plain)
    if not found and "moves" not in request.options:
        raise Refusal("puzzle-unknown", option="puzzle", word=clip(text))
    least, most = sorted((int(found[1]), int(found[2] or found[1]))) if found else (0, 0)
    if most < SHORTEST or least > LONGEST:
        raise Refusal("length-range", option="--moves", least=SHORTEST, most=LONGEST)
    return Wanted(max(least, SHORTEST), min(most, LONGEST))


def _wanted(text: str | None, request: Request) -> Wanted:
    wanted = _lengths(text, request) if text else Wanted(SHORTEST, LONGEST)
    helped, alone = "blockers" in request.options, "no-blockers" in request.options
    if helped and alone:
        raise Refusal("blockers-twice", option="--blockers")
    if helped and wanted.most < SHORTEST_HELPED:
        raise Refusal("blockers-too-short", option="--blockers", least=SHORTEST_HELPED)
    if alone and wanted.least > LONGEST_ALONE:
        raise Refusal("alone-too-long", option="--no-blockers", most=LONGEST_ALONE)
    return replace(wanted, blockers=helped) if helped or alone else wanted
