"""From the words of a line to its facts."""

import re
from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import Any

from access_game.core.board import Colour, Square
from access_game.core.message import Refusal, say
from access_game.core.notation import CORRECTION, NONE, TITLE, Absent, stray
from access_game.core.text.cleaning import clip
from access_game.core.text.words import AND, UNCLEAR_COLOUR, Token, Words
from access_game.games.hindernislauf.arrange import HOME
from access_game.games.hindernislauf.board import BARRICADES, COLOURS, TO_GO
from access_game.games.hindernislauf.moves import ROLLS, RuleSet
from access_game.games.hindernislauf.notation.facts import (
    LYING,
    ROLL,
    RULES,
    TITLED,
    TURN,
    Choice,
    Fact,
    Pieces,
)

TERMS: tuple[str, ...] = (NONE, "term-turn", "term-roll", "term-usual", "term-hindernislauf")
TERMS += ("term-placing", "term-others")
TERMS += tuple(f"term-also-{meaning}" for meaning in ("filler", "classic", LYING, HOME))
_TOPICS = {
    "term-turn": TURN,
    "move": TURN,
    "moves": TURN,
    "term-roll": ROLL,
    RULES: RULES,
    LYING: LYING,
}
_RULE_SETS = {"classic": RuleSet.CLASSIC, "term-hindernislauf": RuleSet.HINDERNISLAUF}
# A topic, and the words about it.
_Clause = tuple[Hashable, list[Token]]


def read(words: Words, asked: Hashable) -> list[Fact]:
    if words.take("term-placing"):
        raise Refusal("placing-unreadable")
    said = [token for token in words.ahead if token.meaning != "on"]
    said = _count_after_barricades(_colours_first(said))
    if asked == ROLL and said and (said[0].number is not None or _is_article_and_number(said[0])):
        said.insert(0, Token("", "term-roll"))
    said = _topic_first(said)
    if asked in (None, TITLE) and [token.meaning for token in said] == ["term-hindernislauf"]:
        return [Choice(TITLED, RuleSet.HINDERNISLAUF)] if asked else []
    if asked == TITLE:
        return []
    _check_rules_named(words, said, asked)
    clauses: list[_Clause] = [(asked, [])]
    if asked == TURN and any(token.square for token in said):
        # Not the answer, but a correction.
        clauses = [(CORRECTION, [])]
    for token in said:
        topic, tokens = clauses[-1]
        meaning = token.meaning
        if meaning == UNCLEAR_COLOUR:
            raise Refusal("unclear-colour")
        named = _TOPICS.get(meaning or "")
        if named and named == topic and (clauses[1:] or tokens):
            continue
        if named in (TURN, ROLL) and topic in COLOURS and not tokens and clauses[1:]:
            # "Red to move", or "red rolled 4"
            clauses[-1] = TURN, [Token(str(topic), str(topic))]
            clauses += [(ROLL, [])] if named == ROLL else []
        elif meaning in _RULE_SETS and topic != RULES:
            clauses.append((RULES, [token]))
        elif named or (meaning in list(Colour) and (topic != TURN or tokens)):
            clauses.append((named or Colour(str(meaning)), []))
        else:
            tokens.append(token)
    given = clauses if clauses[0][1] else clauses[1:]
    return [_fact(words, topic, tokens) for topic, tokens in _shared(words, given)]


def _check_rules_named(words: Words, said: Sequence[Token], asked: Hashable) -> None:
    """Malefiz, for one, is a name of the whole game as well as of the classic rules."""
    others = [token for token in said if token.meaning != RULES]
    is_about_rules = asked == RULES or len(others) < len(said)
    if is_about_rules and len(others) == 1 and not others[0].is_known:
        word = others[0].text
        if not words.suggest(word):
            raise Refusal("rules-unknown", word=clip(word))


def _colours_first(tokens: list[Token]) -> list[Token]:
    """Turns "e5 d1 red, h5 blue" round, if the line holds nothing else."""
    kinds = "".join("s" if t.square else "c" if t.meaning in COLOURS else "-" for t in tokens)
    if not re.fullmatch("(s+c)+", kinds):
        return tokens
    runs = [tokens[slice(*run.span())] for run in re.finditer("s+c", kinds)]
    # In "e5, red" the square ends a list from the line before, and red begins the next.
    if any(run[-1].after_pause for run in runs):
        return tokens
    return [token for *squares, colour in runs for token in (colour, *squares)]


def _count_after_barricades(tokens: list[Token]) -> list[Token]:
    """Turns "3 barricades" round, unless the number belongs to what went before."""
    said = list(tokens)
    for index, (count, token) in enumerate(pairwise(tokens)):
        opens = index == 0 or (count.after_pause and tokens[index - 1].meaning != "term-roll")
        if opens and count.number is not None and token.meaning == LYING and not token.after_pause:
            said[index : index + 2] = token, count
    return said


def _shared(words: Words, clauses: list[_Clause]) -> list[_Clause]:
    """In "red, green and blue at home", what is said of the last holds for all."""
    after_and = {token.meaning for before, token in pairwise(words.tokens) if before.meaning == AND}
    common: list[Token] = []
    done = []
    for topic, tokens in reversed(clauses):
        if tokens or topic not in COLOURS:
            fits_all = all(token.meaning in (HOME, NONE, "all") for token in tokens)
            common = tokens if topic in COLOURS and topic in after_and and fits_all else []
        done.append((topic, tokens or common))
    return done[::-1]


def _is_article_and_number(token: Token) -> bool:
    """The vocabulary takes "a 4" for the square a4."""
    return bool(token.square) and token.text.lower().startswith("a ")


def _topic_first(tokens: Sequence[Token]) -> list[Token]:
    """Reads "rolled a 4" and "eine 4 gewürfelt" as "roll 4", and turns "no barricades" round."""
    said = list(tokens)
    for index, token in enumerate(tokens):
        before = said[index - 1] if index else Token("")
        if token.square and before.meaning == "term-roll" and _is_article_and_number(token):
            said[index] = Token(token.text, number=token.square.row)
        follows = tokens[index + 1 : index + 2]
        is_roll = token.meaning == "term-roll" and before.number is not None
        is_list = token.meaning == LYING and before.meaning in (NONE, "term-usual")
        is_list |= token.meaning in COLOURS and before.meaning == NONE and index == 1
        if (is_roll or is_list) and not any(t.square or t.number is not None for t in follows):
            said[index - 1 : index + 1] = token, before
    return _without_article(said)


def _without_article(tokens: list[Token]) -> list[Token]:
    """The word for one is an article where the roll follows it."""
    return [
        token
        for index, token in enumerate(tokens)
        if not (
            token.number == 1
            and token.text.isalpha()
            and any(t.meaning == "term-roll" for t in tokens[max(index - 1, 0) : index + 2])
            and any(t.number is not None for t in tokens[index + 1 : index + 3])
        )
    ]


def _fact(words: Words, topic: Hashable, tokens: list[Token]) -> Fact:
    if isinstance(topic, Colour) and [token.meaning for token in tokens] == [NONE]:
        return Absent(topic)
    if topic == LYING or isinstance(topic, Colour):
        return _pieces(words, str(topic), tokens)
    values: dict[Hashable, dict[Any, Any]] = {
        TURN: {colour: colour for colour in COLOURS},
        ROLL: {pips: pips for pips in ROLLS},
        RULES: _RULE_SETS,
    }
    if topic is None and tokens[0].square:
        raise Refusal("field-without-owner", square=tokens[0].square)
    if topic not in values:
        raise stray(words, tokens[0])
    value = values[topic].get(tokens[0].meaning or tokens[0].number) if tokens else None
    if value is None and tokens and not tokens[0].is_meaningful and words.suggest(tokens[0].text):
        raise stray(words, tokens[0])
    if value is None:
        raise Refusal({TURN: "which-turn", ROLL: "which-roll"}.get(str(topic), "which-rules"))
    if tokens[1:]:
        raise stray(words, tokens[1])
    return Choice(str(topic), value)


def _pieces(words: Words, topic: str, tokens: list[Token]) -> Pieces:
    if topic not in (LYING, *COLOURS):
        raise Refusal("colour-absent", colour=Colour(topic), colours=COLOURS)
    if not tokens:
        raise Refusal(
            "incomplete",
            example=say("example-barricades-list" if topic == LYING else "example-position"),
        )
    if topic == LYING:
        tokens = _uncounted(_with_columns(tokens))
    squares = tuple(token.square for token in tokens if token.square)
    for square in squares:
        if square not in TO_GO:
            raise Refusal("position-no-field", square=square)
    if topic != LYING:
        return Pieces(topic, squares, _at_home(words, tokens, squares))
    if tokens[0].meaning in ("term-usual", NONE) and not tokens[1:]:
        return Pieces(topic, () if tokens[0].meaning == NONE else BARRICADES)
    for token in tokens:
        if not token.square:
            raise stray(words, token)
    return Pieces(topic, squares)


def _with_columns(tokens: Sequence[Token]) -> list[Token]:
    """In "i9, 10, 11" the column holds while the rows rise. A last number may be a count."""
    done: list[Token] = []
    for token in tokens:
        last, row = done[-1].square if done else None, token.number
        may_count = token is tokens[-1] and row == len(done)
        if last and row and row > last.row and not may_count:
            token = Token(token.text, square=Square.parse(f"{last[0]}{row}"))
        done.append(token)
    return done


def _uncounted(tokens: list[Token]) -> list[Token]:
    """A number before the barricades' fields must be their count."""
    count, *listed = tokens
    if count.number is None or not listed or not all(token.square for token in listed):
        return tokens
    if count.number != len(listed):
        raise Refusal("barricades-miscounted", said=count.number, listed=len(listed))
    return listed


def _at_home(words: Words, tokens: list[Token], squares: Sequence[Square]) -> int | None:
    """A number before "home" counts the pawns there, and so does saying "home" for each."""
    homes = sum(token.meaning == HOME for token in tokens)
    at_home = homes if homes > 1 else None
    for token, following in zip(tokens, [*tokens[1:], Token("")], strict=True):
        is_count = token.number is not None or token.meaning == NONE
        if is_count and following.meaning == HOME and at_home is None:
            at_home = token.number or 0
        elif (
            token.meaning == "all" and homes and (not squares or following.meaning == "term-others")
        ):
            continue
        elif not (
            token.square or token.meaning == HOME or (token.meaning == "term-others" and homes)
        ):
            raise stray(words, token)
    return at_home
