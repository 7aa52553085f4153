"""Under the real Orca and Fenrir, everything that the game says is spoken, and only once."""

import re
import shlex

import pytest

from tests.rigs.data import ONE_CHIP, RACE, ROOT
from tests.rigs.player import position_file
from tests.rigs.screen_readers import Fenrir, Orca
from tests.rigs.terminal import COMMAND, until

pytestmark = [pytest.mark.desktop, pytest.mark.xdist_group("screen-reader")]

# Lines to type. After x, the keys of explore mode.
SCRIPTS = {
    "robots-typed": ["in", "r n w s", "s", "b s", "r e n", "bid", "prove"],
    "robots-keys": [
        *["x", "up", "left", "1", "enter", " ", "n", "w", "s", "s", "3", "s", ","],
        *["1", "e", "n", "b", "g"],
    ],
    "race-typed": ["rl", "mo", "1", "th", "put l7", "wh"],
    "race-keys": [
        "x",
        "r",
        "up",
        "right",
        "1",
        "enter",
        "tab",
        "enter",
        "right",
        "up",
        "down",
        "left",
        "e",
        "enter",
        "right",
        "enter",
    ],
}
GAMES = {
    "robots": ("robots", "anna,computer", ONE_CHIP),
    "race": ("hindernislauf", "anna,computer,computer", RACE),
}
# What a screen reader says of its own accord: keys, the prompt's sign, and empty lines.
CHATTER = re.compile(r"^(.|space|return|tab|blank|comma|up|down|left|right)?$", re.IGNORECASE)


def words(texts):
    return re.findall(r"\w+", " ".join(texts).lower())


def content(reader):
    return words(text for text in reader.said if not CHATTER.match(text.strip(" >,")))


def holds(spoken, expected):
    return " ".join(expected) in " ".join(spoken)


def open_game(reader, tmp_path, name, full, *options):
    game, players, position = GAMES[name]
    command = [
        *COMMAND,
        "play",
        game,
        "--players",
        players,
        "--position",
        position_file(position),
        "--seed",
        "1",
        *options,
    ]
    variables = f"ACCESS_GAME_HOME={tmp_path / 'reader'} PYTHONPATH={ROOT} TERM=xterm"
    # The game starts on a key, once the screen reader has finished with the new window.
    reader.open(f"seq {40 if full else 1}; read key; {variables} exec {shlex.join(command)}")
    reader.said.clear()
    reader.press("enter")


def listen(reader, expected):
    """All that is spoken, once the expected words have come and nothing more follows."""
    until(lambda: holds(content(reader), expected), (expected, reader.said))
    reader.settle()
    spoken = content(reader)
    reader.said.clear()
    return spoken


def play_through(reader, play, tmp_path, script, full, lang="en"):
    """Yields what a twin of the game printed and what was spoken, for the start and each step."""
    name = script.partition("-")[0]
    game, players, position = GAMES[name]
    twin = play(game, players, lang, position=position)
    twin.recorder.interactive = True
    open_game(reader, tmp_path, name, full, "--lang", lang)
    yield words(twin.heard), listen(reader, words(twin.heard))
    for step in SCRIPTS[script]:
        if twin.session.state.exploring:
            expected = twin.presses("space" if step == " " else step)
            reader.press(step)
        else:
            expected = twin.types(step)
            for key in step:
                reader.press(key)
            reader.settle()
            assert content(reader) == [], reader.said
            reader.press("enter")
        yield words(expected), listen(reader, words(expected))
    assert twin.table.match.is_over or twin.state.turns == 3


@pytest.fixture(scope="module")
def orca():
    with Orca() as reader:
        yield reader


@pytest.mark.parametrize("full", [False, True], ids=["empty-screen", "full-screen"])
@pytest.mark.parametrize("script", SCRIPTS)
def test_orca_speaks_each_answer_and_event_exactly_once(orca, play, tmp_path, script, full):
    for printed, spoken in play_through(orca, play, tmp_path, script, full):
        assert spoken == printed


@pytest.mark.parametrize("script", ["robots-keys", "race-typed"])
def test_orca_speaks_german_exactly_once(orca, play, tmp_path, script):
    for printed, spoken in play_through(orca, play, tmp_path, script, full=True, lang="de"):
        assert spoken == printed


@pytest.mark.parametrize("full", [False, True], ids=["empty-screen", "full-screen"])
def test_orca_speaks_time_warnings_without_repeating_the_typed_line(orca, tmp_path, full):
    open_game(orca, tmp_path, "robots", full, "--timer", "10", "--players", "anna,ben")
    listen(orca, words(["yellow o1"]))
    for key in ["b", "i", "d", " ", "5", "enter"]:
        orca.press(key)
    listen(orca, words(["Ben, bid or pass"]))
    orca.press("w")
    orca.press("h")
    news = words(["5 seconds left. Type extend for more. Time is up. Anna, prove your 5 moves."])
    assert listen(orca, news) == news
    orca.press("enter")
    answer = words(["Red d12, green o5, blue g11, yellow o1."])
    assert listen(orca, answer) == answer


@pytest.mark.parametrize("script", SCRIPTS)
def test_fenrir_speaks_the_same(play, tmp_path, script):
    with Fenrir() as fenrir:
        for printed, spoken in play_through(fenrir, play, tmp_path, script, full=True):
            assert spoken == printed
