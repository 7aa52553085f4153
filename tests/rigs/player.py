"""Plays a real session in this process, with a manual clock and a recording screen."""

import json
import pickle
from itertools import count

from access_game.cli import arguments, course, start
from access_game.cli.announcer import Announcer
from access_game.cli.preferences import READERS, Preferences
from access_game.cli.session import Session
from access_game.cli.table import Table
from access_game.cli.tutor import Tutor
from access_game.output.braille.translator import Braille
from access_game.output.presenter import Presenter
from access_game.storage.folders import data_folder, settings_file
from access_game.storage.records import Learning
from access_game.storage.settings import Settings

_numbers = count()


class Recorder:
    """A screen, a voice and a chime."""

    def __init__(self):
        self.lines, self.spoken, self.cues = [], [], []

    def write(self, lines):
        self.lines += lines

    def say(self, text, manner, urgent=False):
        self.spoken.append(text)
        self.manner, self.urgent = manner, urgent

    say_minor = say

    def play(self, cues):
        self.cues += cues

    def stop(self):
        pass

    def close(self, patience_s=0):
        pass


def sent(job):
    """As the thinker's process would get it."""
    return pickle.loads(pickle.dumps(job))


def position_file(position):
    if not isinstance(position, dict):
        return str(position)
    path = data_folder().parent / f"position-{next(_numbers)}.json"
    path.write_text(json.dumps(position))
    return str(path)


class Player:
    def __init__(self, language, verbosity, braille):
        self.recorder, self.now_ms = Recorder(), 0
        preferences = Preferences(Settings(settings_file()))
        for key, value in (("language", language), ("verbosity", verbosity)):
            if value:
                preferences.choose(key, value)
        presenter = Presenter(self.recorder, Braille(braille) if braille else None)
        self.announcer = Announcer(presenter, preferences)
        devices = self.announcer.devices
        devices.new_voice = devices.new_chime = lambda *_: self.recorder
        self.felt = []
        presenter.display = lambda passages, is_news: self.felt.extend(passages)
        devices.set_speech("on")
        devices.set_sounds(True)

    @classmethod
    def starts(cls, game, players="anna", lang=None, verbosity=None, braille=None, **options):
        self = cls(lang, verbosity, braille)
        if "position" in options:
            options["position"] = position_file(options["position"])
        options = {"seed": 1, "players": players} | options
        options = {name.replace("_", "-"): str(value) for name, value in options.items()}
        if "timer" in options:
            self.announcer.preferences.choose("timer", READERS["timer"](options["timer"]))
        notices = []
        saved = start.new_game(arguments.game_named(game), options, self.announcer, notices)
        self._sit(saved).begin(notices)
        self.settle()
        return self

    @classmethod
    def resumes(cls, path=None, lang=None, verbosity=None, settle=True):
        self = cls(lang, verbosity, None)
        saved = start.saved_game(path)
        start.take_up(saved, self.announcer)
        self.now_ms = saved.clock_ms
        self._sit(saved).resume(saved, [])
        if settle:
            self.settle()
        return self

    @classmethod
    def learns(cls, game, lang=None, lesson=None):
        self = cls(lang, None, None)
        self._learn(course.take_up(arguments.game_named(game), lesson, self.announcer))
        return self

    def _learn(self, start):
        if isinstance(start.saved.role, Learning):
            self.session = Tutor(start.saved, lambda: self.now_ms, self.announcer, False)
            self.table = self.session.table
            self.session.open(start.saved, start.resumed, [])
        else:
            self._sit(start.saved).begin([])
        self.settle()

    def _sit(self, saved):
        self.table = Table(saved, lambda: self.now_ms)
        self.session = Session(self.table, self.announcer, interactive=False)
        return self.session

    @property
    def heard(self):
        return self.recorder.lines

    @property
    def state(self):
        return self.table.match.state

    @property
    def save(self):
        return self.table.journal.path

    def settle(self):
        while self.table.must_choose or self.session.pondering:
            if self.table.must_choose:
                self.session.accept(sent(self.table.thought())())
            else:
                self.session.pondered(sent(self.session.pondering.job))
            self.session.take_up_lines()
        if isinstance(self.session, Tutor) and self.session.successor:
            self.close()
            self._learn(self.session.successor)

    def types(self, *lines):
        """What the last of the lines brought."""
        for line in lines:
            before = len(self.heard)
            self.session.hear(self.announcer.devices.read(line))
            self.settle()
            self.session.tick("")
        return self.heard[before:]

    def presses(self, *keys):
        """What the last of the keys brought, in explore mode."""
        self.session.interactive = self.session.exploring = True
        for key in keys:
            before = len(self.heard)
            self.session.press(key)
            self.settle()
        return self.heard[before:]

    def waits(self, seconds, typing=""):
        before = len(self.heard)
        self.now_ms += round(seconds * 1000)
        self.session.tick(typing)
        self.settle()
        return self.heard[before:]

    def close(self):
        self.table.journal.close()
