"""What was meant is done or suggested, and a suggestion works where it is made."""

import re
from random import Random

import pytest

from access_game.games import GAMES
from tests.rigs.data import RACE, ROBOTS
from tests.rigs.random_play import CARELESS


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("timer 2 minutes", 120),
        ("sanduhr eine Minute", 60),
        ("timer 1:30", 90),
        ("sanduhr 1,5 min", 90),
        ("timer to 45s", 45),
        ("timer 2 minutes 10 seconds", 130),
    ],
)
def test_the_timer_takes_minutes(play, typed, seconds):
    assert play("robots").types(typed) == [f"In new games the sand runs for {seconds} seconds."]


@pytest.mark.parametrize(
    ("game", "lang", "typed", "told"),
    [
        ("robots", "en", "help turn", "The robot that takes the target must turn on its way"),
        ("robots", "de", "hilfe abbiegen", "Der Roboter, der ins Ziel soll, muss unterwegs"),
        ("robots", "en", "help vortex", "Each round turns up a chip"),
        ("hindernislauf", "en", "help turn", "A turn is one roll"),
        ("hindernislauf", "de", "hilfe hindernis", "Keine Figur kommt über ein Hindernis"),
    ],
)
def test_help_knows_the_things_of_a_game(play, game, lang, typed, told):
    assert play(game, "anna,ben", lang).types(typed)[0].startswith(told)


@pytest.mark.parametrize("colour", ["black", "grey", "schwarz"])
def test_the_fifth_robot_has_other_names(play, colour):
    anna = play("robots", silver="on")
    assert anna.types(f"where {colour}") == anna.types("where silver")


@pytest.mark.parametrize(
    ("game", "before", "typed", "suggested"),
    [
        ("robots", "bid 9", "stop", "pause"),
        ("robots", "bid 9", "warte", "pause"),
        ("robots", "r n", "back", "undo"),
        ("robots", "", "look blue", "scan"),
        ("robots", "", "r n, bdi 6", "bid"),
        ("hindernislauf", "", "dice", "roll"),
        ("hindernislauf", "", "rol", "roll"),
        # Each of these is spelt like a word that would not work here.
        ("hindernislauf", "roll", "rolll", None),
        ("robots", "", "wait", None),
        ("robots", "", "sliver north", None),
        ("robots", "", "bid 6 minutes", None),
        ("robots", "", "why", "help"),
        ("hindernislauf", "", "what", "help"),
        ("robots", "", "redo", None),
        ("robots", "bid 9", "stop the timer", "pause"),
        ("robots", "", "nein", None),
    ],
)
def test_a_suggestion_fits_the_meaning_and_the_moment(play, game, before, typed, suggested):
    table = play(game, "anna,ben,cem", position=ROBOTS if game == "robots" else RACE)
    found = re.search(r"Did you mean (\w+)\?", table.types(before, typed)[0])
    assert (found and found[1]) == suggested


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_whatever_is_suggested_for_a_slip_is_understood(play, game, lang):
    player, rng, made = play(game, "anna,ben", lang), Random(7), 0
    words = [each[0] for each in player.session.context.interpreter.vocabulary.own.values() if each]
    for _ in range(120):
        word = rng.choice(words)
        cut = rng.randrange(len(word))
        slip = word[:cut] + "q" + word[cut:]
        if found := re.search(r"(?:mean|Meinst du) (\w+)\?", player.types(slip)[0]):
            made += 1
            answer = player.types(f"{found[1]}?")[0]
            assert not re.search("no command|kein Befehl|does not fit|passt hier nicht", answer)
        if rng.random() < 0.1:
            player.types(CARELESS[game][1](player.state, rng))
    assert made > 20
