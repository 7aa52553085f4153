"""Help that fits the moment."""

from typing import TYPE_CHECKING

from access_game.core.command import Kind
from access_game.core.message import Message, paged, say
from access_game.core.text.words import Words

if TYPE_CHECKING:
    from access_game.cli.session import Session

KEY_LINES = (
    "keys-walk",
    "keys-jump",
    "keys-pick",
    "keys-play",
    "keys-ask",
    "keys-history",
    "keys-leave",
)


def help_(session: "Session", words: Words) -> None:
    interpreter = session.interpreter
    if topic := words.take(*interpreter.names):
        if words and not words.ahead[0].after_pause:
            words.take_text()
        words.finish()
        short = [word for word in interpreter.vocabulary.own[topic][1:] if len(word) <= 3]
        what, example = say(f"help-{topic}"), say(f"example-{topic}")
        session.reply([say("help-on", what=what, example=example, short=short)])
        return
    subject = words.take(*session.table.game.subjects)
    everything = words.take("all") is not None
    words.finish()
    session.reply([say(f"help-{subject}")] if subject else _overview(session, everything))


def _overview(session: "Session", everything: bool) -> list[Message]:
    interpreter, word = session.interpreter, session.interpreter.vocabulary.word
    fitting = interpreter.fitting(session.table.context())
    if not session.table.people:
        fitting = [command for command in fitting if command.kind is not Kind.ACT]
    lines = [say(f"now-{command.name}") for command in fitting if command.leads][:1]
    offered = list(interpreter.commands.values()) if everything else fitting
    for kind in Kind:
        if names := [word(command.name) for command in offered if command.kind is kind]:
            lines.append(say(f"commands-{kind}", words=names))
    names = [
        word(name)
        for name, command in session.general.items()
        if everything or (command.fits(session) and not command.setting)
    ]
    return [*lines, say("commands-general", words=names), say("learn-more")]


def keys(session: "Session", words: Words) -> None:
    words.finish()
    session.reply(paged([say(key) for key in KEY_LINES], first=4))
