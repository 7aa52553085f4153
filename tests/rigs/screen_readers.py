"""The real Orca and Fenrir. They speak to a recorder in place of speech-dispatcher."""

import configparser
import html
import os
import re
import shlex
import socketserver
import subprocess
import threading
import time
from pathlib import Path

import pexpect

from tests.rigs.private import Private, end
from tests.rigs.terminal import until


class _Client(socketserver.StreamRequestHandler):
    """Just enough of speech-dispatcher's protocol."""

    def handle(self):
        answers = {"HISTORY": "245-1\r\n245 OK", "GET": "251-0\r\n251 OK", "QUIT": "231 BYE"}
        queued = "225-1\r\n225 OK"
        for line in self.rfile:
            verb = line.decode().partition(" ")[0].strip().upper()
            if verb == "SPEAK":
                self.wfile.write(b"230 OK\r\n")
                markup = b"".join(
                    iter(lambda: self.rfile.readline() or b".\r\n", b".\r\n")
                ).decode()
                self.server.said.append(
                    " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())
                )
            self.server.active_at = time.monotonic()
            answer = queued if verb in ("SPEAK", "KEY", "CHAR") else answers.get(verb, "200 OK")
            self.wfile.write(f"{answer}\r\n".encode())


class ScreenReader(Private):
    def start(self):
        server = socketserver.ThreadingUnixStreamServer(str(self.home / "speech"), _Client)
        server.daemon_threads, server.block_on_close = True, False
        server.handle_error = lambda *_: None
        self.said = server.said = []
        server.active_at = time.monotonic()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.callback(server.server_close)
        self.callback(server.shutdown)
        self._server = server
        self.env["SPEECHD_ADDRESS"] = f"unix_socket:{self.home}/speech"

    def settle(self, seconds=0.25):
        """Waits, as a listener would, until the voice has nothing more to say."""
        self._server.active_at = max(self._server.active_at, time.monotonic())
        until(lambda: time.monotonic() > self._server.active_at + seconds, "a pause")


class Orca(ScreenReader):
    """Orca runs once per user. Never pass --replace, which would end the developer's own."""

    def __init__(self, brltty=None):
        super().__init__()
        self._brltty = brltty

    def start(self):
        super().start()
        self.env["GSETTINGS_BACKEND"] = "memory"
        self.env |= self._brltty.client_env if self._brltty else {}
        x = self.spawn(
            "Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-noreset", stdout=subprocess.PIPE
        )
        # Asked politely first, so that it removes its lock file.
        self.callback(lambda: (x.terminate(), x.wait()))
        self.env["DISPLAY"] = ":" + x.stdout.readline().decode().strip()
        address = f"unix:path={self.home}/bus"
        self.spawn("dbus-daemon", "--session", "--nofork", f"--address={address}")
        until((self.home / "bus").exists, "the bus")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = address
        orca = self.spawn("orca", "--enable" if self._brltty else "--disable", "braille")
        until(lambda: self.said or orca.poll() is not None, "Orca")
        assert self.said, (self.home / "log").read_text()
        self._window = None

    def _xdotool(self, *words):
        subprocess.run(["xdotool", *words], env=self.env, check=True, timeout=60, stdout=self.log)

    def open(self, script):
        if self._window:
            end(self._window)
        self.settle()
        self.said.clear()
        self._window = self.add_window("game", script)
        until(lambda: self.said, "Orca to notice the window")
        self.settle(1)

    def add_window(self, title, script):
        program = Path(__file__).with_name("vte_window.py")
        command = "/usr/bin/python3", "-P", program, "sh", "-c", script
        window = self.spawn(*command, env=self.env | {"WINDOW_TITLE": title})
        self.focus(title)
        return window

    def focus(self, title):
        found = "search", "--sync", "--onlyvisible", "--name", f"^{title}$"
        self._xdotool(*found, "windowfocus", "--sync")

    def press(self, key):
        name = {"enter": "Return", " ": "space", ",": "comma"}.get(key)
        name = name or (key.title() if key in KEYS else key)
        # Held as long as a finger would hold it.
        self._xdotool("keydown", name, "sleep", "0.05", "keyup", name)


KEYS = {
    "enter": "\r",
    "tab": "\t",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
}


class Fenrir(ScreenReader):
    def open(self, script):
        config = configparser.RawConfigParser(strict=False)
        config.optionxform = str
        config.read("/etc/fenrirscreenreader/settings/settings.conf")
        (self.home / "script").write_text(script)
        config.read_dict(
            {
                "sound": {"enabled": False, "driver": "dummyDriver"},
                # By default it would open a control socket.
                "remote": {"enable": False, "driver": "dummyDriver"},
                "speech": {"driver": "speechdDriver"},
                "screen": {"driver": "ptyDriver"},
                "keyboard": {"driver": "ptyDriver", "keyboardLayout": "pty"},
                "general": {
                    "debugFile": self.home / "debug",
                    "shell": shlex.join(["sh", f"{self.home}/script"]),
                },
            }
        )
        with (self.home / "settings").open("w") as file:
            config.write(file)
        self._child = pexpect.spawn(
            "/usr/bin/fenrir", ["-s", f"{self.home}/settings"], env=self.env
        )
        self.callback(self._child.close, force=True)
        self.callback(os.killpg, self._child.pid, 9)
        threading.Thread(target=self._drain, daemon=True).start()
        until(lambda: self.said, "Fenrir")
        self.settle(1)

    def _drain(self):
        try:
            while os.read(self._child.child_fd, 4096):
                pass
        except OSError:
            pass

    def press(self, key):
        self._child.send(KEYS.get(key, key))
        self.settle(0.05)
