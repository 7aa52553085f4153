"""What keeps the start quick. scripts/bench_start.py measures it."""

import pytest
from fluent.runtime import FluentBundle, FluentResource

from access_game.games import GAMES
from access_game.language.catalog import LANGUAGES, catalog
from tests.rigs.terminal import run

# Each is for a search, a device, the network or a file that a plain game does not need.
LATE = {
    "numba",
    "numpy",
    "pyttsx3",
    "miniaudio",
    "websockets",
    "tomlkit",
    "access_game.app.menu",
    "access_game.games.hindernislauf.notation",
    "access_game.games.ricochet.notation",
    "access_game.online",
    "access_game.output.export",
    "access_game.output.text_board",
    "access_game.tutorial",
}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_plain_game_imports_nothing_that_can_wait(game):
    result = run("play", game.name, "--players", "a,b", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0 and "fluent.runtime" in imported
    assert imported & LATE == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_entries_that_skip_the_parser_read_as_fluent_reads_them(language):
    for words in (catalog(language, game.catalogues) for game in GAMES):
        fixed = {k: s for k, s in words.sources.items() if "{" not in s.replace('{ "" }', "")}
        assert len(fixed) > 100
        bundle = FluentBundle([language], use_isolating=False)
        bundle.add_resource(FluentResource("".join(fixed.values())))
        for key in fixed:
            entry = bundle.get_message(key)
            for form, pattern in {"other": entry.value, **entry.attributes}.items():
                assert words.format(key, [form]) == bundle.format_pattern(pattern)[0], key
