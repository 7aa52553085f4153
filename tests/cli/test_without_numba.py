"""Machines for which numba has no wheel."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.rigs.data import ROOT
from tests.rigs.terminal import run


@pytest.mark.parametrize(
    ("system", "machine", "python", "newest"),
    [
        ("linux", "x86_64", "3.11", "0.68"),
        ("win32", "AMD64", "3.13", "0.68"),
        ("darwin", "arm64", "3.14", "0.68"),
        ("darwin", "x86_64", "3.11", "0.62.1"),
        ("darwin", "x86_64", "3.13", "0.62.1"),
        ("darwin", "x86_64", "3.14", None),
        ("win32", "ARM64", "3.11", None),
        ("win32", "ARM64", "3.12", "0.68"),
        ("win32", "ARM64", "3.15", None),
    ],
)
def test_pip_is_asked_only_for_a_numba_that_has_a_wheel(system, machine, python, newest):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    there = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    asked = [
        max(each.specifier.filter(["0.62.1", "0.68"]))
        for each in map(Requirement, project["dependencies"])
        if each.name == "numba" and each.marker.evaluate(there)
    ]
    assert asked == ([newest] if newest else [])


@pytest.mark.parametrize(("lang", "slower"), [("en", "are slower"), ("de", "dauern")])
def test_the_doctor_says_what_is_slower(tmp_path, lang, slower):
    (tmp_path / "numba.py").write_text("raise ImportError")
    told = run("doctor", "--lang", lang, env={"PYTHONPATH": f"{tmp_path}:{ROOT}"})
    assert (told.returncode, told.stderr) == (0, "")
    assert slower in told.stdout.splitlines()[-1]
