"""Each subcommand's help names the options that it takes and no others, with an example."""

import io
import re
import shutil

import pytest

from access_game.cli import doctor, main
from access_game.cli.arguments import SPELLINGS
from access_game.cli.subcommands import all_options, table
from access_game.cli.usage import USUAL
from access_game.core.message import Refusal
from access_game.games import GAMES
from access_game.language.catalog import LANGUAGES, Catalogues, catalog
from access_game.online import hosting, joining
from tests.rigs.command_line import call
from tests.rigs.data import RACE, ROBOTS
from tests.rigs.many_saves import fill, sample

TITLES = [each.title for row in table(GAMES).values() for each in row.usage.for_each(GAMES)]
TOPICS = [*TITLES, "play", "host", "output"]
OPTIONS = {option.name: option for option in all_options(GAMES)}
VALUES = {"lang": "en", "verbosity": "full", "timer": "60", "braille": "en-g1", "input": "en-g1"}
languages = pytest.mark.parametrize("language", LANGUAGES)


def help_on(topic, language="en"):
    done = call("help", *topic.split(), "--lang", language)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def named_in(text):
    flags = {SPELLINGS.get(flag, flag) for flag in re.findall(r"--[a-z-]+", text)}
    return {flag[2:] for flag in flags} - {"help"}


@pytest.fixture
def only_checked(monkeypatch):
    """The command line is checked, and then nothing runs."""
    checked = main.subcommand_of
    monkeypatch.setattr(main, "subcommand_of", lambda given: checked(given) and (lambda _: None))


def takes(title, option):
    value = [VALUES.get(option.name, "1")] if option.takes_value else []
    return call(*title.split(), f"--{option.name}", *value).returncode == 0


@pytest.mark.parametrize("title", TITLES)
def test_it_names_every_option_that_is_taken_and_no_other(title, request, tmp_path, monkeypatch):
    named = [named_in(help_on(title, language)) for language in LANGUAGES]
    request.getfixturevalue("only_checked")
    monkeypatch.chdir(tmp_path)
    taken = {name for name, option in OPTIONS.items() if takes(title, option)}
    assert {"lang"} < taken < OPTIONS.keys()
    assert named == [taken] * len(LANGUAGES)


@languages
def test_every_option_has_a_line_that_explains_it(language):
    lines = [line for topic in TOPICS for line in help_on(topic, language).splitlines()]
    assert {line.split()[0][2:] for line in lines if line.startswith("--")} == OPTIONS.keys()
    assert [line for line in lines if re.search(r"^\s|^$|\s\s|[][|]", line)] == []


@languages
@pytest.mark.parametrize("topic", TOPICS)
def test_its_example_is_accepted(topic, language, home, tmp_path, monkeypatch):
    """All is set up as for play, but no game begins and no port or device is opened."""

    async def no_play(*_):
        pass

    [example] = re.findall(r"(?m)^(?:Example|Beispiel): access-game (.*)", help_on(topic, language))
    assert topic not in TITLES or help_on(example).split() == help_on(topic).split()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(main, "_play", no_play)
    monkeypatch.setattr(hosting, "listen_at", lambda address: io.BytesIO())
    monkeypatch.setattr(doctor, "examine", lambda given: None)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    files = {"position": ROBOTS, "stellung": ROBOTS, "race": RACE, "lauf": RACE}
    for name, position in files.items():
        shutil.copy(position, f"{name}.txt")
    fill(home, [sample("robots"), sample("hindernislauf")])
    done = call(*example.split(), "--lang", language)
    assert (done.returncode, done.stderr) == (0, "")


@languages
def test_the_example_of_join_gets_as_far_as_connecting(language, monkeypatch):
    async def enter(ticket, games):
        tickets.append(ticket)
        raise Refusal("nothing-to-resume")

    tickets = []
    monkeypatch.setattr(joining, "_enter", enter)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    call(*re.search(r": access-game (join .*)", help_on("join", language))[1].split())
    assert [ticket.name for ticket in tickets] == ["Ben"]


@pytest.mark.parametrize(
    ("topic", "spellings"),
    [
        ("", ["--help", "-h", "/?", "hilfe", "help help", "--speech --help"]),
        ("tutorial", ["tutorial -h", "lernen --help", "hilfe lernen", "tutorial robots 3 -h"]),
        ("play robots", ["play Roboter --help", "-h play ricochet", "help robots"]),
        ("play hindernislauf", ["play malefiz --pawns 2 --unknown --help", "help play malefiz"]),
        ("host robots", ["host robots --guests --help", "hilfe host roboter"]),
        ("solve", ["solve - --help", "solve missing.json /?"]),
        ("output", ["hilfe ausgabe"]),
    ],
)
def test_every_way_to_ask_gets_the_same_help(topic, spellings, home):
    assert {call(*each.split()).stdout for each in spellings} == {help_on(topic)}
    assert not home.exists()


@languages
def test_bare_help_is_one_line_for_each_subcommand_and_says_how_to_get_more(language):
    lines = help_on("", language).splitlines()
    assert [line.split()[0] for line in lines[2:-3]] == list(table(GAMES))
    assert lines[-1].endswith(": access-game play robots --help")


@pytest.mark.parametrize(
    ("topic", "first"),
    [
        ("play robots", "players moves chips timer barriers"),
        ("play hindernislauf", "players rules pawns dice"),
        ("host hindernislauf", "guests listen players code"),
    ],
)
def test_the_usual_options_come_first(topic, first):
    usual = help_on(topic).partition("Other options:")[0]
    assert re.findall(r"(?m)^--(\S+)", usual) == first.split()


def test_no_usual_option_and_no_entry_is_left_over(monkeypatch):
    def noting(wording, message, *more):
        told.add(message.key)
        return render(wording, message, *more)

    told, render = set(), Catalogues.render
    monkeypatch.setattr(Catalogues, "render", noting)
    for topic in ("", *TOPICS):
        help_on(topic)
    keys = {key for game in GAMES for key in catalog("en", game.catalogues).sources}
    assert {key for key in keys if key.startswith("usage")} == told
    for name, usual in USUAL.items():
        usages = table(GAMES)[name].usage.for_each(GAMES)
        assert set(usual) <= {option.name for each in usages for option in each.options}
