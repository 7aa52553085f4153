"""JSON, as saves and the wire both have it."""

from typing import Any

import msgspec

from access_game.core.board import Square
from access_game.core.message import Refusal

UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)
# The rules trust their types, so a value that no game would write can fail in any of these ways.
SPOILT = (*UNREADABLE, Refusal, ValueError, LookupError, ArithmeticError)


def encode(value: object) -> bytes:
    return msgspec.json.encode(value, enc_hook=str)


def _square(kind: type, value: object) -> Square:
    square = Square.parse(value) if kind is Square and isinstance(value, str) else None
    if square is None:
        raise ValueError(value)
    return square


def decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind, dec_hook=_square)
