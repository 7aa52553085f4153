"""What a page sends. It comes with the host, so these may change with any release."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.json import Decoder

from access_game.core.bounds import Count, Word
from access_game.core.coding import decoder
from access_game.network.limits import GUEST_MESSAGE_BYTES

# The session refuses a line that is too long, in words.
Typed = Annotated[str, Meta(max_length=GUEST_MESSAGE_BYTES)]


class Hello(Struct, frozen=True, tag="hello"):
    secret: Annotated[str, Meta(min_length=16, max_length=200)]
    code: Typed = ""
    name: Typed = ""
    lang: Typed = ""
    watch: bool = False
    # The number of the last `told` that the page has shown.
    seen: Count = 0
    # The guest's settings, which the browser stores since the host must not.
    kept: Annotated[dict[Word, Word], Meta(max_length=100)] = {}


class Line(Struct, frozen=True, tag="line"):
    text: Typed


class Pressed(Struct, frozen=True, tag="key"):
    name: Word


class Typing(Struct, frozen=True, tag="typing"):
    text: Typed


class Ping(Struct, frozen=True, tag="ping"):
    pass


FromPage: TypeAlias = Line | Pressed | Typing | Ping
HELLO: "Decoder[Hello]" = decoder(Hello)
FROM_PAGE: "Decoder[FromPage]" = decoder(FromPage)
