"""When each save was last played, in words that no two saves share."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime

from access_game.core.message import Message, say
from access_game.storage.save_index import SaveFile

DAYS_COUNTED = 7


class SaveTimes:
    """Tells the minute, the second if saves share that minute, and a place if they share that too.

    So no two lines of the list sound the same, whatever else their games have in common.
    """

    def __init__(self, files: Sequence[SaveFile]) -> None:
        self._today = date.today()
        self._seconds: Counter[datetime] = Counter()
        self._places: dict[str, tuple[datetime, int]] = {}
        for file in files:
            moment = _local(file.changed_ns)
            self._seconds[moment] += 1
            self._places[file.path] = moment, self._seconds[moment]
        self._minutes = Counter(moment.replace(second=0) for moment in self._seconds.elements())

    def when(self, path: str) -> Message | None:
        """None for a save that is not in the list."""
        if path not in self._places:
            return None
        moment, place = self._places[path]
        shared = self._minutes[moment.replace(second=0)] > 1
        time = say(
            "listed-second" if shared else "listed-minute",
            time=f"{moment.hour}:{moment:%M}",
            second=moment.second,
        )
        day, count = self._day(moment.date()), self._seconds[moment]
        return say("listed-when", day=day, time=time, place=place, count=count)

    def _day(self, day: date) -> Message:
        if 0 <= (days := (self._today - day).days) < DAYS_COUNTED:
            return say("listed-days-ago", days=days)
        year = "" if day.year == self._today.year else str(day.year)
        return say("listed-date", day=day.day, month=day.month, year=year)


def _local(moment_ns: int) -> datetime:
    # A copied file can have a time that the calendar does not.
    with suppress(OSError, OverflowError, ValueError):
        return datetime.fromtimestamp(moment_ns // 10**9)
    return datetime.min
