"""Help that fits the moment."""

from access_game.core.command import Command, Kind, Reply, unlisted
from access_game.core.message import Message, say
from access_game.core.text.words import Words
from access_game.session.context import SessionContext

KEY_LINES = ("walk", "jump", "pick", "play", "ask", "history", "leave")
# Bare help names no more. These come first, since they fit only when they matter.
MOST_NAMED, PRESSING = 10, ("cancel", "rematch", "lesson")


def help_(context: SessionContext, words: Words) -> Reply:
    interpreter, notes = context.interpreter, context.game.commands.help_notes
    state = context.play.state
    if topic := words.take(*interpreter.commands):
        short = [word for word in interpreter.vocabulary.own[topic][1:] if len(word) <= 3]
        what, example = say(f"help-{topic}"), say(f"example-{topic}")
        return Reply(
            [*notes(state, topic), say("help-on", what=what, example=example, short=short)]
        )
    subject, everything = words.take(*context.game.commands.subjects), bool(words.take("all"))
    return Reply(
        [*notes(state, subject), say(f"help-{subject}")]
        if subject
        else _overview(context, everything)
    )


def _foremost(
    context: SessionContext, fitting: list[Command[SessionContext]]
) -> list[Command[SessionContext]]:
    """The ten that matter most, and the way out. They keep the order of the table."""
    own, names = context.game.commands, [each.name for each in fitting]
    of_game = own.foremost(context.play) if own.foremost else [each.name for each in own.table]
    ranked = [name for name in dict.fromkeys((*PRESSING, *of_game, "seat")) if name in names]
    return [each for each in fitting if each.name in (*ranked[:MOST_NAMED], "quit")]


def _overview(context: SessionContext, everything: bool) -> list[Message]:
    commands = [each for each in context.interpreter.commands.values() if not each.withheld]
    word = context.interpreter.vocabulary.word
    left_out = (Kind.SETTING,) if context.seats.people else (Kind.SETTING, Kind.ACT)
    fitting = [each for each in commands if each.kind not in left_out and each.fits(context)]
    groups: dict[Kind, list[str]] = {kind: [] for kind in Kind}
    for command in commands if everything else _foremost(context, fitting):
        kind = Kind.GENERAL if command.kind is Kind.SETTING else command.kind
        groups[kind].append(word(command.name))
    return [
        *[say(f"now-{command.name}") for command in fitting if command.leads][:1],
        *(say(f"commands-{kind}", words=names) for kind, names in groups.items() if names),
        say("learn-more" if everything else "help-all-offered"),
    ]


def keys(context: SessionContext, words: Words) -> Reply:
    return Reply([say(f"keys-{topic}") for topic in KEY_LINES])


# The reader of clauses knows that help also takes any command or subject.
HELP = Command("help", Kind.GENERAL, help_, "[all]", tells=True)
KEYS = Command("keys", Kind.GENERAL, keys, fits=unlisted, tells=True)
