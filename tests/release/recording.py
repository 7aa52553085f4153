"""Records what a release prints, stores and sends, so that later ones can be held to it.

Run: python -m tests.release.recording CHECKOUT FOLDER
"""

import json
import os
import re
import shlex
import shutil
import sys
import tempfile
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from tests.rigs.data import DATA, SOLUTION
from tests.rigs.network import CODE, Seat
from tests.rigs.private import nowhere
from tests.rigs.terminal import run

ROBOTS = "--position sample-robots.json --seed 1 --timer off"
RACE = "--position sample-hindernislauf.json --seed 1"
# The runs of a story follow one another in one home folder. A bar parts the typed lines.
STORIES = {
    "robots": [
        (
            f"play robots --players anna,ben {ROBOTS} --save game",
            "help|help all|help bid|into|scan blue|board|more|more all|r n w|mark one|older|newer"
            "|undo, reset|scna|r n; r n; b s|recall one|bid 9 ben|seat ben|b s|name Sunday|save"
            "|cells 3|legend|show ascii|board file|last|repeat|quit|no|quit yes",
        ),
        (
            "resume game",
            f"line|seat anna|reset|{SOLUTION} bid|pass ben|prove|status|replay|||where|hint length"
            "|replay all|stats|saves|language german|wo|ende|ja",
        ),
        ("replay game --lang en", ""),
        ("export game --out page.brf", ""),
        ("export game --out picture.svg --colour --no-solution", ""),
    ],
    "hindernislauf": [
        (
            f"play malefiz --players Jörg,computer:easy,computer:easy {RACE} --lang de",
            "?|würfeln|1|gefahr|lege h1|lege l7|1|1|stand|auto aus|1|würfeln|1|tour|mehr|bild",
        ),
        ("resume --verbosity terse --braille de-g1", "wo|würfeln|letzte 5"),
        ("export sample-hindernislauf.json --out picture.svg --colour", ""),
        ("advise --level easy sample-hindernislauf.txt", ""),
    ],
    "settings": [
        (
            f"play hindernislauf --players anna,ben,cem {RACE}",
            "settings|verbosity|verbosity normal|rate 300|rate 9|volume 40|volume|spelling|e5"
            "|spelling off|prompt answer|prompt|table en-g2|input|input de-g2|chess on|timer 90"
            "|timer 5|report all|auto|cells letters|show large contrast|show off|player Jörg"
            "|language german cem|speech off|sounds off|display off|settings",
        ),
        ("play robots --seed 2", "settings|time|timer off"),
        ("--help", ""),
    ],
    "lessons": [
        ("tutorial robots 3", "hint|red west|undo|nort|red north|lesson|lesson all|undo"),
        ("", "yes|red south|east|prove|?||lesson 99"),
        ("tutorial malefiz 4 --lang de", "würfeln|2|würfeln|1|lege l7|lektion"),
    ],
    "results": [
        ("puzzle easy --seed 3 --timer off", "hint length|pass|stats"),
        (f"play robots --players anna {ROBOTS}", f"prove {SOLUTION}|stats"),
        ("stats anna", ""),
        ("", "no|8|99|hindernislauf lernen|quit|yes"),
    ],
    "setup": [
        (
            "play robots --seed 1 --timer off",
            "setup|green triangle b14|red e15|where|undo|verbosity full|help|cancel|where",
        ),
        ("play robots --seed 1", "setup|red e15|blue a|red A|vortex f8|d12|o5|g11|o1|none|f3"),
        ("play robots --player anna", ""),
        ("solve sample-robots.txt sample-robots.json", ""),
    ],
}
# The host's options, and who types what.
TABLES = {
    "robots-online": (
        f"robots {ROBOTS}",
        f"host help|guest joins|guest who|guest say hallo; du|host say hi|guest {SOLUTION}"
        "|host bid 9|guest biete|guest biete 7|host time|host pass|guest zeige|host chat"
        "|guest invite|guest leaves|host status|host remove ben",
    ),
    "hindernislauf-online": (
        f"hindernislauf {RACE} --guests 2",
        "guest joins|host where|guest hilfe|host computer easy|guest 1|host roll; 1; put l7"
        "|guest würfeln|guest 1|host 1|guest 1, stand|host 1|host quit yes",
    ),
}
STREAMS = ("host prints", "guest prints", "host sends", "guest sends")


def steady(text):
    """Without what differs from run to run: times, secrets, ports and the names of new saves."""
    text = re.sub(r'("(?:at|now)_ms"):\d+', r"\1:0", text)
    text = re.sub(r'("(?:table|secret)"):"[^"]+"', r'\1:"..."', text)
    text = re.sub(r"-\d{4}-\d\d-\d\d-\d{6}-\d+(-\d+)?", "", text)
    return re.sub(r"127.0.0.1:\d+", "127.0.0.1:PORT", text)


def prepare(folder, files=()):
    for sample in DATA.glob("sample-*"):
        shutil.copy(sample, folder)
    for age, (name, lines) in enumerate(reversed(files), 1):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes("\n".join(lines).replace("FOLDER", str(folder)).encode())
        os.utime(path, (time.time() - age,) * 2)


def stored(folder):
    """Each file's name and lines, the oldest first."""
    paths = [p for p in folder.rglob("*") if p.is_file() and not p.name.startswith("sample-")]
    return [
        [
            str(p.relative_to(folder)),
            p.read_bytes().decode().replace(str(folder), "FOLDER").split("\n"),
        ]
        for p in sorted(paths, key=lambda path: path.stat().st_mtime_ns)
    ]


def one_run(folder, arguments, typed, **env):
    env |= {"ACCESS_GAME_HOME": str(folder / "home")}
    done = run(*shlex.split(arguments), lines=typed, cwd=folder, env=env)
    return {
        "arguments": arguments,
        "typed": typed,
        "exit": done.returncode,
        "printed": steady(done.stdout.replace(str(folder), "FOLDER")).splitlines(),
        "complaint": done.stderr,
        "files": stored(folder),
    }


class Conversation:
    """A host and a guest, with a proxy between them that notes each message."""

    def __init__(self, folder, options, **env):
        self._folder, self._env, self._seats = folder, env, {}
        self._streams = {name: [] for name in STREAMS}
        prepare(folder)
        where = ["--listen", "127.0.0.1:0", "--code", CODE, "--players", "anna"]
        host = self._start("host", "host", *options.split(), *where)
        self._address = re.search(r"127.0.0.1:\d+", host.hears("127.0.0.1")[-1])[0]
        self._proxy = serve(self._carry, "127.0.0.1", 0)
        threading.Thread(target=self._proxy.serve_forever, daemon=True).start()

    def _start(self, who, *arguments):
        seat = Seat(self._folder / who, *arguments, cwd=self._folder, env=self._env)
        self._seats[who], self._streams[f"{who} prints"] = seat, seat.lines
        return seat

    def _pass_on(self, source, sink, stream):
        with suppress(ConnectionClosed), closing(sink):
            for message in source:
                self._streams[stream].append(message)
                sink.send(message)

    def _carry(self, guest):
        with suppress(OSError), connect(f"ws://{self._address}", proxy=None) as host:
            threading.Thread(target=self._pass_on, args=(host, guest, "host sends")).start()
            self._pass_on(guest, host, "guest sends")

    def do(self, step):
        who, _, line = step.partition(" ")
        if line == "joins":
            where = f"127.0.0.1:{self._proxy.socket.getsockname()[1]}"
            self._start(who, "join", where, "--code", CODE, "--name", "ben", "--lang", "de")
        elif line == "leaves":
            self._seats[who].leaves()
        else:
            self._seats[who].send(line)

    @property
    def streams(self):
        return {name: list(map(steady, lines)) for name, lines in self._streams.items()}

    def close(self):
        for seat in self._seats.values():
            seat.close()
        self._proxy.shutdown()


def _converse(folder, options, script, **env):
    steps, before = [], dict.fromkeys(STREAMS, ())
    with closing(Conversation(folder, options, **env)) as conversation:
        for step in script.split("|"):
            conversation.do(step)
            # Only a recording waits for time, since it cannot know what is still to come.
            time.sleep(5 if step.endswith("joins") else 2)
            now = conversation.streams
            steps.append({"do": step} | {name: now[name][len(before[name]) :] for name in STREAMS})
            before = now
    return {"options": options, "steps": steps}


def record(checkout, out):
    for name, story in (STORIES | TABLES).items():
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            env = nowhere(folder) | {"PYTHONPATH": str(checkout), "LANGUAGE": "en"}
            prepare(folder)
            if name in TABLES:
                recorded = _converse(folder, *story, **env)
            else:
                typed = [
                    (arguments, lines.split("|") if lines else []) for arguments, lines in story
                ]
                recorded = [one_run(folder, *each, **env) for each in typed]
        (out / f"{name}.json").write_text(json.dumps(recorded, indent=1, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    record(*(Path(argument).resolve() for argument in sys.argv[1:]))
