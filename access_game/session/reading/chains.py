"""Finds where one command ends and the next begins, in a line that has no semicolon."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from access_game.core.command import Kind
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip, fold
from access_game.core.text.forms import COLOUR, DIRECTION, NUMBER, TEXT, Misfit, sort_of
from access_game.core.text.words import FILLERS, NAME, Token, letters
from access_game.session.reading.clauses import ClauseReader
from access_game.session.reading.grammar import ANSWER, HELP, Clause, Grammar, answer
from access_game.session.reading.links import Gap, Link, gaps

MOST_COMMANDS = 20
# These two keep a very long line from taking seconds.
GAPS_IN_A_COMMAND, LONGEST_LIST = 3, 4


class _Reading(NamedTuple):
    """One way to read a line from some word to its end."""

    # Its gaps with no link, and all its gaps. The reading with the fewest is meant.
    cost: tuple[int, int]
    clauses: list[Clause]
    # Another reading is just as good.
    is_unclear: bool = False


def _is_fragment(clause: Clause) -> bool:
    """A lone number, colour or direction may be just one more word of the command beside it."""
    sorts = clause.sorts
    listed = not sorts[1:] or sorts[0] == DIRECTION or "," in clause.text
    return clause.implied and listed and len(set(sorts)) == 1


def _may_follow_directly(grammar: Grammar, first: Clause, second: Clause) -> bool:
    """With nothing between them. "Undo bid" is one wish, but "seat ben bid 7" is two."""
    if second.implied or grammar.commands[second.command].is_noun:
        return False
    if grammar.is_follower(first.command, second.command):
        return True
    is_whole = bool(first.words) and not _is_fragment(first)
    if grammar.is_query(second.command):
        # The query may describe the action, as in "put l7 ahead of blue".
        acts = grammar.commands[first.command].kind is Kind.ACT
        return (is_whole and not acts) or grammar.is_query(first.command)
    # In "player cem bid 7", the text may be meant as the bidder.
    is_text = grammar.takes(first.command, TEXT) and grammar.takes(second.command, NAME)
    return is_whole and (bool(second.words) or first.command == "seat") and not is_text


def _seeks_help(grammar: Grammar, first: Clause, link: Link, second: Clause) -> bool:
    """In "help red north, blue south" and "pass, help me", nothing is meant to be done."""
    if first.command == HELP:
        return not (grammar.is_query(second.command) or (first.words and link is Link.THEN))
    is_bare = second.command == HELP and not second.words
    return is_bare and link is not Link.THEN and not grammar.is_query(first.command)


def _may_follow(grammar: Grammar, first: Clause, link: Link, second: Clause) -> bool:
    """Whether the second is plainly a command of its own, and no stray word of the first."""
    if ANSWER in (first.command, second.command):
        return link is not Link.NONE
    asks_back = grammar.commands[first.command].asks_back
    if asks_back and grammar.vocabulary.answer(second.text) is not None:
        # After `quit`, n is no and not north.
        return link is not Link.NONE
    if _seeks_help(grammar, first, link, second):
        return False
    if link is Link.NONE:
        return _may_follow_directly(grammar, first, second)
    if not second.implied or (grammar.is_query(first.command) and grammar.is_query(second.command)):
        return True
    is_follower = grammar.is_follower(first.command, second.command)
    # In "scan red and blue north" the second colour goes on with a list.
    only_looks = grammar.is_query(first.command) or grammar.is_walk(first.command)
    lists_on = link is not Link.THEN or (only_looks and _is_fragment(first))
    if first.sorts[-1:] == second.sorts[:1] and lists_on:
        if link is Link.AND:
            return False
        if _is_fragment(first):
            return is_follower
    if not _is_fragment(second):
        return True
    if grammar.is_query(second.command):
        return is_follower and not grammar.takes(first.command, second.sorts[0])
    if second.sorts[0] == DIRECTION and COLOUR in first.sorts:
        # It would move the last robot, which need not be the one that was just named.
        return False
    # In "row 1 then 2" and "step north then east", the last word asks for more of the same.
    return is_follower or (link is Link.THEN and not (only_looks and first.sorts))


def _with_subject(grammar: Grammar, first: Clause, link: Link, second: Clause) -> Clause:
    """In "ben bids 7 and passes", it is Ben who passes."""
    subject = next(iter(first.words.ahead), None)
    speaks = (
        subject
        and subject.meaning == NAME
        and letters(first.text).startswith(letters(subject.text))
    )
    has_room = grammar.takes(second.command, NAME) and set(second.sorts) <= {NUMBER}
    if subject and speaks and link is Link.AND and has_room:
        return second._replace(words=second.words.copy(subject))
    return second


class Chain:
    """The commands in one run of tokens."""

    def __init__(self, grammar: Grammar, line: str, tokens: Sequence[Token]) -> None:
        self._grammar, self._line, self._tokens = grammar, line, tokens
        self._reader = ClauseReader(grammar, line)
        self._found: dict[tuple[int, int], list[Clause] | Misfit] = {}
        self._readings: dict[int, _Reading] = {}
        self._gaps = list(self._possible_ends())

    def _possible_ends(self) -> Iterator[Gap]:
        grammar, tokens, moves_in_a_row = self._grammar, self._tokens, 0
        addressed = {
            first
            for first, last, _ in grammar.names.spans(tokens)
            if any(map(grammar.is_command_word, tokens[last : last + 2]))
        }
        for gap in gaps(tokens, self._line):
            token = tokens[gap.start]
            moves_in_a_row = moves_in_a_row + 1 if sort_of(token) in (COLOUR, DIRECTION) else 0
            # Deep in a run of moves no other command can end, and there may be hundreds.
            may_end = gap.link is not Link.NONE and moves_in_a_row <= LONGEST_LIST
            if may_end or gap.start in addressed or grammar.is_command_word(token):
                yield gap

    @property
    def sets_commands_apart(self) -> bool:
        """Whether it looks like several commands, be they understood or not."""
        linked = (self._tokens[gap.start] for gap in self._gaps if gap.link is not Link.NONE)
        return any(map(self._grammar.is_command_word, linked))

    def read(self) -> list[Clause]:
        """Raises Misfit unless there is exactly one best way to read all the words."""
        whole = self._clauses(0, len(self._tokens))
        if not isinstance(whole, Misfit):
            return whole
        if len(self._gaps) > GAPS_IN_A_COMMAND * MOST_COMMANDS:
            raise Misfit(Refusal("line-too-many", most=MOST_COMMANDS))
        for start in reversed([0, *(gap.start for gap in self._gaps)]):
            if reading := self._best_from(start):
                self._readings[start] = reading
        if (best := self._readings.get(0)) is None:
            raise self._complaint(0)
        if best.is_unclear:
            raise Misfit(Refusal("chain-unclear"))
        return best.clauses

    def _clauses(self, start: int, end: int) -> list[Clause] | Misfit:
        if (start, end) not in self._found:
            fillers = next((gap.fillers for gap in self._gaps if gap.start == start), 0)
            tokens = self._tokens[start - fillers : end]
            try:
                self._found[start, end] = self._reader.read(tokens)
            except Misfit as misfit:
                self._found[start, end] = self._answer(tokens) or misfit
        return self._found[start, end]

    def _answer(self, tokens: Sequence[Token]) -> list[Clause]:
        text = self._line[tokens[0].start : tokens[-1].end] if 0 < len(tokens) <= 3 else ""
        return [] if self._grammar.vocabulary.answer(text) is None else [answer(text)]

    def _gaps_from(self, start: int, misfit: Misfit) -> list[Gap]:
        """A command cannot reach past its first stray word."""
        later = (gap for gap in self._gaps if gap.start > start)
        return [gap for gap in later if self._tokens[gap.end - 1].start <= misfit.place]

    def _best_from(self, start: int) -> _Reading | None:
        whole = self._clauses(start, len(self._tokens))
        if not isinstance(whole, Misfit):
            return _Reading((0, 0), whole)
        best = None
        onward = [gap for gap in self._gaps_from(start, whole) if gap.start in self._readings]
        for gap in sorted(onward, key=self._cost):
            if best and best.cost < self._cost(gap):
                break
            first, rest = self._clauses(start, gap.end), self._readings[gap.start]
            if isinstance(first, Misfit) or self._objection(first[-1], gap):
                continue
            second = _with_subject(self._grammar, first[-1], gap.link, rest.clauses[0])
            reading = _Reading(
                self._cost(gap), [*first, second, *rest.clauses[1:]], rest.is_unclear
            )
            if best and _essence(best) != _essence(reading):
                return best._replace(is_unclear=True)
            best = reading
        return best

    def _cost(self, gap: Gap) -> tuple[int, int]:
        unlinked, count = self._readings[gap.start].cost
        return unlinked + (gap.link is Link.NONE), count + 1

    def _objection(self, first: Clause, gap: Gap) -> Refusal | None:
        """Why the line must not be cut here, though both sides are commands."""
        second, before, after = self._readings[gap.start].clauses[0], *self._beside(gap)
        if name := self._name_or_link(before, after, gap.link):
            return Refusal("name-or-word", name=name, seat=self._grammar.names.number_of(name))
        # In "bid 9, ben, prove" the name belongs to what goes before it.
        name_stands_alone = second.sorts[:1] == [NAME] and any(
            other.link is not Link.NONE and other.end == gap.start + 1 for other in self._gaps
        )
        if name_stands_alone or not _may_follow(self._grammar, first, gap.link, second):
            return Refusal("two-commands", first=clip(first.text), second=clip(second.text))
        return None

    def _beside(self, gap: Gap) -> tuple[Token, Token]:
        return self._tokens[gap.end - 1], self._tokens[gap.start]

    def _name_or_link(self, before: Token, after: Token, link: Link) -> str | None:
        """A name such as Dann, if it stands just where the word "dann" would."""
        vocabulary = self._grammar.vocabulary
        for token in (before, after) if link is Link.NONE else (after,):
            meaning = vocabulary.meaning(token.text) if token.meaning == NAME else None
            is_own = meaning in FILLERS and fold(token.text) in map(fold, vocabulary.own[meaning])
            if is_own or (meaning in FILLERS and link is Link.NONE):
                return token.text
        return None

    def _complaint(self, start: int) -> Misfit:
        """What is wrong with the first command that is not understood."""
        whole = self._clauses(start, len(self._tokens))
        assert isinstance(whole, Misfit)
        for gap in reversed(self._gaps_from(start, whole)) if whole.stray else ():
            first = self._clauses(start, gap.end)
            if not isinstance(first, Misfit) and first[-1].command == ANSWER:
                continue
            if isinstance(first, Misfit):
                opens = self._grammar.is_command_word(self._tokens[gap.start])
                if opens and gap.link is not Link.NONE:
                    return first
            elif gap.start not in self._readings:
                if gap.link is not Link.NONE or not _is_fragment(first[-1]):
                    return self._complaint(gap.start)
            elif objection := self._objection(first[-1], gap):
                return Misfit(objection)
        return whole


def _essence(reading: _Reading) -> list[tuple[str, ...]]:
    return [clause.essence for clause in reading.clauses]
