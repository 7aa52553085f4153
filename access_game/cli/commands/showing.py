"""The board for the eye."""

from typing import TYPE_CHECKING

from access_game.cli.commands.entry import General
from access_game.cli.commands.listening import remember
from access_game.cli.easel import FOLLOW, LOOK, SIZE
from access_game.cli.preferences import LOOKS, OFF, ON, SIZES
from access_game.core.message import say
from access_game.core.text.words import Words
from access_game.storage.files import unused
from access_game.storage.folders import data_folder

if TYPE_CHECKING:
    from access_game.cli.session import Session

OPPOSITES = {
    "small": "large",
    "large": "small",
    "colour": "ascii",
    "contrast": "colour",
    "ascii": "colour",
}


def _to_file(session: "Session") -> None:
    from access_game.cli import exporting

    table = session.table
    path = unused(data_folder() / f"{table.game.name}-picture.svg")
    names = [player.name for player in table.match.setup.players]
    # A solution would give the round away.
    options = {"colour": ON, "no-solution": ON}
    language = session.announcer.style.language
    exporting.write(table.game, table.context(), names, path, options, language)
    session.reply([say("board-written", path=str(path))])


def _take_forms(words: Words) -> dict[str, str]:
    """The settings that the words name. An on or off beside them is about them."""
    named = {SIZE: words.take(*SIZES), LOOK: words.take(*LOOKS)}
    forms = {key: form for key, form in named.items() if form}
    if not forms:
        return {SIZE: SIZES[0], LOOK: LOOKS[0]} if words.take("normal") else {}
    if words.take(ON, OFF) == OFF:
        return {key: OPPOSITES[form] for key, form in forms.items()}
    return forms


def show(session: "Session", words: Words) -> None:
    words.take("board")
    if words.take("file"):
        words.finish()
        _to_file(session)
        return
    forms, switch = _take_forms(words), words.take("always", ON, OFF)
    words.finish()
    if switch != OFF:
        session.easel.check()
    for key, form in forms.items():
        remember(session, key, form)
    if switch:
        remember(session, FOLLOW, switch != OFF)
    session.reply([say("show-off" if switch == OFF else "show-on" if switch else "shown")])
    if switch != OFF:
        session.easel.draw()


COMMANDS = {"show": General(show, ("always", OFF, *SIZES, *LOOKS, "file"))}
