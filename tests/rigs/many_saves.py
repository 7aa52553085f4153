"""Folders of very many saves, as if copied in from elsewhere."""

import os
import time

from tests.rigs.data import DATA

FINISHED = b'{"type":"finished"}\n'


def sample(name):
    return (DATA / "format-2" / f"{name}.jsonl").read_bytes()


def lengthened(save, lines):
    """With so many more lines of the clock, as a long game has them."""
    return save + b'{"type":"clock","at_ms":1}\n' * lines


def fill(home, contents, name="copied", age_s=3600, apart_s=600):
    """Writes one save for each content, the latest first, and returns their paths."""
    (home / "saves").mkdir(parents=True, exist_ok=True)
    paths, latest = [], int(time.time()) - age_s
    for number, content in enumerate(contents):
        paths.append(home / "saves" / f"{name}-{number}.jsonl")
        paths[-1].write_bytes(content)
        os.utime(paths[-1], (latest - number * apart_s,) * 2)
    return paths
