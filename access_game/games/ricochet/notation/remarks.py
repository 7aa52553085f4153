"""What is unusual about a position, and is told when it is read."""

from collections.abc import Mapping

from access_game.core.message import Message, say
from access_game.core.notation import Coded
from access_game.core.text.fields import JsonValue
from access_game.games.ricochet import codes, faces
from access_game.games.ricochet.arrange import read_puzzle


def remarks(position: JsonValue, _options: Mapping[str, str]) -> list[Message]:
    if isinstance(position, Coded):
        return _on_code(position.code)
    if position.get("faces") is None:
        return []
    target = read_puzzle(position).target
    return [] if target.symbol else [say("note-own-target", square=target.square)]


def _on_code(code: str) -> list[Message]:
    board, robots, _ = codes.decode(code)
    notes = []
    if any(name.endswith("D") for name in faces.recognise_walls(board)):
        notes.append(say("note-no-barriers"))
    if absent := dict.fromkeys(
        c.colour for c in board.chips if c.colour and c.colour not in robots
    ):
        notes.append(say("note-robots-absent", robots=list(absent)))
    return notes
