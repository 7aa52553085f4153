"""`access-game join`: asks for what is missing, and finds the seat that we may have already."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from access_game.cli import start
from access_game.cli.asker import Asker
from access_game.cli.players import read_name
from access_game.cli.start import Start
from access_game.cli.together import contact
from access_game.cli.together.contact import Unwelcome
from access_game.core.message import Message, Refusal, say
from access_game.core.text.words import letters
from access_game.network import codes
from access_game.network.address import Address
from access_game.storage import save_list, saves
from access_game.storage.files import user_path
from access_game.storage.loading import OpenGame
from access_game.storage.records import Joined

READERS: Mapping[str, Callable[[str], str]] = {
    "address": lambda text: str(Address.parse(text)),
    "code": codes.checked,
    "name": read_name,
}
QUESTIONS = {"address": "ask-address", "code": "ask-code", "name": "ask-guest-name"}
# Which answer a refusal is about, so that it can be asked for again.
BLAMED = {
    "denied-code": "code",
    "denied-name-taken": "name",
    "denied-seat-kept": "name",
    "host-silent": "address",
    "host-unknown": "address",
    "host-is-no-game": "address",
}
RECENT_SAVES = 30


async def join(options: Mapping[str, str], asker: Asker, notices: list[Message]) -> Start:
    known = {key: read(options[key]) for key, read in READERS.items() if key in options}
    if name := asker.announcer.preferences.get("player"):
        known.setdefault("name", name)
    complaint: list[Message] = []
    while True:
        for key in [key for key in READERS if key not in known]:
            known[key] = await asker.read([say(QUESTIONS[key])], READERS[key], complaint)
            complaint = []
        try:
            return await asker.waiting_for(_enter(_ticket(known, options)))
        except Refusal as refusal:
            blamed = BLAMED.get(refusal.message.key)
            if blamed is None or blamed in options or not asker.interactive:
                raise
            del known[blamed]
            complaint = [refusal.message]


def _ticket(known: Mapping[str, str], options: Mapping[str, str]) -> Joined:
    trust = str(user_path(options["trust"]).absolute()) if "trust" in options else None
    address = Address.parse(known["address"])
    address = address._replace(secure=address.secure or trust is not None)
    secret = secrets.token_urlsafe(24)
    return Joined(str(address), known["code"], known["name"], secret, "watch" in options, trust)


def _earlier_game(ticket: Joined) -> OpenGame | None:
    """A seat's secret goes only to the address that it was made for."""
    for label in islice(save_list.summaries(), RECENT_SAVES):
        old = label.joined
        if not old or label.condition is not save_list.Condition.UNFINISHED:
            continue
        same_person = letters(old.name) == letters(ticket.name) and old.watch == ticket.watch
        if same_person and old.address == ticket.address:
            with suppress(Refusal):
                saved = start.saved_game(label.path)
                saves.take_up(saved)
                return saved
    return None


async def _enter(ticket: Joined) -> Start:
    if (saved := _earlier_game(ticket)) and isinstance(saved.role, Joined):
        old = saved.role = replace(saved.role, code=ticket.code, trust=ticket.trust)
        try:
            reached = await contact.knock(old, saved.match)
            if contact.continues(reached.welcome, old, saved.match):
                return Start(saved, True, reached)
            saved.journal.close()
            return Start(contact.new_game(reached.welcome, old), contact=reached)
        except Refusal as refusal:
            saved.journal.close()
            if not isinstance(refusal, Unwelcome) or refusal.message.key != "denied-other-table":
                raise
    reached = await contact.knock(ticket, None)
    return Start(contact.new_game(reached.welcome, ticket), contact=reached)
