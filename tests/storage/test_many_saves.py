"""Starts with very many saves. They count the files opened, which no other load can change."""

import builtins
import io
import os
from contextlib import closing

import pytest

from access_game.app.menu import Menu
from access_game.games import GAMES
from access_game.online import joining
from access_game.storage import save_index, save_list
from access_game.storage.records import Joined
from access_game.table.saves import save_named
from tests.rigs.many_saves import FINISHED, fill, lengthened, sample
from tests.rigs.player import Player, recording_console

MANY, FEW = 150, 6
UNNAMED = sample("robots").replace(b'{"type":"name","name":"Sunday"}\n', b"")
CROWDS = {
    "finished": UNNAMED + FINISHED,
    "unfinished": UNNAMED,
    "lessons": sample("lesson"),
    "guests": sample("guest"),
}


@pytest.fixture
def opened(monkeypatch):
    """The saves that have been opened since it was last cleared."""
    paths = set()

    def noting(real):
        def open_(path, *arguments, **options):
            if str(path).endswith(".jsonl"):
                paths.add(str(path))
            return real(path, *arguments, **options)

        return open_

    for module in (os, io, builtins):
        monkeypatch.setattr(module, "open", noting(module.open))
    return paths


def menu():
    with closing(Player(recording_console()).opens(lambda asks: Menu(GAMES, asks).choose())) as it:
        return it.heard[0]


def lesson(game="hindernislauf"):
    with closing(Player.learns(game)) as learner:
        return learner.heard[0]


def seat_at(address):
    """The save with which `join` would greet that address."""
    ticket, saved = Joined(address, "code", "ben", "secret"), None
    for saved in joining._earlier_games(ticket, GAMES):
        saved.journal.close()
    return saved and saved.journal.path


STARTS = {
    "menu": menu,
    "lesson": lesson,
    "join": lambda: seat_at("127.0.0.1:9"),
    "name": lambda: save_list.find("Monday"),
}


@pytest.mark.parametrize("crowd", CROWDS)
def test_after_one_look_no_start_opens_more_than_a_few_saves(home, opened, crowd):
    paths = fill(home, [CROWDS[crowd]] * MANY)
    for name, start in STARTS.items():
        start()
        opened.clear()
        start()
        assert len(opened) <= FEW, name
    assert all(path.read_bytes() == CROWDS[crowd] for path in paths)


@pytest.mark.parametrize("start", ["menu", "lesson", "join"])
@pytest.mark.parametrize("crowd", CROWDS)
def test_the_very_first_start_reads_only_the_ends_of_long_saves(home, monkeypatch, crowd, start):
    end = FINISHED * (crowd == "finished")
    fill(home, [lengthened(CROWDS[crowd].removesuffix(FINISHED), 500) + end] * 20)
    read_whole, real = set(), save_index.read_bytes
    monkeypatch.setattr(
        save_index, "read_bytes", lambda path, most: read_whole.add(path) or real(path, most)
    )
    STARTS[start]()
    assert len([path for path in read_whole if path.suffix == ".jsonl"]) <= 1


def test_a_new_game_and_a_number_open_no_other_save(home, opened, play):
    paths = fill(home, [UNNAMED] * MANY)
    opened.clear()
    anna = play("robots")
    anna.types("stats", f"open {MANY + 1}")
    assert anna.save == paths[-1]
    assert len(opened) == 2


@pytest.mark.parametrize("cached", [False, True])
def test_what_lies_under_all_other_saves_is_still_found(home, cached):
    fill(home, [CROWDS["finished"]] * MANY)
    if cached:
        menu()
    named = lengthened(sample("robots"), 500) + FINISHED
    old = fill(home, [sample("hindernislauf"), sample("guest"), named], "old", 10**8)
    fill(home, [sample("lesson").replace(b'"step":0', b'"step":1')], "lesson", 2 * 10**8)
    assert menu().startswith("Go on with Hindernislauf")
    assert seat_at("127.0.0.1:42065") == old[1]
    assert lesson("robots") == "Lesson 3 of 11: sliding."
    assert save_named("sunday") in old


def test_a_save_that_changes_behind_the_cache_is_looked_at_again(home):
    paths = fill(home, [CROWDS["finished"]] * MANY)
    assert menu().startswith("Which game?")
    times = paths[70].stat()
    paths[70].write_bytes(UNNAMED)
    os.utime(paths[70], ns=(times.st_atime_ns, times.st_mtime_ns))
    assert menu().startswith("Go on with Ricochet Robots")


@pytest.mark.parametrize("content", [b"", b"\xc1 nonsense", b"\x81\xa1a\x01"])
def test_a_spoilt_cache_is_made_anew(home, opened, content):
    fill(home, [*[CROWDS["finished"]] * MANY, sample("hindernislauf")])
    (home / "saves-index.cache").write_bytes(content)
    assert menu().startswith("Go on with Hindernislauf")
    opened.clear()
    menu()
    assert len(opened) == 1


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_a_lesson_that_went_through_an_editor_is_found(home, encoding):
    text = "Jörgs Lektion\n" + lengthened(sample("lesson"), 500).decode()
    fill(home, [text.replace("\n", "\r\n").encode(encoding)])
    assert lesson("robots") == "Lesson 3 of 11: sliding."


def test_a_game_that_was_talked_over_long_after_its_end_is_not_offered(home):
    fill(home, [lengthened(lengthened(UNNAMED, 500) + FINISHED, 500)])
    assert menu().startswith("Which game?")


def test_a_lesson_replaces_only_the_one_before_it(home, learn):
    paths = fill(home, [sample("lesson")] * MANY)
    learn("robots").types("lesson 5", "lesson 6")
    assert [path for path in paths if not path.exists()] == paths[:1]
    assert len(save_list.files()) == MANY


def test_two_learners_at_once_keep_their_own_progress(learn):
    anna, ben = learn("robots", lesson=2), learn("robots", lesson=6)
    ben.close()
    anna.types("lesson next")
    assert learn("robots").heard[0].startswith("Lesson 6 of 11")
    anna.close()
    assert learn("robots").heard[0].startswith("Lesson 3 of 11")
