"""Fluent skips a faulty entry in silence, so every entry is checked here."""

import ast
import re
from collections import Counter

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from access_game.core.text.cleaning import fold
from access_game.games import GAMES
from access_game.language.catalog import LANGUAGES, SHARED, catalog, entries
from access_game.language.vocabulary import spellings
from access_game.network.protocol import Reason
from access_game.session.commands.help import KEY_LINES
from access_game.settings.table import SETTINGS, of_game
from access_game.table.rule_words import rule_options
from tests.rigs.data import ROOT
from tests.rigs.messages import every_rendering, variables

FOLDERS = [SHARED, *(game.catalogues for game in GAMES)]
folders = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


@folders
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_parses_and_is_found_once(folder, language):
    keys = Counter()
    for path in {*(folder / language).glob("*.ftl"), *(SHARED / language).glob("*.ftl")}:
        entries = FluentParser().parse(path.read_text()).body
        assert not [entry.content for entry in entries if isinstance(entry, ftl.Junk)]
        keys.update(entry.id.name for entry in entries if isinstance(entry, ftl.Message))
    # Ricochet Robots gives the table's command a second use.
    keys.subtract(key for key in ("help-who", "example-who") if keys[key] == 2)
    assert keys == Counter(catalog(language, folder).sources.keys())


@folders
def test_both_languages_have_the_same_entries_with_the_same_values(folder):
    english, german = catalog("en", folder), catalog("de", folder)
    assert entries(folder, "en").keys() == entries(folder, "de").keys()
    for key in english.sources:
        # A verb may be the same for "you" and others in only one of them.
        assert variables(english, key) ^ variables(german, key) <= {"you"}, key


@folders
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_renders_in_every_style(folder, language):
    for key, text in every_rendering(language, folder):
        assert not re.search(r"[{}$]|  | [,.](?!\w)", text), (key, text)


@folders
def test_no_word_has_two_meanings(folder):
    meanings = {}
    for language in LANGUAGES:
        for meaning, words in spellings(language, folder).items():
            for word in words:
                meanings.setdefault(fold(word), set()).add(meaning)
    assert [word for word, found in meanings.items() if len(found) > 1] == ["g"]


def sources(folder):
    paths = folder.rglob("*.py") if folder != SHARED else (ROOT / "access_game").rglob("*.py")
    return [ast.parse(path.read_text()) for path in paths]


@folders
def test_the_source_gives_each_message_the_values_it_needs(folder):
    words = [
        catalog("en", game.catalogues) for game in GAMES if folder in (SHARED, game.catalogues)
    ]
    for node in (node for tree in sources(folder) for node in ast.walk(tree)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "Refusal"):
            key = node.args[0]
            for option in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
                if isinstance(option, ast.Constant):
                    given = {keyword.arg for keyword in node.keywords}
                    having = [each for each in words if option.value in each.sources]
                    assert any(variables(e, option.value) <= given for e in having), option.value


@folders
def test_no_entry_is_left_unused(folder):
    words = catalog("en", folder)
    trees = sources(SHARED)
    named = {n.value for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant)}
    others = "".join(s for game in GAMES for s in catalog("en", game.catalogues).sources.values())
    by_pattern = ("word-", "help-", "example-", "now-", "commands-", "column-", "sound-", "term-")
    by_pattern += (
        "teach-",
        "waiting-",
        "task-",
        "lesson-",
        "letter-",
        "learnt-",
        "stats-",
        "button-",
        "page-",
        "filler-",
        "phrases-of-",
        "related-of-",
        "questions-of-",
        "rule-words-of-",
        "whole-lines-of-",
        # tests/cli/test_help.py finds the unused ones of these.
        "usage-",
    )
    named |= {f"keys-{topic}" for topic in KEY_LINES}
    settings = [*SETTINGS, *(each for game in GAMES for each in of_game(game))]
    named |= {f"{each.key}-{word}" for each in settings for word in (*each.choices, "is")}
    options = [each for game in GAMES for each in rule_options(game).values()]
    named |= {"rule-usual", *(f"rule-{each.name}" for each in options)}
    named |= {f"menu-{each.name}" for each in options if each.needs_computer}
    named |= {f"theme-{theme}" for game in GAMES for theme in game.themes}
    named |= {f"denied-{reason}" for reason in Reason}
    unused = [
        key
        for key in words.sources
        if key not in named and not key.startswith(by_pattern) and f"{{ {key} }}" not in others
    ]
    assert unused == []
