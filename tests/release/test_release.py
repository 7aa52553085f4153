"""Holds the game to what an earlier release printed, stored and sent.

Wording may improve, also in an export: change it in the recordings too. Other stored files and
messages may only gain what is listed here.
"""

import json
import re
from contextlib import closing

import pytest

from tests.release.recording import STORIES, STREAMS, TABLES, Conversation, one_run, prepare, steady
from tests.rigs.data import DATA
from tests.rigs.terminal import until

# All that the messages of a first game have gained. The release ignores it.
ADDED = ',"speaks":2'
# The keys that saves and results have gained, and the lines that they have.
ADDED_KEYS = re.compile(
    r',"grade":\{.*?\}|,"puzzle":"[^"]*"(,"(moves|difficulty|themes|seconds|hinted|eased)":'
    r"(\d+|true|\[.*?\]))*"
)
ADDED_LINES = re.compile(
    r'(?m)^(\{"type":"together","lines":2\}\n)?.*"do":"measure-missed".*\n|^.*"unfinished":true.*\n'
)
TIMES = r"(today|yesterday) at \d+:\d\d|(?<=Time for a solved puzzle).*"


def recorded(name):
    return json.loads((DATA / "release-3539a94" / f"{name}.json").read_text())


def without_additions(lines):
    return ADDED_KEYS.sub("", ADDED_LINES.sub("", steady("\n".join(lines)))).split("\n")


def comparable(run):
    files = [(steady(name), without_additions(lines)) for name, lines in run["files"]]
    printed = [re.sub(TIMES, "some time", line) for line in run["printed"]]
    return run | {"files": sorted(files), "printed": printed}


@pytest.mark.parametrize(
    ("story", "number"), [(name, n) for name, runs in STORIES.items() for n in range(len(runs))]
)
def test_from_the_files_of_the_release_a_run_prints_and_stores_the_same(tmp_path, story, number):
    runs = recorded(story)
    prepare(tmp_path, runs[number - 1]["files"] if number else ())
    now = one_run(tmp_path, runs[number]["arguments"], runs[number]["typed"])
    assert comparable(now) == comparable(runs[number])


@pytest.mark.parametrize("name", TABLES)
def test_a_host_and_a_guest_exchange_the_messages_of_the_release(tmp_path, name):
    recording, expected = recorded(name), {stream: [] for stream in STREAMS}
    with closing(Conversation(tmp_path, recording["options"])) as conversation:
        for step in recording["steps"]:
            conversation.do(step["do"])
            for stream in STREAMS:
                expected[stream] += step[stream]
                until(lambda s=stream: len(conversation.streams[s]) >= len(expected[s]), step)
                now = [line.replace(ADDED, "") for line in conversation.streams[stream]]
                assert now == expected[stream], step["do"]
