"""A game with only the required parts gets all that does not need an optional one."""

import pytest

from access_game.games import GAMES
from access_game.language.catalog import LANGUAGES
from access_game.session.keys import SHARED
from tests.games.toy import GAME
from tests.rigs.command_line import call

ALL = (*GAMES, GAME)


def test_it_is_played_to_the_end_in_text_speech_and_braille_and_resumed(play, resume):
    player = play("hop", "anna,computer", games=ALL)
    assert player.heard == ["Hop one or two squares. Whoever reaches g1 wins."]
    assert player.types("hop 3") == ["Hop one or two squares, and no further than g1."]
    assert player.types("hop two") == ["Anna hops to c1.", "Computer hops to d1."]
    assert player.recorder.spoken[-1].endswith("Computer hops to d1.")
    assert player.felt[-1].text == "Computer hops to d1."
    assert player.types("cells letters", "cells row 1") == ["1  ...r..."]
    player.close()

    player = resume(player.save, "de", games=ALL)
    assert player.heard[-1] == "Die Figur steht auf d1."
    told = player.types("hüpfe 1")
    assert told == ["Anna hüpft nach e1.", "Computer erreicht g1 und gewinnt."]
    assert player.table.match.is_over


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_and_key_of_the_session_gets_an_answer(play, language):
    player = play("hop", "anna,ben", language, games=ALL)
    commands = player.session.context.interpreter.commands
    assert {"hop", "help", "show", "cells", "saves"} <= commands.keys() and "setup" not in commands
    for name in commands.keys() - {"quit"}:
        assert player.types(f"help {name}"), name
        assert player.types(name), name
    for key in SHARED:
        assert player.presses(key), key
    assert not player.has_left and not player.table.match.log


def test_the_command_line_offers_what_it_has_and_refuses_what_it_lacks(play, tmp_path):
    player = play("hop", "anna,ben", games=ALL)
    player.types("hop 2", "hop 1")
    assert "play hop lets two players" in call("play", "hop", "--help", games=ALL).stdout
    assert "Hop, Anna and Ben" in call("saves", games=ALL).stdout
    assert call("replay", games=ALL).stdout == "Anna hops to c1.\nBen hops to d1.\n"
    for name in ("board.txt", "board.brf", "board.pef", "board.svg"):
        assert call("export", player.save, "--out", tmp_path / name, games=ALL).returncode == 0
    assert "1  ...r...\n" in (tmp_path / "board.txt").read_text()
    for lacking in (["tutorial", "hop"], ["play", "hop", "--position", tmp_path / "board.txt"]):
        refused = call(*lacking, games=ALL)
        assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
