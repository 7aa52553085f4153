"""`access-game host`: from its options to a game that waits for guests."""

import secrets
from collections.abc import Mapping
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from access_game.core.game import Game, Games
from access_game.core.log import Player
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip
from access_game.core.text.players import COMPUTER, GUEST, read_players
from access_game.language.catalog import catalog
from access_game.language.vocabulary import Vocabulary
from access_game.network import codes, links, tls
from access_game.network.address import Address
from access_game.network.listener import listen_at
from access_game.settings.settings import Settings
from access_game.storage.files import lasting_path
from access_game.storage.loading import OpenGame
from access_game.storage.locks import in_use
from access_game.storage.records import Hosted
from access_game.table.setup import new_game

MOST_GUESTS = 64


def _guests(text: str | None) -> int | None:
    if text is not None and not (text.isdecimal() and len(text) < 4 and int(text) <= MOST_GUESTS):
        raise Refusal("guests-range", value=clip(text), most=MOST_GUESTS)
    return None if text is None else int(text)


def hosted_game(
    game: Game[Any], options: Mapping[str, str], settings: Settings, games: Games
) -> OpenGame:
    for option in game.arrangement.options:
        if option.name in options and not option.travels:
            raise Refusal("option-not-shared", option=f"--{option.name}")
    certificate, key = (lasting_path(options.get(name)) for name in ("certificate", "key"))
    listen = Address.parse(options["listen"]) if "listen" in options else None
    if certificate:
        tls.for_host(certificate, key)
    elif key or (listen and listen.secure):
        raise Refusal("certificate-needed")
    exposed = "link" in options or (listen is not None and not listen.is_private)
    code = codes.checked(options["code"], exposed) if "code" in options else codes.fresh()
    link = links.read_page(options["link"]) if "link" in options else UNSET
    language, name = settings.language, settings.name
    meaning = Vocabulary(language, game.catalogues).meaning
    listed = [part.strip() for part in options.get("players", name).split(",")]
    placed, guests = sum(meaning(part) == GUEST for part in listed), _guests(options.get("guests"))
    listed += [GUEST] * ((placed or 1 if guests is None else guests) - placed)
    label = catalog(language).format("usual-guest")
    open_names = {n: f"{label} {n + 1}" for n, part in enumerate(listed) if meaning(part) == GUEST}

    def seat(count: int) -> tuple[Player, ...]:
        spare = 0 if "players" in options or "position" not in options else count - len(listed)
        parts = [open_names.get(n, part) for n, part in enumerate(listed)]
        return read_players(",".join([*parts, *[COMPUTER] * spare]), meaning)

    if listen:
        listen_at(listen).close()
    saved = new_game(game, options, settings, games, seat)
    setup = saved.match.setup
    local = tuple(s for s in setup.people if setup.name(s) not in open_names.values())
    table = secrets.token_hex(8)
    saved.role = Hosted(table, name, str(listen or ""), code, local, certificate, key, link=link)
    return saved


def reopened(saved: OpenGame, listen: str | None) -> Hosted:
    """The role with which a game goes on. Raises Refusal if its table could not be opened."""
    if not isinstance(hosted := saved.role, Hosted):
        raise Refusal("not-hosted")
    if listen:
        address = Address.parse(listen)
        codes.checked(hosted.code, exposed=not address.is_private)
        hosted = replace(hosted, listen=str(address))
    if hosted.certificate:
        tls.for_host(hosted.certificate, hosted.key)
    # If the game is being played, that is the cause to name, and not its port.
    if hosted.listen and not in_use(saved.journal.path):
        listen_at(Address.parse(hosted.listen)).close()
    return hosted
