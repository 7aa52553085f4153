"""The limits of what is read from a save or the wire. They belong to the types, so none is missed.

tests/storage/test_bounds.py fails for any stored or sent number, text or list that has none.
"""

from typing import Annotated

from msgspec import Meta

MOST_SEATS = 64
# The key in `Meta.extra` that names the message which tells of a repair.
REPAIRED = "repaired"

Count = Annotated[int, Meta(ge=0, le=10**9)]
# Up to thirty years, so that no later sum can overflow.
Moment = Annotated[int, Meta(ge=0, le=10**12)]
Word = Annotated[str, Meta(max_length=200)]
# Room for any path, and for anything typed on one line.
Text = Annotated[str, Meta(max_length=2**15)]
# As 2030-01-31.
Day = Annotated[str, Meta(max_length=10, pattern=r"^\d{4}-\d\d-\d\d$")]
FOR_EACH_SEAT = Meta(max_length=MOST_SEATS)


def repairable(least: int, most: int, told: str) -> Meta:
    """Bounds a number that a save can do without knowing.

    In a save, a number outside them becomes `most`, and the message `told` says so.
    """
    return Meta(ge=least, le=most, extra={REPAIRED: told})
