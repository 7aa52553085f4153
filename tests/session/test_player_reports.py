"""What blind players have reported of other games, where no other test covers it."""

import re
from random import Random

import pytest

from access_game.core.message import Sound
from access_game.games import GAMES
from access_game.language.vocabulary import Vocabulary
from tests.rigs.data import RACE, ROBOTS
from tests.rigs.random_play import CARELESS

games = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def moments(player, name):
    """Stops once in each phase of a whole game, which takes only letters, digits and spaces."""
    rng, seen = Random(4), set()
    while True:
        if player.state.phase not in seen:
            seen.add(player.state.phase)
            yield
        if player.table.match.is_over:
            assert len(seen) >= 3
            return
        line = CARELESS[name][1](player.state, rng)
        assert re.fullmatch("[a-z0-9 -]*", line)
        player.types(line)


def short_game(play, name, lang=None):
    return play(name, "anna,ben", lang, **{"robots": {"chips": 2}}.get(name, {}))


@games
def test_every_question_in_every_phase_reaches_text_speech_and_braille(play, game):
    player = short_game(play, game.name)
    questions = [command.name for command in game.commands.table if command.kind == "look"]
    for _ in moments(player, game.name):
        for name in [*questions, "help", "last", "repeat", "more", "settings", "legend"]:
            outputs = (player.heard, player.recorder.spoken, player.felt)
            before = [len(output) for output in outputs]
            player.types(name)
            assert all(len(o) > n for o, n in zip(outputs, before, strict=True)), name


@games
def test_a_question_mark_helps_in_every_phase_and_changes_nothing(play, game):
    player = short_game(play, game.name)
    for _ in moments(player, game.name):
        log = list(player.table.match.log)
        assert player.types("?") == player.types("help")
        assert player.table.match.log == log


@games
def test_a_german_game_prints_no_english(play, game):
    english, german = (Vocabulary(lang, game.catalogues).own for lang in ("en", "de"))
    foreign = {word for words in english.values() for word in words[:1]} | {"the", "you", "with"}
    foreign -= {word for words in german.values() for word in words}
    # The name of a game, and a German word.
    foreign = {word for word in foreign if len(word) > 2} - {"robots", "last"}
    player = short_game(play, game.name, "de")
    for _ in moments(player, game.name):
        for name in [
            *(c.name for c in game.commands.table if c.kind == "look"),
            "help all",
            "legend",
        ]:
            player.types(name)
    assert set(re.findall(r"\w+", " ".join(player.heard).lower())) & foreign == set()


def test_where_is_enough_to_copy_the_pieces_to_a_real_board(play):
    anna = play("robots", silver="on", barriers="on")
    told = re.findall(r"(\w+) ([a-p]\d+)", anna.types("where")[0].lower())
    assert dict(told) == {str(robot): str(at) for robot, at in anna.state.markers.items()}
    anna = play("hindernislauf", "anna,ben,cem", position=RACE)
    position = anna.state.position
    pieces = {**position.pawns, "barricades": position.barricades}
    told = [line.lower().split(":") for line in anna.types("where")]
    assert {name: set(re.findall(r"[a-q]\d+", rest)) for name, rest in told} == {
        str(name): set(map(str, fields)) for name, fields in pieces.items()
    }


@games
def test_a_long_list_pauses_and_has_one_item_a_line(play, game):
    first = play(game.name, "anna,ben").types("board")
    assert len(first) <= 6
    assert first[-1].startswith("More:")
    assert all(line.count("Row ") == 1 for line in first[1:-1])


def test_an_answer_does_not_echo_what_was_typed(play):
    anna = play("robots", position=ROBOTS)
    for line in ["scan red", "where blue", "red north", "undo"]:
        assert line not in " ".join(anna.types(line)).lower()


def test_one_command_plays_and_names_each_sound(play):
    anna = play("robots", position=ROBOTS)
    anna.recorder.cues.clear()
    names = anna.types("sounds")[1:]
    assert {cue.sound for cue in anna.recorder.cues} == set(Sound)
    assert len(set(names)) == len(Sound)
