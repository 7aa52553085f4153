"""Reads and writes the options of fair play, and offers them as presets."""

import re
from collections.abc import Callable, Iterator, Sequence

from access_game.core.bounds import MOST_SEATS
from access_game.core.game import Option, Preset, Request
from access_game.core.log import Player, Seat
from access_game.core.message import Refusal, Value, say
from access_game.core.text.cleaning import clip, normal
from access_game.core.text.players import GUEST, read_name
from access_game.core.text.words import AND, FILLER, letters
from access_game.games.ricochet.fair_play import LEAST_S, MOST_S, WIDEST_GLANCE, FairPlay, Share
from access_game.games.ricochet.state import RobotsSetup

GLANCE, HEAD_START, HINTS, PROOF_TIMER = "glance", "head-start", "hints", "proof-timer"
OPTIONS = (
    Option(GLANCE, is_list=True),
    Option(HEAD_START, is_list=True),
    Option(HINTS),
    Option(PROOF_TIMER),
)
ON, OFF = "on", "off"
PRESET_HEAD_START_S, PRESET_PROOF_S = 90, 60
# With more people, the list of presets would be too long to listen to.
MOST_PRESET_NAMES = 4
_GAP = re.compile(r"[\s:=]+")


def read_fair_play(request: Request, players: Sequence[Player]) -> FairPlay:
    options, reader = request.options, _ShareReader(request, players)

    def seconds(text: str) -> int | None:
        return amount if LEAST_S <= (amount := request.seconds(text) or 0) <= MOST_S else None

    def depth(text: str) -> int | None:
        return int(text) if text in map(str, range(1, WIDEST_GLANCE + 1)) else None

    hints = request.meaning(options[HINTS]) if HINTS in options else ON
    proof = options.get(PROOF_TIMER)
    if hints not in (ON, OFF):
        raise Refusal("hints-unreadable", option=f"--{HINTS}")
    if proof and request.meaning(proof) != OFF and not seconds(proof):
        raise Refusal("proof-timer-range", option=f"--{PROOF_TIMER}", least=LEAST_S, most=MOST_S)
    wrong_glance = Refusal("glance-range", option=f"--{GLANCE}", most=WIDEST_GLANCE)
    wrong_start = Refusal("head-start-range", option=f"--{HEAD_START}", least=LEAST_S, most=MOST_S)
    head_starts = reader.read(HEAD_START, seconds, wrong_start)
    if head_starts and len(players) == 1:
        raise Refusal("head-start-alone", option=f"--{HEAD_START}")
    # Without a name it is the people's, which makes sense only against computers.
    if any(share.who is None for share in head_starts) and not any(p.level for p in players):
        raise Refusal("head-start-for-all", option=f"--{HEAD_START}")
    glances = reader.read(GLANCE, depth, wrong_glance)
    return FairPlay(glances, head_starts, hints == ON, seconds(proof) if proof else None)


class _ShareReader:
    """Reads a list such as anna:3,ben:2, or the same in words."""

    def __init__(self, request: Request, players: Sequence[Player]) -> None:
        self._request, self._players = request, players
        self._seats = {letters(player.name): seat for seat, player in enumerate(players)}
        labels = [request.meaning(player.name.partition(" ")[0]) for player in players]
        self._open = [seat for seat, label in enumerate(labels) if label == GUEST]

    def read(
        self, name: str, amount_in: Callable[[str], int | None], unreadable: Refusal
    ) -> tuple[Share[int], ...]:
        text, option = normal(self._request.options.get(name, "")), f"--{name}"
        if name not in self._request.options or self._request.meaning(text) == OFF:
            return ()
        shares: dict[object, Share[int]] = {}
        for item in self._items(text):
            splits = [(item[: gap.start()], item[gap.end() :]) for gap in _GAP.finditer(item)]
            # A name may end in a number, and a time may have a colon in it.
            splits.sort(key=lambda split: letters(split[0]) not in self._seats)
            readings = ((who, amount_in(amount)) for who, amount in [("", item), *splits])
            who, amount = next(((w, a) for w, a in readings if a), ("", None))
            if amount is None:
                raise unreadable
            for each in self._whom(who, option) if who else [None]:
                key = letters(each) if isinstance(each, str) else each
                if shares.setdefault(key, Share(each, amount)).amount != amount:
                    raise Refusal("share-twice", option=option)
        if not 0 < len(shares) <= MOST_SEATS:
            raise unreadable
        return tuple(shares.values())

    def _items(self, text: str) -> Iterator[str]:
        def plain(word: re.Match[str]) -> str:
            meaning = None if letters(word[0]) in self._seats else self._request.meaning(word[0])
            return {AND: ",", FILLER: ""}.get(meaning or "", word[0])

        items = re.split(r"[;,]", re.sub(r"(?<!\S)\w+(?!\S)", plain, text))
        return filter(None, (" ".join(item.split()) for item in items))

    def _whom(self, who: str, option: str) -> Sequence[Seat | str]:
        seat = self._seats.get(letters(who))
        if seat is None and self._open and self._request.meaning(who) == GUEST:
            return self._open
        if seat in self._open:
            return [seat]
        if seat is not None and not self._players[seat].level:
            return [self._players[seat].name]
        if seat is None and (self._open or letters(who) in self._named_before()):
            return [read_name(who)]
        names = [player.name for player in self._players if not player.level]
        raise Refusal("share-unknown", option=option, name=clip(who), names=names)

    def _named_before(self) -> set[str]:
        """A rematch keeps the terms of somebody who has left, or has not come yet."""
        if not isinstance(last := self._request.last, RobotsSetup):
            return set()
        return {letters(_name(share, last)) for share in last.terms.shares}


def _name(share: Share[int], setup: RobotsSetup) -> str:
    return setup.name(share.who) if isinstance(share.who, int) else share.who or ""


def written(setup: RobotsSetup) -> dict[str, str]:
    """The options that give these terms again."""

    def listed(shares: Sequence[Share[int]]) -> str:
        computers = {letters(player.name) for player in setup.players if player.level}
        kept = (share for share in shares if letters(_name(share, setup)) not in computers)
        return ", ".join(f"{_name(share, setup)} {share.amount}".lstrip() for share in kept)

    terms = setup.terms
    options = {
        GLANCE: listed(terms.glances),
        HEAD_START: listed(terms.head_starts),
        HINTS: "" if terms.hints else OFF,
        PROOF_TIMER: str(terms.proof_s or ""),
    }
    return {name: value for name, value in options.items() if value}


def presets(here: Sequence[Player], guests: int) -> list[Preset]:
    """Nothing for a player who is alone."""
    if len(here) + guests < 2:
        return []
    timed, start_s = {PROOF_TIMER: str(PRESET_PROOF_S)}, PRESET_HEAD_START_S
    people = [player.name for player in here if not player.level][:MOST_PRESET_NAMES]
    sides: dict[str, Value] = {name: name for name in people}
    sides |= {GUEST: say("the-guests")} if guests else {}
    return [
        Preset(say("preset-none"), {}),
        Preset(say("preset-contest", seconds=PRESET_PROOF_S), {HINTS: OFF, **timed}),
        *(
            Preset(
                say("preset-head-start", name=told, seconds=start_s),
                {HEAD_START: f"{name}:{start_s}", **timed},
            )
            for name, told in sides.items()
        ),
    ]
