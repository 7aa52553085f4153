"""What the stand-ins for screen readers and voices get."""

from scripts.trials import has, same
from scripts.windows.trials import Download
from scripts.windows.trials.window import Window, opened

LANGUAGES, NAME = "2: Deutsch.\n>", "takes Player.\n>"
MENU, GERMAN_MENU = "10: Drill the puzzle board.\n>", "10: Das Rätselbrett üben.\n>"
ROUND = "play robots --position robots.json --reader"


def _told(text: str) -> str:
    return " ".join(line for line in text.splitlines() if not line.startswith(">"))


def _spelt(utterances: list[str]) -> str:
    """A German voice gets one word as it sounds."""
    return " ".join(utterances).replace("Rikoschee", "Ricochet")


def _hears(game: Download, window: Window, *kinds: str) -> None:
    """Waits until all that is on the screen has been heard, and heard once."""
    heard = game.listeners.heard
    window.until(
        lambda: _spelt(heard(*kinds)) == _told(window.text), "all of this to be heard once"
    )


def the_first_start_finds_each_reader(game: Download) -> None:
    for reader in ("NVDA", "JAWS", "Narrator"):
        with game.listeners.running(reader), opened(game, ACCESS_GAME_HOME=reader) as window:
            window.types("", LANGUAGES)
            has(window.types("\r", "board.\n>"), f"{reader} is running", f"1: With {reader}.")
            window.types("\r", NAME)
            window.types("\r", MENU)
            same(window.closes("quit\r"), 0)
        # It reads the window by itself.
        same(game.listeners.heard(), [])


def the_first_start_is_german_on_a_german_windows(game: Download) -> None:
    env = game.wine.in_german | {"ACCESS_GAME_HOME": "German"}
    with game.listeners.running("NVDA"), opened(game, **env) as window:
        has(window.types("", "2: English.\n>"), "Willkommen")
        has(window.types("\r", "Brett.\n>"), "NVDA läuft", "1: Mit NVDA.")
        window.types("\r", "Spieler.\n>")
        window.types("\r", GERMAN_MENU)
        same(window.closes("ende\r"), 0)
    same(game.listeners.heard(), [])


def a_reader_that_does_not_read_the_window(game: Download) -> None:
    heard = game.listeners.heard
    with game.listeners.running("JAWS"), opened(game) as window:
        question = _told(window.types("", LANGUAGES))
        window.until(lambda: heard("speech"), "the advice")
        has(heard("speech")[0], "type speech reader")
        window.types("speech reader\r", LANGUAGES)
        window.until(lambda: question in _spelt(heard("speech")), "the question")
        same(_spelt(heard("speech")).count(question), 1)


def the_first_start_speaks_without_a_reader(game: Download) -> None:
    game.listeners.forget()
    with opened(game) as window:
        window.types("", LANGUAGES)
        _hears(game, window, "Zira")
        has(window.types("2\r", "Brett.\n>"), "1: Mit der eigenen Stimme")
        for end in ("Spieler.\n>", GERMAN_MENU):
            _hears(game, window, "Zira", "Katja")
            window.types("\r", end)
        _hears(game, window, "Zira", "Katja")
        same(len(game.listeners.heard("Zira")), 1)
        same(window.closes("ende\r"), 0)


def a_voice_that_fails_costs_one_line(game: Download) -> None:
    """This is the real COM, with Wine's SAPI, which cannot speak."""
    with opened(game, WITHOUT_VOICES="1") as window:
        window.until(lambda: "No speech" in window.text, "the complaint")
        window.types("\r2\r\r", MENU)
        same(window.text.count("No speech"), 1)


def readers_speak_and_braille_each_answer_once(game: Download) -> None:
    for reader in ("NVDA", "JAWS"):
        for language, lines in (("en", ("r n", "into", "xyz")), ("de", ("rot nord", "zurück"))):
            with game.listeners.running(reader):
                told = _told(game.run(f"{ROUND} --lang {language}", *lines))
            same(_spelt(game.listeners.heard("speech")), told)
            same(" ".join(game.listeners.heard("braille")), told.replace('"', _quote(reader)))
        with game.listeners.running(reader):
            has(game.run("doctor"), f"{reader} answers")


def _quote(reader: str) -> str:
    """JAWS gets its braille between quotation marks."""
    return "'" if reader == "JAWS" else '"'


def a_key_silences_the_reader(game: Download) -> None:
    with game.listeners.running("NVDA"), opened(game, *ROUND.split()) as window:
        window.types("", "yellow o1.\n>")
        _hears(game, window, "speech")
        window.types("r n\r", "move 1.\n>")
        _hears(game, window, "speech")
        same(game.listeners.silences(), 1)
