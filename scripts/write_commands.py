"""Writes the manual's lists of commands and keys from the game's own tables and help texts.

Run: python -m scripts.write_commands
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from access_game.core.command import Kind
from access_game.core.game import Game
from access_game.core.message import Style, say
from access_game.games import GAMES
from access_game.language.catalog import catalog
from access_game.language.vocabulary import Vocabulary
from access_game.session import keys
from access_game.session.commands import command_table

DOCS = Path(__file__).parents[1] / "docs"
PAGES = {"en": DOCS / "commands.md", "de": DOCS / "de" / "befehle.md"}
WORDS = {
    "en": {
        "title": "Commands and keys",
        "opening": "This page is written by `python -m scripts.write_commands`, from the game's "
        "own help. [Typing](typing.md) says how lines are read, and [Befehle](de/befehle.md) has "
        "the German words. Both languages always work.",
        "both": "In both games",
        "settings": "Settings",
        "others": "With guests, and in lessons",
        "commands": "Example | Short | What it does",
        "explore": "Explore mode",
        "here": "After `explore`, one key gives one line about the square under your cursor, and "
        "a whole game can be played that way. Each key stands for a typed command, in which "
        "`here` is the cursor's square. J asks for a square to jump to, and C takes one typed "
        "command. The arrows do the same with Shift.",
        "key": "Key",
        "names": "Page Up|Page Down|Up|Right|Down|Left|Space|Comma|Full stop|Question mark",
    },
    "de": {
        "title": "Befehle und Tasten",
        "opening": "Diese Seite wird mit `python -m scripts.write_commands` aus der Hilfe des "
        "Spiels erzeugt. Die [englischen Wörter](../commands.md) gelten ebenfalls immer. "
        "Alles Weitere steht im [Handbuch](handbuch.md).",
        "both": "In beiden Spielen",
        "settings": "Einstellungen",
        "others": "Mit Gästen und in Lektionen",
        "commands": "Beispiel | Kurz | Wirkung",
        "explore": "Erkunden",
        "here": "Nach `erkunde` bewegst du mit einzelnen Tasten einen Cursor über das Brett. "
        "So lässt sich eine ganze Partie spielen. Jede Taste steht für einen Befehl, in dem "
        "`hier` das Feld des Cursors meint. J fragt, auf welches Feld du willst, und nach C "
        "tippst du einen einzelnen Befehl. Mit Umschalt tun die Pfeiltasten dasselbe.",
        "key": "Taste",
        "names": "Bild auf|Bild ab|Pfeil hoch|Pfeil rechts|Pfeil runter|Pfeil links|Leertaste|"
        "Komma|Punkt|Fragezeichen",
    },
}
NAMED_KEYS = ("pageup", "pagedown", "up", "right", "down", "left", "space", ",", ".", "?")


def table(heading: str, rows: Iterable[Iterable[str]]) -> str:
    rule = " | ".join("---" for _ in heading.split("|"))
    return "\n".join(f"| {line} |" for line in [heading, rule, *map(" | ".join, rows)])


def commands(language: str, game: Game[Any], names: Iterable[str]) -> str:
    words, own = catalog(language, game.catalogues), Vocabulary(language, game.catalogues).own

    def row(name: str) -> list[str]:
        example, what = (
            words.render(say(f"{k}-{name}"), Style(language)) for k in ("example", "help")
        )
        if example.split()[0] != own[name][0]:
            example = f"{own[name][0]} {example}"
        short = ", ".join(f"`{word}`" for word in own[name][1:] if len(word) <= 2)
        return [f"`{example}`", short, " ".join(what.splitlines())]

    return table(WORDS[language]["commands"], map(row, names))


def key_rows(language: str) -> Iterator[list[str]]:
    named = dict(zip(NAMED_KEYS, WORDS[language]["names"].split("|"), strict=True))
    for key in {
        key: None for bound in (keys.SHARED, *(g.commands.keys for g in GAMES)) for key in bound
    }:
        row = [named.get(key, key.capitalize())]
        for game in GAMES:
            own = Vocabulary(language, game.catalogues).own
            typed = [
                own.get(w, [w])[0]
                for w in (keys.command_for(key, game.commands.keys) or "").split()
            ]
            row.append(f"`{' '.join(typed)}`" if typed else "")
        yield row


def page(language: str) -> str:
    words, first = WORDS[language], GAMES[0]
    shared = command_table(first).items()
    general = [n for n, c in shared if c.kind is Kind.GENERAL]
    settings = [n for n, c in shared if c.kind is Kind.SETTING and n not in first.commands.settings]
    own = {g.name: [*(c.name for c in g.commands.table), *g.commands.settings] for g in GAMES}
    known = {*general, *settings, *(name for names in own.values() for name in names)}
    explained = [
        k.removeprefix("example-") for k in catalog(language).sources if k.startswith("example-")
    ]
    titles = [catalog(language, game.catalogues).format("title") for game in GAMES]
    sections = {
        words["both"]: commands(language, first, general),
        **{t: commands(language, g, own[g.name]) for t, g in zip(titles, GAMES, strict=True)},
        words["settings"]: commands(language, first, settings),
        words["others"]: commands(language, first, sorted(set(explained) - known)),
        words["explore"]: f"{words['here']}\n\n"
        + table(" | ".join([words["key"], *titles]), key_rows(language)),
    }
    parts = [f"# {words['title']}", words["opening"]]
    return "\n\n".join([*parts, *(f"## {h}\n\n{body}" for h, body in sections.items())]) + "\n"


if __name__ == "__main__":
    for language, path in PAGES.items():
        path.write_text(page(language), encoding="utf-8")
