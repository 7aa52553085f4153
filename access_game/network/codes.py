"""The words that open a table."""

import hmac
import secrets

from access_game.core.message import Refusal
from access_game.core.text.cleaning import fold

LENGTH = 4
SHORTEST_EXPOSED, LONGEST = 6, 100
# Each is spelt alike in German and English, so that guests of either language can type it.
WORDS = """
album amateur anorak april arena aroma atlas atom august avocado banjo bikini bingo bonus butter
chaos clown delta diesel domino drama echo espresso festival finger flamingo fossil garage gold
golf gorilla hammer hamster hobby horn hotel jaguar judo jupiter karate kimono kiwi koala laser
lasso lava lotus magnet mango marathon mars marzipan minute moment monster motor museum nest
november olive optimist orange oregano panda panorama papaya park pasta patent pedal piano pilot
pizza planet pluto pony poster pudding puma radar radio ring rose safari salami samba sand saturn
sauna signal sofa sport studio talent tango taxi tennis tiger tornado tuba tunnel venus veranda
video villa vitamin wind winter wolf yoga zebra
""".split()  # noqa: SIM905 - as a list it would take a line for each word


def fresh() -> str:
    return " ".join(secrets.SystemRandom().sample(WORDS, LENGTH))


def _letters(code: str) -> bytes:
    """Case, spaces and dashes cannot be heard, so they do not count."""
    return "".join(filter(str.isalnum, fold(code))).encode()


def checked(code: str, exposed: bool = False) -> str:
    """A table that other computers can reach needs a longer one."""
    least = SHORTEST_EXPOSED if exposed else 1
    if len(_letters(code)) < least or len(code) > LONGEST or not code.isprintable():
        raise Refusal("code-unusable", least=least, most=LONGEST)
    return code.strip()


def matches(guess: str, code: str) -> bool:
    return hmac.compare_digest(_letters(guess), _letters(code))
