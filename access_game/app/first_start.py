"""The three questions of the first start. Enter takes the usual answer to each."""

from collections.abc import Mapping

from access_game.core.message import Message, say
from access_game.core.text.cleaning import normal
from access_game.core.text.players import read_name
from access_game.language.catalog import LANGUAGES, catalog
from access_game.session.questions import Item, Questions
from access_game.settings.table import OFF, ON

# What each way of following the game sets. The first is the usual one.
WAYS: Mapping[str, Mapping[str, str | bool]] = {
    "way-reader": {"speech": OFF},
    "way-voice": {"speech": ON},
    "way-braille": {"speech": OFF, "verbosity": "terse", "prompt": "answer"},
    "way-display": {"speech": OFF, "display": True},
    "way-sight": {"speech": OFF, "show": True},
}


async def greet(questions: Questions) -> list[Message]:
    """Returns what to say before the menu. Whoever has a name has been here before."""
    settings = questions.settings
    if settings.get("player") or not questions.interactive:
        return []
    await _language(questions)
    await _way(questions)
    usual = settings.name

    def read(text: str) -> str:
        vocabulary = questions.vocabulary
        said = vocabulary.rephrased(list(vocabulary.tokens(text := normal(text))))
        introduced = said[1:] and said[0].meaning == "player" and said[1].number is None
        return read_name((text[said[0].end :] if introduced else text).strip(" .!") or usual)

    name = await questions.read([say("first-name", name=usual)], read)
    settings.remember("player", name)
    return [say("first-done", name=name)]


async def _language(questions: Questions) -> None:
    settings = questions.settings
    order = sorted(LANGUAGES, key=lambda language: language != settings.language)
    # Each offers itself in its own words.
    choices = [
        Item(each, catalog(each).format("first-own-language"), questions.vocabulary.all_for([each]))
        for each in order
    ]
    language = settings.get("language") or await questions.pick(say("first-language"), choices)
    settings.remember("language", language)


async def _way(questions: Questions) -> None:
    settings, devices = questions.settings, questions.console.devices
    given = {key: settings.given(key) for key in ("speech", "display", "show")}
    chosen = {key: value for key, value in given.items() if value is not None}
    if not (chosen or questions.console.presenter.translator):
        choices = [Item(values, say(key)) for key, values in WAYS.items()]
        chosen = dict(await questions.pick(say("first-way"), choices))
    for key, value in chosen.items():
        settings.remember(key, value)
    if chosen and not any(given.values()):
        devices.start()
