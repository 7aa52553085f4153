"""A second client of BRLTTY, which makes the calls of Orca 43's braille.py."""

import subprocess

from tests.rigs.private import end

# It runs in the system's Python, which has the module that Orca uses.
PROGRAM = """
import brlapi, sys
api = brlapi.Connection()
api.enterTtyModeWithPath()
api.ignoreKeys(brlapi.rangeType_all, [0])
keys = brlapi.KEY_CMD_ROUTE, brlapi.KEY_CMD_FWINLT, brlapi.KEY_CMD_FWINRT, brlapi.KEY_CMD_HOME
api.acceptKeys(brlapi.rangeType_command, [brlapi.KEY_TYPE_CMD | key for key in keys])
for line in sys.stdin:
    order, _, value = line.strip().partition(" ")
    if order == "priority":
        api.setParameter(brlapi.PARAM_CLIENT_PRIORITY, 0, False, int(value))
    else:
        api.writeText(value, 0)
    # An answer from the server shows that it has dealt with the order.
    api.getParameter(brlapi.PARAM_CLIENT_PRIORITY, 0, False)
    print(flush=True)
"""


class OrcaClient:
    def __init__(self, brltty):
        self._process = subprocess.Popen(
            ["/usr/bin/python3", "-c", PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=brltty.env | brltty.client_env,
            cwd=brltty.home,
            text=True,
            start_new_session=True,
        )
        brltty.callback(end, self._process)

    def _do(self, order):
        print(order, file=self._process.stdin, flush=True)
        assert self._process.stdout.readline()

    def writes(self, text):
        self._do(f"write {text}")

    def sets_priority(self, priority):
        self._do(f"priority {priority}")

    def loses_and_finds_the_focus(self, text):
        self.sets_priority(0)
        self.sets_priority(50)
        self.writes(text)
