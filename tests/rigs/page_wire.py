"""Stands in for the page's script, so that most tests need no browser."""

import json
import re
import secrets

from websockets.sync.client import connect

from tests.rigs.network import CODE
from tests.rigs.terminal import PATIENCE_S


class PageWire:
    def __init__(self, address, name="ben", via=None, **hello):
        self.address, self.lines, self.view, self.seen, self.last = address, [], {}, 0, None
        self._hello = {"secret": secrets.token_hex(16), "code": CODE, "name": name} | hello
        self.connects(via)

    def connects(self, via=None, **hello):
        address = via or self.address
        options = {"origin": f"http://{address}", "proxy": None, "max_queue": None}
        self.socket = connect(f"ws://{address}/socket", **options).__enter__()
        self._read, self.view = len(self.lines), {}
        self.send("hello", **self._hello | {"seen": self.seen} | hello)
        return self

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def next(self):
        try:
            self.last = message = json.loads(self.socket.recv(PATIENCE_S))
        except TimeoutError:
            raise AssertionError(self.lines) from None
        if message["type"] == "told":
            self.lines += [line["text"] for line in message["lines"]]
            self.seen, self.told = message["number"], message
        elif message["type"] == "view":
            self.view |= message
        return message

    def gets(self, kind):
        while (message := self.next())["type"] != kind:
            assert message["type"] not in ("ask", "end"), message
        return message

    def hears(self, pattern):
        """The lines since the last that was waited for, up to the end of the piece that matches."""
        start = self._read
        while not any(re.search(pattern, line) for line in self.lines[start:]):
            self.gets("told")
        self._read = len(self.lines)
        return self.lines[start:]

    def types(self, line):
        """The lines of the next answer."""
        self.send("line", text=line)
        while not (told := self.gets("told"))["answer"]:
            pass
        self._read = len(self.lines)
        return [line["text"] for line in told["lines"]]

    def sees(self, wanted):
        while not (self.view and (found := wanted(self.view))):
            self.gets("view")
        return found

    def buttons(self, *groups):
        return {b["label"]: b for b in self.view["buttons"] if not groups or b["group"] in groups}

    def presses(self, label):
        button = self.sees(lambda _: self.buttons().get(label))
        number = f" {button['number']['value']}" if "number" in button else ""
        return self.types(button["line"] + number)

    def close(self):
        self.socket.close()
