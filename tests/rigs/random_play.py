"""Careless players for every game."""

from access_game.settings.table import SETTINGS, Topic
from tests.games.hindernislauf.careless import race_holds, race_line, race_options
from tests.games.ricochet.careless import robots_holds, robots_line, robots_options

CARELESS = {
    "robots": (robots_options, robots_line, robots_holds),
    "hindernislauf": (race_options, race_line, race_holds),
}

# They lead out of the game, or take over the following lines.
LEAVING = ("open", "delete", "replay", "setup")


def noise(player, rng):
    """A line of the game's own words in no order, with some rubbish."""
    interpreter = player.session.context.interpreter
    devices = [s.command for s in SETTINGS if s.topic is Topic.HEARING]
    # A drawing is no line of text, and has tests of its own.
    left_out = ("quit", "show", *devices, *LEAVING)
    commands = [name for name in interpreter.commands if name not in left_out]
    words = [word for words in interpreter.vocabulary.own.values() for word in words]
    words = [
        word for word in words if interpreter.vocabulary.meaning(word) not in interpreter.commands
    ]
    square = f"{rng.choice('abcdefghijklmnopqz')}{rng.randrange(18)}"
    pool = [
        square,
        square,
        str(rng.randrange(-1, 20)),
        rng.choice(words),
        rng.choice(["red", "blue"]),
    ]
    pool += [
        rng.choice(["anna", "ben", "xyzzy", "\x1b[2J", "²", "٣", "ß", "{ $x }", "9" * 30, "?"])
    ]
    first = [interpreter.vocabulary.word(rng.choice(commands))] if rng.random() < 0.85 else []
    return " ".join([*first, *rng.sample(pool, rng.choice([0, 0, 1, 1, 2, 3]))])


def watch_refusals(player):
    """A list that gets, for each refusal, whether an earlier command of its line was done."""
    found, refuse = [], player.session._refuse

    def note(refusal, line, *more):
        found.append(bool(line.done))
        refuse(refusal, line, *more)

    player.session._refuse = note
    return found
