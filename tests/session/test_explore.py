"""Explore mode: one key, one short line."""

import re
from random import Random
from types import SimpleNamespace

import pytest

from access_game.games import GAMES
from access_game.session import keys
from access_game.session.commands import board
from tests.rigs.data import ONE_CHIP, RACE, ROBOTS

games = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
ARROWS = ("up", "down", "left", "right")


def test_arrows_walk_the_board_and_name_crossed_walls(play):
    anna = play("robots", position=ROBOTS)
    assert [anna.presses(key) for key in ("up", "up", "1")] == [
        ["Wall. f4, empty."],
        ["f5, empty."],
        ["d12, red."],
    ]


def test_shift_with_an_arrow_walks_too_since_nvda_adds_nothing_to_it(terminal):
    game = terminal("play", "robots", "--position", ROBOTS)
    game.send("explore\r")
    game.expect("x to leave.")
    game.send("\x1b[1;2A")
    game.expect("Wall. f4, empty.")


@pytest.mark.parametrize(("lang", "shift"), [("en", "Hold Shift"), ("de", "Umschalt")])
def test_only_windows_hears_of_shift(play, monkeypatch, lang, shift):
    for system in ("linux", "win32"):
        monkeypatch.setattr(board, "sys", SimpleNamespace(platform=system))
        anna = play("robots", lang=lang)
        anna.recorder.interactive = True
        assert (shift in anna.types("explore")[0]) == (system == "win32")


def test_a_whole_game_of_robots_by_keys(play):
    anna = play("robots", "anna,computer:easy", position=ONE_CHIP)
    anna.presses("1", "enter", *"nws3s1en", "b", "g")
    assert anna.table.match.is_over
    assert "Anna wins" in " ".join(anna.heard)


def test_a_whole_race_by_keys(play):
    table, rng = play("hindernislauf", "anna,ben", rules="classic"), Random(1)
    for _ in range(20_000):
        if table.table.match.is_over:
            break
        told = table.presses("enter")[-1]
        if "where?" in told or "Refused" in told:
            table.presses(*rng.choices(ARROWS, k=3))
        elif told.startswith("Holding"):
            table.presses("tab")
        else:
            table.presses(rng.choice("1112345"), *["tab"] * rng.randrange(2))
    assert " wins" in " ".join(table.heard)


@games
def test_every_key_has_one_job_and_a_typed_command_that_does_the_same(play, game):
    bound = [*keys.SHARED, *keys.OPENERS, *game.commands.keys]
    assert len(set(bound)) == len(bound)
    # None of these needs AltGr on a German keyboard.
    assert all(key.isalnum() or key in ",.?" for key in bound)
    pressing, typing = (play(game.name, "anna,ben") for _ in range(2))
    typing.recorder.interactive = True
    for key in [*keys.SHARED, *game.commands.keys]:
        typing.session.state.exploring = True
        assert (
            pressing.presses(key) == typing.types(keys.command_for(key, game.commands.keys)) != []
        )


@games
@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_walking_key_gives_one_short_line(play, game, lang):
    anna, rng = play(game.name, "anna,ben", lang), Random(3)
    for key in rng.choices([*ARROWS, *"nesw1234t", "tab"], k=400):
        (line,) = anna.presses(key)
        assert len(line.split()) <= 14, line


def test_history_and_undo_keep_the_cursor(play):
    anna = play("robots", position=ROBOTS)
    moved = anna.presses("1", "enter", "n")
    there = anna.presses("right")
    assert anna.presses(",", ",") == moved
    assert anna.presses(".") == there
    anna.presses("u")
    assert anna.context.cursor.square == "e16"


def test_keys_arrive_one_by_one_from_a_terminal(terminal):
    game = terminal("play", "hindernislauf", "--players", "anna,ben,cem", "--position", RACE)
    for key, told in [
        ("x\r", "Exploring from e5"),
        ("\x1b[C", "f5"),
        ("j", "which square"),
        ("a3\r", "a3, barricade"),
        ("\x1b", "Typing again.\r\n> "),
    ]:
        game.send(key)
        game.expect(told)


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_key_help_names_every_key_at_once(play, game, lang):
    in_words = {
        "pageup": "Page Up|Bild auf", "pagedown": "Page Down|Bild ab", "tab": "Tab",
        "enter": "Enter", "escape": "Escape", "space": "Space|Leertaste", "0": "Zero|Null",
        ",": "Comma|Komma", ".": "Full stop|Punkt", "?": "Question mark|Fragezeichen",
        **dict.fromkeys(("up", "right", "down", "left"), "Arrows|Pfeiltasten"),
        **dict.fromkeys("12345", "1 (to|bis) 5"),
    }  # fmt: skip
    told = " ".join(play(game.name, "anna,ben", lang).presses("?"))
    every = [*keys.SHARED, *keys.OPENERS, *game.commands.keys]
    assert [k for k in every if not re.search(rf"\b({in_words.get(k, k.upper())})\b", told)] == []
