"""Follows a game by its printed text alone, as somebody with an empty board would.

It shares no code with the game: it knows the words of both languages, and where the barricades
stand at the start.
"""

import re
from typing import NamedTuple

BARRICADES = "a3 e3 i3 m3 q3 g7 k7 i9 i10 i11 i13"
SQUARE = r"[a-q]\d\d?\b"
COLOURS = {
    "red": "red rot r",
    "green": "green grün gr",
    "yellow": "yellow gelb y ge",
    "blue": "blue blau b",
    "you": "you du dich",
}
MEANING = {word: colour for colour, words in COLOURS.items() for word in words.split()}
WHO = "|".join(MEANING)
ROLLED = r"(?:(?:rolls?|würfelst eine|würfelt eine|wurf) \d(?:,| and| und)(?: only| nur)? )?"
MUST = r"(?:must |musst? )?"
AND = r"(?:,| and| und)? "
GOES = (
    rf"(?:{MUST}(?:moves? from |ziehst von |zieht von |von )?(?P<origin>{SQUARE})(?: to | nach |-)"
    rf"|{MUST}(?:enters? on |setzt auf |auf (?=\w+ einsetzen)|new |neu ))"
    rf"(?P<end>{SQUARE})(?: ziehen| einsetzen| ein\b)?"
)
HITS = rf"(?:{AND}(?:hits?|schlägst|schlägt) (?P<victim>{WHO})\b)?"
TAKES = (
    rf"(?P<takes>{AND}(?:takes? (?:the )?|nimms?t (?:das )?)?(?:barricade|hindernis)"
    rf"(?:(?: and puts? it on| und legs?t es auf| to| nach) (?P<put>{SQUARE}))?)?"
)
PUTS = (
    r"(?:puts? the barricade on|legs?t das hindernis auf|barricade to|hindernis nach)"
    rf" (?P<placed>{SQUARE})"
)
DEED = re.compile(rf"\b(?P<who>{WHO}) (?:{ROLLED}{GOES}{HITS}{TAKES}|{PUTS})")
ENTRY = re.compile(
    rf"\b(\d+): (?:{SQUARE}(?: to | nach |-)|enter on |auf |new |neu )?({SQUARE})",
)


class Board(NamedTuple):
    pawns: frozenset
    barricades: frozenset


class Follower:
    def __init__(self, you):
        self._you, self._pawns, self._barricades = you, {}, set(BARRICADES.split())
        self._holder = None
        # The board after each turn that changed it, and the field on which each change ended.
        self.boards, self.fields = [], []
        # What was on offer last: each number with its field.
        self.offer = {}

    def _colour(self, word):
        return self._you if MEANING[word] == "you" else MEANING[word]

    def reads(self, lines):
        """Terse lines are broken anywhere, so they are read as one text."""
        text = " ".join(lines).lower()
        for deed in DEED.finditer(text):
            who = self._colour(deed["who"])
            if deed["end"]:
                self._move(who, deed)
            if field := deed["put"] or deed["placed"]:
                self._put(who, field)
            if not self._holder:
                self.boards.append(
                    Board(frozenset(self._pawns.items()), frozenset(self._barricades))
                )
        self.offer = dict(ENTRY.findall(text))

    def _move(self, who, deed):
        """Nothing is inferred: a hit or a barricade that goes untold is a fault."""
        origin, end = deed["origin"], deed["end"]
        assert not self._holder, deed[0]
        if origin:
            assert self._pawns.pop(origin) == who, deed[0]
        assert self._pawns.get(end) == (deed["victim"] and self._colour(deed["victim"])), deed[0]
        assert (end in self._barricades) == bool(deed["takes"]), deed[0]
        self._pawns[end] = who
        self._barricades.discard(end)
        self._holder = who if deed["takes"] else None
        self.fields.append(end)

    def _put(self, who, field):
        assert self._holder == who
        self._barricades.add(field)
        self._holder = None
        self.fields.append(field)
