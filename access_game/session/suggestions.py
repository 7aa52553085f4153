"""What to propose in place of a word that is not understood."""

from access_game.core.command import Kind, unlisted
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip, normal
from access_game.core.text.forms import Misfit
from access_game.core.text.words import NAME
from access_game.session.context import SessionContext

MOST_TRIED = 6
# In the catalogues' lists of related words, it stands for a number that is typed alone.
ANY_NUMBER = "123"


def _is_offered(context: SessionContext, name: str) -> bool:
    command = context.interpreter.commands.get(name)
    if command is None or (command.kind is Kind.ACT and not context.seats.people):
        return False
    return command.fits is unlisted or command.fits(context)


def _works(context: SessionContext, line: str, word: str, place: int) -> bool:
    """Whether the line, which has this word at that place, makes sense now."""
    interpreter = context.interpreter
    command = interpreter.commands.get(interpreter.vocabulary.meaning(word) or "")
    try:
        clauses = interpreter.read(line, context)
    except Misfit as misfit:
        if misfit.stray:
            # Another slip may follow, which will get its own answer.
            return misfit.stray.start > place and not misfit.stray.is_known
        # The word is a command that only lacks something, as "square" does.
        return line.strip() == word and command is not None and command.fits(context)
    except Refusal:
        return False
    # What will fit after the first command cannot be known yet.
    return _is_offered(context, clauses[0].command) or word not in clauses[0].text


def with_suggestion(context: SessionContext, line: str, refusal: Refusal) -> Refusal:
    """Names a word that means the same, or else one that is spelt alike, if that works here."""
    stray = refusal.stray if isinstance(refusal, Misfit) else None
    if stray is None or stray.meaning == NAME or stray.is_sign:
        return refusal
    vocabulary, parts = context.interpreter.vocabulary, normal(line).split(";")
    # A token knows its place only in its own part of the line.
    at = next((n for n, p in enumerate(parts) if p[stray.start : stray.end] == stray.text), None)
    if at is None:
        return refusal

    def works(word: str) -> bool:
        mended = parts[at][: stray.start] + word + parts[at][stray.end :]
        return _works(context, ";".join([*parts[:at], mended]), word, stray.start)

    typed, opens = clip(stray.text), not (at or stray.start)
    if related := vocabulary.related(stray.text):
        # The words after it may only say more of the same, as in "stop the timer".
        alone = (word for word in related if opens and _works(context, word, word, 0))
        word = next(filter(works, related), None) or next(alone, None)
        return Refusal("other-word", word=typed, near=word) if word else refusal
    if stray.number is not None and refusal.message.key == "unknown-command":
        lines = (f"{word} {stray.text}" for word in vocabulary.related(ANY_NUMBER))
        meant = next(filter(works, lines), None)
        return Refusal("other-word", word=typed, near=meant) if meant else refusal
    # A word of the game was not mistyped, so its spelling says nothing about what was meant.
    if stray.is_known:
        return refusal
    if word := next(filter(works, vocabulary.similar(stray.text)[:MOST_TRIED]), None):
        return Refusal("misspelt", word=typed, near=word)
    names = list(context.seats.names.values())
    if names[1:] and not opens and stray.text.isalpha() and works(names[0]):
        return Refusal("stray-or-name", word=typed, names=names)
    return refusal
