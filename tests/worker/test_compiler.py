"""Compiling in a process of its own, which a cancelled search does not take with it."""

import os
from contextlib import closing
from functools import partial

import pytest

from access_game.worker.compiler import COMPILERS
from access_game.worker.searches import Abandoned, Searches
from tests.rigs.data import ROOT
from tests.rigs.terminal import PATIENCE_S, until

# The compiler holds back until the test lets it go on, and every compilation leaves a line.
KERNEL = """
import pathlib, sys, time, numba
from access_game.core import compiling
HERE = pathlib.Path(__file__).parent

@numba.njit(cache=True)
def double(number):
    return 2 * number

def build():
    if sys.argv[1].endswith("compiler"):
        with (HERE / "begun").open("a") as begun:
            print("begun", file=begun)
        while not (HERE / "go").exists():
            time.sleep(0.01)
    double(1)

def job():
    compiling.load(build, on_miss=lambda: None)
    return double(21), sum(double.stats.cache_hits.values())
"""


def test_one_compilation_outlasts_a_cancelled_search_and_serves_the_next(tmp_path, monkeypatch):
    (tmp_path / "kernel.py").write_text(KERNEL)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, (tmp_path, ROOT))))
    job = partial(eval, "__import__('kernel').job()", {})
    with closing(Searches()) as searches:
        first = searches.submit(job)
        until((tmp_path / "begun").exists)
        assert COMPILERS.is_awaited()
        searches.abandon(first)
        with pytest.raises(Abandoned):
            first.result(PATIENCE_S)
        assert not COMPILERS.is_awaited()
        second = searches.submit(job)
        until(COMPILERS.is_awaited)
        (tmp_path / "go").touch()
        assert second.result(PATIENCE_S) == (42, 1)
    assert (tmp_path / "begun").read_text() == "begun\n"
