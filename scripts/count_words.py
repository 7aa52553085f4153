"""Measures what a decision in Hindernislauf costs one person who plays against computers.

usage: python -m scripts.count_words [--games N] [--players N] [--lang en|de] [--braille TABLE]
                                     [--settings "auto off,report brief"]

Each seeded game is played at normal verbosity, to count words, and at terse, to count lines of at
most 40 characters, or cells with --braille. A word is whatever stands between spaces. A decision is
a line that the person types, and costs all that is printed until the next. The person plays as the
medium computer would, as do the rivals.
"""

import argparse
import os
import tempfile
from random import Random

from access_game.core.log import Level
from access_game.games.hindernislauf import computer
from access_game.games.hindernislauf.moves import RuleSet
from access_game.games.hindernislauf.solver import search
from access_game.games.hindernislauf.state import Phase, State
from tests.rigs.player import Player


def next_lines(state: State) -> list[str]:
    if state.phase is Phase.TO_ROLL:
        return ["roll"]
    turn = state.position, state.colour, state.roll
    if state.phase is Phase.PLACING:
        return [f"put {search.place(*turn, False)}"]
    move, field = computer.decide(*turn, Level.MEDIUM, Random(state.turns), False)
    moved = f"{move.origin or 'enter'} {move.end}" if move else "pass"
    return [moved, *([f"put {field}"] if field else [])]


def listen(
    asked: argparse.Namespace, rules: RuleSet, seed: int, verbosity: str
) -> tuple[list[str], int]:
    """The lines of one game, and the number of its decisions."""
    seats = ",".join(["anna", *["computer"] * (asked.players - 1)])
    table = asked.braille if verbosity == "terse" else None
    anna = Player.starts(
        "hindernislauf", seats, asked.lang, verbosity, table, rules=rules, seed=seed
    )
    for setting in filter(None, asked.settings.split(",")):
        anna.types(setting)
    decisions = 0
    while not anna.table.match.is_over:
        lines = next_lines(anna.state)
        anna.types(*lines)
        decisions += len(lines)
    anna.close()
    return anna.heard, decisions


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--braille")
    parser.add_argument("--settings", default="")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["ACCESS_GAME_HOME"] = home
        for rules in RuleSet:
            normal, terse = (
                [listen(asked, rules, seed, verbosity) for seed in range(asked.games)]
                for verbosity in ("normal", "terse")
            )
            decisions = sum(count for _, count in normal)
            words = sum(len(line.split()) for lines, _ in normal for line in lines) / decisions
            rows = sum(len(lines) for lines, _ in terse) / decisions
            print(f"{rules}: {words:.1f} words, {rows:.2f} terse lines, in {decisions} decisions")


if __name__ == "__main__":
    main()
