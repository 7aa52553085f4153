"""Listing, naming, replaying, deleting and rescuing saved games, and what saving costs."""

import os
import re
import shutil
import sys

import pytest

from access_game.core.log import Proposal
from access_game.core.message import Refusal
from access_game.games import GAMES
from access_game.games.ricochet.actions import Pause
from access_game.storage import loading, saves
from tests.rigs.data import DATA, RACE, ROBOTS, SOLUTION
from tests.rigs.terminal import run


@pytest.fixture
def older(play):
    """A game called Sunday, from three days ago."""
    table = play("hindernislauf", "anna,ben,cem", position=RACE)
    table.types("name Sunday", "roll", "e5 g7", "put l7")
    table.close()
    days_ago = table.save.stat().st_mtime - 3 * 24 * 3600
    os.utime(table.save, (days_ago, days_ago))
    return table.save


def test_saves_are_listed_by_name_and_age(older, play):
    listed = play("robots").types("saves")
    assert listed[0].startswith("1: Ricochet Robots, Anna, round 1, none solved, ")
    assert listed[1].startswith("2: Sunday, Hindernislauf, Anna, Ben and Cem, after 1 move, ")
    assert re.search(r" days ago at \d+:\d\d[.]$", listed[1])
    assert run("saves").stdout.splitlines() == listed[:2]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("name SUNDAY", "Another game is called SUNDAY"),
        ("name 7", "cannot be a name"),
        ("open 1", "the game you are playing"),
        ("delete 1", "the game you are playing"),
        ("delete 9", 'no saved game "9"'),
        ("delete", "Something is missing"),
    ],
)
def test_a_wrong_name_or_number_is_refused(older, play, typed, answer):
    assert answer in play("robots").types(typed)[0]


def test_deleting_needs_a_yes(older, play):
    anna = play("robots")
    assert anna.types("delete two")[0].startswith("Delete Sunday, Hindernislauf")
    anna.types("no", "delete sunday", "where", "yes")
    assert run("delete", "sunday", lines=[""]).stdout.endswith("Nothing is deleted.\n")
    assert older.exists()
    assert anna.types("lösche sunday", "ja") == ["Deleted."]
    assert not older.exists()


def test_a_running_game_is_not_deleted(play):
    anna = play("robots")
    assert "open in another game" in run("delete", "1", lines=["yes"]).stderr
    anna.close()
    assert run("delete", anna.save, lines=["yes"]).stdout.endswith("Deleted.\n")


def test_another_kind_of_game_opens_in_the_same_sitting(older):
    lines = ["r n", "open sunday", "where barricades", *["older"] * 9, "open 2", "line"]
    result = run("play", "robots", "--position", ROBOTS, lines=lines)
    assert (result.returncode, result.stderr) == (0, "")
    assert "l7" in result.stdout.partition("Game resumed.")[2]
    assert result.stdout.endswith("1 move: red north.\n")


def test_a_replay_goes_step_by_step_in_either_language_and_changes_nothing(older, resume):
    table = resume(older)
    table.types("roll")
    state = table.state
    assert "e5 to g7" in table.types("replay")[1]
    assert "unknown" in table.types("mroe")[0]
    last = table.types("sprache deutsch", "alle")
    assert "das Hindernis auf l7" in last[0]
    assert last[-1] == "Ende des Rückblicks."
    assert table.state == state


@pytest.mark.parametrize(("lang", "told"), [("en", "Solved in 6 moves"), ("de", "Gelöst in 6")])
def test_a_replay_from_the_command_line(play, lang, told):
    table = play("robots", "anna,ben", position=ROBOTS)
    table.types(SOLUTION, "bid", "pass ben", "prove")
    before = table.save.read_bytes()
    assert told in run("replay", "--lang", lang).stdout
    assert table.save.read_bytes() == before


@pytest.fixture
def damaged(older):
    older.write_text(older.read_text().replace('"l7"', '"a1"'))
    return older.read_bytes()


def test_a_damaged_save_is_rescued_into_a_copy(older, damaged):
    refused = run("resume", "sunday")
    assert refused.returncode == 2
    assert "breaks the rules; resume it with --recover" in refused.stderr
    assert "Recovered up to action 3" in run("resume", "sunday", "--recover").stdout
    assert "the barricade on l7" in run("resume", lines=["put l7"]).stdout
    assert older.read_bytes() == damaged


def test_the_menu_and_open_offer_the_rescue(older, damaged, play):
    anna = play("robots")
    assert "Go on from the line before, in a copy?" in anna.types("open sunday")[0]
    assert "Recovered up to action 3" in run(lines=["yes"]).stdout
    anna.types("yes")
    assert len(anna.table.match.log) == 3
    assert older.read_bytes() == damaged


def test_notes_that_ask_for_impossible_moves_are_damage(tmp_path):
    lines = (DATA / "format-2" / "robots.jsonl").read_bytes().splitlines(keepends=True)
    first_slide = next(n for n, line in enumerate(lines) if b'"action":{"do":"slide"' in line)
    kept = [line for line in lines[: first_slide + 1] if b'"together"' not in line]
    again = b'{"do":"slide","robot":"red","direction":"north"}'
    notes = b'{"type":"notes","seat":0,"notes":{"round":1,"queued":[%s]}}\n' % again
    with pytest.raises(loading.Damaged) as damaged:
        loading.parse(b"".join([*kept, notes]), tmp_path / "save", GAMES)
    assert damaged.value.message.args["why"].key == "why-illegal"
    assert saves.recover(damaged.value, GAMES).match.state.prover == 0


def test_a_step_is_loaded_whole_or_not_at_all(play, tmp_path):
    table = play("robots", "anna,ben", position=ROBOTS)
    table.types(SOLUTION, "bid", "pass ben")
    size, before = table.save.stat().st_size, len(table.table.match.log)
    table.types("prove")
    data, lengths = table.save.read_bytes(), set()
    for end in range(size, len(data) + 1, 7):
        lengths.add(len(loading.parse(data[:end], tmp_path, GAMES).match.log))
    assert {before} <= lengths <= {before, len(table.table.match.log)}


@pytest.mark.parametrize(
    "sample", sorted(DATA.glob("format-*/*.jsonl")), ids=lambda p: f"{p.parent.name}-{p.stem}"
)
def test_a_save_of_any_version_goes_on_as_the_latest(resume, tmp_path, sample):
    table = resume(shutil.copyfile(sample, tmp_path / "save"))
    table.types("name again")
    table.close()
    assert b'"version":2' in table.save.read_bytes()
    assert (
        saves.load(table.save, GAMES).match.log[: len(table.table.match.log)]
        == saves.load(sample, GAMES).match.log
    )


def test_format_2_keeps_names_and_shortened_notes(resume, tmp_path):
    table = resume(shutil.copyfile(DATA / "format-2" / "robots.jsonl", tmp_path / "save"))
    assert table.types("saves")[0].startswith("1: Sunday, ")
    assert table.types("recall first")[0].startswith("Back at first, after 1 move.")


def calls(work):
    """A cost that no other load on the machine can change."""
    count = 0

    def note(*_):
        nonlocal count
        count += 1

    sys.setprofile(note)
    try:
        work()
    finally:
        sys.setprofile(None)
    return count


def test_the_5000th_action_costs_what_the_50th_did_and_loading_is_linear(play, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    table = play("robots", "anna,ben")
    table.types("bid 9")
    match, costs = table.table.match, {}
    for length in (50, 500, 5000):
        while len(match.log) < length:
            table.table.propose([Proposal(0, Pause(not table.state.sand.paused))], 0)
            table.table.take_events()
            table.table.save()
        table.types("pause", "pause")
        size = table.save.stat().st_size
        work = calls(lambda: table.types("pause", "pause"))
        loads = calls(lambda: saves.load(table.save, GAMES))
        costs[length] = work, table.save.stat().st_size - size, loads
    assert costs[5000][0] <= 1.02 * costs[50][0]
    assert costs[5000][1] == costs[50][1]
    assert costs[5000][2] <= 10 * costs[500][2]


def test_play_stops_before_a_save_could_not_be_read(play, resume, monkeypatch):
    monkeypatch.setattr(loading, "MOST_ACTIONS", 12)
    table = play("robots", "anna,ben")
    assert "size limit of a save" in table.types("bid 9", *["pause"] * 6)[0]
    table.close()
    assert resume().state == table.state
    monkeypatch.setattr(loading, "MOST_ACTIONS", 3)
    with pytest.raises(Refusal, match="save-too-long"):
        saves.load(table.save, GAMES)


@pytest.mark.parametrize(
    ("name", "kept"), [("host", "Hosted"), ("guest", "Joined"), ("lesson", "Learning")]
)
def test_format_2_keeps_the_part_that_a_save_plays(name, kept):
    saved = saves.load(DATA / "format-2" / f"{name}.jsonl", GAMES)
    assert type(saved.role).__name__ == kept
    assert saved.match.setup.people == {"guest": (0, 1)}.get(name, (0,))
