"""Reads the rules that a player names in words, such as "barriers, chips 3", and tells them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from access_game.core.game import Game, Games, Option
from access_game.core.message import Message, Refusal, Style, say
from access_game.core.text.cleaning import TIE, clip, fold, normal
from access_game.language.catalog import LANGUAGES, catalog, title_of
from access_game.language.numbers import number_words
from access_game.language.vocabulary import listed, pairs
from access_game.settings.table import OFF, ON, USUAL_TIMER_S

TIMER, USUAL = "timer", "usual"
# A word, or a sign that is more than punctuation.
_WORD = re.compile(r"""[^\W_]+|[^\w\s,.:;!?='"„“”\u2010-\u2015-]""")
_FLAG = re.compile(r"--([a-z]+(?:-[a-z]+)*)")
_PAUSE = re.compile(r"[,;](?!\d)")


class Wishes(NamedTuple):
    """What some words ask of a game's rules."""

    # By option. None takes one away, and a switch is "on".
    options: Mapping[str, str | None] = {}
    # All rules that are not named are to be the usual ones.
    usual: bool = False

    def over(self, earlier: Mapping[str, str]) -> dict[str, str]:
        options = {**({} if self.usual else earlier), **self.options}
        return {name: value for name, value in options.items() if value is not None}


def rule_options(game: Game[Any]) -> dict[str, Option]:
    """All that can be asked for in words. None of it names a file."""
    arrangement = game.arrangement
    kinds = (Option(name, takes_value=False) for name in arrangement.subcommands)
    timer = [Option(TIMER)] if arrangement.has_timer else []
    return {option.name: option for option in (*kinds, *arrangement.options, *timer)}


def _words(text: str) -> list[str]:
    return [fold(word) for word in _WORD.findall(text)]


def _names(game: Game[Any]) -> set[str]:
    titles = (title_of(game, language) for language in LANGUAGES)
    return set(_words(" ".join([game.name, *game.aliases, *titles])))


def game_in(text: str, games: Games) -> Game[Any] | None:
    """The game that any of these words names."""
    named = [game for game in games if _names(game) & set(_words(normal(text)))]
    if named[1:]:
        raise Refusal("rules-two-games")
    return named[0] if named else None


def read_wishes(text: str, game: Game[Any], language: str, others: Games = ()) -> Wishes:
    """Understands every word, or raises Refusal, which offers the `others` too.

    Only the game can judge the values.
    """
    return _Reader(normal(text), game, language, others).read()


class _Reader:
    """Goes through the words once. Flags are words like any other, and the longest phrase wins."""

    def __init__(self, text: str, game: Game[Any], language: str, others: Games) -> None:
        self._text, self._game, self._language, self._others = text, game, language, others
        self._found, self._words, self._at = list(_WORD.finditer(text)), _words(text), 0
        self._options = rule_options(game)
        self._phrases = {tuple(name.split("-")): name for name in self._options}
        for typed, meant in pairs("rule-words", game.catalogues):
            if meant.split()[0] in (USUAL, *self._options):
                self._phrases |= {tuple(_words(each)): meant for each in " ".join(typed).split(",")}
        self._idle = listed("rules-idle") | _names(game)

    def read(self) -> Wishes:
        options: dict[str, str | None] = {}
        for name, value in self._wishes():
            if options.setdefault(name, value) != value:
                raise Refusal("rules-twice", rule=_word(self._game, self._language, name))
        return Wishes(options, usual=options.pop(USUAL, None) is not None)

    def _phrase_at(self, at: int) -> tuple[str, ...]:
        fitting = (p for p in self._phrases if tuple(self._words[at : at + len(p)]) == p)
        return max(fitting, key=len, default=())

    def _is_after_pause(self, at: int) -> bool:
        return bool(_PAUSE.search(self._text, self._found[at - 1].end(), self._found[at].end()))

    def _take(self, words: frozenset[str]) -> bool:
        """Takes the next word if it is one of these, and belongs to the phrase before it."""
        at = self._at
        taken = at < len(self._words) and self._words[at] in words and not self._is_after_pause(at)
        self._at += taken
        return taken

    def _wishes(self) -> Iterator[tuple[str, str | None]]:
        while self._at < len(self._words):
            word = self._words[self._at]
            if self._phrase_at(self._at):
                yield self._wish()
            elif word in self._idle:
                self._at += 1
            elif word in listed("rules-without") and self._phrase_at(self._at + 1):
                self._at += 1
                yield self._wish(unwanted=True)
            elif (number := _number(word)) and self._counts(self._at + 1):
                self._at += 1
                yield self._wish(number)
            else:
                raise self._unknown(clip(self._found[self._at][0]))

    def _unknown(self, word: str) -> Refusal:
        title, *others = (title_of(game, self._language) for game in (self._game, *self._others))
        choices = choices_of(self._game, self._language)
        return Refusal("rule-unknown", word=word, title=title, choices=choices, games=others)

    def _counts(self, at: int) -> bool:
        """Whether the words here can follow their number, as in "3 chips"."""
        option = self._options.get(self._phrases.get(self._phrase_at(at), ""))
        return bool(option and option.takes_value and not self._is_after_pause(at))

    def _wish(self, number: str = "", unwanted: bool = False) -> tuple[str, str | None]:
        phrase = self._phrase_at(self._at)
        name, _, value = self._phrases[phrase].partition(" ")
        self._at += len(phrase)
        unwanted = self._take(listed("word-off")) or unwanted
        option = self._options.get(name)
        if not (option and option.takes_value):
            self._take(listed("word-on"))
            # A phrase may stand for the opposite of a switch, as scratch does for no-scratch.
            return name, None if unwanted != (value == OFF) else value.replace(OFF, "") or ON
        if unwanted:
            return name, OFF if name == TIMER else None
        return name, value or number or self._value(option)

    def _value(self, option: Option) -> str:
        """The text up to the next rule."""
        start = self._at
        while self._at < len(self._words) and not self._ends_value(option, self._at > start):
            self._at += 1
        if self._at == start:
            rule = _word(self._game, self._language, option.name)
            raise Refusal(
                "rule-needs-value", rule=rule, choices=choices_of(self._game, self._language)
            )
        text = self._text[self._found[start - 1].end() : self._found[self._at - 1].end()]
        text = text.lstrip(" =:\"'„“")
        return _number(fold(text)) or text

    def _ends_value(self, option: Option, is_begun: bool) -> bool:
        at, word = self._at, self._words[self._at]
        if self._is_after_pause(at) and not (option.is_list and is_begun):
            return True
        # The a of red-A is no article.
        if not is_begun or re.fullmatch(r"\w-", self._text[: self._found[at].start()][-2:]):
            return False
        goes_on = word in listed("filler-to") or (option.is_list and len(word) == 1)
        is_next = word in self._idle or word in listed("rules-without") or self._phrase_at(at)
        return bool(is_next) and not goes_on


def _number(word: str) -> str:
    return word if word.isdecimal() else str(number_words().get(word, ""))


def _worded(game: Game[Any], language: str, message: Message) -> str:
    """As text, since whoever hears it may still have the catalogues of another game."""
    return catalog(language, game.catalogues).render(message, Style(language)).replace(TIE, " ")


def _word(game: Game[Any], language: str, name: str, value: str = "") -> str:
    """A rule as it can be typed."""
    if f"rule-{name}" in catalog(language, game.catalogues).sources:
        return _worded(game, language, say(f"rule-{name}", value=value)).strip()
    return name if value in ("", ON) else f"{name} {value}"


def told(options: Mapping[str, str], game: Game[Any], language: str) -> list[str]:
    """The usual timer goes without saying."""
    unusual = (pair for pair in options.items() if pair != (TIMER, str(USUAL_TIMER_S)))
    return [_word(game, language, name, value) for name, value in unusual]


def choices_of(game: Game[Any], language: str) -> Sequence[str]:
    if "rules-offered" in catalog(language, game.catalogues).sources:
        return _worded(game, language, say("rules-offered")).split(", ")
    return [_word(game, language, name) for name in (*rule_options(game), USUAL)]


def reworded(refusal: Refusal, game: Game[Any], language: str) -> Refusal:
    """A refusal of the command line, with each flag as the player would type it here."""
    message = refusal.message
    if message.key == "player-count":
        least, most, count = (message.args[name] for name in ("least", "most", "count"))
        title = title_of(game, language)
        return Refusal("rules-seats", title=title, least=least, most=most, count=count)
    if message.key == "field-choice" and isinstance(choices := message.args["choices"], list):
        name = str(message.args["field"]).removeprefix("--")
        spelt = [_word(game, language, name, choice) for choice in choices]
        message = replace(message, args={**message.args, "choices": spelt})
    text = _worded(game, language, message)
    text = _FLAG.sub(lambda flag: f'"{_word(game, language, flag[1])}"', text)
    return Refusal("rule-refused", reason=text)
