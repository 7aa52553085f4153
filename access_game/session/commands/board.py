"""The board for the eye, under the arrow keys, and in a file."""

import sys
from collections.abc import Mapping
from functools import partial

from access_game.core.command import Command, Kind, Reply
from access_game.core.message import Refusal, say
from access_game.core.text.forms import one_of
from access_game.core.text.words import Words
from access_game.session.board_view import FOLLOW, LOOK, SIZE, check_drawable
from access_game.session.commands.settings import remember
from access_game.session.context import SessionContext
from access_game.session.effects import Call, Draw, Explore
from access_game.settings.table import LOOKS, OFF, ON, SIZES
from access_game.storage.files import unused, write_whole
from access_game.storage.folders import data_folder

SUFFIXES = {"text": "txt", "brf": "brf", "pef": "pef", "svg": "svg"}
OPPOSITES = {"small": "large", "large": "small", "colour": "ascii"}


def _to_file(context: SessionContext, name: str, options: Mapping[str, str]) -> Reply:
    from access_game.output.export.formats import content
    from access_game.output.export.subjects import Subject

    path = unused(data_folder() / f"{context.game.name}-{name}")
    subject = Subject(context.game, context.play, context.presenter.words, context.language)
    written = Call(partial(write_whole, path, content(subject, path, options)))
    return Reply([say("board-written", path=str(path))], effects=[written])


def board_file(context: SessionContext, words: Words) -> Reply:
    kind = words.take(*SUFFIXES) or "text"
    return _to_file(context, f"board.{SUFFIXES[kind]}", {})


def _take_forms(words: Words) -> dict[str, str]:
    """The settings that the words name. An on or off beside them is about them."""
    named = {SIZE: words.take(*SIZES), LOOK: words.take(*LOOKS)}
    forms = {key: form for key, form in named.items() if form}
    if not forms:
        return {SIZE: SIZES[0], LOOK: LOOKS[0]} if words.take("normal") else {}
    if words.take(ON, OFF) == OFF:
        return {key: OPPOSITES.get(form, LOOKS[0]) for key, form in forms.items()}
    return forms


def show(context: SessionContext, words: Words) -> Reply:
    words.take("board")
    if words.take("file"):
        # A solution would give the round away.
        return _to_file(context, "picture.svg", {"colour": ON, "no-solution": ON})
    forms, switch = _take_forms(words), words.take("always", ON, OFF)
    remembered = [remember(context, key, form) for key, form in forms.items()]
    if switch:
        remembered.append(remember(context, FOLLOW, switch != OFF))
    if switch == OFF:
        return Reply([say("show-off")], effects=remembered)
    check_drawable(context)
    return Reply([say("show-on" if switch else "shown")], effects=[*remembered, Draw()])


def explore(context: SessionContext, words: Words) -> Reply:
    switch = words.take(ON, OFF)
    if not context.console.frontend.interactive:
        raise Refusal("explore-needs-terminal")
    wanted = switch == ON if switch else not context.exploring
    square = context.play.cursor.square
    system = "page" if context.presenter.page else sys.platform
    told = say("explore-on", square=square, system=system) if wanted else say("explore-off")
    return Reply([told], effects=[Explore(wanted)])


# What a game's command that `exports` becomes when it is typed with the word file.
BOARD_FILE = Command("board", Kind.GENERAL, board_file)
SHOW_FORMS = (
    f"[board] [{one_of(SIZES)}] [{one_of(LOOKS)}] [on|off] [always|on|off]",
    "[board] normal [always|on|off]",
    "[board] file",
)
SHOW = Command("show", Kind.GENERAL, show, SHOW_FORMS, needs_game=True)
EXPLORE = Command("explore", Kind.GENERAL, explore, "[on|off]", needs_game=True)
