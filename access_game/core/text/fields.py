"""Reads the values of a position, and says which one is wrong."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from access_game.core.board import Square
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip, normal

T = TypeVar("T", bound=str)


@dataclass(frozen=True)
class JsonValue:
    """A value from a JSON document, with the keys that lead to it."""

    value: object
    path: str = ""

    def entries(self) -> Mapping[str, object]:
        if not isinstance(self.value, dict):
            raise Refusal("field-not-object", field=self.path)
        return {str(key).strip().lower(): value for key, value in self.value.items()}

    def _path_to(self, key: str) -> str:
        return f"{self.path}, {clip(key)}" if self.path else clip(key)

    def get(self, key: str) -> "JsonValue | None":
        value = self.entries().get(key)
        return None if value is None else JsonValue(value, self._path_to(key))

    def need(self, key: str) -> "JsonValue":
        found = self.get(key)
        if found is None:
            raise Refusal("field-missing", field=self._path_to(key))
        return found

    def with_entries(self, entries: Mapping[str, object]) -> "JsonValue":
        return replace(self, value={**self.entries(), **entries})

    def pairs(self) -> list[tuple["JsonValue", "JsonValue"]]:
        return [
            (JsonValue(key, self.path), JsonValue(value, self._path_to(key)))
            for key, value in self.entries().items()
        ]

    def _list(self) -> list[object]:
        if not isinstance(self.value, list):
            raise Refusal("field-not-list", field=self.path)
        return self.value

    def items(self) -> list["JsonValue"]:
        return [JsonValue(item, self.path) for item in self._list()]

    def texts(self) -> list[str]:
        """The text of each item, several times faster than through `items`."""
        return [str(item).strip().lower() for item in self._list()]

    @property
    def text(self) -> str:
        """As typed by hand or written by a spreadsheet: "Home." is home, and 4.0 is 4."""
        whole = isinstance(self.value, float) and self.value.is_integer()
        text = f"{self.value:.0f}" if whole else str(self.value)
        return (text if text.isascii() else normal(text)).strip().removesuffix(".").lower()

    def one_of(self, choices: Iterable[T]) -> T:
        known = {choice.lower(): choice for choice in choices}
        if self.text not in known:
            value = clip(self.text)
            raise Refusal("field-choice", field=self.path, value=value, choices=list(known))
        return known[self.text]

    def square(self, squares: Collection[Square]) -> Square:
        square = Square.parse(self.text)
        if square is None or square not in squares:
            raise Refusal("field-square", field=self.path, value=clip(self.text))
        return square
