"""Repairs a save that holds impossible numbers, as earlier releases took from a guest or a host.

No move is ever changed or left out. Each line stays one line, so that line numbers still hold.
"""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import inspect

from access_game.core.bounds import REPAIRED
from access_game.core.coding import UNREADABLE, decoder, encode
from access_game.core.game import Game
from access_game.core.message import Message, say
from access_game.storage import records

# Three years. No match is open for that long, and from here the clock cannot reach its bound.
LATEST_MS = 10**11
LONGEST_GAP_MS = 24 * 3600 * 1000


class Repairs:
    """Takes the lines of one save in order, and returns each as it should be."""

    def __init__(self, game: Game[Any]) -> None:
        header: Any = records.Header
        self._header = inspect.type_info(header[game.rules.setup_type])
        self._actions = {kind.__struct_config__.tag: kind for kind in game.rules.actions}
        self._now_ms = self._ahead_ms = 0
        # The keys of the messages that tell what was done, and the lines that each is about.
        self._done: dict[str, list[int]] = {}

    @property
    def notices(self) -> list[Message]:
        return [say(key, line=lines[0], count=len(lines)) for key, lines in self._done.items()]

    def line(self, text: bytes, number: int) -> bytes:
        try:
            fields = msgspec.json.decode(text.decode("utf-8-sig"), type=dict)
        except UNREADABLE:
            return text
        done = [*self._retime(fields), *self._repair(fields)]
        for key in dict.fromkeys(done):
            self._done.setdefault(key, []).append(number)
        return encode(fields) if done else text

    def _retime(self, fields: dict[str, Any]) -> Iterator[str]:
        """Closes a leap of the clock. Earlier is never too late, so each action stays legal."""
        at_ms = fields.get("at_ms")
        if type(at_ms) is not int:
            return
        latest_ms = min(self._now_ms + LONGEST_GAP_MS, LATEST_MS // 2)
        if not 0 <= at_ms <= latest_ms:
            # Play may have gone on from the leap, and then keeps its pace.
            if not self._now_ms <= at_ms - self._ahead_ms <= latest_ms:
                self._ahead_ms = at_ms - self._now_ms
            fields["at_ms"] = at_ms - self._ahead_ms
            yield "repaired-clock"
        self._now_ms = max(self._now_ms, fields["at_ms"])

    def _repair(self, fields: dict[str, Any]) -> Iterator[str]:
        action = fields.get("action")
        if "setup" in fields:
            yield from _repair_numbers(fields, self._header)
        elif isinstance(action, dict) and (kind := self._actions.get(str(action.get("do")))):
            if kind.left_out is None:
                yield from _repair_numbers(action, inspect.type_info(kind))
            elif not _fits(action, kind):
                # A reading of the clock takes its place, since a step counts its lines.
                fields.clear()
                fields |= msgspec.to_builtins(records.Clocked(self._now_ms))
                yield kind.left_out


def _fits(value: object, kind: type) -> bool:
    try:
        decoder(kind).decode(encode(value))
    except UNREADABLE:
        return False
    return True


def _choices(kind: inspect.Type) -> tuple[inspect.Type, ...]:
    return kind.types if isinstance(kind, inspect.UnionType) else (kind,)


def _repair_numbers(value: object, kind: inspect.Type) -> Iterator[str]:
    """Changes each number within the value that is `repairable` and out of bounds."""
    match value, kind:
        case _, inspect.Metadata(type=inner):
            yield from _repair_numbers(value, inner)
        case list(items), inspect.VarTupleType(item_type=inner):
            for item in items:
                yield from _repair_numbers(item, inner)
        case dict(fields), inspect.StructType():
            for field in kind.fields:
                for choice in _choices(field.type):
                    yield from _repair_field(fields, field.encode_name, choice)


def _repair_field(fields: dict[str, Any], name: str, kind: inspect.Type) -> Iterator[str]:
    match fields.get(name), kind:
        case int(number), inspect.Metadata(inspect.IntType(ge=int(least), le=int(most))):
            if kind.extra and not least <= number <= most:
                fields[name] = most
                yield kind.extra[REPAIRED]
        case value, _:
            yield from _repair_numbers(value, kind)
