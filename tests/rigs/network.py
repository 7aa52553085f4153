"""Hosts and guests as processes of their own, and stand-ins for them. All on loopback."""

import json
import re
import secrets
import socket
import subprocess
import threading
from contextlib import suppress
from itertools import count

from websockets.sync.client import connect

from access_game.games import GAMES
from access_game.storage import saves
from tests.rigs.terminal import COMMAND, PATIENCE_S, environment, until

CODE = "tiger hotel"
_marks = count()


class Seat:
    """The real program, through pipes."""

    def __init__(self, home, *args, cwd=None, env=None):
        self.home, self.lines, self._read = home, [], 0
        self.process = subprocess.Popen(
            [*COMMAND, *map(str, args)],
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
            encoding="utf-8",
            cwd=cwd,
            env=environment(ACCESS_GAME_HOME=str(home), **env or {}),
        )
        self._ear = threading.Thread(target=self._listen, daemon=True)
        self._ear.start()

    def _listen(self):
        for line in self.process.stdout:
            self.lines.append(line.rstrip("\n"))

    def hears(self, pattern):
        """The lines since the last that was waited for, up to the first that matches."""

        def found():
            ended = not self._ear.is_alive()
            hits = [
                n for n, line in enumerate(self.lines[self._read :]) if re.search(pattern, line)
            ]
            assert hits or not ended, (pattern, self.lines, self.process.stderr.read())
            return hits

        start = self._read
        self._read += until(found, (pattern, self.lines))[0] + 1
        return self.lines[start : self._read]

    def send(self, line):
        self.process.stdin.write(f"{line}\n")
        self.process.stdin.flush()

    def types(self, line):
        """All up to the end of its answer, which the refusal of a made-up word marks."""
        mark = f"zq{next(_marks)}zq"
        self.send(f"{line}\n{mark}")
        return self.hears(mark)[:-1]

    @property
    def saved(self):
        path = max(self.home.rglob("saves/*.jsonl"), key=lambda path: path.stat().st_mtime_ns)
        return saves.load(path, GAMES)

    def ends(self):
        """The exit code and standard error."""
        self.process.wait(PATIENCE_S)
        self._ear.join(PATIENCE_S)
        return self.process.returncode, self.process.stderr.read()

    def leaves(self):
        self.process.stdin.close()
        assert self.ends() == (0, "")

    def close(self):
        self.process.kill()
        self.process.wait()


class Party:
    def __init__(self, folder):
        self._folder, self._open = folder, []
        self.address = None

    def keep(self, thing):
        self._open.append(thing)
        return thing

    def start(self, home, *args):
        return self.keep(Seat(self._folder / home, *args))

    def host(self, game, *options, players="anna"):
        where = ["--listen", "127.0.0.1:0", "--code", CODE, "--seed", 1]
        host = self.start("host", "host", game, "--players", players, *where, *options)
        self.address = re.search(r"127.0.0.1:\d+", host.hears("127.0.0.1")[-1])[0]
        return host

    def guest(self, name, *options, address=None, home=None):
        where = [address or self.address, "--code", CODE, "--name", name]
        return self.start(home or name, "join", *where, *options)

    def wire(self, name=None, **hello):
        wire = self.keep(Wire(self.address))
        return wire.greets(name, **hello) if name else wire

    def relay(self):
        return self.keep(Relay(self.address))

    def close(self):
        for thing in reversed(self._open):
            thing.close()


class Wire:
    """Speaks the protocol by hand, as docs/protocol.md has it."""

    def __init__(self, address, **options):
        self.socket = connect(f"ws://{address}", proxy=None, max_queue=None, **options).__enter__()
        self.log, self.secret = [], secrets.token_hex(16)

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def hello(self, name, **fields):
        self.send(
            "hello", **{"version": 1, "name": name, "code": CODE, "secret": self.secret} | fields
        )

    def greets(self, name, **fields):
        self.hello(name, **fields)
        self.welcome = self.gets("welcome")
        self.seat = self.welcome["seat"]
        self.gets("seating")
        return self

    def next(self, patience_s=PATIENCE_S):
        message = json.loads(self.socket.recv(patience_s))
        if message["type"] == "welcome" and not message["first"]:
            self.log = []
        if message["type"] == "log":
            assert message["first"] == len(self.log)
            self.log += message["entries"]
        return message

    def gets(self, kind):
        while (message := self.next())["type"] != kind:
            assert message["type"] != "denied", message
        return message

    def act(self, *actions, **fields):
        self.send("act", **{"seat": self.seat, "seen": len(self.log), "actions": actions} | fields)

    def close(self):
        self.socket.close()


class Relay:
    """Stands between a guest and the host, like a network that can fail."""

    def __init__(self, address):
        self._port = int(address.rpartition(":")[2])
        self._server = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._server.getsockname()[1]}"
        self._sockets, self.down, self.deaf = [], False, False
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                guest, _ = self._server.accept()
                if self.down:
                    guest.close()
                    continue
                host = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [guest, host]
                for way in ((guest, host, False), (host, guest, True)):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, sink, to_guest):
        with suppress(OSError):
            while data := source.recv(65536):
                if not (self.deaf and to_guest):
                    sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def cut(self):
        self.down = True
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def mend(self):
        self.down = self.deaf = False

    def close(self):
        self.cut()
        with suppress(OSError):
            self._server.shutdown(socket.SHUT_RDWR)
        for each in (self._server, *self._sockets):
            each.close()
