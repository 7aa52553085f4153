"""From the lines of a text position to its facts, and to notes on what was skipped."""

import re
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile
from typing import Any, NamedTuple

from access_game.core.board import Colour
from access_game.core.message import Message, Refusal, say
from access_game.core.notation import TITLE, WrongLine, merged
from access_game.core.text.cleaning import clip, fold, normal
from access_game.core.text.words import FILLERS, LONGEST_LINE, Token, letters
from access_game.language.catalog import LANGUAGES, catalog
from access_game.language.vocabulary import listed
from access_game.storage.positions import COMMENT, TITLE_LINES, Numbered
from access_game.table.position_marks import doubtful_bullets, unmarked
from access_game.table.position_words import PositionWords

# A fact may take this many lines, and a list that many.
LINES_OF_A_FACT, LINES_OF_A_LIST = 6, 100
MOST_NOTES = 5
# Only a file that repeats itself can have more.
MOST_FACTS = 1000
_UNUSED_WORD = ("stray-word", "misspelt")
_MISNAMED = ("misspelt", "rules-unknown")
# As in "Game #3, purple c5", where the sign is more likely meant for the number.
_NUMBER_SIGN = re.compile(r"# *[0-9]")


class Read(NamedTuple):
    """The facts of a text by their topics, and what to say about how they were read."""

    known: dict[Hashable, Any]
    notes: Sequence[Message] = ()


class _Statement(NamedTuple):
    """One line, or several that are read as one because a list or a fact wraps."""

    numbers: tuple[int, ...]
    tokens: tuple[Token, ...]
    asked: Hashable = None

    def followed_by(self, other: "_Statement") -> "_Statement":
        opening = [replace(token, after_pause=True) for token in other.tokens[:1]]
        return _Statement(self.numbers + other.numbers, (*self.tokens, *opening, *other.tokens[1:]))


def skipped(number: int, text: str) -> Message:
    return say("note-skipped", line=number, text=clip(normal(text).strip(), 40))


def own_lines(
    lines: Sequence[Numbered], words: PositionWords, notes: list[Message]
) -> list[Numbered]:
    """Without comments. Of an exported page, only the part that is meant to be read back."""
    headings = {letters(catalog(language).format("export-notation")) for language in LANGUAGES}
    start = max(
        (n + 1 for n, (_, text) in enumerate(lines) if letters(text) in headings), default=0
    )
    if start > 1:
        notes.append(say("note-page", line=lines[start - 1][0]))
    kept, comments = [], []
    for number, line in lines[start:]:
        text = "" if line.startswith(COMMENT) else line.partition("#")[0]
        if comment := line[len(text) :]:
            comments.append((number, comment))
        if any(map(str.isalnum, text)):
            kept.append((number, text))
    notes += [*hidden_facts(comments, words), *doubtful_bullets(kept)]
    return unmarked(kept)


def hidden_facts(comments: Sequence[Numbered], words: PositionWords) -> list[Message]:
    """A note for each comment that may be meant to count, such as a heading in Markdown."""
    return [skipped(number, text) for number, text in comments if _may_be_fact(text, words)]


def _may_be_fact(comment: str, words: PositionWords) -> bool:
    tokens = words.bare_words(comment)
    own = [token for token in tokens if words.is_own(token)]
    squares = [token for token in tokens if token.square]
    # A square among other words may be a name, as in "Puzzle p1".
    if squares and (own or squares[1:] or squares == tokens or _NUMBER_SIGN.match(comment)):
        return True
    return bool(own) and (words.reads(own) or words.reads([t for t in tokens if t.is_known]))


def is_title(text: str, words: PositionWords) -> bool:
    """A line that holds a square or a fact, even a misspelt one, is never a title."""
    tokens = words.bare_words(text)
    if len(text) > LONGEST_LINE or any(token.square for token in tokens):
        return False
    # As in "Board 2" and "Hindernislauf, 26.12.2026".
    is_numbered = tokens[1:] and all(token.number is not None for token in tokens[1:])
    if is_numbered and fold(tokens[0].text) in listed("title-nouns"):
        return True
    own = [token for token in tokens if words.is_own(token)]
    # As in "we play the classic rules" and "Malefiz rules".
    if any(token.meaning == "rules" for token in own):
        return False
    named = [words.is_own(t) or (not t.is_meaningful and bool(words.near(t.text))) for t in tokens]
    if named and named[0]:
        fault = _fault(_Statement((0,), tuple(tokens)), words)
        # "Red October" is a title, but "roll 7" and "silver 5e" are facts with a wrong value.
        has_value = any(named[1:] or [True]) or any(map(str.isdigit, tokens[1].text))
        if has_value or (fault and fault.message.key not in _UNUSED_WORD):
            return False
    return not words.reads(own)


def read_facts(lines: Sequence[Numbered], words: PositionWords) -> Read:
    notes: list[Message] = []
    known: dict[Hashable, Any] = {}
    size = 0
    for statement in _statements(own_lines(lines, words, notes), words, notes):
        facts, earlier = words.facts(statement.tokens, statement.asked), known
        # A long list costs time even if its lines add nothing.
        size += max(len(facts), len(statement.numbers))
        if size > MOST_FACTS:
            raise WrongLine(statement.numbers[0], say("facts-too-many", most=MOST_FACTS))
        try:
            known = merged(words.notation, known, facts, correcting=False)
        except Refusal as refusal:
            raise WrongLine(_line_at_fault(statement, refusal, lines), refusal.message) from refusal
        seen: dict[Hashable, Any] = {}
        for fact in facts:
            if fact in (earlier.get(fact.topic), seen.get(fact.topic)):
                notes.append(say("note-repeated", line=statement.numbers[0], fact=fact.told))
            seen[fact.topic] = fact
    if notes[MOST_NOTES + 1 :]:
        notes[MOST_NOTES:] = [say("note-more", count=len(notes) - MOST_NOTES)]
    return Read(known, notes)


def _line_at_fault(statement: _Statement, refusal: Refusal, lines: Sequence[Numbered]) -> int:
    args = refusal.message.args
    square = re.compile(rf"(?i)\b(?:{args.get('square')}|{args.get('neighbour')})\b")
    found = [n for n, text in lines if n in statement.numbers and square.search(text)]
    return found[-1] if found else statement.numbers[0]


def _statements(
    lines: Sequence[Numbered], words: PositionWords, notes: list[Message]
) -> Iterator[_Statement]:
    """A line is read by itself if it can be, and else with the lines before or after it."""
    latest: _Statement | None = None
    index, begun = 0, False
    while index < len(lines):
        number, text = lines[index]
        try:
            found = _statement(latest, lines[index : index + LINES_OF_A_FACT], words)
        except WrongLine as wrong:
            if begun or index >= TITLE_LINES:
                raise
            if not is_title(text, words):
                raise _with_title_hint(wrong, text, words) from wrong
            found = None
        if latest and not (found and found.numbers[0] == latest.numbers[0]):
            yield latest
        if found is None and words.reads(title := words.bare_words(text), TITLE):
            yield _Statement((number,), tuple(title), TITLE)
        elif found is None:
            notes.append(skipped(number, text))
        latest, begun = found, begun or found is not None
        index += sum(each >= number for each in found.numbers) if found else 1
    if latest:
        yield latest


def _with_title_hint(wrong: WrongLine, text: str, words: PositionWords) -> WrongLine:
    """Says how to keep a title, unless the line is plainly meant as a fact."""
    tokens = words.bare_words(text)
    is_fact = any(map(words.is_own, tokens[:1])) and any(token.square for token in tokens)
    is_fact |= any(words.reads([token]) for token in tokens)
    if is_fact or wrong.message.key in _MISNAMED or all(t.is_meaningful for t in tokens):
        return wrong
    return WrongLine(wrong.number, say("or-title", reason=wrong.message))


def _statement(
    latest: _Statement | None, lines: Sequence[Numbered], words: PositionWords
) -> _Statement | None:
    """The shortest run of lines that can be read, or None if the first says nothing."""
    own = _line(lines[0], words)
    wrong = _fault(own, words)
    if wrong is None and not (latest and _is_cut_off(own, lines[1:2], words)):
        return own if words.reads(own.tokens) else None
    before = [latest] if latest and len(latest.numbers) < LINES_OF_A_LIST else []
    runs = [own]
    with suppress(WrongLine):
        for line in lines[1:]:
            runs.append(runs[-1].followed_by(_line(line, words)))
    before = [] if _ends_with_its_colour(runs[:2][-1].tokens) else before
    if wrong is None:
        whole = (earlier.followed_by(runs[1]) for earlier in before)
        return next((each for each in whole if words.reads(each.tokens)), own)
    for run in runs:
        for statement in (run, *(earlier.followed_by(run) for earlier in before)):
            if words.reads(statement.tokens):
                return statement
    # A line that begins with a square can only go on with a list, so its fault shows there.
    if before and own.tokens[0].square:
        raise _fault(before[0].followed_by(own), words) or wrong
    if runs[1:] and any(token.square for token in runs[1].tokens[len(own.tokens) :][:1]):
        later = _fault(runs[1], words)
        raise later if later and later.message != wrong.message else wrong
    raise wrong


def _ends_with_its_colour(tokens: Sequence[Token]) -> bool:
    """In "m6 green, 3 at home" the square may be green's, and so joins no list above it."""
    said = [token for token in tokens if token.meaning not in FILLERS]
    rest = list(dropwhile(lambda token: token.square, said))
    has_colour = 0 < len(rest) < len(said) and rest[0].meaning in list(Colour)
    return has_colour and not rest[0].after_pause and not any(each.square for each in rest[1:2])


def _is_cut_off(own: _Statement, following: Sequence[Numbered], words: PositionWords) -> bool:
    """Whether "e3 red" may be the end of one list and the start of another that goes on below."""
    if not (following and own.tokens and own.tokens[0].square):
        return False
    with suppress(WrongLine):
        return _fault(_line(following[0], words), words) is not None
    return False


def _line(line: Numbered, words: PositionWords) -> _Statement:
    number, text = line
    try:
        return _Statement((number,), tuple(words.tokens(text)))
    except Refusal as refusal:
        raise WrongLine(number, refusal.message) from refusal


def _fault(statement: _Statement, words: PositionWords) -> WrongLine | None:
    try:
        words.facts(statement.tokens)
    except Refusal as refusal:
        return WrongLine(statement.numbers[-1], refusal.message)
    return None
