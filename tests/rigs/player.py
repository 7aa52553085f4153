"""Plays the real app in this process, through a recording front end and with a manual clock."""

import asyncio
import json
import pickle
from collections import deque
from concurrent.futures import Future
from itertools import count

from access_game.app.run import App
from access_game.games import GAMES
from access_game.language.catalog import Catalogues
from access_game.output.braille.translator import Braille
from access_game.output.presenter import Presenter
from access_game.session.console import Console
from access_game.session.frontend import Key, Signal
from access_game.settings.settings import Settings
from access_game.storage.folders import data_folder, settings_file
from access_game.table.saves import saved_game, take_up
from access_game.table.setup import game_named, new_game
from access_game.tutorial import lessons

_numbers = count()


class ManualLoop(asyncio.SelectorEventLoop):
    """An event loop whose time passes only when a test says so."""

    now_ms, _stirred = 0, False

    def time(self):
        return self.now_ms / 1000

    def call_soon(self, *args, **options):
        self._stirred = True
        return super().call_soon(*args, **options)

    call_soon_threadsafe = call_soon

    def run_in_executor(self, executor, work, *args):
        done = self.create_future()
        done.set_result(work(*args))
        return done

    def run_until_idle(self):
        self._stirred = True
        while self._stirred:
            self.call_soon(self.stop)
            self._stirred = False
            self.run_forever()


class InlineSearches:
    """Runs each job in this process when asked to, after pickling it as a worker would."""

    def __init__(self):
        self._jobs = deque()

    def submit(self, job):
        self._jobs.append((Future(), pickle.dumps(job)))
        return self._jobs[-1][0]

    def abandon(self, future):
        future.cancel()

    def close(self):
        self._jobs.clear()

    def run_one(self):
        """Returns whether there was one."""
        if not self._jobs:
            return False
        future, job = self._jobs.popleft()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(pickle.loads(job)())
            except Exception as error:  # noqa: BLE001 - raised again by the future
                future.set_exception(error)
        return True


class Recorder:
    """A front end, the drivers of all devices, and those devices."""

    interactive = colour = False
    columns, typed, rings, reader_found = 80, "", 0, None

    def __init__(self):
        self.lines, self.spoken, self.cues, self.felt, self.brailled = [], [], [], [], []
        # What `felt` has, in the pieces that it came in, and whether each was news.
        self.displayed = []

    async def open(self, receiver):
        pass

    async def close(self):
        pass

    def can_write(self, characters):
        return True

    def invite(self):
        pass

    def watch_focus(self, listener):
        pass

    def write(self, lines):
        self.lines += lines

    def ring(self):
        self.rings += 1

    def voice(self, *_):
        return _Device(self)

    sounds = display = voice

    def running_reader(self):
        return self.reader_found


class _Device:
    columns = None

    def __init__(self, recorder):
        self._recorder = recorder

    def say(self, text, settings, urgent=False):
        self._recorder.spoken.append(text)
        self._recorder.voice_settings = settings

    say_minor = say

    def braille(self, text, is_news):
        self._recorder.brailled.append(text)

    def play(self, cues):
        self._recorder.cues += cues

    def tell(self, passages, is_news):
        self._recorder.felt += passages
        self._recorder.displayed.append((passages, is_news))

    def stop(self, *_):
        pass

    close = follow_focus = stop


def position_file(position):
    if not isinstance(position, dict):
        return str(position)
    path = data_folder().parent / f"position-{next(_numbers)}.json"
    path.write_text(json.dumps(position))
    return str(path)


def recording_console(language=None, verbosity=None, braille=None, games=GAMES):
    """With speech, sounds and the display switched on."""
    recorder, settings = Recorder(), Settings(settings_file(), games)
    chosen = {"language": language, "verbosity": verbosity}
    for key, value in (chosen | {"speech": "on", "sounds": True, "display": True}).items():
        if value:
            settings.choose(key, value)
    presenter = Presenter(recorder, settings, Catalogues())
    presenter.translator = Braille(braille) if braille else None
    return Console(recorder, presenter, settings, recorder)


class Player:
    """Types into a console, and returns what that brought."""

    def __init__(self, console, games=GAMES):
        self.console, self.recorder, self.settings = console, console.frontend, console.settings
        self.heard, self.felt = self.recorder.lines, self.recorder.felt
        self._searches = InlineSearches()
        self._app = App(console, games, lambda: self._searches)

    @classmethod
    def starts(
        cls, game, players="anna", lang=None, verbosity=None, braille=None, games=GAMES, **options
    ):
        self = cls(recording_console(lang, verbosity, braille, games), games)
        if "position" in options:
            options["position"] = position_file(options["position"])
        options = {"seed": 1, "players": players} | options
        options = {name.replace("_", "-"): str(value) for name, value in options.items()}
        if "timer" in options:
            self.settings.choose("timer", self.settings.table["timer"].read(options["timer"]))
        return self.opens(new_game(game_named(game, games), options, self.settings, games))

    @classmethod
    def resumes(cls, path=None, lang=None, verbosity=None, settle=True, games=GAMES):
        self = cls(recording_console(lang, verbosity, None, games), games)
        saved = take_up(saved_game(path, games), self.settings)
        return self.opens(saved, saved.clock_ms, settle)

    @classmethod
    def learns(cls, game, lang=None, lesson=None):
        self = cls(recording_console(lang))
        return self.opens(lessons.take_up(game_named(game, GAMES), lesson, self.settings))

    def opens(self, opening, now_ms=0, settle=True):
        self.loop = ManualLoop()
        self.loop.now_ms = now_ms
        self._running = self.loop.create_task(self._app.run(opening))
        self.settle(searches=settle)
        return self

    @property
    def table(self):
        return self.session.table

    @property
    def context(self):
        return self.session.context.play

    @property
    def state(self):
        return self.table.match.state

    @property
    def save(self):
        return self.table.journal.path

    @property
    def now_ms(self):
        return self.loop.now_ms

    @property
    def has_left(self):
        return self._running.done()

    def settle(self, searches=True):
        """Runs the loop until it has nothing to do. Raises whatever the app has raised."""
        while True:
            self.loop.run_until_idle()
            self.session = self.console.reader or getattr(self, "session", None)
            if self.has_left:
                self._running.result()
            if not (searches and self._searches.run_one()):
                return

    def _does(self, act, *args, searches=True):
        before = len(self.heard)
        self.loop.call_soon(act, *args)
        self.settle(searches)
        return self.heard[before:]

    def types(self, *lines, searches=True):
        """What the last of the lines brought. Without `searches`, those wait for `settle`."""
        self.recorder.typed = ""
        return [self._does(self.console.deliver, line, searches=searches) for line in lines][-1]

    def presses(self, *keys):
        """What the last of the keys brought, in explore mode."""
        self.recorder.interactive = self.session.state.exploring = True
        return self.types(*map(Key, keys))

    def interrupts(self):
        return self.types(Signal.INTERRUPT)

    def wakes(self):
        """Lets the loop make a step, as any message from the network does."""
        return self._does(self.console._wake)

    def waits(self, seconds, typing="", searches=True):
        self.recorder.typed = typing
        self.loop.now_ms += round(seconds * 1000)
        return self._does(lambda: None, searches=searches)

    def close(self):
        if not self.loop.is_closed():
            self._does(self._app.kill, searches=False)
            self.loop.close()
