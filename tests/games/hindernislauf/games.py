"""Positions in one line, and whole games without a session."""

from random import Random

from access_game.core.log import Entry, Player
from access_game.core.match import Match
from access_game.core.text.fields import JsonValue
from access_game.games.hindernislauf import GAME, board
from access_game.games.hindernislauf.actions import Pass, Put, Roll, TakeBack, TypedDie
from access_game.games.hindernislauf.arrange import read_position
from access_game.games.hindernislauf.moves import PAWNS, RuleSet, free_fields, may_pass
from access_game.games.hindernislauf.rules.opening import position_of
from access_game.games.hindernislauf.rules.turns import moves_now
from access_game.games.hindernislauf.state import Phase, RaceSetup, Side

TWO = "anna,ben"
MOST_TURNS = 20_000


def position(red, blue="home", roll=1, barricades="", rules="hindernislauf"):
    players = {"red": red.split(), "blue": blue.split()}
    return {
        "rules": rules,
        "players": players,
        "barricades": barricades.split(),
        "turn": "red",
        "roll": roll,
    }


def turn_of(case):
    rules, sides, barricades, colour, roll = read_position(JsonValue(case))
    return position_of(rules, sides, barricades), colour, roll


def new_match(levels, rules=RuleSet.HINDERNISLAUF, pawns=None, **options):
    """A level of None is a person."""
    players = tuple(Player(f"P{seat}", level) for seat, level in enumerate(levels))
    colours = board.COLOURS[::3] if len(levels) == 2 else board.COLOURS[: len(levels)]
    sides = tuple(Side(colour, (), pawns or PAWNS[rules]) for colour in colours)
    return Match(GAME.rules, RaceSetup(players, rules, sides, board.BARRICADES, **options))


def any_action(state, rng):
    """A person who does anything that is legal, and mostly what gains."""
    if state.earlier and rng.random() < 0.01:
        return TakeBack()
    if state.awaits_typed_die:
        return TypedDie(rng.randint(1, 6))
    if state.phase is Phase.TO_ROLL:
        return Roll(automatic=rng.random() < 0.9)
    if state.phase is Phase.PLACING:
        return Put(rng.choice(free_fields(state.position)))
    moves = moves_now(state)
    if rng.random() < 0.5:
        return max(moves, key=lambda move: move.gain)
    return rng.choice([*moves, *[Pass()] * may_pass(state.position, moves)])


def steps(match, seed, person=any_action):
    """Plays to the end, and yields each step's events. An illegal action raises Refusal."""
    dice, rng = Random(f"dice {seed}"), Random(f"choice {seed}")
    while not match.is_over:
        state = match.state
        assert state.turns < MOST_TURNS, "the game is locked"
        if outcome := GAME.rules.chance(state, dice):
            proposals = [(None, outcome)]
        elif GAME.computer.must_choose(state):
            proposals = GAME.computer.choose(state, rng)
        else:
            proposals = [(state.seat, person(state, rng))]
        yield match.submit([Entry(0, *proposal) for proposal in proposals])


def wins(level, rivals, seed, rules=RuleSet.HINDERNISLAUF, person=any_action):
    """Whether a level beats its rivals. Its seat moves on with the seed."""
    seat = seed % (len(rivals) + 1)
    match = new_match([*rivals[:seat], level, *rivals[seat:]], rules)
    for _ in steps(match, seed, person):
        pass
    return match.state.seat == seat
