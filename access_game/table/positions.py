"""Position files for a game: which game one is for, its fields, and what to say about it."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from access_game.core.game import Game, Games
from access_game.core.message import Message, Refusal, say
from access_game.core.notation import Coded, Prose, WrongLine
from access_game.core.text.cleaning import clip, normal
from access_game.language.catalog import title_of
from access_game.language.slips import near
from access_game.storage.positions import Written
from access_game.table.position_lines import (
    MOST_NOTES,
    hidden_facts,
    is_title,
    own_lines,
    read_facts,
    skipped,
)
from access_game.table.position_words import PositionWords, notation_of

# So many lines tell which game a file is for.
TELLING_LINES = 100
# How much a code counts for a game that can read codes. It outweighs a slip of the finger.
CODE_FIT = 2
_SQUARE = re.compile(r"(?i)[a-q][0-9]{1,2}")


def _fit(game: Game[Any], written: Written, language: str) -> int:
    """How many of its entries or lines this game understands."""
    if game.positions is None:
        return 0
    if isinstance(written.fields, Coded):
        return CODE_FIT if game.positions().decode else 0
    if not isinstance(written.fields, Prose):
        return sum(written.fields.get(entry) is not None for entry in game.positions().entries)
    words, understood = PositionWords(game, language), 0
    for _, text in own_lines(written.lines, words, [])[:TELLING_LINES]:
        with suppress(Refusal):
            understood += words.reads(words.tokens(text))
    return understood


def game_of(written: Written, language: str, games: Games) -> Game[Any] | None:
    """The game that understands most of it, if any understands a part."""
    fits = [_fit(game, written, language) for game in games]
    return games[fits.index(max(fits))] if any(fits) else None


def check_game(game: Game[Any], written: Written, language: str, games: Games) -> None:
    """One line may suit another game by a slip of the finger, but two do not."""
    for other in games:
        if other is not game and _fit(other, written, language) > _fit(game, written, language) + 1:
            raise Refusal(
                "position-other-game" if written.path else "code-other-game",
                path=written.path,
                title=title_of(other, language),
                game=other.name,
                command=other.adviser.name if other.adviser else "export",
            )


def understood(game: Game[Any], written: Written, language: str, games: Games) -> Written:
    """The position with the fields that JSON would give, and notes on what was skipped."""
    notation = notation_of(game)
    if not isinstance(written.fields, Prose):
        check_game(game, written, language, games)
        notes = (*_titles(game, written, language), *_ignored(game, written, language))
        return written._replace(notes=notes) if notes else written
    try:
        known, noted = read_facts(written.lines, PositionWords(game, language))
        facts = list(known.values())
        lacks = [gap.complaint for gap in notation.gaps(facts) if gap.complaint]
        if not lacks:
            return written._replace(fields=notation.fields(facts), notes=tuple(noted))
    except Refusal as refusal:
        check_game(game, written, language, games)
        raise written.blame(refusal) from refusal
    check_game(game, written, language, games)
    if not facts:
        raise Refusal("position-none", path=written.path)
    raise Refusal("position-lacks", path=written.path, reason=lacks[0], skipped=noted)


def notes_on(game: Game[Any], written: Written, options: Mapping[str, str]) -> list[Message]:
    """All that was skipped or assumed in a position that has been understood."""
    try:
        return [*written.notes, *notation_of(game).remarks(written.fields, options)]
    except Refusal as refusal:
        raise written.blame(refusal) from refusal


def _titles(game: Game[Any], written: Written, language: str) -> Sequence[Message]:
    """JSON and codes are whole positions, so a fact beside one cannot be added to it."""
    titles = [(number, text) for number, text in written.titles if any(map(str.isalnum, text))]
    for number, text in titles:
        if not is_title(text, PositionWords(game, language)):
            raise written.blame(WrongLine(number, say("fact-outside", text=clip(normal(text)))))
    comments = written.comments
    hidden = hidden_facts(comments, PositionWords(game, language)) if comments else []
    return [*(skipped(number, text) for number, text in titles), *hidden[:MOST_NOTES]]


def _ignored(game: Game[Any], written: Written, language: str) -> Sequence[Message]:
    """Programs may add entries of their own. Only one that looks like a fact is worth telling."""
    notation, entries = notation_of(game), written.fields.value
    known = {"id", *notation.entries, *notation.further_entries}
    if not isinstance(entries, dict) or not (unknown := entries.keys() - known):
        return []
    words = PositionWords(game, language)
    odd = [
        clip(normal(key))
        for key in sorted(unknown)
        if _is_fact(key, known, words) or _SQUARE.fullmatch(str(entries[key]))
    ]
    return [say("note-ignored", entries=odd[:MOST_NOTES], known=sorted(known))] if odd else []


def _is_fact(key: str, known: Collection[str], words: PositionWords) -> bool:
    """Whether it is a word of positions, such as "silver", or a slip for an entry, as "rule" is."""
    return words.is_own_word(key) or bool(near(key, known, ()))
