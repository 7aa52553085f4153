"""Tells a player's results."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import count
from typing import Any

from access_game.core.game import Game, Games
from access_game.core.log import Level, Result
from access_game.core.message import Message, say
from access_game.core.rating import Learner, difficulty, score
from access_game.core.text.cleaning import clip
from access_game.language.catalog import catalog, title_of
from access_game.storage import results as store
from access_game.table.results import results_of

# The usual time is that of so many of the latest puzzles.
TIMED = 20
# Each theme starts with so many puzzles at the usual success, so that one miss says little.
PRESUMED = 3


def stats(name: str, language: str, games: Games, today: date) -> list[Message]:
    stored, skipped = store.read()
    results = [result for result in stored if not result.unfinished]
    if own := results_of(name, results):
        learner = Learner(results_of(name, stored))
        told = [say("stats-of", name=clip(own[-1].player)), *_puzzles(learner)]
        told += (line for game in games for line in _themes(learner.counted, game, language))
        contests = [result for result in own if result.level is None]
        told += _daily([*learner.counted, *contests], today)
        told += _games(contests, games, language)
    else:
        others = list({clip(result.player): None for result in reversed(results)})[:5]
        told = [say("stats-none", name=clip(name[:1].upper() + name[1:]), others=others)]
    if skipped:
        told.append(say("results-skipped", line=skipped[0], path=str(store.path())))
    return told


def _is_solved_alone(result: Result) -> bool:
    return result.won and not (result.hinted or result.helped)


def _puzzles(learner: Learner) -> Iterator[Message]:
    if not (results := learner.counted):
        return
    yield say("stats-rating", rating=str(learner.rating), count=len(results))
    for level in Level:
        if tried := [each for each in results if each.level is level]:
            yield _of_level(say(f"stats-{level}"), tried)
    if times := [each.seconds for each in results if each.won and each.seconds is not None]:
        latest = sorted(times[-TIMED:])
        yield say("stats-time", usual=_time(latest[(len(latest) - 1) // 2]), last=_time(times[-1]))


def _of_level(level: Message, tried: Sequence[Result]) -> Message:
    alone = list(filter(_is_solved_alone, tried))
    over = say("stats-over", over=sum(result.over or 0 for result in alone)) if alone else None
    hinted = sum(result.won for result in tried) - len(alone)
    key = "stats-with-hints" if hinted else "stats-puzzles"
    return say(key, level=level, solved=len(alone), tried=len(tried), hinted=hinted, over=over)


def _time(seconds: int) -> Message:
    minutes, seconds = divmod(seconds, 60)
    if minutes:
        return say("stats-minutes", minutes=minutes, seconds=seconds)
    return say("stats-seconds", seconds=seconds)


def _themes(results: Sequence[Result], game: Game[Any], language: str) -> Iterator[Message]:
    """By the mean score. Of two that are equal, the one with harder puzzles is the stronger."""

    def strength(theme: str) -> tuple[float, float]:
        own = played[theme]
        share = (sum(map(score, own)) + PRESUMED * 2 / 3) / (len(own) + PRESUMED)
        return share, sum(map(difficulty, own)) / len(own)

    def told(key: str, theme: str) -> Message:
        # As text, since whoever asks may have the catalogues of another game.
        name, solved = words.format(f"theme-{theme}"), sum(map(_is_solved_alone, played[theme]))
        return say(key, theme=name, solved=solved, tried=len(played[theme]))

    words = catalog(language, game.catalogues)
    played = {theme: [each for each in results if theme in each.themes] for theme in game.themes}
    ranked = sorted((theme for theme in played if played[theme]), key=strength)
    if len(ranked) == 1:
        yield told("stats-only-theme", ranked[0])
    elif ranked:
        if any(map(score, played[ranked[-1]])):
            yield told("stats-strongest", ranked[-1])
        yield told("stats-weakest", ranked[0])
        yield say("stats-train", word=words.format(f"word-{ranked[0]}").split()[0])


def streak(days: set[int], today: int) -> int:
    """Days in a row, counted as ordinals. Today's puzzle may still be to come."""
    last = today if today in days else today - 1
    return next(length for length in count() if last - length not in days)


def _daily(results: Sequence[Result], today: date) -> Iterator[Message]:
    days = set()
    for result in results:
        # A streak that an earlier release has granted stays.
        if result.daily and result.won and not (result.helped and result.puzzle):
            with suppress(ValueError):
                days.add(date.fromisoformat(result.daily).toordinal())
    if days:
        yield say("stats-streak", days=streak(days, today.toordinal()))


def _games(results: Sequence[Result], games: Games, language: str) -> Iterator[Message]:
    for game in games:
        if played := [result for result in results if result.game == game.name]:
            title, won = title_of(game, language), sum(result.won for result in played)
            yield say("stats-games", title=title, won=won, played=len(played))
