"""Sends a guest the game at the table: on arriving, and whenever that game is another."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial

from msgspec import Raw

from access_game.core.coding import encode
from access_game.core.message import Message, say
from access_game.network import limits, protocol
from access_game.network.connections import Peer
from access_game.network.roster import Guest, Roster
from access_game.session.loop import Loop
from access_game.storage.loading import OpenGame
from access_game.table.table import Table

# The name under which the game itself chats.
PROGRAM = "Access Game"


def table_of(game_id: str) -> str:
    """The part of a game's id that all games at one table share."""
    return game_id.partition(".")[0]


def next_id(game_id: str) -> str:
    """By a new id a guest of any release knows that its own game is not this one."""
    return f"{table_of(game_id)}.{secrets.token_hex(4)}"


def has_new_rules(saved: OpenGame) -> bool:
    return saved.game.rules.is_new(saved.match.setup)


def can_follow(speaks: int, saved: OpenGame, after_the_end: bool = False) -> bool:
    """Whether a guest's release can take part in the game that it is about to be sent.

    One that speaks only version 1 takes another game when it connects again, but never connects
    again once its own game is over. Nor does it know the rules that have been added since.
    """
    return speaks >= protocol.SPEAKS or not (after_the_end or has_new_rules(saved))


def all_can_wait(roster: Roster) -> bool:
    """An earlier release holds back its player's bid for as long as a computer thinks."""
    return all(g.speaks >= protocol.SPEAKS or g.seat is None for g in roster.guests.values())


def send_game(
    peer: Peer, guest: Guest, table: Table, game_id: str, hello: protocol.Hello | None = None
) -> None:
    """Sends the setup, and what the guest lacks of the log. With no hello, it lacks all."""
    saved, match = table.saved, table.match
    log, stand_ins, first = match.log[: table.saved_length], match.stand_ins, 0
    if hello and hello.table in ("", game_id) and hello.have <= len(log):
        same = protocol.is_digest_of(hello.digest, log[: hello.have], stand_ins)
        first = hello.have if same else 0
    setup, evening = Raw(encode(match.first_setup)), saved.evening if saved.evening.games else None
    opened = saved.resumed and not hello
    peer.send(
        encode(
            protocol.Welcome(game_id, table.game.name, setup, guest.seat, first, evening, opened)
        )
    )
    for data in protocol.log_messages(log, stand_ins, first, table.now_ms()):
        peer.send(data)


def explain(
    peer: Peer, guest: Guest, stays_behind: bool, new_rules: bool, words: Callable[[Message], str]
) -> None:
    """An earlier release has no words for a next game, so it gets them as a line of chat."""
    if guest.speaks < protocol.SPEAKS:
        why = "too-old-for-rules" if new_rules else "too-old-farewell"
        text = words(say(why if stays_behind else "too-old-follows"))
        peer.send(encode(protocol.Said(PROGRAM, text)))


def send_away(peer: Peer) -> None:
    """Tells a guest who cannot follow to update, in a form that every release can show."""
    peer.send(encode(protocol.Denied(protocol.Reason.VERSION, protocol.SPEAKS)))
    peer.close()


class Followers:
    """Takes connected guests along to another game or seat, each in the way of its release."""

    def __init__(self, peers: dict[Peer, Guest], loop: Loop, miss: Callable[[Guest], None]) -> None:
        """`peers` are those who get the log. `miss` hears of a guest who has not come back."""
        self._peers, self._loop, self._miss = peers, loop, miss
        # Those who have not answered their latest welcome, and may still mean the game before.
        self.behind: set[Peer] = set()

    def take_along(self, peer: Peer, guest: Guest, table: Table, game_id: str) -> None:
        if guest.speaks >= protocol.SPEAKS:
            self._peers[peer] = guest
            self.behind.add(peer)
            send_game(peer, guest, table, game_id)
        else:
            # An earlier release takes a welcome only on a new connection, which it makes at once.
            peer.close()
            later = asyncio.get_running_loop().call_later
            later(limits.FOLLOW_S, self._loop.call, partial(self._look_for, guest))

    def _look_for(self, guest: Guest) -> None:
        if guest not in self._peers.values():
            self._miss(guest)
