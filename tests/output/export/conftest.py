import pytest

from access_game.output.braille import search
from tests.rigs.command_line import call
from tests.rigs.player import position_file


@pytest.fixture
def attempt(tmp_path):
    def run(source, name, lang="en", **options):
        flags = [f"--{key}={value}" for key, value in options.items()]
        return call(
            "export",
            position_file(source),
            "--out",
            tmp_path / name,
            *["--lang", lang] * bool(lang),
            *flags,
        )

    return run


@pytest.fixture
def export(attempt, tmp_path):
    def run(source, name, lang="en", **options):
        status, run.said, complaint = attempt(source, name, lang, **options)
        assert (status, complaint) == (0, "")
        return tmp_path / name

    return run


@pytest.fixture
def refused(attempt):
    def run(source, name, **options):
        status, _, complaint = attempt(source, name, **options)
        assert status == 2
        return complaint.strip()

    return run


@pytest.fixture
def no_liblouis(monkeypatch, tmp_path):
    monkeypatch.setattr(search, "ROOT", tmp_path)
    monkeypatch.setattr(search, "liblouis", lambda: search.find("linux"))
