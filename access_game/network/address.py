"""Where a host listens, as people type it."""

import ipaddress
import re
import socket
from contextlib import suppress
from typing import NamedTuple

from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip

LOOPBACK, USUAL_PORT = "127.0.0.1", 7417
_FORM = re.compile(
    r"(?:(wss?)://)?(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]{1,253}))?(?:(?:[: ]| port )([0-9]{1,5}))?/?"
)


class Address(NamedTuple):
    host: str = LOOPBACK
    port: int = USUAL_PORT
    secure: bool = False

    @classmethod
    def parse(cls, text: str) -> "Address":
        """A port alone is on this computer, and a host alone has the usual port."""
        plain = " ".join(text.lower().replace(",", " ").split()).removesuffix(".")
        found = _FORM.fullmatch(f":{plain}" if plain.isdecimal() else plain)
        if found and any(found.groups()[1:]):
            scheme, six, host, port = found.groups()
            address = cls(six or host or LOOPBACK, int(port or USUAL_PORT), scheme == "wss")
            if address.port < 2**16 and _is_host(address.host):
                return address
        raise Refusal("address-unreadable", value=clip(text, 60), example=str(cls()))

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'wss://' if self.secure else ''}{host}:{self.port}"

    @property
    def url(self) -> str:
        return str(self) if self.secure else f"ws://{self}"

    @property
    def is_private(self) -> bool:
        """Whether only this computer can reach it."""
        number = _number(self.host)
        return number.is_loopback if number else self.host == "localhost"

    def for_guests(self) -> "Address":
        """Nobody can join "every address", so that is told by this computer's name."""
        number = _number(self.host)
        everywhere = number is not None and number.is_unspecified
        return self._replace(host=socket.gethostname()) if everywhere else self


def _number(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    with suppress(ValueError):
        return ipaddress.ip_address(host)
    return None


def _is_host(host: str) -> bool:
    """The system would read a mistyped number, such as 127.0.1, as some other address."""
    if ":" in host or host.replace(".", "").isdecimal():
        return _number(host) is not None
    return all(0 < len(label) < 64 for label in host.split("."))
