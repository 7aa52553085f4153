"""Settings for how the game is heard. Each is remembered."""

from typing import TYPE_CHECKING, Any

from access_game.cli.players import read_name
from access_game.cli.preferences import OFF, ON, RATES, READER, VOLUMES
from access_game.core.board.geometry import Square
from access_game.core.cue import Cue, Sound
from access_game.core.message import Message, Refusal, Verbosity, cued, numbered, paged, say
from access_game.core.text.words import Words
from access_game.language.catalog import LANGUAGES
from access_game.output.speech.voice_worker import USUAL_RATE

if TYPE_CHECKING:
    from access_game.cli.session import Session

DIAGONAL = tuple(Square.at(step, step) for step in range(1, 17))


def current(session: "Session", key: str) -> Any:
    return session.announcer.preferences.get(key, session.announcer.listener)


def remember(session: "Session", key: str, value: str | int | bool) -> None:
    """At a shared keyboard it is this player's. Alone, it holds under any name and in the menu."""
    preferences, player = session.announcer.preferences, session.announcer.listener
    own = len(session.table.people) > 1 or preferences.has_own(key, player)
    preferences.remember(key, value, player if own else None)


def switched(session: "Session", words: Words, key: str) -> bool:
    """On, off, or with no word the other of the two."""
    switch = words.take(ON, OFF)
    words.finish()
    wanted = switch == ON if switch else not current(session, key)
    remember(session, key, wanted)
    return wanted


def verbosity(session: "Session", words: Words) -> None:
    announcer, levels = session.announcer, list(Verbosity)
    following = levels[(levels.index(announcer.style.verbosity) + 1) % len(levels)]
    level = words.take_one_of(Verbosity) or following
    words.finish()
    announcer.preferences.remember("verbosity", level, announcer.listener)
    session.reply([say("verbosity-set", level=level)])


def language(session: "Session", words: Words) -> None:
    """For everybody, unless a player is named or has a language of their own."""
    announcer, table = session.announcer, session.table
    seat = words.take_name({seat: table.match.setup.name(seat) for seat in table.people})
    chosen, preferences = words.take(*LANGUAGES), announcer.preferences
    if chosen is None or words:
        raise words.incomplete()
    own = announcer.listener if preferences.has_own("language", announcer.listener) else None
    preferences.remember("language", chosen, own if seat is None else table.match.setup.name(seat))
    session.adopt_language()
    table.note_keyboard(preferences.language)
    if seat is not None and seat != table.seat:
        session.reply([say("language-of", name=table.match.setup.name(seat), language=chosen)])
        return
    session.reply([say("language-set")])


def speech(session: "Session", words: Words) -> None:
    announcer = session.announcer
    kind = words.take(ON, OFF, READER) or (OFF if announcer.presenter.voice else ON)
    words.finish()
    announcer.preferences.remember("speech", kind)
    announcer.devices.set_speech(kind)
    session.reply([say({ON: "speech-on", OFF: "speech-off", READER: "speech-reader"}[kind])])


def _own_voice_only(session: "Session") -> None:
    if current(session, "speech") == READER:
        raise Refusal("reader-has-its-own")


def voice(session: "Session", words: Words) -> None:
    from access_game.output.speech.voice import voices

    number, tongue = words.take_number(), session.announcer.style.language
    words.finish()
    _own_voice_only(session)
    known = voices(tongue)
    if not known:
        raise Refusal("no-voices")
    if number is None:
        ids, chosen = [voice for voice, _ in known], current(session, f"voice-{tongue}")
        now = ids.index(str(chosen)) + 1 if chosen in ids else 1
        listed = numbered(name for _, name in known)
        session.reply([say("voice-list", number=now, count=len(known)), *paged(listed)])
    elif 1 <= number <= len(known):
        remember(session, f"voice-{tongue}", known[number - 1][0])
        session.reply([say("voice-set", name=known[number - 1][1])])
    else:
        raise Refusal("number-range", least=1, most=len(known))


def _number(session: "Session", words: Words, key: str, allowed: range) -> None:
    number = words.take_number()
    words.finish()
    _own_voice_only(session)
    if number is not None and number not in allowed:
        raise Refusal("number-range", least=allowed[0], most=allowed[-1])
    if number is not None:
        remember(session, key, number)


def _rate(session: "Session") -> Message:
    return say("rate-is", rate=session.announcer.manner.rate or USUAL_RATE)


def _volume(session: "Session") -> Message:
    return say("volume-is", volume=session.announcer.manner.volume or VOLUMES[-1])


def rate(session: "Session", words: Words) -> None:
    _number(session, words, "rate", RATES)
    session.reply([_rate(session)])


def volume(session: "Session", words: Words) -> None:
    _number(session, words, "volume", VOLUMES)
    session.reply([_volume(session)])


def spelling(session: "Session", words: Words) -> None:
    wanted = switched(session, words, "spelling")
    session.reply([say("spelling-on", square=Square("b5")) if wanted else say("spelling-off")])


def sounds(session: "Session", words: Words) -> None:
    """With no word, it plays and names each sound."""
    announcer, switch = session.announcer, words.take(ON, OFF)
    words.finish()
    if switch:
        announcer.preferences.remember("sounds", switch == ON)
        announcer.devices.set_sounds(switch == ON)
        session.reply(
            [cued(say("sounds-on"), Cue(Sound.TURN)) if switch == ON else say("sounds-off")]
        )
        return
    if announcer.presenter.chime is None:
        announcer.devices.set_sounds(True)
    session.reply([say("sounds-tour")])
    ways = {Sound.SLIDE: DIAGONAL}
    session.recite(
        [cued(say(f"sound-{sound}"), Cue(sound, ways.get(sound, ()))) for sound in Sound]
    )


def prompt(session: "Session", words: Words) -> None:
    kind = words.take(ON, OFF, "answer")
    if kind is None or words:
        raise words.incomplete()
    remember(session, "prompt", kind)
    session.reply([say({ON: "prompt-on", OFF: "prompt-off"}.get(kind, "prompt-answer"))])


def player(session: "Session", words: Words) -> None:
    preferences, text = session.announcer.preferences, words.take_text()
    words.finish()
    if text:
        preferences.remember("player", read_name(text))
    session.reply([say("player-is", name=preferences.name)])


def of_the_game(key: str, session: "Session", words: Words) -> None:
    """With no word, it steps to the next choice."""
    choices = session.table.game.settings[key]
    following = choices[(choices.index(session.table.settings[key]) + 1) % len(choices)]
    chosen = words.take(*choices) or following
    words.finish()
    remember(session, key, chosen)
    session.reply([say(f"{key}-{chosen}"), *session.table.advance()])


def settings(session: "Session", words: Words) -> None:
    words.finish()
    announcer, word = session.announcer, session.interpreter.vocabulary.word
    values = {
        "verbosity": announcer.style.verbosity,
        "language": announcer.style.language,
        "speech": current(session, "speech") if announcer.presenter.voice else OFF,
        "rate": announcer.manner.rate or USUAL_RATE,
        "volume": announcer.manner.volume or VOLUMES[-1],
        "sounds": announcer.presenter.chime is not None,
        "display": announcer.presenter.display is not None,
        "timer": announcer.preferences.timer_s or OFF,
        "chat": announcer.preferences.get("chat") is not False,
        "prompt": current(session, "prompt") or ON,
        **session.table.settings,
    }
    told = []
    for name, command in session.general.items():
        if command.setting:
            value = values.get(name, bool(current(session, name)) if ON in command.takes else None)
            meaning = (ON if value else OFF) if isinstance(value, bool) else value
            shown = word(meaning) if isinstance(meaning, str) else str(meaning or "")
            if name in ("table", "input"):
                shown = announcer.devices.table_name(name)
            if name == "player":
                shown = announcer.preferences.name
            told.append(say("setting", word=word(name), value=shown or say("setting-usual")))
    session.reply([say("settings", settings=told)])
