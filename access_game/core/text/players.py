"""Reads a list of players, such as anna,ben,computer:hard."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from access_game.core.log import Level, Player
from access_game.core.message import Refusal
from access_game.core.text.cleaning import LONGEST_NAME, clip, plain
from access_game.core.text.fields import JsonValue
from access_game.core.text.words import AND, letters

COMPUTER = "computer"
# Among the players, it stands for a seat that waits for a guest.
GUEST = "guest"


def read_players(text: str, meaning: Callable[[str], str | None]) -> tuple[Player, ...]:
    separated = " ".join("," if meaning(word) == AND else word for word in plain(text).split())
    listed = [_player(part, meaning) for part in re.split(r"[,;](?: ,)?", separated)]
    computers = sum(player.level is not None for player in listed)
    players: dict[str, Player] = {}
    number = 0
    for player in listed:
        if player.level and computers > 1:
            number += 1
            player = Player(f"{player.name} {number}", player.level)
        if letters(player.name) in players:
            raise Refusal("name-twice", name=player.name)
        players[letters(player.name)] = player
    return tuple(players.values())


def refilled(players: Sequence[Player], count: int) -> tuple[Player, ...]:
    """These players in their order, with computers for empty seats. People are the last to go."""
    # A game for one has room for any number.
    if count == 1:
        return tuple(players)
    taken = {letters(player.name) for player in players}
    names = (f"{COMPUTER.title()} {number}" for number in range(2, 2 * count + len(players)))
    spare = [Player(name, Level.MEDIUM) for name in names if letters(name) not in taken]
    staying = sorted(players, key=lambda player: player.level is not None)[:count]
    return (*(player for player in players if player in staying), *spare)[:count]


def read_name(text: str) -> str:
    """One person's."""
    first, *others = read_players(text, lambda _: None)
    if others or first.level:
        raise Refusal("name-not-one", name=clip(text))
    return first.name


def is_name(text: str, person: bool = True) -> bool:
    """For what comes over the wire, which is taken as it is or not at all."""
    tidy = text == " ".join(plain(text).split()) and len(text) <= LONGEST_NAME
    try:
        return tidy and (read_name(text) == text if person else any(map(str.isalpha, text)))
    except Refusal:
        return False


def are_names(players: Sequence[Player]) -> bool:
    return all(is_name(player.name, person=False) for player in players)


def _player(text: str, meaning: Callable[[str], str | None]) -> Player:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    kind, *level = name.replace(":", " ").split() or [""]
    if kind.lower() == COMPUTER:
        word = " ".join(level) or Level.MEDIUM
        return Player(COMPUTER.title(), JsonValue(meaning(word) or word, COMPUTER).one_of(Level))
    if ":" in name:
        raise Refusal("name-with-level", name=clip(name))
    if not any(map(str.isalpha, name)) or len(name) > LONGEST_NAME:
        raise Refusal("name-unusable", name=clip(name), most=LONGEST_NAME)
    return Player(name[0].upper() + name[1:] if name.islower() else name)
