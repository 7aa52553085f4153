"""Position files for a game: JSON as it is, and plain text through the game's notation."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from access_game.core.board import Colour
from access_game.core.game import Game, Games
from access_game.core.message import Refusal
from access_game.core.notation import Notation, Prose, WrongLine, merged
from access_game.core.text.words import Words, check_length, letters
from access_game.language.catalog import LANGUAGES, catalog, title_of
from access_game.language.vocabulary import Vocabulary
from access_game.storage.positions import TITLE_LINES, Numbered, Written

# So many lines tell which game a file is for.
TELLING_LINES = 100
# They steer `setup`, also in a game that has no such commands.
STEERING = ("term-undo", "term-anew")


@cache
def _vocabulary(language: str, folder: Path, terms: tuple[str, ...]) -> Vocabulary:
    return Vocabulary(language, folder, terms)


def notation_of(game: Game[Any]) -> Notation[Any]:
    if game.positions is None:
        raise Refusal("option-misplaced", option="--position", command=f"play {game.name}")
    return game.positions


def vocabulary_of(game: Game[Any], language: str) -> Vocabulary:
    return _vocabulary(language, game.catalogues, (*notation_of(game).terms, *STEERING))


def _own_lines(lines: Sequence[Numbered]) -> list[Numbered]:
    """Without comments. Of an exported page, only the part that is meant to be read back."""
    headings = {letters(catalog(language).format("export-notation")) for language in LANGUAGES}
    starts = [index + 1 for index, (_, text) in enumerate(lines) if letters(text) in headings]
    bare = ((number, text.partition("#")[0]) for number, text in lines[max(starts, default=0) :])
    return [line for line in bare if any(map(str.isalnum, line[1]))]


def _is_title(words: Words, game: Game[Any], vocabulary: Vocabulary) -> bool:
    """A misspelt first line must not pass for one, or its fact would be lost in silence."""
    notation, tokens = notation_of(game), words.ahead
    own = (*notation.terms, *notation.borrowed, *Colour)
    meanings = [t.meaning or vocabulary.meaning(words.suggest(t.text) or "") for t in tokens]
    named = [meaning in own for meaning in meanings]
    if not tokens or (named[0] and any(named[1:] or [True])):
        return not tokens
    squares = [index for index, token in enumerate(tokens) if token.square]
    # "Puzzle p1" is a title, and "gren c5" is none.
    return not any(index == 0 or any(named[max(index - 2, 0) : index + 2]) for index in squares)


def read_facts(game: Game[Any], lines: Sequence[Numbered], language: str) -> dict[Hashable, Any]:
    notation, vocabulary = notation_of(game), vocabulary_of(game, language)
    known: dict[Hashable, Any] = {}
    for index, (number, text) in enumerate(_own_lines(lines)):
        try:
            check_length(text)
            words = vocabulary.read(text)
            try:
                facts = notation.read(words, None)
            except Refusal:
                if known or index >= TITLE_LINES or not _is_title(words, game, vocabulary):
                    raise
            else:
                known = merged(notation, known, facts, correcting=False)
        except Refusal as refusal:
            raise WrongLine(number, refusal.message) from refusal
    return known


def _fit(game: Game[Any], written: Written, language: str) -> int:
    """How many of its entries or lines this game understands."""
    if game.positions is None:
        return 0
    if not isinstance(written.fields, Prose):
        return sum(written.fields.get(entry) is not None for entry in game.positions.entries)
    vocabulary, understood = vocabulary_of(game, language), 0
    for _, text in _own_lines(written.lines)[:TELLING_LINES]:
        with suppress(Refusal):
            check_length(text)
            understood += bool(game.positions.read(vocabulary.read(text), None))
    return understood


def game_of(written: Written, language: str, games: Games) -> Game[Any] | None:
    """The game that understands most of it, if any understands a part."""
    fits = [_fit(game, written, language) for game in games]
    return games[fits.index(max(fits))] if any(fits) else None


def _check_game(game: Game[Any], written: Written, language: str, games: Games) -> None:
    """One line may suit another game by a slip of the finger, but two do not."""
    for other in games:
        if other is not game and _fit(other, written, language) > _fit(game, written, language) + 1:
            raise Refusal(
                "position-other-game",
                path=written.path,
                title=title_of(other, language),
                game=other.name,
                command=other.adviser.name if other.adviser else "export",
            )


def understood(game: Game[Any], written: Written, language: str, games: Games) -> Written:
    """The position with the fields that JSON would give."""
    notation = notation_of(game)
    if not isinstance(written.fields, Prose):
        _check_game(game, written, language, games)
        return written
    try:
        facts = list(read_facts(game, written.lines, language).values())
        lacks = [gap.complaint for gap in notation.gaps(facts) if gap.complaint]
        if not lacks:
            return written._replace(fields=notation.fields(facts))
    except Refusal as refusal:
        _check_game(game, written, language, games)
        raise written.blame(refusal) from refusal
    _check_game(game, written, language, games)
    if not facts:
        raise Refusal("position-none", path=written.path)
    raise Refusal("position-lacks", path=written.path, reason=lacks[0])
