"""Themes, the stock of graded puzzles, and the command puzzle."""

from random import Random

import pytest

from access_game.core.board import Colour
from access_game.core.message import Refusal
from access_game.games.ricochet import choosing, dealing, faces, stock
from access_game.games.ricochet.grades import Theme, themes_of
from access_game.games.ricochet.moves import Trail, replay
from access_game.games.ricochet.solver.simplest import simplest
from tests.games.ricochet.test_rating import solution, solves
from tests.rigs.data import ROBOTS


def runs_of(board, robots, target):
    return replay(board, target, Trail(robots), simplest(board, Trail(robots), target).moves).runs


def shows(theme, runs):
    """Each theme in other terms than the game's."""
    taker, moved, stops = runs[-1].robot, set(), []
    for run in runs:
        stops += [(run.stopper, run.robot)] if run.stopper in moved else []
        moved.add(run.robot)
    blockers = [blocker for blocker, _ in stops if blocker != taker]
    return {
        Theme.SOLO: moved == {taker},
        Theme.BLOCKER: len(moved) == 2 and [stopped for _, stopped in stops] == [taker],
        Theme.CHAIN: any(stopped in blockers for _, stopped in stops),
        Theme.TWICE: len(blockers) > len(set(blockers)),
        Theme.BARRIERS: any(run.bends for run in runs),
    }[theme]


@pytest.mark.parametrize(
    ("words", "theme"),
    [
        ("solo", Theme.SOLO),
        ("No helper", Theme.SOLO),
        ("ohne Helfer", Theme.SOLO),
        ("one blocker", Theme.BLOCKER),
        ("easy blocker", Theme.BLOCKER),
        ("a blocker that needs a blocker", Theme.CHAIN),
        ("kette schwer", Theme.CHAIN),
        ("twice", Theme.TWICE),
        ("ein Roboter, zweimal genutzt", Theme.TWICE),
        ("barrieren", Theme.BARRIERS),
    ],
)
def test_each_puzzle_of_a_sitting_has_the_theme(play, words, theme):
    anna = play("robots", puzzle=words)
    for _ in range(5):
        assert shows(theme, runs_of(anna.state.board, anna.state.markers, anna.state.target))
        solves(anna)


@pytest.mark.parametrize("theme", ["solo", "blocker", "chain", "barriers"])
def test_a_theme_is_searched_for_where_there_is_no_stock(play, theme):
    state = play("robots", puzzle=theme, silver="on").state
    assert Colour.SILVER in state.markers
    assert shows(theme, runs_of(state.board, state.markers, state.target))


@pytest.mark.parametrize("names", stock.FILES)
def test_the_stock_tells_the_truth(names):
    board = faces.assemble(names)
    puzzles, chips = stock.puzzles_for(board, stock.COLOURS), {c.square: c for c in board.chips}
    assert len({puzzle[:2] for puzzle in puzzles}) == len(puzzles)
    assert {puzzle.length for puzzle in puzzles} == set(range(2, 15))
    for puzzle in Random(1).sample(puzzles, 150):
        runs = runs_of(board, puzzle.robots, chips[puzzle.target])
        assert (len(runs), themes_of(runs)) == (puzzle.length, puzzle.grade.themes), puzzle
        assert puzzle.grade.themes == tuple(theme for theme in Theme if shows(theme, runs))


@pytest.mark.parametrize("words", ["", "medium", "hard", "14", "twice", "barriers"])
def test_the_puzzle_boards_need_no_search(play, monkeypatch, words):
    monkeypatch.delattr(dealing, "deal")
    assert play("robots", puzzle=words).state.round == 1


def test_when_the_stock_is_used_up_a_search_finds_new_puzzles(play, monkeypatch):
    few = stock.puzzles_for(faces.assemble(faces.PRACTICE), stock.COLOURS)[400:402]
    monkeypatch.setattr(choosing.stock, "puzzles_for", lambda board, colours: few)
    anna, codes = play("robots", puzzle=""), set()
    for _ in range(4):
        codes.update(anna.types("code"))
        solves(anna)
    assert len(codes) == 4


def test_a_seed_gives_a_level_the_same_puzzles_whatever_was_seen(play):
    anna = play("robots", puzzle="hard")
    first = anna.types("code")
    solves(anna)
    assert play("robots", puzzle="hard").types("code") == first


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"puzzle": "chain 3"}, "theme-lengths"),
        ({"puzzle": "solo 12"}, "theme-lengths"),
        ({"puzzle": "solo", "blockers": "on"}, "theme-contradicted"),
        ({"puzzle": "twice", "no_blockers": "on"}, "theme-contradicted"),
        ({"puzzle": "barriers", "position": ROBOTS}, "theme-needs-barriers"),
        ({"puzzle": "chain twice"}, "puzzle-unknown"),
    ],
)
def test_a_theme_that_cannot_be_had_is_refused(play, options, reason):
    with pytest.raises(Refusal) as refused:
        play("robots", **options)
    assert refused.value.message.key == reason


@pytest.mark.parametrize(
    ("lang", "line", "told"),
    [
        ("en", "puzzle chain", "The theme is a blocker that needs a blocker."),
        ("de", "rätsel kette ja", "Das Thema: ein Blocker für den Blocker."),
        ("en", "rematch theme chain yes", "The theme is a blocker that needs a blocker."),
    ],
)
def test_a_theme_can_be_asked_for_in_a_game_and_lasts_through_a_rematch(play, lang, line, told):
    anna = play("robots", lang=lang, puzzle="")
    assert told in anna.types(line)
    assert told in anna.types("rematch yes")


def test_puzzle_in_a_game_forgets_the_last_wish_but_keeps_the_glance(play):
    anna = play("robots", puzzle="hard", glance=3, barriers="on")
    anna.types("puzzle")
    assert len(solution(anna.state)) < 8
    assert anna.state.setup.terms.glances
    assert not anna.state.board.barriers


def test_puzzle_asks_before_it_leaves_a_match(play):
    anna = play("robots", position=ROBOTS)
    assert anna.types("puzzle daily")[0].startswith("This game is not over.")
    assert anna.types("yes")[0].startswith("Today's puzzle for Anna.")
    assert anna.types("code") == play("robots", puzzle="daily").types("code")
