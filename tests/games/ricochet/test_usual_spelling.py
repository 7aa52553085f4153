"""The quick reading of a position must agree with the careful one."""

import json
from copy import deepcopy
from random import Random

from access_game.core.message import Refusal
from access_game.core.text.fields import JsonValue
from access_game.games.ricochet import arrange
from access_game.games.ricochet.usual_spelling import read_usual
from tests.rigs.data import ROOT

PUZZLES = [
    json.loads(line) for line in (ROOT / "tests/data/puzzles.jsonl").read_text().splitlines()
]
VALUES = [None, 5, "", [], {}, ["a1"], {"a1 e": 1}, "any", "silver", "black", "Red", "true", "/"]
VALUES += ["a1", "A1", "h8", "q1", "a1 e", "a1 n", "p1 e", "h8 e"]
KEYS = ["red", "Red", "silver", "grey", "pink", "faces", "straight", "Square", "Colour", "barriers"]


def careful(fields, monkeypatch):
    monkeypatch.setattr(arrange, "read_usual", lambda _: None)
    try:
        return arrange.read_puzzle(JsonValue(fields))
    except Refusal as refusal:
        return refusal


def changed(puzzle, rng):
    fields = deepcopy(puzzle)
    things = [fields["target"], *fields["barriers"]]
    part = rng.choice(
        [fields, fields["walls"], fields["robots"], fields["target"], rng.choice(things)]
    )
    squares = [*fields["robots"].values(), *(thing["square"] for thing in things)]
    key = rng.randrange(len(part)) if isinstance(part, list) else rng.choice([*part])
    if rng.random() < 0.15:
        del part[key]
        return fields
    if isinstance(part, dict) and rng.random() < 0.3:
        key = rng.choice(KEYS)
    part[key] = rng.choice(rng.choice([VALUES, squares]))
    return fields


def test_what_programs_write_is_read_quickly_and_alike(monkeypatch):
    for puzzle in PUZZLES:
        quick, expected = read_usual(puzzle), careful(puzzle, monkeypatch)
        assert quick == expected
        assert [*quick.robots] == [*expected.robots]


def test_a_changed_position_is_read_alike_or_left_to_the_careful_reading(monkeypatch):
    rng, outcomes = Random(1), set()
    for puzzle in PUZZLES * 8:
        fields = changed(puzzle, rng)
        quick = read_usual(JsonValue(fields).entries())
        assert quick is None or quick == careful(fields, monkeypatch), fields
        outcomes.add(quick is None)
    assert outcomes == {True, False}
