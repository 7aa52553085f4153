"""The commands that the table of settings yields, and `settings`, which tells them all."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

from access_game.core.board import Direction, Square
from access_game.core.command import Command, Kind, Reply
from access_game.core.message import Cue, Message, Refusal, Sound, cued, numbered, paged, say
from access_game.core.text.cleaning import clip
from access_game.core.text.forms import one_of
from access_game.core.text.words import FILLER, Token, Words, letters, nth
from access_game.output.braille import tables
from access_game.session.context import SessionContext
from access_game.session.effects import Call, HandOver, Recite, Remember, Tell
from access_game.settings.table import OFF, ON, READER, Setting, Topic

DIAGONAL = tuple(Square.at(step, step) for step in range(1, 17))


def remember(context: SessionContext, key: str, value: str | int | bool) -> Remember:
    """At a shared keyboard it is this player's. Alone, it holds under any name and in the menu."""
    settings, player = context.settings, context.seats.player
    own = len(context.seats.people) > 1 or settings.has_own(key, player)
    return Remember(key, value, player if own and settings.table[key].per_player else None)


def _current(context: SessionContext, key: str) -> Any:
    """What is in effect, with a switch as on or off. A device that has failed is off."""
    others = {"language": context.language, **context.seats.game_settings}
    value = (others | context.console.devices.running).get(key, context.setting(key))
    return (ON if value else OFF) if isinstance(value, bool) else value


def _next(setting: Setting, context: SessionContext) -> str:
    choices = setting.choices
    return choices[(choices.index(_current(context, setting.key)) + 1) % len(choices)]


def _set(setting: Setting, context: SessionContext, word: str) -> Reply:
    told = say(f"{setting.key}-{word}", square=setting.example)
    return Reply([told], effects=[remember(context, setting.key, setting.read(word))])


def choose(setting: Setting, context: SessionContext, words: Words) -> Reply:
    """Takes one of the choices, or with no word steps to the next."""
    return _set(setting, context, words.take(*setting.choices) or _next(setting, context))


def prompt(setting: Setting, context: SessionContext, words: Words) -> Reply:
    return _set(setting, context, words.need(words.take(*setting.choices)))


def speech(setting: Setting, context: SessionContext, words: Words) -> Reply:
    other = OFF if context.presenter.voice else ON
    return _set(setting, context, words.take(*setting.choices) or other)


def sounds(setting: Setting, context: SessionContext, words: Words) -> Reply:
    """With no word, it plays and names each sound."""
    if switch := words.take(*setting.choices):
        told = cued(say("sounds-on"), Cue(Sound.TURN)) if switch == ON else say("sounds-off")
        return Reply([told], effects=[Remember(setting.key, switch == ON)])
    switch_on = partial(context.console.devices.switch, "sounds", True)
    cues = [Cue(sound, DIAGONAL if sound is Sound.SLIDE else ()) for sound in Sound]
    tour = [cued(say(f"sound-{cue.sound}"), cue) for cue in cues]
    started = [] if context.presenter.sounds else [Call(switch_on)]
    if context.console.frontend.interactive:
        return Reply([say("sounds-tour")], effects=[*started, Recite(tour)])
    return Reply([say("sounds-tour"), *tour], effects=started)


def verbosity(setting: Setting, context: SessionContext, words: Words) -> Reply:
    level = setting.read(words.take(*setting.choices) or _next(setting, context))
    effect = Remember(setting.key, level, context.seats.player)
    return Reply([say("verbosity-set", level=level)], effects=[effect])


def language(setting: Setting, context: SessionContext, words: Words) -> Reply:
    """Sets it for everybody, unless a player is named or has a language of their own."""
    seats = context.seats
    seat, chosen = words.take_name(seats.names), words.need(words.take(*setting.choices))
    own = seats.player if context.settings.has_own(setting.key, seats.player) else None
    name = own if seat is None else seats.names[seat]
    for_other = seat not in (None, seats.seat)
    told = say("language-of", name=name, language=chosen) if for_other else say("language-set")
    # The save notes the language together with the keyboard.
    return Reply([told], effects=[Remember(setting.key, chosen, name), HandOver(seats.holder)])


def _number_for_own_voice(context: SessionContext, words: Words) -> int | None:
    number = words.take_number()
    words.take("percent")
    if context.setting("speech") == READER:
        raise Refusal("reader-has-its-own")
    return number


def voice(setting: Setting, context: SessionContext, words: Words) -> Reply:
    from access_game.output.speech.voice import voices

    number, key = _number_for_own_voice(context, words), f"voice-{context.language}"
    if not (known := voices(context.language)):
        raise Refusal("no-voices")
    ids, names = zip(*known, strict=True)
    if number is None:
        now = ids.index(context.setting(key)) + 1 if context.setting(key) in ids else 1
        return Reply(
            [say("voice-list", number=now, count=len(known)), *paged(numbered(names, "voice"))]
        )
    chosen, name = nth(known, number)
    return Reply([say("voice-set", name=name)], effects=[remember(context, key, chosen)])


def _holding(key: str, context: SessionContext) -> Reply:
    match key:
        case "player":
            told = say("player-is", name=context.settings.name)
        case "timer":
            told = say("timer-is", seconds=context.settings.timer_s or 0)
        case "table" | "input":
            told = say(f"{key}-is", table=context.console.devices.table_name(key))
        case _:
            told = say(f"{key}-is", **{key: context.setting(key)})
    return Reply([told])


def _tell_or_set(setting: Setting, context: SessionContext, typed: object) -> Reply:
    """Sets it if a value was typed. Either way the answer is what holds afterwards."""
    stored = [] if typed is None else [remember(context, setting.key, setting.read(str(typed)))]
    return Reply(effects=[*stored, Tell(partial(_holding, setting.key, context))])


def amount(setting: Setting, context: SessionContext, words: Words) -> Reply:
    return _tell_or_set(setting, context, _number_for_own_voice(context, words))


def _addresses_a_seat(context: SessionContext, said: Sequence[Token]) -> bool:
    """As in "player 2 undo" and "player ben red north". But Ben Green is a name."""
    commands, names = context.interpreter.commands, context.interpreter.names
    if said and said[0].number is not None:
        return bool(said[1:]) or 1 <= said[0].number <= len(names)
    text = letters("".join(token.text for token in said))
    others = (name for name in context.seats.names.values() if name != context.seats.player)
    if text in map(letters, others):
        return True
    goes_on = any(token.meaning in (*commands, *Direction) for token in said[1:])
    return goes_on and any(text.startswith(letters(name)) for name in names)


def player(setting: Setting, context: SessionContext, words: Words) -> Reply:
    commands, said = context.interpreter.commands, words.ahead
    actions = [name for name, command in commands.items() if command.kind is Kind.ACT]
    acts = any(token.meaning in actions for token in said[1:])
    # "Player 3 bid 7" is a bid for somebody who is not here, and nobody's new name.
    if acts and any(token.number is not None for token in said):
        raise Refusal("name-unknown", names=list(context.interpreter.names))
    if not words.opens_with_quotation and _addresses_a_seat(context, said):
        raise Refusal("name-or-seat", name=clip(words.take_text()))
    return _tell_or_set(setting, context, words.take_text() or None)


def braille_table(setting: Setting, context: SessionContext, words: Words) -> Reply:
    name = words.take_text()
    return _tell_or_set(setting, context, tables.spelt(name) if name else None)


def timer(setting: Setting, context: SessionContext, words: Words) -> Reply:
    """A game's timer is part of its rules, so this one holds from the next game on."""
    while words.take(FILLER):
        pass
    return _tell_or_set(setting, context, words.take_text() or None)


_Run: TypeAlias = Callable[[Setting, SessionContext, Words], Reply]
# How each is typed, unless it is a plain choice.
_TYPED: Mapping[str, _Run] = {
    **{run.__name__: run for run in (prompt, speech, sounds, verbosity, language, voice)},
    **{"player": player, "timer": timer, "rate": amount, "volume": amount},
    **dict.fromkeys(("table", "input"), braille_table),
}
# The form of each that takes more or less than an optional choice. {} stands for the choices.
_FORMS: Mapping[_Run, str] = {
    prompt: "{}",
    language: "[NAME] {}",
    voice: "[NUMBER]",
    amount: "[NUMBER] [percent]",
    player: "[TEXT|NAME]",
    timer: "[TEXT|{}]",
    braille_table: "[TEXT]",
}


def _command(setting: Setting) -> Command[SessionContext]:
    run = _TYPED.get(setting.command, choose)
    form = _FORMS.get(run, "[{}]").format(one_of(setting.choices))
    command = Command(setting.command, Kind.SETTING, partial(run, setting), form)
    # A value that is not valid is not understood, and trying it does no harm.
    has_value = run in (amount, player, timer, braille_table)
    return replace(command, check=command.run) if has_value else command


def commands_for(rows: Iterable[Setting], topic: Topic) -> list[Command[SessionContext]]:
    return [_command(setting) for setting in rows if setting.topic is topic]


def _in_words(context: SessionContext, value: object) -> str:
    value = (ON if value else OFF) if isinstance(value, bool) else value
    vocabulary = context.interpreter.vocabulary
    return vocabulary.word(str(value)) if value in vocabulary.own else str(value)


def _shown(context: SessionContext, name: str) -> str | Message:
    run = _TYPED.get(name)
    if run is voice:
        is_chosen = context.setting(f"voice-{context.language}")
        return say("setting-chosen" if is_chosen else "setting-usual")
    if run is player:
        return context.settings.name
    if run is braille_table:
        return context.console.devices.table_name(name)
    return _in_words(context, _current(context, name))


def would_set(context: SessionContext, effect: Remember) -> Message:
    """Says what holds first, since "speech?" most likely asks just that."""
    name = context.settings.table[effect.key].command
    word, value = context.interpreter.vocabulary.word(name), _in_words(context, effect.value)
    return say("would-set", word=word, now=_shown(context, name), value=value)


def settings(context: SessionContext, words: Words) -> Reply:
    interpreter = context.interpreter
    told = [
        say("setting", word=interpreter.vocabulary.word(name), value=_shown(context, name))
        for name, command in interpreter.commands.items()
        if command.kind is Kind.SETTING
    ]
    return Reply([say("settings", settings=told)])


SETTINGS = Command("settings", Kind.GENERAL, settings, tells=True)
