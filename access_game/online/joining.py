"""`access-game join`: asks for what is missing, and finds the seat that we may have already."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress

from msgspec.structs import replace

from access_game.core.game import Games
from access_game.core.message import Message, Refusal, say
from access_game.core.text.players import read_name
from access_game.core.text.words import letters
from access_game.network import codes
from access_game.network.address import Address
from access_game.network.link import WrongAddress
from access_game.network.protocol import Reason
from access_game.online import handshake
from access_game.online.handshake import JoinedGame, Unwelcome
from access_game.session.questions import Questions
from access_game.storage import save_list, saves
from access_game.storage.files import lasting_path
from access_game.storage.loading import OpenGame
from access_game.storage.records import Joined
from access_game.storage.save_index import Skim

READERS: Mapping[str, Callable[[str], str]] = {
    "address": lambda text: str(Address.parse(text)),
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
    known = {key: read(options[key]) for key, read in READERS.items() if key in options}
    if name := questions.settings.get("player"):
        known.setdefault("name", name)
    complaint: list[Message] = []
    while True:
        for key in [key for key in READERS if key not in known]:
            known[key] = await questions.read([say(QUESTIONS[key])], READERS[key], complaint)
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


def _earlier_game(ticket: Joined, games: Games) -> OpenGame | None:
    """Finds our save of this table. Its secret goes only to the address that it was made for."""

    def is_ours(skim: Skim) -> bool:
        if skim.finished or skim.guest is None:
            return False
        address, name, watch = skim.guest
        same_table = (address, watch) == (ticket.address, ticket.watch)
        return same_table and letters(name) == letters(ticket.name)

    for summary in save_list.summaries(is_ours):
        old = summary.role
        unfinished = summary.condition is save_list.Condition.UNFINISHED
        if unfinished and isinstance(old, Joined) and old.address == ticket.address:
            with suppress(Refusal):
                saved = saves.load(summary.path, games)
                saves.take_up(saved)
                return saved
    return None


async def _enter(ticket: Joined, games: Games) -> OpenGame:
    if (saved := _earlier_game(ticket, games)) and isinstance(saved.role, Joined):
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
