"""Every number, text and list that is read from a file or the wire has a bound."""

import json
import operator
from functools import reduce
from typing import Annotated

import msgspec
import pytest
from msgspec import Meta, Raw, Struct, inspect

from access_game.core.board import Square
from access_game.core.log import Reseat, Result
from access_game.games import GAMES
from access_game.games.ricochet import puzzle_options
from access_game.games.ricochet.state import SandMs, WantedMoves
from access_game.network import protocol
from access_game.storage import records, results


def unbounded(kind, path=""):
    match kind:
        case inspect.Metadata():
            yield from unbounded(kind.type, path)
        case inspect.StructType():
            for field in kind.fields:
                yield from unbounded(field.type, f"{kind.cls.__name__}.{field.name}")
        case inspect.UnionType(types=inner) | inspect.TupleType(item_types=inner):
            for each in inner:
                yield from unbounded(each, path)
        case inspect.IntType():
            if kind.ge is None or (kind.le, kind.lt) == (None, None):
                yield path
        case inspect.StrType(max_length=int()):
            pass
        case inspect.VarTupleType(max_length=int()):
            yield from unbounded(kind.item_type, path)
        case inspect.DictType(max_length=int()):
            yield from unbounded(kind.key_type, path)
            yield from unbounded(kind.value_type, path)
        case inspect.BoolType() | inspect.NoneType() | inspect.EnumType():
            pass
        # A square has a pattern of its own, and a raw setup is read again with its game's type.
        case inspect.CustomType() if kind.cls is Square:
            pass
        case inspect.RawType() if path == "Welcome.setup":
            pass
        case _:
            yield path


def structs_in(module):
    return [
        kind
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Struct) and kind is not Struct
    ]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_stored_or_sent_value_has_a_bound(game):
    actions = reduce(operator.or_, (Reseat, *game.rules.actions))
    content = {records.Header: game.rules.setup_type, records.Noted: game.commands.notes_type}
    kinds = [
        kind[content.get(kind, actions)] if getattr(kind, "__parameters__", ()) else kind
        for kind in (*structs_in(records), *structs_in(protocol), Result)
    ]
    assert len(kinds) > 25
    assert {path for kind in kinds for path in unbounded(inspect.type_info(kind))} == set()


def test_a_value_without_a_bound_is_found():
    class Loose(Struct):
        half: Annotated[int, Meta(ge=0)] | None
        within: Annotated[tuple[int, ...], Meta(max_length=2)]
        many: tuple[bool, ...]
        text: str
        fraction: float
        raw: Raw

    assert list(unbounded(inspect.type_info(Loose))) == [
        f"Loose.{name}" for name in Loose.__struct_fields__
    ]


def test_the_greatest_options_fit_their_bounds(play, resume):
    player = play("robots", "anna,ben", timer=3600, chips=17, seed=-(10**18) + 1)
    player.close()
    assert resume(player.save).heard[0] == "Game resumed."
    assert msgspec.convert(puzzle_options.LONGEST, WantedMoves)
    assert msgspec.convert(10_000, SandMs)


@pytest.mark.parametrize("spoilt", [{"over": 10**400}, {"over": -1}, {"game": "x" * 999}])
def test_an_impossible_result_costs_only_its_line(play, spoilt):
    sound = {"player": "Anna", "won": True, "level": "easy", "over": 2, "game": "robots"}
    results.path().parent.mkdir(parents=True)
    results.path().write_text(f"{json.dumps(sound | spoilt)}\n{json.dumps(sound)}\n")
    told = " ".join(play("robots").types("stats"))
    assert "1 of 1" in told
    assert "line 1" in told.lower()
