"""`access-game join`: asks for what is missing, and finds the seat that we may have already."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from access_game.core.game import Games
from access_game.core.message import Message, Refusal, say
from access_game.core.text.players import read_name
from access_game.core.text.words import letters
from access_game.network import codes, links
from access_game.network.address import Address
from access_game.network.link import WrongAddress
from access_game.network.protocol import Reason
from access_game.online import handshake
from access_game.online.handshake import JoinedGame, Unwelcome
from access_game.session.questions import Questions
from access_game.storage import save_list, saves
from access_game.storage.files import lasting_path
from access_game.storage.loading import OpenGame
from access_game.storage.locks import in_use
from access_game.storage.records import Joined
from access_game.storage.save_index import Skim

READERS: Mapping[str, Callable[[str], str]] = {
    "address": str,
    "code": codes.checked,
    "name": read_name,
}
QUESTIONS = {"address": "ask-address", "code": "ask-code", "name": "ask-guest-name"}
# Which answer a denial is about, so that it can be asked for again.
BLAMED: Mapping[Reason | None, str] = {
    Reason.CODE: "code",
    Reason.NAME_TAKEN: "name",
    Reason.SEAT_KEPT: "name",
}


async def join(options: Mapping[str, str], games: Games, questions: Questions) -> OpenGame:
    known: dict[str, str] = {}

    def take(key: str, text: str) -> None:
        """An address may be a whole link, which answers the other questions too."""
        given = links.for_terminal(text) if key == "address" else {key: text}
        known.update({each: READERS[each](value) for each, value in given.items()})

    for key in READERS:
        if key in options:
            take(key, options[key])
    if name := questions.settings.get("player"):
        known.setdefault("name", name)
    complaint: list[Message] = []
    while True:
        while missing := [key for key in READERS if key not in known]:
            await questions.read([say(QUESTIONS[missing[0]])], partial(take, missing[0]), complaint)
            complaint = []
        try:
            return await questions.waiting_for(_enter(_ticket(known, options), games))
        except (Unwelcome, WrongAddress) as refusal:
            blamed = BLAMED.get(refusal.reason) if isinstance(refusal, Unwelcome) else "address"
            if blamed is None or blamed in options or not questions.interactive:
                raise
            del known[blamed]
            complaint = [refusal.message]


def _ticket(known: Mapping[str, str], options: Mapping[str, str]) -> Joined:
    trust = lasting_path(options.get("trust"))
    address = Address.parse(known["address"])
    address = address._replace(secure=address.secure or trust is not None)
    secret = secrets.token_urlsafe(24)
    return Joined(str(address), known["code"], known["name"], secret, "watch" in options, trust)


def _earlier_games(ticket: Joined, games: Games) -> Iterator[OpenGame]:
    """Finds our latest save of this table, and if that is finished, our latest unfinished one.

    A secret goes only to the address that it was made for.
    """
    passed: set[str] = set()

    def is_ours(skim: Skim) -> bool:
        if skim.guest is None or (skim.finished and passed):
            return False
        address, name, watch = skim.guest
        same_table = (address, watch) == (ticket.address, ticket.watch)
        return same_table and letters(name) == letters(ticket.name)

    for summary in save_list.summaries(is_ours):
        old = summary.role
        if not isinstance(old, Joined) or old.address != ticket.address or old.secret in passed:
            continue
        if in_use(summary.path):
            # Another terminal plays that seat.
            passed.add(old.secret)
        elif saved := _taken_up(summary.path, games):
            passed.add(old.secret)
            yield saved
            if not saved.match.is_over:
                return


def _taken_up(path: Path, games: Games) -> OpenGame | None:
    with suppress(Refusal):
        saved = saves.load(path, games)
        saves.take_up(saved)
        return saved
    return None


async def _enter(ticket: Joined, games: Games) -> OpenGame:
    for saved in _earlier_games(ticket, games):
        assert isinstance(saved.role, Joined)
        old = saved.role = replace(saved.role, code=ticket.code, trust=ticket.trust)
        try:
            reached = await handshake.greet(old, saved.match)
            if handshake.continues(reached.welcome, old, saved.match):
                return JoinedGame(**vars(saved), handshake=reached)
            saved.journal.close()
            return handshake.new_game(reached, old, games)
        except Refusal as refusal:
            saved.journal.close()
            if not isinstance(refusal, Unwelcome) or refusal.reason is not Reason.OTHER_TABLE:
                raise
    reached = await handshake.greet(ticket, None)
    return handshake.new_game(reached, ticket, games)
