"""What the numbers in the list of saves stand for, while the saves change their order."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from access_game.core.message import Choice, Message, Refusal
from access_game.storage import save_list


class SaveNumbers:
    """Ties each number to the game that one player last heard under it."""

    def __init__(self) -> None:
        # Several games, if a later list has another one behind `more`, which may have been heard.
        self._meant: dict[int, set[Path]] = {}
        # The entries of the latest list, in order.
        self._entries: dict[Choice | None, tuple[int, Path]] = {}

    def listed(self, lines: Sequence[Message], paths: Mapping[int, Path]) -> None:
        """Takes a new list, with one line for each number."""
        self._entries = dict(zip((line.choice for line in lines), paths.items(), strict=True))
        for number, path in paths.items():
            self._meant.setdefault(number, set()).add(path)

    def heard(self, told: Iterable[Message]) -> None:
        """Whoever has heard an entry of the latest list has heard those before it too."""
        entries = self._entries
        last = max((entries[each.choice][0] for each in told if each.choice in entries), default=0)
        self._meant |= {number: {path} for number, path in entries.values() if number <= last}

    def find(self, number: int) -> Path | None:
        """A number that no list has had yet counts in the present order."""
        if number not in self._meant:
            return save_list.find(str(number))
        path, *others = self._meant[number]
        if others:
            raise Refusal("save-number-changed", number=str(number))
        if not path.is_file():
            raise Refusal("save-number-gone", number=str(number))
        return path
