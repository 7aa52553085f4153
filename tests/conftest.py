from contextlib import closing
from itertools import count

import pytest

from access_game.storage import saves
from tests.rigs.near_party import NearParty
from tests.rigs.network import Party
from tests.rigs.player import Player
from tests.rigs.private import nowhere
from tests.rigs.terminal import Terminal


def pytest_addoption(parser):
    parser.addoption("--desktop", action="store_true", help="add the slow tests with real devices")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--desktop"):
        items[:] = [item for item in items if not item.get_closest_marker("desktop")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's own settings, saves, language or devices."""
    for name, value in nowhere(tmp_path).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("ACCESS_GAME_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    # On a busy machine, any answer can take long enough to be announced.
    monkeypatch.setenv("ACCESS_GAME_WAIT_MS", "86400000")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.delenv("ACCESS_GAME_DEBUG", raising=False)
    return tmp_path / "home"


def _closing(make):
    made = []

    def start(*args, **options):
        made.append(make(*args, **options))
        return made[-1]

    yield start
    for each in made:
        each.close()


@pytest.fixture
def play():
    yield from _closing(Player.starts)


@pytest.fixture
def resume():
    yield from _closing(Player.resumes)


@pytest.fixture
def learn():
    yield from _closing(Player.learns)


@pytest.fixture
def terminal():
    yield from _closing(Terminal)


@pytest.fixture
def party(tmp_path):
    with closing(Party(tmp_path)) as party:
        yield party


@pytest.fixture
def near(tmp_path, monkeypatch):
    # Two programs give their saves different names by their process ids.
    fresh_path, numbers = saves.fresh_path, count()
    monkeypatch.setattr(saves, "fresh_path", lambda game: fresh_path(f"{game}-{next(numbers)}"))
    with closing(NearParty(tmp_path)) as party:
        yield party
