"""Keeps the players' results, and tells them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import count

from access_game.core.game import Games
from access_game.core.log import Level, Result
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip
from access_game.core.text.words import letters
from access_game.language.catalog import title_of
from access_game.storage import results as store

LEVELS = tuple(Level)
# So many puzzles in a row move the level.
UP_AFTER, DOWN_AFTER = 3, 2


class ResultWriter:
    """Stores results. They wait until they are written, and a failure is told once."""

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


def level_after(results: Sequence[Result]) -> Level:
    """Up after puzzles solved alone and nearly shortest, down after skipped or helped ones."""
    rung = run = 0
    for result in results:
        if result.level is None or result.daily:
            continue
        played = LEVELS.index(result.level)
        if not result.won or result.helped:
            run = min(run, 0) - 1 if played <= rung else run
        elif played >= rung:
            run = max(run, 0) + 1 if (result.over or 0) <= 1 else 0
        if run in (UP_AFTER, -DOWN_AFTER):
            rung, run = max(0, min(len(LEVELS) - 1, rung + (1 if run > 0 else -1))), 0
    return LEVELS[rung]


def streak(days: set[int], today: int) -> int:
    """Days in a row, counted as ordinals. Today's puzzle may still be to come."""
    last = today if today in days else today - 1
    return next(length for length in count() if last - length not in days)


def _of(name: str, results: Sequence[Result]) -> list[Result]:
    wanted = {player for player in {r.player for r in results} if letters(player) == letters(name)}
    return [result for result in results if result.player in wanted]


def level_of(name: str) -> Level:
    with suppress(Refusal):
        return level_after(_of(name, store.read()[0]))
    return Level.EASY


def stats(name: str, language: str, games: Games, today: date) -> list[Message]:
    results, skipped = store.read()
    if own := _of(name, results):
        told = [say("stats-of", name=clip(own[-1].player)), *_told(own, language, games, today)]
    else:
        others = list({clip(result.player): None for result in reversed(results)})[:5]
        told = [say("stats-none", name=clip(name[:1].upper() + name[1:]), others=others)]
    if skipped:
        told.append(say("results-skipped", line=skipped[0], path=str(store.path())))
    return told


def _told(results: Sequence[Result], language: str, games: Games, today: date) -> Iterator[Message]:
    for level in Level:
        name, tried = say(f"stats-{level}"), [each for each in results if each.level is level]
        solved = [result for result in tried if result.won]
        if tried and not solved:
            yield say("stats-unsolved", level=name, tried=len(tried))
        elif tried:
            over = sum(max(0, result.over or 0) for result in solved)
            yield say("stats-puzzles", level=name, solved=len(solved), tried=len(tried), over=over)
    if any(result.level for result in results):
        yield say("stats-level", level=say(f"stats-{level_after(results)}"))
    days = set()
    for result in results:
        with suppress(ValueError):
            if result.daily and result.won:
                days.add(date.fromisoformat(result.daily).toordinal())
    if days:
        yield say("stats-streak", days=streak(days, today.toordinal()))
    for game in games:
        if played := [r for r in results if r.game == game.name and r.level is None]:
            title, won = title_of(game, language), sum(result.won for result in played)
            yield say("stats-games", title=title, won=won, played=len(played))
