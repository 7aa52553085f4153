"""The link that opens a table in a browser."""

import re
from urllib.parse import parse_qs, quote

from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip
from access_game.network.address import Address

PORTS = {"http": 80, "https": 443}
_PAGE = re.compile(
    r"(?:(https?)://)?([a-z0-9._-]{1,253}|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?(/[\w/.~%-]{0,200})?",
    re.IGNORECASE | re.ASCII,
)


def _parts(page: str) -> tuple[str, str, int, str]:
    found = _PAGE.fullmatch(page.strip())
    if not found or int(found[3] or 0) >= 2**16:
        raise Refusal("link-unreadable", value=clip(page, 60))
    scheme = (found[1] or "https").lower()
    return scheme, found[2].lower(), int(found[3] or PORTS[scheme]), (found[4] or "").rstrip("/")


def read_page(text: str) -> str:
    """The page's URL as a browser writes it, which leaves out the usual port."""
    scheme, host, port, path = _parts(text)
    return f"{scheme}://{host}{'' if port == PORTS[scheme] else f':{port}'}{path}/"


def with_code(page: str, code: str) -> str:
    """A browser sends nothing after the # to any server, so no log gets the code."""
    return f"{page}#code={quote('-'.join(code.split()))}"


def address_of(page: str) -> Address | None:
    """Where a terminal reaches that table. It cannot follow a path."""
    scheme, host, port, path = _parts(page)
    return None if path else Address(host.strip("[]"), port, scheme == "https")


def for_terminal(text: str) -> dict[str, str]:
    """The address that was typed, or all that a pasted link says of address, code and name."""
    page, _, fragment = text.strip().strip("<>\"'").partition("#")
    if not (fragment or page.lower().startswith(("http://", "https://"))):
        return {"address": str(Address.parse(text))}
    if (address := address_of(page if "://" in page else f"http://{page}")) is None:
        raise Refusal("link-has-path")
    given = {key: values[0] for key, values in parse_qs(fragment).items()}
    return {"address": str(address)} | {key: given[key] for key in ("code", "name") if key in given}
