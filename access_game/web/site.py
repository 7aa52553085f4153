"""Answers a browser's HTTP requests: the page's files, and who may open a WebSocket."""

import html
import ipaddress
import re
import socket
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from access_game.core.coding import encode
from access_game.language.catalog import FALLBACK, LANGUAGES, catalog
from access_game.network import limits
from access_game.network.limits import RateLimit
from access_game.network.listener import sender_of

FOLDER, SOCKET, PREFIX = Path(__file__).parent / "page", "/socket", "page-"
# Not the system's list, which on Windows can give scripts a type that browsers refuse.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' ws://{host} wss://{host}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    # A phone must not run the script of another release.
    "Cache-Control": "no-cache",
    "Connection": "close",
}
# What routers put after a computer's name. No stranger can register a name under these.
AT_HOME = (
    *("local", "lan", "home", "home.arpa", "internal", "localdomain"),
    *("fritz.box", "speedport.ip"),
)
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")


def labels(language: str) -> dict[str, str]:
    words = catalog(language)
    return {k.removeprefix(PREFIX): words.format(k) for k in words.sources if k.startswith(PREFIX)}


@cache
def _files(language: str) -> dict[str, tuple[str, bytes]]:
    """The type and content for each path. No request names a file on the disk."""
    texts = labels(language) | {"lang": language}
    source = (FOLDER / "index.html").read_text(encoding="utf-8")
    page = re.sub(r"\{\{([\w-]+)\}\}", lambda key: html.escape(texts[key[1]]), source)
    others = (path for path in FOLDER.iterdir() if path.suffix in TYPES)
    return {
        "/": ("text/html", page.encode()),
        "/words.json": ("application/json", encode({each: labels(each) for each in LANGUAGES})),
        **{f"/{path.name}": (TYPES[path.suffix], path.read_bytes()) for path in others},
    }


def _only(request: Request, header: str) -> str:
    """A header that comes twice counts as none."""
    values = request.headers.get_all(header)
    return values[0].lower() if len(values) == 1 else ""


def _language_of(request: Request) -> str:
    wanted = re.findall(r"(?:^|,)\s*([a-z]+)", _only(request, "Accept-Language"))
    return next((each for each in wanted if each in LANGUAGES), FALLBACK)


def _response(status: HTTPStatus, kind: str, body: bytes, policy: str) -> Response:
    content = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
    headers = Headers({**content, "Content-Security-Policy": policy, **HEADERS})
    return Response(status, status.phrase, headers, body)


def _refused(status: HTTPStatus, key: str, request: Request) -> Response:
    text = catalog(_language_of(request)).format(key)
    return _response(status, "text/plain", f"{text}\n".encode(), "default-src 'none'")


class Site:
    """Serves the page under this computer's own names, and lets only that page connect.

    Any web site can give a name of its own the address of a table, and is then of the same origin.
    """

    def __init__(self, links: Callable[[], Collection[str]] = tuple) -> None:
        """`links` are further URLs under which the page is known."""
        self._links = links
        self._requests: dict[str, RateLimit] = {}

    def respond(self, connection: ServerConnection, request: Request) -> Response | None:
        host, path = _only(request, "Host"), request.path.partition("?")[0]
        if not self._may_ask(sender_of(connection)):
            return _refused(HTTPStatus.TOO_MANY_REQUESTS, "too-many-requests", request)
        if not self._is_ours(host):
            return _refused(HTTPStatus.FORBIDDEN, "wrong-host", request)
        if "Sec-WebSocket-Key" in request.headers:
            is_own = path == SOCKET and _only(request, "Origin") in self._origins(host)
            return None if is_own else _refused(HTTPStatus.FORBIDDEN, "wrong-origin", request)
        if (file := _files(_language_of(request)).get(path)) is None:
            return _refused(HTTPStatus.NOT_FOUND, "no-such-page", request)
        return _response(HTTPStatus.OK, *file, POLICY.format(host=_for_policy(host)))

    def _may_ask(self, sender: str) -> bool:
        if len(self._requests) > limits.MOST_CONNECTIONS:
            del self._requests[next(iter(self._requests))]
        return self._requests.setdefault(sender, RateLimit(*limits.REQUEST_RATE)).take()

    def _is_ours(self, host: str) -> bool:
        if not (found := _HOST.fullmatch(host)):
            return False
        name, own = (found[1] or found[2]).removesuffix("."), socket.gethostname().lower()
        with suppress(ValueError):
            return bool(ipaddress.ip_address(name))
        linked = (urlsplit(link).hostname for link in self._links())
        short = own.partition(".")[0]
        return name in ("localhost", own, short, *(f"{short}.{x}" for x in AT_HOME), *linked)

    def _origins(self, host: str) -> list[str]:
        linked = (f"{each.scheme}://{each.netloc}" for each in map(urlsplit, self._links()))
        return [f"http://{host}", f"https://{host}", *linked]


def _for_policy(host: str) -> str:
    """Older Safaris do not count a WebSocket as 'self'. A policy cannot name an IPv6 address."""
    return "localhost" if host.startswith("[") else host
