"""Reads which puzzles a player wants: the words after `puzzle`, or the lengths for a match."""

import re
from typing import NamedTuple

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from access_game.core.game import Request
from access_game.core.log import Level
from access_game.core.message import Refusal, say
from access_game.core.text.cleaning import clip
from access_game.core.text.foreign_codes import find_code
from access_game.games.ricochet.grades import Theme
from access_game.games.ricochet.state import Mode, Training, Wanted

# The turn rule asks for two moves, and a blocker for one more.
SHORTEST, SHORTEST_HELPED = 2, 3
# On the puzzle board, anything longer is too rare to be found.
LONGEST, LONGEST_ALONE = 14, 10
LEVELS = {
    Level.EASY: Wanted(2, 4, blockers=False),
    Level.MEDIUM: Wanted(5, 7),
    Level.HARD: Wanted(8, 12),
}
# Shorter ones are impossible, or too rare to be found.
SHORTEST_OF = {Theme.BLOCKER: SHORTEST_HELPED, Theme.CHAIN: 5, Theme.TWICE: 6}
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
    training: Training | UnsetType = UNSET

    @property
    def needs_barriers(self) -> bool:
        return self.training is not UNSET and self.training.theme is Theme.BARRIERS


def level_of(moves: int) -> Level:
    return next((level for level, wanted in LEVELS.items() if moves <= wanted.most), Level.HARD)


def possible_lengths(wanted: Wanted, theme: Theme | None) -> range:
    least = SHORTEST_OF.get(theme, SHORTEST) if theme else SHORTEST
    least = max(least, wanted.least, SHORTEST_HELPED if wanted.blockers else SHORTEST)
    is_alone = theme is Theme.SOLO or wanted.blockers is False
    return range(least, min(wanted.most, LONGEST_ALONE if is_alone else LONGEST) + 1)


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
        return _daily(request) if daily else PuzzleOptions(Mode.SINGLE, code=words)
    theme, words = _theme(words, request)
    if words and "moves" in options:
        raise Refusal("length-twice", option="--moves")
    lengths = words or options.get("moves")
    wanted, training = _wanted(lengths, request), Training(not lengths, theme)
    if theme:
        wanted = _with_theme(wanted, theme, request)
    # A seed promises the same puzzles again, whatever the player has seen.
    is_plain = request.is_seeded and training == Training()
    return PuzzleOptions(Mode.PRACTICE, wanted, training=UNSET if is_plain else training)


def _daily(request: Request) -> PuzzleOptions:
    """Alone, a sitting at the player's rating follows. For several, it is a game of its own."""
    if request.players(1)[1:]:
        return PuzzleOptions(Mode.SINGLE, DAILY, request.today)
    return PuzzleOptions(Mode.PRACTICE, DAILY, request.today, training=Training(rated=True))


def _theme(text: str, request: Request) -> tuple[Theme | None, str]:
    """The theme that the words begin or end with, and the other words."""
    words = text.replace(",", " ").split()
    for count in range(len(words), 0, -1):
        for named, rest in ((words[:count], words[count:]), (words[-count:], words[:-count])):
            # The catalogues join the words of a longer name with hyphens.
            if (meaning := request.meaning("-".join(named))) in list(Theme):
                return Theme(meaning), " ".join(rest)
    return None, text


def _with_theme(wanted: Wanted, theme: Theme, request: Request) -> Wanted:
    if theme is Theme.BARRIERS:
        return wanted
    name, unwanted = say(f"theme-{theme}"), "blockers" if theme is Theme.SOLO else "no-blockers"
    if unwanted in request.options:
        raise Refusal("theme-contradicted", theme=name, option=f"--{unwanted}")
    # The theme says it, and overrules the easy level's one robot.
    wanted = replace(wanted, blockers=None)
    if not possible_lengths(wanted, theme):
        lengths = possible_lengths(Wanted(SHORTEST, LONGEST), theme)
        raise Refusal("theme-lengths", theme=name, least=lengths[0], most=lengths[-1])
    return wanted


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
