"""Which buttons a page has now: the game's own, and those that every game has."""

from collections.abc import Iterator

from access_game.core.command import Kind, unlisted
from access_game.core.message import Verbosity, say, unpaged
from access_game.core.views.controls import Button, Controls, Group, plain_buttons
from access_game.language.catalog import LANGUAGES, catalog
from access_game.output.presenter import Presenter
from access_game.session.console import Console
from access_game.session.context import SessionContext
from access_game.session.dialogue import Question
from access_game.session.session import Session

NOW = ("cancel", "rematch")
ASKING = ("status", "repeat", "last", "who", "invite", "rules", "help", "explore")


def _listed(presenter: Presenter) -> Iterator[Button]:
    """The entries of an open list. Moves are the game's to offer."""
    for entry in unpaged(presenter.history.answer):
        if entry.choice and not entry.choice.is_move and presenter.offers(entry.choice):
            yield Button(Group.CHOICES, entry, entry.choice.line)


def _settings(presenter: Presenter) -> Iterator[Button]:
    style = presenter.style
    for language in LANGUAGES:
        label = say("button-as-typed", text=catalog(language).format("button-language"))
        yield Button(Group.SETTINGS, label, f"language {language}", language == style.language)
    for level in Verbosity:
        label = say(f"button-{level}")
        yield Button(Group.SETTINGS, label, f"verbosity {level}", level is style.verbosity)


def before_a_game(console: Console) -> list[Button]:
    """For the menu's questions. Those with no list take an empty line for the usual answer."""
    if console.awaits_yes_or_no:
        return plain_buttons(Group.NOW, "yes", "no")
    return list(_listed(console.presenter)) or [Button(Group.NOW, say("button-enter"), "")]


def _works(button: Button, context: SessionContext, in_lobby: bool) -> bool:
    command = context.interpreter.commands.get(button.line.partition(" ")[0])
    if command is None or (in_lobby and command.needs_game):
        return False
    if command.kind is Kind.ACT and not context.seats.people:
        return False
    if button.group is Group.PIECES and command.fits is unlisted:
        # Choosing a piece is of use only while one can be moved.
        command = context.interpreter.commands["move"]
    return command.fits(context)


def in_a_game(
    session: Session, context: SessionContext, controls: Controls, in_lobby: bool
) -> list[Button]:
    presenter = context.presenter
    if isinstance(session.state.dialogues.top, Question):
        return plain_buttons(Group.NOW, "yes", "no")
    buttons = [
        *controls.buttons,
        *plain_buttons(Group.NOW, *NOW, *(["more"] if presenter.history.rest else [])),
        *plain_buttons(Group.ASK, *ASKING),
        *_settings(presenter),
        *plain_buttons(Group.SETTINGS, "quit"),
    ]
    return [*(each for each in buttons if _works(each, context, in_lobby)), *_listed(presenter)]
