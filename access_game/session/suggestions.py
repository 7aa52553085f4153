"""What to propose in place of a word that is not understood."""

from access_game.core.command import Kind, unlisted
from access_game.core.message import Refusal
from access_game.core.text.cleaning import clip, normal
from access_game.core.text.forms import Misfit
from access_game.core.text.words import NAME
from access_game.session.context import SessionContext

MOST_TRIED = 6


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
    related = vocabulary.related(stray.text)
    # A real word was not mistyped, so its spelling says nothing about what was meant.
    near = related or ([] if stray.is_known else vocabulary.similar(stray.text))
    for word in near[:MOST_TRIED]:
        mended = parts[at][: stray.start] + word + parts[at][stray.end :]
        if _works(context, ";".join([*parts[:at], mended]), word, stray.start):
            return Refusal(
                "other-word" if related else "misspelt", word=clip(stray.text), near=word
            )
    return refusal
