"""Sends the same news to the screen, the voice, the sounds and the display."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from access_game.core.cue import Cue
from access_game.core.text.cleaning import TIE
from access_game.output.devices import Screen, Sounds, Translator, Voice
from access_game.output.display.layout import Passage
from access_game.output.speech.settings import VoiceSettings
from access_game.output.wrap import fit

TERSE_CELLS = 40


class Rendering(NamedTuple):
    text: str
    speech: str
    urgent: bool = False
    cues: Sequence[Cue] = ()
    # Finished cells, which are neither translated nor wrapped.
    verbatim: bool = False
    passage: Passage | None = None


class Presenter:
    def __init__(self, screen: Screen, translator: Translator | None = None) -> None:
        self.screen = screen
        self.translator = translator
        self.voice: Voice | None = None
        self.chime: Sounds | None = None
        # Takes passages, and whether they are news that nobody asked for.
        self.display: Callable[[Sequence[Passage], bool], None] | None = None

    def _printed(self, line: str) -> str:
        line = line.replace(TIE, " ")
        return self.translator.translate(line) if self.translator else line

    def lines(self, renderings: Sequence[Rendering], terse: bool) -> list[str]:
        return [line for item in renderings for line in self._lines(item, terse)]

    def _lines(self, rendering: Rendering, terse: bool) -> list[str]:
        lines = [line for line in rendering.text.splitlines() if line]
        if rendering.verbatim:
            return lines
        if terse:
            lines = [part for line in lines for part in fit(line, TERSE_CELLS, self._width)]
        return [self._printed(line) for line in lines]

    def _width(self, line: str) -> int:
        return len(self._printed(line))

    def present(
        self,
        renderings: Sequence[Rendering],
        terse: bool,
        manner: VoiceSettings,
        is_news: bool,
        minor: bool = False,
    ) -> None:
        if renderings:
            self.tell_devices(renderings, manner, is_news, minor)
            self.screen.write(self.lines(renderings, terse))

    def tell_devices(
        self,
        renderings: Sequence[Rendering],
        manner: VoiceSettings,
        is_news: bool,
        minor: bool = False,
    ) -> None:
        if self.chime and (cues := [cue for item in renderings for cue in item.cues]):
            self.chime.play(cues)
        if self.voice and minor:
            self.voice.say_minor(utterance([item.speech for item in renderings]), manner)
        elif self.voice:
            # One utterance, so that no part of an answer can cut off another.
            urgent = any(item.urgent for item in renderings)
            self.voice.say(utterance([item.speech for item in renderings]), manner, urgent)
        if self.display:
            self.display([item.passage for item in renderings if item.passage], is_news)


def utterance(texts: Sequence[str]) -> str:
    lines = [line for text in texts for line in text.replace(TIE, " ").splitlines() if line]
    joined = " ".join(line if line[-1] in ".?!:" else f"{line}." for line in lines)
    # After these words English takes column a for the article, unless there is a pause.
    joined = re.sub(r"(?i)\b(at|for|not|of|than|was) (?=a\d)", r"\1, ", joined)
    # German reads "c5. rot" as an ordinal number, but not "c5. Rot".
    return re.sub(r"(^|\. )\w", lambda start: start[0].upper(), joined)
