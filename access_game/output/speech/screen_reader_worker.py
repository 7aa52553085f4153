"""Speaks through the player's screen reader or speech-dispatcher, by way of prismatoid."""

from contextlib import suppress
from typing import Any

from access_game.worker.link import Link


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


def work(link: Link) -> None:
    try:
        import prism
    except (ImportError, OSError):
        link.fail("reader-not-installed")
    try:
        context = prism.Context()
        backend = context.create_best()
    except (prism.PrismError, ValueError, RuntimeError):
        link.fail("reader-not-found")
    link.tell({"ready": backend.name})
    language = None
    for order in link.orders():
        if order == "stop":
            with suppress(prism.PrismError):
                backend.stop()
        elif order == "sync":
            link.tell("synced")
        elif order:
            text, wanted, urgent = order
            if wanted != language:
                language = wanted
                with suppress(prism.PrismError):
                    _adopt_language(backend, language)
            backend.speak(text, urgent)
