"""Speaks and brailles through the player's screen reader or speech-dispatcher, with prismatoid."""

import sys
from contextlib import suppress
from typing import Any, NamedTuple

from access_game.worker.link import Link

# prismatoid ranks each screen reader at least so high, and the system's plain voices lower.
READER_PRIORITY = 100


class Speak(NamedTuple):
    text: str
    language: str
    urgent: bool


class Braille(NamedTuple):
    text: str


def _adopt_language(backend: Any, language: str) -> None:
    """A screen reader has no voices to offer. It keeps the one that its owner chose."""
    languages = [backend.get_voice_language(i).lower() for i in range(backend.voices_count)]
    with suppress(Exception):
        if languages[backend.voice].startswith(language):
            return
    near = [index for index, code in enumerate(languages) if code.startswith(language)]
    if near:
        usual = (language, f"{language}-{language}", f"{language}-gb", f"{language}-us")
        backend.voice = next((index for index in near if languages[index] in usual), near[0])


def _running_reader(prism: Any, context: Any) -> Any:
    backends = sorted(map(context.id_of, range(context.backends_count)), key=context.priority_of)
    for backend in reversed(backends):
        if context.priority_of(backend) >= READER_PRIORITY:
            with suppress(prism.PrismError, ValueError):
                return context.create(backend)
    raise ValueError


def work(link: Link, readers_only: bool) -> None:
    if sys.platform == "darwin":
        # prismatoid needs a window for VoiceOver. Without one it would talk over VoiceOver in
        # another voice, after waiting up to two minutes for a permission.
        link.fail("reader-out-of-reach")
    try:
        import prism
    except (ImportError, OSError):
        link.fail("reader-not-installed")
    try:
        context = prism.Context()
        backend = _running_reader(prism, context) if readers_only else context.create_best()
    except (prism.PrismError, ValueError, RuntimeError):
        link.fail("reader-not-found")
    link.tell({"ready": backend.name})
    language = None
    for order in link.orders():
        match order:
            case "stop":
                with suppress(prism.PrismError):
                    backend.stop()
            case "sync":
                link.tell("synced")
            case Speak(text, wanted, urgent):
                if wanted != language:
                    language = wanted
                    with suppress(prism.PrismError):
                        _adopt_language(backend, language)
                backend.speak(text, urgent)
            case Braille(text):
                # Most backends have no braille, and a reader may have no display.
                with suppress(prism.PrismError):
                    # JAWS gets it inside a script's string, where a backslash is no letter.
                    backend.braille(text.replace("\\", "/") if backend.name == "JAWS" else text)
