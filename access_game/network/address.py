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
    def page(self) -> str:
        return self.url.replace("ws", "http", 1) + "/"

    @property
    def is_private(self) -> bool:
        """Whether only this computer can reach it."""
        number = _number(self.host)
        return number.is_loopback if number else self.host == "localhost"

    def for_guests(self) -> "Address":
        """Nobody can join "every address", so that is told by this computer's name."""
        return self._replace(host=socket.gethostname()) if self._is_everywhere else self

    def for_phones(self) -> "Address":
        """A phone seldom knows a computer's name, so it gets its number in the home network."""
        if self._is_everywhere and (number := _home_number(six=":" in self.host)):
            return self._replace(host=number)
        return self.for_guests()

    @property
    def _is_everywhere(self) -> bool:
        number = _number(self.host)
        return number is not None and number.is_unspecified


def _home_number(six: bool) -> str | None:
    """Routers at home mostly give out 192.168, and containers and VPNs the other ranges."""
    import ifaddr

    texts = (
        ip.ip if isinstance(ip.ip, str) else ip.ip[0] for a in ifaddr.get_adapters() for ip in a.ips
    )
    numbers = [n for n in map(_number, texts) if n and not (n.is_loopback or n.is_link_local)]
    usable = [str(number) for number in numbers if (number.version == 6) is six]
    return min(
        usable, key=lambda n: (not n.startswith("192.168."), n.startswith("172.")), default=None
    )


def _number(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    with suppress(ValueError):
        return ipaddress.ip_address(host)
    return None


def _is_host(host: str) -> bool:
    """The system would read a mistyped number, such as 127.0.1, as some other address."""
    if ":" in host or host.replace(".", "").isdecimal():
        return _number(host) is not None
    return all(0 < len(label) < 64 for label in host.split("."))
