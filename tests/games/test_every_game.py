"""Seeded play of every registered game. ACCESS_GAME_SEEDS sets how many games of each."""

import os
import re
import shutil
from random import Random

import pytest

from access_game.core.command import Kind
from access_game.games import GAMES
from access_game.storage import saves
from tests.rigs.random_play import CARELESS, noise, watch_refusals

SEEDS = range(int(os.environ.get("ACCESS_GAME_SEEDS", "6")))
NAMES = [game.name for game in GAMES]


def whole_game(play, name, seed, **options):
    """Yields after every line."""
    rng = Random(seed)
    choose_options, next_line, holds = CARELESS[name]
    style = {"lang": ("en", "de")[seed % 2], "verbosity": ("terse", "normal", "full")[seed % 3]}
    player = play(name, seed=seed, **style | choose_options(rng) | options)
    for _ in range(20_000):
        if player.table.match.is_over:
            return
        line = noise(player, rng) if rng.random() < 0.4 else next_line(player.state, rng)
        assert player.types(line), f"no answer to {line!r}"
        player.waits(rng.choice([0, 0, 0, 25]))
        holds(player.state)
        yield player, line
    pytest.fail("the game is locked")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", NAMES)
def test_random_games_end_and_keep_their_invariants(play, name, seed):
    *_, (player, _) = whole_game(play, name, seed)
    assert re.search("wins|gewinnt", " ".join(player.heard[-8:]))
    for line in player.heard:
        assert line.isprintable()
        assert line == line.strip() != ""
        if seed % 3 == 0:
            assert len(line) <= 40 or " " not in line


@pytest.mark.parametrize("name", NAMES)
def test_the_save_holds_whatever_was_announced(play, name, tmp_path):
    for number, (player, _) in enumerate(whole_game(play, name, 7)):
        if number < 60 or player.table.match.is_over:
            saved = saves.load(shutil.copyfile(player.save, tmp_path / "copy"), GAMES)
            assert saved.match.state == player.state
            assert saved.notes == player.context.notes


@pytest.mark.parametrize("name", NAMES)
def test_questions_and_refusals_change_nothing(play, name):
    player, rng = play(name, "anna,ben"), Random(5)
    commands, watched = player.session.context.interpreter.commands, {}
    for _ in range(1500):
        # A rematch brings another session.
        if player.session not in watched:
            watched[player.session] = watch_refusals(player)
        refused = watched[player.session]
        before = player.state, dict(player.context.notes)
        line = noise(player, rng) if rng.random() < 0.9 else CARELESS[name][1](player.state, rng)
        refusals = len(refused)
        player.types(line)
        command = commands.get(line.partition(" ")[0])
        # A line that stops halfway says what was done.
        if (command and command.kind is Kind.LOOK) or refused[refusals:] == [False]:
            assert (player.state, player.context.notes) == before
    assert sum(map(len, watched.values())) > 300


@pytest.mark.parametrize("name", NAMES)
def test_letter_case_never_matters(play, name):
    lines = [line for _, (_, line) in zip(range(150), whole_game(play, name, 1), strict=False)]
    lower, upper = play(name, "anna,ben"), play(name, "anna,ben")
    for line in lines:
        lower.types(line)
        upper.types(line.upper())
    assert lower.table.match.log == upper.table.match.log
    assert len(lower.table.match.log) > 10


@pytest.mark.parametrize("name", NAMES)
def test_a_seed_gives_the_same_game_across_a_resume(play, resume, name):
    whole, halved = play(name, "anna,computer:easy"), play(name, "anna,computer:easy")
    rng = Random(2)
    for step in range(20):
        if step == 9:
            halved.close()
            halved = resume(halved.save)
        line = CARELESS[name][1](whole.state, rng)
        whole.types(line)
        halved.types(line)
    assert whole.state == halved.state


@pytest.mark.parametrize("name", NAMES)
def test_bare_help_names_about_ten_commands_and_help_all_the_rest(play, name):
    def named(line):
        lists = (
            re.fullmatch(r"(?:Play|Try out|Ask|Also): (.*)[.]", each) for each in player.types(line)
        )
        return {word for found in lists if found for word in found[1].split(", ")}

    player, rng, lists = play(name, "anna,ben"), Random(2), set()
    everything = named("help all")
    for _ in range(60):
        now = named("help")
        assert 5 <= len(now) <= 11
        assert "quit" in now < everything
        lists.add(frozenset(now))
        player.types(CARELESS[name][1](player.state, rng))
    assert len(lists) > 2
