"""Keeps the players' results, and tells them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

from access_game.core.log import Level
from access_game.core.message import Message, Refusal, say
from access_game.core.results import Result, level_after, streak
from access_game.core.text.cleaning import clip
from access_game.core.text.words import letters
from access_game.games import GAMES
from access_game.language.catalog import catalog
from access_game.storage import results as store


class Tallies:
    """Results wait until they are written, and a failure is told once."""

    def __init__(self) -> None:
        self._waiting: list[Result] = []
        self._failing = False

    def keep(self, results: Sequence[Result]) -> list[Message]:
        self._waiting += results
        if not results:
            return []
        try:
            store.add(self._waiting)
        except Refusal as refusal:
            told, self._failing = self._failing, True
            return [] if told else [refusal.message]
        self._waiting.clear()
        return []


def _of(name: str, results: Sequence[Result]) -> list[Result]:
    wanted = {player for player in {r.player for r in results} if letters(player) == letters(name)}
    return [result for result in results if result.player in wanted]


def level_of(name: str) -> Level:
    with suppress(Refusal):
        return level_after(_of(name, store.read().results))
    return Level.EASY


def stats(name: str, language: str, today: date) -> list[Message]:
    results, skipped = store.read()
    if own := _of(name, results):
        told = [say("stats-of", name=clip(own[-1].player)), *_told(own, language, today)]
    else:
        others = list({clip(result.player): None for result in reversed(results)})[:5]
        told = [say("stats-none", name=clip(name[:1].upper() + name[1:]), others=others)]
    if skipped:
        told.append(say("results-skipped", line=skipped[0], path=str(store.path())))
    return told


def _told(results: Sequence[Result], language: str, today: date) -> Iterator[Message]:
    for level in Level:
        tried = [result for result in results if result.level is level]
        solved = [result for result in tried if result.won]
        if tried and not solved:
            yield say("stats-unsolved", level=say(f"stats-{level}"), tried=len(tried))
        elif tried:
            over = sum(max(0, result.over or 0) for result in solved)
            yield say(
                "stats-puzzles",
                level=say(f"stats-{level}"),
                solved=len(solved),
                tried=len(tried),
                over=over,
            )
    if any(result.level for result in results):
        yield say("stats-level", level=say(f"stats-{level_after(results)}"))
    days = set()
    for result in results:
        with suppress(ValueError):
            if result.daily and result.won:
                days.add(date.fromisoformat(result.daily).toordinal())
    if days:
        yield say("stats-streak", days=streak(days, today.toordinal()))
    for game in GAMES:
        if played := [r for r in results if r.game == game.name and r.level is None]:
            title = catalog(language, game.catalogues).format("title")
            yield say(
                "stats-games", title=title, won=sum(r.won for r in played), played=len(played)
            )
