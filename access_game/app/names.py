"""Asks for names, and keeps a command from being taken for one."""

from collections.abc import Sequence

from access_game.core.game import Games
from access_game.core.message import Message, Refusal, say
from access_game.core.text.cleaning import clip, fold, normal
from access_game.core.text.players import COMPUTER, read_name
from access_game.core.text.words import AND, FILLERS
from access_game.language.catalog import LANGUAGES, catalog
from access_game.language.vocabulary import Vocabulary, listed
from access_game.session.questions import Questions


class NameCheck:
    """Refuses, once, a lone name that begins with a word of any game: Mark may well be meant."""

    def __init__(self, language: str, games: Games) -> None:
        self._vocabularies = [Vocabulary(language, game.catalogues) for game in games]
        self._refused = ""

    def __call__(self, text: str) -> None:
        refused, self._refused = self._refused, fold(text)
        if self._refused == refused or "," in text:
            return
        if any(_is_command(text, vocabulary) for vocabulary in self._vocabularies):
            raise Refusal("name-is-command", name=clip(text))


def _is_command(text: str, vocabulary: Vocabulary) -> bool:
    tokens = vocabulary.rephrased(list(vocabulary.tokens(normal(text))))
    if not tokens or any(token.meaning == AND for token in tokens):
        return False
    first, *others = tokens
    if first.meaning == "player":
        # Player and "Player 2" are names.
        return any(token.number is None for token in others)
    is_answer = vocabulary.answer(text) is not None or fold(text) in listed("answer-back")
    return is_answer or first.meaning not in (None, COMPUTER, "guest", *FILLERS)


async def ask_name(questions: Questions, games: Games, before: Sequence[Message] = ()) -> str:
    """The player's own, which is remembered."""
    usual, check = questions.settings.name, NameCheck(questions.settings.language, games)

    def read(text: str) -> str:
        vocabulary = questions.vocabulary
        said = vocabulary.rephrased(list(vocabulary.tokens(text := normal(text))))
        if said[1:] and said[0].meaning == "player" and said[1].number is None:
            text = text[said[0].end :]
        else:
            check(text)
        return read_name(text.strip(" .!") or usual)

    name = await questions.read([say("first-name", name=usual)], read, before)
    questions.settings.remember("player", name)
    return name


async def ask_if_nameless(questions: Questions, games: Games) -> None:
    """Whoever passed over the question at an earlier start is asked again, once in a run."""
    settings = questions.settings
    is_nameless = settings.name in (catalog(each).format("usual-name") for each in LANGUAGES)
    if is_nameless and questions.interactive and not settings.was_chosen("player"):
        await ask_name(questions, games)
