"""Seeded nonsense for each reader, and the limits. ACCESS_GAME_ROUNDS sets how much nonsense."""

import json
import os
import re
import resource
import tracemalloc
from random import Random

import pytest

from access_game.core.message import Refusal, Style, Verbosity
from access_game.games import GAMES
from access_game.language.catalog import catalog
from access_game.settings.settings import Settings
from access_game.storage import loading, save_list, saves
from access_game.storage.positions import read_positions
from access_game.storage.records import Hosted, Joined
from access_game.storage.settings import SettingsFile
from access_game.table.positions import understood
from access_game.table.read_only_game import begun
from access_game.table.saves import described
from tests.rigs.data import DATA, ONE_CHIP, ROBOTS, changed
from tests.rigs.player import Player, position_file
from tests.rigs.random_play import CARELESS, noise, watch_refusals
from tests.rigs.terminal import run

ROUNDS = int(os.environ.get("ACCESS_GAME_ROUNDS", "250"))
ODD = [
    *("", "null", "true", "[]", "{}", "-1", "0", "1", "7", "1e999", "9" * 30, '"', "\\ud800", "\n"),
    *("h8", "a1", "i14", "z99", "red", "silver", "home", "none", "north", "/", "#", "ß", "²", "٣"),
    *("\x1b[2J", "\\u001b[2J", "\x00", "\u202e", "{ $x }", ",", ";", "."),
]
games = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def spoilt(text, rng):
    """With a few words swapped, lines lost or doubled, or its end cut off."""
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        parts = re.split(rng.choice([r"(\w+)"] * 4 + [r'("[^"]*"|\d+)', r"(.*\n)", r"(\W)"]), text)
        at = rng.randrange(len(parts)) | 1
        other = rng.choice(rng.choice([ODD, parts[1::2] or ODD]))
        parts[at : at + 1] = rng.choice([[other], [other], [], [*parts[at : at + 1], other]])
        text = "".join(parts[: at + 1] if rng.random() < 0.05 else parts)
    return text


def positions_for(game, path, language):
    return (understood(game, written, language, GAMES) for written in read_positions(path))


def check_told(message, game, rng):
    style = Style(rng.choice(["en", "de"]), rng.choice(list(Verbosity)))
    text = catalog(style.language, game.catalogues).render(message, style)
    assert text.replace("\N{NO-BREAK SPACE}", " ").replace("\n", " ").isprintable()


@games
def test_any_line_gets_an_answer_and_a_refusal_changes_nothing(play, game):
    rng, refusals = Random(1), 0
    for first in range(0, 2 * ROUNDS, 250):
        player = play(game.name, "anna,ben", rng.choice(["en", "de"]), seed=first, timer="off")
        refused = watch_refusals(player)
        for _ in range(250):
            sound = (
                CARELESS[game.name][1](player.state, rng) if not player.table.match.is_over else ""
            )
            parts = [rng.choice([sound, noise(player, rng)]) for _ in range(rng.randint(1, 3))]
            line = rng.choice([" ", ", ", "; ", " then ", " und "]).join(parts)
            line = spoilt(line, rng) if rng.random() < 0.3 else line
            # The solver's answers are tested elsewhere, and are slow.
            if re.search("(?i)hint|tip|best|lösung|solution", line):
                continue
            before, size = (
                (player.state, dict(player.context.notes)),
                player.save.stat().st_size,
            )
            refused.clear()
            told = player.types(line)
            assert told and all(map(str.isprintable, told)), line
            if refused and not any(refused):
                refusals += 1
                assert (player.state, player.context.notes) == before, line
                assert player.save.stat().st_size == size, line
        player.close()
    assert refusals > ROUNDS / 2


@games
def test_any_answer_in_setup_leaves_the_game_alone(play, game):
    rng, player = Random(2), play(game.name, "anna,ben")
    words = " ".join(p.read_text() for p in DATA.glob(f"sample-{game.name}*.txt")).split()
    words += ["none", "undo", "where", "reset", "wall", "east", "barrier", "rising", *ODD]
    table, before = player.table, player.state
    player.types("setup")
    for _ in range(ROUNDS):
        start = rng.randrange(len(words))
        line = " ".join(words[start : start + rng.randint(1, 4)])
        assert player.types(spoilt(line, rng) if rng.random() < 0.3 else line), line
        assert table.match.state == before, line
        # Nonsense may spell a yes.
        if player.table is not table:
            table, before = player.table, player.state
            player.types("setup")


@games
def test_any_position_file_is_played_or_refused(game, tmp_path):
    rng, path, outcomes = Random(3), tmp_path / "position", set()
    texts = [sample.read_text() for sample in sorted(DATA.glob(f"sample-{game.name}*"))]
    for _ in range(ROUNDS):
        path.write_bytes(spoilt(rng.choice(texts), rng).encode(rng.choice(["utf-8", "utf-16"])))
        try:
            for written in positions_for(game, str(path), "en"):
                begun(game, written.fields)
            outcomes.add("played")
        except Refusal as refusal:
            check_told(refusal.message, game, rng)
            outcomes.add("refused")
    assert outcomes == {"played", "refused"}


def test_any_save_is_played_rescued_or_refused_and_never_changed(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    rng, path, outcomes = Random(4), tmp_path / "save", set()
    texts = [sample.read_text() for sample in sorted(DATA.glob("format-*/*.jsonl"))]
    for number in range(ROUNDS):
        data = spoilt(rng.choice(texts), rng).encode()
        path.write_bytes(data)
        try:
            try:
                saved = saves.load(path, GAMES)
                outcomes.add("played")
            except loading.Damaged as damaged:
                check_told(damaged.message, GAMES[0], rng)
                saved = saves.recover(damaged, GAMES)
                outcomes.add("rescued")
            check_told(described(save_list.summary(path), "en", GAMES), saved.game, rng)
        except Refusal as refusal:
            check_told(refusal.message, GAMES[0], rng)
            outcomes.add("refused")
            saved = None
        assert path.read_bytes() == data
        # A spoilt address must never be looked up or called.
        is_local = saved and not isinstance(saved.role, Hosted | Joined)
        if is_local and saved.journal.path == path and number % 3 == 0:
            player = Player.resumes(path, settle=False)
            for line in ("status", "where", "board all", "last 9", "replay all"):
                player.types(line, searches=False)
            player.close()
            assert all(map(str.isprintable, player.heard))
    assert outcomes == {"played", "rescued", "refused"}


def test_any_settings_file_is_read_and_can_be_added_to(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    rng, path = Random(5), tmp_path / "settings.toml"
    for _ in range(ROUNDS):
        path.write_text(spoilt((DATA / "format-1" / "settings.toml").read_text(), rng))
        settings = Settings(path, GAMES)
        problems = settings.take_problems()
        for problem in problems:
            check_told(problem, GAMES[0], rng)
        if [problem.key for problem in problems] != ["settings-newer"]:
            settings.remember("verbosity", "full", "Anna")
            assert SettingsFile(path).get("verbosity", str, "anna") == "full"


def cap_memory():
    resource.setrlimit(resource.RLIMIT_DATA, (400 * 2**20,) * 2)


@pytest.mark.parametrize("command", ["resume", "advise"])
def test_a_file_without_end_is_refused_within_the_cap_on_memory(command):
    result = run(command, "/dev/zero", preexec_fn=cap_memory)
    assert (result.returncode, result.stderr) == (
        2,
        "/dev/zero is too large; the limit is 64 megabytes.\n",
    )


def test_a_huge_typed_line_costs_only_itself():
    result = run(
        "play", "robots", "--position", ROBOTS, lines=["r n " * 2**22, "r n"], preexec_fn=cap_memory
    )
    assert result.stdout.splitlines()[-2:] == [
        "That line is too long. The limit is 1,000 characters.",
        "Red d16, move 1.",
    ]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("red a1\n" * 10**4, "position-too-long"),
        ("x" * 10**6, "position-too-long"),
        ('{"a":' + "[" * 21, "position-too-deep"),
    ],
    ids=range(3),
)
def test_a_position_past_a_limit_is_refused(tmp_path, text, key):
    (tmp_path / "p").write_text(text)
    with pytest.raises(Refusal, match=key):
        list(positions_for(GAMES[0], str(tmp_path / "p"), "en"))


@pytest.mark.parametrize("line", [b"[" * 10**5, b"x" * (loading.LONGEST_LINE + 1)], ids=range(2))
def test_a_line_of_a_save_past_a_limit_is_damage(tmp_path, line):
    data = (DATA / "format-2" / "robots.jsonl").read_bytes() + b'{"x":' + line + b"\n"
    with pytest.raises(loading.Damaged, match="save-damaged"):
        loading.parse(data, tmp_path, GAMES)


def test_memory_for_positions_grows_no_faster_than_the_file(tmp_path):
    def peak(count):
        (tmp_path / "p").write_text(f"{json.dumps(ONE_CHIP)}\n" * count)
        tracemalloc.start()
        try:
            assert sum(1 for _ in positions_for(GAMES[0], str(tmp_path / "p"), "en")) == count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(1000) <= 10 * peak(100)


def test_escape_codes_in_names_and_files_reach_no_screen_or_voice(play, resume, tmp_path):
    code = "\x1b]0;title\x07\x1b[2J\x9b1m\u202e\x08"
    table = play("robots", f"an{code}na,ben", save=tmp_path / f"a{code}b")
    table.types(f"mark a{code}b", f"name c{code}d", "save", f"{code}x{code}yz", "bid 9")
    table.close()
    table.save.write_text(table.save.read_text().replace("Ben", json.dumps(f"B{code}en")[1:-1]))
    again = resume(table.save)
    again.types("status", "saves", "replay all", "seat ben")
    assert again.session.completions("bid 5 b") == ["B en"]
    result = run(
        "export", position_file(changed(ROBOTS, id=code)), "--out", tmp_path / f"{code}.txt"
    )
    lines = [*table.heard, *table.recorder.spoken, *again.heard, *again.recorder.spoken]
    lines += [result.stdout.strip(), *(tmp_path / f"{code}.txt").read_text().split("\n")]
    assert [line for line in lines if not line.isprintable() or "[2J" in line] == []
